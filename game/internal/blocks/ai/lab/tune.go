package main

import (
	"encoding/json"
	"fmt"
	"io"
	"math"
	"os"

	"triumph/game/internal/blocks/ai"
	"triumph/game/internal/blocks/ai/arena"
	"triumph/rules"
	"triumph/rules/board"
)

const (
	jog        = 0.4    // how far each trait's logarithm is moved, up or down, for one game
	sharedRate = 0.001  // how far one game moves every faction's traits
	ownRate    = 0.0012 // and, besides, those of the faction that played
)

// tuner climbs towards better traits by simultaneous perturbation: it jogs them
// all at once, so that every game tells something about each.
type tuner struct {
	company
	shift  [board.Neutral][]float64 // the logarithm of each trait's change so far
	par    map[seating]float64      // the running mean of the reward
	played map[seating]float64
}

// seating is a faction and what it is up against.
type seating struct {
	faction board.FactionID
	against string
}

// tune prints the traits every so many games, a line each time, so that it can be stopped early.
func tune(b *board.Board, m *arena.Match, out io.Writer) error {
	t := tuner{company: newCompany(b, m), par: map[seating]float64{}, played: map[seating]float64{}}
	for _, f := range b.Factions() {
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
			fmt.Fprintf(os.Stderr, "%d games\n", i+1)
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

func (t *tuner) learn(i int, pace float64) error {
	g, lone := t.match.Game(t.b, i)
	l := t.seat(&g, lone)
	var jogs [board.Neutral][]float64
	for f := range l.pupils.All() {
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
	for f := range l.pupils.All() {
		got, key := reward(&r, f), seating{f, l.against}
		if l.quarry != 0 {
			got = got/2 - reward(&r, l.quarry)
		}
		t.played[key]++
		t.par[key] += (got - t.par[key]) / min(t.played[key], 125)
		gain := got - t.par[key]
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
