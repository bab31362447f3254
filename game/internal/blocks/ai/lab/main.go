// Command lab measures, tunes and fits the opponents; docs/opponents.md has examples.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"runtime/debug"

	"triumph/assets"
	"triumph/game/internal/blocks/ai/arena"
	"triumph/rules/board"
)

const usage = `usage: lab COMMAND [flags] LONE OTHERS

  match  play LONE against two OTHERS, and print the table
  log    print every choice of the last game of a match, with its reason
  tune   improve LONE's traits against OTHERS, or in every seat if they are the same, and print them
  fit    fit the win probability on games of LONE and OTHERS, and print it as weights.json

A player is a level or a test player, with any changes: normal:Arms=1.5,Wily=0`

func main() {
	debug.SetGCPercent(800) // the heap is tiny, and all of it is short-lived
	if err := run(os.Args[1:], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "lab:", err)
		os.Exit(1)
	}
}

func run(args []string, out io.Writer) error {
	commands := map[string]func(*board.Board, *arena.Match, io.Writer) error{"match": match, "log": narrate, "tune": tune, "fit": fit}
	if len(args) == 0 || commands[args[0]] == nil {
		return errors.New(usage)
	}
	var m arena.Match
	flags := flag.NewFlagSet("lab "+args[0], flag.ContinueOnError)
	flags.IntVar(&m.Games, "games", 300, "games to play")
	flags.Uint64Var(&m.Options.Seed, "seed", 1, "the first game's seed")
	flags.StringVar(&m.Options.Setup, "scenario", "1936", "1936 or 1939")
	flags.BoolVar(&m.Options.TwoPlayer, "two-player", false, "one seat plays both Allies")
	if err := flags.Parse(args[1:]); err != nil {
		return err
	}
	if flags.NArg() != 2 {
		return errors.New(usage)
	}
	b, err := board.Load(assets.Europe())
	if err != nil {
		return err
	}
	if m.Lone, err = arena.Parse(flags.Arg(0)); err != nil {
		return err
	}
	if m.Others, err = arena.Parse(flags.Arg(1)); err != nil {
		return err
	}
	return commands[args[0]](b, &m, out)
}

func match(b *board.Board, m *arena.Match, out io.Writer) error {
	t := m.Play(b, func(t *arena.Table) {
		if t.Lone.Games%30 == 0 && t.Lone.Games < m.Games {
			fmt.Fprintf(os.Stderr, "%v of %d so far\n", t.Lone, t.Lone.Games)
		}
	})
	t.Print(out, b)
	return errors.Join(t.Failures...)
}
