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
func (mp *mapPart) places(n *pick.Node) (areas []board.AreaID) {
	for _, s := range n.Spots() {
		if area := mp.spotArea(s); area != 0 && s.Kind != pick.MenuSpot {
			areas = append(areas, area)
		}
	}
	return areas
}

func (mp *mapPart) seesAny(areas []board.AreaID) bool {
	return mp.boardView.camera.Zoom != 0 && slices.ContainsFunc(areas, func(id board.AreaID) bool { return mp.boardView.sees(mp.b.Atlas.Place(id).Blocks) })
}

// showChoices takes the camera back to where the player had it, and on to the
// decision if none of that is in view there.
func (mp *mapPart) showChoices() {
	if mp.orders.advised.Kind != 0 {
		return
	}
	d, areas := mp.view.Pending(), mp.places(mp.choice.tree)
	if mp.stage.battle.area == 0 {
		mp.boardView.comeBack(mp.b)
	}
	switch home := mp.board.Faction(d.Faction).MainCapital; {
	case d.Kind == rules.NextBattle && areas != nil:
		mp.boardView.visit(areas[0])
		mp.boardView.framing = framing{areas: areas, brief: true}
		return
	case d.Kind == rules.ChooseBattles && areas != nil && !mp.choice.arrived:
		mp.boardView.leaveHome()
		mp.boardView.framing = framing{areas: areas, brief: true}
		return
	case d.Kind == rules.PlayActivism:
		areas = []board.AreaID{mp.proxyCapital(d.Faction)}
	case d.Area != 0:
		areas = []board.AreaID{d.Area}
	case d.Nation != 0 && areas == nil:
		areas = []board.AreaID{mp.board.Nation(d.Nation).Capital}
	case mp.choice.arrived:
	case isSetUp(d.Kind): // its places are all over, so that one of them shows from almost anywhere
		areas = []board.AreaID{home}
	case slices.Contains(areas, home):
		areas = slices.Insert(areas, 0, home)
	}
	if areas != nil && !mp.seesAny(areas) {
		mp.boardView.wanted = areas[0]
	}
}

// homeland is where a faction's camera starts: from its capital, a little towards the middle of things.
func (mp *mapPart) homeland(f board.FactionID) render.Point {
	return mp.b.Atlas.Place(mp.board.Faction(f).MainCapital).Blocks.Lerp(mp.b.Atlas.Size().Mul(0.5), 0.2)
}

func isSetUp(kind rules.DecisionKind) bool {
	return kind == rules.PlaceCadres || kind == rules.AddStrength || kind == rules.OpenDiplomacy
}

// showStaged brings into view what a card or the War button has just lit.
func (mp *mapPart) showStaged() {
	areas := mp.places(mp.choice.here())
	for _, s := range mp.choice.here().Of(pick.ButtonSpot) {
		if area := max(s.Action.Area, mp.board.Nation(s.Action.Nation).Capital); area != 0 &&
			mp.choice.last().Kind == pick.PartSpot {
			areas = append(areas, area)
		}
	}
	if areas != nil && !mp.seesAny(areas) {
		mp.boardView.visit(areas[0])
	}
}

// sought lists the places that the player may be looking for.
func (mp *mapPart) sought() []board.AreaID {
	if n := mp.pointed.nation; n != 0 {
		return []board.AreaID{mp.board.Nation(n).Capital}
	}
	switch mp.view.Pending().Kind {
	case rules.PlaceCadres, rules.Muster, rules.PlaceArrivals, rules.Reinforce, rules.PlaceRecruits, rules.ChooseBattles, rules.NextBattle:
		if !mp.stage.watching {
			return mp.places(mp.choice.tree)
		}
	case rules.Produce, rules.Enlist:
		if mp.deciding() && mp.view.Spending().Free > 0 { // which are for China, an ocean away from the rest
			return []board.AreaID{mp.proxyCapital(mp.view.Pending().Faction)}
		}
	case rules.MoveBlocks:
		if mp.choice.last() == pick.Rising() {
			return mp.places(mp.choice.here())
		}
	case rules.Govern, rules.OpenDiplomacy, rules.PlayActivism, rules.UseSeizedCard, rules.AimSpy, rules.CombatAction, rules.Withdraw, rules.RebaseUnits:
		if places := mp.places(mp.choice.here()); len(places) <= maxSignposts {
			return places
		}
	}
	return nil
}

const maxSignposts = 12

// buildSignposts names, at the map's edge, the places sought that lie beyond it. A click goes there.
func (mp *mapPart) buildSignposts(view render.Rect) {
	room := view.Inset(6)
	var posted board.AreaSet
	taken := slices.Clone(mp.boardView.taken)
	for _, id := range mp.sought() {
		at := mp.boardView.anchor(mp.b, id)
		if posted.Has(id) || view.Contains(at) {
			continue
		}
		posted.Add(id)
		way := at.Sub(view.Center())
		side := math.Abs(way.X)*view.H > math.Abs(way.Y)*view.W
		post := kit.Button{
			Name: "signpost/" + mp.board.Area(id).Key, Label: mp.board.Area(id).Name, OnClick: func() { mp.boardView.Show(id) },
			Icon: either(side, either(way.X < 0, render.SymbolLeft, render.SymbolRight), either(way.Y < 0, render.SymbolUp, render.SymbolDown)),
		}
		if n := mp.board.Nation(mp.board.Area(id).Nation); n.Capital == id && mp.government.playing() {
			post.Label = n.Name
		}
		edge := view.Center().Add(way.Mul(either(side, view.W/math.Abs(way.X), view.H/math.Abs(way.Y)) / 2))
		r := kit.Within(render.Around(whole(edge), post.Width(24), 24), room)
		if r, ok := slide(r, either(side, render.Pt(0, 1), render.Pt(1, 0)), room, taken); ok {
			taken = append(taken, r)
			mp.b.Button(r, post)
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
func (mp *mapPart) buildDues() {
	if kind := mp.view.Pending().Kind; mp.stage.watching || kind == rules.PlaceArrivals || kind == rules.Reinforce {
		return
	}
	for _, s := range mp.choice.tree.Of(pick.AreaSpot) {
		if due := mp.view.Due(s.Area); due.Count > 0 {
			at := mp.boardView.camera.ToScreen(mp.b.Atlas.Place(s.Area).Blocks)
			mp.boardView.addTag(mp.b, render.Tag{At: at, Text: "+" + strconv.Itoa(due.Count), Ink: render.InkGold})
		}
	}
}
