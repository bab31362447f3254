package teach

import "triumph/game/internal/match"

// Subject is what a game tells the lessons and the coach about itself.
type Subject interface {
	Game() match.Game
	// Position reads the scenario file of a step.
	Position(name string, data []byte) (Position, error)
	// Follow keeps each label on its piece, in a game whose pieces change their keys. It is given every event once.
	Follow(Labels, []match.Event)
	// Vocabulary lists every word that Words, Situation or [match.Event.Words] can give, and the kinds of thing to show.
	Vocabulary() []string

	// Actions lists all that the deciding seat, whose view this is, may do.
	Actions(match.View) []string
	// Words returns what lessons match of one of those.
	Words(v match.View, action string) []string
	// Plainest returns the least that the rules allow, for a rival that has no script.
	Plainest(match.View) string

	// Situation returns the words that the coach's notes match of the view's decision.
	Situation(match.View) []string
	// Alarms lists what the deciding seat should be told once a year, worst first.
	Alarms(match.View) []Advice
}

// Position is where a lesson's match starts.
type Position struct {
	Title  string
	Start  any // for [match.Options]
	Labels Labels
}

// Labels gives the keys of the pieces that a position has named.
type Labels map[string]string
