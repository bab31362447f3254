package table

import (
	"fmt"
	"math"
	"slices"

	"triumph/game/internal/blocks/table/pick"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

// describe says what kind of move a journey is, and which way it goes.
func (mv *mover) describe(j rules.Journey) string { return mv.describeCrossing(j, j.Crossed+1) }

// way is the blocks of a group that take one route.
type way struct {
	first   rules.Action
	blocks  int
	crossed int // of its limited border, once the whole group is over
}

// ways sorts a group's moves by their routes.
func (mv *mover) ways(moves []rules.Action) (ways []way) {
	crossing := map[board.BorderID]int{}
	for _, a := range moves {
		j := mv.journey(a)
		if j.Limit > 0 {
			crossing[j.Border]++
		}
		i := slices.IndexFunc(ways, func(w way) bool {
			return w.first.Route == a.Route && glowOf(mv.journey(w.first)) == glowOf(j) &&
				mv.view.Block(w.first.Block).Area == mv.view.Block(a.Block).Area
		})
		if i < 0 {
			i, ways = len(ways), append(ways, way{first: a})
		}
		ways[i].blocks++
	}
	for i, w := range ways {
		j := mv.journey(w.first)
		ways[i].crossed = j.Crossed + crossing[j.Border]
	}
	return ways
}

func (mv *mover) describeWay(w way, oneOfSeveral bool) string {
	text := mv.describeCrossing(mv.journey(w.first), w.crossed)
	if oneOfSeveral {
		text = words.Count(w.blocks, "block") + ": " + text
	}
	return text
}

func (mv *mover) describeCrossing(j rules.Journey, crossed int) string {
	text := map[render.Glow]string{
		render.GlowInvade: "Invade", render.GlowAttack: either(j.Aggresses, "Attack", "Join the battle"),
		render.GlowStrategic: "Move strategically", render.GlowMove: "Move",
	}[glowOf(j)] + " by " + j.Mode.String()
	var through []string
	for _, id := range j.Route[:max(0, j.Route.Len()-1)] {
		through = append(through, mv.words.Area(id))
	}
	if through != nil {
		text += " through " + words.List(through)
	}
	if j.Limit > 0 {
		limit := either(j.Invades, "Coast", words.Capital(mv.board.Border(j.Border).Terrain.String())+" border")
		text += fmt.Sprintf(". %s limit: %d of %d", limit, crossed, j.Limit)
	}
	return text + "."
}

// buildRoutes draws the moves under the pointer, being chosen between, or hinted at.
func (mv *mover) buildRoutes() {
	if a := mv.hint.action; a.Verb == rules.Move {
		mv.boardView.drawMove(mv.b, mv.view.Block(a.Block), a.Route, render.Route{Glow: render.GlowHint, Dashed: true})
	}
	if !mv.moving() {
		return
	}
	if mv.choice.last().Kind == pick.RoutesSpot {
		for _, s := range mv.choice.here().Spots() {
			alone := mv.ways([]rules.Action{s.Action})[0]
			mv.drawWay(alone, mv.b.Hovered() != routeName(mv.board, s.Action))
		}
		return
	}
	mv.buildRings()
	area := mv.pointed.area
	moves := mv.arrivals(area)
	if moves != nil {
		mv.boardView.inSight = append(mv.boardView.inSight, mv.boardView.armyIn(mv.b, area).Inset(-26))
	}
	for _, w := range mv.ways(moves) {
		mv.drawWay(w, false)
	}
	if routes := mv.routesTo(area); routes != nil {
		mv.b.Key("R", func() { mv.route++ })
		mv.buildRoutesChip(area, len(routes))
	}
}

// buildRings marks each empty area that the selected blocks can reach, in the colour of the move.
func (mv *mover) buildRings() {
	var held board.AreaSet
	for _, a := range mv.boardView.pieces.armies {
		held.Add(a.area)
	}
	side := math.Round(mv.boardView.blockSize() / 3)
	for area := range mv.destinations().Without(held).All() {
		ring := render.Around(whole(mv.boardView.anchor(mv.b, area)), side, side)
		if mv.b.Shows(ring) {
			mv.b.Add(render.Halo{Rect: ring, Glow: mv.glowTo(area)})
		}
	}
}

func routeName(b *board.Board, a rules.Action) string { return "route/" + a.Text(b) }

func (mv *mover) drawWay(w way, faint bool) {
	a, j := w.first, mv.journey(w.first)
	mv.boardView.drawMove(mv.b, mv.view.Block(a.Block), a.Route, render.Route{Glow: glowOf(j), Dashed: j.Strategic, Fade: 0.55 * count(faint)})
	if j.Limit > 0 && !faint {
		border := mv.board.Border(j.Border)
		at, _ := mv.b.Atlas.Crossing(border.A, border.B)
		text := fmt.Sprintf("%d of %d", w.crossed, j.Limit)
		mv.boardView.addTag(mv.b, render.Tag{At: mv.boardView.camera.ToScreen(at), Text: text, Ink: render.InkGold})
	}
}

// buildRoutesChip offers the choice of routes, just under the blocks of the area that the pointer is on.
func (mv *mover) buildRoutesChip(area board.AreaID, routes int) {
	if mv.dragged {
		return
	}
	army := mv.boardView.armyIn(mv.b, area)
	at := render.Pt(army.Center().X, army.Bottom()+9)
	tag := render.Tag{At: whole(at), Text: fmt.Sprintf("%d routes", routes), Ink: render.InkLink}
	spot := pick.Routes(area)
	mv.b.Target(kit.Target{
		Name: "routes/" + mv.board.Area(area).Key, Rect: tag.Bounds(), Data: spot, Tip: "Choose the route. R shows the next.",
		OnClick: func() { mv.choice.choose(nil, spot) },
	})
	mv.b.Add(tag)
	mv.boardView.taken = append(mv.boardView.taken, tag.Bounds())
}

// buildSlide draws the block that is on its way, over its route.
func (mv *mover) buildSlide() {
	s, e := &mv.stage, mv.stage.beat()
	if shows[e.Kind].motion != sliding || e.From == 0 || e.Route.Len() == 0 {
		return
	}
	areas := visited(e.From, e.Route)
	mv.boardView.drawTrail(mv.b, areas, render.Route{Ink: render.FactionInk(e.Faction), Width: 4, Fade: 0.25})
	points := slices.Concat(mv.boardView.trail(mv.b, areas)...)
	points[0], points[len(points)-1] = mv.boardView.camera.ToScreen(s.from), mv.boardView.camera.ToScreen(mv.boardView.placed[e.Block])
	item := face(s.blocks[e.Block])
	item.At, item.Size, item.Moved = along(points, ease(s.part)), mv.boardView.blockSize(), false
	item.Lift = math.Sin(math.Pi * s.part)
	mv.b.Add(item)
}

// along returns the point a fraction of the way down a line.
func along(points []render.Point, part float64) render.Point {
	total := 0.0
	for i, p := range points[1:] {
		total += p.Dist(points[i])
	}
	left := total * part
	for i, p := range points[1:] {
		d := p.Dist(points[i])
		if left < d {
			return points[i].Lerp(p, left/d)
		}
		left -= d
	}
	return points[len(points)-1]
}

// buildArrows draws the moves that rivals have made since the player last acted.
func (mv *mover) buildArrows() {
	if mv.choice.news == nil || mv.moving() {
		return
	}
	for i, e := range mv.choice.news.moves {
		if !slices.ContainsFunc(mv.choice.news.moves[:i], func(o rules.Event) bool { return o.From == e.From && o.Route == e.Route }) {
			mv.boardView.drawTrail(mv.b, visited(e.From, e.Route), render.Route{Ink: render.FactionInk(e.Faction), Width: 3.5, Fade: 0.15, Dashed: e.Kind != rules.BlockMoved})
		}
	}
}
