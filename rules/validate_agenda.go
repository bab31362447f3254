package rules

import (
	"errors"
	"fmt"
	"slices"

	"triumph/rules/board"
)

func (s *State) validateTurn() error {
	t, b := &s.turn, &s.battle
	if t.who != 0 && (t.kind == 0 || t.moved > t.commands || s.nextCommand() < 0 ||
		s.commands[s.nextCommand()].who != t.who) ||
		t.who == 0 && (t.moved != 0 || s.duties() != 0 || b.area != 0) {
		return errors.New("the player turn does not fit the commands")
	}
	var commanders board.FactionSet
	for _, c := range s.commands {
		if c.who != 0 && (c.kind == 0 || commanders.Has(c.who)) {
			return errors.New("a faction has two player turns, or one of no kind")
		}
		commanders.Add(c.who)
	}
	named := board.SetOf(b.defenders()...)
	if named.Len() != len(b.defenders()) || named.Has(t.who) || board.SetOf(b.targets[:]...)&^1 != named {
		return errors.New("the battle's targets are wrong")
	}
	p := s.spending
	spent := int(p.spent[0]) + int(p.spent[board.ActionDeck]) + int(p.spent[board.InvestmentDeck])
	if int(p.left)+spent != int(p.total) {
		return errors.New("the production spent does not add up")
	}
	return nil
}

// maxWaiting leaves room on the agenda for all that one step can schedule.
const maxWaiting = maxSteps - 12

func (s *State) validateAgenda() error {
	g := &s.agenda
	switch bottom := g.steps[1].kind; {
	case s.over() && g.depth == 0:
		return nil
	case s.over() || g.depth > maxWaiting || g.top().kind.decision() == 0 ||
		bottom != phaseStep && bottom != yearEndStep:
		return errors.New("the steps do not lead from a decision to the next phase")
	}
	for i, t := range g.steps[1 : g.depth+1] {
		if !s.stepFits(&t, g.steps[1:i+1]) {
			return fmt.Errorf("the step %q does not fit the game", t.kind)
		}
	}
	if again := *s; !again.waits(again.agenda.top(), nil) || again.agenda != s.agenda {
		return fmt.Errorf("the decision %q is not due", g.top().kind)
	}
	var room [256]Action
	if len(s.Legal(room[:0])) == 0 {
		return fmt.Errorf("the decision %q has no answer", g.top().kind)
	}
	return nil
}

// stepFits reports whether a step has what it needs, given the steps that wait below it.
func (s *State) stepFits(t *step, below []step) bool {
	over := func(k stepKind) bool { return slices.ContainsFunc(below, func(b step) bool { return b.kind == k }) }
	if t.kind.decision() != 0 {
		return s.factions().Has(t.who) && s.decisionFits(t, over(nextTurnStep), over(endBattleStep))
	}
	switch t.kind {
	case phaseStep, yearEndStep:
		return len(below) == 0 && *t == following(s.phase)
	case dealStep, productionStep:
		return s.factions().Has(t.who) && s.phase.Season() == 0
	case nextTurnStep:
		return over(supplyStep) && !over(nextTurnStep)
	case showCommandsStep:
		return over(nextTurnStep) && s.turn.who == 0
	case waveStep:
		return int(t.n) < len(s.b.Reinforcements()) && s.waveCV(int(t.n)) != 0 &&
			t.who == s.b.Power(s.b.Reinforcements()[t.n].Power).Faction
	case sneakStep:
		return s.opponents(s.turn.who).Has(s.turn.sneak) && over(nextTurnStep) && !over(endBattleStep)
	case ambushStep:
		return over(endBattleStep) && s.partisanFaction() != 0
	case lapseStep, combatStep, showBattlesStep, defeatsStep:
		return s.turn.who != 0 && over(nextTurnStep)
	case endBattleStep:
		return s.battle.area != 0 && over(nextTurnStep) && !over(endBattleStep)
	case openBattleStep, roundStep, roundEndStep:
		return over(endBattleStep)
	case unsupportedStep, airHomeStep:
		return over(endBattleStep) && s.factions().Has(t.who)
	case setupOrderStep, openingChitsStep, productionEndStep, resolveStep, discardStep, withdrawalsStep, supplyStep,
		blockadeStep, dividendsStep, isletsStep:
		return true
	default:
		return false
	}
}

func (s *State) decisionFits(t *step, inTurn, inBattle bool) bool {
	intel := s.b.Card(t.card).Intel
	mover := inTurn && t.who == s.turn.who
	switch t.kind.decision() {
	case AnswerSpy, AimSpy:
		seizes := t.is(AnswerSpy) && intel != nil && intel.Effect == board.SeizeDiplomacy
		return intel != nil && intel.Effect != board.Reverse && s.opponents(t.who).Has(t.other) &&
			(!seizes || s.sides[t.who].inPlay.Has(t.card2))
	case PairMole:
		return intel != nil && s.decks[board.InvestmentDeck].discards.Has(t.card) && s.opponents(t.who).Has(t.other)
	case NameActiveAlly:
		return s.allies.Has(t.who)
	case PlaceArrivals:
		return t.who == s.b.USA().Faction && s.inPlay(s.b.USA().Nation) && t.n >= 1 &&
			int(t.n) <= s.b.Power(s.b.Nation(s.b.USA().Nation).Power).MaxCV
	case Muster:
		return s.mustering.Without(s.b.Regions().Settled).Without(s.index.occupied[board.Neutral]).Empty()
	case BreakTie:
		return int(t.n) < len(s.commands) && s.turn.who == 0
	case MoveBlocks, ChooseBattles, NextBattle:
		return mover
	case Protect:
		return inTurn && t.other == s.turn.who && t.other != 0 && s.nations[t.nation].neutral()
	case Ultimatum:
		return mover && s.nations[t.nation].neutral() && s.checkWarOn(t.other).OK()
	case ChooseTargets, JoinBattle, RebaseUnits:
		return mover && inBattle && t.area == s.battle.area
	case RevealTech:
		return s.battle.firing == 0 || inBattle && t.area == s.battle.area
	case CombatAction, EscapeSubs:
		return inBattle && t.area == s.battle.area
	case TakeHit:
		return inBattle && t.who == s.battle.struck
	case Reinforce:
		return len(s.b.Reinforcements()) > 0 && t.who == s.b.Power(s.wave().Power).Faction &&
			t.n != 0 && int(t.n) == s.waveCV(int(s.reinforcing.schedule))
	case Enlist, PlayActivism:
		return s.united(t.who)
	case UseSeizedCard:
		return s.decks[board.ActionDeck].discards.Has(t.card)
	case PlaceRecruits:
		return mover && int(t.n) <= s.turn.recruiting.Len()
	case SneakFire, FireOnPartisans:
		return mover && inBattle && t.area == s.battle.area
	case ClearIslet:
		return s.b.Regions().SingleIslets.Has(t.area)
	case PlaceCadres, AddStrength, OpenDiplomacy, Produce, Govern, DiscardDown, CommitCommand, Withdraw:
		return true
	default:
		return false
	}
}
