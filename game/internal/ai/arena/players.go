// Package arena plays opponents against each other and counts what happens.
package arena

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"triumph/game/internal/ai"
)

// Player makes the style that a seat plays with a seed.
type Player struct {
	Name     string
	Factions []string // the factions that suit it; empty for all
	Style    func(seed uint64) ai.Style
}

// Level returns the player of a level.
func Level(l ai.Level) Player {
	return Player{Name: l.String(), Style: func(seed uint64) ai.Style { return ai.StyleOf(l, seed) }}
}

// Zealots returns the single-minded test players. Each follows one idea, and
// a sound opponent must have an answer to it.
func Zealots() []Player {
	zealot := func(name string, factions []string, bend func(*ai.Style)) Player {
		s := ai.Plain()
		s.Name, s.Envy = name, 0
		bend(&s)
		return Player{name, factions, func(uint64) ai.Style { return s }}
	}
	rush := func(quarry ...string) func(*ai.Style) {
		return func(s *ai.Style) {
			s.Quarry, s.Temper, s.Patience = quarry, 1, 0
			s.Arms, s.Drive, s.Forts, s.Guard, s.Bomb = 1.6, 1.5, 0.5, 0.7, 0.2
		}
	}
	pacifist := func(s *ai.Style) { s.Temper, s.Patience, s.Arms, s.Resources, s.Forts = -1, 1000, 0.5, 0.3, 0.6 }
	return []Player{
		zealot("rush-west", []string{"axis"}, rush("paris", "london")),
		zealot("rush-east", []string{"axis"}, rush("leningrad", "moscow")),
		zealot("sea-grab", []string{"axis", "west"}, func(s *ai.Style) {
			s.Temper, s.Patience, s.Glory, s.Navy, s.Readiness, s.Bomb = 0.5, 1, 2.5, 1.3, 1.5, 0.2
		}),
		zealot("economy", nil, func(s *ai.Style) {
			pacifist(s)
			s.Industry, s.Diplomacy, s.Science, s.Bomb = 1.3, 1.4, 0.1, 0.5
		}),
		zealot("bomb", nil, func(s *ai.Style) {
			pacifist(s)
			s.Bomb, s.Science = 3, 0.3
		}),
	}
}

// Parse returns the player with a name: a level or a zealot, perhaps followed
// by changes to its style, like "normal:Arms=1.5,Search=0".
func Parse(text string) (Player, error) {
	name, changes, _ := strings.Cut(text, ":")
	p, err := named(name)
	if err != nil || changes == "" {
		return p, err
	}
	values := map[string]float64{}
	for change := range strings.SplitSeq(changes, ",") {
		field, number, _ := strings.Cut(change, "=")
		if values[field], err = strconv.ParseFloat(number, 64); err != nil || !Set(new(ai.Style), field, 0) {
			return p, fmt.Errorf("%q does not set a weight of the style to a number", change)
		}
	}
	base := p.Style
	p.Name, p.Style = text, func(seed uint64) ai.Style {
		s := base(seed)
		for field, value := range values {
			Set(&s, field, value)
		}
		return s
	}
	return p, nil
}

func named(name string) (Player, error) {
	for _, z := range Zealots() {
		if z.Name == name {
			return z, nil
		}
	}
	level, err := ai.ParseLevel(name)
	return Level(level), err
}

// Set sets a weight or switch of a style by name, and reports whether there is one.
func Set(s *ai.Style, field string, value float64) bool {
	switch f := reflect.ValueOf(s).Elem().FieldByName(field); f.Kind() {
	case reflect.Float64:
		f.SetFloat(value)
	case reflect.Bool:
		f.SetBool(value != 0)
	default:
		return false
	}
	return true
}
