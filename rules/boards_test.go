package rules_test

import (
	"io/fs"
	"slices"
	"strings"
	"sync"

	"triumph/assets"
	"triumph/rules/board"
)

// theatre is one board, with what its tests need.
type theatre struct {
	board  func() *board.Board
	data   string                            // the folder of its checklist and cases
	powers map[string]string                 // the start of a block's label, and its nationality
	lacks  func(kind, key, rule string) bool // a decision, verb, event or refusal cannot come up on it
}

func loaded(fsys fs.FS) func() *board.Board {
	return sync.OnceValue(func() *board.Board {
		b, err := board.Load(fsys)
		if err != nil {
			panic(err)
		}
		return b
	})
}

var europe = &theatre{
	board: loaded(assets.Europe()), data: "testdata",
	powers: map[string]string{
		"ger": "germany", "ita": "italy", "bri": "britain", "fra": "france", "usa": "usa", "sov": "ussr",
		"neu": "neutral",
	},
	lacks: func(kind, key, rule string) bool {
		return strings.HasPrefix(rule, "P") || kind == "verb" && slices.Contains(pacificVerbs, key)
	},
}

var pacificVerbs = strings.Fields(`loyalty partisan insurgents sneak-attack violate-foreign militarize raise recruit
	suppress kamikaze`)

var pacific = &theatre{
	board: loaded(assets.Pacific()), data: "testdata/pacific",
	powers: map[string]string{
		"jap": "japan", "usa": "us", "bri": "british-empire", "nat": "nationalist-china", "rus": "russia",
		"red": "red-china", "neu": "neutral",
	},
	lacks: func(kind, key, _ string) bool { return slices.Contains(strings.Fields(europeOnly[kind]), key) },
}

// europeOnly is what belongs to the short game, the Allies, the USA's entry, defeated powers and Europe's own cards.
var europeOnly = map[string]string{
	"decision": "extra-strength opening-diplomacy active-ally arrivals",
	"verb":     "activate",
	"event": `setup-order-rolled ally-activated stack-taken usa-opinion usa-joined industry-spent sabotaged tie-rolled
		power-defeated colony-orphaned med-blockaded`,
}

var theatres = map[string]*theatre{"europe": europe, "pacific": pacific}
