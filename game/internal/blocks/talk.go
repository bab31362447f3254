package blocks

import (
	"errors"
	"fmt"
	"slices"

	"triumph/game/internal/blocks/deals"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/match"
	"triumph/game/internal/talk"
	"triumph/rules"
	"triumph/rules/board"
)

// Names returns the factions, the nations that are or were neutral, and the areas.
func (g *Game) Names(public match.View) *talk.Names {
	v, b, w := Unwrap(public), g.Board(), words.New(g.Board())
	names := &talk.Names{}
	for _, f := range b.Factions() {
		name := w.Faction(f.ID)
		if seat := match.Seat(v.SeatOf(f.ID)); seat.Len() > 1 {
			name = "the " + g.Info().SeatName(seat)
		}
		names.Sides = append(names.Sides, talk.Name{Key: f.Key, Text: name})
	}
	for _, n := range b.Nations() {
		names.Neutrals = append(names.Neutrals, talk.Name{Key: n.Key, Text: w.Nation(n.ID)})
	}
	for _, a := range b.Areas() {
		names.Areas = append(names.Areas, talk.Name{Key: a.Key, Text: w.Area(a.ID)})
	}
	return names
}

func atWar(v *rules.View, these, those board.FactionSet) bool {
	for f := range these.All() {
		if v.Faction(f).Enemies&those != 0 {
			return true
		}
	}
	return false
}

// CheckMessage refuses terms that are impossible, or already met.
func (g *Game) CheckMessage(public match.View, m talk.Message) error {
	v, b, w := Unwrap(public), g.Board(), words.New(g.Board())
	from, to, third := deals.SpokenFor(v, m.From), deals.SpokenFor(v, m.To), deals.SpokenFor(v, m.Third)
	switch m.Kind {
	case talk.Truce:
		if m.Year > v.LastYear()+1 {
			return fmt.Errorf("the game ends with %d, so a truce until %d is the longest", v.LastYear(), v.LastYear()+1)
		}
	case talk.Alliance:
		if atWar(v, from, third) && atWar(v, to, third) {
			return errors.New("both are at war with " + w.Factions(third) + " already")
		}
	case talk.Sphere:
		for _, id := range []board.NationID{b.NationID(m.Mine), b.NationID(m.Yours)} {
			if !slices.Contains([]rules.Status{rules.Unaligned, rules.Associate, rules.Protectorate},
				v.Nation(id).Status) {
				return errors.New(w.Nation(id) + " is not neutral")
			}
			if empire := b.Nation(id).Parent; empire != 0 {
				return errors.New(w.Nation(id) + " goes with " + w.Nation(empire))
			}
		}
	case talk.Withdraw:
		if area := b.AreaID(m.Area); !occupies(v, to, area) {
			return fmt.Errorf("no block of %s is in %s", w.Factions(to), w.Area(area))
		}
	case talk.Warn, talk.Accept, talk.Refuse:
	}
	return nil
}

func occupies(v *rules.View, factions board.FactionSet, area board.AreaID) bool {
	for u := range v.BlocksIn(area) {
		if factions.Has(u.Faction) {
			return true
		}
	}
	return false
}

// Done reports whether a side is at war as an alliance asks, or has left the area of a withdrawal.
func (g *Game) Done(public match.View, d *talk.Deal, side string) bool {
	v := Unwrap(public)
	if d.Offer.Kind == talk.Alliance {
		return atWar(v, deals.SpokenFor(v, side), deals.SpokenFor(v, d.Offer.Third))
	}
	return !occupies(v, deals.SpokenFor(v, side), g.Board().AreaID(d.Offer.Area))
}

// Breaks reports whether an action breaks a deal, as [deals.Breaks] does.
func (g *Game) Breaks(v match.View, action string, d *talk.Deal) bool {
	a, err := rules.ParseAction(g.Board(), action)
	return err == nil && deals.Breaks(Unwrap(v), a, d)
}
