package rules

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// Validate checks that a state is one that play can go on from.
func (s *State) Validate() error {
	for _, check := range []func() error{s.validNations, s.validStacks, s.validCards, s.validSides, s.validStep} {
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}

func (s *State) validNations() error {
	if s.Year < s.Scenario.FirstYear || s.Year > s.Scenario.LastYear {
		return fmt.Errorf("the year %d is not in the scenario", s.Year)
	}
	for n, facts := range s.Board.Nations {
		owner, steps := s.Owner[n], int(s.Track[n])
		ok := owner == facts.Power && steps == facts.JoinSteps
		switch facts.Role {
		case Partner:
			ok = steps == 0 && (owner == facts.Power || owner < Nobody && owner.Team() != facts.Power.Team())
		case Additional:
			ok = ok || owner == Nobody && steps < facts.JoinSteps
		}
		if !ok {
			return fmt.Errorf("%s has the wrong master, or the wrong place on its track", facts.ID)
		}
	}
	return nil
}

func (s *State) validStacks() error {
	b, fresh := s.Board, *s
	fresh.derive()
	if fresh.derived != s.derived {
		return errors.New("what is derived from the position is out of date")
	}
	for a := range Area(len(b.Areas)) {
		if err := s.validStack(a); err != nil {
			return fmt.Errorf("%s: %w", b.Areas[a].ID, err)
		}
	}
	for n, facts := range b.Nations {
		for t := Army; t <= UBoat; t++ {
			if s.InSupplyBox(UnitOf(Nation(n), t)) < 0 {
				return fmt.Errorf("%s has more of the type %s than the box holds", facts.ID, typeIDs[t])
			}
		}
	}
	switch {
	case s.InSupplyBox(Partisan) < 0:
		return errors.New("there is more Resistance than the box holds")
	case s.OnBoard(s.Commander(b.UBoat), UBoat) > s.ThisYear().UBoats:
		return errors.New("there are more U-Boats than the year allows")
	case s.Damaged&^b.Buildings != 0:
		return errors.New("an area without buildings is damaged")
	case s.misplaced() != 0 && s.Step != Relocating:
		return errors.New("a unit stands in its teammate's Home area")
	case s.OccupiedBy(Allies)&s.inactive != 0:
		return errors.New("an Allied unit stands in an inactive nation")
	}
	return nil
}

func (s *State) validStack(a Area) error {
	b, stack := s.Board, &s.Stacks[a]
	units := stack.Units[:stack.Len()]
	switch {
	case !s.inPlay.Has(a) && *stack != Stack{}:
		return errors.New("it is not in play")
	case len(units) > b.StackLimit(a), int(stack.UBoats) > b.Limits.UBoatsPerArea:
		return errors.New("it is overfull")
	case stack.UBoats > 0 && !b.UBoatAreas.Has(a), stack.Resistance > 0 && !b.Types[Resistance].StandsIn.Has(a):
		return errors.New("U-Boats or Resistance cannot be there")
	case !s.Advanced && stack.UBoats+stack.Resistance > 0:
		return errors.New("this game has no U-Boats or Resistance")
	}
	for _, u := range units {
		p, facts := s.Commander(u), &b.Types[u.Type()]
		switch {
		case !facts.StandsIn.Has(a), facts.Advanced && !s.Advanced:
			return fmt.Errorf("%s cannot be there", b.UnitID(u))
		case p != s.Commander(units[0]):
			return errors.New("two powers share it")
		case p == Nobody && b.Areas[a].Home != u.Nation() && (b.Areas[a].Home != NoNation || b.Nations[u.Nation()].Role != Neutral):
			return fmt.Errorf("%s is not at war, and cannot have come there", b.UnitID(u))
		case u.Type() == Air && (p == Nobody || s.OnBoard(p, Air) > s.AirLimit(p)):
			return errors.New("its Air Fleet is over the limit")
		case u.Type() == Air && !(s.Troops() | s.homes[p] | s.misplaced()).Has(a):
			return errors.New("an Air Fleet is alone there")
		}
	}
	return nil
}

// eachOnce checks that some sets share out a whole.
func eachOnce(whole CardSet, sets []CardSet, id func(Card) string) error {
	var seen CardSet
	for _, set := range sets {
		if twice := set & (seen | ^whole); twice != 0 {
			return fmt.Errorf("the card %s is in a place too many", id(twice.First()))
		}
		seen |= set
	}
	if seen != whole {
		return fmt.Errorf("the card %s is missing", id((whole &^ seen).First()))
	}
	return nil
}

func (s *State) validCards() error {
	b := s.Board
	sets := []CardSet{s.Discards, Only(s.Turn.Card)}
	for _, side := range s.Sides {
		sets = append(sets, side.TechCards, side.Influence, side.Tactics, Only(side.Saved))
	}
	for _, pile := range s.piles() {
		sets = append(sets, pile.Cards)
	}
	var solo CardSet
	for year := s.Scenario.FirstYear; s.Mode.Solo && year <= s.Year; year++ {
		solo |= b.soloCardsOf(year)
	}
	soloSets := []CardSet{s.Solo.Undealt.Cards, s.Solo.Dealt.Cards, s.Solo.Retired.Cards, s.Solo.Played}
	return cmp.Or(
		eachOnce(b.AllCards(), sets, func(c Card) string { return b.Cards[c].ID }),
		eachOnce(solo, soloSets, func(c Card) string { return b.SoloCards[c].ID }),
	)
}

func (s *State) validSides() error {
	for p := range Nobody {
		side, hand := &s.Sides[p], &s.Hands[p]
		lying := hand.Pack.Len() + hand.Picked.Len()
		var fault string
		switch {
		case side.Research.Len() > 1, side.Lent.Len() > 1, side.TechCards.Len() != side.Techs.Len():
			fault = "too many technology or Lend-Lease cards"
		case !s.allShow(side.Influence, Influence), !s.allShow(side.Tactics, Bonus, Penalty):
			fault = "a card on the table that cannot lie there"
		case !s.dealtTo().Has(p) && hand.Held.Len()+hand.Reserve.Len()+lying > 0:
			fault = "cards, but no hand in this mode"
		case lying > 0 && s.Step != Drafting && (s.Step != Decoding || s.HandOf(s.Actor) != p):
			fault = "a pack outside the draft"
		case Only(hand.Offer)&^hand.Held.Cards != 0:
			fault = "offered a card that it does not hold"
		case s.Automatic(p) && side.Techs.Has(s.Board.Espionage):
			fault = "Espionage, which the solo Axis cannot develop"
		default:
			continue
		}
		return fmt.Errorf("%s has %s", s.Board.Nations[p].ID, fault)
	}
	return nil
}

func (s *State) allShow(cards CardSet, effects ...Effect) bool {
	for c := range cards.All() {
		if !slices.Contains(effects, s.Board.Cards[c].Effect) {
			return false
		}
	}
	return true
}

func (s *State) validStep() error {
	if (s.Step == Over) != (s.Result.Victory != Undecided) || (s.Step == Over) != (s.Actor == Nobody) {
		return errors.New("the result does not fit the step")
	}
	if s.Step == Over {
		return nil
	}
	inTurn := s.Step >= Playing && s.Step <= Reserving
	withCard := s.Step >= Operating && s.Step <= Shielding
	fits := !s.Automatic(s.Actor) && inTurn == (s.Turn.Power != Nobody) && withCard == (s.Turn.Card != NoCard) &&
		(!s.Step.InTurn() || s.Turn.Power == s.Actor) && s.stepFits()
	if !fits || len(s.Choices(nil)) == 0 {
		return fmt.Errorf("the step %q does not fit the position", s.Step)
	}
	return nil
}

// stepFits checks what the current step relies on.
func (s *State) stepFits() bool {
	p, hand, left := s.Actor, s.Hand(s.Actor), int(s.Left)
	switch s.Step {
	case Placing:
		return int(s.Round) < len(s.Board.freeSetup) && s.Board.freeSetup[s.Round].power == p
	case Drafting:
		return !s.Mode.Solo && left > 0 && left == hand.Pack.Len()-int(s.PassOn) && s.packsFit()
	case Trimming, Halving, Reserving:
		return left > 0 && left <= hand.Held.Len()
	case Decoding:
		return left > 0 && left < hand.Pack.Len()
	case Exchanging:
		return s.exchanger() != Nobody && s.exchanger().Team() == p.Team()
	case Spying:
		return s.copies(p, s.Board.Espionage) > 0 && s.Round == 0
	case Sabotaging:
		victim := hand.Memory.Victim
		return s.copies(p, s.Board.Espionage) > 0 && left > 0 && victim != Nobody && victim.Team() != p.Team() &&
			s.Exposed()&^s.heldBy(victim).Cards == 0
	case Playing:
		return !s.Sides[p].Passed && hand.Held.Len() > 0
	case Striking:
		return s.Turn.Target != NoArea
	case Shielding:
		return s.radarOf(p) != Nobody && s.Board.Rockets.Has(s.Turn.Rocket)
	}
	return true
}

// packsFit checks that every pack is big enough, and that the draft ends within the rounds remembered.
func (s *State) packsFit() bool {
	for h := range s.dealtTo().All() {
		if s.Hands[h].Pack.Len() < int(s.PassOn) {
			return false
		}
	}
	return int(s.Round)+(int(s.PassOn)+s.Mode.keep-2)/s.Mode.keep < maxRounds
}
