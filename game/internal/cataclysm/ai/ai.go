// Package ai holds the computer players of Cataclysm.
//
// Every answer to a decision is given a value, in hundredths of a victory point, from the exact odds of its dice
// and what is at stake. Easy and Normal take the best, as they see it; Hard searches on from the best few.
// There is no floating point and no clock, so a seed gives the same game on any machine.
package ai

import (
	"context"

	"triumph/game/internal/cataclysm/rules"
)

// Level is how well a computer plays.
type Level uint8

// The levels, weakest first.
const (
	Random Level = iota
	Easy
	Normal
	Hard
)

// A Choice is an answer to the pending decision, and the grounds for it.
type Choice struct {
	Action   rules.Action
	value    int
	why      motive
	foreseen bool // the search preferred it to an answer that looked better at first
	odds     int  // in percent, of what the motive hopes for
}

// blur is how far, in percent, each level may misjudge the value of an answer.
var blur = [...]int{Easy: 150, Normal: 30}

// oversight is how often, in percent, it fails to see a good one at all.
var oversight = [...]int{Easy: 60, Normal: 10}

// Choose answers the pending decision. The same position and seed give the same choice.
func Choose(ctx context.Context, level Level, s *rules.State, seed uint64) (Choice, error) {
	if err := ctx.Err(); err != nil {
		return Choice{}, err
	}
	random := rules.Random(seed ^ mark(s))
	if level == Random {
		legal := s.Legal(nil)
		return Choice{Action: legal[random.Below(len(legal))], why: atRandom}, nil
	}
	m := newMind(s, s.Pending().Power, level)
	choices := m.weigh()
	if level == Hard {
		return m.search(ctx, choices, random)
	}
	misjudge(choices, level, &random)
	return best(choices), nil
}

// misjudge blurs the values of the good answers, and overlooks some. Normal, which also gives the hints,
// overlooks one only while another that is worth playing remains.
func misjudge(choices []Choice, level Level, random *rules.Random) {
	good := 0
	for _, c := range choices {
		good += oneIf(c.value > worthPlaying)
	}
	for i := range choices {
		c := &choices[i]
		if c.value <= improvement || c.value >= decisive {
			continue
		}
		others := good - oneIf(c.value > worthPlaying)
		c.value += scale(c.value, random.Below(blur[level]))
		if random.Below(100) < oversight[level] && (level == Easy || others > 0) {
			c.value, good = 0, others
		}
	}
}

// decisive is the value of an answer that wins the game.
const decisive = 10_000

// best returns the first choice of the highest value.
func best(choices []Choice) Choice {
	top := choices[0]
	for _, c := range choices[1:] {
		if c.value > top.value {
			top = c
		}
	}
	return top
}

// weigh returns the answers that are worth a thought, with their values. There is at least one.
func (m *mind) weigh() []Choice {
	switch t := m.s.Pending(); t.Step {
	case rules.Converting:
		return m.weighConverting(int(t.N))
	case rules.Interrupting:
		return m.weighInterrupting()
	case rules.Holding:
		return m.weighHolding()
	case rules.Commanding:
		return m.weighCommands()
	case rules.Deploying, rules.Arriving, rules.Displacing, rules.Retreating, rules.Regrouping, rules.Returning:
		return m.weighMoves()
	}
	legal := m.s.Legal(nil)
	choices := make([]Choice, len(legal))
	for i, a := range legal {
		choices[i] = m.answer(a)
		choices[i].Action = a
	}
	return choices
}

// mark tells apart the decisions of one game.
func mark(s *rules.State) uint64 {
	t := s.Pending()
	sum := uint64(s.Year)<<32 | uint64(t.Step)<<24 | uint64(t.Power)<<16 | uint64(t.Area)<<8 | uint64(s.Command.Left)
	add := func(n int) { sum = sum*1_000_003 + uint64(n) }
	for p := range rules.Everyone.All() {
		card := &s.Powers[p]
		add(s.CupCount(p)<<24 | int(card.Failures)<<16 | int(card.Reserve)<<8 | s.InPlay(p))
		for u := range s.UnitsOf(p) {
			add(int(s.Units[u].Area))
		}
	}
	return sum
}
