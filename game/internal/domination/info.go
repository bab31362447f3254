package domination

import (
	"sync"

	"triumph/game/internal/domination/rules"
	"triumph/game/internal/domination/scenario"
	"triumph/game/internal/match"
)

var notes = map[string]string{
	"germany": "Many armies, Italy as a partner, and rich neutrals next door.",
	"uk":      "Few units for a wide empire. Lend-Lease brings in the USA.",
	"japan":   "A large navy, and a sea of islands to take.",
	"ussr":    "Many armies, between two enemies. Lend-Lease brings in China.",

	"total-war": "1939 to 1945. The Axis needs 29 points, or only to last; the Allies need 33 to 37.",
	"rise":      "1939 to 1942, on points, without events, the USA or China. Easiest.",
	"fall":      "1943 to 1945. The Axis starts at its height, and must be pulled down within the year.",

	"four":         "Each power has its own player and hand.",
	"three-axis":   "One player runs Germany and Japan, with a hand for each.",
	"three-allies": "One player runs the UK and the USSR, with a hand for each.",
	"two":          "Each player runs a team from one shared hand.",
	"two-hands":    "Each player runs a team, with a hand for each power.",
	"solo":         "Run the Allies against the Axis's own deck, and conquer Germany or Japan.",
}

var modeRules = map[string]string{
	"four": "4.0", "three-axis": "10.3", "three-allies": "10.3", "two": "10.1", "two-hands": "10.2", "solo": "13.0",
}

var info = sync.OnceValue(func() *match.Info {
	b := Board()
	item := func(n rules.Named, rule string) match.Item {
		return match.Item{Key: n.ID, Name: n.Name, About: notes[n.ID], Rule: rule}
	}
	info := &match.Info{
		Name: "Total Domination", ScenarioFiles: true,
		Variants: match.Items{
			{Key: scenario.Basic, Name: "Basic rules", About: "No Air Fleets, U-Boats or Resistance.", Rule: "11.0"},
			{Key: scenario.Arctic, Name: "The Arctic", About: "Five more areas, in the far north.", Rule: "11.4"},
			{Key: scenario.FreeSetup, Name: "Free set-up", About: "Each power places its own starting units.", Rule: "11.3"},
		},
		SeatNames: map[match.Seat]string{},
		SeatNotes: map[match.Seat]string{
			SeatOf(rules.Axis.Powers()):   "Germany and Japan: strike early, or hold out until 1945.",
			SeatOf(rules.Allies.Powers()): "The UK and the USSR: survive, and bring in the USA and China.",
		},
	}
	for p := range rules.Powers {
		info.Sides = append(info.Sides, item(b.Nations[p].Named, "3.2"))
	}
	for t := range rules.Team(2) {
		info.SeatNames[SeatOf(t.Powers())] = b.Teams[t].Name
		info.Teams = append(info.Teams, SeatOf(t.Powers()))
	}
	for _, start := range b.Scenarios {
		info.Scenarios = append(info.Scenarios, item(start.Named, "12.0"))
	}
	for _, mode := range b.Modes {
		info.Modes = append(info.Modes, match.Mode{Item: item(mode.Named, modeRules[mode.ID]), Seats: seatsOf(&mode)})
	}
	for v := rules.Threshold; v <= rules.Conquest; v++ {
		info.Victories = append(info.Victories, v.String())
	}
	return info
})

func seatsOf(mode *rules.Mode) []match.Seat {
	seats := make([]match.Seat, len(mode.Seats))
	for i, powers := range mode.Seats {
		seats[i] = SeatOf(powers)
	}
	return seats
}
