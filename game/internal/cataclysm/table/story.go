package table

import (
	"slices"
	"time"

	"triumph/game/internal/cataclysm/rules"
	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/seat"
	"triumph/render"
	"triumph/rules/board"
)

// How long each sort of event takes to show.
const (
	drawTime   = 550 * time.Millisecond
	moveTime   = 480 * time.Millisecond
	tellTime   = 800 * time.Millisecond
	rollTime   = 1400 * time.Millisecond
	battleTime = 2400 * time.Millisecond
	crisisTime = 3000 * time.Millisecond
	// pauseTime comes before a draw that a person could interrupt (14).
	pauseTime = 450 * time.Millisecond
	// tumbling is the part of a roll's time in which the dice have yet to settle.
	tumbling = 0.25
)

// story acts the game's events out. A beat names its event by its place in events.
type story struct {
	*Table
	events []rules.Event
	stage  seat.Stage[int]
	shown  position
	told   int  // how many events shown has followed
	behind bool // shown is not yet where the game stands
}

// take adds what has happened, and returns it.
func (st *story) take(to seat.Showing) []rules.Event {
	added := to.Fresh
	if to.Cut {
		st.events, added = nil, st.seat.Events()
	}
	st.events = append(st.events, unwrapAll(added)...)
	first := len(st.events) - len(to.Fresh)
	next := first
	st.stage.Queue(to, func(match.Event) (seat.Beat[int], bool) {
		next++
		return st.beat(next - 1)
	})
	st.behind = true
	if to.Cut {
		st.shown, st.told = positionOf(st.s), len(st.events)
	}
	return st.events[first:]
}

// pause holds the next draw for a moment.
func (st *story) pause() {
	st.stage.Beats = append(st.stage.Beats, seat.Beat[int]{Event: len(st.events), Length: pauseTime})
}

func (st *story) beat(i int) (seat.Beat[int], bool) {
	e, beat := &st.events[i], seat.Beat[int]{Event: i}
	own := st.plays(e.Power)
	switch beat.Headline = st.headline(i); {
	case beat.Headline.Title != "":
	case e.Kind == rules.CrisisRolled:
		beat.Length, beat.Cue = crisisTime, kit.CueTurn
	case e.Rolls[1].Faces[0] != 0:
		beat.Length, beat.Cue, beat.Moving = battleTime, kit.CueDice, true
	case e.Rolls[0].Faces[0] != 0:
		beat.Length, beat.Cue, beat.Moving = rollTime, kit.CueDice, true
	case e.Kind == rules.Drew, e.Kind == rules.Interrupted && !own:
		beat.Length, beat.Cue, beat.Moving = drawTime, kit.CueCard, true
	case e.Kind == rules.UnitMoved, e.Kind == rules.Placed:
		beat.Length, beat.Cue, beat.Moving = moveTime, kit.CueBlock, true
		if own {
			beat.Length /= 2
		}
	case e.Kind == rules.Destroyed, e.Kind == rules.Flipped:
		beat.Length, beat.Cue, beat.Moving = tellTime, kit.CueHit, true
	case e.Kind == rules.Built, st.words.Event(*e).Weight == match.Detail:
		return beat, false
	default:
		beat.Length = tellTime
	}
	return beat, true
}

func (st *story) animate() bool {
	busy := st.stage.Animate(st.seat, func(seat.Beat[int]) {
		if e := st.now(); e != nil && e.Area != rules.NoArea {
			st.world.wanted = e.Area
		}
	})
	if !busy {
		st.catchUp() // before the next action is played, which is to start from here
	}
	return busy
}

// now returns the event that is being acted out, or nil.
func (st *story) now() *rules.Event {
	if len(st.stage.Beats) == 0 || st.stage.Beats[0].Event >= len(st.events) {
		return nil
	}
	return &st.events[st.stage.Beats[0].Event]
}

// settled reports whether the dice of the event being acted out have come to rest.
func (st *story) settled() bool {
	e := st.now()
	return e == nil || e.Rolls[0].Faces[0] == 0 || e.Kind == rules.CrisisRolled ||
		st.stage.Begun() && st.stage.Part >= tumbling
}

// catchUp brings the position on show as far as the story has got.
func (st *story) catchUp() {
	if st.now() == nil {
		if st.behind {
			st.shown, st.told, st.behind = positionOf(st.s), len(st.events), false
		}
		return
	}
	upTo := st.stage.Beats[0].Event
	if st.stage.Begun() && st.settled() {
		upTo++
	}
	for ; st.told < upTo; st.told++ {
		st.shown.follow(&st.events[st.told])
	}
}

// latest returns the last event told that is wanted, unless one of another kind that stops the search is later.
func (st *story) latest(wanted func(*rules.Event) bool, stops ...rules.Kind) *rules.Event {
	if e := st.now(); e != nil && st.stage.Begun() && wanted(e) {
		return e
	}
	for i := range slices.Backward(st.events[:st.told]) {
		if e := &st.events[i]; wanted(e) {
			return e
		} else if slices.Contains(stops, e.Kind) {
			break
		}
	}
	return nil
}

// standing returns the units on the map, less one that is on its way.
func (st *story) standing() []group {
	if e := st.now(); e != nil && st.stage.Begun() && (e.Kind == rules.UnitMoved || e.Kind == rules.Placed) {
		return without(st.shown.units, eventGroup(e, e.Area))
	}
	return st.shown.units
}

// buildBeat draws on the map what is being acted out.
func (st *story) buildBeat() {
	e, part, w := st.now(), st.stage.Part, &st.world
	if e == nil || !st.stage.Begun() || e.Area == rules.NoArea {
		return
	}
	token := placed(counter(e.Power, e.Counter, e.Upgraded), w.at(e.Area), w.pieceSize()+4)
	switch e.Kind {
	case rules.Placed:
		token.Lift, token.Fade = 3*(1-part), max(0, 1-2*part)
	case rules.Destroyed, rules.Flipped:
		if e.Power == rules.Nobody {
			token = placed(minorArmy(e.Faction), token.At, token.Size)
		}
		token.Fade, token.Glow = part*part, render.GlowAttack
	case rules.UnitMoved:
		path := w.Path(board.AreaID(e.From), board.AreaID(e.Area))
		path.Draw(st.b, render.Route{Ink: inkOf(e.Power), Width: 3})
		token.At, token.Lift = path.Along(part*part*(3-2*part)), 1
	default:
		return
	}
	st.b.Add(token)
}

// buildTrails marks where others have moved since the seat last acted.
func (st *story) buildTrails() {
	const most = 80
	if !st.asked() || len(st.choice.Made) > 0 {
		return
	}
	for _, e := range st.events[max(min(st.seat.Caught(), len(st.events)), len(st.events)-most):] {
		if e.Kind == rules.UnitMoved && e.Power.Ideology() != st.s.Decider() && e.From != e.Area {
			path := st.world.Path(board.AreaID(e.From), board.AreaID(e.Area))
			path.Draw(st.b, render.Route{Ink: inkOf(e.Power), Width: 2.5, Fade: 0.3})
		}
	}
}
