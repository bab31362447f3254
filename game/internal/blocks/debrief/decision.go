package debrief

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"triumph/game/internal/blocks"
	"triumph/game/internal/blocks/ai"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/match"
	"triumph/rules"
	"triumph/rules/board"
)

var judged = []rules.DecisionKind{rules.Produce, rules.Govern, rules.CommitCommand, rules.MoveBlocks}

// An occasion is one faction's decisions of one kind in one phase, which are judged together.
type occasion struct {
	date    rules.Date
	faction board.FactionID
	kind    rules.DecisionKind
}

func occasionOf(v *rules.View) occasion {
	return occasion{v.Date(), v.Pending().Faction, v.Pending().Kind}
}

// A decision is what a seat did on an occasion, and what has come of trying it so far.
type decision struct {
	occasion
	pos     int
	view    *rules.View // the seat's, as it began
	actions []rules.Action

	worlds         int
	played, better float64  // chances of winning, summed over the worlds
	clearest       [2]trial // the two, in the world where they differed most
}

func decisionsOf(ctx context.Context, history *match.Timeline, seat match.Seat) ([]*decision, error) {
	var all []*decision
	for pos, view := range history.Decisions(seat) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		v := blocks.Unwrap(view)
		o := occasionOf(v)
		if !slices.Contains(judged, o.kind) {
			continue
		}
		action, err := rules.ParseAction(v.Board(), history.Action(pos+1))
		if err != nil {
			return nil, err
		}
		at := slices.IndexFunc(all, func(d *decision) bool { return d.occasion == o })
		if at < 0 {
			at, all = len(all), append(all, &decision{occasion: o, pos: pos, view: v})
		}
		all[at].actions = append(all[at].actions, action)
	}
	return all, nil
}

func (d *decision) cost() float64 { return (d.better - d.played) / float64(d.worlds) }

func (d *decision) mistake() Mistake {
	m := Mistake{
		Pos: d.pos, Date: d.date, Faction: d.faction, Kind: d.kind, Chance: d.played / float64(d.worlds), Cost: d.cost(),
	}
	played, better := d.clearest[0].steps, d.clearest[1].steps
	for _, s := range without(played, better) {
		m.Played = append(m.Played, s.label)
	}
	for _, s := range without(better, played) {
		m.Better, m.Why = append(m.Better, s.label), cmp.Or(m.Why, s.reason)
	}
	m.Why = cmp.Or(m.Why, d.clearest[1].ending)
	return m
}

// A step is an action as a player would name it.
type step struct{ label, reason string }

// without returns steps, less one for each of the others that is alike.
func without(steps, others []step) []step {
	steps = slices.Clone(steps)
	for _, other := range others {
		if at := slices.IndexFunc(steps, func(s step) bool { return s.label == other.label }); at >= 0 {
			steps = slices.Delete(steps, at, at+1)
		}
	}
	return steps
}

// try plays the decision and the adviser's in more worlds, up to so many.
func (d *decision) try(ctx context.Context, worlds int) error {
	for ; d.worlds < worlds; d.worlds++ {
		world := d.view.Sample(rand.New(rand.NewPCG(uint64(d.pos), uint64(d.worlds))))
		played, better := trial{decision: d, script: d.actions}, trial{decision: d, advised: true}
		if err := better.run(ctx, world); err != nil {
			return err
		}
		if slices.Equal(better.actions, d.actions) {
			played = better
		} else if err := played.run(ctx, world); err != nil {
			return err
		}
		d.played, d.better = d.played+played.chance, d.better+better.chance
		if d.worlds == 0 || better.chance-played.chance > d.clearest[1].chance-d.clearest[0].chance {
			d.clearest = [2]trial{played, better}
		}
	}
	return nil
}

// A trial plays on from a decision in one imagined world, with normal in every seat after it.
type trial struct {
	decision *decision
	advised  bool
	script   []rules.Action // what is left to play, unless it is advised

	actions []rules.Action // played on the occasion
	steps   []step         // those worth telling
	ending  string         // why it did no more
	chance  float64
}

// farEnough is the next New Year, or for a season's decision the end of the season after.
func (t *trial) farEnough(now rules.Date) bool {
	began := t.decision.date
	if began.Phase < rules.SpringPhase {
		return now.Year > began.Year
	}
	return now.Year > began.Year || now.Phase > began.Phase+1 && now.Phase != rules.WinterPhase
}

func (t *trial) run(ctx context.Context, world rules.State) error {
	plans, view := map[rules.Seat]ai.Plan{}, new(rules.View)
	for seat := world.Pending().Seat; seat != 0; seat = world.Pending().Seat {
		if *view = world.View(seat); t.farEnough(view.Date()) {
			break
		}
		choice, err := t.choose(ctx, ai.Question{Level: ai.Normal, View: view, Seed: uint64(t.decision.worlds), Plan: plans[seat]})
		if err == nil {
			err = world.Apply(choice.Action, nil)
		}
		if err != nil {
			return err
		}
		plans[seat] = choice.Plan
	}
	*view = world.View(rules.Referee)
	for f, chance := range ai.Estimate(view, 1, 1) {
		if t.decision.view.Seat().Plays(board.FactionID(f)) {
			t.chance += chance
		}
	}
	return nil
}

func (t *trial) choose(ctx context.Context, q ai.Question) (ai.Choice, error) {
	if occasionOf(q.View) != t.decision.occasion {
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
	} else if verb != rules.Select && verb != rules.Factory {
		t.steps = append(t.steps, step{words.Action(q.View, choice.Action), choice.Reason})
	}
	return choice, nil
}

// scripted returns the next of the seat's own actions that this world allows, and after them passes.
// It returns no action if the adviser is to choose.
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
	for _, ending := range []rules.Action{{Verb: rules.Done}, {Verb: rules.Pass}} {
		if v.Check(ending).OK() {
			return ending
		}
	}
	return rules.Action{}
}
