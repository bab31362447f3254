package words

import (
	"slices"
	"strings"

	"triumph/rules"
	"triumph/rules/board"
)

// Log tells a run of events. It leaves out the silent ones, and joins like
// events into one line.
func (w Words) Log(events []rules.Event) []Line {
	var lines []Line
	told := make([]bool, len(events))
	for i, first := range events {
		if told[i] {
			continue
		}
		line, run := w.Event(first), []rules.Event{first}
		for j := i + 1; j < len(events) && (joins(first, events[j]) || unordered(first, events[j])); j++ {
			if joins(first, events[j]) && !told[j] {
				told[j], run = true, append(run, events[j])
				line.Weight = max(line.Weight, w.Event(events[j]).Weight)
			}
		}
		if len(run) > 1 {
			line.Text = w.run(run)
		}
		if line.Index = i; line.Weight != Silent {
			lines = append(lines, line)
		}
	}
	return lines
}

// Summary says in a few lines what happened in a run of events, leaving out
// the seat's own doings. Routine building, courting and moving is gathered, not listed.
func (w Words) Summary(events []rules.Event, seat rules.Seat) []string {
	var notable []rules.Event
	var routine [board.Neutral + 1]doings
	for _, e := range events {
		mine := seat.Plays(e.Faction)
		if routine[e.Faction].note(w, e) {
			continue
		}
		line := w.Event(e)
		suffered := e.Kind == rules.BlockHit || e.Kind == rules.BlockTrapped || line.Category == Logistics
		if line.Weight >= Normal && !unremarkable[e.Kind] && (!mine || suffered) {
			notable = append(notable, e)
		}
	}
	var counted []string
	for _, f := range w.b.Factions() {
		if text := routine[f.ID].String(); text != "" && !seat.Plays(f.ID) {
			counted = append(counted, Capital(w.Faction(f.ID)+" "+text+"."))
		}
	}
	for _, line := range w.Log(notable) {
		counted = append(counted, line.Text)
	}
	return counted
}

// unremarkable events are left out of a summary: the screen shows their result.
var unremarkable = map[rules.EventKind]bool{
	rules.PhaseBegan: true, rules.ProductionBegan: true, rules.DividendDrawn: true, rules.TurnOrderRolled: true,
	rules.DiplomacyResolved: true, rules.CommandShown: true, rules.TurnBegan: true, rules.Fired: true,
	rules.GroupJoined: true, rules.Rebased: true, rules.MinorArmed: true,
}

// doings counts one faction's routine acts.
type doings struct {
	bought                tally
	built, stepped, moved int
	to                    board.AreaSet
	places                string
	courted               []string
}

func (d *doings) note(w Words, e rules.Event) bool {
	switch e.Kind {
	case rules.CadreBuilt:
		d.built++
	case rules.StepBuilt:
		d.stepped++
	case rules.CardBought:
		d.bought.count(deckCard(e.Deck))
	case rules.DiplomacyPlayed:
		if name := w.Nation(e.Nation); !slices.Contains(d.courted, name) {
			d.courted = append(d.courted, name)
		}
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
	var deeds []string
	did := func(n int, deed string) {
		if n > 0 {
			deeds = append(deeds, deed)
		}
	}
	did(d.built, "builds "+Count(d.built, "block"))
	did(d.stepped, "adds "+Count(d.stepped, "step"))
	did(len(d.bought.items), "buys "+d.bought.String())
	did(len(d.courted), "courts "+List(d.courted))
	did(d.moved, "moves "+Count(d.moved, "block")+" to "+d.places)
	if n := len(deeds); n > 1 && strings.Contains(strings.Join(deeds, ""), " and ") {
		return strings.Join(deeds[:n-1], ", ") + ", and " + deeds[n-1]
	}
	return List(deeds)
}
