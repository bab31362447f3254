package rules

// files is the data as it is written. The files' own comments explain the fields.
type files struct {
	Area   []areaEntry
	Border []struct {
		A, B, Kind string
		Link       bool
	}

	Commitment []struct {
		ID string
		CommitmentFacts
	}
	Counter []struct {
		ID string
		CounterFacts
	}
	Posture []struct {
		ID string
		PostureFacts
	}
	Power   []powerEntry
	Special map[string]specialEntry

	Peacetime, Wartime []crisisEntry
	Table              map[string][]string

	Setup []setupEntry
}

type areaEntry struct {
	Named
	Kind, Map, Covers, Power, Status                   string
	Capital, Adverse, Restricted, Remote, Delay, China bool
	Industrial, Natural, Resistance                    int

	MinorArmy   bool   `toml:"minor_army"`
	SpecialBase string `toml:"special_base"`
	Limited     struct {
		Type   string
		NotFor string `toml:"not_for"`
	}
	Base struct {
		Name, Owner string
		Naval, Air  bool
	}
}

type powerEntry struct {
	Named
	Ideology               string
	Effectiveness, Limit   [commitmentCount]int
	Pool                   map[string]int
	Flags, Offensives, Aid int
	Rivals, Special        []string
}

type specialEntry struct {
	Area, First, Limited string
	Provokes, Forbids    []string
	Flags, Resources     int
	Dice                 [2]int

	ExtraDice int    `toml:"extra_dice"`
	LostWith  string `toml:"lost_with"`
	Modifier  int    `toml:"mobilization_modifier"`
	FirstTurn int    `toml:"first_turn"`
}

type crisisEntry struct {
	Name    string
	Roll    [2]int
	Effects []effectEntry
}

type effectEntry struct {
	Do, Only, Action, Counter, Ideology, Table string
	Who                                        any // a word, or a list of powers
}

type setupEntry struct {
	Named
	Turns   []int
	Posture string
	Power   []struct {
		ID, Commitment, Stability string
		Cubes                     []string
		Units                     []struct {
			Area, Type string
			Upgraded   bool
		}
	}

	PeaceEndsFrom int                              `toml:"ends_in_peace_from"`
	CrisisMarkers int                              `toml:"crisis_markers"`
	InForce       []string                         `toml:"in_force"`
	China         string                           `toml:"chinese_civil_war"`
	ChineseArmies []struct{ Area, Faction string } `toml:"chinese_armies"`
}
