package cards

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"triumph/render/internal/art"
	"triumph/render/internal/canvas"
	"triumph/render/internal/geo"
	"triumph/render/internal/theme"
	"triumph/render/internal/typeset"
	"triumph/rules/board"
)

// end draws one end of the card: a name over a picture and, on a large card, its effect.
func (l *layout) end(e end, r geo.Rect) {
	if r.H < 1 {
		return
	}
	l.c.Fill(canvas.Down(r, l.ground.Light(1.08), l.ground), r.Ring())
	shown := geo.R(r.X, r.Y, l.room, r.H)
	switch {
	case len(e.names) == 0:
		l.particulars(e, shown)
		return
	case l.small:
		l.smallEnd(e, shown)
		return
	}
	face, lines := l.title(e.names)
	lead := math.Round(face.Size * 0.98)
	head := lead*float64(len(lines)) + math.Round(face.Size*0.42)
	body := geo.R(r.X, r.Y+head, r.W, r.H-head)
	if l.large && e.text != "" {
		text := min(body.H, paragraphHeight(e.text, r.W-12)+4)
		body.H -= text
		l.paragraph(e.text, geo.R(r.X+6, body.Bottom()+1, r.W-12, text-2))
	}
	if e.nation != 0 {
		l.locator(whole(l.Chart.Board, e.nation), body)
	} else {
		e.picture.Draw(l.c, body)
	}
	if l.idle {
		l.c.Fill(l.ground.Alpha(0.55), body.Ring())
	}
	for i, line := range lines {
		art.Centre(l.c, theme.Night, face, line, geo.Pt(shown.Center().X, r.Y+face.Size*0.74+lead*float64(i)))
	}
}

// smallEnd has room for two lines: a name, and under a nation's what it is worth.
func (l *layout) smallEnd(e end, r geo.Rect) {
	const lead = 11
	face, lines := l.title(e.names)
	if narrow := face.Width(e.names[0]) / (r.W - 3); e.nation != 0 && len(lines) > 1 && narrow < 1.15 {
		face.Squeeze, lines = 1-1/narrow, e.names[:1] // to leave a line for its POP and RES
	}
	at := r.Center().Sub(geo.Pt(0, lead/2.0))
	second := geo.R(r.X, r.Center().Y+1, r.W, lead-1)
	switch n := whole(l.Chart.Board, e.nation); {
	case len(lines) > 1:
	case n.POP+n.RES > 0:
		l.signs(n, second.Center())
	default:
		at = r.Center()
	}
	for i, line := range lines {
		art.Centre(l.c, theme.Night, face, line, at.Add(geo.Pt(0, lead*float64(i))))
	}
}

// whole returns a nation with the POP and RES of its colonies, which diplomacy wins with it.
func whole(b *board.Board, id board.NationID) *board.Nation {
	n := *b.Nation(id)
	n.POP, n.RES = b.Worth(id)
	return &n
}

// locator shows where a nation is, and what it is worth.
func (l *layout) locator(n *board.Nation, r geo.Rect) {
	if r.H < 1 || l.room < 1 {
		return
	}
	const plate = 74
	focus := geo.R(r.X, r.Y, l.room, r.H).Inset(min(l.room, r.H) * 0.1)
	if l.large && !l.idle {
		focus.W -= plate
	}
	l.Chart.Locator(l.c, r, focus, n.ID, l.band.Light(1.2))
	l.c.Fill(l.ink.Alpha(0.5), geo.R(r.X, r.Y, r.W, 0.7).Ring())
	if l.idle { // what it is worth does not matter now
		return
	}
	if l.large {
		l.worth(n, geo.R(r.Right()-plate-5, r.Center().Y-24, plate, 48))
		return
	}
	if width := signRoom(n) + 4; n.POP+n.RES > 0 && width < l.room {
		tab := geo.R(r.X+l.room-width, r.Bottom()-11, width, 11)
		l.c.Fill(theme.Cream.Alpha(0.92), tab.Ring())
		l.signs(n, tab.Center())
	}
}

const signStep, mostSigns = 9, 7

func signRoom(n *board.Nation) float64 {
	if n.POP+n.RES > mostSigns {
		return 4 * signStep
	}
	return signStep * float64(n.POP+n.RES)
}

// signs draws a disc for each POP and a triangle for each RES, as the map does.
func (l *layout) signs(n *board.Nation, centre geo.Point) {
	if n.POP+n.RES > mostSigns {
		for i, number := range []int{n.POP, n.RES} {
			at := centre.Add(geo.Pt(signStep*(2*float64(i)-1.5), 0))
			art.Centre(l.c, theme.Sepia, typeset.Face{Font: typeset.SerifBold, Size: leastType}, strconv.Itoa(number), at)
			sign(l.c.At(at.Add(geo.Pt(signStep-1, 0)), 1), i == 0)
		}
		return
	}
	at := centre.Sub(geo.Pt(signStep*float64(n.POP+n.RES-1)/2, 0))
	for i := range n.POP + n.RES {
		sign(l.c.At(at.Add(geo.Pt(signStep*float64(i), 0)), 1), i < n.POP)
	}
}

func sign(c canvas.Canvas, population bool) {
	if !population {
		c.Fill(theme.Sepia, geo.XY(0, -3.8, 4, 3.4, -4, 3.4))
		return
	}
	c.Stroke(theme.Sepia, 1.1, geo.Circle(geo.Point{}, 3.1).Closed())
	c.Fill(theme.Sepia, geo.Circle(geo.Point{}, 1.5))
}

// worth spells a nation's POP and RES out on a plate.
func (l *layout) worth(n *board.Nation, r geo.Rect) {
	l.c.Shadow(canvas.Black.Alpha(0.3), 2, 1, r.Rounded(3))
	l.c.Fill(theme.Cream, r.Rounded(3))
	l.c.Stroke(l.ink.Alpha(0.6), 1, r.Inset(0.5).Rounded(3))
	face := typeset.Face{Font: typeset.SerifBold, Size: 15}
	for i, line := range []string{strconv.Itoa(n.POP) + " POP", strconv.Itoa(n.RES) + " RES"} {
		y := r.Y + 14 + 20*float64(i)
		sign(l.c.At(geo.Pt(r.X+12, y), 1.4), i == 0)
		art.Centre(l.c, theme.Sepia, face, line, geo.Pt(r.Center().X+8, y))
	}
}

// title picks the fullest form of a name that can be read in the room.
func (l *layout) title(names []string) (face typeset.Face, lines []string) {
	sizes, most, room := []float64{14, 13, leastType}, 2, l.room-2
	if l.large {
		sizes, most, room = []float64{21, 19, 17, 15}, 1, l.room-14
	} else if l.small {
		sizes, room = sizes[1:], l.room-4
	}
	for _, name := range names {
		for _, squeeze := range [...]float64{0, 0.08, 0.16, 0.24} {
			for rows := 1; rows <= most; rows++ {
				tried := sizes
				if rows > 1 || squeeze > 0 {
					tried = sizes[len(sizes)-1:]
				}
				for _, size := range tried {
					face = typeset.Face{Font: typeset.SerifSemibold, Size: size, Squeeze: squeeze}
					if lines = face.Wrap(name, room); len(lines) <= rows && strings.Join(lines, " ") == name {
						return face, lines
					}
				}
			}
		}
	}
	return face, []string{face.Shorten(names[len(names)-1], room)}
}

// particulars is the bottom of a card that is one thing.
func (l *layout) particulars(e end, r geo.Rect) {
	if l.large {
		l.paragraph(e.text, geo.R(r.X+7, r.Y+2, r.W-12, r.H-4))
		return
	}
	if r.H < 18 {
		return
	}
	if lines := gist(e.gists, r); lines != nil {
		for i, line := range lines {
			y := r.Center().Y + gistLead*(float64(i)-float64(len(lines)-1)/2)
			art.Centre(l.c, theme.Night, gistFace, line, geo.Pt(r.Center().X, y))
		}
		return
	}
	kind := "WILD"
	switch {
	case l.card.Intel != nil:
		kind = "SPY"
	case l.card.Science != nil:
		kind = "ANY OF " + strconv.Itoa(l.card.Science.Techs.Len())
	}
	face := typeset.Face{Font: typeset.SerifBold, Size: leastType, Tracking: 0.05}
	if face.Width(kind) > r.W-8 {
		e.picture.Subject.Paint(l.c, r.Inset(min(r.W, r.H)*0.18), l.ink.Alpha(0.6))
		return
	}
	stamp := l.c.At(r.Center(), 1)
	if !l.small {
		stamp = stamp.Turned(-0.14)
	}
	stamp.Stroke(l.ink.Alpha(0.85), 1.2, geo.Around(geo.Point{}, face.Width(kind)+8, 16).Rounded(2))
	art.Centre(stamp, l.ink, face, kind, geo.Point{})
}

var gistFace = typeset.Face{Font: typeset.SerifItalic, Size: leastType}

const gistLead = 11.5

// gist returns the lines of the first text that fits r whole, or nil.
func gist(texts []string, r geo.Rect) []string {
	for _, text := range texts {
		lines := gistFace.Wrap(text, r.W-3)
		if gistLead*float64(len(lines)) <= r.H && strings.Join(lines, " ") == text {
			return lines
		}
	}
	return nil
}

var effectFace = typeset.Face{Font: typeset.Serif, Size: 14}

const effectLead = 16

func paragraphHeight(text string, width float64) float64 {
	return effectLead * float64(len(effectFace.Wrap(text, width)))
}

// paragraph sets text in the middle of r's height, smaller only if it must be.
func (l *layout) paragraph(text string, r geo.Rect) {
	face := effectFace
	lines := face.Wrap(text, r.W)
	for ; float64(len(lines))*math.Floor(face.Size*1.08) > r.H && face.Size > 8; lines = face.Wrap(text, r.W) {
		face.Size -= 0.5
	}
	lead := min(math.Round(face.Size*1.2), math.Floor(r.H/float64(len(lines))))
	y := math.Round(r.Center().Y - lead*float64(len(lines)-1)/2 + face.CapHeight()/2)
	for _, line := range lines {
		x := r.Center().X - face.Width(line)/2
		if who, rest, ok := strings.Cut(line, ":"); ok && l.isFaction(who) {
			bold := typeset.Face{Font: typeset.SerifBold, Size: face.Size}
			who += ":"
			art.Write(l.c, l.ink, bold.Outline(who, geo.Pt(x, y)))
			x, line = x+bold.Width(who), rest
		}
		art.Write(l.c, theme.Night, face.Outline(line, geo.Pt(x, y)))
		y += lead
	}
}

func (l *layout) isFaction(name string) bool {
	return slices.ContainsFunc(l.Chart.Board.Factions(), func(f board.Faction) bool { return f.Name == name })
}
