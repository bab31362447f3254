package art

import (
	"triumph/render/internal/canvas"
	"triumph/render/internal/geo"
	"triumph/render/internal/theme"
	"triumph/render/internal/typeset"
)

// Logo is the game's name in raised brass letters.
type Logo struct{ Sides [3]theme.Side }

// Draw implements Drawing.
func (l Logo) Draw(c canvas.Canvas, r geo.Rect) {
	c = c.At(r.Center(), min(r.W/400, r.H/100))
	face := typeset.Face{Font: typeset.SerifBold, Size: 90, Tracking: 0.05}.Shrink("TRIUMPH", 392)
	letters := face.Centred("TRIUMPH", pt(0, -12))
	c.Shadow(black.Alpha(0.9), 7, 4, letters...)
	for depth := 2.4; depth > 0; depth -= 0.6 {
		c.At(pt(depth*0.4, depth), 1).Fill(theme.BrassDark.Light(0.6), letters...)
	}
	c.Fill(hex(0xfff4cf), letters...)
	metal := canvas.Down(geo.R(0, -40, 0, 56), hex(0xfbeab4), hex(0xeccb7c), hex(0xc79a47), hex(0xdcb662), hex(0xa47a32))
	c.Within(letters...).At(pt(0.5, 0.7), 1).Fill(metal, letters...)
	faint := theme.Brass.Alpha(0)
	c.Fill(canvas.Gradient(pt(-200, 0), pt(200, 0), faint, theme.Brass, theme.Brass, theme.Brass, theme.Brass, faint),
		geo.R(-196, 36, 146, 1).Ring(), geo.R(50, 36, 146, 1).Ring())
	for i, side := range l.Sides {
		Marker{Emblem: side.Emblem, Color: side.Marker}.Draw(c, geo.Around(pt(float64(i-1)*29, 36.5), 22, 22))
	}
}
