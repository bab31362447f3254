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

// mover picks blocks up and sends them on their way.
type mover struct {
	*Table
	route    int // which route to the area under the pointer
	dragged  bool
	journeys map[rules.Action]rules.Journey
	detour   *detour
}

// reset forgets what belonged to the last decision.
func (mv *mover) reset() {
	mv.dragged, mv.journeys = false, map[rules.Action]rules.Journey{}
}

// mayMove reports whether a click on a block now is about moving it.
func (mv *mover) mayMove() bool {
	path := mv.choice.path
	return mv.view.Pending().Kind == rules.MoveBlocks && mv.deciding() && !mv.stage.watching && (len(path) == 0 || path[0].Kind == pick.BlockSpot)
}

// moving reports whether blocks are selected to move.
func (mv *mover) moving() bool { return len(mv.choice.group) > 0 && !mv.stage.watching }

func (mv *mover) canMove(id rules.BlockID) bool { return mv.choice.tree.At(pick.Block(id)) != nil }

func (mv *mover) movers(blocks []rules.Block) (ids []rules.BlockID) {
	for _, u := range blocks {
		if mv.canMove(u.ID) {
			ids = append(ids, u.ID)
		}
	}
	return ids
}

func (mv *mover) setGroup(group []rules.BlockID) {
	if len(group) == 1 && mv.choice.turnsDown([]pick.Spot{pick.Block(group[0])}) {
		return
	}
	if mv.choice.group = group; len(group) == 0 {
		mv.choice.setPath(nil)
		return
	}
	mv.choice.setPath([]pick.Spot{pick.Block(group[0])})
	mv.tips.rest(mv.b)
}

// selectAll selects those of some blocks that can move, or lets go of them if
// they are all selected. Blocks of one area add to each other; Shift adds any.
func (mv *mover) selectAll(blocks []rules.Block, whyNot func() words.Sentence) {
	ids := mv.movers(blocks)
	if ids == nil {
		mv.refuse(whyNot())
		return
	}
	group := mv.choice.group
	others := slices.DeleteFunc(slices.Clone(group), func(id rules.BlockID) bool { return slices.Contains(ids, id) })
	switch {
	case len(group)-len(others) == len(ids):
		mv.setGroup(others)
	case mv.b.Shift() || len(group) > 0 && mv.view.Block(group[0]).Area == blocks[0].Area:
		mv.setGroup(append(others, ids...))
	default:
		mv.setGroup(ids)
	}
}

// destinations returns where any selected block can go.
func (mv *mover) destinations() (areas board.AreaSet) {
	if mv.b.Shift() {
		return areas
	}
	for _, id := range mv.choice.group {
		for _, s := range mv.choice.tree.At(pick.Block(id)).Of(pick.AreaSpot) {
			areas.Add(s.Area)
		}
	}
	return areas
}

// routesTo returns the different routes that the one selected block can take to an area.
func (mv *mover) routesTo(area board.AreaID) []pick.Spot {
	if len(mv.choice.group) != 1 {
		return nil
	}
	return mv.choice.tree.At(pick.Block(mv.choice.group[0]), pick.Routes(area)).Spots()
}

// movesTo returns the move of each selected block that can reach an area. Ground
// units come first, since others may only follow them into empty enemy land.
func (mv *mover) movesTo(area board.AreaID) []rules.Action {
	if routes := mv.routesTo(area); routes != nil && area == mv.pointed.area {
		usual := mv.choice.tree.At(pick.Block(mv.choice.group[0]), pick.Area(area)).Action
		first := slices.IndexFunc(routes, func(s pick.Spot) bool { return s.Action == usual })
		return []rules.Action{routes[(first+mv.route)%len(routes)].Action}
	}
	var moves []rules.Action
	for _, id := range mv.marchingOrder(mv.choice.group) {
		if to := mv.choice.tree.At(pick.Block(id), pick.Area(area)); to != nil {
			moves = append(moves, to.Action)
		}
	}
	return moves
}

func (mv *mover) marchingOrder(group []rules.BlockID) []rules.BlockID {
	if len(group) < 2 {
		return group
	}
	return slices.SortedStableFunc(slices.Values(group), func(a, b rules.BlockID) int {
		x, y := mv.view.Block(a), mv.view.Block(b)
		return cmp.Or(cmp.Compare(count(mv.board.Unit(x.Type).Rebases), count(mv.board.Unit(y.Type).Rebases)), cmp.Compare(y.CV, x.CV))
	})
}

func (mv *mover) journey(a rules.Action) rules.Journey {
	j, known := mv.journeys[a]
	if !known {
		j = mv.view.Journey(a)
		mv.journeys[a] = j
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
func (mv *mover) dressDestination(area board.AreaID, target *kit.Target) render.Glow {
	target.OnClick, target.Data = func() { mv.moveTo(area) }, nil
	mv.tips.offer(mv.b, target.Name, func() tip { return mv.destinationTip(area) })
	moves := mv.movesTo(area)
	if moves != nil {
		target.Data = pick.Area(area)
	}
	switch {
	case mv.pointsAt(pick.Area(area)):
		return render.GlowHint
	case mv.choice.last() == pick.Routes(area), moves == nil && area == mv.view.Block(mv.choice.group[0]).Area:
		return render.GlowSelected
	case moves == nil || mv.choice.last().Kind == pick.RoutesSpot:
		return render.NoGlow
	}
	return mv.glowTo(area)
}

// glowTo is the gravest kind of move that the selected blocks would make to an area.
func (mv *mover) glowTo(area board.AreaID) (glow render.Glow) {
	moves := mv.movesTo(area)
	if len(moves) > 1 {
		moves = append(mv.arrivals(area), moves[0])
	}
	for _, a := range moves {
		glow = max(glow, glowOf(mv.journey(a)))
	}
	return glow
}

// dressMover makes a block something to pick up, or else part of the area that it stands in.
func (mv *mover) dressMover(u rules.Block, item *render.Block, target *kit.Target) {
	selected, movable := slices.Contains(mv.choice.group, u.ID), mv.canMove(u.ID)
	if selected {
		item.Glow, item.Lift, item.Fade = render.GlowSelected, 0.5, count(mv.dragged)/2
	}
	if mv.moving() && !selected && !mv.b.Shift() && (u.Faction != mv.own() || mv.movesTo(u.Area) != nil) {
		item.Glow = render.NoGlow
		mv.dressDestination(u.Area, target)
	} else if movable {
		target.OnClick = func() { mv.pickUp(u) }
	}
	if movable {
		target.OnDrag = func(d kit.Drag) { mv.drag(u, d) }
	}
}

// pickUp selects a block, or lets go of it. A double click selects all that stand with it.
func (mv *mover) pickUp(u rules.Block) {
	if !mv.b.DoubleClick() {
		mv.selectAll([]rules.Block{u}, mv.prompt)
		return
	}
	elsewhere := slices.DeleteFunc(slices.Clone(mv.choice.group), func(id rules.BlockID) bool {
		return mv.view.Block(id).Area == u.Area
	})
	mv.setGroup(append(elsewhere, mv.movers(slices.Collect(mv.view.BlocksIn(u.Area)))...))
}

func (mv *mover) drag(u rules.Block, d kit.Drag) {
	if d.Start {
		mv.stage.finish(mv.view)
		if !slices.Contains(mv.choice.group, u.ID) {
			mv.setGroup(nil)
			mv.selectAll([]rules.Block{u}, mv.prompt)
		}
	}
	if mv.dragged = !d.Done; !d.Done || !mv.moving() {
		return
	}
	switch area := mv.mapPart.areaUnderPointer(); {
	case d.Cancelled:
		mv.setGroup(nil)
	case area != 0 && area != u.Area:
		mv.moveTo(area)
		if shows[mv.stage.beat().Kind].motion == sliding { // the hand has carried it there
			mv.b.Play(kit.CueBlock)
			mv.stage.finish(mv.view)
		}
	}
}

// buildDragged draws the blocks in the player's hand.
func (mv *mover) buildDragged() {
	if !mv.dragged || !mv.moving() {
		return
	}
	item := face(mv.view.Block(mv.choice.group[0]))
	item.At, item.Size, item.Lift = mv.b.Pointer(), mv.boardView.blockSize(), 1
	if n := len(mv.choice.group); n > 1 {
		mv.b.Add(render.Stack{Top: item, Count: n})
		return
	}
	mv.b.Add(item)
}

// moveTo sends the selected blocks to an area, as many as may go.
func (mv *mover) moveTo(area board.AreaID) {
	moves, group := mv.movesTo(area), mv.choice.group
	switch {
	case mv.view.Block(group[0]).Area == area && moves == nil:
		mv.setGroup(nil)
	case moves == nil:
		if !mv.offerDetour(group, area) {
			mv.refuse(mv.why.area(area))
		}
	case len(group) == 1:
		mv.warnings.check(moves[0], func() { mv.submit(moves[0]) })
	default:
		grave := max(0, slices.IndexFunc(moves, func(a rules.Action) bool { return words.Entry(mv.view, a) != nil }))
		mv.seat.MindPromises(moves[0].Text(mv.board), func() {
			mv.warnings.check(moves[grave], func() {
				mv.beginClick()
				mv.march(group, area)
			})
		})
	}
}

// march moves blocks one after another by their best routes. Those that cannot
// go stay selected, and the first of them says why.
func (mv *mover) march(group []rules.BlockID, area board.AreaID) {
	var left []rules.BlockID
	var why words.Sentence
	for _, id := range mv.marchingOrder(group) {
		if to := mv.choice.tree.At(pick.Block(id), pick.Area(area)); to != nil {
			if !mv.submitMore(to.Action) {
				return
			}
			continue
		}
		why = cmp.Or(why, mv.why.reach(area, id))
		if mv.canMove(id) {
			left = append(left, id)
		}
	}
	mv.setGroup(slices.DeleteFunc(left, func(id rules.BlockID) bool { return !mv.canMove(id) }))
	if why.Text != "" {
		mv.refuse(why)
	}
}

// arrivals returns those of movesTo that the command and the borders will let
// through together, each by the route that it will take.
func (mv *mover) arrivals(area board.AreaID) (moves []rules.Action) {
	crossing := map[board.BorderID]int{}
	for _, best := range mv.movesTo(area) {
		ways := []rules.Action{best}
		for _, s := range mv.choice.tree.At(pick.Block(best.Block), pick.Routes(area)).Spots() {
			ways = append(ways, s.Action)
		}
		i := slices.IndexFunc(ways, func(a rules.Action) bool {
			j := mv.journey(a)
			return j.Limit == 0 || j.Crossed+crossing[j.Border] < j.Limit
		})
		if i >= 0 && len(moves) < mv.view.Pending().Count {
			j := mv.journey(ways[i])
			crossing[j.Border] += int(count(j.Limit > 0))
			moves = append(moves, ways[i])
		}
	}
	return moves
}

// destinationTip is about the move alone: the area's own particulars would bury it.
func (mv *mover) destinationTip(area board.AreaID) tip {
	about, moves := tip{Tip: words.Tip{Title: mv.board.Area(area).Name}}, mv.arrivals(area)
	if moves == nil {
		about.whyNot = mv.why.area(area)
		if mv.detourTo(mv.choice.group, area) != nil {
			about.does, about.odds = []string{"Click to see what entering would take."}, mv.odds.lines(area, mv.odds.imagined(mv.choice.group, area))
		}
		return about
	}
	j, ways := mv.journey(moves[0]), mv.ways(moves)
	for _, w := range ways {
		about.does = append(about.does, mv.describeWay(w, len(ways) > 1))
	}
	about.Lines = append(words.Entry(mv.view, moves[0]), words.BlockadeCost(mv.view, mv.own(), area)...)
	if j.Engages || j.Aggresses {
		about.odds = mv.odds.lines(area, moves)
	}
	only := fmt.Sprintf("Only %d of the %d selected can ", len(moves), len(mv.choice.group))
	switch left := mv.view.Pending().Count; {
	case len(moves) == len(mv.choice.group):
	case len(moves) == len(mv.movesTo(area)):
		about.whyNot = words.Sentence{Text: only + "reach it.", Rule: "11.0"}
	case len(moves) == left:
		about.whyNot = words.Sentence{Text: only + "go: you have " + words.Count(left, "move") + " left.", Rule: "10.1"}
	default:
		about.whyNot = words.Sentence{Text: only + either(j.Invades, "land.", "cross into it.") + mv.landingAid(j.Invades), Rule: either(j.Invades, "11.221", "11.52")}
	}
	return about
}

// landingAid reminds an invader of a technology in the vault that would let more land.
func (mv *mover) landingAid(invading bool) string {
	for id := range mv.view.Faction(mv.own()).Vault.All() {
		if invading && mv.board.Tech(id).Effect == board.MoreInvaders {
			return " Revealing " + mv.words.Tech(id) + " from your vault would let more land."
		}
	}
	return ""
}
