package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"iter"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strconv"

	"triumph/game/internal/match"
	"triumph/game/internal/save"
)

const (
	mostJobs     = 256
	memoryPerJob = 24 << 20 // a few times what a long game holds
)

type sim struct {
	setupFlags
	rules       match.Game
	setup       match.Setup
	games, jobs int
	json, talk  bool
	check       func(*match.Match) error // nil without --check
	saveDir     string
	failureDir  string // for want of a saveDir
}

func simFlags(flags *flag.FlagSet) func(*run) error {
	s := &sim{}
	s.declare(flags, " (default: the game's first)",
		"random, easy, normal (the default) or hard, or like hard:diplomat",
		"give the first game the seed `N` (default 1)")
	flags.IntVar(&s.games, "games", 0, "play `N` games")
	flags.IntVar(&s.jobs, "jobs", runtime.GOMAXPROCS(0), "play `N` games at once (default: one for each core)")
	check := flags.Bool("check", false, "test the rules' invariants after every action")
	flags.BoolVar(&s.json, "json", false, "print one JSON line for each game, in seed order, instead of the report")
	flags.BoolVar(&s.talk, "talk", false, "let the computers make deals, and count those made, kept and broken")
	flags.StringVar(&s.saveDir, "save-dir", "", "save each game in `DIR` as SEED.triumph")
	return func(r *run) error {
		if *check {
			s.check = (*match.Match).Validate
		}
		s.failureDir = filepath.Join(r.dataDir, "failures")
		return s.run(r)
	}
}

// prepare returns a match like those to be played, so that a bad scenario is one error, not one for each game.
func (s *sim) prepare(r *run) (first *match.Match, err error) {
	if s.games < 1 || s.jobs < 1 {
		return nil, usagef("sim needs --games N; it and --jobs must be at least 1")
	}
	for _, seat := range s.seats {
		if seat.player.Kind == match.Human {
			return nil, usagef("%.40s: only computers play in sim", seat.flag)
		}
	}
	if s.rules, s.setup, err = s.resolve(r.Games); err != nil {
		return nil, err
	}
	for side := range s.rules.Info().All().Sides() {
		s.setup.Players[side] = cmp.Or(s.setup.Players[side], match.Player{Kind: s.rules.Info().DefaultLevel()})
	}
	if s.seed == nil {
		s.seed = new(uint64(1))
	}
	if first, err = match.New(s.rules, s.setup); err != nil {
		return nil, err
	}
	if s.talk && first.Names() == nil {
		return nil, usagef("--talk: %s has no table talk", first.Info().Name)
	}
	return first, s.checkSeats(first)
}

func (s *sim) run(r *run) error {
	first, err := s.prepare(r)
	if err != nil {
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
	var line any = o.Outcome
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
	match.Outcome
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
	m, good, err := s.playUntil(seed, math.MaxInt)
	if err != nil {
		return outcome{
			match.Outcome{Seed: seed}, fmt.Errorf("action %d: %w\n%s", good+1, err, s.keepFailure(seed, good)),
		}
	}
	if s.saveDir != "" {
		err = m.WriteFile(savePath(s.saveDir, seed))
	}
	o := m.Outcome()
	if s.talk && len(m.Ledger().Entries) == 0 { // so that every line has the same fields
		o.Counts = append(o.Counts, m.TalkCounts()...)
	}
	return outcome{o, err}
}

func savePath(dir string, seed uint64) string {
	return filepath.Join(dir, strconv.FormatUint(seed, 10)+save.Extension)
}

// playUntil also returns how many actions were played without a fault.
func (s *sim) playUntil(seed uint64, most int) (m *match.Match, good int, err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic: %v\n%s", p, debug.Stack())
		}
	}()
	setup := s.setup
	setup.Seed = seed
	if m, err = match.New(s.rules, setup); err != nil {
		return nil, 0, err
	}
	m.SetTalk(s.talk)
	watch := func(match.Played) error {
		if s.check != nil {
			if err := s.check(m); err != nil {
				return err
			}
		}
		if good = m.Actions(); good == most {
			return match.ErrStop
		}
		return nil
	}
	if err = watch(match.Played{}); err == nil {
		err = m.Run(context.Background(), watch)
	} else if errors.Is(err, match.ErrStop) {
		err = nil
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
