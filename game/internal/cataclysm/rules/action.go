package rules

// A Verb is a kind of action.
type Verb uint8

// The verbs. Each comment lists the fields of [Action] that the verb uses; the others must be zero.
const (
	noVerb       Verb = iota
	Done              // finish
	Pass              // do not interrupt, or reserve nothing
	Accept            // yes
	Decline           // no
	Lend              // Power gets one resource
	Convert           // N resources become offensives, one stays a resource if Keep, and the rest become builds
	Build             // Counter
	Reserve           // Counter at Reserving; otherwise the one in hand
	ToCup             // a gained counter
	Interrupt         // play the reserve
	Reject            // the counter in hand
	Postpone          // put a unit or upgrade that cannot be played on the turn track
	Resolve           // an offensive
	Place             // Area
	Upgrade           // Unit
	Offer             // an armistice for Powers, to their enemies of Ideology
	Attempt           // Policy, and its target
	Deploy            // begin a deployment
	Intervene         // Area and Faction; From if a marker must be moved
	Remilitarize      // the Rhineland, by a military action
	Attack            // Op, Area, Units; Via for an invasion; Power the victim of a surprise attack; Atomic
	Augment           // N actions, perhaps none
	Move              // Unit to Area
	Withdraw          // Unit
	Commit            // Unit, as support or as an invasion's fleet
	Lose              // Unit takes a loss; NoUnit is the minor army
	Remove            // Unit; or Counter from Pile
	Name              // Power
	Pick              // Area; and From for an attack in China
	verbCount
)

var verbIDs = []string{
	"", "done", "pass", "accept", "decline", "lend", "convert", "build", "reserve", "to-cup", "interrupt", "reject",
	"postpone", "resolve", "place", "upgrade", "offer", "attempt", "deploy", "intervene", "remilitarize", "attack",
	"augment", "move", "withdraw", "commit", "lose", "remove", "name", "pick",
}

// A Policy is a type of political action (6).
type Policy uint8

// The policies, each with the field of [Action] that names its target.
const (
	NoPolicy    Policy = iota
	Alliance           // Power the partner, unless it joins one that exists
	Declaration        // Powers
	Diplomacy          // Area
	Escalation
	Maneuvers
	Pressure // Power
	Propaganda
	Rhineland
	Abyssinia
	EndTrade
	LendLease
	Railroad
	ChangePosture // Posture
	policyCount
)

var policyIDs = []string{
	"", "alliance", "declaration", "diplomacy", "escalation", "maneuvers", "pressure", "propaganda", "rhineland",
	"abyssinia", "end-trade", "lend-lease", "railroad", "posture",
}

var policyRules = [policyCount]string{
	"6", "6.1", "6.2", "6.3", "6.4", "6.5", "6.6", "6.7", "12.1.2", "12.1.4", "12.2.3", "12.2.4", "12.3.3", "12.3.2",
}

// Rule returns the number of the policy's rule.
func (p Policy) Rule() string { return policyRules[p] }

// An OpKind is a kind of operation (9).
type OpKind uint8

// The operations.
const (
	NoOp        OpKind = iota
	LandOp             // armies
	Invasion           // armies of one port; the fleets are chosen next, at Escorting
	NavalOp            // fleets and strategic air forces
	BaseCapture        // likewise
	AirOp              // air forces
	Bombing            // air forces, one of them strategic
	opKindCount
)

var opKindIDs = []string{"", "land", "invasion", "naval", "capture", "raid", "bombing"}

// Class returns that of the operation's main combat.
func (k OpKind) Class() Class {
	return [opKindCount]Class{NoClass, Land, Land, Naval, Naval, Air, Air}[k]
}

// Cost returns how many military actions the operation takes.
func (k OpKind) Cost() int {
	if k == Invasion {
		return 2
	}
	return 1
}

// An Action answers a decision. [State.Format] and [State.Parse] turn it into text and back.
type Action struct {
	Verb     Verb
	Policy   Policy
	Op       OpKind
	Counter  Counter
	Pile     Pile
	Posture  Posture
	Faction  Faction
	Ideology Ideology
	Power    Power
	Powers   PowerSet
	Area     Area
	From     Area
	Via      [2]Area
	Unit     Unit
	Units    [4]Unit // filled from the front
	N        uint8
	Keep     bool
	Atomic   bool
}

// trimmed returns the action with only the fields that its verb uses.
func (a Action) trimmed() Action {
	t := Action{Verb: a.Verb}
	switch a.Verb {
	case Lend, Name:
		t.Power = a.Power
	case Convert:
		t.N, t.Keep = a.N, a.Keep
	case Build, Reserve:
		t.Counter = a.Counter
	case Place:
		t.Area = a.Area
	case Upgrade, Withdraw, Commit, Lose:
		t.Unit = a.Unit
	case Offer:
		t.Powers, t.Ideology = a.Powers, a.Ideology
	case Attempt:
		t.Policy = a.Policy
		switch a.Policy {
		case Alliance, Pressure:
			t.Power = a.Power
		case Declaration:
			t.Powers = a.Powers
		case Diplomacy:
			t.Area = a.Area
		case ChangePosture:
			t.Posture = a.Posture
		}
	case Intervene:
		t.Area, t.Faction, t.From = a.Area, a.Faction, a.From
	case Attack:
		t.Op, t.Area, t.Units, t.Via, t.Power, t.Atomic = a.Op, a.Area, a.Units, a.Via, a.Power, a.Atomic
	case Augment:
		t.N = a.N
	case Move:
		t.Unit, t.Area = a.Unit, a.Area
	case Remove:
		if t.Unit = a.Unit; a.Unit == NoUnit {
			t.Counter, t.Pile = a.Counter, a.Pile
		}
	case Pick:
		t.Area, t.From = a.Area, a.From
	}
	return t
}
