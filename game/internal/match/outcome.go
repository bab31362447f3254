package match

import (
	"encoding/json"
	"fmt"
)

// Outcome sums up a finished game. As JSON it is the line that sim, replay and the engine give.
type Outcome struct {
	Game      string         `json:"game,omitempty"` // empty for [FirstGame]
	Seed      uint64         `json:"seed"`
	Winners   []string       `json:"winners"`
	Victory   string         `json:"victory"`
	Year      int            `json:"year"`
	Decisions int            `json:"decisions"`
	VP        map[string]int `json:"vp"`
	Counts    []Count        `json:"-"`
	Hash      string         `json:"-"`
}

// Outcome sums up the game. Until it is over, only the seed is filled in.
func (m *Match) Outcome() Outcome {
	if !m.Over() {
		return Outcome{Seed: m.seed}
	}
	info, status := m.Info(), m.Status()
	o := Outcome{
		Seed: m.seed, Winners: info.Keys(status.Result.Winners), Victory: status.Result.Victory, Year: status.Date.Year,
		Decisions: m.Actions(), VP: map[string]int{}, Counts: m.game.Count(m.history.events), Hash: m.Hash(),
	}
	if len(m.ledger.Entries) > 0 {
		o.Counts = append(o.Counts, m.TalkCounts()...)
	}
	if m.game.Key() != FirstGame {
		o.Game = m.game.Key()
	}
	for i, standing := range m.state.Standings(nil) {
		o.VP[info.Sides[i].Key] = standing.VP
	}
	return o
}

// MarshalJSON puts the game's own counts after the fields that every game has, and the hash last.
func (o Outcome) MarshalJSON() ([]byte, error) {
	type plain Outcome
	line, err := json.Marshal(plain(o))
	if err != nil {
		return nil, err
	}
	line = line[:len(line)-len("}")]
	for _, c := range o.Counts {
		if c.Key != "" {
			line = fmt.Appendf(line, ",%q:%d", c.Key, c.N)
		}
	}
	return fmt.Appendf(line, `,"hash":%q}`, o.Hash), nil
}
