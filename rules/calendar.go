package rules

import "triumph/rules/board"

// Phase is a part of the year (6.0).
type Phase uint8

// The phases, in order.
const (
	SetupPhase Phase = iota + 1
	NewYearPhase
	ProductionPhase
	GovernmentPhase
	SpringPhase
	SummerPhase
	FallPhase
	WinterPhase
)

var phaseKeys = []string{"", "setup", "new-year", "production", "government", "spring", "summer", "fall", "winter"}

// String returns the phase's key.
func (p Phase) String() string { return keyOf(phaseKeys, p) }

// Season returns the season that the phase is, or 0.
func (p Phase) Season() board.Season {
	if p < SpringPhase {
		return 0
	}
	return board.Spring + board.Season(p-SpringPhase)
}

// Stage is a part of a season (10.0). Outside the seasons it is 0.
type Stage uint8

// The stages, in order. Movement and combat repeat for each player turn.
const (
	CommandStage Stage = iota + 1
	MovementStage
	CombatStage
	SupplyStage
)

var stageKeys = []string{"", "command", "movement", "combat", "supply"}

// String returns the stage's key.
func (s Stage) String() string { return keyOf(stageKeys, s) }

// Date is a phase of a year.
type Date struct {
	Year  int
	Phase Phase
}

// stamp packs a date into a byte, for the many sightings. 0 is never.
type stamp uint8

func (s *State) date() Date { return Date{s.year, s.phase} }

func (s *State) stamp() stamp {
	return stamp((s.year-s.b.Setups()[0].FirstYear)*int(WinterPhase) + int(s.phase))
}

func (s *State) dateOf(t stamp) Date {
	if t == 0 {
		return Date{}
	}
	return Date{s.b.Setups()[0].FirstYear + int(t-1)/int(WinterPhase), Phase(t-1)%WinterPhase + 1}
}

func keyOf[T ~uint8](keys []string, v T) string {
	if int(v) >= len(keys) {
		return "?"
	}
	return keys[v]
}
