package rules

import (
	"slices"

	"triumph/rules/board"
)

// techFor returns the technology among some that has an effect on a unit type, or nil.
func techFor(b *board.Board, techs board.TechSet, effect board.TechEffect, t board.UnitType) *board.Tech {
	for id := range (techs & b.TechsWith(effect)).All() {
		if tech := b.Tech(id); tech.Unit == t || tech.Unit == 0 {
			return tech
		}
	}
	return nil
}

// tech is techFor among what a faction has revealed; the vault gives no benefit (9.3).
func (s *State) tech(f board.FactionID, effect board.TechEffect, t board.UnitType) *board.Tech {
	return techFor(s.b, s.revealed(f), effect, t)
}

func (s *State) revealed(f board.FactionID) board.TechSet {
	if f >= board.Neutral {
		return 0
	}
	return s.sides[f].revealed
}

func (s *State) speed(f board.FactionID, t board.UnitType, m board.Mode) int {
	if faster := s.revealed(f) & s.b.TechsWith(board.FasterMove); faster != 0 {
		if tech := techFor(s.b, faster, board.FasterMove, t); tech != nil && tech.Mode == m {
			return tech.Value
		}
	}
	return s.b.Unit(t).Speed(m)
}

// shotBy returns how a block fires at a class. A proxy has no technology (P9.0).
func (s *State) shotBy(u *unit, at board.Class) Shot {
	techs := s.revealed(u.side)
	if s.armOf(u) == proxyArm {
		techs = 0
	}
	shot := ShotOf(s.b, techs, s.fightsAs(u.typ, u.area), at, s.areas[u.area].control == u.side)
	lance := s.b.Power(u.power).LongLance
	if lance != 0 && u.typ == board.Fleet && firepowerClass(at) == board.NavalClass {
		shot.Firepower = lance // P12.75
	}
	return shot
}

// firepowerClass returns the class whose firepower is used against a target (P12.72).
func firepowerClass(at board.Class) board.Class {
	if at == board.ConvoyClass {
		return board.NavalClass
	}
	return at
}

func (s *State) fightsAs(t board.UnitType, a board.AreaID) board.UnitType {
	if s.b.Unit(t).Class == board.GroundClass && s.b.Area(a).IsSea() {
		return board.Convoy // 11.22
	}
	return t
}

func (d *side) secretTechs() (techs board.TechSet) {
	for _, p := range d.vault[:d.vaultSize] {
		techs.Add(p.tech)
	}
	return techs &^ 1 // a view blanks a rival's pairs, and insurgents are no technology
}

func (d *side) achieved() board.TechSet { return d.revealed | d.secretTechs() }

func (d *side) findPair(t board.TechID) int {
	return slices.IndexFunc(d.vault[:d.vaultSize], func(p pair) bool { return p.tech == t })
}

func (d *side) unvault(i int) {
	_ = slices.Delete(d.vault[:], i, i+1) // in place, zeroing the last
	d.vaultSize--
}

// atomicStage returns the highest stage of the bomb among some technologies. They come in order (9.4).
func (s *State) atomicStage(techs board.TechSet) (stage int) {
	for id := range techs.All() {
		if tech := s.b.Tech(id); tech.Effect == board.Atomic {
			stage = max(stage, tech.Value)
		}
	}
	return stage
}

// checkWanted says whether a faction may achieve a technology now (9.1, 9.4).
func (s *State) checkWanted(f board.FactionID, id board.TechID) Refusal {
	d, tech := &s.sides[f], s.b.Tech(id)
	switch {
	case tech.Effect == board.CopyRevealed:
		return refuse(NotATech)
	case tech.Red && !s.hasPartisans(f):
		return refuse(NoPartisans)
	case d.achieved().Has(id):
		return refuse(TechHeld)
	case tech.Effect != board.Atomic:
		return Refusal{}
	}
	if stage := s.atomicStage(d.achieved()); tech.Value != stage+1 {
		return refuse(AtomicOrder).count(stage, tech.Value-1)
	}
	return unless(d.atomicYear != s.year, AtomicOncePerYear)
}

// checkSecondCard says whether a card completes a pair, as a true card or a wildcard (9.0).
func (s *State) checkSecondCard(f board.FactionID, c board.CardID, id board.TechID) Refusal {
	card := s.b.Card(c)
	switch {
	case s.b.Tech(id).Cards.Has(c):
		return Refusal{}
	case s.b.Tech(id).Red: // P9.5
		return refuse(NotAPair).with(c)
	case card.Science != nil && card.Science.Techs.Has(id):
		if s.year < card.Science.FromYear {
			return refuse(ScienceTooEarly).with(c).count(s.year, card.Science.FromYear)
		}
		return Refusal{}
	case s.b.Tech(card.Techs[0]).Effect != board.CopyRevealed && s.b.Tech(card.Techs[1]).Effect != board.CopyRevealed:
		return refuse(NotAPair).with(c)
	}
	for rival := range s.rivals(f).All() {
		if s.sides[rival].revealed.Has(id) {
			return Refusal{}
		}
	}
	return refuse(NotRevealedByRival).with(c)
}

// checkPair checks Research or Vault, in government or after the Mole's look (9.1, 9.5).
func (s *State) checkPair(t *step, a *Action) Refusal {
	printed := s.b.Tech(a.Tech).Cards
	if t.is(PairMole) && a.Card != t.card && a.Card2 != t.card {
		return refuse(MoleMustPair).with(t.card)
	}
	for _, c := range [...]board.CardID{a.Card, a.Card2} {
		if r := s.checkHeld(t.who, c, board.InvestmentDeck); !r.OK() && c != t.card {
			return r
		}
	}
	if r := s.checkWanted(t.who, a.Tech); !r.OK() {
		return r
	}
	second := a.Card2
	if !printed.Has(a.Card) {
		second = a.Card
	}
	switch {
	case a.Card == a.Card2:
		return refuse(AlreadyChosen)
	case !printed.Has(a.Card) && !printed.Has(a.Card2):
		return refuse(TwoWildcards)
	case !t.is(PairMole):
		if r := s.checkSecondCard(t.who, second, a.Tech); !r.OK() {
			return r
		}
	case s.b.Tech(a.Tech).Red: // P9.5
		return refuse(NotAPair).with(t.card)
	case !s.sides[t.who].sawTechs[t.other].Has(a.Tech):
		return refuse(NotSeenByMole).by(t.other)
	}
	return unless(a.Verb == Vault || printed.Has(a.Card), KeepTrueCard)
}

func (s *State) listPairs(t *step, buf []Action) []Action {
	hand := s.held(t.who, board.InvestmentDeck)
	var printed board.TechSet
	for c := range hand.All() {
		printed |= board.SetOf(s.b.Card(c).Techs[:]...)
		if s.hasPartisans(t.who) {
			printed.Add(s.b.Card(c).RedTech)
		}
	}
	for id := range (printed &^ 1).All() {
		seconds := s.secondCards(t, hand, id)
		if seconds.Empty() || !s.checkWanted(t.who, id).OK() {
			continue
		}
		keeps := hand.And(s.b.Tech(id).Cards)
		for keep := range keeps.All() {
			for c := range seconds.All() {
				if c != keep {
					buf = append(buf, Action{Verb: Research, Tech: id, Card: keep, Card2: c})
				}
				if c > keep || !keeps.Has(c) {
					buf = append(buf, Action{Verb: Vault, Tech: id, Card: min(keep, c), Card2: max(keep, c)})
				}
			}
		}
	}
	return buf
}

func (s *State) secondCards(t *step, hand board.CardSet, id board.TechID) (cards board.CardSet) {
	if t.is(PairMole) {
		if s.sides[t.who].sawTechs[t.other].Has(id) && !s.b.Tech(id).Red {
			cards.Add(t.card)
		}
		return cards
	}
	for c := range hand.All() {
		if s.checkSecondCard(t.who, c, id).OK() {
			cards.Add(c)
		}
	}
	return cards
}

func (s *State) achieve(t *step, a *Action, log *Events) {
	d := &s.sides[t.who]
	if t.is(PairMole) { // it was discarded when played, in case it found nothing
		s.decks[board.InvestmentDeck].discards.Remove(t.card)
		d.hand.add(t.card)
	}
	d.hand.remove(a.Card)
	d.hand.remove(a.Card2)
	if s.b.Tech(a.Tech).Effect == board.Atomic {
		d.atomicYear = s.year
	}
	e := Event{Kind: TechAchieved, Faction: t.who, Tech: a.Tech, Card: a.Card, Card2: a.Card2}
	if a.Verb == Research {
		s.display(e, log)
		return
	}
	d.vault[d.vaultSize] = pair{tech: a.Tech, cards: [2]board.CardID{min(a.Card, a.Card2), max(a.Card, a.Card2)}}
	d.vaultSize++
	if e.Kind = TechVaulted; t.is(PairMole) { // 9.5
		e.Privy = s.SeatOf(t.other)
		s.sides[t.other].sawTechs[t.who].Add(a.Tech)
		s.sides[t.other].sawCards[t.who].Remove(a.Card)
		s.sides[t.other].sawCards[t.who].Remove(a.Card2)
	}
	s.tellHidingFaces(log, e)
}

// display keeps the event's first card on show and discards its second (9.2).
func (s *State) display(e Event, log *Events) {
	d := &s.sides[e.Faction]
	d.revealed.Add(e.Tech)
	d.shown.Add(e.Card)
	s.expose(e.Card)
	s.discard(e.Card2)
	for f := range s.sides {
		s.sides[f].sawTechs[e.Faction].Remove(e.Tech)
	}
	s.tell(log, e)
}

func (s *State) listReveals(f board.FactionID, buf []Action) []Action {
	for _, p := range s.sides[f].vault[:s.sides[f].vaultSize] {
		for _, c := range p.cards {
			if s.b.Tech(p.tech).Cards.Has(c) {
				buf = append(buf, Action{Verb: Reveal, Tech: p.tech, Card: c})
			}
		}
	}
	return buf
}

// vaultHolder returns the seat's faction that has this card in its vault for this technology, or 0.
func (s *State) vaultHolder(seat Seat, t board.TechID, c board.CardID) board.FactionID {
	for f := range seat.Factions().All() {
		if i := s.sides[f].findPair(t); i >= 0 && slices.Contains(s.sides[f].vault[i].cards[:], c) {
			return f
		}
	}
	return 0
}

func (s *State) reveal(f board.FactionID, t board.TechID, keep board.CardID, log *Events) {
	d := &s.sides[f]
	i := d.findPair(t)
	other := d.vault[i].cards[0] ^ d.vault[i].cards[1] ^ keep
	d.unvault(i)
	s.turn.selected = 0 // its speed may have changed
	log.final()
	s.display(Event{Kind: TechRevealed, Faction: f, Tech: t, Card: keep, Card2: other}, log)
}
