package rules

// A Kind is a kind of event.
type Kind uint8

// The events. Each comment lists the fields that are set. A unit is given by Power, Counter and Upgraded.
const (
	noKind           Kind = iota
	TurnBegan             // N the year
	ActionsBegan          // the Action Phase
	ActionsEnded          // the End Phase begins
	Gained                // Power, Counter (a flag or offensive), Cause; Other who caused it, Area where
	Forfeited             // likewise, but no marker was available
	BombGained            // Power
	Lent                  // Power, to Other, one resource
	TransferLost          // Power could not trace N resources from Other
	Collected             // Power, N resources
	LimitedTaken          // Power, Area
	Converted             // Power, N offensives, M builds
	Built                 // Power, Counter, Pile; Cause ByCrisis if it was free
	Repaired              // Power, Area
	Drew                  // Power (or Nobody), Counter
	Interrupted           // Power, Counter
	Reserved              // Power, Counter
	Rejected              // Power, Counter
	Cupped                // Power, Counter: a gained counter, or a reserve by a crisis (Cause ByCrisis)
	Postponed             // Power, Counter
	OffensiveBegan        // Power, N actions
	Placed                // a unit, Area
	Upgraded              // a unit, Area
	UnitMoved             // a unit, From, Area, Cause
	Withdrawn             // a unit, Area, Pile
	Flipped               // a unit as it was, Area: a loss
	Destroyed             // a unit, Area, Cause. Power is Nobody for a minor army, with Faction if it is Chinese
	Disbanded             // Power, Counter, Pile: over the force pool limit
	CrisisRolled          // N an index into Board.Crises, Rolls[0]
	AreaRolled            // Area, Rolls[0]; OK unless nothing can happen there
	SuddenDeathBegan      //
	TurnProlonged         // Powers that have enough counters in the cup
	Attempted             // Power, Policy, its target (Other, Powers, Area; N a Posture), Rolls[0] if checked, OK
	Tested                // Power, Cause, Rolls[0], OK, N the Stability that it is left at
	Steadied              // Power, N its Stability
	Weakened              // Power
	Escalated             // Power, N its Commitment
	Allied                // Power, Powers the members
	AllianceBroken        // Power, Powers those that it left
	WarBegan              // Power who began it, Powers all who are in it, Other the first that it attacked
	WarSpread             // N the new WarStatus
	ArmisticeOffered      // Power the first of Powers, N the Ideology; or N is 0, to all, if a collapse forces it
	ArmisticeRefused      // Power
	PeaceMade             // Powers, of both sides
	ControlGained         // Power, Area, Cause; Other who lost it; OK if it went back to its owner, with no cube
	ControlLost           // Power, Area, Cause: to nobody
	BaseTaken             // Power, Area, Other who had it
	OpportunityTried      // Power, Area, Rolls[0], OK
	CoupTried             // Power, Area, Rolls[0], OK
	Collapsed             // Power, Rolls[0], N the surrender threshold
	Exhausted             // Power
	Surrendered           // Power; Rolls[0] and N the threshold, unless it lost its last production site
	MarkerTaken           // N the Ideology, Other who surrendered
	RuleChanged           // Rule; OK if it begins, and otherwise it ends; Area of a special base or resource
	AbyssiniaFought       // Power, Rolls, OK
	Intervened            // Power, Area, Faction; From if the marker was moved
	AidSpent              // Power, Area, Faction
	Attacked              // Power, Op, Area, Other the primary defender, N augmentation, OK if a surprise, M 1 if atomic
	AttackChecked         // a Democracy's Power, Area, Rolls[0], OK
	Fought                // Class, Area, Power and Other the primaries, Rolls, N and M their losses before any retreat
	RetreatDeclared       // Power, Class, Area
	AttackEnded           // Power, Op, Area, Other; OK if the attacker holds the field
	Triumphed             // Power the winner, Other the loser (either may be Nobody), Area
	Bombed                // Power, Area, N resources damaged
	CivilWarBegan         // Area
	CivilWarFought        // Area, Rolls of the left and right, Faction that won (none in a stalemate), OK if decisive
	CivilWarEnded         // Area, Faction; OK if it leaves Influence
	ChinaChanged          // N the ChinaStatus; Faction that won, if it is over
	ChinaFought           // as CivilWarFought, From the attacker's area; N the attacking Faction
	ChinaMoved            // Faction's army appears in Area: retreating From, or new, or changing sides if OK
	GameEnded             // N the Ending, M the Ideology that won
	kindCount
)

var kindIDs = []string{
	"", "turn-began", "actions-began", "actions-ended", "gained", "forfeited", "bomb-gained", "lent", "transfer-lost",
	"collected", "limited-taken", "converted", "built", "repaired", "drew", "interrupted", "reserved", "rejected",
	"cupped", "postponed", "offensive-began", "placed", "upgraded", "moved", "withdrawn", "flipped", "destroyed",
	"disbanded", "crisis", "area-rolled", "sudden-death", "turn-prolonged", "attempted", "tested", "steadied",
	"weakened", "escalated", "allied", "alliance-broken", "war-began", "war-spread", "armistice-offered",
	"armistice-refused", "peace-made", "control-gained", "control-lost", "base-taken", "opportunity", "coup",
	"collapsed", "exhausted", "surrendered", "marker-taken", "rule-changed", "abyssinia-fought", "intervened",
	"aid-spent", "attacked", "attack-checked", "fought", "retreat-declared", "attack-ended", "triumphed", "bombed",
	"civil-war-began", "civil-war-fought", "civil-war-ended", "china-changed", "china-fought", "china-moved",
	"game-ended",
}

// A Cause is why something happened.
type Cause uint8

// The causes.
const (
	NoCause          Cause = iota
	ByAdministration       // a flag, or its test
	ByProvocation
	BySurprise // the victim's extra flag
	ByPressure
	ByTriumph  // the winner's flag, or the loser's test
	ByCollapse // an enemy's flag, or an ally's test
	BySurrender
	ByCrisis
	ByWar        // war offensives
	ByEscalation // commitment offensives
	ByHomeFront
	ByLostArea
	ByBomb
	ByAbyssinia
	ByDiplomacy
	ByConquest
	ByOpportunity
	ByCoup
	ByCivilWar
	ByDeployment
	ByDisplacement
	ByAttack // an activated unit moves; a unit is lost in combat
	BySupport
	ByRetreat
	ByRegrouping
	ByLimit
)

var causeIDs = []string{
	"", "administration", "provocation", "surprise", "pressure", "triumph", "collapse", "surrender", "crisis", "war",
	"escalation", "home-front", "lost-area", "a-bomb", "abyssinia", "diplomacy", "conquest", "opportunity", "coup",
	"civil-war", "deployment", "displacement", "attack", "support", "retreat", "regrouping", "limit",
}

// A Special is a rule of chapter 12 that begins or ends during a game.
type Special uint8

// The special rules.
const (
	NoSpecial Special = iota
	LongKnivesRule
	RhinelandRule // it ends when the Rhineland is remilitarized
	IlDuceRule
	AbyssiniaRule // it ends when the cube is lost
	NavalTreatyRule
	StatusQuoRule
	SpecialBaseRule
	TradeRule
	LendLeaseRule
	FactoryRule
	RailroadRule
)

var specialIDs = []string{
	"", "long-knives", "rhineland", "il-duce", "abyssinia", "naval-treaty", "status-quo", "special-base",
	"us-japan-trade", "lend-lease", "special-resource", "railroad",
}

// An Event is one thing that happened. All are public.
type Event struct {
	Kind         Kind
	Power, Other Power
	Powers       PowerSet
	Area, From   Area
	Counter      Counter
	Upgraded     bool
	Pile         Pile
	Cause        Cause
	Policy       Policy
	Op           OpKind
	Class        Class
	Faction      Faction
	Rule         Special
	OK           bool
	N, M         int
	Rolls        [2]Roll
}

// A Log collects events.
type Log []Event

func (s *State) emit(e Event) {
	if s.log != nil {
		*s.log = append(*s.log, e)
	}
}

// emitUnit adds a unit, and where it stands, to an event.
func (s *State) emitUnit(u Unit, e Event) {
	piece := s.Units[u]
	e.Power, e.Counter, e.Upgraded, e.Area = u.Power(), piece.Type, piece.Upgraded, piece.Area
	s.emit(e)
}
