package table

import (
	"fmt"
	"slices"

	"triumph/game/internal/blocks/table/pick"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

// describe says what kind of move a journey is, and which way it goes.
func (t *Table) describe(j rules.Journey) string {
	text := map[render.Glow]string{
		render.GlowInvade: "Invade", render.GlowAttack: either(j.Aggresses, "Attack", "Join the battle"),
		render.GlowStrategic: "Move strategically", render.GlowMove: "Move",
	}[glowOf(j)] + " by " + j.Mode.String()
	var through []string
	for _, id := range j.Route[:max(0, j.Route.Len()-1)] {
		through = append(through, t.words.Area(id))
	}
	if through != nil {
		text += " through " + words.List(through)
	}
	if j.Limit > 0 {
		where := either(j.Invades, "on this coast", "across the "+t.board.Border(j.Border).Terrain.String()+" border")
		text += fmt.Sprintf(": %d of %d %s", j.Crossed+1, j.Limit, where)
	}
	return text + "."
}

// buildRoutes draws the moves under the pointer, being chosen between, or hinted at.
func (t *Table) buildRoutes() {
	if a := t.hint.action; a.Verb == rules.Move {
		t.chart.drawMove(t.b, t.view.Block(a.Block), a.Route, render.Route{Glow: render.GlowHint, Dashed: true})
	}
	if !t.moving() {
		return
	}
	if t.last().Kind == pick.RoutesSpot {
		for _, s := range t.here().Spots() {
			t.drawMove(s.Action, t.b.Hovered() != routeName(t.board, s.Action))
		}
		return
	}
	area := t.pointed.area
	moves := t.arrivals(area)
	var drawn []pick.Way
	for _, a := range moves {
		if way := (pick.Way{From: t.view.Block(a.Block).Area, Route: a.Route}); !slices.Contains(drawn, way) {
			t.drawMove(a, drawn != nil)
			drawn = append(drawn, way)
		}
	}
	if routes := t.routesTo(area); routes != nil {
		t.b.Key("R", func() { t.choice.route++ })
		t.buildRoutesChip(area, len(routes))
	}
	if moves != nil && t.journey(moves[0]).Engages && t.tips.resting(t.b) {
		if f, ok := t.forecast(area, moves); ok {
			at := t.chart.anchor(t.b, area).Sub(render.Pt(0, t.chart.blockSize()))
			t.chart.addTag(t.b, render.Tag{At: at, Text: either(f.Hidden > 0, "about ", "") + percent(f.Likely.Take) + " to win", Ink: render.InkGold})
		}
	}
}

func routeName(b *board.Board, a rules.Action) string { return "route/" + a.Text(b) }

func (t *Table) drawMove(a rules.Action, faint bool) {
	j := t.journey(a)
	t.chart.drawMove(t.b, t.view.Block(a.Block), a.Route, render.Route{Glow: glowOf(j), Dashed: j.Strategic, Fade: 0.55 * count(faint)})
	if j.Limit > 0 && !faint {
		border := t.board.Border(j.Border)
		at, _ := t.b.Atlas.Crossing(border.A, border.B)
		t.chart.addTag(t.b, render.Tag{At: t.chart.camera.ToScreen(at), Text: fmt.Sprintf("%d of %d", j.Crossed+1, j.Limit), Ink: render.InkGold})
	}
}

// buildRoutesChip offers the choice of routes, just under the blocks of the area that the pointer is on.
func (t *Table) buildRoutesChip(area board.AreaID, routes int) {
	if t.choice.dragged {
		return
	}
	at := t.chart.anchor(t.b, area).Add(render.Pt(0, t.chart.blockSize()/2+9))
	tag := render.Tag{At: whole(at), Text: fmt.Sprintf("%d routes", routes), Ink: render.InkLink}
	spot := pick.Routes(area)
	t.b.Target(kit.Target{
		Name: "routes/" + t.board.Area(area).Key, Rect: tag.Bounds(), Data: spot, Tip: "Choose the route. R shows the next.",
		OnClick: func() { t.choose(nil, spot) },
	})
	t.b.Add(tag)
	t.chart.taken = append(t.chart.taken, tag.Bounds())
}
