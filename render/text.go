package render

import (
	"triumph/render/internal/typeset"
	"triumph/rules/board"
)

// Style is a named way of setting text.
type Style uint8

// The styles, with their type size and line height.
const (
	Body      Style = iota // 14/20, for most text
	Bold                   // 14/20
	Italic                 // 14/20
	Small                  // 12/16
	SmallBold              // 12/16
	Large                  // 16/22, for the prompt line
	Caption                // 12/16 spaced serif, for headings written in capitals
	Heading                // 18/24 serif
	Title                  // 26/34 serif, for a dialog's title
	Display                // 44/54 serif, for the curtain and the end screen
	Prose                  // 16/22 serif, for the rule book
	ProseBold              // 16/22 serif
	Flourish               // 18/24 serif italic, for a subtitle
)

var styles = [...]struct {
	face typeset.Face
	line float64
}{
	Body:      {typeset.Face{Font: typeset.Sans, Size: 14}, 20},
	Bold:      {typeset.Face{Font: typeset.SansBold, Size: 14}, 20},
	Italic:    {typeset.Face{Font: typeset.SansItalic, Size: 14}, 20},
	Small:     {typeset.Face{Font: typeset.Sans, Size: 12}, 16},
	SmallBold: {typeset.Face{Font: typeset.SansBold, Size: 12}, 16},
	Large:     {typeset.Face{Font: typeset.SansMedium, Size: 16}, 22},
	Caption:   {typeset.Face{Font: typeset.SerifBold, Size: 12, Tracking: 0.1}, 16},
	Heading:   {typeset.Face{Font: typeset.SerifSemibold, Size: 18, Tracking: 0.01}, 24},
	Title:     {typeset.Face{Font: typeset.SerifSemibold, Size: 26, Tracking: 0.01}, 34},
	Display:   {typeset.Face{Font: typeset.SerifSemibold, Size: 44, Tracking: 0.02}, 54},
	Prose:     {typeset.Face{Font: typeset.Serif, Size: 16}, 22},
	ProseBold: {typeset.Face{Font: typeset.SerifBold, Size: 16}, 22},
	Flourish:  {typeset.Face{Font: typeset.SerifItalic, Size: 18}, 24},
}

func (s Style) face() typeset.Face { return styles[s].face }

// Size is the type size.
func (s Style) Size() float64 { return s.face().Size }

// LineHeight is the distance from one line to the next.
func (s Style) LineHeight() float64 { return styles[s].line }

// Width measures one line of text.
func (s Style) Width(text string) float64 { return s.face().Width(text) }

// Wrap breaks text into lines no wider than width. It keeps newlines.
func (s Style) Wrap(text string, width float64) []string { return s.face().Wrap(text, width) }

// Phrase returns the start of text that a line of a width should not break: a word, or a figure with its words.
func (s Style) Phrase(text string, width float64) string { return s.face().Phrase(text, width) }

// Shorten cuts text and ends it with an ellipsis if it is wider than width.
func (s Style) Shorten(text string, width float64) string { return s.face().Shorten(text, width) }

// Ink is a colour by its meaning. Each has a light shade for dark panels and a
// dark shade for paper, and reads at 4.5:1 or better on them.
type Ink uint8

// The inks. FactionInk gives a faction's.
const (
	InkPlain Ink = iota
	InkMuted
	InkGold // headings, and what is current
	InkGood
	InkWarning
	InkDanger
	InkLink
	InkAxis
	InkWest
	InkUSSR
	InkShadow // black, to darken with; not for text on a dark panel
)

// FactionInk is the ink for a faction's name, lines and arrows.
func FactionInk(f board.FactionID) Ink {
	return [...]Ink{InkMuted, InkAxis, InkWest, InkUSSR, board.Neutral: InkWarning}[f]
}

// sideInks is the ink before the first side's.
const sideInks Ink = 128

// SideInk is the ink of a side, by its place in the atlas's map.toml. Side 0 is muted.
func SideInk(side board.FactionID) Ink {
	if side == 0 {
		return InkMuted
	}
	return sideInks + Ink(side)
}

// Align places text across its box.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Center
	Right
)

// Text is one line of text, centred on the height of Box. It is not cut to Box.
// A character that no font has shows as an empty box.
type Text struct {
	Box       Rect
	Text      string
	Style     Style
	Ink       Ink
	Align     Align
	OnPaper   bool // it lies on a Paper panel
	Halo      bool // outlined, to be read over the map
	Underline bool
	Fade      float64
}

// Bounds is the room that the letters take: their width by the type size.
func (t Text) Bounds() Rect {
	w, h := t.Style.Width(t.Text), t.Style.Size()
	return R(t.Box.X+(t.Box.W-w)*float64(t.Align)/2, t.Box.Y+(t.Box.H-h)/2, w, h)
}

func (t Text) label() Text { return t }

// Lines wraps the text to the width of Box, and returns a Text for each line,
// from the top of Box down, and their height.
func (t Text) Lines() (lines []Item, height float64) {
	t.Box.H = t.Style.LineHeight()
	for _, t.Text = range t.Style.Wrap(t.Text, t.Box.W) {
		lines = append(lines, t)
		t.Box.Y += t.Box.H
	}
	return lines, float64(len(lines)) * t.Box.H
}
