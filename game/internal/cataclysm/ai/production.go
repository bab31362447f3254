package ai

import "triumph/game/internal/cataclysm/rules"

const (
	army      = rules.Army
	fortress  = rules.Fortress
	fleet     = rules.Fleet
	submarine = rules.Submarine
	air       = rules.AirForce
	tank      = rules.TankUpgrade
	carrier   = rules.CarrierUpgrade
	bomber    = rules.StrategicUpgrade
)

// doctrines lists the forces that each power wants, the most needed first.
var doctrines = rules.ByPower[[]rules.Counter]{
	rules.Germany: {
		army, army, air, army, army, army, air, tank, army, air, tank, army, army, submarine, air, fortress, fleet,
		fortress, submarine, fleet, air, bomber,
	},
	rules.Japan: {
		army, army, air, army, fleet, fleet, army, air, fleet, carrier, army, army, air, fleet, carrier, fortress, tank,
		air, fleet, fortress, submarine, rules.Logistics,
	},
	rules.Italy: {army, army, air, army, fleet, army, fortress, air, fleet, tank, submarine, fleet},
	rules.USSR: {
		army, army, army, army, air, army, army, air, army, army, tank, army, army, air, army, tank, army, fortress, air,
		fortress, fleet, fortress, air, submarine, fleet,
	},
	rules.UK: {
		army, army, air, fleet, fleet, army, fleet, air, army, fleet, army, air, carrier, tank, fortress, fleet, bomber,
		air, fortress, fleet, submarine,
	},
	rules.USA: {
		fleet, fleet, army, army, air, fleet, army, air, army, carrier, tank, fleet, army, air, bomber, army, fleet,
		carrier, tank, air, submarine, fleet, air, bomber, rules.Logistics, submarine, fleet, air, fortress,
	},
	rules.France: {army, army, army, fortress, air, army, army, air, fortress, tank, fleet, air, fleet, submarine},
}

// holdings counts what this power has in play. An upgraded unit counts as its upgrade too.
func (m *mind) holdings() (have rules.ByCounter[int]) {
	for c := rules.Army; c <= rules.StrategicUpgrade; c++ {
		if have[c] = m.s.Waiting(m.p, c); c.IsUpgrade() {
			_, upgraded := m.count(m.p, c.Flips())
			have[c] += upgraded
		} else {
			units, _ := m.count(m.p, c)
			have[c] += units
		}
	}
	return have
}

// want is the value of one more counter of a kind, by its place in the power's doctrine.
func (m *mind) want(c rules.Counter, have rules.ByCounter[int]) int {
	skip := have[c]
	for rank, wanted := range doctrines[m.p] {
		if wanted != c {
			continue
		}
		if skip--; skip < 0 {
			value := scale(max(100-4*rank, 20), 50+50*m.s.Board.Counters[c].Cost)
			if c.Class() == rules.Land {
				value += m.survey().gaps[min(m.s.Waiting(m.p, army), 2)] / 3
			}
			return value
		}
	}
	return 0
}

// purchases returns the value of spending each number of builds, from none up, as the doctrine would.
func (m *mind) purchases(most int) []int {
	trial, have := *m.s, m.holdings()
	values := make([]int, 1, most+2)
	for len(values) <= most {
		pick, top := rules.NoCounter, 0
		for c := rules.Army; c <= rules.StrategicUpgrade; c++ {
			if value := m.buildValue(c, have); value > top && trial.CanBuild(m.p, c) == rules.Allowed {
				pick, top = c, value
			}
		}
		for range max(trial.Board.Counters[pick].Cost, 1) {
			values = append(values, values[len(values)-1]+top)
		}
		trial.Powers[m.p].Box[pick]++
		have[pick]++
	}
	return values
}

// buildValue is want, for each build that the counter costs.
func (m *mind) buildValue(c rules.Counter, have rules.ByCounter[int]) int {
	facts := &m.s.Board.Counters[c]
	if facts.Delayed && m.turns == 0 {
		return 0
	}
	return m.want(c, have) / facts.Cost
}

// weighConverting splits the resources between builds and offensives, given the war offensives that are to come.
func (m *mind) weighConverting(coming int) []Choice {
	s, box := m.s, &m.s.Powers[m.p].Box
	resources, actions := int(box[rules.Resource]), s.Level(m.p).Actions
	purchases := m.purchases(s.BuildsFrom(m.p, resources))
	f, floor := m.survey(), 6
	if f.foes != 0 {
		floor = 25
	}
	// A failed attack is tried again and a won one opens the way, so each prize is work for two actions.
	work := func(action int) int { return max(scale(f.prizes[min(action/2, len(f.prizes)-1)], 100-4*action), floor) }
	spent := (coming + int(box[rules.Offensive])) * actions
	var choices []Choice
	for _, a := range s.Legal(nil) {
		c, left := Choice{Action: a, why: splits}, resources-int(a.N)
		if a.Keep {
			c.value, left = 8*min(m.turns, 1), left-1
		}
		for action := range int(a.N) * actions {
			c.value += work(spent + action)
		}
		c.value = decisive + c.value + m.weighed(building, scale(purchases[s.BuildsFrom(m.p, left)], 55+10*m.turns))
		choices = append(choices, c)
	}
	return choices
}
