package rules

import (
	"fmt"

	"triumph/rules/board"
)

// stepKind is a decision (the values of DecisionKind) or a step that runs by itself.
type stepKind uint8

const (
	setupOrderStep    stepKind = stepKind(decisionEnd) + iota // roll for the short game's order
	dealStep                                                  // who draws its opening hand
	openingChitsStep                                          // the short game's dividends
	phaseStep                                                 // begin phase n
	yearEndStep                                               // advance the year, or count the points
	productionStep                                            // who begins its production
	productionEndStep                                         // blockade markers come off
	resolveStep                                               // diplomacy resolution
	discardStep                                               // the chosen discards are shown
	showCommandsStep                                          // the command cards are shown
	nextTurnStep                                              // the next player turn, if any
	lapseStep                                                 // drop the duties that an opponent made impossible
	combatStep                                                // movement is over
	showBattlesStep                                           // the chosen battles turn face up
	openBattleStep                                            // the targets are known
	roundStep                                                 // the next round, or the battle's end
	roundEndStep                                              // every unit has acted
	unsupportedStep                                           // who's unsupported units leave area
	airHomeStep                                               // who's air forces that acted at sea leave
	endBattleStep                                             // blocks turn upright
	withdrawalsStep                                           // unsupported units leave, map-wide
	defeatsStep                                               // captured capitals fall
	supplyStep                                                // the supply phase
	blockadeStep                                              // Summer's blockade check
	dividendsStep                                             // Year Start goes on, after the reinforcements
	waveStep                                                  // who gets a wave of schedule n
	isletsStep                                                // single islets lose their excess
	sneakStep                                                 // the next battle's sneak fire
	ambushStep                                                // partisans fire first
	stepEnd
)

var stepKeys = []string{
	"setup-order", "deal", "opening-dividends", "begin-phase", "year-end", "begin-production", "end-production",
	"resolve-diplomacy", "show-discards", "show-commands", "next-turn", "lapse-duties", "begin-combat", "show-battles",
	"open-battle", "begin-round", "end-round", "unsupported", "air-home", "end-battle", "withdrawals", "defeats",
	"supply", "blockade", "dividends", "begin-wave", "clear-islets", "begin-sneak-fire", "ambush",
}

func (k stepKind) decision() DecisionKind {
	if k < stepKind(decisionEnd) {
		return DecisionKind(k)
	}
	return 0
}

func (k stepKind) String() string {
	if k < stepKind(decisionEnd) {
		return DecisionKind(k).String()
	}
	return keyOf(stepKeys, k-stepKind(decisionEnd))
}

// step is one thing still to be done.
type step struct {
	kind        stepKind
	who, other  board.FactionID
	area        board.AreaID
	nation      board.NationID
	card, card2 board.CardID
	n           uint8
}

func ask(k DecisionKind, who board.FactionID) step { return step{kind: stepKind(k), who: who} }

func (t step) at(a board.AreaID) step { t.area = a; return t }

func (t step) is(k DecisionKind) bool { return t.kind == stepKind(k) }

const maxSteps = 32

// agenda is where the game stands: a stack of steps, the next on top.
type agenda struct {
	steps [maxSteps + 1]step // from index 1, so that an empty agenda has a zero top
	depth uint8
}

func (g *agenda) top() *step { return &g.steps[g.depth] }

func (g *agenda) pop() step {
	t := g.steps[g.depth]
	g.steps[g.depth] = step{}
	g.depth--
	return t
}

// next schedules steps to run in the order given, before all that were waiting.
func (g *agenda) next(steps ...step) {
	for i := len(steps) - 1; i >= 0; i-- {
		g.depth++
		g.steps[g.depth] = steps[i]
	}
}

// has reports whether a step of this kind waits for who.
func (g *agenda) has(kind stepKind, who board.FactionID) bool {
	for _, t := range g.steps[1 : g.depth+1] {
		if t.kind == kind && t.who == who {
			return true
		}
	}
	return false
}

// inTurn schedules one step for each faction of an order.
func (g *agenda) inTurn(order []board.FactionID, t step) {
	for i := len(order) - 1; i >= 0; i-- {
		t.who = order[i]
		g.next(t)
	}
}

// advance plays on until somebody must decide or the game is over.
func (s *State) advance(log *Events) {
	for !s.over() {
		if t := s.agenda.top(); t.kind.decision() == 0 {
			s.run(s.agenda.pop(), log)
		} else if s.waits(t, log) {
			return
		}
	}
	s.agenda = agenda{}
}

func (s *State) run(t step, log *Events) {
	switch t.kind {
	case setupOrderStep:
		s.orderSetup(log)
	case dealStep:
		s.dealOpeningHand(t.who, log)
	case openingChitsStep:
		s.dealOpeningChits(log)
	case phaseStep:
		s.beginPhase(Phase(t.n), log)
	case yearEndStep:
		s.endYear(log)
	case productionStep:
		s.beginProduction(t.who, log)
	case productionEndStep:
		s.blockades, s.medBlockades = board.AreaSet{}, board.AreaSet{} // 14.23
	case resolveStep:
		s.resolveDiplomacy(log)
	case discardStep:
		s.showDiscards(log)
	case showCommandsStep:
		s.showCommands(log)
	case nextTurnStep:
		s.nextTurn(log)
	case lapseStep:
		s.lapseDuties(log)
	case supplyStep:
		s.checkSupply(log)
	case blockadeStep:
		s.markBlockades(log)
	case combatStep:
		s.beginCombat(log)
	case showBattlesStep:
		s.showBattles(log)
	case openBattleStep:
		s.openBattle()
	case roundStep:
		s.beginRound(log)
	case roundEndStep:
		s.endRound()
	case unsupportedStep:
		s.withdrawUnsupported(t.who, t.area)
	case airHomeStep:
		s.sendAirHome(t.who)
	case endBattleStep:
		s.endBattle(log)
	case withdrawalsStep:
		s.withdrawEverywhere()
	case dividendsStep:
		s.payDividends(log)
	case waveStep:
		s.beginWave(t, log)
	case isletsStep:
		s.clearIslets()
	case sneakStep:
		s.nextSneakFire(log)
	case ambushStep:
		s.ambush(log)
	case defeatsStep:
		s.settleDefeats(log)
	default:
		panic(unhandled(t.kind))
	}
}

// unhandled is the panic of a switch that lacks a kind. Validate lets no such step into a game.
func unhandled(kind fmt.Stringer) string { return "rules: no case for " + kind.String() }

// waits reports whether the decision on top must be asked. If not, it has moved
// the game on. It looks only at public facts, so that being asked tells nothing.
func (s *State) waits(t *step, log *Events) bool {
	switch t.kind.decision() {
	case PlaceCadres:
		return s.keepIf(s.cadresLeft(t.who) > 0)
	case OpenDiplomacy:
		return s.keepIf(t.n > 0)
	case PlaceArrivals:
		return s.keepIf(s.usa.due != 0)
	case Govern, CommitCommand:
		return s.waitsForCard(t, log)
	case AnswerSpy:
		return s.waitsForDoubleAgent(t, log)
	case AimSpy:
		return s.keepIf(s.hasSpyTarget(t.card, t.other))
	case PairMole:
		return s.keepIf(s.sides[t.who].hand.size > 0 && s.sides[t.other].vaultSize > 0)
	case Muster:
		return s.waitsForMuster(t)
	case DiscardDown:
		return s.keepIf(s.discardsDue(t.who) > 0)
	case BreakTie:
		return s.keepIf(s.tied(int(t.n)) > 1)
	case Protect:
		return s.waitsForProtector(t, log)
	case ChooseBattles:
		return s.keepIf(t.n > 0 || s.mayChooseBattles())
	case NextBattle:
		return s.waitsForNextBattle(log)
	case ChooseTargets:
		return s.waitsForTargets()
	case JoinBattle:
		return s.waitsForGroup(log)
	case CombatAction:
		return s.waitsForAction(t, log)
	case TakeHit:
		return s.waitsForCasualty(log)
	case Withdraw:
		return s.waitsForWithdrawal(t, log)
	case EscapeSubs:
		return s.waitsForEscape(t, log)
	case RebaseUnits:
		return s.keepIf(!s.rebasers(t.who, t.area).empty())
	case Reinforce:
		return s.waitsForWave()
	case PlayActivism:
		return s.keepIf(!s.activism.Empty())
	case PlaceRecruits:
		return s.waitsForRecruits(t, log)
	case ClearIslet:
		return s.keepIf(s.blocksOf(t.who, t.area).len() > 1)
	case SneakFire:
		return s.keepIf(!s.sneakers().empty())
	case FireOnPartisans:
		return s.waitsForSuppressor(log)
	case AddStrength, NameActiveAlly, Produce, MoveBlocks, Ultimatum, RevealTech, Enlist, UseSeizedCard:
		return true
	default:
		panic(unhandled(t.kind))
	}
}

// keepIf drops the decision on top unless it is needed.
func (s *State) keepIf(needed bool) bool {
	if !needed {
		s.agenda.pop()
	}
	return needed
}
