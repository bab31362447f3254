package rules

// Modifier returns a power's bonuses less its penalties (7.1 A).
func (s *State) Modifier(p Power) int {
	sum := 0
	for c := range s.Sides[p].Tactics.All() {
		if s.Board.Cards[c].Effect == Bonus {
			sum++
		} else {
			sum--
		}
	}
	return sum
}

// Boosted reports whether a power plays a card at its event's higher value (7.1 B).
func (s *State) Boosted(p Power, c Card) bool {
	card := &s.Board.Cards[c]
	return card.Effect == Boost && s.Scenario.Events && s.Owner[card.Colour] == p
}

// Worth returns a card's points for a power, with any boost, bonus and penalty but no saved point (6.0).
func (s *State) Worth(p Power, c Card) int {
	points := s.Board.Cards[c].Ops
	if s.Boosted(p, c) {
		points = s.Board.Cards[c].Value
	}
	return max(points+s.Modifier(p), 0)
}

// Cost returns what a power pays to deploy, move or destroy a unit of a type in an area (8.1).
func (s *State) Cost(p Power, op Operation, t UnitType, a Area) int {
	return s.Board.Cost(s.Sides[p].Techs, op, t, s.Board.Coastal.Has(a))
}

// Cost returns the price of an operation with some technologies.
func (b *Board) Cost(techs TechSet, op Operation, t UnitType, coastal bool) int {
	facts := &b.Types[t]
	cheaper := facts.cheaper[op]
	if coastal {
		cheaper |= facts.cheaperOnCoast[op]
	}
	return max(facts.Cost[op]-(techs&cheaper).Len(), 1)
}

// Price returns the points that an action of the acting power costs when a card's points pay for it.
func (s *State) Price(a Action) int {
	switch a.Verb {
	case Deploy:
		return s.Cost(s.Actor, Deploying, a.Unit.Type(), a.To)
	case Move:
		return s.Cost(s.Actor, Moving, a.Unit.Type(), a.To)
	case Attack:
		return s.Cost(s.Actor, Destroying, a.Unit.Type(), a.To)
	}
	return 0
}

func (s *State) beginOperations() {
	s.Step, s.Turn.Points = Operating, s.Turn.Worth
	if s.Sides[s.Actor].Saved != NoCard {
		s.Turn.Points++
	}
}

// UnspentPeace reports whether the card in play may still pay for a Launch or an Air Strike (7.5).
func (s *State) UnspentPeace() bool { return s.Step == Operating && s.Turn.Peace && !s.Turn.Begun }

func (s *State) checkOperation(a Action) Refusal {
	var r Refusal
	switch a.Verb {
	case Deploy:
		r = s.checkDeploy(s.Actor, a.Unit, a.To)
	case Move:
		r = s.checkMove(s.Actor, a.Unit, a.From, a.To)
	case Attack:
		r = s.checkAttack(s.Actor, a.Unit, a.To)
	default:
		return s.checkPeaceUse(a)
	}
	if r != Allowed {
		return r
	}
	return TooDear.unless(s.Price(a) <= int(s.Turn.Points))
}

func (s *State) checkPeaceUse(a Action) Refusal {
	switch {
	case !s.UnspentPeace() || a.Card != s.Turn.Card:
		return NotPeace
	case a.Verb == Launch:
		return s.checkLaunch(a, int(s.Turn.Worth))
	}
	return s.checkStrike(a, int(s.Turn.Worth))
}

// operations appends what the points left can buy.
func (s *State) operations(list []Action) []Action {
	p, points := s.Actor, int(s.Turn.Points)
	if points == 0 {
		return list
	}
	var deployable, movable Set[UnitType]
	for t := Army; t <= UBoat; t++ {
		if s.Cost(p, Deploying, t, NoArea) <= points {
			deployable = deployable.With(t)
		}
		if s.Cost(p, Moving, t, NoArea) <= points {
			movable = movable.With(t)
		}
	}
	network := s.Network(p)
	list = s.attacks(list, network, points)
	list = s.moves(list, network, movable)
	list = s.deployments(list, deployable)
	if s.UnspentPeace() {
		list = s.strikes(s.launches(list, s.Turn.Card), s.Turn.Card)
	}
	return list
}

// operate plays one action of a card that is being spent on operations, Logistics or an Air Strike.
func (s *State) operate(a Action, log *Log) {
	p := s.Actor
	switch a.Verb {
	case Done:
		s.finishCard(log)
		return
	case Launch:
		s.launch(a, log)
		return
	case Strike:
		s.strike(a, log)
		return
	}
	s.Turn.Begun = true
	if s.Step == Supplying {
		s.Turn.Icons[IconFor(a)]--
	} else {
		s.Turn.Points -= uint8(s.Price(a))
	}
	switch a.Verb {
	case Deploy:
		s.deploy(p, a.Unit, a.To, log)
	case Move:
		s.move(p, a.Unit, a.From, a.To, log)
	case Attack:
		s.destroy(p, a.Unit, a.To, log)
	case Puppet:
		s.Turn.Puppets = s.Turn.Puppets.With(a.To)
		s.put(a.Unit, a.To)
		log.add(Event{Kind: PuppetRaised, Power: p, Unit: a.Unit, Area: a.To})
	case Resist:
		s.put(Partisan, a.To)
		log.add(Event{Kind: Resisted, Power: p, Unit: Partisan, Area: a.To})
	}
}

// finishCard ends the turn. After operations, one point is saved if any are left (6.0).
func (s *State) finishCard(log *Log) {
	if s.Step == Operating {
		side := &s.Sides[s.Actor]
		s.discard(Only(side.Saved))
		side.Saved = NoCard
		if s.Turn.Points > 0 {
			side.Saved, s.Turn.Card = s.Turn.Card, NoCard
			log.add(Event{Kind: PointSaved, Power: s.Actor})
		}
	}
	s.endTurn(log)
}
