package rules

import (
	"math/rand/v2"

	"triumph/rules/board"
)

// State is a whole game at one decision, secrets included. It is a flat value:
// copying it clones the game, and states compare with ==.
type State struct {
	b        *board.Board
	setup    uint8            // index in b.Setups
	variants board.Set[uint8] // indexes in b.Variants
	allies   board.FactionSet // empty unless two play

	year   int
	phase  Phase
	stage  Stage
	order  [board.MaxFactions]board.FactionID
	agenda agenda
	result Result

	// Dice, draws and block ids each have a generator, so that one never disturbs another.
	dice, shuffle, ids rand.PCG
	script             script

	sides     [board.MaxFactions + 1]side
	decks     [board.InvestmentDeck + 1]deck
	bag       chits
	courting  [board.MaxCards + 1]board.NationID // the nation that each card in play names
	nations   [maxNations + 1]nation
	areas     [board.MaxAreas + 1]area
	usa       usaEntry
	mustering board.AreaSet // where a new satellite's units are still to be placed

	units     [maxBlocks]unit
	sightings [maxBlocks][board.MaxFactions]sighting // by each faction, from index 0
	lastBlock BlockID                                // the id last handed out

	seasHeld     [board.MaxFactions + 1]board.AreaSet // at the start of the phase (1.21)
	standoffs    board.AreaSet                        // seas whose battle ended with enemies left (12.72)
	blockades    board.AreaSet
	medBlockades board.AreaSet

	// These are zero on a board without their rules.
	keptIslets     board.AreaSet // hold their captor's marker (P1.143)
	permanentForts board.AreaSet // (P19.4)
	clashes        board.AreaSet // seas that the Empire's alliance made into battles (P8.43)
	queued         uint8         // influence in the Empire at the next resolution (P15.35)
	activism       board.CardSet // face up, and still to be played (P19.5)
	reinforcing    reinforcing

	cadres   [maxCadreLists]uint8 // left to place, for each of cadreLists
	passive  board.FactionID      // the Passive Ally
	spending spending
	passes   uint8 // in a row, in government or command
	commands [board.MaxFactions]command
	turn     turn
	battle   battle

	index index // derived from the rest by reindex
}

// side is what one faction holds.
type side struct {
	ind        int
	enemies    board.FactionSet
	declaredOn board.FactionSet // those that it declared war on
	raised     uint8            // IND rises this year
	atomicYear int              // of its latest atomic stage
	unpeaceful bool             // forfeits the next dividend (7.13)

	hand      pile
	stack     pile          // the Passive Stack (18.21)
	committed pile          // face-down command cards
	picked    board.CardSet // in hand, set aside for industry or for discarding
	inPlay    board.CardSet // diplomacy cards
	shown     board.CardSet // one for each revealed technology
	revealed  board.TechSet
	vault     [maxVault]pair
	vaultSize uint8
	dividends chits

	// What it has seen of each rival's secrets, and has not seen go since.
	sawCards      [board.MaxFactions + 1]board.CardSet
	sawTechs      [board.MaxFactions + 1]board.TechSet
	sawInsurgents board.AreaSet

	sneaked bool // has made its sneak attack (P15.24)
	proxy   proxySide
}

// pile is face-down cards. Its size is public, so a view keeps that and drops the cards.
type pile struct {
	cards board.CardSet
	size  uint8
}

// deck is a draw pile and its discards. It has no order: each draw picks at random.
type deck struct {
	draw     pile
	discards board.CardSet
}

// maxVault has room for every technology, and for the whole action deck as insurgents.
const maxVault = 44

// pair is a technology in a vault (9.3), or insurgents for a province (P7.352).
type pair struct {
	tech     board.TechID
	cards    [2]board.CardID
	province board.AreaID
}

// chits is face-down peace dividends, counted by their place in Board.Dividends.
type chits struct {
	count [4]uint8
	size  uint8
}

// script is chance fixed in advance by a scenario. Used entries become 0.
type script struct {
	dice  [64]uint8
	draws [64]board.CardID
}

// maxNations is the most that a board holds, and that a dutySet can.
const maxNations = 58

// nation is the standing of a nation or colony.
type nation struct {
	marker board.FactionID // holds its capital (1.14); 0 while neutral or armed

	suitor    board.FactionID // owns its influence markers
	influence uint8
	// Status follows the markers only when diplomacy resolves (7.4).
	patron board.FactionID
	status Status

	violator board.FactionID
	enemies  board.Set[board.FactionID] // of an armed minor
	byProxy  board.FactionSet           // those of them whose proxy violated it (P15.34)
}

// area is who holds a land area.
type area struct {
	control   board.FactionID                // 0 for neutral land, armed or not
	arrivals  [board.Neutral]board.FactionID // occupants, longest there first (1.14)
	partisans uint8                          // (P17.0)
}

// usaEntry tracks the USA's free units (8.45, 8.46).
type usaEntry struct {
	nextWave uint8
	rushed   bool          // the waves come in successive productions, whatever the year
	due      board.TypeSet // types of the present wave not yet placed
}

// spending is the production, or the short game's extra strength, being spent.
type spending struct {
	left  uint8
	total uint8
	spent [board.InvestmentDeck + 1]uint8 // on units (index 0) and on each deck

	free      uint8         // the part of left that buys only provincial units (P7.211)
	provinces board.AreaSet // have had their proxy CV (P7.22)
}

// command is a player turn won with a command card (10.1).
type command struct {
	who   board.FactionID
	card  board.CardID // 0 in a scenario
	kind  TurnKind
	moves uint8
	done  bool
}

// maxMoves is the most commands that one turn may have.
const maxMoves = 16

// turn is the player turn in progress.
type turn struct {
	who      board.FactionID
	kind     TurnKind
	commands uint8
	moved    uint8
	selected BlockID
	surprise bool
	legs     [maxMoves]leg

	owed        dutySet // not yet met by an aggression
	intervening board.NationSet
	byProxy     board.NationSet // the violations that its proxy must carry out (P16.11)

	sneak      board.FactionID // the victim of a sneak attack (P15.24)
	sneakFires board.AreaSet   // battles that have yet to have theirs
	suppress   board.AreaSet   // provinces with blocks committed against partisans (P17.4)
	recruiting board.AreaSet   // provinces that could still take a recruit (P17.3)

	aggressed board.AreaSet // must be fought (12.1)
	battled   board.AreaSet // held a battle other than a raid this turn (12.5b)
	active    board.AreaSet // battles chosen and not yet begun

	crossings [board.MaxBorders + 1]crossings
}

// leg is one move of this turn.
type leg struct {
	origin  board.AreaID // 0 for a militia that appeared (P11.6)
	route   Route
	engaged bool // it ended among enemy blocks
	sneaked bool // among those of a sneak attack's victim (P15.24)
}

// crossings counts the ground units that have used one border this phase
// (11.52), in two bits for each faction.
type crossings uint8

// battle is the battle being fought.
type battle struct {
	area    board.AreaID
	targets [board.Neutral]board.FactionID // in the order named
	round   uint8
	firing  board.UnitType
	asked   board.FactionSet // have declined to reveal before this type
	opened  bool             // the reveal window for this type is over
	bombing bool             // a raid on an empty main capital (12.62)
	// These are fought like a battle, and are none (P15.24, P17.4).
	sneakFire, suppression bool
	// The hits of the last roll that are still to be taken.
	hits            uint8
	class           board.Class
	shooter, struck board.FactionID
}

const maxBlocks = 256

// unit is a block on the map. An unused place has area 0.
type unit struct {
	area  board.AreaID
	side  board.FactionID
	power board.PowerID
	typ   board.UnitType
	cv    uint8
	leg   uint8 // 1 + its move's place in turn.legs; 0 if it has not moved
	flags unitFlags
}

type unitFlags uint16

const (
	faceUp      unitFlags = 1 << iota
	escaped               // a face-down sub (12.73)
	built                 // new or stepped this production (7.23)
	invader               // landed this turn (12.61)
	fighting              // takes part in the battle being fought
	waiting               // in a BattleGroup that has not joined (12.71)
	acted                 // has had its action this round
	leaving               // must retreat or rebase (12.52)
	bystander             // arrived during a raid (12.63)
	suppressing           // committed against partisans (P17.4)
)

func (u *unit) is(f unitFlags) bool { return u.flags&f != 0 }

// sighting is what one faction knows of one block. When blocks hide together
// their ids are shuffled but their sightings stay put, so typ and cv are then
// true only of the group.
type sighting struct {
	may  uint16         // bit set of the types that it can be
	typ  board.UnitType // as last seen; 0 if never
	cv   uint8          // counted from the steps seen since; 0 if unknown
	when stamp
}

// index holds what can be worked out from the units and areas, for speed.
type index struct {
	blocks      [board.Neutral + 1]blockSet
	occupied    [board.Neutral + 1]board.AreaSet // by blocks other than escaped subs
	escapedSubs [board.Neutral + 1]board.AreaSet // by escaped subs
	land        [board.Neutral + 1]board.AreaSet // controlled; index 0 is neutral land
	armed       [board.Neutral + 1]board.AreaSet // the nations of the armed minors hostile to each faction
	faceUp      blockSet
	here        [board.MaxAreas + 1]blockSet
	count       [board.MaxAreas + 1][board.Neutral + 1]uint8
	onMap       [board.MaxPowers + 1][typeEnd]uint8

	// China's occupants by belligerent, and the provinces with partisans.
	proxy, foreign [board.Neutral]board.AreaSet
	restive        board.AreaSet

	lineUp
}

// Board returns the board that the game is played on.
func (s *State) Board() *board.Board { return s.b }

// Result returns how the game ended; its Victory is 0 until then.
func (s *State) Result() Result { return s.result }

// Reseed replaces all chance to come, for playing on from a position with fresh dice.
func (s *State) Reseed(seed uint64) {
	s.seed(seed)
	s.script = script{}
}
