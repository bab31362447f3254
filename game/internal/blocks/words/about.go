package words

import (
	"fmt"
	"slices"
	"strings"

	"triumph/game/internal/english"
	"triumph/rules"
	"triumph/rules/board"
)

var unitNotes = map[board.UnitType]Sentence{
	board.Fortress:  {"Never moves, fires first and needs no supply.", "3.241"},
	board.AirForce:  {"Flies over enemies and ignores border limits, but cannot take land.", "3.211"},
	board.Carrier:   {"Can strike at ships and withdraw, but loses 2 CV to each hit.", "3.221"},
	board.Submarine: {"Slips past enemies, escapes from sea battles and cuts trade.", "3.231"},
	board.Fleet:     {"Wins sea battles and holds seas, but cannot take land.", "3.222"},
	board.Tank:      {"Takes land, moves fast and fires before infantry.", "3.242"},
	board.Infantry:  {"Takes land and hits hard, but fires last.", "3.243"},
	board.Convoy:    {"A ground unit at sea: cannot fire or retreat, and loses 2 CV to each hit.", "3.244"},
	board.Marine:    {"Takes land, and fires even in the turn that it lands from the sea.", "P3.244"},
	board.SNLF:      {"A marine that, on an island, is built like a fortress and needs no supply.", "P3.244"},
	board.Militia:   {"Takes land in China and needs no supply, but never sails.", "P3.245"},
}

// AboutUnit says what a unit type does, before any technology.
func (w Words) AboutUnit(t board.UnitType) Tip {
	u := w.b.Unit(t)
	tip := Tip{Title: u.Name, Lines: []string{unitNotes[t].Text}, Rule: unitNotes[t].Rule}
	if t != board.Fortress {
		tip.add("moves: %s.", Speeds(u))
	}
	tip.add("%s", w.firepower(func(c board.Class) rules.Shot { return rules.ShotOf(w.b, 0, t, c, false) }))
	return tip
}

// firepower says what a unit hits, and names any technology that helps it.
func (w Words) firepower(shot func(board.Class) rules.Shot) string {
	var parts []string
	for _, c := range []board.Class{board.GroundClass, board.NavalClass, board.AirClass, board.SubmarineClass} {
		s := shot(c)
		if s.Firepower == 0 {
			continue
		}
		part := Class(c) + " on " + hitRange(s.Firepower)
		if s.Tech != 0 {
			part += " (" + when(s.DicePerCV > 1, fmt.Sprintf("%d dice a CV, by ", s.DicePerCV), "") + w.Tech(s.Tech) + ")"
		}
		parts = append(parts, part)
	}
	return when(parts == nil, "it cannot fire.", "hits "+strings.Join(parts, ", ")+".")
}

// AboutBlock says what is known of a block: how it moves and fires with its
// side's technologies, or what is remembered of it if it is hidden.
func AboutBlock(v *rules.View, id rules.BlockID) Tip {
	w, b := New(v.Board()), v.Block(id)
	t := Tip{Title: Capital(w.Block(b.Power, b.Type, b.CV)), Rule: "3.0"}
	if b.Type == 0 {
		w.remembered(&t, b)
		return t
	}
	acts := v.Fights(b.Type, b.Area)
	t.Rule = unitNotes[acts].Rule
	t.add("%s", unitNotes[acts].Text)
	if acts != board.Convoy {
		t.add("%s", w.firepower(func(c board.Class) rules.Shot { return v.ShotBy(b, c) }))
	}
	if b.Faction == board.Neutral {
		return t
	}
	if b.Type != board.Fortress {
		t.add("moves: %s.", speeds(w.b.Unit(b.Type), func(m board.Mode) int { return v.Speed(b.Faction, b.Type, m) }))
	}
	techs := v.Faction(b.Faction).Revealed
	switch power := w.b.Power(b.Power); {
	case power.ID == w.b.Faction(b.Faction).Proxy.Power:
		techs = 0
		t.add("it fights in the civil war: it never leaves China, and has no technology.")
	case power.ID == w.b.Empire().Power && v.Nation(power.Nation).Status <= rules.Protectorate:
		t.add("while %s is neutral, it moves but cannot fight.", w.Nation(power.Nation))
	}
	for tech := range techs.All() {
		if x := w.b.Tech(tech); x.Unit == acts && x.Effect != board.MoreDice && x.Effect != board.MoreFirepower {
			t.add("%s: %s", x.Name, lower(strings.Replace(w.TechEffect(tech), "Your ", "Its side's ", 1)))
		}
	}
	t.Lines = append(t.Lines, blockStates(b)...)
	if v.Unsupplied(b) {
		t.add("out of supply: %s", lower(Supply(v, b.Faction, b.Area).Lines[0]))
	}
	return t
}

func blockStates(b rules.Block) []string {
	var lines []string
	for _, state := range []struct {
		holds bool
		text  string
	}{
		{b.Escaped, "Escaped: it cuts trade here, but holds nothing."},
		{b.Invader, "It invaded this turn, and can neither fire nor retreat."},
		{b.Waiting, "Its battle group has yet to join the fight."},
		{b.Moved, "It has moved this turn."},
	} {
		if state.holds {
			lines = append(lines, state.text)
		}
	}
	return lines
}

func (w Words) remembered(t *Tip, b rules.Block) {
	t.add("hidden: only %s can see its face.", w.Faction(b.Faction))
	if b.Seen.Type != 0 && b.Seen.May.Len() > 1 {
		t.add("%s was seen among these blocks in %s.", a(Unit(b.Seen.Type)), When(b.Seen.When))
	}
	if n := b.Seen.May.Len(); n > 0 && n < int(board.Infantry) {
		types := names(b.Seen.May.All(), func(t board.UnitType) string { return a(Unit(t)) })
		t.add("it must be %s.", english.Either(types))
	}
	if b.Seen.CV > 0 {
		t.add("by the steps seen built and lost, it has %d CV.", b.Seen.CV)
	}
}

var cityNames = map[board.City]string{
	board.Town: "town", board.PlainCity: "city", board.CapitalCity: "capital city",
	board.SubCapital: "sub-capital", board.MainCapital: "main capital",
}

// AboutArea says what an area is, who holds it and what it is worth.
func AboutArea(v *rules.View, id board.AreaID) Tip {
	w, now := New(v.Board()), v.Area(id)
	area := w.b.Area(id)
	t := Tip{Title: area.Name, Rule: "1.14"}
	switch whole := w.b.Nation(area.Nation).Name == area.Name; {
	case area.IsSea():
		t.Rule = "1.21"
		t.add("%s", when(area.Kind == board.Ocean, "an ocean: entering it costs 2 movement points.", "a sea. Only enemy units can close it to you."))
		w.seaNotes(&t, v, id)
	case w.byProxy(now.Control, id):
		t.add("controlled by %s, for %s.", w.proxy(now.Control), w.Faction(now.Control))
	case now.Control != 0:
		t.add("%sControlled by %s.", when(whole, "", "in "+w.Nation(area.Nation)+". "), w.Faction(now.Control))
	default:
		t.add("%s%s.", when(whole, "", "in "+w.Nation(area.Nation)+": "), w.Standing(v.Nation(Polity(v, area.Nation))))
	}
	if !area.IsSea() {
		w.landNotes(&t, area, now)
	}
	if now.Partisans > 0 {
		t.add("%s %s here.", Count(now.Partisans, "partisan"), pick(now.Partisans, "is", "are"))
	}
	if now.Battle {
		t.add("a battle between %s.", w.Factions(now.Occupants))
	}
	if now.Blockade != rules.NoBlockade && now.Yields != 0 {
		t.Lines = append(t.Lines, Trade(v, now.Yields, id).Lines...)
	}
	return t
}

func (w Words) landNotes(t *Tip, area *board.Area, now rules.Area) {
	if area.POP+area.RES > 0 {
		t.add("%s%s%s.", when(area.POP == 0, "", a(cityNames[area.City])+": "), Economy(area.POP, Resources(w.b, now.Yields, area)),
			when(now.Yields == 0, "", " for "+w.Faction(now.Yields)))
	}
	for _, f := range w.b.Factions() {
		if area.Oil > 0 && f.OilValue > 1 {
			t.add("its oil is worth %d RES to %s.", area.Oil*f.OilValue, w.Faction(f.ID))
		}
	}
	w.islandNotes(t, area.ID)
	switch n := w.b.Nation(area.Nation); {
	case area.CapitalOf != 0:
		t.add("a source of supply for %s, and worth 2 VP to a rival. Two such capitals win the game.", w.Faction(area.CapitalOf))
	case n.Capital == area.ID && n.Areas.Len() > 1:
		t.add("whoever holds it controls the empty areas of %s.", w.Nation(n.ID))
	}
	if area.Muster > 0 && now.Control == 0 {
		t.add("it musters %d CV if its nation joins a faction or is attacked.", area.Muster)
	}
	if area.Kind == board.Straits {
		t.add("a straits: ships may pass unless an enemy holds it.")
	}
}

// AboutNation says how a nation stands, what it is worth and where diplomacy is taking it.
func AboutNation(v *rules.View, id board.NationID) Tip {
	w, now := New(v.Board()), v.Nation(id)
	n := w.b.Nation(id)
	t := Tip{Title: n.Name, Rule: "8.0"}
	if now.Status == rules.Member {
		now.Faction, t.Rule = n.Faction, "2.0"
	}
	t.add("%s. It is worth %s.", w.Standing(now), Economy(w.worthTo(now.Faction, id)))
	if now.Status > rules.Protectorate {
		return t
	}
	if soon := v.Outlook(id); soon != now {
		t.add("if diplomacy ended now: %s.", w.Standing(soon))
	}
	if now.Queued > 0 {
		t.add("%s gains %d influence here at the next diplomacy.", w.Faction(w.b.Empire().Faction), now.Queued)
	}
	if heir := w.reservedFor(id); heir != 0 {
		t.Rule = "8.4"
		t.add("only %s can gain it. Others' markers just stand in the way.", w.Faction(heir))
	}
	t.add("1 marker gives its POP and RES, 2 protect it, and 3 make it a satellite.")
	return t
}

// AboutBorder says what a border allows.
func AboutBorder(v *rules.View, id board.BorderID) Tip {
	w := New(v.Board())
	b := w.b.Border(id)
	t := Tip{Title: Capital(fmt.Sprintf("%s between %s and %s", terrain(b.Terrain), w.Area(b.A), w.Area(b.B))), Rule: "11.52"}
	switch {
	case b.Terrain == board.Wilderness:
		t.add("nothing crosses it, not even aircraft.")
	case b.Limit == 0:
		t.add("any number of units may cross.")
	default:
		t.add("%s may cross it into or out of a battle in a phase. Other moves have no limit.", Count(b.Limit, "ground unit"))
	}
	return t
}

// AboutTech says what a technology does.
func (w Words) AboutTech(id board.TechID) Tip {
	tech := w.b.Tech(id)
	t := Tip{Title: tech.Name, Lines: []string{w.TechEffect(id)}, Rule: when(tech.Effect == board.Atomic, "9.4", "9.0")}
	t.add("it is on %s.", Count(tech.Cards.Len(), "card"))
	return t
}

// AboutCard lists the uses of a card.
func AboutCard(v *rules.View, id board.CardID) Tip {
	w := New(v.Board())
	c := w.b.Card(id)
	t := Tip{Title: w.CardTitle(id), Rule: when(c.Deck == board.ActionDeck, "4.1", "4.2")}
	switch {
	case c.Wildcard != nil:
		t.add("%s", w.WildcardEffect(c.Wildcard, holder(v, id)))
	case c.Science != nil:
		t.add("from %d it pairs with any of: %s.", c.Science.FromYear, w.Techs(c.Science.Techs))
	case c.Intel != nil:
		t.add("%s", IntelEffect(c.Intel.Effect))
	case c.Deck == board.InvestmentDeck:
		for _, tech := range c.Techs {
			t.add("%s: %s", w.Tech(tech), w.TechEffect(tech))
		}
	default:
		for _, n := range c.Nations {
			if now := v.Nation(n); now.Status > rules.Protectorate {
				t.add("%s can no longer be courted: %s.", w.Nation(n), w.Standing(now))
			} else if v.Seat().Plays(now.Faction) {
				t.add("court %s, whose POP and RES are yours already (now %s).", w.Nation(n), w.Standing(now))
			} else {
				t.add("court %s, worth %s (now %s).", w.Nation(n), Economy(w.worthTo(holder(v, id), n)), w.Standing(now))
			}
		}
	}
	if w.b.Faction(holder(v, id)).Proxy.Partisans {
		provinces := board.Areas(c.Provinces[:]...).And(w.b.Regions().China)
		if !provinces.Empty() {
			t.add("or a partisan in %s.", english.Either(names(provinces.All(), w.Area)))
		}
		if c.RedTech != 0 {
			t.add("or %s: %s", w.Tech(c.RedTech), w.TechEffect(c.RedTech))
		}
	}
	if c.Deck == board.ActionDeck {
		t.add("or move %s in %s, with priority %c.", Count(c.Command, "block"), Season(c.Season), c.Priority)
	} else {
		t.add("or %s towards raising IND%s.", Count(c.Factory, "factory"),
			when(w.b.Faction(holder(v, id)).Proxy.Power == 0, "", " or loyalty"))
	}
	return t
}

// holder returns the seat's own faction that holds a card, or 0.
func holder(v *rules.View, id board.CardID) board.FactionID {
	for f := range v.Seat().Factions().All() {
		if v.Faction(f).Hand.Has(id) {
			return f
		}
	}
	return 0
}

var terms = map[string]Tip{
	"ind":           {"Industry (IND)", []string{"One limit on production.", "Raise it with investment cards, up to twice a year."}, "7.32"},
	"pop":           {"Population (POP)", []string{"One limit on production.", "It comes from the cities that you control or have influence over."}, "1.12"},
	"res":           {"Resources (RES)", []string{"A limit on production, but only at war.", "They come from the triangles in land that you control or have influence over."}, "1.13"},
	"factory-cost":  {"Factory cost", []string{"The total of factory values that buys 1 IND.", "It drops when a rival declares war on you."}, "7.32"},
	"hand":          {"Hand", []string{"Cards held, against the limit.", "Any excess is discarded when the government phase ends."}, "7.5"},
	"vault":         {"Secret vault", []string{"Technologies achieved but not yet revealed.", "Each lowers the hand limit by one."}, "9.3"},
	"dividends":     {"Peace dividends", []string{"A secret chit for each year of peace, worth 0, 1 or 2 VP."}, "7.13"},
	"influence":     {"Influence", []string{"1 marker gives a neutral's POP and RES, 2 protect it, and 3 make it a satellite."}, "8.0"},
	"blockade":      {"Blockade", []string{"This area had no trade route in Summer.", "If it still has none at production, its POP and RES do not count."}, "14.22"},
	"med-blockade":  {"Mediterranean blockade", []string{"This area's trade had to go round Africa in Summer.", "If it still must at production, its black RES do not count."}, "14.24"},
	"turn-order":    {"Turn order", []string{"Rolled each New Year, for production, government and committing commands."}, "7.14"},
	"command-order": {"Command order", []string{"Who moves first this season: the earliest letter on the command cards."}, "10.1"},
	"capitals":      {"Rival capitals", []string{"Each is worth 2 VP, and holding two wins the game at once."}, "16.3"},
	"atomic":        {"Atomic research", []string{"Each stage is worth 1 VP.", "All four, with an air force in range of a rival's {centre}, win the game."}, "16.4"},
}

// AboutTerm explains a figure or marker, by a key such as "factory-cost".
func (w Words) AboutTerm(key string) Tip {
	t := terms[key]
	t.Lines = slices.Clone(t.Lines)
	for i, line := range t.Lines {
		t.Lines[i] = facts{Words: w}.say(line)
	}
	return t
}
