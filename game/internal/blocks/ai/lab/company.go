package main

import (
	"math/rand/v2"

	"triumph/game/internal/blocks/ai"
	"triumph/game/internal/blocks/ai/arena"
	"triumph/rules/board"
)

const (
	easyOdds   = 4 // one game in so many is against two easy opponents
	pairOdds   = 3 // one in so many of hard's others has two of it against a test player
	zealotOdds = 8 // and one in so many of the rest has a test player in it
)

// company draws the players of a match's games.
type company struct {
	b     *board.Board
	match *arena.Match
	dice  *rand.Rand
}

func newCompany(b *board.Board, m *arena.Match) company {
	return company{b, m, rand.New(rand.NewPCG(m.Options.Seed, 0))}
}

// lesson is a game set up to teach some factions' traits.
type lesson struct {
	pupils  board.FactionSet
	against string
	quarry  board.FactionID // if set, the pupils are rewarded for its defeat as well
}

// seat varies the company in a game, so that what is learnt does not fit one opponent alone.
func (c *company) seat(g *arena.Game, lone board.FactionID) lesson {
	l := lesson{pupils: board.SetOf(lone), against: c.match.Others.Name}
	zealots := arena.Zealots()
	z := zealots[c.dice.IntN(len(zealots))]
	guest := z.Faction(c.b, c.dice.Int())
	fill := func(p arena.Player, pupil bool) {
		for _, f := range c.b.Factions() {
			if f.ID != lone {
				g.Styles[f.ID] = p.Style(f.Key, c.dice.Uint64())
			}
			if pupil {
				l.pupils.Add(f.ID)
			}
		}
	}
	switch {
	case c.dice.IntN(easyOdds) == 0:
		fill(arena.Level(ai.Easy), false)
		return lesson{pupils: l.pupils, against: ai.Easy.String()}
	case c.match.Lone.Level == ai.Hard && c.dice.IntN(pairOdds) == 0:
		fill(c.match.Lone, true)
		l.quarry = guest
	case c.match.Lone.Name == c.match.Others.Name:
		fill(c.match.Lone, true)
	}
	if l.quarry != 0 || guest != lone && c.dice.IntN(zealotOdds) == 0 {
		g.Styles[guest], l.against = z.Style(c.b.Faction(guest).Key, 0), z.Name+" as "+c.b.Faction(guest).Key
		l.pupils.Remove(guest)
	}
	return l
}
