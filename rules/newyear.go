package rules

import "triumph/rules/board"

func (s *State) turnOrder() []board.FactionID { return s.order[:s.index.players] }

// after returns the faction that follows one in turn order, round the table.
func (s *State) after(f board.FactionID) board.FactionID {
	order := s.turnOrder()
	for i, g := range order[:len(order)-1] {
		if g == f {
			return order[i+1]
		}
	}
	return order[0]
}

func phaseOf(p Phase) step { return step{kind: phaseStep, n: uint8(p)} }

// following returns the step that comes when a phase is over (6.0).
func following(p Phase) step {
	if p == WinterPhase {
		return step{kind: yearEndStep}
	}
	return phaseOf(p + 1)
}

func (s *State) beginPhase(p Phase, log *Events) {
	if s.settle(log); s.over() {
		return
	}
	s.phase, s.stage, s.passes, s.commands = p, 0, 0, [board.MaxFactions]command{}
	s.tell(log, Event{Kind: PhaseBegan})
	s.agenda.next(following(p))
	switch p {
	case NewYearPhase:
		s.startYear(log)
	case ProductionPhase:
		s.agenda.next(step{kind: productionEndStep})
		s.agenda.inTurn(s.turnOrder(), step{kind: productionStep})
	case GovernmentPhase:
		s.agenda.next(step{kind: discardStep})
		s.agenda.inTurn(s.turnOrder(), ask(DiscardDown, 0))
		s.agenda.next(ask(Govern, s.order[0]), step{kind: resolveStep})
	default:
		s.stage = CommandStage
		s.tell(log, Event{Kind: StageBegan, Stage: CommandStage})
		s.agenda.next(ask(CommitCommand, s.order[0]), step{kind: showCommandsStep}, step{kind: nextTurnStep},
			step{kind: supplyStep})
	}
}

// startYear runs Year Start (7.11).
func (s *State) startYear(log *Events) {
	s.shiftUSAOpinion(log)
	if s.checkEconomicVictory(log); s.over() {
		return
	}
	s.shiftEmpireOpinion(log)
	s.agenda.next(step{kind: dividendsStep})
	s.scheduleReinforcements()
}

// payDividends is the rest of Year Start (7.12 to 7.14).
func (s *State) payDividends(log *Events) {
	s.reshuffle(board.ActionDeck, log)
	s.reshuffle(board.InvestmentDeck, log)
	for _, f := range s.turnOrder() {
		switch d := &s.sides[f]; {
		case s.atWar(f): // 15.3
		case d.unpeaceful:
			s.tell(log, Event{Kind: DividendForfeited, Faction: f})
		default:
			s.drawDividend(f, log)
		}
		s.sides[f].unpeaceful = false
	}
	s.rollOrder(TurnOrderRolled, log)
	if s.allies != 0 {
		s.agenda.next(ask(NameActiveAlly, s.allies.First()))
	}
}

func (s *State) drawDividend(f board.FactionID, log *Events) {
	if s.bag.size == 0 {
		return
	}
	log.final()
	kind := s.bag.take(below(&s.shuffle, int(s.bag.size)))
	s.sides[f].dividends.add(kind, 1)
	s.tellHidingFaces(log, Event{Kind: DividendDrawn, Faction: f, Value: s.b.Dividends()[kind].VP})
}

func (s *State) rollOrder(kind EventKind, log *Events) {
	die := s.roll(log)
	order := s.order[:0]
	for _, f := range s.b.TurnOrder(int(die)) {
		if s.factions().Has(f) {
			order = append(order, f)
		}
	}
	s.tell(log, Event{Kind: kind, Dice: Dice{die}, Order: s.order})
}

func (s *State) endYear(log *Events) {
	if s.settle(log); s.over() {
		return
	}
	if s.year >= s.start().LastYear {
		s.blockades, s.medBlockades = board.AreaSet{}, board.AreaSet{} // 16.5
		s.win(Hegemony, s.leaders(), log)
		return
	}
	for _, f := range s.turnOrder() {
		s.sides[f].raised, s.sides[f].proxy.raised = 0, 0
		s.takeStack(f, int(s.sides[f].stack.size), log)
	}
	s.year++
	s.passive = 0
	s.beginPhase(NewYearPhase, log)
}
