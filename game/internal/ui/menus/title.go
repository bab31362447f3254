package menus

import (
	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/page"
	"triumph/render"
)

// titleScreen is the first screen, and the bottom of the stack.
type titleScreen struct {
	*Menus
	page.Question
	latest   match.Saved // the game that Continue opens, if Path is set
	newcomer bool        // there is no save of any kind
	current  bool        // latest is up to date
}

// titleSizes are the heights of the title screen's parts.
type titleSizes struct{ logo, button, gap float64 }

func (s *titleScreen) Build(b *kit.Builder) {
	if !s.current {
		s.current = true
		s.latest, _ = s.library.Continue()
		s.newcomer = s.latest.Path == "" && len(s.library.List()) == 0
	}
	screen := b.Bounds()
	b.Add(render.Backdrop{Rect: screen})
	credit := "An unofficial adaptation of " + s.game.Credit
	b.Aligned(kit.CutBottom(&screen, 40), credit, render.Small, render.InkMuted, render.Center)

	size := titleSizes{logo: 120, button: 46, gap: 10}
	if screen.H < 640 {
		size = titleSizes{logo: 84, button: 36, gap: 6}
	}
	extras := s.extras(b)
	rows := (len(extras) + 1) / 2
	height := size.logo + 32 + 3*size.gap + 4*(size.button+size.gap) + 22 + float64(rows)*(kit.ControlHeight+size.gap)
	if len(s.fronts) > 1 {
		height += kit.ControlHeight + 2*size.gap
	}
	// The backdrop is dark behind this column.
	r := kit.Centered(kit.CutLeft(&screen, screen.W*0.46), 460, min(height, screen.H))
	b.Add(render.Logo{Rect: kit.CutTop(&r, size.logo)})
	if len(s.fronts) > 1 {
		kit.CutTop(&r, size.gap)
		row := kit.Centered(kit.CutTop(&r, kit.ControlHeight), min(r.W, 150*float64(len(s.fronts))), kit.ControlHeight)
		b.Choice("game", row, s.gameNames(), s.place(s.key()), func(i int) { s.turnTo(s.fronts[i].Game.Key()) })
		kit.CutTop(&r, size.gap)
	}
	b.Aligned(kit.CutTop(&r, 32), s.game.Tagline, render.Flourish, render.InkPlain, render.Center)
	kit.CutTop(&r, 2*size.gap)
	r = kit.Centered(r, 320, r.H)
	s.buildChoices(b, &r, size)
	kit.CutTop(&r, size.gap)
	columns := kit.Columns(r, 2, kit.Gap)
	for i, t := range extras {
		column := &columns[i%len(columns)]
		b.Button(kit.CutTop(column, kit.ControlHeight), t)
		kit.CutTop(column, size.gap-2)
	}
	b.Key("?", s.showKeys)
	b.Key("F1", s.showKeys)
	s.BuildDialog(b)
}

func (s *titleScreen) buildChoices(b *kit.Builder, r *render.Rect, size titleSizes) {
	row := func() render.Rect {
		row := kit.CutTop(r, size.button)
		kit.CutTop(r, size.gap)
		return row
	}
	note := func(text string) {
		line := kit.CutTop(r, 22)
		b.Aligned(render.R(line.X-70, line.Y-size.gap/2, line.W+140, 18), text, render.Small, render.InkMuted, render.Center)
	}
	start := kit.Button{Label: "New game", OnClick: s.showNewGame}
	learn := kit.Button{Label: "Learn to play", OnClick: s.learn, Tip: "Start a real game that begins with a guide."}
	teaches := s.game.Lessons != nil
	switch {
	case s.newcomer && teaches:
		learn.Kind = render.ButtonMain
	case s.latest.Path == "":
		start.Kind = render.ButtonMain
	default:
		b.Button(row(), kit.Button{Label: "Continue", Kind: render.ButtonMain, OnClick: func() { s.Open(s.latest.Path) }})
		note(s.aboutLatest())
	}
	starting := row()
	if s.game.Challenges != nil {
		const tip = "Short games with a goal, a deadline and three grades."
		b.Button(kit.CutRight(&starting, 150), kit.Button{Label: "Challenges", OnClick: func() { s.showChallenges(nil) }, Tip: tip})
		kit.CutRight(&starting, kit.Gap)
	}
	b.Button(starting, start)
	if teaches {
		learning := row()
		b.Button(kit.CutLeft(&learning, 162), learn)
		kit.CutLeft(&learning, kit.Gap)
		const tip = "Short lessons, each on one part of the game."
		b.Button(learning, kit.Button{Label: "Lessons", OnClick: s.showLessons, Tip: tip})
		if s.newcomer {
			note("A whole game with a guide, or one subject at a time")
		}
	}
	past := row()
	b.Button(kit.CutRight(&past, 150), kit.Button{Label: "Your record", OnClick: s.showRecord})
	kit.CutRight(&past, kit.Gap)
	b.Button(past, kit.Button{Label: "Load a game", OnClick: s.showLoad})
}

func (s *titleScreen) aboutLatest() string {
	i := s.place(s.latest.Game)
	if s.latest.Err != nil || i < 0 {
		return "The last save cannot be read"
	}
	text := progress(s.fronts[i].Game.Info(), s.latest)
	if len(s.fronts) > 1 {
		return s.fronts[i].Name + ", " + text
	}
	return text
}

func (s *titleScreen) extras(b *kit.Builder) []kit.Button {
	extras := []kit.Button{{Label: "Rule book", Icon: render.SymbolBook, OnClick: func() { s.showBook("") }}}
	for _, tool := range s.game.Tools {
		extras = append(extras, kit.Button{Label: tool.Label, Icon: tool.Icon, OnClick: func() { b.Push(tool.Open()) }})
	}
	return append(extras,
		kit.Button{Label: "Settings", Icon: render.SymbolSettings, OnClick: s.showSettings},
		kit.Button{Label: "Keys", Icon: render.SymbolHelp, OnClick: s.showKeys},
		kit.Button{Label: "Credits", Icon: render.SymbolInfo, OnClick: func() { b.Push(&creditsScreen{Menus: s.Menus}) }},
		kit.Button{Label: "Quit", Icon: render.SymbolCross, OnClick: b.Quit})
}
