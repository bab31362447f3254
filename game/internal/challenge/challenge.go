// Package challenge is what the menus know of a game's challenges: scenarios
// with a goal, a deadline and three grades.
package challenge

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"triumph/game/internal/match"
	"triumph/game/internal/record"
)

// Challenge is a position, who plays it, and what for.
type Challenge struct {
	Game match.Game
	// Scenario is what a match is started from: a built-in challenge's id, or a file's path.
	Scenario        string
	ID              string // in the record: that id, or the file's name
	Title, Briefing string
	Side            match.Side
	Rivals          match.Kind
	Year            int    // in which it starts
	Deadline        string // like "By the end of Fall 1940"
	Goals           []Goal // for bronze, silver and gold
	// NewJudge is given a match of the challenge, which may be well under way.
	NewJudge func(*match.Match) Judge
}

// Goal is what a grade asks for, beyond the grade before it.
type Goal struct {
	Grade record.Grade
	Text  string // like "control Paris"
	Met   bool
}

// Judge follows one match, from the player's view alone.
type Judge interface {
	// Verdict returns nil while the challenge goes on. Play after its end changes nothing.
	Verdict() *Verdict
	// Goals returns how they stand now.
	Goals() []Goal
}

// Verdict is how a challenge ended.
type Verdict struct {
	Grade record.Grade
	When  string // like "Fall 1940"
	Pos   int    // on the match's timeline
	Goals []Goal
}

// Source is one game's challenges.
type Source struct {
	Game    string   // its key
	BuiltIn []string // their ids
	// Open is given an id or a path. Its error is ErrNone or a GoalError if the scenario itself is sound.
	Open func(scenario string) (*Challenge, error)
}

// ErrNone is the error for a scenario that is not a challenge.
var ErrNone = errors.New("the scenario has no [challenge] table")

// GoalError is a fault in a scenario's [challenge] table.
type GoalError struct{ Err error }

func (e GoalError) Error() string { return e.Err.Error() }

// Folder is where a player's own challenges are listed from.
func (s *Source) Folder(dataDir string) string { return filepath.Join(dataDir, "challenges", s.Game) }

// List returns the built-in challenges by year, and then the player's own. The
// error names the files that had to be left out.
func (s *Source) List(dataDir string) ([]*Challenge, error) {
	var paths []string
	entries, _ := os.ReadDir(s.Folder(dataDir)) // Most players have none.
	for _, e := range entries {
		if strings.EqualFold(filepath.Ext(e.Name()), ".toml") && !strings.HasPrefix(e.Name(), ".") {
			paths = append(paths, filepath.Join(s.Folder(dataDir), e.Name()))
		}
	}
	builtIn, builtInErr := s.openAll(s.BuiltIn)
	own, ownErr := s.openAll(paths)
	return append(builtIn, own...), errors.Join(builtInErr, ownErr)
}

func (s *Source) openAll(scenarios []string) (list []*Challenge, faults error) {
	for _, scenario := range scenarios {
		switch c, err := s.Open(scenario); {
		case errors.Is(err, ErrNone):
			faults = errors.Join(faults, fmt.Errorf("%s: %w", scenario, err))
		case err != nil:
			faults = errors.Join(faults, err)
		default:
			list = append(list, c)
		}
	}
	slices.SortStableFunc(list, func(a, b *Challenge) int { return a.Year - b.Year })
	return list, faults
}

// Setup seats a player against the challenge's rivals.
func (c *Challenge) Setup(player match.Kind, seed uint64) match.Setup {
	players := map[match.Side]match.Player{}
	for side := range c.Game.Info().All().Sides() {
		players[side] = match.Player{Kind: c.Rivals}
	}
	players[c.Side] = match.Player{Kind: player}
	return match.Setup{Options: match.Options{Scenario: c.Scenario, Seed: seed}, Players: players}
}

// Seated reports whether a match has the seats that the challenge asks for, or harder rivals.
func (c *Challenge) Seated(m *match.Match) bool {
	for _, seat := range m.Seats() {
		kind := m.Player(seat).Kind
		if seat.Plays(c.Side) && kind != match.Human || !seat.Plays(c.Side) && kind < c.Rivals {
			return false
		}
	}
	return true
}
