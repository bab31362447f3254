package main

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"os"
	"reflect"
	"slices"
	"strings"
	"sync"

	"triumph/game/internal/blocks/ai"
	"triumph/game/internal/blocks/ai/arena"
	"triumph/rules"
	"triumph/rules/board"
)

const (
	yearlyJog = 0.35 // how far each trait's logarithm is moved, up or down, for one year
	round     = 200  // games played before the pupils change
	// foresight is how far a year is judged by the later course of its game, against the critic's view of the next.
	foresight = 0.9
	// untidy is what an unused command costs: enough to decide between ways of playing that win as often.
	untidy = 0.001
)

// schoolYear is a year of a pupil's game.
type schoolYear struct {
	year   int
	jogs   []float64 // +1 or -1 for each trait
	style  ai.Style
	signs  *ai.Signs // as it began
	cues   *ai.Cues
	unused int
}

// schoolGame is a game of the league, and what its pupils did in each year.
type schoolGame struct {
	fixture
	years  [board.Neutral][]schoolYear
	record arena.Record
	err    error
}

// school learns leanings. It jogs every trait afresh each year, and asks whether the year turned out better than a
// critic expected: over many games that tells how each trait should move, and with which cues.
type school struct {
	league
	pupils  [board.Neutral]ai.Style
	slopes  slopes
	critics map[seating]*critic
}

// lean prints hard.json every so many games, a line each time, so that it can be stopped early.
func lean(l *lab) error {
	s := school{league: newLeague(l), critics: map[seating]*critic{}}
	for played := 0; played < l.Games; {
		for _, f := range l.b.Factions() {
			s.pupils[f.ID] = s.slopes.climb(f.ID, ai.Schooled(f.Key), l.pace)
		}
		games := make([]schoolGame, min(round, l.Games-played))
		for i := range games {
			games[i].fixture = s.draw(played + i)
		}
		s.playAll(games)
		for i := range games {
			s.learn(&games[i])
		}
		if played += len(games); played%report == 0 || played == l.Games {
			if err := s.report(played); err != nil {
				return err
			}
		}
	}
	return nil
}

// draw seats game i. The first player named is the rival in the later set-up, and at times in the usual one.
// If one faction is to learn, it has a seat in every game, and the other pupils play as they stand.
func (s *school) draw(i int) fixture {
	x := s.selfPlay(i)
	switch part := s.dice.IntN(20); {
	case part < 3 && len(s.pool) > 0:
		s.seatScript(&x)
	case part < 9:
		x.seatRivals(s.Others, "two others", x.pupils&^s.drawSeat(&x))
	case part < 11:
		x.seatRivals(s.Others, "one other", board.SetOf(s.b.Factions()[s.dice.IntN(x.pupils.Len())].ID))
	case part < 14:
		s.startLate(&x)
		fallthrough
	case part < 15:
		x.seatRivals(s.Lone, "two of the first", x.pupils&^s.drawSeat(&x))
	}
	if s.As == 0 {
		return x
	}
	if !x.pupils.Has(s.As) {
		x = s.selfPlay(i)
	}
	for f := range (x.pupils &^ board.SetOf(s.As)).All() {
		x.Players[f] = arena.Styles(func(faction string, _ uint64) ai.Style { return ai.Schooled(faction) }).Player()
	}
	x.pupils = board.SetOf(s.As)
	return x
}

func (s *school) playAll(games []schoolGame) {
	var wg sync.WaitGroup
	tables := make(chan struct{}, max(s.jobs, 1))
	for i := range games {
		g := &games[i]
		s.seatPupils(g)
		tables <- struct{}{}
		wg.Go(func() {
			g.record, g.err = g.Play(s.game)
			g.record.Match = nil
			<-tables
		})
	}
	wg.Wait()
}

func (s *school) seatPupils(g *schoolGame) {
	setup := s.b.Setup(g.Options.Setup)
	for f := range g.pupils.All() {
		for year := setup.FirstYear; year <= setup.LastYear; year++ {
			y := schoolYear{year: year, style: s.pupils[f]}
			for _, trait := range y.style.All() {
				way := float64(2*s.dice.IntN(2) - 1)
				y.jogs = append(y.jogs, way)
				*trait *= math.Exp(way * yearlyJog)
			}
			g.years[f] = append(g.years[f], y)
		}
		g.Players[f] = func(ctx context.Context, q ai.Question) (ai.Choice, error) {
			return g.years[f][q.View.Date().Year-setup.FirstYear].choose(ctx, q)
		}
	}
	year := 0
	g.Watch = func(move arena.Move) {
		if year != 0 && !beginsPhase(&move) {
			return
		}
		if v := move.After(); v.Date().Year != year {
			year = v.Date().Year
			signs := ai.SignsOf(v)
			for f := range g.pupils.All() {
				g.years[f][year-setup.FirstYear].signs = &signs
			}
		}
	}
}

// choose plays in the year's style, and notes the cues that leant it.
func (y *schoolYear) choose(ctx context.Context, q ai.Question) (ai.Choice, error) {
	c, err := y.style.Choose(ctx, q)
	if err != nil {
		return c, err
	}
	if own := c.Plan.Campaigns; y.cues == nil && len(own) > 0 && own[0].Noted == y.year {
		y.cues = new(own[0].Cues)
	}
	if d := q.View.Pending(); d.Kind == rules.MoveBlocks && c.Action.Verb == rules.Done {
		y.unused += d.Count
	}
	return c, nil
}

// learn goes back through each pupil's years, and credits every jog with what its year gained.
func (s *school) learn(g *schoolGame) {
	if g.err != nil {
		fmt.Fprintln(os.Stderr, "skipped:", g.err)
		return
	}
	s.score(&g.fixture, &g.record)
	for f := range g.pupils.All() {
		key := seating{f, g.against}
		if s.critics[key] == nil {
			s.critics[key] = new(critic)
		}
		c, earned := s.critics[key], s.earned(&g.fixture, &g.record, f)
		c.score.Add(&g.record, board.SetOf(f))
		ahead := earned
		for _, y := range slices.Backward(g.years[f]) {
			if y.cues == nil || y.signs == nil {
				continue
			}
			in := criticInputs(ai.EvaluationOf(s.b), y.signs, f)
			expected := c.expect(in)
			if c.seasoned() {
				s.slopes.add(f, y.jogs, y.cues, ahead-expected-untidy*float64(y.unused))
			}
			s.slopes.see(y.cues)
			c.correct(in, earned)
			ahead = foresight*ahead + (1-foresight)*expected
		}
	}
}

func (s *school) report(games int) error {
	wins := map[string]string{}
	for _, f := range s.b.Factions() {
		for key, c := range s.critics {
			if key.faction == f.ID && strings.HasPrefix(key.against, "itself") { // the rest are scripts
				wins[key.against] += fmt.Sprintf(" %.0f", 100*c.score.Rate())
				c.score = arena.Score{}
			}
		}
	}
	fmt.Fprintf(os.Stderr, "%d games", games)
	for _, against := range slices.Sorted(maps.Keys(wins)) {
		fmt.Fprintf(os.Stderr, "; %s:%s", against, wins[against])
	}
	fmt.Fprintln(os.Stderr)
	all := map[string]ai.Schooling{}
	for _, f := range s.b.Factions() {
		style := s.slopes.climb(f.ID, ai.Schooled(f.Key), s.pace)
		traits := style.For(s.b)
		idle := func(l ai.Leaning) bool { return reflect.ValueOf(traits).Field(l.Trait).IsZero() }
		all[f.Key] = ai.Schooling{Traits: traits, Leanings: slices.DeleteFunc(slices.Clone(style.Leanings), idle)}
	}
	return json.NewEncoder(s.out).Encode(all)
}
