package ai

import (
	"math"
	"math/bits"
	"slices"

	"triumph/rules"
)

const (
	fewestWorlds, mostWorlds = 2, 256
	hopeless, certain        = 0.02, 0.98 // chances beyond which no choice matters
	clearLead                = 3          // standard errors
)

// entrant is a whole-turn plan or a campaign, and how it has done on the worlds tried so far.
type entrant struct {
	turnPlan
	campaign Campaign
	style    Style
	results  []float64
	favour   float64 // in win probability, for being what the planner prefers
	rash     float64 // likewise, for a war whose later costs a short playout cannot show
}

func (e *entrant) mean() float64 {
	total := 0.0
	for _, r := range e.results {
		total += r
	}
	return total / float64(len(e.results))
}

// merit is the mean result, with a favour that fades as the evidence grows.
func (e *entrant) merit() float64 {
	return e.mean() + e.favour/math.Sqrt(float64(len(e.results))) - e.rash
}

// outruns reports whether more worlds are unlikely to put another plan ahead.
func (e *entrant) outruns(other *entrant) bool {
	n, gap, square := float64(len(e.results)), e.mean()-other.mean(), 0.0
	for w, r := range e.results {
		miss := r - other.results[w] - gap
		square += miss * miss
	}
	return n >= 8 && e.merit()-other.merit()+0.003 > clearLead*math.Sqrt(square)/n
}

// trial returns an entrant's chance of winning on the imagined world with a number.
type trial func(w int, world *rules.State, e *entrant) float64

// race plays the plans forward on the same imagined worlds, and drops the worse half after
// each round. The rounds share so many thousand units of work equally. Half-way, if there
// is work to spare, improve may add to the field.
func (m searcher) race(field []entrant, work float64, try trial, improve func([]entrant) []entrant) *entrant {
	end := m.left - int(1000*work)
	for len(field) > 1 && m.left > end {
		rounds := bits.Len(uint(len(field)-1)) + btoi(improve != nil)
		least, stop := max(fewestWorlds, len(field[0].results)), m.left-(m.left-end)/rounds
		for w := 0; w < least || m.left > stop && w < min(4*least, mostWorlds); w++ {
			world := m.v.Sample(m.dice(uint64(w)))
			for i := range field {
				if e := &field[i]; len(e.results) == w {
					e.results = append(e.results, try(w, &world, e))
				}
			}
		}
		slices.SortStableFunc(field, func(x, y entrant) int { return cmpDown(x.merit(), y.merit()) })
		if len(field[0].results) >= 4 && (field[0].mean() < hopeless || field[0].mean() > certain) {
			break
		}
		if field = cull(field); improve != nil && len(field) <= 4 {
			if m.left-end > int(1000*work)/3 {
				field = improve(field)
			}
			improve = nil
		}
	}
	return &field[0]
}

// cull keeps the better half of a sorted field, less those that the leader outruns. The planner's
// own plan stays in as the one to beat, and a runner-up stays until it has had a fair trial.
func cull(field []entrant) []entrant {
	keep := max((len(field)+1)/2, 2*btoi(len(field[0].results) < mostWorlds/4))
	if own := slices.IndexFunc(field, func(e entrant) bool { return e.favour > 0 }); own >= keep && keep > 1 {
		field[keep-1] = field[own]
	}
	rest := slices.DeleteFunc(field[1:keep], func(e entrant) bool { return field[0].outruns(&e) })
	return field[:1+len(rest)]
}
