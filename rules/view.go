package rules

import (
	"iter"
	"slices"

	"triumph/rules/board"
)

// View is all that one seat may know of a game, and no more. Two states that
// differ only in what the seat cannot know give equal (==) views. Once the game
// is over, every view shows everything.
type View struct {
	s    State // with the seat's blind spots blanked
	seat Seat
}

// Board returns the board that the game is played on.
func (v *View) Board() *board.Board { return v.s.b }

// Seat returns the seat whose view this is.
func (v *View) Seat() Seat { return v.seat }

// SeatOf returns the seat that runs a faction.
func (v *View) SeatOf(f board.FactionID) Seat { return v.s.SeatOf(f) }

// For returns the view narrowed to a seat that knows less, usually [Public].
func (v *View) For(seat Seat) View { return v.s.View(seat & v.seat) }

// Options returns the game's set-up and variants. The seed is secret, and 0.
func (v *View) Options() Options { return v.s.options() }

// Date returns the year and phase.
func (v *View) Date() Date { return v.s.date() }

// LastYear returns the year after which the most victory points win (16.5).
func (v *View) LastYear() int { return v.s.b.Setups()[v.s.setup].LastYear }

// Stage returns the part of the season, or 0.
func (v *View) Stage() Stage { return v.s.stage }

// Result returns how the game ended; its Victory is 0 until then.
func (v *View) Result() Result { return v.s.result }

// Pending returns the decision that the game waits for.
func (v *View) Pending() Decision { return v.s.Pending() }

func (v *View) deciding() bool { return v.seat.Plays(v.s.agenda.top().who) }

// Legal is [State.Legal] if this seat decides, and otherwise adds nothing.
func (v *View) Legal(buf []Action) []Action {
	if !v.deciding() {
		return buf
	}
	return v.s.Legal(buf)
}

// Free is [State.Free] if this seat decides, and otherwise adds nothing.
func (v *View) Free(buf []Action) []Action {
	if !v.deciding() {
		return buf
	}
	return v.s.Free(buf)
}

// Check is [State.Check] if this seat decides, and otherwise refuses.
func (v *View) Check(a Action) Refusal {
	if d := v.Pending(); d.Kind != 0 && !v.deciding() {
		return Refusal{Code: NotYourDecision, Decision: d.Kind, Verb: a.Verb, Faction: d.Faction}
	}
	return v.s.Check(a)
}

// TurnOrder returns this year's order of play (7.14).
func (v *View) TurnOrder() []board.FactionID { return slices.Clone(v.s.turnOrder()) }

// AtWar reports whether two factions are enemies.
func (v *View) AtWar(a, b board.FactionID) bool {
	return a < board.Neutral && v.s.sides[a].enemies.Has(b)
}

// DeckSize returns how many cards a deck has left, less those bought and not yet dealt.
func (v *View) DeckSize(d board.Deck) int {
	return max(0, int(v.s.decks[d].draw.size)-int(v.s.spending.spent[d]))
}

// Discards returns a deck's discards.
func (v *View) Discards(d board.Deck) board.CardSet { return v.s.decks[d].discards }

// Courting returns the nation that a diplomacy card in play names, or 0.
func (v *View) Courting(c board.CardID) board.NationID { return v.s.courting[c] }

// Block is a block on the map.
type Block struct {
	ID      BlockID
	Faction board.FactionID // board.Neutral for an armed minor's fortress
	Power   board.PowerID
	Area    board.AreaID
	// Type and CV are 0 where the seat cannot see them. Type is as printed: a
	// tank or infantry at sea is a convoy, as View.Fights tells.
	Type board.UnitType
	CV   int

	FaceUp  bool // shown to everybody
	Escaped bool // a face-down sub, whose Type is public (12.73)
	Moved   bool // this player turn
	Built   bool // new or stepped this production
	Invader bool // landed this turn, so takes no combat action (12.61)

	Fighting bool // takes part in the battle being fought
	Waiting  bool // its BattleGroup has not joined yet (12.71)
	Acted    bool // this round
	Leaving  bool // must retreat or rebase now

	// Seen is what the seat remembers of a block that it cannot see.
	Seen Sighting
}

// Sighting is what an attentive player knows of a hidden block. Blocks that hid
// together share May, and their Type and CV are right only as a group.
type Sighting struct {
	May  board.TypeSet  // what it can be, given where it has been and what was shown
	Type board.UnitType // as last shown; 0 if it never was
	CV   int            // counted from the steps seen built and lost; 0 if unknown
	When Date           // when it was last shown
}

// Block returns one block; its ID is 0 if there is none.
func (v *View) Block(id BlockID) Block {
	u := &v.s.units[id]
	if u.area == 0 {
		return Block{}
	}
	b := Block{
		ID: id, Faction: u.side, Power: u.power, Area: u.area, Type: u.typ, CV: int(u.cv),
		FaceUp: u.is(faceUp) || u.side == board.Neutral, Escaped: u.is(escaped), Moved: u.leg != 0, Built: u.is(built),
		Invader: v.s.disrupted(u), Fighting: u.is(fighting), Waiting: u.is(waiting), Acted: u.is(acted),
		Leaving: u.is(leaving),
	}
	if u.cv == 0 {
		seen := v.s.sightingBy(v.seat, id)
		b.Seen = Sighting{May: board.TypeSet(seen.may), Type: seen.typ, CV: int(seen.cv), When: v.s.dateOf(seen.when)}
	}
	return b
}

// Blocks yields every block on the map, in id order.
func (v *View) Blocks() iter.Seq[Block] { return v.BlocksIn(0) }

// BlocksIn yields the blocks in an area, in id order; for area 0, all of them.
func (v *View) BlocksIn(a board.AreaID) iter.Seq[Block] {
	return func(yield func(Block) bool) {
		for id := range v.s.blocksIn(a).all() {
			if !yield(v.Block(id)) {
				return
			}
		}
	}
}

// InBox returns how many blocks of a type are left to build, for a nationality
// of the seat's own; otherwise 0.
func (v *View) InBox(p board.PowerID, t board.UnitType) int {
	if !v.seat.Plays(v.s.b.Power(p).Faction) {
		return 0
	}
	return v.s.inBox(p, t)
}

// Builder returns the nationality that a faction's new cadre of a type would
// have in an area (7.23, 7.231), or 0 if it could have none.
func (v *View) Builder(f board.FactionID, t board.UnitType, a board.AreaID) board.PowerID {
	return v.s.builder(f, t, a)
}

// Due is units waiting to be placed in one area.
type Due struct {
	Power     board.PowerID
	Count, CV int
}

// Due returns what the pending PlaceCadres, Muster, PlaceArrivals or Reinforce decision
// may put in an area. Count is 0 if nothing.
func (v *View) Due(a board.AreaID) Due { return v.s.due(a) }

// Blockade is the marker on an area (14.22, 14.24).
type Blockade uint8

// The blockades, mildest first.
const (
	NoBlockade Blockade = iota
	MedBlockade
	FullBlockade
)

// Area is who holds an area.
type Area struct {
	// Control is the faction that controls land; 0 for neutral land and for seas.
	Control board.FactionID
	// Yields is the faction that gets its POP and RES, by control or influence.
	Yields    board.FactionID
	Occupants board.FactionSet // board.Neutral included, escaped subs and a neutral empire not
	Battle    bool             // enemies share it
	Blockade  Blockade
	Partisans int // (P17.0)
}

// Area returns who holds an area.
func (v *View) Area(a board.AreaID) Area {
	return Area{
		Control: v.s.areas[a].control, Yields: v.s.yields(a), Occupants: v.s.occupants(a),
		Battle: v.s.isBattle(a), Blockade: v.s.blockade(a), Partisans: int(v.s.areas[a].partisans),
	}
}

// Territory returns the land that a faction controls.
func (v *View) Territory(f board.FactionID) board.AreaSet { return v.s.index.land[f] }

// Occupied returns the areas that hold a faction's blocks, escaped subs apart.
func (v *View) Occupied(f board.FactionID) board.AreaSet { return v.s.index.occupied[f] }

// Status is a nation's standing.
type Status uint8

// The standings.
const (
	Unaligned    Status = iota + 1 // neutral, without influence (8.11)
	Associate                      // neutral, with one marker (8.12)
	Protectorate                   // neutral, with two (8.13)
	Satellite                      // joined a faction by diplomacy or intervention (8.2)
	ArmedMinor                     // violated and undefeated (15.42)
	Orphaned                       // a defeated power's colony, armed but not yet violated (2.31)
	Conquered                      // a defeated power or minor, or a captured colony or satellite
	Member                         // a power or colony of the faction that it began with
	OutOfPlay                      // the land of a faction that takes no part (P19.1)
)

var statusKeys = []string{
	"", "unaligned", "associate", "protectorate", "satellite", "armed-minor", "orphaned", "conquered", "member",
	"out-of-play",
}

// String returns the status's key.
func (s Status) String() string { return keyOf(statusKeys, s) }

// Nation is the standing of a nation or colony.
type Nation struct {
	Status Status
	// Faction is the patron of an associate or protectorate, or holds the capital.
	Faction board.FactionID
	// Suitor has Influence markers there. Status follows them when diplomacy resolves.
	Suitor    board.FactionID
	Influence int
	// Violator and Enemies are set for an armed minor.
	Violator board.FactionID
	Enemies  board.FactionSet
	Queued   int // influence that the next resolution will bring (P15.35)
}

// Nation returns the standing of a nation or colony.
func (v *View) Nation(id board.NationID) Nation {
	n := v.s.nations[id].public()
	if id == v.s.b.Empire().Nation {
		n.Queued = int(v.s.queued)
	}
	return n
}

// Outlook returns how a nation would stand if diplomacy were resolved now (7.4).
func (v *View) Outlook(id board.NationID) Nation {
	n := v.s.outlook(id)
	return n.public()
}

func (n *nation) public() Nation {
	return Nation{
		Status: n.status, Faction: max(n.marker, n.patron), Suitor: n.suitor, Influence: int(n.influence),
		Violator: n.violator, Enemies: n.enemies,
	}
}
