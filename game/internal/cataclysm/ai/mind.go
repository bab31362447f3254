package ai

import "triumph/game/internal/cataclysm/rules"

// Values are in hundredths of a victory point.
const (
	point         = 100
	resourceValue = 14 // of one resource, for one turn
	limitedValue  = 25
	actionValue   = 22 // of a military action that has no particular use
)

// stepValues holds what it costs to take one loss on each kind of unit.
var stepValues = rules.ByCounter[int]{
	rules.Army: 50, rules.Fortress: 55, rules.Fleet: 60, rules.Submarine: 30, rules.AirForce: 35, rules.Logistics: 20,
}

// A mind looks at one position for one power. It works out only what it is asked for, and only once.
type mind struct {
	s      *rules.State
	p      rules.Power
	temper *temper
	// rivalry is how much, in percent, another ideology's loss is this one's gain. The leader's counts most.
	rivalry rules.ByIdeology[int]
	scores  rules.ByIdeology[int]
	left    int // turns after this one
	turns   int // that are likely to follow this one, as far as it plans

	incomes, testCosts rules.ByPower[int] // each 1 more than its figure, once it is known
	front              *front
}

func newMind(s *rules.State, p rules.Power, level Level) *mind {
	m := &mind{s: s, p: p, temper: &tempers[rules.NoIdeology]}
	if level == Hard {
		m.temper = &tempers[p.Ideology()]
	}
	years := s.Board.Setup.Years
	m.left = (years[len(years)-1] - s.Year) / 2
	m.turns = min(m.left, max(m.left-1, 1), 4)
	var rivals []rules.Ideology
	for _, i := range rules.Ideologies {
		if m.scores[i] = s.Score(i); i != p.Ideology() {
			rivals = append(rivals, i)
		}
	}
	ahead := m.scores[rivals[0]] - m.scores[rivals[1]]
	m.rivalry[rivals[0]] = clamp(50+m.weighed(envy, ahead*(8-m.turns)), 15, 85)
	m.rivalry[rivals[1]] = 100 - m.rivalry[rivals[0]]
	return m
}

func clamp(n, low, high int) int { return min(max(n, low), high) }

// scale returns a value times a percentage.
func scale(value, percent int) int { return value * percent / 100 }

func percent(t rules.Throw) int {
	odds := t.Odds()
	return 100 * odds.Ways / odds.Of
}

// stake is how much, in percent, a power's gain is this one's. It is negative for a rival.
func (m *mind) stake(p rules.Power) int {
	if p.Ideology() == m.p.Ideology() {
		return 100
	}
	return -m.rivalry[p.Ideology()]
}

// lead returns this ideology's points, less the best rival's.
func (m *mind) lead() int {
	lead := decisive
	for _, i := range rules.Ideologies {
		if i != m.p.Ideology() {
			lead = min(lead, m.scores[m.p.Ideology()]-m.scores[i])
		}
	}
	return lead
}

func (m *mind) income(p rules.Power) int {
	if m.incomes[p] == 0 {
		m.incomes[p] = 1 + m.s.Income(p)
	}
	return m.incomes[p] - 1
}

// transfer values an area's passing to a power.
func (m *mind) transfer(a rules.Area, to rules.Power) int {
	s, facts := m.s, &m.s.Board.Areas[a]
	from, cubes := s.Controller(a), point
	if facts.Capital {
		cubes *= 2
	}
	goods := (facts.Industrial + facts.Natural) * resourceValue * m.turns
	if s.Areas[a].Limited && m.turns > 0 {
		goods += limitedValue
	}
	value := scale(goods, m.stake(to)-m.stake(from))
	kin := facts.Owner.Ideology() == to.Ideology()
	if !kin || !s.Active().Has(facts.Owner) {
		value += scale(cubes, m.stake(to))
	}
	value -= scale(cubes, m.stake(s.Areas[a].Cube))
	alienated := s.Cubes(a) > 0 && s.Areas[a].Cube.Ideology() != facts.Owner.Ideology()
	if kin && alienated {
		value += scale(cubes, m.stake(facts.Owner))
	} else if !kin && !alienated {
		value -= scale(cubes, m.stake(facts.Owner))
	}
	if s.Board.Powers[from].Vital.Has(a) {
		value -= scale(m.shock(from, a, cubes/point), m.stake(from))
	}
	return value
}

// shock is what it costs a power, beyond the points, to lose one of its vital areas.
func (m *mind) shock(p rules.Power, a rules.Area, cubes int) int {
	cost := cubes * (m.testCost(p) + m.surrenderCost(p)/16)
	switch sites := m.s.Sites(p); {
	case sites == rules.Just(a):
		return m.surrenderCost(p)
	case sites.Has(a) && !sites.Meets(m.s.Board.Remote):
		return cost + m.surrenderCost(p)/(2*sites.Len())
	}
	return cost
}

// surrenderCost is what a power's ideology loses by its surrender: its points, its lands and its part in the war.
func (m *mind) surrenderCost(p rules.Power) int {
	return point*(m.s.Points(p)+m.s.Board.Powers[p].Own.Len()+1) + 60*m.turns
}

// collapseCost is what a collapse at some commitment is likely to cost.
func (m *mind) collapseCost(p rules.Power, c rules.Commitment) int {
	survived := 30 + 25*m.s.Allies(p).Len() + 15*m.s.Powers[p].Enemies.Len()
	if c.Mobilized() {
		survived += 50 * m.turns
	}
	threshold := min(m.s.Threshold(p), 6)
	return (threshold*m.surrenderCost(p) + (6-threshold)*survived) / 6
}

// peril is what a power can expect to lose by collapse, from some stability and at some commitment.
func (m *mind) peril(p rules.Power, stability rules.Stability, c rules.Commitment) int {
	s, facts := m.s, &m.s.Board.Commitments[c]
	strain := 20 // failed tests a turn, in percent
	if facts.Tests {
		throw := s.TestThrow(p)
		throw[rules.BaseDice], throw[rules.FromHomeFront] = int8(s.Board.Powers[p].Effectiveness[c]), int8(facts.HomeFront)
		strain += 100 - percent(throw)
	}
	if s.Belligerent(p) {
		strain += 35
	}
	strain = strain * (1 + 2*min(m.turns, 2) + int(s.Powers[p].Cup[rules.HomeFront])) / 3
	cost := m.collapseCost(p, c)
	for range rules.Collapsing - stability {
		cost = cost * strain / (strain + 100)
	}
	return m.weighed(prudence, cost)
}

// slip is what a power loses by falling from a level of stability.
func (m *mind) slip(p rules.Power, from rules.Stability) int {
	c := m.s.Powers[p].Commitment
	from = min(from, rules.Unstable)
	return m.peril(p, from+1, c) - m.peril(p, from, c)
}

// testCost is what one stability test costs a power.
func (m *mind) testCost(p rules.Power) int {
	if m.testCosts[p] == 0 {
		m.testCosts[p] = 1 + scale(m.slip(p, m.s.Powers[p].Stability), 100-percent(m.s.TestThrow(p)))
	}
	return m.testCosts[p] - 1
}

// flagValue is what a flag is usually worth to a power that gains one.
func (m *mind) flagValue(p rules.Power) int {
	if m.s.Available(p, rules.Flag) == 0 {
		return 0
	}
	return 8 + 12*m.s.Effectiveness(p)
}

// provocation is the cost of giving each of some powers a flag.
func (m *mind) provocation(powers rules.PowerSet) (cost int) {
	for p := range powers.All() {
		cost -= scale(m.flagValue(p), m.stake(p))
	}
	return m.weighed(tact, cost)
}

// count returns how many units of a kind a power has on the map, and how many of them are upgraded.
func (m *mind) count(p rules.Power, kind rules.Counter) (units, upgraded int) {
	for u := range m.s.UnitsOf(p) {
		if piece := m.s.Units[u]; piece.Type == kind {
			units++
			if piece.Upgraded {
				upgraded++
			}
		}
	}
	return units, upgraded
}

// at returns a mind for another position, which keeps this one's view of who leads.
func (m *mind) at(s *rules.State) *mind {
	return &mind{s: s, p: m.p, temper: m.temper, rivalry: m.rivalry, scores: m.scores, left: m.left, turns: m.turns}
}

// as returns a mind for another power of the same ideology.
func (m *mind) as(p rules.Power) *mind {
	other := m.at(m.s)
	other.p, other.incomes, other.testCosts = p, m.incomes, m.testCosts
	return other
}
