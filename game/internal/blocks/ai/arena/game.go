package arena

import (
	"context"
	"fmt"
	"time"

	"triumph/game/internal/blocks"
	"triumph/game/internal/blocks/ai"
	"triumph/game/internal/match"
	"triumph/rules"
	"triumph/rules/board"
)

// Game is one game to be played.
type Game struct {
	Options rules.Options
	Players Seating
	Talk    bool
	Timed   bool
	// Watch, if set, sees each choice, with the view from which it was made.
	Watch func(Move)
}

// Move is one decision of a game, just after it was played.
type Move struct {
	ai.Choice
	Before *rules.View // the seat's own
	Match  *match.Match
	Events []match.Event
}

// After returns the game as it now stands, with nothing hidden.
func (m *Move) After() *rules.View { return blocks.Unwrap(m.Match.View(match.Referee)) }

// Play plays a game to its end, by the same runner as "triumph sim".
func (g *Game) Play(game *blocks.Game) (Record, error) {
	var r Record
	var last ai.Choice
	m, err := g.seat(game, func(play Player) Player {
		return func(ctx context.Context, q ai.Question) (c ai.Choice, err error) {
			began := g.now()
			last, err = play(ctx, q)
			r.noteChoice(q.View, last.Action, g.now()-began)
			return last, err
		}
	})
	if err != nil {
		return r, err
	}
	err = m.Run(context.Background(), func(p match.Played) error {
		r.noteEvents(game.Board(), p.Events)
		if g.Watch != nil {
			g.Watch(Move{last, blocks.Unwrap(p.View), m, p.Events})
		}
		return nil
	})
	if err != nil {
		return r, fmt.Errorf("seed %d: %w", g.Options.Seed, err)
	}
	r.noteEnd(m)
	return r, nil
}

// seat starts the match, with each player wrapped.
func (g *Game) seat(game *blocks.Game, wrap func(Player) Player) (*match.Match, error) {
	setup := match.Setup{
		Options: match.Options{Scenario: g.Options.Setup, Variants: g.Options.Variants, Seed: g.Options.Seed},
		Players: map[match.Side]match.Player{},
	}
	if g.Options.TwoPlayer {
		setup.Mode = match.TwoPlayer
	}
	for _, f := range game.Board().Factions() {
		setup.Players[match.Side(f.ID)] = match.Player{Kind: match.Hard}
	}
	m, err := match.New(game, setup)
	if err != nil {
		return nil, err
	}
	m.SetTalk(g.Talk)
	for _, seat := range m.Seats() {
		play := wrap(g.Players[board.FactionID(seat.First())])
		m.SetOpponent(seat, blocks.NewOpponent(play, ai.Question{Level: ai.Hard, Seed: m.SeatSeed(seat)}))
	}
	return m, nil
}

func (g *Game) now() time.Duration {
	if !g.Timed {
		return 0
	}
	return clock()
}
