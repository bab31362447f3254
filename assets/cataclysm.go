package assets

import (
	"embed"
	"io/fs"
)

//go:embed cataclysm
var cataclysm embed.FS

// Cataclysm returns the facts, shapes, rule book and guide of Cataclysm.
func Cataclysm() fs.FS { return sub(cataclysm, "cataclysm") }
