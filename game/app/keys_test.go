package app

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"triumph/game/internal/ui/kit"
)

// printedOn makes a keyboard from what it prints at the places of A to Z and the semicolon.
func printedOn(letters string) keyboard {
	return func(key ebiten.Key) string {
		switch {
		case key >= ebiten.KeyA && key <= ebiten.KeyZ:
			return string([]rune(letters)[key-ebiten.KeyA])
		case key == ebiten.KeySemicolon:
			return string([]rune(letters)[26])
		}
		return ""
	}
}

func TestShortcutsGoByLetterAndPanningByPlace(t *testing.T) {
	for name, c := range map[string]struct {
		letters string
		quit    ebiten.Key
	}{
		"American": {"abcdefghijklmnopqrstuvwxyz;", ebiten.KeyQ},
		"French":   {"qbcdefghijkl,noparstuvzxywm", ebiten.KeyA},
		"Dvorak":   {"axje.uidchtnmbrl'poygk,qf;s", ebiten.KeyX},
		"Greek":    {"αβψδεφγηιξκλμνοπ;ρστθωςχυζ΄", ebiten.KeyQ},
		"Hebrew":   {"שנבגקכעיןחלךצמםפ/רדאוה'סטזף", ebiten.KeyQ},
	} {
		k := printedOn(c.letters)
		for key := range ebiten.KeyMax + 1 {
			if quits := k.struck(key, true, false) == "Ctrl+Q"; quits != (key == c.quit) {
				t.Errorf("%s: Control and the key at %v: quits is %v", name, key, quits)
			}
			for _, pan := range panKeys {
				if pans := k.held(key) == kit.Key(pan.String()); pans != (key == pan) {
					t.Errorf("%s: the key at %v is held as %q", name, key, k.held(key))
				}
			}
		}
	}
	dvorak := printedOn("axje.uidchtnmbrl'poygk,qf;s")
	if dvorak.struck(ebiten.KeyS, false, false) == "O" || dvorak.struck(ebiten.KeyS, false, true) != "O" {
		t.Error("a key that pans should be its letter with Shift, and only then")
	}
}
