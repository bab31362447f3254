package table

import (
	"triumph/game/internal/cataclysm"
	"triumph/game/internal/match"
	"triumph/game/internal/ui/seat"
)

// log tells events a line each, with a line before any that belong together, which the brief log shows instead.
func (t *Table) log(wrapped []match.Event) (lines []seat.Line) {
	events, covered := unwrapAll(wrapped), 0
	for i, line := range (cataclysm.Game{}).Log(wrapped) {
		if i >= covered {
			summary := seat.Line{Line: line}
			if summary.Text, summary.Parts = t.words.Summary(events[i:]); summary.Parts > 0 {
				lines, covered = append(lines, summary), i+summary.Parts
			}
		}
		lines = append(lines, seat.Line{Line: line})
	}
	return lines
}
