package board

import (
	"iter"
	"math/bits"
)

// AreaSet is a set of areas. The zero value is empty, and sets compare with ==.
// It is three words, not an array, so that the compiler keeps it in registers.
type AreaSet struct{ a, b, c uint64 }

// Areas returns the set of the given areas.
func Areas(ids ...AreaID) AreaSet {
	var s AreaSet
	for _, id := range ids {
		s.Add(id)
	}
	return s
}

// Has reports whether the area is in the set.
func (s AreaSet) Has(id AreaID) bool {
	w := s.a
	if id >= 64 {
		w = s.b
	}
	if id >= 128 {
		w = s.c
	}
	return w>>(id&63)&1 != 0
}

func (s *AreaSet) word(id AreaID) *uint64 {
	switch id >> 6 {
	case 0:
		return &s.a
	case 1:
		return &s.b
	}
	return &s.c
}

// Add puts the area in the set.
func (s *AreaSet) Add(id AreaID) { *s.word(id) |= 1 << (id & 63) }

// Remove takes the area out of the set.
func (s *AreaSet) Remove(id AreaID) { *s.word(id) &^= 1 << (id & 63) }

// Or returns the areas in either set.
func (s AreaSet) Or(t AreaSet) AreaSet { return AreaSet{s.a | t.a, s.b | t.b, s.c | t.c} }

// And returns the areas in both sets.
func (s AreaSet) And(t AreaSet) AreaSet { return AreaSet{s.a & t.a, s.b & t.b, s.c & t.c} }

// Without returns the areas of s that are not in t.
func (s AreaSet) Without(t AreaSet) AreaSet {
	return AreaSet{s.a &^ t.a, s.b &^ t.b, s.c &^ t.c}
}

// Meets reports whether the sets share an area.
func (s AreaSet) Meets(t AreaSet) bool { return s.a&t.a|s.b&t.b|s.c&t.c != 0 }

// Empty reports whether the set has no area.
func (s AreaSet) Empty() bool { return s.a|s.b|s.c == 0 }

// Len counts the areas.
func (s AreaSet) Len() int {
	return bits.OnesCount64(s.a) + bits.OnesCount64(s.b) + bits.OnesCount64(s.c)
}

// First returns the lowest area, or 0.
func (s AreaSet) First() AreaID {
	for id := range s.All() {
		return id
	}
	return 0
}

// All yields the areas in id order.
func (s AreaSet) All() iter.Seq[AreaID] {
	return func(yield func(AreaID) bool) {
		for base, w, next, last := 0, s.a, s.b, s.c; w|next|last != 0; base, w, next, last = base+64, next, last, 0 {
			for ; w != 0; w &= w - 1 {
				if !yield(AreaID(base + bits.TrailingZeros64(w))) {
					return
				}
			}
		}
	}
}

// CardSet is a set of cards. The zero value is empty, and sets compare with ==.
type CardSet struct{ w [2]uint64 }

// Has reports whether the card is in the set.
func (s CardSet) Has(id CardID) bool { return id <= MaxCards && s.w[id>>6&1]>>(id&63)&1 != 0 }

// Add puts the card in the set.
func (s *CardSet) Add(id CardID) { s.w[id>>6&1] |= 1 << (id & 63) }

// Remove takes the card out of the set.
func (s *CardSet) Remove(id CardID) { s.w[id>>6&1] &^= 1 << (id & 63) }

// Or returns the cards in either set.
func (s CardSet) Or(t CardSet) CardSet { return CardSet{[2]uint64{s.w[0] | t.w[0], s.w[1] | t.w[1]}} }

// And returns the cards in both sets.
func (s CardSet) And(t CardSet) CardSet { return CardSet{[2]uint64{s.w[0] & t.w[0], s.w[1] & t.w[1]}} }

// Without returns the cards of s that are not in t.
func (s CardSet) Without(t CardSet) CardSet {
	return CardSet{[2]uint64{s.w[0] &^ t.w[0], s.w[1] &^ t.w[1]}}
}

// Empty reports whether the set has no card.
func (s CardSet) Empty() bool { return s.w[0]|s.w[1] == 0 }

// Len counts the cards.
func (s CardSet) Len() int { return bits.OnesCount64(s.w[0]) + bits.OnesCount64(s.w[1]) }

// Nth returns the card at place n in id order, counting from 0; or 0.
func (s CardSet) Nth(n int) CardID {
	for id := range s.All() {
		if n == 0 {
			return id
		}
		n--
	}
	return 0
}

// All yields the cards in id order.
func (s CardSet) All() iter.Seq[CardID] {
	return func(yield func(CardID) bool) {
		for i, w := range s.w {
			for ; w != 0; w &= w - 1 {
				if !yield(CardID(i<<6 + bits.TrailingZeros64(w))) {
					return
				}
			}
		}
	}
}

// Set is a set of ids below 64. The zero value is empty, sets compare with ==,
// and |, & and &^ give union, intersection and difference.
type Set[T ~uint8] uint64

type (
	// NationSet is a set of nations.
	NationSet = Set[NationID]
	// FactionSet is a set of factions.
	FactionSet = Set[FactionID]
	// TechSet is a set of technologies.
	TechSet = Set[TechID]
	// TypeSet is a set of unit types.
	TypeSet = Set[UnitType]
)

// SetOf returns the set of the given ids.
func SetOf[T ~uint8](ids ...T) Set[T] {
	var s Set[T]
	for _, id := range ids {
		s |= 1 << id
	}
	return s
}

// Has reports whether the id is in the set.
func (s Set[T]) Has(id T) bool { return s>>id&1 != 0 }

// Add puts the id in the set.
func (s *Set[T]) Add(id T) { *s |= 1 << id }

// Remove takes the id out of the set.
func (s *Set[T]) Remove(id T) { *s &^= 1 << id }

// Len counts the ids.
func (s Set[T]) Len() int { return bits.OnesCount64(uint64(s)) }

// First returns the lowest id, or 0.
func (s Set[T]) First() T { return T(bits.TrailingZeros64(uint64(s)) & 63) }

// All yields the ids in rising order.
func (s Set[T]) All() iter.Seq[T] {
	return func(yield func(T) bool) {
		for w := uint64(s); w != 0; w &= w - 1 {
			if !yield(T(bits.TrailingZeros64(w))) {
				return
			}
		}
	}
}
