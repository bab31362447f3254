package table

import (
	"fmt"
	"slices"
	"strings"

	"triumph/game/internal/domination"
	"triumph/game/internal/domination/rules"
	"triumph/game/internal/domination/words"
	"triumph/game/internal/ui/choice"
	"triumph/game/internal/ui/kit"
	"triumph/render"
)

// buildMap adds the map in play: what glows on it, its overlay and its tools.
func (t *Table) buildMap(r render.Rect) {
	t.world.build(t.b, r, &scene{
		s: &t.view.State, units: t.standing(), glows: t.supplyGlows(), area: t.dressArea, unit: t.dressUnit,
		under: func() {
			t.buildTrails()
			t.buildPreview()
		},
	})
	t.b.Clip(r, func() {
		t.buildPrices()
		t.buildBeat(r)
	})
	t.buildTools(r)
}

func (t *Table) dressArea(a rules.Area, target *kit.Target) render.Glow {
	at := areaSpot(t.board, a)
	glow := t.offer(target, at)
	if len(t.choice.Made) == 0 {
		target.OnClick = func() { t.clickInto(a) }
	} else if t.choice.IsLit(at) {
		target.Tip = ""
	}
	if glow == render.NoGlow && slices.Contains(t.seat.Note().Things, "area "+t.board.Areas[a].ID) {
		return render.GlowHint
	}
	return glow
}

// clickInto takes a click on an area for one on its first piece that glows.
func (t *Table) clickInto(a rules.Area) {
	units := t.board.UnitsOf(t.view.Stacks[a])
	for _, u := range units {
		// An attack is not made by a click that may only have been a look.
		if action, lit := t.choice.Lit[unitSpot(t.board, u, a)]; lit && action.Verb != rules.Attack {
			t.click(unitSpot(t.board, u, a))
			return
		}
	}
}

func (t *Table) dressUnit(u rules.Unit, a rules.Area, target *kit.Target) render.Glow {
	at, area := unitSpot(t.board, u, a), areaSpot(t.board, a)
	glow := t.offer(target, at)
	if t.choice.IsLit(area) {
		target.OnClick = func() { t.click(area) }
	} else if action, lit := t.choice.Lit[at]; lit && action.Verb == rules.Attack {
		target.Tip = "\nClick to destroy it" + t.outcome(action) + "."
	}
	return glow
}

// outcome tells what an action would cost, and how it would change the scores.
func (t *Table) outcome(a rules.Action) string {
	before, after := &t.view.State, t.view.Sample(0)
	after.Play(a, nil)
	var parts []string
	if before.Step == rules.Operating || before.Step == rules.Striking {
		parts = append(parts, words.Count(before.Price(a), "OP"))
	}
	for p := range rules.Nobody {
		if change := after.Score(p).Total() - before.Score(p).Total(); change != 0 {
			parts = append(parts, fmt.Sprintf("%s %+d", t.board.Nations[p].Name, change))
		}
	}
	if a.Verb == rules.Move && a.Unit.Type() != rules.UBoat && !after.Supplied(before.Actor).Has(a.To) {
		parts = append(parts, "it will be out of supply")
	}
	for n, facts := range t.board.Nations {
		if after.Track[n] > before.Track[n] {
			parts = append(parts, "provokes "+t.words.Nation(rules.Nation(n))+
				fmt.Sprintf(" (%d of %d)", after.Track[n], facts.JoinSteps))
		}
	}
	if len(parts) == 0 {
		return ""
	}
	return ": " + strings.Join(parts, ", ")
}

// hoveredMove returns the move or deployment that a click would finish.
func (t *Table) hoveredMove() (rules.Action, bool) {
	parts := spot(t.b.Hovered()).Parts()
	if parts[0] == "unit" {
		parts = []string{"area", parts[2]}
	}
	a, lit := t.choice.Lit[choice.SpotOf(parts...)]
	onMap := a.Verb == rules.Move || a.Verb == rules.Deploy || a.Verb == rules.Resist
	return a, lit && parts[0] == "area" && onMap
}

// buildPreview shows the way to the destination under the pointer, and what going there would do.
func (t *Table) buildPreview() {
	a, ok := t.hoveredMove()
	if !ok {
		return
	}
	s := &t.view.State
	if a.Verb == rules.Move {
		t.world.path(route(s, s.Actor, a.From, a.To)...).Draw(t.b, render.Route{Glow: render.GlowMove, Width: 4})
	}
	t.b.Tooltip(kit.Span{Text: t.board.Areas[a.To].Name + t.outcome(a), Style: render.Small})
}

// buildPrices tags each enemy that can be destroyed with its cost.
func (t *Table) buildPrices() {
	for _, w := range t.choice.After(t.choice.Made...) {
		target, shown := t.b.Find(string(w.Clicks[0]))
		if w.Action.Verb == rules.Attack && t.asked() && shown {
			at := render.Pt(target.Rect.Center().X, target.Rect.Bottom()+8)
			t.b.Add(render.Tag{At: at, Text: fmt.Sprint(t.view.Price(w.Action)), Ink: render.InkDanger})
		}
	}
}

// buildTrails marks what others have done since the seat last acted.
func (t *Table) buildTrails() {
	if t.Watching() || len(t.choice.Made) > 0 {
		return
	}
	s, events := &t.view.State, t.seat.Events()
	for _, wrapped := range events[max(min(t.seat.Caught(), len(events)), len(events)-60):] {
		switch e := domination.Event(wrapped); {
		case t.view.Seat.Has(e.Power):
		case e.Kind == rules.Moved:
			look := render.Route{Ink: inkOf(e.Power), Width: 3, Fade: 0.25}
			t.world.path(route(s, e.Power, e.Area, e.To)...).Draw(t.b, look)
		case e.Kind == rules.Destroyed:
			at := t.world.at(e.Area).Add(render.Pt(t.world.pieceSize()*0.5, -t.world.pieceSize()*0.4))
			t.b.Add(render.Icon{
				Rect: render.Around(at, 16, 16), Symbol: render.SymbolCross, Ink: render.InkDanger, OnPaper: true,
			})
		}
	}
}

func (t *Table) supplyGlows() (glows []render.AreaGlow) {
	if t.supplyOf == rules.Nobody {
		return nil
	}
	supplied := t.view.Supplied(t.supplyOf)
	for a := range (supplied | t.view.Occupied(t.supplyOf)).All() {
		glow := render.AreaGlow{Area: idOf(a), Glow: render.GlowBad}
		if supplied.Has(a) {
			glow.Glow = render.GlowGood
		}
		glows = append(glows, glow)
	}
	return glows
}

// buildTools stands the map's buttons at its edge, where the fitted board leaves the table bare.
func (t *Table) buildTools(r render.Rect) {
	const size = 30
	b := t.b
	column := render.R(r.Right()-size-5, r.Y+6, size, r.H)
	supply := kit.Button{
		Name: "supply", Icon: render.SymbolLayers, Tip: "Show a power's supply", Selected: t.supplyOf != rules.Nobody,
		OnClick: func() { b.OpenMenu(render.Pt(r.Right()-230, r.Y+6), t.supplyItems()...) },
	}
	fit := kit.Button{Name: "fit", Icon: render.SymbolFit, Key: "F", Tip: "The whole world (F)", OnClick: t.fit}
	closeUp := kit.Button{
		Name: "europe", Icon: render.SymbolSearch, Key: "E", Tip: "Europe close up, and back (E)",
		Selected: t.world.onEurope(), OnClick: t.world.toggleEurope,
	}
	zooms := t.world.ZoomButtons()
	for _, button := range []kit.Button{supply, zooms[1], zooms[0], closeUp, fit} {
		b.Button(kit.CutTop(&column, size), button)
		kit.CutTop(&column, 4)
	}
	if t.supplyOf != rules.Nobody {
		text := t.board.Nations[t.supplyOf].Adjective + " supply: its areas are lit, and those cut off have a red rim"
		b.Add(render.Tag{At: render.Pt(r.Center().X, r.Bottom()-14), Text: text})
	}
}

// fit goes back to the opening view, and from there draws back to show the poles too.
func (t *Table) fit() {
	if t.world.Moved {
		t.world.Moved = false
	} else {
		t.world.Steer(t.world.Camera.Fit())
	}
}

func (t *Table) supplyItems() (items []kit.MenuItem) {
	for p := range rules.Nobody {
		label := t.board.Nations[p].Adjective + " supply"
		items = append(items, kit.MenuItem{Label: label, OnClick: func() { t.supplyOf = p }})
	}
	return append(items, kit.MenuItem{Label: "No overlay", OnClick: func() { t.supplyOf = rules.Nobody }})
}
