package rules

// Legal appends every action that the acting power may take. Disbanding comes last.
func (s *State) Legal(list []Action) []Action {
	list = s.Choices(list)
	if s.Step.InTurn() {
		list = s.Disbandments(list)
	}
	return list
}

// Choices is [State.Legal] without disbanding.
func (s *State) Choices(list []Action) []Action {
	switch s.Step {
	case Over:
		return list
	case Placing:
		list = s.placements(list)
	case Drafting, Decoding:
		list = withCards(list, Keep, s.Hand(s.Actor).Pack.Cards)
	case Trimming, Swapping, Halving:
		list = withCards(list, Discard, s.Hand(s.Actor).Held.Cards)
	case Exchanging:
		list = withCards(list, Offer, s.Hand(s.Actor).Held.Cards)
	case Reserving:
		list = withCards(list, Keep, s.Hand(s.Actor).Held.Cards)
	case Spying:
		list = s.ifAllowed(list, Action{Verb: Spy, Target: s.Actor.After(1)})
		list = s.ifAllowed(list, Action{Verb: Spy, Target: s.Actor.After(3)})
	case Sabotaging:
		if s.Mode.Solo {
			list = withCards(list, Replace, s.Exposed())
		} else {
			list = withCards(list, Discard, s.Exposed())
		}
	case Playing:
		for c := range s.Hand(s.Actor).Held.Cards.All() {
			list = s.Uses(list, c)
		}
		list = append(list, Action{Verb: Pass})
	case Operating:
		list = s.operations(list)
	case Supplying:
		list = s.iconUses(list)
	case Striking:
		list = s.victims(list, s.Turn.Target, int(s.Turn.Points))
	case Studying:
		list = withCards(list, Develop, s.Studies(s.Actor))
	case Shielding:
		list = append(list, Action{Verb: Radar})
	case Relocating:
		list = s.relocations(list)
	case Bombarding:
		list = s.bombardments(list, s.Actor)
	}
	return s.ifAllowed(list, Action{Verb: Done})
}

// Disbandments appends the units that the acting power could disband in its turn (6.1).
func (s *State) Disbandments(list []Action) []Action {
	for a := range s.occupied[s.Actor].All() {
		for _, u := range s.Stacks[a].Kinds() {
			if u != 0 {
				list = append(list, Action{Verb: Disband, Unit: u, To: a})
			}
		}
	}
	if s.Commander(s.Board.UBoat) == s.Actor {
		list = withAreas(list, Action{Verb: Disband, Unit: s.Board.UBoat}, s.typed[UBoat])
	}
	return list
}

func (s *State) ifAllowed(list []Action, a Action) []Action {
	if s.Check(a) == Allowed {
		return append(list, a)
	}
	return list
}

func withCards(list []Action, verb Verb, cards CardSet) []Action {
	for c := range cards.All() {
		list = append(list, Action{Verb: verb, Card: c})
	}
	return list
}

func withAreas(list []Action, a Action, areas AreaSet) []Action {
	for ; areas != 0; areas &= areas - 1 {
		a.To = areas.First()
		list = append(list, a)
	}
	return list
}
