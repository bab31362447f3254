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
// turns. Nothing of a queue shows to others: one that stops looks like one that has run out.
type queues struct {
	*Table
	sides [board.Neutral + 1]queue
}

// queue is one faction's.
type queue struct {
	filling bool // plays are being queued instead of played
	plays   []play
	next    int // where the next play that is queued goes
	phase   rules.Date
	running bool
	read    int    // public events looked at so far
	stopped string // why it last stopped by itself
}

// play is one turn's actions: a card or a pair, or the cards for a factory and its raising.
type play []rules.Action

func (p play) last() rules.Action { return p[len(p)-1] }

func (p play) cards() (cards board.CardSet) {
	for _, a := range p {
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
		*q = queue{filling: q.filling, phase: now}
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
	queueable := a.Verb == rules.Diplomacy || a.Verb == rules.Research || a.Verb == rules.Vault || a.Verb == rules.Industry
	return queueable && qs.mayQueue() && qs.mine().filling
}

// take queues an action, if plays are being queued, and reports whether it did.
func (qs *queues) take(a rules.Action) bool {
	if !qs.takes(a) {
		return false
	}
	var p play
	f, q := qs.own(), qs.mine()
	for id := range qs.view.Faction(f).Picked.All() {
		p = append(p, rules.Action{Verb: rules.Factory, Card: id})
	}
	q.plays = slices.Insert(q.plays, q.next, append(p, a))
	q.next++
	if p != nil {
		qs.undoWhile(func(v *rules.View) bool { return !v.Faction(f).Picked.Empty() })
	}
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
	q.running, q.stopped, q.read = true, "", len(qs.match.Events(match.Public, 0))
	qs.seat.Hide()
}

// runs reports whether a faction's queue will answer its next turn. It stops
// one that has run out, or that has a play still to come on a neutral that a rival has touched.
func (qs *queues) runs(f board.FactionID) bool {
	q := qs.of(f)
	if !q.running {
		return false
	}
	own := qs.view.SeatOf(f)
	for _, wrapped := range qs.match.Events(match.Public, q.read) {
		q.read++
		e := blocks.Event(wrapped)
		touched := func(p play) bool { return p.last().Nation == e.Nation }
		if e.Nation != 0 && !own.Plays(e.Faction) && slices.ContainsFunc(q.plays, touched) {
			q.stop(qs.words.Event(*e).Text)
		}
	}
	q.running = q.running && len(q.plays) > 0
	return q.running
}

// stop holds the queue. What is queued next is an answer to the reason, and so goes first.
func (q *queue) stop(why string) { q.running, q.stopped, q.next = false, why, 0 }

// playNext makes the first play of the deciding faction's queue, or stops it if the rules would refuse that.
func (qs *queues) playNext() {
	d := qs.view.Pending()
	q := qs.of(d.Faction)
	p := q.plays[0]
	for _, a := range p {
		v := qs.viewOf(d.Seat)
		if refusal := v.Check(a); !refusal.OK() {
			if !v.Faction(d.Faction).Picked.Empty() {
				qs.undoWhile(func(v *rules.View) bool { return !v.Faction(d.Faction).Picked.Empty() })
			}
			q.stop(words.Refusal(v, refusal).Text)
			return
		}
		qs.apply(a)
	}
	q.plays = q.plays[1:]
	q.next = len(q.plays)
}

// toggle returns the button that turns queueing on and off.
func (qs *queues) toggle() kit.Button {
	q := qs.mine()
	return kit.Button{
		Name: "queue", Label: "Queue plays", Icon: render.SymbolSort, Key: queueKey, Selected: q.filling,
		Tip:     "Line up plays for your coming turns, to be made one a turn (Q). They stop if a rival touches one of their neutrals.",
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
	if q.stopped != "" {
		box.Spans = append(box.Spans, kit.Span{Text: "\nStopped. " + q.stopped, Style: render.Small, Ink: render.InkWarning, Above: lineGap})
	}
	for i, p := range q.plays {
		box.Spans = append(box.Spans,
			kit.Span{Text: fmt.Sprintf("\n%d. %s  ", i+1, words.Action(qs.view, p.last())), Style: render.Small, Above: lineGap},
			kit.Span{Name: fmt.Sprint("queued/drop/", i+1), Text: "drop", Style: render.Small, OnClick: func() { qs.drop(q, i) }})
	}
	if q.running {
		box.Buttons = []kit.Button{{Name: "queue/stop", Label: "Stop", Icon: render.SymbolPause, OnClick: func() { q.stop("") }}}
	}
	return box
}

func (qs *queues) drop(q *queue, i int) {
	q.plays = slices.Delete(q.plays, i, i+1)
	if i < q.next {
		q.next--
	}
	qs.offerAgain()
}
