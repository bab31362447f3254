package lessons

import (
	"fmt"

	"triumph/game/internal/blocks/words"
	"triumph/game/internal/teach"
	"triumph/rules"
	"triumph/rules/board"
)

// alarmingScore is the likely score from which a rival could win within two years.
const alarmingScore = rules.PointsToWin - 3

// leaders lists the rivals that are close to winning.
func leaders(v *rules.View) []teach.Advice {
	w := words.New(v.Board())
	var warnings []teach.Advice
	for _, f := range v.Board().Factions() {
		if v.Seat().Plays(f.ID) {
			continue
		}
		warn := func(rule, format string, args ...any) {
			warnings = append(warnings, teach.Advice{
				Title: words.Capital(w.Faction(f.ID)) + " is close to winning", Text: fmt.Sprintf(format, args...),
				Rule: v.Board().Cite(rule), Key: f.Key + rule,
			})
		}
		s := v.Score(f.ID)
		if s.Capitals.Len() == rules.CapitalsToWin-1 {
			warn("16.3", "It holds %s, and one more capital wins at once. Garrison yours, or take that one back.",
				w.Areas(s.Capitals))
		}
		if s.Total.Min-s.Dividends.Min+likelyDividends(v, f.ID) >= alarmingScore {
			warn("16.2", "It has %s victory points, and needs %d. Cut its production: cancel its influence, take its "+
				"cities or blockade it.", words.Range(s.Total), rules.PointsToWin)
		}
		if s.Atomic.Min >= rules.AtomicStages-2 && s.Atomic.Max >= rules.AtomicStages-1 {
			warn("16.4", "It has %s of the %d atomic stages. Hold on to the cards that it needs, or steal them with a "+
				"Spy Ring.", words.Range(s.Atomic), rules.AtomicStages)
		}
	}
	return warnings
}

// likelyDividends is what a faction's chits are worth on average.
func likelyDividends(v *rules.View, f board.FactionID) int {
	points, chits := 0, 0
	for _, d := range v.Board().Dividends() {
		points, chits = points+d.VP*d.Count, chits+d.Count
	}
	return v.Faction(f).Dividends * points / chits
}
