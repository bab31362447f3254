// Package debrief looks back over a finished block game for one seat: how the
// chances went, which decisions cost it most, and what was only luck.
//
// A decision is judged from the seat's view at the time. It and the adviser's
// choice are both played on in the same imagined worlds, with their own dice, so
// neither a secret nor a real roll counts for or against it.
package debrief

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"triumph/game/internal/blocks"
	"triumph/game/internal/blocks/ai"
	"triumph/game/internal/match"
	"triumph/rules"
	"triumph/rules/board"
)

// Report is a whole debrief.
type Report struct {
	Chances  []Standing
	Mistakes []Mistake // the costliest first
	Luck     Luck
}

// Standing is each faction's chance of winning at a date, with every secret known.
type Standing struct {
	Date    rules.Date
	Chances [board.Neutral]float64
}

// Mistake is a production, a government phase, a command or a move that could have been better.
type Mistake struct {
	Pos     int // on the timeline, just before it
	Date    rules.Date
	Faction board.FactionID
	Kind    rules.DecisionKind
	// Chance is the seat's chance of winning after what it did, and Cost how much higher that could have been.
	Chance, Cost   float64
	Played, Better []string // labels of what only the one or the other did
	Why            string   // the adviser's reason
}

// rounds says how many decisions stay under suspicion, and in how many worlds each has by then been tried.
var rounds = []struct{ suspects, worlds int }{{1 << 10, 3}, {16, 12}, {6, 36}}

const (
	named     = 3
	leastCost = 0.005
)

// Make works out a seat's debrief, judging its decisions from a position on and calling progress with the part done.
// It stops soon after ctx is cancelled.
func Make(
	ctx context.Context, history *match.Timeline, seat match.Seat, from int, progress func(float64),
) (report *Report, err error) {
	defer func() {
		if cause := recover(); cause != nil { // It runs where nothing else would catch one.
			report, err = nil, fmt.Errorf("internal error: %v", cause)
		}
	}()
	report = &Report{Luck: luckOf(blocks.Events(history.At(history.Len(), seat).Events), rules.Seat(seat))}
	suspects, err := decisionsOf(ctx, history, seat, from)
	if err != nil {
		return nil, err
	}
	report.Chances = chancesOver(history)
	for round, r := range rounds {
		suspects = suspects[:min(r.suspects, len(suspects))]
		for i, d := range suspects {
			if err := d.try(ctx, r.worlds); err != nil {
				return nil, err
			}
			progress((float64(round) + float64(i+1)/float64(len(suspects))) / float64(len(rounds)))
		}
		slices.SortStableFunc(suspects, func(a, b *decision) int { return cmp.Compare(b.cost(), a.cost()) })
	}
	for _, d := range suspects {
		if len(report.Mistakes) < named && d.cost() >= max(leastCost, d.doubt()) {
			report.Mistakes = append(report.Mistakes, d.mistake())
		}
	}
	return report, nil
}

// chancesOver takes the chances as each year's production begins, and at the end.
func chancesOver(history *match.Timeline) []Standing {
	var standings []Standing
	for pos := 0; ; pos = history.Next(pos, match.ByYear) {
		v := blocks.Unwrap(history.At(pos, match.Referee).View)
		if v.Date().Phase != rules.SetupPhase {
			standings = append(standings, Standing{v.Date(), ai.Estimate(v, 1, 1)})
		}
		if pos == history.Len() {
			return standings
		}
	}
}
