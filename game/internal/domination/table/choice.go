package table

import (
	"slices"

	"triumph/game/internal/domination/rules"
	"triumph/game/internal/domination/words"
	"triumph/game/internal/match"
	"triumph/game/internal/ui/choice"
	"triumph/game/internal/ui/kit"
	"triumph/render"
)

type (
	spot = choice.Spot
	way  = choice.Way[rules.Action]
)

func areaSpot(b *rules.Board, a rules.Area) spot { return choice.SpotOf("area", b.Areas[a].ID) }

func unitSpot(b *rules.Board, u rules.Unit, a rules.Area) spot {
	return choice.SpotOf("unit", b.UnitID(u), b.Areas[a].ID)
}

// clicks returns the spots that make an action, in order.
func clicks(s *rules.State, a rules.Action) []spot {
	b := s.Board
	id, power := b.Cards[a.Card].ID, choice.SpotOf("power", b.Nations[a.Target].ID)
	use := []spot{choice.SpotOf("use", a.Verb.String())}
	if s.Step == rules.Playing { // otherwise a Peace card pays, which is in play already
		use = append(use, choice.SpotOf("card", id))
	}
	switch a.Verb {
	case rules.Done, rules.Pass, rules.Radar:
		return use[:1]
	case rules.Replace:
		return []spot{choice.SpotOf("card", b.SoloCards[a.Card].ID)}
	case rules.Spy:
		return []spot{power}
	case rules.Operate, rules.PlayEvent:
		return []spot{choice.SpotOf(a.Verb.String(), id)}
	case rules.Tactic:
		return []spot{choice.SpotOf("event", id), power}
	case rules.Develop:
		if s.Step == rules.Playing {
			return []spot{choice.SpotOf("develop", id)}
		}
	case rules.Lend:
		return use
	case rules.Launch:
		return append(use, choice.SpotOf("rocket", b.Techs[a.Rocket].ID), power)
	case rules.Strike:
		return append(use, unitSpot(b, a.Unit, a.From), areaSpot(b, a.To))
	case rules.Place, rules.Deploy, rules.Puppet:
		return []spot{choice.SpotOf(a.Verb.String(), b.UnitID(a.Unit)), areaSpot(b, a.To)}
	case rules.Resist:
		return []spot{"resist", areaSpot(b, a.To)}
	case rules.Move, rules.Relocate, rules.Bombard:
		return []spot{unitSpot(b, a.Unit, a.From), areaSpot(b, a.To)}
	case rules.Attack:
		return []spot{unitSpot(b, a.Unit, a.To)}
	case rules.Disband:
		return []spot{unitSpot(b, a.Unit, a.To), use[0]}
	}
	return []spot{choice.SpotOf("card", id)}
}

func waysOf(s *rules.State) (ways []way) {
	for _, a := range s.Legal(nil) {
		// A unit does not glow merely because it could be disbanded.
		ways = append(ways, way{Action: a, Clicks: clicks(s, a), Quiet: a.Verb == rules.Disband})
	}
	return ways
}

// offer makes a target stand for a spot, and returns its glow.
func (t *Table) offer(target *kit.Target, s spot) render.Glow {
	glow := render.GlowTarget
	switch a := t.choice.Lit[s]; {
	case t.seat.Note().Only:
		glow = render.NoGlow
	case a.Verb == rules.Attack, s.Kind() == "area" && (a.Verb == rules.Strike || a.Verb == rules.Bombard):
		glow = render.GlowAttack
	case s.Kind() == "area":
		glow = render.GlowMove
	}
	return t.choice.Offer(target, s, glow, t.click)
}

// click takes a click on a spot, or says why it leads nowhere.
// It passes over a rocket or an Air Fleet that is the only one.
func (t *Table) click(s spot) {
	c := &t.choice
	if !t.asked() {
		t.seat.Refuse(match.Line{Text: t.words.Prompt(t.view)})
		return
	}
	t.seat.Refuse(match.Line{})
	ways, ok := c.Click(s)
	if !ok {
		t.seat.Refuse(t.whyNot(append(slices.Clone(c.Made), s)))
	}
	if len(ways) == 0 {
		return
	}
	a, whole := c.Settle(func(next spot) bool { return next.Kind() == "rocket" || next.Kind() == "unit" })
	if whole {
		t.confirm(a)
	} else if len(ways) == 1 && ways[0].Quiet {
		t.seat.Refuse(t.whyNot(c.Made))
	}
}

// confirm plays an action, asking first if it cannot be undone and might be a slip.
func (t *Table) confirm(a rules.Action) {
	play := func() { t.seat.Play(t.board.Format(a)) }
	card := &t.board.Cards[a.Card]
	switch {
	case a.Verb == rules.Develop && t.view.Step == rules.Playing:
		text := t.words.Tech(card.Tech) + " It works from next year, and " + card.Name + " is used up."
		if t.view.Year == t.view.Scenario.LastYear {
			text = "This is the last year, so it will never work or score."
		}
		t.seat.Ask("Develop "+t.board.Techs[card.Tech].Name+"?", text, "Develop", play)
	case a.Verb == rules.Discard && t.view.Step == rules.Swapping:
		// It follows the draft, in which the same click keeps a card.
		t.seat.Ask("Swap "+card.Name+"?", "It is discarded, and you draw from the deck.", "Swap", play)
	case a.Verb == rules.Pass && (t.view.HandSize(t.view.Actor) > 1 || !t.view.MayReserve(t.view.Actor)):
		t.seat.Ask("Pass for the year?", t.words.Passing(&t.view.State), "Pass", play)
	case a.Verb == rules.Done && t.wasted() != "":
		t.seat.Ask("End the turn?", t.wasted(), "End turn", play)
	default:
		play()
	}
}

// wasted says what ending the turn now would throw away, if it is enough to have bought something.
func (t *Table) wasted() string {
	turn := &t.view.Turn
	switch {
	case t.nothingLeft():
	case t.view.Step == rules.Operating && t.view.HandSize(t.view.Actor) == 0:
		return "Your last card still has " + words.Count(int(turn.Points), "OP") + ", which will be lost."
	case t.view.Step == rules.Operating && turn.Points > 1:
		return "The card still has " + words.Count(int(turn.Points), "OP") + ", and only 1 can be saved."
	case t.view.Step == rules.Supplying:
		return "The event still gives " + words.Icons(turn.Icons) + ", which will be lost."
	}
	return ""
}
