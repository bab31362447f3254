package seat

import (
	"slices"
	"time"

	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
)

// echoSpeed is how much faster the player's own click is acted out.
const echoSpeed = 2.5

// Beat is an event to act out.
type Beat[E any] struct {
	Event  E
	Length time.Duration // at the usual speed
	Cue    kit.Cue       // may be empty
	Echo   bool          // of the player's own click, so that play need not wait for it
	Moving bool          // the picture changes all through it
	// Headline, if it has a title, is announced in place of all that.
	Headline kit.Headline

	later int // events after it
}

// Stage is the events that the view on show already holds, and the player has yet to
// see. It keeps their time; a table draws the first beat, and answers [Table] from it.
type Stage[E any] struct {
	Beats []Beat[E]
	Part  float64       // of the first that is over
	began time.Duration // 0 if the first has yet to
}

// Queue adds a beat for each of the fresh events that earns one, after dropping all others if the view was cut.
func (st *Stage[E]) Queue(to Showing, beat func(match.Event) (Beat[E], bool)) {
	if to.Cut {
		*st = Stage[E]{}
	}
	for i := range st.Beats {
		st.Beats[i].later += len(to.Fresh)
	}
	for i, e := range to.Fresh {
		if next, ok := beat(e); ok {
			next.later = len(to.Fresh) - 1 - i
			st.Beats = append(st.Beats, next)
		}
	}
}

// Animate moves the beats on, calls begin as each starts, and reports whether any is left.
func (st *Stage[E]) Animate(s *Seat, begin func(Beat[E])) bool {
	b := s.b
	for ; len(st.Beats) > 0; st.Beats, st.began = st.Beats[1:], 0 {
		now, speed := st.Beats[0], b.Settings().AnimationSpeed
		if now.Headline.Title != "" {
			st.Beats = st.Beats[1:]
			s.Announce(now.Headline)
			b.WakeIn(0)
			return len(st.Beats) > 0
		}
		if speed == 0 || s.Skipping() {
			continue
		}
		if now.Echo {
			speed *= echoSpeed
		}
		if st.began == 0 {
			st.began = b.Now() + 1
			st.sound(b, now.Cue)
			begin(now)
		}
		st.Part = max(0, float64(b.Now()-st.began)*speed/float64(now.Length))
		switch {
		case st.Part < 1 && now.Moving:
			b.WakeIn(0)
			return true
		case st.Part < 1:
			b.WakeIn(time.Duration((1-st.Part)*float64(now.Length)/speed) + time.Millisecond)
			return true
		case !now.Echo:
			s.Rest()
		}
	}
	return false
}

func (st *Stage[E]) sound(b *kit.Builder, cue kit.Cue) {
	if cue != "" {
		b.Play(cue)
	}
}

// Begun reports whether the first beat is under way.
func (st *Stage[E]) Begun() bool { return len(st.Beats) > 0 && st.began != 0 }

// Watching reports whether more is left than the echo of the player's own click.
func (st *Stage[E]) Watching() bool {
	return slices.ContainsFunc(st.Beats, func(b Beat[E]) bool { return !b.Echo })
}

// Untold counts the latest events that the log must not yet give away.
func (st *Stage[E]) Untold() int {
	if !st.Watching() {
		return 0
	}
	return st.Beats[0].later
}
