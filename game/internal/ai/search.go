package ai

import (
	"math"
	"slices"

	"triumph/rules"
	"triumph/rules/board"
)

// moods are the ways in which the planner is bent to get different plans from it.
var moods = [...]func(*Style){
	func(s *Style) { s.Guard *= 2.2; s.Caution *= 2 },
	func(s *Style) { s.Guard *= 0.4; s.Caution *= 0.4 },
	func(s *Style) { s.Blood *= 0.4; s.Siege *= 1.5 },
	func(s *Style) { s.Blood *= 2; s.Siege *= 0.5 },
	func(s *Style) { s.Glory *= 3; s.Drive *= 2 },
	func(s *Style) { s.Glory *= 0.3; s.Spite *= 2 },
	func(s *Style) { s.Blockade *= 3; s.Pockets *= 3 },
	func(s *Style) { s.Appetite *= 2 },
	func(s *Style) { s.Appetite = 0 },
}

// entrant is a whole-turn plan, and how it has done on the worlds tried so far.
type entrant struct {
	campaign
	style   Style
	results []float64
	favour  float64 // in win probability, for being what the planner prefers
}

// merit is the mean result, with a favour that fades as the evidence grows.
func (e *entrant) merit() float64 {
	total := 0.0
	for _, r := range e.results {
		total += r
	}
	n := float64(len(e.results))
	return total/n + e.favour/math.Sqrt(n)
}

// search makes many plans for the turn, plays them all forward on the same
// imagined worlds, and drops the worse half again and again. Half-way it breeds
// more plans from the best.
func (m *mind) search(b brief) campaign {
	start := m.left
	stop := start - int(1000*m.style.Search*(0.3+1.7*m.urgency()))
	var cast [board.Neutral]Style
	for _, f := range m.b.Factions() {
		cast[f.ID] = Style{Traits: Tuned(Normal, f.Key), Wily: true}
	}
	cast[m.me].Traits = m.style.Traits
	field := []entrant{{campaign: m.bestCampaign(b), style: *m.style, favour: 0.04}}
	b.victims = m.temptations(b.victims)
	if b.victims == 0 && !m.own.atWar() && m.urgency() < 0.2 { // little is at stake
		return field[0].campaign
	}
	field = m.breed(field, *m.style, b)
	for round, worlds := 0, 2; len(field) > 1 && m.left > stop; round, worlds = round+1, worlds+2+round {
		least := max(2, len(field[0].results)) // so that newcomers catch up
		for w := 0; w < worlds && (w < least || m.left > stop); w++ {
			world := m.v.Sample(m.dice(uint64(w)))
			for i := range field {
				if e := &field[i]; len(e.results) == w {
					e.results = append(e.results, m.playOut(world, e.orders, &cast))
				}
			}
		}
		slices.SortStableFunc(field, func(x, y entrant) int { return cmpDown(x.merit(), y.merit()) })
		if lead, last := field[0].merit(), field[len(field)-1].merit(); round > 0 && lead-last < 0.01 {
			break // nothing that it does here matters
		}
		field = field[:(len(field)+1)/2]
		if round == 1 && field[0].favour == 0 && m.left > (stop+start)/2 {
			b.victims &= board.SetOf(field[0].victim)
			field = m.breed(field, field[0].style, b)
		}
	}
	return field[0].campaign
}

// temptations returns the rivals on whom a war is worth a thought.
func (m *mind) temptations(rivals board.FactionSet) (victims board.FactionSet) {
	for r := range rivals.All() {
		if m.tempting(r, m.warCost(r)-2-8*m.urgency()) {
			victims.Add(r)
		}
	}
	return victims
}

// breed adds the plans that each mood makes of a style, at peace and with each war in the brief.
func (m *mind) breed(field []entrant, parent Style, b brief) []entrant {
	victims := slices.AppendSeq([]board.FactionID{0}, b.victims.All())
	for i := -1; i < len(moods); i++ {
		style := parent
		if i >= 0 {
			moods[i](&style)
		}
		bent := *m
		bent.style = &style
		for _, victim := range victims {
			if victim != 0 && i%2 == 0 && i > 0 {
				continue
			}
			c, _ := bent.campaign(b, victim)
			known := slices.ContainsFunc(field, func(e entrant) bool { return sameOrders(e.orders, c.orders) })
			if !known && !math.IsInf(c.gain, -1) {
				field = append(field, entrant{campaign: c, style: style})
			}
		}
	}
	return field
}

// sameOrders reports whether two plans send the same blocks to the same places.
func sameOrders(a, b []Order) bool {
	return len(a) == len(b) && !slices.ContainsFunc(a, func(x Order) bool {
		return !slices.ContainsFunc(b, func(y Order) bool { return x.Block == y.Block && x.Area == y.Area && x.What == y.What })
	})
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
