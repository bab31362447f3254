package rules

import "triumph/rules/board"

// Seat is a player's place at the table: the factions that it runs, and whose
// secrets it may see. In the two-player game the Allies share one.
type Seat uint8

const (
	// Public sees only what everybody may see.
	Public Seat = 0
	// Referee sees every faction's secrets, for looking back over a finished game.
	Referee Seat = 1<<board.Neutral - 2
)

// Plays reports whether the seat runs the faction.
func (s Seat) Plays(f board.FactionID) bool { return s>>f&1 != 0 }

// Factions returns the factions that the seat runs.
func (s Seat) Factions() board.FactionSet { return board.FactionSet(s) }

// SeatOf returns the seat that runs a faction.
func (s *State) SeatOf(f board.FactionID) Seat {
	if f == 0 || f >= board.Neutral {
		return Public
	}
	if s.allies.Has(f) {
		return Seat(s.allies)
	}
	return 1 << f
}
