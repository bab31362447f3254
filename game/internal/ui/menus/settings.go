package menus

import (
	"fmt"
	"math"
	"slices"

	"triumph/game/internal/config"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/page"
	"triumph/render"
)

// stop is one of the values that a setting offers. The file may hold others.
type stop struct {
	label string
	value float64
}

var (
	scaleStops     = []stop{{"75%", 0.75}, {"100%", 1}, {"125%", 1.25}, {"150%", 1.5}, {"200%", 2}, {"300%", 3}}
	animationStops = []stop{{"Slow", 0.5}, {"Normal", 1}, {"Quick", 2}, {"Fast", 4}, {"Off", 0}}
	computerStops  = []stop{{"Slow", 0.5}, {"Normal", 1}, {"Quick", 2}, {"Fast", 4}, {"Instant", 0}}
)

const settingHeight = 45

type settingsScreen struct {
	*Menus
	volume   int // while the knob is held; the file is written when it is let go
	dragging bool
	scroll   kit.Scroll
}

func (s *settingsScreen) Build(b *kit.Builder) {
	r := page.Titled(b, "Settings", 820, 688)
	foot := kit.CutBottom(&r, kit.ControlHeight)
	kit.CutBottom(&r, kit.Gap)
	page.Fit(b, r, 3*page.CaptionSpace+2*kit.Gap+10*settingHeight, &s.scroll, func(r render.Rect) { s.buildRows(b, r) })

	b.ButtonsRight(&foot,
		kit.Button{Label: "Reset the coach", Tip: "The coach gives all its notes again.", OnClick: s.resetCoach},
		kit.Button{Label: "Restore defaults", OnClick: func() { restoreDefaults(b) }})
	b.Label(foot, "Kept in "+b.Config.Path(), render.Small, render.InkMuted)
	b.Tip("settings file", foot, b.Config.Path())
}

func (s *settingsScreen) buildRows(b *kit.Builder, r render.Rect) {
	page.Caption(b, &r, "Window")
	stopsRow(b, &r, "Size of text and controls", scaleNote(b), scaleStops,
		func(c *config.Settings) *float64 { return &c.Scale })
	toggleRow(b, &r, "Full screen", "F11 switches it on any screen.",
		func(c *config.Settings) *bool { return &c.FullScreen })
	toggleRow(b, &r, "Colour-blind palette", "Colours that stay distinct with red-green colour blindness.",
		func(c *config.Settings) *bool { return &c.ColourBlind })
	kit.CutTop(&r, kit.Gap)

	page.Caption(b, &r, "Play")
	stopsRow(b, &r, "Animation", "How fast blocks, cards and dice move.", animationStops,
		func(c *config.Settings) *float64 { return &c.AnimationSpeed })
	stopsRow(b, &r, "Computer turns", "How fast they are shown. Their skill is the same.", computerStops,
		func(c *config.Settings) *float64 { return &c.ComputerSpeed })
	toggleRow(b, &r, "Confirmations", "Ask before something costly, such as unspent production.",
		func(c *config.Settings) *bool { return &c.Confirm })
	toggleRow(b, &r, "Coach", "Explain each part of the game once.", func(c *config.Settings) *bool { return &c.Coach })
	toggleRow(b, &r, "Table talk", "Players and computers may offer each other deals.",
		func(c *config.Settings) *bool { return &c.Talk })
	kit.CutTop(&r, kit.Gap)

	page.Caption(b, &r, "Sound")
	toggleRow(b, &r, "Sound", "Blocks, cards, dice and your turn. F9 switches it.",
		func(c *config.Settings) *bool { return &c.Sound })
	s.volumeRow(b, &r)
}

func (s *settingsScreen) resetCoach() {
	if !s.openSchool() {
		return
	}
	if err := s.game.school.progress.ForgetNotes(); err != nil {
		s.env.Warn(sentence(err))
		return
	}
	s.env.Change(func(c *config.Settings) { c.Coach = true })
	s.env.Notify("The coach will explain everything again.")
}

// scaleNote owns up when the window is too small for the size that is set.
func scaleNote(b *kit.Builder) string {
	if size := b.Bounds(); b.Settings().Scale > 1 && (size.W < kit.FoldedWidth*1.04 || size.H < kit.FoldedHeight*1.04) {
		return "As large as this window allows. Enlarge it for more."
	}
	return "On top of your system's own scale."
}

// restoreDefaults resets what this screen shows, and nothing else.
func restoreDefaults(b *kit.Builder) {
	d := b.Config.Defaults()
	b.Change(func(c *config.Settings) {
		c.Scale, c.FullScreen, c.ColourBlind = d.Scale, d.FullScreen, d.ColourBlind
		c.AnimationSpeed, c.ComputerSpeed, c.Confirm, c.Coach = d.AnimationSpeed, d.ComputerSpeed, d.Confirm, d.Coach
		c.Talk, c.Sound, c.Volume = d.Talk, d.Sound, d.Volume
	})
}

// settingRow names a setting, and returns the room for its control.
func settingRow(b *kit.Builder, r *render.Rect, name, note string) render.Rect {
	row := kit.CutTop(r, settingHeight)
	control := page.Middle(kit.CutRight(&row, 390), 30)
	kit.CutTop(&row, 5)
	b.Label(kit.CutTop(&row, 19), name, render.Bold, render.InkPlain)
	b.Label(kit.CutTop(&row, 16), note, render.Small, render.InkMuted)
	return control
}

func stopsRow(b *kit.Builder, r *render.Rect, name, note string, stops []stop, field func(*config.Settings) *float64) {
	now := b.Settings()
	labels := make([]string, len(stops))
	for i, s := range stops {
		labels[i] = s.label
	}
	current := slices.IndexFunc(stops, func(s stop) bool { return s.value == *field(&now) })
	if current < 0 {
		note = fmt.Sprintf("Your settings file says %g.", *field(&now))
	}
	b.Choice(name, settingRow(b, r, name, note), labels, current, func(i int) {
		b.Change(func(c *config.Settings) { *field(c) = stops[i].value })
	})
}

func toggleRow(b *kit.Builder, r *render.Rect, name, note string, field func(*config.Settings) *bool) {
	now, current := b.Settings(), 1
	if *field(&now) {
		current = 0
	}
	control := settingRow(b, r, name, note)
	b.Choice(name, kit.CutRight(&control, 150), []string{"On", "Off"}, current, func(i int) {
		b.Change(func(c *config.Settings) { *field(c) = i == 0 })
	})
}

func (s *settingsScreen) volumeRow(b *kit.Builder, r *render.Rect) {
	if !s.dragging {
		s.volume = b.Settings().Volume
	}
	control := settingRow(b, r, "Volume", "You hear it when you let go.")
	b.Aligned(kit.CutRight(&control, 48), fmt.Sprintf("%d%%", s.volume), render.Bold, render.InkPlain, render.Right)
	b.Slider(control, kit.Slider{
		Name: "Volume", Value: float64(s.volume) / 100, Disabled: !b.Settings().Sound,
		OnChange: func(v float64) { s.volume, s.dragging = int(math.Round(v*100)), true },
		OnDone: func() {
			s.dragging = false
			b.Change(func(c *config.Settings) { c.Volume = s.volume })
			b.Play(kit.CueDice)
		},
	})
}
