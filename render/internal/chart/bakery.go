package chart

import (
	"fmt"
	"image"
	"runtime/debug"
	"slices"
	"sync"
	"time"
)

// Picture is the outcome of painting in the background.
type Picture struct {
	image *image.RGBA
	fault any
}

// Develop paints a picture, and keeps a panic for whoever takes it: on a
// goroutine of ours it would end the program before the game could be saved.
func Develop(paint func() *image.RGBA) (p Picture) {
	defer func() {
		if r := recover(); r != nil {
			p.fault = fmt.Sprintf("%v\n%s", r, debug.Stack())
		}
	}()
	return Picture{image: paint()}
}

// Take returns the picture, or panics as its painting did.
func (p Picture) Take() *image.RGBA {
	if p.fault != nil {
		panic(p.fault)
	}
	return p.image
}

// Baked is a finished tile.
type Baked struct {
	Tile    Tile
	Picture Picture
}

// Bakery bakes tiles in the background. It has a goroutine only while it has work.
type Bakery struct {
	Chart *Chart

	mu      sync.Mutex
	queue   []Tile
	working bool
	current *Tile
	done    []Baked
	zoom    float64   // of the most urgent tile in the last order
	zoomed  time.Time // when that last changed
}

// Order replaces the tiles waiting to be baked. The first is the most urgent.
func (b *Bakery) Order(tiles []Tile) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if len(tiles) > 0 && tiles[0].Zoom != b.zoom {
		b.zoom, b.zoomed = tiles[0].Zoom, time.Now()
	}
	b.queue = b.queue[:0]
	for _, t := range tiles {
		if (b.current == nil || t != *b.current) && !slices.ContainsFunc(b.done, func(d Baked) bool { return d.Tile == t }) {
			b.queue = append(b.queue, t)
		}
	}
	if !b.working && len(b.queue) > 0 {
		b.working = true
		go b.work()
	}
}

// patience is how long the zoom must hold before its tiles are baked. While
// the wheel turns they would be out of date at once.
const patience = 70 * time.Millisecond

func (b *Bakery) work() {
	b.mu.Lock()
	defer b.mu.Unlock()
	for len(b.queue) > 0 {
		if wait := patience - time.Since(b.zoomed); wait > 0 {
			b.unlocked(func() { time.Sleep(wait) })
			continue
		}
		next := Baked{Tile: b.queue[0]}
		b.current, b.queue = &next.Tile, b.queue[1:]
		b.unlocked(func() { next.Picture = Develop(func() *image.RGBA { return b.Chart.Bake(&next.Tile) }) })
		b.current, b.done = nil, append(b.done, next)
	}
	b.working = false
}

func (b *Bakery) unlocked(f func()) {
	b.mu.Unlock()
	defer b.mu.Lock()
	f()
}

// Ready reports whether any tile is waiting to be collected.
func (b *Bakery) Ready() bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return len(b.done) > 0
}

// Collect hands over the tiles baked since the last call.
func (b *Bakery) Collect() []Baked {
	b.mu.Lock()
	defer b.mu.Unlock()
	done := b.done
	b.done = nil
	return done
}
