package ai

// Style is a way of playing: how much each thing matters, and which skills it has.
// Unless it says otherwise, a weight is a factor with 1 as the plain reading.
type Style struct {
	Name string

	// Spending.
	Industry  float64 // the worth of IND
	Diplomacy float64 // of influence
	Science   float64 // of technologies
	Bomb      float64 // of atomic stages
	Arms      float64 // of army strength
	Forts     float64 // of building for defence
	Navy      float64 // the share of ships in the forces
	Air       float64 // of aircraft
	Readiness float64 // of command cards in peacetime
	Resources float64 // of RES in peacetime

	// Manoeuvre.
	Caution  float64 // the fear of a rival at peace
	Guard    float64 // the worth of its own land
	Drive    float64 // of closing with the objective
	Siege    float64 // of a battle that will be won later
	Blood    float64 // of CV in battle
	Appetite float64 // of conquering neutrals
	Glory    float64 // of rivals' capitals
	Blockade float64 // of cutting trade and supply

	// War.
	Temper   float64 // added to the wish for war, which runs from 0 to 1
	Patience float64 // points that a declaration must gain beyond its costs
	Envy     float64 // how much it minds the leader rather than both rivals alike
	Spite    float64 // the worth of a rival's loss

	// Quarry names the areas that it wants above all else, if any.
	Quarry []string

	Whim   float64 // how far it misjudges: 0 never, 1 by anything up to double
	Wily   bool    // it uses spies and its vault, and waits for rivals to show their cards
	Search bool    // it plays each player turn forward before choosing
	Random bool    // it ignores all of the above
}

// Plain returns the style that takes everything at its plain reading.
func Plain() Style {
	return Style{
		Name: "plain", Industry: 1, Diplomacy: 1, Science: 1, Bomb: 1, Arms: 1, Forts: 1, Navy: 1, Air: 1, Readiness: 1, Resources: 1,
		Caution: 1, Guard: 1, Drive: 1, Siege: 1, Blood: 1, Appetite: 1, Glory: 1, Blockade: 1,
		Patience: 2, Envy: 1, Spite: 1, Wily: true,
	}
}

// StyleOf returns the style in which a level plays with this seed.
func StyleOf(level Level, seed uint64) Style {
	switch level {
	case Random:
		return Style{Name: "random", Random: true}
	case Easy:
		return easy(seed)
	case Hard:
		return hard()
	default:
		return normal(seed)
	}
}

// easy is slow to fear, blind to the leader, and in some games spoiling for a fight.
func easy(seed uint64) Style {
	s := Plain()
	s.Name, s.Wily, s.Whim = "easy", false, 0.5
	s.Envy, s.Caution, s.Forts, s.Appetite, s.Bomb, s.Science, s.Patience = 0, 0.3, 0.5, 0.5, 0.3, 0.7, 6
	if mix(seed, 1)%3 == 0 {
		s.Temper, s.Patience = 0.4, 1
	}
	return s
}

func normal(seed uint64) Style {
	s := Plain()
	switch mix(seed, 2) % 4 {
	case 0:
		s.Name, s.Industry, s.Forts = "builder", s.Industry*1.2, s.Forts*1.3
	case 1:
		s.Name, s.Diplomacy, s.Appetite = "diplomat", s.Diplomacy*1.3, s.Appetite*0.7
	case 2:
		s.Name, s.Arms, s.Temper, s.Patience = "conqueror", s.Arms*1.25, s.Temper+0.2, s.Patience-1
	default:
		s.Name, s.Science, s.Bomb = "scientist", s.Science*1.5, s.Bomb*1.6
	}
	return s
}

func hard() Style {
	s := Plain()
	s.Name, s.Search = "hard", true
	return s
}
