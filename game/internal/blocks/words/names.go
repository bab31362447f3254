// Package words turns the game into English: names, prompts, refusals, log
// lines and explanations. It reads only the board, views and events, so it can
// tell a player nothing that they may not know.
package words

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"

	"triumph/game/internal/english"
	"triumph/rules"
	"triumph/rules/board"
)

// Words writes about the games played on one board.
type Words struct {
	b      *board.Board
	reader rules.Seat
}

// New returns the words for a board. It costs nothing, and may be called at will.
func New(b *board.Board) Words { return Words{b: b} }

// For returns words for one seat, which can tell it of a secret that is worth nothing.
func (w Words) For(reader rules.Seat) Words {
	w.reader = reader
	return w
}

// Faction returns a faction's name as it stands in a sentence: "the West".
func (w Words) Faction(f board.FactionID) string {
	if f == board.Neutral {
		return "the neutral garrison"
	}
	return cmp.Or(usage().Called[w.b.Faction(f).Key], "the "+w.b.Faction(f).Name)
}

// winterLand names the land of a winter turn (10.4).
func (w Words) winterLand() string {
	return when(w.b.Regions().China.Empty(), "the USSR", "Russia")
}

// Centre names the place where a faction produces, which bombs aim at. In the Pacific one is a sub-capital (P2.11).
func (w Words) Centre() string {
	lesser := func(f board.Faction) bool { return w.b.Area(f.MainCapital).City == board.SubCapital }
	return when(slices.ContainsFunc(w.b.Factions(), lesser), "production centre", "main capital")
}

// FactionAdjective returns "Axis", "Western", "Soviet" or "neutral".
func (w Words) FactionAdjective(f board.FactionID) string {
	return usage().Adjectives[w.b.Faction(f).Key]
}

// Adjective returns the nationality of a block: "German".
func (w Words) Adjective(p board.PowerID) string { return usage().Adjectives[w.b.Power(p).Key] }

// Area returns an area's name as it stands in a sentence: "Paris", "the North Sea".
func (w Words) Area(id board.AreaID) string {
	area := w.b.Area(id)
	return when(area.IsSea() || slices.Contains(usage().Articled, area.Key), "the ", "") + area.Name
}

// Nation returns a nation's name as it stands in a sentence: "Spain", "the USA".
func (w Words) Nation(id board.NationID) string {
	n := w.b.Nation(id)
	return when(slices.Contains(usage().Articled, n.Key), "the ", "") + n.Name
}

// Tech returns a technology's name.
func (w Words) Tech(id board.TechID) string { return w.b.Tech(id).Name }

// Factions lists factions: "the Axis and the West".
func (w Words) Factions(s board.FactionSet) string { return List(names(s.All(), w.Faction)) }

// Areas lists areas: "Berlin, the Ruhr and Rome".
func (w Words) Areas(s board.AreaSet) string { return List(names(s.All(), w.Area)) }

// Techs lists technologies.
func (w Words) Techs(s board.TechSet) string { return List(names(s.All(), w.Tech)) }

func (w Words) anyNation(s board.NationSet) string { return english.Either(names(s.All(), w.Nation)) }

func names[T any](ids iter.Seq[T], name func(T) string) []string {
	var all []string
	for id := range ids {
		all = append(all, name(id))
	}
	return all
}

// Unit returns a unit type as it stands in a sentence, or "block" if it is unknown.
func Unit(t board.UnitType) string {
	if t == 0 || t == board.SNLF {
		return when(t == 0, "block", "SNLF")
	}
	return strings.ReplaceAll(t.String(), "-", " ")
}

// Units returns a number of units of one type: "2 air forces".
func Units(t board.UnitType, n int) string { return Count(n, Unit(t)) }

// Block names a block by as much as is known: "German tank (3 CV)", "German block".
func (w Words) Block(p board.PowerID, t board.UnitType, cv int) string {
	name := strings.TrimSpace(w.Adjective(p) + " " + Unit(t))
	if cv > 0 {
		return fmt.Sprintf("%s (%d CV)", name, cv)
	}
	return name
}

// Season returns "Spring", "Summer", "Fall" or "Winter".
func Season(s board.Season) string { return Capital(s.String()) }

// Card names a card by what is printed on it: "Spring A4 (Spain / Yugoslavia)",
// "Sonar / Jets (factory 2)".
func (w Words) Card(id board.CardID) string {
	if c := w.b.Card(id); c.Deck == board.InvestmentDeck {
		// A bare "1938 Science" would read as a count.
		return fmt.Sprintf("%s%s (factory %d)", when(c.Science != nil, "the ", ""), w.CardTitle(id), c.Factory)
	}
	return fmt.Sprintf("%s (%s)", w.Command(id), w.CardTitle(id))
}

// CardTitle returns a card's title, or its two ends.
func (w Words) CardTitle(id board.CardID) string {
	switch c := w.b.Card(id); {
	case c.Wildcard != nil:
		return c.Wildcard.Name
	case c.Science != nil:
		return c.Science.Name
	case c.Intel != nil:
		return c.Intel.Name
	case c.Deck == board.InvestmentDeck:
		return w.Tech(c.Techs[0]) + " / " + w.Tech(c.Techs[1])
	default:
		return w.b.Nation(c.Nations[0]).Name + " / " + w.b.Nation(c.Nations[1]).Name
	}
}

// Command returns an action card's season, letter and moves: "Spring A4".
func (w Words) Command(id board.CardID) string {
	c := w.b.Card(id)
	return fmt.Sprintf("%s %c%d", Season(c.Season), c.Priority, c.Command)
}

// Economy returns "2 POP and 1 RES", leaving out what is nought.
func Economy(pop, res int) string {
	var parts []string
	if pop != 0 {
		parts = append(parts, fmt.Sprintf("%d POP", pop))
	}
	if res != 0 {
		parts = append(parts, fmt.Sprintf("%d RES", res))
	}
	return when(parts == nil, "no POP or RES", List(parts))
}
