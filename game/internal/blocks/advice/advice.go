// Package advice tells a player how it stands and what to aim for, from its view alone.
package advice

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"triumph/game/internal/blocks/ai"
	"triumph/game/internal/blocks/words"
	"triumph/rules"
	"triumph/rules/board"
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
	var ours, rivals []board.FactionID
	own := 0.0
	for _, f := range v.Board().Factions() {
		if v.Seat().Plays(f.ID) {
			ours, own = append(ours, f.ID), own+chances[f.ID]
		} else if f.ID != v.Board().Setup(v.Options().Setup).Absent {
			rivals = append(rivals, f.ID)
		}
	}
	// Rounding the running total makes the parts add up.
	var theirs []string
	total := own
	for _, f := range rivals {
		theirs = append(theirs, percent(twentieths(total+chances[f])-twentieths(total))+" for "+w.Faction(f))
		total += chances[f]
	}
	leader := slices.MaxFunc(rivals, func(a, b board.FactionID) int { return cmp.Compare(chances[a], chances[b]) })
	place := "The race is close"
	switch {
	case own > chances[leader]+0.1:
		place = "You are ahead"
	case own < chances[leader]-0.1:
		place = "You are behind" + whyBehind(v, ours[0], leader)
	}
	return fmt.Sprintf("%s. If everybody plays equally well, your chance to win is %s, against %s.",
		place, percent(twentieths(own)), words.List(theirs))
}

// whyBehind names the leader's plainest advantage, which today's points may not show.
func whyBehind(v *rules.View, own, leader board.FactionID) string {
	we, they, name := v.Faction(own), v.Faction(leader), words.New(v.Board()).Faction(leader)
	switch {
	case v.Score(leader).Capitals.Len() > v.Score(own).Capitals.Len():
		return ", since " + name + " holds a rival's capital"
	case they.Enemies == 0 && we.Enemies != 0:
		return ", since " + name + " can grow in peace while you pay for a war"
	case they.Production > we.Production:
		return ", since " + name + " produces more"
	case they.POP > we.POP:
		return ", since " + name + " has more POP to grow into"
	}
	return ""
}

// twentieths claims no more than the estimate knows.
func twentieths(chance float64) int { return int(math.Round(20 * chance)) }

func percent(twentieths int) string {
	switch twentieths {
	case 0:
		return "almost none"
	case 20:
		return "almost 100%"
	}
	return fmt.Sprintf("about %d%%", 5*twentieths)
}
