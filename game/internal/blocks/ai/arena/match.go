package arena

import (
	"triumph/game/internal/blocks"
	"triumph/rules"
	"triumph/rules/board"
)

// Match is games of one lone player against another in the remaining seats.
type Match struct {
	Lone, Others Player
	As           board.FactionID // the lone player's faction; 0 for each seat in turn
	Options      rules.Options   // game i has Options.Seed + i
	Games        int
	Talk         bool
}

// seats returns the factions of each seat.
func (m *Match) seats(b *board.Board) (seats []board.FactionSet) {
	var allies board.FactionSet
	if m.Options.TwoPlayer {
		allies = board.SetOf(b.TwoPlayer().Allies...)
		seats = append(seats, allies)
	}
	for _, f := range b.Factions() {
		if setup := b.Setup(m.Options.Setup); !allies.Has(f.ID) && (setup == nil || f.ID != setup.Absent) {
			seats = append(seats, board.SetOf(f.ID))
		}
	}
	return seats
}

// Game returns game i, and the factions of the lone seat.
func (m *Match) Game(b *board.Board, i int) (g Game, lone board.FactionSet) {
	g.Options, g.Talk = m.Options, m.Talk
	g.Options.Seed += uint64(i)
	seats := m.seats(b)
	for j, seat := range seats {
		g.Players[seat.First()] = m.Others
		if seat.Has(m.As) || m.As == 0 && j == i%len(seats) {
			g.Players[seat.First()], lone = m.Lone, seat
		}
	}
	return g, lone
}

// Play plays the match, and shows progress the table after each game.
func (m *Match) Play(game *blocks.Game, progress func(*Table)) Table {
	var t Table
	b := game.Board()
	for i := range m.Games {
		g, lone := m.Game(b, i)
		g.Timed = true
		r, err := g.Play(game)
		if err != nil {
			t.Failures = append(t.Failures, err)
			continue
		}
		t.Add(b, &r, lone)
		progress(&t)
	}
	return t
}
