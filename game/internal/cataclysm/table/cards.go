package table

import (
	"strconv"

	"triumph/game/internal/cataclysm/rules"
	"triumph/game/internal/cataclysm/words"
	"triumph/game/internal/english"
	"triumph/game/internal/ui/kit"
	"triumph/render"
)

// buildCards adds the seven powers' cards, an ideology's together. A gold band joins allies.
func (t *Table) buildCards(r render.Rect) {
	const between = 8
	t.b.Panel(r, render.Wood)
	r = render.R(r.X+4, r.Y+5, r.W-8-2*between, r.H-8)
	columns, allied := kit.Columns(r, rules.Everyone.Len(), 3), t.story.shown.Allied
	for p := range rules.Everyone.All() {
		card := columns[p-1].Move(render.Pt(between*float64(p.Ideology()-1), 0))
		if allied.Has(p) {
			t.b.Add(render.Box{Rect: render.R(card.X-2, card.Y-4, card.W+4, 3), Ink: render.InkGold})
		}
		t.buildCard(card, p)
	}
}

func (t *Table) buildCard(r render.Rect, p rules.Power) {
	b, shown := t.b, &t.story.shown
	card, name := &shown.Powers[p], "card/"+p.String()
	b.Add(render.Panel{Rect: r, Surface: render.Plate, Accent: inkOf(p)})
	t.halo(p.String(), r)
	acting := t.s.Pending().Power
	if e := t.story.now(); e != nil {
		acting = e.Power
	}
	if t.choice.IsLit(named("power", p)) {
		b.Add(render.Halo{Rect: r.Inset(1), Glow: render.GlowTarget})
	} else if acting == p {
		b.Add(render.Box{Rect: r, Ink: render.InkGold, Stroke: 1.5, Radius: 4})
	}
	// Each line has a tip of its own, which is worked out only when it is wanted.
	line := func(r render.Rect, part string, tip func(*rules.State, rules.Power) string) render.Rect {
		target := kit.Target{Name: name + part, Rect: r, OnClick: func() { t.clickCard(p) }}
		if b.Hovered() == target.Name {
			target.Tip = tip(&shown.State, p)
		}
		b.Target(target)
		return r
	}
	r = render.R(r.X+9, r.Y+2, r.W-14, r.H-4)
	t.buildTitle(line(kit.CutTop(&r, 22), "", t.words.AboutPoints), p)
	if card.Surrendered {
		b.Label(r, "Surrendered", render.Italic, render.InkMuted)
		return
	}
	t.buildCommitment(line(kit.CutTop(&r, 16), "/commitment", t.words.AboutPower), p)
	t.buildStability(line(kit.CutTop(&r, 16), "/stability", t.words.AboutStability), p)
	t.buildReserve(kit.CutBottom(&r, 22), p)
}

// clickCard chooses a power if one is wanted, turns the overlay to it if one is on, and otherwise goes to its capital.
func (t *Table) clickCard(p rules.Power) {
	switch at := named("power", p); {
	case t.choice.IsLit(at):
		t.click(at)
	case t.overlay.layer != nil:
		t.overlay.power = p
	default:
		t.world.wanted = t.board.Powers[p].Capital
	}
}

func (t *Table) buildTitle(r render.Rect, p rules.Power) {
	b, shown := t.b, &t.story.shown
	token := emblem(p, kit.CutLeft(&r, 20).Center(), 19)
	token.Dull = shown.Powers[p].Surrendered
	b.Add(token)
	kit.CutLeft(&r, 4)
	points := words.Number(shown.points[p])
	b.Aligned(kit.CutRight(&r, render.Heading.Width(points)+1), points, render.Heading, render.InkPlain, render.Right)
	b.Label(kit.CutLeft(&r, render.Bold.Width(words.Short(p))+4), words.Short(p), render.Bold, inkOf(p))
	icon := func(on bool, symbol render.Symbol, ink render.Ink) {
		if on && r.W >= 15 {
			b.Add(render.Icon{Rect: kit.Centered(kit.CutLeft(&r, 17), 15, 15), Symbol: symbol, Ink: ink})
		}
	}
	icon(shown.Powers[p].Enemies != 0, render.SymbolWar, render.InkDanger)
	icon(shown.Allied.Has(p), render.SymbolRings, render.InkGold)
}

func (t *Table) buildCommitment(r render.Rect, p rules.Power) {
	b, shown := t.b, &t.story.shown
	ink := render.InkPlain
	if shown.Powers[p].Reduced {
		ink = render.InkWarning
	}
	b.Add(render.Icon{Rect: kit.Centered(kit.CutRight(&r, 15), 14, 14), Symbol: render.SymbolDie, Ink: ink})
	b.Label(kit.CutRight(&r, 9), strconv.Itoa(shown.Effectiveness(p)), render.SmallBold, ink)
	b.Label(r, words.Title(shown.Powers[p].Commitment), render.Small, render.InkPlain)
}

func (t *Table) buildStability(r render.Rect, p rules.Power) {
	level := t.story.shown.Powers[p].Stability
	ink := [...]render.Ink{render.InkGood, render.InkWarning, render.InkDanger, render.InkDanger}[level]
	for i := range rules.Collapsing {
		pip := render.Box{Rect: kit.Centered(kit.CutRight(&r, 11), 8, 8), Ink: ink, Radius: 4}
		if i < level {
			pip.Ink, pip.Stroke = render.InkMuted, 1
		}
		t.b.Add(pip)
	}
	t.b.Label(r, words.Title(level), render.Small, ink)
}

// buildReserve shows the reserve, and for a person's power its Interrupt button and its standing order.
func (t *Table) buildReserve(r render.Rect, p rules.Power) {
	b, held := t.b, t.story.shown.Powers[p].Reserve
	if t.plays(p) {
		b.Button(kit.CutRight(&r, 22), kit.Button{
			Name: "orders/" + p.String(), Icon: render.SymbolDown, Kind: render.ButtonQuiet,
			Tip:     "Standing order: " + standingOrders[t.orders.of(p).Standing[p]].name,
			OnClick: func() { b.OpenMenu(b.Pointer(), t.orders.menu(p)...) },
		})
	}
	slot := kit.Centered(kit.CutLeft(&r, 20), 20, 20)
	kit.CutLeft(&r, 4)
	if held == rules.NoCounter {
		b.Add(render.Box{Rect: slot.Inset(1), Ink: render.InkMuted, Stroke: 1, Radius: 3, Fade: 0.5})
		b.Label(r, "No reserve", render.Small, render.InkMuted)
		return
	}
	name := english.Capital(t.words.Counter(held))
	b.Add(placed(counter(p, held, false), slot.Center(), slot.W))
	b.Tip("reserve-of/"+p.String(), slot, "In reserve: "+t.words.Counter(held)+".\n"+words.Use(held))
	if !t.plays(p) || held == rules.Resource {
		if render.Small.Width(name) > r.W {
			name = "In reserve"
		}
		b.Label(r, name, render.Small, render.InkPlain)
		return
	}
	button := kit.Button{
		Name: "interrupt-by/" + p.String(), Label: "Interrupt", Selected: t.orders.of(p).Pressed.Has(p),
		Tip:     "Stop the draws at this power's next chance to play its reserve.",
		OnClick: func() { t.orders.press(p) },
	}
	if button.Selected {
		button.Label, button.Tip = "Waiting", "The draws will stop at its next chance. Click to let them run on."
	}
	if button.Selected && t.s.Barred == p.Ideology() {
		button.Label, button.Tip = "Barred", "The last counter was your own ideology's, so it must wait. "+button.Tip
	}
	b.Button(r, button)
}
