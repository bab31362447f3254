package ai

import (
	"math"
	"strings"

	"triumph/game/internal/blocks/odds"
	"triumph/rules"
	"triumph/rules/board"
)

// seafarer reports whether a faction has bases, and so fights its wars across the sea.
func (m *mind) seafarer(f board.FactionID) bool { return !m.b.Faction(f).Bases.Empty() }

// hasRoom reports whether a piece could join what is planned for an area (P1.41, P3.244, P17.2).
func (s *sketch) hasRoom(pc *piece, a board.AreaID) bool {
	switch r := s.b.Regions(); {
	case pc.rising != 0:
		return s.militia > 0
	case r.SingleIslets.Has(a):
		return s.force[a].Total() < 0.5
	case s.b.Unit(pc.typ).IslandFort && r.Islands.Has(a):
		return !s.marines.Has(a)
	}
	return true
}

// takeRoom notes the room that a piece takes in an area, or with sign -1 gives back.
func (s *sketch) takeRoom(pc *piece, a board.AreaID, sign int) {
	switch {
	case pc.rising != 0:
		s.militia -= sign
	case !s.b.Unit(pc.typ).IslandFort:
	case sign > 0:
		s.marines.Add(a)
	default:
		s.marines.Remove(a)
	}
}

// redeploys reports whether the thinker's turn is a Winter one of strategic moves (P10.42).
func (m *mind) redeploys() bool {
	return m.date.Phase == rules.WinterPhase && m.b.Faction(m.me).Redeploys
}

// redeployment returns where a block could go in such a turn: a base or home, by friendly areas.
func (s *sketch) redeployment(pc *piece) reach {
	g, r := *s.groundFor(pc.arm), s.b.Regions()
	if pc.arm == proxyArm || g.hostile.Has(pc.area) {
		return reach{}
	}
	g.enter, g.through = g.home, g.home
	g.water = r.Seas.Without(g.hostile).Or(g.home.And(r.Straits))
	g.sky = r.Seas.Without(g.hostile).Or(g.home)
	stops := r.Bases
	for _, p := range s.b.Powers() {
		if n := s.b.Nation(p.Nation); p.Faction == s.me && n.Rank == board.GreatPower {
			stops = stops.Or(n.Areas)
		}
	}
	return reach{all: s.reachOf(&g, s.me, pc.typ, pc.area).all.And(g.home).And(stops)}
}

// sneakVictim returns whom this turn's sneak attack falls on, or 0. It is kept for a rival with a navy (P15.24).
func (p *planner) sneakVictim(victim board.FactionID) board.FactionID {
	if victim == 0 || !p.own.SneakAttack {
		return p.v.Turn().Sneak * board.FactionID(btoi(p.v.Stage() == rules.MovementStage))
	}
	for _, r := range p.rivals {
		if r != victim && p.seafarer(r) && !p.enemies.Has(r) && p.yearsLeft > 1 {
			return 0
		}
	}
	return victim
}

// makeSneakAttack turns the planned declaration of war into one, if any aircraft or carrier would fire by it.
func (s *sketch) makeSneakAttack() {
	for a := range s.occupied[s.fronts.sneak].All() {
		if f := &s.force[a]; s.fronts.sneak != 0 && f[board.AirForce]+f[board.Carrier] > 0.5 {
			war := &s.orders[0]
			war.Verb = rules.SneakAttack.String()
			war.Reason = s.say("By a sneak attack your aircraft and carriers fire unanswered in %s. %s", s.name(a), war.Reason)
			return
		}
	}
}

// harbourLoss is the CV that ships in a port stand to lose to a raid, most of all to a sneak attack.
func (p *planner) harbourLoss(a board.AreaID, f *odds.Force) (loss float64) {
	ships := f[board.Fleet] + f[board.Carrier]
	if ships <= 0 {
		return 0
	}
	for i, r := range p.rivals {
		raiders := 0.0
		for sea := range p.b.Area(a).BySea.And(p.b.Regions().Seas).All() {
			raiders = max(raiders, p.menaces[sea][i].troops)
		}
		fear := p.fear[i] * (1 + float64(btoi(p.of[r].SneakAttack)))
		loss += fear * lanchester(raiders, 1, f.Total()+1, 1) * min(ships, 0.4*raiders)
	}
	return 0.5 * p.style.Harbours * loss
}

// kamikazeHarm is harm for a suicide attack: what it sinks, less the block's own worth (P12.75).
func (f *melee) kamikazeHarm(a rules.Action) float64 {
	b := f.v.Block(a.Block)
	targets := f.foes[board.Fleet] + f.foes[board.Carrier]
	if a.Class == board.ConvoyClass {
		targets = f.foes.Troops()
	}
	sunk := min(float64(f.b.Power(b.Power).Kamikaze)*f.lossPerHit(a.Class), 6*targets/float64(b.CV))
	f.survey()
	keep := 0.9 * f.timeLeft() * (1 + 0.4*float64(btoi(b.Type == board.Carrier)))
	if f.foes.Total() > 2*f.ours.Total() {
		keep /= 2
	}
	return sunk - 6*keep
}

// lossPerHit is the CV that a hit on a class can be expected to take (12.44).
func (f *melee) lossPerHit(class board.Class) float64 {
	switch carriers := f.foes[board.Carrier]; {
	case class == board.ConvoyClass:
		return 1.8
	case class == board.NavalClass && carriers > 0:
		return 1 + 0.8*carriers/(carriers+f.foes[board.Fleet])
	}
	return 1
}

// shotHarm is harm for a shot on a board with marines, convoys that can be singled out, and raids on ports.
func (f *melee) shotHarm(a rules.Action) float64 {
	shot := f.v.Shot(f.me, f.v.Block(a.Block).Type, a.Class, f.area.ID)
	harm := float64(shot.Firepower*shot.DicePerCV) * f.lossPerHit(a.Class)
	switch {
	case a.Class != board.GroundClass:
	case f.ours.Ground() == 0: // a raid can take no land
		harm *= 0.9
	case f.area.CapitalOf != 0 && f.foes.Ground() <= 0.6*f.ours.Total():
		harm *= 8
	default:
		harm *= 2.01
	}
	return harm
}

// sneakFire takes the free shots of a sneak attack.
func (f *melee) sneakFire(actions []rules.Action) pick {
	top := best(actions, f.harm)
	if top.action.Verb == rules.Done {
		return top.because("Every free shot has been taken")
	}
	return top.because(f.whyShot(top.action))
}

// clearIslet keeps the block that is worth most on a crowded islet (P1.41).
func (m fighter) clearIslet(actions []rules.Action) pick {
	return best(actions, func(a rules.Action) float64 {
		b := m.v.Block(a.Block)
		return -float64(b.CV + 2*btoi(m.b.Unit(b.Type).Class == board.GroundClass))
	}).because("The islet holds one block, and this is the one to spare")
}

// badRefuge is what it costs to fall back to a full islet, or to intrude in China (P1.41, P16.31).
func (m fighter) badRefuge(b *rules.Block, a board.AreaID) float64 {
	full := m.b.Regions().SingleIslets.Has(a) && m.stackAt(m.me, a).blocks > 0
	intrudes := m.byProxy(a) && m.armOf(b.Power) == mainArm && !m.proxy(m.me).NoIntrusion.Has(a)
	return 20 * float64(btoi(full || intrudes && !m.v.CivilWar(m.me).Intruded))
}

// unitMix is a share for each type of unit.
type unitMix [board.Militia + 1]float64

// wantedMix returns the forces that the main arm should have: a navy and marines for a war across the sea.
func (q *quartermaster) wantedMix() unitMix {
	s := q.style
	army := unitMix{board.Infantry: 0.6, board.AirForce: 0.15 * s.Air, board.Tank: 0.02 * s.Tanks}
	if !q.seafarer(q.me) {
		return army
	}
	afloat := 0.35
	if q.hasProxy(q.me) || q.drive.overseas || q.own.Enemies.Has(q.foe) && q.seafarer(q.foe) {
		afloat = 1
	}
	army[board.Infantry] -= 0.35 * afloat
	army[board.Fleet], army[board.Carrier] = 0.26*s.Navy*afloat, 0.16*s.Carriers*afloat
	army[board.Submarine] = 0.06 * s.Subs * afloat
	army[board.Marine], army[board.SNLF] = 0.16*s.Marines*afloat, 0.16*s.Marines*afloat
	return army
}

// countMix sets the mix that the main arm wants, and the one that it has.
func (q *quartermaster) countMix() {
	q.mixWanted = q.wantedMix()
	for i := range q.blocks {
		if b := &q.blocks[i]; q.armOf(b.Power) == mainArm && b.Type != board.Fortress {
			q.mixHeld[b.Type] += float64(b.CV)
		}
	}
}

// scarcity is a factor on the worth of a CV in the field, for how far its arm lacks that type.
// A step is seldom wasted, since commands are scarcer than blocks.
func (q *quartermaster) scarcity(a board.AreaID, t board.UnitType, cadre bool) float64 {
	switch q.armIn(a) {
	case proxyArm:
		return q.style.Provincials * [...]float64{0.5, 1}[btoi(t == board.Militia || t == board.Infantry)]
	case empireArm:
		return 0.4
	}
	total := 1.0
	for _, cv := range &q.mixHeld {
		total += cv
	}
	least := 0.8 - 0.5*float64(btoi(cadre))
	return clamp(0.3+0.65*(q.mixWanted[t]+0.005)/(q.mixHeld[t]/total+0.04), least, 1.2)
}

// landingWorth is the worth of a CV for the expedition: of marines until they could overcome its prize's
// garrison, and of carriers and fleets until they outweigh its victim's.
func (q *quartermaster) landingWorth(t board.UnitType) float64 {
	keen := q.style.Levy * q.drive.keen
	switch {
	case !q.drive.overseas:
	case q.b.Unit(t).InvasionAction:
		return 2.5 * keen * q.style.Marines * (1 - falls(q.mixHeld[t]/(q.garrison(q.b.Area(q.drive.goal))+2)))
	case t == board.Carrier || t == board.Fleet:
		ratio := 1.5 * (q.mixHeld[board.Carrier] + q.mixHeld[board.Fleet]) / (q.army[q.drive.victim].Ships() + 4)
		return 1.2 * keen * q.style.Navy * q.scarcity(q.b.Faction(q.me).MainCapital, t, false) * q.timeLeft() * (1 - falls(ratio))
	}
	return 0
}

// sentryWorth is the worth of a first garrison in a base or a province that scores, before anybody threatens it.
func (q *quartermaster) sentryWorth(a board.AreaID, t board.UnitType) float64 {
	if !q.geo.scored.Has(a) || q.force[a].Ground() > 0 || t != board.Fortress && !q.b.Unit(t).IslandFort {
		return 0
	}
	return 0.15 * q.style.Forts * min(q.asSponsor().scoring(q.b.Area(a)), 2) * q.timeLeft()
}

// Expedition is the aim of taking one base or oilfield across the sea, which is its first prize.
const Expedition Aim = "expedition"

// proposeExpedition returns the best base or oil to go for, if the thinker has a navy and any is worth it.
func (m strategist) proposeExpedition(old *Campaign) (top proposal, ok bool) {
	if !m.seafarer(m.me) {
		return top, false
	}
	ports := m.land[m.me].And(m.b.Regions().Bases.Or(m.b.Regions().Capitals)).Without(m.geo.china).Without(m.empire)
	for a := range m.geo.overseas.Without(m.land[m.me]).Without(m.offLimits()).All() {
		far := board.MaxAreas
		for port := range ports.All() {
			home := m.b.Distance(m.b.Faction(m.me).MainCapital, port)
			far = min(far, m.b.Distance(port, a)+home/3)
		}
		merit := m.expeditionWorth(m.b.Area(a)) / (1 + math.Pow(float64(far)/6, 2)) / (1 + m.resistance(a)/5)
		merit *= 1 - m.dangerBesides(m.control(a)) // no island is worth letting the third side win
		merit = 0.06*m.style.Voyages*merit*m.timeLeft() - 0.03
		if old.Aim == Expedition && m.b.AreaID(old.Prizes[0]) == a {
			merit *= 1.3
		}
		if merit > top.merit {
			top = proposal{Campaign{Faction: old.Faction, Aim: Expedition, Strike: m.date.Year}, merit}
			top.Prizes[0] = m.b.Area(a).Key
		}
	}
	return top, top.merit > 0
}

// resistance is the ground CV that a landing would meet, at once or by a counter-attack.
func (m *mind) resistance(a board.AreaID) float64 {
	cv, holder := m.garrison(m.b.Area(a)), m.control(a)
	for near := range m.b.Within(a, 2).And(m.occupied[holder]).All() {
		cv += 0.3 * m.stackAt(holder, near).Troops()
	}
	return cv
}

// expeditionWorth is the worth of a prize overseas, as far as any war that it needs is wanted.
func (m strategist) expeditionWorth(area *board.Area) float64 {
	holder, state := m.control(area.ID), m.v.Nation(area.Nation)
	w := wealthOf(area)
	if m.b.Nation(area.Nation).Capital == area.ID {
		w = m.geo.wealth[area.Nation]
	}
	worth := m.asSponsor().scoring(area) + m.own.yieldOf(w)
	if holder == 0 && state.Status == rules.Protectorate {
		holder = state.Faction
	}
	switch {
	case holder == m.me && m.control(area.ID) == m.me, holder == 0 && m.own.oilBonus == 0:
		return 0
	case holder == m.me, holder == 0 && state.Faction == m.me:
		return worth * m.oilRisk(0) * float64(btoi(m.oilfields().Has(area.ID)))
	case holder == 0:
		return worth * min(1, m.style.Appetite)
	case m.promises.peace.Has(holder):
		return 0
	}
	worth += m.of[holder].weight * m.of[holder].yieldOf(w)
	if m.own.Enemies.Has(holder) {
		return worth
	}
	return (worth + 2) * clamp(1-m.warCost(holder)/8, 0, 1.5)
}

// steerExpedition gathers the force in the nearest port, and sends it out once nothing but the crossing is in its way.
func (m surveyor) steerExpedition(c *Campaign) {
	goal := m.b.AreaID(c.Prizes[0])
	holder := m.control(goal)
	if !m.geo.overseas.Has(goal) || holder == m.me || m.promises.peace.Has(holder) {
		return
	}
	marching := holder == 0 || m.own.Enemies.Has(holder) || marshal(m).warCost(holder) < 3
	m.drive = drive{goal: goal, victim: holder, keen: 0.8, marching: marching, overseas: true}
	for i := range m.blocks {
		b := &m.blocks[i]
		near := m.b.Distance(b.Area, goal) <= 4 || m.b.Area(b.Area).IsSea()
		m.drive.embarked = m.drive.embarked || near && isTroop(b.Type) && m.armOf(b.Power) == mainArm
	}
}

// achieved reports whether a campaign is an expedition that has taken its prize.
func (m *mind) achieved(c *Campaign) bool {
	return c.Aim == Expedition && m.v.Territory(m.me).Has(m.b.AreaID(c.Prizes[0]))
}

// measurePrizes notes the provinces, what scores, and what an expedition might go for: bases, and the oil's capitals.
func (g *geography) measurePrizes(b *board.Board) {
	r := b.Regions()
	g.china, g.scored, g.overseas = r.China, r.China.Or(r.Bases), r.Bases
	g.pacific = !r.China.Empty()
	for _, area := range b.Areas() {
		if n := b.Nation(area.Nation); area.Oil > 0 && n.Rank == board.Minor {
			g.overseas.Add(n.Capital)
			g.oil = g.oil.Or(board.Areas(area.ID, n.Capital))
		}
	}
	n := 0
	for a := range r.China.All() {
		g.province[a], n = uint8(n%maxProvinces), n+1
	}
}

// calledUp is the cost of the free units that a declaration of war would bring a rival, or bring it sooner (P7.13).
func (m *mind) calledUp(r board.FactionID) (cost float64) {
	for i, schedule := range m.b.Reinforcements() {
		if m.b.Power(schedule.Power).Faction != r || !schedule.DeclaredBy.Has(m.me) {
			continue
		}
		sooner := m.yearsLeft
		if first := m.v.FirstWave(i); first != 0 {
			sooner = min(sooner, first-m.date.Year-1)
		}
		for _, cv := range schedule.Waves {
			cost += 0.04 * float64(cv*len(schedule.Types)) * clamp(float64(sooner), 0, 4)
		}
	}
	return cost
}

// agree makes the verb of a sentence plural if it begins with a group of islands, like "the Aleutians".
func agree(format string, subject any) string {
	name, _ := subject.(string)
	if !strings.HasPrefix(name, "the ") || !strings.HasSuffix(name, "s") {
		return format
	}
	for one, many := range map[string]string{"%s is ": "%s are ", "%s has ": "%s have ", "%s needs ": "%s need "} {
		if rest, ok := strings.CutPrefix(format, one); ok {
			return many + strings.Replace(rest, "taking it", "taking them", 1)
		}
	}
	return format
}
