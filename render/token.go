package render

import (
	"math"
	"strconv"

	"triumph/render/internal/art"
	"triumph/render/internal/theme"
	"triumph/rules/board"
)

// TokenShape is what a Token is made as.
type TokenShape uint8

// The shapes.
const (
	TokenDisc   TokenShape = iota // a round counter
	TokenSquare                   // a square counter
	TokenCube                     // a small wooden cube, with no face
	TokenFigure                   // its Unit cut out of wood, Size wide and three quarters as high
)

// Token is a plain piece in a side's colour, for any game. Its face is the first
// that it has of Unit and Symbol, or else its side's emblem. It reads from 20 px.
type Token struct {
	At     Point // the centre
	Size   float64
	Side   board.FactionID // by its place in map.toml; 0 is nobody's
	Shape  TokenShape
	Unit   string // a silhouette's name, such as "infantry", "fleet" or "air-force"
	Symbol Symbol
	Count  int  // shown in a corner, if more than one
	Gilt   bool // edged in gold, as a counter that has been upgraded
	Lift   float64
	Glow   Glow
	Dull   bool
	Fade   float64
}

// Bounds implements Item.
func (t Token) Bounds() Rect {
	if t.Shape == TokenFigure {
		return Around(t.At, t.Size, 2*math.Round(t.Size*3/8))
	}
	return Around(t.At, t.Size, t.Size)
}

func (t Token) draw(p *painter) {
	p = p.faded(t.Fade)
	side, r := p.palette.Sides[t.Side], t.Bounds().Move(Pt(0, -0.14*t.Size*t.Lift))
	var look art.Drawing = art.Token{
		Color: side.Marker, Round: t.Shape == TokenDisc, Cube: t.Shape == TokenCube, Gilt: t.Gilt,
		Unit: art.Unit(t.Unit), Symbol: symbols[t.Symbol], Emblem: side.Emblem,
	}
	switch t.Shape {
	case TokenDisc:
		p.halo(r, t.Size/2, t.Glow)
	case TokenSquare, TokenCube:
		p.halo(r, math.Round(t.Size/8), t.Glow)
	case TokenFigure:
		look = art.Figure{Color: side.Marker, Unit: art.Unit(t.Unit), Emblem: side.Emblem}
		p.halo(r.Inset(-1), math.Round(t.Size/5), t.Glow)
	}
	p.warped(look, r, 1.5*p.pieceMargin(t.Size), 1+0.12*t.Lift, 0, tint(t.Dull))
	if t.Count > 1 {
		p.number(t.countAt(r), strconv.Itoa(t.Count), theme.BrassLit, theme.Night)
	}
}

// countAt returns the middle of the count of a token that stands in r.
func (Token) countAt(r Rect) Point { return Pt(r.Right()-2, r.Y+2) }
