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
	northmost, northmostArctic, southmost = 440.0, 200.0, 2780.0
)

// europe is the crowded part of the board, from the Atlantic to Persia.
var europe = render.R(880, 545, 2260, 1465)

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

func (w *world) onEurope() bool { return w.Moved && w.Camera == w.Camera.Show(europe) }

func (w *world) toggleEurope() {
	if w.onEurope() {
		w.Moved = false
	} else {
		w.Steer(w.Camera.Show(europe))
	}
}

// at returns the middle of an area's pieces on the screen.
func (w *world) at(a rules.Area) render.Point { return w.At(idOf(a)) }

// pieceSize returns a piece's width.
func (w *world) pieceSize() float64 { return 2 * math.Round(max(15, min(20+w.Camera.Zoom*55, 60)/2)) }

func (w *world) build(b *kit.Builder, r render.Rect, sc *scene) {
	w.place(b, r, sc.s)
	b.Clip(r, func() {
		w.BuildSurface(b)
		for a := range sc.s.InPlay().All() {
			w.buildArea(b, sc, a)
		}
		b.Add(render.Map{Camera: w.Camera, Control: holdings(sc.s), Glows: sc.glows})
		w.buildLinks(b, sc.s)
		w.buildInfluence(b, sc.s)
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
			b.Add(linkMark(w.Camera.ToScreen(out), s.Board.Areas[a].Land.Has(other)))
		}
	}
}

func linkMark(at render.Point, byLand bool) render.Box {
	if byLand {
		return render.Box{Rect: render.Around(at, 7, 7), Ink: render.InkGold, OnPaper: true, Radius: 1}
	}
	return render.Box{Rect: render.Around(at, 9, 9), Ink: render.InkLink, OnPaper: true, Radius: 7, Stroke: 2}
}

// damageMark is a counter, so that names keep clear of it.
func damageMark(at render.Point) render.Token {
	return render.Token{At: at, Size: 16, Symbol: render.SymbolFlame}
}

// buildInfluence plants a power's pennant in each country that its cards have won over (7.4).
func (w *world) buildInfluence(b *kit.Builder, s *rules.State) {
	planted := make([]float64, len(s.Board.Countries))
	for p := range rules.Nobody {
		for c := range s.Sides[p].Influence.All() {
			card := &s.Board.Cards[c]
			at, _ := w.Atlas.Landmark(s.Board.Countries[card.Country].ID)
			pennant := render.Marker{
				At: w.Camera.ToScreen(at).Add(render.Pt(16*planted[card.Country], 0)), Size: 22,
				Kind: render.MarkerInfluence, Faction: sideOf(rules.Nation(p)), Value: card.Value,
			}
			planted[card.Country]++
			tip := s.Board.Nations[p].Name + ": " + words.New(s.Board).Effect(s, c) + ", from " + card.Name + "."
			b.Target(kit.Target{Name: "influence/" + card.ID, Rect: pennant.Bounds(), Tip: tip, DragThrough: true})
			b.Add(pennant)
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
			b.Add(render.Marker{At: token.At.Add(render.Pt(-size/2+2, size/3)), Size: 16, Kind: render.MarkerNoSupply})
		}
	}
	// On the first piece's shoulder, since beside it the mark would lie under a neighbour's.
	if s.Damaged.Has(a) && len(shown) > 0 {
		b.Add(damageMark(at.Sub(render.Pt(size/2-2, size/4))))
	} else if s.Damaged.Has(a) {
		b.Add(damageMark(w.at(a)))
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
