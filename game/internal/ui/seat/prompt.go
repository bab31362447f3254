package seat

import (
	"fmt"

	"triumph/game/internal/english"
	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
	"triumph/render"
)

const (
	// MainKey presses the main button even when that is not gold, or something else has the focus.
	MainKey kit.Key = "Ctrl+Enter"
	// mainWidth is the least room of the main button. Skip never stands there, so
	// a click meant for it cannot press what comes next.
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

// BuildPrompt adds the prompt line. The table's buttons show only while a person is asked.
func (s *Seat) BuildPrompt(r render.Rect, p Prompt) {
	b := s.b
	b.Add(render.Panel{Rect: r, Surface: render.Leather, Accent: sideInk(p.Side)})
	r = render.R(r.X+14, r.Y, r.W-22, r.H)
	row := kit.Centered(r, r.W, kit.ControlHeight)
	s.complete(&p)
	p.Buttons = append(s.chatter.buttons(), p.Buttons...)
	slot := kit.CutRight(&row, max(mainWidth, p.Main.Width(row.H)))
	kit.CutRight(&row, kit.Gap)
	foldLabels(p.Buttons, row.W-leastPrompt)
	b.ButtonsRight(&row, p.Buttons...)
	if p.Main.Label != "" {
		p.Main.Prompt, p.Main.Key = fmt.Sprint(s.revision), MainKey
		b.Button(slot, p.Main)
	}

	r.W = row.W - kit.Gap
	text := kit.Wrap(r.W, s.Cited(p.Line, render.Large, render.InkPlain)...)
	for _, style := range []render.Style{render.Body, render.Small} {
		if text.Height <= r.H {
			break
		}
		text = kit.Wrap(r.W, s.Cited(p.Line, style, render.InkPlain)...)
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
func (s *Seat) complete(p *Prompt) {
	due := s.pending().Seat
	switch {
	case s.curtain.gathering:
		*p = Prompt{Line: match.Line{Text: "The turn is over, and no secrets are on show."}}
		p.Buttons = []kit.Button{s.skipButton()}
	case s.watching():
		p.Main, p.Buttons = kit.Button{}, s.paceButtons()
	case s.Visiting():
		s.completeVisit(p)
	case due == match.Public:
		p.Main, p.Buttons = kit.Button{}, nil
		if s.options.Result != nil {
			p.Main = kit.Button{Name: "result", Label: "See the result", Kind: render.ButtonMain, OnClick: s.options.Result}
		}
	case !s.Human(due):
		p.Text += s.thinking()
		p.Main, p.Buttons = kit.Button{}, s.paceButtons()
	default:
		p.Buttons = append(s.decidingButtons(), p.Buttons...)
		if s.CurtainDown() { // Enter might be the last player's
			p.Main.Kind = render.ButtonNormal
		}
	}
}

func (s *Seat) completeVisit(p *Prompt) {
	who := english.Capital(s.Name(s.behindCurtain()))
	*p = Prompt{Line: match.Line{Text: who + " has a look out of turn. The game waits."}}
	if s.curtain.trusted != match.Public {
		p.Main = kit.Button{Name: "hide", Label: "I have looked", Kind: render.ButtonMain, OnClick: s.EndVisit}
	}
}

func (s *Seat) decidingButtons() []kit.Button {
	var buttons []kit.Button
	if s.HotSeat() {
		buttons = append(buttons, s.secretsButton())
	}
	if s.CurtainDown() {
		return buttons
	}
	buttons = append(buttons, kit.Button{
		Name: "undo", Label: "Undo", Icon: render.SymbolUndo, Key: "Ctrl+Z", Disabled: !s.CanUndo(), OnClick: s.Undo,
		Tip: "Undo goes back as far as the last die, draw, reveal or other player's decision.",
	})
	if s.CanUndo() {
		s.b.Key("U", s.Undo)
	}
	if s.Deciding() {
		buttons = append(buttons, kit.Button{
			Name: "hint", Label: "Hint", Icon: render.SymbolHint, Key: "H", Disabled: s.note.Only, OnClick: s.askHint,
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
		spans = append(spans, kit.Span{Text: "  " + line.Rule, Style: render.Small, Kept: true, OnClick: open})
	}
	return spans
}
