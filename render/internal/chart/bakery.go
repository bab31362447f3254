package chart

import (
	"image"
	"slices"
	"sync"
)

// Baked is a finished tile.
type Baked struct {
	Tile  Tile
	Image *image.RGBA
}

// Bakery bakes tiles in the background. It has a goroutine only while it has work.
type Bakery struct {
	Chart *Chart

	mu      sync.Mutex
	queue   []Tile
	current *Tile
	done    []Baked
}

// Order replaces the tiles waiting to be baked. The first is the most urgent.
func (b *Bakery) Order(tiles []Tile) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.queue = b.queue[:0]
	for _, t := range tiles {
		if (b.current == nil || t != *b.current) && !slices.ContainsFunc(b.done, func(d Baked) bool { return d.Tile == t }) {
			b.queue = append(b.queue, t)
		}
	}
	if b.current == nil && b.next() {
		go b.work(b.current)
	}
}

// next takes a tile from the queue, with the lock held.
func (b *Bakery) next() bool {
	if len(b.queue) == 0 {
		b.current = nil
		return false
	}
	t := b.queue[0]
	b.current, b.queue = &t, b.queue[1:]
	return true
}

func (b *Bakery) work(t *Tile) {
	for t != nil {
		img := b.Chart.Bake(t)
		b.mu.Lock()
		b.done = append(b.done, Baked{*t, img})
		b.next()
		t = b.current
		b.mu.Unlock()
	}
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
