package rules

import (
	"cmp"

	"triumph/rules/board"
)

// protector returns the rival whose protectorate a nation is, or 0 (8.13).
func (s *State) protector(n board.NationID, violator board.FactionID) board.FactionID {
	if x := &s.nations[n]; x.status == Protectorate && x.patron != violator {
		return x.patron
	}
	return 0
}

// warringProtector is protector, where a great power's attack would mean war with it.
// In China a faction with a proxy leaves protecting to that (P8.13).
func (s *State) warringProtector(n board.NationID, violator board.FactionID) board.FactionID {
	protector := s.protector(n, violator)
	if protector != 0 && s.proxyLand(protector).Has(s.b.Nation(n).Capital) {
		return 0
	}
	return protector
}

// byProxy reports whether a declaration is the doing of the mover's proxy (P16.11).
func (s *State) byProxy(a *Action) bool {
	return a.Verb == Violate && s.proxyLand(s.turn.who).Has(s.b.Nation(a.Nation).Capital)
}

// indivisible reports whether an armed minor is violated afresh, in place of being partitioned (P15.33).
func (s *State) indivisible(n board.NationID) bool {
	return s.b.Switches().PartitionNeedsAreas && s.b.Nation(n).Areas.Len() == 1
}

// checkWarOn says whether the mover could declare war on a faction, its card and its duty apart (15.21).
func (s *State) checkWarOn(victim board.FactionID) Refusal {
	switch f := s.turn.who; {
	case s.allied(f, victim):
		return refuse(WarOnAlly).by(victim)
	case !s.rivals(f).Has(victim):
		return refuse(NotARival)
	case s.sides[f].enemies.Has(victim):
		return refuse(AlreadyAtWar)
	case s.turn.moved > 0:
		return refuse(DeclareBeforeMoving).by(victim)
	case s.allies.Has(f) && s.warCards().Empty():
		return refuse(WarNeedsCard).by(victim)
	}
	return Refusal{}
}

func (s *State) checkViolation(a *Action) Refusal {
	id := a.Nation
	f, n := s.turn.who, &s.nations[id]
	switch protector := s.warringProtector(id, f); {
	case a.Verb == ForeignViolate && !s.proxyLand(f).Has(s.b.Nation(id).Capital):
		return refuse(NotAProvince)
	case n.status == ArmedMinor:
		return unless(s.indivisible(id) && !n.enemies.Has(f) && !s.turn.intervening.Has(id), AlreadyViolated)
	case n.status == OutOfPlay:
		return refuse(LandOutOfPlay)
	case !n.neutral() && n.status != Orphaned:
		return refuse(NotNeutral).by(n.marker)
	case id == s.b.USA().Nation:
		return s.checkUSAViolation(f)
	case s.b.Nation(id).Power == s.b.Empire().Power && s.empireNeutral():
		return s.checkEmpireViolation(id)
	case protector != 0 && !s.sides[f].enemies.Has(protector) && !s.byProxy(a):
		return s.checkWarOn(protector)
	}
	return Refusal{}
}

// besiegers returns those with whom an intervenor must be at war: the minor's
// violator, and whoever else shares an area with one of its fortresses (15.423).
func (s *State) besiegers(id board.NationID) board.FactionSet {
	set := board.SetOf(s.nations[id].violator)
	for a := range s.b.Nation(id).Areas.And(s.index.occupied[board.Neutral]).All() {
		set |= s.occupants(a)
	}
	return set & s.rivals(s.turn.who)
}

// mayIntervene reports whether an arm of the mover, with these enemies, may intervene for an armed minor.
// In China any violator that is the arm's own enemy will do (P15.34).
func (s *State) mayIntervene(by arm, id board.NationID, enemies board.FactionSet) bool {
	f, n := s.turn.who, &s.nations[id]
	switch {
	case !s.china().Has(s.b.Nation(id).Capital):
		return by == mainArm && s.besiegers(id)&^enemies == 0
	case by == proxyArm:
		return s.hasProxy(f) && n.byProxy|n.enemies&s.sides[f].proxy.enemies != 0
	}
	for violator := range n.byProxy.All() {
		if s.sides[violator].proxy.enemies.Has(f) {
			return true
		}
	}
	return n.enemies&^n.byProxy&enemies != 0
}

func (s *State) anyArmMayIntervene(id board.NationID, enemies board.FactionSet) bool {
	return s.mayIntervene(mainArm, id, enemies) || s.mayIntervene(proxyArm, id, enemies)
}

// checkArmedMinor checks a partition or an intervention (15.422, 15.423).
func (s *State) checkArmedMinor(a *Action) Refusal {
	f, n := s.turn.who, &s.nations[a.Nation]
	switch enemies := s.sides[f].enemies; {
	case n.status != ArmedMinor:
		return refuse(NotArmed)
	case n.enemies.Has(f):
		return refuse(AlreadyItsEnemy)
	case s.turn.intervening.Has(a.Nation):
		return refuse(AlreadyIntervening)
	case a.Verb == Partition && s.indivisible(a.Nation):
		return refuse(OneAreaOnly)
	case a.Verb == Intervene && !s.anyArmMayIntervene(a.Nation, enemies):
		return refuse(NotViolatorsEnemy).by(cmp.Or((s.besiegers(a.Nation) &^ enemies).First(), n.violator))
	}
	return Refusal{}
}

// checkTerms checks a declaration, all but whether it could be followed up.
func (s *State) checkTerms(a *Action) Refusal {
	switch {
	case s.turn.kind != FullTurn && (a.Verb != Intervene || s.turn.kind == RedeployTurn):
		return s.peacefulTurn()
	case a.Verb == DeclareWar:
		return s.checkWarOn(a.Faction)
	case a.Verb == SneakAttack:
		return s.checkSneakAttack(a.Faction)
	case s.phase == WinterPhase && !s.b.Nation(a.Nation).Areas.Meets(s.winterLand()):
		return refuse(WinterAtHome).at(s.b.Nation(a.Nation).Capital)
	case a.Verb == Violate || a.Verb == ForeignViolate:
		return s.checkViolation(a)
	}
	return s.checkArmedMinor(a)
}

func (s *State) checkDeclaration(a *Action) Refusal {
	r := s.checkTerms(a)
	if r.OK() && a.Verb == DeclareWar {
		r = s.checkWarCard(a.Card)
	}
	if r.OK() && !s.canFollowUp(a) {
		return refuse(CannotFollowUp)
	}
	return r
}

// garrisons returns where a neutral would raise units if it were violated (15.42, 8.43).
func (s *State) garrisons(n board.NationID) (areas board.AreaSet) {
	if n != s.b.USA().Nation {
		return s.b.Nation(n).Areas.And(s.b.Regions().Settled)
	}
	for _, p := range s.b.USA().Garrison {
		areas.Add(p.Area)
	}
	return areas
}

func (s *State) declare(a *Action, log *Events) {
	f := s.turn.who
	switch a.Verb {
	case DeclareWar:
		s.declareWar(a.Faction, a.Card, log)
	case Partition:
		s.nations[a.Nation].enemies.Add(f)
		s.indexArmedMinors()
		s.turn.owed |= dutyIn(a.Nation)
		s.tell(log, Event{Kind: Partitioned, Faction: f, Nation: a.Nation})
	case Intervene:
		s.turn.intervening.Add(a.Nation)
		s.tell(log, Event{Kind: InterventionDeclared, Faction: f, Nation: a.Nation})
	case SneakAttack:
		s.beginSneakAttack(a.Faction, log)
	case Violate, ForeignViolate:
		if s.byProxy(a) {
			s.turn.byProxy.Add(a.Nation)
		}
		s.announceViolation(a.Nation, log)
	default:
		panic(unhandled(a.Verb))
	}
}

func (s *State) declareWar(victim board.FactionID, card board.CardID, log *Events) {
	f := s.turn.who
	if card != 0 { // 18.3
		s.spend(f, card)
	}
	s.sides[f].enemies.Add(victim)
	s.sides[f].declaredOn.Add(victim)
	s.sides[victim].enemies.Add(f)
	s.turn.surprise = true
	s.turn.owed |= dutyTo(victim)
	shared := s.index.occupied[f].And(s.index.occupied[victim]).And(s.b.Regions().Seas) // 15.22
	// In Winter the seas must wait (10.4).
	fought := shared.And(s.theatre())
	s.turn.aggressed, s.turn.battled = s.turn.aggressed.Or(fought), s.turn.battled.Or(shared)
	s.standoffs = s.standoffs.Or(shared).Without(fought)
	s.tell(log, Event{Kind: WarDeclared, Faction: f, Other: victim, Card: card, Count: s.factoryCost(victim)})
	s.callReinforcements(f, victim, log)
}

// announceViolation first lets a protector back down (8.13).
func (s *State) announceViolation(n board.NationID, log *Events) {
	f := s.turn.who
	s.agenda.next(step{kind: lapseStep})
	protector := s.protector(n, f)
	if protector == 0 || n == s.b.USA().Nation || n == s.b.Empire().Nation {
		s.violate(n, log)
		return
	}
	s.tell(log, Event{Kind: ViolationAnnounced, Faction: f, Nation: n, Other: protector})
	s.agenda.next(step{kind: stepKind(Protect), who: protector, other: f, nation: n})
}

func (s *State) waitsForProtector(t *step, log *Events) bool {
	if s.protector(t.nation, t.other) != 0 {
		return true
	}
	s.violate(s.agenda.pop().nation, log)
	return false
}

func (s *State) standFirm(t step, log *Events) {
	s.tell(log, Event{Kind: ProtectorStood, Faction: t.who, Nation: t.nation, Other: t.other})
	if s.sides[t.other].enemies.Has(t.who) || s.turn.byProxy.Has(t.nation) ||
		s.warringProtector(t.nation, t.other) == 0 {
		s.violate(t.nation, log)
		return
	}
	s.agenda.next(step{kind: stepKind(Ultimatum), who: t.other, other: t.who, nation: t.nation})
}

// violate carries out a violation of neutrality (15.4).
func (s *State) violate(id board.NationID, log *Events) {
	f, n, facts := s.turn.who, &s.nations[id], s.b.Nation(id)
	byProxy := s.turn.byProxy & board.SetOf(id)
	e := Event{Kind: Violated, Faction: f, Nation: id, Other: n.suitor}
	if byProxy != 0 {
		e.Power = s.b.Faction(f).Proxy.Power
	} else {
		s.sides[f].unpeaceful = true
	}
	s.tell(log, e)
	s.turn.owed |= dutyIn(id)
	if id == s.b.USA().Nation {
		s.provokeUSA(log)
		return
	}
	if s.bringsInEmpire(id) {
		if s.allyEmpire(log); id == s.b.Empire().Nation {
			return
		}
	}
	s.alarmEmpire(id, log)
	for _, rival := range s.turnOrder() {
		s.deal(ReactionDrawn, rival, board.ActionDeck, s.reactionCards(rival, f, s.worldReaction(id)), false, log)
	}
	if protector := s.protector(id, f); protector != 0 {
		s.formSatellite(id, protector, log)
		return
	}
	if n.neutral() { // a colony was armed when its power fell (2.31)
		s.liftBlockades(facts.Areas)
		s.raiseFortresses(facts.Areas, log)
	}
	if n.status != ArmedMinor {
		*n = nation{status: ArmedMinor, violator: f}
	}
	if n.enemies.Add(f); byProxy != 0 {
		n.byProxy.Add(f)
	}
	s.indexArmedMinors()
}

// worldReaction returns how many cards the mover's violation gives each rival (15.41, P15.31).
func (s *State) worldReaction(id board.NationID) int {
	switch capital := s.b.Area(s.b.Nation(id).Capital); {
	case s.turn.byProxy.Has(id):
		return 0
	case s.china().Has(capital.ID):
		return 1
	default:
		return capital.Muster
	}
}

// completeInterventions makes a satellite of each minor that the mover's ground units have reached (15.423).
func (s *State) completeInterventions(log *Events) {
	f := s.turn.who
	for n := range s.turn.intervening.All() {
		s.tell(log, Event{Kind: Intervened, Faction: f, Nation: n})
		land := s.minorLand(n)
		s.nations[n] = nation{marker: f, status: Satellite}
		s.transfer(land, f, log)
		s.muster(f, n, land.And(s.index.occupied[board.Neutral]))
	}
	s.turn.intervening, s.turn.owed, s.turn.byProxy = 0, 0, 0
	s.indexArmedMinors()
}
