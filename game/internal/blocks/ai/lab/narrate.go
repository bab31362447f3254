package main

import (
	"fmt"
	"io"
	"slices"

	"triumph/game/internal/blocks"
	"triumph/game/internal/blocks/ai"
	"triumph/game/internal/blocks/ai/arena"
	"triumph/rules"
	"triumph/rules/board"
)

// narrate prints a game with nothing hidden.
func narrate(l *lab) error {
	g, _ := l.Game(l.b, l.Games-1)
	var (
		campaigns [board.Neutral][]ai.Campaign
		date      rules.Date
		heard     int
	)
	g.Watch = func(move arena.Move) {
		for _, e := range move.Match.Ledger().Entries[heard:] {
			heard++
			fmt.Fprintln(l.out, "##", move.Match.TalkLine(e).Text)
		}
		if f := move.Before.Seat().Factions().First(); !slices.Equal(campaigns[f], move.Plan.Campaigns) {
			campaigns[f] = move.Plan.Campaigns
			fmt.Fprintf(l.out, "## campaign %+v\n", campaigns[f])
		}
		printChoice(l.out, move.Before, move.Choice)
		for _, e := range blocks.Events(move.Events) {
			if e.Kind == rules.ControlChanged {
				fmt.Fprintf(l.out, "   %s passes to %s\n", l.b.Area(e.Area).Key, l.b.Faction(e.Faction).Key)
			}
		}
		if v := move.After(); v.Date() != date {
			date = v.Date()
			fmt.Fprintf(l.out, "== %v %d\n", date.Phase, date.Year)
			if date.Phase == rules.ProductionPhase {
				printTracks(l.out, v)
			}
		}
	}
	r, err := g.Play(l.game)
	for f := range r.Winners.All() {
		fmt.Fprintf(l.out, "%s wins: %v\n", l.b.Faction(f).Key, r.Victory)
	}
	if err != nil || l.save == "" {
		return err
	}
	return r.Match.WriteFile(l.save)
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
