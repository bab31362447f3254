package ai

import "triumph/game/internal/domination/rules"

const (
	mostCost  = 12
	mostWidth = 4
)

// A planner finds the best ways to spend a card. It keeps the best few positions at each cost, and
// grows them from the cheapest up, so one search serves every card up to its budget.
type planner struct {
	beams [mostCost + 1][mostWidth]node
	sizes [mostCost + 1]int
}

type node struct {
	state rules.State
	line  line
	value int
}

// plan searches from a position in which a card is being spent.
func (p *player) plan(s *rules.State, j *judge, width int) {
	pl := &p.planner
	pl.sizes = [mostCost + 1]int{1}
	pl.beams[0][0] = node{state: *s, value: j.position(s)}
	var next rules.State
	for cost := range mostCost {
		for i := range pl.sizes[cost] {
			from := &pl.beams[cost][i]
			for _, a := range p.promising(&from.state) {
				price := 1
				if s.Step != rules.Supplying {
					price = s.Price(a)
				}
				if cost+price > mostCost {
					continue
				}
				next = from.state
				next.Play(a, nil)
				pl.offer(cost+price, width, &next, from, a, j.position(&next))
			}
		}
	}
}

// offer keeps a position if it is among the best at its cost, in order.
func (pl *planner) offer(cost, width int, s *rules.State, from *node, a rules.Action, value int) {
	beam, at := &pl.beams[cost], pl.sizes[cost]
	for ; at > 0 && beam[at-1].value <= value; at-- {
		if beam[at-1].value == value {
			return // most likely the same position by another order
		}
	}
	if at >= width {
		return
	}
	pl.sizes[cost] = min(pl.sizes[cost]+1, width)
	copy(beam[at+1:pl.sizes[cost]], beam[at:])
	beam[at].state, beam[at].line, beam[at].value = *s, from.line.with(a), value
}

// best returns the best plan within a budget, given what it is worth to leave some of it unspent.
// With skip, it passes over that many better ones. It returns nil if there are no more.
func (pl *planner) best(budget, spare, skip int) (*node, int) {
	ceiling := 1 << 30
	for ; ; skip-- {
		var best *node
		bestValue := -1 << 30
		for cost := range min(budget, mostCost) + 1 {
			for i := range pl.sizes[cost] {
				value := pl.beams[cost][i].value
				if cost < budget {
					value += spare
				}
				if value > bestValue && value < ceiling {
					best, bestValue = &pl.beams[cost][i], value
				}
			}
		}
		if skip == 0 || best == nil {
			return best, bestValue
		}
		ceiling = bestValue
	}
}

// promising returns the actions worth trying. Of the moves, it keeps those that take or guard something,
// each by the unit that is most easily spared.
func (p *player) promising(s *rules.State) []rules.Action {
	p.legal = s.Choices(p.legal[:0])
	me := s.Actor
	left, right := me.After(1), me.After(3)
	danger := s.Board.Next(s.Control(left) | s.Control(right))
	control := s.Control(me)
	var (
		slots [rules.UBoat + 1][64]uint8 // by type and destination: 1 + the index of the move kept
		costs [rules.UBoat + 1][64]int8
	)
	kept := p.moves[:0]
	for _, a := range p.legal {
		t := a.Unit.Type()
		switch {
		case a.Verb == rules.Done, a.Verb == rules.Launch, a.Verb == rules.Strike:
		case a.Verb != rules.Move:
			kept = append(kept, a)
		case (control &^ danger).Has(a.To) && t != rules.Air:
		case slots[t][a.To] == 0:
			kept = append(kept, a)
			slots[t][a.To], costs[t][a.To] = uint8(len(kept)), missed(s, a.From, danger)
		case missed(s, a.From, danger) < costs[t][a.To]:
			kept[slots[t][a.To]-1], costs[t][a.To] = a, missed(s, a.From, danger)
		}
	}
	p.moves = kept
	return kept
}

// missed guesses how much an area would miss one of the acting power's units.
func missed(s *rules.State, a rules.Area, danger rules.AreaSet) int8 {
	stars, home := int8(s.Board.Areas[a].Stars), s.Homes(s.Actor).Has(a)
	switch {
	case !home && (!s.Doubled().Has(a) || s.Board.Capitals.Has(a)):
		// One with few neighbours of its own is less likely to carry supply.
		return 8*stars + int8((s.Board.Links(a) & s.Occupied(s.Actor)).Len())
	case !danger.Has(a):
		return 0
	case s.Doubled().Has(a):
		return stars
	}
	return 4 * stars
}
