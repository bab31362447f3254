// Package uitest plays at the table with a mouse, for tests.
package uitest

import (
	"slices"
	"testing"
	"time"

	"triumph/game"
	"triumph/game/internal/blocks/table/pick"
	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/kit/kittest"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

// Table is what a Player needs of a *ui.Table.
type Table interface {
	Match() *match.Match
	Choices() (tree *pick.Node, clicked []pick.Spot)
	Waiting() bool
}

// Player makes actions by real clicks. What it cannot click fails the test.
type Player struct {
	*kittest.Driver
	TB     testing.TB
	Table  Table
	Clicks int // on the game's own things; finding them on the map is not counted
	// Lingers leaves replays and looks at new cards for the test to answer. Otherwise Wait clicks through them.
	Lingers bool
	OnStep  func() // looks at each picture while the player waits; may be nil
}

// Match returns the table's match, in the engine's own terms.
func (p *Player) Match() *game.Match { return (*game.Match)(p.Table.Match()) }

// Wait lets time pass until the table waits for a person.
func (p *Player) Wait() {
	p.TB.Helper()
	p.Refresh()
	p.Await("a person's turn", func() bool {
		if p.OnStep != nil {
			p.OnStep()
		}
		return p.Table.Waiting()
	})
	p.Advance(kit.EnterGuard) // nobody answers sooner
	if name := p.Interlude(); name != "" && !p.Lingers {
		p.Press(name)
		p.Wait()
	}
}

// Interlude names the button that leads on from a replay or a look at secrets, if the game waits at one.
func (p *Player) Interlude() string {
	switch hide, _ := p.Layout().Find("hide"); {
	case p.Has("cards/close"):
		return "cards/close"
	case p.Has("watch"):
		return "watch"
	case p.Has("curtain/skip"):
		return "curtain"
	case hide.Label == "I have looked":
		return "hide"
	}
	return ""
}

// Press is Click, counted.
func (p *Player) Press(names ...string) {
	p.TB.Helper()
	p.Clicks += len(names)
	p.Click(names...)
}

// Lift lifts the curtain, if the deciding seat's secrets are not on show.
func (p *Player) Lift() {
	p.TB.Helper()
	if !p.Has("curtain") && p.Has("secrets") {
		p.Press("secrets")
		mine, _ := p.reachable(func(t kit.Target) bool { return t.Data == p.Table.Match().Decider() })
		p.Press(mine)
	}
	if p.Has("curtain") {
		p.Press("curtain")
	}
	if p.Has("cards/close") {
		p.Press("cards/close")
	}
}

// Play makes an action by clicks, and waits for a person's turn.
func (p *Player) Play(a rules.Action) {
	p.TB.Helper()
	if !p.Try(a) {
		p.TB.Fatalf("the clicks for %q did nothing; the screen says %q", a.Text(p.Board), p.Text())
	}
	p.Wait()
}

// Try makes the clicks for a legal action, lifting the curtain only if it must.
// It reports whether the game moved on, which a guide may prevent.
func (p *Player) Try(a rules.Action) bool {
	p.TB.Helper()
	m := p.Match()
	before := m.Actions()
	if tree, _ := p.Table.Choices(); tree.PathTo(a) == nil {
		p.Lift()
	}
	if m.Actions() > before { // it was forced
		return true
	}
	tree, _ := p.Table.Choices()
	path := tree.PathTo(a)
	if path == nil {
		p.TB.Fatalf("no clicks lead to %q at %v: %v", a.Text(p.Board), m.Pending().Kind, m.View(m.Pending().Seat).Check(a))
	}
	clicked := func() []pick.Spot { _, spots := p.Table.Choices(); return spots }
	for range len(clicked()) {
		if !slices.Equal(clicked(), path[:len(path)-1]) {
			p.Key(kit.Escape)
		}
	}
	for i, s := range path {
		if now := clicked(); i >= len(now) || now[i] != s {
			p.Touch(s)
		}
	}
	return m.Actions() > before
}

// Touch clicks whatever stands for a spot.
func (p *Player) Touch(s pick.Spot) {
	p.TB.Helper()
	u := p.Match().View(rules.Public).Block(s.Block)
	area := max(s.Area, u.Area, p.Board.Nation(s.Nation).Capital)
	switch {
	case s.Kind == pick.MenuSpot && u.ID != 0:
		p.RightClick(p.uncover(area, u, named("block/"+u.ID.String(), "battle/"+u.ID.String())))
	case s.Kind == pick.MenuSpot:
		p.RightClick(p.Area(area))
	case s.Kind == pick.RoutesSpot:
		p.Centre(area)
		p.Hover(p.uncover(area, u, func(t kit.Target) bool { return t.Data == pick.Area(area) }))
	}
	p.Press(p.uncover(area, u, func(t kit.Target) bool { return t.Data == s }))
}

// Block brings a block on the map within reach, and names its target.
func (p *Player) Block(id rules.BlockID) string {
	p.TB.Helper()
	u := p.Match().View(rules.Public).Block(id)
	return p.uncover(u.Area, u, named("block/"+id.String()))
}

// Area brings an area within reach, and names its target.
func (p *Player) Area(id board.AreaID) string {
	p.TB.Helper()
	return p.uncover(id, rules.Block{}, named("area/"+p.Board.Area(id).Key))
}

func named(names ...string) func(kit.Target) bool {
	return func(t kit.Target) bool { return slices.Contains(names, t.Name) }
}

// Items returns the things of one type in a picture.
func Items[T render.Item](f *render.Frame) (found []T) {
	f.Walk(func(item render.Item, _ render.Rect) {
		if it, ok := item.(T); ok {
			found = append(found, it)
		}
	})
	return found
}

// Camera returns the map's camera.
func (p *Player) Camera() render.Camera { return Items[render.Map](p.Frame())[0].Camera }

// Centre drags the map with the middle button until an area is in the clear.
func (p *Player) Centre(area board.AreaID) {
	c := p.Camera()
	grip := render.Pt(c.View.X+c.View.W*0.6, c.View.Y+4)
	goal := render.Pt(grip.X, c.View.Y+c.View.H*0.4)
	p.MoveTo(grip)
	p.Step(kit.Input{Press: kit.MiddleButton})
	p.MoveTo(grip.Add(goal.Sub(c.ToScreen(p.Atlas.Place(area).Blocks))))
	p.Step(kit.Input{Release: kit.MiddleButton})
}

// reachable finds a target that the pointer can get to.
func (p *Player) reachable(wanted func(kit.Target) bool) (name string, ok bool) {
	for _, t := range slices.Backward(p.Layout().Targets) {
		if wanted(t) && !t.Disabled {
			if _, ok := kittest.Reach(p.Layout(), t); ok || t.ScrollArea() != "" {
				return t.Name, true
			}
		}
	}
	return "", false
}

// uncover brings a target within reach as a player would: by panning,
// putting notes away and zooming in.
func (p *Player) uncover(area board.AreaID, u rules.Block, wanted func(kit.Target) bool) string {
	p.TB.Helper()
	for range 20 { // let the camera come to rest
		before := p.Camera()
		if p.Advance(100 * time.Millisecond); p.Camera() == before {
			break
		}
	}
	centre := func() {
		for _, name := range []string{"refusal/close", "news/close", "findings/close"} {
			if _, ok := p.reachable(named(name)); ok {
				p.Click(name)
			}
		}
		p.Centre(area)
	}
	zoom := func() {
		p.MoveTo(p.Camera().View.Center())
		p.Key("+", "+", "+")
		p.Centre(area)
	}
	for _, try := range []func(){func() {}, centre, zoom} {
		try()
		if name, ok := p.reachable(wanted); ok {
			return name
		}
	}
	p.TB.Fatalf("nothing within reach for area %q, block %v at %+v; the screen says %q", p.Board.Area(area).Key, u.ID, p.Match().Pending(), p.Text())
	return ""
}
