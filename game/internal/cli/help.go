package cli

import (
	"flag"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
)

// commands lists every command. The first has no name.
func commands() []command {
	return []command{
		{
			summary: "open the title screen", window: true, flags: noFlags((*run).openWindow),
			help: "Triumph is an unofficial adaptation of the board game Triumph & Tragedy.",
		},
		{
			name: "play", operands: "[SAVE]", most: 1, summary: "go straight into a game", window: true,
			flags: playFlags,
			help: `Starts a new game, or opens SAVE. For a new game, what the flags leave out comes
from the settings. With SAVE, --seat changes who plays.

  triumph play --axis hard --west human --ussr hard --scenario 1939
  triumph play --seat axis=hard:conqueror --seat west=human`,
		},
		{
			name: "sim", operands: "--games N", summary: "play computer games, and report who won", flags: simFlags,
			help: `Plays games between computers, and reports wins with 95% intervals. Game i, from
0, uses seed N+i, so the results do not depend on --jobs. The exit status is 1
if any game fails.

  triumph sim --games 100 --axis normal --west easy --ussr easy`,
		},
		{
			name: "replay", operands: "SAVE", least: 1, most: 1, summary: "print a save's public log and result",
			flags: replayFlags,
			help: `Opens SAVE, checks its history against the rules, and prints the public log and
the result. A history that no longer replays is a warning: the game still opens.`,
		},
		{
			name: "engine", summary: "speak the line protocol, for opponents and tools", flags: noFlags((*run).engine),
			help: `Reads one JSON request a line, and writes one reply a line. See docs/protocol.md.

  {"cmd":"new","game":"europe","scenario":"1936","seed":1,"two_player":false,"variants":[]}
  {"cmd":"legal"}
  {"cmd":"act","action":"place infantry berlin"}
  {"cmd":"view","faction":"west"}
  {"cmd":"events","faction":"west","since":0}
  {"cmd":"suggest","level":"normal"}
  {"cmd":"say","faction":"axis","message":"truce ussr 1940"}
  {"cmd":"suggest_talk","faction":"ussr","level":"hard"}
  {"cmd":"talk","since":0}
  {"cmd":"undo"}
  {"cmd":"save","path":"game.triumph"}
  {"cmd":"load","path":"game.triumph"}`,
		},
		{
			name: "config", summary: "print the settings in force", flags: noFlags((*run).printConfig),
			help: "Prints the settings in force as TOML: the defaults, overridden by your file.\nSee docs/settings.md.",
		},
		{name: "version", summary: "print the version", help: "Prints the version.",
			flags: noFlags((*run).printVersion)},
	}
}

func (c command) title() string { return strings.TrimSpace("triumph " + c.name) }

func (c command) synopsis() string { return strings.TrimSpace(c.title() + " " + c.operands) }

func (c command) printHelp(out io.Writer, flags *flag.FlagSet) {
	w := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	if c.name != "" {
		fmt.Fprintf(w, "Usage: %s [flags]\n\n%s\n", c.synopsis(), c.help)
	} else {
		fmt.Fprintf(w, "%s\n\nUsage:\n", c.help)
		for _, c := range commands() {
			fmt.Fprintf(w, "  %s\t%s\n", c.synopsis(), c.summary)
		}
		fmt.Fprintln(w, "\nEvery command takes --help.")
	}
	fmt.Fprintln(w, "\nFlags:")
	flags.VisitAll(func(f *flag.Flag) {
		value, usage := flag.UnquoteUsage(f)
		fmt.Fprintf(w, "  --%s %s\t%s\n", f.Name, value, usage)
	})
	_ = w.Flush() // There is nowhere to report that the terminal has gone.
}
