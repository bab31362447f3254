package scenario

import (
	"strings"

	"triumph/rules"
	"triumph/rules/board"
)

// Labels are the names that a scenario gives its blocks, like "g1".
type Labels map[string]rules.BlockID

// Action is [rules.ParseAction] with a label allowed for the block: "move g1 lorraine".
func (l Labels) Action(b *board.Board, text string) (rules.Action, error) {
	// The block, if a verb takes one, always comes first.
	if words := strings.Fields(text); len(words) > 1 && l[words[1]] != 0 {
		words[1] = l[words[1]].String()
		text = strings.Join(words, " ")
	}
	return rules.ParseAction(b, text)
}

// Follow keeps each label on its block while blocks exchange ids. Give it every event once.
func (l Labels) Follow(events []rules.Event) {
	for _, e := range events {
		if e.Kind != rules.BlocksSwapped {
			continue
		}
		for label, id := range l {
			switch id {
			case e.Block:
				l[label] = e.Block2
			case e.Block2:
				l[label] = e.Block
			}
		}
	}
}
