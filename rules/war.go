package rules

import "triumph/rules/board"

// protector returns the rival whose protectorate a nation is, or 0 (8.13).
func (s *State) protector(n board.NationID, violator board.FactionID) board.FactionID {
	if x := &s.nations[n]; x.status == Protectorate && x.patron != violator {
		return x.patron
	}
	return 0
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

func (s *State) checkViolation(id board.NationID) Refusal {
	f, n := s.turn.who, &s.nations[id]
	switch protector := s.protector(id, f); {
	case n.status == ArmedMinor:
		return refuse(AlreadyViolated)
	case !n.neutral() && n.status != Orphaned:
		return refuse(NotNeutral).by(n.marker)
	case id == s.b.USA().Nation:
		return s.checkUSAViolation(f)
	case protector != 0 && !s.sides[f].enemies.Has(protector):
		return s.checkWarOn(protector)
	}
	return Refusal{}
}

// besiegers returns those with whom an intervenor must be at war: the minor's
// violator, and whoever shares an area with one of its fortresses (15.423).
func (s *State) besiegers(id board.NationID) board.FactionSet {
	set := board.SetOf(s.nations[id].violator)
	for a := range s.b.Nation(id).Areas.And(s.index.occupied[board.Neutral]).All() {
		set |= s.occupants(a)
	}
	return set & s.factions()
}

// checkArmedMinor checks a partition or an intervention (15.422, 15.423).
func (s *State) checkArmedMinor(a *Action) Refusal {
	f, n := s.turn.who, &s.nations[a.Nation]
	switch spared := s.besiegers(a.Nation) &^ s.sides[f].enemies; {
	case n.status != ArmedMinor:
		return refuse(NotArmed)
	case n.enemies.Has(f):
		return refuse(AlreadyItsEnemy)
	case s.turn.intervening.Has(a.Nation):
		return refuse(AlreadyIntervening)
	case a.Verb == Intervene && spared != 0:
		return refuse(NotViolatorsEnemy).by(spared.First())
	}
	return Refusal{}
}

// checkTerms checks a declaration, all but whether it could be followed up.
func (s *State) checkTerms(a *Action) Refusal {
	switch {
	case s.turn.kind != FullTurn && a.Verb != Intervene:
		return s.peacefulTurn()
	case a.Verb == DeclareWar:
		return s.checkWarOn(a.Faction)
	case s.phase == WinterPhase:
		return refuse(WinterAtHome).at(s.b.Nation(a.Nation).Capital)
	case a.Verb == Violate:
		return s.checkViolation(a.Nation)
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

func (g *front) listDeclarations(buf []Action) []Action {
	s := g.s
	for victim := range s.rivals(g.who).All() {
		if a := (Action{Verb: DeclareWar, Faction: victim}); s.checkTerms(&a).OK() && s.canFollowUp(&a) {
			buf = s.listWarCards(victim, buf)
		}
	}
	if s.turn.commandsLeft() == 0 || s.phase == WinterPhase || g.peaceful && union(s.index.armed[:], g.enemies).Empty() {
		return buf
	}
	p := g.prospects()
	near := p.all.troops.Or(p.all.engaged).Or(p.all.ships).Or(p.all.air).And(s.index.land[0])
	if p.unfinished = s.awaitsDeclaration(); p.unfinished {
		near = s.index.land[0]
	}
	for id := range g.within(near).All() {
		a := Action{Verb: Violate, Nation: id}
		if s.nations[id].status == ArmedMinor {
			if a.Verb = Partition; g.mayDeclare(&p, &a) {
				buf = append(buf, a)
			}
			a.Verb = Intervene
		}
		if g.mayDeclare(&p, &a) {
			buf = append(buf, a)
		}
	}
	return buf
}

func (g *front) mayDeclare(p *prospects, a *Action) bool {
	return g.s.checkTerms(a).OK() && g.canFollowUp(p, a)
}

// within returns the nations with some of these areas, and the protectorates that a new war might bring in reach.
func (g *front) within(areas board.AreaSet) board.NationSet {
	s := g.s
	nations := s.nationsOf(areas)
	for i := 1; s.turn.moved == 0 && i <= len(s.b.Nations()); i++ {
		if s.protector(board.NationID(i), g.who) != 0 {
			nations.Add(board.NationID(i))
		}
	}
	return nations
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
	case Violate:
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
	shared := s.index.occupied[f].And(s.index.occupied[victim]) // 15.22
	fought := shared.And(s.theatre())                           // in Winter the seas must wait (10.4)
	s.turn.aggressed, s.turn.battled = s.turn.aggressed.Or(fought), s.turn.battled.Or(shared)
	s.standoffs = s.standoffs.Or(shared).Without(fought)
	s.tell(log, Event{Kind: WarDeclared, Faction: f, Other: victim, Card: card, Count: s.factoryCost(victim)})
}

// announceViolation first lets a protector back down (8.13).
func (s *State) announceViolation(n board.NationID, log *Events) {
	f := s.turn.who
	s.agenda.next(step{kind: lapseStep})
	protector := s.protector(n, f)
	if protector == 0 || n == s.b.USA().Nation {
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
	if s.sides[t.other].enemies.Has(t.who) {
		s.violate(t.nation, log)
		return
	}
	s.agenda.next(step{kind: stepKind(Ultimatum), who: t.other, other: t.who, nation: t.nation})
}

// violate carries out a violation of neutrality (15.4).
func (s *State) violate(id board.NationID, log *Events) {
	f, n, facts := s.turn.who, &s.nations[id], s.b.Nation(id)
	s.tell(log, Event{Kind: Violated, Faction: f, Nation: id, Other: n.suitor})
	s.sides[f].unpeaceful = true
	s.turn.owed |= dutyIn(id)
	if id == s.b.USA().Nation {
		s.provokeUSA(log)
		return
	}
	for _, rival := range s.turnOrder() {
		s.deal(ReactionDrawn, rival, board.ActionDeck, s.reactionCards(rival, f, s.b.Area(facts.Capital).Muster), false, log)
	}
	if protector := s.protector(id, f); protector != 0 {
		s.formSatellite(id, protector, log)
		return
	}
	if n.status != Orphaned { // a colony was armed when its power fell (2.31)
		s.liftBlockades(facts.Areas)
		s.arm(facts.Areas, log)
	}
	*n = nation{status: ArmedMinor, violator: f, enemies: 1 << f}
	s.indexArmedMinors()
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
	s.turn.intervening, s.turn.owed = 0, 0
	s.indexArmedMinors()
}
