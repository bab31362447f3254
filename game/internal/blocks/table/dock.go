package table

import (
	"math"
	"slices"

	"triumph/game/internal/blocks"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/seat"
	"triumph/render"
	"triumph/rules"
)

const powersTab, neutralsTab = "Powers", "Neutrals"

// dock is what the table adds to the column beside the map.
type dock struct {
	*Table
	powers, neutrals kit.Scroll
}

func (d *dock) open(tab string) { d.seat.OpenTab(tab) }

// width is that of a rail of buttons while the dock is folded.
func (d *dock) width() float64 {
	if d.seat.Folded {
		return railWidth
	}
	least := float64(dockWidth)
	if d.mapPart.showKey {
		least = render.MapKeyWidth + kit.Gap
	}
	return max(least, math.Floor(d.b.Bounds().W/5))
}

func (d *dock) build(r render.Rect) {
	if d.seat.Folded {
		d.buildRail(r)
	} else {
		d.buildFoot(kit.CutBottom(&r, footHeight))
		d.hand.buildDecks(&r)
		d.mapPart.buildLegend(&r)
		d.civilWar.build(&r)
		d.buildVault(&r)
	}
	d.seat.BuildDock(r, []seat.Box{d.queues.box(), d.orders.passingBox(), d.newsBox()},
		seat.Tab{Name: powersTab, Build: func(r render.Rect) { d.scrolled("powers", r, &d.powers, d.panels.buildPowers) }},
		seat.Tab{Name: neutralsTab, Build: func(r render.Rect) {
			d.scrolled("neutrals", r, &d.neutrals,
				d.panels.buildNeutrals)
		}},
	)
}

// tell writes the log, with a line before each battle, and each run of building or moving, that sums it up.
func (d *dock) tell(wrapped []match.Event) (lines []seat.Line) {
	events := blocks.Events(wrapped)
	told := d.words.Log(events)
	for len(told) > 0 {
		sum := seat.Line{Line: blocks.Line(d.board, told[0])}
		sum.Text, sum.Parts = d.sumUp(told, events)
		if sum.Rule = ""; sum.Parts > 0 {
			lines = append(lines, sum)
		}
		for _, line := range told[:max(1, sum.Parts)] {
			lines = append(lines, seat.Line{Line: blocks.Line(d.board, line)})
		}
		told = told[max(1, sum.Parts):]
	}
	return lines
}

// sumUp returns a sentence that can stand for the first few lines, and how many those are. Usually none can.
func (d *dock) sumUp(told []words.Line, events []rules.Event) (text string, lines int) {
	const leastRun = 3
	rest := events[told[0].Index:]
	linesFor := func(run []rules.Event) int {
		n, _ := slices.BinarySearchFunc(told, told[0].Index+len(run), func(l words.Line, end int) int { return l.Index - end })
		return n
	}
	if rest[0].Kind == rules.BattleBegan {
		battle := words.BattleAt(rest)
		return d.words.BattleLine(battle), linesFor(battle)
	}
	if run := words.RoutineAt(rest); linesFor(run) >= leastRun {
		return d.words.Summary(run, rules.Public)[0], linesFor(run)
	}
	return "", 0
}
