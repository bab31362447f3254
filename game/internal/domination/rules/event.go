package rules

// A Kind says what an event tells.
type Kind uint8

// The kinds, with the fields that each uses besides Power.
const (
	YearBegan    Kind = iota // Number is the year
	Reshuffled               // the discards, Number of them, become the deck
	Placed                   // Unit, Area
	Dealt                    // Cards
	Picked                   // Cards, at the end of a round of the draft
	PacksPassed              // Number is 1 to the left and -1 to the right
	Discarded                // Cards
	Drew                     // Cards
	Exchanged                // Power gave Cards to Other across the Arctic
	NoExchange               // Power holds the Arctic
	Spied                    // Power saw Cards of Other's
	Sabotaged                // Power discarded Cards of Other's
	ActionsBegan             // the Action Phase
	TurnBegan
	Operated     // Cards for Number points
	EventPlayed  // Cards
	TacticPlayed // Cards on Other
	PeaceTurned  // Cards, making Number points
	Developed    // Cards
	Studied      // Cards, from the discards
	Lent         // Cards paid for Nation's step
	Advanced     // Nation's marker to Number
	Invaded      // Power moved Nation's marker to Number
	Joined       // Nation joins Power
	Influenced   // Cards, worth Number now
	Displaced    // Power loses Cards, worth Number
	Launched     // Tech at Other, paid with Cards
	Shielded     // Power's Radar
	RocketHit    // Power loses Cards
	Struck       // Unit in Area strikes To, paid with Cards
	Deployed     // Unit, Area
	PuppetRaised // Unit, Area
	Resisted     // Area
	Moved        // Unit from Area to To
	Destroyed    // Unit, Area
	Overrun      // Unit, an Air Fleet, in Area
	Stranded     // Unit, an Air Fleet, in Area
	Disbanded    // Unit, Area
	Liberated    // Number of Resistance leave Area
	Captured     // Power takes Area, an opponent's Home area
	Wrecked      // Area is damaged
	PointSaved
	Passed
	Reserved     // Cards
	SoloDealt    // Number of cards
	SoloTurned   // Cards
	SoloIdle     // Power gains the spare point
	Counted      // Number for the Axis and Second for the Allies
	ChangedSides // Nation goes from Other to Power
	Withdrawn    // Unit, Area: a partner's, or a liberator with nowhere to go
	Relocated    // Unit from Area to To
	Repaired     // Area
	Bombarded    // Unit in Area damages To
	Revealed     // Cards, with Tech, gaining Number points
	Ended        // Number is the [Victory]; Power is a winner, or [Nobody]
	kinds
)

var kindIDs = [kinds]string{
	"year-began", "reshuffled", "placed", "dealt", "picked", "packs-passed", "discarded", "drew", "exchanged",
	"no-exchange", "spied", "sabotaged", "actions-began", "turn-began", "operated", "event-played",
	"tactic-played", "peace-turned", "developed", "studied", "lent", "advanced", "invaded", "joined",
	"influenced", "displaced", "launched", "shielded", "rocket-hit", "struck", "deployed", "puppet-raised",
	"resisted", "moved", "destroyed", "overrun", "stranded", "disbanded", "liberated", "captured", "wrecked",
	"point-saved", "passed", "reserved", "solo-dealt", "solo-turned", "solo-idle", "counted", "changed-sides",
	"withdrawn", "relocated", "repaired", "bombarded", "revealed", "ended",
}

// String returns the kind's id.
func (k Kind) String() string { return kindIDs[k] }

// An Event is one thing that happened. Everybody learns of it, but its cards may be secret.
type Event struct {
	Kind           Kind
	Power, Other   Power
	Nation         Nation
	Unit           Unit
	Area, To       Area
	Tech           Tech
	Solo           bool // Cards are solo cards
	Cards          CardSet
	Number, Second int      // with secret cards, Number counts them
	Secret         PowerSet // the only powers that see Cards; empty if all do
}

// SeenBy returns the event as a seat sees it.
func (e Event) SeenBy(seat PowerSet) Event {
	if e.Secret != 0 && e.Secret&seat == 0 {
		e.Cards = 0
	}
	return e
}

// A Log collects events. A nil one collects nothing, which is how searches play.
type Log []Event

func (l *Log) add(e Event) {
	if l != nil {
		*l = append(*l, e)
	}
}

// secret tells of cards that only a power's player sees.
func (s *State) secret(kind Kind, p Power, cards CardSet, log *Log) {
	log.add(Event{Kind: kind, Power: p, Cards: cards, Number: cards.Len(), Secret: s.Sharers(p)})
}

// discardFor discards a power's cards, if there are any, and tells of it.
func (s *State) discardFor(p Power, cards CardSet, log *Log) {
	if cards != 0 {
		s.discard(cards)
		log.add(Event{Kind: Discarded, Power: p, Cards: cards})
	}
}
