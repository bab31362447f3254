package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"os"
	"slices"

	"triumph/game/internal/blocks/ai"
	"triumph/game/internal/blocks/ai/arena"
	"triumph/rules"
	"triumph/rules/board"
)

const (
	jog        = 0.35   // how far each trait's logarithm is moved, up or down, for one game
	sharedRate = 0.0008 // how far one game moves every faction's traits
	ownRate    = 0.001  // and, besides, those of the faction that played
	decay      = 3e-5   // draws back whatever the games do not favour
	// kingmaking is what each capital lost costs a loser: of two ways to lose, it should not hand the game over.
	kingmaking = 0.1
	report     = 2000 // games between reports
)

// tuner climbs towards better traits by simultaneous perturbation: it jogs them
// all at once, so that every game tells something about each.
type tuner struct {
	league
	shift  [board.Neutral][]float64 // the logarithm of each trait's change so far
	mean   [board.Neutral][]float64 // of the shifts over about the latter half of the games, which has far less noise
	par    map[seating]float64      // the running mean of the reward
	played map[seating]float64
}

// seating is a faction and what it is up against.
type seating struct {
	faction board.FactionID
	against string
}

// tune prints the traits every so many games, a line each time, so that it can be stopped early.
func tune(l *lab) error {
	t := tuner{league: newLeague(l), par: map[seating]float64{}, played: map[seating]float64{}}
	for _, f := range l.b.Factions() {
		for range new(ai.Traits).All() {
			t.shift[f.ID], t.mean[f.ID] = append(t.shift[f.ID], 0), append(t.mean[f.ID], 0)
		}
	}
	for i := range l.Games {
		if err := t.learn(i, l.pace*(1-0.5*float64(i)/float64(l.Games))); err != nil {
			fmt.Fprintln(os.Stderr, "skipped:", err)
		}
		for f, shifts := range t.shift {
			for j := range shifts {
				shifts[j] *= 1 - l.pace*decay
				t.mean[f][j] += (shifts[j] - t.mean[f][j]) * 3 / float64(i+3)
			}
		}
		if (i+1)%report == 0 || i+1 == l.Games {
			if err := json.NewEncoder(l.out).Encode(t.traits()); err != nil {
				return err
			}
			t.report(i + 1)
		}
	}
	return nil
}

func (t *tuner) report(games int) {
	fmt.Fprintf(os.Stderr, "%d games; the scripts win", games)
	for _, s := range t.scripts {
		fmt.Fprintf(os.Stderr, " %.0f", 100*s.Rate())
	}
	pars := map[string]float64{}
	for key, par := range t.par {
		if key.against == "itself" || key.against == "itself others" {
			pars[key.against+" "+t.b.Faction(key.faction).Key] = par
		}
	}
	for _, key := range slices.Sorted(maps.Keys(pars)) {
		fmt.Fprintf(os.Stderr, "; %s %.0f", key[len("itself "):], 100*pars[key])
	}
	fmt.Fprintln(os.Stderr)
}

// traits returns the traits as they now stand, by faction.
func (t *tuner) traits() map[string]ai.Traits {
	all := map[string]ai.Traits{}
	for _, f := range t.b.Factions() {
		traits := ai.Tuned(f.Key)
		scale(&traits, t.mean[f.ID])
		for _, trait := range traits.All() {
			*trait = math.Round(*trait*100) / 100
		}
		all[f.Key] = traits.For(t.b)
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
	x := t.draw(i)
	var jogs [board.Neutral][]float64
	var styles [board.Neutral]ai.Style
	for f := range x.pupils.All() {
		for range t.shift[f] {
			jogs[f] = append(jogs[f], jog*float64(2*t.dice.IntN(2)-1))
		}
		styles[f] = ai.Style{Traits: ai.Tuned(t.b.Faction(f).Key), Wily: true}
		scale(&styles[f].Traits, t.shift[f])
		scale(&styles[f].Traits, jogs[f])
	}
	r, err := t.play(&x, func(faction string, _ uint64) ai.Style { return styles[t.b.FactionID(faction)] })
	if err != nil {
		return err
	}
	for f := range x.pupils.All() {
		got, key := t.earned(&x, &r, f), seating{f, x.against}
		t.played[key]++
		t.par[key] += (got - t.par[key]) / min(t.played[key], 200)
		for j, way := range jogs[f] {
			step := pace * (got - t.par[key]) * way / (jog * jog)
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
	score.Add(r, board.SetOf(f))
	if r.Victory == rules.MilitaryVictory || r.Victory == rules.AtomicVictory {
		return score.Wins - kingmaking*(1-score.Wins)*float64(r.CapitalsLost[f])
	}
	total := 0.0
	for _, points := range r.Points[1:] {
		total += math.Exp(float64(points-r.Points[f]) / 2.5)
	}
	return 0.4*score.Wins + 0.6/total
}
