package ai

import (
	"slices"

	"triumph/rules"
	"triumph/rules/board"
)

// Reading is what a seat last noted of a rival's arming. Every step and cadre is built in public (7.22).
type Reading struct {
	Faction string  `json:"faction"`
	Builds  int     `json:"builds"` // the year of the rival's next production, when it was noted
	Army    float64 `json:"army"`
	Zeal    float64 `json:"zeal"` // the part of its production that goes to its forces
	// Peril is the worst odds against any of its capitals. Neglect, from 0 to 1, is how it has ignored such odds before.
	Peril   float64 `json:"peril,omitempty"`
	Neglect float64 `json:"neglect,omitempty"`
}

const (
	usualZeal   = 0.3
	wartimeZeal = 0.6  // at least: losses hide what is built
	safeOdds    = 0.7  // up to which nobody need arm
	newsWeight  = 0.65 // of the latest year's arming against all earlier ones
)

// nextBuild returns the year of a faction's next production.
func (m *mind) nextBuild(f board.FactionID) int {
	switch {
	case m.date.Phase < rules.ProductionPhase:
		return m.date.Year
	case m.date.Phase > rules.ProductionPhase:
		return m.date.Year + 1
	}
	order := m.v.TurnOrder()
	return m.date.Year + btoi(slices.Index(order, f) < slices.Index(order, m.d.Faction))
}

// read brings the reading of a faction up to date.
func (m *mind) read(f board.FactionID) Reading {
	key := m.b.Faction(f).Key
	var last Reading
	if i := slices.IndexFunc(m.plan.Readings, func(r Reading) bool { return r.Faction == key }); i >= 0 {
		last = m.plan.Readings[i]
	} else {
		last = m.firstReading(f)
	}
	last.Zeal, last.Neglect = clamp(last.Zeal, 0, 1), clamp(last.Neglect, 0, 1)
	now := last
	now.Builds, now.Army, now.Peril = m.nextBuild(f), m.army[f].Total(), m.worstOdds(f)
	if now.Builds <= last.Builds {
		return last
	}
	spent := (now.Army - last.Army) / float64((now.Builds-last.Builds)*max(m.of[f].Production, 5))
	now.Zeal += newsWeight * (clamp(spent, 0, 1) - now.Zeal)
	if due := clamp(max(last.Peril, now.Peril)-safeOdds, 0, 0.8); due > 0 {
		now.Neglect += min(1, 2*due) * (clamp(1-spent/(0.2+due), 0, 1) - now.Neglect)
	}
	return now
}

// worstOdds returns the worst odds that today's armies give against any of a faction's own capitals.
func (m *mind) worstOdds(f board.FactionID) (worst float64) {
	for k, holder := range m.clocks.holder[:len(m.geo.capitals)] {
		for other := range m.clocks.attack {
			if holder == f {
				worst = max(worst, m.clocks.attack[other][k]/(m.clocks.defence[k]+lastDitch))
			}
		}
	}
	return worst
}

// firstReading is what the set-up says of a faction.
func (m *mind) firstReading(f board.FactionID) Reading {
	setup := m.setup
	cv := setup.Start(f).ExtraCV
	for _, unit := range setup.Fixed {
		cv += unit.CV * btoi(m.b.Power(unit.Power).Faction == f)
	}
	for _, cadres := range setup.Cadres {
		cv += cadres.Count * btoi(m.b.Power(cadres.Power).Faction == f)
	}
	return Reading{Faction: m.b.Faction(f).Key, Builds: setup.FirstYear, Army: float64(cv), Zeal: usualZeal}
}

// takeReadings notes every faction's arming in the plan.
func (m strategist) takeReadings() {
	readings := make([]Reading, 0, board.MaxFactions)
	for i := range m.b.Factions() {
		readings = append(readings, m.read(m.b.Factions()[i].ID))
	}
	m.plan.Readings = readings
}
