package rules

import (
	"errors"
	"fmt"
	"slices"
)

// Validate tests the rules' invariants.
func (s *State) Validate() error {
	for _, check := range []func() error{s.validAgenda, s.validUnits, s.validAreas, s.validPowers, s.validCalm} {
		if err := check(); err != nil {
			return err
		}
	}
	fresh := *s
	if fresh.Derive(); fresh != *s {
		return errors.New("what is derived from the state is out of date")
	}
	l := lister{most: 2}
	if s.list(s.Pending(), &l); s.Ending == NotOver && !l.full() {
		return fmt.Errorf("the decision %s has %d answers", s.Pending().Step, l.n)
	}
	return nil
}

// lastSteps are those that can be at the bottom of the agenda, since each lays out what follows it.
var lastSteps = []Step{fillCup, nextCounter, endTurn, Over}

func (s *State) validAgenda() error {
	years := s.Board.Setup.Years
	markers := int(s.Powers[Nobody].Cup[CrisisMarker]) + int(s.Crises)
	switch {
	case s.depth == 0 || s.depth > maxTasks/2 || s.Pending().Step > Over || !slices.Contains(lastSteps, s.Agenda[0].Step):
		return errors.New("the agenda does not stand at a decision")
	case (s.Pending().Step == Over) != (s.Ending != NotOver):
		return errors.New("the game is over, but has no ending, or the reverse")
	case s.Ending == NotOver && !s.active.Has(s.Pending().Power):
		return errors.New("no active power is to decide")
	case !slices.Contains(years, s.Year) || s.Agenda[0].Step == endTurn && s.Year == years[len(years)-1]:
		return fmt.Errorf("there is no such turn as %d", s.Year)
	case int(s.Crisis) >= len(s.Board.Crises) || s.Phase != EndPhase && markers != s.Board.Setup.CrisisMarkers:
		return errors.New("the crises do not add up")
	case s.Posture == NoPosture || s.Command.Left > 8 || (s.Crowded != NoUnit && s.Units[s.Crowded].Type == NoCounter):
		return errors.New("the posture, the military actions or the crowded unit is impossible")
	}
	for i, t := range s.Agenda {
		if i >= int(s.depth) && t != (Task{}) || !s.validTask(t) {
			return fmt.Errorf("the task %s is impossible", t.Step)
		}
	}
	return nil
}

func (s *State) validTask(t Task) bool {
	op := &s.Operation
	operating := op.Kind != NoOp && op.Target != NoArea && op.Primary[Attacker] != Nobody && op.Augment <= 8
	switch t.Step {
	case Holding:
		return s.Drawn.Power == t.Power && s.Drawn.Counter >= Army && s.Drawn.Counter <= Offensive
	case Stowing:
		card := &s.Powers[t.Power]
		return Counter(t.N) == Flag && card.Flags > 0 || Counter(t.N) == Offensive && card.Offensives > 0
	case FreeAction:
		return Policy(t.N) < policyCount
	case Arriving:
		return s.Units[t.N].Type != NoCounter
	case Claiming:
		return Power(t.N) < powerCount
	case Assaulting, FallingBack, Expanding:
		return Faction(t.N) == Left || Faction(t.N) == Right
	case NamingPrimary, Escorting, Augmenting, Supporting, Yielding, Losing, Retreating, Returning:
		return operating && t.N <= 1
	}
	return t.Step < checkDemocracy || t.Step > finishOperation || operating && t.N <= 1
}

func (s *State) validUnits() error {
	for i, piece := range s.Units {
		if piece == (Piece{}) {
			continue
		}
		if !piece.Type.IsUnit() || Unit(i).Power() == Nobody || piece.Area == NoArea ||
			piece.Upgraded && upgradeOf[piece.Type] == NoCounter {
			return fmt.Errorf("unit %d is impossible", i)
		}
		if s.Operation.Kind == NoOp && (piece.From != NoArea || piece.Marks&^(Deployed|Moved) != 0) {
			return fmt.Errorf("%s is marked for an operation, but there is none", s.UnitID(Unit(i)))
		}
	}
	for _, u := range s.Operation.Escorts {
		if u != NoUnit && s.Units[u].Type != Fleet {
			return errors.New("an invasion's fleet is missing")
		}
	}
	return nil
}

func (s *State) validAreas() error {
	b := s.Board
	for a := range Area(areaCount) {
		status, facts := s.Areas[a], &b.Areas[a]
		_, natural := s.Resources(a)
		aided := s.backers(a, Left)|s.backers(a, Right) != 0
		bare := Status{}
		if facts.Base.Name != "" {
			bare.Base = status.Base
		}
		var sound bool
		switch {
		case !b.Ground.Has(a):
			sound = status == bare && !aided
		case status.CivilWar:
			sound = s.Controller(a) == Nobody && !status.Influence && status.Chinese == NoFaction
		case status.Chinese != NoFaction:
			sound = status.MinorArmy && b.China.Has(a) && s.backers(a, status.Chinese.Other()) == 0
		default:
			sound = aided == status.Influence
		}
		if !sound || natural < 0 || status.Neutral && (status.Cube != Nobody || facts.Owner == Nobody) ||
			status.Base != bare.Base {
			return fmt.Errorf("the markers in %q are impossible", facts.ID)
		}
	}
	return nil
}

func (s *State) validPowers() error {
	shared := s.Powers[Nobody]
	if shared.Cup[CrisisMarker], shared.Cup[CivilWarMarker] = 0, 0; shared != (Card{}) {
		return errors.New("a counter belongs to nobody")
	}
	for p := range Everyone.All() {
		card := &s.Powers[p]
		for c := Army; c <= Resource; c++ {
			if s.Available(p, c) < 0 {
				return fmt.Errorf("%s has too many of %s", p, c)
			}
		}
		misplaced := card.Cup[NoCounter] | card.Cup[Resource] | card.Cup[CrisisMarker] | card.Cup[CivilWarMarker]
		if s.AvailableAid(p) < 0 || misplaced != 0 || card.Reserve > Resource || s.Allied.Has(p) && s.Allies(p) == 0 ||
			s.InPlay(p) > slices.Max(s.Board.Powers[p].Limit[:]) {
			return fmt.Errorf("the status card of %s is impossible", p)
		}
		for q := range Everyone.All() {
			if card.Enemies.Has(q) != s.Powers[q].Enemies.Has(p) || (card.Enemies &^ p.Opposing()).Has(q) ||
				s.Allies(p).Has(q) && card.Enemies != s.Powers[q].Enemies {
				return fmt.Errorf("the wars of %s and %s do not agree", p, q)
			}
		}
	}
	return nil
}

// calmSteps are the decisions at which nothing is half done.
var calmSteps = []Step{TakingFlag, Lending, Converting, Building, Reserving, Interrupting, Holding, Commanding}

func (s *State) validCalm() error {
	if !slices.Contains(calmSteps, s.Pending().Step) {
		return nil
	}
	if s.Operation != (Operation{}) || s.Tests[0] != (Test{}) || !s.Openings.Empty() || s.suddenEnding() != NotOver {
		return errors.New("something was left unfinished")
	}
	for p := range Everyone.All() {
		f, card := s.footingOf(p), &s.Powers[p]
		switch {
		case card.Surrendered && (s.InPlay(p) > 0 || !s.forces[p].cubes.Or(s.forces[p].bases).Empty() || card.Enemies != 0):
			return fmt.Errorf("%s has surrendered, but is still in play", p)
		case !card.Surrendered && (card.Stability == Collapsing || s.Sites(p).Empty()):
			return fmt.Errorf("%s should have collapsed or surrendered", p)
		case s.InPlay(p) > s.Limit(p):
			return fmt.Errorf("%s is over its force pool limit", p)
		case s.hasStranded(&f, p):
			return fmt.Errorf("%s has a unit where it may not stay", p)
		}
	}
	return nil
}
