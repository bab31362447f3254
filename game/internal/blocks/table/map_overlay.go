package table

import (
	"cmp"
	"strings"

	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

// overlay is something worked out for the player and laid over the map.
type overlay uint8

const (
	noOverlay overlay = iota
	supplyOverlay
	tradeOverlay
	influenceOverlay
	limitsOverlay
	reachOverlay
)

var overlayNames = [...]string{"No overlay", "Supply", "Trade", "Influence", "Border limits", "Rivals' reach"}

func (mp *mapPart) overlayMenu() {
	var items []kit.MenuItem
	for i, name := range overlayNames {
		items = append(items, kit.MenuItem{
			Label: name, Icon: either(mp.overlay == overlay(i), render.SymbolCheck, render.NoSymbol),
			OnClick: func() { mp.lay(overlay(i)) },
		})
	}
	mp.b.OpenMenu(mp.b.Pointer(), items...)
}

// lay changes the overlay, and opens the dock for its legend.
func (mp *mapPart) lay(o overlay) {
	mp.overlay = o
	mp.seat.Folded = mp.seat.Folded && o == noOverlay
}

// survey is an overlay's areas, which are kept until the game changes.
type survey struct {
	of                overlay
	side              board.FactionID
	good, round, poor board.AreaSet
}

// overlaySide is the faction whose supply or trade is on show.
func (mp *mapPart) overlaySide() board.FactionID { return cmp.Or(mp.side, mp.own()) }

// sideAt is the faction whose line the overlay draws from an area: its owner's, on a rival's land.
func (mp *mapPart) sideAt(id board.AreaID) board.FactionID {
	area, shown := mp.view.Area(id), mp.overlaySide()
	switch {
	case mp.overlay == tradeOverlay:
		return cmp.Or(area.Yields, area.Control, shown)
	case area.Occupants.Has(shown):
		return shown
	}
	return cmp.Or(area.Control, shown)
}

func (mp *mapPart) survey() survey {
	if mp.surveyed.of == mp.overlay && mp.surveyed.side == mp.overlaySide() {
		return mp.surveyed
	}
	v, f, s := mp.view, mp.overlaySide(), survey{of: mp.overlay, side: mp.overlaySide()}
	switch mp.overlay {
	case supplyOverlay:
		held, supplied := v.Occupied(f).Or(v.Territory(f)), v.Supplied(f)
		s.good, s.poor = held.And(supplied), held.Without(supplied)
	case tradeOverlay:
		open, direct := v.Trade(f)
		for id := range mp.board.Regions().Economy.All() {
			if v.Area(id).Yields == f {
				either(direct.Has(id), &s.good, either(open.Has(id), &s.round, &s.poor)).Add(id)
			}
		}
	case reachOverlay:
		s.poor = rivalsReach(v, mp.own())
	}
	mp.surveyed = s
	return s
}

// rivalsReach returns where rivals' blocks could go next season, as any type that each might be.
func rivalsReach(v *rules.View, f board.FactionID) (reach board.AreaSet) {
	var theirs board.AreaSet
	for u := range v.Blocks() {
		if u.Faction == board.Neutral || v.SeatOf(u.Faction) == v.SeatOf(f) {
			continue
		}
		theirs = theirs.Or(v.Territory(u.Faction))
		for kind := range either(u.Type != 0, board.SetOf(u.Type), u.Seen.May).All() {
			reach = reach.Or(v.Reach(u.ID, kind, true))
		}
	}
	return reach.Without(theirs)
}

func (mp *mapPart) overlayGlows() (glows []render.AreaGlow) {
	s := mp.survey()
	light := func(areas board.AreaSet, glow render.Glow) {
		for id := range areas.All() {
			glows = append(glows, render.AreaGlow{Area: id, Glow: glow})
		}
	}
	if !mp.mover.moving() { // or they would pass for destinations
		light(s.good, render.GlowGood)
	}
	light(s.round, render.GlowWarning)
	light(s.poor, render.GlowBad)
	return glows
}

// buildOverlayLine draws the supply line or trade route of the area under the pointer.
func (mp *mapPart) buildOverlayLine() {
	switch area := mp.pointed.area; {
	case mp.overlay == supplyOverlay && area != 0:
		mp.drawLine(mp.view.SupplyLine(mp.sideAt(area), area))
	case mp.overlay == tradeOverlay && area != 0:
		mp.drawLine(mp.view.TradeRoute(mp.sideAt(area), area))
	}
}

// The signs for 1 POP and 1 RES, as on the cards. Words would not fit on the small nations.
const popSign, resSign = "●", "▲"

// buildWorths tags each neutral with what influence there would bring.
func (mp *mapPart) buildWorths() {
	if mp.overlay != influenceOverlay {
		return
	}
	for _, n := range mp.panels.neutrals() {
		if n.POP+n.RES > 0 {
			mp.boardView.addTag(mp.b, render.Tag{
				At: mp.boardView.anchor(mp.b, n.Capital), Ink: render.FactionInk(mp.view.Nation(n.ID).Suitor),
				Text: strings.Repeat(popSign, n.POP) + strings.Repeat(resSign, n.RES),
			})
		}
	}
}

func (mp *mapPart) drawLine(line rules.Line) {
	style := render.Route{Ink: either(line.Cut == 0, render.InkGood, render.InkDanger), Width: 4, NoHead: true, Dashed: line.Cut != 0 || line.RoundAfrica}
	mp.boardView.drawTrail(mp.b, line.Areas, style)
	if line.Cut != 0 {
		mp.b.Add(render.Marker{At: whole(mp.boardView.anchor(mp.b, line.Cut).Sub(render.Pt(0, mp.boardView.blockSize()))), Size: 26, Kind: render.MarkerNoSupply})
	}
}

// longRoute is the most areas of a route that a tip lists. The map shows it anyway.
const longRoute = 6

// overlayTip is what the overlay says of an area, in place of its usual tooltip.
func (mp *mapPart) overlayTip(id board.AreaID) (about words.Tip, ok bool) {
	side, name := mp.sideAt(id), mp.board.Area(id).Name
	switch {
	case mp.overlay == supplyOverlay:
		about = words.Supply(mp.view, side, id)
		about.Title = name + ": " + mp.words.FactionAdjective(side) + " supply"
	case mp.overlay == tradeOverlay:
		about = words.Trade(mp.view, side, id)
		about.Title = name + ": " + mp.words.FactionAdjective(side) + " trade"
		if line := mp.view.TradeRoute(side, id); line.Cut == 0 && len(line.Areas) > longRoute {
			about.Lines[0] = "The route to " + mp.words.Area(line.Areas[len(line.Areas)-1]) + " is open."
		}
		about.Lines = append(words.BlockadeCost(mp.view, mp.own(), id), about.Lines...)
	case mp.overlay == reachOverlay && mp.survey().poor.Has(id):
		about.Title = name
		about.Lines = []string{"A rival's block could get here next season, for all that you know."}
	}
	return about, about.Title != ""
}
