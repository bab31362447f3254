package rules

import "slices"

// dealSolo brings the solo deck up to the year, and deals the Axis its pile (13.0).
func (s *State) dealSolo(log *Log) {
	solo := &s.Solo
	deck := solo.Undealt.take() | solo.Dealt.take() | solo.Played
	joining, opening := s.Board.soloCardsOf(s.Year), s.Board.soloCardsOf(s.Scenario.FirstYear)
	if joining != 0 {
		solo.Retired.Cards |= s.random.Choose(deck&opening, s.Board.solo.retire)
	}
	solo.Undealt.Cards, solo.Played = (deck|joining)&^solo.Retired.Cards, 0
	solo.Dealt.Cards = s.random.drawFrom(&solo.Undealt, s.ThisYear().SoloCards)
	log.add(Event{Kind: SoloDealt, Power: Nobody, Number: solo.Dealt.Len()})
}

func (b *Board) soloCardsOf(year int) CardSet {
	var cards CardSet
	for c := range b.SoloCards {
		if b.SoloCards[c].Year == year {
			cards = cards.With(Card(c))
		}
	}
	return cards
}

// Conquered returns how many starting areas the Allies control of the Axis power that is nearer to
// losing them all, and how many it has.
func (s *State) Conquered() (taken, of int) {
	held := s.ControlBy(Allies)
	for p := range Axis.Powers().All() {
		if homes := s.Board.startHome[p]; of == 0 || (homes&^held).Len() < of-taken {
			taken, of = (homes & held).Len(), homes.Len()
		}
	}
	return taken, of
}

func (s *State) homelandFallen() bool {
	taken, of := s.Conquered()
	return taken == of
}

// soloTurn turns the top solo card for a power, and carries it out.
func (s *State) soloTurn(p Power, log *Log) {
	turned := s.random.drawFrom(&s.Solo.Dealt, 1)
	s.Solo.Played |= turned
	s.Solo.Last = turned.First()
	log.add(Event{Kind: TurnBegan, Power: p})
	log.add(Event{Kind: SoloTurned, Power: p, Cards: turned, Solo: true})
	acted := false
	for _, order := range s.Board.SoloCards[s.Solo.Last].Orders[p] {
		both := [...]UnitType{order.Type, Army + Fleet - order.Type}
		acted = s.soloTry(p, order.Operation, both[:], log) || acted
		for t := Army; t <= Fleet; t++ {
			for range (s.Sides[p].Techs & s.Board.Types[t].cheaper[order.Operation]).Len() {
				acted = s.soloTry(p, order.Operation, []UnitType{t}, log) || acted
			}
		}
	}
	if !acted && (s.homes[p]|s.Board.startHome[p])&^s.Control(p) == 0 {
		s.Sides[p].Spare++
		log.add(Event{Kind: SoloIdle, Power: p})
	}
}

// soloTry takes one action with the first of some types that allows it.
func (s *State) soloTry(p Power, op Operation, types []UnitType, log *Log) bool {
	var room [maxAreas]Area
	homes := s.homeOrder(p, room[:0])
	switch op {
	case Deploying:
		return s.soloDeploy(p, homes, types, log)
	case Moving:
		return s.soloGarrison(p, homes, types, log) || s.soloAdvance(p, homes, types, log)
	}
	return s.soloDestroy(p, homes, types, log)
}

// homeOrder appends a power's Home areas: the rulebook's list, then a captured partner.
func (s *State) homeOrder(p Power, order []Area) []Area {
	rest := s.homes[p]
	for _, a := range s.Board.solo.homeOrder[p] {
		if rest.Has(a) {
			order, rest = append(order, a), rest.Without(a)
		}
	}
	for ; rest != 0; rest &= rest - 1 {
		order = append(order, rest.First())
	}
	return order
}

// sequence returns the priority area sequence of the last card turned.
func (s *State) sequence() []Area {
	if s.Solo.Last == NoCard {
		return s.Board.SoloCards[0].Sequence
	}
	return s.Board.SoloCards[s.Solo.Last].Sequence
}

func (s *State) soloDeploy(p Power, homes []Area, types []UnitType, log *Log) bool {
	for _, t := range types {
		for _, a := range homes {
			u := UnitOf(s.Board.Areas[a].Home, t)
			if s.checkDeploy(p, u, a) == Allowed {
				s.deploy(p, u, a, log)
				return true
			}
		}
	}
	return false
}

// firstOf returns an area's first unit of a type, a major power's before any other, or zero.
func (s *State) firstOf(t UnitType, a Area) Unit {
	for _, u := range s.Stacks[a].Units {
		if u.Type() == t {
			return u
		}
	}
	return 0
}

// soloMove moves to an area the first unit of a type, in one of some origins, that can get there.
// Origins are taken in home order, and then from the end of the sequence.
func (s *State) soloMove(p Power, homes []Area, t UnitType, origins AreaSet, to Area, log *Log) bool {
	origins &= s.typed[t]
	from := NoArea
	for _, a := range s.sequence() {
		if (origins &^ s.homes[p]).Has(a) && s.Destinations(p, s.firstOf(t, a), a).Has(to) {
			from = a
		}
	}
	for _, a := range slices.Backward(homes) {
		if origins.Has(a) && s.Destinations(p, s.firstOf(t, a), a).Has(to) {
			from = a
		}
	}
	if from != NoArea {
		s.move(p, s.firstOf(t, from), from, to, log)
	}
	return from != NoArea
}

// soloGarrison fills the first empty Home area that it can: with a spare, or else a lone unit from abroad.
func (s *State) soloGarrison(p Power, homes []Area, types []UnitType, log *Log) bool {
	spares, lone := s.occupied[p]&s.doubled, s.occupied[p]&^s.doubled&^s.homes[p]
	for _, to := range homes {
		if s.Troops().Has(to) {
			continue
		}
		for _, origins := range [...]AreaSet{spares, lone} {
			for _, t := range types {
				if s.soloMove(p, homes, t, origins, to, log) {
					return true
				}
			}
		}
	}
	return false
}

// soloAdvance sends a spare to the first area of the sequence that the power does not control.
func (s *State) soloAdvance(p Power, homes []Area, types []UnitType, log *Log) bool {
	spares := s.occupied[p] & s.doubled
	for _, t := range types {
		var open AreaSet
		for from := range (spares & s.typed[t]).All() {
			open |= s.Destinations(p, s.firstOf(t, from), from)
		}
		open &^= s.Control(p)
		for _, to := range s.sequence() {
			if open.Has(to) {
				return s.soloMove(p, homes, t, spares, to, log)
			}
		}
	}
	return false
}

func (s *State) soloDestroy(p Power, homes []Area, types []UnitType, log *Log) bool {
	targets := s.Reach(p, s.Network(p)) & s.Enemies(p)
	for _, a := range homes {
		for _, t := range types {
			if (targets & s.typed[t]).Has(a) {
				s.destroy(p, s.firstOf(t, a), a, log)
				return true
			}
		}
	}
	for _, t := range types {
		for _, a := range s.sequence() {
			if (targets & s.typed[t]).Has(a) {
				s.destroy(p, s.firstOf(t, a), a, log)
				return true
			}
		}
	}
	return false
}

// soloRefuge relocates the first unit, to the refuge that comes first in the sequence.
func (s *State) soloRefuge(choices []Action) Action {
	best := choices[0]
	for _, a := range choices {
		if a.Unit == best.Unit && slices.Index(s.sequence(), a.To) < slices.Index(s.sequence(), best.To) {
			best = a
		}
	}
	return best
}

// soloResearch turns cards until one shows a technology that the power may have.
func (s *State) soloResearch(p Power, log *Log) {
	var rejected, found CardSet
	for found == 0 && s.Deck.Len()+s.Discards.Len() > 0 {
		turned := s.draw(1, log)
		if s.soloWants(p, s.Board.Cards[turned.First()].Tech) {
			found = turned
		} else {
			rejected |= turned
		}
	}
	s.discardFor(p, rejected, log)
	if found != 0 {
		s.reveal(p, found.First(), log)
	}
}

func (s *State) soloWants(p Power, t Tech) bool {
	b := s.Board
	if b.Radars.Has(t) && s.copies(p, t) >= s.copies(p.After(1), b.V1) {
		return false
	}
	return b.Techs[t].Solo && b.CheckTech(s.Sides[p].Techs, t) == Allowed
}
