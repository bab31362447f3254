package rules

import "triumph/rules/board"

// Pending returns the decision that the game waits for.
func (s *State) Pending() Decision {
	t := s.agenda.top()
	d := Decision{
		Kind: t.kind.decision(), Seat: s.SeatOf(t.who), Faction: t.who, Other: t.other,
		Area: t.area, Nation: t.nation, Card: t.card, Card2: t.card2, Count: s.pendingCount(t),
	}
	switch d.Kind {
	case MoveBlocks:
		d.Block = s.turn.selected
	case RevealTech, CombatAction:
		d.Type = s.battle.firing
	}
	return d
}

func (s *State) pendingCount(t *step) int {
	switch t.kind.decision() {
	case PlaceCadres:
		return s.cadresLeft(t.who)
	case AddStrength, Produce, Enlist:
		return int(s.spending.left)
	case OpenDiplomacy, PlaceArrivals, Reinforce, PlaceRecruits:
		return int(t.n)
	case Govern, CommitCommand:
		return int(s.passes)
	case DiscardDown:
		return s.discardsDue(t.who)
	case MoveBlocks:
		return s.turn.commandsLeft()
	case ChooseBattles, NextBattle:
		return s.turn.active.Or(s.turn.suppress).Len()
	case PlayActivism:
		return s.activism.Len()
	case ClearIslet:
		return s.blocksOf(t.who, t.area).len() - 1
	case JoinBattle:
		return s.groupLeaders().len()
	case TakeHit:
		return int(s.battle.hits)
	case Withdraw:
		return s.flagged(t.who, t.area, leaving).len()
	default:
		return 0
	}
}

// Legal appends every answer to the pending decision to buf. It adds at least
// one until the game is over.
func (s *State) Legal(buf []Action) []Action {
	t := s.agenda.top()
	switch t.kind.decision() {
	case PlaceCadres, Muster, PlaceArrivals, Reinforce:
		return s.listPlacements(t, buf)
	case AddStrength, Produce, Enlist:
		return s.listPurchases(t, buf)
	case OpenDiplomacy:
		return orDone(s.listDiplomacy(t.who, buf), len(buf))
	case NameActiveAlly:
		return listFactions(buf, Activate, s.allies)
	case Govern:
		return s.listGovernment(t.who, buf)
	case AnswerSpy:
		if s.doubleAgent(t.who) != 0 {
			buf = append(buf, Action{Verb: DoubleAgent})
		}
		return append(buf, Action{Verb: Pass})
	case AimSpy:
		return s.listSpyTargets(t.card, t.other, buf)
	case PairMole:
		return append(s.listPairs(t, buf), Action{Verb: Pass})
	case DiscardDown:
		d := &s.sides[t.who]
		return listCards(buf, Discard, d.hand.cards.Without(d.picked))
	case CommitCommand:
		return s.listCommitments(t.who, buf)
	case BreakTie:
		return listFactions(buf, First, s.tiedFactions(int(t.n)))
	case MoveBlocks:
		return s.listMovement(buf)
	case Protect:
		return append(buf, Action{Verb: Repudiate, Nation: t.nation}, Action{Verb: Pass})
	case Ultimatum:
		return s.listWarCards(t.other, buf)
	case ChooseBattles:
		return append(s.listBattleChoices(buf), Action{Verb: Done})
	case NextBattle:
		return listAreas(buf, Action{Verb: Fight}, s.nextBattles())
	case ChooseTargets:
		if s.battle.targets[0] != 0 {
			buf = append(buf, Action{Verb: Done})
		}
		return listFactions(buf, Target, s.untargeted())
	case JoinBattle:
		return listBlocks(buf, Join, s.flagged(t.who, t.area, waiting))
	case RevealTech:
		return append(s.listReveals(t.who, buf), Action{Verb: Pass})
	case CombatAction:
		return s.listCombatActions(t.who, buf)
	case TakeHit:
		return listBlocks(buf, Hit, s.casualties())
	case Withdraw:
		return s.listExits(s.flagged(t.who, t.area, leaving), true, buf)
	case EscapeSubs:
		return append(listBlocks(buf, Escape, s.escapers(t.who)), Action{Verb: Done})
	case RebaseUnits:
		return append(s.listExits(s.rebasers(t.who, t.area), false, buf), Action{Verb: Done})
	case PlayActivism:
		return s.listActivism(t.who, buf)
	case UseSeizedCard:
		return s.listSeizedCard(t, buf)
	case PlaceRecruits:
		return listAreas(buf, Action{Verb: Recruit}, s.turn.recruiting)
	case ClearIslet:
		return listBlocks(buf, Hit, s.blocksOf(t.who, t.area))
	case SneakFire:
		return s.listSneakFire(buf)
	case FireOnPartisans:
		return listBlocks(buf, Suppress, s.nextSuppressors())
	case 0: // the game is over
		return buf
	default:
		panic(unhandled(t.kind))
	}
}

// orDone adds Done if nothing was added to buf after its first n actions.
func orDone(buf []Action, n int) []Action {
	if len(buf) == n {
		return append(buf, Action{Verb: Done})
	}
	return buf
}

func listFactions(buf []Action, v Verb, set board.FactionSet) []Action {
	for f := range set.All() {
		buf = append(buf, Action{Verb: v, Faction: f})
	}
	return buf
}

func listCards(buf []Action, v Verb, set board.CardSet) []Action {
	for c := range set.All() {
		buf = append(buf, Action{Verb: v, Card: c})
	}
	return buf
}

func listBlocks(buf []Action, v Verb, set blockSet) []Action {
	a := Action{Verb: v}
	for id := range set.all() {
		buf = append(buf, a)
		buf[len(buf)-1].Block = id
	}
	return buf
}

func listAreas(buf []Action, a Action, set board.AreaSet) []Action {
	for area := range set.All() {
		buf = append(buf, a)
		buf[len(buf)-1].Area = area
	}
	return buf
}
