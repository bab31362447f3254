package arena

import (
	"fmt"
	"time"

	"triumph/game/internal/blocks/ai"
	"triumph/rules"
	"triumph/rules/board"
)

// mostDecisions is far more than any game needs; it stops one that would never end.
const mostDecisions = 100_000

// Game is one game to be played.
type Game struct {
	Options rules.Options
	Styles  [board.Neutral]ai.Style // by faction
	Timed   bool
	// Watch, if set, sees each choice, the game as it was before it, and what it caused.
	Watch func(before *rules.State, c ai.Choice, events []rules.Event)
}

// Record is what happened in a game.
type Record struct {
	rules.Result
	Year, Decisions int
	Events          map[rules.EventKind]int
	SeaBattles      int
	Points          [board.Neutral]int
	// Thought is each faction's time spent choosing; Longest its most in one phase.
	Thought, Longest [board.Neutral]time.Duration
}

// SeatSeed returns the seed of a faction's opponent in the game with this seed.
func SeatSeed(game uint64, f board.FactionID) uint64 { return game*uint64(board.Neutral) + uint64(f) }

// Play plays a game to its end.
func (g *Game) Play(b *board.Board) (Record, error) {
	s, err := rules.New(b, g.Options, nil)
	if err != nil {
		return Record{}, err
	}
	r := Record{Events: map[rules.EventKind]int{}}
	var plans [board.Neutral]ai.Plan
	var phase [board.Neutral]time.Duration
	var log rules.Events
	var view rules.View
	var before rules.State
	for d := s.Pending(); d.Kind != 0; d = s.Pending() {
		f := d.Seat.Factions().First()
		view = s.View(d.Seat)
		began := g.now()
		c, err := g.Styles[d.Faction].Choose(&view, SeatSeed(g.Options.Seed, f), plans[f])
		took := g.now() - began
		r.Thought[f], phase[f] = r.Thought[f]+took, phase[f]+took
		r.Longest[f], plans[f] = max(r.Longest[f], phase[f]), c.Plan
		if g.Watch != nil {
			before = s
		}
		if log.List = log.List[:0]; err == nil {
			err = s.Apply(c.Action, &log)
		}
		if r.Decisions++; err == nil && r.Decisions > mostDecisions {
			err = fmt.Errorf("no end after %d decisions", mostDecisions)
		}
		if err != nil {
			return r, fmt.Errorf("seed %d, %v %d, %s to answer %v: %w", g.Options.Seed, view.Date().Phase, view.Date().Year, b.Faction(d.Faction).Key, d.Kind, err)
		}
		if g.Watch != nil {
			g.Watch(&before, c, log.List)
		}
		if r.count(b, log.List) {
			clear(phase[:])
		}
	}
	r.Result, r.Year = s.Result(), view.Date().Year
	for _, f := range b.Factions() {
		r.Points[f.ID] = s.VictoryPoints(f.ID)
	}
	return r, nil
}

func (g *Game) now() time.Duration {
	if !g.Timed {
		return 0
	}
	return clock()
}

// count adds up events, and reports whether a phase began.
func (r *Record) count(b *board.Board, events []rules.Event) (began bool) {
	for i := range events {
		e := &events[i]
		r.Events[e.Kind]++
		began = began || e.Kind == rules.PhaseBegan
		if e.Kind == rules.BattleBegan && b.Area(e.Area).IsSea() {
			r.SeaBattles++
		}
	}
	return began
}
