package table

import (
	"math/rand/v2"
	"slices"
	"testing"

	"triumph/game"
	"triumph/game/internal/blocks/table/pick"
	"triumph/game/internal/config"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/seat"
	"triumph/rules"
)

// waitByKeys waits for a person's turn, and answers by keys whatever comes up on the way.
func (p *player) waitByKeys() {
	p.TB.Helper()
	p.Lingers = true
	for p.Wait(); p.Interlude() != ""; p.Wait() {
		p.Choose(p.Interlude())
	}
}

// keyTo puts the focus on what stands for a spot, showing the whole board or the hand if it must, and presses Enter.
func (p *player) keyTo(spot pick.Spot) {
	p.TB.Helper()
	for _, key := range []kit.Key{"", "F", "C"} {
		p.Key(key)
		p.Advance(kit.EnterGuard)
		if p.TabTo(func(t kit.Target) bool { return t.Data == spot }) {
			p.Key(kit.Enter)
			return
		}
	}
	p.TB.Fatalf("%v: the focus cannot reach %+v; the screen says %q", p, spot, p.Text())
}

// playByKeys makes an action, or for a move the plainest to the same place.
func (p *player) playByKeys(a rules.Action) {
	p.TB.Helper()
	before := p.match.Actions()
	if tree, _ := p.table.Choices(); tree.PathTo(a) == nil {
		p.Key(seat.LiftKey)
		p.waitByKeys()
	}
	if p.match.Actions() > before { // it was forced
		return
	}
	tree, _ := p.table.Choices()
	path := tree.PathTo(a)
	if a.Verb == rules.Move {
		path = []pick.Spot{pick.Block(a.Block), pick.Area(a.Route.End())}
	}
	if _, chosen := p.table.Choices(); len(chosen) > 0 && chosen[0] != path[0] {
		p.Key(kit.Escape)
	}
	for i, spot := range path {
		if _, chosen := p.table.Choices(); i >= len(chosen) || chosen[i] != spot {
			p.keyTo(spot)
		}
	}
	if p.Has("dialog/yes") {
		p.Choose("dialog/yes")
	}
	if p.match.Actions() == before {
		p.TB.Fatalf("%v: the keys for %q did nothing; the screen says %q", p, a.Text(p.Board), p.Text())
	}
}

// playOnByKeys plays until the game is over or a year begins, and returns the kinds of decision that it made.
func (p *player) playOnByKeys(until int) (kinds []rules.DecisionKind) {
	p.Change(func(s *config.Settings) { s.Confirm = true })
	rng := rand.New(rand.NewPCG(1, 1))
	for p.waitByKeys(); !p.match.Over() && p.table.view.Date().Year < until; p.waitByKeys() {
		a := p.choose(rng)
		if a.Verb < rules.Disband {
			kinds = append(kinds, p.match.Pending().Kind)
			p.playByKeys(a)
		}
	}
	if p.Clicks > 0 {
		p.TB.Error("the mouse was used")
	}
	return kinds
}

func TestAWholeGameIsPlayedByKeysAlone(t *testing.T) {
	p := sit(t, game.Setup{Seed: 2}, "axis")
	kinds := p.playOnByKeys(2000)
	for _, kind := range []rules.DecisionKind{rules.PlaceCadres, rules.Produce, rules.Govern, rules.CommitCommand, rules.MoveBlocks} {
		if !slices.Contains(kinds, kind) {
			t.Errorf("no %v decision was made", kind)
		}
	}
	t.Logf("%d decisions, to %v", len(kinds), p.table.view.Date())
}

func TestAYearOfWarInHotSeatIsPlayedByKeysAlone(t *testing.T) {
	p := sitAt(t, threeWay, everybody...)
	for _, text := range []string{"move g1 warsaw", "move g2 warsaw", "done", "attack warsaw", "attack munich"} {
		p.playByKeys(p.action(text))
		p.waitByKeys()
	}
	if kinds := p.playOnByKeys(1943); !slices.Contains(kinds, rules.CombatAction) {
		t.Errorf("the decisions were %v", kinds)
	}
}

func TestABlocksMenuIsReachedByKeys(t *testing.T) {
	p := sitAt(t, "front.toml", "axis")
	g1 := p.labels["g1"]
	p.Key("F")
	if !p.TabTo(func(t kit.Target) bool { return t.Data == pick.Block(g1) }) {
		t.Fatal("the focus cannot reach the block")
	}
	p.Key(kit.MenuKey)
	p.Choose("menu/Disband", "do/disband "+g1.String())
	if p.match.View(rules.Public).Block(g1).Area != 0 {
		t.Error("the block is still there")
	}
}
