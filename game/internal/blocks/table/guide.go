package table

import (
	"slices"

	"triumph/game"
	"triumph/game/internal/blocks/table/pick"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

// Guide is a lesson or a coach that looks over the player's shoulder.
type Guide interface {
	// Note returns what to show. It is asked at every build once the last event
	// has been acted out, with the view on show and all the events that its seat
	// has seen. After an undo there are fewer.
	Note(v *rules.View, events []rules.Event) Note
	// Allow is asked before an action that the player clicked is played. Anything
	// that it returns is shown as the reason why not. Forced steps do not ask.
	Allow(v *rules.View, a rules.Action) string
}

// Note is a guide's box on the map, and what it lights. The zero Note shows nothing.
type Note struct {
	Title, Text, Rule string
	Buttons           []kit.Button
	// Hold stops the computer and forced steps while the note shows.
	Hold bool
	// Only says that nothing but what the note lights is to be clicked, so nothing else glows.
	Only bool
	// CloseUp zooms in on the spots, for a look at blocks.
	CloseUp bool

	Actions []rules.Action // every click on the way to these is lit
	Spots   []pick.Spot    // lit whether they can be clicked or not; an area is brought into view
	Scene   []board.AreaID // brought into view after them, unlit
	// Targets names other things to light, such as "faction/axis/ind", "side/Rules" or "undo".
	Targets []string
}

// SetGuide gives the table a guide; nil takes it away.
func (t *Table) SetGuide(g Guide) { t.guide, t.note = g, Note{} }

// askGuide gets the note for the game as it stands.
func (t *Table) askGuide() {
	if t.guide == nil {
		return
	}
	before := t.note
	t.note = t.guide.Note(t.view, t.events())
	if t.note.Only && t.note.Text != before.Text {
		t.choice.setPath(nil)
	}
	if next := t.mapPart.nextAsked(); t.note.Text != "" && (t.note.Text != before.Text || next != t.pointed.nextAsked) {
		t.pointed.nextAsked = next
		t.mapPart.showSpots(t.noteSpots(), t.note.Scene...)
	}
}

func (t *Table) noteSpots() []pick.Spot {
	spots := slices.Clip(t.note.Spots)
	for _, a := range t.note.Actions {
		if a.Verb == rules.Move && a.Mode == 0 {
			spots = append(spots, pick.Block(a.Block), pick.Area(a.Route.End()))
		}
		spots = append(spots, t.choice.tree.PathTo(a)...)
	}
	return spots
}

// hint is the advice that the player asked for.
type hint struct {
	thought *game.Thought
	action  rules.Action // zero until the thought is ready
}

func (t *Table) askHint() { t.hint = hint{thought: t.wakeFor(t.match.Hint())} }

// pointed is what a hint, a guide or the pointer draws attention to.
type pointed struct {
	spots  []pick.Spot
	area   board.AreaID   // under the pointer
	nation board.NationID // named by a hint, or under the pointer on a card or in a list
	next   board.NationID // the same, for the next build

	nextAsked pick.Spot // the click that the camera was last turned to
}

func (t *Table) findPointed() {
	p := &t.pointed
	if h := &t.hint; h.thought != nil && h.action.Verb == 0 && h.thought.Ready() {
		h.action = h.thought.Action()
		t.choice.setPath(nil)
		t.mapPart.showSpots(t.hintSpots())
	}
	p.spots = append(t.hintSpots(), t.noteSpots()...)
	p.nation, p.next = p.next, t.hint.action.Nation
	t.b.Later(func() {
		if p.next != p.nation {
			t.b.Again()
		}
		t.mapPart.buildPointer()
		for _, name := range t.note.Targets {
			if target, ok := t.b.Find(name); ok && !t.stage.watching {
				t.b.Add(render.Halo{Rect: target.Rect, Glow: render.GlowHint})
			}
		}
	})
}

func (t *Table) hintSpots() []pick.Spot {
	switch a := t.hint.action; a.Verb {
	case 0:
		return nil
	case rules.Move:
		return []pick.Spot{pick.Area(a.Route.End()), pick.Block(a.Block)}
	default:
		return t.choice.tree.PathTo(a)
	}
}

// pointsAt reports whether a hint or a guide lights any of the spots.
func (t *Table) pointsAt(spots ...pick.Spot) bool {
	return slices.ContainsFunc(t.pointed.spots, func(s pick.Spot) bool { return slices.Contains(spots, s) })
}

// Play makes an action as if the player had clicked it, so the guide is asked.
func (t *Table) Play(a rules.Action) { t.submit(a) }

// Query asks the player whether they mean an action, and plays it if they do.
// A guide may call it from Allow, whose answer is then not shown.
func (t *Table) Query(title, text string, a rules.Action) {
	t.ask(title, text, words.Action(t.view, a)+" anyway", func() { t.submit(a) })
}

// Match returns the match being played.
func (t *Table) Match() *game.Match { return t.match }

// Choices returns what can be clicked at this decision, and what has been.
func (t *Table) Choices() (tree *pick.Node, clicked []pick.Spot) { return t.choice.tree, t.choice.path }

// Waiting reports whether all has been shown, and nothing more will happen without a person.
func (t *Table) Waiting() bool {
	if t.revision != t.match.Revision() || t.Busy() || t.orders.advised.Kind != 0 {
		return false
	}
	return t.match.Over() || t.note.Hold || t.human(t.match.Pending().Seat) && t.choice.news != nil
}

// Busy reports whether events are still being acted out.
func (t *Table) Busy() bool { return len(t.stage.beats) > 0 }

// unasked reports whether a button is for something that a guide would turn down.
func (t *Table) unasked(button kit.Button) bool {
	spot, ok := button.Data.(pick.Spot)
	return t.note.Only && (t.note.Hold || ok && !t.pointsAt(spot))
}

// turnBack drops the clicks that a guide has refused, and has the camera find the right one again.
func (t *Table) turnBack() {
	if t.note.Only {
		t.choice.setPath(nil)
		t.pointed.nextAsked = pick.Spot{}
	}
}
