package app

import (
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"triumph/game/internal/ui/kit"
)

var namedKeys = map[ebiten.Key]kit.Key{
	ebiten.KeyEnter: kit.Enter, ebiten.KeyNumpadEnter: kit.Enter, ebiten.KeyEscape: kit.Escape,
	ebiten.KeySpace: kit.Space, ebiten.KeyTab: kit.Tab,
	ebiten.KeyBackspace: kit.Backspace, ebiten.KeyDelete: kit.Delete,
	ebiten.KeyArrowLeft: kit.Left, ebiten.KeyArrowRight: kit.Right,
	ebiten.KeyArrowUp: kit.Up, ebiten.KeyArrowDown: kit.Down,
	ebiten.KeyHome: kit.Home, ebiten.KeyEnd: kit.End, ebiten.KeyPageUp: kit.PageUp, ebiten.KeyPageDown: kit.PageDown,
}

// panKeys go by their places, whatever is printed on them.
var panKeys = []ebiten.Key{ebiten.KeyW, ebiten.KeyA, ebiten.KeyS, ebiten.KeyD}

// A keyboard says what is printed on the key at a place, as [ebiten.KeyName] does.
type keyboard func(ebiten.Key) string

// name calls a key by its letter. A letter that is printed nowhere, as on a Greek
// keyboard, has its place on an American one. Digits and signs arrive as text.
func (k keyboard) name(key ebiten.Key) kit.Key {
	if name, ok := namedKeys[key]; ok {
		return name
	}
	if key >= ebiten.KeyF1 && key <= ebiten.KeyF12 {
		return kit.Key(key.String())
	}
	printed := strings.ToUpper(k(key))
	switch {
	case len(printed) == 1 && printed >= "A" && printed <= "Z":
		return kit.Key(printed)
	case key >= ebiten.KeyA && key <= ebiten.KeyZ && !k.prints(key.String()):
		return kit.Key(key.String())
	}
	return ""
}

func (k keyboard) prints(letter string) bool {
	for key := range ebiten.KeyMax + 1 {
		if strings.EqualFold(k(key), letter) {
			return true
		}
	}
	return false
}

// held is name for a key that is kept down.
func (k keyboard) held(key ebiten.Key) kit.Key {
	if slices.Contains(panKeys, key) {
		return kit.Key(key.String())
	}
	name := k.name(key)
	if slices.ContainsFunc(panKeys, func(pan ebiten.Key) bool { return kit.Key(pan.String()) == name }) {
		return ""
	}
	return name
}

// struck is name for a key that has just gone down. A key that pans is its printed letter only with a modifier.
func (k keyboard) struck(key ebiten.Key, control, shift bool) kit.Key {
	name := k.name(key)
	switch {
	case control && name != "":
		return "Ctrl+" + name
	case !control && !shift && slices.Contains(panKeys, key):
		return kit.Key(key.String())
	}
	return name
}
