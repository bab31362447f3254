package words

import (
	"cmp"
	"strings"

	"triumph/game/internal/cataclysm/rules"
	"triumph/game/internal/english"
)

var (
	// kinds describe the powers that an effect is narrowed to.
	kinds = map[string]string{
		"belligerent": "at war", "not-belligerent": "at peace", "armed": "beyond civilian commitment",
		"allied": "in an alliance", "occupier": "holding another's home area", "invaded": "with an enemy in its homeland",
		"blockaded": "that is cut off from a resource or has enemy submarines off a production site",
	}
	effects = map[string]string{
		"test": "tests its stability", "steady": "gains a step of stability", "flag": "gains a flag",
		"weaken": "has its effectiveness reduced for the turn", "offensive": "gains an offensive",
		"unreserve": "loses its reserve to the cup",
	}
)

// Crisis says what one does.
func (w Words) Crisis(c *rules.Crisis) string {
	switch first := c.Effects[0]; first.Do {
	case "civil-war":
		return "Two dice pick an area, where civil war breaks out."
	case "coup":
		return "Two dice pick a country, which " + Title(first.Ideology) + " tries to seize."
	}
	var subjects []string
	deeds := map[string][]string{}
	for _, e := range c.Effects {
		who := w.subject(e)
		if deeds[who] == nil {
			subjects = append(subjects, who)
		}
		deeds[who] = append(deeds[who], w.effect(e))
	}
	for i, who := range subjects {
		subjects[i] = sentence("%s %s.", who, strings.Join(deeds[who], ", and "))
	}
	return strings.Join(subjects, " ")
}

func (w Words) effect(e rules.Effect) string {
	if e.Do == "action" {
		return "may try " + e.Policy.String() + " without a flag"
	}
	return cmp.Or(effects[e.Do], "puts a free "+w.Counter(e.Counter)+" in the cup")
}

func (w Words) subject(e rules.Effect) string {
	narrowed := only(e.Only != "", " "+kinds[e.Only])
	switch ideology := e.Who.First().Ideology(); {
	case e.Rank != "":
		return "each power of the " + e.Rank + " ideology" + only(e.Only != "", " that is") + narrowed
	case e.Who == rules.Everyone:
		return "each power" + narrowed
	case e.Who.Len() == 1:
		return w.Powers(e.Who) + only(e.Only != "", ", if"+narrowed+",")
	case e.Who == ideology.Powers():
		return "each power of " + Title(ideology) + narrowed
	}
	return "each of " + w.Powers(e.Who) + narrowed
}

var alarms = []struct {
	alarm rules.Alarms
	text  string
}{
	{rules.AlarmAttacked, "it was attacked"}, {rules.AlarmWar, "it has entered a war"},
	{rules.AlarmLostArea, "it lost an area"}, {rules.AlarmStability, "its stability fell"},
	{rules.AlarmProvoked, "it was provoked"}, {rules.AlarmPressured, "it was pressured"},
	{rules.AlarmArmy, "an opposing army came next door"}, {rules.AlarmSuddenDeath, "the turn may soon end"},
	{rules.AlarmPhase, "the Action Phase has begun"},
}

// Alarms says why a power's standing order has woken its player.
func Alarms(why rules.Alarms) string {
	var reasons []string
	for _, a := range alarms {
		if why&a.alarm != 0 {
			reasons = append(reasons, a.text)
		}
	}
	return english.Capital(english.List(reasons)) + "."
}
