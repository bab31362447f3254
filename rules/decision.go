package rules

import "triumph/rules/board"

// DecisionKind says what must be decided.
type DecisionKind uint8

// The decisions, each with the verbs that answer it and the fields of
// [Decision] that it sets. Whether one is asked depends on public facts alone,
// so some have a single answer.
const (
	// PlaceCadres (Place): Count starting cadres are left; View.Due says where.
	PlaceCadres DecisionKind = iota + 1
	// AddStrength (Build, Step, Done): Count CV are left of the short game's extras.
	AddStrength
	// OpenDiplomacy (Diplomacy; Done if no card can be played): Count unopposed cards are left.
	OpenDiplomacy
	// NameActiveAlly (Activate).
	NameActiveAlly
	// PlaceArrivals (Place; Done if none can be placed): free USA units of Count CV.
	PlaceArrivals
	// Produce (Build, Step, Buy, Done): Count production is left.
	Produce
	// Govern (Diplomacy, Factory, Research, Vault, Spy, Pass): Count passes have run.
	// Once a Factory card is set aside, only Factory and Industry.
	Govern
	// AnswerSpy (DoubleAgent, Pass): Other has played the intelligence Card, at Area, Nation or Card2.
	AnswerSpy
	// AimSpy (Spy): after Double Agent, choose afresh where Card strikes Other.
	AimSpy
	// PairMole (Research, Vault, Pass): the Mole, Card, has seen Other's vault.
	PairMole
	// Muster (Place; Done if none can be placed): Nation's units; View.Due says where.
	Muster
	// DiscardDown (Discard): Count cards must go.
	DiscardDown
	// CommitCommand (Commit, Pass): Count passes have run.
	CommitCommand
	// BreakTie (First).
	BreakTie
	// MoveBlocks (DeclareWar, Violate, Partition, Intervene, ClaimBomb, Select,
	// Move, Done): Count commands are left. Block is the one selected, if any.
	MoveBlocks
	// Protect (Repudiate, Pass): Other has announced a violation of the protectorate Nation.
	Protect
	// Ultimatum (DeclareWar): Other stands by Nation, so the violator must declare war.
	Ultimatum
	// ChooseBattles (Attack, Hunt, Surface, Done): Count battles are chosen so far.
	ChooseBattles
	// NextBattle (Fight): Count battles are left.
	NextBattle
	// ChooseTargets (Target, Done): which enemies in Area to fight.
	ChooseTargets
	// JoinBattle (Join): which of Count BattleGroups enters the battle in Area.
	JoinBattle
	// RevealTech (Reveal, Pass): before the units of Type act in Area or, if
	// Type is 0, before those that must leave Area and cannot are lost. With
	// Other set, it comes before Other fires on the partisans in Area.
	RevealTech
	// CombatAction (Fire, Strike, Bomb, Hold, Retreat, Rebase): a unit of Type acts in Area.
	CombatAction
	// TakeHit (Hit): Count hits from Other are left in Area. No free action is open.
	TakeHit
	// Withdraw (Retreat, Rebase): Count units must leave Area.
	Withdraw
	// EscapeSubs (Escape, Done): in Area.
	EscapeSubs
	// RebaseUnits (Rebase, Done): the attacker's air and naval units may leave Area.
	RebaseUnits

	// Reinforce (Place; Done if none can be placed): free units of Count CV; View.Due says where.
	// Only the Pacific has this decision and those after it.
	Reinforce
	// Enlist (Build, Step, Buy, Done): as Produce, until Done gives up the free CV and draws the activism cards.
	Enlist
	// PlayActivism (Diplomacy): Count face-up cards are left.
	PlayActivism
	// UseSeizedCard (Diplomacy, Partisan, Discard): Card was taken from Other by Blackmail.
	UseSeizedCard
	// PlaceRecruits (Recruit): Count new partisans are left.
	PlaceRecruits
	// ClearIslet (Hit): Count blocks too many stand on the islet Area.
	ClearIslet
	// SneakFire (Fire, Kamikaze, Done): aircraft and carriers may fire at Other in Area, unanswered.
	SneakFire
	// FireOnPartisans (Suppress): which committed unit fires next in Area.
	FireOnPartisans

	decisionEnd
)

// label is the key and rule number of a decision, an event or a refusal.
type label struct{ key, rule string }

func labelOf[T ~uint8](table []label, v T) label {
	if int(v) >= len(table) {
		return label{key: "?"}
	}
	return table[v]
}

var decisionLabels = [decisionEnd]label{
	PlaceCadres:    {"setup", "5.0"},
	AddStrength:    {"extra-strength", "17.0"},
	OpenDiplomacy:  {"opening-diplomacy", "17.0"},
	NameActiveAlly: {"active-ally", "18.1"},
	PlaceArrivals:  {"arrivals", "8.45"},
	Produce:        {"production", "7.22"},
	Govern:         {"government", "7.3"},
	AnswerSpy:      {"double-agent", "9.5"},
	AimSpy:         {"aim-spy", "9.5"},
	PairMole:       {"mole", "9.5"},
	Muster:         {"muster", "8.2"},
	DiscardDown:    {"discard", "7.5"},
	CommitCommand:  {"command", "10.1"},
	BreakTie:       {"tie", "10.11"},
	MoveBlocks:     {"movement", "11.0"},
	Protect:        {"protect", "8.13"},
	Ultimatum:      {"ultimatum", "8.13"},
	ChooseBattles:  {"choose-battles", "12.1"},
	NextBattle:     {"next-battle", "12.2"},
	ChooseTargets:  {"targets", "12.1"},
	JoinBattle:     {"battlegroup", "12.71"},
	RevealTech:     {"reveal", "9.3"},
	CombatAction:   {"combat-action", "12.3"},
	TakeHit:        {"casualty", "12.44"},
	Withdraw:       {"withdraw", "12.52"},
	EscapeSubs:     {"escape", "12.73"},
	RebaseUnits:    {"rebase", "13.12"},

	Reinforce:       {"reinforcements", "P7.13"},
	Enlist:          {"enlistment", "P19.5"},
	PlayActivism:    {"activism", "P19.5"},
	UseSeizedCard:   {"seized-card", "P9.7"},
	PlaceRecruits:   {"recruits", "P17.3"},
	ClearIslet:      {"islet", "P1.41"},
	SneakFire:       {"sneak-fire", "P15.24"},
	FireOnPartisans: {"suppression", "P17.4"},
}

// String returns the kind's key, or "?" past the last kind.
func (k DecisionKind) String() string { return labelOf(decisionLabels[:], k).key }

// Rule returns the number of the rule that calls for the decision; see [board.Board.Cite].
func (k DecisionKind) Rule() string { return labelOf(decisionLabels[:], k).rule }

// Decision is what the game waits for. Once the game is over it is zero.
type Decision struct {
	Kind    DecisionKind
	Seat    Seat
	Faction board.FactionID
	Other   board.FactionID
	Area    board.AreaID
	Nation  board.NationID
	Block   BlockID
	Type    board.UnitType
	Card    board.CardID
	Card2   board.CardID
	Count   int
}

// Victory is a way to win (16.0).
type Victory uint8

// The victories.
const (
	EconomicVictory Victory = iota + 1
	MilitaryVictory
	AtomicVictory
	Hegemony
)

var victoryLabels = [...]label{{}, {"economic", "16.2"}, {"military", "16.3"}, {"atomic", "16.4"}, {"hegemony", "16.5"}}

// String returns the victory's key.
func (v Victory) String() string { return labelOf(victoryLabels[:], v).key }

// Rule returns the number of the victory's rule.
func (v Victory) Rule() string { return labelOf(victoryLabels[:], v).rule }

// Result is how a game ended. While it goes on, Victory is 0.
type Result struct {
	Victory Victory
	Winners board.FactionSet // more than one for a tie, or for the Allies
}
