package menus

import (
	"fmt"
	"math"
	"strconv"

	"triumph/game"
	"triumph/game/internal/blocks/table"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

// resultScreen ends a game: who won and why, with everything revealed.
type resultScreen struct {
	*Menus
	view  *rules.View
	years []game.Year
	dice  diceScreen
	board table.BoardView
	tab   int
}

func (m *Menus) resultScreen() *resultScreen {
	return &resultScreen{
		Menus: m, view: m.match.View(rules.Referee), years: m.match.Years(),
		dice: diceScreen{countDice(m.match.Events(rules.Public, 0))},
	}
}

func (s *resultScreen) Build(b *kit.Builder) {
	r := sheet(b, 1400, 900)
	s.banner(b, kit.CutTop(&r, 98))
	foot := kit.CutBottom(&r, mainHeight)
	kit.CutBottom(&r, 12)
	b.Tabs("result", kit.Centered(kit.CutTop(&r, 32), 560, 32), []string{"Result", "The board", "Secrets", "Dice"}, s.tab, func(i int) { s.tab = i })
	kit.CutTop(&r, 12)
	[...]func(*kit.Builder, render.Rect){s.summary, s.finalBoard, s.secrets, s.dice.table}[s.tab](b, r)

	mainButton(b, &foot, kit.Button{Label: "Main menu", OnClick: s.leave})
	foot = middle(foot, kit.ControlHeight)
	b.ButtonsRight(&foot,
		kit.Button{Label: "Back to the table", Key: kit.Escape, OnClick: b.Pop},
		kit.Button{Label: "New game", OnClick: func() { s.leave(); s.showNewGame() }},
		kit.Button{Label: "Look back over the game", Icon: render.SymbolHourglass, OnClick: func() { s.showHistory(rules.Referee) }})
	takeBacks := "no take-backs"
	if n := s.match.TakeBacks(); n > 0 {
		takeBacks = words.Count(n, "take-back")
	}
	b.Label(foot, fmt.Sprintf("%s · seed %d · %s", s.match.Title(), s.match.Setup().Seed, takeBacks), render.Body, render.InkMuted)
}

func (s *resultScreen) banner(b *kit.Builder, r render.Rect) {
	ending, winners := words.Ending(s.view), s.view.Result().Winners
	line, style := kit.CutTop(&r, 58), render.Display
	const emblemRoom = 56 + 16
	emblems := float64(winners.Len()) * emblemRoom
	if style.Width(ending.Title)+emblems > line.W {
		style = render.Title
	}
	line = kit.Centered(line, math.Ceil(style.Width(ending.Title))+emblems, line.H)
	for f := range winners.All() {
		emblem(b, &line, f, 56)
	}
	b.Label(line, ending.Title, style, render.InkGold)
	why := kit.Wrap(r.W,
		kit.Span{Text: words.Capital(ending.Lines[0]) + "  ", Style: render.Flourish},
		kit.Span{Text: "Rule " + ending.Rule, Style: render.Small, OnClick: func() { s.showBook(ending.Rule) }})
	r = kit.Centered(r, why.Width, why.Height+kit.Gap)
	b.Wrapped("why", &r, why)
}

func (s *resultScreen) summary(b *kit.Builder, r render.Rect) {
	factions := b.Board.Factions()
	for i, column := range kit.Columns(kit.CutTop(&r, 166), len(factions), 12) {
		s.score(b, column, factions[i].ID)
	}
	kit.CutTop(&r, 12)
	years := make([]int, len(s.years))
	for i, y := range s.years {
		years[i] = y.Year
	}
	halves := kit.Columns(r, 2, 12)
	chart{"Victory points", years, func(i int, f board.FactionID) int { return s.years[i].VP[f] }, rules.PointsToWin}.build(b, halves[0])
	chart{"Production", years, func(i int, f board.FactionID) int { return s.years[i].Production[f] }, 0}.build(b, halves[1])
}

// plate begins a faction's column, and returns the room beside its name and under it.
func (s *resultScreen) plate(b *kit.Builder, r render.Rect, f board.FactionID) (beside, under render.Rect) {
	b.Add(render.Panel{Rect: r, Surface: render.Plate})
	if s.view.Result().Winners.Has(f) {
		b.Add(render.Box{Rect: r, Ink: render.InkGold, Radius: 4, Stroke: 1.5})
	}
	r = render.R(r.X+14, r.Y+10, r.W-28, r.H-20)
	head := kit.CutTop(&r, 42)
	emblem(b, &head, f, 38)
	beside = kit.CutRight(&head, 130)
	b.Label(kit.CutTop(&head, 24), b.Board.Faction(f).Name, render.Heading, render.FactionInk(f))
	b.Label(head, playerName(s.match.Player(s.view.SeatOf(f))), render.Small, render.InkMuted)
	kit.CutTop(&r, 6)
	return beside, r
}

func (s *resultScreen) score(b *kit.Builder, r render.Rect, f board.FactionID) {
	score := s.view.Score(f)
	total, r := s.plate(b, r, f)
	ink := render.InkPlain
	if s.view.Result().Winners.Has(f) {
		ink = render.InkGold
		b.Add(render.Icon{Rect: kit.Centered(kit.CutLeft(&total, 44), 22, 22), Symbol: render.SymbolStar, Ink: ink})
	}
	b.Aligned(total, fmt.Sprint(score.Total.Min, " VP"), render.Title, ink, render.Right)
	for _, part := range []struct {
		symbol render.Symbol
		name   string
		points int
	}{
		{render.SymbolIndustry, "Production", score.Production},
		{render.SymbolCapital, "Rivals' capitals", score.Capitals.Len() * rules.PointsPerCapital},
		{render.SymbolAtom, "Atomic research", score.Atomic.Min},
		{render.SymbolPeace, "Peace dividends", score.Dividends.Min},
		{render.SymbolWar, "Wars declared", -score.Declarations},
	} {
		row, ink := kit.CutTop(&r, 20), render.InkPlain
		if part.points == 0 {
			ink = render.InkMuted
		}
		b.Add(render.Icon{Rect: kit.Centered(kit.CutLeft(&row, 38), 15, 15), Symbol: part.symbol, Ink: render.InkMuted})
		kit.CutLeft(&row, 11)
		b.Label(row, part.name, render.Body, ink)
		b.Aligned(row, strconv.Itoa(part.points), render.Bold, ink, render.Right)
	}
}

func (s *resultScreen) finalBoard(b *kit.Builder, r render.Rect) { s.board.Build(b, r, s.view) }

func (s *resultScreen) secrets(b *kit.Builder, r render.Rect) {
	factions := b.Board.Factions()
	for i, column := range kit.Columns(r, len(factions), 12) {
		_, under := s.plate(b, column, factions[i].ID)
		holdings(b, under, s.view, factions[i].ID)
	}
}
