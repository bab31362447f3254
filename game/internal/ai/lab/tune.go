package main

import (
	"encoding/json"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"slices"

	"triumph/game/internal/ai"
	"triumph/game/internal/ai/arena"
	"triumph/rules"
	"triumph/rules/board"
)

const (
	jog        = 0.4    // how far each trait's logarithm is moved, up or down, for one game
	sharedRate = 0.001  // how far one game moves every faction's traits
	ownRate    = 0.0012 // and, besides, those of the faction that played
	easyOdds   = 3      // one of normal's games in so many is against two easy opponents
	zealotOdds = 8      // and one in so many of the rest has a test player in it
)

// tuner climbs towards better traits by simultaneous perturbation: it jogs them
// all at once, so that every game tells something about each.
type tuner struct {
	b     *board.Board
	match *arena.Match
	dice  *rand.Rand
	shift [board.Neutral][]float64  // the logarithm of each trait's change so far
	par   [2][board.Neutral]float64 // the running mean of each faction's reward, against its equals and against easy
}

// tune prints the traits every so many games, a line each time, so that it can be stopped early.
func tune(b *board.Board, m *arena.Match, out io.Writer) error {
	t := tuner{b: b, match: m, dice: rand.New(rand.NewPCG(m.Options.Seed, 0))}
	for _, f := range b.Factions() {
		t.par[0][f.ID], t.par[1][f.ID] = 1.0/3, 0.5
		for range new(ai.Traits).All() {
			t.shift[f.ID] = append(t.shift[f.ID], 0)
		}
	}
	for i := range m.Games {
		if err := t.learn(i, 1-0.7*float64(i)/float64(m.Games)); err != nil {
			fmt.Fprintln(os.Stderr, "skipped:", err)
		}
		if (i+1)%500 == 0 || i+1 == m.Games {
			if err := json.NewEncoder(out).Encode(t.traits()); err != nil {
				return err
			}
			fmt.Fprintf(os.Stderr, "%d games, mean rewards %.2f, against easy %.2f\n", i+1, t.par[0][1:], t.par[1][1:])
		}
	}
	return nil
}

// traits returns the level's traits as they now stand, by faction.
func (t *tuner) traits() map[string]ai.Traits {
	all := map[string]ai.Traits{}
	for _, f := range t.b.Factions() {
		traits := ai.Tuned(t.match.Lone.Level, f.Key)
		scale(&traits, t.shift[f.ID])
		for _, trait := range traits.All() {
			*trait = math.Round(*trait*100) / 100
		}
		all[f.Key] = traits
	}
	return all
}

func scale(traits *ai.Traits, logarithms []float64) {
	i := 0
	for _, trait := range traits.All() {
		*trait *= math.Exp(logarithms[i])
		i++
	}
}

// pupils returns the factions whose traits a game is to teach, and seats a test player now and then.
func (t *tuner) pupils(g *arena.Game, lone board.FactionID) board.FactionSet {
	pupils := board.SetOf(lone)
	if t.match.Lone.Level == ai.Normal && t.dice.IntN(easyOdds) == 0 {
		for _, f := range t.b.Factions() {
			if f.ID != lone {
				g.Styles[f.ID] = ai.StyleOf(ai.Easy, f.Key, t.dice.Uint64())
			}
		}
		return pupils
	}
	if t.match.Lone.Name == t.match.Others.Name {
		for _, f := range t.b.Factions() {
			pupils.Add(f.ID)
		}
	}
	if zealots := arena.Zealots(); t.dice.IntN(zealotOdds) == 0 {
		z := zealots[t.dice.IntN(len(zealots))]
		if f := z.Faction(t.b, t.dice.Int()); f != lone {
			g.Styles[f] = z.Style(t.b.Faction(f).Key, 0)
			pupils.Remove(f)
		}
	}
	return pupils
}

func (t *tuner) learn(i int, pace float64) error {
	g, lone := t.match.Game(t.b, i)
	pupils := t.pupils(&g, lone)
	var jogs [board.Neutral][]float64
	for f := range pupils.All() {
		for range t.shift[f] {
			jogs[f] = append(jogs[f], jog*float64(2*t.dice.IntN(2)-1))
		}
		scale(&g.Styles[f].Traits, t.shift[f])
		scale(&g.Styles[f].Traits, jogs[f])
	}
	r, err := g.Play(t.b)
	if err != nil {
		return err
	}
	par := &t.par[0]
	if slices.ContainsFunc(g.Styles[:], func(s ai.Style) bool { return s.Name == ai.Easy.String() }) {
		par = &t.par[1]
	}
	for f := range pupils.All() {
		gain := reward(&r, f) - par[f]
		par[f] += 0.008 * gain
		for j, way := range jogs[f] {
			step := pace * gain * way / (jog * jog)
			t.shift[f][j] += ownRate * step
			for _, other := range t.b.Factions() {
				t.shift[other.ID][j] += sharedRate * step
			}
		}
	}
	return nil
}

// reward is a faction's share of the win. A game decided on points gives some credit for being close, which lessens the noise.
func reward(r *arena.Record, f board.FactionID) float64 {
	var score arena.Score
	score.Add(r, f)
	if r.Victory == rules.MilitaryVictory || r.Victory == rules.AtomicVictory {
		return score.Wins
	}
	total := 0.0
	for _, points := range r.Points[1:] {
		total += math.Exp(float64(points-r.Points[f]) / 3)
	}
	return 0.3*score.Wins + 0.7/total
}
