package table

import (
	"math"

	"triumph/game/internal/cataclysm/rules"
	"triumph/game/internal/cataclysm/words"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/mapview"
	"triumph/render"
	"triumph/rules/board"
)

// A theater is a part of the board that the camera has a shortcut to.
type theater struct {
	name  string
	key   kit.Key
	frame render.Rect // in board units; empty for the whole board
}

var theaters = [...]theater{
	{"Europe", "E", render.R(1230, 500, 3040, 2160)},
	{"Pacific", "R", render.R(5080, 960, 3400, 2900)},
	{"World", "F", render.Rect{}},
}

const (
	europe = iota
	pacific
	wholeWorld
)

// world is the map with its pieces, and the camera that looks at it. Its zero value is ready for use.
type world struct {
	mapview.View
	theater int
	wanted  rules.Area    // to bring into view
	strayed render.Camera // where wanted last took the camera, if that was outside both theaters
	framed  bool          // the camera has been brought to the decision on show
}

// A scene is what stands on the map, and how it answers the pointer.
type scene struct {
	*position
	units []group
	glows []render.AreaGlow
	area  func(rules.Area, *kit.Target) render.Glow
	stack func([]group, *kit.Target) render.Glow
	tag   func(rules.Area) string // to stand over an area's pieces, unless it is empty
	under func()                  // builds what lies beneath the pieces
}

func (w *world) show(theater int) { w.theater, w.Moved = theater, false }

func (w *world) place(b *kit.Builder, r render.Rect, facts *rules.Board) {
	home := func(whole render.Camera) render.Camera {
		if frame := theaters[w.theater].frame; !frame.Empty() {
			return whole.Show(frame)
		}
		return whole
	}
	w.Place(b, atlas(), r, home)
	a := w.wanted
	if w.wanted = rules.NoArea; a == rules.NoArea || w.shows(a) {
		return
	}
	if !w.Moved || w.Camera == w.strayed { // a zoom that the player has chosen is kept
		w.show(theaterOf(facts, a))
		w.Place(b, atlas(), r, home)
		defer func() { w.strayed = w.Camera }()
	}
	w.Reveal(board.AreaID(a))
}

func theaterOf(b *rules.Board, a rules.Area) int {
	if b.Areas[a].Map == "pacific" {
		return pacific
	}
	return europe
}

func (w *world) shows(a rules.Area) bool { return w.Atlas != nil && w.Shows(board.AreaID(a)) }

func (w *world) at(a rules.Area) render.Point { return w.At(board.AreaID(a)) }

func (w *world) pieceSize() float64 { return math.Round(max(15, min(9+w.Camera.Zoom*48, 54))) }

func (w *world) build(b *kit.Builder, r render.Rect, sc *scene) {
	w.place(b, r, sc.Board)
	b.Clip(r, func() {
		w.BuildSurface(b)
		for a := range sc.Board.All.All() {
			w.buildArea(b, sc, a)
		}
		b.Add(render.Map{Camera: w.Camera, Control: holdings(sc.position), Glows: sc.glows, Fronts: fronts(sc.position)})
		if sc.under != nil {
			sc.under()
		}
		w.buildBases(b, sc)
		w.buildPieces(b, sc)
	})
}

func holdings(p *position) (list []render.Holding) {
	for a, holder := range p.holders {
		if holder != rules.Nobody {
			list = append(list, render.Holding{Area: board.AreaID(a), Faction: sideOf(holder)})
		}
	}
	return list
}

func fronts(p *position) (list []render.Front) {
	for _, border := range p.Board.Borders {
		if border.Kind == "land" && p.Powers[p.holders[border.A]].Enemies.Has(p.holders[border.B]) {
			list = append(list, render.Front{A: board.AreaID(border.A), B: board.AreaID(border.B)})
		}
	}
	return list
}

func (w *world) buildArea(b *kit.Builder, sc *scene, a rules.Area) {
	id := board.AreaID(a)
	target := w.Area(id, string(areaSpot(sc.Board, a)), sc.Board.Areas[a].Name)
	hovered := b.Hovered() == target.Name || b.Hovered() == deskPrefix+target.Name
	if hovered {
		target.Tip = words.New(sc.Board).AboutArea(&sc.State, a)
	}
	if sc.area != nil {
		if glow := sc.area(a, &target); glow != render.NoGlow {
			sc.glows = append(sc.glows, render.AreaGlow{Area: id, Glow: glow})
		}
	}
	if hovered {
		sc.glows = append(sc.glows, render.AreaGlow{Area: id, Glow: render.GlowHover})
	}
	b.Target(target)
}

// buildBases marks each base where it lies, in its owner's colour. They are part of their areas' targets.
func (w *world) buildBases(b *kit.Builder, sc *scene) {
	for a := range sc.Board.All.All() {
		base, status := sc.Board.Areas[a].Base, &sc.Areas[a]
		size := math.Round(w.pieceSize() * 0.68)
		token := emblem(status.Base, w.Camera.ToScreen(w.Atlas.Place(board.AreaID(a)).Base), size)
		if status.SpecialBase {
			token.Side, base.Naval = sideOf(rules.UK), true
		}
		if base.Air && (!base.Naval || w.Camera.Zoom >= pilesByPower) {
			airfield := token
			airfield.Symbol = render.SymbolPlane
			if base.Naval {
				airfield.At.X, token.At.X = token.At.X+size/2, token.At.X-size/2
			}
			b.Add(airfield)
		}
		if base.Naval {
			token.Symbol = render.SymbolAnchor
			b.Add(token)
		}
	}
}

// theaterButtons returns the shortcuts to the parts of the map.
func (w *world) theaterButtons() (buttons []kit.Button) {
	for i, t := range theaters {
		buttons = append(buttons, kit.Button{
			Name: "theater/" + t.name, Label: t.name, Key: t.key, Tip: "Key: " + string(t.key),
			Selected: w.theater == i && !w.Moved, OnClick: func() { w.show(i) },
		})
	}
	return buttons
}
