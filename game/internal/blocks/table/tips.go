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
	// gentle leaves out why a thing cannot be clicked, while a guide says what can.
	gentle bool
	// place, if set, says where a tooltip of some size goes; otherwise it is beside the pointer.
	place func(size render.Rect) render.Rect
}

// offer gives the named target a tooltip.
func (p *tips) offer(b *kit.Builder, name string, write func() tip) {
	if b.Hovered() == name {
		p.write = write
	}
}

// build comes after everything that may offer a tooltip. One about the map keeps
// to a corner of it, where it hides no route or neighbour.
func (p *tips) build(b *kit.Builder, chart, notes, vault render.Rect) {
	b.Later(func() {
		write, place := p.write, p.place
		p.write, p.place = nil, nil
		p.track(b)
		target, _ := b.Find(p.name)
		onMap := target.DragThrough && chart.Contains(b.Pointer())
		if write == nil || onMap && p.idle {
			return
		}
		if whole := write; p.gentle {
			write = func() tip { t := whole(); t.whyNot = words.Sentence{}; return t }
		}
		if !p.resting(b) {
			b.WakeIn(p.since + kit.TipDelay - b.Now())
			return
		}
		if onMap {
			place = func(r render.Rect) render.Rect {
				r = corner(r, chart.Inset(kit.Gap), notes, b.Pointer())
				r.Y -= (vault.H + 4) * count(r.Overlaps(vault))
				return r
			}
		}
		about := write()
		switch spans := about.spans(); {
		case spans == nil:
		case place == nil:
			b.Tooltip(spans...)
		default:
			text := kit.Wrap(noteWidth-20, spans...)
			w, h := math.Ceil(text.Width)+20, text.Height+16
			large := render.Pt(render.LargeCardWidth+kit.Gap, render.LargeCardHeight).Mul(count(about.card != 0))
			r := kit.Within(place(render.R(0, 0, w+large.X, max(h, large.Y))), b.Bounds().Inset(4))
			if r.Overlaps(notes) {
				r.X = either(notes.X > chart.Center().X, notes.X-r.W-kit.Gap, notes.Right()+kit.Gap)
			}
			if card := kit.CutLeft(&r, large.X); about.card != 0 {
				b.Add(render.Card{Rect: render.R(card.X, card.Bottom()-large.Y, render.LargeCardWidth, large.Y), ID: about.card})
			}
			r = kit.CutBottom(&r, h)
			b.Add(render.Panel{Rect: r, Surface: render.Tooltip})
			b.Wrapped("tooltip", new(render.R(r.X+10, r.Y+8, text.Width+1, text.Height)), text)
		}
	})
}

// track notes what the pointer is on, since when, and whether it went there itself.
func (p *tips) track(b *kit.Builder) {
	if b.Pointer() != p.pointer {
		p.pointer, p.movedAt, p.idle = b.Pointer(), b.Now(), false
	}
	if b.Hovered() != p.name {
		p.name, p.since, p.idle = b.Hovered(), max(p.since, b.Now()), p.idle || p.movedAt < b.Now()
	}
}

// corner moves r to the foot of room: at the left, unless the pointer or the notes are in the way.
func corner(r, room, notes render.Rect, pointer render.Point) render.Rect {
	r.X, r.Y = room.X, room.Bottom()-r.H
	if pointer.X < room.X+noteWidth+120 || r.Overlaps(notes) && pointer.X < room.Right()-r.W {
		r.X = room.Right() - r.W
	}
	return r
}

// above puts the tooltip of the hovered target over a rectangle, so that it hides none of it.
func (p *tips) above(thing render.Rect) {
	p.place = func(r render.Rect) render.Rect {
		r.X, r.Y = math.Round(thing.Center().X-r.W/2), thing.Y-r.H-14
		return r
	}
}

// resting reports whether the pointer has rested on one target for long enough to be told of it.
func (p *tips) resting(b *kit.Builder) bool {
	return b.Hovered() == p.name && b.Now() >= p.since+kit.TipDelay
}

// rest puts the tooltip away until the pointer has rested again.
func (p *tips) rest(b *kit.Builder) { p.since, p.idle = b.Now()+2*kit.TipDelay, true }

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
			spans = append(spans, kit.Span{Text: "  " + rule, Style: render.Small, Ink: render.InkMuted, Kept: true})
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
