package table

import (
	"cmp"
	"math"
	"slices"

	"triumph/rules"
	"triumph/rules/board"
)

// fighter is a block that is in the battle, or has been.
type fighter struct {
	rules.Block
	gone, dead bool
}

// column is a place in the firing order. After the types come the blocks that cannot be seen yet.
type column struct {
	kind  board.UnitType
	cells [][]fighter // for each side
}

const waitingColumn = board.Convoy + 1

func (c column) name() string {
	if c.kind == waitingColumn {
		return "Not yet in"
	}
	for _, cell := range c.cells { // others act in the infantry's step
		if len(cell) > 0 && c.kind == board.Infantry && !slices.ContainsFunc(slices.Concat(c.cells...), func(u fighter) bool {
			return u.Type != cell[0].Type
		}) {
			return shortName(cell[0].Type)
		}
	}
	return shortName(c.kind)
}

func (c column) widest() (n int) {
	for _, cell := range c.cells {
		n = max(n, len(cell))
	}
	return n
}

// lineUp is everything that has stood in a battle, so that rows and columns stay put as blocks fall.
type lineUp struct {
	events   []rules.Event // of the battle, as far as they have been shown
	fighters []fighter
	sides    []board.FactionID // from top to bottom
	columns  []column
}

func (bb *battleBoard) lineUp() lineUp {
	area, l := bb.stage.battle.area, lineUp{events: bb.shownEvents()}
	for _, u := range &bb.stage.blocks {
		if u.Area == area && (u.FaceUp || !bb.stage.battle.sweep()) {
			l.fighters = append(l.fighters, fighter{Block: u})
		}
	}
	for _, e := range l.events {
		u, left := departed(e, area)
		if left && !slices.ContainsFunc(l.fighters, func(f fighter) bool { return f.ID == u.ID }) {
			l.fighters = append(l.fighters, u)
		}
	}
	slices.SortFunc(l.fighters, func(a, b fighter) int {
		return cmp.Or(cmp.Compare(a.Power, b.Power), cmp.Compare(a.ID, b.ID))
	})
	l.sides = bb.sides(l.fighters)
	for kind := board.Fortress; kind <= waitingColumn; kind++ {
		c := column{kind: kind, cells: make([][]fighter, len(l.sides))}
		for _, u := range l.fighters {
			if bb.columnOf(u.Block) == kind {
				row := slices.Index(l.sides, u.Faction)
				c.cells[row] = append(c.cells[row], u)
			}
		}
		for i := range c.cells {
			c.cells[i] = invadersLast(c.cells[i])
		}
		if c.widest() > 0 || bb.canFight(kind) {
			l.columns = append(l.columns, c)
		}
	}
	return l
}

// invadersLast keeps the blocks that have just landed together, so that one tag can lie under them.
func invadersLast(cell []fighter) []fighter {
	ashore := slices.DeleteFunc(slices.Clone(cell), func(u fighter) bool { return u.Invader })
	return append(ashore, slices.DeleteFunc(cell, func(u fighter) bool { return !u.Invader })...)
}

// shownEvents returns the events of the battle on the board, up to the beat being shown.
func (bb *battleBoard) shownEvents() []rules.Event {
	events := bb.events()
	events = sinceBattleBegan(events[:max(0, len(events)-max(0, len(bb.stage.beats)-1))])
	over := slices.ContainsFunc(events, closesBattle)
	if len(events) == 0 || events[0].Area != bb.stage.battle.area || over && bb.stage.battle.end.Kind == 0 {
		return nil // it has not begun: its enemies are still being chosen
	}
	return events
}

// departed returns the block that an event takes out of the battle in an area.
func departed(e rules.Event, area board.AreaID) (fighter, bool) {
	u := fighter{Block: rules.Block{ID: e.Block, Faction: e.Faction, Power: e.Power, Area: area, Type: e.Type, CV: e.CV},
		gone: true}
	u.dead = e.Kind == rules.BlockHit && e.CV == 0 || e.Kind == rules.BlockTrapped || e.Kind == rules.KamikazeLost
	return u, u.dead || (e.Kind == rules.Retreated || e.Kind == rules.Rebased) && e.From == area
}

func (bb *battleBoard) columnOf(u rules.Block) board.UnitType {
	if u.Type == 0 {
		return waitingColumn
	}
	return bb.board.Unit(bb.view.Fights(u.Type, u.Area)).ActsWith
}

// canFight reports whether a type could be in this kind of battle, and so always has its column.
func (bb *battleBoard) canFight(kind board.UnitType) bool {
	if bb.board.Area(bb.stage.battle.area).IsSea() {
		return kind == board.Convoy || kind < board.Convoy && bb.board.Unit(kind).Class != board.GroundClass
	}
	return kind < board.Convoy && (!bb.board.Unit(kind).Ship || bb.board.Regions().Coastal.Has(bb.stage.battle.area))
}

// sides orders the rows. The player's own is at the bottom, where they sit; failing one, the attacker's.
func (bb *battleBoard) sides(fighters []fighter) []board.FactionID {
	sides := []board.FactionID{bb.stage.battle.attacker}
	if bb.stage.battle.sweep() {
		sides = append(sides, partisanSide(bb.board))
	}
	for _, u := range fighters {
		if !slices.Contains(sides, u.Faction) {
			sides = append(sides, u.Faction)
		}
	}
	nearness := func(f board.FactionID) (n int) {
		for _, is := range []bool{bb.view.Seat().Plays(f), bb.human(bb.view.SeatOf(f)), f == bb.stage.battle.attacker} {
			if n *= 2; is {
				n++
			}
		}
		return n
	}
	slices.SortFunc(sides, func(a, b board.FactionID) int { return cmp.Or(nearness(a)-nearness(b), cmp.Compare(a, b)) })
	return sides
}

const blockGap = 6

// fit shares a width among the columns, and says how large their blocks can be and in how many lines.
func (l lineUp) fit(width, largest float64) (widths []float64, size float64, lines int) {
	const empty, least, smallest, mostSpare = 58, 124, 22, 90
	var total, used float64
	for size, lines = largest, 1; ; size -= 2 {
		if size <= largest/2+6 {
			lines = 2
		}
		widths, total, used = nil, 0, 0
		for _, c := range l.columns {
			w := float64(empty)
			if n := c.widest(); n > 0 {
				w, used = max(least, float64((n+lines-1)/lines)*(size+blockGap)+12), used+1
			}
			widths, total = append(widths, w), total+w
		}
		if total <= width || size <= smallest {
			break
		}
	}
	spare := min(mostSpare, (width-total)/max(1, used))
	rest := (width - total - spare*used) / float64(len(l.columns))
	for i, c := range l.columns {
		if c.widest() > 0 {
			widths[i] += spare
		}
		widths[i] = math.Floor(widths[i] + rest)
	}
	return widths, size, lines
}
