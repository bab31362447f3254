package table

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"triumph/game"
	"triumph/game/internal/blocks/table/pick"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/seat"
	"triumph/render"
	"triumph/rules"
)

var (
	everyScreen = flag.Bool("every-screen", false, "click everything on the screen at every decision, not at a sample")
	moreGames   = flag.Int("games", 0, "play this many more whole games by clicks")
)

type actionSet map[rules.Action]bool

// legalSet is what the rules allow, worked out without the table.
func legalSet(v *rules.View) actionSet {
	set := actionSet{}
	for _, a := range v.Free(v.Legal(nil)) {
		if a.Verb != rules.Select {
			set[a] = true
			continue
		}
		for _, move := range v.Moves(a.Block, nil) {
			set[move] = true
		}
	}
	return set
}

func leaves(n *pick.Node, set actionSet) actionSet {
	if n.Action.Verb != 0 {
		set[n.Action] = true
	}
	for _, s := range n.Spots() {
		leaves(n.At(s), set)
	}
	return set
}

func (p *player) mustEqualLegal(how string, reached actionSet) {
	p.TB.Helper()
	legal := legalSet(p.view())
	for a := range legal {
		if !reached[a] {
			p.TB.Fatalf("%v: %s cannot reach %q", p, how, a.Text(p.Board))
		}
	}
	for a := range reached {
		if !legal[a] {
			p.TB.Fatalf("%v: %s reach %q, which is not legal", p, how, a.Text(p.Board))
		}
	}
}

// explorer clicks everything that the screen shows, and everything that those
// clicks show in turn. As the table's guide it notes each action and stops it.
type explorer struct {
	*player
	reached actionSet
	stopped bool
	seen    map[string]bool
	todo    []choice
}

func (e *explorer) Note(match.View, []match.Event) seat.Note { return seat.Note{Hold: true} }

func (e *explorer) Allow(_ match.View, text string) string {
	e.reached[e.table.parse(text)], e.stopped = true, true
	return "not now"
}

// things are the parts of the game, as against the table's own controls.
var things = []string{"area", "block", "battle", "card", "type", "deck", "vault", "faction", "choose", "reveal", "do", "declare", "retreat", "routes", "route", "menu",
	"rising", "red-tech", "partisans"}

func (p *player) explore() actionSet {
	e := &explorer{player: p, reached: actionSet{}, seen: map[string]bool{}}
	table, size := p.table, p.Frame().Size
	start, camera, guide := table.choice, table.boardView.camera, table.seat.Guide()
	table.seat.SetGuide(e)
	p.MoveTo(render.Pt(-1, -1))
	p.Resize(5400, 3400, 1) // so large that the whole board shows
	table.boardView.camera = table.boardView.camera.Fit()
	table.choice.setPath(nil)
	for e.todo = []choice{table.choice}; len(e.todo) > 0; {
		at := e.todo[0]
		e.todo = e.todo[1:]
		e.visit(at)
	}
	table.seat.SetGuide(guide)
	table.choice = start
	table.seat.Refuse(match.Line{})
	p.Resize(size.X, size.Y, 1)
	table.boardView = BoardView{camera: camera}
	p.Refresh()
	return e.reached
}

func (e *explorer) restore(at choice) {
	t := e.table
	t.choice, t.mover.detour, e.stopped = at, nil, false
	t.seat.Refuse(match.Line{})
	t.seat.Shut()
}

func (e *explorer) visit(at choice) {
	t := e.table
	e.restore(at)
	e.Refresh()
	staged, targets := t.choice.staged(), e.Layout().Targets
	tried := map[string]bool{}
	for _, target := range targets {
		kind, _, _ := strings.Cut(target.Name, "/")
		if tried[target.Name] || !slices.Contains(things, kind) || staged && kind != "do" && kind != "route" && kind != "card" {
			continue
		}
		tried[target.Name] = true
		e.try(at, target)
		if s, ok := target.Data.(pick.Spot); ok && kind == "area" && t.mover.routesTo(s.Area) != nil {
			e.tryRoutes(at, target)
		}
		if len(at.path) == int(count(t.choice.blockActs())) && target.OnRightClick != nil && e.owns(target) {
			e.tryMenu(at, target)
		}
	}
}

func (e *explorer) owns(target kit.Target) bool {
	kind, key, _ := strings.Cut(target.Name, "/")
	if kind == "area" {
		return e.table.view.Nation(e.Board.Area(e.Board.AreaID(key)).Nation).Influence > 0
	}
	for u := range e.table.view.Blocks() {
		if u.ID.String() == key {
			return e.table.view.Seat().Plays(u.Faction) && !e.seen[fmt.Sprint([]pick.Spot{pick.BlockMenu(u.ID)})]
		}
	}
	return false
}

// try clicks a target. It must make an action, lead on, or say why not.
func (e *explorer) try(at choice, target kit.Target) {
	t := e.table
	e.restore(at)
	if target.OnClick == nil || target.Disabled {
		return
	}
	kind, rest, _ := strings.Cut(target.Name, "/")
	if card, _, _ := strings.Cut(rest, "/"); kind == "card" && t.view.Faction(t.own()).Picked.Has(e.Board.CardID(card)) {
		return // a click would put it back, by undoing
	}
	target.OnClick()
	switch key := fmt.Sprint(t.choice.path); {
	case e.stopped || t.mover.detour != nil || t.seat.Asking() || len(t.choice.group) > 1:
	case !slices.Equal(t.choice.path, at.path):
		if !e.seen[key] {
			e.seen[key], e.todo = true, append(e.todo, t.choice)
		}
	case target.Data == nil && slices.Contains([]string{"area", "block", "card", "type", "deck"}, kind):
		e.mustGiveReason(target.Name)
	}
	e.restore(at)
}

func (e *explorer) mustGiveReason(name string) {
	why := words.Sentence{Text: e.table.seat.Refusal().Text, Rule: e.table.seat.Refusal().Rule}
	vague := words.Refusal(e.table.view, rules.Refusal{Code: rules.Malformed})
	if why.Text == "" || why == e.table.prompt() || why.Text == vague.Text || e.Book.Passage(why.Rule) == nil || strings.ContainsAny(why.Text, "{}%") {
		e.TB.Fatalf("%v: after %v, a click on %s gives the reason %q", e.player, e.table.choice.path, name, why)
	}
}

func (e *explorer) tryRoutes(at choice, area kit.Target) {
	e.MoveTo(area.Spot)
	for _, name := range e.Names("routes/") {
		e.try(at, e.Find(name))
	}
	e.MoveTo(render.Pt(-1, -1))
}

func (e *explorer) tryMenu(at choice, target kit.Target) {
	e.restore(at)
	target.OnRightClick()
	e.Refresh()
	for _, name := range e.Names("menu/") {
		e.try(at, e.Find(name))
	}
	e.table.b.CloseMenu()
}

// tally is what whole games have met.
type tally struct {
	decisions, explored map[rules.DecisionKind]int
}

// choose mostly takes advice, so that games come to war, and sometimes does anything legal.
func (p *player) choose(rng *rand.Rand) rules.Action {
	v := p.view()
	a := p.match.Suggest(game.Easy).Action()
	if options := v.Legal(nil); rng.IntN(6) == 0 {
		a = options[rng.IntN(len(options))]
	} else if free := v.Free(nil); len(free) > 0 && rng.IntN(80) == 0 {
		a = free[rng.IntN(len(free))]
	}
	if a.Verb == rules.Select {
		moves := v.Moves(a.Block, nil)
		a = moves[rng.IntN(len(moves))]
	}
	if a.Verb == rules.Move && !slices.Contains(v.Moves(a.Block, nil), a) {
		a = p.action("move " + a.Block.String() + " " + p.Board.Area(a.Route.End()).Key)
	}
	return a
}

// check holds the table to the rules at one decision: always its tree of
// clicks, and at a sample of decisions the screen itself.
func (p *player) check(seen *tally) {
	p.TB.Helper()
	kind := p.match.Pending().Kind
	p.mustEqualLegal("the paths", leaves(p.table.choice.tree, actionSet{}))
	if seen.decisions[kind]++; *everyScreen || seen.explored[kind] == 0 || seen.decisions[kind]%150 == 0 {
		seen.explored[kind]++
		p.CheckLayout()
		p.mustEqualLegal("the clicks", p.explore())
	}
}

func (p *player) playOut(seed uint64, seen *tally, until func() bool) {
	rng := rand.New(rand.NewPCG(seed, 1))
	for p.Wait(); !p.match.Over() && !until(); p.Wait() {
		if p.Lift(); !p.table.Waiting() || !p.table.deciding() { // what was forced has passed
			continue
		}
		p.check(seen)
		p.Play(p.choose(rng))
	}
}

func TestWholeGamesByClicksOfferExactlyWhatIsLegal(t *testing.T) {
	type match struct {
		setup  game.Setup
		people []string
	}
	games := []match{
		{game.Setup{Seed: 1}, []string{"axis"}},
		{game.Setup{Seed: 2}, []string{"west"}},
		{game.Setup{Seed: 3}, []string{"ussr"}},
		{game.Setup{Seed: 4, Scenario: "1939"}, everybody},
	}
	for i := range *moreGames {
		games = append(games, match{game.Setup{Seed: uint64(100 + i), TwoPlayer: i%3 == 0, Scenario: either(i%2 == 0, "1939", "1936")}, everybody})
	}
	seen := &tally{map[rules.DecisionKind]int{}, map[rules.DecisionKind]int{}}
	for _, g := range games {
		t.Run(fmt.Sprint(g.setup.Seed, g.people), func(t *testing.T) {
			p := sit(t, g.setup, g.people...)
			p.playOut(g.setup.Seed, seen, func() bool { return false })
			if p.Refresh(); p.results != 1 || !p.Has("result") {
				t.Errorf("the end screen was called for %d times; the table says %q", p.results, p.Text())
			}
		})
	}
	t.Logf("decisions %v, of which explored %v", seen.decisions, seen.explored)
}
