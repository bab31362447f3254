package render

import "triumph/rules/board"

// Glow is why something is lit. On the map each has its own line and pattern
// as well as its own colour.
type Glow uint8

// The glows.
const (
	NoGlow        Glow = iota
	GlowTarget         // can be clicked
	GlowHover          // under the pointer, or pointed out from elsewhere
	GlowSelected       // chosen
	GlowMove           // a normal move
	GlowStrategic      // a strategic move
	GlowAttack         // a move that starts or joins a battle; a target in one
	GlowInvade         // a sea invasion
	GlowWarning        // costly, or in danger
	GlowHint           // what a hint or a lesson points at
	GlowGood           // an overlay's outline: in supply, open to trade
	GlowBad            // an overlay's outline: cut off, in a rival's reach
)

// Facing is which side of a block shows.
type Facing uint8

// The ways a block can face.
const (
	Standing Facing = iota // its label is towards its owner, who is looking
	Hidden                 // bare wood: Type and CV are not drawn
	FaceUp                 // lying flat for all to see, as in a battle
	FaceDown               // lying flat with bare wood up: an escaped submarine
)

// Mark is a badge on a block.
type Mark uint8

// The marks.
const (
	NoMark      Mark = iota
	MarkCutOff       // out of supply
	MarkEscaped      // a submarine that has dived
	MarkLanding      // has just come ashore
)

// Block is a wooden block. It reads from 20 px, and is best from 36 to 64. Its
// Bounds are its face: standing, its top shows a fifth of its Size above that.
type Block struct {
	At     Point // the centre
	Size   float64
	Power  board.PowerID
	Type   board.UnitType
	CV     int // the pips on the top edge; 0 shows none, as in a tray of types
	Facing Facing
	// Turn is how far it is turned clockwise, in quarters. To show a hit, set the
	// new CV and run Turn from -1 to 0; for a step gained, from 1 to 0.
	Turn  float64
	Lift  float64 // from 0 on the table to 1 in the hand
	Moved bool
	// Seen marks a Hidden block with a small note of Type and CV, as last seen.
	Seen bool
	Glow Glow
	Dull bool // greyed: cannot be used
	Fade float64
	Mark Mark
}

// Bounds implements Item.
func (b Block) Bounds() Rect { return Around(b.At, b.Size, b.Size) }

// Stack stands for several blocks of one faction: a pile with its count.
type Stack struct {
	Top      Block           // the uppermost block, which also gives place, size and glow
	Under    []board.PowerID // the colours of those beneath; Top's if empty
	Count    int
	Strength int // their total CV; 0 if not known
}

// Bounds implements Item. The pile and its numbers jut up to 6 px beyond it.
func (s Stack) Bounds() Rect { return s.Top.Bounds() }

// Outcome is what a die has done.
type Outcome uint8

// The outcomes.
const (
	Rolling Outcome = iota
	Miss
	Hit
)

// Die is a six-sided die. A hit is red and starred; a miss is dull.
type Die struct {
	At      Point // the centre
	Size    float64
	Pips    int
	Outcome Outcome
	Turn    float64 // clockwise, in quarters
	Fade    float64
}

// Bounds implements Item.
func (d Die) Bounds() Rect { return Around(d.At, d.Size, d.Size) }

// MarkerKind is a kind of counter.
type MarkerKind uint8

// The markers. The first three are a faction's.
const (
	MarkerEmblem    MarkerKind = iota // a plain roundel, for panels and the curtain
	MarkerInfluence                   // Value is how many
	MarkerControl
	MarkerBlockade
	MarkerMedBlockade
	MarkerBattle
	MarkerDividend     // face up: Value is its victory points
	MarkerDividendBack // face down
	MarkerNoSupply
	MarkerPartisan // a faction's; Value is how many
)

// Marker is a counter. It reads from 16 px, or 22 with a number.
type Marker struct {
	At      Point // the centre
	Size    float64
	Kind    MarkerKind
	Faction board.FactionID
	Value   int
	Glow    Glow
	Fade    float64
}

// Bounds implements Item.
func (m Marker) Bounds() Rect { return Around(m.At, m.Size, m.Size) }

// Route is a bold arrow that curves through its points.
type Route struct {
	Points []Point
	// Glow gives the colour of a kind of move. With NoGlow the colour is Ink's.
	Glow   Glow
	Ink    Ink
	Width  float64 // 0 means 5
	Dashed bool
	NoHead bool // a supply line or trade route
	Fade   float64
}

// Bounds implements Item.
func (r Route) Bounds() Rect { return span(r.Points).Inset(-max(r.Width, 5) / 2) }
