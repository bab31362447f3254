package rules

import (
	"iter"
	"math/bits"
)

// A PowerSet is a set of powers.
type PowerSet uint8

// Everyone is the set of all seven.
const Everyone PowerSet = 1<<powerCount - 2

// Only returns the set of one power. It is empty for [Nobody].
func Only(p Power) PowerSet { return 1 << p & Everyone }

// Has reports whether p is in the set.
func (s PowerSet) Has(p Power) bool { return s&Only(p) != 0 }

// Len counts the members.
func (s PowerSet) Len() int { return bits.OnesCount8(uint8(s)) }

// First returns the lowest member, or [Nobody].
func (s PowerSet) First() Power { return Power(bits.TrailingZeros8(uint8(s))) % powerCount }

// All yields the members, lowest first.
func (s PowerSet) All() iter.Seq[Power] {
	return func(yield func(Power) bool) {
		for rest := s; rest != 0 && yield(rest.First()); {
			rest &= rest - 1
		}
	}
}

// subsets yields each subset that is not empty.
func (s PowerSet) subsets() iter.Seq[PowerSet] {
	return func(yield func(PowerSet) bool) {
		for part := s; part != 0 && yield(part); {
			part = (part - 1) & s
		}
	}
}

// An AreaSet is a set of areas.
type AreaSet struct{ low, high uint64 }

// Just returns the set of one area.
func Just(a Area) AreaSet { return AreaSet{1 << a, 1 << (a - 64)} }

// Has reports whether a is in the set.
func (s AreaSet) Has(a Area) bool { return (s.low>>a|s.high>>(a-64))&1 != 0 }

// With returns the set with a added.
func (s AreaSet) With(a Area) AreaSet { return s.Or(Just(a)) }

// Without returns the set with a removed.
func (s AreaSet) Without(a Area) AreaSet { return s.Minus(Just(a)) }

// Or returns the union.
func (s AreaSet) Or(t AreaSet) AreaSet { return AreaSet{s.low | t.low, s.high | t.high} }

// And returns the intersection.
func (s AreaSet) And(t AreaSet) AreaSet { return AreaSet{s.low & t.low, s.high & t.high} }

// Minus returns the members that t lacks.
func (s AreaSet) Minus(t AreaSet) AreaSet { return AreaSet{s.low &^ t.low, s.high &^ t.high} }

// Empty reports whether there are no members.
func (s AreaSet) Empty() bool { return s.low|s.high == 0 }

// Meets reports whether the sets share a member.
func (s AreaSet) Meets(t AreaSet) bool { return !s.And(t).Empty() }

// Len counts the members.
func (s AreaSet) Len() int { return bits.OnesCount64(s.low) + bits.OnesCount64(s.high) }

// First returns the lowest member, or [NoArea].
func (s AreaSet) First() Area {
	if s.low != 0 {
		return Area(bits.TrailingZeros64(s.low))
	}
	return Area(64+bits.TrailingZeros64(s.high)) % areaCount
}

// All yields the members, lowest first.
func (s AreaSet) All() iter.Seq[Area] {
	return func(yield func(Area) bool) {
		for rest := s; !rest.Empty() && yield(rest.First()); {
			rest = rest.rest()
		}
	}
}

// rest returns the set without its lowest member.
func (s AreaSet) rest() AreaSet {
	if s.low != 0 {
		return AreaSet{s.low & (s.low - 1), s.high}
	}
	return AreaSet{0, s.high & (s.high - 1)}
}

// Links says which areas are one step from each.
type Links [areaCount]AreaSet

// From returns the areas that are one step from any of some areas.
func (l *Links) From(areas AreaSet) (next AreaSet) {
	for rest := areas.low; rest != 0; rest &= rest - 1 {
		next = next.Or(l[bits.TrailingZeros64(rest)&63])
	}
	for rest := areas.high; rest != 0; rest &= rest - 1 {
		next = next.Or(l[64+bits.TrailingZeros64(rest)&63])
	}
	return next
}

// Flood returns the start, and all that can be reached from it by entering open areas and leaving only through ones.
func (l *Links) Flood(start, open, through AreaSet) AreaSet {
	reached := start
	for edge := start; !edge.Empty(); edge = edge.And(through) {
		edge = l.From(edge).And(open).Minus(reached)
		reached = reached.Or(edge)
	}
	return reached
}
