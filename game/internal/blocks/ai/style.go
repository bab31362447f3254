package ai

import (
	_ "embed" // for the tuned traits
	"encoding/json"
	"sync"
)

// Style is a way of playing: how much each thing matters, and which skills it has.
type Style struct {
	Name string
	Traits

	Temper float64  // added to the wish for war, which runs from 0 to 1
	Quarry []string // the areas that it wants above all else, if any
	Whim   float64  // how far it misjudges: 0 never, 1 by anything up to double
	Fancy  uint64   // which things it misjudges, besides its seed

	Search float64 // the thousands of units of work that it may spend playing a turn forward

	Dawdles bool // once it is comfortable, it raises IND only once a year
	Wily    bool // it uses spies and its vault, and waits for rivals to show their cards
	Random  bool // it ignores all of the above
}

var plainTraits = sync.OnceValue(func() (t Traits) {
	for _, trait := range t.All() {
		*trait = 1
	}
	return t
})

// Plain returns the style that takes everything at its plain reading.
func Plain() Style { return Style{Name: "plain", Traits: plainTraits(), Wily: true} }

//go:embed traits.json
var traitsJSON []byte

// tuned returns the traits that "lab tune" found, by level and faction.
var tuned = sync.OnceValue(func() (traits map[string]map[string]Traits) {
	if err := json.Unmarshal(traitsJSON, &traits); err != nil {
		panic(err)
	}
	return traits
})

// Tuned returns the traits from which a level's style starts, for the faction with this key.
func Tuned(level Level, faction string) Traits {
	if traits, ok := tuned()[level.String()][faction]; ok {
		return traits
	}
	return plainTraits()
}

// StyleOf returns the style in which a level plays the faction with this key, given its seat's seed.
func StyleOf(level Level, faction string, seed uint64) Style {
	s := Style{Name: level.String(), Traits: Tuned(level, faction), Wily: true}
	switch level {
	case Random:
		s.Random = true
	case Easy:
		s.beEasy(seed)
	case Normal:
		s.takePersonality(seed)
	case Hard:
		s.Search = 5000
	}
	return s
}

// beEasy makes a style slow to grow and to fear, blind to the leader, and in some games spoiling for a fight.
func (s *Style) beEasy(seed uint64) {
	s.Dawdles, s.Wily, s.Whim = true, false, 0.5
	s.Envy, s.Caution, s.Forts, s.Appetite, s.Bomb, s.Science, s.Glory = 0, 0.25, 0.35, 0.5, 0.3, 0.7, 0.5
	s.Envoys, s.Factories, s.Arms, s.Patience, s.Youth = 0.5, 0.8, 0.7, 15, 3
	if mix(seed, 1)%3 == 0 {
		s.Temper, s.Patience = 0.3, 1.5
	}
}

func (s *Style) takePersonality(seed uint64) {
	switch mix(seed, 2) % 4 {
	case 0:
		s.Name, s.Industry, s.Forts, s.Patience = "builder", s.Industry*1.2, s.Forts*1.3, s.Patience*1.3
	case 1:
		s.Name, s.Diplomacy, s.Appetite = "diplomat", s.Diplomacy*1.3, s.Appetite*0.7
	case 2:
		s.Name, s.Arms, s.Temper, s.Patience = "conqueror", s.Arms*1.25, 0.2, s.Patience*0.5
	default:
		s.Name, s.Science, s.Bomb = "scientist", s.Science*1.5, s.Bomb*1.6
	}
}
