package words

import (
	"fmt"
	"slices"

	"triumph/rules"
	"triumph/rules/board"
)

// Log tells a run of events. It leaves out the silent ones, and joins like
// events that follow one another into one line.
func (w Words) Log(events []rules.Event) []Line {
	var lines []Line
	for i := 0; i < len(events); {
		n := 1
		for i+n < len(events) && joins(events[i], events[i+n]) {
			n++
		}
		line := w.Event(events[i])
		if n > 1 {
			line.Text = w.run(events[i : i+n])
		}
		if line.Index = i; line.Weight != Silent {
			lines = append(lines, line)
		}
		i += n
	}
	return lines
}

// joins reports whether e belongs in the line that first began.
func joins(first, e rules.Event) bool {
	if e.Kind != first.Kind || e.Faction != first.Faction {
		return false
	}
	switch e.Kind {
	case rules.CardBought, rules.CardDrawn, rules.ReactionDrawn, rules.CardDiscarded, rules.FactorySpent, rules.SpySawCard,
		rules.BlockSurrendered:
		return true
	case rules.UnitPlaced, rules.CadreBuilt, rules.StepBuilt, rules.BlockShown, rules.SpySawBlock:
		return e.Area == first.Area
	case rules.BlockMoved:
		return e.From == first.From && e.Route == first.Route
	default:
		return false
	}
}

var runs = map[rules.EventKind]string{
	rules.CardBought:       "{faction} buys %s.",
	rules.CardDrawn:        "{faction} draws %s.",
	rules.ReactionDrawn:    "{faction} draws %s in reaction.",
	rules.CardDiscarded:    "{faction} discards %s.",
	rules.FactorySpent:     "{faction} spends %s on industry.",
	rules.SpySawCard:       "{other} holds %s.",
	rules.BlockSurrendered: "%s lay down their arms.",
	rules.UnitPlaced:       "{faction} places %s in {area}.",
	rules.CadreBuilt:       "{faction} builds %s in {area}.",
	rules.StepBuilt:        "{faction} adds a step to %s in {area}.",
	rules.BlockShown:       "{faction} shows %s in {area}.",
	rules.SpySawBlock:      "the Agent finds %s in {area}.",
	rules.BlockMoved:       "%s move from {from} to {area}{via}.",
}

func (w Words) run(events []rules.Event) string {
	var things tally
	for _, e := range events {
		switch {
		case e.Card != 0:
			things.name(w.Card(e.Card))
		case e.Power == 0:
			things.count(when(e.Deck == 0, "card", e.Deck.String()+" card"))
		case e.Kind == rules.BlockShown || e.Kind == rules.SpySawBlock:
			things.name(a(w.Block(e.Power, e.Type, e.CV)))
		default:
			things.count(w.Block(e.Power, e.Type, 0))
		}
	}
	f := w.eventFacts(events[0])
	return f.say(f.fillEvent(events[0], fmt.Sprintf(runs[events[0].Kind], things)))
}

// tally lists things in the order met, counting those of a kind together.
type tally struct {
	items  []string
	counts map[string]int
}

func (t *tally) name(item string) {
	t.items = append(t.items, item)
}

func (t *tally) count(noun string) {
	if t.counts == nil {
		t.counts = map[string]int{}
	}
	if t.counts[noun]++; t.counts[noun] == 1 {
		t.items = append(t.items, noun)
	}
}

func (t tally) String() string {
	items := slices.Clone(t.items)
	for i, item := range items {
		if n := t.counts[item]; n > 0 {
			items[i] = Count(n, item)
		}
	}
	return List(items)
}

// Summary says in a few lines what happened in a run of events, leaving out
// the seat's own doings. Routine building and moving is counted, not listed.
func (w Words) Summary(events []rules.Event, seat rules.Seat) []string {
	var lines []string
	var routine [board.Neutral + 1]doings
	for _, e := range events {
		mine := seat.Plays(e.Faction)
		if routine[e.Faction].note(w, e) {
			continue
		}
		line := w.Event(e)
		suffered := e.Kind == rules.BlockHit || e.Kind == rules.BlockTrapped || line.Category == Logistics
		if line.Weight >= Normal && !unremarkable[e.Kind] && (!mine || suffered) {
			lines = append(lines, line.Text)
		}
	}
	var counted []string
	for _, f := range w.b.Factions() {
		if text := routine[f.ID].String(); text != "" && !seat.Plays(f.ID) {
			counted = append(counted, Capital(w.Faction(f.ID)+" "+text+"."))
		}
	}
	return append(counted, lines...)
}

// unremarkable events are left out of a summary: the screen shows their result.
var unremarkable = map[rules.EventKind]bool{
	rules.PhaseBegan: true, rules.ProductionBegan: true, rules.DividendDrawn: true, rules.TurnOrderRolled: true,
	rules.DiplomacyResolved: true, rules.CommandShown: true, rules.TurnBegan: true, rules.Fired: true,
	rules.GroupJoined: true, rules.Rebased: true, rules.MinorArmed: true,
}

// doings counts one faction's routine acts.
type doings struct {
	built, bought tally
	moved         int
	to            board.AreaSet
	places        string
}

func (d *doings) note(w Words, e rules.Event) bool {
	switch e.Kind {
	case rules.CadreBuilt:
		d.built.count("cadre")
	case rules.StepBuilt:
		d.built.count("step")
	case rules.CardBought:
		d.bought.count(e.Deck.String() + " card")
	case rules.BlockMoved:
		d.moved++
		d.to.Add(e.Area)
		d.places = when(d.to.Len() > 4, Count(d.to.Len(), "area"), w.Areas(d.to))
	default:
		return false
	}
	return true
}

func (d *doings) String() string {
	text := ""
	for _, part := range []string{
		when(d.built.items == nil, "", "built "+d.built.String()),
		when(d.bought.items == nil, "", "bought "+d.bought.String()),
		when(d.moved == 0, "", "moved "+Count(d.moved, "block")+" to "+d.places),
	} {
		text += when(text != "" && part != "", "; ", "") + part
	}
	return text
}
