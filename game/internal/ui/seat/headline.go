package seat

import (
	"time"

	"triumph/game/internal/ui/kit"
	"triumph/render"
)

// headlineStay is how long a headline shows at the usual speed.
const headlineStay = 3500 * time.Millisecond

// headlines is the news that waits to be read, for a table that does not show its own.
type headlines struct {
	waiting []kit.Headline
	since   time.Duration // when the first came up; 0 if it has yet to
}

// Announce puts up a headline, after any others. The game waits for it, and a click skips it.
func (s *Seat) Announce(h kit.Headline) { s.headlines.waiting = append(s.headlines.waiting, h) }

func (h *headlines) next() { *h = headlines{waiting: h.waiting[1:]} }

// showingHeadline moves the headlines on, and reports whether one is up.
func (s *Seat) showingHeadline() bool {
	h, speed := &s.headlines, s.b.Settings().AnimationSpeed
	for ; len(h.waiting) > 0; h.next() {
		if speed == 0 || s.pace.skipping {
			continue
		}
		if h.since == 0 {
			h.since = s.b.Now()
		}
		if left := h.since + time.Duration(float64(headlineStay)/speed) - s.b.Now(); left > 0 {
			s.b.WakeIn(left)
			return true
		}
	}
	return false
}

// BuildHeadline draws the headline that is up, if any, in the middle of room.
func (s *Seat) BuildHeadline(room render.Rect) {
	h := &s.headlines
	if len(h.waiting) == 0 || s.curtain.gathering {
		return
	}
	s.b.Add(render.Dim{Rect: room, Fade: 0.3})
	s.b.Headline(room, h.waiting[0], 0)
	s.b.Target(kit.Target{Name: "headline", Label: h.waiting[0].Title, Rect: room, Solid: true, OnClick: h.next})
}
