package table

import (
	"errors"
	"time"

	"triumph/game"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/rules"
)

const (
	// computerPause follows each of the computer's actions that showed something.
	computerPause = 220 * time.Millisecond
	// hurry is how long one build may wait for quick thoughts, so that many are played to a frame.
	hurry = 8 * time.Millisecond
)

// pace is how the computer's turns go by.
type pace struct {
	thought  *game.Thought
	revision int // that the thought is about
	since    time.Duration
	notUntil time.Duration
	paused   bool
	skipping bool // until a person decides, or with nobody playing, the year ends
	year     int
	sounded  sounding
}

// proceed moves the game on as far as it goes without the player.
func (t *Table) proceed() {
	var patience <-chan time.Time
	wait := func(thought *game.Thought) bool {
		if patience == nil {
			patience = time.After(hurry)
		}
		select {
		case <-thought.Done():
			return true
		case <-patience:
			patience = expired
			return false
		}
	}
	for range 64 {
		t.refresh()
		if t.stage.animate() {
			t.arrive()
			return
		}
		if t.askGuide(); !t.step(wait) {
			t.arrive()
			return
		}
	}
	t.refresh()
	t.b.WakeIn(0)
}

var expired = func() chan time.Time {
	c := make(chan time.Time)
	close(c)
	return c
}()

// step plays one action that needs no click, and reports whether there was one.
func (t *Table) step(wait func(*game.Thought) bool) bool {
	d, p := t.view.Pending(), &t.pace
	switch {
	case d.Kind == 0:
		return false
	case t.human(d.Seat):
		return t.orders.automatic(wait)
	case p.paused || t.note.Hold:
		return false
	}
	if p.thought == nil || p.revision != t.revision {
		p.thought, p.revision, p.since = t.wakeFor(t.match.Think()), t.revision, t.b.Now()
	}
	if left := p.notUntil - t.b.Now(); left > 0 && !p.skipping {
		t.b.WakeIn(left)
		return false
	}
	if !wait(p.thought) {
		return false
	}
	thought := p.thought
	p.thought, t.steps = nil, nil
	if err := t.match.Play(thought); err != nil {
		p.paused = true
		t.b.Warn(err.Error())
	}
	p.skipping = p.skipping && (len(t.humans()) > 0 || t.view.Date().Year == p.year)
	return true
}

// wakeFor has the screen built again when a thought is ready.
func (t *Table) wakeFor(thought *game.Thought) *game.Thought {
	env := t.b.Env
	go func() {
		<-thought.Done()
		env.Wake()
	}()
	return thought
}

// skip ends the showing of other players' moves.
func (t *Table) skip() {
	t.pace.skipping, t.pace.year = true, t.view.Date().Year
	t.b.GuardEnter()
}

// arrive calls the player to a decision once everything before it has been shown.
func (t *Table) arrive() {
	d := t.view.Pending()
	if t.stage.watching || d.Kind != 0 && !t.human(d.Seat) {
		return
	}
	if d.Kind == 0 {
		if !t.ended {
			t.ended = true
			t.b.Play(kit.CueVictory)
			t.b.Post(func() { call(t.links.Result) })
		}
		return
	}
	t.ended, t.pace.skipping = false, false
	if !t.choice.arrived && t.stage.battle.area == 0 {
		t.b.Play(kit.CueTurn)
	}
	if t.choice.news == nil {
		t.choice.news = t.notes.gatherNews()
		t.mapPart.showChoices()
	}
	t.choice.arrived = true
}

// submit plays an action that the player clicked.
func (t *Table) submit(a rules.Action) bool {
	t.beginClick()
	return t.submitMore(a)
}

// beginClick starts a run of actions that Undo takes back together, and puts the news away.
func (t *Table) beginClick() {
	t.stage.finish(t.view)
	t.steps = append(t.steps, 0)
	// Diplomacy's report stays through the decisions that follow from it.
	if kind := t.view.Pending().Kind; kind != rules.DiscardDown && kind != rules.Muster {
		for _, seat := range []rules.Seat{t.view.Seat(), rules.Public} {
			t.memory(seat).caught = t.memory(seat).staged
		}
	}
}

// submitMore plays another action for the same click, to be undone with it.
func (t *Table) submitMore(a rules.Action) bool {
	if t.guide != nil {
		if why := t.guide.Allow(t.view, a); why != "" {
			if t.dialog == nil { // or else the guide has put it as a question
				t.turnBack()
				t.refuse(words.Sentence{Text: why})
			}
			return false
		}
	}
	t.orders.remember(t.view, a)
	t.tips.rest(t.b)
	return t.apply(a)
}

// apply plays an action for the person whose decision it is.
func (t *Table) apply(a rules.Action) bool {
	err := t.match.Apply(a)
	var refused rules.Refusal
	switch {
	case errors.As(err, &refused):
		t.refuse(words.Refusal(t.view, refused))
	case err != nil:
		t.b.Warn(err.Error())
	case !t.match.CanUndo():
		t.steps = nil
	case len(t.steps) > 0:
		t.steps[len(t.steps)-1]++
	}
	t.refresh()
	return err == nil
}

func (t *Table) canUndo() bool {
	return t.match.CanUndo() && (t.deciding() || t.curtained() && t.inTheOpen())
}

// undo takes back the last click that did anything, and all that followed from it.
func (t *Table) undo() {
	n := 0
	for n == 0 && len(t.steps) > 0 {
		n, t.steps = t.steps[len(t.steps)-1], t.steps[:len(t.steps)-1]
	}
	for range max(n, 1) {
		if t.match.Undo() != nil {
			break
		}
	}
	t.rewound()
}

// rewound shows the game after it has gone backwards.
func (t *Table) rewound() {
	t.orders.cancel()
	t.mover.detour = nil
	t.refresh()
	t.stage.reset(t.view, t.events())
}

func (t *Table) takeBack() {
	t.ask("Take back your turn?", "The game goes back to before your last turn. The end screen counts how often you did this.", "Take it back", func() {
		if err := t.match.TakeBack(); err != nil {
			t.b.Warn(err.Error())
		}
		t.steps = nil
		t.rewound()
	})
}
