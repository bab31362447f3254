// Triumph is an unofficial adaptation of the board game Triumph & Tragedy.
package main

import (
	_ "embed"
	"os"

	"triumph/game/app"
)

//go:embed config.toml
var defaults []byte

func main() { os.Exit(app.Main(os.Args[1:], defaults)) }
