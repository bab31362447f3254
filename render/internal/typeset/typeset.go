// Package typeset measures text and turns it into outlines, with no display.
package typeset

import (
	"cmp"
	"strings"
	"sync"
	"unicode"

	"codeberg.org/go-fonts/stix/stix2textbold"
	"codeberg.org/go-fonts/stix/stix2textmediumitalic"
	"codeberg.org/go-fonts/stix/stix2textregular"
	"codeberg.org/go-fonts/stix/stix2textsemibold"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goitalic"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"triumph/render/internal/geo"
)

// Font is one of the built-in typefaces.
type Font uint8

// The typefaces.
const (
	Sans Font = iota
	SansMedium
	SansBold
	SansItalic
	Serif
	SerifSemibold
	SerifBold
	SerifItalic
)

// Face is a font at a size, with extra space between its letters.
type Face struct {
	Font     Font
	Size     float64
	Tracking float64 // in ems
	Squeeze  float64 // the fraction of its width that is taken away
}

// em is the size at which outlines are loaded.
const em = 1024

type glyph struct {
	from    *typeface
	index   sfnt.GlyphIndex
	advance float64
	rings   []geo.Line
}

// typeface remembers what it has read from a font file, in ems.
type typeface struct {
	data   []byte
	font   *sfnt.Font
	buf    sfnt.Buffer
	glyphs map[rune]*glyph
	kerns  map[[2]sfnt.GlyphIndex]float64
}

var (
	mu        sync.Mutex // guards typefaces: tiles are lettered off the drawing thread
	typefaces = [...]typeface{
		{data: goregular.TTF}, {data: gomedium.TTF}, {data: gobold.TTF}, {data: goitalic.TTF},
		{data: stix2textregular.TTF}, {data: stix2textsemibold.TTF}, {data: stix2textbold.TTF},
		{data: stix2textmediumitalic.TTF},
	}
)

func (t *typeface) index(r rune) sfnt.GlyphIndex {
	if t.font == nil {
		// The files are built in, and a test reads every one.
		t.font, _ = sfnt.Parse(t.data)
		t.glyphs, t.kerns = map[rune]*glyph{}, map[[2]sfnt.GlyphIndex]float64{}
	}
	i, _ := t.font.GlyphIndex(&t.buf, r) // an error gives 0, the missing glyph
	if r == '0' {
		return cmp.Or(t.named("zero.empty"), i) // the Go fonts' usual zero is slashed
	}
	return i
}

// named finds an alternative glyph. Those come last in a font.
func (t *typeface) named(name string) sfnt.GlyphIndex {
	for i := t.font.NumGlyphs() - 1; i >= t.font.NumGlyphs()-8; i-- {
		if got, err := t.font.GlyphName(&t.buf, sfnt.GlyphIndex(i)); err == nil && got == name {
			return sfnt.GlyphIndex(i)
		}
	}
	return 0
}

// glyph falls back on the other family, and then on an empty box.
func (t *typeface) glyph(r rune) *glyph {
	if g := t.glyphs[r]; g != nil {
		return g
	}
	if unicode.IsSpace(r) || unicode.IsControl(r) {
		if r != ' ' {
			return t.glyph(' ')
		}
	}
	for _, from := range []*typeface{t, &typefaces[Sans], &typefaces[Serif]} {
		if i := from.index(r); i != 0 {
			t.glyphs[r] = from.load(i)
			if r == '-' {
				t.glyphs[r].narrow(hyphenWidth)
			}
			return t.glyphs[r]
		}
	}
	return missing
}

// hyphenWidth is in ems. The Go fonts' own hyphen is as long as a minus sign.
const hyphenWidth = 0.38

func (g *glyph) narrow(width float64) {
	k := min(1, width/g.advance)
	g.advance *= k
	for i, ring := range g.rings {
		g.rings[i] = ring.Map(func(p geo.Point) geo.Point { return geo.Pt(k*p.X, p.Y) })
	}
}

var missing = &glyph{advance: 0.62, rings: []geo.Line{
	geo.XY(.08, -.7, .54, -.7, .54, 0, .08, 0), geo.XY(.14, -.64, .14, -.06, .48, -.06, .48, -.64),
}}

func (t *typeface) load(i sfnt.GlyphIndex) *glyph {
	advance, err := t.font.GlyphAdvance(&t.buf, i, fixed.I(em), font.HintingNone)
	if err != nil {
		return missing
	}
	segments, err := t.font.LoadGlyph(&t.buf, i, fixed.I(em), nil)
	if err != nil {
		return missing
	}
	g := &glyph{from: t, index: i, advance: ems(advance)}
	for _, s := range segments {
		var p [3]geo.Point
		for k, a := range s.Args {
			p[k] = geo.Pt(ems(a.X), ems(a.Y))
		}
		if s.Op == sfnt.SegmentOpMoveTo {
			g.rings = append(g.rings, geo.Line{p[0]})
			continue
		}
		ring := &g.rings[len(g.rings)-1]
		switch s.Op {
		case sfnt.SegmentOpQuadTo:
			*ring = ring.Cubic((*ring)[len(*ring)-1].Lerp(p[0], 2./3), p[1].Lerp(p[0], 2./3), p[1], 4)
		case sfnt.SegmentOpCubeTo:
			*ring = ring.Cubic(p[0], p[1], p[2], 7)
		default:
			*ring = append(*ring, p[0])
		}
	}
	return g
}

func ems(v fixed.Int26_6) float64 { return float64(v) / 64 / em }

func kern(a, b *glyph) float64 {
	if a == nil || a.from == nil || a.from != b.from {
		return 0
	}
	t, pair := a.from, [2]sfnt.GlyphIndex{a.index, b.index}
	k, ok := t.kerns[pair]
	if !ok {
		v, _ := t.font.Kern(&t.buf, a.index, b.index, fixed.I(em), font.HintingNone) // most pairs have none
		k = ems(v)
		t.kerns[pair] = k
	}
	return k
}

// set calls place with each glyph and its offset in ems, and returns the width.
func (f Face) set(s string, place func(*glyph, float64)) float64 {
	mu.Lock()
	defer mu.Unlock()
	var last *glyph
	x := 0.0
	for _, r := range s {
		g := typefaces[f.Font].glyph(r)
		if last != nil {
			x += kern(last, g) + f.Tracking
		}
		place(g, x)
		x, last = x+g.advance, g
	}
	return x * f.Size * (1 - f.Squeeze)
}

// Width is how far s advances.
func (f Face) Width(s string) float64 { return f.set(s, func(*glyph, float64) {}) }

// CapHeight is the height of a capital letter.
func (f Face) CapHeight() float64 {
	if f.Font >= Serif {
		return 0.657 * f.Size
	}
	return 0.723 * f.Size
}

// Outline returns the rings of s, with the start of its baseline at origin.
func (f Face) Outline(s string, origin geo.Point) []geo.Line {
	var rings []geo.Line
	f.set(s, func(g *glyph, x float64) {
		for _, ring := range g.rings {
			rings = append(rings, ring.Map(func(p geo.Point) geo.Point {
				return geo.Pt(origin.X+(x+p.X)*f.Size*(1-f.Squeeze), origin.Y+p.Y*f.Size)
			}))
		}
	})
	return rings
}

// Centred returns the rings of s, with the middle of its capitals at c.
func (f Face) Centred(s string, c geo.Point) []geo.Line {
	return f.Outline(s, geo.Pt(c.X-f.Width(s)/2, c.Y+f.CapHeight()/2))
}

// Shrink returns the face, made smaller if s would be wider than width.
func (f Face) Shrink(s string, width float64) Face {
	if w := f.Width(s); w > width {
		f.Size *= width / w
	}
	return f
}

// Wrap breaks s into lines no wider than width, at newlines and spaces, and
// inside a word only when the word alone is too wide. A figure keeps to its words.
func (f Face) Wrap(s string, width float64) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(s, "\n") {
		line := ""
		rest := strings.Join(strings.FieldsFunc(paragraph, func(r rune) bool { return r == ' ' || r == '\t' || r == '\r' }), " ")
		for rest != "" {
			word := f.Phrase(rest, width)
			rest = strings.TrimPrefix(rest[len(word):], " ")
			if line != "" && f.Width(line+" "+word) <= width {
				line += " " + word
				continue
			}
			if line != "" {
				lines = append(lines, line)
			}
			for n := f.fitting(word, width); n < len(word); n = f.fitting(word, width) {
				lines, word = append(lines, word[:n]), word[n:]
			}
			line = word
		}
		lines = append(lines, line)
	}
	return lines
}

// fitting is how many bytes of s fit in width; never less than one character.
func (f Face) fitting(s string, width float64) int {
	if len(s) < 256 && f.Width(s) <= width {
		return len(s)
	}
	fits := 0
	for i := range s {
		if fits > 0 && f.Width(s[:i]) > width {
			return fits
		}
		fits = i
	}
	if fits > 0 && f.Width(s) > width {
		return fits
	}
	return len(s)
}

// Shorten cuts s and ends it with an ellipsis if it is wider than width.
func (f Face) Shorten(s string, width float64) string {
	if f.Width(s) <= width {
		return s
	}
	cut := strings.TrimRight(s[:f.fitting(s, width-f.Width("…"))], " ") + "…"
	if f.Width(cut) > width {
		return ""
	}
	return cut
}
