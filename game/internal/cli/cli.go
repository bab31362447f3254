// Package cli reads the command line, and runs the commands that need no window.
package cli

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"

	"triumph/game/internal/challenge"
	"triumph/game/internal/config"
	"triumph/game/internal/match"
	"triumph/game/internal/save"
	"triumph/game/internal/version"
	"triumph/rules/textfile"
)

// Env is what a run of the program is given.
type Env struct {
	Args           []string // without the program's name
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	Defaults       []byte      // the built-in config.toml
	Games          match.Games // the first is the default
	// HasTable, if it is set, says which games the window can show.
	HasTable func(game string) bool
	// Challenges, if it is set, returns a game's, or nil.
	Challenges func(match.Game) *challenge.Source
	// Display, if it is set, says why no window can be opened.
	Display func() error
	// Window opens the window, and returns when it is closed.
	Window func(Launch) error
}

// Launch is what the window starts with.
type Launch struct {
	Settings *config.Store
	Notices  []string // faults in the settings file, to be shown
	DataDir  string
	Library  *match.Library
	Match    *match.Match // already autosaving; nil for the title screen
	Fault    error        // why the game that was asked for cannot be opened
}

// The exit statuses.
const (
	exitOK = iota
	exitBadInput
	exitBadUsage
)

type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// command is one way to run the program.
type command struct {
	name, operands, summary, help string
	least, most                   int // operands
	window                        bool
	// flags declares the command's own flags, and returns what runs it.
	flags func(*flag.FlagSet) func(*run) error
}

func noFlags(do func(*run) error) func(*flag.FlagSet) func(*run) error {
	return func(*flag.FlagSet) func(*run) error { return do }
}

// run is one command's surroundings.
type run struct {
	Env
	operands []string
	given    map[string]bool // the flags on the command line
	dataDir  string
	settings *config.Store
	library  *match.Library
	match    *match.Match // saved if there is a panic
	opened   bool         // the window
	fault    error        // for the window to show
}

// Run carries out a command line, and returns the exit status.
func Run(env Env) int {
	r := &run{Env: env}
	c, args, err := choose(env.Args)
	if err == nil {
		err = r.execute(c, args)
	}
	if err == nil {
		return exitOK
	}
	for line := range strings.Lines(err.Error()) {
		fmt.Fprintln(env.Stderr, "triumph:", strings.TrimSuffix(line, "\n"))
	}
	if errors.As(err, new(usageError)) {
		fmt.Fprintf(env.Stderr, "Try '%s --help'.\n", c.title())
		return exitBadUsage
	}
	r.showFault(c, err)
	return exitBadInput
}

// choose finds the command, which --config and --data-dir may precede.
func choose(args []string) (command, []string, error) {
	all := commands()
	i := 0
	for ; i < len(args) && strings.HasPrefix(args[i], "-"); i++ {
		switch strings.TrimLeft(args[i], "-") {
		case "config", "data-dir":
			i++
		case "version":
			return choose([]string{"version"})
		}
	}
	if i >= len(args) {
		return all[0], args, nil
	}
	rest := slices.Concat(args[:i], args[i+1:])
	var names []string
	for _, c := range all[1:] {
		if c.name == args[i] {
			return c, rest, nil
		}
		names = append(names, c.name)
	}
	switch {
	case args[i] == "help":
		return choose(append(slices.DeleteFunc(rest, func(a string) bool { return a == "help" }), "--help"))
	case save.HasExtension(args[i]): // as from a file manager
		return choose(append([]string{"play"}, args...))
	case strings.EqualFold(filepath.Ext(args[i]), ".toml"):
		return choose(append([]string{"play", "--scenario", args[i]}, rest...))
	}
	return all[0], nil, usagef("unknown command %.40q; %s", args[i], textfile.Hint(args[i], names))
}

func (r *run) execute(c command, args []string) (err error) {
	flags := flag.NewFlagSet(c.title(), flag.ContinueOnError)
	do := c.flags(flags)
	configPath := flags.String("config", "", "read settings from `FILE` (default: config.toml in the data folder)")
	flags.StringVar(&r.dataDir, "data-dir", "", "keep saves and settings in `DIR` (default: "+describeDataDir()+")")
	if err := r.parse(flags, args); errors.Is(err, flag.ErrHelp) {
		c.printHelp(r.Stdout, flags)
		return nil
	} else if err != nil {
		return usagef("%s",
			strings.NewReplacer(" flag -", " --", " for -", " for --", ": -", ": --").Replace(err.Error()))
	}
	if len(r.operands) > c.most {
		return usagef("unexpected argument %.80q", r.operands[c.most])
	} else if len(r.operands) < c.least {
		return usagef("%s needs %s", c.name, c.operands)
	}
	if err := r.open(c, *configPath); err != nil {
		return err
	}
	defer func() {
		if p := recover(); p != nil {
			err = errors.New(r.library.Crash(r.match, p, debug.Stack()))
		}
	}()
	return do(r)
}

// parse lets flags and operands come in any order.
func (r *run) parse(flags *flag.FlagSet, args []string) error {
	flags.SetOutput(io.Discard)
	for {
		if err := flags.Parse(args); err != nil {
			return err
		}
		if args = flags.Args(); len(args) == 0 {
			break
		}
		r.operands, args = append(r.operands, args[0]), args[1:]
	}
	r.given = map[string]bool{}
	flags.Visit(func(f *flag.Flag) { r.given[f.Name] = true })
	return nil
}

func defaultDataDir() (string, error) {
	dir, err := os.UserConfigDir()
	return filepath.Join(dir, "triumph"), err
}

func describeDataDir() string {
	if dir, err := defaultDataDir(); err == nil {
		return dir
	}
	return "none"
}

// open finds the data folder and reads the settings. Only the window survives a fault in them.
func (r *run) open(c command, configPath string) (err error) {
	if r.dataDir == "" {
		if r.dataDir, err = defaultDataDir(); err != nil && c.window {
			return fmt.Errorf("there is no folder for saves (%w); name one with --data-dir", err)
		} else if err != nil {
			r.dataDir = filepath.Join(os.TempDir(), "triumph-"+save.UniqueName())
		}
	}
	r.library = match.OpenLibrary(r.dataDir, r.Games)
	if configPath == "" {
		configPath = filepath.Join(r.dataDir, "config.toml")
	} else if _, err := os.Stat(configPath); err != nil && !c.window {
		return fmt.Errorf("--config: %w", err)
	}
	if r.settings, err = config.Open(r.Defaults, configPath); err != nil || c.window {
		return err
	}
	return errors.Join(r.settings.Faults()...)
}

func (r *run) printConfig() error {
	_, err := io.WriteString(r.Stdout, r.settings.Settings().TOML())
	return err
}

func (r *run) printVersion() error {
	_, err := fmt.Fprintln(r.Stdout, "triumph", version.String())
	return err
}
