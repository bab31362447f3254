package table

import (
	"cmp"
	"fmt"
	"slices"

	"triumph/game/internal/blocks/table/pick"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

// mayMove reports whether a click on a block now is about moving it.
func (t *Table) mayMove() bool {
	path := t.choice.path
	return t.view.Pending().Kind == rules.MoveBlocks && t.deciding() && !t.stage.watching && (len(path) == 0 || path[0].Kind == pick.BlockSpot)
}

// moving reports whether blocks are selected to move.
func (t *Table) moving() bool { return len(t.choice.group) > 0 && !t.stage.watching }

func (t *Table) canMove(id rules.BlockID) bool { return t.choice.tree.At(pick.Block(id)) != nil }

func (t *Table) movers(blocks []rules.Block) (ids []rules.BlockID) {
	for _, u := range blocks {
		if t.canMove(u.ID) {
			ids = append(ids, u.ID)
		}
	}
	return ids
}

func (t *Table) setGroup(group []rules.BlockID) {
	if t.choice.group = group; len(group) == 0 {
		t.setPath(nil)
		return
	}
	t.setPath([]pick.Spot{pick.Block(group[0])})
	t.tips.rest(t.b)
}

// selectAll selects those of some blocks that can move, or lets go of them if
// they are all selected. Blocks of one area add to each other; Shift adds any.
func (t *Table) selectAll(blocks []rules.Block, whyNot func() words.Sentence) {
	ids := t.movers(blocks)
	if ids == nil {
		t.refuse(whyNot())
		return
	}
	group := t.choice.group
	others := slices.DeleteFunc(slices.Clone(group), func(id rules.BlockID) bool { return slices.Contains(ids, id) })
	switch {
	case len(group)-len(others) == len(ids):
		t.setGroup(others)
	case t.b.Shift() || len(group) > 0 && t.view.Block(group[0]).Area == blocks[0].Area:
		t.setGroup(append(others, ids...))
	default:
		t.setGroup(ids)
	}
}

// destinations returns where any selected block can go.
func (t *Table) destinations() (areas board.AreaSet) {
	if t.b.Shift() {
		return areas
	}
	for _, id := range t.choice.group {
		for _, s := range t.choice.tree.At(pick.Block(id)).Of(pick.AreaSpot) {
			areas.Add(s.Area)
		}
	}
	return areas
}

// routesTo returns the different routes that the one selected block can take to an area.
func (t *Table) routesTo(area board.AreaID) []pick.Spot {
	if len(t.choice.group) != 1 {
		return nil
	}
	return t.choice.tree.At(pick.Block(t.choice.group[0]), pick.Routes(area)).Spots()
}

// movesTo returns the move of each selected block that can reach an area. Ground
// units come first, since others may only follow them into empty enemy land.
func (t *Table) movesTo(area board.AreaID) []rules.Action {
	if routes := t.routesTo(area); routes != nil && area == t.pointed.area {
		return []rules.Action{routes[t.choice.route%len(routes)].Action}
	}
	var moves []rules.Action
	for _, id := range t.marchingOrder(t.choice.group) {
		if to := t.choice.tree.At(pick.Block(id), pick.Area(area)); to != nil {
			moves = append(moves, to.Action)
		}
	}
	return moves
}

func (t *Table) marchingOrder(group []rules.BlockID) []rules.BlockID {
	if len(group) < 2 {
		return group
	}
	return slices.SortedStableFunc(slices.Values(group), func(a, b rules.BlockID) int {
		x, y := t.view.Block(a), t.view.Block(b)
		return cmp.Or(cmp.Compare(count(t.board.Unit(x.Type).Rebases), count(t.board.Unit(y.Type).Rebases)), cmp.Compare(y.CV, x.CV))
	})
}

func (t *Table) journey(a rules.Action) rules.Journey {
	j, known := t.choice.journeys[a]
	if !known {
		j = t.view.Journey(a)
		t.choice.journeys[a] = j
	}
	return j
}

func glowOf(j rules.Journey) render.Glow {
	switch {
	case j.Invades:
		return render.GlowInvade
	case j.Aggresses || j.Engages:
		return render.GlowAttack
	case j.Strategic:
		return render.GlowStrategic
	}
	return render.GlowMove
}

// dressDestination makes a target move the selected blocks to an area.
func (t *Table) dressDestination(area board.AreaID, target *kit.Target) render.Glow {
	target.OnClick, target.Data = func() { t.moveTo(area) }, nil
	t.tips.offer(t.b, target.Name, func() tip { return t.destinationTip(area) })
	moves := t.movesTo(area)
	if moves != nil {
		target.Data = pick.Area(area)
	}
	switch {
	case t.pointsAt(pick.Area(area)):
		return render.GlowHint
	case t.last() == pick.Routes(area), moves == nil && area == t.view.Block(t.choice.group[0]).Area:
		return render.GlowSelected
	case moves == nil || t.last().Kind == pick.RoutesSpot:
		return render.NoGlow
	}
	return glowOf(t.journey(moves[0]))
}

// dressMover makes a block or a stack something to pick up, or else part of the area that it stands in.
func (t *Table) dressMover(pile []rules.Block, item *render.Block, target *kit.Target) {
	area, group := pile[0].Area, t.choice.group
	selected := slices.ContainsFunc(pile, func(u rules.Block) bool { return slices.Contains(group, u.ID) })
	movable := slices.ContainsFunc(pile, func(u rules.Block) bool { return t.canMove(u.ID) })
	if selected {
		item.Glow, item.Lift, item.Fade = render.GlowSelected, 0.5, count(t.choice.dragged)/2
	}
	if t.moving() && !selected && !t.b.Shift() && (pile[0].Faction != t.own() || t.movesTo(area) != nil) {
		item.Glow = render.NoGlow
		t.dressDestination(area, target)
	} else if movable {
		target.OnClick = func() { t.selectAll(pile, nil) }
	}
	if movable {
		target.OnDrag = func(d kit.Drag) { t.drag(pile, d) }
	}
}

func (t *Table) drag(pile []rules.Block, d kit.Drag) {
	if d.Start {
		t.stage.finish(t.view)
		if !slices.ContainsFunc(pile, func(u rules.Block) bool { return slices.Contains(t.choice.group, u.ID) }) {
			t.setGroup(nil)
			t.selectAll(pile, t.prompt)
		}
		t.chart.spread = spread{}
	}
	if t.choice.dragged = !d.Done; !d.Done || !t.moving() {
		return
	}
	switch area := t.areaUnderPointer(); {
	case d.Cancelled:
		t.setGroup(nil)
	case area != 0 && area != pile[0].Area:
		t.moveTo(area)
		if shows[t.stage.beat().Kind].motion == sliding { // the hand has carried it there
			t.b.Play(kit.CueBlock)
			t.stage.finish(t.view)
		}
	}
}

// buildDragged draws the blocks in the player's hand.
func (t *Table) buildDragged() {
	if !t.choice.dragged || !t.moving() {
		return
	}
	item := face(t.view.Block(t.choice.group[0]))
	item.At, item.Size, item.Lift = t.b.Pointer(), t.chart.blockSize(), 1
	if n := len(t.choice.group); n > 1 {
		t.b.Add(render.Stack{Top: item, Count: n})
		return
	}
	t.b.Add(item)
}

// moveTo sends the selected blocks to an area, as many as may go.
func (t *Table) moveTo(area board.AreaID) {
	moves, group := t.movesTo(area), t.choice.group
	switch {
	case t.view.Block(group[0]).Area == area && moves == nil:
		t.setGroup(nil)
	case moves == nil:
		if !t.offerDetour(group, area) {
			t.refuse(t.whyNotArea(area))
		}
	case len(group) == 1:
		t.submit(moves[0])
	default:
		t.beginClick()
		t.march(group, area)
	}
}

// march moves blocks one after another by their best routes. Those that cannot
// go stay selected, and the first of them says why.
func (t *Table) march(group []rules.BlockID, area board.AreaID) {
	var left []rules.BlockID
	var why words.Sentence
	for _, id := range t.marchingOrder(group) {
		if to := t.choice.tree.At(pick.Block(id), pick.Area(area)); to != nil {
			if !t.submitMore(to.Action) {
				return
			}
			continue
		}
		why = cmp.Or(why, t.whyNotReach(area, id))
		if t.canMove(id) {
			left = append(left, id)
		}
	}
	t.setGroup(slices.DeleteFunc(left, func(id rules.BlockID) bool { return !t.canMove(id) }))
	if why.Text != "" {
		t.refuse(why)
	}
}

// arrivals returns those of movesTo that the command and the borders will let
// through together, each by the route that it will take.
func (t *Table) arrivals(area board.AreaID) (moves []rules.Action) {
	crossing := map[board.BorderID]int{}
	for _, best := range t.movesTo(area) {
		ways := []rules.Action{best}
		for _, s := range t.choice.tree.At(pick.Block(best.Block), pick.Routes(area)).Spots() {
			ways = append(ways, s.Action)
		}
		i := slices.IndexFunc(ways, func(a rules.Action) bool {
			j := t.journey(a)
			return j.Limit == 0 || j.Crossed+crossing[j.Border] < j.Limit
		})
		if i >= 0 && len(moves) < t.view.Pending().Count {
			j := t.journey(ways[i])
			crossing[j.Border] += int(count(j.Limit > 0))
			moves = append(moves, ways[i])
		}
	}
	return moves
}

// destinationTip is about the move alone: the area's own particulars would bury it.
func (t *Table) destinationTip(area board.AreaID) tip {
	about, moves := tip{Tip: words.Tip{Title: t.board.Area(area).Name}}, t.arrivals(area)
	if moves == nil {
		about.whyNot = t.whyNotArea(area)
		if t.detourTo(t.choice.group, area) != nil {
			about.does, about.odds = []string{"Click to see what entering would take."}, t.oddsLines(area, t.imagined(t.choice.group, area))
		}
		return about
	}
	j := t.journey(moves[0])
	about.does = []string{t.describe(j)}
	if j.Engages || j.Aggresses {
		about.odds = t.oddsLines(area, moves)
	}
	only := fmt.Sprintf("Only %d of the %d selected can ", len(moves), len(t.choice.group))
	switch left := t.view.Pending().Count; {
	case len(moves) == len(t.choice.group):
	case len(moves) == len(t.movesTo(area)):
		about.whyNot = words.Sentence{Text: only + "reach it.", Rule: "11.0"}
	case len(moves) == left:
		about.whyNot = words.Sentence{Text: only + "go: you have " + words.Count(left, "move") + " left.", Rule: "10.1"}
	default:
		about.whyNot = words.Sentence{Text: only + either(j.Invades, "land.", "cross into it.") + t.landingAid(j.Invades), Rule: either(j.Invades, "11.221", "11.52")}
	}
	return about
}

// landingAid reminds an invader of a technology in the vault that would let more land.
func (t *Table) landingAid(invading bool) string {
	for id := range t.view.Faction(t.own()).Vault.All() {
		if invading && t.board.Tech(id).Effect == board.MoreInvaders {
			return " Revealing " + t.words.Tech(id) + " from your vault would let more land."
		}
	}
	return ""
}
