package debrief

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"triumph/game/internal/blocks"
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

// interleaved reports whether rivals act between a seat's plays. What it did was then an answer to them, and would
// make no sense if it were replayed as a whole in a world where they act otherwise.
func (o occasion) interleaved() bool { return o.kind == rules.Govern || o.kind == rules.CommitCommand }

// A decision is what a seat did on an occasion, and what has come of trying it so far.
type decision struct {
	occasion
	plays []*play   // one, unless the occasion is interleaved
	costs []float64 // in each world, summed over the plays
}

// A play is some actions that no rival could come between.
type play struct {
	occasion
	pos     int
	view    *rules.View // the seat's, as it began
	actions []rules.Action

	differed     int      // the worlds in which the adviser did otherwise,
	chance, cost float64  // and sums over them
	clearest     [2]trial // its own and the adviser's, in the world where they differed most
}

// partOfPlay reports whether an action only picks a card for a later one.
func partOfPlay(a rules.Action) bool { return a.Verb == rules.Select || a.Verb == rules.Factory }

func decisionsOf(ctx context.Context, history *match.Timeline, seat match.Seat, from int) ([]*decision, error) {
	var all []*decision
	for pos, view := range history.Decisions(seat) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		v := blocks.Unwrap(view)
		o := occasionOf(v)
		if pos < from || !slices.Contains(judged, o.kind) {
			continue
		}
		action, err := rules.ParseAction(v.Board(), history.Action(pos+1))
		if err != nil {
			return nil, err
		}
		at := slices.IndexFunc(all, func(d *decision) bool { return d.occasion == o })
		if at < 0 {
			at, all = len(all), append(all, &decision{occasion: o})
		}
		all[at].add(pos, v, action)
	}
	return all, nil
}

func (d *decision) add(pos int, v *rules.View, a rules.Action) {
	if len(d.plays) > 0 {
		last := d.plays[len(d.plays)-1]
		if !d.interleaved() || partOfPlay(last.actions[len(last.actions)-1]) {
			last.actions = append(last.actions, a)
			return
		}
	}
	d.plays = append(d.plays, &play{occasion: d.occasion, pos: pos, view: v, actions: []rules.Action{a}})
}

func (d *decision) cost() (mean float64) {
	for _, cost := range d.costs {
		mean += cost / float64(len(d.costs))
	}
	return mean
}

// doubt is the standard error of the cost.
func (d *decision) doubt() float64 {
	mean, squares, n := d.cost(), 0.0, float64(len(d.costs))
	for _, cost := range d.costs {
		squares += (cost - mean) * (cost - mean)
	}
	return math.Sqrt(squares / (n * (n - 1)))
}

// mistake tells of a decision that had a cost, by its costliest play.
func (d *decision) mistake() Mistake {
	worst := slices.MaxFunc(d.plays, func(a, b *play) int { return cmp.Compare(a.cost, b.cost) })
	m := Mistake{Pos: d.plays[0].pos, Date: d.date, Faction: d.faction, Kind: d.kind, Cost: min(d.cost(), 1)}
	m.Chance = min(worst.chance/float64(worst.differed), 1-m.Cost)
	played, better := worst.clearest[0].steps, worst.clearest[1].steps
	for _, s := range without(played, better) {
		m.Played = append(m.Played, s.label)
	}
	for _, s := range without(better, played) {
		m.Better, m.Why = append(m.Better, s.label), cmp.Or(m.Why, s.reason)
	}
	m.Why = cmp.Or(m.Why, worst.clearest[1].ending)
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
	for len(d.costs) < worlds {
		total := 0.0
		for _, p := range d.plays {
			cost, err := p.try(ctx, uint64(len(d.costs)))
			if err != nil {
				return err
			}
			total += cost
		}
		d.costs = append(d.costs, total)
	}
	return nil
}

// try returns how much better the adviser's play does in one world.
func (p *play) try(ctx context.Context, seed uint64) (float64, error) {
	world := p.view.Sample(rand.New(rand.NewPCG(uint64(p.pos), seed)))
	played, better := trial{play: p, seed: seed, script: p.actions}, trial{play: p, seed: seed, advised: true}
	if err := better.run(ctx, world); err != nil || better.agrees() {
		return 0, err
	}
	if err := played.run(ctx, world); err != nil {
		return 0, err
	}
	cost := better.chance - played.chance
	if p.differed == 0 || cost > p.clearest[1].chance-p.clearest[0].chance {
		p.clearest = [2]trial{played, better}
	}
	p.differed, p.chance, p.cost = p.differed+1, p.chance+played.chance, p.cost+cost
	return cost, nil
}
