package ai

import (
	"math"

	"triumph/rules"
	"triumph/rules/board"
)

// cast returns the styles in which the factions are imagined to play on.
func (m *mind) cast() *[board.Neutral]Style {
	var cast [board.Neutral]Style
	for _, f := range m.b.Factions() {
		cast[f.ID] = Style{Traits: Tuned(Normal, f.Key), Wily: true}
	}
	cast[m.me].Traits = m.style.Traits
	return &cast
}

// playOut plays orders on an imagined world and lets every side play on, each
// from its own view, to the end of the next season, or in the last year to the
// end of the game. It returns the thinker's chance of winning from there.
func (m *mind) playOut(world rules.State, orders []Order, cast *[board.Neutral]Style) float64 {
	var plans [board.Neutral]Plan
	plans[m.me] = Plan{For: m.plan.For, Orders: orders, Tries: 1, Left: m.plan.Left}
	view := new(rules.View)
	for d := world.Pending(); d.Kind != 0; d = world.Pending() {
		m.spend(40)
		*view = world.View(d.Seat)
		date := view.Date()
		if date.Year > m.date.Year || m.yearsLeft > 0 && date.Phase > m.date.Phase+1 && date.Phase != rules.WinterPhase {
			*view = world.View(rules.Referee)
			signs, w := signsOf(view, m.budget), fitted()
			chance := 0.0
			for f, c := range w.Chances(&signs) {
				chance += c * float64(btoi(m.d.Seat.Plays(board.FactionID(f))))
			}
			return chance
		}
		actor := newMind(&cast[d.Faction], view, m.seed, plans[d.Faction], m.budget)
		actor.quiet = true
		if err := world.Apply(actor.decide().action, nil); err != nil {
			panic(err)
		}
		plans[d.Faction] = actor.plan
	}
	return m.verdict(&world)
}

// verdict scores a finished game. A close count is left in doubt, since the rivals' chits were only imagined.
func (m *mind) verdict(world *rules.State) float64 {
	result := world.Result()
	if result.Victory != rules.Hegemony {
		return float64(btoi(result.Winners.Has(m.me)))
	}
	ours, total := 0.0, 0.0
	for i := range m.b.Factions() {
		f := m.b.Factions()[i].ID
		claim := math.Exp(float64(world.VictoryPoints(f)))
		ours, total = ours+claim*float64(btoi(m.d.Seat.Plays(f))), total+claim
	}
	return ours / total
}
