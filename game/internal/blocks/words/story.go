package words

import (
	"fmt"

	"triumph/rules"
	"triumph/rules/board"
)

// Topic is what a story is about. The weightier come later.
type Topic uint8

// The topics.
const (
	Quiet Topic = iota
	Alignment
	Invention
	Uprising
	BigBattle
	Aggression
	Conquest
	AtomicStage
	BaseFalls
	Incursion
	AirRaid
	Liberation
	USAEntry
	CapitalFalls
	Surrender
	Declaration
	Victory
)

// Headline reports whether the topic is worth stopping the game for.
func (t Topic) Headline() bool { return t >= AtomicStage }

// Story is an event as a newspaper would tell it.
type Story struct {
	Topic       Topic
	Title, Text string
	Date        rules.Date
	Faction     board.FactionID // whose doing it was
	Area        board.AreaID    // where, or 0
	Naval       bool            // it is a war between powers that only the sea joins
	Index       int             // of its event, where it came from a list
}

// TopicOf returns the topic of an event's story, or Quiet if it has none.
func (w Words) TopicOf(e rules.Event) Topic {
	if e.Secrecy != rules.Open {
		return Quiet
	}
	topic, _, _ := w.storyOf(e)
	return topic
}

// Story tells an event that is news. Only what everybody saw is: so one seat's stories are every seat's.
func (w Words) Story(e rules.Event) (Story, bool) {
	topic, title, text := w.storyOf(e)
	if e.Secrecy != rules.Open || topic == Quiet {
		return Story{}, false
	}
	f := w.eventFacts(e)
	return Story{
		Topic: topic, Title: f.say(title), Text: f.say(f.fillEvent(e, text)),
		Date: e.Date, Faction: e.Faction, Area: w.Event(e).Area, Naval: w.navalWar(e),
	}, true
}

func (w Words) navalWar(e rules.Event) bool {
	return e.Kind == rules.WarDeclared && w.b.Faction(e.Faction).Redeploys && w.b.Faction(e.Other).Redeploys
}

func (w Words) storyOf(e rules.Event) (topic Topic, title, text string) {
	switch e.Kind {
	case rules.WarDeclared:
		return Declaration, "{faction} declares war on {other}",
			when(w.navalWar(e), "the fleets have sailed", "the frontiers are crossed") + " without warning. " +
				"{factionish} forces strike by surprise, " +
				"and {otherish} factories go over to arms: 1 IND now costs them {count}."
	case rules.PowerDefeated:
		return Surrender, "{nation} surrenders", "its government has come to terms with {faction}. " +
			"Its forces lay down their arms everywhere, and {other} fights on without them."
	case rules.USAJoined:
		return USAEntry, "{nation} joins {faction}", "the New World takes sides. " +
			"Its cities, mines and armies now count for {faction}, whose factory cost falls to {count}."
	case rules.ControlChanged:
		return w.capitalStory(e)
	case rules.TechAchieved, rules.TechRevealed:
		return w.techStory(e)
	case rules.MinorDefeated:
		return Conquest, "{nation} is overrun", "its capital is in {factionish} hands, and its resistance is at an end."
	case rules.EmpireJoined:
		return USAEntry, "{nation} joins {faction}", "from India to Australia, the Empire takes sides. " +
			"Its armies and its fleet now fight for {faction}."
	case rules.SneakFireBegan:
		return AirRaid, "air raid on {area}", "{factionish} aircraft come out of a clear sky, and catch {other} unready."
	case rules.ProxyViolated:
		return Incursion, "{faction} marches on {nation}", "no war is declared, but the fighting is real. " +
			"The Chinese rally: {other} gains 1 loyalty and draws 2 cards."
	case rules.MilitiaRaised:
		if e.Card != 0 {
			return Uprising, "{area} rises", "{power} militia have come out of hiding, and taken up arms."
		}
	case rules.Violated:
		if e.Power != 0 {
			return Aggression, "{power} troops enter {nation}", "the civil war spreads, and the warlord calls up his men."
		}
		return Aggression, "{faction} invades {nation}", "the neutral calls up its reserves, and the other powers take note."
	case rules.SatelliteFormed:
		if w.reservedFor(e.Nation) != 0 { // which has its own story
			break
		}
		return Alignment, "{nation} joins {faction}",
			"diplomacy has won it without a shot. Its land and its forces are now {factionish}."
	}
	return Quiet, "", ""
}

func (w Words) capitalStory(e rules.Event) (topic Topic, title, text string) {
	owner := w.b.Area(e.Area).CapitalOf
	switch {
	case e.Faction == 0 || e.Other == 0:
		return Quiet, "", ""
	case owner == 0 && w.b.Faction(e.Other).Bases.Has(e.Area):
		return BaseFalls, "{area} falls", "{factionish} troops have stormed the base. " +
			"Each that a side takes, beyond those that it loses, is worth 1 VP."
	case owner == 0:
		return Quiet, "", ""
	case owner == e.Faction:
		return Liberation, "{area} is free again", "{faction} has won its capital back from {other}."
	}
	text = fmt.Sprintf("{factionish} troops hold the city. It is worth %d VP, and whoever holds %d rival capitals wins at once.",
		rules.PointsPerCapital, rules.CapitalsToWin)
	if w.b.Faction(owner).MainCapital == e.Area {
		text += " Without it " + w.Faction(owner) + " produces nothing."
	}
	return CapitalFalls, "{area} falls", text
}

func (w Words) techStory(e rules.Event) (topic Topic, title, text string) {
	tech := w.b.Tech(e.Tech)
	switch {
	case tech.Effect != board.Atomic:
		return Invention, "{faction} unveils {tech}", "its rivals' general staffs are studying the reports."
	case tech.Value == rules.AtomicStages:
		return AtomicStage, "{faction} has the bomb", "an air force in range of a rival's {centre} can now end the war."
	}
	return AtomicStage, fmt.Sprintf("{factionish} atomic research reaches stage %d", tech.Value),
		fmt.Sprintf("its scientists announce their latest success: %s. "+
			"Each of the %d stages is worth 1 VP, and the last can end the war.", tech.Subtitle, rules.AtomicStages)
}

// Newspaper returns the name of the paper that tells the board's news.
func (w Words) Newspaper() string {
	return when(w.b.Regions().China.Empty(), "The Morning Dispatch", "The Pacific Courier")
}
