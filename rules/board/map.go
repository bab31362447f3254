package board

// AreaID names a land, straits, sea or ocean area.
type AreaID uint8

// AreaKind says what an area is made of.
type AreaKind uint8

// The kinds of area (1.1 to 1.3).
const (
	Land AreaKind = iota + 1
	Straits
	Sea
	Ocean
)

// City is the settlement printed in an area (1.12).
type City uint8

// The settlements, smallest first.
const (
	NoCity City = iota
	Town
	PlainCity
	CapitalCity
	SubCapital
	MainCapital
)

// Area is one space of the board.
type Area struct {
	ID        AreaID
	Key, Name string
	Kind      AreaKind
	Nation    NationID
	City      City
	POP       int
	RES       int // black and red together
	RedRES    int // the part of RES that may go round Africa (14.24)
	Oil       int // the part of RES that is worth Faction.OilValue (P1.13)
	Muster    int // the CV of the unit that a minor raises here (8.2, 15.42)
	// CapitalOf is the faction whose MainCapital or SubCapital this is (16.1).
	CapitalOf FactionID
	Links     []Link
	Adjacent  AreaSet // across any border
	ByLand    AreaSet // land and straits that troops can march to
	Shore     AreaSet // the part of ByLand that ships can move to (11.1)
	BySea     AreaSet // across coast, straits and sea borders
	ShortSea  AreaSet // BySea without the way round Africa (14.24)
}

// IsSea reports whether the area is a sea or an ocean.
func (a *Area) IsSea() bool { return a.Kind >= Sea }

// Link is a border as seen from one of its areas.
type Link struct {
	To     AreaID
	Cost   uint8 // movement points to enter To (11.21)
	Border BorderID
}

// BorderID names the border between two areas.
type BorderID uint16

// Terrain is the kind of a border.
type Terrain uint8

// The kinds of border (1.11).
const (
	Plains Terrain = iota + 1
	River
	Forest
	Mountain
	StraitsBorder
	Coast
	OpenWater
	Desert
	Lake
	Wilderness // nothing crosses it, so it is among no area's Links (P1.11)
)

var terrainKeys = []string{
	"", "plains", "river", "forest", "mountain", "straits", "coast", "sea", "desert", "lake", "wilderness",
}

// String returns the terrain's key.
func (t Terrain) String() string { return keyOf(terrainKeys, t) }

// Border joins two areas, both ways.
type Border struct {
	ID      BorderID
	A, B    AreaID
	Terrain Terrain
	// Limit is how many ground units may engage or disengage across it in a
	// phase (11.52); 0 between seas, where there is no limit.
	Limit       int
	WinterLimit int  // the same, but for a lake that freezes (P1.11)
	Coastline   bool // ships may cross it by land movement (11.1)
	RoundAfrica bool // black RES may not cross it (14.24)
}

// Regions groups the areas by kind.
type Regions struct {
	Land     AreaSet // straits included
	Straits  AreaSet
	Seas     AreaSet // oceans included
	Oceans   AreaSet
	Coastal  AreaSet // land where ships may lie, straits included
	Capitals AreaSet // MainCapitals and SubCapitals
	Economy  AreaSet // areas with POP or RES
	Settled  AreaSet // areas with a town or a city, where a neutral musters units

	// Only the Pacific has these.
	China, IndoChina AreaSet // the provinces, and the land to their south (P1.0)
	Winter           AreaSet // where a Winter turn is played, if not in home territory (P10.41)
	Islands          AreaSet // islands, islets and straits (P3.244)
	Islets           AreaSet // the smallest straits (P1.41)
	SingleIslets     AreaSet // those that hold one block of each faction
	Bases            AreaSet // (P1.122)
}

// NationID names a nation or colony.
type NationID uint8

// Rank is a nation's standing in the rules.
type Rank uint8

// The ranks (2.1 to 2.4).
const (
	GreatPower Rank = iota + 1
	MajorPower
	Colony
	Minor
	ProxyPower // (P2.3)
)

// Nation is a nation or colony.
type Nation struct {
	ID        NationID
	Key, Name string
	Rank      Rank
	Faction   FactionID // at the start; 0 for a neutral
	Capital   AreaID
	Parent    NationID // of a colony
	Power     PowerID  // the nationality of its blocks, or of its parent's
	Areas     AreaSet
	Frontier  AreaSet // foreign land across a land or straits border (8.3)
	POP, RES  int
}
