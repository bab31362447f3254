package lessons

import (
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"triumph/assets"
	"triumph/game/internal/book"
	"triumph/game/internal/cataclysm"
	"triumph/game/internal/cataclysm/rules"
	"triumph/game/internal/cataclysm/words"
	"triumph/game/internal/english"
)

// Book loads the rule book, whose tables come from the game's data.
func Book() (*book.Book, error) {
	files, err := fs.Sub(assets.Cataclysm(), "book")
	if err != nil {
		return nil, err
	}
	b := cataclysm.Board()
	t := tables{b, words.New(b)}
	return book.Load(files, book.Tables{
		"setup": t.setup(), "pools": t.pools(), "powers": t.powers(), "rivals": t.rivals(), "odds": odds(),
		"commitments": t.commitments(), "peacetime": t.crises(false), "wartime": t.crises(true),
		"outbreaks": t.outbreaks(), "areas": t.areas(),
	})
}

type tables struct {
	b *rules.Board
	w words.Words
}

// byPower makes a table with a row for each power.
func byPower(headings []string, cells func(rules.Power) []string) [][]string {
	rows := [][]string{append([]string{"Power"}, headings...)}
	for p := range rules.Everyone.All() {
		rows = append(rows, append([]string{words.Short(p)}, cells(p)...))
	}
	return rows
}

func (t tables) setup() [][]string {
	s := t.b.New(1, nil)
	return byPower([]string{"Standing", "Cubes", "Units"}, func(p rules.Power) []string {
		var cubes, units []string
		for a := range s.Controlled(p).Minus(t.b.Powers[p].Own).All() {
			cubes = append(cubes, t.b.Areas[a].Name)
		}
		if cubes == nil {
			cubes = []string{"none"}
		}
		for u := range s.UnitsOf(p) {
			piece := s.Units[u]
			units = append(units, t.w.Kind(piece.Type, piece.Upgraded)+" in "+t.w.Area(piece.Area))
		}
		standing := fmt.Sprint(s.Powers[p].Commitment, ", ", s.Powers[p].Stability)
		return []string{standing, strings.Join(cubes, ", "), strings.Join(units, ", ")}
	})
}

func (t tables) pools() [][]string {
	return byPower([]string{"Force pool", "Markers"}, func(p rules.Power) []string {
		facts := &t.b.Powers[p]
		var pool []string
		for c := rules.Army; c <= rules.StrategicUpgrade; c++ {
			pool = append(pool, english.Count(facts.Pool[c], t.w.Counter(c)))
		}
		markers := fmt.Sprintf("%d flags, %d offensives, %d aid", facts.Flags, facts.Offensives, facts.Aid)
		return []string{strings.Join(pool, ", "), markers}
	})
}

func (t tables) powers() [][]string {
	var levels []string
	for c := range t.b.Commitments {
		levels = append(levels, words.Title(rules.Commitment(c)))
	}
	return byPower(levels, func(p rules.Power) (cells []string) {
		for c := range levels {
			cells = append(cells, fmt.Sprint(t.b.Powers[p].Effectiveness[c], " and ", t.b.Powers[p].Limit[c]))
		}
		return cells
	})
}

func (t tables) rivals() [][]string {
	return byPower([]string{"Its rivals"}, func(p rules.Power) []string { return []string{t.w.Powers(t.b.Powers[p].Rivals)} })
}

func odds() [][]string {
	rows := [][]string{{"Dice", "−2", "−1", "0", "+1", "+2"}}
	for dice := int8(1); dice <= 4; dice++ {
		row := []string{fmt.Sprint(dice)}
		for modifier := int8(-2); modifier <= 2; modifier++ {
			row = append(row, words.Percent(rules.Throw{rules.BaseDice: dice, rules.FromFailures: modifier}.Odds()))
		}
		rows = append(rows, row)
	}
	return rows
}

func (t tables) commitments() [][]string {
	rows := [][]string{{"Level", "Builds", "Actions", "Home Front"}}
	for c := range t.b.Commitments {
		level := &t.b.Commitments[c]
		rows = append(rows, []string{
			words.Title(rules.Commitment(c)), fmt.Sprint(level.Builds[0], " for ", level.Builds[1]),
			strconv.Itoa(level.Actions), words.HomeFront(level),
		})
	}
	return rows
}

func (t tables) crises(wartime bool) [][]string {
	rows := [][]string{{"Roll", "Crisis", "Effect"}}
	for _, c := range t.b.Crises {
		if c.Wartime == wartime {
			rows = append(rows, []string{fmt.Sprint(c.Roll[0], "-", c.Roll[1]), c.Name, t.w.Crisis(&c)})
		}
	}
	return rows
}

// outbreaks has a column for each crisis that rolls for an area.
func (t tables) outbreaks() [][]string {
	rows := [][]string{{"Sum"}}
	for sum := 2; sum <= 12; sum++ {
		rows = append(rows, []string{strconv.Itoa(sum)})
	}
	for _, c := range t.b.Crises {
		if len(c.Effects[0].Table) == 0 || slices.Contains(rows[0], c.Name) {
			continue
		}
		rows[0] = append(rows[0], c.Name)
		for i, a := range c.Effects[0].Table {
			rows[i+1] = append(rows[i+1], t.b.Areas[a].Name)
		}
	}
	return rows
}

func (t tables) areas() [][]string {
	rows := [][]string{{"Area", "What it is"}}
	for a := range t.b.All.All() {
		facts := &t.b.Areas[a]
		parts := append([]string{t.w.Status(a)}, t.w.Features(a)...)
		if facts.Limited.Printed {
			parts = append(parts, t.w.Limited(a))
		}
		if facts.MinorArmy {
			parts = append(parts, "a minor army")
		}
		if facts.Base.Name != "" {
			parts = append(parts, t.w.Base(a)+", owned by "+t.w.Power(facts.Base.Owner))
		}
		rows = append(rows, []string{facts.Name, strings.Join(parts, "; ")})
	}
	return rows
}
