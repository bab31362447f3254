package board

// FactionID names one side of the game.
type FactionID uint8

// Neutral stands for the armed minors where a faction is called for, as the
// owner of their fortresses (15.42).
const Neutral FactionID = MaxFactions + 1

// Faction is one side of the game.
type Faction struct {
	ID               FactionID
	Key, Name        string
	GreatPower       PowerID
	MainCapital      AreaID
	Capitals         AreaSet // its MainCapital and SubCapitals
	FactoryCosts     []int   // the first applies at the start (7.32)
	HandLimit        int
	EmergencyCommand int
	WinterTurn       bool
}

// PowerID names the nationality of a block (3.11).
type PowerID uint8

// Power is a nationality and its share of the box.
type Power struct {
	ID        PowerID
	Key, Name string
	Nation    NationID // 0 for the neutrals
	Faction   FactionID
	MaxCV     int
	Colour    string
	Empire    AreaSet // its home territory and colonies
	blocks    [Convoy + 1]int
}

// Blocks returns how many blocks of one type the box holds (3.0).
func (p *Power) Blocks(t UnitType) int { return p.blocks[t] }

// UnitType is the type of a unit (3.2).
type UnitType uint8

// The unit types. Convoy is no block, but a tank or infantry at sea.
const (
	Fortress UnitType = iota + 1
	AirForce
	Carrier
	Submarine
	Fleet
	Tank
	Infantry
	Convoy
)

var unitKeys = []string{"", "fortress", "air-force", "carrier", "submarine", "fleet", "tank", "infantry", "convoy"}

// String returns the type's key.
func (t UnitType) String() string { return keyOf(unitKeys, t) }

// Class is what a shot is aimed at (12.41).
type Class uint8

// The target classes.
const (
	AirClass Class = iota + 1
	NavalClass
	GroundClass
	SubmarineClass
)

var classKeys = []string{"", "air", "naval", "ground", "submarine"}

// String returns the class's key.
func (c Class) String() string { return keyOf(classKeys, c) }

// Mode is a kind of movement (11.0).
type Mode uint8

// The kinds of movement.
const (
	ByLand Mode = iota + 1
	BySea
	ByAir
)

var modeKeys = []string{"", "land", "sea", "air"}

// String returns the mode's key.
func (m Mode) String() string { return keyOf(modeKeys, m) }

// UnitKind holds the printed values of a unit type, before any technology.
type UnitKind struct {
	Type          UnitType
	Key, Name     string
	Class         Class
	CVPerHit      int
	Strike        int  // firepower of a strike and retreat (12.74); 0 if it has none
	Ship          bool // lies only in coastal land, and moves by land only along the shore
	Rebases       bool // an air, naval or submarine ("ANS") unit
	PassesEnemies bool
	Escapes       bool
	NeedsSupply   bool
	speed         [ByAir + 1]int
	firepower     [SubmarineClass + 1]int
}

// Speed returns the movement points in one mode; 0 if the type cannot use it.
func (u *UnitKind) Speed(m Mode) int { return u.speed[m] }

// Firepower returns the highest die that hits a class (12.42).
func (u *UnitKind) Firepower(c Class) int { return u.firepower[c] }

func keyOf[T ~uint8](keys []string, v T) string {
	if int(v) >= len(keys) {
		return "?"
	}
	return keys[v]
}
