package render

import (
	"triumph/render/internal/cards"
	"triumph/rules/board"
)

// The sizes that cards are designed for. Others of about the same shape work;
// below 150 px wide a card drops its explanations.
const (
	CardWidth       = 92 // in the hand
	CardHeight      = 128
	LargeCardWidth  = 200 // held up to read
	LargeCardHeight = 280
	// The least size at which every name is whole. A card this low has no pictures.
	SmallCardWidth  = 80
	SmallCardHeight = 68
	// CardIndex is how much of a covered card's left edge must show for it to
	// be read. Use Card.Showing for a hand so full that its cards overlap.
	CardIndex = 34
)

// CardPart is a part of a card that can be clicked.
type CardPart uint8

// The parts. A wildcard, science or intelligence card is one thing at both ends.
const (
	CardTop    CardPart = iota // the first nation or technology
	CardBand                   // the command or the factory value
	CardBottom                 // the second nation or technology
)

// Card is a playing card. Every size is drawn anew and kept, so animate its
// place and Shrink rather than the size of Rect.
type Card struct {
	Rect Rect
	ID   board.CardID
	Back board.Deck // if set, the card is face down and ID is not drawn
	// Holder, if set, is whose hand it is in. A wildcard then names the neutrals that it offers them.
	Holder board.FactionID
	// Showing is the width left uncovered by the next card in a hand; 0 is all.
	// The card sets its words to be read within it.
	Showing float64
	Glow    Glow    // round the whole card
	Parts   [3]Glow // by CardPart
	Paired  [3]bool // by CardPart: marks a technology that has its pair
	Idle    [3]bool // by CardPart: greys a part that cannot be played
	Note    string  // a word or two on a ribbon: "last Spring"
	Dull    bool
	// Red shows at every size what the card is to the side that has partisans: its provinces or its Red Tech.
	Red    bool
	Shrink float64 // from 0, full size, to 1, about the centre
	Flip   float64 // from 0, flat, to 1, on its edge, as it is turned over
	Fade   float64
}

// Bounds implements Item.
func (c Card) Bounds() Rect { return c.Rect }

// Part returns where a part of the card is.
func (c Card) Part(part CardPart) Rect {
	edges, r := cards.Edges(c.Rect.W), c.Rect
	return R(r.X, r.Y+r.H*edges[part], r.W, r.H*(edges[part+1]-edges[part]))
}

// PartAt returns the part of the card under p.
func (c Card) PartAt(p Point) (CardPart, bool) {
	for part := CardTop; part <= CardBottom; part++ {
		if c.Part(part).Contains(p) {
			return part, true
		}
	}
	return 0, false
}
