package ai

import (
	"encoding/json"
	"iter"
	"reflect"

	"triumph/rules/board"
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
	Commitment    float64 // besides, of the later ones
	Denial        float64 // of holding a card that a rival needs for the bomb
	Veto          float64 // beyond 1, of holding a card of its last stage before any rival is close
	PeaceScience  float64 // of technologies while it wants no war
	Margin        float64 // the factories that it buys to be sure of a rise
	Stockpile     float64 // the worth of factories for next year
	Sabotage      float64 // of a rival's IND
	Coups         float64 // of a coup
	Theft         float64 // of a stolen card

	// The last year or two of a race for points.
	Clinch    float64 // the worth of POP and RES when one point would win
	FinalRise float64 // and of IND
	Grab      float64 // and of conquering neutrals
	Sprint    float64 // of POP and RES when its IND would do for a victory
	Dash      float64 // and of action cards
	DashArms  float64 // and of arms
	Stealth   float64 // and of letting rivals play first
	Swing     float64 // the POP that it expects a hand of cards to win
	Earnest   float64 // the worth of influence when anybody is about to win
	Spoiling  float64 // the worth of action cards when a rival is about to win

	// Diplomacy and cards.
	Satiety     float64 // how quickly more action cards lose their worth
	Answer      float64 // the worth of a turn in a season in which an enemy has one
	Waste       float64 // of the commands on a card that a turn would not use
	Measure     float64 // likewise, in choosing the card to keep for a season
	Mobility    float64 // the part of its blocks that it expects a turn to move
	Makeshift   float64 // the worth of emergency command in place of a full turn
	Idleness    float64 // what a turn in peacetime must gain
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
	Arms      float64 // the worth of army strength
	WarArms   float64 // besides, in wartime
	LateArms  float64 // besides, as the years pass
	NeedyArms float64 // besides, when it is short of POP
	LeadArms  float64 // besides, as it takes the lead
	Parity    float64 // of matching the foe's strength
	Forts     float64 // of building for defence
	Cadres    float64 // of a new block against a step
	Tanks     float64 // the share of tanks in the forces
	Air       float64 // of aircraft
	Navy      float64 // of surface ships
	Escorts   float64 // besides, while it is blockaded
	Subs      float64 // of submarines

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

	// Seeing a war coming.
	Vigilance    float64 // the worth of a CV that defends a threatened capital
	Calm         float64 // the odds against a capital at which it starts to worry
	Gradualness  float64 // how slowly the worry grows with the odds
	Foreboding   float64 // how much of a rival's building next year it allows for
	Dread        float64 // the weight of an enemy's army
	Distraction  float64 // and of a rival's that is at war elsewhere
	Wariness     float64 // the fear that a rival who could take a capital will attack
	Relief       float64 // how keenly it marches to a capital that the enemy has reached
	Homing       float64 // the pull of a threatened capital
	Preparedness float64 // the worth of command cards, when threatened
	Recruits     float64 // of a cadre against a step, for a campaign
	Conscripts   float64 // and for a capital
	Sabres       float64 // the weight of a rival's army, besides, as far as its production goes to arms
	Desperation  float64 // the worth of a CV for a capital, besides, as the odds pass any defence
	Nerves       float64 // the fear that a rival's command card means a surprise attack
	Foes         float64 // how much a rival's nearness to two capitals alarms it
	Dismay       float64 // and to the bomb
	Conquerors   float64 // how far nearness to two capitals counts in judging who leads

	// Choosing a campaign.
	Daring      float64 // the worth of a chance to win by conquest
	Opportunism float64 // besides, against a rival that has neglected its defence
	Balance     float64 // of a chance to stop the leader
	Urgency     float64 // of striking sooner
	Persistence float64 // of keeping to the campaign that it has
	Respect     float64 // the least that it expects a victim to arm
	Modesty     float64 // what any new war must promise
	Comfort     float64 // besides, as far as it is winning without one
	Prudence    float64 // besides, as far as the third side threatens it
	Bystander   float64 // besides, as far as the third side would win by staying out
	Weariness   float64 // what an offensive must promise in a war already begun

	// Waging one.
	Levy       float64 // the worth of a CV for its army
	Mass       float64 // the odds that it builds for
	Ripeness   float64 // the odds that it waits for
	Hesitation float64 // what the declaration must gain then
	Resolve    float64 // how hard it presses at poor odds
	Orders     float64 // the worth of command cards
	March      float64 // of closing with the goal
	Road       float64 // of the land on the way
	Hurry      float64 // of both, besides, as the victim nears a victory
	Focus      float64 // of keeping to the road
	Flanks     float64 // of the land beside the goal
	Prize      float64 // of the goal
	Grit       float64 // of a battle that will be won later
	Abandon    float64 // of its own land
	Mercy      float64 // of CV in battle
	Beaches    float64 // how far it goes round to avoid a landing
	Detours    float64 // and to avoid a garrison

	// The Pacific. See [Traits.For].
	CivilWar    float64 `json:",omitzero"` // the worth of a point for a province
	Loyalty     float64 `json:",omitzero"` // of a rise in loyalty
	Provincials float64 `json:",omitzero"` // of its proxy's troops
	Provinces   float64 `json:",omitzero"` // of a campaign for a capital in China
	Feud        float64 `json:",omitzero"` // the fear of an attack there, and the worth of command cards for it
	Partisans   float64 `json:",omitzero"` // the worth of a partisan
	Policing    float64 `json:",omitzero"` // and of suppressing one
	Bases       float64 `json:",omitzero"` // of a point for a base
	Voyages     float64 `json:",omitzero"` // of an expedition for one, or for oil
	Marines     float64 `json:",omitzero"` // the share of marines in the forces
	Carriers    float64 `json:",omitzero"` // and of carriers
	Harbours    float64 `json:",omitzero"` // the fear of a raid on ships in port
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

// For returns the traits with those zeroed, and so left out of their JSON, that mean nothing on a board.
func (t *Traits) For(b *board.Board) Traits {
	kept := *t
	for field, value := range reflect.ValueOf(&kept).Elem().Fields() {
		if field.Tag != "" && !geographyOf(b).pacific {
			value.SetZero()
		}
	}
	return kept
}
