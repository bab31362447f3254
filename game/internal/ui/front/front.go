// Package front is what a game gives the window: its table, its map and its
// part in the menus. The menus know a game by nothing else.
package front

import (
	"triumph/game/internal/book"
	"triumph/game/internal/challenge"
	"triumph/game/internal/match"
	"triumph/game/internal/teach"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/page"
	"triumph/game/internal/ui/seat"
	"triumph/render"
	"triumph/rules/board"
)

// Front is a game that can be played in the window. Only Load touches its data.
type Front struct {
	Game    match.Game
	Name    string // on the title screen's choice of game
	Tagline string // under the logo
	// Credit names the board game, its designers and its publisher, to follow "An unofficial adaptation of".
	Credit string
	// Challenges may be nil.
	Challenges *challenge.Source
	// Load is called each time that the game is chosen, so it should keep what it returns.
	Load func() (*Parts, error)
}

// Parts is a game's data and screens.
type Parts struct {
	Atlas *render.Atlas
	Book  *book.Book
	// Area returns the atlas's id for an area's key, or 0.
	Area      func(key string) board.AreaID
	NewTable  func(*kit.Env, *match.Match, seat.Links) seat.Screen
	NewViewer func() Viewer

	// The rest may be left out.
	Keys    []seat.Shortcut // the table's own
	Lessons func() (*teach.Course, error)
	Tools   []Tool
	Means   string // what the chart calls a [match.Standing]'s Production
	// Tabs returns more pages for the end of a game.
	Tabs func(*match.Match) []Tab
	// Wars, if set, lists the declarations of war in a finished match, for its charts.
	Wars func(*match.Match) []page.Mark
	// Debrief returns the screen that looks back over a finished match, but for the first actions, through
	// which a guide led. It calls play to start a new one.
	Debrief func(env *kit.Env, m *match.Match, led int, play func(*match.Match)) kit.Screen
	// Pieces draws a seat's pieces at the right of r, and cuts off the room that they take.
	Pieces func(b *kit.Builder, r *render.Rect, s match.Seat)
	Goal   int // the victory points that win, for the chart
}

// Use makes the parts those that screens draw with.
func (p *Parts) Use(env *kit.Env) { env.Atlas, env.Board, env.Book = p.Atlas, p.Atlas.Board(), p.Book }

// Tool is a screen of a game's own that the title screen offers.
type Tool struct {
	Label string
	Icon  render.Symbol
	Open  func() kit.Screen
}

// Tab is a page of the end screen.
type Tab struct {
	Label string
	Build func(*kit.Builder, render.Rect)
}

// Viewer shows positions that cannot be played: a game's past, and its end.
type Viewer interface {
	// Show hands over the position to draw, and all that had been seen by then.
	Show(v match.View, seen []match.Event)
	// BuildMap draws its map.
	BuildMap(*kit.Builder, render.Rect)
	// BuildHoldings draws what it tells of a side's forces, cards and the like.
	BuildHoldings(*kit.Builder, render.Rect, match.Side)
	// Look brings an area into view, given its key.
	Look(area string)
	// Score returns what it tells of how a side stands.
	Score(match.Side) Score
	// Milestone reports whether the timeline marks an event, such as the start of a war.
	Milestone(match.Event) bool
}

// Score is how a side stands.
type Score struct {
	VP      string // like "12", or "about 13" if some are secret
	Figures string // a short line, like "IND 12  POP 11  RES 6"
	Tip     string
	Parts   []Points // what the points come from, once the game is over; at most seven
}

// Points is one part of a score.
type Points struct {
	Symbol render.Symbol
	Name   string
	N      int
}
