// Package arena plays opponents against each other and counts what happens.
package arena

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"triumph/game/internal/blocks/ai"
	"triumph/rules/board"
)

// Player makes the style that a seat plays with a seed.
type Player struct {
	Name     string
	Level    ai.Level // 0 for a test player
	Factions []string // the factions that suit it; empty for all
	Style    func(faction string, seed uint64) ai.Style
}

// Faction returns the faction that it plays in game i: those that suit it, in turn.
func (p *Player) Faction(b *board.Board, i int) board.FactionID {
	if len(p.Factions) > 0 {
		return b.FactionID(p.Factions[i%len(p.Factions)])
	}
	return b.Factions()[i%len(b.Factions())].ID
}

// Level returns the player of a level.
func Level(l ai.Level) Player {
	return Player{Name: l.String(), Level: l, Style: func(faction string, seed uint64) ai.Style { return ai.StyleOf(l, faction, seed) }}
}

// Zealots returns the single-minded test players. Each follows one idea, and
// a sound opponent must have an answer to it.
func Zealots() []Player {
	zealot := func(name string, factions []string, bend func(*ai.Style)) Player {
		s := ai.Plain()
		s.Name, s.Envy = name, 0
		bend(&s)
		return Player{Name: name, Factions: factions, Style: func(string, uint64) ai.Style { return s }}
	}
	rush := func(s *ai.Style, quarry ...string) {
		s.Quarry, s.Temper, s.Bomb, s.Industry, s.Forts, s.Cadres = quarry, 1, 0.2, 1.4, 0.7, 0.85
	}
	pacifist := func(s *ai.Style) { s.Temper, s.Patience, s.Arms, s.Resources, s.Forts = -1, 1000, 0.7, 0.3, 1.3 }
	return []Player{
		zealot("rush-west", []string{"axis"}, func(s *ai.Style) {
			rush(s, "paris", "london")
			s.Arms, s.WarArms, s.Envoys, s.Patience, s.Youth = 1.5, 1.6, 0.7, 2.5, 1
			s.Guard, s.Drive, s.Gateway, s.Siege = 0.8, 1.5, 1.5, 1.4
		}),
		zealot("rush-east", []string{"axis"}, func(s *ai.Style) {
			rush(s, "leningrad", "moscow")
			s.Arms, s.LateArms, s.WarArms, s.Envoys, s.Patience, s.Youth = 1.2, 2.5, 2, 0.9, 2, 5
			s.Guard, s.Throne, s.Caution, s.Rally, s.Drive, s.Gateway, s.Appetite = 0.3, 5, 1.6, 0.3, 2.5, 0.3, 0.4
		}),
		zealot("sea-grab", []string{"axis", "west"}, func(s *ai.Style) {
			s.Temper, s.Patience, s.Youth, s.Glory, s.Navy, s.Readiness = 0.1, 4, 2, 2.5, 1.3, 1.5
			s.Industry, s.Diplomacy, s.Bomb = 1.4, 1.2, 0.2
		}),
		zealot("economy", nil, func(s *ai.Style) {
			pacifist(s)
			s.Industry, s.Diplomacy, s.Science, s.Bomb = 1.3, 1.4, 0.1, 0.5
		}),
		zealot("bomb", nil, func(s *ai.Style) {
			pacifist(s)
			s.Bomb, s.Science, s.Industry = 3, 0.3, 1.2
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
	p.Name, p.Style = text, func(faction string, seed uint64) ai.Style {
		s := base(faction, seed)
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
