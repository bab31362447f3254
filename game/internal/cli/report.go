package cli

import (
	"fmt"
	"io"
	"math"
	"os"
	"slices"
	"strings"
	"text/tabwriter"

	"triumph/game/internal/match"
)

// tally adds up sim's games.
type tally struct {
	like           *match.Match // has the games' scenario and seats
	played, failed int
	wins           map[match.Seat]int
	victories      map[string]int
	years          int
	decisions      int
	happenings     []happening
}

// happening is something that the report counts.
type happening struct {
	name         string
	games, total int
}

func newTally(like *match.Match) *tally {
	return &tally{like: like, wins: map[match.Seat]int{}, victories: map[string]int{}}
}

func (t *tally) add(o outcome) {
	if o.err != nil {
		t.failed++
		return
	}
	t.played++
	t.victories[o.Victory]++
	t.years += o.Year
	t.decisions += o.Decisions
	for _, seat := range t.like.Seats() {
		if slices.ContainsFunc(t.like.Info().Keys(seat),
			func(key string) bool { return slices.Contains(o.Winners, key) }) {
			t.wins[seat]++
		}
	}
	for i, count := range o.Counts {
		if i == len(t.happenings) {
			t.happenings = append(t.happenings, happening{name: count.Name})
		}
		t.happenings[i].games += min(count.N, 1)
		t.happenings[i].total += count.N
	}
}

func (t *tally) print(out io.Writer) {
	if t.played == 0 {
		return
	}
	n, info := float64(t.played), t.like.Info()
	w := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	games := "games"
	if t.played == 1 {
		games = "game"
	}
	fmt.Fprintf(w, "%d %s of %s, on average ending in %.1f after %.0f decisions\n\n",
		t.played, games, t.like.Title(), float64(t.years)/n, float64(t.decisions)/n)
	fmt.Fprintln(w, "seat\tplayer\twins\tshare\t95% interval")
	for _, seat := range t.like.Seats() {
		p := t.like.Player(seat)
		player := strings.TrimSuffix(p.Kind.String()+":"+p.Personality, ":")
		low, high := wilson(t.wins[seat], t.played)
		fmt.Fprintf(w, "%s\t%s\t%d\t%.1f%%\t%.1f%% to %.1f%%\n",
			info.SeatName(seat), player, t.wins[seat], 100*float64(t.wins[seat])/n, 100*low, 100*high)
	}
	fmt.Fprintln(w, "\nvictory\tgames")
	for _, victory := range info.Victories {
		fmt.Fprintf(w, "%s\t%d\n", victory, t.victories[victory])
	}
	fmt.Fprintln(w, "\nevent\tgames with it\tfor each game")
	for _, h := range t.happenings {
		if h.name != "" {
			fmt.Fprintf(w, "%s\t%d\t%.1f\n", h.name, h.games, float64(h.total)/n)
		}
	}
	_ = w.Flush() // There is nowhere to report that the terminal has gone.
}

// wilson returns the 95% score interval of a share, which is sound near 0 and 1 too.
func wilson(wins, games int) (low, high float64) {
	const z = 1.959964
	k, n := float64(wins), float64(games)
	centre, spread := k+z*z/2, z*math.Sqrt(k*(n-k)/n+z*z/4)
	return max(0, (centre-spread)/(n+z*z)), min(1, (centre+spread)/(n+z*z))
}

// progress rewrites one line on a terminal; elsewhere it prints a line at each tenth.
type progress struct {
	out         io.Writer
	terminal    bool
	done, total int
}

func newProgress(out io.Writer, total int) *progress {
	p := &progress{out: out, total: total}
	if f, ok := out.(*os.File); ok {
		info, err := f.Stat()
		p.terminal = err == nil && info.Mode()&os.ModeCharDevice != 0
	}
	p.show()
	return p
}

func (p *progress) advance() {
	p.done++
	p.show()
}

func (p *progress) text() string { return fmt.Sprintf("%d of %d games played", p.done, p.total) }

func (p *progress) show() {
	if p.terminal {
		fmt.Fprint(p.out, p.text())
	} else if p.done > 0 && 10*p.done/p.total > 10*(p.done-1)/p.total {
		fmt.Fprintln(p.out, p.text())
	}
}

func (p *progress) clear() {
	if p.terminal {
		fmt.Fprintf(p.out, "\r%*s\r", len(p.text()), "")
	}
}
