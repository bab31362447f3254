package menus

import (
	"fmt"
	"slices"
	"time"

	"triumph/game/internal/challenge"
	"triumph/game/internal/english"
	"triumph/game/internal/match"
	"triumph/game/internal/record"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/page"
	"triumph/render"
)

func (m *Menus) readRecord() record.Record {
	r, err := record.Read(m.env.DataDir)
	if err != nil {
		m.env.Warn(sentence(err))
	}
	return r
}

// resultOf describes a match for one of its seats, but for how it ended.
func resultOf(played *match.Match, seat match.Seat) record.Result {
	weakest := match.Hard
	for _, other := range played.Seats() {
		if other != seat {
			weakest = min(weakest, played.Player(other).Kind)
		}
	}
	return record.Result{
		When: time.Now(), Game: played.Game().Key(), Scenario: played.Setup().Scenario,
		Side: played.Info().Side(seat.First()).Key, Level: weakest.String(), TakeBacks: played.TakeBacks(),
	}
}

// keepResult puts a game that has just ended into the record, for each person who played.
func (m *Menus) keepResult(played *match.Match) {
	if m.challengeOf(played.Setup().Scenario) != nil {
		return
	}
	for _, seat := range played.Humans() {
		r := resultOf(played, seat)
		r.Won = slices.Contains(played.Outcome().Winners, r.Side)
		m.addToRecord(played.Hash(), r)
	}
}

func (s *verdictScreen) keep() {
	verdict := s.judge.Verdict()
	r := resultOf(s.played, s.played.SeatOf(s.challenge.Side))
	r.Challenge, r.Grade, r.Won = s.challenge.ID, verdict.Grade, verdict.Grade != record.Failed
	s.addToRecord(fmt.Sprint(r.Challenge, s.played.Setup().Seed, *verdict), r)
}

func (m *Menus) addToRecord(ending string, r record.Result) {
	if err := record.Add(m.env.DataDir, ending, r); err != nil {
		m.env.Warn(sentence(err))
	}
}

// recordScreen shows what the player has won, and what to try next.
type recordScreen struct {
	*Menus
	record     record.Record
	challenges []*challenge.Challenge
	scroll     kit.Scroll
}

func (m *Menus) showRecord() {
	m.env.Push(&recordScreen{Menus: m, record: m.readRecord(), challenges: m.listChallenges()})
}

const recordRowHeight = 34

func (s *recordScreen) Build(b *kit.Builder) {
	r := page.Titled(b, "Your record", 900, 600)
	s.suggest(b, kit.CutBottom(&r, page.MainHeight))
	kit.CutBottom(&r, kit.Gap)
	b.Scroll("record", r, &s.scroll, func(r render.Rect) float64 {
		top := r.Y
		for _, f := range s.fronts {
			s.tallies(b, &r, f.Game)
			kit.CutTop(&r, kit.Pad)
		}
		s.grades(b, &r)
		return r.Y - top
	})
}

func (s *recordScreen) tallies(b *kit.Builder, r *render.Rect, g match.Game) {
	levels := append(slices.Clone(record.Levels), match.Human.String())
	row := func() []render.Rect { return kit.Columns(kit.CutTop(r, recordRowHeight), len(levels)+2, kit.Gap) }
	page.Caption(b, r, g.Info().Name+": games won")
	for i, cell := range row()[1:] {
		heading := []string{"Against easy", "Against normal", "Against hard", "Against friends", "Take-backs"}[i]
		b.Aligned(cell, heading, render.SmallBold, render.InkMuted, render.Center)
	}
	for _, side := range g.Info().Sides {
		b.Add(render.Panel{Rect: render.R(r.X, r.Y+1, r.W, recordRowHeight-2), Surface: render.Plate})
		cells, takeBacks := row(), 0
		kit.CutLeft(&cells[0], 12)
		b.Label(cells[0], side.Name, render.Bold, render.InkPlain)
		for i, level := range levels {
			tally := s.record.Tally(g.Key(), side.Key, level)
			takeBacks += tally.TakeBacks
			text, ink := fmt.Sprintf("%d of %d", tally.Won, tally.Played), render.InkPlain
			if tally.Played == 0 {
				text, ink = "–", render.InkMuted
			} else if tally.Won > 0 {
				ink = render.InkGold
			}
			b.Aligned(cells[i+1], text, render.Bold, ink, render.Center)
		}
		b.Aligned(cells[len(cells)-1], fmt.Sprint(takeBacks), render.Body, render.InkMuted, render.Center)
	}
}

func (s *recordScreen) grades(b *kit.Builder, r *render.Rect) {
	if len(s.challenges) > 0 {
		page.Caption(b, r, "Challenges")
	}
	for pair := range slices.Chunk(s.challenges, 2) {
		cells := kit.Columns(kit.CutTop(r, recordRowHeight), 2, page.Margin)
		for i, c := range pair {
			cell := cells[i]
			b.Row(kit.Target{Name: "record/" + c.ID, Label: c.Title, Rect: cell, OnClick: func() { s.showChallenges(c) }}, false)
			best, tries := s.record.Best(c.ID)
			kit.CutLeft(&cell, 8)
			stars(b, kit.CutLeft(&cell, starsWidth), best)
			kit.CutLeft(&cell, 12)
			if tries > 0 {
				b.Label(kit.CutRight(&cell, 100), "tried "+english.Count(tries, "time"), render.Small, render.InkMuted)
			}
			b.Label(cell, c.Title, render.Body, render.InkPlain)
		}
	}
}

func (s *recordScreen) suggest(b *kit.Builder, foot render.Rect) {
	info := s.game.Game.Info()
	var ids []string
	for _, c := range s.challenges {
		ids = append(ids, c.ID)
	}
	next := s.record.Suggest(s.key(), info.Sides.Keys(), ids)
	text, try := "You have won everything. Try writing a challenge of your own.", kit.Button{Name: "record/next", Label: "Try it"}
	switch {
	case next.Challenge != "":
		c := s.challenges[slices.Index(ids, next.Challenge)]
		text, try.OnClick = "Next: the challenge “"+c.Title+"”.", func() { s.showChallenges(c) }
	case next.Side != "":
		side, _ := info.ParseSide(next.Side) // It is one of these.
		level, _ := match.ParseKind(next.Level)
		text = fmt.Sprintf("Next: a whole game as the %s, against %s opponents.", info.Side(side).Name, level)
		try.OnClick = func() { s.startChallenge(&challenge.Challenge{Game: s.game.Game, Side: side, Rivals: level}) }
	}
	if try.OnClick != nil {
		page.MainButton(b, &foot, try)
	}
	b.Label(foot, text, render.Flourish, render.InkPlain)
}
