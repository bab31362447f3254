package rules

// specialists says whose each special action is (6.8).
var specialists = [policyCount]Power{
	Rhineland: Germany, Abyssinia: Italy, EndTrade: USA, LendLease: USA, Railroad: USSR, ChangePosture: USSR,
}

// Attempts appends the political actions that a power could attempt now, if it had a flag.
func (s *State) Attempts(p Power, actions []Action) []Action {
	l := lister{keep: true, kept: actions}
	for policy := Alliance; policy < policyCount; policy++ {
		s.listPolicy(p, policy, &l)
	}
	return l.kept
}

func (s *State) listPolicy(p Power, policy Policy, l *lister) {
	a := Action{Verb: Attempt, Policy: policy}
	if !s.active.Has(p) {
		return
	}
	switch policy {
	case Alliance, Pressure:
		for a.Power = range powerCount {
			l.addIf(a, s.CheckAttempt(p, a))
		}
	case Declaration:
		for _, i := range Ideologies {
			for a.Powers = range (s.provokable(p) & i.Powers()).subsets() {
				l.addIf(a, s.checkDeclaration(p, a.Powers))
			}
		}
	case Diplomacy:
		interests := s.Interests(p)
		for a.Area = range interests.And(s.ungarrisoned()).All() {
			l.addIf(a, s.checkDiplomacy(p, a.Area, interests))
		}
	case ChangePosture:
		for a.Posture = range postureCount {
			l.addIf(a, s.CheckAttempt(p, a))
		}
	default:
		l.addIf(a, s.CheckAttempt(p, a))
	}
}

// CheckAttempt says whether a political action's conditions are met (6).
func (s *State) CheckAttempt(p Power, a Action) Refusal {
	if only := specialists[a.Policy]; only != Nobody {
		if only != p {
			return WrongPower
		}
		return s.checkSpecial(a)
	}
	switch a.Policy {
	case Alliance:
		return s.checkAlliance(p, a.Power)
	case Declaration:
		return s.checkDeclaration(p, a.Powers)
	case Diplomacy:
		return s.checkDiplomacy(p, a.Area, s.Interests(p))
	case Escalation:
		return s.checkEscalation(p)
	case Maneuvers:
		return Allowed
	case Pressure:
		if a.Power == p || !s.active.Has(a.Power) {
			return WrongPower
		}
		return unless(s.Belligerent(p) || s.Belligerent(a.Power), NotBelligerent)
	case Propaganda:
		return unless(s.Powers[p].Stability != Steady, AlreadySteady)
	}
	return Malformed
}

func (s *State) checkSpecial(a Action) Refusal {
	rules := &s.InForce
	switch {
	case a.Policy == Rhineland:
		return unless(rules.Demilitarized, AlreadyDone)
	case a.Policy == Abyssinia && s.Belligerent(Italy):
		return AtWar
	case a.Policy == Abyssinia:
		return unless(!rules.Adventured, AlreadyDone)
	case a.Policy == EndTrade:
		return unless(rules.Trade, AlreadyDone)
	case a.Policy == LendLease && rules.StatusQuo:
		return StatusQuoForbids
	case a.Policy == LendLease:
		return unless(!rules.LendLease, AlreadyDone)
	case a.Policy == Railroad:
		return unless(!rules.Railroad, AlreadyDone)
	case a.Posture == NoPosture:
		return Malformed
	case s.Postured:
		return OncePerTurn
	}
	return unless(a.Posture != s.Posture, AlreadyDone)
}

// members returns the alliance that a power would be in, and all its enemies.
func (s *State) members(p, partner Power) (members, enemies PowerSet) {
	members = s.Allied&p.Ideology().Powers() | Only(p) | Only(partner)
	for q := range members.All() {
		enemies |= s.Powers[q].Enemies
	}
	return members, enemies
}

// checkAlliance is 6.1.
func (s *State) checkAlliance(p, partner Power) Refusal {
	kin := p.Ideology().Powers() & s.active
	exists := s.Allied&kin != 0
	members, enemies := s.members(p, partner)
	switch {
	case s.Allied.Has(p) || exists && partner != Nobody:
		return AlreadyAllied
	case !exists && (partner == p || !kin.Has(partner)):
		return WrongPower
	case s.InForce.StatusQuo && p.Ideology() == Democracy:
		return StatusQuoForbids
	case members.Has(USA) && !s.InForce.LendLease && !s.Belligerent(USA):
		return NeedsLendLease
	case members.Has(USA) && s.InForce.Trade && enemies.Has(Japan):
		return TradeHolds
	}
	for q := range members.All() {
		card := &s.Powers[q]
		if enemies != 0 && card.Enemies == 0 && !card.Commitment.Mobilized() {
			return NotMobilized
		}
		if card.Truces&enemies&^card.Enemies != 0 {
			return TruceHolds
		}
	}
	return Allowed
}

// checkDeclaration is 6.2.
func (s *State) checkDeclaration(p Power, targets PowerSet) Refusal {
	switch card := &s.Powers[p]; {
	case targets == 0 || targets&^s.provokable(p) != 0:
		return WrongPower
	case !card.Commitment.Mobilized():
		return NotMobilized
	case s.posture(p).Peaceful:
		return PostureForbids
	case targets&^s.Friends(targets.First()) != 0:
		return NotAllies
	case card.Truces&targets != 0:
		return TruceHolds
	}
	return unless(!s.InForce.Trade || !targets.Has(Japan) || !s.Friends(p).Has(USA), TradeHolds)
}

// checkDiplomacy is 6.3.
func (s *State) checkDiplomacy(p Power, a Area, interests AreaSet) Refusal {
	switch {
	case !s.IsCountry(a):
		return NotACountry
	case s.Controller(a).Ideology() == p.Ideology():
		return OwnIdeology
	case s.IsGarrisoned(a):
		return Garrisoned
	case s.IsInCivilWar(a):
		return InCivilWar
	}
	return unless(interests.Has(a), NoInterests)
}

// checkEscalation is 6.4.
func (s *State) checkEscalation(p Power) Refusal {
	switch card := &s.Powers[p]; {
	case card.Commitment >= TotalWar:
		return HighestCommitment
	case card.Escalated:
		return OncePerTurn
	case card.Commitment == Civilian:
		return Allowed
	case card.Commitment == Mobilization:
		return unless(s.Belligerent(p) || s.War == GlobalWar, NeedsWar)
	case p == Germany && s.InForce.Demilitarized:
		return RhinelandForbids
	}
	return unless(!s.InForce.StatusQuo || p.Ideology() != Democracy, StatusQuoForbids)
}

// AttemptThrow returns the check for a political action, or false if it needs none.
func (s *State) AttemptThrow(p Power, a Action) (Throw, bool) {
	card, posture, dice := &s.Powers[p], s.posture(p), s.Effectiveness(p)
	if a.Policy == Alliance && a.Power != Nobody {
		dice = min(dice, s.Effectiveness(a.Power))
	}
	t := throwOf(dice)
	if s.Drawn.Counter == IlDuce && p == Italy {
		t[DuceDie] = int8(s.Board.Special.DuceDice)
	}
	if card.Failed == a.Policy {
		t[FromFailures] = int8(card.Failures)
	}
	switch a.Policy {
	case Diplomacy:
		t[FromResistance], t[FromPosture] = -int8(s.Resistance(a.Area)), int8(posture.Diplomacy)
		if s.Controller(a.Area) != Nobody {
			t[FromController] = -1
		}
		if s.AidOn(a.Area, Left, p)+s.AidOn(a.Area, Right, p) > 0 {
			t[FromAid] = 1
		}
	case Escalation:
		t[FromPosture] = int8(posture.Escalation)
		if s.InForce.StatusQuo && card.Commitment == Rearmament {
			t[FromStatusQuo] = int8(s.Board.Special.StatusQuoModifier)
		}
		return t, !s.Belligerent(p)
	case Propaganda:
		t[FromHomeFront], t[FromPosture] = int8(s.Level(p).HomeFront), int8(posture.Propaganda)
	}
	return t, true
}

// ProvokedBy returns the powers that a political action provokes if it succeeds (5.2.3).
func (s *State) ProvokedBy(p Power, a Action) (powers PowerSet) {
	switch special := &s.Board.Special; a.Policy {
	case Alliance:
		members, _ := s.members(p, a.Power)
		for q := range members.All() {
			powers |= s.Board.Powers[q].Rivals
		}
	case Declaration:
		powers = s.Friends(a.Powers.First())
	case Diplomacy:
		powers = s.Interested(a.Area)
	case Escalation:
		powers = s.Board.Powers[p].Rivals
	case Rhineland:
		powers = special.RhinelandProvokes
	case Abyssinia:
		powers = special.AbyssiniaProvokes
	case EndTrade:
		powers = special.TradeProvokes
	}
	return powers & s.provokable(p)
}

// attempt rolls for a political action, and keeps count of failures (5.4, 6).
func (s *State) attempt(p Power, a Action) {
	throw, checked := s.AttemptThrow(p, a)
	s.Drawn = Chit{} // 3.7.1
	card := &s.Powers[p]
	e := Event{Kind: Attempted, Power: p, Policy: a.Policy, Other: a.Power, Powers: a.Powers, Area: a.Area}
	if e.N, e.OK = int(a.Posture), true; !checked {
		s.emit(e)
	} else if !s.check(throw, e) {
		card.Failed, card.Failures = a.Policy, uint8(throw[FromFailures])+1
		return
	}
	card.Failed, card.Failures = NoPolicy, 0
	s.enact(p, a)
}

func (s *State) enact(p Power, a Action) {
	switch provoked := s.ProvokedBy(p, a); a.Policy {
	case Alliance:
		s.ally(p, a.Power, provoked)
	case Declaration:
		s.provoke(provoked, p, NoArea)
		s.push(Task{Step: compelAttack, Power: p, Set: a.Powers})
		s.goToWar(p, a.Powers)
	case Diplomacy:
		s.takeOver(p, a.Area, ByDiplomacy)
	case Escalation:
		s.escalate(p, provoked)
	case Maneuvers:
		s.beginCommand(p, Command{Left: 1})
	case Pressure:
		s.gain(Event{Power: a.Power, Counter: Flag, Cause: ByPressure, Other: p})
	case Propaganda:
		s.steady(p)
	case Rhineland:
		s.remilitarize(provoked)
	case Abyssinia:
		s.adventure()
	case EndTrade:
		s.endRule(&s.InForce.Trade, TradeRule)
		s.provoke(provoked, p, NoArea)
	case LendLease:
		s.beginRule(&s.InForce.LendLease, LendLeaseRule)
	case Railroad:
		s.beginRule(&s.InForce.Railroad, RailroadRule)
	case ChangePosture:
		s.Posture, s.Postured = a.Posture, true
	}
}

// escalate is 6.4.
func (s *State) escalate(p Power, provoked PowerSet) {
	card := &s.Powers[p]
	card.Commitment, card.Escalated = card.Commitment+1, true
	s.emit(Event{Kind: Escalated, Power: p, N: int(card.Commitment)})
	s.provoke(provoked, p, NoArea)
	if card.Commitment == Rearmament {
		return
	}
	s.push(Task{Step: commitmentOffensives, Power: p})
	if s.Board.Special.Treaty.Has(p) {
		s.endRule(&s.InForce.NavalTreaty, NavalTreatyRule)
	}
	if p != Japan {
		s.endRule(&s.InForce.StatusQuo, StatusQuoRule)
	}
	switch {
	case p == USSR && card.Commitment == Mobilization:
		s.placeFactory(s.Board.Special.FirstFactory)
	case p == USSR:
		s.push(Task{Step: Founding, Power: p})
	}
	if card.Commitment == TotalWar {
		s.spreadWar(GlobalWar)
	}
}

// commitmentOffensives is 6.4.2.
func (s *State) commitmentOffensives(p Power) {
	for a := range s.Controlled(p).And(s.Lines(p)).All() {
		industrial, _ := s.Resources(a)
		for range industrial {
			s.gain(Event{Power: p, Counter: Offensive, Cause: ByEscalation})
		}
	}
}
