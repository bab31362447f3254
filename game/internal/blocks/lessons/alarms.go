package lessons

import (
	"fmt"

	"triumph/game/internal/blocks/odds"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/teach"
	"triumph/rules"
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
		if likely := odds.LikelyScore(v, f.ID).Likely; likely >= alarmingScore {
			warn("16.2", "It has about %d victory points, and needs %d. Cut its production: cancel its influence, take its "+
				"cities or blockade it.", likely, rules.PointsToWin)
		}
		if s.Atomic.Min >= rules.AtomicStages-2 && s.Atomic.Max >= rules.AtomicStages-1 {
			warn("16.4", "It has %s of the %d atomic stages. Hold on to the cards that it needs, or steal them with a "+
				"Spy Ring.", words.Range(s.Atomic), rules.AtomicStages)
		}
	}
	return warnings
}
