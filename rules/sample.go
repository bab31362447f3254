package rules

import (
	"math/rand/v2"

	"triumph/rules/board"
)

// Sample returns a full state that fits the view: its secrets are drawn from
// rng, in keeping with what the seat has seen, and its chance is fresh.
func (v *View) Sample(rng *rand.Rand) State {
	s := v.s
	s.seed(rng.Uint64())
	if s.over() {
		return s
	}
	x := sampler{s: &s, seat: v.seat, rivals: s.factions() &^ v.seat.Factions(), rng: rng}
	// The true state shows that each of these can succeed; an unlucky early pick only means another try.
	for tries := 0; !x.dealCards(tries < patience); tries++ {
		s.sides, s.decks = v.s.sides, v.s.decks
	}
	for tries := 0; !x.pickBlocks(tries < patience) || tries < 2*patience && !x.canIntervene(); tries++ {
		s.units = v.s.units
	}
	x.dealChits()
	x.guessFreeCV()
	if !x.canIntervene() {
		s.lapseDuties(nil)
	}
	return s
}

// guessFreeCV supposes that a rival in production has used its free CV in each province that it has built in (P7.211).
func (x *sampler) guessFreeCV() {
	s, f := x.s, x.s.agenda.top().who
	if p := &s.spending; x.rivals.Has(f) && s.hasProxy(f) && !s.b.Faction(f).Proxy.DrawsCards {
		p.free = uint8(min(int(p.left), max(0, s.support(f)-p.provinces.Len())))
	}
}

// canIntervene reports whether a moving rival's blocks could make the interventions that it has declared (15.423).
func (x *sampler) canIntervene() bool {
	s := x.s
	if !x.rivals.Has(s.turn.who) || s.turn.intervening == 0 {
		return true
	}
	g := s.moverFront(s.stanceOf(s.turn.who))
	return g.canMeet(s.duties(), s.turn.commandsLeft(), blockSet{})
}

// patience is how often a sample is tried in keeping with the seat's memories, before they are set aside.
const patience = 40

type sampler struct {
	s      *State
	seat   Seat
	rivals board.FactionSet
	rng    *rand.Rand

	unseen board.CardSet                 // cards whose place is not known
	held   [board.InvestmentDeck + 1]int // how many of them, in each deck, are out of the draw pile
}

func (x *sampler) anyCard(among board.CardSet) board.CardID {
	if among.Empty() {
		return 0
	}
	return among.Nth(x.rng.IntN(among.Len()))
}

// take claims one of some unseen cards for a hand or a vault; 0 if none can be spared.
func (x *sampler) take(among board.CardSet) board.CardID {
	c := x.anyCard(among.And(x.unseen))
	d := x.s.b.Card(c).Deck
	if c == 0 || x.held[d] == 0 {
		return 0
	}
	x.unseen.Remove(c)
	x.held[d]--
	return c
}

// fill puts one of some cards into a pile that is short of its size.
func (x *sampler) fill(p *pile, among board.CardSet) {
	if p.cards.Len() < int(p.size) {
		if c := x.take(among); c != 0 {
			p.cards.Add(c)
		}
	}
}

func (x *sampler) dealCards(remember bool) bool {
	s := x.s
	x.unseen = s.b.Deck(board.ActionDeck).Or(s.b.Deck(board.InvestmentDeck))
	s.eachPlace(func(cards board.CardSet) { x.unseen = x.unseen.Without(cards) })
	for d := board.ActionDeck; d <= board.InvestmentDeck; d++ {
		x.held[d] = x.unseen.And(s.b.Deck(d)).Len() - int(s.decks[d].draw.size)
	}
	for f := range x.rivals.All() {
		if !x.stockVault(f, remember) {
			return false
		}
	}
	for f := range x.rivals.All() {
		if !x.pairVault(&s.sides[f]) {
			return false
		}
	}
	for f := range x.rivals.All() {
		x.dealKnown(f)
	}
	for f := range s.factions().All() {
		for _, p := range [...]*pile{&s.sides[f].hand, &s.sides[f].committed, &s.sides[f].stack} {
			x.dealBlind(p)
		}
		for s.agenda.has(discardStep, 0) && !s.agenda.has(stepKind(DiscardDown), f) && s.discardsDue(f) > 0 {
			s.sides[f].picked.Add(x.anyCard(s.sides[f].hand.cards.Without(s.sides[f].picked)))
		}
	}
	for d := board.ActionDeck; d <= board.InvestmentDeck; d++ {
		s.decks[d].draw.cards = x.unseen.And(s.b.Deck(d))
	}
	return true
}

// dealKnown gives a rival the cards that its play calls for, and those that it was seen to hold.
func (x *sampler) dealKnown(f board.FactionID) {
	s, d := x.s, &x.s.sides[f]
	var valid board.CardSet
	if d.committed.size > 0 || f == s.turn.who {
		for c := range x.unseen.All() {
			if s.inSeason(c) {
				valid.Add(c)
			}
		}
	}
	if t := s.agenda.top(); s.allies.Has(f) && (t.is(Protect) || t.is(Ultimatum)) { // 18.3
		x.fill(&d.hand, valid)
	}
	for range d.committed.size {
		x.fill(&d.committed, valid)
	}
	for own := range x.seat.Factions().All() {
		for c := range s.sides[own].sawCards[f].All() {
			x.fill(&d.hand, cardsOf(c))
		}
	}
}

func (x *sampler) dealBlind(p *pile) {
	for range int(p.size) - p.cards.Len() {
		d := board.InvestmentDeck
		if x.rng.IntN(x.held[board.ActionDeck]+x.held[d]) < x.held[board.ActionDeck] {
			d = board.ActionDeck
		}
		x.fill(p, x.s.b.Deck(d))
	}
}

// stockVault gives each pair in a rival's vault a technology that it could have, and one true card.
func (x *sampler) stockVault(f board.FactionID, remember bool) bool {
	s, d := x.s, &x.s.sides[f]
	var seen board.TechSet
	for own := range x.seat.Factions().All() {
		seen |= s.sides[own].sawTechs[f]
	}
	for i := x.stockInsurgents(f, seen, remember); i < int(d.vaultSize); i++ {
		tech := x.vaultTech(f, seen, remember)
		c := x.take(s.b.Tech(tech).Cards)
		if c == 0 {
			return false
		}
		d.vault[i] = pair{tech: tech, cards: [2]board.CardID{c}}
	}
	return true
}

// pairVault adds the second cards. It comes after every vault has its first ones, which it could starve.
func (x *sampler) pairVault(d *side) bool {
	for i, p := range d.vault[:d.vaultSize] {
		if p.province != 0 {
			continue
		}
		second := x.take(x.s.b.Tech(p.tech).Cards)
		if second == 0 { // then it took a wildcard, which is as good as any card
			second = x.take(x.s.b.Deck(board.InvestmentDeck))
		}
		if second == 0 {
			return false
		}
		d.vault[i].cards = [2]board.CardID{min(p.cards[0], second), max(p.cards[0], second)}
	}
	return true
}

// stockInsurgents begins a rival's vault with insurgents, and returns how many pairs: those that the
// seat has seen, and more in proportion to the action cards that are out of sight (P7.352).
func (x *sampler) stockInsurgents(f board.FactionID, techs board.TechSet, remember bool) (n int) {
	s, d := x.s, &x.s.sides[f]
	if !s.hasPartisans(f) {
		return 0
	}
	var seen board.AreaSet
	free := int(d.vaultSize)
	if remember {
		seen, free = s.seenInsurgents(x.seat), free-techs.Len()
	}
	for range free {
		province := seen.First()
		seen.Remove(province)
		actions := x.held[board.ActionDeck]
		if actions < 2 || province == 0 && x.rng.IntN(actions+x.held[board.InvestmentDeck]) >= actions {
			continue
		}
		if p := x.takeInsurgents(province); p.province != 0 {
			d.vault[n] = p
			n++
		}
	}
	return n
}

// takeInsurgents claims two unseen cards for a province, or for any if that is 0. It returns no pair if there is none.
func (x *sampler) takeInsurgents(province board.AreaID) pair {
	s := x.s
	if province == 0 {
		ends := s.b.Card(x.anyCard(x.unseen.And(s.b.Deck(board.ActionDeck)))).Provinces
		province = ends[x.rng.IntN(len(ends))]
	}
	var naming board.CardSet
	for c := range x.unseen.All() {
		if s.names(c, province) {
			naming.Add(c)
		}
	}
	if naming.Len() < 2 {
		return pair{}
	}
	first, second := x.take(naming), x.take(naming)
	return pair{cards: [2]board.CardID{min(first, second), max(first, second)}, province: province}
}

// vaultTech picks the next technology for a rival's vault: first those that it must hold, then any that it could.
func (x *sampler) vaultTech(f board.FactionID, seen board.TechSet, remember bool) board.TechID {
	s, d := x.s, &x.s.sides[f]
	achieved := d.achieved()
	highest, next := s.atomicStage(d.revealed|seen), s.atomicStage(achieved)+1
	var must, may board.TechSet
	for i := range s.b.Techs() {
		tech := &s.b.Techs()[i]
		atomic := tech.Effect == board.Atomic
		switch {
		case achieved.Has(tech.ID) || tech.Effect == board.CopyRevealed || tech.Red && !s.hasPartisans(f):
		case remember && (seen.Has(tech.ID) || atomic && tech.Value < highest):
			must.Add(tech.ID)
		case tech.Cards.And(x.unseen).Empty():
		case !atomic || tech.Value == next || !remember:
			may.Add(tech.ID)
		}
	}
	if must != 0 {
		return must.First()
	}
	for range x.rng.IntN(max(may.Len(), 1)) {
		may.Remove(may.First())
	}
	return may.First()
}

func (x *sampler) dealChits() {
	s := x.s
	s.bag = chits{}
	for kind, d := range s.b.Dividends() {
		left := d.Count
		for own := range x.seat.Factions().All() {
			left -= int(s.sides[own].dividends.count[kind])
		}
		s.bag.add(kind, left)
	}
	for f := range x.rivals.All() {
		held := &s.sides[f].dividends
		for range held.size {
			held.count[s.bag.take(x.rng.IntN(int(s.bag.size)))]++
		}
	}
}
