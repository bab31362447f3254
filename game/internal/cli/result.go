package cli

import (
	"triumph/game"
	"triumph/rules"
	"triumph/rules/board"
)

// result is the line that sim, replay and the engine give for a finished game.
type result struct {
	Seed      uint64         `json:"seed"`
	Winners   []string       `json:"winners"`
	Victory   string         `json:"victory"`
	Year      int            `json:"year"`
	Decisions int            `json:"decisions"`
	VP        map[string]int `json:"vp"`
	Wars      int            `json:"wars"`
	Battles   int            `json:"battles"`
	Invasions int            `json:"invasions"`
	Hash      string         `json:"hash"`

	seaBattles, blockades, usaEntries int
}

func resultOf(m *game.Match) result {
	b, v := m.Board(), m.View(rules.Referee)
	r := result{
		Seed: m.Setup().Seed, Winners: factionKeys(b, v.Result().Winners), Victory: v.Result().Victory.String(),
		Year: v.Date().Year, Decisions: m.Actions(), VP: map[string]int{}, Hash: m.Hash(),
	}
	for _, f := range b.Factions() {
		r.VP[f.Key] = v.Score(f.ID).Total.Min
	}
	var landings board.AreaSet // of one turn: blocks that land together are one invasion
	for _, e := range m.Events(rules.Referee, 0) {
		switch e.Kind {
		case rules.WarDeclared:
			r.Wars++
		case rules.BattleBegan:
			if r.Battles++; b.Area(e.Area).IsSea() {
				r.seaBattles++
			}
		case rules.TurnBegan:
			landings = board.AreaSet{}
		case rules.Invaded:
			if !landings.Has(e.Area) {
				r.Invasions++
			}
			landings.Add(e.Area)
		case rules.Blockaded, rules.MedBlockaded:
			r.blockades++
		case rules.USAJoined:
			r.usaEntries++
		}
	}
	return r
}
