// Command lab measures and trains the computer opponents; docs/opponents.md has examples.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"

	"triumph/game/internal/blocks"
	"triumph/game/internal/blocks/ai"
	"triumph/game/internal/blocks/ai/arena"
	"triumph/game/internal/blocks/ai/raider"
	"triumph/rules/board"
)

const usage = `usage: lab COMMAND [flags] LONE OTHERS

  match  play LONE against two OTHERS, and print the table
  log    print every choice of the last game of a match, with its reason
  hunt   search for the scripts that do best against two OTHERS, with LONE as their adviser
  tune   improve the traits in a league of self-play, the pool's scripts and OTHERS, and print them
  lean   learn how hard's traits should depend on the position, against both players, and print hard.json
  fit    fit the win probability on the same league's games, and print it as weights.json

A player is script:N for line N of the pool, or a level with any factors on its weights: hard:Arms=1.5,Search=0`

// lab is what a command works with.
type lab struct {
	arena.Match
	game *blocks.Game
	b    *board.Board
	pool []raider.Script
	out  io.Writer
	pace float64
	jobs int
	save string
	self bool
}

func main() {
	debug.SetGCPercent(800) // the heap is tiny, and all of it is short-lived
	if err := run(os.Args[1:], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "lab:", err)
		os.Exit(1)
	}
}

func run(args []string, out io.Writer) error {
	commands := map[string]func(*lab) error{
		"match": measure, "log": narrate, "hunt": hunt, "tune": tune, "lean": lean, "fit": fit,
	}
	if len(args) == 0 || commands[args[0]] == nil {
		return errors.New(usage)
	}
	l := lab{out: out}
	flags := flag.NewFlagSet("lab "+args[0], flag.ContinueOnError)
	flags.IntVar(&l.Games, "games", 300, "games to play")
	flags.Uint64Var(&l.Options.Seed, "seed", 1, "the first game's seed")
	flags.StringVar(&l.Options.Setup, "scenario", "1936", "1936 or 1939; in the Pacific, 1936 or rising-sun")
	flags.BoolVar(&l.Options.TwoPlayer, "two-player", false, "one seat plays both Allies")
	flags.Float64Var(&l.pace, "pace", 1, "how far a game moves the traits, in tune and lean")
	flags.IntVar(&l.jobs, "jobs", 1, "games to play at once, in lean")
	flags.BoolVar(&l.Talk, "talk", false, "let the players talk")
	flags.StringVar(&l.save, "save", "", "a file to which log also saves its game, to be watched in the window")
	game := flags.String("game", blocks.Europe().Key(), "europe or pacific")
	flags.BoolVar(&l.self, "self", false, "leave the scripts and OTHERS out of the league, in tune and fit")
	as := flags.String("as", "", "the faction of the lone seat; each in turn by default")
	pool := flags.String("pool", "", "a file of scripts from hunt, in place of the built-in pool")
	if err := flags.Parse(args[1:]); err != nil {
		return err
	}
	if flags.NArg() != 2 {
		return errors.New(usage)
	}
	games := map[string]*blocks.Game{blocks.Europe().Key(): blocks.Europe(), blocks.Pacific().Key(): blocks.Pacific()}
	if l.game = games[*game]; l.game == nil {
		return fmt.Errorf("there is no game %q", *game)
	}
	l.b = l.game.Board()
	if l.As = l.b.FactionID(*as); l.As == 0 && *as != "" {
		return fmt.Errorf("there is no faction %q", *as)
	}
	var err error
	if l.pool, err = readPool(*pool); err != nil {
		return err
	}
	l.pool = slices.DeleteFunc(l.pool, func(s raider.Script) bool { return l.b.FactionID(s.Faction) == 0 })
	if l.Others, err = l.player(flags.Arg(1)); err != nil {
		return err
	}
	if l.Lone, err = l.player(flags.Arg(0)); err != nil {
		return err
	}
	return commands[args[0]](&l)
}

// player returns the player with a name. A script also settles the lone seat's faction.
func (l *lab) player(name string) (arena.Player, error) {
	line, scripted := strings.CutPrefix(name, "script:")
	if !scripted {
		styles, err := arena.Parse(name)
		return styles.Player(), err
	}
	n, err := strconv.Atoi(line)
	if err != nil || n < 1 || n > len(l.pool) {
		return nil, fmt.Errorf("the pool has scripts 1 to %d, and no %q", len(l.pool), line)
	}
	l.As = l.b.FactionID(l.pool[n-1].Faction)
	return arena.Raider(l.pool[n-1], arena.Level(ai.Normal).Player()), nil
}

func measure(l *lab) error {
	t := l.Play(l.game, func(t *arena.Table) {
		if t.Lone.Games%30 == 0 && t.Lone.Games < l.Games && l.Games <= 300 {
			fmt.Fprintf(os.Stderr, "%v of %d so far\n", t.Lone, t.Lone.Games)
		}
	})
	t.Print(l.out, l.b)
	return errors.Join(t.Failures...)
}
