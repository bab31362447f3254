package rules

import (
	"iter"
	"math/bits"
)

// An Area is an index into [Board.Areas].
type Area uint8

// A Card is an index into [Board.Cards] or, where a name says so, into [Board.SoloCards].
type Card uint8

// A Tech is an index into [Board.Techs].
type Tech uint8

// A Nation is an index into [Board.Nations]. The first four are the powers' own.
type Nation uint8

// A Power is one of the four that players run, numbered in order of play. The teams alternate.
type Power uint8

// A Team is the Axis or the Allies.
type Team uint8

// The teams.
const (
	Axis Team = iota
	Allies
)

// Counts, and the ids that stand for none.
const (
	Powers            = 4
	Nobody     Power  = Powers
	NoCard     Card   = 255
	NoArea     Area   = 255
	NoNation   Nation = 15
	maxAreas          = 56
	maxCards          = 64
	maxNations        = 10
	maxStack          = 4
	maxRounds         = 6
)

// Team returns the power's team.
func (p Power) Team() Team { return Team(p & 1) }

// Mate returns the power's teammate.
func (p Power) Mate() Power { return p ^ 2 }

// After returns the power that plays n turns later.
func (p Power) After(n int) Power { return Power((int(p) + n) & (Powers - 1)) }

// Powers returns the team's two powers.
func (t Team) Powers() PowerSet { return Only(Power(t)).With(Power(t).Mate()) }

// Other returns the opposing team.
func (t Team) Other() Team { return t ^ 1 }

// A Set holds up to 64 ids of one kind.
type Set[T ~uint8] uint64

// An AreaSet is a set of areas.
type AreaSet = Set[Area]

// A CardSet is a set of cards.
type CardSet = Set[Card]

// A TechSet is a set of technologies.
type TechSet = Set[Tech]

// A PowerSet is a set of powers.
type PowerSet = Set[Power]

// Everyone is the set of all four powers.
const Everyone PowerSet = 1<<Powers - 1

// Only returns the set of one id. It is empty for [NoCard] and [NoArea].
func Only[T ~uint8](id T) Set[T] { return 1 << id }

// Has reports whether id is in the set.
func (s Set[T]) Has(id T) bool { return s>>id&1 != 0 }

// With returns the set with id added.
func (s Set[T]) With(id T) Set[T] { return s | 1<<id }

// Without returns the set with id removed.
func (s Set[T]) Without(id T) Set[T] { return s &^ (1 << id) }

// Len counts the members.
func (s Set[T]) Len() int { return bits.OnesCount64(uint64(s)) }

// First returns the lowest member of a set that is not empty.
func (s Set[T]) First() T { return T(bits.TrailingZeros64(uint64(s))) }

// All yields the members, lowest first.
func (s Set[T]) All() iter.Seq[T] {
	return func(yield func(T) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(rest.First()) {
				return
			}
		}
	}
}

// A Pile is some cards that lie face down. A view that may not see them has only their number.
type Pile struct {
	Cards  CardSet
	Hidden uint8
}

// Len counts the cards, seen or not.
func (p Pile) Len() int { return p.Cards.Len() + int(p.Hidden) }

// take empties the pile, and returns what it held.
func (p *Pile) take() CardSet {
	cards := p.Cards
	*p = Pile{}
	return cards
}

// Random is a SplitMix64 generator, whose whole state is its value.
type Random uint64

// Next returns 64 random bits.
func (r *Random) Next() uint64 {
	*r += 0x9e3779b97f4a7c15
	z := uint64(*r)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Below returns a number from 0 to n-1.
func (r *Random) Below(n int) int {
	high, _ := bits.Mul64(r.Next(), uint64(n))
	return int(high)
}

// Choose returns n of the cards at random, or all of them if there are no more.
func (r *Random) Choose(from CardSet, n int) CardSet {
	var chosen CardSet
	for ; n > 0 && from != 0; n-- {
		rest := from
		for range r.Below(from.Len()) {
			rest &= rest - 1
		}
		chosen |= rest & -rest
		from &^= chosen
	}
	return chosen
}

// drawFrom takes up to n cards from a pile at random.
func (r *Random) drawFrom(p *Pile, n int) CardSet {
	cards := r.Choose(p.Cards, n)
	p.Cards &^= cards
	return cards
}
