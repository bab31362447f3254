// Package lru is a cache bounded by the total cost of what it holds.
package lru

import "container/list"

// Cache forgets what was used longest ago. It is not safe for concurrent use.
type Cache[K comparable, V any] struct {
	release func(V)
	order   list.List // of *entry, newest first
	byKey   map[K]*list.Element
	cost    int
	round   int // how many times it has been trimmed
	used    int // the cost of what this round has used
}

type entry[K comparable, V any] struct {
	key   K
	value V
	cost  int
	round int // when it was last used
}

// New returns an empty cache that calls release with each value it drops.
func New[K comparable, V any](release func(V)) *Cache[K, V] {
	return &Cache[K, V]{release: release, byKey: map[K]*list.Element{}}
}

func (*Cache[K, V]) entry(e *list.Element) *entry[K, V] {
	v, _ := e.Value.(*entry[K, V])
	return v
}

// Get returns the value under key, and counts that as a use.
func (c *Cache[K, V]) Get(key K) (v V, ok bool) {
	e := c.byKey[key]
	if e == nil {
		return v, false
	}
	c.order.MoveToFront(e)
	have := c.entry(e)
	if have.round != c.round {
		have.round, c.used = c.round, c.used+have.cost
	}
	return have.value, true
}

// Put stores a value, dropping any other under its key.
func (c *Cache[K, V]) Put(key K, v V, cost int) {
	if e := c.byKey[key]; e != nil {
		c.drop(e)
	}
	c.byKey[key] = c.order.PushFront(&entry[K, V]{key, v, cost, c.round})
	c.cost, c.used = c.cost+cost, c.used+cost
}

// Trim keeps all that was used since the last Trim, and the newest of the rest
// up to a cost of spare. So a frame that is drawn again finds all that it needs.
func (c *Cache[K, V]) Trim(spare int) {
	for c.cost > c.used+spare {
		c.drop(c.order.Back())
	}
	c.round, c.used = c.round+1, 0
}

// Clear drops everything.
func (c *Cache[K, V]) Clear() {
	for c.order.Len() > 0 {
		c.drop(c.order.Back())
	}
}

// Cost is the total cost of what the cache holds.
func (c *Cache[K, V]) Cost() int { return c.cost }

func (c *Cache[K, V]) drop(e *list.Element) {
	old := c.entry(e)
	c.order.Remove(e)
	delete(c.byKey, old.key)
	c.cost -= old.cost
	if old.round == c.round {
		c.used -= old.cost
	}
	c.release(old.value)
}
