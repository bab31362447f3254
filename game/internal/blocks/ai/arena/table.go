package arena

import (
	"fmt"
	"io"
	"math"
	"time"

	"triumph/rules"
	"triumph/rules/board"
)

// Score is wins out of games; a shared win counts as its share.
type Score struct {
	Wins  float64
	Games int
}

// Add counts a game for a seat.
func (s *Score) Add(r *Record, seat board.FactionSet) {
	s.Games++
	s.Wins += float64((r.Winners & seat).Len()) / float64(r.Winners.Len())
}

// count adds a game in which something did or did not happen.
func (s *Score) count(happened bool) {
	if s.Games++; happened {
		s.Wins++
	}
}

// Rate returns the share of games won.
func (s Score) Rate() float64 { return s.Wins / float64(max(s.Games, 1)) }

// Bounds returns the Wilson interval of the rate, so many standard errors wide.
func (s Score) Bounds(z float64) (low, high float64) {
	if s.Games == 0 {
		return 0, 1
	}
	n, p := float64(s.Games), s.Rate()
	middle, half := p+z*z/(2*n), z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n))
	return max(0, (middle-half)/(1+z*z/n)), (middle + half) / (1 + z*z/n)
}

// String gives the rate with its 95% interval.
func (s Score) String() string {
	low, high := s.Bounds(1.96)
	return fmt.Sprintf("%.0f%% (%.0f-%.0f)", 100*s.Rate(), 100*low, 100*high)
}

// longWar is the New Years of war after which the USA's army should have been in a battle.
const longWar = 3

// Table is the results of a match.
type Table struct {
	Lone            Score
	LoneAs, Faction [board.Neutral]Score
	Victories       [rules.Hegemony + 1]int
	Feats           [featEnd]int // the games with each
	Failures        []error

	// How often there was a war, one by the middle of the game, and so on; and a long one that the USA's troops fought in.
	war, earlyWar, seaBattle, invasion, blockade, usa Score
	unused                                            Score
	deals, broken                                     int
	years, battles, contests                          int
	// thought is the lone seat's time spent choosing; longest its most in one phase.
	thought, longest time.Duration
}

// Add counts a game.
func (t *Table) Add(b *board.Board, r *Record, lone board.FactionSet) {
	t.Lone.Add(r, lone)
	t.LoneAs[lone.First()].Add(r, lone)
	for _, f := range b.Factions() {
		t.Faction[f.ID].Add(r, board.SetOf(f.ID))
	}
	t.Victories[r.Victory]++
	for feat := range r.Feats.All() {
		t.Feats[feat]++
	}
	t.war.count(r.FirstWar != 0)
	t.earlyWar.count(r.FirstWar != 0 && r.FirstWar <= midGame(b))
	t.seaBattle.count(r.SeaBattles > 0)
	t.invasion.count(r.Invasions > 0)
	t.blockade.count(r.Blockades > 0)
	if r.USAYears >= longWar {
		t.usa.count(r.USAFought)
	}
	t.unused.Wins, t.unused.Games = t.unused.Wins+float64(r.Unused), t.unused.Games+r.Commands
	t.years, t.battles, t.contests = t.years+r.Year, t.battles+r.Battles, t.contests+r.Contests
	t.deals, t.broken = t.deals+r.Deals, t.broken+r.Broken
	t.thought, t.longest = t.thought+r.Thought[lone.First()], max(t.longest, r.Longest[lone.First()])
}

func midGame(b *board.Board) int { return (b.Setups()[0].FirstYear + b.Setups()[0].LastYear) / 2 }

// Print writes the table out.
func (t *Table) Print(w io.Writer, b *board.Board) {
	games := float64(max(t.Lone.Games, 1))
	fmt.Fprintf(w, "lone seat %v of %d:", t.Lone, t.Lone.Games)
	for _, f := range b.Factions() {
		if t.LoneAs[f.ID].Games > 0 {
			fmt.Fprintf(w, " %s %v", f.Key, t.LoneAs[f.ID])
		}
	}
	fmt.Fprint(w, "\nany seat:")
	for _, f := range b.Factions() {
		fmt.Fprintf(w, " %s %.0f%%", f.Key, 100*t.Faction[f.ID].Rate())
	}
	for v := rules.EconomicVictory; v <= rules.Hegemony; v++ {
		fmt.Fprintf(w, ", %v %d", v, t.Victories[v])
	}
	fmt.Fprintf(
		w,
		"\ngames with: war %.0f, war by %d %.0f, sea battle %.0f, invasion %.0f, blockade %.0f",
		t.war.Wins,
		midGame(b),
		t.earlyWar.Wins,
		t.seaBattle.Wins,
		t.invasion.Wins,
		t.blockade.Wins,
	)
	if b.Regions().China.Empty() {
		fmt.Fprintf(w, "; the USA's troops fought in %.0f of %d long wars\n", t.usa.Wins, t.usa.Games)
	} else {
		t.printFeats(w)
	}
	fmt.Fprintf(
		w,
		"means: end %.1f, %.1f battles, %.1f contested cards; %.0f%% of wartime commands unused; thought %v a game, %v at most a phase\n",
		float64(t.years)/games,
		float64(t.battles)/games,
		float64(t.contests)/games,
		100*t.unused.Rate(),
		(t.thought / time.Duration(games)).Round(time.Millisecond),
		t.longest.Round(time.Millisecond),
	)
	if t.deals > 0 {
		fmt.Fprintf(w, "deals: %d kept, %d broken\n", t.deals-t.broken, t.broken)
	}
}
