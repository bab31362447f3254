package lessons

import (
	"io/fs"
	"strconv"
	"strings"

	"triumph/game/internal/blocks/words"
	"triumph/game/internal/book"
	"triumph/rules/board"
)

// tables are what a line such as {{units}} stands for. They are drawn from the
// board, so the book cannot disagree with the game.
var tables = map[string]func(*board.Board) [][]string{
	"units":        unitTable,
	"blocks":       blockTable,
	"borders":      borderTable,
	"technologies": techTable,
	"science":      scienceTable,
	"intelligence": intelTable,
	"wildcards":    wildcardTable,
	"factions":     factionTable,
	"capitals":     capitalTable,
	"colonies":     colonyTable,
	"neutrals":     neutralTable,
	"turn order":   turnOrderTable,
	"dividends":    dividendTable,
	"short game":   shortGameTable,

	"bases":           baseTable,
	"islets":          isletTable,
	"home seas":       homeSeaTable,
	"provinces":       provinceTable,
	"reinforcements":  reinforcementTable,
	"reconstructions": reconstructionTable,
}

// Book reads a block game's rule book, and fills its tables from the board.
func Book(files fs.FS, b *board.Board) (*book.Book, error) {
	filled := book.Tables{}
	for name, table := range tables {
		filled[name] = table(b)
	}
	for _, f := range b.Factions() {
		filled[f.Key+" setup"] = setupTable(b, f.ID)
	}
	return book.Load(files, filled)
}

var itoa = strconv.Itoa

func unitTable(b *board.Board) [][]string {
	rows := [][]string{{"Unit", "Moves", "A", "N", "G", "S"}}
	for _, u := range b.Units() {
		row := []string{u.Name, words.Speeds(&u)}
		for c := board.AirClass; c <= board.SubmarineClass; c++ {
			row = append(row, itoa(u.Firepower(c)))
		}
		rows = append(rows, row)
	}
	return rows
}

func blockTable(b *board.Board) [][]string {
	rows := [][]string{{"Nation", "Top CV", "Blocks"}}
	for _, p := range b.Powers() {
		if p.Nation == 0 {
			continue
		}
		var mix []string
		for _, u := range b.Units() {
			if n := p.Blocks(u.Type); n > 0 {
				mix = append(mix, words.Units(u.Type, n))
			}
		}
		rows = append(rows, []string{p.Name, itoa(p.MaxCV), strings.Join(mix, ", ")})
	}
	return rows
}

func borderTable(b *board.Board) [][]string {
	limits := map[board.Terrain]string{}
	for _, border := range b.Borders() {
		limits[border.Terrain] = itoa(border.Limit)
		if border.WinterLimit != border.Limit {
			limits[border.Terrain] += ", or " + itoa(border.WinterLimit) + " in Winter"
		}
	}
	rows := [][]string{{"Border", "Ground units"}}
	for t := board.Plains; t <= board.Wilderness; t++ {
		if limits[t] != "" && t != board.OpenWater {
			rows = append(rows, []string{words.Capital(t.String()), limits[t]})
		}
	}
	return rows
}

func techTable(b *board.Board) [][]string {
	rows := [][]string{{"Technology", "Effect", "Cards"}}
	for _, t := range b.Techs() {
		rows = append(rows, []string{t.Name, words.New(b).TechEffect(t.ID), itoa(t.Cards.Len())})
	}
	return rows
}

// cardTable has one row for each different row that the cards give.
func cardTable(b *board.Board, heading []string, row func(*board.Card) []string) [][]string {
	rows := [][]string{heading}
	seen := map[string]bool{}
	for _, c := range b.Cards() {
		r := row(&c)
		if key := strings.Join(r, "|"); r != nil && !seen[key] {
			seen[key] = true
			rows = append(rows, r)
		}
	}
	return rows
}

func scienceTable(b *board.Board) [][]string {
	return cardTable(b, []string{"Card", "Pairs with"}, func(c *board.Card) []string {
		if c.Science == nil {
			return nil
		}
		return []string{c.Science.Name, words.New(b).Techs(c.Science.Techs)}
	})
}

func intelTable(b *board.Board) [][]string {
	return cardTable(b, []string{"Card", "Effect"}, func(c *board.Card) []string {
		if c.Intel == nil {
			return nil
		}
		return []string{c.Intel.Name, words.IntelEffect(c.Intel.Effect)}
	})
}

func wildcardTable(b *board.Board) [][]string {
	return cardTable(b, []string{"Card", "Effect"}, func(c *board.Card) []string {
		if c.Wildcard == nil {
			return nil
		}
		return []string{c.Wildcard.Name, words.New(b).WildcardEffect(c.Wildcard, 0)}
	})
}

func factionTable(b *board.Board) [][]string {
	rows := [][]string{{"Faction", "Hand limit", "Factory cost", "Emergency"}}
	for _, f := range b.Factions() {
		var costs []string
		for _, c := range f.FactoryCosts {
			costs = append(costs, itoa(c))
		}
		rows = append(rows, []string{f.Name, itoa(f.HandLimit), strings.Join(costs, ", "), itoa(f.EmergencyCommand)})
	}
	return rows
}

func capitalTable(b *board.Board) [][]string {
	rows := [][]string{{"Faction", "Main capital", "Sub-capitals"}}
	for _, f := range b.Factions() {
		if b.Area(f.MainCapital).City != board.MainCapital {
			rows[0][1] = "Production centre"
		}
		subs := f.Capitals
		subs.Remove(f.MainCapital)
		rows = append(rows, []string{f.Name, b.Area(f.MainCapital).Name, words.New(b).Areas(subs)})
	}
	return rows
}

func colonyTable(b *board.Board) [][]string {
	rows := [][]string{{"Colony", "Of", "Capital"}}
	for _, n := range b.Nations() {
		if n.Rank == board.Colony {
			rows = append(rows, []string{n.Name, b.Nation(n.Parent).Name, b.Area(n.Capital).Name})
		}
	}
	return rows
}

func neutralTable(b *board.Board) [][]string {
	cards := map[board.NationID]int{}
	for _, c := range b.Cards() {
		for _, n := range c.Nations {
			cards[n]++
		}
	}
	rows := [][]string{{"Neutral", "POP", "RES", "Cards"}}
	for _, n := range b.Nations() {
		if n.Faction == 0 && n.Rank != board.Colony {
			rows = append(rows, []string{n.Name, itoa(n.POP), itoa(n.RES), itoa(cards[n.ID])})
		}
	}
	return rows
}

func turnOrderTable(b *board.Board) [][]string {
	rows := [][]string{{"Die", "Turn order"}}
	for die := 1; die <= 6; die++ {
		var names []string
		for _, f := range b.TurnOrder(die) {
			names = append(names, b.Faction(f).Name)
		}
		rows = append(rows, []string{itoa(die), strings.Join(names, ", ")})
	}
	return rows
}

func dividendTable(b *board.Board) [][]string {
	rows := [][]string{{"VP", "Chits"}}
	for _, d := range b.Dividends() {
		rows = append(rows, []string{itoa(d.VP), itoa(d.Count)})
	}
	return rows
}

func shortGameTable(b *board.Board) [][]string {
	if b.Setup("1939") == nil {
		return nil
	}
	rows := [][]string{{"1939"}, {"Extra CV"}, {"Action cards"}, {"Investment cards"}, {"IND"}, {"Peace dividends"}}
	for _, f := range b.Factions() {
		s := b.Setup("1939").Start(f.ID)
		rows[0] = append(rows[0], f.Name)
		for i, n := range []int{s.ExtraCV, s.ActionCards, s.InvestmentCards, s.IND, s.Dividends} {
			rows[i+1] = append(rows[i+1], itoa(n))
		}
	}
	return rows
}

func setupTable(b *board.Board, f board.FactionID) [][]string {
	setup, w := b.Setup("1936"), words.New(b)
	rows := [][]string{{"Area", "Units"}}
	for _, c := range setup.Cadres {
		if b.Power(c.Power).Faction == f {
			rows = append(rows, []string{b.Area(c.Area).Name, words.Count(c.Count, w.Adjective(c.Power)+" cadre")})
		}
	}
	for _, p := range setup.Fixed {
		if b.Power(p.Power).Faction == f {
			rows = append(rows, []string{b.Area(p.Area).Name, w.Block(p.Power, p.Type, p.CV)})
		}
	}
	return rows
}
