package raider

import (
	"cmp"
	"slices"

	"triumph/rules"
	"triumph/rules/board"
)

// Adviser answers the decisions that a script does not cover: cards, casualties and the like.
type Adviser func() (rules.Action, error)

// raid is a script facing one decision.
type raid struct {
	*Script
	v      *rules.View
	b      *board.Board
	me     board.FactionID
	road   []board.AreaID
	now    Date
	blocks []rules.Block // its own
	foes   [board.MaxAreas + 1]int
	moves  map[rules.BlockID][]rules.Action // as far as they have been asked for
	chosen rules.Action
}

// Choose answers the pending decision, from the view alone.
func (s *Script) Choose(v *rules.View, advise Adviser) (rules.Action, error) {
	r := newRaid(s, v)
	d := v.Pending()
	switch {
	case d.Kind == rules.ChooseBattles && r.pressOn(),
		d.Kind == rules.CombatAction && r.fireAtTroops(d.Area),
		d.Kind == rules.PlaceCadres && s.Arm == 0 && r.recruit(rules.Place, 99):
		return r.chosen, nil
	case r.now < s.Arm || r.content():
		return advise()
	case d.Kind == rules.Produce && r.produce(),
		d.Kind == rules.Govern && r.infiltrate(),
		d.Kind == rules.CommitCommand && r.commit(),
		d.Kind == rules.MoveBlocks && r.move():
		return r.chosen, nil
	}
	a, err := advise()
	if (a.Verb == rules.Diplomacy || a.Verb == rules.Discard) && r.kept().Has(a.Card) && r.spare() {
		return r.chosen, nil
	}
	return a, err
}

func newRaid(s *Script, v *rules.View) *raid {
	b, date := v.Board(), v.Date()
	r := &raid{Script: s, v: v, b: b, me: v.Pending().Faction, moves: map[rules.BlockID][]rules.Action{}}
	season := min(max(date.Phase.Season(), board.Spring), board.Fall) - board.Spring
	r.now = Date(seasonsPerYear*(date.Year-b.Setup(v.Options().Setup).FirstYear)) + Date(season)
	for _, key := range s.Road {
		r.road = append(r.road, b.AreaID(key))
	}
	return r
}

// try chooses an action if the rules allow it.
func (r *raid) try(a rules.Action) bool {
	r.chosen = a
	return r.v.Check(a).OK()
}

// count finds its own blocks, the hardest hitters first, and guesses the strength of all others.
func (r *raid) count() {
	const unknown = 2
	for b := range r.v.Blocks() {
		if b.Faction == r.me {
			r.blocks = append(r.blocks, b)
		} else {
			r.foes[b.Area] += cmp.Or(b.CV, b.Seen.CV, unknown)
		}
	}
	slices.SortStableFunc(r.blocks, func(x, y rules.Block) int { return cmp.Or(y.CV-x.CV, int(y.Type)-int(x.Type)) })
}

func isTroop(b rules.Block) bool { return b.Type >= board.Tank }

// army returns the troops and aircraft near the road.
func (r *raid) army() (army []rules.Block) {
	var zone board.AreaSet
	for _, a := range r.road {
		zone = zone.Or(r.b.Within(a, 2))
	}
	for _, b := range r.blocks {
		if zone.Has(b.Area) && (isTroop(b) || b.Type == board.AirForce) {
			army = append(army, b)
		}
	}
	return army
}

// kept returns the best command card of each season.
func (r *raid) kept() (kept board.CardSet) {
	var best [board.Winter + 1]*board.Card
	for id := range r.v.Faction(r.me).Hand.And(r.b.Deck(board.ActionDeck)).All() {
		if c := r.b.Card(id); best[c.Season] == nil || c.Command > best[c.Season].Command {
			best[c.Season] = c
		}
	}
	for _, c := range best {
		if c != nil {
			kept.Add(c.ID)
		}
	}
	return kept
}

// spare passes, or discards another card, so as to keep the commands.
func (r *raid) spare() bool {
	kept := r.kept()
	return r.try(rules.Action{Verb: rules.Pass}) || slices.ContainsFunc(r.v.Legal(nil), func(a rules.Action) bool {
		return a.Verb == rules.Discard && !kept.Has(a.Card) && r.try(a)
	})
}

func (r *raid) commit() bool {
	for c := range r.kept().All() {
		if r.now >= r.March-seasonsPerYear && r.v.CommandFor(r.me, c, 0).Kind == rules.FullTurn {
			return r.try(rules.Action{Verb: rules.Commit, Card: c})
		}
	}
	return r.try(rules.Action{Verb: rules.Pass})
}

func (r *raid) pressOn() bool {
	return slices.ContainsFunc(
		r.road,
		func(a board.AreaID) bool { return r.try(rules.Action{Verb: rules.Attack, Area: a}) },
	)
}

func (r *raid) fireAtTroops(area board.AreaID) bool {
	return slices.Contains(r.road, area) && slices.ContainsFunc(r.v.Legal(nil), func(a rules.Action) bool {
		return a.Verb == rules.Fire && a.Class == board.GroundClass && r.try(a)
	})
}
