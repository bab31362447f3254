// Package board holds the fixed facts of a game: its areas, borders, nations,
// cards, forces and set-ups. A Board never changes once loaded, and what its
// methods return must not be modified.
//
// Every id counts from 1, so the zero value means "none". Looking up id 0 gives
// an empty record; looking up one past the last is a programming error.
// A Key is the id's text in data files, actions and saves. Rule numbers are
// Europe's, or with a P before them the Pacific's.
package board

// The most that a board may hold.
const (
	MaxAreas    = 191
	MaxBorders  = 511
	MaxFactions = 3
	MaxPowers   = 9
	MaxCards    = 127
	MaxTechs    = 31
)

// MaxNations is the most nations that the first release's boards could hold.
//
// The Pacific has more, so for any board use the length of [Board.Nations], or a [NationSet].
const MaxNations = 47

// maxNations leaves room in one word for the nations and the factions together.
const maxNations = 58

// Board is the map and the contents of the box.
type Board struct {
	// Each table has an empty record at index 0.
	areas    []Area
	borders  []Border
	nations  []Nation
	factions []Faction
	powers   []Power
	units    []UnitKind
	cards    []Card
	techs    []Tech

	firing          []UnitKind // the board's own types, in firing order
	reinforcements  []Reinforcement
	reconstructions []Reconstruction
	citations       map[string]string

	setups    []Setup
	variants  []Variant
	dividends []Dividend
	orders    [6][]FactionID
	usa       USA
	twoPlayer TwoPlayer
	empire    Empire
	switches  Switches
	regions   Regions
	graphs    Graphs
	decks     [InvestmentDeck + 1]CardSet
	distances [][MaxAreas + 1]uint8
	within    [][maxWithin + 1]AreaSet
	ranges    [ByAir + 1][maxRange + 1][MaxAreas + 1]AreaSet

	areaKeys    map[string]AreaID
	nationKeys  map[string]NationID
	factionKeys map[string]FactionID
	powerKeys   map[string]PowerID
	unitKeys    map[string]UnitType
	cardKeys    map[string]CardID
	techKeys    map[string]TechID
	techsWith   [Ambush + 1]TechSet
}

// Areas lists the playable areas in id order.
func (b *Board) Areas() []Area { return b.areas[1:] }

// Area returns one area.
func (b *Board) Area(id AreaID) *Area { return &b.areas[id] }

// AreaID returns the area with this key, or 0.
func (b *Board) AreaID(key string) AreaID { return b.areaKeys[key] }

// Borders lists the borders in id order.
func (b *Board) Borders() []Border { return b.borders[1:] }

// Border returns one border.
func (b *Board) Border(id BorderID) *Border { return &b.borders[id] }

// Between returns the border that two areas share, or 0.
func (b *Board) Between(from, to AreaID) BorderID {
	for _, l := range b.areas[from].Links {
		if l.To == to {
			return l.Border
		}
	}
	return 0
}

// Distance is the fewest movement points from one area to another over any
// borders, whoever controls them. Entering an ocean costs two (11.21).
func (b *Board) Distance(from, to AreaID) int { return int(b.distances[from][to]) }

const maxWithin = 8

// Within returns the areas at a Distance of at most points, up to 8, from an area.
func (b *Board) Within(from AreaID, points int) AreaSet {
	return b.within[from][min(points, maxWithin)]
}

const maxRange = 4

// Range returns the areas that one kind of movement could enter from an area,
// with up to 4 points, if nobody stood in the way.
func (b *Board) Range(m Mode, from AreaID, points int) AreaSet {
	return b.ranges[m][min(points, maxRange)][from]
}

// Regions returns the areas grouped by kind.
func (b *Board) Regions() *Regions { return &b.regions }

// Nations lists the nations and colonies in id order.
func (b *Board) Nations() []Nation { return b.nations[1:] }

// Nation returns one nation or colony.
func (b *Board) Nation(id NationID) *Nation { return &b.nations[id] }

// Worth returns the POP and RES of a nation and its colonies.
func (b *Board) Worth(id NationID) (pop, res int) {
	for i := range b.Nations() {
		if n := &b.Nations()[i]; n.ID == id || id != 0 && n.Parent == id {
			pop, res = pop+n.POP, res+n.RES
		}
	}
	return pop, res
}

// NationID returns the nation with this key, or 0.
func (b *Board) NationID(key string) NationID { return b.nationKeys[key] }

// Factions lists the playing factions in id order. Neutral is not among them.
func (b *Board) Factions() []Faction { return b.factions[1 : 1+len(b.orders[0])] }

// Faction returns one faction, or the record that stands for Neutral.
func (b *Board) Faction(id FactionID) *Faction { return &b.factions[id] }

// FactionID returns the faction with this key, Neutral for "neutral", or 0.
func (b *Board) FactionID(key string) FactionID { return b.factionKeys[key] }

// Powers lists the nationalities of blocks in id order, the neutral one included.
func (b *Board) Powers() []Power { return b.powers[1:] }

// Power returns one nationality.
func (b *Board) Power(id PowerID) *Power { return &b.powers[id] }

// PowerID returns the nationality with this key, or 0.
func (b *Board) PowerID(key string) PowerID { return b.powerKeys[key] }

// Units lists the unit types in firing order, Convoy last.
func (b *Board) Units() []UnitKind { return b.firing }

// Unit returns the facts of one unit type.
func (b *Board) Unit(t UnitType) *UnitKind { return &b.units[t] }

// UnitType returns the unit type with this key, or 0.
func (b *Board) UnitType(key string) UnitType { return b.unitKeys[key] }

// Cards lists the cards of both decks in id order.
func (b *Board) Cards() []Card { return b.cards[1:] }

// Card returns one card.
func (b *Board) Card(id CardID) *Card { return &b.cards[id] }

// CardID returns the card with this key, or 0.
func (b *Board) CardID(key string) CardID { return b.cardKeys[key] }

// Deck returns every card of one deck.
func (b *Board) Deck(d Deck) CardSet { return b.decks[d] }

// Techs lists the technologies in id order.
func (b *Board) Techs() []Tech { return b.techs[1:] }

// Tech returns one technology.
func (b *Board) Tech(id TechID) *Tech { return &b.techs[id] }

// TechsWith returns the technologies that have an effect.
func (b *Board) TechsWith(e TechEffect) TechSet { return b.techsWith[e] }

// TechID returns the technology with this key, or 0.
func (b *Board) TechID(key string) TechID { return b.techKeys[key] }

// Dividends lists the peace dividend chits by rising value (4.4).
func (b *Board) Dividends() []Dividend { return b.dividends }

// TurnOrder returns the order that a die from 1 to 6 gives (7.14).
func (b *Board) TurnOrder(die int) []FactionID { return b.orders[die-1] }

// Setups lists the ways to start a game.
func (b *Board) Setups() []Setup { return b.setups }

// Setup returns the set-up with this key, or nil.
func (b *Board) Setup(key string) *Setup {
	for i := range b.setups {
		if b.setups[i].Key == key {
			return &b.setups[i]
		}
	}
	return nil
}

// Variants lists the optional rules.
func (b *Board) Variants() []Variant { return b.variants }

// USA returns the terms on which the USA enters the game (8.4).
func (b *Board) USA() *USA { return &b.usa }

// TwoPlayer returns the facts of the two-player game (18.0).
func (b *Board) TwoPlayer() *TwoPlayer { return &b.twoPlayer }
