package blocks

import (
	"cmp"

	"triumph/game/internal/blocks/words"
	"triumph/game/internal/match"
	"triumph/rules"
	"triumph/rules/board"
)

const (
	threePlayer   = "three-player"
	twoPlayerRule = "18.0"
	risingSunRule = "P19.0"
	alliesKey     = "allies"
)

func (e edition) info(b *board.Board) *match.Info {
	notes := words.Notes(e.data())
	item := func(key, name string) match.Item {
		return match.Item{Key: key, Name: cmp.Or(name, key), About: notes[key]}
	}
	info := &match.Info{Name: e.name, ScenarioFiles: true, Personalities: personalities()}
	for _, f := range b.Factions() {
		info.Sides = append(info.Sides, item(f.Key, f.Name))
	}
	for _, s := range b.Setups() {
		info.Scenarios = append(info.Scenarios, item(s.Key, s.Name))
	}
	for _, v := range b.Variants() {
		variant := item(v.Key, v.Name)
		variant.Rule = v.Rule
		info.Variants = append(info.Variants, variant)
	}
	for v := rules.EconomicVictory; v <= rules.Hegemony; v++ {
		info.Victories = append(info.Victories, v.String())
	}
	info.Modes = []match.Mode{{Item: item(threePlayer, "Three players"), Seats: seats(b, false, 0)}}
	if allies := alliesOf(b); allies != match.Public {
		mode := match.Mode{Item: item(match.TwoPlayer, "Two players"), Seats: seats(b, true, 0)}
		mode.Rule = twoPlayerRule
		info.Modes = append(info.Modes, mode)
		info.SeatNames = map[match.Seat]string{allies: "Allies"}
		info.SeatNotes = map[match.Seat]string{allies: notes[alliesKey]}
	}
	if duel := setupForTwo(b); duel != nil {
		mode := match.Mode{Item: item(match.TwoPlayer, "Two players"), Seats: seats(b, false, duel.Absent)}
		mode.Rule = b.Cite(risingSunRule)
		info.ScenarioModes = map[string]string{duel.Key: mode.Key}
		info.Modes = append(info.Modes, mode)
	}
	return info
}

// setupForTwo returns the set-up that leaves a faction out, on a board that seats two that way.
func setupForTwo(b *board.Board) *board.Setup {
	for _, s := range b.Setups() {
		if s.Absent != 0 {
			return b.Setup(s.Key)
		}
	}
	return nil
}

// alliesOf returns the factions that share a seat when two play (18.0).
func alliesOf(b *board.Board) match.Seat { return match.Seat(board.SetOf(b.TwoPlayer().Allies...)) }

func seats(b *board.Board, twoPlayer bool, absent board.FactionID) []match.Seat {
	var seats []match.Seat
	allies := alliesOf(b)
	for _, f := range b.Factions() {
		switch side := match.Side(f.ID); {
		case f.ID == absent:
		case !twoPlayer || !allies.Plays(side):
			seats = append(seats, match.SeatOf(side))
		case side == allies.First():
			seats = append(seats, allies)
		}
	}
	return seats
}
