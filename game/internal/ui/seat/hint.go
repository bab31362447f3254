package seat

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
	"triumph/render"
)

// hintBox shows the whole plan, with the purpose of each part.
func (dk *dock) hintBox() Box {
	h, box := dk.hint, Box{Name: "hint", Close: dk.PutHintAway, Urgent: true}
	if h.action == "" {
		text := "Thinking…"
		if h.plan.Ready() {
			text = "There is no hint for this."
		}
		box.Spans = []kit.Span{{Text: text, Style: render.Italic}}
		return box
	}
	steps := h.plan.Steps()
	box.Spans = dk.planSpans(steps)
	box.Buttons = []kit.Button{{Name: "hint/do", Label: "Do it", Icon: render.SymbolCheck,
		OnClick: func() { dk.Play(h.action) }}}
	if len(steps) > 2 {
		box.Buttons[0].Label, box.Buttons[0].Icon = "First step", render.NoSymbol
		box.Buttons = append(box.Buttons, kit.Button{
			Name: "hint/finish", Label: "Finish for me", OnClick: func() { dk.playAll(steps[:len(steps)-1]) },
			Tip: "Play all of this but the last step. One Undo takes it back.",
		})
	}
	return box
}

// planSpans gives a reason once for all the steps that share it, and counts those that are alike.
func (dk *dock) planSpans(steps []match.Choice) (spans []kit.Span) {
	type part struct{ reason, label string }
	var reasons []string
	labels, times := map[string][]string{}, map[part]int{}
	for _, step := range steps {
		at := slices.IndexFunc(reasons, func(r string) bool { return sameButForFigures(r, step.Reason) })
		if at < 0 {
			at, reasons = len(reasons), append(reasons, step.Reason)
		}
		p := part{reasons[at], dk.table.Label(step.Action)}
		if times[p]++; times[p] == 1 {
			labels[p.reason] = append(labels[p.reason], p.label)
		}
	}
	for _, reason := range reasons {
		above := float64(kit.Gap)
		for _, label := range labels[reason] {
			if n := times[part{reason, label}]; n > 1 {
				label = fmt.Sprintf("%s ×%d", label, n)
			}
			spans = append(spans, kit.Span{Text: "\n" + label, Style: render.Bold, Ink: render.InkGold, Above: above})
			above = 0
		}
		spans = append(spans, kit.Span{Text: "\n" + reason})
	}
	spans[0].Above, spans[0].Text = 0, spans[0].Text[1:]
	return spans
}

// sameButForFigures reports whether two reasons are one, whose figures the steps between them have moved on.
func sameButForFigures(a, b string) bool {
	return slices.Equal(strings.FieldsFunc(a, unicode.IsDigit), strings.FieldsFunc(b, unicode.IsDigit))
}

func (dk *dock) playAll(steps []match.Choice) {
	dk.BeginClick()
	for _, step := range steps {
		if !dk.PlayMore(step.Action) {
			return
		}
	}
}
