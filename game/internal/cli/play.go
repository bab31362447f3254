package cli

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"slices"
	"strconv"

	"triumph/game"
	"triumph/rules/board"
	"triumph/rules/textfile"
)

// setupFlags are the flags that play and sim share.
type setupFlags struct {
	game.Setup
	seed *uint64
}

// declare takes the help for the defaults of the scenario and seats, and for the seed.
func (s *setupFlags) declare(flags *flag.FlagSet, scenario, players, seed string) {
	b := game.Europe()
	s.Players = map[board.FactionID]game.Player{}
	for _, f := range b.Factions() {
		flags.Func(f.Key, "the "+f.Name+"'s player `P`: "+players, func(text string) error {
			kind, err := game.ParseKind(text)
			s.Players[f.ID] = game.Player{Kind: kind}
			return err
		})
	}
	flags.StringVar(&s.Scenario, "scenario", "", "start from `S`: 1936, 1939 or a scenario file"+scenario)
	flags.BoolVar(&s.TwoPlayer, "two-player", false, "the West and the USSR are one seat, set by --west")
	flags.Func("variant", "turn on the optional rule `ID`: territorial-straits or britannia; may be repeated", s.addVariant)
	flags.Func("seed", seed, func(text string) error {
		n, err := strconv.ParseUint(text, 10, 63)
		if s.seed = &n; err != nil {
			return errors.New("it must be a whole number, 0 or more")
		}
		return nil
	})
}

func (s *setupFlags) addVariant(key string) error {
	var known []string
	for _, v := range game.Europe().Variants() {
		known = append(known, v.Key)
	}
	if !slices.Contains(known, key) {
		return errors.New(textfile.Hint(key, known))
	}
	s.Variants = append(s.Variants, key)
	return nil
}

// checkAllies refuses a player for the second Ally, who has no seat.
func (r *run) checkAllies(twoPlayer bool) error {
	if twoPlayer && r.given["ussr"] {
		return usagef("--ussr has no seat in the two-player game; --west sets both Allies")
	}
	return nil
}

// newMatch starts a match with the seed given, else the scenario's own, else the fallback.
func newMatch(setup game.Setup, seed *uint64, fallback uint64) (*game.Match, error) {
	if seed != nil {
		setup.Seed = *seed
		return game.New(setup)
	}
	if m, err := game.New(setup); err != nil || m.Setup().Seed != 0 {
		return m, err
	}
	return newMatch(setup, &fallback, 0)
}

func playFlags(flags *flag.FlagSet) func(*run) error {
	var s setupFlags
	s.declare(flags, "", "human, random, easy, normal or hard", "fix all chance with the seed `N` (default: random)")
	return func(r *run) (err error) {
		if err := r.checkAllies(s.TwoPlayer); err != nil {
			return err
		}
		if len(r.operands) > 0 {
			r.match, err = r.resume(r.operands[0], &s)
		} else {
			r.match, err = r.begin(&s)
		}
		if err != nil {
			return err
		}
		if err := r.checkAllies(r.match.Setup().TwoPlayer); err != nil {
			return err
		}
		return r.openWindow()
	}
}

func (r *run) begin(s *setupFlags) (*game.Match, error) {
	b, settings := game.Europe(), r.settings.Settings()
	s.Scenario = cmp.Or(s.Scenario, settings.Scenario)
	for key, player := range map[string]string{"axis": settings.Axis, "west": settings.West, "ussr": settings.USSR} {
		kind, err := game.ParseKind(player)
		if err != nil {
			return nil, err
		}
		if !r.given[key] {
			s.Players[b.FactionID(key)] = game.Player{Kind: kind}
		}
	}
	return newMatch(s.Setup, s.seed, game.NewSeed())
}

func (r *run) resume(path string, s *setupFlags) (*game.Match, error) {
	for _, name := range []string{"scenario", "seed", "two-player", "variant"} {
		if r.given[name] {
			return nil, usagef("--%s is for a new game, not a save", name)
		}
	}
	m, err := r.load(path)
	if err != nil {
		return nil, err
	}
	for _, seat := range m.Seats() {
		if p, given := s.Players[seat.Factions().First()]; given && p.Kind != m.Player(seat).Kind {
			m.SetPlayer(seat, p)
		}
	}
	return m, nil
}

func (r *run) load(path string) (*game.Match, error) {
	m, err := r.library.Load(path)
	if damaged, ok := errors.AsType[*game.DamagedError](err); ok && damaged.Fallback != "" {
		err = fmt.Errorf("%w\nthe last good autosave of that game is %s", err, damaged.Fallback)
	}
	return m, err
}

func (r *run) openWindow() error {
	r.opened = true
	if r.Display != nil {
		if err := r.Display(); err != nil {
			return err
		}
	}
	launch := Launch{Settings: r.settings, DataDir: r.dataDir, Library: r.library, Match: r.match, Fault: r.fault}
	for _, fault := range r.settings.Faults() {
		launch.Notices = append(launch.Notices, fault.Error())
		fmt.Fprintln(r.Stderr, "triumph:", fault)
	}
	if r.match != nil {
		r.library.Autosave(r.match)
	}
	return r.Window(launch)
}
