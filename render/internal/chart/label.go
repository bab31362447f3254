package chart

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"triumph/render/internal/art"
	"triumph/render/internal/canvas"
	"triumph/render/internal/geo"
	"triumph/render/internal/theme"
	"triumph/render/internal/typeset"
	"triumph/rules/board"
)

// Label is an area's name and resources, as a drawing.
type Label struct {
	Text       string // one line, or two
	Face       typeset.Face
	Sea        bool
	Black, Red int        // resources
	Region     *Region    // if set, its stars and signs go beneath
	Star       board.City // if set, the capital's sign goes before its name, since pieces hide the one on the map
	Oil        int
	Base       bool
}

// starRoom is the width that a capital's sign adds to its label.
const starRoom = 15

func (l Label) triangle() float64 { return math.Round(l.Face.Size * 0.62) }

func (l Label) size() (w, h float64) {
	for line := range strings.Lines(l.Text) {
		w, h = max(w, l.Face.Width(strings.TrimSuffix(line, "\n"))), h+l.Face.Size
	}
	if n := l.Black + l.Red; n > 0 {
		w += 2 + float64(n)*l.triangle()
	}
	w += l.emblemRoom()
	if n := l.signs(); n > 0 {
		w, h = max(w, float64(n)*l.Face.Size), h+l.Face.Size
	}
	return math.Ceil(w), h
}

// emblemRoom is the width of the drops of oil and the anchor that follow the name.
func (l Label) emblemRoom() float64 {
	room := float64(l.Oil) * math.Round(0.8*l.Face.Size)
	if l.Base {
		room += l.Face.Size + 2
	}
	return room
}

func (l Label) drawEmblems(c canvas.Canvas, r geo.Rect) {
	side := l.Face.Size
	for i := range l.Oil {
		drawOil(c, geo.Pt(r.Right()-l.emblemRoom()+(float64(i)+0.6)*math.Round(0.8*side), side/2), side)
	}
	if l.Base {
		drawBase(c, geo.Pt(r.Right()-side/2, side/2), side+1)
	}
}

var drop = geo.Path("M 0 -11 C 3 -5 7.5 -1 7.5 3.5 C 7.5 13 -7.5 13 -7.5 3.5 C -7.5 -1 -3 -5 0 -11 Z")

func drawOil(c canvas.Canvas, at geo.Point, side float64) {
	c = c.At(at, side/22)
	c.Stroke(canvas.Hex(0xf5c032), 4, drop...)
	c.Fill(theme.Night, drop...)
	c.Stroke(canvas.White.Alpha(0.8), 1.6, geo.Path("M -4 3.5 Q -3.6 6.6 -1 7.4")...)
}

func drawBase(c canvas.Canvas, at geo.Point, side float64) {
	c.Fill(seaInk, geo.Circle(at, side/2+0.5))
	art.Anchor.Paint(c, geo.Around(at, 0.8*side, 0.8*side), canvas.White)
}

func (l Label) signs() int {
	if l.Region == nil {
		return 0
	}
	return l.Region.Stars + len(l.Region.Signs)
}

func (l Label) drawSigns(c canvas.Canvas, r geo.Rect) {
	side := l.Face.Size
	for i := range l.signs() {
		box := geo.R(r.Center().X+side*(float64(i)-float64(l.signs())/2), r.Bottom()-side, side, side)
		if i >= l.Region.Stars {
			c.Fill(parched.Alpha(0.7), box.Rounded(3))
			l.Region.Signs[i-l.Region.Stars].Paint(c, box.Inset(0.5), ink)
			continue
		}
		star := geo.Star(box.Center(), side*0.5, side*0.22, 5)
		c.Stroke(ink, 1.4, star)
		c.Fill(canvas.Hex(0xf5c032), star)
	}
}

// Draw implements art.Drawing.
func (l Label) Draw(c canvas.Canvas, r geo.Rect) {
	if l.Star != board.NoCity {
		drawCity(c.At(geo.Pt(starRoom/2-1, r.H/2), 6.5/cityRadius[l.Star]), l.Star)
		c, r.W = c.At(geo.Pt(starRoom, 0), 1), r.W-starRoom
	}
	var letters, black, red []geo.Line
	side := l.triangle()
	room := r.W - float64(l.Black+l.Red)*side - l.emblemRoom()
	base := math.Round((l.Face.Size+l.Face.CapHeight())/2*c.Scale()) / c.Scale()
	for i, line := range strings.Split(l.Text, "\n") {
		letters = append(letters, l.Face.Outline(line, geo.Pt((room-l.Face.Width(line))/2, base+float64(i)*l.Face.Size))...)
	}
	for i := range l.Black + l.Red {
		if t := resource(geo.Pt(room+1+float64(i)*side, base), side); i < l.Black {
			black = append(black, t)
		} else {
			red = append(red, t)
		}
	}
	l.drawSigns(c, r)
	if l.Sea {
		c.Paint(shallows.Alpha(0.55), art.Spread(c.Mask(letters...), 1.6*c.Scale()))
		art.Write(c, seaInk.Light(0.75), letters)
		return
	}
	c.Paint(parched.Alpha(0.72), art.Spread(c.Mask(slices.Concat(letters, black, red)...), 1.6*c.Scale()))
	art.Write(c, ink.Light(0.7), letters)
	c.Fill(ink.Light(0.7), black...)
	drawRed(c, red...)
	l.drawEmblems(c, r)
}

// drawRed draws red resources. They are hollow, so that they differ in more than colour.
func drawRed(c canvas.Canvas, triangles ...geo.Line) {
	c.Fill(canvas.Hex(0xc41e14), triangles...)
	for _, t := range triangles {
		middle := t[0].Add(t[1]).Add(t[2]).Mul(1.0 / 3)
		c.Fill(canvas.White, t.Map(func(p geo.Point) geo.Point { return middle.Lerp(p, 0.45) }))
	}
}

// resource is a triangle, by its bottom left corner.
func resource(at geo.Point, side float64) geo.Line {
	return geo.Line{at, at.Add(geo.Pt(side/2, -side)), at.Add(geo.Pt(side, 0))}
}

// Placed is a label and its place, in logical pixels from the board's corner.
type Placed struct {
	Label Label
	Rect  geo.Rect
	Area  board.AreaID
}

// Labeller lays out the labels for one logical zoom.
type Labeller struct {
	Zoom    float64
	cities  []geo.Rect
	wishes  []wish
	blocked []geo.Rect
	tagged  []board.AreaID
	placed  []Placed
	names   []name
	letters []PlacedLetter
}

// wish is a label and where it may go, best first.
type wish struct {
	Placed
	rank  int
	spots []geo.Rect

	capital board.City // unless it is a lesser city
	star    geo.Rect   // most of the capital's sign
}

// place moves the label to its best spot that is not taken, and reports whether it has one.
// A capital whose star is hidden takes one with it, if there is room for both.
func (w *wish) place(blocked, taken []geo.Rect) bool {
	fits := func(more float64) bool {
		return slices.ContainsFunc(w.spots, func(spot geo.Rect) bool {
			w.Rect = geo.R(spot.X-more/2, spot.Y, spot.W+more, spot.H)
			return !slices.ContainsFunc(taken, w.Rect.Overlaps)
		})
	}
	if w.capital != board.NoCity && hidden(w.star, blocked) && fits(starRoom) {
		w.Label.Star = w.capital
		return true
	}
	return fits(0)
}

// hidden reports whether pieces lie on every corner of r. Neighbours in a rank leave a crack, which shows nothing.
func hidden(r geo.Rect, pieces []geo.Rect) bool {
	const crack = 3
	return !slices.ContainsFunc(r.Ring(), func(corner geo.Point) bool {
		return !slices.ContainsFunc(pieces, geo.Around(corner, 2*crack, 2*crack).Overlaps)
	})
}

// Labeller works out which labels the zoom has room for, and where each may go.
func (ch *Chart) Labeller(zoom float64) *Labeller {
	l := &Labeller{Zoom: zoom}
	for i, n := range ch.names() {
		if ch.nationNames[i].Size*zoom >= legible {
			l.names = append(l.names, n)
		}
	}
	page := geo.R(0, 0, ch.Size.X, ch.Size.Y).Inset(11)
	for _, a := range ch.areas {
		if ch.closed(a.ID) {
			continue
		}
		f, radius := ch.Areas[a.ID], cityRadius[a.City]*weight(zoom)
		if f.City != nil {
			l.cities = append(l.cities, geo.Around(f.City.Mul(zoom), 2*radius, 2*radius))
		}
		label, rank := ch.label(&a, zoom)
		w, h := label.size()
		if rank < 3 && w > f.Bounds.W*zoom*[...]float64{0.7, 1, 1.05}[rank] && zoom < 0.3 {
			continue
		}
		if rank == 1 && zoom < 0.24 {
			continue
		}
		if label.Region != nil && label.Region.Stars > 0 {
			l.wishes = append(l.wishes, ch.starredWishes(&a, label, rank, zoom)...)
			continue
		}
		want := wish{Placed: Placed{Label: label, Area: a.ID}, rank: rank}
		if f.City != nil && a.City >= board.SubCapital {
			want.capital, want.star = a.City, geo.Around(f.City.Mul(zoom), radius, radius)
		}
		for _, at := range ch.anchors(&a, zoom, geo.Pt(w/2+radius+2, h/2+radius+1)) {
			at.X = max(page.X*zoom+w/2+2, min(at.X, page.Right()*zoom-w/2-2))
			at.Y = max(page.Y*zoom+h/2+1, min(at.Y, page.Bottom()*zoom-h/2-1))
			want.spots = append(want.spots, geo.Around(at, w, h))
		}
		l.wishes = append(l.wishes, want)
	}
	slices.SortStableFunc(l.wishes, func(a, b wish) int { return cmp.Compare(b.rank, a.rank) })
	return l
}

// label returns an area's label, and how much it matters.
func (ch *Chart) label(a *board.Area, zoom float64) (Label, int) {
	l := Label{Text: a.Name, Black: a.RES - a.RedRES - a.Oil, Red: a.RedRES, Oil: a.Oil}
	l.Base = ch.Board != nil && ch.Board.Regions().Bases.Has(a.ID)
	l.Face = typeset.Face{Font: typeset.SerifSemibold, Size: math.Round(max(12, min(18, 9+10*zoom)))}
	switch n := ch.nation(a.Nation); {
	case ch.regions != nil:
		l.Region = &ch.regions[a.ID-1]
		if len(a.Name) > 11 {
			l.Text = twoLines(a.Name)
		}
		if a.IsSea() {
			l.Sea, l.Face.Font = true, typeset.SerifItalic
		}
		if l.Region.Lesser {
			return l, lesserRank(a, l.Region, zoom)
		}
		return l, 3 + l.Region.Stars
	case a.IsSea():
		l.Sea, l.Face.Font, l.Face.Tracking, l.Text = true, typeset.SerifItalic, 0.03, twoLines(a.Name)
		if a.Kind == board.Ocean && zoom >= 0.3 {
			l.Text, l.Face.Tracking = strings.ToUpper(l.Text), 0.1
		}
		return l, 0
	case a.City >= board.SubCapital:
		l.Face.Font, l.Face.Tracking, l.Text = typeset.SerifBold, 0.03, strings.ToUpper(a.Name)
		return l, int(a.City)
	case n.Rank == board.Minor && n.Capital == a.ID && !ch.lettered(n, zoom):
		return Label{Text: n.Name, Face: typeset.Face{Font: typeset.SerifBold, Size: l.Face.Size}}, 3
	case l.Base || l.Oil > 0:
		return l, 3
	case a.POP+a.RES > 0 || a.Kind == board.Straits:
		return l, 2
	}
	return l, 1
}

// lesserRank ranks a region as a board's area is ranked. Seas come last, and from very far so does land with no signs.
func lesserRank(a *board.Area, r *Region, zoom float64) int {
	switch {
	case a.IsSea():
		return 0
	case len(r.Signs) == 0 && zoom < 0.15:
		return 1
	}
	return 2
}

// lettered reports whether the zoom suits a nation's lettering, or it has none.
func (ch *Chart) lettered(n *board.Nation, zoom float64) bool {
	i := slices.IndexFunc(ch.nationNames, func(f *geo.Feature) bool { return f.Nation == n.Key })
	return i < 0 || ch.nationNames[i].Size*zoom >= legible
}

// twoLines breaks a name at the space nearest its middle.
func twoLines(name string) string {
	best := -1
	for i, r := range name {
		if r == ' ' && (best < 0 || max(i, len(name)-i) < max(best, len(name)-best)) {
			best = i
		}
	}
	if best < 0 {
		return name
	}
	return name[:best] + "\n" + name[best+1:]
}

// anchors are the centres that an area's label may have, best first. Berth is
// how far a centre must be from the city.
func (ch *Chart) anchors(a *board.Area, zoom float64, berth geo.Point) []geo.Point {
	f := ch.Areas[a.ID]
	home := f.Label.Mul(zoom)
	var out []geo.Point
	if f.City != nil {
		for _, d := range [...]geo.Point{{X: berth.X}, {X: -berth.X}, {Y: berth.Y}, {Y: -berth.Y}} {
			out = append(out, f.City.Mul(zoom).Add(d))
		}
		slices.SortStableFunc(out, func(p, q geo.Point) int { return cmp.Compare(p.Sub(home).Len(), q.Sub(home).Len()) })
		// A label that lies over the neighbour seems to name it.
		out = slices.DeleteFunc(out, func(p geo.Point) bool {
			under := ch.coarseAreaAt(p.Mul(1 / zoom))
			return under != a.ID && under != 0 && !ch.area(under).IsSea() && a.City < board.SubCapital
		})
	}
	out = append(out, home)
	for _, d := range nudges {
		if p := home.Add(d); ch.coarseAreaAt(p.Mul(1/zoom)) == a.ID {
			out = append(out, p)
		}
	}
	// A great city is named even from next door, when blocks fill its own area.
	if f.City != nil && a.City >= board.SubCapital {
		for _, reach := range [...]float64{1, 1.5, max(1.75, 4*zoom)} {
			for _, d := range nudges {
				out = append(out, f.City.Mul(zoom).Add(d.Mul(reach)))
			}
		}
	}
	return out
}

// nudges are offsets in logical pixels, nearest first.
var nudges = func() (out []geo.Point) {
	for y := -42.0; y <= 42; y += 6 {
		for x := -36.0; x <= 36; x += 12 {
			out = append(out, geo.Pt(x, y))
		}
	}
	slices.SortStableFunc(out, func(p, q geo.Point) int { return cmp.Compare(p.Len(), q.Len()) })
	return out
}()

// Place returns the labels and the nations' lettering that have room clear of
// each other, of the cities and of the given rectangles. Tagged areas get
// none. The result is good until the next call.
func (l *Labeller) Place(blocked []geo.Rect, tagged ...board.AreaID) ([]Placed, []PlacedLetter) {
	same := func(a, b geo.Rect) bool {
		return math.Abs(a.X-b.X)+math.Abs(a.Y-b.Y)+math.Abs(a.W-b.W)+math.Abs(a.H-b.H) < 1e-6
	}
	if l.placed != nil && slices.Equal(tagged, l.tagged) && slices.EqualFunc(blocked, l.blocked, same) {
		return l.placed, l.letters
	}
	l.blocked, l.tagged = append(l.blocked[:0], blocked...), slices.Clone(tagged)
	taken := l.grantStarsFirst()
	l.letters = l.letters[:0]
	for _, n := range l.names {
		for _, letter := range n.place(l.Zoom, taken) {
			l.letters, taken = append(l.letters, letter), append(taken, letter.Bounds())
		}
	}
	return l.placed, l.letters
}

// grant places the first of some wishes that has room, for each area. It returns all the room that is then taken.
func (l *Labeller) grant(wishes []wish) []geo.Rect {
	l.placed = l.placed[:0]
	taken := slices.Concat(l.blocked, l.cities)
	for _, w := range wishes {
		if !l.settled(w.Area) && w.place(l.blocked, taken) {
			r := w.Rect
			l.placed, taken = append(l.placed, w.Placed), append(taken, geo.R(r.X-4, r.Y-1.5, r.W+8, r.H+3))
		}
	}
	return taken
}

// settled reports whether an area has its label, or wants none.
func (l *Labeller) settled(a board.AreaID) bool {
	return slices.Contains(l.tagged, a) || slices.ContainsFunc(l.placed, func(p Placed) bool { return p.Area == a })
}
