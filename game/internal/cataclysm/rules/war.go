package rules

// ally forms or joins an alliance, whose members take on each other's enemies (6.1).
func (s *State) ally(p, partner Power, provoked PowerSet) {
	members, enemies := s.members(p, partner)
	s.Allied |= members
	s.emit(Event{Kind: Allied, Power: p, Powers: members})
	s.provoke(provoked, p, NoArea)
	if p.Ideology() == Fascism {
		s.endRule(&s.InForce.StatusQuo, StatusQuoRule)
	}
	for q := range members.All() {
		if fresh := enemies &^ s.Powers[q].Enemies; fresh != 0 {
			s.beginWar(q, enemies, fresh.First())
		}
	}
}

// leaveAlliance is 6.1.1, without the displacement.
func (s *State) leaveAlliance(p Power) {
	allies := s.Allies(p)
	if allies == 0 {
		return
	}
	s.Allied &^= Only(p)
	if allies.Len() == 1 {
		s.Allied &^= allies
	}
	s.emit(Event{Kind: AllianceBroken, Power: p, Powers: allies})
}

func (s *State) breakAlliance(p Power) {
	s.leaveAlliance(p)
	s.push(Task{Step: displace, Set: Only(p)})
}

// goToWar has the allies of both sides choose, the defender's first, and then begins the war (5.6.1).
func (s *State) goToWar(p Power, targets PowerSet) {
	s.push(Task{Step: beginWar, Power: p, Set: targets})
	s.inDecreasingOrder(s.Allies(p), Task{Step: JoiningWar, Set: targets})
	s.inDecreasingOrder(s.Friends(targets.First())&^targets, Task{Step: JoiningWar, Set: Only(p)})
}

// beginWar makes enemies of a power's alliance and some others, and ends what only peace allowed.
func (s *State) beginWar(p Power, enemies PowerSet, first Power) {
	friends := s.Friends(p)
	for q := range friends.All() {
		s.Powers[q].Enemies |= enemies
	}
	for q := range enemies.All() {
		s.Powers[q].Enemies |= friends
	}
	s.emit(Event{Kind: WarBegan, Power: p, Other: first, Powers: friends | enemies})
	fighting := s.Belligerents()
	s.spreadWar(LimitedWar)
	if fighting&Fascism.Powers() != 0 && fighting&Communism.Powers() != 0 && fighting&Democracy.Powers() != 0 {
		s.spreadWar(GlobalWar)
	}
	s.endRule(&s.InForce.StatusQuo, StatusQuoRule)
	if fighting&s.Board.Special.Treaty != 0 {
		s.endRule(&s.InForce.NavalTreaty, NavalTreatyRule)
	}
	if s.Powers[USA].Enemies.Has(Japan) {
		s.endRule(&s.InForce.Trade, TradeRule)
	}
	if fighting.Has(Germany) && s.InForce.Demilitarized {
		s.remilitarize(0)
	}
}

func (s *State) spreadWar(status WarStatus) {
	if status > s.War {
		s.War = status
		s.emit(Event{Kind: WarSpread, N: int(status)})
	}
}

// atWarWith returns those of a seat's powers that have an enemy of another ideology.
func (s *State) atWarWith(seat, other Ideology) (powers PowerSet) {
	for p := range other.Powers().All() {
		powers |= s.Powers[p].Enemies
	}
	return powers & seat.Powers()
}

func (s *State) listOffers(seat Ideology, l *lister) {
	if s.Offered[seat] {
		return
	}
	for _, other := range Ideologies {
		for powers := range s.atWarWith(seat, other).subsets() {
			l.add(Action{Verb: Offer, Powers: powers, Ideology: other})
		}
	}
}

func (s *State) checkOffer(seat Ideology, a Action) Refusal {
	if s.Offered[seat] {
		return AlreadyOffered
	}
	return unless(a.Powers != 0 && a.Powers&^s.atWarWith(seat, a.Ideology) == 0, NotAtWar)
}

// offer is a seat's one armistice of the turn (5.6.2).
func (s *State) offer(a Action) {
	s.Offered[a.Powers.First().Ideology()] = true
	s.offerArmistice(a.Powers, a.Ideology)
}

// offerArmistice asks some powers' enemies of one ideology, or with NoIdeology all of them.
func (s *State) offerArmistice(powers PowerSet, to Ideology) {
	var enemies PowerSet
	for p := range powers.All() {
		enemies |= s.Powers[p].Enemies
	}
	if to != NoIdeology {
		enemies &= to.Powers()
	}
	if enemies == 0 {
		return
	}
	s.Truce = Truce{Offering: powers}
	s.emit(Event{Kind: ArmisticeOffered, Power: powers.First(), Powers: powers, N: int(to)})
	s.push(Task{Step: makePeace})
	s.inDecreasingOrder(enemies, Task{Step: Answering})
}

func (s *State) answerArmistice(p Power, accepted bool) {
	if accepted {
		s.Truce.Accepting |= Only(p)
	} else {
		s.emit(Event{Kind: ArmisticeRefused, Power: p})
	}
}

func (s *State) makePeace() {
	var made PowerSet
	for p := range s.Truce.Accepting.All() {
		for q := range (s.Truce.Offering & s.Powers[p].Enemies).All() {
			made |= Only(p) | Only(q)
			s.Powers[p].Enemies, s.Powers[p].Truces = s.Powers[p].Enemies&^Only(q), s.Powers[p].Truces|Only(q)
			s.Powers[q].Enemies, s.Powers[q].Truces = s.Powers[q].Enemies&^Only(p), s.Powers[q].Truces|Only(p)
		}
	}
	if s.Truce = (Truce{}); made == 0 {
		return
	}
	s.emit(Event{Kind: PeaceMade, Powers: made})
	var deserters PowerSet
	for p := range made.All() {
		if s.Allies(p)&^made != 0 {
			deserters |= Only(p)
		}
	}
	for p := range deserters.All() {
		s.leaveAlliance(p)
	}
	s.afterWar(made)
}

// afterWar follows an armistice or a surrender. The units of some powers are the first to give way.
func (s *State) afterWar(yielding PowerSet) {
	if s.ends(s.suddenEnding()) {
		return
	}
	if !s.InForce.LendLease && !s.Belligerent(USA) {
		s.leaveAlliance(USA) // 12.2.4
	}
	s.push(Task{Step: displace, Set: yielding})
}
