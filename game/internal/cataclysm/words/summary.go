package words

import (
	"fmt"
	"slices"
	"strings"

	"triumph/game/internal/cataclysm/rules"
	"triumph/game/internal/english"
)

// Summary tells in one line of the events at the start of a list that belong together: a whole operation,
// all that a power builds or gains by escalating, or everybody whom one deed provokes. It returns how many that is, or 0.
func (w Words) Summary(events []rules.Event) (text string, n int) {
	switch first := events[0]; {
	case first.Kind == rules.Attacked:
		return w.battleSummary(events)
	case first.Kind == rules.Built:
		return w.buildSummary(events)
	case first.Kind == rules.Gained && first.Cause == rules.ByProvocation:
		return w.provocationSummary(events)
	case first.Kind == rules.Gained && first.Cause == rules.ByEscalation:
		return w.escalationSummary(events)
	}
	return "", 0
}

func (w Words) escalationSummary(events []rules.Event) (string, int) {
	n := 0
	for n < len(events) && events[n] == events[0] {
		n++
	}
	if n < 2 {
		return "", 0
	}
	return sentence("%s gains %s%s.", w.Power(events[0].Power), english.Count(n, "offensive"), w.because(&events[0])), n
}

func (w Words) buildSummary(events []rules.Event) (string, int) {
	var counts rules.ByCounter[int]
	n := 0
	for ; n < len(events) && events[n].Kind == rules.Built && events[n].Power == events[0].Power; n++ {
		counts[events[n].Counter]++
	}
	if n < 2 {
		return "", 0
	}
	var parts []string
	for c, count := range counts {
		if count > 0 {
			parts = append(parts, english.Count(count, w.Counter(rules.Counter(c))))
		}
	}
	return sentence("%s builds %s.", w.Power(events[0].Power), english.List(parts)), n
}

func (w Words) provocationSummary(events []rules.Event) (string, int) {
	var powers rules.PowerSet
	first, n := events[0], 0
	for _, e := range events {
		if e.Cause != rules.ByProvocation || e.Other != first.Other || e.Area != first.Area {
			break
		}
		if n++; e.Kind == rules.Gained {
			powers |= rules.Only(e.Power)
		}
	}
	if powers.Len() < 2 {
		return "", 0
	}
	return sentence("%s gain flags%s.", w.Powers(powers), w.because(&first)), n
}

// battleSummary leaves an operation that is not over, or that holds greater news, to be told in full.
func (w Words) battleSummary(events []rules.Event) (string, int) {
	end := slices.IndexFunc(events, func(e rules.Event) bool { return e.Kind == rules.AttackEnded })
	grave := func(e rules.Event) bool {
		return e.Kind == rules.WarBegan || e.Kind == rules.Surrendered || e.Kind == rules.Attacked
	}
	if end < 0 || slices.ContainsFunc(events[1:end], grave) {
		return "", 0
	}
	first, result := events[0], ", and fails."
	var lost []string
	var losses rules.ByPower[int]
	for _, e := range events[:end] {
		if e.Kind == rules.Destroyed || e.Kind == rules.Flipped {
			losses[e.Power]++
		}
	}
	for p, n := range losses {
		if n > 0 {
			lost = append(lost, fmt.Sprint(n, " ", Adjective(rules.Power(p))))
		}
	}
	switch {
	case first.Op.Class() == rules.Air:
		result = "."
	case events[end].OK:
		result = ", and succeeds."
	}
	text := strings.TrimSuffix(w.Event(first).Text, ".") + result
	return text + only(len(lost) > 0, " Losses: "+strings.Join(lost, ", ")+"."), end + 1
}
