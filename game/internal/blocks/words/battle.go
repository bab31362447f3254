package words

import (
	"fmt"
	"math"
	"slices"

	"triumph/rules"
	"triumph/rules/board"
)

// Percent writes a chance, and never rounds one to a certainty.
func Percent(chance float64) string {
	const exact = 1e-9
	switch {
	case chance > exact && chance < 0.005:
		return "under 1%"
	case chance < 1-exact && chance >= 0.995:
		return "over 99%"
	}
	return fmt.Sprintf("%.0f%%", max(0, chance)*100)
}

// ChanceRange says how far hidden blocks could move a chance. It gives figures only where they tell something.
func ChanceRange(hidden int, low, high float64) string {
	const step, narrow, wide = 5, 5, 85
	from, to := step*math.Round(100*low/step), step*math.Round(100*high/step)
	blocks := when(hidden == 1, "hidden block", Count(hidden, "hidden block"))
	switch {
	case 100*(high-low) < narrow || from == to:
		return "The " + blocks + " can hardly change that."
	case to-from > wide:
		return "Nearly everything depends on the " + blocks + "."
	}
	return fmt.Sprintf("Likely %.0f–%.0f%%, depending on the %s.", from, to, blocks)
}

// Losses is the CV that each side has lost, by faction.
type Losses [board.Neutral + 1]int

// Total is all the CV lost.
func (l Losses) Total() (cv int) {
	for _, lost := range l {
		cv += lost
	}
	return cv
}

// LossesIn adds up the CV lost to fire in some events.
func LossesIn(events []rules.Event) (lost Losses) {
	for _, e := range events {
		if e.Kind == rules.BlockHit {
			lost[e.Faction] += e.Count
		}
	}
	return lost
}

// Losses says what each side lost: "The Axis lost 2 CV and the West 5."
func (w Words) Losses(lost Losses) string {
	var sides []string
	for f, cv := range lost {
		if cv > 0 {
			sides = append(sides, fmt.Sprintf(when(sides == nil, "%s lost %d CV", "%s %d"), w.Faction(board.FactionID(f)), cv))
		}
	}
	return when(sides == nil, "Nobody was hit.", Capital(List(sides))+".")
}

// BattleName returns "Battle for Paris" or "Battle of the North Sea".
func (w Words) BattleName(area board.AreaID) string {
	return when(w.b.Area(area).IsSea(), "Battle of ", "Battle for ") + w.Area(area)
}

// BattleAt returns the events of the battle that the first of them begins, as far as it has gone.
func BattleAt(events []rules.Event) []rules.Event {
	if end := slices.IndexFunc(events, func(e rules.Event) bool { return e.Kind == rules.BattleEnded }); end >= 0 {
		return events[:end+1]
	}
	return events
}

// BattleLine tells a battle, from its beginning, in one line.
func (w Words) BattleLine(battle []rules.Event) string {
	return w.BattleName(battle[0].Area) + ": " + w.battleOutcome(battle)
}

func (w Words) battleOutcome(battle []rules.Event) string {
	began, last := battle[0], battle[len(battle)-1]
	losses := w.Losses(LossesIn(battle))
	switch {
	case last.Kind != rules.BattleEnded:
		return w.Faction(began.Faction) + " attacks." + when(LossesIn(battle).Total() == 0, "", " "+losses)
	case last.Other == 0:
		return w.Faction(began.Faction) + " attacks, and nobody wins. " + losses
	case last.Other == began.Faction:
		return w.Faction(began.Faction) + " attacks and wins. " + losses
	}
	return w.Faction(last.Other) + " beats " + w.Faction(began.Faction) + " off. " + losses
}

// Volley tells several shots by blocks of one type at once.
func (w Words) Volley(shots []rules.Event) string {
	hits, first := 0, shots[0]
	for _, e := range shots {
		hits += e.Count
	}
	return fmt.Sprintf("%d %s %s fire, and score %s.", len(shots), w.FactionAdjective(first.Faction),
		Plural(len(shots), Unit(first.Type)), when(hits == 0, "no hits", Count(hits, "hit")))
}
