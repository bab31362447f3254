package ai

import (
	"triumph/game/internal/blocks/odds"
	"triumph/rules/board"
)

// menace is what one rival could throw at one area in its next turn.
type menace struct {
	troops  float64 // CV that could come, border limits allowed for; at sea, of warships and aircraft
	hits    float64 // what they and their aircraft would score on ground units
	gunfire float64 // and what warships would, in the Pacific
	blocks  float64
	distant float64      // CV that would need a second turn, or a violation
	from    board.AreaID // where the most would come from
	most    float64
	bySea   bool // only by invasion
	remote  bool // only distant troops threaten
}

// menaces holds the menace to each area from each of the thinker's rivals, in order.
type menaces [board.MaxAreas + 1][board.MaxFactions - 1]menace

const (
	usualCommands = 8
	troopHits     = 0.46 // by a CV of mixed tanks and infantry
	supportHits   = 1.0 / 6
)

// foresee works out the menaces, once.
func (m *mind) foresee() {
	m.survey()
	m.look()
	if m.menaces != nil {
		return
	}
	m.spend(300)
	m.menaces = m.threats.take()
	clear(m.menaces[:len(m.b.Areas())+1])
	for i, r := range m.rivals {
		g := m.asScout().groundOf(r, mainArm, m.of[r].Enemies|board.SetOf(m.me), board.AreaSet{})
		grounds := [armEnd]*ground{&g}
		if m.hasProxy(r) {
			grounds[proxyArm] = new(m.asScout().proxyGround(r, board.AreaSet{}))
		}
		var stand, sail board.AreaSet
		for j := range m.stacks {
			if s := &m.stacks[j]; s.faction == r && grounds[s.arm] != nil {
				reach := m.threaten(i, grounds[s.arm], s)
				stand, sail = stand.Or(reach.stand), sail.Or(reach.sail)
			}
		}
		for a := range m.b.Regions().Land.All() {
			m.limit(&m.menaces[a][i], a, stand, sail)
		}
		if m.geo.pacific {
			m.asGuerrilla().threatenByRising(i, r)
		}
	}
}

// threaten adds one stack to the menaces of the rival at place i, and returns its troops' reach.
func (m *mind) threaten(i int, g *ground, s *stack) (r reach) {
	regions := m.b.Regions()
	if ships := s.Ships() - 0.6*s.Force[board.Submarine]; ships > 0.1 {
		seas, _ := g.voyage(s.area, m.v.Speed(s.faction, board.Fleet, board.BySea), g.water)
		for a := range seas.And(regions.Seas).All() {
			m.menaces[a][i].troops += ships
		}
		if m.geo.pacific { // a fleet's guns are most of what a landing has
			for a := range seas.And(regions.Land).Without(g.barred).All() {
				m.menaces[a][i].gunfire += 0.8 * ships * supportHits
			}
		}
	}
	if air := s.Force[board.AirForce]; air > 0.1 {
		for a := range g.flight(s.area, m.v.Speed(s.faction, board.AirForce, board.ByAir), g.sky).All() {
			if t := &m.menaces[a][i]; regions.Seas.Has(a) {
				t.troops += 0.2 * air
			} else {
				t.hits += 0.6 * air * supportHits
			}
		}
	}
	troops := s.Troops()
	if troops < 0.1 {
		return r
	}
	if !g.hostile.Has(s.area) {
		var sailed board.AreaSet
		r.all, r.stand = g.march(s.area, m.v.Speed(s.faction, board.Infantry, board.ByLand), g.through)
		sailed, r.sail = g.voyage(s.area, m.v.Speed(s.faction, board.Infantry, board.BySea), g.water)
		r.all = r.all.Or(sailed).And(regions.Land)
		r.stand = r.stand.Or(m.threatenByTank(i, g, s, r.all))
	}
	far, _ := g.march(s.area, m.v.Speed(s.faction, board.Tank, board.ByLand), regions.Land)
	far = far.Or(r.all).Without(g.barred)
	far.Remove(s.area)
	for a := range far.All() {
		t := &m.menaces[a][i]
		weight := troops
		if r.all.Has(a) {
			t.troops, t.blocks, weight = t.troops+troops, t.blocks+s.troops, 100+troops
		} else {
			t.distant += troops
		}
		if weight > t.most {
			t.from, t.most = s.area, weight
		}
	}
	return r
}

// threatenByTank adds the land that only a stack's tanks could reach, and returns where their last step could start.
func (m *mind) threatenByTank(i int, g *ground, s *stack, slow board.AreaSet) board.AreaSet {
	tanks := min(2*s.Force[board.Tank], s.Troops()) // a guess had better be a wary one
	if tanks == 0 || m.geo.pacific {                // there they are mostly marines and militia
		return board.AreaSet{}
	}
	all, stand := g.march(s.area, m.v.Speed(s.faction, board.Tank, board.ByLand), g.through)
	for a := range all.Without(slow).Without(board.Areas(s.area)).All() {
		t := &m.menaces[a][i]
		t.troops, t.blocks = t.troops+tanks, t.blocks+s.troops*tanks/s.Troops()
		if t.most < 100+tanks {
			t.from, t.most = s.area, 100+tanks
		}
	}
	return stand
}

// limit cuts a menace down to what the borders and a command card let through.
func (m *mind) limit(t *menace, a board.AreaID, stand, sail board.AreaSet) {
	area := m.b.Area(a)
	if t.troops == 0 {
		if area.CapitalOf == m.me { // someone can always turn up at a capital
			t.distant = max(t.distant, 3)
		}
		t.troops, t.remote = min(0.6*t.distant, 14), true
		t.hits = t.troops * troopHits
		return
	}
	marching, landing := 0.0, 0.0
	for _, link := range area.Links {
		limit := float64(m.b.Border(link.Border).Limit)
		if stand.Has(link.To) && area.ByLand.Has(link.To) {
			marching += limit
		} else if sail.Has(link.To) && area.BySea.Has(link.To) {
			landing += limit
		}
	}
	each := min(4, 1.15*t.troops/t.blocks)
	firing := min(t.troops, each*min(marching, usualCommands))
	rest := t.troops + t.distant
	t.troops, t.bySea = min(t.troops, each*min(marching+landing, usualCommands)), marching == 0
	if m.geo.pacific { // marines fire as they land (P3.244)
		firing += 0.5 * (t.troops - firing)
	}
	second := min(0.25*(rest-t.troops), 0.6*t.troops+2)
	t.troops += second
	t.hits += (firing + 0.4*second) * troopHits
}

// lanchester is the chance that a force of this size and fire outlasts another.
func lanchester(size, fire, otherSize, otherFire float64) float64 {
	a, b := size*fire, otherSize*otherFire
	if a <= 0 {
		return 0
	}
	return a * a / (a*a + b*b)
}

// peril returns the chance of losing an area that this force holds, and the CV
// that it stands to lose beyond what it would destroy. Here is the enemy already in it.
func (p *planner) peril(a board.AreaID, f, here *odds.Force) (risk, loss float64) {
	ground, fire := f.Ground(), p.guns.AtGround(f)
	safe := 1.0
	for i, r := range p.rivals {
		t := &p.menaces[a][i]
		troops, hits := t.troops, t.hits
		chance, open := p.fear[i], p.enemies.Has(r)
		if !open && p.geo.china.Has(a) {
			chance, open = p.feudFear, true
		}
		if !open {
			chance = min(0.8, chance*(1+p.worth[a]/5))
		} else if p.b.Regions().Capitals.Has(a) { // no enemy passes up a capital
			chance = max(chance, 0.8)
		}
		if t.remote {
			chance *= min(1, 0.35*p.style.Foresight)
		}
		if here != nil && p.holder[a] == r {
			troops, hits, chance = troops*chance+here.Troops(), hits*chance+p.guns.AtGround(here), 0.9
		}
		if troops <= 0 {
			continue
		}
		if ground <= 0 {
			safe *= 1 - chance*min(1, troops)
			continue
		}
		early := f[board.Fortress] * p.guns[board.Fortress][board.GroundClass]
		if open {
			early += 0.75 * (fire - early)
		}
		hits *= max(0.15, 1-early/troops)
		if t.gunfire > 0 && !t.remote { // it counts if any of the troops live to hold the ground
			hits += t.gunfire * odds.Chance(troops+0.5-early)
		}
		now := odds.Kill(hits, ground)
		safe *= 1 - chance*(now+(1-now)*0.45*lanchester(troops, troops*troopHits, 1.3*ground, fire))
		loss += chance * max(0, min(ground, hits)-min(troops, fire))
	}
	return 1 - safe, loss
}

// seaPeril is peril for a force at sea.
func (p *planner) seaPeril(a board.AreaID, f *odds.Force) (risk, loss float64) {
	threat := 0.0
	for i, r := range p.rivals {
		if p.enemies.Has(r) {
			threat += 0.75 * p.menaces[a][i].troops
		} else {
			threat += 0.1 * p.menaces[a][i].troops
		}
	}
	guns := f.Ships() - 0.6*f[board.Submarine]
	risk = 0.75 * lanchester(threat*p.style.SeaFear, 1, guns+0.5, 1)
	exposed := f.Total() - 0.7*f[board.Submarine]
	return risk, risk * max(0, min(exposed, 2*threat)-0.4*guns)
}
