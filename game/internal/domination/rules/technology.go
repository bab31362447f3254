package rules

// CheckTech says whether somebody with some technologies could develop another (8.0, 8.1).
func (b *Board) CheckTech(known TechSet, t Tech) Refusal {
	facts := &b.Techs[t]
	switch {
	case known.Has(t):
		return TechKnown
	case facts.Requires&^known != 0, facts.RequiresOne != 0 && facts.RequiresOne&known == 0:
		return TechTooEarly
	}
	return Allowed
}

// CheckDevelop says whether a power could develop a technology this year.
func (s *State) CheckDevelop(p Power, t Tech) Refusal {
	if s.Sides[p].Research.Len() > 0 {
		return DevelopedAlready
	}
	return s.Board.CheckTech(s.Sides[p].Techs, t)
}

// developable returns those of some cards whose technology a power lacks and is ready for.
func (s *State) developable(p Power, cards CardSet) CardSet {
	for c := range cards.All() {
		if s.Board.CheckTech(s.Sides[p].Techs, s.Board.Cards[c].Tech) != Allowed {
			cards = cards.Without(c)
		}
	}
	return cards
}

// Studies returns the discards that a power's Science could fetch (7.3).
func (s *State) Studies(p Power) CardSet { return s.developable(p, s.Discards) }

func (s *State) checkStudy(c Card) Refusal {
	if !s.Discards.Has(c) {
		return NotDiscarded
	}
	return s.CheckDevelop(s.Actor, s.Board.Cards[c].Tech)
}

func (s *State) study(c Card, log *Log) {
	s.Discards = s.Discards.Without(c)
	s.Sides[s.Actor].Research.Cards = Only(c)
	s.secret(Studied, s.Actor, Only(c), log)
	s.endTurn(log)
}

// TechPoints returns what some technologies score: 1 for each branch after the first (8.2, 13.0).
func (s *State) TechPoints(techs TechSet) int {
	if s.Mode.Solo || techs == 0 {
		return 0
	}
	branches := 0
	for ; techs != 0; branches++ {
		techs &^= s.Board.Techs[techs.First()].sameBranch
	}
	return branches - 1
}

func (s *State) learn(p Power, c Card) {
	side := &s.Sides[p]
	side.TechCards = side.TechCards.With(c)
	side.Techs = side.Techs.With(s.Board.Cards[c].Tech)
}

// reveal turns a technology face up (4.3 F).
func (s *State) reveal(p Power, c Card, log *Log) {
	before := s.TechPoints(s.Sides[p].Techs)
	s.learn(p, c)
	gained := s.TechPoints(s.Sides[p].Techs) - before
	log.add(Event{Kind: Revealed, Power: p, Cards: Only(c), Tech: s.Board.Cards[c].Tech, Number: gained})
}
