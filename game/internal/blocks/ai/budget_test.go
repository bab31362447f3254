package ai

import (
	"context"
	"errors"
	"slices"
	"testing"

	"triumph/assets"
	"triumph/rules"
	"triumph/rules/board"
)

func loadBoard(t testing.TB) *board.Board {
	t.Helper()
	b, err := board.Load(assets.Europe())
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// crowded returns the spring of 1945 in which every faction is at war with both
// others and has its whole box on the map, and the first is to move with ten commands.
func crowded(t testing.TB, first int) rules.State {
	t.Helper()
	b := loadBoard(t)
	p := rules.Position{Year: 1945, Phase: rules.SpringPhase, Stage: rules.MovementStage}
	for i := range b.Factions() {
		f, next := b.Factions()[(first+i)%3].ID, b.Factions()[(first+i+1)%3].ID
		p.Turns = append(p.Turns, rules.Command{Faction: f, Moves: 10})
		p.Factions = append(p.Factions, rules.FactionPosition{Faction: f, DeclaredOn: []board.FactionID{next}, DealAction: 6})
	}
	usa := b.USA()
	p.Nations = []rules.NationPosition{{Nation: usa.Nation, Status: rules.Satellite, Faction: usa.Faction}}
	for _, power := range b.Powers() {
		for kind := board.Fortress; kind < board.Convoy && power.Nation != 0; kind++ {
			sites := power.Empire
			if b.Unit(kind).Ship {
				sites = sites.And(b.Regions().Coastal)
			}
			for n := range power.Blocks(kind) {
				if kind != board.Fortress || n < sites.Len() {
					site := slices.Collect(sites.All())[(n+int(kind))%sites.Len()]
					p.Units = append(
						p.Units,
						rules.UnitPosition{Placement: board.Placement{Area: site, Power: power.ID, Type: kind, CV: power.MaxCV}},
					)
				}
			}
		}
	}
	s, err := rules.NewAt(b, p, nil)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// playTurn plays the player turn that is about to begin, and returns the most work that one decision took.
func playTurn(t testing.TB, s rules.State, level Level) (most int) {
	t.Helper()
	mover := s.Pending().Faction
	var plans [board.Neutral]Plan
	for d := s.Pending(); d.Kind != 0 && (d.Kind != rules.MoveBlocks || d.Faction == mover); d = s.Pending() {
		v, work := s.View(d.Seat), newBudget(t.Context(), workBudget)
		style := StyleOf(level, "", s.Board().Faction(d.Faction).Key, 1)
		c, err := style.choose(Question{View: &v, Seed: 1, Plan: plans[d.Faction]}, work)
		if err == nil {
			err = s.Apply(c.Action, nil)
		}
		if err != nil {
			t.Fatal(err)
		}
		plans[d.Faction], most = c.Plan, max(most, workBudget-work.left)
	}
	return most
}

func TestTheMostCrowdedBoardLeavesHalfTheBudget(t *testing.T) {
	for first := range 3 {
		if work := playTurn(t, crowded(t, first), Hard); work > workBudget/2 {
			t.Errorf("a decision took %d of %d", work, workBudget)
		}
	}
}

func TestOverrunningTheBudgetIsAnError(t *testing.T) {
	s := crowded(t, 0)
	v, style := s.View(s.Pending().Seat), Plain()
	if _, err := style.choose(Question{View: &v}, newBudget(t.Context(), 500)); !errors.Is(err, ErrOverrun) {
		t.Errorf("got %v", err)
	}
}

// cancelledAfter is a context that is cancelled once it has been asked so many times.
type cancelledAfter struct {
	context.Context
	asks int
}

func (c *cancelledAfter) Err() error {
	if c.asks--; c.asks < 0 {
		return context.Canceled
	}
	return nil
}

func TestCancellingStopsASearchAtOnce(t *testing.T) {
	const asks = 3
	s := crowded(t, 0)
	v, style := s.View(s.Pending().Seat), StyleOf(Hard, "", "axis", 1)
	work := newBudget(&cancelledAfter{t.Context(), asks}, workBudget)
	_, err := style.choose(Question{View: &v}, work)
	if spent := workBudget - work.left; !errors.Is(err, context.Canceled) || spent > (asks+1)*workBetweenChecks {
		t.Errorf("got %v after %d units of work", err, spent)
	}
}

func BenchmarkCrowdedTurn(b *testing.B) {
	for _, level := range []Level{Normal, Hard} {
		for first := range 3 {
			s := crowded(b, first)
			b.Run(level.String()+"/"+s.Board().Faction(s.Pending().Faction).Key, func(b *testing.B) {
				for b.Loop() {
					playTurn(b, s, level)
				}
			})
		}
	}
}
