package screens

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"triumph/game/internal/blocks/debrief"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/english"
	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/page"
	"triumph/render"
	"triumph/rules"
)

// debriefScreen shows a seat's debrief, which it works out in the background.
type debriefScreen struct {
	env    *kit.Env
	match  *match.Match
	led    int // actions that a guide chose
	play   func(*match.Match)
	seats  []match.Seat
	shown  int // of seats
	work   *debriefWork
	scroll kit.Scroll
}

// debriefWork is written only on the drawing goroutine.
type debriefWork struct {
	cancel context.CancelFunc
	done   float64
	report *debrief.Report
	err    error
}

func newDebrief(env *kit.Env, m *match.Match, led int, play func(*match.Match)) kit.Screen {
	s := &debriefScreen{env: env, match: m, led: led, play: play, seats: m.Humans()}
	if len(s.seats) == 0 {
		s.seats = m.Seats()
	}
	s.start(0)
	return s
}

func (s *debriefScreen) start(i int) {
	_ = s.Close()
	ctx, cancel := context.WithCancel(context.Background())
	work, history, seat := &debriefWork{cancel: cancel}, s.match.Timeline(), s.seats[i]
	s.shown, s.work = i, work
	progress := func(done float64) { s.env.Post(func() { work.done = done }) }
	go func() {
		report, err := debrief.Make(ctx, history, seat, s.led, progress)
		s.env.Post(func() { work.report, work.err = report, err })
	}()
}

// Close stops the work.
func (s *debriefScreen) Close() error {
	if s.work != nil {
		s.work.cancel()
	}
	return nil
}

func (s *debriefScreen) Build(b *kit.Builder) {
	r := page.Titled(b, "Debrief", 1232, 760)
	if len(s.seats) > 1 {
		var names []string
		for _, seat := range s.seats {
			names = append(names, s.match.Info().SeatName(seat))
		}
		b.Tabs("debrief", kit.Centered(kit.CutTop(&r, 32), 140*float64(len(names)), 32), names, s.shown, s.start)
		kit.CutTop(&r, kit.Gap)
	}
	switch work := s.work; {
	case work.err != nil:
		page.NothingHere(b, r, render.SymbolWarning, "This game cannot be looked over: "+work.err.Error()+".")
	case work.report == nil:
		page.NothingHere(b, r, render.SymbolHourglass, "Playing each of your decisions again, with what you knew then…")
		bar := kit.Centered(r, 360, 8).Move(render.Pt(0, 70))
		b.Add(render.Box{Rect: bar, Ink: render.InkShadow, Radius: 4})
		bar.W *= max(0.03, work.done)
		b.Add(render.Box{Rect: bar, Ink: render.InkGold, Radius: 4})
	default:
		left := kit.CutLeft(&r, math.Floor(r.W*0.44))
		kit.CutLeft(&r, page.Margin)
		s.buildLuck(b, kit.CutBottom(&left, 130), work.report.Luck)
		kit.CutBottom(&left, 12)
		s.chart(work.report.Chances).Build(b, left)
		s.buildMistakes(b, r, work.report.Mistakes)
	}
}

func (s *debriefScreen) chart(standings []debrief.Standing) page.Chart {
	c := page.Chart{Title: "Chance to win, with all secrets known, %", Sides: s.match.Info().Sides, Ends: true}
	for i, standing := range standings {
		if c.Years = append(c.Years, standing.Date.Year); i > 0 {
			c.Years[i] = max(c.Years[i], c.Years[i-1]+1)
		}
	}
	c.Value = func(i int, side match.Side) int { return int(math.Round(100 * standings[i].Chances[side])) }
	return c
}

func (s *debriefScreen) buildLuck(b *kit.Builder, r render.Rect, luck debrief.Luck) {
	page.Caption(b, &r, "Luck")
	// A die's hits vary by about a half, so this is about one standard deviation.
	usual := max(1, math.Sqrt(float64(luck.Dice))/2)
	hits := func(n float64) string { return english.Count(int(math.Round(math.Abs(n))), "hit") }
	var text string
	switch {
	case luck.Dice == 0:
		text = "You fought no battle, so the dice played no part."
	case luck.Hits > usual:
		text = "The dice were kind: over all your battles you came off " + hits(luck.Hits) + " better than average."
	case luck.Hits < -usual:
		text = "The dice were unkind: over all your battles you came off " + hits(luck.Hits) + " worse than average."
	default:
		text = "Over all your battles the dice were about fair."
	}
	if worst := luck.Worst; worst.Hits <= -2 {
		text += fmt.Sprintf(" The %s in %s went %s against you, which was luck and not your play.",
			words.New(b.Board).BattleName(worst.Area), words.When(worst.Date), hits(worst.Hits))
	}
	b.Paragraph(&r, text, render.Body, render.InkPlain)
}

func (s *debriefScreen) buildMistakes(b *kit.Builder, r render.Rect, mistakes []debrief.Mistake) {
	page.Caption(b, &r, "The decisions that cost you most")
	b.Paragraph(&r, "Each is judged by what you knew then, over many throws of the dice.", render.Small, render.InkMuted)
	kit.CutTop(&r, kit.Gap)
	if len(mistakes) == 0 {
		page.NothingHere(b, r, render.SymbolCheck, "The adviser finds nothing that it would have done better.")
		return
	}
	b.Scroll("mistakes", r, &s.scroll, func(r render.Rect) float64 {
		top := r.Y
		for i, m := range mistakes {
			s.buildMistake(b, &r, i, m)
		}
		return r.Y - top
	})
}

var occasions = map[rules.DecisionKind]string{
	rules.Produce: "spending", rules.Govern: "card play", rules.CommitCommand: "command card", rules.MoveBlocks: "move",
}

func (s *debriefScreen) buildMistake(b *kit.Builder, r *render.Rect, i int, m debrief.Mistake) {
	const pad = 12
	text := kit.Wrap(r.W-2*pad,
		kit.Span{Text: "You chose: ", Style: render.Bold}, kit.Span{Text: summary(m.Played, "Nothing more.")},
		kit.Span{Text: "\nBetter: ", Style: render.Bold, Ink: render.InkGood, Above: 4}, kit.Span{Text: summary(m.Better, "Leave that undone.")},
		kit.Span{Text: "\n" + m.Why, Style: render.Italic, Ink: render.InkMuted, Above: 4})
	card := kit.CutTop(r, text.Height+2*pad+44)
	kit.CutTop(r, kit.Gap)
	b.Add(render.Panel{Rect: card, Surface: render.Plate, Accent: render.FactionInk(m.Faction)})
	card = card.Inset(pad)
	head := kit.CutTop(&card, 44)
	b.ButtonsRight(new(kit.CutTop(new(head), kit.ControlHeight)), kit.Button{
		Name: fmt.Sprint("debrief/play/", i+1), Label: "Play from here", OnClick: func() { s.playFrom(m.Pos) },
		Tip: "Start a new game just before this, with fresh dice. This one stays among your saves.",
	})
	b.Label(kit.CutTop(&head, 22), words.When(m.Date)+": your "+occasions[m.Kind], render.Heading, render.InkGold)
	cost := fmt.Sprintf("Your chance became %.0f%%, and could have been %.0f%%.", 100*m.Chance, 100*(m.Chance+m.Cost))
	b.Label(kit.CutTop(&head, 18), cost, render.Small, render.InkMuted)
	b.Wrapped("mistake", &card, text)
}

// summary lists the first few different labels, and counts those that repeat.
func summary(labels []string, none string) string {
	const most = 4
	var different []string
	times := map[string]int{}
	for _, label := range labels {
		if times[label]++; times[label] == 1 {
			different = append(different, label)
		}
	}
	if len(different) == 0 {
		return none
	}
	parts := slices.Clone(different[:min(most, len(different))])
	for i, label := range parts {
		if times[label] > 1 {
			parts[i] = fmt.Sprintf("%s ×%d", label, times[label])
		}
	}
	if more := len(different) - most; more > 0 {
		parts = append(parts, fmt.Sprintf("and %d more", more))
	}
	return strings.Join(parts, "; ") + "."
}

func (s *debriefScreen) playFrom(pos int) {
	branch, err := s.match.Timeline().PlayFrom(pos)
	if err != nil {
		s.env.Warn(english.Capital(err.Error()) + ".")
		return
	}
	s.play(branch)
}
