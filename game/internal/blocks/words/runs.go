package words

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"triumph/rules"
	"triumph/rules/board"
)

// runs tells several like events in one sentence, in which %s lists what they were about.
var runs = map[rules.EventKind]string{
	rules.CardBought:       "{faction} buys %s.",
	rules.CardDrawn:        "{faction} draws %s.",
	rules.DividendDrawn:    "{faction} draws %s.",
	rules.StatusChanged:    "%s of {faction}",
	rules.ReactionDrawn:    "{faction} draws %s in reaction.",
	rules.CardDiscarded:    "{faction} discards %s.",
	rules.FactorySpent:     "{faction} spends %s on industry.",
	rules.SpySawCard:       "{other} holds %s.",
	rules.BlockSurrendered: "%s lay down their arms.",
	rules.UnitPlaced:       "{faction} places %s in {area}.",
	rules.UnitArrived:      "%s arrive in {area}.",
	rules.CadreBuilt:       "{faction} builds %s in {area}.",
	rules.StepBuilt:        "%s in {area} each gain a step.",
	rules.BlockShown:       "{faction} shows %s in {area}.",
	rules.SpySawBlock:      "the Agent finds %s in {area}.",
	rules.BlockMoved:       "%s move from {from} to {area}{via}.",
	rules.SupplyLost:       "%s in {area} have no supply line, and each loses a step.",
	rules.InfluenceGained:  "{factionish} influence rises to %s.",
	rules.ControlChanged:   "{faction} takes %s from {other}.",
	rules.Blockaded:        "{factionish} trade is cut off from %s.",
	rules.MedBlockaded:     "{factionish} trade from %s must go round Africa, where only POP and red RES get through.",
	rules.BlockadeHeld:     "the blockade of %s holds, and costs {faction} {loss}.",
	rules.BlockadeLifted:   "{factionish} trade from %s gets through again.",
}

// joins reports whether e belongs in the line that first began.
func joins(first, e rules.Event) bool {
	if e.Kind != first.Kind || e.Faction != first.Faction || e.Other != first.Other || runs[e.Kind] == "" {
		return false
	}
	switch e.Kind {
	case rules.StepBuilt: // before the short game, one block may take several
		return e.Area == first.Area && e.Date.Phase != rules.SetupPhase
	case rules.UnitPlaced, rules.UnitArrived, rules.CadreBuilt, rules.BlockShown, rules.SpySawBlock:
		return e.Area == first.Area
	case rules.SupplyLost:
		return e.Area == first.Area && e.Count != 1 && first.Count != 1
	case rules.StatusChanged:
		return e.Status == first.Status && (e.Status == rules.Associate || e.Status == rules.Protectorate)
	case rules.BlockMoved:
		return e.From == first.From && e.Route == first.Route
	default:
		return true
	}
}

// chores are the kinds of event whose order among themselves means nothing, in their groups.
var chores = map[rules.EventKind]Category{
	rules.UnitPlaced: Building, rules.CadreBuilt: Building, rules.StepBuilt: Building, rules.CardBought: Building,
	rules.BlockadeHeld: Logistics, rules.BlockadeLifted: Logistics, rules.SupplyLost: Logistics,
}

// unordered reports whether the line that first began may reach past e for more of its like.
func unordered(first, e rules.Event) bool {
	return chores[first.Kind] != 0 && chores[first.Kind] == chores[e.Kind] && first.Faction == e.Faction
}

func (w Words) run(events []rules.Event) string {
	sum, text := events[0], runs[events[0].Kind]
	if sum.Kind == rules.FactorySpent && w.b.Faction(sum.Faction).Proxy.Power != 0 { // they may be for loyalty
		text = "{faction} spends the factories of %s."
	}
	var things string
	switch sum.Kind {
	case rules.InfluenceGained:
		things = w.influences(events)
	case rules.StatusChanged:
		var gained string
		things, gained = w.standings(events)
		text += gained + "."
	case rules.DividendDrawn:
		for _, e := range events[1:] {
			sum.Value += e.Value
		}
		things = Count(len(events), "peace dividend") + when(sum.Value > 0 || w.knowsWorth(events[0]), " worth {limit} VP in all", "")
	case rules.BlockShown, rules.SpySawBlock:
		things = w.faces(events)
	case rules.ControlChanged:
		things, text = w.places(events), w.tellConquests(events)
	case rules.Blockaded, rules.MedBlockaded, rules.BlockadeHeld, rules.BlockadeLifted:
		things = w.places(events)
		for _, e := range events[1:] {
			sum.Count, sum.Value = sum.Count+e.Count, sum.Value+e.Value
		}
	case rules.CardDiscarded:
		things = when(len(events) > 2, Count(len(events), "card")+": ", "") + w.pieces(events)
	default:
		things = w.pieces(events)
	}
	f := w.eventFacts(sum)
	return f.say(f.fillEvent(sum, fmt.Sprintf(text, things)))
}

func (w Words) tellConquests(events []rules.Event) string {
	var pop, res int
	for _, e := range events {
		pop, res = pop+w.b.Area(e.Area).POP, res+w.b.Area(e.Area).RES
	}
	switch e := events[0]; {
	case e.Faction == 0:
		return "{other} loses control of %s."
	case e.Other == 0:
		return "{faction} now controls %s."
	}
	return "{faction} " + w.seizes(events[0]) + " %s from {other}" + bracketedGains(pop, res) + "."
}

// seizes is the verb for a change of control. Land also goes back to its nation when an invader merely leaves.
func (w Words) seizes(e rules.Event) string {
	return when(w.b.Nation(w.b.Area(e.Area).Nation).Faction == e.Faction, "regains", "takes")
}

func (w Words) places(events []rules.Event) string {
	names := make([]string, len(events))
	for i, e := range events {
		names[i] = w.Area(e.Area)
	}
	return List(names)
}

// standings says what several nations have all become, and what that brings.
func (w Words) standings(events []rules.Event) (become, gained string) {
	var nations []string
	var pop, res int
	for _, e := range events {
		n := w.b.Nation(e.Nation)
		nations, pop, res = append(nations, w.Nation(n.ID)), pop+n.POP, res+n.RES
	}
	first := events[0]
	return List(nations) + " are now " + Plural(2, first.Status.String()), when(first.Faction == first.Other, "", bracketedGains(pop, res))
}

// influences lists where each nation's influence ended: "3 in Austria and 1 in Spain".
func (w Words) influences(events []rules.Event) string {
	var parts []string
	for i, e := range events {
		if !slices.ContainsFunc(events[i+1:], func(later rules.Event) bool { return later.Nation == e.Nation }) {
			parts = append(parts, fmt.Sprintf("%d in %s", e.Count, w.Nation(e.Nation)))
		}
	}
	return List(parts)
}

// faces lists blocks with their strengths: "2 German tanks (4 and 3 CV)".
func (w Words) faces(events []rules.Event) string {
	var kinds []string
	strengths := map[string][]string{}
	for _, e := range events {
		kind := w.Block(e.Power, e.Type, 0)
		if strengths[kind] == nil {
			kinds = append(kinds, kind)
		}
		strengths[kind] = append(strengths[kind], strconv.Itoa(e.CV))
	}
	for i, kind := range kinds {
		n := len(strengths[kind])
		kinds[i] = pick(n, a(kind), Count(n, kind)) + " (" + List(strengths[kind]) + " CV)"
	}
	return List(kinds)
}

// pieces lists cards by name where they are seen, and counts the other cards and the blocks.
func (w Words) pieces(events []rules.Event) string {
	var things tally
	for _, e := range events {
		switch {
		case e.Card != 0:
			things.items = append(things.items, w.Card(e.Card))
		case e.Power == 0:
			things.count(deckCard(e.Deck))
		default:
			things.count(w.Block(e.Power, e.Type, 0))
		}
	}
	return things.String()
}

func deckCard(d board.Deck) string { return when(d == 0, "card", d.String()+" card") }

func bracketedGains(pop, res int) string {
	return when(pop+res == 0, "", " ("+strings.TrimPrefix(gains(pop, res), ", ")+")")
}

// tally lists things in the order met, counting those of a kind together.
type tally struct {
	items  []string
	counts map[string]int
}

func (t *tally) count(noun string) {
	if t.counts == nil {
		t.counts = map[string]int{}
	}
	if t.counts[noun]++; t.counts[noun] == 1 {
		t.items = append(t.items, noun)
	}
}

func (t *tally) String() string {
	items := slices.Clone(t.items)
	for i, item := range items {
		if n := t.counts[item]; n > 0 {
			items[i] = pick(n, a(item), Count(n, item))
		}
	}
	return List(items)
}
