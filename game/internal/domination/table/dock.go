package table

import (
	"fmt"

	"triumph/game/internal/domination/rules"
	"triumph/game/internal/domination/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
)

const (
	lineHeight = 21
	techLegend = "A tick is known, a flask is under way, and a ring is open to that power. " +
		"Each branch after a power's first scores 1 point."
)

// buildTechs shows all four technology boards, as one grid.
func (t *Table) buildTechs(r render.Rect) {
	const column = 24
	b := t.b
	b.Button(kit.CutTop(&r, 28), kit.Button{
		Name: "boards", Label: "Open the boards", Icon: render.SymbolFlask, OnClick: func() { t.boards = true },
		Tip: "Every technology, with what it does and needs",
	})
	kit.CutTop(&r, 4)
	head := kit.CutTop(&r, 24)
	kit.CutRight(&head, kit.ScrollbarRoom)
	marks := kit.CutRight(&head, rules.Powers*column)
	for p := range rules.Nobody {
		b.Add(emblem(rules.Nation(p), kit.CutLeft(&marks, column).Center(), 20))
	}
	b.Label(head, "Technologies", render.SmallBold, render.InkGold)
	b.Scroll("techs", r, &t.techTab, func(room render.Rect) float64 {
		top := room.Y
		room.W, room.H = r.W-kit.ScrollbarRoom, 1000
		for i, facts := range t.board.Techs {
			if i > 0 && facts.Branch != t.board.Techs[i-1].Branch {
				b.Add(render.Box{Rect: kit.Centered(kit.CutTop(&room, 5), room.W, 1), Ink: render.InkMuted, Fade: 0.7})
			}
			row := kit.CutTop(&room, lineHeight)
			b.Tip("tech/"+facts.ID, row, fmt.Sprintf("%s (%s)\n%s", facts.Name, facts.Branch, t.words.Tech(rules.Tech(i))))
			marks := kit.CutRight(&row, rules.Powers*column)
			icon := kit.Centered(kit.CutLeft(&row, 18), 14, 14)
			b.Add(render.Icon{Rect: icon, Symbol: branchSymbols[facts.Branch], Ink: render.InkMuted})
			b.Label(row, facts.Name, render.Small, render.InkPlain)
			for p := range rules.Nobody {
				t.drawTechMark(kit.Centered(kit.CutLeft(&marks, column), 15, 15), p, rules.Tech(i))
			}
		}
		kit.CutTop(&room, 4)
		b.Paragraph(&room, techLegend, render.Small, render.InkMuted)
		return room.Y - top
	})
}

func (t *Table) drawTechMark(r render.Rect, p rules.Power, tech rules.Tech) {
	side := &t.view.Sides[p]
	switch {
	case side.Techs.Has(tech):
		t.b.Add(render.Icon{Rect: r, Symbol: render.SymbolCheck, Ink: inkOf(p)})
	case side.Research.Cards != 0 && t.board.Cards[side.Research.Cards.First()].Tech == tech:
		t.b.Add(render.Icon{Rect: r, Symbol: render.SymbolFlask, Ink: inkOf(p)})
	case t.board.CheckTech(side.Techs, tech) == rules.Allowed:
		t.b.Add(render.Box{Rect: r.Inset(4), Ink: render.InkMuted, Stroke: 1, Radius: 4})
	}
}

// buildPiles lists the cards on the table, the seat's secret ones, what it remembers, and the discards.
func (t *Table) buildPiles(r render.Rect) {
	s := &t.view.State
	t.b.Scroll("piles", r, &t.cardTab, func(room render.Rect) float64 {
		top := room.Y
		room.H = 10000
		deck := "The deck has " + words.Count(s.Deck.Len(), "card") + "."
		t.b.Label(kit.CutTop(&room, lineHeight), deck, render.Small, render.InkMuted)
		for p := range rules.Nobody {
			side, name := &s.Sides[p], t.board.Nations[p].Name
			t.listCards(&room, name+": Influence", side.Influence, rules.Nobody)
			t.listCards(&room, name+": bonuses and penalties", side.Tactics, rules.Nobody)
			t.listCards(&room, name+": being developed", side.Research.Cards, rules.Nobody)
			t.listCards(&room, name+": for next year", side.Lent.Cards|s.Hands[p].Reserve.Cards, rules.Nobody)
			t.listMemory(&room, p)
		}
		t.listCards(&room, fmt.Sprintf("Discards (%d)", s.Discards.Len()), s.Discards, rules.Nobody)
		return room.Y - top
	})
}

func (t *Table) listMemory(room *render.Rect, p rules.Power) {
	s, name := &t.view.State, t.board.Nations[p].Name
	memory, unseen := &s.Hands[p].Memory, t.view.Unseen()&^s.Shown
	t.listCards(room, name+": seen, not yet played", s.Remembered(p)&unseen&^t.spied(p), rules.Nobody)
	if !s.Mode.Solo && memory.Victim != rules.Nobody {
		t.listCards(room, name+": seen by the spy", memory.Spied&unseen, rules.Nobody)
		t.listCards(room, name+" has seen these of yours", memory.Spied&s.Hand(memory.Victim).Held.Cards, rules.Nobody)
	}
}

// spied returns the cards that a power's spy saw. In the solo game he sees none of this deck.
func (t *Table) spied(p rules.Power) rules.CardSet {
	if t.view.Mode.Solo {
		return 0
	}
	return t.view.Hands[p].Memory.Spied
}

func (t *Table) listCards(room *render.Rect, caption string, cards rules.CardSet, holder rules.Power) {
	if cards == 0 {
		return
	}
	t.b.Label(kit.CutTop(room, lineHeight+2), caption, render.SmallBold, render.InkGold)
	for c := range cards.All() {
		card, row := &t.board.Cards[c], kit.CutTop(room, lineHeight)
		if !t.b.Shows(row) {
			continue
		}
		t.peek(caption+"/"+card.ID, row, c, holder)
		t.b.Add(emblem(card.Colour, kit.CutLeft(&row, 22).Center(), 16))
		t.b.Label(kit.CutLeft(&row, 14), fmt.Sprint(t.worth(c, holder)), render.SmallBold, render.InkPlain)
		t.b.Label(row, card.Name, render.Small, render.InkPlain)
	}
}
