package words

import (
	"cmp"
	"strconv"
	"strings"

	"triumph/rules"
	"triumph/rules/board"
)

// Category sorts log lines, for filtering.
type Category uint8

// The categories.
const (
	Calendar Category = iota + 1
	Building
	Diplomacy
	Cards
	Movement
	War
	Combat
	Logistics
)

// Categories lists the categories in the order that a filter shows them.
func Categories() []Category {
	return []Category{Calendar, Building, Diplomacy, Cards, Movement, War, Combat, Logistics}
}

// String returns the category's name.
func (c Category) String() string {
	return [...]string{"", "Calendar", "Production", "Diplomacy", "Cards", "Movement", "War", "Combat", "Supply"}[c]
}

// Weight is how much a line matters.
type Weight uint8

// The weights, least first.
const (
	Silent   Weight = iota // bookkeeping, not worth a line
	Detail                 // for a full log
	Normal                 // for any log
	Headline               // worth emphasis
)

// Line is one line of the log.
type Line struct {
	Text, Rule string
	Area       board.AreaID    // where it happened, or 0
	Faction    board.FactionID // who did it, or 0
	Category   Category
	Weight     Weight
	Date       rules.Date
	Index      int // of its first event, in the list given to Log
}

// Event tells an event, which must already be as its reader may see it.
func (w Words) Event(e rules.Event) Line {
	t := tellings[e.Kind]
	f := w.eventFacts(e)
	if e.Card == 0 {
		t.text = cmp.Or(hiddenTellings[e.Kind], t.text)
	}
	t = f.retellChina(e, f.retell(e, t))
	area := e.Area
	if area == 0 {
		area = w.b.Nation(e.Nation).Capital
	}
	return Line{
		Text: f.say(f.fillEvent(e, t.text)), Rule: e.Kind.Rule(), Area: area, Faction: e.Faction,
		Category: t.category, Weight: t.weight, Date: e.Date,
	}
}

func (w Words) eventFacts(e rules.Event) facts {
	return facts{
		Words: w, faction: e.Faction, other: e.Other, power: e.Power, unit: e.Type, cv: e.CV, class: e.Class,
		area: e.Area, from: e.From, nation: e.Nation, deck: e.Deck, card: e.Card, card2: e.Card2, tech: e.Tech,
		count: e.Count, limit: e.Value,
	}
}

// retell adjusts the usual telling of an event to its particulars.
func (f *facts) retell(e rules.Event, t telling) telling {
	switch k := e.Kind; {
	case k == rules.DividendDrawn && f.knowsWorth(e):
		t.text = "{faction} draws a peace dividend worth {limit} VP."
	case k == rules.ProductionEnded && e.Count > 0:
		t.weight, t.text = Detail, "{faction} leaves {count} production unspent."
	case k == rules.StepBuilt && e.CV > 0:
		f.cv, f.limit = 0, e.CV
		t.text = "{a-block} in {area} rises to {limit} CV."
	case k == rules.CadreBuilt:
		f.cv = 0
		t.text = when(e.Type == 0, "{faction} builds a new {block} in {area}.", t.text)
	case k == rules.StatusChanged && e.Status == rules.Unaligned:
		t.text = when(e.Other == 0, "{nation} is unaligned again.", "{other} loses its hold on {nation}.")
	case k == rules.InfluenceLost && e.Count == 0:
		t.text = "{faction} removes the last {otherish} marker from {nation}."
	case k == rules.Repudiated && e.Count == 0:
		t.text = "{faction} gives up its last marker in {nation}."
	case k == rules.SpyLooked && e.Count == 0:
		t.text = "{faction} finds no {seen}."
	case k == rules.GroupJoined && e.Count == 1:
		t.text = "a block from {from} joins the battle in {area}."
	case k == rules.SpyPlayed:
		t.text = strings.TrimSuffix(t.text, ".") + when(e.Area == 0, "", " in {area}") + when(e.Nation == 0, ".", " in {nation}.")
	case k == rules.CommandCommitted && e.Card2 != 0, k == rules.CommandShown && e.Card2 != 0:
		t.text = strings.Replace(t.text, "{card}", "{card} and {card2}", 1)
	case k == rules.SubsReEngaged && e.Faction == e.Other:
		t.text = "{faction} brings {count escaped submarine} back to battle in {area}."
	case k == rules.RoundBegan && !f.b.Area(e.Area).IsSea():
		t.weight = Silent
	case k == rules.Fired && e.Value == 0:
		t.text = "{a-block} fires at {otherish} {class}, which it cannot hit."
	case k == rules.BlockHit:
		f.cv, f.limit = 0, e.CV
		if e.CV == 0 {
			t.weight, t.text = Normal, "{a-block} is destroyed in {area}."
		}
	case k == rules.BattleEnded && e.Other == 0:
		t.text = "the fighting in {area} ends without a victor."
	case k == rules.ControlChanged:
		t = f.retellControl(t)
	case k == rules.SupplyLost:
		f.cv = 0
		t.text = when(e.Count == 1, "{a-block} in {area} has no supply line, and is destroyed.", t.text)
	}
	return t
}

// retellChina is retell for what only the Pacific has.
func (f facts) retellChina(e rules.Event, t telling) telling {
	switch k := e.Kind; {
	case k == rules.TechVaulted && e.Card != 0 && e.Tech == 0:
		t.text = "{faction} puts {card} and {card2} in its vault."
	case k == rules.TechVaulted && e.Card == 0 && f.b.Faction(e.Faction).Proxy.Partisans:
		t.text = "{faction} puts a secret pair of cards in its vault."
	case k == rules.FactorySpent && f.b.Faction(e.Faction).Proxy.Power != 0:
		t.text = "{faction} spends the factories of {card}."
	case k == rules.Fired && f.b.Regions().China.Has(e.Area) && f.b.Faction(e.Other).Proxy.Power != 0:
		// The targets may be Chinese, or its own, or both.
		t.text = strings.Replace(t.text, "{otherish} {class}", "the {class} of {other}", 1)
	case k == rules.SpyPlayed && e.Card2 != 0:
		t.text = "{faction} plays {title} against {other}, to seize {card2}."
	case k == rules.ProxyProduced && e.Deck != 0:
		t.text = "China gives {faction} {count action card}."
	case k == rules.ActivismDrawn && e.Count > 0:
		t.text = "{faction} turns up {card}, which has no province to work on, and takes a free CV."
	case k == rules.Violated && e.Power != 0:
		t.text = "{power} forces violate the neutrality of {nation}."
	}
	return t
}

func (w Words) schedule(e rules.Event) string {
	if all := w.b.Reinforcements(); e.Count >= 0 && e.Count < len(all) {
		return w.Adjective(all[e.Count].Power) + " reinforcements"
	}
	return "reinforcements"
}

func (f facts) retellControl(t telling) telling {
	if f.b.Area(f.area).CapitalOf != 0 {
		t.weight = Headline
	}
	switch {
	case f.faction == 0:
		t.text = "{other} loses control of {area}."
	case f.other == 0:
		t.text = "{faction} now controls {area}."
		t.weight = max(t.weight-1, Detail)
	}
	return t
}

// fillEvent fills the blanks that only events have.
func (f facts) fillEvent(e rules.Event, text string) string {
	for blank, fill := range eventBlanks {
		if strings.Contains(text, blank) {
			text = strings.ReplaceAll(text, blank, fill(f.Words, e))
		}
	}
	return text
}

var eventBlanks = map[string]func(Words, rules.Event) string{
	"{date}":      func(_ Words, e rules.Event) string { return When(e.Date) },
	"{stage}":     func(_ Words, e rules.Event) string { return e.Stage.String() },
	"{a-status}":  func(_ Words, e rules.Event) string { return a(e.Status.String()) },
	"{victim}":    func(_ Words, e rules.Event) string { return when(e.Nation != 0, "{nation}", "{other}") },
	"{need}":      func(_ Words, e rules.Event) string { return hitRange(e.Value) },
	"{hits}":      func(_ Words, e rules.Event) string { return when(e.Count == 0, "no hits", "{count hit}") },
	"{loss}":      func(_ Words, e rules.Event) string { return Economy(e.Count, e.Value) },
	"{partisans}": func(_ Words, e rules.Event) string { return when(e.Count == 0, "no partisans", "{count partisan}") },
	"{blowback}": func(_ Words, e rules.Event) string {
		return when(Sixes(e) == 0, "", ", and "+Count(Sixes(e), "new partisan"))
	},
	"{dice}":     Words.dice,
	"{order}":    Words.order,
	"{turn}":     Words.turn,
	"{via}":      Words.via,
	"{gains}":    Words.eventGains,
	"{seizes}":   Words.seizes,
	"{seen}":     Words.seen,
	"{schedule}": Words.schedule,
}

func (Words) dice(e rules.Event) string {
	var faces []string
	for _, d := range e.Dice {
		if d != 0 {
			faces = append(faces, strconv.Itoa(int(d)))
		}
	}
	return strings.Join(faces, ", ")
}

func (w Words) order(e rules.Event) string {
	var order []string
	for _, f := range e.Order {
		if f != 0 {
			order = append(order, w.b.Faction(f).Name)
		}
	}
	return strings.Join(order, ", ")
}

func (Words) turn(e rules.Event) string {
	switch e.Turn {
	case rules.FullTurn:
		return "{count move}"
	case rules.DefensiveTurn:
		return "{count move} without attacks"
	case rules.EmergencyTurn:
		return "{count emergency move}"
	case rules.RedeployTurn:
		return "{count move} to redeploy"
	default:
		return "a bluff"
	}
}

func (w Words) via(e rules.Event) string {
	var stops []string
	for _, id := range e.Route[:max(e.Route.Len()-1, 0)] {
		stops = append(stops, w.Area(id))
	}
	return when(stops == nil, "", ", by way of "+List(stops))
}

// eventGains gives what a nation or area that has changed sides is worth.
func (w Words) eventGains(e rules.Event) string {
	pop, res := w.b.Area(e.Area).POP, w.b.Area(e.Area).RES
	if e.Kind != rules.ControlChanged {
		pop, res = w.b.Nation(e.Nation).POP, w.b.Nation(e.Nation).RES
	}
	return when(e.Faction == e.Other, "", bracketedGains(pop, res))
}

func (w Words) seen(e rules.Event) string {
	switch intel := w.b.Card(e.Card).Intel; {
	case intel != nil && (intel.Effect == board.SeeHand || intel.Effect == board.StealCard):
		return Plural(e.Count, "card") + " in the {otherish} hand"
	case intel != nil && intel.Effect == board.SeeVault:
		noun := when(w.b.Faction(e.Other).Proxy.Partisans, "pair", "technology")
		return Plural(e.Count, noun) + " in the {otherish} vault"
	}
	return "{otherish} " + Plural(e.Count, "block") + " in {area}"
}

// knowsWorth reports whether a dividend's value is told. To others, any looks like one worth 0.
func (w Words) knowsWorth(e rules.Event) bool { return e.Value > 0 || w.reader&e.Privy != 0 }
