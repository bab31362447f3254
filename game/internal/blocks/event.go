package blocks

import (
	"slices"

	"triumph/game/internal/blocks/words"
	"triumph/game/internal/match"
	"triumph/rules"
	"triumph/rules/board"
)

type event struct {
	b *board.Board
	rules.Event
	veiled bool // its reader is not one of those privy to it
}

// Event returns an event of a block game in the engine's own terms. It must not be modified.
func Event(e match.Event) *rules.Event { return &e.(*event).Event }

// Events is [Event] for a list.
func Events(events []match.Event) []rules.Event {
	list := make([]rules.Event, len(events))
	for i, e := range events {
		list[i] = *Event(e)
	}
	return list
}

// WrapEvents is the reverse of [Events].
func WrapEvents(b *board.Board, list []rules.Event) []match.Event {
	own, events := make([]event, len(list)), make([]match.Event, len(list))
	for i := range list {
		own[i].b, own[i].Event = b, list[i]
		events[i] = &own[i]
	}
	return events
}

func (e *event) SeenBy(seat match.Seat) (match.Event, bool) {
	if e.Secrecy == rules.Open || rules.Seat(seat)&e.Privy != 0 {
		return e, true
	}
	seen, ok := e.Event.SeenBy(rules.Seat(seat))
	if !ok {
		return nil, false
	}
	return &event{e.b, seen, true}, true
}

// readerOf returns the factions whose secrets a reader's events hold.
func readerOf(events []match.Event) (reader rules.Seat) {
	for _, wrapped := range events {
		if e := wrapped.(*event); e.Kind == rules.DividendDrawn && !e.veiled {
			reader |= e.Privy
		}
	}
	return reader
}

func (e *event) Mark() match.Mark {
	switch {
	case e.Kind == rules.PhaseBegan && e.Date.Phase == rules.NewYearPhase:
		return match.YearMark
	case e.Kind == rules.PhaseBegan && e.Date.Phase.Season() != 0:
		return match.SeasonMark
	case e.Kind == rules.PhaseBegan, e.Kind == rules.ProductionBegan, e.Kind == rules.TurnBegan:
		return match.TurnMark
	}
	return match.NoMark
}

// Destroyed is a word of the hit that eliminates a block.
const Destroyed = "destroyed"

func (e *event) Words() []string {
	b := e.b
	list := []string{
		e.Kind.String(), e.Date.Phase.String(), b.Faction(e.Faction).Key, b.Area(e.Area).Key,
		b.Nation(e.Nation).Key, b.Tech(e.Tech).Key, e.Deck.String(), e.Type.String(), e.Status.String(),
	}
	if e.Kind == rules.BlockHit && e.CV == 0 {
		list = append(list, Destroyed)
	}
	return slices.DeleteFunc(list, func(word string) bool { return word == "" })
}

func (e *event) Describe() any {
	return struct {
		eventFields
		Rule string `json:"rule"`
		Text string `json:"text,omitempty"`
	}{fieldsOf(e.b, &e.Event), e.b.Cite(e.Kind.Rule()), words.New(e.b).Event(e.Event).Text}
}

// Count tells how warlike a game was.
func (g *Game) Count(events []match.Event) []match.Count {
	var (
		kinds                 [256]int
		seaBattles, invasions int
		landings              board.AreaSet // of one turn: blocks that land together are one invasion
	)
	for _, wrapped := range events {
		e := Event(wrapped)
		kinds[e.Kind]++
		switch {
		case e.Kind == rules.BattleBegan && g.Board().Area(e.Area).IsSea():
			seaBattles++
		case e.Kind == rules.TurnBegan:
			landings = board.AreaSet{}
		case e.Kind == rules.Invaded && !landings.Has(e.Area):
			invasions++
			landings.Add(e.Area)
		}
	}
	counts := []match.Count{
		{Key: "wars", Name: "wars declared", N: kinds[rules.WarDeclared]},
		{Key: "battles", Name: "battles", N: kinds[rules.BattleBegan]},
		{Name: "sea battles", N: seaBattles},
		{Key: "invasions", Name: "invasions", N: invasions},
		{Name: "blockades", N: kinds[rules.Blockaded] + kinds[rules.MedBlockaded]},
	}
	if g.Board().USA().Faction != 0 {
		counts = append(counts, match.Count{Name: "USA's entry", N: kinds[rules.USAJoined]})
	}
	if g.Board().Empire().Faction != 0 {
		counts = append(counts, match.Count{Name: "Britain's entry", N: kinds[rules.EmpireJoined]})
	}
	return counts
}
