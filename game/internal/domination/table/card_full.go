package table

import (
	"fmt"

	"triumph/game/internal/domination/rules"
	"triumph/game/internal/domination/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
)

const (
	fullCardWidth = 236
	fullCardHead  = 112
)

// A study is the card under the pointer, if any, and the power that it is valued for.
type study struct {
	card   rules.Card
	holder rules.Power
	any    bool
}

// peek shows a card at full size while the pointer is on a rectangle.
func (t *Table) peek(name string, r render.Rect, c rules.Card, holder rules.Power) {
	if t.b.Target(kit.Target{Name: name, Rect: r})&render.Hovered != 0 {
		t.studied = study{c, holder, true}
	}
}

// drawFullCard draws a card with its uses spelled out, in the bottom left corner of the map.
func (t *Table) drawFullCard(room render.Rect, c rules.Card, holder rules.Power) {
	const margin, titleHeight = 10, 26
	b, card, inks := t.b, &t.board.Cards[c], t.useInks(c, holder)
	facts := &t.board.Techs[card.Tech]
	texts := [...]string{t.opsText(c, holder), t.words.Tech(card.Tech), t.words.AboutEvent(&t.view.State, c)}
	height := float64(fullCardHead + 2*titleHeight + 2*margin)
	for _, text := range texts {
		height += kit.ParagraphHeight(text, render.Small, fullCardWidth-2*margin)
	}
	r := kit.Within(render.R(room.X+kit.Gap, room.Bottom()-height-kit.Gap, fullCardWidth, height), b.Bounds())
	b.Add(render.Panel{Rect: r, Surface: render.Paper})
	t.drawHead(kit.CutTop(&r, fullCardHead), c, holder, render.Bold)
	r = render.R(r.X+margin, r.Y+2, r.W-2*margin, r.H)
	write := func(text string, ink render.Ink) {
		lines, height := render.Text{Box: r, Text: text, Style: render.Small, Ink: ink, OnPaper: true}.Lines()
		b.Add(lines...)
		kit.CutTop(&r, height+4)
	}
	heading := func(text string, ink render.Ink) (sign render.Rect) {
		row := kit.CutTop(&r, titleHeight)
		b.Add(render.Box{Rect: kit.CutTop(&row, 1), Ink: render.InkMuted, OnPaper: true, Fade: 0.6})
		sign = kit.Centered(kit.CutLeft(&row, 18), 18, 18)
		kit.CutLeft(&row, 5)
		b.Add(render.Text{Box: row, Text: text, Style: render.Bold, Ink: ink, OnPaper: true})
		return sign
	}
	write(texts[0], render.InkPlain)
	b.Add(render.Icon{Rect: heading(facts.Name, inks[0]), Symbol: branchSymbols[facts.Branch], Ink: inks[0], OnPaper: true})
	write(texts[1], inks[0])
	b.Add(emblem(card.Colour, heading(words.EffectName(card.Effect), inks[1]).Center(), 18))
	write(texts[2], inks[1])
}

func (t *Table) opsText(c rules.Card, holder rules.Power) string {
	text := "Spend them to deploy, move and attack."
	if printed := t.board.Cards[c].Ops; t.worth(c, holder) != printed {
		text += fmt.Sprintf(" Its printed value is %d.", printed)
	}
	return text
}
