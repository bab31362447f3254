package table

import (
	"slices"
	"strings"

	"triumph/game/internal/domination/rules"
	"triumph/game/internal/domination/words"
	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
	"triumph/render"
)

// A spot is something to click, and the name of its target: a kind, and the ids of what it is.
type spot string

func spotOf(parts ...string) spot { return spot(strings.Join(parts, "/")) }

func (s spot) parts() []string { return strings.Split(string(s), "/") }

func (s spot) kind() string { return s.parts()[0] }

func areaSpot(b *rules.Board, a rules.Area) spot { return spotOf("area", b.Areas[a].ID) }

func unitSpot(b *rules.Board, u rules.Unit, a rules.Area) spot {
	return spotOf("unit", b.UnitID(u), b.Areas[a].ID)
}

// clicks returns the spots that make an action, in order.
func clicks(s *rules.State, a rules.Action) []spot {
	b := s.Board
	id, power := b.Cards[a.Card].ID, spotOf("power", b.Nations[a.Target].ID)
	use := []spot{spotOf("use", a.Verb.String())}
	if s.Step == rules.Playing { // otherwise a Peace card pays, which is in play already
		use = append(use, spotOf("card", id))
	}
	switch a.Verb {
	case rules.Done, rules.Pass, rules.Radar:
		return use[:1]
	case rules.Replace:
		return []spot{spotOf("card", b.SoloCards[a.Card].ID)}
	case rules.Spy:
		return []spot{power}
	case rules.Operate, rules.PlayEvent:
		return []spot{spotOf(a.Verb.String(), id)}
	case rules.Tactic:
		return []spot{spotOf("event", id), power}
	case rules.Develop:
		if s.Step == rules.Playing {
			return []spot{spotOf("develop", id)}
		}
	case rules.Lend:
		return use
	case rules.Launch:
		return append(use, spotOf("rocket", b.Techs[a.Rocket].ID), power)
	case rules.Strike:
		return append(use, unitSpot(b, a.Unit, a.From), areaSpot(b, a.To))
	case rules.Place, rules.Deploy, rules.Puppet:
		return []spot{spotOf(a.Verb.String(), b.UnitID(a.Unit)), areaSpot(b, a.To)}
	case rules.Resist:
		return []spot{"resist", areaSpot(b, a.To)}
	case rules.Move, rules.Relocate, rules.Bombard:
		return []spot{unitSpot(b, a.Unit, a.From), areaSpot(b, a.To)}
	case rules.Attack:
		return []spot{unitSpot(b, a.Unit, a.To)}
	case rules.Disband:
		return []spot{unitSpot(b, a.Unit, a.To), use[0]}
	}
	return []spot{spotOf("card", id)}
}

// A way is an action, and the clicks that make it.
type way struct {
	action rules.Action
	clicks []spot
}

// choice is the clicks made towards an action.
type choice struct {
	ways    []way // every legal action, if the view is the decider's or the decision is public
	made    []spot
	lit     map[spot]rules.Action // the next clicks, each with an action that it leads to
	pointed []spot                // those that a hint or a guide asks for
}

func (c *choice) reset(s *rules.State) {
	*c = choice{}
	for _, a := range s.Legal(nil) {
		c.ways = append(c.ways, way{a, clicks(s, a)})
	}
}

func (c *choice) cancel() { c.made = nil }

// after returns the ways that begin with some clicks.
func (c *choice) after(made []spot) []way {
	var ways []way
	for _, w := range c.ways {
		if len(w.clicks) >= len(made) && slices.Equal(w.clicks[:len(made)], made) {
			ways = append(ways, w)
		}
	}
	return ways
}

// light works out what glows in this build.
func (t *Table) light() {
	c := &t.choice
	c.lit, c.pointed = map[spot]rules.Action{}, nil
	if !t.asked() {
		return
	}
	pointed := t.seat.Pointed()
	for _, w := range c.after(c.made) {
		next := w.clicks[len(c.made)]
		// A unit does not glow merely because it could be disbanded.
		if _, seen := c.lit[next]; !seen && (w.action.Verb != rules.Disband || len(c.made) > 0) {
			c.lit[next] = w.action
		}
		if len(pointed) > 0 && slices.Contains(pointed, t.board.Format(w.action)) {
			c.pointed = append(c.pointed, next)
		}
	}
}

// buildArrow points at the next click that is asked for. If the clicks so far lead elsewhere, that is Cancel.
func (t *Table) buildArrow() {
	c, name := &t.choice, "cancel"
	if !t.asked() || len(t.seat.Pointed()) == 0 || t.seat.Asking() {
		return
	}
	if len(c.pointed) > 0 {
		name = string(c.pointed[0])
	}
	target, shown := t.b.Find(name)
	if !shown {
		return
	}
	tip := render.Pt(target.Rect.Right()-5, target.Rect.Bottom()-5)
	if target.Shape != nil {
		tip = target.Spot
	}
	tail := render.Pt(30, 30)
	if !t.b.Bounds().Contains(tip.Add(tail)) {
		tail = tail.Mul(-1)
	}
	t.b.Add(render.Route{Points: []render.Point{tip.Add(tail), tip}, Glow: render.GlowHint})
}

func (c *choice) isLit(s spot) bool {
	_, lit := c.lit[s]
	return lit
}

// offer makes a target stand for a spot, and returns its glow.
func (t *Table) offer(target *kit.Target, s spot) render.Glow {
	c := &t.choice
	target.Name = string(s)
	target.OnClick = func() { t.click(s) }
	a, lit := c.lit[s]
	if lit {
		target.Data = s
	}
	switch {
	case slices.Contains(c.made, s):
		return render.GlowSelected
	case slices.Contains(c.pointed, s):
		return render.GlowHint
	case !lit, t.seat.Note().Only:
		return render.NoGlow
	case a.Verb == rules.Attack, s.kind() == "area" && (a.Verb == rules.Strike || a.Verb == rules.Bombard):
		return render.GlowAttack
	case s.kind() == "area":
		return render.GlowMove
	}
	return render.GlowTarget
}

// click adds a spot to the clicks made, begins again with it, or says why it leads nowhere.
func (t *Table) click(s spot) {
	c := &t.choice
	if !t.asked() {
		t.seat.Refuse(match.Line{Text: t.words.Prompt(t.view)})
		return
	}
	t.seat.Refuse(match.Line{})
	if i := slices.Index(c.made, s); i >= 0 {
		c.made = c.made[:i]
		return
	}
	for _, made := range [][]spot{append(slices.Clone(c.made), s), {s}} {
		if ways := c.after(made); len(ways) > 0 {
			t.advance(made, ways)
			return
		}
	}
	t.b.Play(kit.CueRefuse)
	t.seat.Refuse(t.whyNot(append(slices.Clone(c.made), s)))
}

// advance plays an action whose clicks are all made. It passes over a rocket or an Air Fleet that is the only one.
func (t *Table) advance(made []spot, ways []way) {
	first := ways[0]
	if len(first.clicks) == len(made) {
		t.choice.made = nil
		t.confirm(first.action)
		return
	}
	t.choice.made = made
	next := first.clicks[len(made)]
	alone := !slices.ContainsFunc(ways, func(w way) bool { return w.clicks[len(made)] != next })
	switch {
	case alone && (next.kind() == "rocket" || next.kind() == "unit"):
		t.advance(first.clicks[:len(made)+1], ways)
	case alone && first.action.Verb == rules.Disband:
		t.seat.Refuse(t.whyNot(made))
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
		text := words.Capital(t.words.Power(t.view.Actor)) + " will play no more this year, and cards will be lost."
		t.seat.Ask("Pass for the year?", text, "Pass", play)
	default:
		play()
	}
}
