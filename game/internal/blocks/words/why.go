package words

import (
	"fmt"
	"strconv"
	"strings"

	"triumph/rules"
	"triumph/rules/board"
)

// Production shows how a faction's production comes about.
func Production(v *rules.View, id board.FactionID) Tip {
	w, f := New(v.Board()), v.Faction(id)
	t := Tip{Title: fmt.Sprintf("%s production: %d", w.FactionAdjective(id), f.Production), Rule: "7.21"}
	if capital := w.b.Faction(id).MainCapital; v.Area(capital).Control != id {
		t.add("%s is lost, and without its %s a faction produces nothing.", w.Area(capital), w.Centre())
	} else if f.Enemies == 0 {
		t.add("at peace it is the lower of IND %d and POP %d. RES counts only at war.", f.IND, f.POP)
	} else {
		t.add("at war it is the lowest of IND %d, POP %d and RES %d.", f.IND, f.UsablePOP, f.UsableRES)
	}
	t.add("POP %d: %s.", f.POP, w.sources(v, id, func(a *board.Area) int { return a.POP }))
	t.add("RES %d: %s.", f.RES, w.sources(v, id, w.resourcesOf(id)))
	if f.UsablePOP < f.POP || f.UsableRES < f.RES {
		t.add("blockades take away %s.", Economy(f.POP-f.UsablePOP, f.RES-f.UsableRES))
	}
	if f.Enemies == 0 && f.RES < f.Production {
		t.add("a war would cut production to %d.", f.RES)
	}
	return t
}

func (w Words) resourcesOf(f board.FactionID) func(*board.Area) int {
	return func(a *board.Area) int { return Resources(w.b, f, a) }
}

// sources lists by nation where a faction's POP or RES comes from.
func (w Words) sources(v *rules.View, id board.FactionID, value func(*board.Area) int) string {
	var parts []string
	for _, n := range w.b.Nations() {
		sum := 0
		for area := range n.Areas.All() {
			if v.Area(area).Yields == id {
				sum += value(w.b.Area(area))
			}
		}
		if sum > 0 {
			parts = append(parts, fmt.Sprintf("%s %d", n.Name, sum))
		}
	}
	return when(parts == nil, "none", strings.Join(parts, ", "))
}

// Range returns "7", or "5–9" for a number that is not known exactly.
func Range(r rules.Range) string {
	return when(r.Min == r.Max, strconv.Itoa(r.Min), fmt.Sprintf("%d–%d", r.Min, r.Max))
}

// Score shows how a faction's victory points add up, as far as the view can tell.
func Score(v *rules.View, id board.FactionID) Tip {
	w, s := New(v.Board()), v.Score(id)
	t := Tip{Title: fmt.Sprintf("%s victory points: %s", w.FactionAdjective(id), Range(s.Total)), Rule: "16.1"}
	for _, part := range w.scoreParts(v, id) {
		t.add("%s", part)
	}
	if s.Total.Min != s.Total.Max {
		t.add("it is a range because chits and vaults are secret.")
	}
	t.add("%d at the start of a year wins the game.", rules.PointsToWin)
	return t
}

func (w Words) scoreParts(v *rules.View, id board.FactionID) []string {
	s := v.Score(id)
	parts := []string{fmt.Sprintf("%d from production", s.Production)}
	if chits := v.Faction(id).Dividends; chits > 0 {
		parts = append(parts, Range(s.Dividends)+" from "+Count(chits, "peace dividend"))
	}
	if s.Atomic.Max > 0 {
		parts = append(parts, Range(s.Atomic)+" from atomic research")
	}
	if !s.Capitals.Empty() {
		parts = append(parts, fmt.Sprintf("%d for holding %s", rules.PointsPerCapital*s.Capitals.Len(), w.Areas(s.Capitals)))
	}
	if s.Bases != 0 {
		parts = append(parts, signed(s.Bases)+" for naval bases")
	}
	if s.CivilWar != 0 {
		parts = append(parts, signed(s.CivilWar)+" for the civil war in China")
	}
	if s.Declarations > 0 {
		parts = append(parts, signed(-s.Declarations)+" for declaring war"+pick(v.Faction(id).DeclaredOn.Len(), "", " twice"))
	}
	return parts
}

// Supply shows a faction's supply line from an area, or where it is cut.
func Supply(v *rules.View, id board.FactionID, from board.AreaID) Tip {
	w, line := New(v.Board()), v.SupplyLine(id, from)
	t := Tip{Title: "In supply", Rule: "14.11"}
	switch {
	case line.Cut != 0:
		t.Title = "Out of supply"
		t.add("the shortest line from %s is cut at %s.", w.Area(from), w.obstacle(v, id, line.Cut))
	case len(line.Areas) == 0:
		t.Title = "Out of supply"
		t.add("%s has no capital left that %s could draw on.", w.Faction(id), w.Area(from))
	case len(line.Areas) == 1:
		t.add("%s is itself a source of supply.", w.Area(from))
	default:
		t.add("the line runs %s.", w.path(line.Areas))
	}
	switch {
	case v.Faction(id).Enemies == 0 && !w.byProxy(id, from):
		t.add("%s is at peace, and needs no supply yet.", w.Faction(id))
	case t.Title != "In supply":
		t.add("%s here lose 1 CV at the end of each season, and cannot be built up.", w.needingSupply(id, from))
	}
	return t
}

// needingSupply lists the types of a faction's own that wither in an area without supply (14.1, P3.244).
func (w Words) needingSupply(f board.FactionID, area board.AreaID) string {
	var types []string
	for _, u := range w.b.Units() {
		dugIn := u.IslandFort && w.b.Regions().Islands.Has(area)
		if u.NeedsSupply && !dugIn && w.b.Power(w.b.Faction(f).GreatPower).Blocks(u.Type) > 0 {
			types = append(types, Plural(2, Unit(u.Type)))
		}
	}
	return List(types)
}

// Trade shows a faction's trade route from an area, and any blockade of it.
func Trade(v *rules.View, id board.FactionID, from board.AreaID) Tip {
	w, line := New(v.Board()), v.TradeRoute(id, from)
	area, capital := w.b.Area(from), w.Area(w.b.Faction(id).MainCapital)
	t := Tip{Title: "Trade route open", Rule: "14.21"}
	switch {
	case line.Cut == from:
		t.Title = "Trade route cut"
		t.add("no route can start in %s.", w.obstacle(v, id, from))
	case line.Cut != 0:
		t.Title = "Trade route cut"
		t.add("the shortest route from %s to %s is cut at %s.", w.Area(from), capital, w.obstacle(v, id, line.Cut))
	case len(line.Areas) == 0:
		t.Title = "Trade route cut"
		t.add("no route with one stretch of sea and one of land joins %s to %s.", w.Area(from), capital)
	case len(line.Areas) == 1:
		t.add("%s is the %s, where every route ends.", capital, w.Centre())
	default:
		t.add("the route runs %s.", w.path(line.Areas))
	}
	if line.Cut == 0 && line.RoundAfrica {
		t.Title, t.Rule = "Trade goes round Africa", "14.24"
		t.add("POP and red RES get through. %s", when(area.RES > area.RedRES, fmt.Sprintf("Its %d black RES cannot.", area.RES-area.RedRES), "It has no black RES to lose."))
	}
	if v.Faction(id).Enemies == 0 {
		t.add("%s is at peace, and cannot be blockaded.", w.Faction(id))
	} else if v.Area(from).Blockade != rules.NoBlockade {
		t.add("it was marked as blockaded in Summer. What is still cut off at production does not count.")
	}
	return t
}

func (w Words) path(areas []board.AreaID) string {
	var between []string
	for _, id := range areas[1 : len(areas)-1] {
		between = append(between, w.Area(id))
	}
	return "from " + w.Area(areas[0]) + when(between == nil, "", " through "+List(between)) + " to " + w.Area(areas[len(areas)-1])
}

// obstacle names an area that cuts a faction's line, and what is wrong with it.
func (w Words) obstacle(v *rules.View, id board.FactionID, cut board.AreaID) string {
	name, area := w.Area(cut), v.Area(cut)
	switch enemies := area.Occupants & v.Faction(id).Enemies; {
	case w.b.Area(cut).IsSea() && enemies != 0:
		return name + ", which is held by " + w.Factions(enemies)
	case w.b.Area(cut).IsSea():
		return name + ", where enemy submarines lurk"
	case area.Control == 0:
		return name + ", which is neutral"
	default:
		return name + ", which " + w.Faction(area.Control) + " controls"
	}
}

// Ending names the winner and the way they won, and adds up every score. It is
// empty while the game goes on.
func Ending(v *rules.View) Tip {
	w, r := New(v.Board()), v.Result()
	if r.Victory == 0 {
		return Tip{}
	}
	how := map[rules.Victory]string{
		rules.EconomicVictory: "an economic victory", rules.MilitaryVictory: "a military victory",
		rules.AtomicVictory: "an atomic victory",
		rules.Hegemony:      when(w.b.Regions().China.Empty(), "by economic hegemony", "by Asian hegemony"),
	}[r.Victory]
	t := Tip{Title: Capital(w.Factions(r.Winners) + pick(r.Winners.Len(), " wins ", " win ") + how), Rule: r.Victory.Rule()}
	t.add("%s", w.winningDeed(v))
	for _, f := range w.b.Factions() {
		if f.ID != w.b.Setup(v.Options().Setup).Absent {
			t.add("%s, %s VP: %s.", f.Name, Range(v.Score(f.ID).Total), List(w.scoreParts(v, f.ID)))
		}
	}
	return t
}

func (w Words) winningDeed(v *rules.View) string {
	r := v.Result()
	best := func(by func(board.FactionID) int) (top board.FactionID) {
		for f := range r.Winners.All() {
			if top == 0 || by(f) > by(top) {
				top = f
			}
		}
		return top
	}
	switch r.Victory {
	case rules.MilitaryVictory:
		f := best(func(f board.FactionID) int { return v.Score(f).Capitals.Len() })
		return fmt.Sprintf("in %s %s holds %s.", When(v.Date()), w.Faction(f), w.Areas(v.Score(f).Capitals))
	case rules.AtomicVictory:
		f := best(func(f board.FactionID) int { return v.Score(f).Atomic.Max })
		return fmt.Sprintf("in %s %s has the bomb, and an air force in range of a rival's %s.",
			When(v.Date()), w.Faction(f), w.Centre())
	}
	f := best(func(f board.FactionID) int { return v.Score(f).Total.Max })
	points := Count(v.Score(f).Total.Max, "victory point")
	if r.Victory == rules.EconomicVictory {
		return fmt.Sprintf("%s begins %d with %s; %d were needed.", w.Faction(f), v.Date().Year, points, rules.PointsToWin)
	}
	return fmt.Sprintf("%s has the best score after %d: %s.", w.Faction(f), v.LastYear(), points)
}
