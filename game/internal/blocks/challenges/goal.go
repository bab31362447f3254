package challenges

import (
	"fmt"
	"slices"
	"strings"

	"triumph/game/internal/blocks/words"
	"triumph/rules"
	"triumph/rules/board"
)

// standing is how a game stands for the player at the end of a season, or now.
type standing struct {
	view   *rules.View
	events []rules.Event
	date   rules.Date
}

// An aim is one thing that a grade asks for.
type aim struct {
	text string // an order, like "control Paris"
	met  func(standing) bool
	// count, if it is set, says how the number that is aimed at stands.
	count func(standing) int
}

// A goal is met when all its aims are.
type goal []aim

func (g goal) met(s standing) bool {
	return !slices.ContainsFunc(g, func(a aim) bool { return !a.met(s) })
}

func atLeast(text string, least int, count func(standing) int) aim {
	return aim{fmt.Sprintf(text, least), func(s standing) bool { return count(s) >= least }, count}
}

func (r reader) held(s standing, areas board.AreaSet) int {
	return s.view.Territory(r.faction).And(areas).Len()
}

func (r reader) control(areas board.AreaSet) aim {
	return aim{
		text: "control " + words.New(r.board).Areas(areas),
		met:  func(s standing) bool { return r.held(s, areas) == areas.Len() },
	}
}

func (r reader) controlAny(areas board.AreaSet) aim {
	return aim{
		text: "control " + strings.Replace(words.New(r.board).Areas(areas), " and ", " or ", 1),
		met:  func(s standing) bool { return r.held(s, areas) > 0 },
	}
}

func (r reader) trade(areas board.AreaSet) aim {
	return aim{
		text: "have a trade route from " + words.New(r.board).Areas(areas),
		met: func(s standing) bool {
			open, _ := s.view.Trade(r.faction)
			return open.And(areas) == areas
		},
	}
}

func (r reader) production(least int) aim {
	return atLeast("have a production of %d", least, func(s standing) int { return s.view.Faction(r.faction).Production })
}

func (r reader) points(least int) aim {
	return atLeast("have %d victory points", least, func(s standing) int { return s.view.Score(r.faction).Total.Min })
}

func (r reader) atomic(least int) aim {
	return atLeast("reach stage %d of Atomic Research", least, func(s standing) int {
		return s.view.Score(r.faction).Atomic.Min
	})
}

func (r reader) losses(most int) aim {
	count := func(s standing) int { return words.LossesIn(s.events)[r.faction] }
	return aim{fmt.Sprintf("lose at most %d CV in battle", most), func(s standing) bool { return count(s) <= most }, count}
}

func (r reader) win() aim {
	return aim{text: "win the game", met: func(s standing) bool { return s.view.Result().Winners.Has(r.faction) }}
}

func by(date rules.Date) aim {
	return aim{
		text: "do it by the end of " + words.When(date),
		met:  func(s standing) bool { return compareDates(s.date, date) <= 0 },
	}
}
