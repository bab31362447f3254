package rules

import (
	"slices"

	"triumph/rules/board"
)

// maxSchedules is the most reinforcements that a board holds.
const maxSchedules = 4

// reinforcing tracks the board's schedules of free units (P7.13).
type reinforcing struct {
	called   [maxSchedules]int // the year of the first wave, if a war has set it
	schedule uint8             // the one whose wave is being placed
	due      board.Set[uint8]  // the places in its Types that are left
}

// firstWave returns the year in which a schedule begins, as things stand; 0 if it has none.
func (s *State) firstWave(schedule int) int {
	if year := s.reinforcing.called[schedule]; year != 0 {
		return year
	}
	return s.b.Reinforcements()[schedule].FirstYear
}

// callReinforcements starts, for next year, the victim's schedules that have not begun (P15.22).
func (s *State) callReinforcements(declarer, victim board.FactionID, log *Events) {
	for i := range s.b.Reinforcements() {
		r, first := &s.b.Reinforcements()[i], s.firstWave(i)
		if s.b.Power(r.Power).Faction == victim && r.DeclaredBy.Has(declarer) && (first == 0 || first > s.year+1) {
			s.reinforcing.called[i] = s.year + 1
			s.tell(log, Event{Kind: ScheduleStarted, Faction: victim, Count: i})
		}
	}
}

// scheduleReinforcements lines up this year's waves, in turn order.
func (s *State) scheduleReinforcements() {
	for _, f := range slices.Backward(s.turnOrder()) {
		for i := len(s.b.Reinforcements()) - 1; i >= 0; i-- {
			if s.b.Power(s.b.Reinforcements()[i].Power).Faction == f && s.waveCV(i) != 0 {
				s.agenda.next(step{kind: waveStep, who: f, n: uint8(i)})
			}
		}
	}
}

// waveCV returns the strength of a schedule's units this year; 0 if none come.
func (s *State) waveCV(schedule int) int {
	waves, i := s.b.Reinforcements()[schedule].Waves, s.year-s.firstWave(schedule)
	if i < 0 || i >= len(waves) {
		return 0
	}
	return waves[i]
}

func (s *State) beginWave(t step, log *Events) {
	s.reinforcing.schedule = t.n
	s.reinforcing.due = 1<<len(s.wave().Types) - 1
	s.tell(log, Event{Kind: ReinforcementsCame, Faction: t.who, Count: int(t.n)})
	s.agenda.next(step{kind: stepKind(Reinforce), who: t.who, n: uint8(s.waveCV(int(t.n)))})
}

func (s *State) wave() *board.Reinforcement { return &s.b.Reinforcements()[s.reinforcing.schedule] }

func (s *State) waveTypes() (types board.TypeSet) {
	for i := range s.reinforcing.due.All() {
		types.Add(s.wave().Types[i])
	}
	return types
}

func (s *State) takeFromWave(t board.UnitType) {
	for i := range s.reinforcing.due.All() {
		if s.wave().Types[i] == t {
			s.reinforcing.due.Remove(i)
			return
		}
	}
}

func (s *State) waitsForWave() bool {
	if s.reinforcing.due == 0 {
		s.reinforcing.schedule = 0
	}
	return s.keepIf(s.reinforcing.due != 0)
}
