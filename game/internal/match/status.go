package match

// Status is where a game stands. All of it is public, except Turn.Opens.
type Status struct {
	Mode     string
	Variants []string
	Seats    []Seat // in the order of their first sides
	Date     Date
	Pending  Decision // zero once the game is over
	Turn     Turn
	Result   Result // zero until then
}

// Date is a point in the game's calendar.
type Date struct {
	Year  int
	Phase string // a key, like "spring"
	Text  string // like "Spring 1939"
}

// Decision is what a game waits for.
type Decision struct {
	Seat Seat
	Side Side   // the one of the seat's sides that it concerns
	Kind string // a key, like "produce"
	Rule string // its number in the rule book
}

// Turn tells one turn from another, for taking a whole turn back. A decision
// begins a turn if it Opens one, or if the date or the mover has changed since the seat's last.
type Turn struct {
	Mover Side // 0 outside the players' own turns
	Opens bool // true only in the deciding seat's view
}

// Result is how a game ended.
type Result struct {
	Victory string // one of [Info.Victories]
	Winners Seat
	Title   string   // like "The Axis wins"
	Lines   []string // how and why
	Rule    string
}

// Standing is how well a side is doing, for the chart of a game.
type Standing struct {
	Production int
	VP         int // secret until the game is over
}

// Line is a sentence for the player: a prompt, or a line of the log.
type Line struct {
	Text, Rule string

	// The rest is for the log.
	Index    int    // of its first event, in the list that was told
	When     string // the heading that it comes under, like "Spring 1939"
	Side     Side   // who did it, or 0
	Area     string // the key of where it happened, or empty
	Category string // a name to filter by, like "Combat"
	Weight   Weight
}

// Weight is how much a line of the log matters.
type Weight uint8

// The weights, least first.
const (
	Detail   Weight = iota + 1 // for a full log
	Ordinary                   // for any log
	Headline                   // worth emphasis
)

// Count is how often something happened in one game.
type Count struct {
	Key  string // in a game's JSON line; empty leaves it out
	Name string // in sim's report; empty leaves it out
	N    int
}

// Refusal is why the rules turn an action down.
type Refusal struct {
	Code, Rule string
	Text       string // a sentence for the deciding seat
	Cause      error  // in the game's own terms; it may be nil
}

// Error returns the sentence.
func (r *Refusal) Error() string { return r.Text }

// Unwrap returns the cause.
func (r *Refusal) Unwrap() error { return r.Cause }
