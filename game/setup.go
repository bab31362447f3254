// Package game runs one match: its seats, undo, history and saves. It keeps the
// true state to itself, and hands out only what a seat may see.
package game

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"triumph/assets"
	"triumph/game/internal/disk"
	"triumph/rules"
	"triumph/rules/board"
	"triumph/rules/scenario"
	"triumph/rules/textfile"
)

var europe = sync.OnceValue(func() *board.Board {
	b, err := board.Load(assets.Europe())
	if err != nil {
		panic(fmt.Sprintf("the built-in board is faulty: %v", err))
	}
	return b
})

// Europe returns the built-in board.
func Europe() *board.Board { return europe() }

// Kind says who makes a seat's decisions.
type Kind uint8

// A person, and the computer's levels from weakest to strongest.
const (
	Human Kind = iota
	Random
	Easy
	Normal
	Hard
)

var kindKeys = []string{"human", "random", "easy", "normal", "hard"}

// String returns the kind as flags, settings and saves write it.
func (k Kind) String() string {
	if k > Hard {
		return "?"
	}
	return kindKeys[k]
}

// ParseKind is the reverse of [Kind.String], in any letter case.
func ParseKind(text string) (Kind, error) {
	i := slices.Index(kindKeys, textfile.Fold(text))
	if i < 0 {
		return Human, fmt.Errorf("unknown player %.40q; %s", text, textfile.Hint(text, kindKeys))
	}
	return Kind(i), nil
}

// Player is who sits in a seat. The name is any text, and may be empty.
type Player struct {
	Kind Kind
	Name string
}

// Setup chooses a new match.
type Setup struct {
	// Scenario is "1936" (the default), "1939" or the path of a scenario file.
	Scenario string
	// Position, if it is set, is played instead, and Scenario is only its title.
	Position *rules.Position
	// Seed fixes all chance and the computer's choices. 0 keeps a position's own.
	Seed uint64
	// TwoPlayer and Variants add to what a position has.
	TwoPlayer bool
	Variants  []string
	// Players says who runs each faction; one left out is Human. The Allies of
	// the two-player game are run by the West's player.
	Players map[board.FactionID]Player
}

// NewSeed returns a random seed that is short enough to note down.
func NewSeed() uint64 { return 1 + rand.Uint64N(999_999_999) }

// start returns the first state, and its title.
func (s *Setup) start(b *board.Board, log *rules.Events) (rules.State, string, error) {
	if err := checkVariants(b, s.Variants); err != nil {
		return rules.State{}, "", err
	}
	if key := cmp.Or(s.Scenario, b.Setups()[0].Key); s.Position == nil && b.Setup(key) != nil {
		s.Scenario = key
		state, err := rules.New(b, rules.Options{Setup: key, Seed: s.Seed, TwoPlayer: s.TwoPlayer, Variants: s.Variants}, log)
		return state, "Europe " + key, err
	}
	p, title, err := s.position(b)
	if err != nil {
		return rules.State{}, "", err
	}
	s.Seed = cmp.Or(s.Seed, p.Seed)
	p.Seed, p.TwoPlayer = s.Seed, p.TwoPlayer || s.TwoPlayer
	p.Variants = slices.Compact(slices.Sorted(slices.Values(slices.Concat(p.Variants, s.Variants))))
	state, err := rules.NewAt(b, p, log)
	if err != nil {
		return state, "", fmt.Errorf("%s: %w", title, err)
	}
	return state, title, nil
}

func checkVariants(b *board.Board, keys []string) error {
	var known []string
	for _, v := range b.Variants() {
		known = append(known, v.Key)
	}
	for _, key := range keys {
		if !slices.Contains(known, key) {
			return fmt.Errorf("unknown variant %.40q; %s", key, textfile.Hint(key, known))
		}
	}
	return nil
}

func (s *Setup) position(b *board.Board) (rules.Position, string, error) {
	if s.Position != nil {
		return *s.Position, cmp.Or(s.Scenario, "Scenario"), nil
	}
	data, err := disk.Read(s.Scenario, textfile.MaxSize)
	if errors.Is(err, fs.ErrNotExist) {
		return rules.Position{}, "", fmt.Errorf("a scenario is 1936, 1939 or a file: %w", err)
	} else if err != nil {
		return rules.Position{}, "", err
	}
	sc, err := scenario.Parse(b, s.Scenario, data)
	if err != nil {
		return rules.Position{}, "", err
	}
	return sc.Position, cmp.Or(sc.Title, strings.TrimSuffix(filepath.Base(s.Scenario), filepath.Ext(s.Scenario))), nil
}
