package menus

import (
	"fmt"
	"slices"

	"triumph/game/internal/ui/front"
)

// shown is a game whose parts are loaded.
type shown struct {
	*front.Front
	*front.Parts
	school *school // nil until it is needed
}

// use makes a game the one that screens draw with, loading it if need be.
func (m *Menus) use(key string) error {
	if m.loaded[key] == nil {
		i := m.place(key)
		if i < 0 {
			return fmt.Errorf("the game %q cannot be played in the window", key)
		}
		parts, err := m.fronts[i].Load()
		if err != nil {
			return fmt.Errorf("the built-in data of %s is damaged: %w", m.fronts[i].Name, err)
		}
		m.loaded[key] = &shown{Front: m.fronts[i], Parts: parts}
	}
	m.game = m.loaded[key]
	m.game.Use(m.env)
	return nil
}

// place returns a game's index among the fronts, or -1.
func (m *Menus) place(key string) int {
	return slices.IndexFunc(m.fronts, func(f *front.Front) bool { return f.Game.Key() == key })
}

// turnTo is use for a player's choice. If it cannot, it says why and returns false.
func (m *Menus) turnTo(key string) bool {
	err := m.use(key)
	if err != nil {
		m.env.Warn(sentence(err))
	}
	return err == nil
}

// key returns that of the game in use.
func (m *Menus) key() string { return m.game.Game.Key() }

func (m *Menus) gameNames() []string {
	names := make([]string, len(m.fronts))
	for i, f := range m.fronts {
		names[i] = f.Name
	}
	return names
}
