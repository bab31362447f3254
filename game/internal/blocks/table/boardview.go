package table

import (
	"cmp"
	"math"
	"slices"
	"time"

	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

const (
	playZoom     = 0.46 // the least at which blocks are easy to click
	openingZoom  = 0.56
	zoomPerNotch = 1.2
	panSpeed     = 900 // pixels a second, by key
	glideTime    = 450 * time.Millisecond
	// handsOff is how long the camera leaves the map where the player put it.
	handsOff = 2 * time.Second
)

// BoardView shows a position on the map, with pan and zoom. The zero value is
// ready, and starts with the whole board in view.
type BoardView struct {
	// Recent is the events whose moves Build draws as arrows.
	Recent []rules.Event
	// Bare leaves the blocks and blockades out, so that who holds what can be seen from afar.
	Bare bool

	camera     render.Camera
	from, goal render.Camera // of a glide; goal is zero if there is none
	glideAt    time.Duration
	wanted     board.AreaID  // to be brought into view at the next build
	home       render.Camera // where the player had it before it followed something; zero if it has not
	centred    bool          // in the middle, even if it shows already
	framing    framing       // to be done at the next build, instead
	marked     board.AreaID
	touched    time.Duration // when the player last moved the map
	keyedAt    time.Duration // when a pan key was last seen down; 0 if none is

	screen render.Rect   // of the last build
	opened time.Duration // when it was first built

	pieces  pieces
	placed  [256]render.Point // where each block was last drawn, in board units
	taken   []render.Rect     // by the blocks, markers and tags of this build
	inSight []render.Rect     // what a tip must not cover, besides what is lit: the route and the army under the pointer
	tips    tips
}

// scene is what a BoardView shows, and what its parts do. Any function may be nil.
type scene struct {
	view   *rules.View
	blocks []rules.Block
	glows  []render.AreaGlow
	limits bool

	area      func(board.AreaID, *kit.Target)
	block     func(rules.Block, *render.Block, *kit.Target)
	partisans func(board.AreaID, *render.Marker, *kit.Target)
	under     func() // builds what lies on the map, beneath the blocks
	over      func()
}

// Show brings an area into view and marks it.
func (m *BoardView) Show(area board.AreaID) { m.wanted, m.marked, m.home = area, area, render.Camera{} }

// Build shows the view in r, for looking at only.
func (m *BoardView) Build(b *kit.Builder, r render.Rect, v *rules.View) {
	s := scene{view: v}
	if !m.Bare {
		s.blocks = slices.Collect(v.Blocks())
	}
	s.area = func(id board.AreaID, t *kit.Target) { m.tips.offer(b, t.Name, func() tip { return aboutArea(v, id) }) }
	s.block = func(u rules.Block, _ *render.Block, t *kit.Target) {
		m.tips.offer(b, t.Name, func() tip { return aboutBlock(v, u.ID) })
	}
	s.partisans = func(id board.AreaID, _ *render.Marker, t *kit.Target) {
		m.tips.offer(b, t.Name, func() tip { return tip{Tip: words.AboutPartisans(v, id)} })
	}
	s.under = func() {
		for _, e := range m.Recent {
			if shows[e.Kind].motion == sliding && e.From != 0 {
				m.drawTrail(b, visited(e.From, e.Route), render.Route{Ink: render.FactionInk(e.Faction), Width: 3.5, Dashed: e.Kind != rules.BlockMoved})
			}
		}
	}
	m.place(b, r)
	m.build(b, &s)
	m.tips.build(b, m)
}

// place gives the map its room, and moves the camera on.
func (m *BoardView) place(b *kit.Builder, r render.Rect) {
	switch c := &m.camera; {
	case c.Zoom == 0:
		*c = b.Atlas.Fit(r)
	case c.View != r && m.screen == b.Bounds():
		// A panel has opened or shut: the board stays where it is, and as large.
		*c = keeping(*c, r)
	default:
		*c = c.Resize(r)
	}
	m.screen, m.opened = b.Bounds(), cmp.Or(m.opened, b.Now()+1)
	if m.framing.whole {
		m.fit(b)
		m.framing, m.wanted = framing{}, 0
	}
	if m.framing.areas != nil {
		m.frame(b, m.framing)
		m.framing, m.wanted, m.home = framing{}, 0, either(m.framing.brief, m.home, render.Camera{})
	}
	if m.wanted != 0 {
		at := b.Atlas.Place(m.wanted).Blocks
		if m.centred || !m.sees(at) {
			// It comes in again, if it had drawn back to show several places.
			m.glide(b, m.camera.LookAt(at, max(m.aim().Zoom, m.home.Zoom)))
		}
	}
	m.wanted, m.centred = 0, false
	m.panByKeys(b)
	if m.goal.Zoom == 0 {
		return
	}
	m.from.View, m.goal = r, keeping(m.goal, r)
	part := 1.0
	if speed := b.Settings().AnimationSpeed; speed > 0 {
		part = float64(b.Now()-m.glideAt) * speed / float64(glideTime)
	}
	if m.camera = m.from.Towards(m.goal, ease(part)); part >= 1 {
		m.goal = render.Camera{}
		return
	}
	b.WakeIn(0)
}

// aim returns the camera as it will come to rest.
func (m *BoardView) aim() render.Camera { return either(m.goal.Zoom != 0, m.goal, m.camera) }

// sees reports whether a board point is well within view, or as near as it can come.
func (m *BoardView) sees(p render.Point) bool {
	c := m.aim()
	return c.View.Inset(48).Contains(c.ToScreen(p)) || c.LookAt(p, c.Zoom).Origin.Dist(c.Origin) < 1
}

// follow brings an area into view, unless the player is busy with the map.
func (m *BoardView) follow(b *kit.Builder, area board.AreaID) {
	if area != 0 && (m.touched == 0 || b.Now()-m.touched > handsOff) {
		m.visit(area)
	}
}

// visit brings an area into view until comeBack.
func (m *BoardView) visit(area board.AreaID) {
	m.wanted = area
	m.leaveHome()
}

// leaveHome remembers where the player has the camera, for comeBack.
func (m *BoardView) leaveHome() {
	if m.home.Zoom == 0 {
		m.home = m.aim()
	}
}

// centre is visit, to the middle of the map.
func (m *BoardView) centre(area board.AreaID) {
	m.visit(area)
	m.centred = true
}

// comeBack returns to where the player had the camera.
func (m *BoardView) comeBack(b *kit.Builder) {
	if m.home.Zoom != 0 {
		m.glide(b, keeping(m.home, m.camera.View))
		m.home, m.wanted = render.Camera{}, 0
	}
}

// keeping gives a camera other room, and leaves the board where it is on the screen.
func keeping(c render.Camera, view render.Rect) render.Camera {
	c.View = view
	return c.ZoomAt(view.Center(), 1)
}

func (m *BoardView) glide(b *kit.Builder, goal render.Camera) {
	m.from, m.goal, m.glideAt = m.camera, goal, b.Now()
}

// steer is the player's own movement of the camera, which ends any glide.
func (m *BoardView) steer(b *kit.Builder, c render.Camera) {
	m.camera, m.goal, m.home, m.touched = c, render.Camera{}, render.Camera{}, b.Now()
}

func (m *BoardView) zoom(b *kit.Builder, at render.Point, notches float64) {
	// A trackpad sends bursts, which must not throw the map from end to end.
	m.steer(b, m.camera.ZoomAt(at, math.Pow(zoomPerNotch, max(-3, min(notches, 3)))))
}

func (m *BoardView) fit(b *kit.Builder) {
	m.home = render.Camera{}
	m.glide(b, m.camera.Fit())
}

func (m *BoardView) panByKeys(b *kit.Builder) {
	axis := func(less, less2, more, more2 kit.Key) float64 {
		return count(b.Held(less) || b.Held(less2)) - count(b.Held(more) || b.Held(more2))
	}
	way := render.Pt(axis(kit.Left, "A", kit.Right, "D"), axis(kit.Up, "W", kit.Down, "S"))
	if way == (render.Point{}) {
		m.keyedAt = 0
		return
	}
	held := time.Second / 60
	if m.keyedAt != 0 {
		held = min(b.Now()-m.keyedAt, 200*time.Millisecond)
	}
	m.keyedAt = b.Now()
	m.steer(b, m.camera.Pan(way.Mul(panSpeed*held.Seconds())))
	b.WakeIn(0)
}

func (m *BoardView) build(b *kit.Builder, s *scene) {
	r := m.camera.View
	m.taken, m.inSight = m.taken[:0], m.inSight[:0]
	b.Key("F", func() { m.fit(b) })
	for key, notches := range map[kit.Key]float64{"+": 1, "=": 1, "-": -1} {
		b.RepeatKey(key, func() { m.zoom(b, r.Center(), notches) })
	}
	b.Clip(r, func() {
		b.Target(kit.Target{
			Name: "map", Rect: r,
			OnClick: func() { m.marked = 0 },
			OnDrag:  func(d kit.Drag) { m.steer(b, m.camera.Pan(d.By)) },
			OnWheel: func(n render.Point) {
				m.steer(b, m.camera.Pan(render.Pt(n.X*kit.NotchHeight, 0)))
				m.zoom(b, b.Pointer(), n.Y)
			},
		})
		m.arrange(b, s)
		m.buildAreas(b, s)
		b.Add(m.picture(s))
		call(s.under)
		m.buildPieces(b, s)
		call(s.over)
	})
}

func areaName(b *board.Board, id board.AreaID) string { return "area/" + b.Area(id).Key }

func (m *BoardView) buildAreas(b *kit.Builder, s *scene) {
	c, atlas, facts := m.camera, b.Atlas, s.view.Board()
	for i := range facts.Areas() {
		id := board.AreaID(i + 1)
		place := atlas.Place(id)
		corner := c.ToScreen(render.Pt(place.Bounds.X, place.Bounds.Y))
		t := kit.Target{
			Name: areaName(facts, id), Label: facts.Area(id).Name, DragThrough: true,
			Rect: render.R(corner.X, corner.Y, place.Bounds.W*c.Zoom, place.Bounds.H*c.Zoom), Spot: c.ToScreen(place.Label),
		}
		if !b.Shows(t.Rect) {
			continue
		}
		t.Shape = func(p render.Point) bool { return atlas.AreaAt(c.ToBoard(p)) == id }
		if s.area != nil {
			s.area(id, &t)
		}
		click := t.OnClick
		t.OnClick = func() {
			m.marked = 0
			call(click)
		}
		b.Target(t)
	}
}

func (m *BoardView) picture(s *scene) render.Map {
	v := s.view
	picture := render.Map{Camera: m.camera, Glows: s.glows, Limits: s.limits, Edition: int64(m.opened)}
	picture.Fronts, picture.Tagged = fronts(v), m.tagged()
	for id := range v.Board().Regions().Land.All() {
		n := v.Nation(words.Polity(v, v.Board().Area(id).Nation))
		switch control := v.Area(id).Control; {
		case n.Status == rules.OutOfPlay:
			picture.Closed.Add(id)
		case control != 0:
			picture.Control = append(picture.Control, render.Holding{Area: id, Faction: control})
		case n.Status == rules.ArmedMinor || n.Status == rules.Orphaned:
			picture.Control = append(picture.Control, render.Holding{Area: id, Faction: board.Neutral})
		case n.Influence > 0:
			picture.Influence = append(picture.Influence, render.Holding{Area: id, Faction: n.Suitor})
		}
	}
	if m.marked != 0 {
		picture.Glows = append(picture.Glows, render.AreaGlow{Area: m.marked, Glow: render.GlowHover})
	}
	return picture
}

// fronts lists the land borders between factions at war.
func fronts(v *rules.View) (all []render.Front) {
	var holders [board.MaxAreas + 1]board.FactionID
	for id := range v.Board().Regions().Land.All() {
		holders[id] = v.Area(id).Control
	}
	for _, b := range v.Board().Borders() {
		x, y := holders[b.A], holders[b.B]
		if x != 0 && y != 0 && x != y && b.Limit > 0 && b.Terrain != board.StraitsBorder && hostile(v, &b, x, y) {
			all = append(all, render.Front{A: b.A, B: b.B})
		}
	}
	return all
}

// addTag adds a tag at the nearest place to its own where it hides nothing.
// Where the map is too crowded for that, it is left out.
func (m *BoardView) addTag(b *kit.Builder, tag render.Tag) {
	if view := m.camera.View; view.Inset(-30).Contains(tag.At) {
		tag.At = kit.Within(tag.Bounds(), view.Inset(2)).Center()
	}
	at, step := whole(tag.At), render.Pt(math.Ceil(tag.Bounds().W/3), 4)
	for down := range 24 {
		for _, by := range []render.Point{{Y: 1}, {Y: -1}, {X: 1, Y: 0.5}, {X: -1, Y: 0.5}, {X: 1, Y: -0.5}, {X: -1, Y: -0.5}} {
			tag.At = at.Add(render.Pt(by.X*step.X*count(down > 8), by.Y*step.Y*float64(down)))
			if !slices.ContainsFunc(m.taken, tag.Bounds().Inset(-1).Overlaps) {
				m.taken = append(m.taken, tag.Bounds())
				if down > 5 { // it has strayed, and must show what it is about
					b.Add(render.Line{Points: []render.Point{at, tag.At}, Width: 1.5, OnPaper: true, Dots: true})
				}
				b.Add(tag)
				return
			}
		}
	}
}
