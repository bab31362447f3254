// Package assets holds the data that is built into the program.
package assets

import (
	"embed"
	"io/fs"
)

//go:embed europe
var europe embed.FS

// Europe returns the facts and shapes of the European board.
func Europe() fs.FS { return sub(europe, "europe") }

//go:embed pacific
var pacific embed.FS

// Pacific returns the facts and shapes of the Pacific board.
func Pacific() fs.FS { return sub(pacific, "pacific") }

func sub(files embed.FS, dir string) fs.FS {
	// Sub fails only on a malformed name, and every caller passes a constant.
	s, _ := fs.Sub(files, dir)
	return s
}
