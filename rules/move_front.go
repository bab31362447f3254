package rules

import "triumph/rules/board"

// stance is whom a faction is fighting, in fact or supposing a declaration.
type stance struct {
	enemies     board.FactionSet
	armed       board.AreaSet // the nations that it has violated or partitioned
	garrisons   board.AreaSet // where a supposed violation would raise units
	intervening board.NationSet
	byProxy     board.NationSet // the violations that are its proxy's (P16.11)
	sneak       board.FactionID // the victim of its sneak attack, while it moves (P15.24)
	empireJoins bool            // by a supposed violation (P15.4)
}

func (s *State) stanceOf(f board.FactionID) stance {
	x := stance{enemies: s.sides[f].enemies, armed: s.index.armed[f]}
	if f == s.turn.who {
		x.intervening, x.byProxy = s.turn.intervening, s.turn.byProxy
		if s.stage == MovementStage {
			x.sneak = s.turn.sneak
		}
	}
	return x
}

// zones is the map as it binds one arm of a faction.
type zones struct {
	foes      board.AreaSet // hold blocks that it would engage
	own, safe board.AreaSet // its land, and the undisputed part
	hostile   board.AreaSet // enemy land
	open      board.AreaSet // land that it may enter
	seas      board.AreaSet // that it may enter
	enemySeas board.AreaSet
	straits   board.AreaSet // that it may pass unless they are hostile (19.1)
	barred    board.AreaSet // where it may not stop: with the other Ally, or in a rival's home sea (P15.21)
	noFly     board.AreaSet // hostile land whose holder is not yet its enemy (P16.33)
	slip      board.AreaSet // seas and straits that it passes although they are hostile or hold foes
}

// engages reports whether a block is in a battle, which it must disengage from to move (11.51).
func (z *zones) engages(u *unit) bool {
	return z.foes.Has(u.area) && !u.is(escaped) && !z.slip.Has(u.area)
}

// front is the map as it binds one faction's moves. It holds public facts and
// that faction's own, so nothing worked out from it gives away a secret.
type front struct {
	s   *State
	who board.FactionID
	stance
	peaceful bool // the turn allows no aggression (10.11, 18.231)

	redeploys bool // and only strategic moves (P10.42)

	zones                       // of its main arm
	others    [armEnd - 1]zones // of the rest
	mine      board.AreaSet     // hold its blocks
	enemySubs board.AreaSet     // hold an enemy's escaped subs
	allied    board.AreaSet     // hold the other Ally's blocks
	bounds    board.AreaSet     // all moves stay within these (10.4)

	// Borders that a plan being tried would cross, on top of the turn's tally.
	planned  [2 * maxMoves]board.BorderID
	nPlanned int
	witness  blockSet // the blocks of the last plan found
}

func (g *front) zonesOf(a arm) *zones {
	if a == mainArm {
		return &g.zones
	}
	return &g.others[a-1]
}

// frontOf returns the map as it stands for a faction in a full turn.
// It is small enough to be inlined, so the front stays on the caller's stack.
func (s *State) frontOf(f board.FactionID, x stance) *front {
	g := &front{s: s, who: f, stance: x}
	g.fillIn()
	return g
}

func (g *front) fillIn() {
	s, f, x := g.s, g.who, &g.stance
	r, index := s.b.Regions(), &s.index
	g.mine, g.own, g.bounds = index.occupied[f], index.land[f], r.Land.Or(r.Seas)
	g.hostile = index.land[0].And(x.armed)
	g.foes = index.occupied[board.Neutral].And(x.armed).Or(x.garrisons)
	var rivals board.AreaSet
	for other := range s.rivals(f).All() {
		if !x.enemies.Has(other) {
			rivals = rivals.Or(index.occupied[other])
			if s.allied(f, other) {
				g.allied = s.presence(other)
			}
			continue
		}
		g.hostile, g.foes = g.hostile.Or(index.land[other]), g.foes.Or(index.occupied[other])
		g.enemySeas, g.enemySubs = g.enemySeas.Or(s.seasHeld[other]), g.enemySubs.Or(index.escapedSubs[other])
	}
	g.enemySeas = g.enemySeas.Or(g.foes.And(r.Seas))
	g.safe, g.open = g.own.Without(g.foes), g.own.Or(g.hostile)
	for n := range x.intervening.All() {
		g.open = g.open.Or(s.minorLand(n))
	}
	g.open = g.open.Without(rivals) // 15.21
	g.straits = r.Straits.Without(s.closedStraits(f))
	g.seas, g.barred = r.Seas, g.allied
	if index.armsDiffer {
		g.fillInArms()
	}
	if x.sneak != 0 {
		g.fillInSneak()
	}
}

// moverFront is frontOf for the player turn in progress.
func (s *State) moverFront(x stance) *front {
	g := &front{s: s, stance: x}
	g.fillInTurn()
	return g
}

func (g *front) fillInTurn() {
	s := g.s
	g.who, g.peaceful = s.turn.who, s.turn.kind != FullTurn
	g.fillIn()
	if g.redeploys = s.turn.kind == RedeployTurn; s.phase == WinterPhase && !g.redeploys {
		g.bounds = s.winterLand()
	}
}

// minorLand returns the areas of a nation that no faction controls.
func (s *State) minorLand(n board.NationID) board.AreaSet {
	return s.b.Nation(n).Areas.And(s.index.land[0])
}

func (c crossings) by(f board.FactionID) int { return int(c>>(2*(f-1))) & 3 }

func (t *turn) cross(f board.FactionID, b board.BorderID) {
	if b != 0 {
		t.crossings[b] += 1 << (2 * (f - 1))
	}
}

// crossed counts the ground units that have used a border this phase (11.52).
func (g *front) crossed(b board.BorderID) int {
	n := g.s.turn.crossings[b].by(g.who)
	for _, planned := range g.planned[:g.nPlanned] {
		if planned == b {
			n++
		}
	}
	return n
}

// limit returns how many ground units may engage, disengage or invade across a border (11.52, 11.221).
func (g *front) limit(b board.BorderID, invading bool) int {
	if !invading {
		if g.s.phase == WinterPhase {
			return g.s.b.Border(b).WinterLimit
		}
		return g.s.b.Border(b).Limit
	}
	if tech := g.s.tech(g.who, board.MoreInvaders, 0); tech != nil {
		return tech.Value
	}
	return 1
}

// bombable returns the enemy main capitals, still in their own hands, that a type may bomb (12.62).
func (s *State) bombable(f board.FactionID, t board.UnitType, enemies board.FactionSet) (capitals board.AreaSet) {
	if s.tech(f, board.Bombing, t) == nil {
		return capitals
	}
	for enemy := range enemies.All() {
		if a := s.b.Faction(enemy).MainCapital; s.areas[a].control == enemy {
			capitals.Add(a)
		}
	}
	return capitals
}
