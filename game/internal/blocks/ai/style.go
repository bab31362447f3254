package ai

import (
	_ "embed" // for the tuned traits
	"encoding/json"
	"slices"
	"sync"
)

// Style is a way of playing: how much each thing matters, and which skills it has.
type Style struct {
	Name string
	Traits
	Leanings Leanings

	Temper float64 // added to the wish for war, which runs from 0 to 1
	Whim   float64 // how far it misjudges: 0 never, 1 by anything up to double
	Fancy  uint64  // which things it misjudges, besides its seed

	// The thousands of units of work that it may spend playing a turn forward, and its campaigns.
	Search, Campaigning float64
	// Conviction is how much evidence it wants before it overrules the clocks.
	Conviction float64

	Dawdles bool // once it is comfortable, it raises IND only once a year
	Wily    bool // it uses spies and its vault, and waits for rivals to show their cards
	Frugal  bool // it takes emergency command when a full turn would be wasted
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

//go:embed pacific_traits.json
var pacificTraitsJSON []byte

// tuned returns the traits that "lab tune" found, by faction. No two boards' factions share a key.
var tuned = sync.OnceValue(func() (traits map[string]Traits) {
	for _, data := range [...][]byte{traitsJSON, pacificTraitsJSON} {
		if err := json.Unmarshal(data, &traits); err != nil {
			panic(err)
		}
	}
	return traits
})

// Tuned returns the traits from which normal and hard start, for the faction with this key.
func Tuned(faction string) Traits {
	if traits, ok := tuned()[faction]; ok {
		return traits
	}
	return plainTraits()
}

// Personalities lists the characters that normal and hard can have.
var Personalities = []string{"builder", "diplomat", "conqueror", "scientist"}

// PersonalityOf returns the personality that was asked for or, failing that, the one that a seat's seed draws.
func PersonalityOf(asked string, seed uint64) string {
	if slices.Contains(Personalities, asked) {
		return asked
	}
	return Personalities[mix(seed, 2)%uint64(len(Personalities))]
}

// StyleOf returns the style in which a level plays the faction with this key, given its seat's seed.
func StyleOf(level Level, personality, faction string, seed uint64) Style {
	s := Style{Name: level.String(), Traits: Tuned(faction), Wily: true}
	switch level {
	case Random:
		s.Random = true
	case Easy:
		s.beEasy(seed)
	case Normal:
		s.takePersonality(PersonalityOf(personality, seed), 1)
		s.beNormal()
	case Hard:
		s = Schooled(faction)
		s.takePersonality(PersonalityOf(personality, seed), 0.4)
		s.Search, s.Campaigning, s.Conviction = 4000, 1100, 1
	}
	s.easeInPacific(level, faction)
	return s
}

// beEasy makes a style slow to grow and to fear, nearly blind to the leader, and in some games spoiling for a fight.
func (s *Style) beEasy(seed uint64) {
	s.Traits, s.Dawdles, s.Wily, s.Whim = plainTraits(), true, false, 0.5
	s.Envy, s.Caution, s.Forts, s.Appetite, s.Bomb, s.Science, s.Glory = 0, 0.25, 0.35, 0.5, 0.3, 0.7, 0.5
	s.Envoys, s.Factories, s.Arms, s.Patience, s.Youth = 0.4, 0.6, 0.45, 15, 3
	s.Vigilance, s.Calm, s.Wariness, s.Daring, s.Levy = 0.1, 1.9, 0.5, 0, 0.1
	if mix(seed, 1)%3 == 0 {
		s.Temper, s.Patience = 0.3, 1.5
	}
}

// beNormal keeps the style's eye for armies, but makes it a plainer player for points. It misjudges a little,
// cares less for diplomacy, makes no last dash, and is slower to see a rival's.
func (s *Style) beNormal() {
	s.Whim = 0.2
	s.Dash, s.Earnest, s.Stealth, s.Reticence, s.Sprint, s.Swing = 0.4, 1.3, 1, 0.3, 0.3, 0
	s.Alarm, s.Rivalry, s.Spite = 0.3*s.Alarm, 0.3*s.Rivalry, 0.5*s.Spite
	s.Hope, s.Envoys, s.Arms, s.Daring = 0.4*s.Hope, 0.35*s.Envoys, 0.7*s.Arms, 0.8*s.Daring
}

// takePersonality leans the style, fully at a strength of 1.
func (s *Style) takePersonality(name string, strength float64) {
	lean := func(trait *float64, by float64) { *trait *= 1 + strength*by }
	switch s.Name = name; name {
	case "builder":
		lean(&s.Industry, 0.2)
		lean(&s.Forts, 0.3)
		lean(&s.Daring, -0.3)
	case "diplomat":
		lean(&s.Diplomacy, 0.4)
		lean(&s.Envoys, 0.3)
		lean(&s.Appetite, -0.3)
	case "conqueror":
		lean(&s.Arms, 0.25)
		lean(&s.Daring, 0.6)
		lean(&s.Appetite, 0.4)
		s.Temper = 0.2 * strength
	default:
		lean(&s.Science, 0.5)
		lean(&s.Bomb, 0.6)
	}
}
