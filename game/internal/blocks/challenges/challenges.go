// Package challenges reads a block game's challenges, and judges games of them.
// docs/challenges.md describes their files.
package challenges

import (
	"cmp"
	"path/filepath"
	"strings"

	"triumph/game/internal/blocks"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/challenge"
	"triumph/game/internal/match"
	"triumph/game/internal/record"
	"triumph/rules"
	"triumph/rules/board"
	"triumph/rules/scenario"
)

// terms are a challenge's [challenge] table.
type terms struct {
	faction  board.FactionID
	rivals   match.Kind
	deadline rules.Date
	race     bool              // it ends as soon as the first goal is met, not only at the deadline
	goals    [record.Gold]goal // what each grade adds to the one before
}

// Of returns a game's challenges.
func Of(g *blocks.Game) *challenge.Source {
	return &challenge.Source{
		Game: g.Key(), BuiltIn: g.Challenges(),
		Open: func(name string) (*challenge.Challenge, error) { return open(g, name) },
	}
}

func open(g *blocks.Game, name string) (*challenge.Challenge, error) {
	data, err := g.ReadScenario(name)
	if err != nil {
		return nil, err
	}
	sc, err := scenario.Parse(g.Board(), name, data)
	if err != nil {
		return nil, err
	}
	table, err := challengeTable(name, data)
	if err != nil {
		return nil, err
	}
	state, err := rules.NewAt(g.Board(), sc.Position, nil)
	if err != nil {
		return nil, err
	}
	t, start := &terms{rivals: match.Normal}, state.View(rules.Public)
	if err := (reader{t, g.Board(), &start}).read(table); err != nil {
		return nil, challenge.GoalError{Err: err}
	}
	file := filepath.Base(name)
	return &challenge.Challenge{
		Game: g, Scenario: name, ID: strings.ToLower(file), Briefing: sc.Description,
		Title: cmp.Or(sc.Title, strings.TrimSuffix(file, filepath.Ext(file))),
		Side:  match.Side(t.faction), Rivals: t.rivals, Year: start.Date().Year,
		Deadline: t.when(), Goals: t.progress(nil),
		NewJudge: func(m *match.Match) challenge.Judge {
			return &judge{terms: t, match: m, seat: m.SeatOf(match.Side(t.faction))}
		},
	}, nil
}

func (t *terms) when() string {
	if t.race {
		return "By the end of " + words.When(t.deadline)
	}
	return "At the end of " + words.When(t.deadline)
}

func compareDates(a, b rules.Date) int {
	return cmp.Or(cmp.Compare(a.Year, b.Year), cmp.Compare(a.Phase, b.Phase))
}
