// Package lessons joins Total Domination to the rule book and the guide.
package lessons

import (
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"triumph/assets"
	"triumph/game/internal/book"
	"triumph/game/internal/domination"
	"triumph/game/internal/domination/rules"
	"triumph/game/internal/domination/words"
	"triumph/game/internal/match"
	"triumph/game/internal/teach"
)

// Book loads the rule book, whose tables come from the game's data.
func Book() (*book.Book, error) {
	b := domination.Board()
	tables := book.Tables{
		"units":        {{"Nation", "Armies", "Fleets", "Air", "U-Boats"}},
		"years":        {{"Year", "Cards dealt", "First"}},
		"technologies": {{"Technology", "Effect"}},
	}
	for _, n := range b.Nations {
		row := []string{n.Name}
		for t := rules.Army; t <= rules.UBoat; t++ {
			row = append(row, strconv.Itoa(n.Units[t]))
		}
		tables["units"] = append(tables["units"], row)
	}
	for _, y := range b.Years {
		row := []string{strconv.Itoa(y.Year), strconv.Itoa(y.Draw), b.Nations[y.First].Name}
		tables["years"] = append(tables["years"], row)
	}
	for t, facts := range b.Techs {
		name := fmt.Sprintf("%s, %s", facts.Name, facts.Branch)
		tables["technologies"] = append(tables["technologies"], []string{name, words.New(b).Tech(rules.Tech(t))})
	}
	files, err := fs.Sub(assets.Domination(), "book")
	if err != nil {
		return nil, err
	}
	return book.Load(files, tables)
}

// Course loads the guided first year and the coach's notes.
func Course() (*teach.Course, error) {
	files, err := fs.Sub(assets.Domination(), "lessons")
	if err != nil {
		return nil, err
	}
	return teach.Load(files, subject{})
}

type subject struct{}

func (subject) Game() match.Game                   { return domination.Game{} }
func (subject) Follow(teach.Labels, []match.Event) {}
func (subject) Alarms(match.View) []teach.Advice   { return nil }
func (subject) Actions(v match.View) []string      { return v.Legal() }
func (subject) Situation(v match.View) []string    { return []string{v.Status().Pending.Kind} }

func (subject) Words(_ match.View, action string) []string { return strings.Fields(action) }

// Plainest ends or passes if it may, and otherwise takes the first choice.
func (subject) Plainest(v match.View) string {
	legal := v.Legal()
	if last := legal[len(legal)-1]; last == rules.Done.String() || last == rules.Pass.String() {
		return last
	}
	return legal[0]
}

func (subject) Vocabulary() []string { return append(domination.Board().Vocabulary(), "area", "team") }

// Position starts a game with the basic rules, and gives each power a chosen first pack.
func (subject) Position(name string, data []byte) (teach.Position, error) {
	var file struct {
		Title, Scenario, Mode string
		Seed                  uint64
		Packs                 map[string][]string
	}
	if _, err := toml.Decode(string(data), &file); err != nil {
		return teach.Position{}, fmt.Errorf("%s: %w", name, err)
	}
	b := domination.Board()
	s, err := b.New(rules.Settings{Scenario: file.Scenario, Mode: file.Mode, Seed: file.Seed}, nil)
	if err != nil {
		return teach.Position{}, fmt.Errorf("%s: %w", name, err)
	}
	r := s.Record()
	for id, power := range r.Powers {
		r.Deck.Cards = append(r.Deck.Cards, power.Pack.Cards...)
		power.Pack.Cards, power.Packs[0] = file.Packs[id], file.Packs[id]
		r.Powers[id] = power
	}
	for _, pack := range file.Packs {
		r.Deck.Cards = slices.DeleteFunc(r.Deck.Cards, func(id string) bool { return slices.Contains(pack, id) })
	}
	if s, err = b.Read(r); err != nil {
		return teach.Position{}, fmt.Errorf("%s: %w", name, err)
	}
	return teach.Position{Title: file.Title, Start: s}, nil
}
