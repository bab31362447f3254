// Package table is Total Domination's screen: what is where, and what a click means. It holds no rule
// of its own, and sees only the views that its seat hands it.
package table

import (
	"triumph/game/internal/domination"
	"triumph/game/internal/domination/rules"
	"triumph/game/internal/domination/words"
	"triumph/game/internal/match"
	"triumph/game/internal/ui/choice"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/seat"
	"triumph/render"
	"triumph/rules/board"
)

// The sizes of the table's parts, in logical pixels.
const (
	topHeight    = 60
	promptHeight = 42
	dockWidth    = 280
)

// Table is the screen of one match.
type Table struct {
	seat.Still
	seat  *seat.Seat
	b     *kit.Builder
	board *rules.Board
	words words.Words
	view  *rules.View

	choice choice.Choice[rules.Action]
	stage  seat.Stage[rules.Event]
	world  world

	studied study
	boards  bool // the technology boards are open
	dealt   deal

	supplyOf                                   rules.Power // whose supply the map shows, or nobody's
	tray, techTab, cardTab, keyTab, boardsPage kit.Scroll
}

// New returns the table for a match.
func New(m seat.Match, links seat.Links) *Table {
	t := &Table{board: domination.Board(), supplyOf: rules.Nobody}
	t.words = words.New(t.board)
	t.seat = seat.New(m, t, seat.Options{Links: links, Name: t.seatName})
	return t
}

func (t *Table) seatName(s match.Seat) string {
	powers := domination.PowersOf(s)
	if powers.Len() > 1 {
		return t.words.Team(powers.First().Team())
	}
	return t.words.Power(min(powers.First(), rules.Nobody))
}

// Seat implements [seat.Screen].
func (t *Table) Seat() *seat.Seat { return t.seat }

// Close stops the computers.
func (t *Table) Close() error {
	t.seat.Close()
	return nil
}

// Show implements [seat.Table].
func (t *Table) Show(to seat.Showing) {
	t.view = domination.Unwrap(to.View)
	t.choice = choice.Choice[rules.Action]{Ways: waysOf(&t.view.State)}
	t.tray = kit.Scroll{}
	t.stage.Queue(to, t.beat)
}

// InTheOpen implements [seat.Table].
func (t *Table) InTheOpen() bool { return t.view.Public() }

// Label implements [seat.Table].
func (t *Table) Label(action string) string {
	a, err := t.board.Parse(action)
	if err != nil {
		return action
	}
	return words.Capital(t.words.Deed(&t.view.State, a))
}

// Look implements [seat.Table].
func (t *Table) Look(area string) { t.world.Show(area) }

// asked reports whether somebody at the screen can take the decision now.
func (t *Table) asked() bool {
	return !t.Watching() && (t.seat.Deciding() || t.seat.InPublic() && t.view.Public())
}

// Build implements [kit.Screen].
func (t *Table) Build(b *kit.Builder) {
	t.b, t.studied = b, study{}
	t.seat.Update(b)
	t.choice.Light(t.asked(), t.seat.Pointed(), t.board.Format)
	b.Key(kit.Escape, t.choice.Cancel)

	r := b.Bounds()
	top := kit.CutTop(&r, topHeight+promptHeight)
	dock := 0.0
	if !t.seat.Folded {
		dock = max(dockWidth, float64(int(r.W*0.19)))
	}
	var tray render.Rect
	groups := t.groups()
	height, wide := t.trayRoom(groups, r.W-dock, r.W)
	if wide {
		tray = kit.CutBottom(&r, height)
	}
	side := kit.CutRight(&r, dock)
	if !wide {
		tray = kit.CutBottom(&r, height)
	}

	t.world.leastHeight = b.Bounds().H - top.H - t.rowHeight()
	t.buildMap(r)
	t.seat.BuildDock(side, []seat.Box{t.seat.Summary()},
		seat.Tab{Name: "Tech", Build: t.buildTechs}, seat.Tab{Name: "Cards", Build: t.buildPiles},
		seat.Tab{Name: "Key", Build: t.buildKey})
	t.buildTop(kit.CutTop(&top, topHeight))
	t.seat.BuildPrompt(top, t.prompt())
	t.buildTray(tray, groups)
	if t.asked() && t.seat.Pointing() {
		t.choice.BuildArrow(b)
	}
	if t.studied.any {
		t.drawFullCard(r, t.studied.card, t.studied.holder)
	}
	t.seat.BuildHeadline(r)
	if t.boards {
		t.buildBoards()
	}
}

// sideOf returns the map's side for a nation.
func sideOf(n rules.Nation) board.FactionID { return board.FactionID(n + 1) }

func inkOf(p rules.Power) render.Ink {
	if p == rules.Nobody {
		return render.InkMuted
	}
	return render.SideInk(sideOf(rules.Nation(p)))
}

// emblem returns a nation's round counter.
func emblem(n rules.Nation, at render.Point, size float64) render.Token {
	return render.Token{At: at, Size: size, Side: sideOf(n)}
}

var silhouettes = [...]string{
	rules.Army: "tank", rules.Fleet: "fleet", rules.Air: "air-force", rules.UBoat: "submarine",
	rules.Resistance: "militia",
}

// piece returns a unit's wooden figure.
func piece(u rules.Unit, at render.Point, width float64) render.Token {
	side := sideOf(u.Nation())
	if u == rules.Partisan {
		side = sideOf(rules.Nation(rules.Allies))
	}
	return render.Token{
		At: at, Size: width, Side: side, Shape: render.TokenFigure, Unit: silhouettes[u.Type()], Dull: u.Used(),
	}
}
