package rules

// A Refusal is why an action is turned down. Its zero value allows it.
type Refusal uint8

// The refusals. The table below gives each a code, a rule and a sentence.
const (
	Allowed Refusal = iota
	Malformed
	GameOver
	NotNow
	NotOffered
	TooMany
	TooCostly
	PoolEmpty
	PoolLimit
	TreatyForbids
	PostureForbids
	MustResolve
	CanBePlayed
	NotASite
	NoRoom
	NoLine
	WrongUnit
	NotYours
	AlreadyOffered
	NotAtWar
	NotBelligerent
	WrongPower
	StatusQuoForbids
	AlreadyAllied
	NeedsLendLease
	NotMobilized
	TruceHolds
	TradeHolds
	NotAllies
	NotACountry
	Garrisoned
	NoInterests
	InCivilWar
	OwnIdeology
	OncePerTurn
	HighestCommitment
	RhinelandForbids
	NeedsWar
	AlreadySteady
	AlreadyDone
	AtWar
	MustAttack
	NoCivilWar
	OtherFaction
	NoMarker
	RemoteArea
	BadTarget
	NoSurprise
	NoBomb
	HasDeployed
	OutOfRange
	NotInPort
	NeedsOwnUnit
	NeedsStrategic
	BadRoute
	NoFleet
	Immobile
	AlreadyMoved
	NoPath
	CannotStay
	OverLimit
	MustLeave
	MustFlip
	PrimaryFirst
	refusalCount
)

var refusals = [refusalCount]struct{ code, rule, text string }{
	Malformed:         {"malformed", "", "That is not an action."},
	GameOver:          {"game-over", "1.6", "The game is over."},
	NotNow:            {"not-now", "13", "That does not answer the question being asked."},
	NotOffered:        {"not-offered", "13", "That is not one of the choices here."},
	TooMany:           {"too-many", "13", "There are not that many to spend."},
	TooCostly:         {"too-costly", "4.6", "Too few builds or actions are left to pay for that."},
	PoolEmpty:         {"pool-empty", "4.1.2", "Every counter of that kind is already in play."},
	PoolLimit:         {"pool-limit", "4.1.2", "The force pool is at its limit. Escalation raises it."},
	TreatyForbids:     {"naval-treaty", "12.1.5", "The Washington Naval Treaty forbids new fleets and carriers."},
	PostureForbids:    {"posture", "12.3.2", "The Soviet Union's posture forbids that."},
	MustResolve:       {"must-resolve", "3.5", "A counter played from reserve must be resolved."},
	CanBePlayed:       {"can-be-played", "3.7.2", "Only a counter that cannot be played may wait for next turn."},
	NotASite:          {"not-a-site", "3.7.2", "A new unit arrives at a production site, and a ship at a coastal one."},
	NoRoom:            {"no-room", "7.1", "There is no room for that."},
	NoLine:            {"no-line", "4.3", "No line of communication reaches there."},
	WrongUnit:         {"wrong-unit", "2.4", "That kind of unit cannot do this."},
	NotYours:          {"not-yours", "9.1", "That unit is not under this power's orders."},
	AlreadyOffered:    {"already-offered", "5.6.2", "A seat may offer one armistice a turn."},
	NotAtWar:          {"not-at-war", "5.6.2", "Each power in the offer must be at war with that ideology."},
	NotBelligerent:    {"not-belligerent", "1.1", "That takes a power that is at war."},
	WrongPower:        {"wrong-power", "6", "That action is not open to this power, or cannot be aimed at that one."},
	StatusQuoForbids:  {"status-quo", "12.2.1", "The Democracies cannot do that while Status Quo lasts."},
	AlreadyAllied:     {"already-allied", "6.1", "An ideology has one alliance, which a third power joins by itself."},
	NeedsLendLease:    {"needs-lend-lease", "12.2.4", "At peace, the United States needs Lend Lease before it allies."},
	NotMobilized:      {"not-mobilized", "6.2", "Only a power at mobilization or total war may go to war by choice."},
	TruceHolds:        {"truce", "5.6.2", "Powers that made peace this turn cannot start another war."},
	TradeHolds:        {"trade", "12.2.3", "The United States and its allies cannot go to war with Japan while it trades."},
	NotAllies:         {"not-allies", "6.2", "Several targets must be allies of each other."},
	NotACountry:       {"not-a-country", "6.3", "That is not a country."},
	Garrisoned:        {"garrisoned", "2.2.4", "A power's army or fortress garrisons that country."},
	NoInterests:       {"no-interests", "5.1", "This power has no interests there."},
	InCivilWar:        {"civil-war", "6.3", "That country is in a civil war."},
	OwnIdeology:       {"own-ideology", "6.3", "This ideology already controls that area."},
	OncePerTurn:       {"once-a-turn", "6.4", "That has already been done this turn."},
	HighestCommitment: {"highest-commitment", "6.4", "This power's commitment can rise no further."},
	RhinelandForbids:  {"rhineland", "12.1.2", "Germany must first remilitarize the Rhineland."},
	NeedsWar:          {"needs-war", "6.4", "Total war is open only to a belligerent, or during Global War."},
	AlreadySteady:     {"already-steady", "6.7", "Stability cannot rise above steady."},
	AlreadyDone:       {"already-done", "6.8", "That is already so."},
	AtWar:             {"at-war", "12.1.4", "Italy cannot go into Abyssinia while it is at war."},
	MustAttack:        {"must-attack", "6.2", "A declaration of war must be followed by an attack on a new enemy."},
	NoCivilWar:        {"no-civil-war", "8.5", "No such faction is fighting there."},
	OtherFaction:      {"other-faction", "8.5", "This power already has aid on the other side of that war."},
	NoMarker:          {"no-marker", "8.5", "Aid comes from the status card or, once none is there, from another area."},
	RemoteArea:        {"remote", "2.2.6", "Only its controller's units enter a remote area."},
	BadTarget:         {"bad-target", "9", "There is nothing there that this kind of operation may attack."},
	NoSurprise:        {"no-surprise", "9.8", "Only a mobilized Fascist power attacks by surprise, and never by invasion."},
	NoBomb:            {"no-bomb", "12.2.5", "That takes an A-Bomb, and an American strategic bombing."},
	HasDeployed:       {"deployed", "8.1", "A unit that has deployed cannot attack in the same offensive."},
	OutOfRange:        {"out-of-range", "7.3", "That unit cannot reach the target."},
	NotInPort:         {"not-in-port", "9.4.1", "A ship attacks from a friendly port, and an aircraft from an airfield."},
	NeedsOwnUnit:      {"needs-own-unit", "9.1", "An operation needs at least one of the acting power's own units."},
	NeedsStrategic:    {"needs-strategic", "9.5.2", "Strategic bombing needs a strategic air force."},
	BadRoute:          {"bad-route", "9.3.2", "An invasion crosses one or two seas from one port, clear of foreign forces."},
	NoFleet:           {"no-fleet", "9.3.2", "Each sea of an invasion's route needs a friendly fleet."},
	Immobile:          {"immobile", "7.2", "A fortress or logistics unit moves only when it arrives."},
	AlreadyMoved:      {"already-moved", "8.4", "That unit has already moved."},
	NoPath:            {"no-path", "7.2", "No legal move takes that unit there."},
	CannotStay:        {"cannot-stay", "7.1", "That unit may not stay there."},
	OverLimit:         {"over-limit", "7.1", "An area is over its limit, so a unit must leave it first."},
	MustLeave:         {"must-leave", "7.1", "A unit is somewhere that it may not stay, and must move first."},
	MustFlip:          {"must-flip", "10.8", "One loss must flip an upgraded unit."},
	PrimaryFirst:      {"primary-first", "10.8", "At least half of the losses must fall on the primary power."},
}

// Code returns the refusal's key.
func (r Refusal) Code() string { return refusals[r].code }

// Rule returns the number of the rule behind it.
func (r Refusal) Rule() string { return refusals[r].rule }

// Text returns a sentence for the player.
func (r Refusal) Text() string { return refusals[r].text }
