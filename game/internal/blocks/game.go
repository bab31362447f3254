// Package blocks fits the block engine, package rules, to the shell's interfaces.
// Each of its boards is a game.
package blocks

import (
	"cmp"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"triumph/game/internal/blocks/words"
	"triumph/game/internal/match"
	"triumph/rules"
	"triumph/rules/board"
	"triumph/rules/scenario"
)

// Game is the block game on one board.
type Game struct {
	key   string
	data  func() fs.FS
	board func() *board.Board
	info  func() *match.Info
}

// edition is what tells one board's game from another's.
type edition struct {
	key, name string
	data      func() fs.FS
}

func newGame(e edition) *Game {
	g := &Game{key: e.key, data: e.data}
	g.board = sync.OnceValue(func() *board.Board {
		b, err := board.Load(e.data())
		if err != nil {
			panic(fmt.Sprintf("the built-in board of %s is faulty: %v", e.name, err))
		}
		return b
	})
	g.info = sync.OnceValue(func() *match.Info { return e.info(g.board()) })
	return g
}

// Key names the game in flags and saves.
func (g *Game) Key() string { return g.key }

// Board returns the game's board, which is loaded when it is first needed.
func (g *Game) Board() *board.Board { return g.board() }

// Info says what a player can choose.
func (g *Game) Info() *match.Info { return g.info() }

// New starts from a set-up, a scenario file, or a Position that is a [*rules.Position].
func (g *Game) New(o match.Options) (match.Start, error) {
	var log rules.Events
	twoPlayer := o.Mode == match.TwoPlayer
	if duel := setupForTwo(g.Board()); duel != nil && twoPlayer && o.Position == nil && g.Board().Setup(o.Scenario) != nil {
		o.Scenario, twoPlayer = duel.Key, false
	}
	s, start := &state{}, match.Start{Title: g.Info().Name + " " + o.Scenario, Seed: o.Seed}
	var err error
	if o.Position == nil && g.Board().Setup(o.Scenario) != nil {
		options := rules.Options{Setup: o.Scenario, Seed: o.Seed, TwoPlayer: twoPlayer, Variants: o.Variants}
		if s.rules, err = rules.New(g.Board(), options, &log); err != nil {
			return match.Start{}, err
		}
		if setup := g.Board().Setup(o.Scenario); setup.Absent != 0 { // its key is no year
			start.Title = setup.Name
		}
	} else {
		var p rules.Position
		if p, start.Title, err = g.position(o); err != nil {
			return match.Start{}, err
		}
		start.Seed = cmp.Or(o.Seed, p.Seed)
		if duel := setupForTwo(g.Board()); duel != nil && p.Setup == duel.Key {
			twoPlayer = false
		}
		p.Seed, p.TwoPlayer = start.Seed, p.TwoPlayer || twoPlayer
		p.Variants = slices.Compact(slices.Sorted(slices.Values(slices.Concat(p.Variants, o.Variants))))
		if s.rules, err = rules.NewAt(g.Board(), p, &log); err != nil {
			return match.Start{}, fmt.Errorf("%s: %w", start.Title, err)
		}
	}
	start.State, start.Events = s, WrapEvents(g.Board(), log.List)
	return start, nil
}

// position returns the position that options give or name, and its title.
func (g *Game) position(o match.Options) (rules.Position, string, error) {
	if p, ok := o.Position.(*rules.Position); ok {
		return *p, cmp.Or(o.Scenario, "Scenario"), nil
	}
	data, err := g.ReadScenario(o.Scenario)
	if err != nil {
		return rules.Position{}, "", err
	}
	sc, err := scenario.Parse(g.Board(), o.Scenario, data)
	if err != nil {
		return rules.Position{}, "", err
	}
	return sc.Position, cmp.Or(sc.Title, strings.TrimSuffix(filepath.Base(o.Scenario), filepath.Ext(o.Scenario))), nil
}

// ReadState restores a state from its record.
func (g *Game) ReadState(record []byte) (match.State, error) {
	s, err := rules.Restore(g.Board(), record)
	if err != nil {
		return nil, err
	}
	return &state{rules: s}, nil
}

// Log tells events, joining like ones into one line.
func (g *Game) Log(events []match.Event) []match.Line {
	var lines []match.Line
	for _, l := range words.New(g.Board()).For(readerOf(events)).Log(Events(events)) {
		lines = append(lines, Line(g.Board(), l))
	}
	return lines
}

// Line returns a line of the log in the shell's terms.
func Line(b *board.Board, l words.Line) match.Line {
	line := match.Line{
		Text: l.Text, Rule: b.Cite(l.Rule), Index: l.Index, When: words.When(l.Date), Area: b.Area(l.Area).Key,
		Category: l.Category.String(), Weight: match.Weight(l.Weight),
	}
	if l.Faction != board.Neutral {
		line.Side = match.Side(l.Faction)
	}
	return line
}
