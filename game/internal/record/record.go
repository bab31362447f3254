// Package record keeps a player's results in the data folder. Each is a file of
// its own, written whole or not at all, so no fault or second copy of the
// program can cost an earlier one.
package record

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"triumph/game/internal/disk"
)

// Grade is how well a challenge was met.
type Grade uint8

// The grades.
const (
	Failed Grade = iota
	Bronze
	Silver
	Gold
)

var gradeKeys = []string{"failed", "bronze", "silver", "gold"}

func (g Grade) String() string { return gradeKeys[g] }

// MarshalText implements [encoding.TextMarshaler].
func (g Grade) MarshalText() ([]byte, error) { return []byte(g.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (g *Grade) UnmarshalText(text []byte) error {
	i := slices.Index(gradeKeys, string(text))
	if i < 0 {
		return fmt.Errorf("unknown grade %.40q", text)
	}
	*g = Grade(i)
	return nil
}

// Result is how one game or challenge ended for one person. Its names are keys, as flags take them.
type Result struct {
	When      time.Time `json:"when"`
	Game      string    `json:"game"`
	Scenario  string    `json:"scenario"`
	Side      string    `json:"side"`  // the first of the seat's
	Level     string    `json:"level"` // of the weakest computer, or "human" if another person played
	Won       bool      `json:"won"`
	TakeBacks int       `json:"take_backs"`
	Challenge string    `json:"challenge,omitempty"`
	Grade     Grade     `json:"grade,omitempty"`
}

// Record is a player's results, oldest first.
type Record []Result

const (
	folder  = "record"
	maxFile = 1 << 20
)

// Add keeps a result, unless it has kept that ending before. An ending is any text that tells it from others.
func Add(dataDir, ending string, r Result) error {
	path := filepath.Join(dataDir, folder, fmt.Sprintf("%.10x.json", sha256.Sum256([]byte(ending+r.Side))))
	if _, err := os.Stat(path); err == nil {
		return nil
	}
	data, err := json.MarshalIndent(r, "", "  ")
	if err == nil {
		err = disk.Write(path, append(data, '\n'))
	}
	if err != nil {
		return fmt.Errorf("the result is not in your record: %w", err)
	}
	return nil
}

// Read returns every result that can be read. The error names the others, which are left as they are.
func Read(dataDir string) (Record, error) {
	entries, err := os.ReadDir(filepath.Join(dataDir, folder))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("cannot read your record: %w", err)
	}
	var record Record
	var faults []error
	for _, e := range entries {
		if filepath.Ext(e.Name()) != ".json" || strings.HasPrefix(e.Name(), ".") {
			continue
		}
		r, err := read(filepath.Join(dataDir, folder, e.Name()))
		if err != nil {
			faults = append(faults, err)
			continue
		}
		record = append(record, r)
	}
	slices.SortStableFunc(record, func(a, b Result) int { return a.When.Compare(b.When) })
	if len(faults) > 0 {
		return record, fmt.Errorf("your record leaves out %d of its results: %w", len(faults), faults[0])
	}
	return record, nil
}

func read(path string) (r Result, err error) {
	data, err := disk.Read(path, maxFile)
	if err != nil {
		return r, err
	}
	if err := json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &r); err != nil || r.Game == "" {
		return r, fmt.Errorf("%s is damaged: %w", path, cmp.Or(err, errors.New("it names no game")))
	}
	return r, nil
}

// Tally sums up some games.
type Tally struct{ Played, Won, TakeBacks int }

// Tally counts the games, challenges apart, played as a side against a level.
func (record Record) Tally(game, side, level string) (t Tally) {
	for _, r := range record {
		if r.Challenge != "" || r.Game != game || r.Side != side || r.Level != level {
			continue
		}
		t.Played++
		t.TakeBacks += r.TakeBacks
		if r.Won {
			t.Won++
		}
	}
	return t
}

// Best returns the best grade earned at a challenge, and the number of tries.
func (record Record) Best(challenge string) (best Grade, tries int) {
	for _, r := range record {
		if r.Challenge == challenge {
			best, tries = max(best, r.Grade), tries+1
		}
	}
	return best, tries
}
