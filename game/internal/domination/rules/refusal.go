package rules

// A Refusal says why an action is not allowed. Its zero value allows it.
type Refusal uint8

// The refusals. The table below says what each means.
const (
	Allowed Refusal = iota
	Malformed
	GameOver
	NotNow
	NotYours
	NotInHand
	NotInPack
	NotSeen
	NotOpponent
	NotFriend
	NoCardsToLose
	NotAdvanced
	OutOfPlay
	NoSuchUnit
	NotYourUnit
	NoneLeft
	WrongKind
	NoAirfield
	Full
	TooDear
	NoIcon
	NotItsHome
	NoBuilding
	IsDamaged
	EnemyThere
	AirLimit
	NotForSale
	NoUBoatsThere
	UBoatsFull
	UBoatLimit
	Immobile
	AlreadyThere
	AirUsed
	OutOfSupply
	MatesHome
	NotAtWar
	Untouchable
	Blocked
	NoRoute
	NeedsFleet
	NeedsArmy
	AirCannotLead
	NotEnemy
	NoAttacker
	AirScreened
	NeedsHunter
	NoRocket
	LaunchedAlready
	CardTooWeak
	NotPeace
	NotAir
	OutOfRange
	NoVictim
	NotTheTarget
	StrikeUnspent
	NothingToBomb
	NoEvents
	WrongColour
	BlankEvent
	BoostIsAutomatic
	NeedsTarget
	NotTactic
	NothingToDraw
	NothingToStudy
	NotDiscarded
	NoPuppetsThere
	NoResistanceThere
	DevelopedAlready
	TechKnown
	TechTooEarly
	NoLendLease
	AtWarAlready
	LentAlready
	ConvoySunk
	NotThisUnit
	NotItsHomeland
	NotNearest
	refusals
)

var refusalFacts = [refusals]struct{ code, rule, sentence string }{
	Malformed:     {"malformed", "4.0", "That is not an action of this game."},
	GameOver:      {"game-over", "5.0", "The game is over."},
	NotNow:        {"not-now", "4.0", "That cannot be done at this point of the year."},
	NotYours:      {"not-yours", "4.0", "It is another player's decision."},
	NotInHand:     {"not-in-hand", "4.2", "That card is not in the hand."},
	NotInPack:     {"not-in-pack", "4.1", "That card is not among those on offer."},
	NotSeen:       {"not-seen", "8.1", "The spy has not seen that card."},
	NotOpponent:   {"not-opponent", "3.2", "The target must be an opponent."},
	NotFriend:     {"not-friend", "7.1", "A bonus goes to its player or the teammate."},
	NoCardsToLose: {"no-cards-to-lose", "6.4", "That opponent holds no cards."},
	NotAdvanced:   {"not-advanced", "11.0", "This game has no Air Fleets, U-Boats or Resistance."},
	OutOfPlay:     {"out-of-play", "11.4", "That area is in play only with the Arctic Expansion."},
	NoSuchUnit:    {"no-such-unit", "3.6", "There is no such unit in that area."},
	NotYourUnit:   {"not-your-unit", "3.2", "That unit is not yours to command."},
	NoneLeft:      {"none-left", "3.6", "All such units are on the board already."},
	WrongKind:     {"wrong-kind", "3.7", "That type of unit cannot stop in that kind of area."},
	NoAirfield:    {"no-airfield", "11.4", "An Air Fleet cannot stop in the Arctic."},
	Full:          {"full", "3.7", "That area is full."},
	TooDear:       {"too-dear", "6.0", "There are not enough operation points left."},
	NoIcon:        {"no-icon", "7.2", "The event has no icon left for that."},
	NotItsHome:    {"not-its-home", "6.1", "A unit is deployed only in a Home area of its own nation."},
	NoBuilding:    {"no-building", "6.1", "Armies and Air Fleets need a factory, and Fleets a shipyard."},
	IsDamaged:     {"is-damaged", "6.1", "A damaged area builds nothing until it is repaired."},
	EnemyThere:    {"enemy-there", "6.1", "Nothing can be deployed where an enemy stands."},
	AirLimit:      {"air-limit", "6.1", "No more Air Fleets are allowed on the board."},
	NotForSale:    {"not-for-sale", "6.1", "Only an event places Resistance."},
	NoUBoatsThere: {"no-uboats-there", "11.2", "U-Boats keep to the areas marked for them."},
	UBoatsFull:    {"uboats-full", "11.2", "That area has all the U-Boats that it can hold."},
	UBoatLimit:    {"uboat-limit", "11.2", "No more U-Boats are allowed on the board this year."},
	Immobile:      {"immobile", "6.2", "Resistance never moves."},
	AlreadyThere:  {"already-there", "6.2", "The unit is already there."},
	AirUsed:       {"air-used", "11.1", "That Air Fleet has been used this year."},
	OutOfSupply:   {"out-of-supply", "3.9", "That unit is out of supply."},
	MatesHome:     {"mates-home", "3.8", "No unit may enter a teammate's Home area."},
	NotAtWar:      {"not-at-war", "9.0", "That nation has not joined the war."},
	Untouchable:   {"untouchable", "12.1", "The USA and China take no part in this scenario."},
	Blocked:       {"blocked", "6.2", "Another power's units, or a neutral army, stand there."},
	NoRoute:       {"no-route", "6.2", "No chain of your supplied areas leads there."},
	NeedsFleet:    {"needs-fleet", "6.2", "Over a sea link, a Fleet must be first into an empty coastal area."},
	NeedsArmy:     {"needs-army", "6.2", "Over a land link, an Army must be first into an empty coastal area."},
	AirCannotLead: {"air-cannot-lead", "6.2", "An Air Fleet moves only to an area that you hold."},
	NotEnemy:      {"not-enemy", "3.2", "Only an enemy can be attacked."},
	NoAttacker:    {"no-attacker", "6.3", "You have no supplied unit next to that area."},
	AirScreened: {
		"air-screened", "6.3",
		"An Air Fleet can be attacked only when no Army or Fleet is with it.",
	},
	NeedsHunter: {
		"needs-hunter", "6.3",
		"Only a supplied Army in its area destroys Resistance, and only a supplied Fleet a U-Boat.",
	},
	NoRocket:        {"no-rocket", "6.4", "That is not a rocket that you have developed."},
	LaunchedAlready: {"launched-already", "6.4", "A power launches one rocket a year."},
	CardTooWeak:     {"card-too-weak", "6.4", "The card is not worth enough for that rocket."},
	NotPeace: {
		"not-peace", "7.5",
		"Only a Peace card, before any of it is spent, can still pay for a rocket or an Air Strike.",
	},
	NotAir:     {"not-air", "11.1", "Only an Air Fleet can do that."},
	OutOfRange: {"out-of-range", "11.1", "The target is beyond the Air Fleet's range."},
	NoVictim:   {"no-victim", "11.1", "The card cannot pay for destroying any enemy unit there."},
	NotTheTarget: {
		"not-the-target", "11.1",
		"An Air Strike hits Armies, Fleets and Air Fleets, in one area only.",
	},
	StrikeUnspent: {"strike-unspent", "11.1", "An Air Strike must destroy at least one unit."},
	NothingToBomb: {
		"nothing-to-bomb", "11.1",
		"Only an undamaged factory or shipyard that an opponent controls can be bombarded.",
	},
	NoEvents:    {"no-events", "12.1", "No events are played in this scenario."},
	WrongColour: {"wrong-colour", "7.0", "An event can be played only by the power of its colour."},
	BlankEvent:  {"blank-event", "11.0", "That event is blank in this game."},
	BoostIsAutomatic: {
		"boost-is-automatic", "7.1",
		"Play the card for operations: its higher value applies by itself.",
	},
	NeedsTarget:    {"needs-target", "7.1", "A bonus or penalty is played on a power."},
	NotTactic:      {"not-tactic", "7.1", "That card is not a bonus or a penalty."},
	NothingToDraw:  {"nothing-to-draw", "7.5", "There is no card left to turn."},
	NothingToStudy: {"nothing-to-study", "7.3", "The discard pile holds no technology that you could develop."},
	NotDiscarded:   {"not-discarded", "7.3", "That card is not in the discard pile."},
	NoPuppetsThere: {
		"no-puppets-there", "7.2",
		"Puppets go to different areas that you control and have a unit in, outside the Axis homelands.",
	},
	NoResistanceThere: {
		"no-resistance-there", "7.2",
		"Resistance goes to land that the Axis controls, outside its homelands.",
	},
	DevelopedAlready: {"developed-already", "8.0", "A power develops one technology a year."},
	TechKnown:        {"tech-known", "8.0", "You have that technology already."},
	TechTooEarly:     {"tech-too-early", "8.1", "That technology needs others, revealed in earlier years."},
	NoLendLease:      {"no-lend-lease", "9.1", "Only the UK and the USSR have Lend-Lease."},
	AtWarAlready:     {"at-war-already", "9.1", "Lend-Lease ends once the nation has joined the war."},
	LentAlready:      {"lent-already", "9.1", "Lend-Lease is once a year."},
	ConvoySunk:       {"convoy-sunk", "11.2", "With U-Boats at sea, Lend-Lease needs a stronger card."},
	NotThisUnit:      {"not-this-unit", "11.3", "That is not the unit to place now."},
	NotItsHomeland:   {"not-its-homeland", "11.3", "That unit must start in its own homeland."},
	NotNearest: {
		"not-nearest", "4.3",
		"A liberator goes to the nearest supplied area of its own that has room.",
	},
}

// Code returns the refusal's id, for programs.
func (r Refusal) Code() string { return refusalFacts[r].code }

// Rule returns the number of the rule that refuses.
func (r Refusal) Rule() string { return refusalFacts[r].rule }

// Sentence states the rule in a sentence.
func (r Refusal) Sentence() string { return refusalFacts[r].sentence }

// unless returns the refusal if a condition fails.
func (r Refusal) unless(ok bool) Refusal {
	if ok {
		return Allowed
	}
	return r
}
