package table

import (
	"cmp"
	"math"
	"slices"

	"triumph/game/internal/domination/rules"
	"triumph/game/internal/domination/words"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/mapview"
	"triumph/render"
	"triumph/rules/board"
)

const (
	// apart is the zoom from which equal units stand side by side, and not as one piece with a count.
	apart = 0.42
	// linksFrom is the zoom from which every link is marked.
	linksFrom = 0.3
	// The band of the board that holds every name and piece, in board units.
	northmost, northmostArctic, southmost = 470.0, 260.0, 2780.0
)

// world is the map with its pieces, and the camera that looks at it. Its zero value is ready for use.
type world struct {
	mapview.View
	leastHeight float64 // of its room, if that varies
	wanted      string  // the key of an area to bring into view
}

// A scene is what stands on the map, and how it answers the pointer.
type scene struct {
	s     *rules.State
	units [][]rules.Unit // by area
	glows []render.AreaGlow
	area  func(rules.Area, *kit.Target) render.Glow
	unit  func(rules.Unit, rules.Area, *kit.Target) render.Glow
	under func() // builds what lies beneath the pieces
}

func unitsOf(s *rules.State) [][]rules.Unit {
	units := make([][]rules.Unit, len(s.Board.Areas))
	for a := range units {
		units[a] = s.Board.UnitsOf(s.Stacks[a])
	}
	return units
}

// Show brings an area into view, given its key.
func (w *world) Show(area string) { w.wanted = area }

// place gives the camera its room. Until the player moves it, it shows the latitudes where the pieces
// stand, at a scale that does not change as the tray rises and falls.
func (w *world) place(b *kit.Builder, r render.Rect, s *rules.State) {
	w.Place(b, Atlas(s.Arctic), r, func(whole render.Camera) render.Camera {
		top := northmost
		if s.Arctic {
			top = northmostArctic
		}
		zoom := min(r.W/whole.Board.X, cmp.Or(w.leastHeight, r.H)/(southmost-top))
		return whole.LookAt(render.Pt(whole.Board.X/2, (top+southmost)/2), zoom)
	})
	if a := rules.Find(s.Board.Areas, w.wanted); a >= 0 {
		w.Reveal(idOf(rules.Area(a)))
	}
	w.wanted = ""
}

// at returns the middle of an area's pieces on the screen.
func (w *world) at(a rules.Area) render.Point {
	// A standing piece shows its top above its face, so it stands a little low.
	return w.At(idOf(a)).Add(render.Pt(0, w.pieceSize()/6))
}

func (w *world) pieceSize() float64 { return math.Round(max(22, min(w.Camera.Zoom*62, 52))) }

func (w *world) build(b *kit.Builder, r render.Rect, sc *scene) {
	w.place(b, r, sc.s)
	b.Clip(r, func() {
		w.BuildSurface(b)
		for a := range sc.s.InPlay().All() {
			w.buildArea(b, sc, a)
		}
		b.Add(render.Map{Camera: w.Camera, Control: holdings(sc.s), Glows: sc.glows})
		w.buildLinks(b, sc.s)
		if sc.under != nil {
			sc.under()
		}
		for a := range sc.s.InPlay().All() {
			w.buildPieces(b, sc, a)
		}
	})
}

// holdings colours each area by its controller, and an inactive nation's by that nation.
func holdings(s *rules.State) (list []render.Holding) {
	for a := range s.InPlay().All() {
		if p := s.Controller(a); p != rules.Nobody {
			list = append(list, render.Holding{Area: idOf(a), Faction: sideOf(rules.Nation(p))})
		} else if (s.Inactive() &^ s.OccupiedBy(rules.Axis)).Has(a) {
			list = append(list, render.Holding{Area: idOf(a), Faction: sideOf(s.Board.Areas[a].Home)})
		}
	}
	return list
}

func (w *world) buildArea(b *kit.Builder, sc *scene, a rules.Area) {
	target := w.Area(idOf(a), string(areaSpot(sc.s.Board, a)), sc.s.Board.Areas[a].Name)
	hovered := b.Hovered() == target.Name
	if hovered {
		target.Tip = words.New(sc.s.Board).AboutArea(sc.s, a)
	}
	if sc.area != nil {
		if glow := sc.area(a, &target); glow != render.NoGlow {
			sc.glows = append(sc.glows, render.AreaGlow{Area: idOf(a), Glow: glow})
		}
	}
	if hovered {
		sc.glows = append(sc.glows, render.AreaGlow{Area: idOf(a), Glow: render.GlowHover})
	}
	b.Target(target)
}

// buildLinks marks each link where it crosses its border: a square by land and a ring by sea.
// From afar, only those of the area under the pointer are marked.
func (w *world) buildLinks(b *kit.Builder, s *rules.State) {
	for a := range s.InPlay().All() {
		hovered := b.Hovered() == string(areaSpot(s.Board, a))
		for other := range (s.Board.Links(a) & s.InPlay()).All() {
			if !hovered && (w.Camera.Zoom < linksFrom || other < a) {
				continue
			}
			out, _ := w.Atlas.Crossing(idOf(a), idOf(other))
			r := render.Around(w.Camera.ToScreen(out), 7, 7)
			if hovered {
				r = r.Inset(-2)
			}
			if s.Board.Areas[a].Land.Has(other) {
				b.Add(render.Box{Rect: r, Ink: render.InkGold, OnPaper: true, Radius: 1})
			} else {
				b.Add(render.Box{Rect: r.Inset(-1), Ink: render.InkLink, OnPaper: true, Radius: r.W, Stroke: 2})
			}
		}
	}
}

func (w *world) buildPieces(b *kit.Builder, sc *scene, a rules.Area) {
	s, all, size := sc.s, sc.units[a], w.pieceSize()
	shown := all
	if w.Camera.Zoom < apart {
		shown = slices.Compact(slices.Clone(all))
	}
	at := w.at(a).Sub(render.Pt((size+2)*float64(len(shown)-1)/2, 0))
	if s.Damaged.Has(a) {
		mark := render.Around(at.Sub(render.Pt(size/2+9, 0)), 16, 16)
		b.Add(render.Box{Rect: mark.Inset(-1), Ink: render.InkDanger, OnPaper: true, Radius: 9},
			render.Icon{Rect: mark.Inset(1), Symbol: render.SymbolWarning})
	}
	for i, u := range shown {
		token := piece(u, render.Pt(math.Round(at.X+(size+2)*float64(i)), math.Round(at.Y)), size)
		if len(shown) < len(all) {
			token.Count = len(slices.DeleteFunc(slices.Clone(all), func(other rules.Unit) bool { return other != u }))
		}
		target := kit.Target{Name: string(unitSpot(s.Board, u, a)), Rect: token.Bounds(), DragThrough: true}
		if sc.unit != nil {
			token.Glow = sc.unit(u, a, &target)
		}
		if i > 0 && shown[i-1] == u { // its twin has the name
			target.Name += "/" + string(rune('a'+i))
			if token.Glow == render.GlowSelected {
				token.Glow = render.NoGlow
			}
		}
		if b.Hovered() == target.Name {
			target.Tip = words.New(s.Board).AboutUnit(s, u, a) + target.Tip
		}
		if token.Glow == render.GlowSelected {
			token.Lift = 1
		}
		b.Target(target)
		b.Add(token)
		if p := s.Commander(u); p != rules.Nobody && u.Type() <= rules.Air && (s.Occupied(p) &^ s.Supplied(p)).Has(a) {
			b.Add(render.Marker{At: token.At.Add(render.Pt(-size/2+2, size/2-2)), Size: 16, Kind: render.MarkerNoSupply})
		}
	}
}

func (w *world) path(areas ...rules.Area) mapview.Path {
	ids := make([]board.AreaID, len(areas))
	for i, a := range areas {
		ids[i] = idOf(a)
	}
	return w.Path(ids...)
}

// route returns the shortest chain of a power's areas between two, or just the two if there is none.
// It is only for drawing: the rules never ask which way a unit went.
func route(s *rules.State, p rules.Power, from, to rules.Area) []rules.Area {
	within := s.Control(p).With(from)
	rings := []rules.AreaSet{rules.Only(to)}
	for reached := rings[0]; !reached.Has(from); {
		ring := s.Board.Next(rings[len(rings)-1]) & within &^ reached
		if ring == 0 {
			return []rules.Area{from, to}
		}
		rings, reached = append(rings, ring), reached|ring
	}
	areas := []rules.Area{from}
	for _, ring := range slices.Backward(rings[:len(rings)-1]) {
		areas = append(areas, (ring & s.Board.Links(areas[len(areas)-1])).First())
	}
	return areas
}
