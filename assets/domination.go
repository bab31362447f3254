package assets

import (
	"embed"
	"io/fs"
)

//go:embed domination
var domination embed.FS

// Domination returns the facts, shapes, rule book and guide of Total Domination.
func Domination() fs.FS { return sub(domination, "domination") }
