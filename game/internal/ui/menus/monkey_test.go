package menus

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/kit/kittest"
)

var monkeySteps = flag.Int("monkey", 120, "how many random `steps` to take on each screen")

// TestRandomClicksBreakNoScreen clicks, types and presses keys at random, and
// checks every picture. When it strays to a table or the title, it starts again.
func TestRandomClicksBreakNoScreen(t *testing.T) {
	for name, show := range map[string]func(*Menus){
		"new game": (*Menus).showNewGame, "load": (*Menus).showLoad, "save": (*Menus).showSave, "settings": (*Menus).showSettings,
		"calculator": everyMenu["calculator"], "result": (*Menus).showResult, "book": func(m *Menus) { m.showBook("") },
	} {
		t.Run(name, func(t *testing.T) {
			s, rng := open(t), rand.New(rand.NewPCG(1, 2))
			over := s.finished()
			for range *monkeySteps {
				switch s.top().(type) {
				case *titleScreen, *playScreen, *filePicker:
					s.menus.Play(over)
					show(s.menus)
					s.Refresh()
				}
				s.fidget(rng)
				if s.CheckLayout(); t.Failed() {
					t.Fatalf("at %T, which says %q", s.top(), s.Text())
				}
			}
		})
	}
}

func (s *player) fidget(rng *rand.Rand) {
	keys := []kit.Key{kit.Enter, kit.Tab, kit.Backspace, kit.Home, kit.End, kit.PageUp, kit.PageDown, kit.Up, kit.Down, kit.Left, kit.Space}
	texts := []string{"7", "<", ".", "sea", "雪 ../مرحبا\u0301", strings.Repeat("W", 300)}
	switch rng.IntN(10) {
	case 0:
		s.Key(keys[rng.IntN(len(keys))])
	case 1:
		s.Type(texts[rng.IntN(len(texts))])
	case 2:
		s.Wheel(0, 20*rng.NormFloat64())
	default:
		// The map's many targets would crowd out the controls.
		targets := slices.DeleteFunc(slices.Clone(s.Layout().Targets), func(t kit.Target) bool {
			return t.Name == "" || t.Visible().Empty() || t.DragThrough && rng.IntN(20) > 0
		})
		if at, ok := kittest.Reach(s.Layout(), targets[rng.IntN(len(targets))]); ok {
			s.ClickAt(at)
		}
	}
}
