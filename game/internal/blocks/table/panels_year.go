package table

import (
	"cmp"
	"fmt"
	"strconv"

	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
)

var phases = []struct {
	phase rules.Phase
	rule  string
}{
	{rules.ProductionPhase, "7.2"}, {rules.GovernmentPhase, "7.3"}, {rules.SpringPhase, "10.0"},
	{rules.SummerPhase, "10.0"}, {rules.FallPhase, "10.0"}, {rules.WinterPhase, "10.4"},
}

// buildYear shows where the year stands, and the order of play.
func (pn *panels) buildYear(r render.Rect) {
	b, date := pn.b, pn.view.Date()
	if pn.stage.watching {
		date = cmp.Or(pn.stage.beat().Date, pn.shown().Date())
	}
	title := kit.CutTop(&r, 24)
	b.Label(title, words.When(date), render.Heading, render.InkGold)
	b.Target(kit.Target{Name: "year", Rect: title, OnClick: pn.stage.reopenFrontPage})
	pn.tips.offer(b, "year", func() tip {
		end := fmt.Sprintf("If nobody has won sooner, the game ends after %d.", pn.view.LastYear())
		return tip{
			Tip:  words.Tip{Title: words.When(date), Lines: []string{end}, Rule: "6.0"},
			does: []string{"Click for this year's front page."},
		}
	})
	for i, cell := range kit.Columns(kit.CutTop(&r, 10), len(phases), 3) {
		p, name := phases[i], words.Phase(phases[i].phase)
		b.Target(kit.Target{Name: "phase/" + name, Rect: cell, Tip: name, OnClick: func() { pn.openRule(p.rule) }})
		step := render.Box{Rect: kit.Centered(cell, cell.W, 3), Ink: render.InkGold, Radius: 1, Fade: 0.45}
		switch {
		case p.phase == date.Phase:
			step.Rect, step.Fade = kit.Centered(cell, cell.W, 7), 0
		case p.phase > date.Phase:
			step.Ink, step.Fade = render.InkMuted, 0.75
		}
		b.Add(step)
	}
	switch {
	case pn.shown().CommandOrder() != nil:
		pn.buildCommandOrder(r)
	case date.Phase != rules.SetupPhase:
		pn.explain("turn-order", r, pn.term("turn-order"))
		pn.write(&r, "Turn order", render.Small, render.InkMuted, kit.Gap)
		for _, f := range pn.shown().TurnOrder() {
			pn.emblem(&r, f, 17, false)
		}
	}
}

// buildCommandOrder shows who moves this season, in order, and how many blocks.
func (pn *panels) buildCommandOrder(r render.Rect) {
	v, whole := pn.shown(), r
	var lines []string
	pn.write(&r, "Moves", render.Small, render.InkMuted, 6)
	for _, c := range v.CommandOrder() {
		lines = append(lines, words.Capital(pn.words.Faction(c.Faction))+": "+words.CommandWorth(c.Kind, c.Moves)+".")
		now := v.Turn().Faction == c.Faction
		pn.emblem(&r, c.Faction, 17, c.Done && !now)
		style, ink := render.Small, render.InkPlain
		if now {
			style, ink = render.SmallBold, render.InkGold
		}
		pn.write(&r, strconv.Itoa(c.Moves), style, ink, 5)
	}
	pn.explain("command-order", whole, pn.term("command-order", lines...))
}
