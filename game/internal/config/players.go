package config

import "triumph/game/internal/match"

// seats returns the settings that say who plays a game's sides. Only the first game has any.
func (s *Settings) seats(g match.Game) map[string]*string {
	if g.Key() != match.FirstGame {
		return nil
	}
	return map[string]*string{"axis": &s.Axis, "west": &s.West, "ussr": &s.USSR}
}

// Players returns who plays each side of a new game. Where no setting says, a
// person has the first side, and the normal computer the rest.
func (s Settings) Players(g match.Game) map[match.Side]match.Kind {
	players := map[match.Side]match.Kind{}
	for side := range g.Info().All().Sides() {
		if key := s.seats(g)[g.Info().Side(side).Key]; key != nil {
			players[side], _ = match.ParseKind(*key) // The settings allow no other.
		} else if side == 1 {
			players[side] = match.Human
		} else {
			players[side] = match.Normal
		}
	}
	return players
}

// SetPlayer notes who plays a side of a new game, if a setting says so.
func (s *Settings) SetPlayer(g match.Game, side match.Side, kind match.Kind) {
	if key := s.seats(g)[g.Info().Side(side).Key]; key != nil {
		*key = kind.String()
	}
}
