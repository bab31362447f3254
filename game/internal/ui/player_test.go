package ui

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"triumph/game"
	"triumph/game/internal/config"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/kit/kittest"
	"triumph/game/internal/ui/pick"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
	"triumph/rules/scenario"
)

// player sits at the table with a mouse.
type player struct {
	*kittest.Driver
	t      testing.TB
	table  *Table
	match  *game.Match
	labels scenario.Labels
	clicks int
	onStep func() // looks at each picture while the player waits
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
	env := kittest.NewEnv(t)
	env.Change(func(s *config.Settings) { s.AnimationSpeed, s.ComputerSpeed, s.Confirm = 0, 0, false })
	table := NewTable(env, m, Links{})
	return &player{Driver: kittest.New(t, env, table), t: t, table: table, match: m}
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
	p.wait()
	return p
}

func (p *player) animate() {
	p.Change(func(s *config.Settings) { s.AnimationSpeed, s.ComputerSpeed = 1, 1 })
}

// due reports whether the table waits for a person.
func (p *player) due() bool {
	return p.table.revision == p.match.Revision() && !p.table.Busy() && p.table.orders.advised.Kind == 0 &&
		(p.match.Over() || p.table.human(p.match.Pending().Seat) && p.table.choice.news != nil)
}

func (p *player) wait() {
	p.t.Helper()
	p.Await("a person's turn", func() bool {
		call(p.onStep)
		return p.due()
	})
}

func (p *player) click(names ...string) {
	p.t.Helper()
	p.clicks += len(names)
	p.Click(names...)
}

// lift lifts the curtain, if the deciding seat's secrets are not on show.
func (p *player) lift() {
	for _, name := range []string{"curtain", "secrets"} {
		if p.Has(name) {
			p.click(name)
		}
	}
}

func (p *player) view() *rules.View { return p.match.View(p.match.Pending().Seat) }

func (p *player) action(text string) rules.Action {
	p.t.Helper()
	a, err := p.labels.Action(p.match.Board(), text)
	if err != nil {
		p.t.Fatal(err)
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
	p.t.Helper()
	for _, text := range texts {
		p.play(p.action(text))
	}
}

// play makes an action by clicks, lifting the curtain only if it must.
func (p *player) play(a rules.Action) {
	p.t.Helper()
	before := p.match.Actions()
	if p.table.choice.tree.PathTo(a) == nil {
		p.lift()
	}
	if p.match.Actions() > before { // it was forced
		p.wait()
		return
	}
	path := p.table.choice.tree.PathTo(a)
	if path == nil {
		p.t.Fatalf("no clicks lead to %q at %v: %v", a.Text(p.match.Board()), p.match.Pending().Kind, p.view().Check(a))
	}
	for p.table.selecting() && !slices.Equal(p.table.choice.path, path[:len(path)-1]) {
		p.Key(kit.Escape)
	}
	for i, s := range path {
		if now := p.table.choice.path; i >= len(now) || now[i] != s {
			p.touch(s)
		}
	}
	if p.match.Actions() == before {
		p.t.Fatalf("the clicks for %q did nothing; the screen says %q", a.Text(p.match.Board()), p.Text())
	}
	p.wait()
}

// centre drags the map with the middle button until an area is in the clear.
func (p *player) centre(area board.AreaID) {
	c := p.table.chart.camera
	grip := render.Pt(c.View.X+c.View.W*0.6, c.View.Y+20)
	goal := render.Pt(c.View.X+c.View.W*0.6, c.View.Center().Y)
	p.MoveTo(grip)
	p.Step(kit.Input{Press: kit.MiddleButton})
	p.MoveTo(grip.Add(goal.Sub(c.ToScreen(p.Atlas.Place(area).Blocks))))
	p.Step(kit.Input{Release: kit.MiddleButton})
}

// reachable finds a target that stands for a spot, and that the pointer can get to.
func (p *player) reachable(wanted func(kit.Target) bool) (kit.Target, bool) {
	for _, t := range slices.Backward(p.Layout().Targets) {
		if wanted(t) && !t.Disabled {
			if _, ok := kittest.Reach(p.Layout(), t); ok || t.ScrollArea() != "" {
				return t, true
			}
		}
	}
	return kit.Target{}, false
}

// uncover brings a target within reach as a player would: by panning, opening
// its stack, putting notes away and zooming in.
func (p *player) uncover(area board.AreaID, u rules.Block, wanted func(kit.Target) bool) kit.Target {
	p.t.Helper()
	open := func() {
		if stack, ok := p.reachable(func(t kit.Target) bool { return u.ID != 0 && t.Name == stackName(p.Board, u) }); ok {
			p.Hover(stack.Name)
			p.Advance(spreadDelay + time.Millisecond)
		}
	}
	away := func() {
		for _, name := range []string{"news/close", "findings/close", "refusal"} {
			if p.Has(name) {
				p.Click(name)
			}
		}
	}
	zoom := func() {
		p.MoveTo(p.table.chart.camera.View.Center())
		p.Key("+", "+", "+")
		p.centre(area)
	}
	for _, try := range []func(){func() {}, open, func() { away(); p.centre(area) }, open, zoom, open} {
		try()
		if t, ok := p.reachable(wanted); ok {
			return t
		}
	}
	p.t.Fatalf("nothing within reach for area %q, block %v at %v; the screen says %q", p.Board.Area(area).Key, u.ID, p.match.Pending(), p.Text())
	return kit.Target{}
}

// touch clicks whatever stands for a spot.
func (p *player) touch(s pick.Spot) {
	p.t.Helper()
	u := p.table.view.Block(s.Block)
	area := max(s.Area, u.Area, p.Board.Nation(s.Nation).Capital)
	named := func(names ...string) func(kit.Target) bool {
		return func(t kit.Target) bool { return slices.Contains(names, t.Name) }
	}
	switch {
	case s.Kind == pick.MenuSpot && u.ID != 0:
		p.RightClick(p.uncover(area, u, named(blockName(u.ID), "battle/"+u.ID.String())).Name)
	case s.Kind == pick.MenuSpot:
		p.RightClick(p.uncover(area, u, named(areaName(p.Board, area))).Name)
	case s.Kind == pick.RoutesSpot:
		p.centre(area)
		p.Hover(p.uncover(area, u, func(t kit.Target) bool { return t.Data == pick.Area(area) }).Name)
	}
	p.click(p.uncover(area, u, func(t kit.Target) bool { return t.Data == s }).Name)
}

// block returns the target of a labelled block, with its stack spread if it is in one.
func (p *player) block(label string) string {
	p.t.Helper()
	u := p.table.view.Block(p.labels[label])
	return p.uncover(u.Area, u, func(t kit.Target) bool { return t.Name == blockName(u.ID) }).Name
}

func (p *player) area(key string) string {
	p.t.Helper()
	return p.uncover(p.Board.AreaID(key), rules.Block{}, func(t kit.Target) bool { return t.Name == "area/"+key }).Name
}

// where returns the key of the area that a labelled block is in.
func (p *player) where(label string) string {
	return p.Board.Area(p.match.View(rules.Public).Block(p.labels[label]).Area).Key
}

func (p *player) String() string {
	return fmt.Sprintf("%v, action %d, %+v", p.table.view.Date(), p.match.Actions(), p.match.Pending())
}

func items[T render.Item](f *render.Frame) (found []T) {
	f.Walk(func(item render.Item, _ render.Rect) {
		if it, ok := item.(T); ok {
			found = append(found, it)
		}
	})
	return found
}
