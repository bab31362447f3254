package ai

import (
	"math"

	"triumph/rules"
	"triumph/rules/board"
)

// cast is how each faction is imagined to play on.
type cast [board.Neutral]struct {
	style Style
	plan  Plan
}

// cast has everybody play as the thinker would without its search. What it has read of them is public.
func (m searcher) cast() *cast {
	actors := new(cast)
	for _, f := range m.b.Factions() {
		actors[f.ID].style = Schooled(f.Key)
		if actors[f.ID].plan.Readings = m.plan.Readings; m.v.Seat().Plays(f.ID) {
			actors[f.ID].plan.Memory = m.plan.Memory
		}
	}
	actors[m.me].style.Traits, actors[m.me].style.Leanings = m.nature.Traits, m.nature.Leanings
	return actors
}

// tryOrders is a [trial] that plays an entrant's orders, and goes on to the end of the next season or, in
// the last year, of the game.
func (m searcher) tryOrders(_ int, world *rules.State, e *entrant) float64 {
	actors := m.cast()
	actors[m.me].plan = Plan{For: m.plan.For, Orders: e.orders, Tries: 1, Memory: m.plan.Memory}
	return m.playOut(*world, actors, func(now rules.Date) bool {
		return now.Year > m.date.Year || m.yearsLeft > 0 && now.Phase > m.date.Phase+1 && now.Phase != rules.WinterPhase
	})
}

// playOut lets every side play on in an imagined world, each from its own view, until a date is
// far enough. It returns the thinker's chance of winning from there.
func (m searcher) playOut(world rules.State, actors *cast, farEnough func(rules.Date) bool) float64 {
	view, mark := new(rules.View), m.mark()
	defer m.rewind(mark)
	for d := world.Pending(); d.Kind != 0; d = world.Pending() {
		m.spend(40)
		m.rewind(mark)
		if *view = world.View(d.Seat); farEnough(view.Date()) {
			*view = world.View(rules.Referee)
			signs, chance := signsOf(view, m.budget), 0.0
			for f, c := range EvaluationOf(m.b).Chances(&signs) {
				chance += c * float64(btoi(m.v.Seat().Plays(board.FactionID(f))))
			}
			return chance
		}
		actor := newMind(&actors[d.Faction].style, view, m.seed, actors[d.Faction].plan, m.budget)
		actor.quiet, actor.talk = true, m.talk
		if err := world.Apply(actor.decide().action, nil); err != nil {
			panic(err)
		}
		actors[d.Faction].plan = actor.plan
	}
	return m.verdict(&world)
}

// verdict scores a finished game. A close count is left in doubt, since the rivals' chits were only imagined.
func (m searcher) verdict(world *rules.State) float64 {
	result := world.Result()
	if result.Victory != rules.Hegemony {
		return float64(btoi(result.Winners.Has(m.me)))
	}
	ours, total := 0.0, 0.0
	for i := range m.b.Factions() {
		f := m.b.Factions()[i].ID
		claim := math.Exp(float64(world.VictoryPoints(f)))
		ours, total = ours+claim*float64(btoi(m.v.Seat().Plays(f))), total+claim
	}
	return ours / total
}
