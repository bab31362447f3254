package cataclysm

import (
	"sync"

	"triumph/game/internal/cataclysm/rules"
	"triumph/game/internal/match"
)

var info = sync.OnceValue(func() *match.Info {
	info := &match.Info{
		Name:      "Cataclysm",
		NoSecrets: true,
		Sides: match.Items{
			{
				Key: rules.Fascism.String(), Name: "Fascism", Rule: "1.1",
				About: "Germany, Japan and Italy: rearm first, and take what the others will not fight for.",
			},
			{
				Key: rules.Communism.String(), Name: "Communism", Rule: "1.1",
				About: "The Soviet Union, alone: win its neighbors over, and profit by the others' war.",
			},
			{
				Key: rules.Democracy.String(), Name: "Democracy", Rule: "1.1",
				About: "Britain, the United States and France: ahead at the start, but slow to wake.",
			},
		},
		Scenarios: match.Items{{
			Key: Board().Setup.ID, Name: "The 1933 campaign", Rule: "1.3",
			About: "An adaptation: the systems are the publisher's; half the rule text and nearly all figures are ours.",
		}},
		Modes: []match.Mode{{Item: match.Item{
			Key: "three", Name: "Three ideologies", About: "Each player runs all the powers of one ideology.", Rule: "1.2",
		}}},
	}
	for _, i := range rules.Ideologies {
		info.Modes[0].Seats = append(info.Modes[0].Seats, SeatOf(i))
	}
	for ending := rules.Elimination; ending <= rules.LastTurn; ending++ {
		info.Victories = append(info.Victories, ending.String())
	}
	return info
})
