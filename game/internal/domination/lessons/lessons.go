// Package lessons joins Total Domination to the rule book and the guide.
package lessons

import (
	"fmt"
	"io/fs"
	"maps"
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
		"cards":        {{"Card", "OPs", "Technology", "Event"}},
		"areas":        {{"Area", "Why it is as it is"}},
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
	for _, card := range b.Cards {
		event := b.Nations[card.Colour].Adjective + " " + words.EffectName(card.Effect)
		tables["cards"] = append(tables["cards"], []string{card.Name, strconv.Itoa(card.Ops), b.Techs[card.Tech].Name, event})
	}
	for _, area := range b.Areas {
		if area.Reason != "" {
			tables["areas"] = append(tables["areas"], []string{area.Name, area.Reason})
		}
	}
	files, err := fs.Sub(assets.Domination(), "book")
	if err != nil {
		return nil, err
	}
	return book.Load(files, tables)
}

// Course loads the guided first year, the lessons and the coach's notes.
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

// Words marks where a move starts, as in "from-austria", since patterns ignore the order of words.
func (subject) Words(_ match.View, action string) []string {
	list := strings.Fields(action)
	if list[0] == rules.Move.String() {
		list[2] = "from-" + list[2]
	}
	return list
}

// Plainest ends or passes if it may, and otherwise takes the first choice.
func (subject) Plainest(v match.View) string {
	legal := v.Legal()
	if last := legal[len(legal)-1]; last == rules.Done.String() || last == rules.Pass.String() {
		return last
	}
	return legal[0]
}

func (subject) Vocabulary() []string {
	list := append(domination.Board().Vocabulary(), "area", "team")
	for _, area := range domination.Board().Areas {
		list = append(list, "from-"+area.ID)
	}
	return list
}

// A position is a lesson's start: a game with the basic rules, changed as its file says.
type position struct {
	Title, Scenario, Mode string
	Seed                  uint64
	// Turn, if set, skips the draft to that power's turn. Cards are then hands, and otherwise first packs.
	Turn  string
	Cards map[string][]string
	Units map[string][]string // in place of those of the areas named
	Steps map[string]uint8    // on the join tracks
}

func (subject) Position(name string, data []byte) (teach.Position, error) {
	var file position
	if _, err := toml.Decode(string(data), &file); err != nil {
		return teach.Position{}, fmt.Errorf("%s: %w", name, err)
	}
	s, err := file.start()
	if err != nil {
		return teach.Position{}, fmt.Errorf("%s: %w", name, err)
	}
	return teach.Position{Title: file.Title, Start: s}, nil
}

func (p position) start() (rules.State, error) {
	b := domination.Board()
	s, err := b.New(rules.Settings{Scenario: p.Scenario, Mode: p.Mode, Seed: p.Seed}, nil)
	if err != nil {
		return s, err
	}
	r := s.Record()
	for id, power := range r.Powers {
		r.Deck.Cards = append(r.Deck.Cards, power.Pack.Cards...)
		power.Pack.Cards, power.Packs[0] = nil, nil
		if p.Turn == "" {
			power.Pack.Cards, power.Packs[0] = p.Cards[id], p.Cards[id]
		} else {
			power.Hand.Cards = p.Cards[id]
		}
		r.Powers[id] = power
	}
	for _, cards := range p.Cards {
		r.Deck.Cards = slices.DeleteFunc(r.Deck.Cards, func(id string) bool { return slices.Contains(cards, id) })
	}
	if p.Turn != "" {
		r.Step, r.Actor, r.Turn.Power, r.Left, r.PassOn = rules.Playing.String(), p.Turn, p.Turn, 0, 0
	}
	maps.Copy(r.Units, p.Units)
	for id, steps := range p.Steps {
		r.Nations[id] = rules.NationRecord{Steps: steps}
	}
	return b.Read(r)
}
