package blocks

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"triumph/game/internal/disk"
	"triumph/rules/textfile"
)

// Challenges lists the ids of the scenario files that are built in.
func (g *Game) Challenges() []string {
	names, _ := fs.Glob(g.data(), challengePath("*")) // The pattern is well formed.
	for i, name := range names {
		names[i] = strings.TrimSuffix(path.Base(name), path.Ext(name))
	}
	return names
}

func challengePath(id string) string { return "challenges/" + id + ".toml" }

// ReadScenario returns a scenario file, given its path or else a challenge's id.
func (g *Game) ReadScenario(name string) ([]byte, error) {
	data, err := disk.Read(name, textfile.MaxSize)
	ids := g.Challenges()
	at := slices.IndexFunc(ids, func(id string) bool { return strings.EqualFold(id, name) })
	switch {
	case err != nil && at >= 0:
		return fs.ReadFile(g.data(), challengePath(ids[at]))
	case errors.Is(err, fs.ErrNotExist):
		known := slices.Concat(g.Info().Scenarios.Keys(), ids)
		return nil, fmt.Errorf("a scenario is %s or a file: %w", strings.Join(known, ", "), err)
	}
	return data, err
}
