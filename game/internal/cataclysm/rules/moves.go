package rules

// This file answers the decisions whose verb is Move. In each, a unit moves once, straight to where it will stay.

// movers returns the powers whose units a decision may move.
func (s *State) movers(t Task) PowerSet {
	switch t.Step {
	case Deploying, Arriving, Displacing:
		return Only(t.Power)
	case Regrouping:
		return t.Set
	case Retreating, Returning:
		return s.Friends(t.Power)
	}
	return 0
}

// mayMove says whether a decision lets a unit move at all.
func (s *State) mayMove(m *mover, t Task, u Unit) Refusal {
	piece := s.Units[u]
	var concerned bool
	switch t.Step {
	case Arriving:
		return unless(u == Unit(t.N), NotOffered)
	case Displacing:
		concerned = !s.engaged(u) && s.stranded(&m.footing, u)
	case Retreating:
		concerned = piece.Marks&Leaving != 0
	case Returning:
		concerned = piece.Marks&Escort != 0
	case Regrouping:
		concerned = piece.Type.Class() == Air || piece.Type.Class() == Class(t.N)
	default:
		concerned = true
	}
	crowd := s.Units[s.Crowded]
	switch {
	case !concerned:
		return NotOffered
	case piece.immobile():
		return Immobile
	case piece.Marks&Moved != 0 && t.Step != Displacing:
		return AlreadyMoved
	case s.Crowded != NoUnit && (piece.Area != crowd.Area || piece.Type.Class() != crowd.Type.Class()):
		return OverLimit
	}
	return Allowed
}

// paths returns the areas that a decision lets a unit reach, whether or not it may stay there.
func (s *State) paths(m *mover, t Task, u Unit) AreaSet {
	piece := s.Units[u]
	var areas AreaSet
	switch t.Step {
	case Retreating:
		areas = s.retreats(&m.footing, u)
	case Returning:
		areas = s.havens(&m.footing, u).With(piece.From)
	case Regrouping: // 10.11
		areas = s.Board.steps(piece.Type.Class())[piece.Area]
		if piece.Area != t.Area {
			return areas.And(Just(t.Area))
		}
		if piece.From != NoArea && piece.Type != Army {
			areas = areas.Or(s.havens(&m.footing, u)).With(piece.From)
		}
	default:
		areas = s.deployment(m, u.Power(), piece.Type, piece.Area)
	}
	return areas.Without(piece.Area)
}

// retreats returns where a unit that did not come for the operation could retreat, given room (10.10).
func (s *State) retreats(f *footing, u Unit) AreaSet {
	if s.Units[u].Type == Army {
		return s.Board.ByLand[s.Units[u].Area]
	}
	return s.havens(f, u).Without(s.Units[u].Area)
}

// destinations returns where a unit that may move can end its move.
func (s *State) destinations(m *mover, t Task, u Unit) AreaSet {
	piece, paths := s.Units[u], s.paths(m, t, u)
	if paths.Empty() {
		return paths
	}
	areas := s.withRoom(&m.footing, u.Power(), piece, u, paths)
	if s.Crowded != NoUnit || t.Step != Deploying && t.Step != Regrouping {
		return areas
	}
	for a := range paths.Minus(areas).And(s.Occupied(s.movers(t), piece.Type.Class())).All() {
		if s.canSwap(m, t, u, a) {
			areas = areas.With(a)
		}
	}
	return areas
}

// canSwap reports whether a unit may enter a full area in passing (7.1): an unlike one there could take its place.
func (s *State) canSwap(m *mover, t Task, u Unit, a Area) bool {
	piece, f := s.Units[u], &m.footing
	for v := range s.At(a) {
		other := s.Units[v]
		alike := v.Power() == u.Power() && other.Type == piece.Type && other.Upgraded == piece.Upgraded
		if alike || other.Type.Class() != piece.Type.Class() || !s.movers(t).Has(v.Power()) {
			continue
		}
		if s.mayMove(m, t, v) == Allowed && !s.withRoom(f, u.Power(), piece, v, Just(a)).Empty() &&
			!s.withRoom(f, v.Power(), other, u, s.paths(m, t, v).And(Just(piece.Area))).Empty() {
			return true
		}
	}
	return false
}

// Destinations returns where the pending decision lets a unit move.
func (s *State) Destinations(u Unit) AreaSet {
	t := s.Pending()
	if !s.movers(t).Has(u.Power()) || s.Units[u].Type == NoCounter {
		return AreaSet{}
	}
	m := mover{footing: s.footingOf(t.Power)}
	if s.mayMove(&m, t, u) != Allowed {
		return AreaSet{}
	}
	return s.destinations(&m, t, u)
}

// mayFinish says whether the moves may end here: limits must hold, unless nothing can be done about it.
func (s *State) mayFinish(m *mover, t Task) Refusal {
	if s.Crowded != NoUnit {
		return OverLimit
	}
	if t.Step == Deploying {
		return Allowed
	}
	for u := range s.unitsOfAll(s.movers(t)) {
		present := t.Step != Regrouping || s.Units[u].Area == t.Area
		if present && s.mayMove(m, t, u) == Allowed && s.stranded(&m.footing, u) && !s.destinations(m, t, u).Empty() {
			return MustLeave
		}
	}
	return Allowed
}

// mayWithdraw is 8.4. A logistics unit stays while others need the room that it gives.
func (s *State) mayWithdraw(t Task, u Unit) Refusal {
	piece, friends := s.Units[u], s.Friends(t.Power)
	switch {
	case !piece.immobile():
		return WrongUnit
	case s.Crowded != NoUnit:
		return OverLimit
	case !s.Lines(t.Power).Has(piece.Area):
		return NoLine
	case piece.Type == Fortress || !s.Board.Seas.Or(s.Board.Restricted).Has(piece.Area):
		return Allowed
	}
	land := s.Count(piece.Area, friends, Land)
	if s.Areas[piece.Area].MinorArmy {
		land++
	}
	return unless(max(land, s.Count(piece.Area, friends, Naval), s.Count(piece.Area, friends, Air)) <= 1, OverLimit)
}

// doomed reports whether a unit that must move cannot (7.1.3, 10.10).
func (s *State) doomed(m *mover, t Task, u Unit) bool {
	r := s.mayMove(m, t, u)
	return r == Immobile || r == Allowed && s.destinations(m, t, u).Empty()
}

func (s *State) checkMove(t Task, a Action) Refusal {
	m := mover{footing: s.footingOf(t.Power)}
	switch {
	case a.Verb == Done:
		return s.mayFinish(&m, t)
	case !s.movers(t).Has(a.Unit.Power()):
		return NotYours
	case a.Verb == Withdraw:
		return s.mayWithdraw(t, a.Unit)
	case a.Verb == Remove:
		return unless(s.doomed(&m, t, a.Unit), NotOffered)
	}
	if r := s.mayMove(&m, t, a.Unit); r != Allowed {
		return r
	}
	switch piece := s.Units[a.Unit]; {
	case s.destinations(&m, t, a.Unit).Has(a.Area):
		return Allowed
	case s.Board.Remote.Minus(s.Controlled(a.Unit.Power())).Has(a.Area):
		return RemoteArea
	case !s.paths(&m, t, a.Unit).Has(a.Area):
		return NoPath
	case !s.places(&m.footing, a.Unit.Power(), piece).Minus(m.strangers).Has(a.Area):
		return CannotStay
	}
	return NoRoom
}

func (s *State) listMoves(t Task, l *lister) {
	m := mover{footing: s.footingOf(t.Power)}
	forced := t.Step == Displacing || t.Step == Retreating
	if !forced && s.mayFinish(&m, t) == Allowed {
		l.add(Action{Verb: Done})
	}
	for u := range s.unitsOfAll(s.movers(t)) {
		if l.full() {
			return
		}
		if s.twinBefore(u) != NoUnit && t.Step != Arriving {
			continue
		}
		r := s.mayMove(&m, t, u)
		var areas AreaSet
		if r == Allowed {
			areas = s.destinations(&m, t, u)
		}
		for a := range areas.All() {
			l.add(Action{Verb: Move, Unit: u, Area: a})
		}
		if forced && areas.Empty() && (r == Allowed || r == Immobile) {
			l.add(Action{Verb: Remove, Unit: u})
		}
		if t.Step == Deploying && r == Immobile && s.mayWithdraw(t, u) == Allowed {
			l.add(Action{Verb: Withdraw, Unit: u})
		}
	}
}

var moveCauses = [Over]Cause{
	Deploying: ByDeployment, Arriving: ByDeployment, Displacing: ByDisplacement, Retreating: ByRetreat,
	Regrouping: ByRegrouping, Returning: ByRegrouping,
}

func (s *State) playMove(t Task, a Action) {
	if a.Verb == Done {
		if s.Operation.Kind == NoOp {
			s.clearMarks(Moved)
		}
		return
	}
	if t.Step != Arriving {
		s.push(t)
	}
	switch a.Verb {
	case Remove:
		s.destroy(a.Unit, moveCauses[t.Step])
	case Withdraw:
		s.withdraw(a.Unit)
	default:
		s.move(a.Unit, a.Area, moveCauses[t.Step])
		s.markMoved(t, a.Unit)
	}
}

func (s *State) markMoved(t Task, u Unit) {
	piece := &s.Units[u]
	switch t.Step {
	case Arriving:
	case Displacing:
		piece.Marks &^= Activated | Extended // 9.2
	case Deploying, Regrouping:
		piece.Marks |= Moved
		if t.Step == Deploying && s.Command.Left > 0 {
			piece.Marks |= Deployed
		}
		s.Crowded = NoUnit
		if f := s.footingOf(t.Power); s.room(&f, u.Power(), piece.Type, piece.Area, u) <= 0 {
			s.Crowded = u
		}
	default:
		piece.Marks = piece.Marks&^Leaving | Moved
	}
}

func (s *State) withdraw(u Unit) {
	kind := s.Units[u].Type
	pile := s.arrivalPile(kind)
	s.emitUnit(u, Event{Kind: Withdrawn, Pile: pile})
	s.lift(u)
	s.Powers[u.Power()].pile(pile)[kind]++
}
