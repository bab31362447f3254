package render

import (
	"math"
	"strconv"

	"triumph/render/internal/art"
	"triumph/render/internal/canvas"
	"triumph/render/internal/geo"
	"triumph/render/internal/theme"
	"triumph/rules/board"
)

// dull is the tint of a piece that cannot be used.
var dull = canvas.Color{R: 0.68, G: 0.67, B: 0.65, A: 1}

func tint(isDull bool) canvas.Color {
	if isDull {
		return dull
	}
	return canvas.White
}

// pieceMargin leaves room for the shadow of a piece. It is the same for every
// size that rounds to the same sprite.
func (p *painter) pieceMargin(size float64) float64 { return float64(p.px(size))/p.scale*0.42 + 2 }

func (p *painter) wood(power board.PowerID) art.Block {
	facts := p.atlas.Board().Power(power)
	colour, ok := p.palette.Blocks[facts.Colour]
	if !ok {
		colour = theme.BrassDark
	}
	return art.Block{Color: colour}
}

// turnSteps is how many pictures a quarter turn takes.
const turnSteps = 10

func (b Block) draw(p *painter) { b.drawPile(p, 1) }

// drawPile draws the block as the top of a pile of count.
func (b Block) drawPile(p *painter, count int) {
	p = p.faded(b.Fade)
	look, unit := p.wood(b.Power), art.Unit(p.atlas.Board().Unit(b.Type).Key)
	look.MaxCV = p.atlas.Board().Power(b.Power).Max(b.Type)
	look.Flat, look.Escaped = b.Facing == FaceUp || b.Facing == FaceDown, b.Facing == FaceDown
	switch known := b.Facing == Standing || b.Facing == FaceUp; {
	case count > 1:
		look.Pile, look.Known = count, known
	case known:
		look.Unit, look.CV, look.Turn = unit, b.CV, math.Round(b.Turn*turnSteps)/turnSteps
	}
	r, margin := b.Bounds(), p.pieceMargin(b.Size)
	if b.Lift > 0 {
		p.tinted(p.wood(b.Power), r.Move(Pt(2, 4)), margin, canvas.Black.Alpha(0.25*b.Lift))
		r = r.Move(Pt(0, -0.14*b.Size*b.Lift))
	}
	shade := tint(b.Dull)
	if b.Moved && !b.Dull {
		shade = shade.Light(0.82)
	}
	if b.Glow != NoGlow {
		rim := art.Rim{Glow: p.palette.Glows[b.Glow], Flat: look.Flat, Quiet: b.Glow == GlowTarget}
		p.warped(rim, r, haloMargin+margin, 1+0.12*b.Lift, 0, canvas.White)
	}
	p.warped(look, r, margin, 1+0.12*b.Lift, 0, shade)
	if b.Seen && b.Facing == Hidden && count <= 1 {
		p.put(art.Note{Unit: unit, CV: b.CV}, r, 2)
	}
	b.badges(p, r)
}

// outline is the room that the block takes with its thickness.
func (b Block) outline() Rect {
	return Rect(art.Block{Flat: b.Facing == FaceUp || b.Facing == FaceDown}.Outline(geo.Rect(b.Bounds())))
}

// badges pins a mark to the top corner, which shows even of a block that stands behind another.
func (b Block) badges(p *painter, r Rect) {
	if d := max(10, math.Round(b.Size*0.3)); b.Moved {
		moved := art.Badge{Symbol: symbols[SymbolCheck], Ink: theme.Night, Ground: theme.BrassLit}
		p.put(moved, R(r.Right()-d+4, r.Bottom()-d+2, d, d), 1)
	}
	if d := max(13, math.Round(b.Size*0.42)); b.Mark != NoMark {
		p.put(marks[b.Mark], R(r.X-4, r.Y-d+3, d, d), 1)
	}
}

var marks = [...]art.Badge{
	MarkCutOff: {
		Symbol: art.Symbol{Lines: "M 12 3 L 12 13", Fill: "O 12 20.5 3", Width: 5},
		Ink:    canvas.White, Ground: canvas.Hex(0xd6200f),
	},
	MarkEscaped: {
		Symbol: art.Symbol{Lines: "M 2 5 Q 7 0 12 5 Q 17 10 22 5", Fill: "M 4 12 L 20 12 12 23", Width: 3.2},
		Ink:    canvas.Hex(0x0c3550), Ground: canvas.Hex(0x9fe3ff),
	},
	MarkLanding: {Symbol: art.Anchor, Ink: canvas.White, Ground: canvas.Hex(0x8a24b0)},
}

func (s Stack) draw(p *painter) {
	top := s.Top
	for i := min(s.Count-1, 2); i > 0; i-- {
		under := Block{At: top.At.Add(Pt(3, -3).Mul(float64(i))), Size: top.Size, Power: top.Power, Facing: Hidden, Dull: top.Dull, Fade: top.Fade}
		if len(s.Under) > 0 {
			under.Power = s.Under[(i-1)%len(s.Under)]
		}
		under.draw(p)
	}
	top.drawPile(p, s.Count)
	if s.Count > 1 && s.Strength > 0 {
		p.faded(top.Fade).number(s.badge().Center(), strconv.Itoa(s.Strength), theme.BrassLit, theme.Night)
	}
}

// badge is where a stack's strength shows.
func (s Stack) badge() Rect {
	r := s.Bounds()
	return pill(Pt(r.Right()+1, r.Y+1), strconv.Itoa(s.Strength))
}

func pill(at Point, text string) Rect {
	return Around(at, max(14, math.Ceil(SmallBold.Width(text))+4), 14)
}

// number is a count in a tiny pill.
func (p *painter) number(at Point, text string, ground, ink canvas.Color) {
	r := pill(at, text)
	p.box(r.Inset(-1), 8, 0, ink)
	p.box(r, 7, 0, ground)
	p.text(Text{Box: r, Text: text, Style: SmallBold, Align: Center}, ink)
}

func (d Die) draw(p *painter) {
	look := art.Die{Pips: d.Pips, Body: theme.Cream, Ink: theme.Sepia}
	switch d.Outcome {
	case Hit:
		look.Body, look.Ink, look.Burst = canvas.Hex(0xc4281c), canvas.White, true
	case Miss:
		look.Body = canvas.Hex(0xb3ad9f)
	}
	p.faded(d.Fade).warped(look, d.Bounds(), p.pieceMargin(d.Size), 1, d.Turn*math.Pi/2, canvas.White)
}

func (m Marker) draw(p *painter) {
	p = p.faded(m.Fade)
	radius := m.Size / 2
	if m.Kind != MarkerEmblem && m.Kind != MarkerBattle && m.Kind != MarkerNoSupply && m.Kind != MarkerPartisan {
		radius = m.Size / 8
	}
	p.halo(m.Bounds(), radius, m.Glow)
	side := p.palette.Sides[m.Faction]
	look := art.Marker{Kind: art.MarkerKind(m.Kind), Emblem: side.Emblem, Color: side.Marker, Value: m.Value}
	if b := p.atlas.Board(); m.Kind == MarkerPartisan && b != nil {
		look.Color = p.wood(b.Faction(m.Faction).Proxy.Power).Color
	}
	p.put(look, m.Bounds(), 1.5*p.pieceMargin(m.Size))
}

// UnitIcon is a unit type's silhouette in one ink, as large as fits Rect.
type UnitIcon struct {
	Rect    Rect
	Type    board.UnitType
	Ink     Ink
	OnPaper bool
}

// Bounds implements Item.
func (u UnitIcon) Bounds() Rect { return u.Rect }

func (u UnitIcon) draw(p *painter) {
	p.tinted(art.Unit(p.atlas.Board().Unit(u.Type).Key), u.Rect, 1, p.ink(u.Ink, u.OnPaper))
}
