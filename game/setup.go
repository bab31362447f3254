// Package game runs one match of Europe: its seats, undo, history and saves. It
// keeps the true state to itself, and hands out only what a seat may see.
package game

import (
	"triumph/game/internal/blocks"
	"triumph/game/internal/match"
	"triumph/rules"
	"triumph/rules/board"
)

// Europe returns the built-in board.
func Europe() *board.Board { return blocks.Europe().Board() }

// Kind says who makes a seat's decisions.
type Kind uint8

// A person, and the computer's levels from weakest to strongest.
const (
	Human  = Kind(match.Human)
	Random = Kind(match.Random)
	Easy   = Kind(match.Easy)
	Normal = Kind(match.Normal)
	Hard   = Kind(match.Hard)
)

// String returns the kind as flags, settings and saves write it.
func (k Kind) String() string { return match.Kind(k).String() }

// ParseKind is the reverse of [Kind.String], in any letter case.
func ParseKind(text string) (Kind, error) {
	kind, err := match.ParseKind(text)
	return Kind(kind), err
}

// Player is who sits in a seat. The name is any text, and may be empty.
type Player struct {
	Kind Kind
	Name string
}

func playerOf(p match.Player) Player { return Player{Kind(p.Kind), p.Name} }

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
func NewSeed() uint64 { return match.NewSeed() }

// New starts a match.
func New(setup Setup) (*Match, error) {
	s := match.Setup{
		Options: match.Options{Scenario: setup.Scenario, Seed: setup.Seed, Variants: setup.Variants},
		Players: map[match.Side]match.Player{},
	}
	if setup.Position != nil {
		s.Position = setup.Position
	}
	if setup.TwoPlayer {
		s.Mode = match.TwoPlayer
	}
	for f, p := range setup.Players {
		s.Players[match.Side(f)] = match.Player{Kind: match.Kind(p.Kind), Name: p.Name}
	}
	m, err := match.New(blocks.Europe(), s)
	return (*Match)(m), err
}

// Setup returns how the match began, with its present players. Position is nil.
func (m *Match) Setup() Setup {
	s := m.inner().Setup()
	setup := Setup{
		Scenario: s.Scenario, Seed: s.Seed, TwoPlayer: s.Mode == match.TwoPlayer, Variants: s.Variants,
		Players: map[board.FactionID]Player{},
	}
	for side, p := range s.Players {
		setup.Players[board.FactionID(side)] = playerOf(p)
	}
	return setup
}
