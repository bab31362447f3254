package main

import (
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"reflect"

	"triumph/game/internal/ai"
	"triumph/game/internal/ai/arena"
	"triumph/rules/board"
)

// dial is one weight of a style, and the games won and played with it turned down, left and turned up.
type dial struct {
	name   string
	scores [board.Neutral][3]arena.Score // by faction; index 0 is all
}

// jog returns a weight turned down (0), left (1) or turned up (2).
func (d *dial) jog(value float64, way int) float64 {
	switch d.name {
	case "Temper":
		return value + 0.25*float64(way-1)
	case "Patience":
		return value + 3*float64(way-1)
	}
	return value * math.Pow(1.5, float64(way-1))
}

// tune jogs all the weights at once, so that every game tells something about each.
func tune(b *board.Board, m *arena.Match, out io.Writer) error {
	var dials []dial
	for f := range reflect.TypeFor[ai.Style]().Fields() {
		if f.Type.Kind() == reflect.Float64 && f.Name != "Whim" {
			dials = append(dials, dial{name: f.Name})
		}
	}
	dice := rand.New(rand.NewPCG(m.Options.Seed, 0))
	for i := range m.Games {
		g, _ := m.Game(b, i)
		var ways [board.Neutral][]int
		for _, f := range b.Factions() {
			for _, d := range dials {
				way, weight := dice.IntN(3), reflect.ValueOf(&g.Styles[f.ID]).Elem().FieldByName(d.name)
				weight.SetFloat(d.jog(weight.Float(), way))
				ways[f.ID] = append(ways[f.ID], way)
			}
		}
		r, err := g.Play(b)
		if err != nil {
			return err
		}
		for _, f := range b.Factions() {
			for j, way := range ways[f.ID] {
				dials[j].scores[0][way].Add(&r, f.ID)
				dials[j].scores[f.ID][way].Add(&r, f.ID)
			}
		}
	}
	printDials(out, b, dials)
	return nil
}

func printDials(out io.Writer, b *board.Board, dials []dial) {
	fmt.Fprintf(out, "%-10s %-16s", "% won", "all: down, as is, up;")
	for _, f := range b.Factions() {
		fmt.Fprintf(out, " %s", f.Key)
	}
	for _, d := range dials {
		fmt.Fprintf(out, "\n%-10s", d.name)
		for _, s := range d.scores {
			fmt.Fprintf(out, " %4.1f %4.1f %4.1f |", 100*s[0].Rate(), 100*s[1].Rate(), 100*s[2].Rate())
		}
	}
	fmt.Fprintln(out)
}
