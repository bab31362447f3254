package rules

import (
	"iter"
	"math/bits"
)

// blockSet is a set of blocks. It is four words, not an array, so that the compiler keeps it in registers.
type blockSet struct{ a, b, c, d uint64 }

func (s *blockSet) word(id BlockID) *uint64 {
	switch id >> 6 {
	case 0:
		return &s.a
	case 1:
		return &s.b
	case 2:
		return &s.c
	}
	return &s.d
}

func (s *blockSet) add(id BlockID) { *s.word(id) |= 1 << (id & 63) }

func (s *blockSet) remove(id BlockID) { *s.word(id) &^= 1 << (id & 63) }

func (s blockSet) has(id BlockID) bool { return *s.word(id)>>(id&63)&1 != 0 }

func (s blockSet) empty() bool { return s.a|s.b|s.c|s.d == 0 }

func (s blockSet) or(t blockSet) blockSet {
	return blockSet{s.a | t.a, s.b | t.b, s.c | t.c, s.d | t.d}
}

func (s blockSet) and(t blockSet) blockSet {
	return blockSet{s.a & t.a, s.b & t.b, s.c & t.c, s.d & t.d}
}

func (s blockSet) without(t blockSet) blockSet {
	return blockSet{s.a &^ t.a, s.b &^ t.b, s.c &^ t.c, s.d &^ t.d}
}

func (s blockSet) len() int {
	return bits.OnesCount64(s.a) + bits.OnesCount64(s.b) + bits.OnesCount64(s.c) + bits.OnesCount64(s.d)
}

func (s blockSet) first() BlockID {
	for id := range s.all() {
		return id
	}
	return 0
}

func (s blockSet) all() iter.Seq[BlockID] {
	return func(yield func(BlockID) bool) {
		for i, w := range [...]uint64{s.a, s.b, s.c, s.d} {
			for ; w != 0; w &= w - 1 {
				if !yield(BlockID(i<<6 + bits.TrailingZeros64(w))) {
					return
				}
			}
		}
	}
}
