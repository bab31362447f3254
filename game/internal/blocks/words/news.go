package words

import (
	"slices"

	"triumph/rules"
)

// News tells a seat what it has missed: the events from some point on, turn by
// turn in the order that they happened. Each thing is told once.
func (w Words) News(events []rules.Event, from int, seat rules.Seat) []Tip {
	n := newsroom{Words: w, events: events, seat: seat}
	for from < len(events) {
		end := from + 1
		for end < len(events) && !beginsTurn(events[end]) {
			end++
		}
		n.tellTurn(from, end)
		from = end
	}
	return n.tips
}

func beginsTurn(e rules.Event) bool {
	return e.Kind == rules.PhaseBegan || e.Kind == rules.ProductionBegan || e.Kind == rules.TurnBegan
}

// courts reports whether an event is a card played on a neutral, which is no news once its result is known.
func courts(e rules.Event) bool {
	return e.Kind == rules.DiplomacyPlayed || e.Kind == rules.DiplomacyCancelled || e.Kind == rules.WildcardPlayed
}

type newsroom struct {
	Words
	events []rules.Event
	seat   rules.Seat
	tips   []Tip
}

// tellTurn tells a declaration first, then the moves, then the battles, and last what came of them.
func (n *newsroom) tellTurn(from, end int) {
	turn, date := n.events[from:end], n.events[from].Date
	var doings []rules.Event
	var battles []string
	for i, e := range turn {
		if e.Kind != rules.BattleEnded {
			doings = append(doings, e)
			continue
		}
		began := from + i
		for began > 0 && n.events[began].Kind != rules.BattleBegan {
			began--
		}
		battles = append(battles, n.BattleLine(n.events[began:from+i+1]))
		doings = doings[:max(0, len(doings)-(from+i-began))]
	}
	reports := n.Reports(turn)
	after := slices.IndexFunc(reports, func(r Tip) bool { return r.Rule != WarRule && r.Rule != neutralityRule })
	if after < 0 {
		after = len(reports)
	}
	n.tips = append(n.tips, reports[:after]...)
	resolved := slices.ContainsFunc(turn, func(e rules.Event) bool { return e.Kind == rules.DiplomacyResolved })
	doings = slices.DeleteFunc(doings, func(e rules.Event) bool {
		return subjectOf(e) >= 0 || resolved && (courts(e) || e.Kind == rules.ControlChanged) // a satellite's land
	})
	outcome := slices.IndexFunc(doings, func(e rules.Event) bool { return e.Kind == rules.MovementEnded })
	if outcome < 0 && battles == nil {
		outcome = len(doings)
	}
	outcome = max(outcome, 0) // the news may begin after the moves, in mid-battle
	n.add(date, slices.Concat(n.Summary(doings[:outcome], n.seat), battles, n.Summary(doings[outcome:], n.seat)))
	n.tips = append(n.tips, reports[after:]...)
}

// add puts lines under their date, which the last report may have already.
func (n *newsroom) add(date rules.Date, lines []string) {
	if len(lines) == 0 {
		return
	}
	if last := len(n.tips) - 1; last < 0 || n.tips[last].Title != When(date) {
		n.tips = append(n.tips, Tip{Title: When(date)})
	}
	last := &n.tips[len(n.tips)-1]
	last.Lines = append(last.Lines, lines...)
}

// RoutineAt returns the run of one faction's building, buying or moving with which events begin.
func RoutineAt(events []rules.Event) []rules.Event {
	routine := []rules.EventKind{rules.CadreBuilt, rules.StepBuilt, rules.CardBought, rules.BlockMoved}
	for i, e := range events {
		aside := i > 0 && e.Kind == rules.Invaded
		if e.Faction != events[0].Faction || !slices.Contains(routine, e.Kind) && !aside {
			return events[:i]
		}
	}
	return events
}
