package assets

import (
	"embed"
	"io/fs"
)

//go:embed lessons
var lessons embed.FS

// Lessons returns the lessons, one folder each, and the coach's notes.
func Lessons() fs.FS { return sub(lessons, "lessons") }
