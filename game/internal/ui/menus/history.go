package menus

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"time"

	"triumph/game"
	"triumph/game/internal/blocks/table"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/seat"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

const replayStep = 700 * time.Millisecond

var historyKeys = []seat.Shortcut{
	{Keys: ", and .", Does: "Back or on by one action"},
	{Keys: "< and >", Does: "Back or on by a turn"},
	{Keys: "PageUp, PageDown", Does: "Back or on by a year"},
	{Keys: "Home, End", Does: "The start, the end"},
	{Keys: "Space", Does: "Replay, or pause"},
}

// historyScreen steps through a game as one seat knew it.
type historyScreen struct {
	*Menus
	question
	timeline *game.Timeline
	seat     rules.Seat
	moment   game.Moment
	years    []yearMark
	wars     []warMark
	board    table.BoardView
	log      logPanel
	faction  board.FactionID // whose holdings show in place of the log

	replaying bool
	stepAt    time.Duration
}

type yearMark struct{ pos, year int }

type warMark struct {
	pos  int
	line words.Line
}

func (m *Menus) historyScreen(seat rules.Seat) *historyScreen {
	s := &historyScreen{Menus: m, timeline: m.match.Timeline()}
	s.moment.Pos = s.timeline.Len()
	if m.match.Over() {
		seat = rules.Referee
	}
	s.lookAs(seat)
	for i, e := range m.match.Events(rules.Public, 0) {
		if e.Kind == rules.PhaseBegan && (len(s.years) == 0 || s.years[len(s.years)-1].year != e.Date.Year) {
			s.years = append(s.years, yearMark{s.timeline.Find(rules.Public, i), e.Date.Year})
		}
		if e.Kind == rules.WarDeclared {
			s.wars = append(s.wars, warMark{s.timeline.Find(rules.Public, i), words.New(m.env.Board).Event(e)})
		}
	}
	return s
}

func (s *historyScreen) lookAs(seat rules.Seat) {
	s.seat = seat
	s.log.setLines(words.New(s.env.Board).Log(s.match.Events(seat, 0)))
	s.goTo(s.moment.Pos)
}

func (s *historyScreen) goTo(pos int) {
	s.moment = s.timeline.At(pos, s.seat)
	s.log.setSeen(len(s.moment.Events))
	s.board.Recent = latestTurn(s.moment.Events)
}

// latestTurn is the events of the year's last turn in which a block moved, and those since.
func latestTurn(events []rules.Event) []rules.Event {
	moved := false
	for i, e := range slices.Backward(events) {
		if e.Kind == rules.TurnBegan && moved || e.Date.Year != events[len(events)-1].Date.Year {
			return events[i+1:]
		}
		moved = moved || e.Kind == rules.BlockMoved
	}
	return events
}

// step moves along the timeline, passing over what this seat never saw.
func (s *historyScreen) step(by game.Stride, on bool) {
	seen := len(s.moment.Events)
	for last := -1; s.moment.Pos != last && len(s.moment.Events) == seen; {
		last = s.moment.Pos
		if on {
			s.goTo(s.timeline.Next(last, by))
		} else {
			s.goTo(s.timeline.Prev(last, by))
		}
	}
}

func (s *historyScreen) replay(b *kit.Builder) {
	if s.replaying && b.Now() >= s.stepAt {
		s.step(game.ByAction, true)
		s.stepAt, s.replaying = b.Now()+replayStep, s.moment.Pos < s.timeline.Len()
	}
	if s.replaying {
		b.WakeIn(s.stepAt - b.Now())
	}
}

func (s *historyScreen) Build(b *kit.Builder) {
	s.replay(b)
	r := b.Bounds()
	top, bottom, side := kit.CutTop(&r, 52), kit.CutBottom(&r, 92), kit.CutRight(&r, 360)
	s.board.Build(b, r, s.moment.View)
	if s.moment.Diverged {
		b.Add(render.Tag{At: render.Pt(r.Center().X, r.Y+20), Ink: render.InkWarning, Text: "This season was played under older rules. The board shows its start; the log tells the rest."})
	}
	b.Panel(side, render.Leather)
	s.side(b, side.Inset(10))
	b.Panel(top, render.Wood)
	s.header(b, top.Inset(10))
	b.Panel(bottom, render.Wood)
	bottom = render.R(bottom.X+pageMargin, bottom.Y+6, bottom.W-2*pageMargin, bottom.H-14)
	s.track(b, kit.CutTop(&bottom, 44))
	s.controls(b, bottom)
	b.Key("?", s.showKeys)
	s.build(b)
}

func (s *historyScreen) side(b *kit.Builder, r render.Rect) {
	b.Tabs("side", kit.CutTop(&r, 30), factionLabels(b.Board, "Log"), int(s.faction), func(i int) { s.faction = board.FactionID(i) })
	kit.CutTop(&r, kit.Gap)
	if s.faction == 0 {
		s.log.build(b, r, s.showLine, s.showBook)
	} else {
		holdings(b, r, s.moment.View, s.faction)
	}
}

func (s *historyScreen) showLine(line words.Line) {
	s.replaying = false
	s.goTo(s.timeline.Find(s.seat, line.Index))
	if line.Area != 0 {
		s.board.Show(line.Area)
	}
}

func (s *historyScreen) header(b *kit.Builder, r render.Rect) {
	b.ButtonsLeft(&r, kit.Button{Label: "Back", Icon: render.SymbolLeft, Key: kit.Escape, OnClick: b.Pop})
	b.ButtonsRight(&r,
		kit.Button{Label: "Export the log", Icon: render.SymbolSave, Tip: "Write the lines that are listed to a text file", OnClick: s.export},
		kit.Button{Label: "Play from here", Icon: render.SymbolFlag, Disabled: s.moment.View.Result().Victory != 0, OnClick: s.askPlayFrom})
	kit.CutLeft(&r, kit.Gap)
	b.Label(kit.CutLeft(&r, 240), words.Capital(words.When(s.moment.View.Date())), render.Title, render.InkGold)
	for _, f := range b.Board.Factions() {
		cell := kit.CutLeft(&r, 200)
		b.Tip("standing/"+f.Key, cell, tipText(words.Score(s.moment.View, f.ID)))
		emblem(b, &cell, f.ID, 26)
		faction := s.moment.View.Faction(f.ID)
		b.Label(kit.CutTop(&cell, 17), fmt.Sprintf("%s  %s VP", f.Name, words.Range(s.moment.View.Score(f.ID).Total)), render.Bold, render.FactionInk(f.ID))
		b.Label(cell, fmt.Sprintf("IND %d  POP %d  RES %d", faction.IND, faction.POP, faction.RES), render.Small, render.InkPlain)
	}
}

func tipText(t words.Tip) string {
	text := t.Title
	for _, line := range t.Lines {
		text += "\n" + line
	}
	return text
}

// track is the slider, with a mark where each year and each war begins.
func (s *historyScreen) track(b *kit.Builder, r render.Rect) {
	labels, length := kit.CutTop(&r, 18), float64(max(1, s.timeline.Len()))
	const knob, labelWidth = 9, 36
	xOf := func(pos int) float64 { return math.Round(r.X + knob + (r.W-2*knob)*float64(pos)/length) }
	free := labels.X
	for _, y := range s.years {
		x := xOf(y.pos)
		b.Add(render.Box{Rect: render.R(x, labels.Y+4, 1, labels.H+8), Ink: render.InkGold, Fade: 0.4})
		if x >= free && x+labelWidth <= r.Right()+pageMargin {
			b.Label(render.R(x+4, labels.Y, labelWidth, labels.H), strconv.Itoa(y.year), render.Small, render.InkPlain)
			free = x + labelWidth
		}
	}
	b.Slider(r, kit.Slider{Name: "timeline", Value: float64(s.moment.Pos) / length, OnChange: func(v float64) {
		s.replaying = false
		s.goTo(int(math.Round(v * length)))
	}})
	for i, war := range s.wars {
		if at := xOf(war.pos); math.Abs(at-xOf(s.moment.Pos)) > knob { // the knob must stay within reach
			marker := render.Marker{At: render.Pt(at, r.Center().Y), Size: 20, Kind: render.MarkerBattle}
			b.Add(marker)
			b.Target(kit.Target{Name: fmt.Sprint("war/", i), Rect: marker.Bounds(), Tip: war.line.Text, OnClick: func() { s.goTo(war.pos) }})
		}
	}
}

func (s *historyScreen) controls(b *kit.Builder, r render.Rect) {
	stepper := func(label string, by game.Stride, on bool, key kit.Key) kit.Button {
		t := kit.Button{Name: "back/" + label, Label: label, Icon: render.SymbolLeft, Disabled: s.moment.Pos == 0, OnClick: func() {
			s.replaying = false
			s.step(by, on)
		}}
		if on {
			t.Name, t.Icon, t.Disabled = "on/"+label, render.SymbolRight, s.moment.Pos == s.timeline.Len()
		}
		b.RepeatKey(key, t.OnClick)
		return t
	}
	replay := kit.Button{Name: "replay", Icon: render.SymbolPlay, Key: kit.Space, Tip: "Replay, or pause", Selected: s.replaying, OnClick: func() {
		if s.replaying = !s.replaying; s.replaying && s.moment.Pos == s.timeline.Len() {
			s.goTo(0)
		}
	}}
	if s.replaying {
		replay.Icon = render.SymbolPause
	}
	b.ButtonsLeft(&r,
		kit.Button{Name: "start", Icon: render.SymbolSkipBack, Key: kit.Home, Tip: "The start", OnClick: func() { s.goTo(0) }},
		stepper("Year", game.ByYear, false, kit.PageUp), stepper("Turn", game.ByTurn, false, "<"), stepper("Action", game.ByAction, false, ","),
		replay,
		stepper("Action", game.ByAction, true, "."), stepper("Turn", game.ByTurn, true, ">"), stepper("Year", game.ByYear, true, kit.PageDown),
		kit.Button{Name: "end", Icon: render.SymbolSkip, Key: kit.End, Tip: "The end", OnClick: func() { s.goTo(s.timeline.Len()) }})
	s.viewpoint(b, r)
}

// viewpoint says whose knowledge shows. Once the game is over, it can be anyone's.
func (s *historyScreen) viewpoint(b *kit.Builder, r render.Rect) {
	if !s.match.Over() {
		who := "What everybody knew then"
		if s.seat != rules.Public {
			who = "What " + words.New(b.Board).Factions(s.seat.Factions()) + " knew then"
		}
		b.Aligned(r, who, render.Flourish, render.InkPlain, render.Right)
		return
	}
	seats, labels := append([]rules.Seat{rules.Referee}, s.match.Seats()...), []string{"All"}
	for _, at := range seatsOf(b.Board, s.match.Setup().TwoPlayer) {
		labels = append(labels, at.name)
	}
	b.Choice("viewpoint", kit.CutRight(&r, 320), labels, slices.Index(seats, s.seat), func(i int) { s.lookAs(seats[i]) })
	kit.CutRight(&r, 10)
	b.Aligned(r, "Seen by", render.Body, render.InkPlain, render.Right)
}

func (s *historyScreen) export() {
	path, err := s.library.ExportLog(s.match.Title() + "\n" + s.log.text())
	if err != nil {
		s.env.Warn("The log could not be written: " + err.Error() + ".")
		return
	}
	what := "The whole log is in"
	if s.log.filter != (logFilter{width: s.log.filter.width}) {
		what = "What your search and filters leave (" + words.Count(len(s.log.rows), "line") + ") is in"
	}
	s.tell("The log is written", what+"\n"+path)
}

func (s *historyScreen) askPlayFrom() {
	s.replaying = false
	text := "A new game starts from " + words.When(s.moment.View.Date()) + ", with the same players and fresh dice. This one stays among your saves."
	s.ask("Play from here?", text, kit.Button{Label: "Play", Kind: render.ButtonMain, OnClick: func() {
		match, err := s.timeline.PlayFrom(s.moment.Pos)
		if err != nil {
			s.tell("This game cannot start", sentence(err))
			return
		}
		s.Play(match)
	}})
}
