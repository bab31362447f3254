package cards

import (
	"strconv"
	"strings"

	"triumph/render/internal/art"
	"triumph/render/internal/canvas"
	"triumph/render/internal/geo"
	"triumph/render/internal/theme"
	"triumph/render/internal/typeset"
	"triumph/rules/board"
)

// drawBand draws the command or the factory value, across the middle of the card.
func (l *layout) drawBand(r geo.Rect) {
	l.c.Fill(canvas.Down(r, l.band.Light(1.12), l.band.Light(0.85)), r.Ring())
	if !l.small {
		l.c.Fill(theme.BrassLit.Alpha(0.8), geo.R(r.X, r.Y+1.5, r.W, 0.8).Ring(), geo.R(r.X, r.Bottom()-2.3, r.W, 0.8).Ring())
	}
	r.W = l.room
	symbol, value, letter, word, caption := art.Factory, l.card.Factory, "", "Factory", "raises IND"
	if l.card.Deck == board.ActionDeck {
		season := l.card.Season.String()
		symbol, value, letter = seasonSymbols[l.card.Season], l.card.Command, string(rune(l.card.Priority))
		word, caption = strings.ToUpper(season[:1])+season[1:], "moves "+strconv.Itoa(value)+" blocks"
	}
	number, y := strconv.Itoa(value), r.Center().Y
	bold := func(size float64) typeset.Face { return typeset.Face{Font: typeset.SerifBold, Size: size} }
	switch {
	case l.large && r.W > 0.9*roomyWidth:
		l.seal(geo.Pt(r.Right()-28, y), 18, number)
		if letter == "" {
			symbol.Paint(l.c, geo.Around(geo.Pt(r.X+28, y), 32, 32), theme.Cream)
		} else {
			art.Centre(l.c, theme.BrassLit, bold(34), letter, geo.Pt(r.X+28, y))
		}
		if l.idle {
			art.Centre(l.c, canvas.White, bold(19), word, r.Center())
			return
		}
		art.Centre(l.c, canvas.White, bold(19), word, geo.Pt(r.Center().X, y-8))
		italic := typeset.Face{Font: typeset.SerifItalic, Size: 14}
		art.Centre(l.c, theme.Cream, italic, caption, geo.Pt(r.Center().X, y+10))
	case r.W >= 110 && !l.small:
		l.seal(geo.Pt(r.Right()-17, y), 13, number)
		if letter == "" {
			symbol.Paint(l.c, geo.Around(geo.Pt(r.X+15, y), 18, 18), theme.Cream)
		} else {
			art.Centre(l.c, theme.BrassLit, bold(24), letter, geo.Pt(r.X+15, y))
		}
		art.Centre(l.c, canvas.White, bold(16).Shrink(word, r.W-62), word, geo.Pt(r.Center().X-1, y))
	case r.W >= 74:
		radius := min(9.5, r.W/10, r.H/2-0.5)
		if letter == "" {
			symbol.Paint(l.c, geo.Around(geo.Pt(r.X+8, y), 11, 11), theme.BrassLit)
		} else {
			art.Centre(l.c, theme.BrassLit, bold(max(leastType, radius*1.5)), letter, geo.Pt(r.X+7.5, y))
		}
		face := typeset.Face{Font: typeset.SerifSemibold, Size: leastType}
		face.Squeeze = max(0, 1-(r.W-2*radius-22)/face.Width(word))
		art.Centre(l.c, canvas.White, face, word, geo.Pt(r.Center().X+6.5-radius, y))
		l.seal(geo.Pt(r.Right()-radius-1.5, y), radius, number)
	case r.W >= 52:
		centre := r.Center().X
		if letter == "" {
			centre -= 7
		}
		art.Centre(l.c, theme.BrassLit, bold(15), letter, geo.Pt(centre-19, y))
		symbol.Paint(l.c, geo.Around(geo.Pt(centre-3, y), 16, 16), theme.Cream)
		l.seal(geo.Pt(centre+17, y), 9.5, number)
	default:
		symbol.Paint(l.c, geo.Around(geo.Pt(r.Center().X, y-6), 11, 11), theme.Cream)
		art.Centre(l.c, canvas.White, bold(13), letter+number, geo.Pt(r.Center().X, y+6))
	}
}

// seal is a number on a pale disc.
func (l *layout) seal(at geo.Point, radius float64, number string) {
	l.c.Shadow(canvas.Black.Alpha(0.4), 2, 1, geo.Circle(at, radius))
	l.c.Fill(theme.Cream, geo.Circle(at, radius))
	face := typeset.Face{Font: typeset.SerifBold, Size: max(leastType, radius*1.5)}
	if len(number) > 1 {
		face.Size, face.Squeeze = max(leastType, radius*1.3), 0.1
	}
	art.Centre(l.c, theme.Night, face, number, at)
}
