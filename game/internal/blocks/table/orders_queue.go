package table

import (
	"fmt"
	"slices"

	"triumph/game/internal/blocks"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/seat"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

const queueKey kit.Key = "Q"

// queues holds the government plays that players have lined up for their coming
// turns. Nothing of a queue shows to others: a play that is held back looks like one that was never queued.
type queues struct {
	*Table
	sides [board.Neutral + 1]queue
}

// queue is one faction's.
type queue struct {
	filling bool // plays are being queued instead of played
	wary    bool // when one play is held back, they all wait
	plays   []play
	phase   rules.Date
	running bool
	read    int // public events looked at so far
}

// play is one turn's actions: a card or a pair, or the cards for a factory and its raising.
type play struct {
	actions []rules.Action
	held    string // why it waits for its player to look again; empty if it does not
}

func (p play) ready() bool { return p.held == "" }

func (p play) waits() bool { return !p.ready() }

func (p play) last() rules.Action { return p.actions[len(p.actions)-1] }

func (p play) cards() (cards board.CardSet) {
	for _, a := range p.actions {
		for _, id := range []board.CardID{a.Card, a.Card2} {
			if id != 0 {
				cards.Add(id)
			}
		}
	}
	return cards
}

// of returns a faction's queue for the present phase.
func (qs *queues) of(f board.FactionID) *queue {
	q, now := &qs.sides[f], qs.viewOf(rules.Public).Date()
	if q.phase != now {
		*q = queue{filling: q.filling, wary: q.wary, phase: now}
	}
	return q
}

// mine returns the queue of the faction on show, which is empty on the public view.
func (qs *queues) mine() *queue {
	if qs.view.Seat() == rules.Public {
		return &queue{}
	}
	return qs.of(qs.own())
}

// mayQueue reports whether the player is at a decision where plays can be queued.
func (qs *queues) mayQueue() bool {
	return qs.deciding() && qs.view.Pending().Kind == rules.Govern && !qs.note.Only
}

// takes reports whether an action would be queued now, and not played. A spy is
// never queued, since its player must see what it finds.
func (qs *queues) takes(a rules.Action) bool {
	queueable := slices.Contains([]rules.Verb{
		rules.Diplomacy, rules.Research, rules.Vault, rules.Industry, rules.Loyalty, rules.Partisan, rules.Insurgents,
	}, a.Verb)
	return queueable && qs.mayQueue() && qs.mine().filling
}

// take queues an action, if plays are being queued, and reports whether it did.
func (qs *queues) take(a rules.Action) bool {
	if !qs.takes(a) {
		return false
	}
	var picked []rules.Action
	f, q := qs.own(), qs.mine()
	for id := range qs.view.Faction(f).Picked.All() {
		picked = append(picked, rules.Action{Verb: rules.Factory, Card: id})
	}
	q.plays = append(q.plays, play{actions: append(picked, a)})
	if picked != nil {
		qs.undoWhile(func(v *rules.View) bool { return !v.Faction(f).Picked.Empty() })
	}
	qs.seat.Folded = false
	qs.b.Play(kit.CueCard)
	qs.offerAgain()
	return true
}

// offerAgain works out the clicks afresh, now that other cards are spoken for.
func (qs *queues) offerAgain() {
	qs.choice.setPath(nil)
	qs.choice.begin(qs.view)
}

// place returns the turn, from 1, for which a card of the faction on show is queued, or 0.
func (qs *queues) place(id board.CardID) int {
	return 1 + slices.IndexFunc(qs.mine().plays, func(p play) bool { return p.cards().Has(id) })
}

// spare leaves out the government plays that would use a card that is queued.
func (qs *queues) spare(actions []rules.Action) []rules.Action {
	if qs.view.Pending().Kind != rules.Govern || len(qs.mine().plays) == 0 {
		return actions
	}
	return slices.DeleteFunc(actions, func(a rules.Action) bool { return qs.place(a.Card)+qs.place(a.Card2) > 0 })
}

func (qs *queues) start() {
	q := qs.mine()
	qs.beginClick()
	q.running, q.read = true, len(qs.match.Events(match.Public, 0))
	for i := range q.plays {
		q.plays[i].held = ""
	}
	qs.seat.Hide()
}

// runs reports whether a faction's queue will answer its next turn. It holds back the
// plays on any neutral that a rival has touched. Diplomacy counts only at the end
// of the phase (7.4), so unless the queue is wary the others go first, and their player is called just once.
func (qs *queues) runs(f board.FactionID) bool {
	q := qs.of(f)
	if !q.running {
		return false
	}
	own := qs.view.SeatOf(f)
	for _, wrapped := range qs.match.Events(match.Public, q.read) {
		q.read++
		e := blocks.Event(wrapped)
		for i, p := range q.plays {
			if e.Nation != 0 && e.Nation == p.last().Nation && !own.Plays(e.Faction) {
				q.plays[i].held = qs.words.Event(*e).Text
			}
		}
	}
	stopped := q.wary && slices.ContainsFunc(q.plays, play.waits)
	q.running = slices.ContainsFunc(q.plays, play.ready) && !stopped
	return q.running
}

// playNext makes the deciding faction's first play that is ready, or holds it back if the rules would refuse it.
func (qs *queues) playNext() {
	d := qs.view.Pending()
	q := qs.of(d.Faction)
	i := slices.IndexFunc(q.plays, play.ready)
	halfPaid := func(v *rules.View) bool { return !v.Faction(d.Faction).Picked.Empty() }
	for _, a := range q.plays[i].actions {
		v := qs.viewOf(d.Seat)
		if refusal := v.Check(a); !refusal.OK() {
			q.plays[i].held = words.Refusal(v, refusal).Text
			if halfPaid(v) {
				qs.undoWhile(halfPaid)
				q.running = true
			}
			return
		}
		qs.apply(a)
	}
	q.plays = slices.Delete(q.plays, i, i+1)
}

// toggle returns the button that turns queueing on and off.
func (qs *queues) toggle() kit.Button {
	q := qs.mine()
	return kit.Button{
		Name: "queue", Label: "Queue plays", Icon: render.SymbolCards, Key: queueKey, Selected: q.filling,
		Tip: "Line up plays for your coming turns, to be made one a turn (Q). One waits for you if a rival " +
			"touches its neutral.",
		OnClick: func() { q.filling = !q.filling },
	}
}

// startButton returns the main button for a queue that is ready, if there is one.
func (qs *queues) startButton() (kit.Button, bool) {
	q := qs.mine()
	ready := qs.mayQueue() && len(q.plays) > 0 && qs.view.Faction(qs.own()).Picked.Empty()
	return kit.Button{Name: "queue/play", Label: "Play the queue", Kind: render.ButtonMain, OnClick: qs.start}, ready
}

// box lists the queue of the faction on show.
func (qs *queues) box() seat.Box {
	q := qs.mine()
	if len(q.plays) == 0 {
		return seat.Box{}
	}
	box := seat.Box{Name: "queued", Urgent: true}
	box.Spans = []kit.Span{{Text: "Queued plays", Style: render.SmallBold, Ink: render.InkGold}}
	for i, p := range q.plays {
		box.Spans = append(box.Spans,
			kit.Span{Text: fmt.Sprintf("\n%d. %s  ", i+1, words.Action(qs.view, p.last())), Style: render.Small, Above: lineGap},
			kit.Span{Name: fmt.Sprint("queued/drop/", i+1), Text: "drop", Style: render.Small,
				OnClick: func() { qs.drop(q, i) }})
		if !p.ready() {
			box.Spans = append(box.Spans, kit.Span{Text: "\nHeld back. " + p.held, Style: render.Small, Ink: render.InkWarning})
		}
	}
	wary := kit.Button{
		Name: "queue/wary", Label: "At a clash: skip it", Selected: q.wary, OnClick: func() { q.wary = !q.wary },
		Tip: "When a rival touches a queued neutral, that play waits for you. Choose whether the others go on " +
			"meanwhile, or the whole queue stops.",
	}
	if q.wary {
		wary.Label = "At a clash: stop"
	}
	box.Buttons = []kit.Button{wary}
	if q.running {
		box.Buttons = append(box.Buttons, kit.Button{
			Name: "queue/stop", Label: "Stop", Icon: render.SymbolPause, OnClick: func() { q.running = false },
		})
	}
	return box
}

func (qs *queues) drop(q *queue, i int) {
	q.plays = slices.Delete(q.plays, i, i+1)
	qs.offerAgain()
}
