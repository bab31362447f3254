package debrief

import (
	"context"
	"slices"

	"triumph/game/internal/blocks/ai"
	"triumph/game/internal/blocks/words"
	"triumph/rules"
	"triumph/rules/board"
)

// A trial plays on from a play in one imagined world, with normal in every seat after it.
type trial struct {
	play    *play
	seed    uint64
	advised bool
	script  []rules.Action // what is left to play, unless it is advised

	actions []rules.Action // played on the occasion
	steps   []step         // those worth telling
	ending  string         // why it did no more
	chance  float64
}

// agrees reports whether the adviser has made the very play that the seat did, so that there is nothing to compare.
func (t *trial) agrees() bool { return t.advised && slices.Equal(t.actions, t.play.actions) }

// farEnough is the next New Year for a production, and for a season's decision the end of the season after.
// Cards have had their effect when Spring begins, and the year's battles would only bury it in chance.
func (t *trial) farEnough(now rules.Date) bool {
	began := t.play.date
	switch t.play.kind {
	case rules.Produce:
		return now.Year > began.Year
	case rules.Govern:
		return now.Year > began.Year || now.Phase > began.Phase
	}
	return now.Year > began.Year || now.Phase > began.Phase+1 && now.Phase != rules.WinterPhase
}

func (t *trial) run(ctx context.Context, world rules.State) error {
	plans, view := map[rules.Seat]ai.Plan{}, new(rules.View)
	for seat := world.Pending().Seat; seat != 0; seat = world.Pending().Seat {
		if *view = world.View(seat); t.farEnough(view.Date()) {
			break
		}
		choice, err := t.choose(ctx, ai.Question{Level: ai.Normal, View: view, Seed: t.seed, Plan: plans[seat]})
		if err == nil {
			err = world.Apply(choice.Action, nil)
		}
		if err != nil || t.agrees() {
			return err
		}
		plans[seat] = choice.Plan
	}
	*view = world.View(rules.Referee)
	for f, chance := range ai.Estimate(view, 1, 1) {
		if t.play.view.Seat().Plays(board.FactionID(f)) {
			t.chance += chance
		}
	}
	return nil
}

func (t *trial) choose(ctx context.Context, q ai.Question) (ai.Choice, error) {
	if occasionOf(q.View) != t.play.occasion {
		return ai.Choose(ctx, q)
	}
	choice := ai.Choice{Action: t.scripted(q.View), Plan: q.Plan}
	if choice.Action.Verb == 0 {
		var err error
		if choice, err = ai.Choose(ctx, q); err != nil {
			return choice, err
		}
	}
	t.actions = append(t.actions, choice.Action)
	if verb := choice.Action.Verb; verb == rules.Done || verb == rules.Pass {
		t.ending = choice.Reason
	} else if !partOfPlay(choice.Action) {
		t.steps = append(t.steps, step{words.Action(q.View, choice.Action), choice.Reason})
	}
	return choice, nil
}

// scripted returns the next of the seat's own actions that this world allows, and after them ends the occasion,
// unless that is interleaved. It returns no action if the adviser is to choose.
func (t *trial) scripted(v *rules.View) rules.Action {
	if t.advised {
		return rules.Action{}
	}
	for len(t.script) > 0 {
		a := t.script[0]
		if t.script = t.script[1:]; v.Check(a).OK() {
			return a
		}
	}
	if t.play.interleaved() {
		return rules.Action{}
	}
	for _, ending := range []rules.Action{{Verb: rules.Done}, {Verb: rules.Pass}} {
		if v.Check(ending).OK() {
			return ending
		}
	}
	return rules.Action{}
}
