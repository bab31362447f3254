package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strconv"

	"triumph/game"
	"triumph/game/internal/save"
)

const (
	// mostDecisions is many times the longest real game; one that reaches it is going round in circles.
	mostDecisions = 100_000
	mostJobs      = 256
	memoryPerJob  = 24 << 20 // a few times what a long game holds
)

type sim struct {
	setupFlags
	games, jobs int
	json        bool
	check       func(*game.Match) error // nil without --check
	saveDir     string
	failureDir  string // for want of a saveDir
}

func simFlags(flags *flag.FlagSet) func(*run) error {
	s := &sim{}
	s.declare(flags, " (default 1936)", "random, easy, normal (the default) or hard", "give the first game the seed `N` (default 1)")
	flags.IntVar(&s.games, "games", 0, "play `N` games")
	flags.IntVar(&s.jobs, "jobs", runtime.GOMAXPROCS(0), "play `N` games at once (default: one for each core)")
	check := flags.Bool("check", false, "test the rules' invariants after every action")
	flags.BoolVar(&s.json, "json", false, "print one JSON line for each game, in seed order, instead of the report")
	flags.StringVar(&s.saveDir, "save-dir", "", "save each game in `DIR` as SEED.triumph")
	return func(r *run) error {
		if *check {
			s.check = (*game.Match).Validate
		}
		s.failureDir = filepath.Join(r.dataDir, "failures")
		return s.run(r)
	}
}

func (s *sim) prepare(r *run) error {
	if s.games < 1 || s.jobs < 1 {
		return usagef("sim needs --games N; it and --jobs must be at least 1")
	}
	if err := r.checkAllies(s.TwoPlayer); err != nil {
		return err
	}
	for _, f := range game.Europe().Factions() {
		if !r.given[f.Key] {
			s.Players[f.ID] = game.Player{Kind: game.Normal}
		} else if s.Players[f.ID].Kind == game.Human {
			return usagef("--%s: only computers play in sim", f.Key)
		}
	}
	if s.seed == nil {
		s.seed = new(uint64(1))
	}
	return nil
}

func (s *sim) run(r *run) error {
	if err := s.prepare(r); err != nil {
		return err
	}
	// A bad scenario or folder is one error, not one for each game.
	first, err := game.New(s.Setup)
	if err != nil {
		return err
	}
	if err := r.checkAllies(first.Setup().TwoPlayer); err != nil {
		return err
	}
	if s.saveDir != "" {
		if err := os.MkdirAll(s.saveDir, 0o755); err != nil {
			return fmt.Errorf("--save-dir: %w", err)
		}
	}
	// The live heap is tiny, so by default collection would run almost without a
	// pause, on a core that a game could use. It runs at a fixed size instead.
	s.jobs = min(s.jobs, s.games, mostJobs)
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(int64(s.jobs+1) * memoryPerJob))
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	total, bar := newTally(first), newProgress(r.Stderr, s.games)
	for o := range s.outcomes() {
		total.add(o)
		bar.clear()
		if err := s.print(r, o); err != nil {
			return err
		}
		bar.advance()
	}
	bar.clear()
	if !s.json {
		total.print(r.Stdout)
	}
	if total.failed > 0 {
		return fmt.Errorf("%d of %d games failed", total.failed, s.games)
	}
	return nil
}

func (s *sim) print(r *run, o outcome) error {
	var line any = o.result
	if o.err != nil {
		fmt.Fprintf(r.Stderr, "triumph: seed %d: %v\n", o.Seed, o.err)
		line = map[string]any{"seed": o.Seed, "error": o.err.Error()}
	}
	if !s.json {
		return nil
	}
	return json.NewEncoder(r.Stdout).Encode(line)
}

type outcome struct {
	result
	err error
}

// outcomes plays the games side by side and yields them in seed order. Only a
// few finished games ever wait for a slow one, so memory stays flat.
func (s *sim) outcomes() iter.Seq[outcome] {
	return func(yield func(outcome) bool) {
		queue, working, stop := make(chan chan outcome, 16*s.jobs), make(chan struct{}, s.jobs), make(chan struct{})
		defer close(stop)
		go func() {
			defer close(queue)
			for i := range uint64(s.games) {
				done := make(chan outcome, 1)
				select {
				case queue <- done:
				case <-stop:
					return
				}
				working <- struct{}{}
				go func() {
					done <- s.play(*s.seed + i)
					<-working
				}()
			}
		}()
		for done := range queue {
			if !yield(<-done) {
				return
			}
		}
	}
}

func (s *sim) play(seed uint64) outcome {
	m, good, err := s.playUntil(seed, mostDecisions)
	if err == nil && !m.Over() {
		err = errors.New("the game does not end")
	}
	if err != nil {
		return outcome{result{Seed: seed}, fmt.Errorf("action %d: %w\n%s", good+1, err, s.keepFailure(seed, good))}
	}
	if s.saveDir != "" {
		err = m.WriteFile(savePath(s.saveDir, seed))
	}
	return outcome{resultOf(m), err}
}

func savePath(dir string, seed uint64) string {
	return filepath.Join(dir, strconv.FormatUint(seed, 10)+save.Extension)
}

// playUntil also returns how many actions were played without a fault.
func (s *sim) playUntil(seed uint64, most int) (m *game.Match, good int, err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic: %v\n%s", p, debug.Stack())
		}
	}()
	setup := s.Setup
	setup.Seed = seed
	for m, err = game.New(setup); err == nil; err = m.Step() {
		if s.check != nil {
			if err = s.check(m); err != nil {
				break
			}
		}
		if good = m.Actions(); m.Over() || good == most {
			break
		}
	}
	return m, good, err
}

// keepFailure saves a game as it stood before its fault, since a broken state
// would not open. It plays the game again, so that sound games pay nothing.
func (s *sim) keepFailure(seed uint64, good int) string {
	path := savePath(cmp.Or(s.saveDir, s.failureDir), seed)
	m, _, err := s.playUntil(seed, good)
	if err == nil {
		err = m.WriteFile(path)
	}
	if err != nil {
		return "the game could not be saved"
	}
	return "the game just before it is saved in " + path
}
