package table

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"triumph/game"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/kit/kittest"
	"triumph/game/internal/ui/seat"
	"triumph/render"
)

var fidgets = flag.Int("fidgets", 400, "how many things a restless player does in each game")

// fidget does one thing at random, whether or not the table is ready for it.
func (p *player) fidget(rng *rand.Rand) {
	size := p.Frame().Size
	somewhere := func() render.Point {
		targets := p.Layout().Targets
		if rng.IntN(3) > 0 {
			targets = slices.DeleteFunc(slices.Clone(targets), func(t kit.Target) bool { return t.Data == nil })
		}
		if len(targets) > 0 {
			if at, ok := kittest.Reach(p.Layout(), targets[rng.IntN(len(targets))]); ok {
				return at
			}
		}
		return render.Pt(rng.Float64()*size.X, rng.Float64()*size.Y)
	}
	keys := []kit.Key{kit.Enter, kit.Enter, kit.Enter, kit.Escape, kit.Space, kit.Tab, "U", "H", "R", "O", "F", "+", "+", "1", "3", "4"}
	switch n := rng.IntN(20); {
	case n < 10:
		p.ClickAt(somewhere())
	case n < 14:
		p.Key(keys[rng.IntN(len(keys))])
	case n == 14:
		p.Drag(somewhere(), somewhere())
	case n == 15:
		p.MoveTo(somewhere())
		p.Step(kit.Input{Press: kit.RightButton, Release: kit.RightButton})
	case n == 16:
		p.SetShift(rng.IntN(4) == 0)
		p.Hold([]kit.Key{seat.HideKey}[:int(count(rng.IntN(8) == 0))]...)
	default:
		p.MoveTo(somewhere())
		p.Advance(time.Duration(rng.IntN(3000)) * time.Millisecond)
	}
}

func TestARestlessPlayerBreaksNothing(t *testing.T) {
	for i, people := range [][]string{{"axis"}, {"west"}, everybody} {
		t.Run(fmt.Sprint(people), func(t *testing.T) {
			p, rng := sitAt(t, "war.toml", people...), rand.New(rand.NewPCG(uint64(i), uint64(*fidgets)))
			p.animate()
			for n := range *fidgets {
				if p.match.Over() {
					break
				}
				if n%8 == 0 { // so that the game reaches its battles
					if err := p.match.Play(p.match.Suggest(game.Easy)); err != nil {
						t.Fatal(err)
					}
					p.Refresh()
				}
				p.fidget(rng)
				if p.CheckLayout(); t.Failed() {
					t.Fatalf("after %d things, at %v", n, p)
				}
			}
			if err := p.match.Validate(); err != nil {
				t.Error(err)
			}
		})
	}
}
