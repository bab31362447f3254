package menus

import (
	"triumph/game"
	"triumph/game/internal/ui/kit"
	"triumph/render"
)

// titleScreen is the first screen, and the bottom of the stack.
type titleScreen struct {
	*Menus
	question
	latest   game.Saved // the game that Continue opens, if Path is set
	newcomer bool       // there is no save of any kind
	current  bool       // latest is up to date
}

func (s *titleScreen) Build(b *kit.Builder) {
	if !s.current {
		s.current = true
		s.latest, _ = s.library.Continue()
		s.newcomer = s.latest.Path == "" && len(s.library.List()) == 0
	}
	screen := b.Bounds()
	b.Add(render.Backdrop{Rect: screen})
	foot := kit.CutBottom(&screen, 44)
	b.Aligned(foot, "An unofficial adaptation of Triumph & Tragedy, designed by Craig Besinque and published by GMT Games", render.Small, render.InkMuted, render.Center)

	// The backdrop is dark behind this column.
	r := kit.Centered(kit.CutLeft(&screen, screen.W*0.46), 480, 580)
	b.Add(render.Logo{Rect: kit.CutTop(&r, 120)})
	b.Aligned(kit.CutTop(&r, 32), "Three powers contend for Europe, 1936 to 1945", render.Flourish, render.InkPlain, render.Center)
	kit.CutTop(&r, 30)
	r = kit.Centered(r, 320, r.H)
	s.choices(b, &r)
	kit.CutTop(&r, 12)
	s.extras(b, r)
	b.Key("?", s.showKeys)
	s.build(b)
}

func (s *titleScreen) choices(b *kit.Builder, r *render.Rect) {
	next := func(t kit.Button) {
		b.Button(kit.CutTop(r, 46), t)
		kit.CutTop(r, 10)
	}
	note := func(text string) {
		line := kit.CutTop(r, 22)
		b.Aligned(render.R(line.X-70, line.Y-5, line.W+140, 18), text, render.Small, render.InkMuted, render.Center)
	}
	start := kit.Button{Label: "New game", OnClick: s.showNewGame}
	learn := kit.Button{Label: "Learn to play", OnClick: s.learn, Tip: "Start a real game whose first year is guided."}
	switch {
	case s.newcomer:
		learn.Kind = render.ButtonMain
	case s.latest.Path == "":
		start.Kind = render.ButtonMain
	default:
		next(kit.Button{Label: "Continue", Kind: render.ButtonMain, OnClick: func() { s.Open(s.latest.Path) }})
		text := "The last save cannot be read"
		if s.latest.Err == nil {
			text = progress(s.latest) + " · " + seating(b.Board, s.latest.Players, s.latest.TwoPlayer)
		}
		note(text)
	}
	next(start)
	learning := kit.CutTop(r, 46)
	kit.CutTop(r, 10)
	b.Button(kit.CutLeft(&learning, 190), learn)
	kit.CutLeft(&learning, kit.Gap)
	b.Button(learning, kit.Button{Label: "Lessons", OnClick: s.showLessons, Tip: "Short lessons, each on one part of the game."})
	if s.newcomer {
		note("A whole game with a guide, or one subject at a time")
	}
	next(kit.Button{Label: "Load a game", OnClick: s.showLoad})
}

func (s *titleScreen) extras(b *kit.Builder, r render.Rect) {
	columns := kit.Columns(r, 2, kit.Gap)
	for i, t := range []kit.Button{
		{Label: "Rule book", Icon: render.SymbolBook, OnClick: func() { s.showBook("") }},
		{Label: "Battle calculator", Icon: render.SymbolDie, OnClick: s.showCalculator},
		{Label: "Settings", Icon: render.SymbolSettings, OnClick: s.showSettings},
		{Label: "Keys", Icon: render.SymbolHelp, OnClick: s.showKeys},
		{Label: "Credits", Icon: render.SymbolInfo, OnClick: func() { b.Push(kit.ScreenFunc(buildCredits)) }},
		{Label: "Quit", Icon: render.SymbolCross, OnClick: b.Quit},
	} {
		column := &columns[i%len(columns)]
		b.Button(kit.CutTop(column, kit.ControlHeight), t)
		kit.CutTop(column, kit.Gap)
	}
}
