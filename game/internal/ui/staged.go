package ui

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/pick"
	"triumph/game/internal/words"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

// buildStaged shows a play with its effect, until a button commits it.
func (t *Table) buildStaged(room render.Rect) {
	if !t.staged() {
		return
	}
	if t.last().Kind == pick.RoutesSpot {
		t.buildRouteChoice(room)
		return
	}
	b, spots := t.b, t.here().Of(pick.ButtonSpot)
	buttons := make([]kit.Button, len(spots))
	shown, width := spots[0].Action, 0.0
	for i, s := range spots {
		buttons[i] = t.actionButton(s.Action)
		buttons[i].Label = t.commitLabel(s.Action, spots)
		if b.Hovered() == buttons[i].Name {
			shown = s.Action
		}
	}
	buttons[0].Kind = either(shown.Verb == rules.Disband, render.ButtonDanger, render.ButtonMain)
	buttons = append(buttons, kit.Button{Name: "cancel", Label: "Cancel", OnClick: t.cancelStaged})
	slices.Reverse(buttons)
	for _, button := range buttons {
		width += button.Width(kit.ControlHeight) + kit.Gap
	}
	width = max(440, width)

	text := kit.Wrap(width, t.effect(shown)...)
	r := t.floating(room, width+2*kit.Pad, text.Height+kit.ControlHeight+2*kit.Pad+12)
	b.Panel(r, render.Dialog)
	r = r.Inset(kit.Pad)
	b.Wrapped("staged", &r, text)
	b.ButtonsRight(new(kit.CutBottom(&r, kit.ControlHeight)), buttons...)
}

// floating places a panel at the foot of the map, to one side if it would hide what it is about.
func (t *Table) floating(room render.Rect, w, h float64) render.Rect {
	r := kit.Centered(kit.CutBottom(new(room), h+2*kit.Gap), math.Ceil(w), h)
	for _, s := range append(t.here().Of(pick.ButtonSpot), t.choice.path...) {
		area := max(s.Area, t.board.Nation(max(s.Nation, s.Action.Nation)).Capital)
		if area == 0 {
			continue
		}
		if at := t.chart.anchor(t.b, area); r.Inset(-20).Contains(at) {
			r.X = either(at.X > room.Center().X, room.X+kit.Gap, room.Right()-r.W-kit.Gap)
		}
		break
	}
	return kit.Within(r, t.b.Bounds())
}

func (t *Table) cancelStaged() {
	if t.setPath(nil); t.detour != nil {
		t.abandonDetour()
	}
}

// commitLabel names a staged action so that it differs from those beside it.
func (t *Table) commitLabel(a rules.Action, among []pick.Spot) string {
	twins := 0
	for _, s := range among {
		twins += int(count(s.Action.Verb == a.Verb))
	}
	switch {
	case a.Verb == rules.Vault:
		return "Keep it secret"
	case (a.Verb == rules.Research || a.Verb == rules.Reveal) && twins > 1:
		pair := t.view.VaultCards(t.own(), a.Tech)
		c := t.board.Card(cmp.Or(a.Card2, either(pair[0] == a.Card, pair[1], pair[0])))
		other := t.board.Tech(c.Techs[int(count(c.Techs[0] == a.Tech))]).Name
		return fmt.Sprintf("Show it, discard %s (%d)", render.Bold.Shorten(other, 110), c.Factory)
	case a.Verb == rules.Commit || a.Verb == rules.Discard:
		return words.Capital(a.Verb.String())
	}
	return words.Action(t.view, a)
}

// effect says what a staged action is, does and costs.
func (t *Table) effect(a rules.Action) []kit.Span {
	spans := []kit.Span{{Text: words.Action(t.view, a), Style: render.Bold, Ink: render.InkGold}}
	lines := words.Effect(t.view, a)
	if d := t.detour; d != nil {
		lines = append(lines, t.oddsLines(d.to, t.imagined(d.group, d.to))...)
	}
	for _, line := range lines {
		spans = append(spans, kit.Span{Text: "\n" + line})
	}
	if caution := words.Caution(t.view, a); caution != "" {
		spans = append(spans, kit.Span{Text: "\n" + caution, Ink: render.InkWarning})
	}
	return spans
}

// buildRouteChoice lists the routes to one area. The one under the pointer stands out on the map.
func (t *Table) buildRouteChoice(room render.Rect) {
	const rowHeight, width = 36, 400
	b, routes := t.b, t.here().Spots()
	h := min(room.H-2*kit.Gap, float64(len(routes))*rowHeight+2*kit.Pad+26)
	r := kit.CutBottom(new(room.Inset(kit.Gap)), h)
	r = either(t.chart.anchor(b, t.last().Area).X > room.Center().X, kit.CutLeft, kit.CutRight)(&r, width)
	b.Panel(r, render.Dialog)
	r = r.Inset(kit.Pad)
	b.Label(kit.CutTop(&r, 26), "Which way to "+t.words.Area(t.last().Area)+"?", render.Bold, render.InkGold)
	b.Scroll("routes", r, &t.choice.list, func(r render.Rect) float64 {
		for _, s := range routes {
			row := kit.CutTop(&r, rowHeight)
			target := kit.Target{Name: routeName(t.board, s.Action), Rect: row}
			t.offer(&target, nil, s)
			b.Row(target, false)
			row = render.R(row.X+4, row.Y+2, row.W-8, row.H)
			b.Paragraph(&row, render.Small.Shorten(t.describe(t.journey(s.Action)), 2*row.W-60), render.Small, render.InkPlain)
		}
		return float64(len(routes)) * rowHeight
	})
}

// buildTray shows what is left in the box, beside the area where it is to go.
func (t *Table) buildTray(room render.Rect) {
	if t.here().Of(pick.TypeSpot) == nil {
		return
	}
	const cell, size, height = 58, 42, 112
	b, area := t.b, t.last().Area
	kinds := t.board.Units()[:board.Convoy-1]
	at := t.chart.anchor(b, area)
	r := render.Around(whole(at), float64(len(kinds))*cell+2*kit.Gap, height)
	if r.Y += height/2 + 46; r.Bottom() > room.Bottom() {
		r.Y -= height + 92
	}
	r = kit.Within(r, room.Inset(4))
	b.Panel(r, render.Tooltip)
	r = r.Inset(kit.Gap)
	head, due := kit.CutTop(&r, 20), t.view.Due(area)
	b.Label(head, " "+t.board.Area(area).Name, render.SmallBold, render.InkGold)
	b.Aligned(head, either(due.Count > 0, fmt.Sprintf("%d to place ", due.Count), "a cadre costs 1 "), render.Small, render.InkMuted, render.Right)
	verb := either(due.Count > 0, rules.Place, rules.Build)
	for _, kind := range kinds {
		box := kit.CutLeft(&r, cell)
		power := cmp.Or(due.Power, t.view.Builder(t.own(), kind.Type, area), t.board.Faction(t.own()).GreatPower)
		whyNot := func() words.Sentence { return t.whyNot(rules.Action{Verb: verb, Type: kind.Type, Area: area}) }
		target := kit.Target{Name: "type/" + kind.Key, Label: kind.Name, Rect: box}
		glow := t.offer(&target, whyNot, pick.Type(kind.Type))
		t.tips.offer(b, target.Name, func() tip { return tip{Tip: t.words.AboutUnit(kind.Type), whyNot: whyNot()} })
		b.Row(target, false)
		b.Add(render.Block{
			At: whole(kit.CutTop(&box, size+4).Center()), Size: size, Power: power, Type: kind.Type, CV: max(1, due.CV),
			Glow: either(glow == render.GlowHint, glow, render.NoGlow), Dull: target.Data == nil,
		})
		ink := either(target.Data == nil, render.InkMuted, render.InkPlain)
		b.Aligned(kit.CutTop(&box, 15), shortName(kind.Type), render.Small, ink, render.Center)
		b.Aligned(kit.CutTop(&box, 15), strconv.Itoa(t.view.InBox(power, kind.Type))+" left", render.Small, render.InkMuted, render.Center)
	}
}

func shortName(t board.UnitType) string {
	return [...]string{"Hidden", "Fortress", "Air", "Carrier", "Sub", "Fleet", "Tank", "Infantry", "Convoy"}[t]
}
