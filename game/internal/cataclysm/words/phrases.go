package words

import (
	"cmp"
	"fmt"
	"strings"

	"triumph/game/internal/cataclysm/rules"
	"triumph/game/internal/english"
)

// phrases fill the blanks of the log that depend on more than one field.
var phrases = map[string]func(Words, *rules.Event) string{
	"because": Words.because, "unit": Words.eventUnit, "attempt": Words.attempt, "belligerents": Words.belligerents,
	"threshold": Words.threshold, "change": Words.change, "operation": Words.operation, "verdict": Words.verdict,
	"triumph": Words.triumph, "victory": Words.victory, "china": Words.china, "march": Words.march,

	"roll":  func(_ Words, e *rules.Event) string { return scored(e.Rolls[0]) },
	"test":  func(_ Words, e *rules.Event) string { return testCauses[e.Cause] },
	"goes":  func(_ Words, e *rules.Event) string { return cmp.Or(goings[e.Cause], "moves") },
	"takes": func(_ Words, e *rules.Event) string { return cmp.Or(takings[e.Cause], "gains control of") },
	"doom":  func(_ Words, e *rules.Event) string { return dooms[e.Cause] },
	"when":  func(_ Words, e *rules.Event) string { return only(e.Pile == rules.OnTrack, ", for next turn") },
	"to":    func(_ Words, e *rules.Event) string { return only(e.N != 0, " to "+Title(rules.Ideology(e.N))) },
	"fallen": func(_ Words, e *rules.Event) string {
		if rules.Stability(e.N) == rules.Collapsing {
			return "has no stability left"
		}
		return "is now " + rules.Stability(e.N).String()
	},
	"from other": func(w Words, e *rules.Event) string { return only(e.Other != rules.Nobody, " from "+w.Power(e.Other)) },
	"against": func(w Words, e *rules.Event) string {
		return only(e.Other != rules.Nobody, ", against "+w.Power(e.Other))
	},
}

// only returns a part of a sentence if it applies.
func only(applies bool, part string) string {
	if applies {
		return part
	}
	return ""
}

var (
	testCauses = map[rules.Cause]string{
		rules.ByAdministration: " for its flag", rules.ByTriumph: " after the disaster",
		rules.ByCollapse: " over its ally's collapse", rules.BySurrender: " over its ally's surrender",
		rules.ByHomeFront: " on the home front", rules.ByLostArea: " over its lost ground",
		rules.ByBomb: " after the A-Bomb", rules.ByAbyssinia: " over Abyssinia",
	}
	gainCauses = map[rules.Cause]string{
		rules.BySurprise: " for being surprised", rules.ByTriumph: " for its triumph",
		rules.ByCollapse: " from its enemy's collapse", rules.BySurrender: " from its enemy's surrender",
		rules.ByWar: " from its war industry", rules.ByEscalation: " from its escalation",
	}
	goings = map[rules.Cause]string{
		rules.ByDisplacement: "is displaced", rules.ByAttack: "advances", rules.BySupport: "comes in support",
		rules.ByRetreat: "retreats", rules.ByRegrouping: "regroups",
	}
	takings = map[rules.Cause]string{rules.ByConquest: "conquers", rules.ByDiplomacy: "wins over"}
	dooms   = map[rules.Cause]string{
		rules.ByRetreat: ", unable to retreat", rules.ByDisplacement: ", with nowhere to go",
		rules.ByLimit: ", for lack of room",
	}
)

func (w Words) because(e *rules.Event) string {
	switch e.Cause {
	case rules.ByProvocation:
		return ", provoked by " + w.Power(e.Other) + only(e.Area != rules.NoArea, " over "+w.Area(e.Area))
	case rules.ByPressure:
		return ", pressed by " + w.Power(e.Other)
	}
	return gainCauses[e.Cause]
}

func (w Words) eventUnit(e *rules.Event) string {
	switch {
	case e.Power != rules.Nobody:
		return an(Adjective(e.Power) + " " + w.Kind(e.Counter, e.Upgraded))
	case e.Faction != rules.NoFaction:
		return "an army of " + Chinese(e.Faction)
	}
	return "the minor army"
}

func (w Words) attempt(e *rules.Event) string {
	a := rules.Action{Policy: e.Policy, Power: e.Other, Powers: e.Powers, Area: e.Area}
	if e.Policy == rules.ChangePosture {
		a.Posture = rules.Posture(e.N)
	}
	return w.Aim(a)
}

// Aim names a political action with its target, like "diplomacy in Austria".
func (w Words) Aim(a rules.Action) string {
	switch a.Policy {
	case rules.Alliance:
		return "an alliance" + only(a.Power != rules.Nobody, " with "+w.Power(a.Power))
	case rules.Declaration:
		return "a declaration of war on " + w.Powers(a.Powers)
	case rules.Diplomacy:
		return "diplomacy in " + w.Area(a.Area)
	case rules.Pressure:
		return "pressure on " + w.Power(a.Power)
	case rules.Rhineland:
		return "a march into the Rhineland"
	case rules.Abyssinia:
		return "the Abyssinian Adventure"
	case rules.EndTrade:
		return "an embargo on Japan"
	case rules.LendLease:
		return "Lend Lease"
	case rules.Railroad:
		return "the Trans-Siberian Railroad"
	case rules.ChangePosture:
		return "a change to " + Posture(a.Posture)
	}
	return a.Policy.String()
}

func (w Words) belligerents(e *rules.Event) string {
	own := e.Powers & e.Power.Ideology().Powers()
	return w.Powers(own) + " against " + w.Powers(e.Powers&^own)
}

func (w Words) threshold(e *rules.Event) string {
	switch die := e.Rolls[0].Faces[0]; {
	case die == 0 && e.Kind == rules.Surrendered:
		return ", having no production site left"
	case die == 0 || e.N == 0:
		return ""
	default:
		return fmt.Sprintf(" (a roll of %d, against a threshold of %d)", die, e.N)
	}
}

// specials has each special rule's number, and what is said when it begins and when it ends.
var specials = [...]struct{ rule, begins, ends string }{
	rules.LongKnivesRule:  {"12.1.1", "", "Germany no longer gains a second flag"},
	rules.RhinelandRule:   {"12.1.2", "", "Germany remilitarizes the Rhineland"},
	rules.IlDuceRule:      {"12.1.3", "", "Il Duce is now an ordinary flag"},
	rules.AbyssiniaRule:   {"12.1.4", "Italy has a cube in Abyssinia", "Italy loses Abyssinia"},
	rules.NavalTreatyRule: {"12.1.5", "", "The Washington Naval Treaty lapses"},
	rules.StatusQuoRule:   {"12.2.1", "", "Status Quo is over: the Democracies may ally and mobilize"},
	rules.SpecialBaseRule: {"12.2.2", "", "The British base in {area} is lost"},
	rules.TradeRule:       {"12.2.3", "", "American trade with Japan stops"},
	rules.LendLeaseRule:   {"12.2.4", "Lend Lease begins", ""},
	rules.FactoryRule:     {"12.3.1", "New Soviet industry rises in {area}", "The Soviet industry in {area} is destroyed"},
	rules.RailroadRule:    {"12.3.3", "The Trans-Siberian Railroad opens", ""},
}

func (w Words) change(e *rules.Event) string {
	text := specials[e.Rule].ends
	if e.OK {
		text = specials[e.Rule].begins
	}
	return strings.Replace(text, "{area}", w.Area(e.Area), 1)
}

func (w Words) operation(e *rules.Event) string {
	name := only(e.M == 1, "atomic ") + Operation(e.Op)
	return an(name) + only(e.N > 0, " at "+Signed(e.N))
}

// Defender names who defends an area: a power, or else the place itself.
func (w Words) Defender(p rules.Power, a rules.Area) string {
	switch {
	case p != rules.Nobody:
		return w.Power(p)
	case w.b.Seas.Has(a):
		return w.b.Areas[a].Base.Name
	}
	return w.Area(a)
}

func (w Words) verdict(e *rules.Event) string {
	switch attack, defense := e.Rolls[0].Score, e.Rolls[1].Score; {
	case attack > defense:
		return w.Power(e.Power) + " wins, by enough for " + english.Count(e.M, "loss")
	case attack < defense:
		return w.Defender(e.Other, e.Area) + " wins, by enough for " + english.Count(e.N, "loss")
	}
	return "a tie, and a loss to each side"
}

func (w Words) triumph(e *rules.Event) string {
	var parts []string
	if e.Power != rules.Nobody {
		parts = append(parts, "a triumph for "+w.Power(e.Power))
	}
	if e.Other != rules.Nobody {
		parts = append(parts, "a disaster for "+w.Power(e.Other))
	}
	return english.List(parts)
}

func (w Words) victory(e *rules.Event) string {
	switch {
	case e.Faction == rules.NoFaction:
		return "stalemate"
	case e.OK:
		return "a decisive victory for " + w.Faction(e.Area, e.Faction)
	}
	return "a marginal victory for " + w.Faction(e.Area, e.Faction)
}

func (w Words) china(e *rules.Event) string {
	switch rules.ChinaStatus(e.N) {
	case rules.ChinaActive:
		return "China's civil war flares up again"
	case rules.ChinaInactive:
		return "China's factions stop fighting each other, to face the invader"
	}
	return "China's civil war is over" + only(e.Faction != rules.NoFaction, ", won by "+Chinese(e.Faction))
}

func (w Words) march(e *rules.Event) string {
	if e.From != rules.NoArea {
		return Chinese(e.Faction) + " fall back from " + w.Area(e.From) + " to " + w.Area(e.Area)
	}
	return Chinese(e.Faction) + " raise an army in " + w.Area(e.Area)
}
