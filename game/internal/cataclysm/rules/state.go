package rules

// A State is a whole game at one decision. It is a flat value, so a copy is a clone.
//
// Saves name its fields, and those of its parts, as they are named here.
type State struct {
	Board *Board

	Year  int // the first of the turn's two
	Phase Phase
	War   WarStatus

	Powers ByPower[Card] // Nobody's cup holds the Crisis and Civil War Resolution markers
	Areas  ByArea[Status]
	Units  [int(powerCount) * unitsEach]Piece

	Allied     PowerSet // an ideology has one alliance at most, so one set holds them all
	Surrenders ByIdeology[uint8]
	InForce    InForce
	Posture    Posture
	Postured   bool // the posture has changed this turn
	Bombs      uint8
	China      ChinaStatus
	Patrons    ByFaction[Power] // China's, at its last resolution

	Crises  uint8            // events so far this turn
	Crisis  uint8            // the last one: an index into Board.Crises
	Barred  Ideology         // may not interrupt (3.5)
	Offered ByIdeology[bool] // has offered its armistice this turn

	Drawn     Chit      // the counter in hand, at Holding
	Builds    uint8     // left to spend, at Building
	Command   Command   // the military actions being spent
	Operation Operation // zero unless one is under way
	Crowded   Unit      // has just entered a full area, which another must now leave (7.1)
	Truce     Truce     // the armistice on offer
	Openings  AreaSet   // diplomatic opportunities still to come
	Tests     [maxTests]Test
	Agenda    [maxTasks]Task // a stack of what remains to do; see [State.Pending]

	Ending Ending

	chance chance
	derived
}

const (
	maxTests = 16
	maxTasks = 48
	maxAid   = 4
)

// A Card is a power's status card, with its counters that are off the map.
type Card struct {
	Surrendered bool
	Commitment  Commitment
	Stability   Stability
	Reduced     bool // its effectiveness, until the End Phase
	Escalated   bool // this turn
	Failed      Policy
	Failures    uint8    // cubes in that action's box (5.4)
	Enemies     PowerSet // those that it is at war with
	Truces      PowerSet // those that it made peace with this turn
	Lent        uint8    // resources that Lend Lease sends it this turn

	Reserve         Counter
	Cup, Box, Track ByCounter[uint8]
	// Flags and Offensives have just been gained, and wait to go into the cup or reserve (5.2.2).
	Flags, Offensives uint8
	Aid               [maxAid]Aid
}

// Aid is a marker on the map. It is available if it has no area.
type Aid struct {
	Area    Area
	Faction Faction
}

// Status is what lies in an area, apart from units and aid.
type Status struct {
	Cube        Power // two in a capital
	Neutral     bool  // it holds neutral cubes
	MinorArmy   bool
	Chinese     Faction // the side of that army, while China's war lasts
	CivilWar    bool
	Influence   bool
	Base        Power // the owner of a sea's base
	SpecialBase bool
	Limited     bool  // its limited resource is still there
	Factory     bool  // a Soviet special resource (12.3.1)
	Damage      uint8 // industrial resources first
}

// A Piece is a unit on the map. An unused place has no type.
type Piece struct {
	Type     Counter
	Upgraded bool
	Area     Area
	From     Area // where it came from, for the operation under way
	Marks    Marks
}

// Marks say what a unit has done lately.
type Marks uint8

// The marks.
const (
	Deployed   Marks = 1 << iota // in this offensive (8.1)
	Moved                        // in this deployment or regrouping, or by a retreat
	Activated                    // for this operation
	Escort                       // a fleet activated for an invasion
	Unsupplied                   // limited supply (9.6)
	Extended                     // at extended range (7.3.3)
	Leaving                      // it must retreat, and waits to be told where
)

var markIDs = []string{"deployed", "moved", "activated", "escort", "unsupplied", "extended", "leaving"}

// InForce says which special rules apply (12).
type InForce struct {
	LongKnives, IlDuce, NavalTreaty, StatusQuo, Trade, LendLease, Railroad bool

	Demilitarized bool // the Rhineland
	Adventured    bool // the Abyssinian Adventure has been played
	Abyssinia     bool // Italy has a cube there
}

// A Test is a stability test that waits its turn (5.5.1).
type Test struct {
	Power Power
	Cause Cause
}

// A Chit is a counter that was drawn from the cup, or played from reserve.
type Chit struct {
	Power   Power
	Counter Counter
	Played  bool // from reserve, so it must be resolved
}

// A Command is the military actions of an offensive, maneuvers or a declaration of war (8.1).
type Command struct {
	Left    uint8
	Fresh   bool     // an offensive from reserve that has done nothing, so an armistice may still be offered
	Against PowerSet // new enemies, one of whom must be attacked (6.2)
}

// A Truce is an armistice that waits for answers (5.6.2).
type Truce struct{ Offering, Accepting PowerSet }

// A Side of an operation indexes its pairs.
type Side uint8

// The sides.
const (
	Attacker Side = iota
	Defender
)

// Other returns the opposite side.
func (s Side) Other() Side { return s ^ 1 }

// An Operation is an attack under way (9).
type Operation struct {
	Kind    OpKind
	Target  Area
	Via     [2]Area     // an invasion's route
	Escorts [2]Unit     // the fleet activated for each part of it, if one is needed
	Primary [2]Power    // by Side. The defender is Nobody for a country or an unowned base
	Sides   [2]PowerSet // by Side: the powers that take part
	Victim  Power       // of a surprise attack
	Atomic  bool
	Strait  bool // every army crosses one
	Augment uint8
	Entered bool // the attackers are in the target
	Combat  Combat
}

// A Combat is one roll of an operation, and what is still to come of it (10.7).
type Combat struct {
	Class   Class
	Scores  [2]uint8 // by Side
	Losses  [2]uint8 // by Side: those due, after any retreat
	Steps   [2]uint8 // by Side: how many losses its units could take
	Retreat bool     // the loser has declared one
	// Left is how many losses the side now choosing must still take, and Owed how many of them fall on its
	// primary power. Flip says that one must flip an upgraded unit (10.8).
	Left, Owed uint8
	Flip       bool
}

// Loser returns the side with the lower score, or false for a tie.
func (c *Combat) Loser() (Side, bool) {
	if c.Scores[Attacker] < c.Scores[Defender] {
		return Attacker, true
	}
	return Defender, c.Scores[Attacker] != c.Scores[Defender]
}

// Reseed replaces all chance to come.
func (s *State) Reseed(seed uint64) { s.chance = chance{random: Random(seed)} }

// SuddenDeath reports whether the next Crisis marker may end the turn (3.7.4).
func (s *State) SuddenDeath() bool { return int(s.Crises) >= s.Board.Setup.CrisisMarkers-1 }
