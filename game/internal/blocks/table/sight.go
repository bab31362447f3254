package table

import (
	"math"
	"slices"
	"strconv"

	"triumph/game/internal/blocks/table/pick"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

// The functions here keep what the player must decide on in sight.

// places lists where on the map the next clicks from a node are.
func (t *Table) places(n *pick.Node) (areas []board.AreaID) {
	for _, s := range n.Spots() {
		if area := t.spotArea(s); area != 0 && s.Kind != pick.MenuSpot {
			areas = append(areas, area)
		}
	}
	return areas
}

func (t *Table) seesAny(areas []board.AreaID) bool {
	return t.chart.camera.Zoom != 0 && slices.ContainsFunc(areas, func(id board.AreaID) bool { return t.chart.sees(t.b.Atlas.Place(id).Blocks) })
}

// showChoices takes the camera back to where the player had it, and on to the
// decision if none of that is in view there.
func (t *Table) showChoices() {
	if t.orders.advised.Kind != 0 {
		return
	}
	d, areas := t.view.Pending(), t.places(t.choice.tree)
	if t.stage.battle.area == 0 {
		t.chart.comeBack(t.b)
	}
	switch home := t.board.Faction(d.Faction).MainCapital; {
	case d.Kind == rules.NextBattle && areas != nil:
		t.chart.visit(areas[0])
		t.chart.framing = framing{areas: areas, brief: true}
		return
	case d.Area != 0:
		areas = []board.AreaID{d.Area}
	case d.Nation != 0 && areas == nil:
		areas = []board.AreaID{t.board.Nation(d.Nation).Capital}
	case t.choice.arrived:
	case t.view.Due(home).Count > 0:
		areas = []board.AreaID{home}
	case slices.Contains(areas, home):
		areas = slices.Insert(areas, 0, home)
	}
	if areas != nil && !t.seesAny(areas) {
		t.chart.wanted = areas[0]
	}
}

// showStaged brings into view what a card or the War button has just lit.
func (t *Table) showStaged() {
	areas := t.places(t.here())
	for _, s := range t.here().Of(pick.ButtonSpot) {
		if t.last().Kind == pick.PartSpot && s.Action.Nation != 0 {
			areas = append(areas, t.board.Nation(s.Action.Nation).Capital)
		}
	}
	if areas != nil && !t.seesAny(areas) {
		t.chart.visit(areas[0])
	}
}

// sought lists the places that the player may be looking for.
func (t *Table) sought() []board.AreaID {
	if n := t.pointed.nation; n != 0 {
		return []board.AreaID{t.board.Nation(n).Capital}
	}
	switch t.view.Pending().Kind {
	case rules.PlaceCadres, rules.Muster, rules.PlaceArrivals, rules.ChooseBattles, rules.NextBattle:
		if !t.stage.watching {
			return t.places(t.choice.tree)
		}
	case rules.Govern, rules.OpenDiplomacy, rules.AimSpy, rules.CombatAction, rules.Withdraw, rules.RebaseUnits:
		if places := t.places(t.here()); len(places) <= maxSignposts {
			return places
		}
	}
	return nil
}

const maxSignposts = 12

// buildSignposts names, at the map's edge, the places sought that lie beyond it. A click goes there.
func (t *Table) buildSignposts(view, notes, vault render.Rect) {
	room := render.R(view.X+6, view.Y+toolsHeight, view.W-12, view.H-toolsHeight-6)
	var posted board.AreaSet
	taken := append([]render.Rect{notes, vault}, t.chart.taken...)
	for _, id := range t.sought() {
		at := t.chart.anchor(t.b, id)
		if posted.Has(id) || view.Contains(at) {
			continue
		}
		posted.Add(id)
		way := at.Sub(view.Center())
		side := math.Abs(way.X)*view.H > math.Abs(way.Y)*view.W
		post := kit.Button{
			Name: "signpost/" + t.board.Area(id).Key, Label: t.board.Area(id).Name, OnClick: func() { t.chart.Show(id) },
			Icon: either(side, either(way.X < 0, render.SymbolLeft, render.SymbolRight), either(way.Y < 0, render.SymbolUp, render.SymbolDown)),
		}
		if n := t.board.Nation(t.board.Area(id).Nation); n.Capital == id && t.view.Date().Phase == rules.GovernmentPhase {
			post.Label = n.Name
		}
		edge := view.Center().Add(way.Mul(either(side, view.W/math.Abs(way.X), view.H/math.Abs(way.Y)) / 2))
		r := kit.Within(render.Around(whole(edge), post.Width(24), 24), room)
		if r, ok := slide(r, either(side, render.Pt(0, 1), render.Pt(1, 0)), room, taken); ok {
			taken = append(taken, r)
			t.b.Button(r, post)
		}
	}
}

// slide moves r forwards or back along a line, to the nearest place in room that is not taken.
func slide(r render.Rect, along render.Point, room render.Rect, taken []render.Rect) (render.Rect, bool) {
	for by := 0.0; by < room.W; by += 4 {
		for _, moved := range []render.Rect{r.Move(along.Mul(by)), r.Move(along.Mul(-by))} {
			if room.Covers(moved) && !slices.ContainsFunc(taken, moved.Inset(-2).Overlaps) {
				return moved, true
			}
		}
	}
	return r, false
}

// buildDues tags each area with how many units are still to be placed there.
func (t *Table) buildDues() {
	for _, s := range t.choice.tree.Of(pick.AreaSpot) {
		if due := t.view.Due(s.Area); due.Count > 0 && !t.stage.watching && t.view.Pending().Kind != rules.PlaceArrivals {
			at := t.chart.camera.ToScreen(t.b.Atlas.Place(s.Area).Blocks)
			t.chart.addTag(t.b, render.Tag{At: at, Text: "+" + strconv.Itoa(due.Count), Ink: render.InkGold})
		}
	}
}
