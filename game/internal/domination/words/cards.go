package words

import (
	"fmt"
	"strings"

	"triumph/game/internal/domination/rules"
)

var effectNames = [...]string{
	rules.Bonus: "Bonus", rules.Penalty: "Penalty", rules.Boost: "Boost", rules.Logistics: "Logistics",
	rules.Science: "Science", rules.Influence: "Influence", rules.Peace: "Peace",
}

var iconNames = [...][2]string{
	rules.ArmyIcon: {"Army", "Armies"}, rules.FleetIcon: {"Fleet", "Fleets"}, rules.AirIcon: {"Air Fleet", "Air Fleets"},
	rules.MoveIcon: {"move", "moves"}, rules.PuppetsIcon: {"Puppet", "Puppets"},
	rules.ResistanceIcon: {"Resistance", "Resistance"},
}

// EffectName returns the name of a kind of event.
func EffectName(e rules.Effect) string { return effectNames[e] }

// Icons lists free actions, like "1 Army, 2 moves".
func Icons(icons rules.Icons) string {
	var parts []string
	for icon, n := range icons {
		if n > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", n, iconNames[icon][min(n-1, 1)]))
		}
	}
	return strings.Join(parts, ", ")
}

// Effect says in a few words what a card's event does in a game.
func (w Words) Effect(s *rules.State, c rules.Card) string {
	card := &w.b.Cards[c]
	switch card.Effect {
	case rules.Bonus:
		return "+1 OP a card, for your team"
	case rules.Penalty:
		return "−1 OP a card, for an opponent"
	case rules.Boost:
		return fmt.Sprintf("Worth %d OPs", card.Value)
	case rules.Science:
		return "Develop any discard"
	case rules.Influence:
		return fmt.Sprintf("%s in %s", Count(card.Value, "point"), w.b.Countries[card.Country].Name)
	case rules.Peace:
		return fmt.Sprintf("Deck's top card, +%d OP", card.Value)
	}
	if s.IconsOf(c) == (rules.Icons{}) {
		return "None with the basic rules"
	}
	return Icons(s.IconsOf(c))
}

// Tech says what a technology does, and what it needs.
func (w Words) Tech(t rules.Tech) string {
	b, facts := w.b, &w.b.Techs[t]
	var text string
	switch {
	case facts.Discards > 0:
		text = fmt.Sprintf("Once a year, a card worth %d makes an opponent lose %s.", facts.MinOps,
			Count(facts.Discards, "card"))
	case facts.Shields > 0:
		text = fmt.Sprintf("A rocket takes %s fewer from you.", Count(facts.Shields, "card"))
	case facts.AirLimit > 0:
		text = fmt.Sprintf("You may have %d Air Fleets on the board.", facts.AirLimit)
	case t == b.Espionage:
		text = fmt.Sprintf("Each year, see %d of an opponent's cards, and have one replaced.", b.Limits.EspionageCards[0])
	case t == b.Enigma:
		text = "When you swap a card, draw two and keep one."
	default:
		text = w.savings(t)
	}
	if needs := w.Needs(facts.Requires, facts.RequiresOne); needs != "" {
		text += " It needs " + needs + "."
	}
	return text
}

// Needs names prerequisites: all of some technologies, and one of others.
func (w Words) Needs(all, one rules.TechSet) string {
	switch {
	case one == 0:
		return w.Techs(all, "and")
	case all == 0:
		return w.Techs(one, "or")
	}
	return w.Techs(all, "and") + ", and either " + w.Techs(one, "or")
}

func (w Words) savings(t rules.Tech) string {
	var parts []string
	for op, verb := range [...]string{"deploying", "moving", "destroying"} {
		for kind, what := range [...]string{rules.Army: "an Army or Air Fleet", rules.Fleet: "a Fleet"} {
			saves := func(coastal bool) bool {
				op, kind := rules.Operation(op), rules.UnitType(kind)
				return w.b.Cost(rules.Only(t), op, kind, coastal) < w.b.Cost(0, op, kind, coastal)
			}
			if saves(false) {
				parts = append(parts, verb+" "+what)
			} else if saves(true) {
				parts = append(parts, verb+" "+what+" on a coast")
			}
		}
	}
	return "1 OP off " + strings.Join(parts, ", and off ") + "."
}

// SoloOrders lists what a solo card tells a power to do.
func (w Words) SoloOrders(c rules.Card, p rules.Power) []string {
	var parts []string
	for _, order := range w.b.SoloCards[c].Orders[p] {
		verb := [...]string{"deploy", "move", "destroy"}[order.Operation]
		parts = append(parts, verb+" "+w.b.Types[order.Type].Name)
	}
	return parts
}
