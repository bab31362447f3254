package table

import (
	"cmp"
	"fmt"

	"triumph/game/internal/domination/rules"
	"triumph/game/internal/domination/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
)

// buildMeter shows the card in play and what it has left, what things cost, the units that can be
// deployed, and the rest of the hand.
func (t *Table) buildMeter(r render.Rect) {
	const leastWidth = 460 // of all but the cards
	s := &t.view.State
	r = render.R(r.X+trayMargin, r.Y+1, r.W-2*trayMargin, r.H-1-cardGap)
	if s.Step == rules.Placing {
		t.buildSupply(r.Inset(trayMargin))
		return
	}
	played := kit.CutLeft(&r, largeCardWidth)
	t.b.Label(kit.CutTop(&played, captionHeight-1), "In play", render.SmallBold, render.InkGold)
	t.drawCard(played, s.Turn.Card, s.Actor)
	t.peek("played", played, s.Turn.Card, s.Actor)
	kit.CutLeft(&r, 2*cardGap)

	middle := kit.CutLeft(&r, min(r.W, max(leastWidth, supplyStep*float64(len(t.stocks())))))
	t.buildRest(r)
	middle = kit.Centered(middle, middle.W, cardHeight+10)
	top := kit.CutTop(&middle, 76)
	if s.Step != rules.Supplying {
		t.buildCosts(kit.Centered(kit.CutRight(&top, 196), 196, 54))
	}
	t.buildPoints(top)
	t.buildSupply(middle)
}

func (t *Table) buildPoints(r render.Rect) {
	b, turn := t.b, &t.view.Turn
	caption := kit.CutTop(&r, 28)
	row := kit.CutTop(&r, 36)
	if t.view.Step == rules.Supplying {
		b.Label(caption, "Free actions left: "+cmp.Or(words.Icons(turn.Icons), "none"), render.SmallBold, render.InkGold)
		t.drawIcons(row, turn.Icons, rules.Nation(t.view.Actor), false)
		return
	}
	price, text := t.hoveredPrice(), "Operation points left"
	if price > 0 {
		text = fmt.Sprintf("This costs %d, and leaves %d", price, turn.Points-price)
	}
	b.Label(caption, text, render.SmallBold, render.InkGold)
	b.Tip("meter", row, words.Count(int(turn.Points), "operation point")+" left.")
	b.Label(kit.CutLeft(&row, 32), fmt.Sprint(turn.Points), render.Title, render.InkPlain)
	pips := max(turn.Worth, turn.Points)
	step := min(26, row.W/float64(max(pips, 1)))
	for i := range pips {
		pip := render.Box{Rect: kit.Centered(kit.CutLeft(&row, step), step-6, step-6), Ink: render.InkGold, Radius: step}
		switch {
		case i >= turn.Points:
			pip.Ink, pip.Stroke = render.InkMuted, 1.5
		case i >= turn.Points-price:
			pip.Ink, pip.Stroke = render.InkWarning, 4
		}
		b.Add(pip)
	}
}

// hoveredPrice returns the cost of the operation that is being chosen, or that the pointer is on.
func (t *Table) hoveredPrice() uint8 {
	a, lit := t.choice.Lit[spot(t.b.Hovered())]
	if begun := t.choice.After(t.choice.Made...); !lit && len(t.choice.Made) > 0 {
		a = begun[0].Action
	}
	if a.Verb != rules.Deploy && a.Verb != rules.Move && a.Verb != rules.Attack {
		return 0
	}
	return uint8(t.view.Price(a))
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

// supplyStep is the room of each unit that is off the board.
const supplyStep = 56

// buildSupply shows the units that are off the board.
func (t *Table) buildSupply(room render.Rect) {
	if t.view.Step == rules.Striking {
		return
	}
	stocks := t.stocks()
	t.b.Label(kit.CutTop(&room, 24), "Off the board: click a unit to deploy it", render.SmallBold, render.InkGold)
	step := min(supplyStep, room.W/float64(max(len(stocks), 1)))
	room.H = 52
	// Dark figures would be lost on the table's wood.
	t.b.Add(render.Panel{Rect: render.R(room.X-4, room.Y, step*float64(len(stocks)), room.H), Surface: render.Paper})
	for _, st := range stocks {
		left := t.view.InSupplyBox(st.unit)
		token := piece(st.unit, kit.CutLeft(&room, step).Center().Sub(render.Pt(4, 0)), step-12)
		target := kit.Target{Rect: token.Bounds(), Tip: fmt.Sprintf("%s: %d off the board.", t.words.Unit(st.unit), left)}
		if st.verb == rules.Puppet {
			token.Unit, token.Symbol, token.Shape, token.Size = "", render.SymbolFlag, render.TokenSquare, 32
			target.Tip = "A Puppet. " + target.Tip
		}
		at := clicks(&t.view.State, rules.Action{Verb: st.verb, Unit: st.unit})[0]
		token.Glow = t.offer(&target, at)
		token.Count, token.Dull = left, len(t.choice.After(at)) == 0
		t.b.Target(target)
		t.b.Add(token)
	}
}

// buildRest lists the cards still in the hand, as many as there is room for.
func (t *Table) buildRest(r render.Rect) {
	const width = 190
	p := t.view.Actor
	cards := t.view.Hand(p).Held.Cards
	kit.CutLeft(&r, 2*cardGap)
	if cards == 0 || r.W < width {
		return
	}
	t.b.Scroll("tray", r, &t.tray, func(room render.Rect) float64 {
		top := room.Y
		room.H = 10000
		t.listCards(&room, "Still in hand", cards, p)
		return room.Y - top
	})
}
