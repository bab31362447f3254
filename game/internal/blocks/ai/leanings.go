package ai

import (
	_ "embed" // for the learnt leanings
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"slices"
	"sync"

	"triumph/rules"
)

// CueNames names what a thinker notes of its position when it reviews its campaign.
var CueNames = [...]string{
	"always",
	"late",
	"opening",
	"last-years",
	"at-war",
	"rivals-at-war",
	"room",
	"short-of-res",
	"lead",
	"near-win",
	"rival-near-win",
	"threat",
	"rival-conquest",
	"own-conquest",
	"atomic",
	"rival-atomic",
	"outgunned",
	"marching",
	"rival-neglect",
	"rival-zeal",
	"cards",
}

// Cues is a number for each of CueNames: as noted, of about 1 at most, or a weight for that.
type Cues [len(CueNames)]float32

// Leaning makes a trait depend on the position: its logarithm moves by each cue times a weight.
type Leaning struct {
	Trait   int // its place in Traits
	Weights Cues
}

// Leanings is a faction's leanings. Its JSON gives weights by trait and cue.
type Leanings []Leaning

// furthestLean bounds a leaning, for positions unlike any that it was learnt in.
const furthestLean = 2.5

// bend leans traits as the cues say.
func (ls Leanings) bend(t *Traits, cues *Cues) {
	traits := reflect.ValueOf(t).Elem()
	for i := range ls {
		var lean float32
		for j, cue := range cues {
			lean += ls[i].Weights[j] * cue
		}
		trait := traits.Field(ls[i].Trait)
		trait.SetFloat(trait.Float() * math.Exp(clamp(float64(lean), -furthestLean, furthestLean)))
	}
}

// MarshalJSON leaves out the weights that are 0.
func (ls Leanings) MarshalJSON() ([]byte, error) {
	named := map[string]map[string]float32{}
	for _, l := range ls {
		weights := map[string]float32{}
		for j, w := range l.Weights {
			if w != 0 {
				weights[CueNames[j]] = w
			}
		}
		named[reflect.TypeFor[Traits]().Field(l.Trait).Name] = weights
	}
	return json.Marshal(named)
}

// UnmarshalJSON refuses a trait or a cue that does not exist.
func (ls *Leanings) UnmarshalJSON(data []byte) error {
	var named map[string]map[string]float32
	if err := json.Unmarshal(data, &named); err != nil {
		return err
	}
	*ls = Leanings{}
	for trait, weights := range named {
		field, ok := reflect.TypeFor[Traits]().FieldByName(trait)
		if !ok {
			return fmt.Errorf("there is no trait %q", trait)
		}
		l := Leaning{Trait: field.Index[0]}
		for cue, w := range weights {
			j := slices.Index(CueNames[:], cue)
			if j < 0 {
				return fmt.Errorf("there is no cue %q", cue)
			}
			l.Weights[j] = w
		}
		*ls = append(*ls, l)
	}
	slices.SortFunc(*ls, func(x, y Leaning) int { return x.Trait - y.Trait })
	return nil
}

// Schooling is what the league has taught one faction.
type Schooling struct {
	Traits   Traits   `json:"traits"`
	Leanings Leanings `json:"leanings,omitempty"`
}

//go:embed hard.json
var hardJSON []byte

var schooled = sync.OnceValue(func() (all map[string]Schooling) {
	if err := json.Unmarshal(hardJSON, &all); err != nil {
		panic(err)
	}
	return all
})

// Schooled returns the style of hard for the faction with this key, less its personality and its search.
func Schooled(faction string) Style {
	s, ok := schooled()[faction]
	if !ok {
		return Style{Traits: Tuned(faction), Wily: true}
	}
	return Style{Traits: s.Traits, Leanings: s.Leanings, Wily: true, Frugal: true}
}

// note reads a campaign's cues from the outlook, in the order of CueNames.
func (m strategist) note(c *Campaign) {
	m.survey()
	var points, atomic, army, neglect, zeal float64
	othersFight := false
	for _, r := range m.rivals {
		s := &m.of[r]
		points, atomic, army = max(points, s.points), max(atomic, s.atomic), max(army, m.army[r].Total())
		neglect, zeal = max(neglect, s.neglect), max(zeal, s.zeal)
		othersFight = othersFight || s.Enemies != 0 && !s.Enemies.Has(m.me)
	}
	own := m.own
	for j, cue := range [...]float64{
		1,
		float64(5-m.yearsLeft) / 5,
		clamp(float64(m.yearsLeft-7)/2, 0, 1),
		clamp(float64(2-m.yearsLeft)/2, 0, 1),
		float64(btoi(own.atWar())),
		float64(btoi(othersFight)),
		clamp(float64(m.ceiling()-own.IND)/4, -1, 1),
		clamp(float64(min(own.POP, own.IND+2)-own.UsableRES)/5, -1, 1),
		clamp((own.points-points)/6, -1, 1),
		clamp((own.points-rules.PointsToWin)/6+1, 0, 1),
		clamp((points-rules.PointsToWin)/6+1, 0, 1),
		m.threat,
		m.worstConquest(),
		own.conquest,
		own.atomic / 3,
		atomic / 3,
		clamp(math.Log((army+10)/(m.army[m.me].Total()+10)), -1, 1),
		m.drive.warlike(),
		neglect,
		zeal,
		min(float64(own.HandSize)/7, 1.5),
	} {
		c.Cues[j] = float32(cue)
	}
	c.Noted, m.outlook = m.date.Year, nil // it will be worked out again, as the cues lean it
}
