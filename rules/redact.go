package rules

import (
	"math/rand/v2"

	"triumph/rules/board"
)

// View returns all that a seat may know of the game, and no more.
func (s *State) View(seat Seat) (v View) {
	s.ViewInto(&v, seat)
	return v
}

// ViewInto is [State.View] for a loop that fills one view again and again, and saves copying it.
func (s *State) ViewInto(v *View, seat Seat) {
	v.s = *s
	v.seat = seat & Seat(s.factions())
	v.s.dice, v.s.shuffle, v.s.ids, v.s.script = rand.PCG{}, rand.PCG{}, rand.PCG{}, script{}
	if !s.over() {
		v.s.blankCards(v.seat)
		v.s.blankBlocks(v.seat)
		v.s.blankTurn(v.seat)
	}
}

func (s *State) blankCards(seat Seat) {
	s.bag.count = chits{}.count
	for d := range s.decks {
		s.decks[d].draw.cards = board.CardSet{}
	}
	for f := range s.factions().All() {
		d := &s.sides[f]
		d.stack.cards = board.CardSet{} // not even its owner may look (18.21)
		if !seat.Plays(f) {
			d.hand.cards, d.committed.cards, d.picked = board.CardSet{}, board.CardSet{}, board.CardSet{}
			d.dividends.count, d.atomicYear = chits{}.count, 0
			clear(d.vault[:d.vaultSize])
			d.sawInsurgents = board.AreaSet{}
			clear(d.sawCards[:])
			clear(d.sawTechs[:])
		}
	}
}

func (s *State) blankBlocks(seat Seat) {
	rivals := (Referee &^ seat).Factions()
	for id := range s.blocksIn(0).all() {
		for f := range rivals.All() {
			s.sightings[id][f-1] = sighting{}
		}
		u := &s.units[id]
		if !rivals.Has(u.side) {
			continue
		}
		if !u.is(fighting) {
			u.flags &^= invader
		}
		if !u.is(faceUp) {
			if u.cv = 0; !u.is(escaped) {
				u.typ = 0
			}
		}
	}
	for i := range s.b.Powers() {
		if p := &s.b.Powers()[i]; rivals.Has(p.Faction) {
			clear(s.index.onMap[p.ID][:])
		}
	}
}

// blankTurn hides what would tell a block's type: border tallies, duties met, free CV used, and the arrivals to come.
func (s *State) blankTurn(seat Seat) {
	if !seat.Plays(s.turn.who) {
		s.turn.selected, s.turn.owed = 0, 0
	}
	if s.turn.who != 0 || s.stage == SupplyStage {
		var own crossings
		for f := range seat.Factions().All() {
			own |= 3 << (2 * (f - 1))
		}
		for i := range s.turn.crossings {
			s.turn.crossings[i] &= own
		}
	}
	if !seat.Plays(s.agenda.top().who) {
		s.spending.free, s.reinforcing.due = 0, 1<<s.reinforcing.due.Len()-1
	}
	if usa := s.b.USA(); !seat.Plays(usa.Faction) && s.usa.due != 0 {
		left := s.usa.due.Len()
		for s.usa.due = usa.ArrivalTypes; s.usa.due.Len() > left; {
			s.usa.due.Remove(s.usa.due.First())
		}
	}
}
