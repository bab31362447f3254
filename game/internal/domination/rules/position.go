package rules

import (
	"cmp"
	"errors"
	"fmt"
)

// A Phase is one of a year's three (4.0).
type Phase uint8

// The phases.
const (
	Strategic Phase = iota
	Acting
	Administrative
)

// A Position is a game that starts later than its scenario does, or differently.
// Whatever it leaves out is as in the scenario's set-up.
type Position struct {
	Settings
	Year  int // 0 for the scenario's first
	Phase Phase
	Turn  *Power // in the Action Phase; nil for the year's first power

	Bare     bool            // the set-up's units are left off
	Units    map[Area][]Unit // in place of those of the areas named
	Damaged  AreaSet
	Steps    map[Nation]int   // on the join tracks
	Partners map[Nation]Power // who holds each
	Powers   [Powers]Holdings

	Discards  CardSet
	Deck      *CardSet // if given, the cards named nowhere are discards
	SoloCards *CardSet // the solo Axis's pile, in the Action Phase
}

// Holdings are what a power has in a [Position].
type Holdings struct {
	Cards CardSet // its hand or, in the Strategic Phase, some or all of its first pack
	Techs TechSet

	Influence, Tactics, Saved, Research, Reserve, Lent CardSet
	Passed, Launched                                   bool
}

// NewAt sets a position up, and runs it to its first decision.
func (b *Board) NewAt(pos *Position, log *Log) (State, error) {
	s, err := b.laidOut(pos.Settings)
	if err != nil {
		return State{}, err
	}
	if s.FreeSetup {
		return State{}, errors.New("a position places its own units, so it cannot have free-setup")
	}
	s.Year = cmp.Or(pos.Year, s.Year)
	for _, arrange := range []func(*Position) error{s.arrangeNations, s.arrangeUnits, s.arrangeCards, s.arrangeSolo} {
		if err := arrange(pos); err != nil {
			return State{}, err
		}
	}
	switch pos.Phase {
	case Strategic:
		s.beginYear(log)
	case Acting:
		first := s.ThisYear().First
		s.nextTurn(*cmp.Or(pos.Turn, &first), log)
	case Administrative:
		s.endActions(log)
	}
	return s, s.Validate()
}

func (s *State) arrangeNations(pos *Position) error {
	for n, steps := range pos.Steps {
		facts := &s.Board.Nations[n]
		if steps > 0 && !s.Scenario.Joining {
			return fmt.Errorf("nobody joins the war in the scenario %s", s.Scenario.ID)
		}
		s.Track[n], s.Owner[n] = uint8(steps), Nobody
		if steps == facts.JoinSteps {
			s.Owner[n] = facts.Power
		}
	}
	for n, holder := range pos.Partners {
		s.Owner[n] = holder
	}
	return s.validNations()
}

func (s *State) arrangeUnits(pos *Position) error {
	for a := range s.Board.AllAreas().All() {
		if _, named := pos.Units[a]; named || pos.Bare {
			s.Stacks[a] = Stack{}
		}
	}
	s.Damaged = pos.Damaged
	s.derive()
	for a := range s.Board.AllAreas().All() {
		for _, u := range pos.Units[a] {
			if err := s.stand(u, a); err != nil {
				return err
			}
		}
	}
	return nil
}

// stand puts a unit that a file names in an area, unless the box or the stack has no more.
func (s *State) stand(u Unit, a Area) error {
	if s.InSupplyBox(u) == 0 || u.Type() <= Air && s.Stacks[a].Len() == maxStack {
		return fmt.Errorf("%s: there is one %s too many", s.Board.Areas[a].ID, s.Board.UnitID(u))
	}
	s.put(u, a)
	return nil
}

// claim takes named cards out of the decks.
func (s *State) claim(cards CardSet) error {
	for _, pile := range [...]*Pile{&s.Deck, &s.NationDecks[Allies], &s.NationDecks[Power(Allies).Mate()]} {
		pile.Cards, cards = pile.Cards&^cards, cards&^pile.Cards
	}
	if cards != 0 {
		return fmt.Errorf("the card %s is in a place too many", s.Board.Cards[cards.First()].ID)
	}
	return nil
}

func (s *State) arrangeCards(pos *Position) error {
	s.Discards = pos.Discards
	deck := *cmp.Or(pos.Deck, new(CardSet))
	err := cmp.Or(s.claim(pos.Discards), s.claim(deck))
	for p := range Nobody {
		err = cmp.Or(err, s.arrangeHoldings(p, &pos.Powers[p], pos.Phase))
	}
	// Each step towards war has taken a card from the nation's deck (9.1, 9.2).
	for p := range Allies.Powers().All() {
		n, own := s.Board.AllyOf(p), &s.NationDecks[p]
		s.Deck.Cards |= s.random.drawFrom(own, own.Len()+int(s.Track[n])-s.Board.Nations[n].JoinSteps)
	}
	for p := range Nobody {
		err = cmp.Or(err, s.grantTechs(p, pos.Powers[p].Techs))
	}
	if pos.Deck != nil {
		s.Discards |= s.Deck.take()
		s.Deck.Cards = deck
	}
	s.show(s.faceUp())
	return cmp.Or(err, s.validStacks(), s.validSides(), s.arrangePacks(pos.Phase))
}

func (s *State) arrangeHoldings(p Power, has *Holdings, phase Phase) error {
	name, inPlay := s.Board.Nations[p].ID, has.Tactics|has.Saved != 0 || has.Passed || has.Launched
	switch {
	case phase == Strategic && inPlay:
		return fmt.Errorf("%s cannot have acted before the Action Phase", name)
	case phase == Administrative && has.Cards != 0:
		return fmt.Errorf("%s cannot hold cards after the Action Phase", name)
	case has.Lent != 0 && (p.Team() == Axis || !s.Scenario.Joining):
		return fmt.Errorf("%s has no Lend-Lease in this game", name)
	}
	for _, cards := range [...]CardSet{has.Cards, has.Influence, has.Tactics, has.Saved, has.Research, has.Reserve, has.Lent} {
		if err := s.claim(cards); err != nil {
			return err
		}
	}
	side, hand := &s.Sides[p], s.Hand(p)
	hand.Held.Cards |= has.Cards
	hand.Reserve.Cards |= has.Reserve
	side.Influence, side.Tactics, side.Research.Cards, side.Lent.Cards = has.Influence, has.Tactics, has.Research, has.Lent
	side.Passed, side.Launched, side.LendLease = has.Passed, has.Launched, has.Lent != 0 && phase != Strategic
	if has.Saved != 0 {
		side.Saved = has.Saved.First()
	}
	return nil
}

// grantTechs reveals a card from the deck for each technology, and checks the one under way against them.
func (s *State) grantTechs(p Power, techs TechSet) error {
	b, side := s.Board, &s.Sides[p]
	for c := range s.Deck.Cards.All() {
		if (techs &^ side.Techs).Has(b.Cards[c].Tech) {
			s.Deck.Cards = s.Deck.Cards.Without(c)
			s.learn(p, c)
		}
	}
	if lacking := techs &^ side.Techs; lacking != 0 {
		return fmt.Errorf("no card is left to give %s the technology %s", b.Nations[p].ID, b.Techs[lacking.First()].ID)
	}
	if barred := side.Research.Cards &^ s.developable(p, side.Research.Cards); barred != 0 {
		return fmt.Errorf("%s cannot develop the card %s", b.Nations[p].ID, b.Cards[barred.First()].ID)
	}
	return nil
}

// arrangePacks makes the cards named before a draft the start of their owners' first packs.
func (s *State) arrangePacks(phase Phase) error {
	if phase != Strategic {
		return nil
	}
	for h := range s.dealtTo().All() {
		s.Hands[h].Pack.Cards = s.Hands[h].Held.take()
	}
	for h := range s.dealtTo().All() {
		if size := s.packSize() + s.extraCards(h); s.Hands[h].Pack.Len() > size {
			return fmt.Errorf("%s is dealt only %d cards in %d", s.Board.Nations[h].ID, size, s.Year)
		}
	}
	return nil
}

// arrangeSolo takes the solo deck through the deals that have been made (13.0).
func (s *State) arrangeSolo(pos *Position) error {
	if pos.SoloCards != nil && (!s.Mode.Solo || pos.Phase != Acting) {
		return errors.New("solo cards can be named only for the Action Phase of a solo game")
	}
	if !s.Mode.Solo {
		return nil
	}
	year, solo := s.Year, &s.Solo
	for s.Year = s.Scenario.FirstYear; s.Year < year || s.Year == year && pos.Phase != Strategic; s.Year++ {
		s.dealSolo(nil)
	}
	s.Year = year
	if pos.SoloCards == nil {
		return nil
	}
	named, retired := *pos.SoloCards, solo.Retired.Len()
	rest := solo.Undealt.take() | solo.Dealt.take() | solo.Retired.take()
	if late := named &^ rest; late != 0 {
		return fmt.Errorf("%s is not in the solo deck in %d", s.Board.SoloCards[late.First()].ID, year)
	}
	solo.Retired.Cards = s.random.Choose(rest&s.Board.soloCardsOf(s.Scenario.FirstYear)&^named, retired)
	solo.Dealt.Cards, solo.Undealt.Cards = named, rest&^named&^solo.Retired.Cards
	return nil
}
