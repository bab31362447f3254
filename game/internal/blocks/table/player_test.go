package table

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"triumph/game"
	"triumph/game/internal/blocks"
	"triumph/game/internal/blocks/table/uitest"
	"triumph/game/internal/config"
	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit/kittest"
	"triumph/rules"
	"triumph/rules/board"
	"triumph/rules/scenario"
)

// player sits at the table with a mouse.
type player struct {
	uitest.Player
	results int // how often the end screen was called for
	table   *Table
	match   *game.Match
	labels  scenario.Labels
}

// sit opens a match with nothing animated. The named factions are people, and the rest easy computers.
func sit(t testing.TB, setup game.Setup, people ...string) *player {
	t.Helper()
	setup.Players = map[board.FactionID]game.Player{}
	for _, f := range game.Europe().Factions() {
		setup.Players[f.ID] = game.Player{Kind: either(slices.Contains(people, f.Key), game.Human, game.Easy)}
	}
	m, err := game.New(setup)
	if err != nil {
		t.Fatal(err)
	}
	return sitDown(t, m)
}

func sitDown(t testing.TB, m *game.Match) *player {
	t.Helper()
	env := kittest.NewEnv(t)
	if m.Board() == blocks.Pacific().Board() {
		turnToPacific(t, env)
	}
	env.Change(func(s *config.Settings) { s.AnimationSpeed, s.ComputerSpeed, s.Confirm = 0, 0, false })
	p, links := &player{match: m}, Links{}
	links.Result = func() { p.results++ }
	p.table = NewTable((*match.Match)(m), links)
	p.Player = uitest.Player{Driver: kittest.New(t, env, p.table), TB: t, Table: p.table}
	return p
}

var everybody = []string{"axis", "west", "ussr"}

// sitAt opens a scenario: its text, or the name of a file in testdata.
func sitAt(t testing.TB, text string, people ...string) *player {
	t.Helper()
	if strings.HasSuffix(text, ".toml") {
		data, err := os.ReadFile("testdata/" + text)
		if err != nil {
			t.Fatal(err)
		}
		text = string(data)
	}
	sc, err := scenario.Parse(game.Europe(), "test.toml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	p := sit(t, game.Setup{Position: &sc.Position}, people...)
	p.labels = sc.Labels
	p.Wait()
	return p
}

func (p *player) animate() {
	p.Change(func(s *config.Settings) { s.AnimationSpeed, s.ComputerSpeed = 1, 1 })
}

func (p *player) view() *rules.View { return p.match.View(p.match.Pending().Seat) }

func (p *player) action(text string) rules.Action {
	p.TB.Helper()
	a, err := p.labels.Action(p.match.Board(), text)
	if err != nil {
		p.TB.Fatal(err)
	}
	if a.Verb == rules.Move && a.Mode == 0 {
		moves := p.view().Moves(a.Block, nil)
		if i := slices.IndexFunc(moves, func(m rules.Action) bool { return m.Route.End() == a.Route.End() }); i >= 0 {
			return moves[i]
		}
	}
	return a
}

// do plays actions, written as text, by clicks.
func (p *player) do(texts ...string) {
	p.TB.Helper()
	for _, text := range texts {
		p.Play(p.action(text))
	}
}

func (p *player) block(label string) string { return p.Block(p.labels[label]) }

func (p *player) area(key string) string { return p.Area(p.Board.AreaID(key)) }

// where returns the key of the area that a labelled block is in.
func (p *player) where(label string) string {
	return p.Board.Area(p.match.View(rules.Public).Block(p.labels[label]).Area).Key
}

func (p *player) String() string {
	return fmt.Sprintf("%v, action %d, %+v", p.table.view.Date(), p.match.Actions(), p.match.Pending())
}
