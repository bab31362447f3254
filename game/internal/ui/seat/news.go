package seat

import (
	"slices"

	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
	"triumph/render"
)

// caughtUpTo works out where a seat's news begins in a match just opened, so that it is what it was before saving.
func (s *Seat) caughtUpTo(seat match.Seat) int {
	if seat != match.Public && !s.Human(seat) {
		return s.memories[seat].known
	}
	hotSeat := s.HotSeat()
	return s.match.SeenBefore(seat, func(a match.Answer) bool {
		inPublic := hotSeat && a.Open
		switch {
		case !s.Human(a.Seat):
			return false
		case seat == match.Public && !inPublic: // the curtain was lifted
			return a.First
		case slices.Contains(s.options.Sequels, a.Kind):
			return false
		}
		return seat == match.Public || a.Seat == seat && !inPublic
	})
}

// Caught counts the events that came before the seat on show last acted, or put the news away.
func (s *Seat) Caught() int { return s.memories[s.view.Seat()].caught }

// PutNewsAway marks all that has happened so far as read by the seat on show.
func (s *Seat) PutNewsAway() {
	m := s.memories[s.view.Seat()]
	m.caught = m.known
}

// Summary returns a box that tells what others have done since the seat on show
// last acted, in the log's words. A table may have a better way to tell it.
func (s *Seat) Summary() Box {
	box := Box{Name: "news", Close: s.PutNewsAway}
	if !s.pace.arrived {
		return box
	}
	for _, line := range s.match.Game().Log(s.Events()[s.Caught():]) {
		if line.Weight > match.Detail && !s.view.Seat().Plays(line.Side) {
			box.Spans = append(box.Spans, remark(s.match.Signed(line.Text)))
		}
	}
	if box.Spans != nil {
		box.Spans = slices.Insert(box.Spans, 0, kit.Span{Text: "What has happened", Style: render.SmallBold,
			Ink: render.InkGold})
	}
	return box
}
