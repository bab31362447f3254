package match

import (
	"fmt"
	"iter"
	"math/bits"
	"slices"

	"triumph/rules/textfile"
)

// Side is one of a game's factions: its place in [Info.Sides], counting from 1. 0 is nobody.
type Side uint8

// MaxSides is the most sides that a game may have.
const MaxSides = 7

// Seat is a set of sides: those that one player runs, and whose secrets it may see.
type Seat uint16

const (
	// Public sees only what everybody may see.
	Public Seat = 0
	// Referee sees every side's secrets, for looking back over a finished game.
	Referee Seat = 1<<(MaxSides+1) - 2
)

// SeatOf returns the set of some sides.
func SeatOf(sides ...Side) Seat {
	var s Seat
	for _, side := range sides {
		s |= 1 << side
	}
	return s & Referee
}

// Plays reports whether the seat runs a side.
func (s Seat) Plays(side Side) bool { return s>>side&1 != 0 }

// First returns the side that the seat is known by, or 0 for Public.
func (s Seat) First() Side {
	if s&Referee == Public {
		return 0
	}
	return Side(bits.TrailingZeros16(uint16(s & Referee)))
}

// Len counts the seat's sides.
func (s Seat) Len() int { return bits.OnesCount16(uint16(s)) }

// Sides yields the seat's sides in order.
func (s Seat) Sides() iter.Seq[Side] {
	return func(yield func(Side) bool) {
		for side := Side(1); side <= MaxSides; side++ {
			if s.Plays(side) && !yield(side) {
				return
			}
		}
	}
}

// Kind says who makes a seat's decisions.
type Kind uint8

// A person, and the computer's levels from weakest to strongest. Every game has them all.
const (
	Human Kind = iota
	Random
	Easy
	Normal
	Hard
)

var kindKeys = []string{"human", "random", "easy", "normal", "hard"}

// Valid reports whether there is such a kind.
func (k Kind) Valid() bool { return int(k) < len(kindKeys) }

// HasPersonality reports whether players of this kind differ in character.
func (k Kind) HasPersonality() bool { return k == Normal || k == Hard }

// String returns the kind as flags, settings and saves write it.
func (k Kind) String() string {
	if !k.Valid() {
		return "?"
	}
	return kindKeys[k]
}

// ParseKind is the reverse of [Kind.String], in any letter case.
func ParseKind(text string) (Kind, error) {
	i := slices.Index(kindKeys, textfile.Fold(text))
	if i < 0 {
		return Human, fmt.Errorf("unknown player %.40q; %s", text, textfile.Hint(text, kindKeys))
	}
	return Kind(i), nil
}

// Player is who sits in a seat.
type Player struct {
	Kind        Kind
	Name        string // any text; it may be empty
	Personality string // a computer's, from [Info.Personalities]; empty leaves it to chance
}
