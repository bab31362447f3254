// Package cataclysm is our adaptation of Cataclysm as a [match.Game].
package cataclysm

import (
	"encoding/json"
	"sync"

	"triumph/assets"
	"triumph/game/internal/cataclysm/rules"
	"triumph/game/internal/cataclysm/words"
	"triumph/game/internal/match"
)

// Key names the game in flags and saves.
const Key = "cataclysm"

// Board returns the game's facts, which are read when they are first needed.
var Board = sync.OnceValue(func() *rules.Board {
	b, err := rules.Load(assets.Cataclysm())
	if err != nil {
		panic(err) // the data is built in, and every test loads it
	}
	return b
})

// Game is Cataclysm.
type Game struct{}

// Key returns [Key].
func (Game) Key() string { return Key }

// Info lists the sides, and the one scenario and mode.
func (Game) Info() *match.Info { return info() }

// New starts a game. A Position is a [rules.State].
func (Game) New(o match.Options) (match.Start, error) {
	if position, given := o.Position.(rules.State); given {
		if o.Seed != 0 {
			position.Reseed(o.Seed)
		}
		return match.Start{State: &state{position}, Title: o.Scenario, Seed: o.Seed}, position.Validate()
	}
	var log rules.Log
	s := Board().New(o.Seed, &log)
	title := info().Name + " " + Board().Setup.ID
	return match.Start{State: &state{s}, Events: wrapEvents(log, s.Year), Title: title, Seed: o.Seed}, nil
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
	teller := words.New(Board())
	for i, wrapped := range events {
		e := wrapped.(*event)
		if line := teller.Event(e.Event); line.Text != "" {
			line.Index, line.When = i, turnName(e.year)
			lines = append(lines, line)
		}
	}
	return lines
}

// Count tells what kind of war it was.
func (Game) Count(events []match.Event) []match.Count {
	kinds, firstWar := map[rules.Kind]int{}, 0
	for _, wrapped := range events {
		e := wrapped.(*event)
		if kinds[e.Kind]++; e.Kind == rules.WarBegan && firstWar == 0 {
			firstWar = e.year
		}
	}
	return []match.Count{
		{Key: "first_war", N: firstWar},
		{Key: "wars", Name: "wars", N: kinds[rules.WarBegan]},
		{Key: "operations", Name: "operations", N: kinds[rules.Attacked]},
		{Name: "units destroyed", N: kinds[rules.Destroyed]},
		{Name: "civil wars", N: kinds[rules.CivilWarBegan]},
		{Name: "collapses", N: kinds[rules.Collapsed]},
		{Key: "surrenders", Name: "surrenders", N: kinds[rules.Surrendered]},
		{Name: "armistices", N: kinds[rules.PeaceMade]},
	}
}

// SideOf returns an ideology as the match's side.
func SideOf(i rules.Ideology) match.Side { return match.Side(i) }

// SeatOf returns an ideology as the match's seat, and [rules.NoIdeology] as the public.
func SeatOf(i rules.Ideology) match.Seat { return match.SeatOf(SideOf(i)) }
