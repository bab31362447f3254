package ui

import (
	"strings"
	"time"

	"triumph/game/internal/ui/kit"
	"triumph/game/internal/words"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

// tip is a tooltip: what a thing is, and what a click on it would do or why it would not.
type tip struct {
	words.Tip
	does   []string
	whyNot words.Sentence
}

// tips shows the tooltip of whatever the pointer rests on. Its words are
// worked out only then.
type tips struct {
	name  string
	since time.Duration
	write func() tip
}

// offer gives the named target a tooltip.
func (p *tips) offer(b *kit.Builder, name string, write func() tip) {
	if b.Hovered() == name {
		p.write = write
	}
}

// build comes after everything that may offer a tooltip.
func (p *tips) build(b *kit.Builder) {
	b.Later(func() {
		write := p.write
		p.write = nil
		if b.Hovered() != p.name {
			p.name, p.since = b.Hovered(), b.Now()
		}
		switch wait := p.since + kit.TipDelay - b.Now(); {
		case write == nil:
		case wait > 0:
			b.WakeIn(wait)
		default:
			if spans := write().spans(); spans != nil {
				b.Tooltip(spans...)
			}
		}
	})
}

// rest puts the tooltip away until the pointer has rested again.
func (p *tips) rest(b *kit.Builder) { p.since = b.Now() + 2*kit.TipDelay }

func (t tip) spans() []kit.Span {
	var spans []kit.Span
	line := func(text, rule string, style render.Style, ink render.Ink) {
		if text == "" {
			return
		}
		if spans != nil {
			text = "\n" + text
		}
		spans = append(spans, kit.Span{Text: text, Style: style, Ink: ink})
		if rule != "" {
			spans = append(spans, kit.Span{Text: "  " + rule, Style: render.Small, Ink: render.InkMuted})
		}
	}
	line(t.Title, t.Rule, render.SmallBold, render.InkGold)
	line(strings.Join(t.Lines, "\n"), "", render.Small, render.InkPlain)
	line(strings.Join(t.does, "\n"), "", render.Small, render.InkGood)
	line(t.whyNot.Text, t.whyNot.Rule, render.Small, render.InkWarning)
	return spans
}

func aboutArea(v *rules.View, id board.AreaID) tip { return tip{Tip: words.AboutArea(v, id)} }

func aboutBlock(v *rules.View, id rules.BlockID) tip {
	if v.Block(id).ID == 0 { // it is still on show, but has left the game
		return tip{}
	}
	return tip{Tip: words.AboutBlock(v, id)}
}

// explain gives a rectangle a tooltip, and opens its rule on a click.
func (t *Table) explain(name string, r render.Rect, write func() words.Tip) {
	t.b.Target(kit.Target{Name: name, Rect: r, OnClick: func() { t.openRule(write().Rule) }})
	t.tips.offer(t.b, name, func() tip { return tip{Tip: write()} })
}

// cited returns a sentence and a link to its rule.
func (t *Table) cited(s words.Sentence, style render.Style, ink render.Ink) []kit.Span {
	spans := []kit.Span{{Text: s.Text, Style: style, Ink: ink}}
	if s.Rule != "" {
		spans = append(spans, kit.Span{Text: "  " + s.Rule, Style: render.Small, OnClick: func() { t.openRule(s.Rule) }})
	}
	return spans
}
