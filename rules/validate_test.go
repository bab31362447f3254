package rules

import (
	"strings"
	"testing"

	"triumph/assets"
	"triumph/rules/board"
)

// The cases and the fuzzer lean on Validate, so each of its checks is shown to catch a fault.
func TestValidateCatchesEachFault(t *testing.T) {
	t.Parallel()
	b, err := board.Load(assets.Europe())
	if err != nil {
		t.Fatal(err)
	}
	axis, west, ussr := b.FactionID("axis"), b.FactionID("west"), b.FactionID("ussr")
	card, spain := b.CardID("spring-a"), b.NationID("spain")
	const fort, tank, fleet = 1, 2, 3
	put := func(area, power string, typ board.UnitType) UnitPosition {
		return UnitPosition{Placement: board.Placement{Area: b.AreaID(area), Power: b.PowerID(power), Type: typ, CV: 1}}
	}
	sound, err := NewAt(b, Position{
		Options: Options{TwoPlayer: true}, Phase: SpringPhase, Turns: []Command{{Faction: axis, Moves: 4}},
		Factions: []FactionPosition{{Faction: axis, Hand: []board.CardID{card}, Dividends: []int{0}}},
		Units: []UnitPosition{
			put("berlin", "germany", board.Fortress), put("berlin", "germany", board.Tank),
			put("london", "britain", board.Fleet),
		},
	}, nil)
	if err != nil {
		t.Fatal(err)
	}
	add := func(s *State, area, power string, typ board.UnitType) {
		s.place(put(area, power, typ).Placement, s.index.types)
	}
	for _, c := range []struct {
		fault string
		spoil func(s *State)
	}{
		{"outside the game", func(s *State) { s.year = 1946 }},
		{"stage do not fit", func(s *State) { s.phase = ProductionPhase }},
		{"turn order", func(s *State) { s.order[0] = west }},
		{"Allies are not", func(s *State) { s.passive = axis }},
		{"its winners", func(s *State) { s.result.Winners.Add(axis) }},
		{"its declaration", func(s *State) { s.sides[axis].enemies.Add(west) }},
		{"industry or technologies", func(s *State) { s.sides[west].revealed.Add(b.TechID("jets")) }},
		{"false pair", func(s *State) { s.sides[ussr].vault[0].cards[0] = card }},
		{"card is missing", func(s *State) { s.sides[axis].hand.remove(card) }},
		{"two places", func(s *State) { s.sides[west].hand.add(card) }},
		{"wrong cards", func(s *State) {
			s.sides[axis].hand.remove(card)
			s.decks[board.InvestmentDeck].draw.add(card)
		}},
		{"cards of axis", func(s *State) { s.sides[axis].hand.size++ }},
		{"names no neutral", func(s *State) { s.courting[card] = spain }},
		{"heap of peace dividends", func(s *State) { s.bag.size++ }},
		{"dividends do not add up", func(s *State) { s.sides[axis].dividends.add(2, 1) }},
		{"contradicts itself", func(s *State) { s.nations[spain].influence = 1 }},
		{"held or occupied", func(s *State) { s.relocate(tank, b.AreaID("madrid")) }},
		{"neutral, but has units", func(s *State) { add(s, "london", "usa", board.Tank) }},
		{"where it is", func(s *State) { s.relocate(fleet, b.AreaID("munich")) }},
		{"0 CV", func(s *State) { s.units[fort].cv = 0 }},
		{"5 CV", func(s *State) { s.units[fort].cv = 5 }},
		{"too many", func(s *State) { add(s, "rome", "italy", board.Carrier); add(s, "rome", "italy", board.Carrier) }},
		{"two fortresses", func(s *State) { add(s, "berlin", "germany", board.Fortress) }},
		{"too many cadres", func(s *State) { s.cadres[0] = 50 }},
		{"is marked", func(s *State) { s.units[tank].flags |= escaped }},
		{"stale", func(s *State) { s.units[tank].area = b.AreaID("ruhr") }},
		{"both Allies", func(s *State) { add(s, "london", "ussr", board.Tank) }},
		{"owner or occupants", func(s *State) { s.areas[b.AreaID("berlin")].arrivals[0] = west }},
		{"at peace share", func(s *State) { s.relocate(tank, b.AreaID("london")) }},
		{"fit the commands", func(s *State) { s.turn.moved = 5 }},
		{"two player turns", func(s *State) { s.commands[1] = s.commands[0] }},
		{"targets are wrong", func(s *State) { s.battle.targets[0] = axis }},
		{"production spent", func(s *State) { s.spending.left = 1 }},
		{"do not lead", func(s *State) { s.agenda.pop() }},
		{"does not fit the game", func(s *State) { s.agenda.top().who = west }},
		{"is not due", func(s *State) { s.agenda.next(ask(DiscardDown, axis)) }},
		{"has no answer", func(s *State) { s.turn.owed = dutyIn(spain) }},
	} {
		s := sound
		c.spoil(&s)
		if err := s.Validate(); err == nil || !strings.Contains(err.Error(), c.fault) {
			t.Errorf("want a fault with %q, got %v", c.fault, err)
		}
	}
}
