package table

import (
	"fmt"

	"triumph/game/internal/domination/rules"
	"triumph/game/internal/domination/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
)

// buildMeter shows what the card in play has left, what things cost, and the units that can be deployed.
func (t *Table) buildMeter(r render.Rect) {
	s := &t.view.State
	if s.Step != rules.Placing {
		t.buildPoints(kit.CutLeft(&r, 190))
	}
	if s.Step == rules.Operating || s.Step == rules.Striking {
		t.buildCosts(kit.CutLeft(&r, 196))
	}
	t.buildSupply(&r)
	t.buildRest(r)
}

func (t *Table) buildPoints(r render.Rect) {
	b, turn := t.b, &t.view.Turn
	b.Label(kit.CutTop(&r, 20), t.board.Cards[turn.Card].Name, render.Bold, render.InkGold)
	row := kit.Centered(r, r.W, 28)
	if t.view.Step == rules.Supplying {
		t.drawIcons(row, turn.Icons, rules.Nation(t.view.Actor), false)
		b.Tip("meter", row, "Free actions left: "+words.Icons(turn.Icons)+".")
		return
	}
	b.Tip("meter", row, words.Count(int(turn.Points), "operation point")+" left.")
	b.Aligned(kit.CutLeft(&row, 30), fmt.Sprint(turn.Points), render.Title, render.InkPlain, render.Center)
	pips := max(turn.Worth, turn.Points)
	for i := range pips {
		slot := kit.CutLeft(&row, min(18, 150/float64(pips)))
		pip := render.Box{Rect: kit.Centered(slot, 13, 13), Ink: render.InkGold, Radius: 7}
		if i >= turn.Points {
			pip.Ink, pip.Stroke = render.InkMuted, 1.5
		}
		b.Add(pip)
	}
}

// buildCosts shows the acting power's prices, as its technologies make them.
func (t *Table) buildCosts(r render.Rect) {
	b, techs := t.b, t.view.Sides[t.view.Actor].Techs
	b.Tip("costs", r, "What each operation costs you, in OPs. An Air Fleet counts as an Army.")
	kit.CutRight(&r, 10)
	names := kit.CutLeft(&r, 40)
	kit.CutTop(&names, 18)
	for kind := rules.Army; kind <= rules.Fleet; kind++ {
		b.Label(kit.CutTop(&names, 18), t.board.Types[kind].Name, render.Small, render.InkMuted)
	}
	for op, column := range kit.Columns(r, 3, 0) {
		heading := [...]string{"Deploy", "Move", "Attack"}[op]
		b.Aligned(kit.CutTop(&column, 18), heading, render.Small, render.InkMuted, render.Center)
		for kind := rules.Army; kind <= rules.Fleet; kind++ {
			inland := t.board.Cost(techs, rules.Operation(op), kind, false)
			text, ink := fmt.Sprint(inland), render.InkPlain
			if coast := t.board.Cost(techs, rules.Operation(op), kind, true); coast < inland {
				text = fmt.Sprintf("%d–%d", coast, inland)
			}
			if inland < t.board.Types[kind].Cost[op] {
				ink = render.InkGood
			}
			b.Aligned(kit.CutTop(&column, 18), text, render.SmallBold, ink, render.Center)
		}
	}
}

// A stock is a unit off the board, and the verb that would bring it on.
type stock struct {
	verb rules.Verb
	unit rules.Unit
}

func (t *Table) stocks() (stocks []stock) {
	s, verb := &t.view.State, rules.Deploy
	var placing rules.Nation
	if s.Step == rules.Placing {
		verb = rules.Place
		placing, _ = s.ToPlace()
	}
	for n := range rules.Nation(len(t.board.Nations)) {
		if verb == rules.Place && n != placing || verb == rules.Deploy && s.Owner[n] != s.Actor {
			continue
		}
		for kind := rules.Army; kind <= rules.UBoat; kind++ {
			if t.board.Nations[n].Units[kind] > 0 && (s.Advanced || !t.board.Types[kind].Advanced) {
				stocks = append(stocks, stock{verb, rules.UnitOf(n, kind)})
			}
		}
		if s.Turn.Icons[rules.PuppetsIcon] > 0 {
			stocks = append(stocks, stock{rules.Puppet, rules.UnitOf(n, rules.Army)})
		}
	}
	if s.Turn.Icons[rules.ResistanceIcon] > 0 {
		stocks = append(stocks, stock{rules.Resist, rules.Partisan})
	}
	return stocks
}

// buildSupply cuts room off the left of r for the units that are off the board.
func (t *Table) buildSupply(r *render.Rect) {
	if t.view.Step == rules.Striking {
		return
	}
	const size = 28
	stocks := t.stocks()
	room := kit.CutLeft(r, max(120, float64(len(stocks))*(size+9)))
	t.b.Label(kit.CutTop(&room, 16), "Click to deploy", render.Small, render.InkMuted)
	for _, st := range stocks {
		left := t.view.InSupplyBox(st.unit)
		token := piece(st.unit, kit.CutLeft(&room, size+9).Center().Add(render.Pt(-2, 4)), size)
		target := kit.Target{Rect: token.Bounds(), Tip: fmt.Sprintf("%s: %d off the board.", t.words.Unit(st.unit), left)}
		if st.verb == rules.Puppet {
			token.Unit, token.Symbol = "", render.SymbolFlag
			target.Tip = "A Puppet. " + target.Tip
		}
		at := clicks(&t.view.State, rules.Action{Verb: st.verb, Unit: st.unit})[0]
		token.Glow = t.offer(&target, at)
		token.Count, token.Dull = left, len(t.choice.After(at)) == 0
		t.b.Target(target)
		t.b.Add(token)
	}
}

// buildRest shows the cards still in the hand, small, and the one under the pointer whole.
func (t *Table) buildRest(r render.Rect) {
	p := t.view.Actor
	cards := t.view.Hand(p).Held.Cards
	if cards == 0 || r.W < 90 {
		return
	}
	kit.CutLeft(&r, 12)
	t.b.Label(kit.CutTop(&r, 16), "Still in hand", render.Small, render.InkMuted)
	step := min(30, r.W/float64(cards.Len()))
	for c := range cards.All() {
		card := &t.board.Cards[c]
		slot := kit.CutLeft(&r, step)
		t.b.Add(render.Token{
			At: slot.Center().Add(render.Pt(0, 3)), Size: 26, Side: sideOf(card.Colour), Shape: render.TokenSquare,
			Text: fmt.Sprint(t.view.Worth(p, c)),
		})
		t.peek("rest/"+card.ID, slot, c, p)
	}
}

// peek shows a card whole while the pointer is on a rectangle.
func (t *Table) peek(name string, r render.Rect, c rules.Card, holder rules.Power) {
	if t.b.Target(kit.Target{Name: name, Rect: r})&render.Hovered != 0 {
		at := render.R(r.X-largeCardWidth-8, r.Y-largeCardHeight/2, largeCardWidth, largeCardHeight)
		t.b.Later(func() { t.drawCard(kit.Within(at, t.b.Bounds().Inset(meterHeight)), c, holder) })
	}
}
