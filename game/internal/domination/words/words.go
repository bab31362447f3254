// Package words puts Total Domination into sentences: the log, prompts, refusals, cards and advice.
package words

import (
	"fmt"
	"strings"

	"triumph/game/internal/domination/rules"
)

// Words speaks of one board.
type Words struct{ b *rules.Board }

// New returns the words for a board.
func New(b *rules.Board) Words { return Words{b} }

func inSentence(n rules.Named) string {
	if n.The {
		return "the " + n.Name
	}
	return n.Name
}

// Capital gives a text its capital letter.
func Capital(text string) string {
	if text == "" {
		return ""
	}
	return strings.ToUpper(text[:1]) + text[1:]
}

func sentence(format string, args ...any) string { return Capital(fmt.Sprintf(format, args...)) }

// Count writes a number with its noun, like "2 cards".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// List joins items, with a word like "and" before the last.
func List(items []string, joiner string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " " + joiner + " " + items[len(items)-1]
}

// Area names an area within a sentence.
func (w Words) Area(a rules.Area) string { return inSentence(w.b.Areas[a].Named) }

// Nation names a nation within a sentence.
func (w Words) Nation(n rules.Nation) string { return inSentence(w.b.Nations[n].Named) }

// Power names a power within a sentence.
func (w Words) Power(p rules.Power) string {
	if p == rules.Nobody {
		return "nobody"
	}
	return w.Nation(rules.Nation(p))
}

// Team names a team within a sentence.
func (w Words) Team(t rules.Team) string { return "the " + w.b.Teams[t].Name }

// Unit names a unit, like "Italian Fleet".
func (w Words) Unit(u rules.Unit) string {
	name := w.b.Types[u.Type()].Name
	if u.Type() >= rules.UBoat {
		return name
	}
	adjective := w.b.Nations[u.Nation()].Adjective
	if w.b.Nations[u.Nation()].Role == rules.Neutral {
		adjective = strings.ToLower(adjective)
	}
	return adjective + " " + name
}

// AUnit names a unit with its article.
func (w Words) AUnit(u rules.Unit) string {
	name := w.Unit(u)
	switch {
	case u == rules.Partisan:
		return name
	case strings.ContainsAny(name[:1], "AEIO"):
		return "an " + name
	}
	return "a " + name
}

// Cards names some cards, or counts them if they are not known.
func (w Words) Cards(cards rules.CardSet, count int, solo bool) string {
	var names []string
	for c := range cards.All() {
		if solo {
			names = append(names, fmt.Sprintf("solo card %d", c+1))
		} else {
			names = append(names, w.b.Cards[c].Name)
		}
	}
	switch {
	case len(names) > 0:
		return List(names, "and")
	case count == 0:
		return "no card"
	case count == 1:
		return "a card"
	}
	return Count(count, "card")
}

// Techs names some technologies.
func (w Words) Techs(techs rules.TechSet, joiner string) string {
	var names []string
	for t := range techs.All() {
		names = append(names, w.b.Techs[t].Name)
	}
	return List(names, joiner)
}

// Result says how a game ended: a title, why, and the rule.
func (w Words) Result(s *rules.State) (title string, lines []string, rule string) {
	winner := s.Result.Winner
	title = [...]string{"The Axis wins", "The Allies win"}[winner]
	scores := fmt.Sprintf("The Axis has %d points, and the Allies %d.", s.Total(rules.Axis), s.Total(rules.Allies))
	var why string
	switch s.Result.Victory {
	case rules.Threshold:
		why, rule = sentence("%s reached the %d points needed in %d.", w.Team(winner), s.Threshold(winner), s.Year), "4.3"
	case rules.Endurance:
		why, rule = fmt.Sprintf("The Allies had not won by the end of %d.", s.Year), "5.2"
	case rules.Points:
		why, rule = sentence("%s had more points at the end of %d.", w.Team(winner), s.Year), "12.1"
	case rules.Draw:
		title, why, rule = "A draw", fmt.Sprintf("The teams were level at the end of %d.", s.Year), "12.1"
	case rules.Conquest:
		why, rule = fmt.Sprintf("The Allies held the whole of an Axis homeland in %d.", s.Year), "13.0"
	}
	return title, []string{why + " " + scores}, rule
}
