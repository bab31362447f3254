package table

import (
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

var overlayNames = [...]string{"No overlay", "Supply", "Trade and blockade", "Influence", "Border limits", "Rivals' reach"}

func (t *Table) overlayMenu() {
	var items []kit.MenuItem
	for i, name := range overlayNames {
		items = append(items, kit.MenuItem{
			Label: name, Icon: either(t.overlay == overlay(i), render.SymbolCheck, render.NoSymbol), OnClick: func() { t.overlay = overlay(i) },
		})
	}
	t.b.OpenMenu(t.b.Pointer(), items...)
}

// survey is an overlay's areas, which are kept until the game changes.
type survey struct {
	of                overlay
	good, round, poor board.AreaSet
}

func (t *Table) survey() survey {
	if t.choice.survey.of == t.overlay {
		return t.choice.survey
	}
	v, f, s := t.view, t.own(), survey{of: t.overlay}
	switch t.overlay {
	case supplyOverlay:
		s.good = v.Supplied(f)
		s.poor = v.Occupied(f).Or(v.Territory(f)).Without(s.good)
	case tradeOverlay:
		open, direct := v.Trade(f)
		for id := range t.board.Regions().Economy.All() {
			if v.Area(id).Yields == f {
				either(direct.Has(id), &s.good, either(open.Has(id), &s.round, &s.poor)).Add(id)
			}
		}
	case reachOverlay:
		s.poor = rivalsReach(v, f)
	}
	t.choice.survey = s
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

func (t *Table) overlayGlows() (glows []render.AreaGlow) {
	s := t.survey()
	light := func(areas board.AreaSet, glow render.Glow) {
		for id := range areas.All() {
			glows = append(glows, render.AreaGlow{Area: id, Glow: glow})
		}
	}
	light(s.good, render.GlowGood)
	light(s.round, render.GlowWarning)
	light(s.poor, render.GlowBad)
	return glows
}

// buildOverlayLine draws the supply line or trade route of the area under the pointer.
func (t *Table) buildOverlayLine() {
	switch area := t.pointed.area; {
	case t.overlay == supplyOverlay && area != 0:
		t.drawLine(t.view.SupplyLine(t.own(), area))
	case t.overlay == tradeOverlay && area != 0:
		t.drawLine(t.view.TradeRoute(t.own(), area))
	}
}

// buildWorths tags each neutral with what influence there would bring.
func (t *Table) buildWorths() {
	if t.overlay != influenceOverlay {
		return
	}
	for _, n := range t.neutrals() {
		if n.POP+n.RES > 0 {
			worth := strings.Replace(words.Economy(n.POP, n.RES), " and ", " · ", 1)
			t.chart.addTag(t.b, render.Tag{At: t.chart.anchor(t.b, n.Capital), Text: worth, Ink: render.FactionInk(t.view.Nation(n.ID).Suitor)})
		}
	}
}

func (t *Table) drawLine(line rules.Line) {
	style := render.Route{Ink: either(line.Cut == 0, render.InkGood, render.InkDanger), Width: 4, NoHead: true, Dashed: line.Cut != 0 || line.RoundAfrica}
	t.chart.drawTrail(t.b, line.Areas, style)
	if line.Cut != 0 {
		t.b.Add(render.Marker{At: whole(t.chart.anchor(t.b, line.Cut).Sub(render.Pt(0, t.chart.blockSize()))), Size: 26, Kind: render.MarkerNoSupply})
	}
}

// overlayLines is what the overlay says of an area, in place of its usual tooltip.
func (t *Table) overlayLines(id board.AreaID) []string {
	switch {
	case t.overlay == supplyOverlay:
		return words.Supply(t.view, t.own(), id).Lines
	case t.overlay == tradeOverlay:
		return words.Trade(t.view, t.own(), id).Lines
	case t.overlay == reachOverlay && t.survey().poor.Has(id):
		return []string{"A rival's block could get here next season, for all that you know."}
	}
	return nil
}
