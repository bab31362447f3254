package seat

import (
	"fmt"
	"strings"

	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
	"triumph/render"
)

const (
	// MainKey presses the main button even when that is not gold, or something else has the focus.
	MainKey kit.Key = "Ctrl+Enter"
	// mainWidth is the least room of the main button. No other ever stands there, so
	// a late click cannot skip a replay or answer for the next person.
	mainWidth = 150
	// leastPrompt is the room for the sentence below which buttons give up their labels.
	leastPrompt = 470
)

// Prompt is what a table has to say and offer on the prompt line.
type Prompt struct {
	match.Line // who acts and what they may do, or what is being acted out; Side colours the bar
	// Main is the button that ends the decision. Make it a [render.ButtonMain] only when
	// pressing it is sensible: Enter presses it then.
	Main    kit.Button
	Buttons []kit.Button
}

// promptLine fills in what every game's prompt has.
type promptLine struct{ *Seat }

// BuildPrompt adds the prompt line. The table's buttons show only while a person is asked.
func (s *Seat) BuildPrompt(r render.Rect, p Prompt) {
	b := s.b
	b.Add(render.Panel{Rect: r, Surface: render.Leather, Accent: sideInk(p.Side)})
	r = render.R(r.X+14, r.Y, r.W-22, r.H)
	row := kit.Centered(r, r.W, kit.ControlHeight)
	s.promptLine.complete(&p)
	p.Text = s.match.Signed(p.Text)
	p.Buttons = append(s.chatter.buttons(), p.Buttons...)
	p.Main.Prompt, s.curtain.blind = fmt.Sprint(s.revision), kit.Button{}
	if s.CurtainDown() && !s.curtain.gathering {
		s.curtain.blind, p.Main = p.Main, kit.Button{}
	}
	p.Main.Key = MainKey
	slot := kit.CutRight(&row, max(mainWidth, p.Main.Width(row.H)))
	kit.CutRight(&row, kit.Gap)
	foldLabels(p.Buttons, row.W-leastPrompt)
	b.ButtonsRight(&row, p.Buttons...)
	if p.Main.Label != "" {
		b.Button(slot, p.Main)
	}

	r.W = row.W - kit.Gap
	text := kit.Wrap(r.W, s.Cited(p.Line, render.Large, render.InkPlain)...)
	if text.Height > render.Large.LineHeight() {
		text = kit.Wrap(r.W, s.Cited(p.Line, render.Body, render.InkPlain)...)
	}
	if text.Height > r.H {
		text = kit.Wrap(r.W, s.Cited(p.Line, render.Small, render.InkPlain)...)
	}
	if text.Height > r.H {
		b.Tip("prompt", r, p.Text)
		p.Text = render.Small.Shorten(p.Text, 2*r.W-160)
		text = kit.Wrap(r.W, s.Cited(p.Line, render.Small, render.InkPlain)...)
	}
	b.Wrapped("prompt", new(kit.Centered(r, r.W, text.Height)), text)
}

// foldLabels leaves buttons only their icons, from the left, until they fit a width.
func foldLabels(buttons []kit.Button, width float64) {
	for _, button := range buttons {
		width -= button.Width(kit.ControlHeight) + kit.Gap
	}
	for i := range buttons {
		button := &buttons[i]
		if width >= 0 || button.Icon == render.NoSymbol || button.Label == "" {
			continue
		}
		width += button.Width(kit.ControlHeight)
		button.Label, button.Tip = "", button.Label+"\n"+button.Tip
		width -= button.Width(kit.ControlHeight)
	}
}

// complete adds the buttons that every game has, or puts them in place of the table's.
func (pl *promptLine) complete(p *Prompt) {
	due := pl.pending().Seat
	switch {
	case pl.curtain.gathering:
		*p = Prompt{Line: match.Line{Text: "The turn is over, and no secrets are on show."}}
		p.Buttons = []kit.Button{pl.skipButton()}
	case pl.watching():
		p.Main, p.Buttons = kit.Button{}, pl.paceButtons()
	case pl.Visiting():
		pl.completeVisit(p)
	case due == match.Public:
		p.Main, p.Buttons = kit.Button{}, nil
		if pl.options.Result != nil {
			p.Main = kit.Button{Name: "result", Label: "See the result", Kind: render.ButtonMain, OnClick: pl.options.Result}
		}
	case !pl.Human(due):
		p.Text += pl.thinking()
		p.Main, p.Buttons = kit.Button{}, pl.paceButtons()
	default:
		p.Buttons = append(pl.decidingButtons(), p.Buttons...)
	}
}

func (pl *promptLine) completeVisit(p *Prompt) {
	who := pl.Name(pl.behindCurtain())
	*p = Prompt{Line: match.Line{Text: "The game waits while " + who + " has a look."}}
	if pl.curtain.trusted != match.Public {
		p.Main = kit.Button{Name: "hide", Label: "I have looked", Kind: render.ButtonMain, OnClick: pl.EndVisit}
	}
}

func (pl *promptLine) decidingButtons() []kit.Button {
	var buttons []kit.Button
	if pl.HotSeat() {
		buttons = append(buttons, pl.secretsButton())
	}
	if pl.CurtainDown() {
		return buttons
	}
	buttons = append(buttons, kit.Button{
		Name: "undo", Label: "Undo", Icon: render.SymbolUndo, Key: "Ctrl+Z", Disabled: !pl.CanUndo(), OnClick: pl.Undo,
		Tip: "Undo goes back as far as the last die, draw, reveal or other player's decision.",
	})
	if pl.CanUndo() {
		pl.b.Key("U", pl.Undo)
	}
	if pl.Deciding() {
		buttons = append(buttons, kit.Button{
			Name: "hint", Label: "Hint", Icon: render.SymbolHint, Key: "H", Disabled: pl.note.Only, OnClick: pl.askHint,
			Tip: "What the computer would do, and why (H).",
		})
	}
	return buttons
}

// Cited returns a sentence and a link to its rule.
func (s *Seat) Cited(line match.Line, style render.Style, ink render.Ink) []kit.Span {
	spans := []kit.Span{{Text: line.Text, Style: style, Ink: ink}}
	if line.Rule != "" {
		open := func() { s.OpenRule(line.Rule) }
		link := "§" + line.Rule
		if !strings.ContainsAny(line.Rule, "0123456789") { // a section of advice, which has no number
			link = "More"
		}
		spans = append(spans, kit.Span{Text: "  " + link, Style: render.Small, Kept: true, OnClick: open})
	}
	return spans
}
