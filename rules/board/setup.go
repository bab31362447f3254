package board

// Placement is a unit of a set type and strength.
type Placement struct {
	Area  AreaID
	Power PowerID
	Type  UnitType
	CV    int
}

// Cadres are starting units of 1 CV whose types the owner picks (5.0).
type Cadres struct {
	Area  AreaID
	Power PowerID
	Count int
}

// Setup is one way to start a game (5.0, 17.0).
type Setup struct {
	Key, Name           string
	FirstYear, LastYear int
	Fixed               []Placement
	Cadres              []Cadres
	Partisans           []AreaID
	Absent              FactionID // takes no part, and its great power's land is impassable (P19.1)
	PermanentForts      AreaSet   // where a fixed fortress cannot be disbanded (P19.4)
	starts              [MaxFactions + 1]Start
}

// Start returns what one faction begins with, besides its units.
func (s *Setup) Start(f FactionID) *Start { return &s.starts[f] }

// Start is a faction's part of a set-up.
type Start struct {
	IND             int
	ActionCards     int
	InvestmentCards int
	Dividends       int
	ExtraCV         int // spent on cadres and steps in home territory
	FreeDiplomacy   int // cards played unopposed from the opening hand
	Satellites      NationSet
	Loyalty         int
	United          bool // its proxy stands for the absent faction's too (P19.3 to P19.7)
}

// Variant is an optional rule.
type Variant struct {
	Key, Name, Rule string
	ClosedStraits   AreaSet
	Fixed           []Placement
	Cadres          []Cadres
}

// USA holds the terms on which the USA enters the game (8.4).
type USA struct {
	Nation         NationID
	Faction        FactionID // the only one that it can join
	Violator       FactionID // the only one that may violate it
	Neighbour      NationID  // an enemy that enters this brings the USA in
	RivalLimit     int       // the most influence that other factions may have
	InfluenceYears []int
	Garrison       []Placement
	ArrivalTypes   TypeSet
	Waves          []Wave
}

// Wave is one year's free USA units (8.45).
type Wave struct{ Year, CV int }

// TwoPlayer holds the facts of the two-player game (18.0).
type TwoPlayer struct {
	Allies     []FactionID // the first takes an odd world reaction card
	Fortresses AreaSet     // where one starting cadre must be a fortress
}
