package cards

import (
	"strings"

	"triumph/render/internal/art"
	"triumph/render/internal/canvas"
	"triumph/render/internal/geo"
	"triumph/render/internal/typeset"
)

var redRibbon = hex(0x8c1c17)

// redUse prints at the foot of an end what the card is in the civil war, and returns the room that is left:
// a wildcard's two provinces, or an investment card's Red Tech.
func (l *layout) redUse(r geo.Rect) geo.Rect {
	b, lines := l.Chart.Board, []string(nil)
	switch {
	case !l.Red && !l.large:
	case l.card.Wildcard != nil && l.card.Provinces[0] != 0:
		lines = []string{b.Area(l.card.Provinces[0]).Name, b.Area(l.card.Provinces[1]).Name}
		if l.large {
			lines = []string{"Partisans: " + strings.Join(lines, ", ")}
		}
	case l.card.RedTech != 0 && l.large:
		lines = []string{"Red Tech: " + b.Tech(l.card.RedTech).Name}
	case l.card.RedTech != 0 && !l.small:
		lines = []string{strings.TrimSuffix(b.Tech(l.card.RedTech).Name, " Warfare")}
	}
	if lines == nil {
		return r
	}
	const lead = 12
	ribbon := r
	if !l.small {
		ribbon.H = lead*float64(len(lines)) + 3
	}
	ribbon.Y, r.H = r.Bottom()-ribbon.H, r.H-ribbon.H
	ground := redRibbon
	if l.idle {
		ground = l.band
	}
	l.c.Fill(ground, ribbon.Ring())
	for i, line := range lines {
		face := typeset.Face{Font: typeset.SerifSemibold, Size: leastType}
		face.Squeeze = max(0, 1-(l.room-4)/face.Width(line))
		y := ribbon.Center().Y + lead*(float64(i)-float64(len(lines)-1)/2)
		art.Centre(l.c, canvas.White, face, line, geo.Pt(r.X+l.room/2, y))
	}
	return r
}
