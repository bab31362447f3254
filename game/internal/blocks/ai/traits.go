package ai

import (
	"encoding/json"
	"iter"
	"reflect"
)

// Traits is how much each thing matters to an opponent. Each is a factor, with 1 as the plain reading.
type Traits struct {
	// Industry and research.
	Industry      float64 // the worth of IND
	Hope          float64 // of IND beyond the other tracks
	Horizon       float64 // of what production will buy in years to come
	Want          float64 // of POP or RES that already holds production back
	Resources     float64 // of RES in peacetime
	Factories     float64 // of buying investment cards
	LateFactories float64 // besides, as the years pass
	Glut          float64 // of each one that will probably be discarded
	Science       float64 // of technologies
	Bomb          float64 // of atomic stages

	// Diplomacy and cards.
	Envoys      float64 // the worth of buying action cards for diplomacy
	LateEnvoys  float64 // besides, as the years pass
	NeedyEnvoys float64 // besides, when it is short of POP
	WarEnvoys   float64 // besides, in wartime
	Diplomacy   float64 // of influence
	Doubt       float64 // the fear that a marker will be cancelled
	Scarcity    float64 // the worth of a neutral that few cards name
	Nearness    float64 // of one that lies nearer to it than to its rivals
	Reticence   float64 // of letting rivals play first
	Vassals     float64 // the worth of a satellite's troops
	Rivalry     float64 // of cancelling a rival's influence
	Isolation   float64 // of keeping the USA out
	Thrift      float64 // of a card kept for another year
	Readiness   float64 // of command cards in peacetime
	Command     float64 // and in wartime

	// Forces.
	Arms     float64 // the worth of army strength
	WarArms  float64 // besides, in wartime
	LateArms float64 // besides, as the years pass
	LeadArms float64 // besides, as it takes the lead
	Parity   float64 // of matching the foe's strength
	Forts    float64 // of building for defence
	Cadres   float64 // of a new block against a step
	Tanks    float64 // the share of tanks in the forces
	Air      float64 // of aircraft
	Navy     float64 // of surface ships
	Escorts  float64 // besides, while it is blockaded
	Subs     float64 // of submarines

	// Manoeuvre.
	Caution    float64 // the fear of a rival at peace
	Suspicion  float64 // besides, of one that has given up its dividend
	Alertness  float64 // the worth of arms, commands and capitals, against industry, when a capital is beset
	Fear       float64 // of an enemy
	Foresight  float64 // of troops two turns away
	SeaFear    float64 // of hostile ships
	Guard      float64 // the worth of its own land
	Throne     float64 // besides, of its own capitals
	Drive      float64 // of closing with the objective
	Gateway    float64 // of the land on the way to it
	Rally      float64 // of closing with threatened land
	Siege      float64 // of a battle that will be won later
	Blood      float64 // of CV in battle
	Kills      float64 // besides, of the enemy's
	Tenure     float64 // of being able to keep a conquest
	Hunger     float64 // besides, of their POP when it is short of it
	Harvest    float64 // of POP and RES as the year goes on
	Appetite   float64 // of conquering neutrals
	Plunder    float64 // of rivals' POP and RES
	Glory      float64 // of rivals' capitals
	Blockade   float64 // of cutting trade
	Pockets    float64 // of cutting supply
	Initiative float64 // of an early command letter

	// War.
	Ardour      float64 // the wish for war
	Patience    float64 // what a declaration must gain beyond its costs
	Youth       float64 // besides, in the early years
	SecondFront float64 // besides, when at war already
	Odds        float64 // the weight of the two sides' strength in declaring
	Exposure    float64 // of the danger to its own land
	Peace       float64 // of the dividends and production lost
	Contentment float64 // of being the favourite
	Envy        float64 // how much it minds the leader rather than both rivals alike
	Alarm       float64 // how much more, when the leader is about to win
	Vision      float64 // how many years ahead it judges who leads
	Suspense    float64 // how open it thinks the race
	Might       float64 // how far armies count in judging who leads
	Spite       float64 // the worth of a rival's loss
}

// UnmarshalJSON reads traits by name; those left out are 1.
func (t *Traits) UnmarshalJSON(data []byte) error {
	type fields Traits
	*t = plainTraits()
	return json.Unmarshal(data, (*fields)(t))
}

// All yields each trait's name and place.
func (t *Traits) All() iter.Seq2[string, *float64] {
	return func(yield func(string, *float64) bool) {
		for field, value := range reflect.ValueOf(t).Elem().Fields() {
			if !yield(field.Name, value.Addr().Interface().(*float64)) {
				return
			}
		}
	}
}
