package menus

import (
	"encoding/json"
	"errors"
	"io/fs"
	"path/filepath"

	"triumph/game/internal/disk"
)

const (
	rememberedFile    = "players.json"
	maxRememberedSize = 1 << 20
)

// remembered is who last played each side of each game, by their keys.
type remembered map[string]map[string]rememberedPlayer

type rememberedPlayer struct {
	Player      string `json:"player"`
	Name        string `json:"name,omitempty"`
	Personality string `json:"personality,omitempty"`
}

// recall reads the file. It only saves some typing, so one that cannot be read is begun again.
func (m *Menus) recall() remembered {
	var all remembered
	data, err := disk.Read(filepath.Join(m.env.DataDir, rememberedFile), maxRememberedSize)
	if err == nil {
		err = json.Unmarshal(data, &all)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		m.env.Log.Warn(rememberedFile + ": " + err.Error())
	}
	if all == nil {
		return remembered{}
	}
	return all
}

func (m *Menus) remember(game string, sides map[string]rememberedPlayer) {
	all := m.recall()
	all[game] = sides
	data, err := json.MarshalIndent(all, "", "  ")
	if err == nil {
		err = disk.Write(filepath.Join(m.env.DataDir, rememberedFile), append(data, '\n'))
	}
	if err != nil {
		m.env.Log.Warn(err.Error())
	}
}
