package table

import (
	"slices"

	"triumph/game/internal/blocks/table/pick"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

// choice is the decision being made: what can be clicked, and what has been.
type choice struct {
	tree     *pick.Node
	path     []pick.Spot
	group    []rules.BlockID // the blocks selected to move; path starts with the first
	route    int             // which route to the area under the pointer
	dragged  bool
	journeys map[rules.Action]rules.Journey
	survey   survey
	list     kit.Scroll // of routes
	news     *news      // worked out when first shown
	private  bool       // the player wants the curtain, though the decision needs none
	arrived  bool       // the player has been called to it
}

// offerChoices works out the clicks for a new decision. An open tray stays open.
func (t *Table) offerChoices(before *rules.View) {
	c := choice{tree: pick.Tree(t.view, t.actions()), journeys: map[rules.Action]rules.Journey{}}
	old := t.choice.path
	if before != nil && sameTurn(before.Pending(), t.view.Pending()) {
		c.arrived = t.choice.arrived
		if len(old) == 1 && c.tree.At(old...).Of(pick.TypeSpot) != nil {
			c.path = old
		}
	}
	t.choice = c
	t.setPath(c.path)
}

func sameTurn(a, b rules.Decision) bool { return a.Kind == b.Kind && a.Faction == b.Faction }

// setPath sets what has been clicked. In battle some block is always the acting
// one, and a player who can only declare has pressed the button for that.
func (t *Table) setPath(path []pick.Spot) {
	c := &t.choice
	if blocks := c.tree.Of(pick.BlockSpot); len(path) == 0 && blocks != nil && t.blockActs() {
		path = blocks[:1]
	}
	if len(path) == 0 && t.mustDeclare() {
		path = []pick.Spot{pick.Declare()}
	}
	if len(path) == 0 && len(c.path) > 0 && c.path[0].Kind == pick.PartSpot {
		t.chart.comeBack(t.b) // or else the map would tell the next player what the card named
	}
	c.path, c.route = slices.Clip(path), 0
	if len(path) == 0 || path[0].Kind != pick.BlockSpot || t.view.Pending().Kind != rules.MoveBlocks {
		c.group = nil
	}
	t.refusal = refusal{}
}

func (t *Table) blockActs() bool {
	kind := t.view.Pending().Kind
	return kind == rules.CombatAction || kind == rules.Withdraw || kind == rules.RebaseUnits
}

// mustDeclare reports whether a war's first attack waits on a further declaration to open its way.
func (t *Table) mustDeclare() bool {
	tree := t.choice.tree
	return tree.At(pick.Declare()) != nil && tree.Of(pick.BlockSpot) == nil && tree.Of(pick.ButtonSpot) == nil
}

// here is where the clicks so far have led; nil while others' moves are being shown.
func (t *Table) here() *pick.Node {
	if t.stage.watching {
		return nil
	}
	return t.choice.tree.At(t.choice.path...)
}

// last is the latest spot clicked.
func (t *Table) last() pick.Spot {
	if n := len(t.choice.path); n > 0 {
		return t.choice.path[n-1]
	}
	return pick.Spot{}
}

// selecting reports whether there is anything to cancel.
func (t *Table) selecting() bool { return len(t.choice.path) > int(count(t.blockActs())) }

// cancel takes back the last click.
func (t *Table) cancel() {
	switch {
	case t.stage.watching:
		t.skip()
	case t.detour != nil:
		t.setPath(nil)
		t.abandonDetour()
	case t.selecting():
		t.setPath(t.choice.path[:len(t.choice.path)-1])
	}
	t.refusal, t.hint, t.chart.spread, t.chart.marked = refusal{}, hint{}, spread{}, 0
}

// offer makes a target stand for some spots, and returns its glow. A click that
// leads nowhere is answered by whyNot.
func (t *Table) offer(target *kit.Target, whyNot func() words.Sentence, spots ...pick.Spot) render.Glow {
	target.OnClick = func() { t.choose(whyNot, spots...) }
	if t.stage.watching {
		return render.NoGlow
	}
	path := t.choice.tree.Extend(t.choice.path, spots...)
	if path == nil {
		return either(t.pointsAt(spots...), render.GlowHint, render.NoGlow)
	}
	spot := path[len(path)-1]
	target.Data = spot
	switch next := len(path) > len(t.choice.path); {
	case !next && t.choice.path[len(path)-1] == spot:
		return render.GlowSelected
	case t.pointsAt(spot), spot.Kind == pick.PartSpot && t.pointsAt(pick.Card(spot.Card)):
		return render.GlowHint
	case t.note.Only:
	case spot.Kind == pick.ClassSpot:
		return render.GlowAttack
	case next, !t.staged() && (spot.Kind == pick.BlockSpot || spot.Kind == pick.AreaSpot) && t.choice.path[0].Kind != pick.DeclareSpot:
		return render.GlowTarget
	}
	return render.NoGlow
}

// choose acts on a click on something that stands for some spots.
func (t *Table) choose(whyNot func() words.Sentence, spots ...pick.Spot) {
	if t.stage.watching {
		t.skip()
		return
	}
	old := t.choice.path
	path := t.choice.tree.Extend(old, spots...)
	switch a := t.choice.tree.At(path...).Action; {
	case path == nil:
		if whyNot != nil {
			t.refuse(whyNot())
		}
	case a.Verb != 0:
		t.confirm(a)
	case len(path) <= len(old) && slices.Equal(path, old[:len(path)]):
		t.setPath(path[:len(path)-1])
	default:
		t.setPath(path)
		t.showStaged()
		t.tips.rest(t.b)
	}
}

// confirm plays an action, after asking if it throws production or commands away.
func (t *Table) confirm(a rules.Action) {
	d := t.view.Pending()
	wasteful := d.Kind == rules.Produce || d.Kind == rules.AddStrength || d.Kind == rules.MoveBlocks && t.choice.tree.Of(pick.BlockSpot) != nil
	if a.Verb == rules.Done && wasteful && d.Count > 0 && t.b.Settings().Confirm && !t.note.Only {
		if caution := words.Caution(t.view, a); caution != "" {
			label := words.Action(t.view, a)
			t.ask(label+"?", caution, label, func() { t.submit(a) })
			return
		}
	}
	t.submit(a)
}

// button returns the button for a spot.
func (t *Table) button(name, label string, spot pick.Spot) kit.Button {
	return kit.Button{
		Name: name, Label: label, Data: spot, Selected: slices.Contains(t.choice.path, spot) || t.pointsAt(spot),
		OnClick: func() { t.choose(nil, spot) },
	}
}

// actionButton returns the button that commits an action.
func (t *Table) actionButton(a rules.Action) kit.Button {
	return t.button("do/"+a.Text(t.board), words.Action(t.view, a), pick.Button(a))
}

// staged reports whether a play lies ready, with its effect shown, for its button.
func (t *Table) staged() bool {
	acting := t.view.Pending().Kind == rules.CombatAction && len(t.choice.path) == 1 && t.last().Kind == pick.BlockSpot
	return len(t.choice.path) > 0 && !acting && slices.ContainsFunc(t.here().Spots(), func(s pick.Spot) bool {
		return s.Kind == pick.ButtonSpot || s.Kind == pick.RouteSpot
	})
}

// areaSpots lists what a click on an area can stand for.
func (t *Table) areaSpots(id board.AreaID) []pick.Spot {
	spots := []pick.Spot{pick.Area(id), pick.Nation(t.board.Area(id).Nation)}
	if path := t.choice.path; len(path) > 0 && path[0].Kind == pick.DeclareSpot {
		spots = append(spots, pick.Faction(t.view.Area(id).Control))
	}
	return spots
}

// openMenu opens an item's own menu, or says why there is nothing on it.
// While something is selected, a right click only cancels.
func (t *Table) openMenu(spot pick.Spot, a rules.Action, label string, more ...kit.MenuItem) {
	if t.selecting() || t.stage.watching {
		t.cancel()
		return
	}
	item := kit.MenuItem{Label: label, Icon: render.SymbolTrash, Note: "at any time", Data: spot, OnClick: func() { t.choose(nil, spot) }}
	if t.choice.tree.At(spot) == nil {
		item.Disabled, item.Tip = true, words.Refusal(t.view, t.view.Check(a)).Text
	}
	t.b.OpenMenu(t.b.Pointer(), append([]kit.MenuItem{item}, more...)...)
}
