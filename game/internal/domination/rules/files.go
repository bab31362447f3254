package rules

// files is the data as it is written. The files' own comments explain the fields.
type files struct {
	Faction []TeamFacts
	Nation  []nationEntry
	Unit    []unitEntry
	Tech    []techEntry
	Year    []yearEntry
	Country []Named
	Limits  Limits

	Area   []areaEntry
	Border []struct{ A, B, Link string }

	Card []cardEntry
	Solo []soloEntry
	Line []lineEntry

	Scenario  []scenarioEntry
	Mode      []modeEntry
	Option    []Named
	Setup     []setupEntry
	FreeSetup struct{ Place []placeEntry } `toml:"free_setup"`
	SoloRules soloRulesEntry               `toml:"solo_rules"`
}

type nationEntry struct {
	Named
	Adjective, Role, Power, Faction string
	Units                           map[string]int
	JoinSteps                       int `toml:"join_steps"`
	ThresholdRaise                  int `toml:"threshold_raise"`
	Convoys                         bool
}

type unitEntry struct {
	Named
	Deploy, Move, Destroy int
	StandsIn              []string `toml:"stands_in"`
	BuiltAt               string   `toml:"built_at"`
	Advanced              bool
}

type techEntry struct {
	Named
	Branch      string
	Requires    []string
	RequiresOne []string `toml:"requires_one"`
	Cheaper     []struct {
		Action  string
		Units   []string
		Coastal bool
	}
	AirLimit          int `toml:"air_limit"`
	MinOps            int `toml:"min_ops"`
	Discards, Shields int
	Solo              bool
}

type yearEntry struct {
	Year, Draw         int
	Extra, First, Pass string
	UBoats             int `toml:"u_boats"`
	SoloCards          int `toml:"solo_cards"`
}

type areaEntry struct {
	Named
	Kind, Home                string
	Stars                     int
	Factory, Shipyard, Arctic bool
	UBoats                    bool `toml:"u_boats"`
	NoAir                     bool `toml:"no_air"`
	CardExchange              bool `toml:"card_exchange"`
}

type cardEntry struct {
	Named
	Color, Tech, Event, Country string
	Ops, Value                  int
	Icons                       []string
}

type soloEntry struct {
	Named
	Year   int
	Orders map[string][]string
	Lines  []string
}

type lineEntry struct {
	Named
	Areas []string
}

type scenarioEntry struct {
	Named
	Setup, Victory  string
	FirstYear       int `toml:"first_year"`
	LastYear        int `toml:"last_year"`
	Events, Joining bool
	Options         []string
	Required        []string `toml:"required_options"`
}

type modeEntry struct {
	Named
	Seats      [][]string
	SharedHand bool `toml:"shared_hand"`
	Keep       int
	Scenarios  []string
	Barred     []string `toml:"barred_options"`
}

type setupEntry struct {
	ID          string
	Draw        int
	Joined      []string
	Partners    map[string]string
	Techs       map[string][]string
	Units       []placeEntry
	ArcticUnits []placeEntry `toml:"arctic_units"`
}

type placeEntry struct {
	Power, Nation, Type, Area string
	Areas                     []string
	Count                     int
}

type soloRulesEntry struct {
	AxisThreshold   int `toml:"axis_threshold"`
	Discard, Retire int
	HomePriority    map[string][]string `toml:"home_priority"`
}
