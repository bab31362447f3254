package table

import (
	"fmt"
	"slices"
	"strings"

	"triumph/game/internal/domination/rules"
	"triumph/game/internal/domination/words"
	"triumph/game/internal/ui/choice"
	"triumph/game/internal/ui/kit"
	"triumph/render"
)

// The sizes of a card and its parts. One that is taller has a picture.
const (
	cardWidth       = 112
	cardHeight      = 150
	largeCardWidth  = 148
	largeCardHeight = 206
	nameHeight      = 34
	opsHeight       = 28
	techHeight      = 35
	eventHeight     = 53
)

var (
	branchSymbols = map[string]render.Symbol{
		"army": render.SymbolWar, "navy": render.SymbolAnchor, "engineering": render.SymbolIndustry,
		"intelligence": render.SymbolEye, "rocketry": render.SymbolAtom,
	}
	subjects = [...]render.Subject{
		rules.Bonus: render.Laurels, rules.Penalty: render.BurningCity, rules.Boost: render.Offensive,
		rules.Logistics: render.Convoys, rules.Science: render.Laboratory, rules.Influence: render.Treaty,
		rules.Peace: render.Peacetime,
	}
)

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

// drawCard draws a card as it is for a power, or for nobody. Uses that the power lacks are shaded.
func (t *Table) drawCard(r render.Rect, c rules.Card, holder rules.Power) {
	b, s, card := t.b, &t.view.State, &t.board.Cards[c]
	ops, tech, event := zones(r)
	b.Add(render.Panel{Rect: r, Surface: render.Paper})
	name := kit.CutTop(&ops, nameHeight)
	b.Add(render.Box{Rect: name.Inset(1), Ink: render.SideInk(sideOf(card.Colour)), Radius: 3},
		render.Box{Rect: name.Inset(1), Ink: render.SideInk(sideOf(card.Colour)), OnPaper: true, Radius: 3, Stroke: 1})
	t.lines(name.Inset(3), render.Text{Text: card.Name, Style: render.SmallBold, OnPaper: true, Align: render.Center})
	if ops.H > opsHeight+20 {
		picture := kit.CutTop(&ops, ops.H-opsHeight)
		b.Add(render.Picture{Rect: picture.Inset(2), Subject: subjects[card.Effect]})
	}
	worth, note := card.Ops, "OPs"
	if holder != rules.Nobody {
		worth = s.Worth(holder, c)
	}
	if worth != card.Ops {
		note = fmt.Sprintf("OPs, was %d", card.Ops)
	}
	number := kit.CutLeft(&ops, 30)
	b.Add(render.Text{Box: number, Text: fmt.Sprint(worth), Style: render.Title, OnPaper: true, Align: render.Center},
		render.Text{Box: ops, Text: note, Style: render.Small, OnPaper: true})

	inks := t.useInks(c, holder)
	for _, zone := range []render.Rect{tech, event} {
		b.Add(render.Box{Rect: render.R(zone.X+4, zone.Y, zone.W-8, 1), Ink: render.InkMuted, OnPaper: true, Fade: 0.6})
	}
	facts := &t.board.Techs[card.Tech]
	b.Add(render.Icon{
		Rect: kit.Centered(kit.CutLeft(&tech, 24), 16, 16), Symbol: branchSymbols[facts.Branch], Ink: inks[0], OnPaper: true,
	})
	kit.CutRight(&tech, 5)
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
	r = render.R(r.X+4, r.Y+2, r.W-8, r.H-4)
	title := kit.CutTop(&r, 18)
	t.b.Add(emblem(card.Colour, kit.CutLeft(&title, 18).Center(), 16))
	kit.CutLeft(&title, 2)
	t.b.Add(render.Text{Box: title, Text: words.EffectName(card.Effect), Style: render.SmallBold, Ink: ink, OnPaper: true})
	if icons := t.view.IconsOf(c); icons != (rules.Icons{}) {
		t.drawIcons(kit.Centered(r, r.W, min(25, r.W/5)), icons, card.Colour, ink == render.InkMuted)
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
		t.ring(r, choice.SpotOf("card", t.board.SoloCards[c].ID), "")
		return
	}
	s, card := &t.view.State, &t.board.Cards[c]
	whole := choice.SpotOf("card", card.ID)
	t.drawCard(r, c, g.holder)
	opsTip := card.Name + "\nOperations: spend its points to deploy, move and attack."
	techTip := "Technology: " + t.board.Techs[card.Tech].Name + ". " + t.words.Tech(card.Tech)
	eventTip := t.words.AboutEvent(s, c)
	usable := g.active && s.Step == rules.Playing && t.asked()
	if !usable || len(t.choice.Made) > 0 && t.choice.Made[0].Kind() == "use" {
		t.ring(r, whole, card.Name+"\n"+techTip+"\n"+eventTip)
		return
	}
	ops, tech, event := zones(r)
	t.ring(ops.Inset(1), choice.SpotOf("operate", card.ID), opsTip)
	t.ring(tech.Inset(1), choice.SpotOf("develop", card.ID), techTip)
	if s.Boosted(s.Actor, c) {
		t.b.Target(kit.Target{
			Name: "event/" + card.ID, Rect: event, Tip: eventTip, OnClick: func() { t.click(choice.SpotOf("operate", card.ID)) },
		})
	} else {
		t.ring(event.Inset(1), choice.SpotOf("event", card.ID), eventTip)
	}
}

// ring makes a rectangle stand for a spot, with a halo if it is lit.
func (t *Table) ring(r render.Rect, s spot, tip string) {
	target := kit.Target{Rect: r, Tip: tip}
	glow := t.offer(&target, s)
	hovered := t.b.Target(target)&render.Hovered != 0
	if hovered && t.choice.IsLit(s) {
		t.b.Add(render.Box{Rect: r, Ink: render.InkGold, Fade: 0.75, Radius: 3})
	}
	if glow == render.GlowTarget && !slices.Contains([]string{"card", "deploy", "place", "puppet", "resist"}, s.Kind()) {
		// Three halos to a card would drown its words.
		t.b.Add(render.Box{Rect: r, Ink: render.InkGold, OnPaper: true, Stroke: 1.5, Radius: 3})
	} else if glow != render.NoGlow {
		t.b.Add(render.Halo{Rect: r, Glow: glow})
	}
}
