package rules

import (
	"fmt"
	"slices"
)

// Options are the optional rules (11.0).
type Options struct {
	Advanced  bool `json:"advanced,omitempty"`
	Arctic    bool `json:"arctic,omitempty"`
	FreeSetup bool `json:"free_setup,omitempty"`
}

// has reports whether the option with an id of the data is on.
func (o Options) has(id string) bool {
	return id == "advanced" && o.Advanced || id == "arctic" && o.Arctic || id == "free-setup" && o.FreeSetup
}

// Settings choose a game.
type Settings struct {
	Scenario, Mode string
	Options
	Seed uint64
}

// Permits says why a game cannot be played with some settings, if it cannot.
func (b *Board) Permits(set Settings) error {
	_, err := b.blank(set)
	return err
}

// blank returns a game with nothing on the board and no cards anywhere.
func (b *Board) blank(set Settings) (State, error) {
	scenario, mode := Find(b.Scenarios, set.Scenario), Find(b.Modes, set.Mode)
	if scenario < 0 {
		return State{}, fmt.Errorf("there is no scenario %.40q", set.Scenario)
	}
	if mode < 0 {
		return State{}, fmt.Errorf("there is no mode %.40q", set.Mode)
	}
	s := State{
		Board: b, Scenario: &b.Scenarios[scenario], Mode: &b.Modes[mode], Options: set.Options,
		Turn: noTurn, Solo: Solo{Last: NoCard}, random: Random(set.Seed),
	}
	if len(s.Mode.Scenarios) > 0 && !slices.Contains(s.Mode.Scenarios, set.Scenario) {
		return State{}, fmt.Errorf("the mode %s cannot be played with the scenario %s", set.Mode, set.Scenario)
	}
	for _, o := range b.Options {
		on := set.has(o.ID)
		switch {
		case on && !slices.Contains(s.Scenario.Options, o.ID):
			return State{}, fmt.Errorf("the scenario %s cannot be played with %s", set.Scenario, o.ID)
		case on && slices.Contains(s.Mode.Barred, o.ID):
			return State{}, fmt.Errorf("the mode %s cannot be played with %s", set.Mode, o.ID)
		case !on && slices.Contains(s.Scenario.Required, o.ID):
			return State{}, fmt.Errorf("the scenario %s needs the %s rules, so it cannot be basic", set.Scenario, o.ID)
		}
	}
	for p := range Nobody {
		s.Sides[p].Saved = NoCard
		s.Hands[p].forget()
	}
	return s, nil
}

func (h *Hand) forget() {
	h.Offer, h.Memory = NoCard, Memory{Victim: Nobody, Gave: NoCard}
}

// New sets a game up (2.0, 12.0), and runs it to its first decision.
func (b *Board) New(set Settings, log *Log) (State, error) {
	s, err := b.laidOut(set)
	switch {
	case err != nil:
	case s.FreeSetup:
		s.Actor = Nobody
		s.askPlacing(log)
	default:
		s.beginYear(log)
	}
	return s, err
}

// laidOut returns a scenario's pieces and decks in their places, before anything is chosen or dealt.
func (b *Board) laidOut(set Settings) (State, error) {
	s, err := b.blank(set)
	if err != nil {
		return s, err
	}
	start := s.Scenario.setup
	s.Year, s.Deck.Cards = s.Scenario.FirstYear, b.AllCards()
	for n := range Nation(len(b.Nations)) {
		facts := &b.Nations[n]
		s.Owner[n] = facts.Power
		if holder, moved := start.holder[n]; moved {
			s.Owner[n] = holder
		}
		if slices.Contains(start.joined, n) {
			s.Track[n] = uint8(facts.JoinSteps)
		} else if facts.Role == Additional {
			s.Owner[n] = Nobody
			s.NationDecks[facts.Power].Cards = facts.Cards
			s.Deck.Cards &^= facts.Cards
		}
	}
	for p := range Nobody {
		for c := range start.techs[p].All() {
			s.Deck.Cards = s.Deck.Cards.Without(c)
			s.learn(p, c)
		}
	}
	s.derive()
	for _, u := range start.units {
		chosen := s.FreeSetup && b.Nations[u.unit.Nation()].Role != Neutral
		if s.inPlay.Has(u.area) && !chosen {
			s.put(u.unit, u.area)
		}
	}
	return s, nil
}

// ToPlace returns the nation whose unit is to be placed now, and how many more of its units follow here.
func (s *State) ToPlace() (n Nation, count int) {
	rest := s.Board.freeSetup[s.Round:]
	for count < len(rest) && rest[count] == rest[0] {
		count++
	}
	return rest[0].nation, count
}

// askPlacing goes on with the alternative set-up, placing the units that leave no choice (11.3).
func (s *State) askPlacing(log *Log) {
	for int(s.Round) < len(s.Board.freeSetup) {
		if p := s.Board.freeSetup[s.Round].power; p != s.Actor {
			s.ask(p, Placing, 0)
		}
		var room [3 * maxAreas]Action
		switch choices := s.placements(room[:0]); len(choices) {
		case 0:
			s.Round++
		case 1:
			s.placeUnit(choices[0], log)
		default:
			return
		}
	}
	s.beginYear(log)
}

func (s *State) placements(list []Action) []Action {
	next := &s.Board.freeSetup[s.Round]
	for t := Army; t <= Air; t++ {
		for a := range next.areas.All() {
			list = s.ifAllowed(list, Action{Verb: Place, Unit: UnitOf(next.nation, t), To: a})
		}
	}
	return list
}

func (s *State) checkPlace(u Unit, a Area) Refusal {
	next, t := &s.Board.freeSetup[s.Round], u.Type()
	switch {
	case u.Nation() != next.nation, u.Used(), t > Air, next.only != 0 && t != next.only:
		return NotThisUnit
	case !next.areas.Has(a):
		return NotItsHomeland
	case t == Air && s.Commander(u) == Nobody:
		return NotThisUnit
	}
	if r := s.checkAvailable(next.power, u); r != Allowed {
		return r
	}
	return s.checkRoom(t, a)
}

func (s *State) placeUnit(a Action, log *Log) {
	s.put(a.Unit, a.To)
	s.Round++
	log.add(Event{Kind: Placed, Power: s.Actor, Unit: a.Unit, Area: a.To})
}
