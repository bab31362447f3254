package words

import (
	"fmt"
	"io/fs"
	"maps"
	"sync"

	"github.com/BurntSushi/toml"

	"triumph/assets"
)

// glossary is a board's words.toml.
type glossary struct {
	Articled                  []string
	Called, Adjectives, Notes map[string]string
}

func readGlossary(data fs.FS) (g glossary) {
	meta, err := toml.DecodeFS(data, "words.toml", &g)
	if err != nil || len(meta.Undecoded()) > 0 {
		panic(fmt.Sprintf("a built-in words.toml is faulty: %v %v", err, meta.Undecoded()))
	}
	return g
}

// Notes returns what a player choosing a game is told of a board's set-ups, sides, modes and variants, by key.
func Notes(data fs.FS) map[string]string { return readGlossary(data).Notes }

// usage is how the names of all boards stand in a sentence. An id that two boards share is spoken of alike.
var usage = sync.OnceValue(func() *glossary {
	all := &glossary{Called: map[string]string{}, Adjectives: map[string]string{}}
	for _, data := range []fs.FS{assets.Europe(), assets.Pacific()} {
		g := readGlossary(data)
		all.Articled = append(all.Articled, g.Articled...)
		maps.Copy(all.Called, g.Called)
		maps.Copy(all.Adjectives, g.Adjectives)
	}
	return all
})
