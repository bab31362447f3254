package words

import (
	"fmt"

	"triumph/rules"
	"triumph/rules/board"
)

// Polity returns the nation that speaks for another: the empire of a colony that is neutral with it, or else itself.
func Polity(v *rules.View, id board.NationID) board.NationID {
	parent := v.Board().Nation(id).Parent
	if parent != 0 && parent == v.Board().Empire().Nation && v.Nation(parent).Status <= rules.Protectorate {
		return parent
	}
	return id
}

// Resources returns what an area's RES are worth to a faction (P1.13).
func Resources(b *board.Board, f board.FactionID, a *board.Area) int {
	return a.RES + a.Oil*max(0, b.Faction(f).OilValue-1)
}

func united(v *rules.View, f board.FactionID) bool {
	return v.Board().Setup(v.Options().Setup).Start(f).United
}

// proxy names a faction's side in the civil war, as a sentence would.
func (w Words) proxy(f board.FactionID) string {
	return w.Nation(w.b.Power(w.b.Faction(f).Proxy.Power).Nation)
}

// byProxy reports whether what a faction holds in an area is its proxy's.
func (w Words) byProxy(f board.FactionID, a board.AreaID) bool {
	return w.b.Faction(f).Proxy.Power != 0 && w.b.Regions().China.Has(a)
}

// ProxyName returns a short name for a faction's side in the civil war.
func ProxyName(v *rules.View, f board.FactionID) string {
	switch {
	case united(v, f):
		return "United China"
	case v.Board().Faction(f).Proxy.Partisans:
		return "Red China"
	}
	return "Nationalists"
}

// ProxyYield says in a few words what a proxy brings its faction each year.
func ProxyYield(v *rules.View, f board.FactionID) string {
	war := v.CivilWar(f)
	support := min(war.Loyalty, war.Control)
	if v.Board().Faction(f).Proxy.DrawsCards {
		return fmt.Sprintf("%d VP, +%s", v.Score(f).CivilWar, Count(support, "card"))
	}
	return fmt.Sprintf("%d VP, +%d CV", v.Score(f).CivilWar, support)
}

// AboutCivilWar explains a proxy's two tracks, and what they bring.
func AboutCivilWar(v *rules.View, f board.FactionID) Tip {
	w, war := New(v.Board()), v.CivilWar(f)
	proxy, support := w.b.Faction(f).Proxy, min(war.Loyalty, war.Control)
	t := Tip{Title: fmt.Sprintf("%s, played by %s", ProxyName(v, f), w.Faction(f)), Rule: "P16.2"}
	t.add("loyalty (%s) is %d. The next costs %d factories.", proxy.LoyaltyName, war.Loyalty, war.LoyaltyCost)
	t.add("control (%s) is %d: the %s of its provinces.", proxy.ControlName, war.Control,
		when(proxy.ByMuster, "muster", "POP"))
	t.add("the lesser gives %s each year.", when(proxy.DrawsCards,
		Count(support, "action card"), fmt.Sprintf("%d free CV of militia or fortresses", support)))
	if united(v, f) {
		t.add("loyalty also turns up %s.", Count(war.Loyalty, "activism card"))
	}
	if war.Intruded {
		t.add("%s forces have entered China, so it scores only the lesser track.", w.FactionAdjective(f))
	} else {
		t.add("control scores 1 VP for each step.")
	}
	if war.Enemies != 0 {
		t.add("it is fighting %s.", w.Factions(war.Enemies))
	}
	return t
}

// AboutPartisans says what the partisans in a province can do, and what can be done about them.
func AboutPartisans(v *rules.View, id board.AreaID) Tip {
	t := Tip{Title: Count(v.Area(id).Partisans, "partisan") + " in " + New(v.Board()).Area(id), Rule: "P17.0"}
	t.add("they hold nothing, but for one move each becomes a Red militia, or a step of one.")
	t.add("others who have blocks here may fire at them in the combat phase.")
	return t
}

// Entry says what a move's way into China would cost, a line for each consequence (P16.31, P16.33).
func Entry(v *rules.View, move rules.Action) (lines []string) {
	if v.Board().Regions().China.Empty() {
		return nil
	}
	w, j := New(v.Board()), v.Journey(move)
	for victim := range j.Violates.All() {
		lines = append(lines, fmt.Sprintf("This attacks %s, which becomes your enemy. %s gains 1 loyalty and draws 2 cards.",
			w.proxy(victim), Capital(w.Faction(victim))))
	}
	if j.Intrudes {
		lines = append(lines, "Once your own forces enter China, you score only the lesser of loyalty and control there.")
	}
	return lines
}

// Optics is a sentence, with a space before it, on the fleets that fire first without radar; empty if none do.
func Optics(b *board.Board) string {
	for _, p := range b.Powers() {
		if p.Optics {
			return " " + New(b).Adjective(p.ID) + " fleets count as having it while their enemy has none."
		}
	}
	return ""
}

// Reinforcements says when each of a faction's schedules of free units comes, until its last wave.
func Reinforcements(v *rules.View, f board.FactionID) (lines []string) {
	w := New(v.Board())
	for i, schedule := range w.b.Reinforcements() {
		first := v.FirstWave(i)
		last := first + len(schedule.Waves) - 1
		switch {
		case w.b.Power(schedule.Power).Faction != f:
		case first == 0:
			lines = append(lines, schedule.Name+", if war is declared on it")
		case last > v.Date().Year:
			lines = append(lines, schedule.Name+", "+Range(rules.Range{Min: first, Max: last}))
		}
	}
	return lines
}

// chinaEffect is Effect for the plays of the civil war.
func (f facts) chinaEffect(v *rules.View, act rules.Action) []string {
	me := v.Pending().Faction
	war := v.CivilWar(me)
	switch act.Verb {
	case rules.Loyalty:
		return []string{fmt.Sprintf("your loyalty in China rises from %d to %d.", war.Loyalty, war.Loyalty+1)}
	case rules.Partisan:
		return []string{"a partisan goes to {area} at once. For one move it can become a militia there."}
	case rules.Insurgents:
		return []string{
			"both cards go into your vault, where they look like a technology.",
			"for one move they rise in {area} as a militia of 2 CV.",
			fmt.Sprintf("until then your hand limit falls to %d.", v.Faction(me).HandLimit-1),
		}
	case rules.Militarize:
		if act.Block != 0 {
			return []string{"for one move, a partisan adds a step to the {block}, which cannot then move."}
		}
		return append([]string{"for one move, a partisan becomes a militia of 1 CV."}, f.uprising(v, me)...)
	case rules.Raise:
		line := when(act.Card == 0, "for one move, your insurgents become a militia of 2 CV.",
			"for one move and {card}, a militia of 1 CV appears.")
		return append([]string{line}, f.uprising(v, me)...)
	}
	return nil
}

func (f facts) uprising(v *rules.View, me board.FactionID) []string {
	var others board.Set[board.PowerID]
	for u := range v.BlocksIn(f.area) {
		if u.Faction != me {
			others.Add(u.Power)
		}
	}
	if others == 0 || v.Area(f.area).Control == me {
		return nil
	}
	return []string{"it must fight the " + List(names(others.All(), f.Adjective)) + " blocks there, and cannot retreat."}
}

// Sixes counts the new partisans that a shot at them makes.
func Sixes(e rules.Event) (n int) {
	for _, die := range e.Dice {
		if die == 6 {
			n++
		}
	}
	return n
}

// sneakEffect says what a sneak attack adds to a declaration of war (P15.24).
func sneakEffect() []string {
	return []string{
		"a declaration of war, which you may make this way once in a game.",
		"this turn you sail past {factionish} ships and straits as at peace. Then your aircraft and carriers " +
			"fire once, unanswered, before the battles.",
	}
}

// schedules says which free units a declaration would bring its victim (P7.13).
func (w Words) schedules(v *rules.View, by, victim board.FactionID) (lines []string) {
	for i, s := range w.b.Reinforcements() {
		first := v.FirstWave(i)
		if w.b.Power(s.Power).Faction == victim && s.DeclaredBy.Has(by) && (first == 0 || first > v.Date().Year+1) {
			lines = append(lines, s.Name)
		}
	}
	if lines == nil {
		return nil
	}
	return []string{"free units come to {faction} from next year: " + List(lines) + "."}
}

// seaNotes says whose home sea an area is (P2.41).
func (w Words) seaNotes(t *Tip, v *rules.View, id board.AreaID) {
	for _, p := range w.b.Powers() {
		if p.HomeSeas.Has(id) && v.Nation(p.Nation).Status != rules.OutOfPlay {
			t.add("%s home sea: rivals at peace may pass, but not stop.", a(w.Adjective(p.ID)))
		}
	}
}

// islandNotes says what an islet or a base allows (P1.41, P18.1).
func (w Words) islandNotes(t *Tip, id board.AreaID) {
	switch r := w.b.Regions(); {
	case r.SingleIslets.Has(id):
		t.add("a single islet: each side may keep only one block here.")
	case r.Bases.Has(id):
		t.add("a naval base: worth 1 VP to a rival who takes more bases than it loses.")
	case r.Islets.Has(id):
		t.add("an islet: only fortresses and SNLFs are built here.")
	}
}
