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

// tell writes the log, with a line before each battle that sums it up.
func (d *dock) tell(wrapped []match.Event) (lines []seat.Line) {
	events := blocks.Events(wrapped)
	told := d.words.Log(events)
	for i, line := range told {
		if events[line.Index].Kind == rules.BattleBegan {
			battle := words.BattleAt(events[line.Index:])
			sum := seat.Line{Line: blocks.Line(d.board, line), Parts: len(told) - i}
			sum.Text, sum.Rule = d.words.BattleLine(battle), ""
			if n := slices.IndexFunc(told[i:], func(l words.Line) bool { return l.Index >= line.Index+len(battle) }); n >= 0 {
				sum.Parts = n
			}
			lines = append(lines, sum)
		}
		lines = append(lines, seat.Line{Line: blocks.Line(d.board, line)})
	}
	return lines
}
