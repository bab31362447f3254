package rules

import (
	"errors"
	"fmt"
	"slices"

	"triumph/rules/board"
)

// Validate checks the invariants of a game: cards, chits and blocks are
// conserved, strengths and stacking are legal, and the pending decision has an answer.
func (s *State) Validate() error {
	// Each check may rely on those before it.
	for _, check := range []func() error{
		s.validateCalendar, s.validateFactions, s.validateCards, s.validateChits, s.validateNations,
		s.validateUnits, s.validateAreas, s.validateChina, s.validateTurn, s.validateAgenda,
	} {
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}

func (s *State) validateCalendar() error {
	switch {
	case s.year < s.start().FirstYear || s.year > s.start().LastYear:
		return fmt.Errorf("the year %d is outside the game", s.year)
	case s.phase < SetupPhase || s.phase > WinterPhase || (s.phase.Season() == 0) != (s.stage == 0):
		return errors.New("the phase and its stage do not fit")
	case board.SetOf(s.turnOrder()...) != s.factions():
		return errors.New("the turn order does not name each faction once")
	case s.allies != 0 && s.allies != board.SetOf(s.b.TwoPlayer().Allies...),
		s.passive != 0 && !s.allies.Has(s.passive):
		return errors.New("the Allies are not those of the two-player game")
	case s.over() != (s.result.Winners != 0):
		return errors.New("a victory and its winners go together")
	}
	return nil
}

func (s *State) validateFactions() error {
	for f := range s.factions().All() {
		d, name := &s.sides[f], s.b.Faction(f).Key
		for g := range s.factions().All() {
			declared := d.declaredOn.Has(g) != s.sides[g].declaredOn.Has(f)
			if d.enemies.Has(g) != declared || d.enemies.Has(g) && !s.opponents(f).Has(g) ||
				f == g && d.declaredOn.Has(g) {
				return fmt.Errorf("the war between %s and %s does not fit its declaration", name, s.b.Faction(g).Key)
			}
		}
		if d.ind < 0 || d.revealed.Len() != d.shown.Len() || d.achieved().Len() != d.revealed.Len()+d.vaultTechs() {
			return fmt.Errorf("the industry or technologies of %s do not add up", name)
		}
		for i, p := range d.vault {
			if i < int(d.vaultSize) && !s.truePair(f, p) || i >= int(d.vaultSize) && p != (pair{}) {
				return fmt.Errorf("the vault of %s holds a false pair", name)
			}
		}
	}
	return nil
}

// vaultTechs counts the pairs in a vault that are not insurgents.
func (d *side) vaultTechs() (n int) {
	for _, p := range d.vault[:d.vaultSize] {
		if p.province == 0 {
			n++
		}
	}
	return n
}

func (s *State) truePair(f board.FactionID, p pair) bool {
	switch {
	case p.cards[0] == 0 || p.cards[0] >= p.cards[1]:
		return false
	case p.province != 0:
		return p.tech == 0 && s.hasPartisans(f) && s.names(p.cards[0], p.province) && s.names(p.cards[1], p.province)
	}
	return !s.b.Tech(p.tech).Cards.And(cardsOf(p.cards[:]...)).Empty()
}

// eachPlace calls visit with the cards of every place where a card can be.
func (s *State) eachPlace(visit func(board.CardSet)) {
	for _, d := range s.decks {
		visit(d.draw.cards)
		visit(d.discards)
	}
	visit(s.activism)
	for f := range s.factions().All() {
		d := &s.sides[f]
		for _, cards := range [...]board.CardSet{d.hand.cards, d.stack.cards, d.committed.cards, d.inPlay, d.shown} {
			visit(cards)
		}
		for _, p := range d.vault[:d.vaultSize] {
			if p.cards[0] != 0 {
				visit(cardsOf(p.cards[:]...))
			}
		}
	}
}

func (p *pile) whole() bool { return p.cards.Len() == int(p.size) }

func (s *State) validateCards() error {
	var all, inPlay board.CardSet
	count := 0
	s.eachPlace(func(cards board.CardSet) { all, count = all.Or(cards), count+cards.Len() })
	if all != s.b.Deck(board.ActionDeck).Or(s.b.Deck(board.InvestmentDeck)) || count != all.Len() {
		return errors.New("a card is missing, or is in two places")
	}
	for d, deck := range s.decks {
		if !deck.draw.whole() || !deck.draw.cards.Or(deck.discards).Without(s.b.Deck(board.Deck(d))).Empty() {
			return fmt.Errorf("the %s deck holds the wrong cards", board.Deck(d))
		}
	}
	for f := range s.factions().All() {
		d := &s.sides[f]
		if !d.hand.whole() || !d.stack.whole() || !d.committed.whole() || !d.picked.Without(d.hand.cards).Empty() {
			return fmt.Errorf("the cards of %s do not match their count", s.b.Faction(f).Key)
		}
		inPlay = inPlay.Or(d.inPlay)
	}
	for c, n := range s.courting {
		if inPlay.Has(board.CardID(c)) != (n != 0) || n != 0 && !s.nations[n].neutral() {
			return errors.New("a diplomacy card in play names no neutral")
		}
	}
	return nil
}

func (s *State) validateChits() error {
	heaps := []chits{s.bag}
	for f := range s.factions().All() {
		heaps = append(heaps, s.sides[f].dividends)
	}
	var total, want [len(s.bag.count)]int
	for _, heap := range heaps {
		size := 0
		for kind, n := range heap.count {
			total[kind], size = total[kind]+int(n), size+int(n)
		}
		if size != int(heap.size) {
			return errors.New("a heap of peace dividends does not match its count")
		}
	}
	for kind, d := range s.b.Dividends() {
		want[kind] = d.Count
	}
	if total != want {
		return errors.New("the peace dividends do not add up")
	}
	return nil
}

func (s *State) validateNations() error {
	for i := range s.b.Nations() {
		facts := &s.b.Nations()[i]
		n := &s.nations[facts.ID]
		switch {
		case n.status == 0, (n.suitor == 0) != (n.influence == 0), n.suitor != 0 && !n.neutral(),
			(n.patron != 0) != (n.status == Associate || n.status == Protectorate),
			(n.enemies != 0) != (n.status == ArmedMinor),
			n.marker == 0 && (n.status == Member || n.status == Satellite):
			return fmt.Errorf("the standing of %s contradicts itself", facts.Key)
		case n.neutral() && (n.marker != 0 || !facts.Areas.Without(s.index.land[0]).Empty() ||
			facts.Areas.Meets(union(s.index.occupied[:], s.factions()|1<<board.Neutral))):
			return fmt.Errorf("%s is neutral, but is held or occupied", facts.Key)
		case n.neutral() && facts.Power != 0 && s.index.arms[facts.Power] != neutralArm &&
			s.index.onMap[facts.Power] != s.index.onMap[0]:
			return fmt.Errorf("%s is neutral, but has units", facts.Key)
		}
	}
	return nil
}

func (s *State) validateUnits() error {
	var forts, islandForts [board.Neutral + 1]board.AreaSet
	for i := range s.units {
		u := &s.units[i]
		if u.area == 0 && *u == (unit{}) {
			continue
		}
		power := s.b.Power(u.power)
		switch {
		case i == 0 || u.area == 0 || u.power == 0 || u.side != power.Faction || !s.mayBeThere(u):
			return fmt.Errorf("block %s cannot be where it is", BlockID(i))
		case u.cv < 1 || int(u.cv) > power.Max(u.typ):
			return fmt.Errorf("block %s has %d CV", BlockID(i), u.cv)
		case u.side == board.Neutral && u.typ != board.Fortress, u.side != board.Neutral && s.inBox(u.power, u.typ) < 0:
			return fmt.Errorf("%s has too many of type %s", power.Key, u.typ)
		case u.typ == board.Fortress && forts[u.side].Has(u.area):
			return fmt.Errorf("%s holds two fortresses", s.b.Area(u.area).Key)
		case s.kind(u).IslandFort && islandForts[u.side].Has(u.area):
			return fmt.Errorf("%s holds two of type %s", s.b.Area(u.area).Key, u.typ)
		case !s.flagsFit(u):
			return fmt.Errorf("block %s is marked in a way that does not fit the turn", BlockID(i))
		case u.typ == board.Fortress:
			forts[u.side].Add(u.area)
		case s.likeFortress(u.typ, u.area):
			islandForts[u.side].Add(u.area)
		}
	}
	for i, c := range s.cadreLists() {
		if int(s.cadres[i]) > c.Count {
			return fmt.Errorf("too many cadres are due in %s", s.b.Area(c.Area).Key)
		}
	}
	fresh := *s
	if fresh.reindex(); fresh.index != s.index {
		return errors.New("the index of blocks and land is stale")
	}
	return nil
}

func (s *State) flagsFit(u *unit) bool {
	return (u.leg == 0 || u.side == s.turn.who && u.leg <= s.turn.moved) &&
		(!u.is(escaped) || s.kind(u).Escapes && s.b.Area(u.area).IsSea() && !u.is(fighting|waiting)) &&
		(!u.is(fighting) || u.area == s.battle.area && !u.is(waiting) && (u.is(faceUp) || u.side == board.Neutral)) &&
		(!u.is(waiting|leaving) || s.kind(u).Rebases) && (!u.is(waiting) || u.side == s.turn.who)
}

func (s *State) validateAreas() error {
	for i := range s.b.Areas() {
		facts := &s.b.Areas()[i]
		a, present := &s.areas[facts.ID], s.occupants(facts.ID)
		if present&s.allies == s.allies && s.allies != 0 {
			return fmt.Errorf("both Allies are in %s", facts.Key)
		}
		if a.control != 0 && !s.factions().Has(a.control) || a.partisans > 0 && !s.index.restive.Has(facts.ID) {
			return fmt.Errorf("%s has an owner or partisans that it cannot have", facts.Key)
		}
		if facts.IsSea() {
			present = 0
		}
		listed := a.arrivals[:present.Len()]
		if board.SetOf(listed...) != present ||
			slices.ContainsFunc(a.arrivals[len(listed):], func(f board.FactionID) bool { return f != 0 }) ||
			facts.IsSea() && a.control != 0 {
			return fmt.Errorf("the owner or occupants of %s are wrong", facts.Key)
		}
		for f := range (present & s.factions()).All() {
			if present&s.rivals(f)&^s.sides[f].enemies != 0 && !s.china().Has(facts.ID) {
				return fmt.Errorf("factions at peace share %s", facts.Key)
			}
		}
	}
	return nil
}
