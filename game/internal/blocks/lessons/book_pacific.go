package lessons

import (
	"slices"
	"strings"

	"triumph/game/internal/blocks/words"
	"triumph/rules/board"
)

// These tables are of things that only the Pacific has.

func baseTable(b *board.Board) [][]string {
	rows := [][]string{{"Faction", "Bases"}}
	for _, f := range b.Factions() {
		if !f.Bases.Empty() {
			rows = append(rows, []string{f.Name, areaNames(b, f.Bases)})
		}
	}
	return rows
}

func isletTable(b *board.Board) [][]string {
	r := b.Regions()
	return [][]string{
		{"Size", "Islets"},
		{"Single", areaNames(b, r.SingleIslets)},
		{"Group", areaNames(b, r.Islets.Without(r.SingleIslets).Without(r.Bases))},
		{"Base", areaNames(b, r.Islets.And(r.Bases))},
	}
}

func homeSeaTable(b *board.Board) [][]string {
	rows := [][]string{{"Power", "Home seas"}}
	for _, p := range b.Powers() {
		if !p.HomeSeas.Empty() {
			rows = append(rows, []string{p.Name, areaNames(b, p.HomeSeas)})
		}
	}
	return rows
}

// areaNames lists areas in alphabetical order, for looking one up.
func areaNames(b *board.Board, areas board.AreaSet) string {
	var names []string
	for a := range areas.All() {
		names = append(names, b.Area(a).Name)
	}
	slices.Sort(names)
	return strings.Join(names, ", ")
}

func provinceTable(b *board.Board) [][]string {
	cards := map[board.AreaID]int{}
	for _, c := range b.Cards() {
		for _, a := range c.Provinces {
			cards[a]++
		}
	}
	rows := [][]string{{"Province", "Starts as", "Muster", "RES", "Cards"}}
	for id := range b.Regions().China.All() {
		a, holder := b.Area(id), "neutral"
		if power := b.Nation(a.Nation).Power; power != 0 {
			holder = words.New(b).Adjective(power)
		}
		rows = append(rows, []string{a.Name, holder, itoa(a.Muster), itoa(a.RES), itoa(cards[id])})
	}
	return rows
}

func reinforcementTable(b *board.Board) [][]string {
	rows := [][]string{{"Schedule", "Each year", "CV by year", "Begins"}}
	for _, r := range b.Reinforcements() {
		var units, strengths []string
		for _, t := range r.Types {
			units = append(units, words.Unit(t))
		}
		for _, cv := range r.Waves {
			strengths = append(strengths, itoa(cv))
		}
		begins := "after a war is declared"
		if r.FirstYear != 0 {
			begins = itoa(r.FirstYear) + ", or " + begins
		}
		rows = append(rows, []string{r.Name, strings.Join(units, ", "), strings.Join(strengths, ", "), begins})
	}
	return rows
}

func reconstructionTable(b *board.Board) [][]string {
	rows := [][]string{{"Value", "Why it is ours"}}
	for _, r := range b.Reconstructions() {
		rows = append(rows, []string{r.Subject, r.Reason})
	}
	return rows
}
