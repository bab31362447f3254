// Package table is the block games' table: the screen on which one is played. It
// says what is where and what a click means. It is given only views, asks them
// what is legal, and needs no display. Package seat has what any table needs.
package table

import (
	"slices"

	"triumph/game/internal/blocks"
	"triumph/game/internal/blocks/table/pick"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/seat"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

// Links leads from the table to the program's other screens. Any may be nil.
type Links struct {
	seat.Links
	Calculator, Dice func()
	// Odds opens the calculator with a battle filled in.
	Odds func(Study)
}

// Table is the playing screen for one match.
type Table struct {
	match    *match.Match
	seat     *seat.Seat
	links    Links
	board    *board.Board
	words    words.Words
	factions []board.Faction // those in play
	b        *kit.Builder    // of the latest build

	view *rules.View
	seen []rules.Event // all that its seat has seen happen
	note note
	hint hint

	boardView BoardView
	tips      tips
	pointed   pointed

	// The parts. Each keeps its own state, and embeds the table for what they share.
	seated      seated
	choice      choice
	why         explainer
	warnings    warnings
	stage       stage
	orders      orders
	queues      queues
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
	findings    findings
	dock        dock
	civilWar    civilWar
}

// NewTable returns the playing screen for a match of a block game. Whoever opened the match closes it.
func NewTable(m *match.Match, links Links) *Table {
	b := m.Game().(*blocks.Game).Board()
	t := &Table{match: m, links: links, board: b, words: words.New(b)}
	t.seated.Table = t
	t.choice.Table = t
	t.why.Table = t
	t.warnings.Table = t
	t.stage.Table = t
	t.orders.Table = t
	t.queues.Table = t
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
	t.findings.Table = t
	t.dock.Table = t
	t.civilWar.Table = t
	t.factions = blocks.Factions(t.viewOf(rules.Public))
	t.findings.begin()
	t.seat = seat.New(m, &t.seated, seat.Options{
		Links: links.Links, Name: t.sideName, Log: t.dock.tell,
		Sequels: []string{rules.DiscardDown.String(), rules.Muster.String()},
	})
	return t
}

// Seat implements [seat.Screen].
func (t *Table) Seat() *seat.Seat { return t.seat }

// Match returns the match being played.
func (t *Table) Match() *match.Match { return t.match }

// Choices returns what can be clicked at this decision, and what has been.
func (t *Table) Choices() (tree *pick.Node, clicked []pick.Spot) { return t.choice.tree, t.choice.path }

// Waiting reports whether all has been shown, and nothing more will happen without a person.
func (t *Table) Waiting() bool { return t.seat.Waiting() }

// Busy reports whether events are still being acted out.
func (t *Table) Busy() bool { return len(t.stage.beats) > 0 }

// proceed moves the game on as far as it goes without the player.
func (t *Table) proceed() { t.seat.Update(t.b) }

// shown returns the view for the map's colours and the panels' figures. It waits
// for the dice and the announcements, so as not to give their results away.
func (t *Table) shown() *rules.View {
	if t.stage.watching {
		return t.stage.settled
	}
	return t.view
}

// viewOf returns a seat's view. Only what is public may be shown of one that is not on show.
func (t *Table) viewOf(s rules.Seat) *rules.View { return blocks.Unwrap(t.match.View(match.Seat(s))) }

func (t *Table) events() []rules.Event { return t.seen }

func (t *Table) prompt() words.Sentence { return words.Prompt(t.view) }

func (t *Table) human(s rules.Seat) bool { return t.seat.Human(match.Seat(s)) }

func (t *Table) humans() []match.Seat { return t.seat.Humans() }

func (t *Table) hotSeat() bool { return t.seat.HotSeat() }

// deciding reports whether the seat on show has the decision.
func (t *Table) deciding() bool { return t.seat.Deciding() }

// inTheOpen reports whether everything about the pending decision is public.
func (t *Table) inTheOpen() bool { return blocks.InTheOpen(t.view) }

// own returns the faction that the hand, the overlays and the odds are about.
func (t *Table) own() board.FactionID {
	viewer, due := t.view.Seat(), t.view.Pending().Faction
	if viewer == rules.Public || viewer.Plays(due) {
		return max(due, t.factions[0].ID)
	}
	return viewer.Factions().First()
}

// plays reports whether a faction takes part in this game.
func (t *Table) plays(id board.FactionID) bool {
	return slices.ContainsFunc(t.factions, func(f board.Faction) bool { return f.ID == id })
}

func (t *Table) sideName(s match.Seat) string {
	if s.Len() > 1 {
		return "the " + t.match.Info().SeatName(s)
	}
	return t.words.Faction(board.FactionID(s.First()))
}

// player returns who sits in a seat.
func (t *Table) player(s rules.Seat) match.Player { return t.match.Player(match.Seat(s)) }

// refuse says why a click did nothing.
func (t *Table) refuse(why words.Sentence) {
	t.seat.Refuse(t.line(why))
	t.tips.rest(t.b)
}

// ask opens a dialog with a question and two answers.
func (t *Table) ask(title, text, yes string, do func()) { t.seat.Ask(title, text, yes, do) }

// cited returns a sentence and a link to its rule.
func (t *Table) cited(s words.Sentence, style render.Style, ink render.Ink) []kit.Span {
	return t.seat.Cited(t.line(s), style, ink)
}

// line gives a sentence its rule's number in this board's book.
func (t *Table) line(s words.Sentence) match.Line {
	return match.Line{Text: s.Text, Rule: t.board.Cite(s.Rule)}
}

func (t *Table) openRule(id string) { t.seat.OpenRule(t.board.Cite(id)) }

func (t *Table) gameMenu(under render.Rect) {
	t.seat.OpenMenu(render.Pt(under.X, under.Bottom()+2), t.adviceItem(),
		seat.Link("Battle calculator", render.SymbolTarget, t.links.Calculator),
		seat.Link("Dice", render.SymbolDie, t.links.Dice))
}

// Keys lists the table's keys and gestures, for the keys page.
var Keys = slices.Concat(seat.Keys, []seat.Shortcut{
	{Keys: "Right-click", Does: "A block's or an area's own menu"},
	{Keys: string(calculatorKey), Does: "The calculator, for the area under the pointer"},
	{Keys: "C, G", Does: "Your cards; the government table"},
	{Keys: "Double-click", Does: "Play a card at once; pick up an area's blocks"},
	{Keys: "Shift-click", Does: "Add a block from anywhere to those selected"},
	{Keys: "R", Does: "Another route to the area under the pointer"},
	{Keys: string(queueKey), Does: "Queue government plays"},
	{Keys: "Wheel, + and −", Does: "Zoom"},
	{Keys: "Drag, arrows, WASD", Does: "Pan"},
	{Keys: "F", Does: "Fit the whole board"},
	{Keys: "O, K", Does: "The next overlay; the key to the map"},
})
