package words

import (
	"fmt"
	"strings"

	"triumph/rules/board"
)

// Speeds returns a unit type's printed speeds: "land 3, sea 2".
func Speeds(u *board.UnitKind) string { return speeds(u, u.Speed) }

func speeds(u *board.UnitKind, speed func(board.Mode) int) string {
	var parts []string
	for m := board.ByLand; m <= board.ByAir; m++ {
		if n := speed(m); n > 0 {
			parts = append(parts, fmt.Sprintf("%s %d", when(m == board.ByLand && u.Ship, "shore", m.String()), n))
		}
	}
	return when(parts == nil, "never", strings.Join(parts, ", "))
}

// TechEffect says what a technology does.
func (w Words) TechEffect(id board.TechID) string {
	t := w.b.Tech(id)
	units := Plural(2, Unit(t.Unit))
	switch t.Effect {
	case board.FirstFire:
		return fmt.Sprintf("Your %s fire before enemy %[1]s, even when attacking.", units)
	case board.FasterMove:
		return fmt.Sprintf("Your %s move %d areas by %s.", units, t.Value, t.Mode)
	case board.MoreFirepower:
		return w.firepowerEffect(t)
	case board.MoreDice:
		return fmt.Sprintf("Over your own land, your %s roll %d dice for each CV against %s.", units, t.Value, Class(t.Against))
	case board.Bombing:
		return fmt.Sprintf("Your %s may bomb an enemy %s: each %s destroys 1 IND.", units, w.Centre(), hitRange(t.Value))
	case board.MoreInvaders:
		return fmt.Sprintf("%d ground units may invade over each coast in a turn.", t.Value)
	case board.Atomic:
		return fmt.Sprintf("%s: stage %d of the atomic bomb, worth 1 VP.", t.Subtitle, t.Value)
	case board.InvasionAction:
		return "All your ground units may fire in the turn that they land from the sea."
	case board.CheaperLoyalty:
		return fmt.Sprintf("Raising loyalty costs %d factories.", t.Value)
	case board.BetterRecruiting:
		return fmt.Sprintf("A die of %d or more recruits a partisan.", t.Value)
	case board.Ambush:
		return fmt.Sprintf("Attacked partisans fire first, and hit %s on %s.", Class(t.Against), hitRange(t.Value))
	default:
		return "Stands for the second card of any technology that a rival has revealed."
	}
}

func (w Words) firepowerEffect(t *board.Tech) string {
	var gains []string
	for _, u := range w.b.Units() {
		if value := t.ValueFor(u.Type); value > 0 {
			gains = append(gains, fmt.Sprintf("%s hit %s on %s", Plural(2, Unit(u.Type)), Class(t.Against), hitRange(value)))
		}
	}
	return "Your " + List(gains) + "."
}

// Class names the units of a target class: "ground units", "ships".
func Class(c board.Class) string {
	return [...]string{"industry", "air forces", "ships", "ground units", "submarines", "convoys"}[c]
}

// hitRange returns the dice that hit at a firepower: "1", "1–3".
func hitRange(firepower int) string { return pick(firepower, "1", fmt.Sprintf("1–%d", firepower)) }

// IntelEffect says what an intelligence card does.
func IntelEffect(e board.IntelEffect) string {
	return map[board.IntelEffect]string{
		board.SeeUnits:       "Look at one rival's blocks in one area.",
		board.SeeHand:        "Look at one rival's hand.",
		board.StealCard:      "Take a card at random from one rival's hand.",
		board.ClearInfluence: "Remove all of a rival's influence from one neutral minor.",
		board.ReduceIND:      "One rival loses 1 IND.",
		board.SeeVault:       "Look into one rival's vault. The Mole may then pair with a card of yours to copy a technology there.",
		board.SeizeDiplomacy: "Take a diplomacy card that a rival has in play, and use it yourself.",
		board.Reverse:        "When an intelligence card is played against you, turn it on its player.",
	}[e]
}

// WildcardEffect says what a diplomacy wildcard does for a faction, or for each if f is 0.
func (w Words) WildcardEffect(c *board.Wildcard, f board.FactionID) string {
	verb := when(c.RemoveOnly, "Remove 1 rival influence at once", "Gain 1 influence at once")
	switch c.Target {
	case board.OwnList:
		if f != 0 {
			return fmt.Sprintf("%s in %s.", verb, w.anyNation(c.List(f)))
		}
		return verb + "." + w.wildcardLists(c, 0, "For")
	case board.RivalList:
		return verb + "." + w.wildcardLists(c, f, "From")
	case board.CommonList:
		return fmt.Sprintf("%s in %s.", verb, w.anyNation(c.List(w.b.Factions()[0].ID)))
	case board.NextToFriendly:
		return verb + " in a neutral minor that borders land you control."
	case board.NextToRival:
		return verb + " in a neutral minor that borders land a rival controls."
	default:
		return fmt.Sprintf("%s in any neutral, and lose %d IND.", verb, c.INDCost)
	}
}

func (w Words) wildcardLists(c *board.Wildcard, except board.FactionID, lead string) string {
	var s strings.Builder
	for _, f := range w.b.Factions() {
		if f.ID != except {
			fmt.Fprintf(&s, " %s %s: %s.", lead, w.Faction(f.ID), w.anyNation(c.List(f.ID)))
		}
	}
	return s.String()
}
