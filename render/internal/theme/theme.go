// Package theme holds the colours: a war room of dark wood, leather, brass and paper.
package theme

import "triumph/render/internal/canvas"

var hex = canvas.Hex

// The materials.
var (
	Leather   = hex(0x272320)
	Wood      = hex(0x33221a)
	Well      = hex(0x171412)
	Plate     = hex(0x38312b)
	Baize     = hex(0x24382b)
	BlueBaize = hex(0x1e3446)
	Paper     = hex(0xf1e7cf)
	Cream     = hex(0xfaf3df)
	Sepia     = hex(0x2b2118)
	Brass     = hex(0xc9a45a)
	BrassLit  = hex(0xf3dc9b)
	BrassDark = hex(0x7a5c28)
	Oxblood   = hex(0x962a22)
	Night     = hex(0x0d0a08)
)

// Ink is a colour in a shade for dark panels and a shade for paper.
type Ink struct{ OnDark, OnPaper canvas.Color }

// Side is a faction's colours.
type Side struct {
	Wash, Edge canvas.Color // its land, and the outline of it
	Marker     canvas.Color
	Ink        Ink
	Emblem     string
}

// MaxSides is the most sides that a map can have.
const MaxSides = 63

// Pattern fills a lit area, so that its meaning does not rest on colour.
type Pattern uint8

// The patterns.
const (
	Plain Pattern = iota
	Rising
	Falling
	Dotted
	Waves
	Crossed
)

// Glow is how something is lit.
type Glow struct {
	Color   canvas.Color
	Pattern Pattern
	Dashed  bool
	Choice  bool    // marks areas to choose from or to look at, so the rest of the map darkens
	Line    float64 // the width of its outline
	Fill    float64 // the opacity of its tint
}

// Palette is the colours that carry meaning. Inks and Glows are in the order of
// render's constants. A game's Style adds its sides and blocks.
type Palette struct {
	Inks   [11]Ink
	Glows  [12]Glow
	Sides  [MaxSides + 1]Side      // by faction id; the first is nobody
	Blocks map[string]canvas.Color // by the colour's name in the board's data
}

// Standard is the usual palette.
var Standard = Palette{
	Inks: [...]Ink{
		{hex(0xf2e9d4), Sepia},
		{hex(0xbfb39d), hex(0x625543)},
		{hex(0xecc878), hex(0x775210)},
		{hex(0x9ad48a), hex(0x27622a)},
		{hex(0xffb85c), hex(0x8c4700)},
		{hex(0xff9686), hex(0xa3211a)},
		{hex(0x9ccdf2), hex(0x17558c)},
		{}, {}, {}, // the first three sides'
		{canvas.Black, canvas.Black},
	},
	Glows: [...]Glow{
		{Color: Cream},
		{Color: hex(0xffb82e), Line: 2.5, Fill: 0.06, Choice: true},
		{Color: hex(0xffffff), Line: 2, Fill: 0.13},
		{Color: hex(0x7fe6f2), Line: 3, Fill: 0.04, Choice: true},
		{Color: hex(0xffb414), Line: 3, Fill: 0.06, Choice: true},
		{Color: hex(0x4fc3ff), Line: 2.5, Fill: 0.06, Choice: true, Dashed: true, Pattern: Dotted},
		{Color: hex(0xf02a20), Line: 2.5, Fill: 0.04, Choice: true, Pattern: Rising},
		{Color: hex(0xe060ff), Line: 3, Fill: 0.08, Choice: true, Pattern: Waves},
		{Color: hex(0xff9420), Line: 2.5, Fill: 0.06, Dashed: true, Pattern: Falling},
		{Color: hex(0xff7ad9), Line: 3, Fill: 0.18, Dashed: true},
		{Color: hex(0x4fdc8a), Line: 1.6, Fill: 0.2, Choice: true},
		{Color: hex(0xd8221a), Line: 2.5, Fill: 0.16, Choice: true, Dashed: true, Pattern: Crossed},
	},
	Sides: [MaxSides + 1]Side{{Wash: Paper, Edge: hex(0x8a7655), Marker: hex(0x8a7655)}},
}

// ColorBlind sets blue against orange where Standard sets green against red.
var ColorBlind = func() Palette {
	p := Standard
	p.Inks[3] = Ink{hex(0x74d6e8), hex(0x0b5d73)}
	p.Inks[4] = Ink{hex(0xf5e05a), hex(0x6b5700)}
	p.Inks[5] = Ink{hex(0xffa15c), hex(0x993d00)}
	p.Glows[5].Color, p.Glows[7].Color = hex(0x4f9dff), hex(0x9a6bff)
	p.Glows[6].Color, p.Glows[8].Color = hex(0xe0206e), hex(0xf5e642)
	p.Glows[10].Color, p.Glows[11].Color = hex(0x3fe0d0), hex(0xd55e00)
	return p
}()
