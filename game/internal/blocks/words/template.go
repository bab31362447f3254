package words

import (
	"fmt"
	"strconv"
	"strings"

	"triumph/rules"
	"triumph/rules/board"
)

// Sentence is something to tell a player, with the number of the rule behind it.
type Sentence struct{ Text, Rule string }

// Tip is a short explanation or report: a title and a few lines.
type Tip struct {
	Title string
	Lines []string
	Rule  string
}

// String returns the title and the lines, one under another.
func (t Tip) String() string { return strings.Join(append([]string{t.Title}, t.Lines...), "\n") }

func (t *Tip) add(format string, args ...any) {
	t.Lines = append(t.Lines, Capital(fmt.Sprintf(format, args...)))
}

// facts fill the blanks of a template. Decisions, actions, refusals and events
// all carry some of them.
type facts struct {
	Words
	faction, other board.FactionID
	power          board.PowerID
	unit           board.UnitType
	cv             int
	class          board.Class
	mode           board.Mode
	area, from     board.AreaID
	nation         board.NationID
	deck           board.Deck
	card, card2    board.CardID
	tech           board.TechID
	count, limit   int
}

// missing stands in a sentence for a fact that it needs and was not given.
const missing = "…"

// say fills a template, and gives each sentence its capital letter. A blank is
// a name in braces; {count card} is a number with its noun.
func (f facts) say(template string) string {
	var s strings.Builder
	for {
		before, rest, found := strings.Cut(template, "{")
		s.WriteString(before)
		if !found {
			break
		}
		var blank string
		blank, template, _ = strings.Cut(rest, "}")
		s.WriteString(f.fill(blank))
	}
	sentences := strings.Split(s.String(), ". ")
	for i := range sentences {
		sentences[i] = agree(Capital(sentences[i]))
	}
	return strings.Join(sentences, ". ")
}

func (f facts) fill(blank string) string {
	name, noun, counted := strings.Cut(blank, " ")
	if n, ok := map[string]int{"count": f.count, "limit": f.limit}[name]; ok {
		return when(counted, Count(n, noun), strconv.Itoa(n))
	}
	switch name {
	case "faction":
		return known(f.faction, f.Faction)
	case "other":
		return known(f.other, f.Faction)
	case "factionish":
		return known(f.faction, f.FactionAdjective)
	case "otherish":
		return known(f.other, f.FactionAdjective)
	case "area":
		return known(f.area, f.Area)
	case "from":
		return known(f.from, f.Area)
	case "nation":
		return known(f.nation, f.Nation)
	case "card":
		return known(f.card, f.Card)
	case "card2":
		return known(f.card2, f.Card)
	case "title":
		return known(f.card, f.CardTitle)
	case "tech":
		return known(f.tech, f.Tech)
	case "deck":
		return known(f.deck, board.Deck.String)
	case "mode":
		return known(f.mode, board.Mode.String)
	case "class":
		return known(f.class, Class)
	case "winter":
		return f.winterLand()
	case "centre":
		return f.Centre()
	}
	return f.fillUnit(name)
}

func (f facts) fillUnit(name string) string {
	switch name {
	case "power":
		return known(f.power, f.Adjective)
	case "type":
		return known(f.unit, Unit)
	case "a-type":
		return a(known(f.unit, Unit))
	case "types":
		return Plural(2, known(f.unit, Unit))
	case "block":
		return f.Block(f.power, f.unit, 0)
	case "a-block":
		return a(f.Block(f.power, f.unit, f.cv))
	}
	return missing
}

func known[T ~uint8](id T, name func(T) string) string {
	if id == 0 {
		return missing
	}
	return name(id)
}

// When returns a date as "Fall 1939" or "Production 1939".
func When(d rules.Date) string { return fmt.Sprintf("%s %d", Phase(d.Phase), d.Year) }

// Phase returns the name of a part of the year.
func Phase(p rules.Phase) string {
	switch p {
	case rules.SetupPhase:
		return "Set-up"
	case rules.NewYearPhase:
		return "New Year"
	default:
		return Capital(p.String())
	}
}
