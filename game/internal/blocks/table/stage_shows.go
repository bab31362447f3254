package table

import (
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/rules"
)

// motion is a way of showing an event.
type motion uint8

const (
	unseen motion = iota
	sliding
	landing
	turning
	fading
	rolling
	playing // a card, face up
	dealing // a card, face down
	announcing
	headlining // a headline or a front page
	revealing  // command cards, side by side
	pausing
)

// show is how one kind of event is shown.
type show struct {
	motion motion
	millis int
	cue    kit.Cue
}

var shows = map[rules.EventKind]show{
	rules.BlockMoved: {sliding, 420, kit.CueBlock}, rules.Retreated: {sliding, 480, kit.CueBlock},
	rules.Rebased: {sliding, 480, kit.CueBlock},

	rules.UnitPlaced: {landing, 60, ""}, rules.CadreBuilt: {landing, 200, kit.CueBlock}, rules.UnitMustered: {landing,
		240, kit.CueBlock},
	rules.UnitArrived: {landing, 240, kit.CueBlock}, rules.MinorArmed: {landing, 200, kit.CueBlock},

	rules.StepBuilt: {turning, 220, kit.CueBlock}, rules.BlockHit: {turning, 480, kit.CueHit},
	rules.SupplyLost: {turning, 420, kit.CueHit},

	rules.UnitDisbanded: {fading, 240, kit.CueBlock}, rules.BlockTrapped: {fading, 480, kit.CueHit},
	rules.BlockSurrendered: {fading, 100, ""}, rules.FortressReplaced: {fading, 160, ""},

	rules.Fired: {rolling, 1100, kit.CueDice}, rules.Bombed: {rolling, 1100, kit.CueDice},

	rules.DiplomacyPlayed: {playing, 1000, kit.CueCard}, rules.DiplomacyCancelled: {playing, 1000, kit.CueCard},
	rules.WildcardPlayed: {playing, 1100, kit.CueCard}, rules.SpyPlayed: {playing, 1200, kit.CueCard},
	rules.TechAchieved: {playing, 1200, kit.CueCard}, rules.TechRevealed: {playing, 1200, kit.CueCard},
	rules.CommandShown: {revealing, 2800, kit.CueCard}, rules.FactorySpent: {playing, 400, kit.CueCard},
	rules.CardDiscarded: {playing, 200, kit.CueCard},

	rules.CardBought: {dealing, 180, kit.CueCard}, rules.ReactionDrawn: {dealing, 140, kit.CueCard},
	rules.CommandCommitted: {dealing, 320, kit.CueCard}, rules.TechVaulted: {dealing, 400, kit.CueCard},

	rules.PhaseBegan: {announcing, 650, ""}, rules.TurnOrderRolled: {announcing, 1200, kit.CueDice},
	rules.Violated:        {announcing, 1500, kit.CueWar},
	rules.SatelliteFormed: {announcing, 1200, ""}, rules.Intervened: {announcing, 1200, ""},
	rules.MinorDefeated: {announcing, 1100, ""},

	rules.BattleBegan: {pausing, 700, ""}, rules.GroupJoined: {pausing, 400, kit.CueBlock},
	rules.SubEscaped: {pausing, 400, ""}, rules.BattleEnded: {pausing, 1900, ""},

	rules.PartisanPlaced: {playing, 1000, kit.CueCard}, rules.CardSeized: {playing, 1200, kit.CueCard},
	rules.ActivismDrawn: {playing, 600, kit.CueCard}, rules.ActivismPlayed: {playing, 900, kit.CueCard},
	rules.MilitiaRaised: {landing, 600, kit.CueBlock}, rules.MilitiaGrew: {turning, 400, kit.CueBlock},
	rules.RecruitsRolled: {announcing, 1800, kit.CueDice}, rules.PartisanRecruited: {pausing, 400, kit.CueBlock},
	rules.SuppressionBegan: {pausing, 700, ""}, rules.SuppressionEnded: {pausing, 1600, ""},
	rules.Suppressed: {rolling, 1100, kit.CueDice}, rules.Ambushed: {rolling, 1100, kit.CueDice},
	rules.KamikazeLost: {fading, 480, kit.CueHit}, rules.IsletCleared: {fading, 480, kit.CueHit},
	rules.SneakAttackBegan: {announcing, 1500, kit.CueWar}, rules.ProxyAttacked: {announcing, 1500, kit.CueWar},
	rules.ReinforcementsCame: {announcing, 1200, ""}, rules.Intruded: {announcing, 1200, ""},
}

// showOf returns how an event is shown.
func (s *stage) showOf(e rules.Event) show {
	switch topic := s.words.TopicOf(e); {
	case topic == words.AtomicStage, topic == words.USAEntry, topic == words.Liberation:
		return show{headlining, 4200, kit.CueTurn}
	case topic.Headline():
		return show{headlining, 4800, kit.CueWar}
	case e.Kind == rules.TurnOrderRolled && e.Date.Phase == rules.NewYearPhase:
		return show{headlining, 5500, kit.CueCard}
	}
	return shows[e.Kind]
}
