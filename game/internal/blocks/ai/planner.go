package ai

import (
	"math"

	"triumph/game/internal/blocks/odds"
	"triumph/rules"
	"triumph/rules/board"
)

// byArea is a number for each area.
type byArea [board.MaxAreas + 1]float64

// planner values the thinker's forces area by area, with a given set of enemies.
type planner struct {
	*mind
	enemies   board.FactionSet
	surprise  bool
	offensive bool // it may aggress and fight this turn
	g         ground
	guns      odds.Guns
	matchups  [board.Neutral + 1]*odds.Matchup
	fear      [board.MaxFactions - 1]float64 // that each rival attacks where it can
	feudFear  float64                        // and in China
	fronts    *fronts                        // see divide
	blood     float64                        // the worth of a CV

	prey        board.AreaSet                       // neutral land that it might enter
	opened      board.NationSet                     // the neutrals that it may enter without more ado
	rescuable   board.NationSet                     // armed minors that would join it (15.423)
	tainted     bool                                // this year's dividend is lost already
	garrisoned  board.AreaSet                       // land that is its own only while occupied (1.14)
	decisive    board.AreaSet                       // capitals that would win the game
	fed         board.AreaSet                       // in supply
	frail       board.AreaSet                       // land that could be supplied only through conquests
	highway     board.AreaSet                       // the drive's road, and the land round its goal
	forced      board.AreaSet                       // battles that must be fought this turn
	launch      board.AreaSet                       // where aircraft could deliver the bomb from
	bomberReady bool                                // an air force is there already
	holder      [board.MaxAreas + 1]board.FactionID // the enemy in each area

	// Worth includes what the area does to lines: cuts supply, chokes trade, opens its own.
	worth, cuts, chokes, opens byArea
	troops, ships              lure

	force   [board.MaxAreas + 1]odds.Force // as planned so far
	landing byArea                         // the CV of it that invades
	values  byArea
	valued  board.AreaSet
	scratch odds.Force
}

// newPlanner prepares to plan, as if war had just been declared on victim, unless that is 0.
func (m *mind) newPlanner(victim board.FactionID, offensive bool) *planner {
	m.foresee()
	m.spend(200)
	turn := m.v.Turn()
	p := m.planners.take()
	*p = planner{
		mind:      m,
		fronts:    p.fronts,
		enemies:   m.own.Enemies,
		offensive: offensive,
		blood:     0.3 * m.style.Blood * math.Pow(m.style.Mercy, m.drive.keen) * m.timeLeft(),
		surprise: victim != 0 ||
			turn.Faction == m.me && turn.Surprise,
		tainted: victim != 0 || !m.own.EarnsDividend || m.yearsLeft == 0,
		forced:  turn.Battles,
		guns:    odds.GunsOf(m.b, m.own.Revealed, true),
		fed:     m.b.Regions().Land.Or(m.b.Regions().Seas),
	}
	if victim != 0 {
		p.enemies.Add(victim)
	}
	for i, r := range m.rivals {
		switch {
		case p.enemies.Has(r):
			p.fear[i] = 1 - math.Pow(0.25, m.style.Fear)
		case m.of[r].atWar():
			p.fear[i] = 0.06 * m.style.Caution * m.style.Distraction
		case m.of[r].EarnsDividend:
			p.fear[i] = 0.12 * m.style.Caution
		default:
			p.fear[i] = 0.12 * m.style.Caution * m.style.Suspicion
		}
		if !p.enemies.Has(r) {
			p.fear[i] = max(p.fear[i], min(0.8, 0.5*m.style.Wariness*m.of[r].threat))
			p.fear[i] *= 1 - m.dangerBesides(r) // it has a greater worry, and so has the thinker
		}
	}
	p.findPrey()
	p.g = m.ground(m.me, p.enemies, p.prey)
	p.g.through = p.g.through.Or(p.g.enter.And(p.openLand()).Without(p.g.hostile))
	p.deploy()
	if m.geo.pacific {
		p.feudFear = m.asSponsor().feud()
		p.divide(victim)
	}
	p.appraise()
	p.findLaunch()
	return p
}

func (p *planner) deploy() {
	for i := range p.stacks {
		switch s := &p.stacks[i]; {
		case s.faction == p.me:
			p.force[s.area] = s.Force
		case p.enemies.Has(s.faction) || s.faction != board.Neutral && p.geo.china.Has(s.area):
			p.holder[s.area] = s.faction
		}
	}
	for a := range p.prey.All() {
		area := p.b.Area(a)
		unarmed := area.Muster > 0 && p.v.Nation(area.Nation).Status <= rules.Protectorate
		if p.holder[a] == 0 && !p.rescuable.Has(area.Nation) && (unarmed || p.occupied[board.Neutral].Has(a)) {
			p.holder[a] = board.Neutral
			p.g.hostile.Add(a)
		}
	}
	for i := range p.blocks {
		if b := &p.blocks[i]; b.Invader {
			p.landing[b.Area] += float64(b.CV)
		}
	}
}

// findPrey sorts the neutrals into those that may be entered, and how.
func (p *planner) findPrey() {
	intervening := p.v.Turn().Intervening
	for i := range p.b.Nations() {
		n := &p.b.Nations()[i]
		switch state := p.v.Nation(n.ID); {
		case n.ID == p.b.USA().Nation || n.Areas.Meets(p.empire):
			continue
		case state.Status == rules.ArmedMinor:
			if intervening.Has(n.ID) || state.Enemies.Has(p.me) {
				p.opened.Add(n.ID)
			}
			if !state.Enemies.Has(p.me) && p.mayIntervene(n, &state) {
				p.rescuable.Add(n.ID)
			}
		case state.Status == rules.Protectorate && state.Faction != p.me && !p.enemies.Has(state.Faction) &&
			!p.geo.china.Has(n.Capital):
			continue
		case state.Status > rules.Protectorate && state.Status != rules.Orphaned:
			continue
		}
		p.prey = p.prey.Or(n.Areas.And(p.v.Territory(0)))
	}
}

// mayIntervene reports whether the thinker is the enemy of an armed minor's attackers (15.423).
func (p *planner) mayIntervene(n *board.Nation, state *rules.Nation) bool {
	if p.geo.china.Has(n.Capital) {
		return p.asSponsor().mayRescue(state)
	}
	return state.Enemies&^p.enemies == 0
}

func (p *planner) openLand() (land board.AreaSet) {
	for n := range p.opened.All() {
		land = land.Or(p.b.Nation(n).Areas)
	}
	return land
}

// outrage is the cost of entering a neutral: a dividend, and the cards that rivals draw (15.41).
func (p *planner) outrage(n board.NationID) float64 {
	if p.opened.Has(n) || p.rescuable.Has(n) {
		return 0
	}
	if p.geo.china.Has(p.b.Nation(n).Capital) {
		return p.provinceOutrage(n)
	}
	cost := 0.1
	if e := p.b.Empire(); p.me == e.Provoker && e.Provoking.Has(n) && !p.empire.Empty() { // P15.35
		cost += p.empireCost() / satelliteAt
	}
	if !p.tainted {
		cost += chitWorth
	}
	if p.v.Nation(n).Status != rules.ArmedMinor {
		cost += 0.22 * float64(p.b.Area(p.b.Nation(n).Capital).Muster)
	}
	return cost
}

// findLaunch notes where an air force would be in range of a rival's main capital, once the bomb is near (16.4).
func (p *planner) findLaunch() {
	if p.own.atomic < rules.AtomicStages-1 {
		return
	}
	speed := p.v.Speed(p.me, board.AirForce, board.ByAir)
	for a := range p.b.Regions().Land.All() {
		for _, r := range p.rivals {
			if p.b.Distance(a, p.b.Faction(r).MainCapital) <= speed {
				p.launch.Add(a)
			}
		}
	}
	if !p.launch.Meets(p.land[p.me]) { // an airfield must be conquered
		for a := range p.launch.All() {
			p.worth[a] += p.bombWorth() / 3
		}
	}
	for i := range p.blocks {
		if b := &p.blocks[i]; b.Type == board.AirForce && p.launch.Has(b.Area) {
			p.launch, p.bomberReady = board.Areas(b.Area), true // one is enough
			return
		}
	}
}

// toLaunch returns how far an area is from the nearest airfield for the bomb, counting one more if that is still to be conquered.
func (p *planner) toLaunch(from board.AreaID) int {
	nearest := board.MaxAreas
	for a := range p.launch.All() {
		nearest = min(nearest, p.b.Distance(from, a)+btoi(!p.land[p.me].Has(a)))
	}
	return nearest
}

func (p *planner) bombWorth() float64 {
	if p.own.atomic >= rules.AtomicStages {
		return 0.6 * winWorth
	}
	return 3
}

// foesAt returns the enemy force in an area, or nil. It holds until the next call.
func (p *planner) foesAt(a board.AreaID) *odds.Force {
	holder := p.holder[a]
	if holder == 0 {
		return nil
	}
	if s := p.stackAt(holder, a); s.blocks > 0 {
		return &s.Force
	}
	p.scratch = odds.Force{board.Fortress: float64(p.b.Area(a).Muster)}
	return &p.scratch
}

func (p *planner) matchup(f board.FactionID) *odds.Matchup {
	if p.matchups[f] == nil {
		own, theirs := p.own.Revealed|p.own.Vault, p.of[f].Revealed|p.of[f].SeenVault
		if p.geo.pacific {
			p.matchups[f] = odds.MatchupOf(p.b, &odds.Battle{
				Attacker: odds.Side{Techs: own, Power: p.b.Faction(p.me).GreatPower},
				Defender: odds.Side{Techs: theirs, Power: p.b.Faction(f).GreatPower},
				Surprise: p.surprise, Sneak: f == p.fronts.sneak,
			})
		} else {
			p.matchups[f] = odds.NewMatchup(p.b, own, theirs, p.surprise)
		}
	}
	return p.matchups[f]
}

// now returns the value of an area with the force planned for it.
func (p *planner) now(a board.AreaID) float64 {
	if !p.valued.Has(a) {
		p.values[a] = p.value(a, &p.force[a], p.landing[a])
		p.valued.Add(a)
	}
	return p.values[a]
}

// change returns what adding CV of a type to an area, or taking it away, would gain.
func (p *planner) change(a board.AreaID, t board.UnitType, cv float64) float64 {
	f := p.force[a]
	f[odds.Slot(t)] += cv
	return p.value(a, &f, p.landing[a]) - p.now(a)
}

func (p *planner) add(a board.AreaID, t board.UnitType, cv float64) {
	p.force[a][odds.Slot(t)] += cv
	p.valued.Remove(a)
}

// value is the heart of the planner: what it is worth to have this force in this area.
func (p *planner) value(a board.AreaID, f *odds.Force, landing float64) float64 {
	p.spend(1)
	value := 0.0
	if p.promises.vacated.Has(a) {
		value -= honour * f.Total()
	}
	if !p.supplied(a) {
		value -= 0.9 * p.blood * f.Troops()
	}
	foes := p.foesAt(a)
	switch {
	case p.b.Area(a).IsSea():
		return value + p.seaValue(a, f, foes)
	case foes == nil:
		return value + p.holdValue(a, f)
	case f.Total() == 0:
		return -p.surrender(a, f)
	case p.stackAt(p.me, a).blocks == 0 || p.forced.Has(a):
		return value + p.attackValue(a, f, foes, landing)
	case p.offensive:
		return value + max(p.attackValue(a, f, foes, landing), p.standValue(a, f, foes))
	default:
		return value + p.standValue(a, f, foes)
	}
}

// holdValue is value for land with no enemy in it.
func (p *planner) holdValue(a board.AreaID, f *odds.Force) float64 {
	own := p.land[p.me].Has(a)
	if f.Ground() == 0 && (!own || p.garrisoned.Has(a)) {
		return 0
	}
	risk, loss := p.peril(a, f, nil)
	if !own {
		risk *= p.afterCapture(a)
	}
	// A cut bites at once, and goes on biting while the area is fought over.
	value := p.worth[a]*(1-risk) + 0.7*risk*p.cuts[a] - p.blood*loss
	if f.Ground() == 0 && p.beset(a) { // even a lost cause makes the enemy fight for it
		value -= p.worth[a] / 2
	}
	if p.geo.pacific {
		value += p.stationValue(a, f)
	}
	if f[board.AirForce] > 0 && p.launch.Has(a) {
		value += p.bombWorth()
	}
	return value
}

// beset reports whether an area is a capital of the thinker's that an enemy could enter next turn.
func (p *planner) beset(a board.AreaID) bool {
	for i, r := range p.rivals {
		if t := &p.menaces[a][i]; p.b.Area(a).CapitalOf == p.me && t.troops > 0 && !t.remote &&
			(p.enemies.Has(r) || p.geo.china.Has(a)) {
			return true
		}
	}
	return false
}

// surrender is the cost of leaving no ground unit in a capital of the thinker's that the enemy has entered.
// It passes at once, without the enemy's spending a card or a die on it.
func (p *planner) surrender(a board.AreaID, f *odds.Force) float64 {
	if p.b.Area(a).CapitalOf != p.me || !p.land[p.me].Has(a) {
		return 0
	}
	return max(0, 1-f.Ground()) * p.worth[a] / 2
}

// afterCapture is how much it matters that a conquest might be lost again.
func (p *planner) afterCapture(a board.AreaID) float64 {
	if p.decisive.Has(a) {
		return 0
	}
	return min(1, 0.7*p.style.Tenure)
}

// standValue is value for a land battle left as it is until the enemy's turn.
func (p *planner) standValue(a board.AreaID, f, foes *odds.Force) float64 {
	risk, loss := p.peril(a, f, foes)
	if p.land[p.me].Has(a) {
		return p.worth[a]*(1-risk) - p.blood*loss - p.surrender(a, f)
	}
	if f.Ground() == 0 {
		return 0
	}
	relief := 0.0
	for i, r := range p.rivals {
		if t := &p.menaces[a][i]; r == p.holder[a] && !t.remote {
			relief = 0.35 * t.troops
		}
	}
	size, fire := foes.Ground()+relief, p.guns.AtGround(foes)+relief*troopHits
	backing := p.backing(a)
	later := lanchester(f.Ground()+backing, p.guns.AtGround(f)+backing*troopHits, 1.2*size, fire)
	if !p.supplied(a) { // it will starve first
		later *= 0.2
	}
	return min(p.worth[a], 25)*p.siege()*later - p.blood*loss
}

// siege is the part of an area's worth that a battle sure to be won later has now.
func (p *planner) siege() float64 {
	if p.yearsLeft == 0 && p.date.Phase >= rules.FallPhase {
		return 0
	}
	return 0.4 * p.style.Siege * (1 + 0.5*p.style.Grit*p.drive.keen)
}

// attackValue is value for a land battle fought this turn.
func (p *planner) attackValue(a board.AreaID, f, foes *odds.Force, landing float64) float64 {
	p.spend(2)
	s := p.matchup(p.holder[a]).Land(f, foes, landing)
	own, theirs := &s.Left[0], &s.Left[1]
	value := p.exchange(a, f, foes, &s)
	if f.Ground() == 0 {
		return value + p.bombing(a, own)
	}
	if s.Take > 0.02 {
		won := *own
		won[board.Infantry] += max(0, 1-own.Ground())
		value += s.Take * p.holdValue(a, &won)
	}
	theirs[board.Infantry] += max(0, 1-theirs.Ground())
	return value + (1-s.Take)*p.standValue(a, own, theirs)
}

// exchange is the worth of a battle's losses.
func (p *planner) exchange(a board.AreaID, f, foes *odds.Force, s *odds.Sketch) float64 {
	killed := foes.Total() - s.Left[1].Total()
	if p.holder[a] == board.Neutral {
		killed = 0
	}
	lost := f.Total() - s.Left[0].Total()
	if p.geo.pacific { // warships count double, for whoever rules the sea chooses where to land
		killed, lost = killed+foes.Ships()-s.Left[1].Ships(), lost+f.Ships()-s.Left[0].Ships()
	}
	return p.blood * (0.9*p.style.Kills*killed - lost)
}

// bombing is the worth of the IND that a raid would destroy (12.62).
func (p *planner) bombing(a board.AreaID, f *odds.Force) float64 {
	victim := p.b.Area(a).CapitalOf
	if p.b.Area(a).City != board.MainCapital || victim != p.holder[a] {
		return 0
	}
	for t := range p.own.Revealed.All() {
		if tech := p.b.Tech(t); tech.Effect == board.Bombing {
			return f[board.AirForce] * float64(tech.Value) / 6 * p.asScientist().sabotageWorth(victim)
		}
	}
	return 0
}

// seaValue is value for a sea.
func (p *planner) seaValue(a board.AreaID, f, foes *odds.Force) float64 {
	if f.Total() == 0 {
		return 0
	}
	// Nothing is built up at sea, and convoys can land only a few at a time.
	value, hold := -0.015*f.Total()-(0.03+0.01*f.Troops())*f.Troops(), 1.0
	if p.enemies == 0 {
		value -= 0.15 * f.Troops()
	}
	if foes != nil {
		p.spend(4)
		s := p.matchup(p.holder[a]).Sea(f, foes)
		if foes.Ships() == foes[board.Submarine] && foes.Troops() == 0 { // they will escape after a round
			s.Take *= 0.6
			s.Left[1].Add(foes, 0.3)
		}
		value, hold = value+p.exchange(a, f, foes, &s), s.Take
		f = &s.Left[0]
		f[board.AirForce] = 0
	}
	risk, loss := p.seaPeril(a, f)
	if f.Ships() > 0 {
		if f[board.Submarine] > 0 {
			risk *= 1 - min(0.7, 0.2*f[board.Submarine])
		}
		value += hold * p.worth[a] * (1 - risk)
	}
	return value - p.blood*loss
}
