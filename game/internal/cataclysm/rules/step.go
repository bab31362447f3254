package rules

// A Step is a part of the sequence of play. Those before [Over] are decisions (13).
type Step uint8

// The decisions. Each comment gives the task's other fields, and then the verbs that answer it.
const (
	noStep        Step = iota
	TakingFlag         // Accept the flag and its test, Decline
	Lending            // Lend, Done
	Converting         // N war offensives to come. Convert; the resources are in the power's Box
	Building           // Build, Done; see State.Builds
	Reserving          // Reserve a counter of the Box, Pass
	Interrupting       // Set those still to be asked. Interrupt, Pass
	Holding            // State.Drawn. Attempt, Resolve, Place or Upgrade, by its kind; Reserve, Reject, Postpone, Offer
	Stowing            // N the Counter gained. Reserve, ToCup
	FreeAction         // N the Policy that a crisis grants. Attempt, Decline
	Commanding         // State.Command. Attack, Deploy, Build, Intervene, Remilitarize, Offer, Done
	Deploying          // Move, Withdraw, Done
	Arriving           // N the new Unit. Move, Done
	Displacing         // Move; Remove a unit that has nowhere to go
	Disbanding         // over the force pool limit. Remove
	Culling            // over an occupation limit. Remove
	NamingPrimary      // Set the candidates for primary defender. Name
	Escorting          // Area a sea of the invasion's route, N its place in it. Commit a fleet
	Augmenting         // Augment
	JoiningWar         // Set those that it would fight. Accept; Decline, and break the alliance
	Supporting         // N the Side. Commit, Done
	Yielding           // N the losing Side. Accept, to declare a retreat; Decline
	Losing             // N the Side. Lose
	Retreating         // Move a unit that is marked Leaving
	Regrouping         // Area the target, Set the side, N the Class that fought. Move, Done
	Returning          // an invasion's fleets. Move, Done
	Opportunity        // Area, and Set those still to roll. Accept, to roll; Decline
	Answering          // State.Truce. Accept the armistice, Decline
	Claiming           // Area, Set the allies that may take it or its base, N the Power that gave up. Name, Decline
	Assaulting         // N the Chinese Faction. Pick the target, From its own army
	FallingBack        // Area of the beaten army, N its Faction. Pick
	Expanding          // N the Faction. Pick
	Founding           // the second Soviet special resource. Pick
	Over               // the game has ended

	// The rest ask nobody.
	beginTurn
	gainFlags
	beginProduction
	collect
	finishProduction
	beginReserving
	fillCup
	nextCounter
	endHomeFronts
	homeFront
	endTurn
	crisisEffect
	settle
	commitmentOffensives
	beginWar
	compelAttack
	makePeace
	exhaust
	dissolve
	openings
	awardSurrender
	displace
	checkDemocracy
	declareOperation
	enter
	airCombat
	mainCombat
	takeLosses
	declaredRetreat
	aftermath
	driveOut
	finishOperation
	civilWars
	chinaWar
	checkChina
	closeChina
	stepCount
)

var stepIDs = []string{
	"", "take-flag", "lend", "convert", "build", "reserve", "interrupt", "counter", "stow", "free-action", "command",
	"deploy", "arrive", "displace", "disband", "cull", "primary-defender", "escort", "augment", "join-war", "support",
	"declare-retreat", "loss", "retreat", "regroup", "return", "opportunity", "armistice", "claim", "china-attack",
	"china-retreat", "china-expand", "special-resource", "over",

	"begin-turn", "gain-flags", "begin-production", "collect", "finish-production", "begin-reserving", "fill-cup",
	"next-counter", "end-home-fronts", "home-front", "end-turn", "crisis-effect", "settle",
	"commitment-offensives", "begin-war", "compel-attack", "make-peace", "exhaust", "dissolve", "openings",
	"award-surrender", "find-displaced", "check-democracy", "declare-operation", "enter", "air-combat", "main-combat",
	"take-losses", "declared-retreat", "aftermath", "drive-out", "finish-operation", "civil-wars", "china-war",
	"check-china", "close-china",
}

var stepRules = [stepCount]string{
	TakingFlag: "3.2.2", Lending: "12.2.4", Converting: "4.5", Building: "4.6", Reserving: "3.2.4", Interrupting: "3.5",
	Holding: "3.3", Stowing: "5.2.2", FreeAction: "11.1", Commanding: "8.1", Deploying: "8.4", Arriving: "3.7.2",
	Displacing: "7.1.3", Disbanding: "4.1.2", Culling: "7.1", NamingPrimary: "9.1.1", Escorting: "9.3.2",
	Augmenting: "8.2", JoiningWar: "5.6.1", Supporting: "10.2", Yielding: "10.10", Losing: "10.8", Retreating: "10.10",
	Regrouping: "10.11", Returning: "9.3.2", Opportunity: "5.7", Answering: "5.6.2", Claiming: "5.5.4",
	Assaulting: "11.4", FallingBack: "11.4", Expanding: "11.4", Founding: "12.3.1", Over: "1.6",
}

// Rule returns the number of the rule that asks for a decision.
func (s Step) Rule() string { return stepRules[s] }

// A Task is a step, and what it is about. For a decision, Power's seat answers.
type Task struct {
	Step  Step
	Power Power
	Area  Area
	Set   PowerSet
	N     uint8
}

// Pending returns the decision that the game waits for.
func (s *State) Pending() Task { return s.Agenda[s.depth-1] }

// Decider returns the seat that must answer it, or [NoIdeology] once the game is over.
func (s *State) Decider() Ideology { return s.Pending().Power.Ideology() }
