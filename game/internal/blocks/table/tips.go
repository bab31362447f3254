package table

import (
	"math"
	"strings"
	"time"

	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

// tip is a tooltip: what a thing is, and what a click on it would do or why it would not.
type tip struct {
	words.Tip
	does   []string
	odds   []string
	whyNot words.Sentence
	card   board.CardID // held up large beside the words
}

// tips shows the tooltip of whatever the pointer rests on. Its words are
// worked out only then.
type tips struct {
	name  string
	since time.Duration
	write func() tip
	// Only a pointer that has moved asks about the map: not one left lying after a
	// click, or one that the map has slid beneath.
	pointer render.Point
	movedAt time.Duration
	idle    bool
	begun   bool
	// gentle leaves out why a thing cannot be clicked, while a guide says what can.
	gentle bool
}

// offer gives the named target a tooltip.
func (p *tips) offer(b *kit.Builder, name string, write func() tip) {
	if b.Hovered() == name {
		p.write = write
	}
}

const (
	// A tip about the map starts with briefLines, and says the rest once the pointer has stayed for fullAfter.
	briefLines            = 2
	fullAfter             = 1200 * time.Millisecond
	mapTipWidth, tipWidth = 270, 310
)

// build comes after everything that may offer a tooltip.
func (p *tips) build(b *kit.Builder, m *BoardView) {
	b.Later(func() {
		write := p.write
		p.write = nil
		p.track(b)
		target, _ := b.Find(p.name)
		onMap := target.DragThrough && m.camera.View.Contains(b.Pointer())
		// A tip left over from a shot would cover its dice.
		if write == nil || p.idle && (onMap || strings.HasPrefix(p.name, "battle/")) {
			return
		}
		if !p.resting(b) {
			b.WakeIn(p.since + kit.TipDelay - b.Now())
			return
		}
		about, width := write(), float64(tipWidth)
		if p.gentle {
			about.whyNot = words.Sentence{}
		}
		if onMap {
			width = either(about.odds == nil, mapTipWidth, width)
			if wait := p.since + kit.TipDelay + fullAfter - b.Now(); wait > 0 {
				about = about.brief()
				b.WakeIn(wait)
			}
		}
		about.build(b, width, append(notesRoom(b), m.inSight...))
	})
}

// notesRoom is where the notes are being read.
func notesRoom(b *kit.Builder) (rects []render.Rect) {
	b.FindFunc(func(t *kit.Target) bool {
		if strings.HasPrefix(t.Name, "note/") {
			rects = append(rects, t.Rect.Inset(-12))
		}
		return false
	})
	return rects
}

// brief leaves out the background: all but the first lines, and why a thing that is merely being looked at does not glow.
func (t tip) brief() tip {
	if len(t.Lines) > 0 {
		t.whyNot = either(t.does == nil, words.Sentence{}, t.whyNot)
	}
	if len(t.Lines) > briefLines {
		t.Lines, t.odds = t.Lines[:briefLines], t.odds[:min(len(t.odds), 1)]
	}
	return t
}

// build adds the tip by the pointer, or as near to that as hides nothing lit, nor any of keep.
func (t tip) build(b *kit.Builder, width float64, keep []render.Rect) {
	spans := t.spans(b.Board)
	if spans == nil {
		return
	}
	text := kit.Wrap(width, spans...)
	w, h := math.Ceil(text.Width)+20, text.Height+16
	large := render.Pt(render.LargeCardWidth+kit.Gap, render.LargeCardHeight).Mul(count(t.card != 0))
	r := render.R(b.Pointer().X+14, b.Pointer().Y+22, w+large.X, max(h, large.Y))
	r = b.InTheClear(r, keep...)
	if card := kit.CutLeft(&r, large.X); t.card != 0 {
		b.Add(render.Card{Rect: render.R(card.X, card.Bottom()-large.Y, render.LargeCardWidth, large.Y), ID: t.card})
	}
	r = kit.CutBottom(&r, h)
	b.Add(render.Panel{Rect: r, Surface: render.Tooltip})
	b.Wrapped("tooltip", new(render.R(r.X+10, r.Y+8, text.Width+1, text.Height)), text)
}

// track notes what the pointer is on, since when, and whether it went there itself.
func (p *tips) track(b *kit.Builder) {
	if !p.begun { // the click that opened this screen left it there
		p.pointer, p.idle, p.begun = b.Pointer(), true, true
	}
	if b.Pointer() != p.pointer {
		p.pointer, p.movedAt, p.idle = b.Pointer(), b.Now(), false
	}
	if b.Hovered() != p.name {
		p.name, p.since, p.idle = b.Hovered(), max(p.since, b.Now()), p.idle || p.movedAt < b.Now()
	}
}

// resting reports whether the pointer has rested on one target for long enough to be told of it.
func (p *tips) resting(b *kit.Builder) bool {
	return b.Hovered() == p.name && b.Now() >= p.since+kit.TipDelay
}

// rest puts the tooltip away until the pointer has rested again.
func (p *tips) rest(b *kit.Builder) { p.since, p.idle = b.Now()+2*kit.TipDelay, true }

func (t tip) spans(b *board.Board) []kit.Span {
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
			spans = append(spans, kit.Span{Text: " §" + b.Cite(rule), Style: render.Small, Ink: render.InkMuted, Kept: true})
		}
	}
	line(t.Title, t.Rule, render.SmallBold, render.InkGold)
	line(strings.Join(t.Lines, "\n"), "", render.Small, render.InkPlain)
	line(strings.Join(t.does, "\n"), "", render.Small, render.InkGood)
	line(strings.Join(t.odds, "\n"), "", render.Small, render.InkGold)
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
