package menus

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"time"

	"triumph/game/internal/english"
	"triumph/game/internal/match"
	"triumph/game/internal/ui/front"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/page"
	"triumph/game/internal/ui/seat"
	"triumph/render"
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
	page.Question
	timeline   *match.Timeline
	seat       match.Seat
	moment     match.Moment
	milestones []milestone
	viewer     front.Viewer
	log        logPanel
	side       match.Side // whose holdings show in place of the log

	replaying bool
	stepAt    time.Duration
}

type milestone struct {
	pos  int
	text string
}

func (m *Menus) historyScreen(as match.Seat) *historyScreen {
	s := &historyScreen{Menus: m, timeline: m.match.Timeline(), viewer: m.game.NewViewer()}
	s.moment.Pos, s.log.sides = s.timeline.Len(), sidesInPlay(m.match)
	if m.match.Over() {
		as = match.Referee
	}
	s.lookAs(as)
	for i, e := range m.match.Events(match.Public, 0) {
		if !s.viewer.Milestone(e) {
			continue
		}
		for _, line := range m.match.Game().Log([]match.Event{e}) {
			s.milestones = append(s.milestones, milestone{s.timeline.Find(match.Public, i), line.Text})
		}
	}
	return s
}

func (s *historyScreen) lookAs(at match.Seat) {
	s.seat = at
	lines := s.match.Log(at)
	for i := range lines {
		lines[i].Text = s.match.Signed(lines[i].Text)
	}
	s.log.setLines(lines)
	s.goTo(s.moment.Pos)
}

func (s *historyScreen) goTo(pos int) {
	s.moment = s.timeline.At(pos, s.seat)
	s.log.setSeen(len(s.moment.Events))
	s.viewer.Show(s.moment.View, s.moment.Events)
}

// step moves along the timeline, passing over what this seat never saw.
func (s *historyScreen) step(by match.Stride, on bool) {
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
		s.step(match.ByAction, true)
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
	s.viewer.BuildMap(b, r)
	if s.moment.Diverged {
		b.Add(render.Tag{At: render.Pt(r.Center().X, r.Y+20), Ink: render.InkWarning,
			Text: "This season was played under older rules. The board shows its start; the log tells the rest."})
	}
	b.Panel(side, render.Leather)
	s.buildSide(b, side.Inset(10))
	b.Panel(top, render.Wood)
	s.header(b, top.Inset(10))
	b.Panel(bottom, render.Wood)
	bottom = render.R(bottom.X+page.Margin, bottom.Y+6, bottom.W-2*page.Margin, bottom.H-14)
	s.track(b, kit.CutTop(&bottom, 44))
	s.controls(b, bottom)
	b.Key("?", s.showKeys)
	s.BuildDialog(b)
}

func (s *historyScreen) buildSide(b *kit.Builder, r render.Rect) {
	labels := []string{"Log"}
	for _, side := range s.log.sides {
		labels = append(labels, side.Name)
	}
	b.Tabs("side", kit.CutTop(&r, 30), labels, int(s.side), func(i int) { s.side = match.Side(i) })
	kit.CutTop(&r, kit.Gap)
	if s.side == 0 {
		s.log.build(b, r, s.showLine, s.showBook)
	} else {
		s.viewer.BuildHoldings(b, r, s.side)
	}
}

func (s *historyScreen) showLine(line match.Line) {
	s.replaying = false
	s.goTo(s.timeline.Find(s.seat, line.Index))
	if line.Area != "" {
		s.viewer.Look(line.Area)
	}
}

func (s *historyScreen) header(b *kit.Builder, r render.Rect) {
	status, sides := s.moment.View.Status(), s.log.sides
	export := kit.Button{Name: "Export the log", Icon: render.SymbolSave, OnClick: s.export}
	export.Tip = "Export the log: write the lines that are listed to a text file"
	date := render.Heading
	if r.W > 660+180*float64(len(sides)) {
		export.Label, date = export.Name, render.Title
	}
	b.ButtonsLeft(&r, kit.Button{Label: "Back", Icon: render.SymbolLeft, Key: kit.Escape, OnClick: b.Pop})
	b.ButtonsRight(&r, export, kit.Button{
		Label: "Play from here", Icon: render.SymbolFlag, Disabled: status.Result.Victory != "", OnClick: s.askPlayFrom,
	})
	kit.CutLeft(&r, kit.Gap)
	b.Label(kit.CutLeft(&r, date.Width("Government 1940")+kit.Pad), english.Capital(status.Date.Text), date,
		render.InkGold)
	r.W = min(r.W, 200*float64(len(sides)))
	for i, cell := range kit.Columns(r, len(sides), 0) {
		side := match.Side(i + 1)
		score := s.viewer.Score(side)
		b.Tip("standing/"+sides[i].Key, cell, score.Tip)
		page.Emblem(b, &cell, side, 26)
		b.Label(kit.CutTop(&cell, 17), fmt.Sprintf("%s  %s VP", sides[i].Name, score.VP), render.Bold, page.Ink(side))
		b.Label(cell, score.Figures, render.Small, render.InkPlain)
	}
}

// track is the slider, with a mark where each year and each war begins.
func (s *historyScreen) track(b *kit.Builder, r render.Rect) {
	labels, length := kit.CutTop(&r, 18), float64(max(1, s.timeline.Len()))
	const knob, labelWidth = 9, 36
	xOf := func(pos int) float64 { return math.Round(r.X + knob + (r.W-2*knob)*float64(pos)/length) }
	free := labels.X
	for _, y := range s.timeline.Years() {
		x := xOf(y.Pos)
		b.Add(render.Box{Rect: render.R(x, labels.Y+4, 1, labels.H+8), Ink: render.InkGold, Fade: 0.4})
		if x >= free && x+labelWidth <= r.Right()+page.Margin {
			b.Label(render.R(x+4, labels.Y, labelWidth, labels.H), strconv.Itoa(y.Year), render.Small, render.InkPlain)
			free = x + labelWidth
		}
	}
	b.Slider(r, kit.Slider{Name: "timeline", Value: float64(s.moment.Pos) / length, OnChange: func(v float64) {
		s.replaying = false
		s.goTo(int(math.Round(v * length)))
	}})
	for i, war := range s.milestones {
		if at := xOf(war.pos); math.Abs(at-xOf(s.moment.Pos)) > knob { // the knob must stay within reach
			marker := render.Marker{At: render.Pt(at, r.Center().Y), Size: 20, Kind: render.MarkerBattle}
			b.Add(marker)
			b.Target(kit.Target{
				Name: fmt.Sprint("war/", i), Rect: marker.Bounds(), Tip: war.text, Lit: true,
				OnClick: func() { s.goTo(war.pos) },
			})
		}
	}
}

func (s *historyScreen) controls(b *kit.Builder, r render.Rect) {
	stepper := func(label string, by match.Stride, on bool, key kit.Key) kit.Button {
		t := kit.Button{Name: "back/" + label, Label: label, Icon: render.SymbolLeft, Disabled: s.moment.Pos == 0,
			OnClick: func() {
				s.replaying = false
				s.step(by, on)
			}}
		if on {
			t.Name, t.Icon, t.Disabled = "on/"+label, render.SymbolRight, s.moment.Pos == s.timeline.Len()
		}
		b.RepeatKey(key, t.OnClick)
		return t
	}
	replay := kit.Button{Name: "replay", Icon: render.SymbolPlay, Key: kit.Space, Tip: "Replay, or pause",
		Selected: s.replaying, OnClick: func() {
			if s.replaying = !s.replaying; s.replaying && s.moment.Pos == s.timeline.Len() {
				s.goTo(0)
			}
		}}
	if s.replaying {
		replay.Icon = render.SymbolPause
	}
	b.ButtonsLeft(&r,
		kit.Button{
			Name: "start", Icon: render.SymbolSkipBack, Key: kit.Home, Tip: "The start", OnClick: func() { s.goTo(0) },
		},
		stepper("Year", match.ByYear, false, kit.PageUp), stepper("Turn", match.ByTurn, false, "<"),
		stepper("Action", match.ByAction, false, ","),
		replay,
		stepper("Action", match.ByAction, true, "."), stepper("Turn", match.ByTurn, true, ">"),
		stepper("Year", match.ByYear, true, kit.PageDown),
		kit.Button{Name: "end", Icon: render.SymbolSkip, Key: kit.End, Tip: "The end",
			OnClick: func() { s.goTo(s.timeline.Len()) }})
	s.viewpoint(b, r)
}

// viewpoint says whose knowledge shows. Once the game is over, it can be anyone's.
func (s *historyScreen) viewpoint(b *kit.Builder, r render.Rect) {
	info := s.match.Info()
	if !s.match.Over() {
		who := "As everybody knew it"
		if s.seat != match.Public {
			who = "Seen by: " + info.SeatName(s.seat)
		}
		b.Aligned(r, who, render.Flourish, render.InkPlain, render.Right)
		return
	}
	seats, labels := append([]match.Seat{match.Referee}, s.match.Seats()...), []string{"All"}
	for _, at := range seats[1:] {
		labels = append(labels, info.SeatName(at))
	}
	row := kit.CutRight(&r, min(r.W-kit.Gap, 80*float64(len(seats))))
	b.Choice("viewpoint", row, labels, slices.Index(seats, s.seat), func(i int) { s.lookAs(seats[i]) })
	kit.CutRight(&r, 10)
	if r.W > 60 {
		b.Aligned(r, "Seen by", render.Body, render.InkPlain, render.Right)
	}
}

func (s *historyScreen) export() {
	path, err := s.library.ExportLog(s.match.Title() + "\n" + s.log.text())
	if err != nil {
		s.env.Warn("The log could not be written: " + err.Error() + ".")
		return
	}
	what := "The whole log is in"
	if s.log.filter != (logFilter{width: s.log.filter.width}) {
		what = "What your search and filters leave (" + english.Count(len(s.log.rows), "line") + ") is in"
	}
	s.Tell("The log is written", what+"\n"+path)
}

func (s *historyScreen) askPlayFrom() {
	s.replaying = false
	text := "A new game starts from " + s.moment.View.Status().Date.Text +
		", with the same players and fresh dice. This one stays among your saves."
	s.Ask("Play from here?", text, kit.Button{Label: "Play", Kind: render.ButtonMain, OnClick: func() {
		branch, err := s.timeline.PlayFrom(s.moment.Pos)
		if err != nil {
			s.Tell("This game cannot start", sentence(err))
			return
		}
		s.Play(branch)
	}})
}
