package odds

import (
	"math"

	"triumph/rules"
	"triumph/rules/board"
)

// Score is a faction's victory points as a seat should expect them.
type Score struct {
	Likely  int     // the median
	Winning float64 // the chance that they are enough to win (16.2)
	Certain bool
}

// LikelyScore weighs what a faction's chits and vault may hold. Chits come from the pool less the seat's
// own; each unseen technology is as likely to be a stage of the bomb as any that the faction lacks.
func LikelyScore(v *rules.View, f board.FactionID) Score {
	s := v.Score(f)
	if s.Total.Min == s.Total.Max {
		score := Score{Likely: s.Total.Min, Certain: true}
		if score.Likely >= rules.PointsToWin {
			score.Winning = 1
		}
		return score
	}
	sure := s.Total.Min - s.Dividends.Min
	var score Score
	below := 0.0
	for extra, chance := range convolve(chitChances(v, f), stageChances(v, f)) {
		if below < 0.5 {
			score.Likely = sure + extra
		}
		below += chance
		if sure+extra >= rules.PointsToWin {
			score.Winning += chance
		}
	}
	return score
}

func convolve(a, b []float64) []float64 {
	sum := make([]float64, len(a)+len(b)-1)
	for i, p := range a {
		for j, q := range b {
			sum[i+j] += p * q
		}
	}
	return sum
}

// chitChances returns the chance of each total of a rival's peace dividends (4.4).
func chitChances(v *rules.View, f board.FactionID) []float64 {
	var own, ownPoints int
	for mine := range v.Seat().Factions().All() {
		own, ownPoints = own+v.Faction(mine).Dividends, ownPoints+v.Score(mine).Dividends.Min
	}
	pool := v.Board().Dividends()
	chances, total := make([]float64, v.Score(f).Dividends.Max+1), 0.0
	draws(pool, own, func(rest []board.Dividend, points int, ways float64) {
		if points != ownPoints {
			return
		}
		draws(rest, v.Faction(f).Dividends, func(_ []board.Dividend, points int, more float64) {
			chances[points] += ways * more
			total += ways * more
		})
	})
	for i := range chances {
		chances[i] /= total
	}
	return chances
}

// draws visits each mix of n chits from a pool, with what it leaves, its worth, and the ways to draw it.
func draws(pool []board.Dividend, n int, visit func(rest []board.Dividend, points int, ways float64)) {
	if len(pool) == 0 {
		if n == 0 {
			visit(nil, 0, 1)
		}
		return
	}
	kind := pool[0]
	for k := range min(n, kind.Count) + 1 {
		draws(pool[1:], n-k, func(rest []board.Dividend, points int, ways float64) {
			left := append([]board.Dividend{{VP: kind.VP, Count: kind.Count - k}}, rest...)
			visit(left, points+k*kind.VP, ways*choose(kind.Count, k))
		})
	}
}

func choose(n, k int) float64 {
	ways := 1.0
	for i := range k {
		ways *= float64(n-i) / float64(i+1)
	}
	return ways
}

// stageChances returns the chance of each number of stages of the bomb beyond those that are known.
func stageChances(v *rules.View, f board.FactionID) []float64 {
	rival, stages := v.Faction(f), v.Score(f).Atomic
	var atomic, lacking float64
	for _, tech := range v.Board().Techs() {
		if tech.Effect != board.CopyRevealed && !(rival.Revealed | rival.SeenVault).Has(tech.ID) {
			lacking++
			if tech.Effect == board.Atomic {
				atomic++
			}
		}
	}
	p, unseen := atomic/max(1, lacking), max(0, rival.VaultSize-rival.SeenVault.Len())
	chances := make([]float64, stages.Max-stages.Min+1)
	for k := range unseen + 1 {
		chances[min(k, len(chances)-1)] += choose(unseen, k) * math.Pow(p, float64(k)) * math.Pow(1-p, float64(unseen-k))
	}
	return chances
}
