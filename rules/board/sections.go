package board

import "strings"

// Switches turn on the rules in which a board differs from Europe.
type Switches struct {
	RaidsFirst          bool `toml:"raids_first"`           // before other battles (P12.2)
	BuildsNeedSupply    bool `toml:"builds_need_supply"`    // air, naval and submarine units' too (P14.12)
	RebaseAsRetreat     bool `toml:"rebase_as_retreat"`     // out of a battle that goes on (P13.0)
	TiesBySeason        bool `toml:"ties_by_season"`        // in place of a roll, and in Winter (P10.11)
	StrategicPastSubs   bool `toml:"strategic_past_subs"`   // escaped submarines hinder no move (P12.73)
	LeaveByStraits      bool `toml:"leave_by_straits"`      // anybody's, for aircraft and submarines (P11.51)
	PartitionNeedsAreas bool `toml:"partition_needs_areas"` // a minor of one area is violated afresh (P15.33)
}

// Switches returns the board's switches.
func (b *Board) Switches() *Switches { return &b.switches }

// Proxy is a faction's side in the Chinese civil war (P16.0). Power is 0 if it has none.
type Proxy struct {
	Power                    PowerID
	LoyaltyName, ControlName string
	LoyaltyCost              int
	ByMuster                 bool    // its control is counted in muster, not POP (P16.22)
	DrawsCards               bool    // its production is action cards, not provincial CV (P7.21)
	Partisans                bool    // it has partisans, insurgents and the Red Techs
	Wildcard                 int     // markers that a wildcard is worth in China (P8.31)
	Provincial               TypeSet // (P16.121)
	NoIntrusion              AreaSet // provinces that the faction's other units enter freely (P16.31)
}

// Empire is a great power that is neutral, yet has units (P2.2). Power is 0 on a board without one.
type Empire struct {
	Nation         NationID
	Power          PowerID
	Faction        FactionID // plays its units, and is the only one that it can join
	InfluenceYears []int     // (P7.131)
	// Provoker's violation of one of the Provoking nations gives Faction influence in it (P15.35).
	Provoker  FactionID
	Provoking NationSet
}

// Empire returns the board's neutral empire.
func (b *Board) Empire() *Empire { return &b.empire }

// Reinforcement is a schedule of free units, one wave at each of several New Years (P7.13).
type Reinforcement struct {
	Key, Name  string
	Power      PowerID
	Types      []UnitType // one unit of each, in every wave
	Waves      []int      // their CV
	FirstYear  int        // 0 if only a war starts it
	DeclaredBy FactionSet // a war declared by one of these starts it the next year
	Areas      AreaSet
}

// maxReinforcements bounds both the schedules and the units in a wave.
const maxReinforcements = 4

// Reinforcements lists the schedules of free units.
func (b *Board) Reinforcements() []Reinforcement { return b.reinforcements }

// Reconstruction is a value that is our own, because the published one is not known.
type Reconstruction struct{ Subject, Reason string }

// Reconstructions lists them, for telling the players.
func (b *Board) Reconstructions() []Reconstruction { return b.reconstructions }

// Cite turns a rule's number, as the engine gives it, into the one in this board's book.
func (b *Board) Cite(rule string) string {
	if own, ok := b.citations[rule]; ok {
		return own
	}
	return strings.TrimPrefix(rule, "P")
}
