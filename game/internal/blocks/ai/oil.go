package ai

import "triumph/rules/board"

// oilfields returns the oil that counts double for the thinker, and the capitals that it goes with (P1.13).
// A rival can halve its production there in the turn that declares a war, so they are guarded before any threat shows.
func (m *mind) oilfields() board.AreaSet {
	if m.own.oilBonus == 0 {
		return board.AreaSet{}
	}
	return m.geo.oil
}

// oilRisk is the chance that an oilfield with this garrison is lost in a war still to come.
func (m *mind) oilRisk(ground float64) float64 {
	const match = 4 // the CV that would halve it
	return 0.7 * clamp(float64(8-m.yearsLeft)/4, 0.2, 1) * match / (ground + match)
}
