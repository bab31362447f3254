package seat

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"triumph/game/internal/config"
	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
	"triumph/render"
)

const (
	// computerPause follows each of the computer's actions that showed something.
	computerPause = 220 * time.Millisecond
	// hurry is how long one build may wait for quick thoughts, so that many are played to a frame.
	hurry = 8 * time.Millisecond
	// stepsToABuild keeps the window answering while the computers play on without showing anything.
	stepsToABuild = 64
)

// pace is how the game goes by when no person is deciding.
type pace struct {
	thought  *match.Thought
	since    time.Duration
	notUntil time.Duration
	paused   bool
	skipping bool // until a person decides, or with nobody playing, the year ends
	year     int

	deadline time.Time // of this build's waiting for thoughts
	busy     bool      // events are being acted out
	working  bool      // this build stopped at a thought that was not ready
	arrived  bool      // all has been shown, and a person must decide
	ended    bool

	pondering bool // a computer has yet to speak, and none decides before it has
}

// proceed moves the game on as far as it goes without a person.
func (s *Seat) proceed() {
	p := &s.pace
	p.deadline, p.working = time.Time{}, false
	for range stepsToABuild {
		s.refresh()
		p.busy = s.curtain.gathering || s.showingHeadline() || s.table.Animate() || s.showingHeadline()
		if !p.busy {
			s.askGuide()
			p.pondering = s.chatter.converse()
			p.busy = s.chatter.hear() && s.showingHeadline()
		}
		if p.busy || !s.step() {
			s.arrive()
			return
		}
	}
	s.refresh()
	s.b.WakeIn(0)
}

// step plays one action that needs no click, and reports whether there was one.
func (s *Seat) step() bool {
	due, p := s.pending().Seat, &s.pace
	switch {
	case due == match.Public || s.note.Hold || s.Visiting():
		return false
	case s.Human(due):
		return s.view.Seat() == s.curtain.trusted && s.table.Automatic()
	case p.paused || p.pondering:
		return false
	}
	if p.thought == nil || p.thought.Stale() {
		s.stopThinking()
		p.thought, p.since = s.wakeFor(s.match.Think()), s.b.Now()
	}
	if left := p.notUntil - s.b.Now(); left > 0 && !p.skipping {
		s.b.WakeIn(left)
		return false
	}
	if !s.Ready(p.thought) {
		return false
	}
	year, thought := s.match.Status().Date.Year, p.thought
	p.thought, s.clicks = nil, nil
	if err := s.match.Play(thought); err != nil {
		p.paused = true
		s.b.Warn(err.Error())
	}
	p.skipping = p.skipping && (len(s.Humans()) > 0 || year == p.year)
	return true
}

func (s *Seat) stopThinking() {
	if s.pace.thought != nil {
		s.pace.thought.Cancel()
		s.pace.thought = nil
	}
}

// Close stops whatever the computers were thinking about.
func (s *Seat) Close() {
	s.stopThinking()
	s.chatter.speech.Cancel()
	s.PutHintAway()
}

// Ready reports whether a thought is over, waiting a moment for it if this build has time left.
func (s *Seat) Ready(thought *match.Thought) bool {
	if !s.soon(thought.Done()) {
		s.pace.working = true
	}
	return !s.pace.working
}

// soon reports whether some work is done, waiting for it while this build has time left.
func (s *Seat) soon(done <-chan struct{}) bool {
	p := &s.pace
	if p.deadline.IsZero() {
		p.deadline = time.Now().Add(hurry)
	}
	select {
	case <-done:
	case <-time.After(time.Until(p.deadline)):
	}
	select {
	case <-done:
		return true
	default:
		return false
	}
}

// wakeFor has the screen built again when a thought is ready.
func (s *Seat) wakeFor(thought *match.Thought) *match.Thought {
	s.wakeAt(thought.Done())
	return thought
}

func (s *Seat) wakeAt(done <-chan struct{}) {
	env := s.b.Env
	go func() {
		<-done
		env.Wake()
	}()
}

// arrive calls the player to a decision, or to the result, once everything before it has been shown.
func (s *Seat) arrive() {
	due, p := s.pending().Seat, &s.pace
	switch {
	case s.watching():
	case due == match.Public && !p.ended:
		p.ended = true
		s.b.Play(kit.CueVictory)
		s.b.Post(func() { call(s.options.Result) })
	case s.Human(due) || s.Visiting():
		p.ended, p.skipping, p.arrived = false, false, true
		s.table.Arrive()
	}
}

func (s *Seat) watching() bool {
	return s.curtain.gathering || len(s.headlines.waiting) > 0 || s.table.Watching()
}

// Waiting reports whether nothing more will happen without a person.
func (s *Seat) Waiting() bool {
	p := &s.pace
	switch {
	case s.revision != s.match.Revision() || p.working || p.pondering && !p.busy:
		return false
	case p.busy:
		return s.curtain.gathering
	}
	return s.pending().Seat == match.Public || s.note.Hold || p.arrived
}

// Busy reports whether events were still being acted out at the last build.
func (s *Seat) Busy() bool { return s.pace.busy }

// Skip ends the showing of other players' moves.
func (s *Seat) Skip() {
	s.pace.skipping, s.pace.year, s.curtain.gathering = true, s.match.Status().Date.Year, false
	s.b.GuardEnter()
}

// Skipping reports whether the table should act nothing out.
func (s *Seat) Skipping() bool { return s.pace.skipping }

// Paused reports whether the players have stopped the computers.
func (s *Seat) Paused() bool { return s.pace.paused }

// Rest holds the computer's next action for a moment, after the table has shown something.
func (s *Seat) Rest() {
	if speed := s.b.Settings().ComputerSpeed; speed > 0 && !s.pace.skipping {
		s.pace.notUntil = s.b.Now() + time.Duration(float64(computerPause)/speed)
	}
}

// thinking shows that a slow opponent is alive.
func (s *Seat) thinking() string {
	const tick = 400 * time.Millisecond
	p := &s.pace
	if p.paused {
		return " Paused."
	}
	if p.thought == nil || p.thought.Ready() {
		return ""
	}
	s.b.WakeIn(tick)
	if ticks := int((s.b.Now() - p.since) / tick); ticks > 0 {
		return " Thinking" + strings.Repeat(".", 1+ticks%3)
	}
	return ""
}

// speeds are the computer's speeds that the button goes through; 0 is without pauses.
var speeds = []float64{0.5, 1, 2, 4, 0}

func (s *Seat) paceButtons() []kit.Button {
	p, speed := &s.pace, s.b.Settings().ComputerSpeed
	s.b.Key(kit.Enter, s.Skip)
	pause := kit.Button{
		Name: "pause", Icon: render.SymbolPause, Key: "P", Tip: "Pause the computer (P)", Selected: p.paused,
		OnClick: func() { p.paused = !p.paused },
	}
	if p.paused {
		pause.Icon = render.SymbolPlay
	}
	faster := kit.Button{Name: "speed", Label: "Fastest", Tip: "How fast the computer's turns are shown", OnClick: func() {
		s.b.Change(func(c *config.Settings) { c.ComputerSpeed = speeds[(slices.Index(speeds, speed)+1)%len(speeds)] })
	}}
	if speed != 0 {
		faster.Label = fmt.Sprintf("Speed %g×", speed)
	}
	if s.HotSeat() {
		return []kit.Button{s.secretsButton(), pause, faster, s.skipButton()}
	}
	return []kit.Button{pause, faster, s.skipButton()}
}

func (s *Seat) skipButton() kit.Button {
	return kit.Button{Name: "skip", Label: "Skip", Icon: render.SymbolSkip, Key: kit.Space, OnClick: s.Skip}
}
