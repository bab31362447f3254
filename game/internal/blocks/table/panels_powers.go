package table

import (
	"cmp"
	"fmt"
	"strings"

	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

func (pn *panels) buildPowers(r *render.Rect) {
	b := pn.b
	for _, f := range pn.factions {
		head := kit.CutTop(r, 30)
		pn.emblem(&head, f.ID, 22, false)
		b.Label(head, f.Name, render.Heading, render.FactionInk(f.ID))
		player := pn.player(pn.view.SeatOf(f.ID))
		who := render.Small.Shorten(cmp.Or(player.Name, player.Kind.String()), 140)
		b.Aligned(head, who, render.Small, render.InkMuted, render.Right)
		pn.buildPower(r, f.ID)
		kit.CutTop(r, kit.Gap)
	}
	pn.findings.buildButton(r)
	for deck := board.ActionDeck; deck <= board.InvestmentDeck; deck++ {
		discards := pn.view.Discards(deck)
		b.Label(kit.CutTop(r, 26), fmt.Sprintf("%s deck: %d to draw, %d discarded", words.Capital(deck.String()),
			pn.view.DeckSize(deck), discards.Len()), render.SmallBold, render.InkGold)
		pn.listCards(r, discards)
	}
}

// buildRace shows a faction's likely victory points against those that win. The most that it can have is paler.
func (pn *panels) buildRace(r render.Rect, id board.FactionID) {
	b, score := pn.b, pn.score(id)
	pn.explain("power/"+pn.board.Faction(id).Key+"/vp", r, func() words.Tip { return pn.aboutScore(id) })
	text := fmt.Sprintf("%d of %d VP", score.Likely, rules.PointsToWin)
	if !score.Certain {
		text = "about " + text
	}
	b.Aligned(kit.CutRight(&r, 116), text, render.SmallBold, render.InkGold, render.Right)
	bar := kit.Centered(r, r.W, 8)
	b.Add(render.Box{Rect: bar, Ink: render.InkShadow, Radius: 4, Fade: 0.4})
	upTo := func(points int, fade float64) {
		part := bar
		part.W *= float64(max(0, min(points, rules.PointsToWin))) / rules.PointsToWin
		b.Add(render.Box{Rect: part, Ink: render.FactionInk(id), Radius: 4, Fade: fade})
	}
	upTo(pn.shown().Score(id).Total.Max, 0.65)
	upTo(score.Likely, 0)
}

func (pn *panels) buildPower(r *render.Rect, id board.FactionID) {
	const labelWidth = 78
	f, key := pn.view.Faction(id), pn.board.Faction(id).Key
	row := func(label string, items ...kit.Span) {
		if items == nil {
			return
		}
		var spans []kit.Span
		for i, item := range items {
			item.Style = render.Small
			if i > 0 {
				spans = append(spans, kit.Span{Text: ", ", Style: render.Small})
			}
			spans = append(spans, item)
		}
		text := kit.Wrap(r.W-labelWidth, spans...)
		line := kit.CutTop(r, text.Height+3)
		pn.b.Label(kit.CutTop(new(kit.CutLeft(&line, labelWidth)), render.Small.LineHeight()), label, render.Small,
			render.InkMuted)
		pn.b.Wrapped("power/"+key+"/"+label, &line, text)
	}
	pn.buildRace(kit.CutTop(r, 22), id)
	switch {
	case f.Enemies != 0:
		row("At war", kit.Span{Text: "with " + pn.words.Factions(f.Enemies), Ink: render.InkDanger})
	case f.EarnsDividend:
		row("At peace", kit.Span{Text: "earning a dividend"})
	default:
		row("At peace", kit.Span{Text: "but with no dividend this year"})
	}
	if f.Passive {
		row("Ally", kit.Span{Text: "passive this year"})
	}
	row("Forces", kit.Span{Text: pn.forces(id)})
	if f.SneakAttack {
		row("Surprise", kit.Span{Text: "a sneak attack is still to come"})
	}
	for _, line := range words.Reinforcements(pn.view, id) {
		row("Due", kit.Span{Text: line})
	}
	var influenced, joined, conquered []kit.Span
	for _, n := range pn.board.Nations() {
		name := kit.Span{Text: n.Name, Tip: words.Economy(n.POP, n.RES)}
		switch standing := pn.view.Nation(n.ID); {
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
	row("Technology", pn.techSpans(f.Revealed)...)
	vault := pn.techSpans(f.Vault | f.SeenVault)
	for area := range pn.view.CivilWar(id).Insurgents.All() {
		vault = append(vault, kit.Span{Text: "insurgents for " + pn.words.Area(area)})
	}
	if hidden := f.VaultSize - len(vault); hidden > 0 {
		vault = append(vault, kit.Span{Text: words.Count(hidden, "secret")})
	}
	row("Vault", vault...)
	row("In play", pn.cardSpans(f.InPlay)...)
	row("Seen in hand", pn.cardSpans(f.SeenCards)...)
}

// forces counts a faction's blocks, and their strength if it is known.
func (pn *panels) forces(id board.FactionID) string {
	blocks, strength := 0, 0
	for u := range pn.view.Blocks() {
		if u.Faction == id {
			blocks, strength = blocks+1, strength+u.CV
		}
	}
	if !pn.view.Seat().Plays(id) {
		return words.Count(blocks, "block")
	}
	return fmt.Sprintf("%s, %d CV", words.Count(blocks, "block"), strength)
}

func (pn *panels) techSpans(techs board.TechSet) (spans []kit.Span) {
	for id := range techs.All() {
		spans = append(spans, kit.Span{Text: pn.words.Tech(id), Tip: pn.words.TechEffect(id)})
	}
	return spans
}

func (pn *panels) cardSpans(cards board.CardSet) (spans []kit.Span) {
	for id := range cards.All() {
		span := kit.Span{Text: pn.words.Card(id), Tip: strings.Join(words.AboutCard(pn.view, id).Lines, "\n")}
		if n := pn.view.Courting(id); n != 0 {
			span.Text = pn.board.Nation(n).Name
		}
		spans = append(spans, span)
	}
	return spans
}

func (pn *panels) listCards(r *render.Rect, cards board.CardSet) {
	for id := range cards.All() {
		if row := kit.CutTop(r, 17); pn.b.Shows(row) {
			pn.explain("discard/"+pn.board.Card(id).Key, row, func() words.Tip { return words.AboutCard(pn.view, id) })
			pn.b.Label(row, pn.words.Card(id), render.Small, render.InkMuted)
		}
	}
}
