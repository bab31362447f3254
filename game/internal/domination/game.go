// Package domination is Total Domination as a [match.Game].
package domination

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	"triumph/assets"
	"triumph/game/internal/disk"
	"triumph/game/internal/domination/rules"
	"triumph/game/internal/domination/scenario"
	"triumph/game/internal/domination/words"
	"triumph/game/internal/match"
	"triumph/rules/textfile"
)

// Key names the game in flags and saves.
const Key = "domination"

// Board returns the game's facts, which are read when they are first needed.
var Board = sync.OnceValue(func() *rules.Board {
	b, err := rules.Load(assets.Domination())
	if err != nil {
		panic(err) // the data is built in, and every test loads it
	}
	return b
})

// Game is Total Domination.
type Game struct{}

// Key returns [Key].
func (Game) Key() string { return Key }

// Info lists the sides, scenarios, modes and variants.
func (Game) Info() *match.Info { return info() }

// New starts from a scenario or a position file. A Position is a [rules.State].
func (Game) New(o match.Options) (match.Start, error) {
	if position, given := o.Position.(rules.State); given {
		if o.Seed != 0 {
			position.Reseed(o.Seed)
		}
		return match.Start{State: &state{position}, Title: o.Scenario, Seed: o.Seed}, position.Validate()
	}
	if !slices.Contains(info().Scenarios.Keys(), o.Scenario) {
		return startFromFile(o)
	}
	mode, err := info().Mode(o.Mode)
	if err != nil {
		return match.Start{}, err
	}
	b := Board()
	set := rules.Settings{
		Scenario: o.Scenario, Mode: mode.Key, Seed: o.Seed, Options: scenario.Options(b, mode.Key, o.Variants),
	}
	var log rules.Log
	s, err := b.New(set, &log)
	if err != nil {
		return match.Start{}, err
	}
	title := info().Name + ": " + s.Scenario.Name
	return match.Start{State: &state{s}, Events: wrapEvents(log, s.Year), Title: title, Seed: o.Seed}, nil
}

// startFromFile starts from a position file. A mode or a seed that is given replaces the file's own.
func startFromFile(o match.Options) (match.Start, error) {
	data, err := disk.Read(o.Scenario, textfile.MaxSize)
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("a scenario is %s or a file: %w", strings.Join(info().Scenarios.Keys(), ", "), err)
	}
	if err != nil {
		return match.Start{}, err
	}
	file, err := scenario.Parse(Board(), o.Scenario, data)
	if err != nil {
		return match.Start{}, err
	}
	file.Mode, file.Seed = cmp.Or(o.Mode, file.Mode), cmp.Or(o.Seed, file.Seed)
	file.Variants = append(file.Variants, o.Variants...)
	var log rules.Log
	s, err := file.Start(Board(), &log)
	if err != nil {
		return match.Start{}, fmt.Errorf("%s: %w", o.Scenario, err)
	}
	title := cmp.Or(file.Title, strings.TrimSuffix(filepath.Base(o.Scenario), filepath.Ext(o.Scenario)))
	events := wrapEvents(log, cmp.Or(file.Year, s.Scenario.FirstYear))
	return match.Start{State: &state{s}, Events: events, Title: title, Seed: file.Seed}, nil
}

// ReadState reads a state's record.
func (Game) ReadState(record []byte) (match.State, error) {
	var r rules.Record
	if err := json.Unmarshal(record, &r); err != nil {
		return nil, err
	}
	s, err := Board().Read(r)
	if err != nil {
		return nil, err
	}
	return &state{s}, nil
}

// Log tells events.
func (Game) Log(events []match.Event) []match.Line {
	var lines []match.Line
	for i, wrapped := range events {
		e := wrapped.(*event)
		line := words.New(Board()).Event(e.Event)
		if line.Text != "" {
			line.Index, line.When = i, strconv.Itoa(e.year)
			lines = append(lines, line)
		}
	}
	return lines
}

// Count tells what kind of war it was.
func (Game) Count(events []match.Event) []match.Count {
	kinds := map[rules.Kind]int{}
	for _, e := range events {
		kinds[Event(e).Kind]++
	}
	return []match.Count{
		{Name: "units destroyed", N: kinds[rules.Destroyed]},
		{Name: "technologies", N: kinds[rules.Revealed]},
		{Name: "Lend-Lease", N: kinds[rules.Lent]},
		{Name: "allies joining", N: kinds[rules.Joined]},
		{Name: "partners taken", N: kinds[rules.ChangedSides]},
	}
}

// parse reads an action, or refuses it.
func parse(text string) (rules.Action, error) {
	a, err := Board().Parse(text)
	if err != nil {
		r := rules.Malformed
		return a, &match.Refusal{Code: r.Code(), Rule: r.Rule(), Text: words.Capital(err.Error() + "."), Cause: err}
	}
	return a, nil
}

// refuse turns the rules' refusal into the match's.
func refuse(s *rules.State, a rules.Action, r rules.Refusal) error {
	return &match.Refusal{Code: r.Code(), Rule: r.Rule(), Text: words.New(s.Board).Refusal(s, a, r)}
}

// SeatOf returns some powers as the match's seat.
func SeatOf(powers rules.PowerSet) match.Seat { return match.Seat(powers << 1) }

// SideOf returns a power as the match's side, and [rules.Nobody] as none.
func SideOf(p rules.Power) match.Side { return match.Side(p+1) % (rules.Powers + 1) }

// PowersOf is the reverse of [SeatOf].
func PowersOf(seat match.Seat) rules.PowerSet { return rules.PowerSet(seat>>1) & rules.Everyone }
