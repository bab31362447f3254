package words

import (
	"fmt"
	"strings"

	"triumph/game/internal/cataclysm/rules"
	"triumph/game/internal/english"
)

// lines joins those that are not empty.
func lines(all ...string) string {
	var kept []string
	for _, line := range all {
		if line != "" {
			kept = append(kept, line)
		}
	}
	return strings.Join(kept, "\n")
}

// Features lists what the map prints in an area.
func (w Words) Features(a rules.Area) (list []string) {
	facts := &w.b.Areas[a]
	for _, feature := range []string{
		only(facts.Industrial > 0, fmt.Sprint(facts.Industrial, " industrial")),
		only(facts.Natural > 0, fmt.Sprint(facts.Natural, " natural")),
		only(facts.Adverse, "adverse terrain"), only(w.b.Restricted.Has(a), "restricted"),
		only(w.b.Remote.Has(a), "remote"), only(w.b.Delay.Has(a), "Delay box"),
	} {
		if feature != "" {
			list = append(list, feature)
		}
	}
	return list
}

// Status says what kind of area one is at the start, like "German colony".
func (w Words) Status(a rules.Area) string {
	switch facts := &w.b.Areas[a]; {
	case w.b.Seas.Has(a):
		return "sea"
	case facts.Owner == rules.Nobody:
		return fmt.Sprint("country of resistance ", facts.Resistance)
	case facts.Capital:
		return Adjective(facts.Owner) + " capital"
	case facts.Home:
		return Adjective(facts.Owner) + " home area"
	default:
		return Adjective(facts.Owner) + " colony"
	}
}

// Base describes the base in a sea, like "naval and air base at Malta".
func (w Words) Base(a rules.Area) string {
	base := w.b.Areas[a].Base
	return only(base.Naval, "naval ") + only(base.Naval && base.Air, "and ") + only(base.Air, "air ") + "base at " + base.Name
}

// Limited describes the limited resource that an area has or had.
func (w Words) Limited(a rules.Area) string {
	limited, kind := w.b.Areas[a].Limited, "natural"
	if limited.Industrial || a == w.b.Special.Rhineland {
		kind = "industrial"
	}
	return "a limited " + kind + " resource" + only(limited.NotFor != rules.Nobody, " (not for "+w.Power(limited.NotFor)+")")
}

// AboutArea is an area's tip.
func (w Words) AboutArea(s *rules.State, a rules.Area) string {
	facts, status, kind := &w.b.Areas[a], &s.Areas[a], w.Status(a)
	if s.IsCountry(a) {
		kind = fmt.Sprint("country of resistance ", s.Resistance(a))
	}
	holder := s.Controller(a)
	var interested rules.PowerSet
	for p := range s.Active().All() {
		if s.Interests(p).Has(a) {
			interested |= rules.Only(p)
		}
	}
	features := w.Features(a)
	return lines(
		facts.Name+": "+kind+only(holder != rules.Nobody && holder != facts.Owner, ", held by "+w.Power(holder))+".",
		only(len(features) > 0, english.Capital(strings.Join(features, ", "))+"."),
		only(status.Limited, "It has "+w.Limited(a)+"."), only(status.Factory, "It has new Soviet industry."),
		only(status.Damage > 0, english.Count(int(status.Damage), "resource")+" damaged."),
		only(facts.Base.Name != "", "The "+w.Base(a)+" is owned by "+w.Power(status.Base)+"."),
		only(status.SpecialBase, "The UK has a naval base at "+facts.SpecialBase+"."),
		only(a == w.b.Special.Rhineland && s.InForce.Demilitarized, "The Rhineland is demilitarized."),
		w.unrest(s, a), "Interests: "+w.Powers(interested)+".",
	)
}

// unrest tells of an area's minor army, civil war and aid.
func (w Words) unrest(s *rules.State, a rules.Area) string {
	status := &s.Areas[a]
	text := only(status.CivilWar, "It is in civil war. ") + only(status.Influence, "It is under Influence. ")
	if status.Chinese != rules.NoFaction {
		text += sentence("%s have an army here. ", Chinese(status.Chinese))
	} else if status.MinorArmy {
		text += "It has a minor army. "
	}
	for p := range s.Active().All() {
		for _, aid := range s.Powers[p].Aid {
			if aid.Area == a {
				text += sentence("%s aids %s. ", w.Power(p), w.Faction(a, aid.Faction))
			}
		}
	}
	return strings.TrimSpace(text)
}

var uses = rules.ByCounter[string]{
	rules.Army:      "Armies take ground and hold it.",
	rules.Fortress:  "A fortress defends at +1, and moves only when it arrives.",
	rules.Fleet:     "Fleets fight at sea, take bases, cut supply and cover invasions.",
	rules.Submarine: "A submarine pack cuts supply up to two seas from a port, and slips past enemies. It cannot attack.",
	rules.AirForce:  "Air forces support any combat in range, free. The side with more rolls an extra die.",
	rules.Logistics: "A logistics unit opens restricted terrain, and doubles the room at a base.",

	rules.TankUpgrade:      "Makes a tank army, which takes two losses. The side with fewer tanks loses a die.",
	rules.CarrierUpgrade:   "Makes a carrier fleet, which takes two losses. The side with fewer carriers loses a die.",
	rules.StrategicUpgrade: "Makes a strategic air force, which flies two areas, bombs, and attacks ships.",

	rules.Flag:           "A flag pays for one try at a political action.",
	rules.IlDuce:         "A flag whose check has an extra die, until Italy collapses.",
	rules.Offensive:      "An offensive gives military actions: more of them at higher commitment.",
	rules.Resource:       "A resource in reserve is kept for the next production.",
	rules.HomeFront:      "A power that is not civilian tests its stability. Then it may deploy, free.",
	rules.CrisisMarker:   "The first three each bring an event. The fourth may end the turn.",
	rules.CivilWarMarker: "Every civil war is fought for a round.",
}

// Use says what a kind of counter is for.
func Use(c rules.Counter) string { return uses[c] }

// AboutUnit is a unit's tip.
func (w Words) AboutUnit(s *rules.State, u rules.Unit) string {
	piece := s.Units[u]
	return lines(
		w.Unit(s, u)+" in "+w.Area(piece.Area)+".", uses[piece.Type],
		only(piece.Upgraded, "It is upgraded: its first loss only takes that away."),
		only(!s.Supply(u.Power()).Has(piece.Area), "It has no line of communication, and would fight at −1."),
		only(piece.Marks&rules.Deployed != 0, "It has deployed, and cannot attack in this offensive."),
	)
}

// AboutPoints says where a power's points come from.
func (w Words) AboutPoints(s *rules.State, p rules.Power) string {
	var held, lost []string
	for a := range w.b.Ground.All() {
		status, name := &s.Areas[a], w.Area(a)+only(s.Cubes(a) > 1, " (2)")
		if status.Cube == p {
			held = append(held, name)
		} else if w.b.Areas[a].Owner == p && (status.Neutral || p.Opposing().Has(status.Cube)) {
			lost = append(lost, name)
		}
	}
	if p == rules.Italy && s.InForce.Abyssinia {
		held = append(held, "Abyssinia")
	}
	return sentence("%s has %s %s.", w.Power(p), Number(s.Points(p)), english.Plural(s.Points(p), "point")) +
		only(len(held) > 0, " It scores for "+english.List(held)+".") +
		only(len(lost) > 0, " It loses for "+english.List(lost)+".")
}

// AboutStability says how near a power is to collapse.
func (w Words) AboutStability(s *rules.State, p rules.Power) string {
	left := int(rules.Collapsing - s.Powers[p].Stability)
	text := sentence("%s is %s: it collapses after %s.", w.Power(p), s.Powers[p].Stability,
		english.Count(left, "more failed test"))
	if n := s.Threshold(p); n > 0 {
		text += fmt.Sprintf(" It would then surrender on a die roll of %d or less.", min(n, 6))
	}
	if s.Level(p).Tests {
		text += "\nIts Home Front test passes " + Check(s.HomeFrontThrow(p))
	}
	return text
}

// AboutPower says how a power stands, apart from its points and stability.
func (w Words) AboutPower(s *rules.State, p rules.Power) string {
	card := &s.Powers[p]
	if card.Surrendered {
		return sentence("%s has surrendered.", w.Power(p))
	}
	return lines(
		english.Capital(w.AboutCommitment(p, card.Commitment)),
		only(card.Reduced, "Its effectiveness is 1 less until the turn ends."),
		fmt.Sprintf("It has %d of %d counters in play, and %d in the cup. It would collect %s.",
			s.InPlay(p), s.Limit(p), s.CupCount(p), english.Count(s.Income(p), "resource")),
		only(card.Failures > 0, Signed(int(card.Failures))+" if its next political action is "+Policy(card.Failed)+"."),
		only(p == rules.USSR, w.AboutPosture(s.Posture)),
		only(s.Allies(p) != 0, "Allied with "+w.Powers(s.Allies(p))+"."),
		only(card.Enemies != 0, "At war with "+w.Powers(card.Enemies)+"."),
		"Its rivals are "+w.Powers(w.b.Powers[p].Rivals)+".",
	)
}

// A Rule is a special rule that is in force.
type Rule struct{ Name, Number, Text string }

// InForce lists the special rules that apply now.
func (w Words) InForce(s *rules.State) (list []Rule) {
	on := &s.InForce
	add := func(applies bool, name, number, text string) {
		if applies {
			list = append(list, Rule{name, number, text})
		}
	}
	add(on.StatusQuo, "Status Quo", "12.2.1", "The Democracies cannot ally or mobilize, and are short of flags.")
	add(on.Demilitarized, "The Rhineland", "12.1.2", "Germany cannot mobilize, or keep troops in the Ruhr.")
	add(on.LongKnives, "The Long Knives", "12.1.1", "Germany takes two flags a turn.")
	add(on.IlDuce, "Il Duce", "12.1.3", "Italy's flag of the turn rolls an extra die.")
	add(on.Abyssinia, "Abyssinia", "12.1.4", "Italy scores a point, unless an enemy holds Egypt.")
	add(on.NavalTreaty, "The Naval Treaty", "12.1.5", "Japan, the UK and the USA build no fleets or carriers.")
	add(on.Trade, "US-Japan Trade", "12.2.3", "Japan gets California's natural resource.")
	add(on.LendLease, "Lend Lease", "12.2.4", "The USA may ally, and send resources to powers at war.")
	add(s.Bombs > 0, "The A-Bomb", "12.2.5", "The USA has "+english.Count(int(s.Bombs), "bomb")+".")
	add(on.Railroad, "The railroad", "12.3.3", "The Urals delay nothing.")
	name, text, _ := strings.Cut(w.AboutPosture(s.Posture), ": ")
	add(s.Active().Has(rules.USSR), name, "12.3.2", "The Soviet posture: "+text)
	add(s.China != rules.ChinaOver, "China's civil war", "11.4", "It is "+s.China.String()+".")
	return list
}
