package table

import (
	"cmp"
	"slices"

	"triumph/game/internal/blocks"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/seat"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

// seated is the table as its seat knows it: a [seat.Table].
type seated struct {
	*Table
	held    []rules.Event                // a replay that waits until everybody is looking
	trusted match.Seat                   // as of the last showing
	cameras [board.Neutral]render.Camera // where each faction left the map, in hot-seat
	// The map as everybody last saw it. Where a player has looked since is their own business.
	publicCamera render.Camera
	publicPlaces [256]render.Point
}

// Show implements [seat.Table].
func (s *seated) Show(to seat.Showing) {
	before := s.view
	s.view = blocks.Unwrap(to.View)
	if to.Cut || before.Seat() != s.view.Seat() {
		s.seen = nil
	}
	s.seen = append(s.seen, blocks.Events(s.seat.Events()[len(s.seen):])...)
	s.words = s.words.For(s.view.Seat())
	earlier := len(s.seen) - len(to.Fresh)
	fresh := slices.Clip(s.seen[earlier:])
	if to.Cut {
		s.stage.reset(blocks.Unwrap(to.Before), s.seen[:earlier])
		s.held, s.choice.path, s.mover.detour = nil, nil, s.mover.detourAcross(to)
	}
	if to.Undone {
		s.orders.undone(to.TakenBack)
	}
	s.turnCamera(before, fresh)
	if to.Replay && s.b.Settings().AnimationSpeed > 0 && slices.ContainsFunc(fresh, gathersEverybody) {
		s.held, s.stage.watching = fresh, true
		s.seat.Gather()
	} else {
		s.stage.queue(fresh)
	}
	s.choice.begin(before)
	s.findings.show()
	if slices.ContainsFunc(fresh, opensBattle) {
		s.seat.Hide() // everybody will turn round to watch it
	}
}

// detourAcross returns the detour that outlasts a cut: one that waits while a protector answers.
func (mv *mover) detourAcross(to seat.Showing) *detour {
	if to.Undone {
		return nil
	}
	return mv.detour
}

// gathersEverybody reports whether an event is one that nobody should miss.
func gathersEverybody(e rules.Event) bool {
	return e.Kind == rules.BlockMoved || e.Kind == rules.WarDeclared || e.Kind == rules.Violated ||
		e.Kind == rules.Intervened || e.Kind == rules.MilitiaRaised || e.Kind == rules.SuppressionBegan
}

// turnCamera keeps each person's own part of the map for them as the curtain rises and falls.
func (s *seated) turnCamera(before *rules.View, fresh []rules.Event) {
	was, trusted := s.trusted, s.seat.Trusted()
	s.trusted = trusted
	if trusted == was || before == nil || len(s.humans()) < 2 {
		return
	}
	onMap := func(v *rules.View) bool {
		d := v.Pending()
		return d.Seat == v.Seat() && (produces(d.Kind) || d.Kind == rules.MoveBlocks)
	}
	m, d := &s.boardView, s.view.Pending()
	if onMap(before) {
		s.cameras[before.Pending().Faction] = m.aim()
	}
	if was == match.Public {
		s.publicCamera, s.publicPlaces = m.aim(), m.placed
	}
	if trusted == match.Public {
		s.showPublicMap(fresh)
	}
	if onMap(s.view) {
		m.home = cmp.Or(s.cameras[d.Faction], m.camera.LookAt(s.mapPart.homeland(d.Faction), m.aim().Zoom))
	}
	if s.deciding() { // whoever comes to the screen for their turn takes it over
		s.orders.takeOver(d.Faction)
	}
}

// showPublicMap puts the map back as it was when the curtain rose, and turns it to where a replay begins.
func (s *seated) showPublicMap(replay []rules.Event) {
	m := &s.boardView
	*m = BoardView{camera: s.publicCamera, placed: s.publicPlaces, screen: m.screen, opened: m.opened}
	first := slices.IndexFunc(replay, func(e rules.Event) bool { return e.Area != 0 })
	if first >= 0 && s.b.Settings().AnimationSpeed > 0 {
		m.wanted = replay[first].Area
	}
}

// Animate implements [seat.Table].
func (s *seated) Animate() bool {
	if s.held != nil {
		s.stage.queue(s.held)
		s.held = nil
	}
	return s.stage.animate()
}

// Watching implements [seat.Table].
func (s *seated) Watching() bool { return s.stage.watching }

// Untold implements [seat.Table]. The event being shown is told at once, unless it is a roll or a command.
func (s *seated) Untold() int {
	if n := len(s.stage.beats); n > 0 && shows[s.stage.beat().Kind].motion != rolling &&
		s.stage.beat().Kind != rules.CommandShown {
		return n - 1
	}
	return len(s.stage.beats) + len(s.held)
}

// Arrive implements [seat.Table].
func (s *seated) Arrive() {
	c := &s.choice
	if !c.arrived && s.stage.battle.area == 0 {
		s.b.Play(kit.CueTurn)
	}
	if c.news == nil && s.hotSeat() && s.view.Seat() == rules.Public {
		s.boardView.home = render.Camera{} // the map stays on what everybody has just watched
	}
	if c.news == nil {
		c.news = s.gatherNews()
		s.mapPart.showChoices()
	}
	c.arrived = true
	s.orders.showLastPlacement()
}

// Automatic implements [seat.Table].
func (s *seated) Automatic() bool { return s.orders.automatic() }

// InTheOpen implements [seat.Table].
func (s *seated) InTheOpen() bool { return s.inTheOpen() }

// Away implements [seat.Table].
func (s *seated) Away(who match.Seat) bool { return s.orders.away(rules.Seat(who)) }

// Secrets implements [seat.Table].
func (s *seated) Secrets(who match.Seat, fresh []match.Event) string {
	for _, e := range fresh {
		switch e := blocks.Event(e); {
		case isFinding(*e, rules.Seat(who)):
			return "what your spy found"
		case isPurchase(*e, rules.Seat(who)):
			return "the cards that you bought"
		}
	}
	return ""
}

// Label implements [seat.Table].
func (s *seated) Label(action string) string { return words.Action(s.view, s.parse(action)) }

// Look implements [seat.Table].
func (s *seated) Look(area string) { s.boardView.Show(s.board.AreaID(area)) }
