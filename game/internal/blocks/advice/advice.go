// Package advice tells a player how it stands and what to aim for, from its view alone.
package advice

import (
	"context"
	"fmt"
	"math"

	"triumph/game/internal/blocks/ai"
	"triumph/game/internal/blocks/words"
	"triumph/rules"
)

// Part is one answer, under its question.
type Part struct{ Heading, Text string }

const (
	seed   = 1
	worlds = 16
)

// For advises the seat that must decide, as the hard opponent would plan in its place.
func For(ctx context.Context, v *rules.View) ([]Part, error) {
	a, err := ai.Appraise(ctx, ai.Question{Level: ai.Hard, Personality: "builder", View: v, Seed: seed})
	if err != nil {
		return nil, err
	}
	return []Part{
		{"How you stand", standing(v)}, {"Your nearest road to victory", a.Road},
		{"The worst threat", a.Threat}, {"A plan for the year", a.Plan},
	}, nil
}

func standing(v *rules.View) string {
	chances, w := ai.Estimate(v, seed, worlds), words.New(v.Board())
	own, best := 0.0, 0.0
	var rivals []string
	for _, f := range v.Board().Factions() {
		if v.Seat().Plays(f.ID) {
			own += chances[f.ID]
			continue
		}
		best = max(best, chances[f.ID])
		rivals = append(rivals, rounded(chances[f.ID])+" for "+w.Faction(f.ID))
	}
	place := "The race is close"
	if own > best+0.1 {
		place = "You are ahead"
	} else if own < best-0.1 {
		place = "You are behind"
	}
	return fmt.Sprintf("%s. From what you can see, your chance to win is about %s, against %s.", place, rounded(own), words.List(rivals))
}

// rounded claims no more than the estimate knows.
func rounded(chance float64) string {
	return fmt.Sprintf("%.0f%%", max(1, min(99, 5*math.Round(20*chance))))
}
