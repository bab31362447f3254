package rules

import (
	"fmt"

	"triumph/rules/board"
)

// Options choose a game.
type Options struct {
	Setup     string // a key of Board.Setups; empty means the first, "1936"
	Seed      uint64
	TwoPlayer bool
	Variants  []string // keys of Board.Variants
}

// Position is a game at the start of a phase or a player turn. What it leaves
// out is as at the start of its set-up, except that there are no units or cards in hand.
type Position struct {
	Options
	Year  int               // default: the set-up's first
	Phase Phase             // default: NewYearPhase, which is played in full for Year
	Stage Stage             // in a season: CommandStage (default), MovementStage or SupplyStage
	Order []board.FactionID // turn order; default: by id
	// Turns are the player turns left at MovementStage, the first about to begin.
	// Kind defaults to FullTurn; Card and Done are ignored.
	Turns   []Command
	Passive board.FactionID // with TwoPlayer; default: the last Ally

	Factions  []FactionPosition
	Nations   []NationPosition
	Units     []UnitPosition // the first becomes block u1, and so on
	Blockades []BlockadePosition
	Discards  []board.CardID
	Partisans []board.AreaID // one for each (P17.0)
	// FirstWaves gives, in the order of Board.Reinforcements, the years for which wars have called
	// them (P7.13). A 0 leaves a schedule to the calendar.
	FirstWaves []int

	Dice  []int          // the next dice, up to 64
	Draws []board.CardID // the next cards drawn from their decks, up to 64
}

// FactionPosition is one faction's part of a position.
type FactionPosition struct {
	Faction    board.FactionID
	IND        *int              // default: as in the set-up
	DeclaredOn []board.FactionID // the wars that it began
	Hand       []board.CardID
	// DealAction and DealInvestment are further cards for the hand, drawn at random.
	DealAction, DealInvestment int
	// Revealed and Vault take cards that the position does not otherwise use.
	Revealed, Vault []board.TechID
	Dividends       []int // the chits' values
	Unpeaceful      bool  // it forfeits the next dividend (7.13)

	// Only the Pacific has these. Blocks that share a province are made enemies without being listed.
	Loyalty      *int              // default: as in the set-up
	ProxyEnemies []board.FactionID // those whom its proxy has attacked (P16.11)
	ViolatedBy   []board.FactionID // those who have violated its proxy (P16.33)
	Intruded     bool
	Sneaked      bool           // it has made its sneak attack
	Islets       []board.AreaID // captured ones, which hold its marker (P1.143)
	Insurgents   []board.AreaID // a pair in its vault for each, of cards that the position does not otherwise use
}

// NationPosition is the standing of a nation that differs from the start.
type NationPosition struct {
	Nation board.NationID
	// Status may be 0 for a neutral, which then follows Influence. Otherwise:
	// Satellite or Conquered, of Faction; ArmedMinor, violated by Faction; Orphaned.
	// Conquering a major power orphans those of its colonies that are not listed.
	// No unit is placed for any of them, neutral fortresses included.
	Status    Status
	Faction   board.FactionID
	Influence int
	Enemies   []board.FactionID // of an armed minor, besides its violator
	ByProxy   bool              // those of a province's violators that have a proxy did it by that (P16.11)
	Queued    int               // of a neutral empire: influence that the next resolution brings (P15.35)
}

// UnitPosition is one block. Where several factions share land, the owner is the
// one that controls it by the nation's standing if it is there, and otherwise
// the first listed with a ground unit; Owner overrides that.
type UnitPosition struct {
	board.Placement
	Escaped bool
	Owner   bool
}

// BlockadePosition is a blockade marker.
type BlockadePosition struct {
	Area     board.AreaID
	Blockade Blockade
}

// PositionError is a fault in a [Position].
type PositionError struct {
	Field string // of Position, like "Units"
	Index int    // within that field, if it is a list
	Cause string
	Rule  string // the rule broken, if one is
}

// Error gives the cause and the rule.
func (e *PositionError) Error() string {
	if e.Rule == "" {
		return e.Cause
	}
	return fmt.Sprintf("%s (rule %s)", e.Cause, e.Rule)
}
