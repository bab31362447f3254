package table

import (
	"cmp"
	"slices"
	"time"

	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

// stage acts out events one after another. Its blocks lag behind the view until
// the last has been shown.
type stage struct {
	*Table
	settled *rules.View // the last that was shown in full
	blocks  [256]rules.Block
	battle  battleScene
	beats   []rules.Event // the first is being shown
	stale   bool          // the blocks are not yet the view's
	// watching is set while the beats are more than the echo of the player's own click.
	watching bool

	sounded  sounding
	begun    bool
	together int          // how many beats are being shown as one
	pointer  render.Point // where it last was, while there is news to read
	since    time.Duration
	part     float64      // how much of the first beat has been shown, from 0 to 1
	from     render.Point // where its block stood, in board units
}

// battleScene is the battle on the battle board.
type battleScene struct {
	area      board.AreaID
	attacker  board.FactionID
	round     int
	rolls     []rules.Event // the dice of the latest type to fire, on one side
	end       rules.Event
	opening   rules.EventKind // which tells a battle from a surprise, and from a sweep for partisans
	partisans int             // that are left, in a sweep
}

// opensBattle reports whether an event brings up the battle board.
func opensBattle(e rules.Event) bool {
	return e.Kind == rules.BattleBegan || e.Kind == rules.SneakFireBegan || e.Kind == rules.SuppressionBegan
}

func closesBattle(e rules.Event) bool {
	return e.Kind == rules.BattleEnded || e.Kind == rules.SuppressionEnded
}

func (b *battleScene) sweep() bool { return b.opening == rules.SuppressionBegan }

func (b *battleScene) roll(e rules.Event) {
	stale := func(earlier rules.Event) bool { return !sameVolley(earlier, e) || earlier.Block == e.Block }
	if slices.ContainsFunc(b.rolls, stale) {
		b.rolls = nil
	}
	b.rolls = append(b.rolls, e)
}

func sameVolley(a, b rules.Event) bool {
	return a.Kind == b.Kind && a.Faction == b.Faction && a.Type == b.Type && a.Area == b.Area
}

// reset shows a view at once. Of the events that led to it, only a battle's last dice stay on show.
func (s *stage) reset(v *rules.View, events []rules.Event) {
	s.battle.rolls, s.beats = nil, sinceBattleBegan(events)
	s.finish(v)
}

func sinceBattleBegan(events []rules.Event) []rules.Event {
	for i, e := range slices.Backward(events) {
		if opensBattle(e) {
			return events[i:]
		}
	}
	return nil
}

func (s *stage) queue(events []rules.Event) {
	s.beats, s.stale = append(s.beats, events...), true
}

// finish shows the view as it is, at once.
func (s *stage) finish(v *rules.View) {
	for _, e := range s.beats {
		if opensBattle(e) {
			s.battle.rolls = nil
		}
		if shows[e.Kind].motion == rolling && !slices.Contains(s.battle.rolls, e) {
			s.battle.roll(e)
		}
	}
	s.beats, s.begun, s.stale, s.watching = nil, false, false, false
	s.settled = v
	clear(s.blocks[:])
	for u := range v.Blocks() {
		s.blocks[u.ID] = u
	}
	battle, d := v.Battle(), v.Pending()
	if d.Kind == rules.ChooseTargets {
		battle.Area, battle.Attacker = d.Area, d.Faction
	}
	rolls := slices.DeleteFunc(s.battle.rolls, func(e rules.Event) bool { return e.Area != battle.Area })
	s.battle = battleScene{area: battle.Area, attacker: battle.Attacker, round: battle.Round, rolls: rolls}
	if latest := sinceBattleBegan(s.events()); latest != nil && latest[0].Area == battle.Area &&
		(latest[0].Kind != rules.SneakFireBegan || d.Kind == rules.SneakFire) && !slices.ContainsFunc(latest, closesBattle) {
		s.battle.opening, s.battle.partisans = latest[0].Kind, v.Area(battle.Area).Partisans
	}
}

// beat returns the event being shown, if any.
func (s *stage) beat() rules.Event {
	if len(s.beats) == 0 {
		return rules.Event{}
	}
	return s.beats[0]
}

// tumble is how far dice that are being rolled are from rest, from 1 to 0.
func (s *stage) tumble() float64 {
	if shows[s.beat().Kind].motion != rolling {
		return 0
	}
	return max(0, 1-s.part/0.45)
}

func (s *stage) standing() []rules.Block {
	all := make([]rules.Block, 0, len(s.blocks))
	for _, u := range &s.blocks {
		if u.Area != 0 {
			all = append(all, u)
		}
	}
	return all
}

// echoes reports whether an event only repeats what the player has just clicked.
func (s *stage) echoes(e rules.Event) bool {
	m := s.showOf(e).motion
	return s.view.Seat().Plays(e.Faction) && m != rolling && m < announcing && e.Kind != rules.BlockHit
}

func (s *stage) duration(e rules.Event) time.Duration {
	settings := s.b.Settings()
	if settings.AnimationSpeed == 0 || s.seat.Skipping() {
		return 0
	}
	millis := float64(s.showOf(e).millis)
	if shows[e.Kind].motion == sliding {
		millis += 70 * float64(e.Route.Len())
	}
	switch seat := s.view.SeatOf(e.Faction); {
	case s.echoes(e):
		millis = min(millis, 320)
	case s.showOf(e).motion == headlining, s.showOf(e).motion == revealing: // these are read, whoever caused them
	case seat != rules.Public && !s.human(seat):
		millis /= cmp.Or(settings.ComputerSpeed, 8)
	}
	return time.Duration(millis / settings.AnimationSpeed * float64(time.Millisecond))
}

// animate moves the beats on, and reports whether any is still showing.
func (s *stage) animate() bool {
	now := s.b.Now()
	for len(s.beats) > 0 {
		e := s.beats[0]
		length := s.duration(e)
		if !s.begun && length > 0 && s.awaitsVolley() {
			s.watching, s.part = true, 0
			return false
		}
		if !s.begun {
			s.begun, s.since, s.from = true, now, s.boardView.placed[e.Block]
			s.together = s.gather()
			s.catchUp()
			for _, each := range s.beats[:s.together] {
				s.begin(each)
			}
			s.introduce(e, length > 0)
		}
		if now-s.since < length {
			s.part = float64(now-s.since) / float64(length)
			s.watching = slices.ContainsFunc(s.beats, func(e rules.Event) bool {
				return s.showOf(e).motion != unseen && !s.echoes(e)
			})
			s.b.WakeIn(s.stillFor(e, now-s.since, length))
			return true
		}
		if shows[e.Kind].millis >= 200 {
			s.seat.Rest()
		}
		s.end(e)
		s.beats, s.begun = s.beats[s.together:], false
	}
	if s.stale {
		s.finish(s.view)
	}
	return false
}

// catchUp lets the panels and the map agree with a headline as it lands, unless more is still to be told.
func (s *stage) catchUp() {
	untold := func(e rules.Event) bool {
		m := s.showOf(e).motion
		return m == rolling || m == sliding || m == headlining
	}
	if s.showOf(s.beats[0]).motion == headlining && !slices.ContainsFunc(s.beats[1:], untold) {
		s.settled = s.view
	}
}

// stillFor is how long the picture of a beat will not change: only news lies still.
func (s *stage) stillFor(e rules.Event, shown, length time.Duration) time.Duration {
	if s.showOf(e).motion != headlining || shown < newsFade {
		return 0
	}
	return max(0, length-newsFade-shown)
}

// gather brings forward the beats that are shown along with the first, and counts them:
// the season's commands, or the shots of one type of one side.
func (s *stage) gather() int {
	first, n := s.beats[0], 1
	for i := 1; i < len(s.beats); i++ {
		switch e := s.beats[i]; {
		case first.Kind == rules.CommandShown && e.Kind == first.Kind && e.Date == first.Date,
			first.Kind == rules.Fired && sameVolley(first, e):
			copy(s.beats[n+1:i+1], s.beats[n:i])
			s.beats[n] = e
			n++
		case first.Kind == rules.Fired && e.Kind == rules.BlockHit, first.Kind == rules.CommandShown:
		default:
			return n
		}
	}
	return n
}

// awaitsVolley reports whether the dice that are due should wait for more of their column, which need no click.
func (s *stage) awaitsVolley() bool {
	first, d := s.beats[0], s.view.Pending()
	other := func(e rules.Event) bool { return e.Kind != rules.BlockHit && !sameVolley(first, e) }
	if first.Kind != rules.Fired || slices.ContainsFunc(s.beats, other) {
		return false
	}
	goesOn := d.Kind == rules.TakeHit || d.Kind == rules.CombatAction && d.Faction == first.Faction && d.Type == first.Type
	return goesOn && s.orders.needsNoClick()
}

// introduce sounds an event, and turns the camera to it.
func (s *stage) introduce(e rules.Event, shown bool) {
	show := s.showOf(e)
	if s.seat.Skipping() || show.motion == unseen {
		return
	}
	if e.Kind == rules.UnitPlaced && s.echoes(e) {
		show.cue = kit.CueBlock
	}
	if show.cue != "" && s.sounded != (sounding{show.cue, s.b.Now()}) {
		s.sounded = sounding{show.cue, s.b.Now()}
		s.b.Play(show.cue)
	}
	// Routine building and card play are not worth leaving what the player is looking at.
	routine := e.Kind == rules.UnitPlaced || e.Kind == rules.CadreBuilt || e.Kind == rules.StepBuilt ||
		show.motion == playing ||
		show.motion == revealing
	if shown && !s.echoes(e) && !routine {
		s.boardView.follow(s.b, s.placeOf(e))
	}
}

// sounding is a cue and its moment. With animation off, many events share one.
type sounding struct {
	cue kit.Cue
	at  time.Duration
}

func (s *stage) placeOf(e rules.Event) board.AreaID {
	if e.Area == 0 && e.Nation != 0 {
		return s.board.Nation(e.Nation).Capital
	}
	return e.Area
}

// begin changes the blocks as an event's showing starts.
func (s *stage) begin(e rules.Event) {
	u := &s.blocks[e.Block]
	switch shows[e.Kind].motion {
	case sliding:
		u.Area, u.Moved = e.Area, e.Kind == rules.BlockMoved
	case landing:
		side := e.Faction
		if e.Kind == rules.MinorArmed {
			side = board.Neutral
		}
		*u = rules.Block{ID: e.Block, Faction: side, Power: e.Power, Area: e.Area, Type: e.Type, CV: e.CV,
			FaceUp: side == board.Neutral}
	case turning:
		if !eliminates(e) && u.CV > 0 {
			u.CV = e.CV
		}
	case rolling:
		s.battle.roll(e)
		u.Acted = true
	}
	switch e.Kind {
	case rules.BlockShown:
		u.Type, u.CV, u.FaceUp, u.Escaped = e.Type, e.CV, true, false
	case rules.BattleBegan, rules.SneakFireBegan, rules.SuppressionBegan:
		s.battle = battleScene{area: e.Area, attacker: e.Faction, opening: e.Kind, partisans: e.Count}
	case rules.RoundBegan:
		s.battle.round = e.Count
		for i := range s.blocks {
			s.blocks[i].Acted = false
		}
	case rules.SubEscaped:
		u.Escaped, u.FaceUp = true, false
		if !s.settled.Seat().Plays(u.Faction) {
			u.CV = 0
		}
	case rules.BlocksSwapped:
		other := &s.blocks[e.Block2]
		*u, *other = *other, *u
		u.ID, other.ID = e.Block, e.Block2
	case rules.BattleEnded, rules.SuppressionEnded:
		s.battle.end = e
	}
}

func (s *stage) end(e rules.Event) {
	if eliminates(e) {
		s.blocks[e.Block] = rules.Block{}
	}
	if e.Kind == rules.Suppressed {
		s.battle.partisans = max(0, s.battle.partisans-e.Count) + words.Sixes(e)
	}
	if closesBattle(e) {
		s.battle = battleScene{}
	}
}

func eliminates(e rules.Event) bool {
	return shows[e.Kind].motion == fading || e.Kind == rules.BlockHit && e.CV == 0 || e.Kind == rules.SupplyLost &&
		e.Count == 1
}

// act poses a block for the beat being shown.
func (s *stage) act(id rules.BlockID, item *render.Block) {
	e := s.beat()
	fires := slices.ContainsFunc(s.battle.rolls, func(roll rules.Event) bool { return roll.Block == id })
	if shows[e.Kind].motion == rolling && fires {
		item.Glow, item.Dull = render.GlowSelected, false
	}
	if e.Block != id {
		return
	}
	switch left := 1 - ease(s.part); {
	case eliminates(e):
		item.Fade, item.Turn = 1-left, (1-left)/2
	case shows[e.Kind].motion == landing:
		item.Lift, item.Fade = left, left/2
	case e.Kind == rules.StepBuilt || e.Kind == rules.MilitiaGrew:
		item.Turn = left
	case shows[e.Kind].motion == turning:
		item.Turn = -left
	case shows[e.Kind].motion == sliding:
		item.Fade = 1
	}
}
