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
	view     *rules.View
	revision int
	memories map[rules.Seat]*memory

	pace    pace
	steps   []int // how many actions each Undo takes back, the latest last
	hint    hint
	note    Note
	refusal refusal
	dialog  func()
	ended   bool

	boardView BoardView
	tips      tips
	pointed   pointed

	// The parts. Each keeps its own state, and embeds the table for what they share.
	choice      choice
	why         explainer
	stage       stage
	orders      orders
	mapPart     mapPart
	mover       mover
	hand        hand
	panels      panels
	government  government
	battleBoard battleBoard
	oldBattles  oldBattles
	odds        forecaster
	promptBar   promptBar
	staging     staging
	notes       notes
	dock        dock
}

// refusal is the answer to a click that could do nothing.
type refusal struct {
	words.Sentence
	until time.Duration
}

// NewTable returns the playing screen. Whoever opened the match closes it.
func NewTable(env *kit.Env, m *game.Match, links Links) *Table {
	t := &Table{match: m, links: links, board: env.Board, words: words.New(env.Board), memories: map[rules.Seat]*memory{}}
	t.choice.Table = t
	t.why.Table = t
	t.stage.Table = t
	t.orders.Table = t
	t.mapPart.Table = t
	t.mover.Table = t
	t.hand.Table = t
	t.panels.Table = t
	t.government.Table = t
	t.battleBoard.Table = t
	t.oldBattles.Table = t
	t.odds.Table = t
	t.promptBar.Table = t
	t.staging.Table = t
	t.notes.Table = t
	t.dock.Table = t
	t.dock.log.scroll.Follow, t.dock.log.brief = true, true
	return t
}

// refuse says why a click did nothing.
func (t *Table) refuse(why words.Sentence) {
	t.refusal = refusal{why, t.b.Now() + 8*time.Second}
	t.dock.folded = false
	t.tips.rest(t.b)
	t.b.Play(kit.CueRefuse)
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
	{"Double-click", "Pick up all your blocks in an area"},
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
	{"C, G", "Your cards; the government table"},
	{"Double-click, drag", "Play a card without confirming"},
	{"K", "The key to the map"},
	{"L", "Fold the side panel away"},
	{"1 to 4", "Log, Rules, Powers, Neutrals"},
	{"Hold X", "Hide your secrets"},
	{"Ctrl+S", "Save as"},
	{"?", "These keys"},
}

func (t *Table) prompt() words.Sentence { return words.Prompt(t.view) }

// shown returns the view for the map's colours and the panels' figures. It waits
// for the dice and the announcements, so as not to give their results away.
func (t *Table) shown() *rules.View { return either(t.stage.watching, t.stage.settled, t.view) }
