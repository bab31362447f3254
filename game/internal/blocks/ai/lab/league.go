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

// selfPlay returns game i with a pupil in every seat.
func (l *league) selfPlay(i int) fixture {
	x := fixture{Game: arena.Game{Options: l.Options}, script: -1, against: "itself"}
	x.Options.Seed += uint64(i)
	for _, f := range l.b.Factions() {
		x.pupils.Add(f.ID)
	}
	return x
}

func (l *league) draw(i int) fixture {
	x := l.selfPlay(i)
	kind := l.dice.IntN(10)
	if l.self {
		kind = scriptedPart + lonePart
	}
	if kind < scriptedPart && len(l.pool) > 0 {
		l.seatScript(&x)
		return x
	}
	switch start := l.dice.IntN(10); {
	case start < shortPart:
		l.startLate(&x)
	case start < shortPart+twoPart && kind >= scriptedPart+lonePart && len(l.b.TwoPlayer().Allies) > 0:
		x.Options.TwoPlayer, x.against = true, "two"
	}
	x.pupils.Remove(l.b.Setup(x.Options.Setup).Absent)
	if kind < scriptedPart+lonePart {
		x.seatRivals(l.Others, "others", x.pupils&^l.drawSeat(&x))
	}
	return x
}

func (l *league) startLate(x *fixture) {
	x.Options.Setup = l.b.Setups()[len(l.b.Setups())-1].Key
	x.against += x.Options.Setup
}

// drawSeat returns one of the pupils' seats.
func (l *league) drawSeat(x *fixture) board.FactionSet {
	return board.SetOf(cmp.Or(l.As, slices.Collect(x.pupils.All())[l.dice.IntN(x.pupils.Len())]))
}

// seatRivals gives some of the pupils' seats to another player.
func (x *fixture) seatRivals(rival arena.Player, name string, seats board.FactionSet) {
	x.pupils, x.against = x.pupils&^seats, x.against+" "+name
	for f := range seats.All() {
		x.Players[f] = rival
	}
}

func (l *league) seatScript(x *fixture) {
	x.script = l.drawScript()
	f := l.b.FactionID(l.pool[x.script].Faction)
	x.Players[f], x.against = arena.Raider(l.pool[x.script], arena.Level(ai.Normal).Player()), strconv.Itoa(x.script)
	x.pupils.Remove(f)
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
	if err == nil {
		l.score(x, &r)
	}
	return r, err
}

// score notes how a game's script did, if it had one.
func (l *league) score(x *fixture, r *arena.Record) {
	const memory = 200 // games
	if x.script < 0 {
		return
	}
	s := &l.scripts[x.script]
	if s.Add(r, board.SetOf(l.b.FactionID(l.pool[x.script].Faction))); s.Games == 2*memory {
		s.Wins, s.Games = s.Wins/2, memory
	}
}

// earned is a pupil's reward for a game. Against a script it is rewarded for the script's defeat as well.
func (l *league) earned(x *fixture, r *arena.Record, f board.FactionID) float64 {
	if x.script < 0 {
		return reward(r, f)
	}
	return 0.6*reward(r, f) - 0.7*reward(r, l.b.FactionID(l.pool[x.script].Faction))
}
