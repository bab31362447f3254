// Package chart draws the board as a page of a period atlas, a tile at a time.
package chart

import (
	"fmt"
	"sync"

	"triumph/render/internal/canvas"
	"triumph/render/internal/geo"
	"triumph/rules/board"
)

// Chart joins a board's facts to its shapes. It is safe for concurrent use.
type Chart struct {
	Board      *board.Board
	Size       geo.Point
	Areas      []*geo.Feature // by area id; the first is empty
	Borders    []*geo.Feature // by border id; the first is empty
	Impassable []*geo.Feature
	Link       *geo.Feature

	land, lakes, nations []*geo.Feature
	relief               func() *relief
	grid                 func() *canvas.Mask
	rough                func() []geo.Line
	names                func() []name
	tints                []int // by nation id
}

// New reads shapes.geojson and checks it against the board.
func New(data []byte, b *board.Board) (*Chart, error) {
	features, size, err := geo.ReadShapes(data)
	if err != nil {
		return nil, err
	}
	ch := &Chart{
		Board: b, Size: size, Link: &geo.Feature{},
		Areas: make([]*geo.Feature, len(b.Areas())+1), Borders: make([]*geo.Feature, len(b.Borders())+1),
	}
	ch.Areas[0], ch.Borders[0] = &geo.Feature{}, &geo.Feature{}
	var drawn []*geo.Feature
	for _, f := range features {
		if err := ch.add(f); err != nil {
			return nil, err
		}
		if f.Layer != "link" && f.Layer != "nation-label" {
			drawn = append(drawn, f)
		}
	}
	if err := ch.complete(); err != nil {
		return nil, err
	}
	geo.Soften(drawn)
	ch.relief, ch.grid, ch.tints = sync.OnceValue(ch.survey), sync.OnceValue(ch.index), ch.tintNations()
	ch.rough, ch.names = sync.OnceValue(ch.outline), sync.OnceValue(ch.setNames)
	return ch, nil
}

func (ch *Chart) add(f *geo.Feature) error {
	switch f.Layer {
	case "area":
		id := ch.Board.AreaID(f.ID)
		if id == 0 {
			return fmt.Errorf("the board has no area %q", f.ID)
		}
		if f.Label == nil || len(f.Slots) == 0 {
			return fmt.Errorf("area %q lacks a label or slots", f.ID)
		}
		ch.Areas[id] = f
	case "border", "link":
		id := ch.Board.Between(ch.Board.AreaID(f.A), ch.Board.AreaID(f.B))
		if id == 0 {
			return fmt.Errorf("the board has no border between %q and %q", f.A, f.B)
		}
		if ch.Borders[id] = f; f.Layer == "link" {
			ch.Link = f
		}
	case "impassable":
		ch.Impassable = append(ch.Impassable, f)
	case "land":
		ch.land = append(ch.land, f)
	case "lake":
		ch.lakes = append(ch.lakes, f)
	case "nation-label":
		ch.nations = append(ch.nations, f)
	}
	return nil
}

func (ch *Chart) complete() error {
	for _, a := range ch.Board.Areas() {
		if ch.Areas[a.ID] == nil {
			return fmt.Errorf("area %q has no shape", a.Key)
		}
	}
	for _, b := range ch.Board.Borders() {
		if ch.Borders[b.ID] == nil {
			return fmt.Errorf("the border between %q and %q has no shape", ch.Board.Area(b.A).Key, ch.Board.Area(b.B).Key)
		}
	}
	return nil
}

// AreaAt returns the area at a board point, or 0.
func (ch *Chart) AreaAt(p geo.Point) board.AreaID {
	for id, f := range ch.Areas {
		if f.Bounds.Contains(p) && geo.Inside(f.Lines, p) {
			return board.AreaID(id)
		}
	}
	return 0
}

// Midpoint is the middle of a border's longest stretch.
func (ch *Chart) Midpoint(id board.BorderID) geo.Point {
	var longest geo.Line
	for _, l := range ch.Borders[id].Lines {
		if l.Length() > longest.Length() {
			longest = l
		}
	}
	at, _ := longest.At(longest.Length() / 2)
	return at
}
