package rules

// answers lists the verbs that each step takes. Disbanding goes with every step of a power's turn.
var answers = [Over + 1]Set[Verb]{
	Placing:    1 << Place,
	Drafting:   1 << Keep,
	Trimming:   1 << Discard,
	Exchanging: 1<<Offer | 1<<Done,
	Swapping:   1<<Discard | 1<<Done,
	Decoding:   1 << Keep,
	Spying:     1<<Spy | 1<<Done,
	Sabotaging: 1<<Discard | 1<<Replace | 1<<Done,
	Playing:    1<<Operate | 1<<PlayEvent | 1<<Tactic | 1<<Develop | 1<<Lend | 1<<Launch | 1<<Strike | 1<<Pass,
	Operating:  1<<Deploy | 1<<Move | 1<<Attack | 1<<Launch | 1<<Strike | 1<<Done,
	Supplying:  1<<Deploy | 1<<Move | 1<<Puppet | 1<<Resist | 1<<Done,
	Striking:   1<<Attack | 1<<Done,
	Studying:   1 << Develop,
	Shielding:  1<<Radar | 1<<Done,
	Halving:    1 << Discard,
	Reserving:  1<<Keep | 1<<Done,
	Relocating: 1 << Relocate,
	Bombarding: 1<<Bombard | 1<<Done,
}

// Check says whether the acting power may take an action, and if not, why.
func (s *State) Check(a Action) Refusal {
	switch {
	case !s.Board.wellFormed(a):
		return Malformed
	case s.Step == Over:
		return GameOver
	case a.Verb == Disband && s.Step.InTurn():
		return s.checkOwn(s.Actor, a.Unit, a.To)
	case !answers[s.Step].Has(a.Verb):
		return NotNow
	case a.Verb == Done:
		return StrikeUnspent.unless(s.Step != Striking || s.Turn.Begun)
	}
	switch s.Step {
	case Placing:
		return s.checkPlace(a.Unit, a.To)
	case Drafting, Decoding:
		return NotInPack.unless(s.Hand(s.Actor).Pack.Cards.Has(a.Card))
	case Trimming, Exchanging, Swapping, Halving, Reserving:
		return NotInHand.unless(s.Hand(s.Actor).Held.Cards.Has(a.Card))
	case Spying:
		return s.checkVictim(a.Target)
	case Sabotaging:
		return NotSeen.unless((a.Verb == Replace) == s.Mode.Solo && s.Exposed().Has(a.Card))
	case Playing:
		return s.checkPlay(a)
	case Operating:
		return s.checkOperation(a)
	case Supplying:
		return s.checkIcon(a)
	case Striking:
		return s.checkStrikeVictim(a.Unit, a.To)
	case Studying:
		return s.checkStudy(a.Card)
	case Relocating:
		return s.checkRelocate(a)
	case Bombarding:
		return s.checkBombard(a)
	}
	return Allowed
}

// Apply plays an action and runs on to the next decision. If it is refused, nothing changes.
// An action is undoable if it drew nothing and the same turn goes on.
func (s *State) Apply(a Action, log *Log) (undoable bool, r Refusal) {
	if r = s.Check(a); r != Allowed {
		return false, r
	}
	random, turns := s.random, s.Turns
	s.Play(a, log)
	return s.random == random && s.Turns == turns, Allowed
}

// Play is [State.Apply] for an action that is known to be legal.
func (s *State) Play(a Action, log *Log) {
	if a.Verb == Disband {
		log.add(Event{Kind: Disbanded, Power: s.Actor, Unit: a.Unit, Area: a.To})
		s.remove(a.Unit, a.To, log)
		return
	}
	switch s.Step {
	case Placing:
		s.placeUnit(a, log)
		s.askPlacing(log)
	case Drafting:
		s.pick(a.Card, log)
	case Trimming:
		s.trim(a.Card, log)
	case Exchanging:
		s.offer(a, log)
	case Swapping:
		s.swap(a, log)
	case Decoding:
		s.decode(a.Card, log)
	case Spying:
		s.spy(a, log)
	case Sabotaging:
		s.sabotage(a, log)
	case Playing:
		s.playCard(a, log)
	case Operating, Supplying, Striking:
		s.operate(a, log)
	case Studying:
		s.study(a.Card, log)
	case Shielding:
		s.hit(s.Actor, a.Verb == Radar, log)
	case Halving:
		s.halve(a.Card, log)
	case Reserving:
		s.reserve(a, log)
	case Relocating:
		s.relocate(a, log)
		s.askRelocating(log)
	case Bombarding:
		s.bombard(a, log)
	}
}
