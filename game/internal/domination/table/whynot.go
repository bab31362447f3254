package table

import (
	"strings"

	"triumph/game/internal/domination/rules"
	"triumph/game/internal/domination/words"
	"triumph/game/internal/match"
)

// whyNot says why some clicks make no action.
func (t *Table) whyNot(made []spot) match.Line {
	s := &t.view.State
	a, err := t.board.Parse(t.meant(made))
	if err == nil {
		if r := s.Check(a); r != rules.Allowed {
			return match.Line{Text: t.words.Refusal(s, a, r), Rule: r.Rule()}
		}
	}
	return match.Line{Text: t.words.Task(s), Rule: words.StepRule(s.Step)}
}

// meant guesses the action that some clicks were meant to make.
func (t *Table) meant(made []spot) string {
	first, last := made[0].Parts(), made[len(made)-1].Parts()
	id := last[len(last)-1]
	switch kind := last[0]; {
	case kind == "operate", kind == "develop":
		return kind + " " + id
	case kind == "event":
		return t.meantEvent(id)
	case kind == "card" && first[0] == "use":
		return t.meantUse(first[1], id)
	case kind == "use":
		return t.meantUse(id, t.strongestCard())
	case kind == "deploy", kind == "puppet", kind == "place":
		return kind + " " + id + " " + t.likelySite(id)
	case kind == "unit" && (len(made) == 1 || t.isEnemy(last[1])):
		return t.meantUnit(last[1], id)
	case first[0] == "unit" && t.view.Step > rules.Reserving:
		return t.view.Step.String() + " " + first[1] + " " + first[2] + " " + id
	case first[0] == "unit":
		return "move " + first[1] + " " + first[2] + " " + id
	case first[0] == "use" && len(made) > 2:
		air := made[len(made)-2].Parts()
		return "strike " + t.payingCard(made) + " " + strings.Join(air[1:], " ") + " " + id
	}
	return strings.Join(first, " ") + " " + id
}

func (t *Table) meantEvent(id string) string {
	card := t.board.Cards[rules.Find(t.board.Cards, id)]
	if card.Effect == rules.Bonus || card.Effect == rules.Penalty {
		return "tactic " + id + " " + t.board.Nations[t.view.Actor].ID
	}
	return "event " + id
}

func (t *Table) meantUse(verb, card string) string {
	s := &t.view.State
	switch verb {
	case "launch":
		return "launch " + card + " " + t.board.Techs[t.board.V1].ID + " " + t.board.Nations[s.Actor.After(1)].ID
	case "strike":
		for a := range s.Occupied(s.Actor).All() {
			for _, u := range s.Stacks[a].Units {
				if u.Type() == rules.Air {
					return "strike " + card + " " + t.board.UnitID(u) + " " + t.board.Areas[a].ID + " " + t.board.Areas[a].ID
				}
			}
		}
	}
	return verb + " " + card
}

func (t *Table) isEnemy(id string) bool {
	return t.view.Commander(rules.Unit(t.board.FindUnit(id))) != t.view.Actor
}

// meantUnit attacks another's unit, and moves the power's own to wherever it could go with enough points.
func (t *Table) meantUnit(unit, area string) string {
	if t.isEnemy(unit) {
		return "attack " + unit + " " + area
	}
	from := rules.Area(rules.Find(t.board.Areas, area))
	ends := t.view.Destinations(t.view.Actor, rules.Unit(t.board.FindUnit(unit)), from)
	if ends == 0 {
		ends = t.board.Links(from)
	}
	return "move " + unit + " " + area + " " + t.board.Areas[ends.First()].ID
}

// likelySite returns the area where a unit would most plainly be deployed.
func (t *Table) likelySite(id string) string {
	u := rules.Unit(t.board.FindUnit(id))
	sites := t.board.Nations[u.Nation()].Homes & t.board.Types[u.Type()].BuiltAt
	if u.Type() == rules.UBoat || sites == 0 {
		sites = t.board.UBoatAreas
	}
	return t.board.Areas[sites.First()].ID
}

func (t *Table) strongestCard() string {
	best, worth := t.view.Turn.Card, -1
	for c := range t.view.Hand(t.view.Actor).Held.Cards.All() {
		if t.view.Step == rules.Playing && t.view.Worth(t.view.Actor, c) > worth {
			best, worth = c, t.view.Worth(t.view.Actor, c)
		}
	}
	if best == rules.NoCard {
		return ""
	}
	return t.board.Cards[best].ID
}

func (t *Table) payingCard(made []spot) string {
	if made[1].Kind() == "card" {
		return made[1].Parts()[1]
	}
	return t.strongestCard()
}
