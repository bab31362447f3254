package main

import (
	"fmt"
	"io"

	"triumph/game/internal/blocks/ai"
	"triumph/game/internal/blocks/ai/arena"
	"triumph/rules"
	"triumph/rules/board"
)

// narrate prints a game with nothing hidden.
func narrate(b *board.Board, m *arena.Match, out io.Writer) error {
	g, _ := m.Game(b, m.Games-1)
	for _, f := range b.Factions() {
		fmt.Fprintf(out, "%s: %s\n", f.Key, g.Styles[f.ID].Name)
	}
	var date rules.Date
	g.Watch = func(s *rules.State, c ai.Choice, events []rules.Event) {
		v := s.View(rules.Referee)
		if v.Date() != date {
			date = v.Date()
			fmt.Fprintf(out, "== %v %d\n", date.Phase, date.Year)
			if date.Phase == rules.ProductionPhase {
				printTracks(out, &v)
			}
		}
		printChoice(out, &v, c)
		for _, e := range events {
			if e.Kind == rules.ControlChanged {
				fmt.Fprintf(out, "   %s passes to %s\n", b.Area(e.Area).Key, b.Faction(e.Faction).Key)
			}
		}
	}
	r, err := g.Play(b)
	for f := range r.Winners.All() {
		fmt.Fprintf(out, "%s wins: %v\n", b.Faction(f).Key, r.Victory)
	}
	return err
}

func printTracks(out io.Writer, v *rules.View) {
	for _, f := range v.Board().Factions() {
		t, cv := v.Faction(f.ID), 0
		for block := range v.Blocks() {
			if block.Faction == f.ID {
				cv += block.CV
			}
		}
		fmt.Fprintf(out, "## %s: IND %d, POP %d, RES %d, %d points, %d CV, %d cards, %d enemies\n",
			f.Key, t.IND, t.UsablePOP, t.UsableRES, v.Score(f.ID).Total.Min, cv, t.HandSize, t.Enemies.Len())
	}
}

func printChoice(out io.Writer, v *rules.View, c ai.Choice) {
	b, d := v.Board(), v.Pending()
	fmt.Fprintf(out, "%s %v: %s", b.Faction(d.Faction).Key, d.Kind, c.Action.Text(b))
	if block := v.Block(c.Action.Block); block.ID != 0 {
		fmt.Fprintf(out, " [%v %d %s]", block.Type, block.CV, b.Area(block.Area).Key)
	}
	if c.Action.Verb == rules.Done && d.Kind == rules.MoveBlocks {
		fmt.Fprintf(out, " [%d left]", d.Count)
	}
	fmt.Fprintf(out, " # %s\n", c.Reason)
}
