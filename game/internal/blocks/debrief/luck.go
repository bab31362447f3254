package debrief

import (
	"bytes"

	"triumph/rules"
	"triumph/rules/board"
)

// Luck is how the dice fell for a seat, in hits. Above 0 they were kind: it scored more, or took fewer, than average.
type Luck struct {
	Dice  int // rolled by it and at it
	Hits  float64
	Worst Battle // zero if no battle went worse than average
}

// Battle is the luck of one season's fighting in one area.
type Battle struct {
	Date rules.Date
	Area board.AreaID
	Hits float64
}

func luckOf(events []rules.Event, seat rules.Seat) (luck Luck) {
	var battle Battle
	for _, e := range events {
		if e.Kind != rules.Fired || seat.Plays(e.Faction) == seat.Plays(e.Other) {
			continue
		}
		dice := len(bytes.TrimRight(e.Dice[:], "\x00"))
		hits := float64(e.Count) - float64(dice*e.Value)/6
		if !seat.Plays(e.Faction) {
			hits = -hits
		}
		if battle.Date != e.Date || battle.Area != e.Area {
			luck.consider(battle)
			battle = Battle{Date: e.Date, Area: e.Area}
		}
		luck.Dice, luck.Hits, battle.Hits = luck.Dice+dice, luck.Hits+hits, battle.Hits+hits
	}
	luck.consider(battle)
	return luck
}

func (l *Luck) consider(b Battle) {
	if b.Hits < l.Worst.Hits {
		l.Worst = b
	}
}
