package main

import (
	"math"
	"slices"

	"triumph/game/internal/blocks/ai"
	"triumph/rules/board"
)

// How a slope of so many standard errors becomes a change in a trait's logarithm.
const (
	traitStep, traitDoubt = 0.2, 0.8  // for each standard error, beyond so many
	cueStep, cueDoubt     = 0.09, 1.0 // likewise, for each standard deviation of a cue
	// chance is the mean square of a trait's slopes, in standard errors, below which they are put down to chance.
	chance = 1.25
)

// duties are the traits by which a side minds the leader. They never move: a league of computers
// teaches each to leave the leader to the others, and a person would soon profit by that.
var duties = []string{"Envy", "Alarm", "Spite", "Foes", "Dismay", "Conquerors", "Balance", "Spoiling", "Earnest"}

const cueCount = len(ai.CueNames)

// slope is the evidence that more of a weight wins more.
type slope struct{ sum, square float64 }

// errors returns it in standard errors.
func (s slope) errors() float64 { return s.sum / math.Sqrt(s.square+1) }

// beyond returns what is left of x when so much is doubted.
func beyond(x, doubt float64) float64 { return math.Copysign(max(0, math.Abs(x)-doubt), x) }

// slopes holds all the evidence so far. A weight stands as far from its start as its evidence is strong, so it comes
// back when it has gone too far, and most never move.
type slopes struct {
	of           [board.Neutral][][cueCount]slope // by faction, trait and cue; faction 0 is all of them together
	years        float64
	mean, square [cueCount]float64 // of the cues
}

// see adds a year to the cues' means.
func (s *slopes) see(cues *ai.Cues) {
	s.years++
	for j, cue := range cues {
		s.mean[j] += (float64(cue) - s.mean[j]) / s.years
		s.square[j] += (float64(cue*cue) - s.square[j]) / s.years
	}
}

func (s *slopes) spread(cue int) float64 {
	return math.Sqrt(max(0.04, s.square[cue]-s.mean[cue]*s.mean[cue]))
}

// add counts a year of a faction's, which gained so much with these jogs.
func (s *slopes) add(f board.FactionID, jogs []float64, cues *ai.Cues, gain float64) {
	credit := [cueCount]float64{gain}
	for j := 1; j < cueCount; j++ {
		credit[j] = gain * (float64(cues[j]) - s.mean[j])
	}
	for _, who := range [...]board.FactionID{0, f} {
		if s.of[who] == nil {
			s.of[who] = make([][cueCount]slope, len(jogs))
		}
		for t, way := range jogs {
			for j, c := range credit {
				s.of[who][t][j].sum += way * c
				s.of[who][t][j].square += c * c
			}
		}
	}
}

// steps returns how far one body of evidence moves a trait, and each of its leaning's weights.
func (s *slopes) steps(evidence *[cueCount]slope) (trait float64, weights [cueCount]float64) {
	square := 0.0
	for _, e := range evidence[1:] {
		square += e.errors() * e.errors() / float64(cueCount-1)
	}
	belief := min(1, 2*max(0, 1-chance/(square+1e-9)))
	for j := 1; j < cueCount; j++ {
		weights[j] = belief * cueStep * beyond(evidence[j].errors(), cueDoubt) / s.spread(j)
	}
	return traitStep * beyond(evidence[0].errors(), traitDoubt), weights
}

// climb returns a faction's style, moved up its own slopes and those that all share.
func (s *slopes) climb(f board.FactionID, style ai.Style, pace float64) ai.Style {
	if s.of[f] == nil {
		return style
	}
	start, t := style.Leanings, -1
	style.Leanings = ai.Leanings{}
	for name, trait := range style.All() {
		if t++; slices.Contains(duties, name) {
			continue
		}
		l := ai.Leaning{Trait: t}
		if i := slices.IndexFunc(start, func(l ai.Leaning) bool { return l.Trait == t }); i >= 0 {
			l = start[i]
		}
		for _, evidence := range [...][][cueCount]slope{s.of[0], s.of[f]} {
			step, weights := s.steps(&evidence[t])
			*trait *= math.Exp(pace * step)
			for j, w := range weights { // the first cue is always 1, and keeps the mean lean at 0
				l.Weights[j] += float32(pace * w)
				l.Weights[0] -= float32(pace * w * s.mean[j])
			}
		}
		*trait = max(0.01, hundredths(*trait))
		for j, w := range l.Weights {
			l.Weights[j] = float32(hundredths(float64(w)))
		}
		if l.Weights != (ai.Cues{}) {
			style.Leanings = append(style.Leanings, l)
		}
	}
	return style
}

func hundredths(x float64) float64 { return math.Round(100*x) / 100 }
