package cli

import (
	"cmp"
	"flag"
	"fmt"

	"triumph/game/internal/challenge"
	"triumph/game/internal/match"
)

func playFlags(flags *flag.FlagSet) func(*run) error {
	var s setupFlags
	s.declare(flags, "", "human, random, easy, normal or hard, or like hard:diplomat",
		"fix all chance with the seed `N` (default: random)")
	return func(r *run) (err error) {
		if len(r.operands) > 0 {
			r.match, err = r.resume(r.operands[0], &s)
		} else {
			r.match, err = r.begin(&s)
		}
		if err != nil {
			return err
		}
		if err := s.checkSeats(r.match); err != nil {
			return err
		}
		if err := r.checkTable(r.match.Game()); err != nil {
			return err
		}
		return r.openWindow()
	}
}

func (r *run) checkTable(g match.Game) error {
	if r.HasTable != nil && !r.HasTable(g.Key()) {
		return fmt.Errorf("%s cannot be played in the window; sim, replay and engine take it", g.Info().Name)
	}
	return nil
}

func (r *run) begin(s *setupFlags) (*match.Match, error) {
	g, setup, err := s.resolve(r.Games)
	if err != nil {
		return nil, err
	}
	if err := r.checkTable(g); err != nil {
		return nil, err
	}
	settings := r.settings.Settings()
	if g.Key() == match.FirstGame {
		setup.Scenario = cmp.Or(s.Scenario, settings.Scenario)
	}
	if c := r.challengeOf(g, setup.Scenario); c != nil && len(setup.Players) == 0 {
		setup.Players = c.Setup(match.Human, 0).Players
	}
	for side, kind := range settings.Players(g) {
		if _, given := setup.Players[side]; !given {
			setup.Players[side] = match.Player{Kind: kind}
		}
	}
	return newMatch(g, setup, s.seed, match.NewSeed())
}

func (r *run) challengeOf(g match.Game, scenario string) *challenge.Challenge {
	if r.Challenges == nil || r.Challenges(g) == nil {
		return nil
	}
	c, _ := r.Challenges(g).Open(scenario) // Starting the match, or sitting down to it, reports a fault.
	return c
}

func (r *run) resume(path string, s *setupFlags) (*match.Match, error) {
	for _, name := range []string{"game", "scenario", "mode", "seed", "two-player", "variant"} {
		if r.given[name] {
			return nil, usagef("--%s is for a new game, not a save", name)
		}
	}
	m, err := r.load(path)
	if err != nil {
		return nil, err
	}
	players, err := s.players(m.Info())
	if err != nil {
		return nil, err
	}
	for _, seat := range m.Seats() {
		p, given := players[seat.First()]
		if old := m.Player(seat); given && (p.Kind != old.Kind || p.Personality != "") {
			m.SetPlayer(seat, p)
		}
	}
	return m, nil
}

func (r *run) load(path string) (*match.Match, error) {
	m, err := r.library.Load(path)
	if path := match.Fallback(err); path != "" {
		err = fmt.Errorf("%w\nthe last good autosave of that game is %s", err, path)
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
