// Package lessons joins Total Domination to the rule book and the guide.
package lessons

import (
	"fmt"
	"io/fs"
	"strconv"
	"strings"

	"triumph/assets"
	"triumph/game/internal/book"
	"triumph/game/internal/domination"
	"triumph/game/internal/domination/rules"
	"triumph/game/internal/domination/scenario"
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

func (subject) Position(name string, data []byte) (teach.Position, error) {
	file, err := scenario.Parse(domination.Board(), name, data)
	if err != nil {
		return teach.Position{}, err
	}
	s, err := file.Start(domination.Board(), nil)
	if err != nil {
		return teach.Position{}, fmt.Errorf("%s: %w", name, err)
	}
	return teach.Position{Title: file.Title, Start: s}, nil
}
