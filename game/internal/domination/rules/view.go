package rules

// A View is a game as one seat knows it. Every pile that the seat may not see has only its size, so the
// state's questions can all be asked of it, but it cannot be played on: see [View.Sample].
type View struct {
	State
	Seat PowerSet // empty for the public
}

func (p *Pile) hide() { *p = Pile{Hidden: uint8(p.Len())} }

// View returns what a seat knows. Powers that share a hand share all their secrets.
func (s *State) View(seat PowerSet) View {
	v := View{State: *s}
	for p := range (seat & Everyone).All() {
		if !s.Automatic(p) {
			v.Seat |= s.Sharers(p)
		}
	}
	v.random = 0
	v.Deck.hide()
	v.Solo.Undealt.hide()
	v.Solo.Dealt.hide()
	v.Solo.Retired.hide()
	for p := range Nobody {
		v.NationDecks[p].hide()
		if v.Seat.Has(p) {
			continue
		}
		v.Sides[p].Research.hide()
		v.Sides[p].Lent.hide()
		hand := &v.Hands[p]
		hand.Held.hide()
		hand.Pack.hide()
		hand.Picked.hide()
		hand.Reserve.hide()
		memory := hand.Memory
		hand.forget()
		hand.Memory.Victim = memory.Victim
		if v.Seat.Has(memory.Victim) {
			hand.Memory.Spied = memory.Spied // 4.1 C
		}
	}
	return v
}

// Deciding reports whether the decision is the seat's.
func (v *View) Deciding() bool { return v.Seat.Has(v.Actor) }

// Public reports whether the decision needs no secret, so that anybody can see what may be done.
func (s *State) Public() bool {
	switch s.Step {
	case Placing, Spying, Operating, Supplying, Striking, Shielding, Relocating, Bombarding:
		return true
	}
	return false
}

// Legal appends the actions of a decision that is the seat's own.
func (v *View) Legal(list []Action) []Action {
	if !v.Deciding() {
		return list
	}
	return v.State.Legal(list)
}

// Check is [State.Check] for the seat.
func (v *View) Check(a Action) Refusal {
	if v.Step != Over && !v.Deciding() {
		return NotYours
	}
	return v.State.Check(a)
}

// faceUp returns the cards that everybody can see.
func (s *State) faceUp() CardSet {
	cards := s.Discards | Only(s.Turn.Card)
	for p := range Nobody {
		side := &s.Sides[p]
		cards |= side.TechCards | side.Influence | side.Tactics | Only(side.Saved)
	}
	return cards
}

// piles returns every face-down pile of the main deck's cards.
func (s *State) piles() [1 + 7*Powers]*Pile {
	piles := [1 + 7*Powers]*Pile{&s.Deck}
	for p := range Powers {
		side, hand := &s.Sides[p], &s.Hands[p]
		piles[1+7*p], piles[2+7*p], piles[3+7*p] = &s.NationDecks[p], &side.Research, &side.Lent
		piles[4+7*p], piles[5+7*p], piles[6+7*p], piles[7+7*p] = &hand.Held, &hand.Pack, &hand.Picked, &hand.Reserve
	}
	return piles
}

// Unseen returns the cards whose place the seat does not know.
func (v *View) Unseen() CardSet {
	unseen := v.Board.AllCards() &^ v.faceUp()
	for _, pile := range v.piles() {
		unseen &^= pile.Cards
	}
	return unseen
}
