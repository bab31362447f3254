// Package save holds the save file's format, and the folders that saves are kept
// in. docs/saves.md describes both. A game's own records pass through it as JSON.
package save

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"triumph/game/internal/talk"
)

const (
	format = "triumph-save"
	// MaxSize is the largest save that is opened or written, in bytes.
	MaxSize = 32 << 20
	// Extension ends the name of every save.
	Extension = ".triumph"
	// FirstGame is the game of a save that names none.
	FirstGame = "europe"
	// TwoPlayer is the mode that "two_player" stands for.
	TwoPlayer = "two-player"
)

// formatVersion is what a game's saves carry. It rises whenever an older program
// would refuse or misread one, so with each new key, step, action or event of a state or history.
func formatVersion(game string) int {
	if game == FirstGame {
		return 1
	}
	return 2
}

// HasExtension reports whether a file is named like a save, in any letter case.
func HasExtension(path string) bool { return strings.EqualFold(filepath.Ext(path), Extension) }

// Game is everything in a save.
type Game struct {
	About   About
	State   json.RawMessage
	Plans   map[string]json.RawMessage // the opponents', by side
	Years   []Year
	Actions []string
	Events  []Event // [Decode] hands them over one at a time instead
	Seasons []Season
	Talk    []talk.Entry
}

// About comes first in the file, so that the load screen need read no further.
type About struct {
	Game      string          `json:"-"` // it stands beside the version
	Name      string          `json:"name,omitempty"`
	Saved     time.Time       `json:"saved"`
	Title     string          `json:"title"`
	Scenario  string          `json:"scenario"`
	Seed      uint64          `json:"seed"`
	Seats     map[string]Seat `json:"seats"`
	TakeBacks int             `json:"take_backs,omitempty"`
	// Earlier names an autosave's earlier generations, newest first.
	Earlier []string `json:"earlier,omitempty"`

	// The rest is copied from the state.
	Mode      string              `json:"mode,omitempty"`
	TwoPlayer bool                `json:"two_player"`
	Variants  []string            `json:"variants,omitempty"`
	Year      int                 `json:"year"`
	Phase     string              `json:"phase"`
	When      string              `json:"when,omitempty"`
	Over      bool                `json:"over"`
	Control   map[string][]string `json:"control"`
}

// Seat is who runs a side.
type Seat struct {
	Player      string `json:"player"`
	Name        string `json:"name,omitempty"`
	Personality string `json:"personality,omitempty"`
}

// Event is an event's record, a JSON object, and how many actions had been played by then.
type Event struct {
	After  int
	Record json.RawMessage
}

// Season is the state as a season or a year began.
type Season struct {
	After     int             `json:"after"`
	FreshDice bool            `json:"fresh_dice,omitempty"`
	State     json.RawMessage `json:"state"`
}

// Year is the sides' standing as a year began, or as the game ended.
type Year struct {
	After      int            `json:"after"`
	Year       int            `json:"year"`
	Production map[string]int `json:"production"`
	VP         map[string]int `json:"vp"`
}

type damageError struct{ error }

func (e damageError) Unwrap() error { return e.error }

// Damage marks an error as a fault in a save's contents.
func Damage(err error) error { return damageError{err} }

// IsDamage tells a fault in a save's contents from a file that cannot be read,
// or is from a newer version.
func IsDamage(err error) bool { return errors.As(err, new(damageError)) }

// Guard turns a panic into an error, for work that must never end the program.
func Guard(work func() error) (err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("internal error: %v", p)
		}
	}()
	return work()
}
