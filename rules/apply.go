package rules

// Apply plays an action and runs the game on to the next decision, adding what
// happened to log, which may be nil. A refused action changes nothing, and its
// error is a [Refusal].
func (s *State) Apply(a Action, log *Events) error {
	if r := s.checkAndComplete(&a); !r.OK() {
		return r
	}
	t := s.agenda.top()
	seat := s.SeatOf(t.who)
	if log != nil {
		log.Undoable = true
	}
	s.play(t, &a, log)
	s.advance(log)
	if !seat.Plays(s.agenda.top().who) {
		log.final()
	}
	return nil
}

func (s *State) play(t *step, a *Action, log *Events) {
	if a.Verb.free() {
		s.playFree(t, a, log)
		return
	}
	switch t.kind.decision() {
	case PlaceCadres, Muster, PlaceArrivals, Reinforce:
		s.playPlacement(t, a, log)
	case AddStrength, Produce, Enlist:
		s.playPurchase(t, a, log)
	case OpenDiplomacy:
		s.playOpeningDiplomacy(t, a, log)
	case NameActiveAlly:
		s.agenda.pop()
		s.activate(a.Faction, log)
	case Govern:
		s.playGovernment(t, a, log)
	case AnswerSpy, AimSpy, PairMole:
		s.playSpyReply(s.agenda.pop(), a, log)
	case DiscardDown:
		s.sides[t.who].picked.Add(a.Card)
	case CommitCommand:
		s.playCommitment(t, a, log)
	case BreakTie:
		s.putFirst(int(t.n), a.Faction)
		t.n++
	case MoveBlocks:
		s.playMovement(a, log)
	case Protect:
		s.standFirm(s.agenda.pop(), log)
	case Ultimatum:
		nation := s.agenda.pop().nation
		s.declareWar(a.Faction, a.Card, log)
		s.violate(nation, log)
	case PlayActivism:
		s.playActivism(t.who, a, log)
	case UseSeizedCard:
		s.useSeizedCard(s.agenda.pop(), a, log)
	case PlaceRecruits:
		s.placeRecruit(t, a.Area, log)
	case ClearIslet:
		s.tellBlock(log, a.Block, Event{Kind: IsletCleared})
		s.remove(a.Block)
	case FireOnPartisans:
		s.suppress(a.Block, log)
	case ChooseBattles, NextBattle, ChooseTargets, JoinBattle, RevealTech, CombatAction, TakeHit, Withdraw, EscapeSubs,
		RebaseUnits, SneakFire:
		s.playCombat(t, a, log)
	default:
		panic(unhandled(t.kind))
	}
}

func (s *State) playCombat(t *step, a *Action, log *Events) {
	switch a.Verb {
	case Done:
		if done := s.agenda.pop(); done.is(EscapeSubs) {
			s.submerge(done.who, log)
		}
	case Pass:
		if who := s.agenda.pop().who; s.battle.firing != 0 || s.battle.suppression {
			s.battle.asked.Add(who)
		}
	case Attack, Hunt, Surface:
		t.n = 1 // from now on Done is asked for, so that the choice can be undone
		s.chooseBattle(a, log)
	case Suppress:
		t.n = 1
		s.commitSuppressor(a.Block, log)
	case Fight:
		s.beginBattle(a.Area, log)
	case Target:
		s.target(a.Faction, log)
	case Join:
		s.joinGroup(a.Block, log)
	case Fire, Strike, Kamikaze:
		s.fire(a, log)
	case Bomb:
		s.bomb(a.Block, log)
	case Hold:
		s.units[a.Block].flags |= acted
		s.tellBlock(log, a.Block, Event{Kind: HeldFire})
	case Retreat, Rebase:
		s.exit(a, log)
	case Hit:
		s.takeHit(a.Block, log)
	case Escape:
		s.escape(a.Block, log)
	default:
		panic(unhandled(a.Verb))
	}
}
