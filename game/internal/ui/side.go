package ui

import (
	"fmt"
	"slices"
	"strconv"

	"triumph/game/internal/ui/bookview"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/words"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

const (
	logTab = iota
	rulesTab
	powersTab
	neutralsTab
)

var tabNames = []string{"Log", "Rules", "Powers", "Neutrals"}

// side is the panel beside the map.
type side struct {
	tab              int
	folded           bool
	log              logView
	book             bookview.View
	powers, neutrals kit.Scroll
}

func (s *side) open(tab int) { s.tab, s.folded = tab, false }

func (t *Table) openRule(id string) {
	if id != "" {
		t.side.open(rulesTab)
		t.side.book.Open(id)
	}
}

func (t *Table) buildSide(r render.Rect) {
	b, s := t.b, &t.side
	for tab := range tabNames {
		b.Key(kit.Key(strconv.Itoa(tab+1)), func() { s.open(tab) })
	}
	s.book.Follow(t.prompt().Rule)
	if s.folded {
		return
	}
	b.Panel(r, render.Leather)
	r = r.Inset(6)
	b.Tabs("side", kit.CutTop(&r, 28), tabNames, s.tab, s.open)
	kit.CutTop(&r, 6)
	switch s.tab {
	case logTab:
		t.buildLog(r)
	case rulesTab:
		s.book.Build(b, r)
	case powersTab:
		t.scrolled("powers", r, &s.powers, t.buildPowers)
	case neutralsTab:
		t.scrolled("neutrals", r, &s.neutrals, t.buildNeutrals)
	}
}

// scrolled adds a list that cuts its lines off the top of the room that it is given.
func (t *Table) scrolled(name string, r render.Rect, s *kit.Scroll, content func(*render.Rect)) {
	t.b.Scroll(name, r, s, func(r render.Rect) float64 {
		top := r.Y
		r.X, r.W = r.X+4, r.W-4
		content(&r)
		return r.Y - top
	})
}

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
		t.listCards(r, "discard", discards)
	}
}

func (t *Table) buildPower(r *render.Rect, id board.FactionID) {
	f, key := t.view.Faction(id), t.board.Faction(id).Key
	line := func(label, text string) {
		t.b.Rich("power/"+key+"/"+label, r, kit.Span{Text: label + " ", Style: render.SmallBold}, kit.Span{Text: text, Style: render.Small})
	}
	techs := func(label string, set board.TechSet) {
		for tech := range set.All() {
			row := *r
			line(label, t.words.Tech(tech))
			row.H = r.Y - row.Y
			t.explain("power/"+key+"/"+t.board.Tech(tech).Key, row, func() words.Tip { return t.words.AboutTech(tech) })
		}
	}
	line(either(f.Enemies == 0, "At peace", "At war"), either(f.Enemies == 0, either(f.EarnsDividend, "and earning a dividend", "with no dividend this year"), "with "+t.words.Factions(f.Enemies)))
	if f.Passive {
		line("Passive", "Ally this year")
	}
	score := words.Score(t.view, id)
	t.b.Paragraph(r, score.Title, render.SmallBold, render.InkPlain)
	for _, text := range score.Lines {
		t.b.Paragraph(r, text, render.Small, render.InkMuted)
	}
	techs("Technology", f.Revealed)
	techs("In the vault", f.Vault|f.SeenVault)
	if hidden := f.VaultSize - (f.Vault | f.SeenVault).Len(); hidden > 0 {
		line("In the vault", words.Count(hidden, "secret"))
	}
	for _, pile := range []struct {
		label string
		cards board.CardSet
	}{{"In play", f.InPlay}, {"Seen in its hand", f.SeenCards}} {
		if !pile.cards.Empty() {
			line(pile.label, "")
			t.listCards(r, "known", pile.cards)
		}
	}
}

func (t *Table) listCards(r *render.Rect, name string, cards board.CardSet) {
	for id := range cards.All() {
		if row := kit.CutTop(r, 17); t.b.Shows(row) {
			t.explain(name+"/"+t.board.Card(id).Key, row, func() words.Tip { return words.AboutCard(t.view, id) })
			t.b.Label(row, t.words.Card(id), render.Small, render.InkMuted)
		}
	}
}

// neutrals lists the nations that diplomacy can still reach.
func (t *Table) neutrals() []board.Nation {
	return slices.DeleteFunc(slices.Clone(t.board.Nations()), func(n board.Nation) bool {
		return n.Faction != 0 || n.Rank == board.Colony || t.view.Nation(n.ID).Status > rules.Protectorate
	})
}

func (t *Table) buildNeutrals(r *render.Rect) {
	b := t.b
	nations := slices.DeleteFunc(slices.Clone(t.board.Nations()), func(n board.Nation) bool { return n.Faction != 0 })
	slices.SortStableFunc(nations, func(x, y board.Nation) int { return y.POP + y.RES - x.POP - x.RES })
	numbers := func(row *render.Rect, ink render.Ink, cells ...string) {
		for _, text := range slices.Backward(cells) {
			b.Aligned(kit.CutRight(row, 32), text, render.Small, ink, render.Center)
		}
	}
	head := kit.CutTop(r, 20)
	b.Tip("neutrals/head", head, "What each neutral is worth, and how many of your cards name it.")
	numbers(&head, render.InkGold, "POP", "RES", "Held")
	b.Label(head, "Nation and influence", render.Small, render.InkGold)
	hand := t.view.Faction(t.own()).Hand
	for _, n := range nations {
		row, standing := kit.CutTop(r, 36), t.view.Nation(n.ID)
		target := kit.Target{Name: "neutral/" + n.Key, Label: n.Name, Rect: row, OnClick: func() { t.chart.Show(n.Capital) }, OnRightClick: func() { t.areaMenu(n.Capital) }}
		b.Row(target, n.ID == t.board.Area(t.pointed.area).Nation)
		t.tips.offer(b, target.Name, func() tip { return tip{Tip: words.AboutNation(t.view, n.ID)} })
		if b.Hovered() == target.Name {
			t.pointed.next = n.ID
		}
		held := 0
		for id := range hand.All() {
			held += int(count(slices.Contains(t.board.Card(id).Nations[:], n.ID)))
		}
		numbers(&row, render.InkPlain, dash(n.POP), dash(n.RES), dash(held))
		if marker := kit.CutRight(&row, 26); standing.Influence > 0 {
			b.Add(render.Marker{At: whole(marker.Center()), Size: 22, Kind: render.MarkerInfluence, Faction: standing.Suitor, Value: standing.Influence})
		}
		row = row.Inset(2)
		b.Label(kit.CutTop(&row, 16), n.Name, render.SmallBold, render.InkPlain)
		text := t.words.Standing(standing)
		if soon := t.view.Outlook(n.ID); soon != standing {
			text, standing = "soon "+t.words.Standing(soon), soon
		}
		b.Label(row, text, render.Small, render.FactionInk(standing.Faction))
	}
}

func dash(n int) string { return either(n == 0, "–", strconv.Itoa(n)) }
