package rules

func (s *State) checkLaunch(a Action, worth int) Refusal {
	side := &s.Sides[s.Actor]
	switch {
	case !(side.Techs & s.Board.Rockets).Has(a.Rocket):
		return NoRocket
	case side.Launched:
		return LaunchedAlready
	case worth < s.Board.Techs[a.Rocket].MinOps:
		return CardTooWeak
	}
	return s.checkVictim(a.Target)
}

func (s *State) launches(list []Action, c Card) []Action {
	for rocket := range (s.Sides[s.Actor].Techs & s.Board.Rockets).All() {
		for victim := range s.Actor.Team().Other().Powers().All() {
			list = s.ifAllowed(list, Action{Verb: Launch, Card: c, Rocket: rocket, Target: victim})
		}
	}
	return list
}

// radarOf returns the power whose Radar could shield a victim's hand, or [Nobody] (6.4, 10.1).
func (s *State) radarOf(victim Power) Power {
	for p := range s.Sharers(victim).All() {
		if s.Sides[p].Techs&s.Board.Radars != 0 && !s.Sides[p].RadarUsed {
			return p
		}
	}
	return Nobody
}

// launch fires a rocket (6.4). Only a player with a shared hand has a choice about Radar.
func (s *State) launch(a Action, log *Log) {
	s.Sides[s.Actor].Launched = true
	s.Turn.Rocket, s.Turn.Points = a.Rocket, 0
	log.add(Event{Kind: Launched, Power: s.Actor, Other: a.Target, Tech: a.Rocket, Cards: Only(a.Card)})
	shielded := s.radarOf(a.Target) != Nobody
	if shielded && s.Mode.SharedHand && !s.Automatic(a.Target) {
		s.ask(a.Target, Shielding, 0)
		return
	}
	s.hit(a.Target, shielded, log)
}

func (s *State) hit(victim Power, shielded bool, log *Log) {
	losses := s.Board.Techs[s.Turn.Rocket].Discards
	if shielded {
		p := s.radarOf(victim)
		radar := (s.Sides[p].Techs & s.Board.Radars).First()
		losses -= s.Board.Techs[radar].Shields
		s.Sides[p].RadarUsed = s.Mode.SharedHand
		log.add(Event{Kind: Shielded, Power: p})
	}
	lost := s.random.drawFrom(s.heldBy(victim), losses)
	s.lose(victim, lost)
	log.add(Event{Kind: RocketHit, Power: victim, Cards: lost, Solo: s.Automatic(victim)})
	s.endTurn(log)
}
