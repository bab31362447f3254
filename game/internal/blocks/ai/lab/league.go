package main

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"

	"triumph/game/internal/blocks/ai"
	"triumph/game/internal/blocks/ai/arena"
	"triumph/rules/board"
)

// The league's games, in parts of ten; the rest are self-play.
const (
	scriptedPart = 2 // two pupils and one of the pool's scripts
	lonePart     = 4 // one pupil and two of the others
	shortPart    = 1 // of every kind but the scripted: the later set-up
	twoPart      = 1 // likewise: the two-player game
)

// league seats the games in which the opponents are trained, so that what is learnt fits no one rival alone.
type league struct {
	*lab
	dice    *rand.Rand
	scripts []arena.Score // how each of the pool has done lately
}

func newLeague(l *lab) league {
	return league{l, rand.New(rand.NewPCG(l.Options.Seed, 0)), make([]arena.Score, len(l.pool))}
}

// fixture is a game of the league, with the seats of the pupils still empty.
type fixture struct {
	arena.Game
	pupils  board.FactionSet
	against string // tells apart games whose rewards differ
	script  int    // its place in the pool, or -1
}

func (l *league) draw(i int) fixture {
	x := fixture{Game: arena.Game{Options: l.Options}, script: -1, against: "itself"}
	x.Options.Seed += uint64(i)
	for _, f := range l.b.Factions() {
		x.pupils.Add(f.ID)
	}
	kind := l.dice.IntN(10)
	if l.self {
		kind = scriptedPart + lonePart
	}
	if kind < scriptedPart && len(l.pool) > 0 {
		x.script = l.drawScript()
		f := l.b.FactionID(l.pool[x.script].Faction)
		x.Players[f], x.against = arena.Raider(l.pool[x.script], arena.Level(ai.Normal).Player()), strconv.Itoa(x.script)
		x.pupils.Remove(f)
		return x
	}
	switch start := l.dice.IntN(10); {
	case start < shortPart:
		x.Options.Setup = l.b.Setups()[len(l.b.Setups())-1].Key
		x.against += x.Options.Setup
	case start < shortPart+twoPart && kind >= scriptedPart+lonePart && len(l.b.TwoPlayer().Allies) > 0:
		x.Options.TwoPlayer, x.against = true, "two"
	}
	x.pupils.Remove(l.b.Setup(x.Options.Setup).Absent)
	if kind < scriptedPart+lonePart {
		pupil := cmp.Or(l.As, slices.Collect(x.pupils.All())[l.dice.IntN(x.pupils.Len())])
		x.pupils, x.against = board.SetOf(pupil), x.against+" others"
		for _, f := range l.b.Factions() {
			x.Players[f.ID] = l.Others
		}
	}
	return x
}

// drawScript favours the scripts that still win.
func (l *league) drawScript() (drawn int) {
	total := 0.0
	for i, s := range l.scripts {
		_, weight := s.Bounds(1)
		if total += weight; l.dice.Float64()*total < weight {
			drawn = i
		}
	}
	return drawn
}

// play seats the pupils, with a style for each faction, and plays the game.
func (l *league) play(x *fixture, styles arena.Styles) (arena.Record, error) {
	for f := range x.pupils.All() {
		x.Players[f] = styles.Player()
	}
	r, err := x.Play(l.game)
	if err == nil && x.script >= 0 {
		const memory = 200 // games
		s := &l.scripts[x.script]
		if s.Add(&r, board.SetOf(l.b.FactionID(l.pool[x.script].Faction))); s.Games == 2*memory {
			s.Wins, s.Games = s.Wins/2, memory
		}
	}
	return r, err
}
