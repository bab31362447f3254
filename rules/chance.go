package rules

import (
	"math/bits"
	"math/rand/v2"

	"triumph/rules/board"
)

func (s *State) seed(seed uint64) {
	// Drawn through one generator, so that neighbouring seeds give unrelated games.
	root := rand.NewPCG(seed, 1936)
	s.dice.Seed(root.Uint64(), root.Uint64())
	s.shuffle.Seed(root.Uint64(), root.Uint64())
	s.ids.Seed(root.Uint64(), root.Uint64())
}

// below returns a number from 0 to n-1. It is ours, not rand's, so that a seed
// gives the same game whatever the Go version and word size.
func below(g *rand.PCG, n int) int {
	high, _ := bits.Mul64(g.Uint64(), uint64(n))
	return int(high)
}

const dieFaces = 6

func (s *State) roll(log *Events) uint8 {
	log.final()
	if die := s.script.dice[0]; die != 0 {
		copy(s.script.dice[:], s.script.dice[1:])
		s.script.dice[len(s.script.dice)-1] = 0
		return die
	}
	return uint8(1 + below(&s.dice, dieFaces))
}

// drawBlind takes a card blindly from a pile that is not empty.
func (s *State) drawBlind(p *pile, log *Events) board.CardID {
	log.final()
	c := s.script.draw(p.cards)
	if c == 0 {
		c = p.cards.Nth(below(&s.shuffle, int(p.size)))
	}
	p.remove(c)
	return c
}

// draw uses up the first scripted card that is among these, if there is one.
func (x *script) draw(among board.CardSet) board.CardID {
	for i, c := range &x.draws {
		if c == 0 {
			break
		}
		if among.Has(c) {
			copy(x.draws[i:], x.draws[i+1:])
			x.draws[len(x.draws)-1] = 0
			return c
		}
	}
	return 0
}

// take removes the chit at a place in the heap, and returns its kind.
func (c *chits) take(place int) int {
	kind := 0
	for place >= int(c.count[kind]) {
		place -= int(c.count[kind])
		kind++
	}
	c.count[kind]--
	c.size--
	return kind
}

func (c *chits) add(kind, n int) {
	c.count[kind] += uint8(n)
	c.size += uint8(n)
}
