// Package chart draws the board as a page of a period atlas, a tile at a time.
package chart

import (
	"fmt"
	"sync"
	"sync/atomic"

	"triumph/render/internal/geo"
	"triumph/render/internal/theme"
	"triumph/rules/board"
)

// Chart joins a game's facts to its shapes. It is safe for concurrent use.
type Chart struct {
	facts
	Board      *board.Board // nil if it was made from shapes alone
	Style      *theme.Style
	Size       geo.Point
	Areas      []*geo.Feature // by area id; the first is empty
	Borders    []*geo.Feature // by border id; the first is empty
	Impassable []*geo.Feature

	land, lakes, nationNames []*geo.Feature
	surveyed                 atomic.Pointer[relief]
	grid                     func() *grid
	rough                    func() []geo.Line
	names                    func() []name
	tints                    []int // by nation id
}

// New reads shapes.geojson and checks it against the board.
func New(data []byte, style *theme.Style, b *board.Board) (*Chart, error) {
	features, size, err := geo.ReadShapes(data)
	if err != nil {
		return nil, err
	}
	known := facts{areas: b.Areas(), borders: b.Borders(), nations: b.Nations()}
	ch := &Chart{facts: known, Board: b, Style: style, Size: size}
	return ch, ch.read(features)
}

// FromShapes reads shapes.geojson, and takes the borders from it.
func FromShapes(data []byte, style *theme.Style, regions []Region) (*Chart, error) {
	features, size, err := geo.ReadShapes(data)
	if err != nil {
		return nil, err
	}
	ch := &Chart{Style: style, Size: size}
	if ch.facts, err = factsOf(regions, features); err != nil {
		return nil, err
	}
	return ch, ch.read(features)
}

func (ch *Chart) read(features []*geo.Feature) error {
	ch.Areas, ch.Borders = make([]*geo.Feature, len(ch.areas)+1), make([]*geo.Feature, len(ch.borders)+1)
	ch.Areas[0], ch.Borders[0] = &geo.Feature{}, &geo.Feature{}
	var drawn []*geo.Feature
	for _, f := range features {
		if err := ch.add(f); err != nil {
			return err
		}
		if f.Layer != "link" && f.Layer != "nation-label" {
			drawn = append(drawn, f)
		}
	}
	if err := ch.complete(); err != nil {
		return err
	}
	geo.Soften(drawn)
	ch.grid, ch.tints = sync.OnceValue(ch.index), ch.tintNations()
	ch.rough, ch.names = sync.OnceValue(ch.outline), sync.OnceValue(ch.setNames)
	return nil
}

func (ch *Chart) add(f *geo.Feature) error {
	switch f.Layer {
	case "area":
		id := ch.AreaID(f.ID)
		if id == 0 {
			return fmt.Errorf("the board has no area %q", f.ID)
		}
		if f.Label == nil || len(f.Slots) == 0 {
			return fmt.Errorf("area %q lacks a label or slots", f.ID)
		}
		ch.Areas[id] = f
		if ch.closed(id) {
			ch.Impassable = append(ch.Impassable, f)
		}
	case "border", "link":
		id := ch.Between(ch.AreaID(f.A), ch.AreaID(f.B))
		if id == 0 {
			return fmt.Errorf("the board has no border between %q and %q", f.A, f.B)
		}
		ch.Borders[id] = f
	case "impassable":
		ch.Impassable = append(ch.Impassable, f)
	case "land":
		ch.land = append(ch.land, f)
	case "lake":
		ch.lakes = append(ch.lakes, f)
	case "nation-label":
		ch.nationNames = append(ch.nationNames, f)
	}
	return nil
}

func (ch *Chart) complete() error {
	for _, a := range ch.areas {
		if ch.Areas[a.ID] == nil {
			return fmt.Errorf("area %q has no shape", a.Key)
		}
	}
	for _, b := range ch.borders {
		if ch.Borders[b.ID] == nil {
			return fmt.Errorf("the border between %q and %q has no shape", ch.area(b.A).Key, ch.area(b.B).Key)
		}
	}
	return nil
}

// IsLink reports whether a border joins areas that do not touch. Its shape is then its two ends.
func (ch *Chart) IsLink(id board.BorderID) bool { return ch.Borders[id].Layer == "link" }

// Midpoint is the place marked for a border's symbol, or else the middle of its longest stretch.
func (ch *Chart) Midpoint(id board.BorderID) geo.Point {
	if at := ch.Borders[id].Label; at != nil {
		return *at
	}
	var longest geo.Line
	for _, l := range ch.Borders[id].Lines {
		if l.Length() > longest.Length() {
			longest = l
		}
	}
	at, _ := longest.At(longest.Length() / 2)
	return at
}

// relief is surveyed when a tile first needs it.
func (ch *Chart) relief() *relief {
	r := ch.surveyed.Load()
	if r == nil {
		r = ch.survey()
		ch.surveyed.Store(r)
	}
	return r
}

// Rest lets go of what only baking needs, which is most of a chart's memory.
func (ch *Chart) Rest() { ch.surveyed.Store(nil) }
