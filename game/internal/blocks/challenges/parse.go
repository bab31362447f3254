package challenges

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"triumph/game/internal/challenge"
	"triumph/game/internal/match"
	"triumph/game/internal/record"
	"triumph/rules"
	"triumph/rules/board"
	"triumph/rules/textfile"
)

// A key is one that a table may have, and what reads its value.
type key struct {
	name string
	read func(textfile.Value) error
}

func readTable(table textfile.Value, keys []key) error {
	fields, err := table.Fields()
	if err != nil {
		return err
	}
	names := make([]string, len(keys))
	for i, k := range keys {
		names[i] = k.name
	}
	for _, f := range fields {
		i, err := f.Which(names)
		if err != nil {
			return err
		}
		if err := keys[i].read(f); err != nil {
			return err
		}
	}
	return nil
}

func into[T any](field *T, parse func(textfile.Value) (T, error)) func(textfile.Value) error {
	return func(v textfile.Value) (err error) {
		*field, err = parse(v)
		return err
	}
}

// reader reads the [challenge] table of one scenario.
type reader struct {
	*terms
	board *board.Board
	start *rules.View
}

func challengeTable(name string, data []byte) (textfile.Value, error) {
	text, _, decodeErr := textfile.Decode(data)
	file, parseErr := textfile.Parse(name, text)
	fields, fieldsErr := file.Fields()
	i := slices.IndexFunc(fields, func(f textfile.Value) bool { return textfile.Fold(f.Name()) == "challenge" })
	if i < 0 {
		return file, cmp.Or(decodeErr, parseErr, fieldsErr, challenge.ErrNone)
	}
	return fields[i], nil
}

func (r reader) read(table textfile.Value) error {
	keys := []key{
		{"faction", into(&r.faction, r.parseFaction)},
		{"rivals", into(&r.rivals, level)},
		{"deadline", into(&r.deadline, r.date)},
		{"race", into(&r.race, textfile.Value.Bool)},
	}
	for grade := record.Bronze; grade <= record.Gold; grade++ {
		keys = append(keys, key{grade.String(), into(&r.goals[grade-1], r.goal)})
	}
	if err := readTable(table, keys); err != nil {
		return err
	}
	if r.faction == 0 || r.deadline.Year == 0 || slices.ContainsFunc(r.goals[:], func(g goal) bool { return g == nil }) {
		return table.Errorf("it needs a faction, a deadline, and a goal for each of bronze, silver and gold")
	}
	return nil
}

func (r reader) goal(table textfile.Value) (goal, error) {
	var g goal
	number := func(most int, aim func(int) aim) func(textfile.Value) error {
		return func(v textfile.Value) error {
			n, err := v.Int(0, most)
			g = append(g, aim(n))
			return err
		}
	}
	areas := func(aim func(board.AreaSet) aim) func(textfile.Value) error {
		return func(v textfile.Value) error {
			set, err := r.areas(v)
			g = append(g, aim(set))
			return err
		}
	}
	err := readTable(table, []key{
		{"control", areas(r.control)}, {"control_any", areas(r.controlAny)}, {"trade", areas(r.trade)},
		{"production", number(99, r.production)}, {"points", number(99, r.points)},
		{"atomic", number(4, r.atomic)}, {"losses", number(999, r.losses)},
		{"by", func(v textfile.Value) error {
			date, err := r.date(v)
			g = append(g, by(date))
			return err
		}},
		{"win", func(v textfile.Value) error {
			wanted, err := v.Bool()
			if wanted {
				g = append(g, r.win())
			}
			return err
		}},
	})
	return g, err
}

func (r reader) parseFaction(v textfile.Value) (board.FactionID, error) {
	var names []string
	for _, f := range r.board.Factions() {
		names = append(names, f.Key)
	}
	i, err := v.Choice(names)
	return r.board.Factions()[i].ID, err
}

func level(v textfile.Value) (match.Kind, error) {
	i, err := v.Choice([]string{"easy", "normal", "hard"})
	return match.Easy + match.Kind(i), err
}

func (r reader) areas(list textfile.Value) (set board.AreaSet, err error) {
	areas := r.board.Areas()
	for _, item := range list.Items() {
		text, err := item.Text()
		if err != nil {
			return set, err
		}
		name := textfile.Fold(text)
		i := slices.IndexFunc(areas, func(a board.Area) bool {
			return textfile.Fold(a.Key) == name || textfile.Fold(a.Name) == name
		})
		if i < 0 {
			return set, item.Errorf("unknown area %.40q; %s", text, textfile.Hint(text, r.areaKeys()))
		}
		set.Add(areas[i].ID)
	}
	if set.Len() == 0 {
		return set, list.Errorf("it names no area")
	}
	return set, nil
}

func (r reader) areaKeys() (keys []string) {
	for _, a := range r.board.Areas() {
		keys = append(keys, a.Key)
	}
	return keys
}

var errDate = errors.New(`write a season and a year, like "fall 1940"`)

func (r reader) date(v textfile.Value) (rules.Date, error) {
	text, _ := v.Text()
	folded := textfile.Fold(text)
	for phase := rules.SpringPhase; phase <= rules.WinterPhase; phase++ {
		digits, found := strings.CutPrefix(folded, phase.String())
		year, err := strconv.Atoi(digits)
		if !found || err != nil {
			continue
		}
		date := rules.Date{Year: year, Phase: phase}
		if compareDates(date, r.start.Date()) < 0 || year > r.start.LastYear() {
			return date, v.Errorf("%s is before the scenario starts, or after the game ends", text)
		}
		return date, nil
	}
	return rules.Date{}, v.Errorf("%w", errDate)
}
