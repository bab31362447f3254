package rules_test

import (
	"fmt"
	"slices"

	"triumph/rules"
	"triumph/rules/board"
)

// dispute is two enemies in one sea, with more than convoys and escaped submarines between them.
type dispute struct {
	sea  board.AreaID
	f, g board.FactionID
}

// seaWatch checks that no sea fought over in a combat phase is still disputed at its end (12.23).
// That is no invariant of a state, since a scenario or a Winter war (10.4) may leave a sea unfought.
type seaWatch struct {
	attacker board.FactionID
	fought   board.AreaSet
	standing []dispute // as movement ended
}

// disputes lists them in some seas. With justJoined, it takes the Empire to be neutral still.
func disputes(s *rules.State, seas board.AreaSet, justJoined bool) (found []dispute) {
	v, empire := s.View(rules.Referee), s.Board().Empire()
	neutral := justJoined || v.Nation(empire.Nation).Status != rules.Satellite
	aloof := func(b rules.Block) bool { // a neutral empire's ships are nobody's enemy (P2.2)
		return b.Escaped || b.Power == empire.Power && neutral
	}
	for sea := range seas.All() {
		blocks := slices.DeleteFunc(slices.Collect(v.BlocksIn(sea)), aloof)
		for _, x := range blocks {
			for _, y := range blocks {
				if v.AtWar(x.Faction, y.Faction) && v.Fights(x.Type, sea) != board.Convoy {
					found = append(found, dispute{sea, min(x.Faction, y.Faction), max(x.Faction, y.Faction)})
				}
			}
		}
	}
	return found
}

func (w *seaWatch) before(s *rules.State, a rules.Action) {
	if d := s.Pending(); d.Kind == rules.MoveBlocks && a.Verb == rules.Done {
		*w = seaWatch{attacker: d.Faction, standing: disputes(s, s.Board().Regions().Seas, false)}
	}
}

func (w *seaWatch) after(s *rules.State, events []rules.Event) error {
	ended, joined := false, false
	for _, e := range events {
		ended = ended || e.Kind == rules.TurnBegan || e.Kind == rules.StageBegan
		// One action may run on to a New Year whose alliance disputes the sea afresh (P8.43).
		joined = joined || ended && e.Kind == rules.EmpireJoined
		if e.Kind == rules.BattleBegan && s.Board().Area(e.Area).IsSea() {
			w.fought.Add(e.Area)
		}
	}
	if !ended || w.fought.Empty() {
		return nil
	}
	for _, d := range disputes(s, w.fought, joined) {
		// Two others who were already at odds there do not fight each other in this faction's turn (12.1).
		if d.f == w.attacker || d.g == w.attacker || !slices.Contains(w.standing, d) {
			return fmt.Errorf("%s was fought over, and is still disputed", s.Board().Area(d.sea).Key)
		}
	}
	w.fought = board.AreaSet{}
	return nil
}
