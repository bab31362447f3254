package arena

import (
	"fmt"
	"io"
	"math"
	"time"

	"triumph/rules"
	"triumph/rules/board"
)

// Match is games of one lone player against two of another.
type Match struct {
	Lone, Others Player
	Options      rules.Options // game i has Options.Seed + i
	Games        int
}

// Game returns game i, and the faction of the lone seat.
func (m *Match) Game(b *board.Board, i int) (Game, board.FactionID) {
	g := Game{Options: m.Options}
	g.Options.Seed += uint64(i)
	lone := m.Lone.Faction(b, i)
	var allies board.FactionSet
	if m.Options.TwoPlayer {
		allies = board.SetOf(b.TwoPlayer().Allies...)
	}
	for _, f := range b.Factions() {
		player := m.Others
		if f.ID == lone || allies.Has(f.ID) && allies.Has(lone) {
			player = m.Lone
		}
		g.Styles[f.ID] = player.Style(f.Key, SeatSeed(g.Options.Seed, f.ID))
	}
	return g, lone
}

// Score is wins out of games; a shared win counts as its share.
type Score struct {
	Wins  float64
	Games int
}

// Add counts a game for a faction.
func (s *Score) Add(r *Record, f board.FactionID) {
	if s.Games++; r.Winners.Has(f) {
		s.Wins += 1 / float64(r.Winners.Len())
	}
}

// Rate returns the share of games won.
func (s Score) Rate() float64 { return s.Wins / float64(max(s.Games, 1)) }

// String gives the rate with its 95% Wilson interval.
func (s Score) String() string {
	const z = 1.96
	n, p := float64(s.Games), s.Rate()
	middle, half := p+z*z/(2*n), z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n))
	return fmt.Sprintf("%.0f%% (%.0f-%.0f)", 100*p, max(0, 100*(middle-half)/(1+z*z/n)), 100*(middle+half)/(1+z*z/n))
}

// Table is the results of a match.
type Table struct {
	Lone            Score
	LoneAs, Faction [board.Neutral]Score
	Victories       [rules.Hegemony + 1]int
	With            map[rules.EventKind]int // games in which each kind of event occurred
	WithSeaBattle   int
	Years           int
	// Thought is the lone seat's time spent choosing; Longest its most in one phase.
	Thought, Longest time.Duration
	Failures         []error
}

// Play plays the match, and shows progress the table after each game.
func (m *Match) Play(b *board.Board, progress func(*Table)) Table {
	var t Table
	for i := range m.Games {
		g, lone := m.Game(b, i)
		g.Timed = true
		r, err := g.Play(b)
		if err != nil {
			t.Failures = append(t.Failures, err)
			continue
		}
		t.Add(b, &r, lone)
		progress(&t)
	}
	return t
}

// Add counts a game.
func (t *Table) Add(b *board.Board, r *Record, lone board.FactionID) {
	t.Lone.Add(r, lone)
	t.LoneAs[lone].Add(r, lone)
	for _, f := range b.Factions() {
		t.Faction[f.ID].Add(r, f.ID)
	}
	t.Victories[r.Victory]++
	if t.With == nil {
		t.With = map[rules.EventKind]int{}
	}
	for kind := range r.Events {
		t.With[kind]++
	}
	t.WithSeaBattle += min(r.SeaBattles, 1)
	t.Years, t.Thought, t.Longest = t.Years+r.Year, t.Thought+r.Thought[lone], max(t.Longest, r.Longest[lone])
}

// Print writes the table out.
func (t *Table) Print(w io.Writer, b *board.Board) {
	games := max(t.Lone.Games, 1)
	fmt.Fprintf(w, "lone seat %v of %d:", t.Lone, t.Lone.Games)
	for _, f := range b.Factions() {
		if t.LoneAs[f.ID].Games > 0 {
			fmt.Fprintf(w, " %s %v", f.Key, t.LoneAs[f.ID])
		}
	}
	fmt.Fprint(w, "\nany seat:")
	for _, f := range b.Factions() {
		fmt.Fprintf(w, " %s %v", f.Key, t.Faction[f.ID])
	}
	for v := rules.EconomicVictory; v <= rules.Hegemony; v++ {
		fmt.Fprintf(w, ", %v %d", v, t.Victories[v])
	}
	fmt.Fprintf(w, "\ngames with: war %d, sea battle %d, invasion %d, blockade %d, USA %d; mean end %.1f; thought %v a game, %v at most a phase\n",
		t.With[rules.WarDeclared], t.WithSeaBattle, t.With[rules.Invaded], t.With[rules.BlockadeHeld], t.With[rules.USAJoined],
		float64(t.Years)/float64(games), (t.Thought / time.Duration(games)).Round(time.Millisecond), t.Longest.Round(time.Millisecond))
}
