package assets

import (
	"embed"
	"io/fs"
)

//go:embed book
var book embed.FS

// Book returns the text of the rule book, one file for each chapter.
func Book() fs.FS { return sub(book, "book") }
