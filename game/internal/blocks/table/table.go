// Package table is the table: the screen on which a game is played. It says what
// is where and what a click means. It is given only views, asks them what is
// legal, and needs no display.
package table

import (
	"time"

	"triumph/game"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

// The heights and widths of the table's parts, in logical pixels.
const (
	yearHeight     = 30
	factionsHeight = 50
	promptHeight   = 44
	curtainHeight  = 104
	sideWidth      = 304
	// On a tall screen the battle board is larger, and on a taller one the whole hand always shows.
	tallScreen, tallerScreen = 900, 1050
)

// Links leads from the table to the program's other screens. Any may be nil.
type Links struct {
	SaveAs, Load, Settings, Keys, Calculator, Dice, Leave func()
	// History is given the seat whose secrets are on show.
	History func(rules.Seat)
	// RuleBook opens the full-page book at a rule.
	RuleBook func(id string)
	// Result is called when the game is over, and again whenever the player asks.
	Result func()
}

// Table is the playing screen for one match.
type Table struct {
	match *game.Match
	links Links
	board *board.Board
	words words.Words
	guide Guide
	b     *kit.Builder // of the latest build

	// trusted is the seat whose secrets those at the screen may see.
	trusted  rules.Seat
	curtains int                          // how often the curtain has been lifted
	liftedIn int                          // the latest battle when it was last lifted
	cameras  [board.Neutral]render.Camera // where each faction left the map, in hot-seat
	clicked  lastClick
	view     *rules.View
	revision int
	memories map[rules.Seat]*memory

	choice  choice
	stage   stage
	pace    pace
	orders  orders
	steps   []int // how many actions each Undo takes back, the latest last
	detour  *detour
	hint    hint
	note    Note
	refusal refusal
	dialog  func()
	ended   bool

	chart   BoardView
	framed  board.AreaID // the battle that the camera has been turned to
	overlay overlay
	showKey bool
	odds    oddsCache
	hand    hand
	side    side
	tips    tips
	notes   map[string]*kit.Scroll // by the note's name
	pointed pointed
}

// refusal is the answer to a click that could do nothing.
type refusal struct {
	words.Sentence
	until time.Duration
}

// NewTable returns the playing screen. Whoever opened the match closes it.
func NewTable(env *kit.Env, m *game.Match, links Links) *Table {
	t := &Table{match: m, links: links, board: env.Board, words: words.New(env.Board), memories: map[rules.Seat]*memory{}}
	t.side.log.scroll.Follow, t.side.log.brief = true, true
	return t
}

// Build implements kit.Screen.
func (t *Table) Build(b *kit.Builder) {
	t.b = b
	t.proceed()
	t.findPointed()

	r := b.Bounds()
	top := kit.CutTop(&r, yearHeight+factionsHeight+promptHeight)
	bottom := kit.CutBottom(&r, t.bottomHeight())
	var side render.Rect
	if !t.side.folded {
		side = kit.CutRight(&r, max(sideWidth, float64(int(r.W*0.2))))
	}
	b.Key(kit.Escape, t.cancel)
	t.buildMap(r)
	t.buildSide(side)
	b.Panel(top, render.Wood)
	t.buildYear(kit.CutTop(&top, yearHeight))
	t.buildFactions(kit.CutTop(&top, factionsHeight))
	t.buildPrompt(top)
	switch {
	case t.stage.battle.area != 0:
		if t.buildBattle(bottom); t.curtainDown() {
			t.buildCurtain(kit.CutBottom(&r, curtainHeight))
		}
	case t.curtainDown():
		t.buildCurtain(bottom)
	case bottom.H > 0:
		t.buildHand(bottom)
	}
	notes, vault := t.buildNotes(r), t.buildVault(r)
	t.buildSignposts(r, notes, vault)
	t.buildTray(r)
	t.buildStaged(r)
	t.buildRefusal(r, notes)
	t.buildMotion(r)
	if t.dialog != nil {
		b.Later(t.dialog)
	}
	if t.staged() && r.Contains(b.Pointer()) { // it would cover the question
		t.tips.write = nil
	}
	t.tips.gentle = t.note.Only
	t.tips.build(b, r, notes, vault)
}

func (t *Table) bottomHeight() float64 {
	if t.stage.battle.area != 0 {
		return t.battleHeight()
	}
	if len(t.humans()) == 0 {
		return 0
	}
	if t.trusted == rules.Public && t.hotSeat() {
		return curtainHeight
	}
	return either(t.handOpen(), handHeight, handPeek)
}

// refuse says why a click did nothing.
func (t *Table) refuse(why words.Sentence) {
	t.refusal = refusal{why, t.b.Now() + 8*time.Second}
	t.tips.rest(t.b)
	t.b.Play(kit.CueRefuse)
}

func (t *Table) buildRefusal(room, notes render.Rect) {
	b := t.b
	if t.refusal.until <= b.Now() {
		t.refusal = refusal{}
		return
	}
	b.WakeIn(t.refusal.until - b.Now())
	either(notes.X > room.Center().X, kit.CutRight, kit.CutLeft)(&room, (noteWidth+kit.Gap)*count(notes.H > 0))
	kit.CutTop(&room, toolsHeight-kit.Gap)
	text := kit.Wrap(520, t.cited(t.refusal.Sentence, render.Body, render.InkPlain)...)
	r := kit.Centered(kit.CutTop(&room, text.Height+36), text.Width+58, text.Height+20)
	b.Add(render.Panel{Rect: r, Surface: render.Tooltip, Accent: render.InkWarning})
	b.Target(kit.Target{Name: "refusal", Label: t.refusal.Text, Rect: r, OnClick: func() { t.refusal = refusal{} }})
	r = r.Inset(10)
	b.Add(render.Icon{Rect: kit.Centered(kit.CutLeft(&r, 32), 18, 18), Symbol: render.SymbolInfo, Ink: render.InkWarning})
	b.Wrapped("refusal", &r, text)
}

// ask opens a dialog with a question and two answers.
func (t *Table) ask(title, text, yes string, do func()) {
	shut := func() { t.dialog = nil }
	t.dialog = func() {
		t.b.Dialog(kit.Dialog{Title: title, Text: text, OnCancel: shut, Buttons: []kit.Button{
			{Name: "dialog/no", Label: "Go back", OnClick: shut},
			{Name: "dialog/yes", Label: yes, Kind: render.ButtonMain, OnClick: func() { shut(); do() }},
		}})
	}
}

// Shortcut is a key or gesture, and what it does.
type Shortcut struct{ Keys, Does string }

// Keys lists the table's keys and gestures, for the keys page.
var Keys = []Shortcut{
	{"Enter", "Press the main button"},
	{"Esc, right-click", "Cancel what is selected"},
	{"Right-click", "A block's or a neutral's own menu"},
	{"Shift-click", "Add a block from anywhere to those selected"},
	{"R", "Another route to the area under the pointer"},
	{"Ctrl+Z, U", "Undo"},
	{"H", "Hint"},
	{"Space", "Skip the other players' moves"},
	{"P", "Pause the computer"},
	{"Wheel, + and −", "Zoom"},
	{"Drag, arrows, WASD", "Pan"},
	{"F", "Fit the whole board"},
	{"O", "The next overlay"},
	{"K", "The key to the map"},
	{"Tab", "Fold the side panel away"},
	{"1 to 4", "Log, Rules, Powers, Neutrals"},
	{"Hold X", "Hide your secrets"},
	{"Ctrl+S", "Save as"},
	{"?", "These keys"},
}
