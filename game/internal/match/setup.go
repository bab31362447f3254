package match

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"triumph/game/internal/save"
)

const (
	// FirstGame is the key of the game that is meant where none is named.
	FirstGame = save.FirstGame
	// TwoPlayer is the mode that --two-player and "two_player" choose.
	TwoPlayer = save.TwoPlayer
)

// Games is the games that a program has.
type Games []Game

// Find returns the game with a key; for no key, the first. The error lists those allowed.
func (games Games) Find(key string) (Game, error) {
	if key == "" {
		return games[0], nil
	}
	items := make(Items, len(games))
	for i, g := range games {
		items[i].Key = g.Key()
	}
	i, err := items.Find("game", key)
	if err != nil {
		return nil, err
	}
	return games[i], nil
}

// Setup chooses a new match.
type Setup struct {
	Options
	// Players says who runs each side; one left out is Human. A seat of several sides has its first's.
	Players map[Side]Player
}

// NewSeed returns a random seed that is short enough to note down.
func NewSeed() uint64 { return 1 + rand.Uint64N(999_999_999) }

// New starts a match.
func New(g Game, setup Setup) (*Match, error) {
	options, err := g.Info().Resolve(setup.Options)
	if err != nil {
		return nil, err
	}
	start, err := g.New(options)
	if err != nil {
		return nil, err
	}
	m := &Match{identity: identity{game: g, title: start.Title, scenario: options.Scenario, seed: start.Seed}}
	m.state, m.history = start.State, newHistory(start.State, start.Events)
	m.changed()
	if err := m.seat(setup.Players); err != nil {
		return nil, err
	}
	return m, nil
}

// Resolve fills in the default scenario, and writes each key as the game does.
// It refuses a scenario, mode or variant that the game lacks, with the list of those allowed.
func (info *Info) Resolve(o Options) (Options, error) {
	if o.Position == nil {
		i, err := info.Scenarios.Find("scenario", cmp.Or(o.Scenario, info.Scenarios[0].Key))
		if err == nil {
			o.Scenario = info.Scenarios[i].Key
		} else if !info.ScenarioFiles {
			return o, err
		}
	}
	if o.Mode != "" {
		mode, err := info.Mode(o.Mode)
		if err != nil {
			return o, err
		}
		o.Mode = mode.Key
	}
	var variants []string
	for _, key := range o.Variants {
		i, err := info.Variants.Find("variant", key)
		if err != nil {
			return o, err
		}
		if !slices.Contains(variants, info.Variants[i].Key) {
			variants = append(variants, info.Variants[i].Key)
		}
	}
	o.Variants = variants
	return o, nil
}

// seat gives every seat its player.
func (m *Match) seat(players map[Side]Player) error {
	m.seats = m.Status().Seats
	for _, seat := range m.seats {
		p, err := m.Info().ResolvePlayer(players[seat.First()])
		if err != nil {
			return fmt.Errorf("%s: %w", m.Info().SeatName(seat), err)
		}
		m.players[seat.First()] = p
	}
	return nil
}

// ResolvePlayer writes a personality's key as the game does, and refuses a player that it lacks.
func (info *Info) ResolvePlayer(p Player) (Player, error) {
	if !p.Kind.Valid() {
		return p, fmt.Errorf("%d is no valid kind of player", p.Kind)
	}
	if info.RandomOnly && p.Kind > Random {
		return p, fmt.Errorf("%s has no %s computer; its only one is %s", info.Name, p.Kind, Random)
	}
	if p.Personality == "" {
		return p, nil
	}
	i, err := info.Personalities.Find("personality", p.Personality)
	if err == nil {
		p.Personality = info.Personalities[i].Key
	}
	return p, err
}

// Setup returns how the match began, with its present players. Position is nil.
func (m *Match) Setup() Setup {
	status := m.Status()
	s := Setup{
		Options{Scenario: m.scenario, Mode: status.Mode, Variants: status.Variants, Seed: m.seed}, map[Side]Player{},
	}
	for _, seat := range m.seats {
		for side := range seat.Sides() {
			s.Players[side] = m.Player(seat)
		}
	}
	return s
}
