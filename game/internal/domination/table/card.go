package table

import (
	"fmt"
	"strings"

	"triumph/game/internal/domination/rules"
	"triumph/game/internal/domination/words"
	"triumph/game/internal/ui/choice"
	"triumph/game/internal/ui/kit"
	"triumph/render"
)

// The sizes of a card and its parts. Its picture takes what the words leave.
const (
	cardWidth       = 112 // at the least
	cardHeight      = 150
	largeCardWidth  = 148
	largeCardHeight = 206
	nameHeight      = 32
	techHeight      = 32
	eventHeight     = 52
)

var (
	branchSymbols = map[string]render.Symbol{
		"army": render.SymbolWar, "navy": render.SymbolAnchor, "engineering": render.SymbolIndustry,
		"intelligence": render.SymbolEye, "rocketry": render.SymbolAtom,
	}
	subjects = [...]render.Subject{
		rules.Bonus: render.Foundry, rules.Penalty: render.BrokenTreaty, rules.Boost: render.Offensive,
		rules.Logistics: render.Offensive, rules.Science: render.Laboratory, rules.Influence: render.Treaty,
		rules.Peace: render.Peacetime,
	}
)

// subjectOf chooses a card's picture, by its event and then by the arm that it serves.
func (t *Table) subjectOf(c rules.Card) render.Subject {
	card := &t.board.Cards[c]
	icons := &card.Icons
	switch {
	case icons[rules.ResistanceIcon]+icons[rules.PuppetsIcon] > 0:
		return render.BurningCity
	case icons[rules.FleetIcon] > 0:
		return render.Convoys
	case icons[rules.AirIcon] > 0:
		return render.NightRaid
	case card.Effect == rules.Boost && t.board.Techs[card.Tech].Branch == "navy":
		return render.Battlefleet
	}
	return subjects[card.Effect]
}

// zones returns where a card's three uses are.
func zones(r render.Rect) (ops, tech, event render.Rect) {
	event, tech = kit.CutBottom(&r, eventHeight), kit.CutBottom(&r, techHeight)
	return r, tech, event
}

// lines sets a few lines of text in the middle of a box.
func (t *Table) lines(box render.Rect, text render.Text) {
	wrapped := text.Style.Wrap(text.Text, box.W)
	rest := kit.Centered(box, box.W, 15*float64(len(wrapped)))
	for _, line := range wrapped {
		text.Box, text.Text = kit.CutTop(&rest, 15), line
		t.b.Add(text)
	}
}

// worth returns a card's operation points for a power, or as printed for nobody.
func (t *Table) worth(c rules.Card, holder rules.Power) int {
	if holder == rules.Nobody {
		return t.board.Cards[c].Ops
	}
	return t.view.Worth(holder, c)
}

// drawHead draws a card's name, and its picture with its operation points.
func (t *Table) drawHead(r render.Rect, c rules.Card, holder rules.Power, style render.Style) {
	b, card := t.b, &t.board.Cards[c]
	height, ink := float64(nameHeight), render.SideInk(sideOf(card.Colour))
	if style == render.SmallBold && r.W >= largeCardWidth && style.Width(card.Name) <= r.W-6 {
		height = 21
	}
	name := kit.CutTop(&r, height)
	b.Add(render.Box{Rect: name.Inset(1), Ink: ink, Radius: 3},
		render.Box{Rect: name.Inset(1), Ink: ink, OnPaper: true, Radius: 3, Stroke: 1})
	t.lines(name.Inset(3), render.Text{Text: card.Name, Style: style, OnPaper: true, Align: render.Center})

	worth, change := t.worth(c, holder), render.InkPlain
	switch {
	case worth > card.Ops:
		change = render.InkGood
	case worth < card.Ops:
		change = render.InkDanger
	}
	ops := kit.Centered(kit.CutLeft(&r, 54), 50, 30)
	number := kit.CutLeft(&ops, 22)
	b.Add(render.Picture{Rect: render.R(r.X, r.Y+1, r.W-3, r.H-3), Subject: t.subjectOf(c)},
		render.Text{Box: number, Text: fmt.Sprint(worth), Style: render.Title, Ink: change, OnPaper: true, Align: render.Center},
		render.Text{Box: ops, Text: "OPs", Style: render.Small, Ink: change, OnPaper: true})
}

// drawCard draws a card as it is for a power, or for nobody. Uses that the power lacks are shaded.
func (t *Table) drawCard(r render.Rect, c rules.Card, holder rules.Power) {
	b, card := t.b, &t.board.Cards[c]
	ops, tech, event := zones(r)
	b.Add(render.Panel{Rect: r, Surface: render.Paper})
	t.drawHead(ops, c, holder, render.SmallBold)
	inks := t.useInks(c, holder)
	for _, zone := range []render.Rect{tech, event} {
		b.Add(render.Box{Rect: render.R(zone.X+4, zone.Y, zone.W-8, 1), Ink: render.InkMuted, OnPaper: true, Fade: 0.6})
	}
	facts := &t.board.Techs[card.Tech]
	b.Add(render.Icon{
		Rect: kit.Centered(kit.CutLeft(&tech, 21).Move(render.Pt(1, 0)), 14, 14), Symbol: branchSymbols[facts.Branch], Ink: inks[0], OnPaper: true,
	})
	kit.CutRight(&tech, 2)
	t.lines(tech, render.Text{Text: facts.Name, Style: render.Small, Ink: inks[0], OnPaper: true})
	t.drawEvent(event, c, inks[1])
}

// useInks returns the inks of a card's technology and its event.
func (t *Table) useInks(c rules.Card, holder rules.Power) [2]render.Ink {
	if holder == rules.Nobody {
		return [2]render.Ink{}
	}
	inks := [2]render.Ink{render.InkMuted, render.InkMuted}
	for p := range t.view.Sharers(holder).All() {
		if t.board.CheckTech(t.view.Sides[p].Techs, t.board.Cards[c].Tech) == rules.Allowed {
			inks[0] = render.InkPlain
		}
		if t.view.CheckColour(p, c) == rules.Allowed {
			inks[1] = render.InkPlain
		}
	}
	return inks
}

var iconFaces = [...]render.Token{
	rules.ArmyIcon: {Unit: silhouettes[rules.Army]}, rules.FleetIcon: {Unit: silhouettes[rules.Fleet]},
	rules.AirIcon: {Unit: silhouettes[rules.Air]}, rules.MoveIcon: {Symbol: render.SymbolArrow},
	rules.PuppetsIcon: {Symbol: render.SymbolFlag}, rules.ResistanceIcon: {Unit: silhouettes[rules.Resistance]},
}

// drawIcons draws free actions in a row, from the left of r.
func (t *Table) drawIcons(r render.Rect, icons rules.Icons, n rules.Nation, dull bool) {
	for icon, count := range icons {
		for range count {
			token := iconFaces[icon]
			token.At, token.Size = kit.CutLeft(&r, r.H+1).Center(), r.H-2
			token.Side, token.Shape, token.Dull = sideOf(n), render.TokenSquare, dull
			t.b.Add(token)
		}
	}
}

func (t *Table) drawEvent(r render.Rect, c rules.Card, ink render.Ink) {
	card := &t.board.Cards[c]
	if ink == render.InkMuted {
		t.b.Add(render.Box{Rect: r.Inset(2), Ink: render.InkShadow, Fade: 0.92, Radius: 2})
	}
	r = render.R(r.X+5, r.Y+1, r.W-9, r.H-4)
	title := kit.CutTop(&r, 18)
	t.b.Add(emblem(card.Colour, kit.CutLeft(&title, 18).Center(), 16))
	kit.CutLeft(&title, 2)
	t.b.Add(render.Text{Box: title, Text: words.EffectName(card.Effect), Style: render.SmallBold, Ink: ink, OnPaper: true})
	if icons := t.view.IconsOf(c); icons != (rules.Icons{}) {
		t.drawIcons(kit.Centered(r, r.W, min(25, r.W/4-1)), icons, card.Colour, ink == render.InkMuted)
		return
	}
	t.lines(r, render.Text{Text: t.words.Effect(&t.view.State, c), Style: render.Small, Ink: ink, OnPaper: true})
}

func (t *Table) drawSoloCard(r render.Rect, c rules.Card) {
	t.b.Add(render.Panel{Rect: r, Surface: render.Paper})
	name := kit.CutTop(&r, 24)
	t.b.Add(render.Box{Rect: name.Inset(1), Ink: inkOf(0), OnPaper: true, Radius: 3})
	title := fmt.Sprintf("Solo %d, %d", c+1, t.board.SoloCards[c].Year)
	t.lines(name, render.Text{Text: title, Style: render.SmallBold, Align: render.Center})
	height := r.H / 2
	for p := range rules.Axis.Powers().All() {
		half := kit.CutTop(&r, height)
		t.b.Add(emblem(rules.Nation(p), kit.CutLeft(&half, 26).Center(), 18))
		text := strings.Join(t.words.SoloOrders(c, p), "\n")
		t.lines(half, render.Text{Text: text, Style: render.Small, OnPaper: true})
	}
}

// buildCard adds a card of the tray. On its holder's turn each use is a target, and otherwise the whole card.
func (t *Table) buildCard(r render.Rect, c rules.Card, g *group) {
	if g.solo {
		t.drawSoloCard(r, c)
		t.ring(r, choice.SpotOf("card", t.board.SoloCards[c].ID))
		return
	}
	s, card := &t.view.State, &t.board.Cards[c]
	t.drawCard(r, c, g.holder)
	if strings.HasSuffix(t.b.Hovered(), "/"+card.ID) {
		t.studied = study{c, g.holder, true}
	}
	usable := g.active && s.Step == rules.Playing && t.asked()
	if !usable || len(t.choice.Made) > 0 && t.choice.Made[0].Kind() == "use" {
		t.ring(r, choice.SpotOf("card", card.ID))
		return
	}
	ops, tech, event := zones(r)
	operate := choice.SpotOf("operate", card.ID)
	t.ring(ops.Inset(1), operate)
	t.ring(tech.Inset(1), choice.SpotOf("develop", card.ID))
	if s.Boosted(s.Actor, c) {
		t.b.Target(kit.Target{Name: "event/" + card.ID, Rect: event, OnClick: func() { t.click(operate) }})
	} else {
		t.ring(event.Inset(1), choice.SpotOf("event", card.ID))
	}
}

// ring makes a rectangle stand for a spot, with a halo if it is lit.
func (t *Table) ring(r render.Rect, s spot) {
	target := kit.Target{Rect: r}
	glow := t.offer(&target, s)
	hovered := t.b.Target(target)&render.Hovered != 0
	switch {
	case glow == render.GlowTarget && hovered:
		t.b.Add(render.Halo{Rect: r, Glow: render.GlowSelected})
	case glow == render.GlowTarget && s.Kind() != "card":
		// Three halos to a card would drown its words.
		t.b.Add(render.Box{Rect: r, Ink: render.InkGold, OnPaper: true, Stroke: 1.5, Radius: 3})
	case glow != render.NoGlow:
		t.b.Add(render.Halo{Rect: r, Glow: glow})
	}
}
