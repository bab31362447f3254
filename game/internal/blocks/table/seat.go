package table

import (
	"cmp"
	"math"
	"slices"

	"triumph/game"
	"triumph/game/internal/blocks/table/pick"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

// hideKey shows the public view while it is held.
const hideKey kit.Key = "X"

// memory is what the table keeps for one seat. Nothing in it is shown to another.
type memory struct {
	staged int // the events that have been handed to the stage
	caught int // the events that came before the seat last acted or put the news away
	log    logBook

	found    []rules.Event // all that its spies have found
	searched int           // the events that have been looked through for those
	spied    int           // the findings that have been put away
}

func (t *Table) memory(seat rules.Seat) *memory {
	if t.memories[seat] == nil {
		n := len(t.match.Events(seat, 0))
		t.memories[seat] = &memory{staged: n, caught: n}
	}
	return t.memories[seat]
}

func (t *Table) events() []rules.Event { return t.match.Events(t.view.Seat(), 0) }

func (t *Table) human(seat rules.Seat) bool {
	return seat != rules.Public && t.match.Player(seat).Kind == game.Human
}

func (t *Table) humans() []rules.Seat {
	return slices.DeleteFunc(slices.Clone(t.match.Seats()), func(s rules.Seat) bool { return !t.human(s) })
}

func (t *Table) hotSeat() bool { return len(t.humans()) > 1 }

// viewer returns the seat whose view may show now. In hot-seat, trust ends the
// moment that another person must decide, unless they have left a standing pass;
// and when a battle opens, since everybody will turn round to watch it.
func (t *Table) viewer() rules.Seat {
	switch humans, due := t.humans(), t.match.Pending(); {
	case len(humans) == 1:
		t.trusted = humans[0]
	case !t.human(t.trusted), t.human(due.Seat) && due.Seat != t.trusted && !t.orders.keepsPassing(due):
		t.dropCurtain()
	case t.revision != t.match.Revision() && t.orders.battleRound().battle != t.liftedIn:
		t.dropCurtain()
	}
	return either(t.b.Held(hideKey), rules.Public, t.trusted)
}

// refresh brings the table up to date with the match.
func (t *Table) refresh() {
	seat, before := t.viewer(), t.view
	if before != nil && before.Seat() == seat && t.revision == t.match.Revision() {
		return
	}
	view := *t.match.View(seat)
	t.view, t.revision = &view, t.match.Revision()
	events := t.events()
	fresh := events[min(t.memory(seat).staged, len(events)):]
	for _, s := range append(t.humans(), rules.Public) {
		m, n := t.memory(s), len(t.match.Events(s, 0))
		if n < m.staged {
			m.log.rewind(n)
			m.found, m.searched = nil, 0
		}
		m.staged, m.caught = n, min(m.caught, n)
	}
	switch {
	case before == nil:
		t.stage.reset(t.view, events)
	case before.Seat() != seat:
		// Nothing that the last viewer was shown may outlast them.
		known := before.For(seat)
		t.stage.reset(&known, events[:len(events)-len(fresh)])
		t.choice.path, t.dialog, t.dock.log.search = nil, nil, kit.Entry{}
		t.b.CloseMenu()
	}
	t.stage.queue(fresh)
	t.refusal, t.hint, t.notes.scrolls = refusal{}, hint{}, map[string]*kit.Scroll{}
	t.choice.begin(before)
}

// deciding reports whether the seat on show has the decision.
func (t *Table) deciding() bool {
	d := t.view.Pending()
	return d.Kind != 0 && d.Seat == t.view.Seat()
}

// curtained reports whether a person must decide, and their secrets are not on show.
func (t *Table) curtained() bool { return t.human(t.view.Pending().Seat) && !t.deciding() }

// inTheOpen reports whether everything about the pending decision is public.
func (t *Table) inTheOpen() bool {
	switch d := t.view.Pending(); d.Kind {
	case rules.NameActiveAlly, rules.BreakTie, rules.Protect, rules.NextBattle, rules.ChooseTargets,
		rules.CombatAction, rules.TakeHit, rules.EscapeSubs:
		return true
	case rules.Withdraw, rules.RebaseUnits:
		public := t.match.View(rules.Public)
		for u := range public.BlocksIn(d.Area) {
			if u.Faction == d.Faction && !u.FaceUp && (u.Leaving || d.Kind == rules.RebaseUnits) {
				return false
			}
		}
		return true
	}
	return false
}

// publicActions returns what a person can do without lifting the curtain.
func (t *Table) publicActions() []rules.Action {
	d := t.view.Pending()
	switch {
	case t.inTheOpen():
		return t.match.View(d.Seat).Legal(nil)
	case slices.Contains([]rules.DecisionKind{rules.Govern, rules.CommitCommand, rules.AnswerSpy, rules.RevealTech}, d.Kind):
		return []rules.Action{{Verb: rules.Pass}}
	case d.Kind == rules.ChooseBattles, d.Kind == rules.RebaseUnits:
		return []rules.Action{{Verb: rules.Done}}
	}
	return nil
}

// actions returns what may be done from the view on show.
func (t *Table) actions() []rules.Action {
	switch {
	case t.deciding():
		return pick.Actions(t.view)
	case t.curtained() && t.trusted == rules.Public:
		return t.publicActions()
	}
	return nil
}

// own returns the faction that the hand, the overlays and the odds are about.
func (t *Table) own() board.FactionID {
	seat, due := t.view.Seat(), t.view.Pending().Faction
	if seat == rules.Public || seat.Plays(due) {
		return max(due, t.board.Factions()[0].ID)
	}
	return seat.Factions().First()
}

// seatName names a seat's player, as a sentence would: "Anna (the West)".
func (t *Table) seatName(seat rules.Seat) string {
	name := either(seat.Factions().Len() > 1, "the Allies", t.words.Faction(seat.Factions().First()))
	if player := t.match.Player(seat).Name; player != "" {
		return render.Heading.Shorten(player, 140) + " (" + name + ")"
	}
	return name
}

// liftCurtain shows the deciding seat's secrets, and its own part of the map if that is its business.
func (t *Table) liftCurtain() {
	d := t.match.Pending()
	t.trusted, t.liftedIn = d.Seat, t.orders.battleRound().battle
	t.curtains++
	if d.Kind == rules.Produce || d.Kind == rules.MoveBlocks {
		capital := t.b.Atlas.Place(t.board.Faction(d.Faction).MainCapital).Blocks
		t.boardView.home = cmp.Or(t.cameras[d.Faction], t.boardView.camera.LookAt(capital, t.boardView.aim().Zoom))
	}
}

func (t *Table) dropCurtain() {
	if t.trusted == rules.Public {
		return
	}
	if d := t.view.Pending(); t.deciding() && (d.Kind == rules.Produce || d.Kind == rules.MoveBlocks) {
		t.cameras[d.Faction] = t.boardView.aim()
		if t.match.Pending().Kind == rules.Govern { // which everybody watches
			t.boardView.home = t.boardView.aim().LookAt(t.b.Atlas.Size().Mul(0.5), t.boardView.aim().Zoom)
		}
	}
	t.trusted = rules.Public
}

// secretsButton lets a player whose decision needs no secrets look at them all the
// same. It only calls for the curtain, so that no stray click can show them.
func (t *Table) secretsButton() kit.Button {
	if t.deciding() {
		return kit.Button{Name: "hide", Label: "Hide", Icon: render.SymbolEye, Tip: "Hide my secrets again.", OnClick: t.dropCurtain}
	}
	return kit.Button{
		Name: "secrets", Label: "My secrets", Icon: render.SymbolEye, Selected: t.choice.private,
		Tip: "Look at my cards and blocks before I choose.", OnClick: func() { t.choice.private = !t.choice.private },
	}
}

// curtainDown reports whether the next decision waits behind the curtain.
func (t *Table) curtainDown() bool {
	return t.curtained() && t.trusted == rules.Public && (!t.inTheOpen() || t.choice.private) && !t.stage.watching
}

// buildCurtain names who acts and who must look away. It hangs where the hand
// would be, so that the public board stays in view.
func (t *Table) buildCurtain(r render.Rect) {
	b, d := t.b, t.view.Pending()
	var others []string
	for _, seat := range t.humans() {
		if seat != d.Seat {
			others = append(others, t.seatName(seat))
		}
	}
	title, away := words.Capital(t.seatName(d.Seat))+" to act", words.Capital(words.List(others))+": look away."
	var spared string
	if open := t.promptBar.rootButtons(); open != nil && !t.inTheOpen() {
		spared = "There is no need, if you only press “" + words.Action(t.view, open[0].Action) + "”."
	}
	// No key lifts the curtain, so the one that passed the seat cannot.
	lift := kit.Button{Name: "curtain", Label: "Show my cards and blocks", Icon: render.SymbolEye, Selected: true, OnClick: t.liftCurtain}
	const emblem, height = 64, 44
	b.Panel(r, render.Dialog)
	text := math.Ceil(max(render.Title.Width(title), render.Body.Width(away), render.Small.Width(spared)))
	r = kit.Centered(r, min(r.W-2*kit.Pad, emblem*float64(d.Seat.Factions().Len())+text+lift.Width(height)+4*kit.Pad), emblem)
	for f := range d.Seat.Factions().All() {
		t.emblem(&r, f, emblem, f != d.Faction)
	}
	kit.CutLeft(&r, kit.Pad)
	b.ButtonsRight(new(kit.Centered(r, r.W, height)), lift)
	r.W -= lift.Width(height) + kit.Gap
	r = kit.Centered(r, r.W, 56+18*count(spared != ""))
	b.Label(kit.CutTop(&r, 34), title, render.Title, render.FactionInk(d.Faction))
	b.Label(kit.CutTop(&r, 22), away, render.Body, render.InkPlain)
	b.Label(r, spared, render.Small, render.InkMuted)
}
