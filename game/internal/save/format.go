// Package save holds the save file's format, and the folders that saves are kept
// in. docs/saves.md describes both.
package save

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"triumph/rules"
)

const (
	format = "triumph-save"
	// formatVersion rises only when an older program would misread a save.
	formatVersion = 1
	// MaxSize is the largest save that is opened or written, in bytes.
	MaxSize = 32 << 20
	// Extension ends the name of every save.
	Extension = ".triumph"
)

// Game is everything in a save.
type Game struct {
	About   About
	State   rules.State
	Plans   map[string]json.RawMessage // the opponents', by faction
	History History
}

// About comes first in the file, so that the load screen need read no further.
type About struct {
	Name      string          `json:"name,omitempty"`
	Saved     time.Time       `json:"saved"`
	Title     string          `json:"title"`
	Scenario  string          `json:"scenario"`
	Seed      uint64          `json:"seed"`
	Seats     map[string]Seat `json:"seats"`
	TakeBacks int             `json:"take_backs,omitempty"`
	// Earlier names an autosave's earlier generations, newest first.
	Earlier []string `json:"earlier,omitempty"`

	// Encode copies the rest from the state.
	TwoPlayer bool                `json:"two_player"`
	Variants  []string            `json:"variants,omitempty"`
	Year      int                 `json:"year"`
	Phase     string              `json:"phase"`
	Over      bool                `json:"over"`
	Control   map[string][]string `json:"control"`
}

// PhaseID returns the phase, or 0 if it is unknown.
func (a *About) PhaseID() rules.Phase { return phaseID(a.Phase) }

// Seat is who runs a faction.
type Seat struct {
	Player string `json:"player"`
	Name   string `json:"name,omitempty"`
}

// loggedEvent leaves out its date, and After, where they are the previous event's.
type loggedEvent struct {
	After int `json:"after,omitempty"` // how many actions had been played
	Event
	// Faces names the factions that alone see its faces, and Private those that
	// alone see it at all. Either may be empty.
	Faces   *[]string `json:"faces,omitempty"`
	Private *[]string `json:"private,omitempty"`
}

type seasonRecord struct {
	After     int             `json:"after"`
	FreshDice bool            `json:"fresh_dice,omitempty"`
	State     json.RawMessage `json:"state"`
}

type yearRecord struct {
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
