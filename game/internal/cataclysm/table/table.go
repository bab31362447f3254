// Package table is Cataclysm's screen: what is where, and what a click means. It holds no rule
// of its own, and sees only the views that its seat hands it.
package table

import (
	"triumph/game/internal/cataclysm"
	"triumph/game/internal/cataclysm/rules"
	"triumph/game/internal/cataclysm/words"
	"triumph/game/internal/ui/choice"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/seat"
	"triumph/render"
)

// The sizes of the table's parts, in logical pixels.
const (
	topHeight    = 44
	promptHeight = 42
	cardsHeight  = 90
	deskWidth    = 244
	dockWidth    = 264
)

// Table is the screen of one match.
type Table struct {
	seat.Still
	seat  *seat.Seat
	b     *kit.Builder
	board *rules.Board
	words words.Words
	s     *rules.State // where the game stands, which the map may not have caught up with

	choice   choice.Choice[rules.Action]
	draft    draft
	previews map[rules.Action]*rules.Preview
	advised  rules.State // where the steps of a hint have led so far, in this build

	story   story
	orders  orders
	world   world
	overlay overlay
	desk    desk
	pages   pages
}

// New returns the table for a match.
func New(m seat.Match, links seat.Links) *Table {
	t := &Table{board: cataclysm.Board()}
	t.words = words.New(t.board)
	t.desk.Table, t.pages.Table, t.orders.Table, t.story.Table = t, t, t, t
	t.seat = seat.New(m, t, seat.Options{Links: links, Log: t.log})
	return t
}

// Seat implements [seat.Screen].
func (t *Table) Seat() *seat.Seat { return t.seat }

// Close stops the computers.
func (t *Table) Close() error {
	t.seat.Close()
	return nil
}

// Show implements [seat.Table].
func (t *Table) Show(to seat.Showing) {
	t.s = cataclysm.Unwrap(to.View)
	t.choice, t.draft, t.previews = choice.Choice[rules.Action]{}, draft{}, map[rules.Action]*rules.Preview{}
	if t.plays(t.s.Pending().Power) {
		t.choice.Ways = waysOf(t.s)
	}
	t.desk.scroll, t.world.framed = kit.Scroll{}, false
	fresh := t.story.take(to)
	if to.Cut && !to.Undone { // a saved game wakes its players for what they have not yet answered
		fresh = t.story.events[min(t.seat.Caught(), len(t.story.events)):]
	}
	t.orders.observe(fresh, to.Cut)
}

// plays reports whether a person runs a power.
func (t *Table) plays(p rules.Power) bool {
	return p != rules.Nobody && t.seat.Human(cataclysm.SeatOf(p.Ideology()))
}

// Animate implements [seat.Table].
func (t *Table) Animate() bool { return t.story.animate() }

// Watching implements [seat.Table].
func (t *Table) Watching() bool { return t.story.stage.Watching() }

// Untold implements [seat.Table].
func (t *Table) Untold() int {
	if !t.story.settled() {
		return t.story.stage.Untold() + 1 // the roll itself
	}
	return t.story.stage.Untold()
}

// Automatic implements [seat.Table].
func (t *Table) Automatic() bool { return t.orders.answer() }

// InTheOpen implements [seat.Table].
func (t *Table) InTheOpen() bool { return true }

// Label implements [seat.Table]. A hint's steps come in order, and each is read where the last has led.
func (t *Table) Label(action string) string {
	for _, s := range []rules.State{t.advised, *t.s} {
		a, err := s.Parse(action)
		if err == nil && s.Check(a) == rules.Allowed {
			label := t.words.Deed(&s, a)
			if task := s.Pending(); task.Step == rules.Interrupting || task.Power != t.s.Pending().Power {
				label = words.Short(task.Power) + ": " + label
			}
			s.Apply(a, nil)
			t.advised = s
			return label
		}
	}
	return action
}

// Look implements [seat.Table].
func (t *Table) Look(area string) { t.world.wanted = t.board.Area(area) }

// asked reports whether somebody at the screen can take the decision now.
func (t *Table) asked() bool { return !t.Watching() && t.seat.Deciding() }

// Build implements [kit.Screen].
func (t *Table) Build(b *kit.Builder) {
	t.b = b
	t.seat.Update(b)
	t.advised = *t.s
	t.story.catchUp()
	t.choice.Light(t.asked(), t.seat.Pointed(), t.s.Format)
	t.orders.hinted = t.seat.Pointing()
	t.draft.update(t)
	t.frame()
	b.Key(kit.Escape, t.choice.Cancel)

	r := b.Bounds()
	top, prompt := kit.CutTop(&r, topHeight), kit.CutTop(&r, promptHeight)
	cards, desk := kit.CutBottom(&r, cardsHeight), kit.CutLeft(&r, deskWidth)
	var dock render.Rect
	if !t.seat.Folded {
		dock = kit.CutRight(&r, max(dockWidth, float64(int(b.Bounds().W*0.19))))
	}
	t.buildMap(r)
	t.desk.build(desk)
	t.seat.BuildDock(dock, nil,
		seat.Tab{Name: "Cup", Build: t.pages.buildCup}, seat.Tab{Name: "World", Build: t.pages.buildWorld})
	t.buildTop(top)
	t.buildCards(cards)
	t.seat.BuildPrompt(prompt, t.prompt())
	if t.asked() && t.seat.Pointing() {
		t.choice.BuildArrow(b)
	}
	t.seat.BuildHeadline(r)
}

// preview returns an action's odds, and whom it provokes.
func (t *Table) preview(a rules.Action) *rules.Preview {
	if t.previews[a] == nil {
		t.previews[a] = new(t.s.Preview(a))
	}
	return t.previews[a]
}
