package rules

// CheckColour says whether a card's event is one that a power could ever play as things stand (7.0).
func (s *State) CheckColour(p Power, c Card) Refusal {
	card := &s.Board.Cards[c]
	switch {
	case !s.Scenario.Events:
		return NoEvents
	case s.Board.Nations[card.Colour].Power != p:
		return WrongColour
	case s.Owner[card.Colour] != p:
		return NotAtWar
	case card.Effect == Penalty && s.Mode.Solo, card.Effect == Logistics && s.IconsOf(c) == Icons{}:
		return BlankEvent // 11.0, 13.0
	}
	return Allowed
}

// IconsOf returns the free actions that a card's event gives in this game (7.2).
func (s *State) IconsOf(c Card) Icons {
	icons := s.Board.Cards[c].Icons
	icons[PuppetsIcon] *= uint8(s.Board.Limits.PuppetsPerIcon)
	icons[ResistanceIcon] *= uint8(s.Board.Limits.ResistancePerIcon)
	if !s.Advanced {
		icons[AirIcon], icons[ResistanceIcon] = 0, 0
	}
	return icons
}

func (s *State) checkEvent(a Action) Refusal {
	p, effect := s.Actor, s.Board.Cards[a.Card].Effect
	if r := s.CheckColour(p, a.Card); r != Allowed {
		return r
	}
	tactic := effect == Bonus || effect == Penalty
	switch {
	case tactic && a.Verb != Tactic:
		return NeedsTarget
	case !tactic && a.Verb == Tactic:
		return NotTactic
	case effect == Bonus:
		return NotFriend.unless(a.Target.Team() == p.Team())
	case effect == Penalty:
		return NotOpponent.unless(a.Target.Team() != p.Team())
	case effect == Boost:
		return BoostIsAutomatic
	case effect == Science && s.Sides[p].Research.Len() > 0:
		return DevelopedAlready
	case effect == Science:
		return NothingToStudy.unless(s.Studies(p) != 0)
	case effect == Peace:
		return NothingToDraw.unless(s.Deck.Len()+s.Discards.Len() > 0)
	}
	return Allowed
}

func (s *State) playEvent(a Action, log *Log) {
	p, card := s.Actor, &s.Board.Cards[a.Card]
	if a.Verb == Tactic { // 7.1 A
		log.add(Event{Kind: TacticPlayed, Power: p, Other: a.Target, Cards: Only(a.Card)})
		s.Sides[a.Target].Tactics |= Only(a.Card)
		s.Turn.Card = NoCard
		s.endTurn(log)
		return
	}
	log.add(Event{Kind: EventPlayed, Power: p, Cards: Only(a.Card)})
	switch card.Effect {
	case Logistics:
		s.Step, s.Turn.Icons = Supplying, s.IconsOf(a.Card)
	case Science:
		s.Step = Studying
		if studies := s.Studies(p); studies.Len() == 1 {
			s.study(studies.First(), log)
		}
	case Influence:
		s.influence(p, a.Card, log)
		s.endTurn(log)
	case Peace: // 7.5
		turned := s.draw(1, log)
		s.discard(turned)
		s.Turn.Worth = uint8(max(s.Board.Cards[turned.First()].Ops+card.Value+s.Modifier(p), 0))
		s.Turn.Peace = true
		s.beginOperations()
		log.add(Event{Kind: PeaceTurned, Power: p, Cards: turned, Number: int(s.Turn.Points)})
	}
}

// Courting returns a power's Influence cards for a country.
func (s *State) Courting(p Power, country int) CardSet {
	var cards CardSet
	for c := range s.Sides[p].Influence.All() {
		if s.Board.Cards[c].Country == country {
			cards = cards.With(c)
		}
	}
	return cards
}

// influence compares a card with those on the table for its country (7.4).
func (s *State) influence(p Power, c Card, log *Log) {
	card := &s.Board.Cards[c]
	gained := card.Value
	for q := range Nobody {
		for old := range s.Courting(q, card.Country).All() {
			value := s.Board.Cards[old].Value
			if value == card.Value {
				continue
			}
			if value > card.Value {
				gained = 0
			}
			s.Sides[q].Influence &^= Only(old)
			s.discard(Only(old))
			log.add(Event{Kind: Displaced, Power: q, Cards: Only(old), Number: value})
		}
	}
	if gained > 0 {
		s.Sides[p].Influence |= Only(c)
		s.Turn.Card = NoCard
	}
	log.add(Event{Kind: Influenced, Power: p, Cards: Only(c), Number: gained})
}

// IconFor returns the icon that pays for an action of a Logistics event. No icon deploys a U-Boat.
func IconFor(a Action) Icon {
	switch {
	case a.Verb == Move:
		return MoveIcon
	case a.Verb == Puppet:
		return PuppetsIcon
	case a.Verb == Resist:
		return ResistanceIcon
	case a.Unit.Type() > Air:
		return iconKinds
	}
	return ArmyIcon + Icon(a.Unit.Type()-Army)
}

func (s *State) checkIcon(a Action) Refusal {
	p, icon := s.Actor, IconFor(a)
	if icon == iconKinds || s.Turn.Icons[icon] == 0 {
		return NoIcon
	}
	switch a.Verb {
	case Move:
		return s.checkMove(p, a.Unit, a.From, a.To)
	case Puppet:
		return s.checkPuppet(a.Unit, a.To)
	case Resist:
		if s.InSupplyBox(Partisan) == 0 {
			return NoneLeft
		}
		return NoResistanceThere.unless(s.resistanceSites().Has(a.To))
	}
	return s.checkDeploy(p, a.Unit, a.To)
}

// resistanceSites returns the conquered land of the Axis (7.2 D).
func (s *State) resistanceSites() AreaSet {
	return s.ControlBy(Axis) & s.Board.Types[Resistance].StandsIn &^ s.Board.StartAxis
}

// puppetSites returns where the acting power could raise a Puppet, given room (7.2 C).
func (s *State) puppetSites() AreaSet {
	return s.Control(s.Actor) & s.occupied[s.Actor] &^ s.Board.StartAxis &^ s.Turn.Puppets
}

func (s *State) checkPuppet(u Unit, a Area) Refusal {
	switch {
	case u.Type() != Army:
		return NoIcon
	case s.Commander(u) != s.Actor:
		return NotYourUnit
	case s.InSupplyBox(u) == 0:
		return NoneLeft
	case !s.puppetSites().Has(a):
		return NoPuppetsThere
	}
	return s.checkRoom(Army, a)
}

// iconUses appends what the icons left can do.
func (s *State) iconUses(list []Action) []Action {
	icons := &s.Turn.Icons
	var deployable Set[UnitType]
	for t := Army; t <= Air; t++ {
		if icons[ArmyIcon+Icon(t-Army)] > 0 {
			deployable = deployable.With(t)
		}
	}
	list = s.deployments(list, deployable)
	if icons[MoveIcon] > 0 {
		list = s.moves(list, s.Network(s.Actor), 1<<Army|1<<Fleet|1<<Air|1<<UBoat)
	}
	if icons[ResistanceIcon] > 0 && s.InSupplyBox(Partisan) > 0 {
		list = withAreas(list, Action{Verb: Resist}, s.resistanceSites())
	}
	for n := range Nation(len(s.Board.Nations)) {
		if icons[PuppetsIcon] == 0 || s.Owner[n] != s.Actor {
			continue
		}
		for a := range s.puppetSites().All() {
			list = s.ifAllowed(list, Action{Verb: Puppet, Unit: UnitOf(n, Army), To: a})
		}
	}
	return list
}
