package main

import (
	"bytes"
	"cmp"
	_ "embed" // for the pool
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"

	"triumph/game/internal/blocks/ai/arena"
	"triumph/game/internal/blocks/ai/raider"
	"triumph/rules/board"
)

//go:embed pool.jsonl
var builtInPool []byte

// readPool reads scripts, one to a line.
func readPool(path string) (pool []raider.Script, err error) {
	data := builtInPool
	if path != "" {
		if data, err = os.ReadFile(path); err != nil {
			return nil, err
		}
	}
	for line := range bytes.Lines(data) {
		var s raider.Script
		if err := json.Unmarshal(line, &s); err != nil {
			return nil, fmt.Errorf("script %d: %w", len(pool)+1, err)
		}
		pool = append(pool, s)
	}
	return pool, nil
}

const (
	firstTrial = 3 // games for a new script, and for each further trial
	finalists  = 3
)

// candidate is a script and its results so far.
type candidate struct {
	raider.Script
	arena.Score
}

func (c *candidate) atLeast() float64 { low, _ := c.Bounds(1.3); return low }

func (c *candidate) atMost() float64 { _, high := c.Bounds(1); return high }

// hunt draws scripts at random for the first third of its games. Then it varies the best,
// and tries again whichever might be better than it seems. It prints the finalists as lines of a pool.
func hunt(l *lab) error {
	if l.As == 0 {
		return errors.New("hunt needs -as")
	}
	dice := rand.New(rand.NewPCG(l.Options.Seed, 0))
	var field []*candidate
	for played := 0; played < l.Games; played += firstTrial {
		slices.SortStableFunc(field, func(x, y *candidate) int { return cmp.Compare(y.atLeast(), x.atLeast()) })
		c := new(candidate)
		switch part := float64(played) / float64(l.Games); {
		case part < 0.3 || len(field) == 0:
			c.Script, field = raider.Draw(l.b, l.As, dice), append(field, c)
		case part < 0.8 && dice.IntN(3) == 0:
			c.Script, field = field[dice.IntN(min(len(field), 8))].Vary(l.b, dice), append(field, c)
		default:
			c = slices.MaxFunc(field[:min(len(field), 12+int(200*(1-part)))], func(x, y *candidate) int {
				return cmp.Compare(x.atMost(), y.atMost())
			})
		}
		if err := l.try(c, played); err != nil {
			return err
		}
	}
	for _, c := range field[:min(finalists, len(field))] {
		fmt.Fprintf(os.Stderr, "%v of %d: %v\n", c.Score, c.Games, &c.Script)
		if err := json.NewEncoder(l.out).Encode(c.Script); err != nil {
			return err
		}
	}
	return nil
}

func (l *lab) try(c *candidate, first int) error {
	m := l.Match
	m.Lone = arena.Raider(c.Script, l.Lone)
	for i := range firstTrial {
		g, _ := m.Game(l.b, first+i)
		r, err := g.Play(l.game)
		if err != nil {
			return fmt.Errorf("%v: %w", &c.Script, err)
		}
		c.Add(&r, board.SetOf(l.As))
	}
	return nil
}
