package table

import (
	"fmt"
	"strings"

	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

func (t *Table) buildPowers(r *render.Rect) {
	b := t.b
	for _, f := range t.board.Factions() {
		head := kit.CutTop(r, 30)
		t.emblem(&head, f.ID, 22, false)
		b.Label(head, f.Name, render.Heading, render.FactionInk(f.ID))
		player := t.match.Player(t.view.SeatOf(f.ID))
		b.Aligned(head, either(player.Name != "", render.Small.Shorten(player.Name, 140), player.Kind.String()), render.Small, render.InkMuted, render.Right)
		t.buildPower(r, f.ID)
		kit.CutTop(r, kit.Gap)
	}
	if m := t.memory(t.view.Seat()); len(m.found) > 0 {
		b.Button(kit.CutTop(r, 26), kit.Button{Name: "findings", Label: "What my spies have found", Icon: render.SymbolEye, OnClick: func() { m.spied = 0 }})
		kit.CutTop(r, kit.Gap)
	}
	for deck := board.ActionDeck; deck <= board.InvestmentDeck; deck++ {
		discards := t.view.Discards(deck)
		b.Label(kit.CutTop(r, 26), fmt.Sprintf("%s deck: %d to draw, %d discarded", words.Capital(deck.String()), t.view.DeckSize(deck), discards.Len()), render.SmallBold, render.InkGold)
		t.listCards(r, discards)
	}
}

// buildRace shows a faction's victory points against those that win. What is uncertain is paler.
func (t *Table) buildRace(r render.Rect, id board.FactionID) {
	b, points := t.b, t.view.Score(id).Total
	t.explain("power/"+t.board.Faction(id).Key+"/vp", r, func() words.Tip { return words.Score(t.view, id) })
	b.Aligned(kit.CutRight(&r, 100), fmt.Sprintf("%s of %d VP", words.Range(points), rules.PointsToWin), render.SmallBold, render.InkGold, render.Right)
	bar := kit.Centered(r, r.W, 8)
	b.Add(render.Box{Rect: bar, Ink: render.InkShadow, Radius: 4, Fade: 0.4})
	for i, n := range []int{points.Max, points.Min} {
		part := bar
		if part.W *= float64(min(n, rules.PointsToWin)) / rules.PointsToWin; n > 0 {
			b.Add(render.Box{Rect: part, Ink: render.FactionInk(id), Radius: 4, Fade: 0.65 * count(i == 0)})
		}
	}
}

func (t *Table) buildPower(r *render.Rect, id board.FactionID) {
	const labelWidth = 78
	f, key := t.view.Faction(id), t.board.Faction(id).Key
	row := func(label string, items ...kit.Span) {
		if items == nil {
			return
		}
		var spans []kit.Span
		for i, item := range items {
			item.Style = render.Small
			spans = append(spans, item, kit.Span{Text: either(i < len(items)-1, ", ", ""), Style: render.Small})
		}
		text := kit.Wrap(r.W-labelWidth, spans...)
		line := kit.CutTop(r, text.Height+3)
		t.b.Label(kit.CutTop(new(kit.CutLeft(&line, labelWidth)), render.Small.LineHeight()), label, render.Small, render.InkMuted)
		t.b.Wrapped("power/"+key+"/"+label, &line, text)
	}
	t.buildRace(kit.CutTop(r, 22), id)
	if f.Enemies != 0 {
		row("At war", kit.Span{Text: "with " + t.words.Factions(f.Enemies), Ink: render.InkDanger})
	} else {
		row("At peace", kit.Span{Text: either(f.EarnsDividend, "earning a dividend", "but with no dividend this year")})
	}
	if f.Passive {
		row("Ally", kit.Span{Text: "passive this year"})
	}
	row("Forces", kit.Span{Text: t.forces(id)})
	var influenced, joined, conquered []kit.Span
	for _, n := range t.board.Nations() {
		name := kit.Span{Text: n.Name, Tip: words.Economy(n.POP, n.RES)}
		switch standing := t.view.Nation(n.ID); {
		case standing.Suitor == id && standing.Influence > 0:
			name.Text += fmt.Sprintf(" (%d)", standing.Influence)
			influenced = append(influenced, name)
		case standing.Faction == id && standing.Status == rules.Satellite:
			joined = append(joined, name)
		case standing.Faction == id && standing.Status == rules.Conquered:
			conquered = append(conquered, name)
		}
	}
	row("Influence", influenced...)
	row("Satellites", joined...)
	row("Conquests", conquered...)
	row("Technology", t.techSpans(f.Revealed)...)
	vault := t.techSpans(f.Vault | f.SeenVault)
	if hidden := f.VaultSize - len(vault); hidden > 0 {
		vault = append(vault, kit.Span{Text: words.Count(hidden, "secret")})
	}
	row("Vault", vault...)
	row("In play", t.cardSpans(f.InPlay)...)
	row("Seen in hand", t.cardSpans(f.SeenCards)...)
}

// forces counts a faction's blocks, and their strength if it is known.
func (t *Table) forces(id board.FactionID) string {
	blocks, strength := 0, 0
	for u := range t.view.Blocks() {
		if u.Faction == id {
			blocks, strength = blocks+1, strength+u.CV
		}
	}
	return words.Count(blocks, "block") + either(t.view.Seat().Plays(id), fmt.Sprintf(", %d CV", strength), "")
}

func (t *Table) techSpans(techs board.TechSet) (spans []kit.Span) {
	for id := range techs.All() {
		spans = append(spans, kit.Span{Text: t.words.Tech(id), Tip: t.words.TechEffect(id)})
	}
	return spans
}

func (t *Table) cardSpans(cards board.CardSet) (spans []kit.Span) {
	for id := range cards.All() {
		span := kit.Span{Text: t.words.Card(id), Tip: strings.Join(words.AboutCard(t.view, id).Lines, "\n")}
		if n := t.view.Courting(id); n != 0 {
			span.Text = t.board.Nation(n).Name
		}
		spans = append(spans, span)
	}
	return spans
}

func (t *Table) listCards(r *render.Rect, cards board.CardSet) {
	for id := range cards.All() {
		if row := kit.CutTop(r, 17); t.b.Shows(row) {
			t.explain("discard/"+t.board.Card(id).Key, row, func() words.Tip { return words.AboutCard(t.view, id) })
			t.b.Label(row, t.words.Card(id), render.Small, render.InkMuted)
		}
	}
}
