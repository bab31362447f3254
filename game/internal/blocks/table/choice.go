package table

import (
	"slices"

	"triumph/game/internal/blocks/table/pick"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

// choice is the decision being made: what can be clicked, and what has been.
type choice struct {
	*Table
	tree     *pick.Node
	path     []pick.Spot
	group    []rules.BlockID               // the blocks selected to move; path starts with the first
	news     *news                         // worked out when first shown
	gold     map[rules.Action]bool         // whether each button is sensible, once that has been worked out
	payments map[rules.Verb][]board.CardID // what each button that raises a track would spend, likewise
	arrived  bool                          // the player has been called to it
}

// begin works out the clicks for a new decision. An open tray stays open.
func (c *choice) begin(before *rules.View) {
	old, arrived := c.path, c.arrived
	*c = choice{Table: c.Table, tree: pick.Tree(c.view, c.actions()), gold: map[rules.Action]bool{}}
	c.payments = map[rules.Verb][]board.CardID{}
	c.mover.reset()
	c.orders.lastPlacement = rules.Action{}
	c.mapPart.surveyed, c.staging.routes = survey{}, kit.Scroll{}
	if before != nil && sameTurn(before.Pending(), c.view.Pending()) {
		c.arrived = arrived
		if len(old) == 1 && c.tree.At(old...).Of(pick.TypeSpot) != nil {
			c.path = old
		}
	}
	c.setPath(c.path)
}

func sameTurn(a, b rules.Decision) bool { return a.Kind == b.Kind && a.Faction == b.Faction }

// setPath sets what has been clicked. In battle some block is always the acting
// one, and a player who can only declare has pressed the button for that.
func (c *choice) setPath(path []pick.Spot) {
	if blocks := c.tree.Of(pick.BlockSpot); len(path) == 0 && blocks != nil && c.blockActs() {
		path = blocks[:1]
	}
	if len(path) == 0 && c.mustDeclare() {
		path = []pick.Spot{pick.Declare()}
	}
	if len(path) == 0 && len(c.path) > 0 && c.path[0].Kind == pick.PartSpot {
		c.boardView.comeBack(c.b) // or else the map would tell the next player what the card named
	}
	c.path, c.mover.route = slices.Clip(path), 0
	if len(path) == 0 || path[0].Kind != pick.BlockSpot || c.view.Pending().Kind != rules.MoveBlocks {
		c.group = nil
	}
	c.seat.Refuse(match.Line{})
}

func (c *choice) blockActs() bool {
	kind := c.view.Pending().Kind
	return fires(kind) || kind == rules.Withdraw || kind == rules.RebaseUnits
}

// fires reports whether a decision is the choice of a block's shot.
func fires(kind rules.DecisionKind) bool {
	return kind == rules.CombatAction || kind == rules.SneakFire
}

// produces reports whether a decision is the spending of a year's production.
func produces(kind rules.DecisionKind) bool { return kind == rules.Produce || kind == rules.Enlist }

// began reports whether the clicks so far began with a kind of spot.
func (c *choice) began(kind pick.Kind) bool { return len(c.path) > 0 && c.path[0].Kind == kind }

// mustDeclare reports whether a war's first attack waits on a further declaration to open its way.
func (c *choice) mustDeclare() bool {
	tree := c.tree
	return tree.At(pick.Declare()) != nil && tree.Of(pick.BlockSpot) == nil && tree.Of(pick.ButtonSpot) == nil &&
		tree.At(pick.Rising()) == nil
}

// here is where the clicks so far have led; nil while others' moves are being shown.
func (c *choice) here() *pick.Node {
	if c.stage.watching {
		return nil
	}
	return c.tree.At(c.path...)
}

// last is the latest spot clicked.
func (c *choice) last() pick.Spot {
	if n := len(c.path); n > 0 {
		return c.path[n-1]
	}
	return pick.Spot{}
}

// selecting reports whether there is anything to cancel.
func (c *choice) selecting() bool { return len(c.path) > 1 || len(c.path) == 1 && !c.blockActs() }

// cancel takes back the last click.
func (c *choice) cancel() {
	switch {
	case c.stage.watching:
		c.seat.Skip()
	case c.mover.detour != nil:
		c.setPath(nil)
		c.mover.abandonDetour()
	case c.selecting():
		c.setPath(c.path[:len(c.path)-1])
	}
	c.seat.Refuse(match.Line{})
	c.seat.PutHintAway()
	c.boardView.marked = 0
}

// offer makes a target stand for some spots, and returns its glow. A click that
// leads nowhere is answered by whyNot.
func (c *choice) offer(target *kit.Target, whyNot func() words.Sentence, spots ...pick.Spot) render.Glow {
	target.OnClick = func() { c.choose(whyNot, spots...) }
	if c.stage.watching {
		return render.NoGlow
	}
	path := c.tree.Extend(c.path, spots...)
	if path == nil && c.pointsAt(spots...) {
		return render.GlowHint
	}
	if path == nil {
		return render.NoGlow
	}
	spot := path[len(path)-1]
	target.Data = spot
	switch next := len(path) > len(c.path); {
	case !next && c.path[len(path)-1] == spot:
		return render.GlowSelected
	case c.pointsAt(spot), spot.Kind == pick.PartSpot && c.pointsAt(pick.Card(spot.Card)):
		return render.GlowHint
	case c.note.Only:
	case spot.Kind == pick.ClassSpot:
		return render.GlowAttack
	case next, !c.staged() && (spot.Kind == pick.BlockSpot || spot.Kind == pick.AreaSpot) &&
		!c.began(pick.DeclareSpot) && !c.began(pick.RisingSpot):
		return render.GlowTarget
	}
	return render.NoGlow
}

// choose acts on a click on something that stands for some spots.
func (c *choice) choose(whyNot func() words.Sentence, spots ...pick.Spot) {
	if c.stage.watching {
		c.seat.Skip()
		return
	}
	old := c.path
	path := c.tree.Extend(old, spots...)
	switch a := c.tree.At(path...).Action; {
	case path == nil:
		if whyNot != nil {
			c.refuse(whyNot())
		}
	case a.Verb != 0:
		c.confirm(a)
	case len(path) <= len(old) && slices.Equal(path, old[:len(path)]):
		c.setPath(path[:len(path)-1])
	case c.turnsDown(path):
	default:
		c.setPath(path)
		c.mapPart.showStaged()
		c.tips.rest(c.b)
	}
}

// confirm plays an action, after asking if it looks like a slip.
func (c *choice) confirm(a rules.Action) {
	c.seat.MindPromises(a.Text(c.board), func() { c.warnings.check(a, func() { c.submit(a) }) })
}

// sensible is [warnings.sensible], worked out once.
func (c *choice) sensible(a rules.Action) bool {
	if _, known := c.gold[a]; !known {
		c.gold[a] = c.warnings.sensible(a)
	}
	return c.gold[a]
}

// button returns the button for a spot.
func (c *choice) button(name, label string, spot pick.Spot) kit.Button {
	return kit.Button{
		Name: name, Label: label, Data: spot, Selected: slices.Contains(c.path, spot) || c.pointsAt(spot),
		OnClick: func() { c.choose(nil, spot) },
	}
}

// actionButton returns the button that commits an action.
func (c *choice) actionButton(a rules.Action) kit.Button {
	return c.button("do/"+a.Text(c.board), words.Action(c.view, a), pick.Button(a))
}

// staged reports whether a play lies ready, with its effect shown, for its button.
func (c *choice) staged() bool {
	acting := fires(c.view.Pending().Kind) && len(c.path) == 1 && c.last().Kind == pick.BlockSpot
	return len(c.path) > 0 && !acting && slices.ContainsFunc(c.here().Spots(), func(s pick.Spot) bool {
		return s.Kind == pick.ButtonSpot || s.Kind == pick.RouteSpot
	})
}

// areaSpots lists what a click on an area can stand for.
func (c *choice) areaSpots(id board.AreaID) []pick.Spot {
	spots := []pick.Spot{pick.Area(id), pick.Nation(words.Polity(c.view, c.board.Area(id).Nation))}
	if path := c.path; len(path) > 0 && path[0].Kind == pick.DeclareSpot {
		spots = append(spots, pick.Faction(c.view.Area(id).Control))
	}
	return spots
}

// openMenu opens an item's own menu, or says why there is nothing on it.
// While something is selected, a right click only cancels.
func (c *choice) openMenu(spot pick.Spot, a rules.Action, label string, more ...kit.MenuItem) {
	if c.selecting() || c.stage.watching {
		c.cancel()
		return
	}
	item := kit.MenuItem{Label: label, Icon: render.SymbolTrash, Note: "at any time", Data: spot,
		OnClick: func() { c.choose(nil, spot) }}
	if c.tree.At(spot) == nil {
		item.Disabled, item.Tip = true, words.Refusal(c.view, c.view.Check(a)).Text
	}
	c.b.OpenMenu(c.b.Pointer(), append([]kit.MenuItem{item}, more...)...)
}
