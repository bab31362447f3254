package table

import (
	"cmp"
	"math"
	"slices"

	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

const (
	minBlock, maxBlock = 17, 64
	// armyGap is the least room between the blocks of two areas, in blocks, so that they do not read as one army.
	armyGap = 0.45
)

func blockName(id rules.BlockID) string { return "block/" + id.String() }

// face returns a block as a seat sees it.
func face(u rules.Block) render.Block {
	item := render.Block{Power: u.Power, Type: u.Type, CV: u.CV, Moved: u.Moved}
	switch {
	case u.FaceUp:
		item.Facing = render.FaceUp
	case u.Escaped && u.CV == 0:
		item.Facing = render.FaceDown
	case u.CV == 0:
		item.Facing, item.Type, item.CV, item.Seen = render.Hidden, u.Seen.Type, u.Seen.CV, u.Seen.Type != 0
	}
	switch {
	case u.Escaped:
		item.Mark = render.MarkEscaped
	case u.Invader:
		item.Mark = render.MarkLanding
	}
	return item
}

// runs splits a sorted list where its key changes.
func runs[T any, K comparable](list []T, key func(T) K) [][]T {
	var all [][]T
	for start, i := 0, 1; i <= len(list); i++ {
		if i == len(list) || key(list[i]) != key(list[start]) {
			all, start = append(all, list[start:i]), i
		}
	}
	return all
}

func blockSizeAt(zoom float64) float64 { return math.Round(max(minBlock, min(8.5+43*zoom, maxBlock))) }

func (m *BoardView) blockSize() float64 { return blockSizeAt(m.camera.Zoom) }

func (m *BoardView) markerSize() float64 { return math.Round(max(22, min(38, 12+34*m.camera.Zoom))) }

// pieces is where the blocks and markers stand on the map.
type pieces struct {
	ground     ground
	formations map[board.AreaID]*formation
	formedFor  turnKey

	// These are for one build.
	armies  []army
	markers []render.Marker
	restive []board.AreaID // where the last of the markers, the partisans, are
}

// turnKey says whose eyes the formations are for, and when. They close their gaps at each new turn.
type turnKey struct {
	seat  rules.Seat
	date  rules.Date
	mover board.FactionID
}

// army is an area's blocks on the screen.
type army struct {
	layout
	area   board.AreaID
	blocks []rules.Block
	rect   render.Rect
	side   float64 // of a block
	battle bool    // its marker takes the right of rect
}

// arrange finds a place on the screen for each army and marker.
func (m *BoardView) arrange(b *kit.Builder, s *scene) {
	p, v, c := &m.pieces, s.view, m.camera
	if p.ground.atlas != b.Atlas {
		*p = pieces{ground: ground{b.Atlas, map[[2]int16]board.AreaID{}}}
	}
	if key := (turnKey{v.Seat(), v.Date(), v.Turn().Faction}); key != p.formedFor || p.formations == nil {
		p.formedFor, p.formations = key, map[board.AreaID]*formation{}
	}
	// The viewer's own side stands below, as on the battle board; in public, the side whose turn it is.
	near := cmp.Or(v.Seat(), v.SeatOf(v.Turn().Faction))
	slices.SortFunc(s.blocks, func(a, b rules.Block) int {
		below := cmp.Compare(count(near.Plays(a.Faction)), count(near.Plays(b.Faction)))
		return cmp.Or(cmp.Compare(a.Area, b.Area), below, cmp.Compare(b.Faction, a.Faction))
	})
	// They are spaced out from the board's corner, so that panning moves none of them by a pixel.
	var rects []render.Rect
	margin := armyGap / 2 * m.blockSize()
	p.armies, p.markers = p.armies[:0], m.markersOn(b, v, p.markers[:0])
	for _, here := range runs(s.blocks, func(u rules.Block) board.AreaID { return u.Area }) {
		area := here[0].Area
		f := p.formation(area, runs(here, func(u rules.Block) board.FactionID { return u.Faction }))
		a := army{layout: f.layAt(b.Atlas.Place(area), c.Zoom), area: area, blocks: here, side: f.blockSize(c.Zoom)}
		r := render.Around(f.centre.Mul(c.Zoom), a.size.X*a.side, a.size.Y*a.side)
		if a.battle = v.Area(area).Battle && len(a.fronts) > 0; a.battle {
			r.X, r.W = r.X-a.markerSize()/2, r.W+a.markerSize()+2
		}
		p.armies, rects = append(p.armies, a), append(rects, r.Inset(-margin))
	}
	for _, marker := range p.markers {
		rects = append(rects, marker.Bounds())
	}
	spaceOut(rects, render.R(0, 0, c.Board.X*c.Zoom, c.Board.Y*c.Zoom))
	for i := range p.armies {
		a := &p.armies[i]
		a.rect = rects[i].Inset(margin).Move(c.Origin)
		for _, st := range a.stands {
			if slices.ContainsFunc(a.blocks, func(u rules.Block) bool { return u.ID == st.id }) {
				m.placed[st.id] = c.ToBoard(a.middle().Add(st.at.Mul(a.side)))
			}
		}
	}
	for i := range p.markers {
		p.markers[i].At = m.onScreen(rects[len(p.armies)+i].Center().Mul(1 / c.Zoom))
	}
}

func (p *pieces) formation(area board.AreaID, sides [][]rules.Block) *formation {
	if f := p.formations[area]; f == nil || !f.holds(sides) {
		p.formations[area] = p.ground.form(area, sides)
	}
	return p.formations[area]
}

func (a *army) markerSize() float64 { return max(16, math.Round(0.72*a.side)) }

// middle is the centre of an army's blocks.
func (a *army) middle() render.Point { return render.Pt(a.rect.X+a.size.X*a.side/2, a.rect.Center().Y) }

// onScreen is the whole pixel for a board point. It moves with the map's own pixels.
func (m *BoardView) onScreen(p render.Point) render.Point {
	const hair = 0.01 // so that a tie does not flicker with rounding error
	return whole(m.camera.Origin).Add(whole(p.Mul(m.camera.Zoom).Add(render.Pt(hair, hair))))
}

// markersOn appends the influence and blockade markers, placed from the board's corner.
func (m *BoardView) markersOn(b *kit.Builder, v *rules.View, markers []render.Marker) []render.Marker {
	add := func(at render.Point, marker render.Marker) {
		marker.At, marker.Size = at.Mul(m.camera.Zoom), m.markerSize()
		markers = append(markers, marker)
	}
	for _, n := range v.Board().Nations() {
		if standing := v.Nation(n.ID); standing.Influence > 0 {
			pennant := render.Marker{Kind: render.MarkerInfluence, Faction: standing.Suitor, Value: standing.Influence}
			add(b.Atlas.Place(n.Capital).Blocks, pennant)
		}
	}
	if m.Bare {
		return markers
	}
	for id := range v.Board().Regions().Economy.All() {
		switch v.Area(id).Blockade {
		case rules.FullBlockade:
			add(b.Atlas.Place(id).City, render.Marker{Kind: render.MarkerBlockade})
		case rules.MedBlockade:
			add(b.Atlas.Place(id).City, render.Marker{Kind: render.MarkerMedBlockade})
		}
	}
	m.pieces.restive = m.pieces.restive[:0]
	for id := range v.Board().Regions().China.All() {
		if n := v.Area(id).Partisans; n > 0 {
			m.pieces.restive = append(m.pieces.restive, id)
			add(b.Atlas.Place(id).Blocks, render.Marker{Kind: render.MarkerPartisan, Faction: partisanSide(v.Board()), Value: n})
		}
	}
	return markers
}

// armyIn returns the room that an area's blocks take on the screen, or a block's worth where they would go.
func (m *BoardView) armyIn(b *kit.Builder, area board.AreaID) render.Rect {
	for i := range m.pieces.armies {
		if a := &m.pieces.armies[i]; a.area == area {
			return render.Around(a.middle(), a.size.X*a.side, a.rect.H)
		}
	}
	return render.Around(m.camera.ToScreen(b.Atlas.Place(area).Blocks), m.blockSize(), m.blockSize())
}

// anchor is the middle of an area's blocks, or of its room for them, on the screen.
func (m *BoardView) anchor(b *kit.Builder, id board.AreaID) render.Point {
	return m.armyIn(b, id).Center()
}

// buildPieces adds the markers and the blocks. Those off the screen are added too,
// so that names keep clear of them and do not hop as the map pans.
func (m *BoardView) buildPieces(b *kit.Builder, s *scene) {
	for i, marker := range m.pieces.markers {
		if k := i - len(m.pieces.markers) + len(m.pieces.restive); k >= 0 && s.partisans != nil {
			id := m.pieces.restive[k]
			t := kit.Target{Name: "partisans/" + b.Board.Area(id).Key, Rect: marker.Bounds(), DragThrough: true}
			s.partisans(id, &marker, &t)
			b.Target(t)
		}
		b.Add(marker)
		m.taken = append(m.taken, marker.Bounds())
	}

	for i := range m.pieces.armies {
		a := &m.pieces.armies[i]
		m.taken = append(m.taken, a.rect)
		m.buildFronts(b, a)
		for _, st := range a.stands {
			k := slices.IndexFunc(a.blocks, func(u rules.Block) bool { return u.ID == st.id })
			if k < 0 {
				continue
			}
			u := a.blocks[k]
			m.buildBlock(b, s, u, a.side, needsSupply(s.view, u) && s.view.Unsupplied(u))
		}
	}
	m.nameBattles(b, s.view.Board())
}

// tagged lists the battles that are near enough to be named by a tag, since their ranks leave no room for a label.
func (m *BoardView) tagged() (areas []board.AreaID) {
	for _, a := range m.pieces.armies {
		if a.battle && m.camera.Zoom >= playZoom {
			areas = append(areas, a.area)
		}
	}
	return areas
}

func (m *BoardView) nameBattles(b *kit.Builder, facts *board.Board) {
	for _, area := range m.tagged() {
		if r := m.armyIn(b, area); b.Shows(r) {
			m.addTag(b, render.Tag{At: render.Pt(r.Center().X, r.Y-12), Text: facts.Area(area).Name})
		}
	}
}

func needsSupply(v *rules.View, u rules.Block) bool {
	return u.Type != 0 && v.Board().Unit(v.Fights(u.Type, u.Area)).NeedsSupply
}

// buildFronts draws the line between enemy ranks, with the battle's marker at its end.
func (m *BoardView) buildFronts(b *kit.Builder, a *army) {
	if !a.battle {
		return
	}
	size := a.markerSize()
	for i, y := range a.fronts {
		y = math.Round(a.rect.Center().Y + y*a.side)
		ends := []render.Point{{X: a.rect.X - 2, Y: y}, {X: a.rect.Right() - size/2, Y: y}}
		b.Add(render.Line{Points: ends, Ink: render.InkDanger, OnPaper: true, Width: max(2.5, a.side/8)})
		if i == len(a.fronts)-1 {
			b.Add(render.Marker{Kind: render.MarkerBattle, At: whole(ends[1]), Size: size})
		}
	}
}

func (m *BoardView) buildBlock(b *kit.Builder, s *scene, u rules.Block, size float64, cutOff bool) {
	item := face(u)
	item.At, item.Size = m.onScreen(m.placed[u.ID]), size
	if cutOff {
		item.Mark = render.MarkCutOff
	}
	if b.Shows(item.Bounds().Inset(-item.Size / 2)) {
		r := item.Bounds()
		top := math.Round(blockTop * item.Size)
		t := kit.Target{Name: blockName(u.ID), Rect: render.R(r.X, r.Y-top, r.W, r.H+top), DragThrough: true}
		t.Spot = render.Pt(item.At.X, t.Rect.Y+hiddenStep*item.Size/2) // what shows of it behind another
		if s.block != nil {
			s.block(u, &item, &t)
		}
		b.Target(t)
	}
	b.Add(item)
}
