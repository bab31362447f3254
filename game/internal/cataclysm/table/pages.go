package table

import (
	"triumph/game/internal/cataclysm/rules"
	"triumph/game/internal/cataclysm/words"
	"triumph/game/internal/english"
	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
	"triumph/render"
)

// pages are the game's own tabs of the dock.
type pages struct {
	*Table
	cup, world kit.Scroll
}

func (pg *pages) scrolled(name string, r render.Rect, scroll *kit.Scroll, build func(*render.Rect)) {
	pg.b.Scroll(name, r, scroll, func(room render.Rect) float64 {
		top := room.Y
		room.H = 10000
		build(&room)
		return room.Y - top
	})
}

// buildCup shows every counter that is off the map and in play.
func (pg *pages) buildCup(r render.Rect) {
	pg.scrolled("piles", r, &pg.cup, func(r *render.Rect) {
		pg.buildPile(r, rules.InCup, func(c *rules.Card) rules.ByCounter[uint8] { return c.Cup })
		pg.buildPile(r, rules.InBox, func(c *rules.Card) rules.ByCounter[uint8] { return c.Box })
		pg.buildPile(r, rules.OnTrack, func(c *rules.Card) rules.ByCounter[uint8] { return c.Track })
	})
}

func (pg *pages) buildPile(r *render.Rect, pile rules.Pile, of func(*rules.Card) rules.ByCounter[uint8]) {
	top := r.Y
	head := kit.CutTop(r, 24)
	for p := range pg.story.shown.Powers {
		power, label := rules.Power(p), "Markers"
		if power != rules.Nobody {
			label = words.Short(power)
		}
		pg.buildCounters(r, label, pile.String(), power, of(&pg.story.shown.Powers[p]))
	}
	if r.Y == head.Bottom() && pile != rules.InCup {
		r.Y = top
		return
	}
	pg.b.Label(head, english.Capital(words.Pile(pile)), render.SmallBold, render.InkGold)
}

// buildCounters adds rows of some of a power's counters, under a label, if there are any.
func (t *Table) buildCounters(r *render.Rect, label, name string, p rules.Power, counts rules.ByCounter[uint8]) {
	const size, step, labelWidth = 24, 29, 72
	var row render.Rect
	for i, n := range counts {
		if n == 0 {
			continue
		}
		if first := (row == render.Rect{}); row.W < step {
			row = kit.CutTop(r, step+3)
			if margin := kit.CutLeft(&row, labelWidth); first {
				t.b.Label(margin, label, render.SmallBold, inkOf(p))
			}
		}
		c := rules.Counter(i)
		token := placed(counter(p, c, false), kit.CutLeft(&row, step).Center(), size)
		token.Count = int(n)
		t.b.Add(token)
		t.b.Tip(name+"/"+p.String()+"/"+c.String(), token.Bounds(), english.Capital(t.words.Chit(p, c))+".\n"+words.Use(c))
	}
}

// buildWorld shows how each power stands to each other, and the special rules in force.
func (pg *pages) buildWorld(r render.Rect) {
	pg.scrolled("relations", r, &pg.world, func(r *render.Rect) {
		b, s := pg.b, &pg.story.shown.State
		b.Label(kit.CutTop(r, 22), "Wars and alliances", render.SmallBold, render.InkGold)
		pg.buildRelations(r, s)
		kit.CutTop(r, 6)
		b.Label(kit.CutTop(r, 22), "In force", render.SmallBold, render.InkGold)
		for _, rule := range pg.words.InForce(s) {
			spans := pg.seat.Cited(match.Line{Text: rule.Text, Rule: rule.Number}, render.Small, render.InkMuted)
			b.Rich("rule/"+rule.Number, r, append([]kit.Span{{Text: rule.Name + ". ", Style: render.SmallBold}}, spans...)...)
			kit.CutTop(r, 5)
		}
		b.Label(kit.CutTop(r, 22), "Key to the map", render.SmallBold, render.InkGold)
		for _, entry := range key {
			row := kit.CutTop(r, 24)
			if slot := kit.Centered(kit.CutLeft(&row, 26), 18, 18); entry.token.Side == 0 {
				b.Add(render.Icon{Rect: slot.Inset(1), Symbol: entry.token.Symbol})
			} else {
				b.Add(placed(entry.token, slot.Center(), 20))
			}
			b.Label(row, entry.meaning, render.Small, render.InkPlain)
		}
	})
}

// key explains the map. A token with no side is a sign that is printed there.
var key = []struct {
	token   render.Token
	meaning string
}{
	{render.Token{Side: sideOf(rules.France), Shape: render.TokenCube}, "A cube: control, and a point"},
	{counter(rules.USSR, rules.Army, true), "An upgraded unit"},
	{minorArmy(rules.NoFaction), "A minor army"},
	{minorArmy(rules.Right), "A Nationalist army"},
	{minorArmy(rules.Left), "A Chinese Communist army"},
	{render.Token{Side: sideOf(rules.UK), Symbol: render.SymbolAnchor}, "A naval base"},
	{render.Token{Side: sideOf(rules.UK), Symbol: render.SymbolPlane}, "An air base"},
	{render.Token{Side: communistSide, Symbol: render.SymbolFlame}, "A civil war"},
	{render.Token{Side: sideOf(rules.Japan), Symbol: render.SymbolCrate}, "Aid"},
	{render.Token{Side: neutralSide, Symbol: render.SymbolSpeech}, "Influence"},
	{render.Token{Side: neutralSide, Symbol: render.SymbolPeace}, "Demilitarized"},
	{render.Token{Side: neutralSide, Symbol: render.SymbolWarning}, "A damaged resource"},
	{render.Token{Side: neutralSide, Symbol: render.SymbolResource}, "A limited resource"},
	{render.Token{Symbol: render.SymbolIndustry}, "An industrial resource"},
	{render.Token{Symbol: render.SymbolResource}, "A natural resource"},
	{render.Token{Symbol: render.SymbolPeaks}, "Adverse terrain"},
	{render.Token{Symbol: render.SymbolNoEntry}, "Restricted terrain"},
	{render.Token{Symbol: render.SymbolHourglass}, "A Delay box"},
}

func (pg *pages) buildRelations(r *render.Rect, s *rules.State) {
	const cell, nameWidth = 24, 62
	b := pg.b
	head := kit.CutTop(r, cell)
	kit.CutLeft(&head, nameWidth)
	buildEmblems(b, &head, rules.Everyone, cell-2)
	for p := range rules.Everyone.All() {
		row := kit.CutTop(r, cell)
		b.Label(kit.CutLeft(&row, nameWidth), words.Short(p), render.SmallBold, inkOf(p))
		for q := range rules.Everyone.All() {
			box := kit.CutLeft(&row, cell)
			if p == q {
				continue
			}
			symbol, ink, text := relation(s, p, q)
			b.Add(render.Box{Rect: box.Inset(1), Ink: render.InkShadow, Radius: 3, Fade: 0.65},
				render.Icon{Rect: box.Inset(4), Symbol: symbol, Ink: ink})
			b.Tip("relation/"+p.String()+"/"+q.String(), box, english.Capital(pg.words.Powers(rules.Only(p)|rules.Only(q)))+text)
		}
	}
}

func relation(s *rules.State, p, q rules.Power) (render.Symbol, render.Ink, string) {
	switch {
	case s.Powers[p].Enemies.Has(q):
		return render.SymbolWar, render.InkDanger, " are at war."
	case s.Allies(p).Has(q):
		return render.SymbolRings, render.InkGold, " are allies."
	case s.Powers[p].Truces.Has(q):
		return render.SymbolPeace, render.InkGood, " made peace this turn."
	case s.Board.Powers[p].Rivals.Has(q) && s.Active().Has(p) && s.Active().Has(q):
		return render.SymbolDot, render.InkMuted, " are rivals: each provokes the other by escalating or allying."
	}
	return render.NoSymbol, render.InkMuted, " are neither allies nor enemies."
}
