package rules

import (
	"slices"

	"triumph/rules/board"
)

func (s *State) over() bool { return s.result.Victory != 0 }

// win ends the game. The Allies win together (18.0).
func (s *State) win(v Victory, winners board.FactionSet, log *Events) {
	if winners&s.allies != 0 {
		winners |= s.allies
	}
	s.result = Result{Victory: v, Winners: winners}
	log.final()
	s.tell(log, Event{Kind: GameEnded})
}

// conquests returns the capitals that a faction controls and that began as another's (16.1).
func (s *State) conquests(f board.FactionID) board.AreaSet {
	return s.index.land[f].And(s.b.Regions().Capitals).Without(s.b.Faction(f).Capitals)
}

// score counts a faction's victory points (16.1); unless its secrets are known, as a range.
func (s *State) score(f board.FactionID, known bool) Score {
	d := &s.sides[f]
	out := Score{
		Production: s.production(f), Capitals: s.conquests(f), Bases: s.basePoints(f), CivilWar: s.civilWarPoints(f),
		Declarations: d.declaredOn.Len() * s.b.Faction(f).DeclarationCost,
	}
	if known {
		stage, points := s.atomicStage(d.achieved()), 0
		for kind, chit := range s.b.Dividends() {
			points += chit.VP * int(d.dividends.count[kind])
		}
		out.Atomic, out.Dividends = Range{stage, stage}, Range{points, points}
	} else {
		out.Atomic, out.Dividends = s.atomicRange(f), s.dividendRange(int(d.dividends.size))
	}
	sure := out.Production + PointsPerCapital*out.Capitals.Len() + out.Bases + out.CivilWar - out.Declarations
	out.Total = Range{sure + out.Atomic.Min + out.Dividends.Min, sure + out.Atomic.Max + out.Dividends.Max}
	return out
}

// atomicRange bounds a rival's stages of the bomb by what is on show and what a Mole has seen.
func (s *State) atomicRange(f board.FactionID) Range {
	d := &s.sides[f]
	var seen board.TechSet
	for i := range s.sides {
		seen |= s.sides[i].sawTechs[f]
	}
	known, most := d.revealed|seen, int(d.vaultSize)-seen.Len()
	for id := range known.All() {
		if s.b.Tech(id).Effect == board.Atomic {
			most++
		}
	}
	least := s.atomicStage(known)
	return Range{least, max(least, min(most, AtomicStages))}
}

// dividendRange returns the least and the most that some chits can be worth (4.4).
func (s *State) dividendRange(chits int) (r Range) {
	left := chits
	for _, d := range s.b.Dividends() {
		r.Min += d.VP * min(left, d.Count)
		left -= min(left, d.Count)
	}
	left = chits
	for _, d := range slices.Backward(s.b.Dividends()) {
		r.Max += d.VP * min(left, d.Count)
		left -= min(left, d.Count)
	}
	return r
}

// leaders returns the factions with the most victory points. Ties are shared.
func (s *State) leaders() (set board.FactionSet) {
	best := 0
	for _, f := range s.turnOrder() {
		points := s.VictoryPoints(f)
		if set == 0 || points > best {
			best, set = points, 0
		}
		if points == best {
			set.Add(f)
		}
	}
	return set
}

func (s *State) checkEconomicVictory(log *Events) {
	if leaders := s.leaders(); s.VictoryPoints(leaders.First()) >= PointsToWin { // 16.2
		s.win(EconomicVictory, leaders, log)
	}
}

func (s *State) checkMilitaryVictory(log *Events) {
	var winners board.FactionSet
	for _, f := range s.turnOrder() {
		if s.conquests(f).Len() >= CapitalsToWin { // 16.3
			winners.Add(f)
		}
	}
	if winners != 0 && !s.over() {
		s.win(MilitaryVictory, winners, log)
	}
}

// checkBomb says whether the mover can win by the atomic bomb (16.4).
func (s *State) checkBomb() Refusal {
	f := s.turn.who
	switch stage := s.atomicStage(s.sides[f].achieved()); {
	case stage < AtomicStages:
		return refuse(NoBomb).count(stage, AtomicStages)
	case s.turn.moved > 0:
		return refuse(ClaimBeforeMoving)
	case s.phase == WinterPhase:
		return refuse(NoBombInWinter)
	}
	speed := s.speed(f, board.AirForce, board.ByAir)
	for id := range s.index.blocks[f].all() {
		u := &s.units[id]
		if u.typ != board.AirForce || s.armOf(u) != mainArm || s.b.Area(u.area).IsSea() {
			continue
		}
		for rival := range s.opponents(f).All() {
			if s.b.Distance(u.area, s.b.Faction(rival).MainCapital) <= speed {
				return Refusal{}
			}
		}
	}
	return refuse(NoDelivery).count(0, speed)
}
