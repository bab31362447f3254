package rules

// EventKind says what happened.
type EventKind uint8

// The events, each with the fields of [Event] that it sets.
const (
	PhaseBegan        EventKind = iota + 1 // Date
	StageBegan                             // Stage, a command or supply stage
	SetupOrderRolled                       // Dice, Order
	TurnOrderRolled                        // Dice, Order
	DividendDrawn                          // Faction; Value hidden
	DividendForfeited                      // Faction, at peace, violated a neutral or was in a battle
	DeckShuffled                           // Deck took back Count discards
	CardDrawn                              // Faction, Deck; Card hidden (from all, if for the Passive Stack)
	AllyActivated                          // Faction is active and Other passive
	StackTaken                             // Faction takes Count cards of its Passive Stack into its hand

	UnitPlaced      // Faction, Block, Power, Area; Type and CV hidden
	ProductionBegan // Faction has Count to spend
	CadreBuilt      // Faction, Block, Power, Area; Type and CV hidden
	StepBuilt       // Faction, Block, Power, Area; Type and the new CV hidden
	CardBought      // Faction, Deck
	ProductionEnded // Faction left Count unspent
	UnitDisbanded   // Faction, Block, Power, Area; Type and CV hidden

	GovernmentPassed   // Faction makes Count passes in a row
	DiplomacyPlayed    // Faction, Card, Nation
	DiplomacyCancelled // Faction's Card and Other's Card2, for Nation
	WildcardPlayed     // Faction, Card, Nation
	DiplomacyResolved  // the cards in play are about to take effect
	InfluenceGained    // Faction now has Count markers in Nation
	InfluenceLost      // Faction removed one of Other's markers in Nation, leaving Count
	Repudiated         // Faction gave up a marker in Nation, leaving Count
	StatusChanged      // Nation is now Status (unaligned, associate or protectorate) of Faction; it was Other's
	SatelliteFormed    // Nation joins Faction; it was Other's associate or protectorate
	UnitMustered       // Faction, Block, Power, Area; Type and CV hidden
	UnitsForgone       // Faction had no block or place for Count free units of Nation
	USAOpinion         // Faction is about to gain influence in Nation
	USAJoined          // Nation joins Faction, whose factory cost is now Count
	UnitArrived        // Faction, Block, Power, Area; Type and CV hidden
	FactorySpent       // Faction, Card
	IndustryRaised     // Faction's IND is now Count
	IndustrySpent      // Faction's IND is now Count, after Foreign Aid
	TechAchieved       // Faction, Tech; it keeps Card and discards Card2
	TechVaulted        // Faction; Tech, Card and Card2 hidden (a Mole's victim sees them)
	TechRevealed       // Faction, Tech; it keeps Card and discards Card2
	SpyPlayed          // Faction aims Card at Other, in Area or Nation, or at its Card2
	SpyReversed        // Faction plays Double Agent, Card2, turning Card on Other
	SpySawBlock        // private to Faction: Other's Block, Power, Type, CV in Area
	SpySawCard         // private to Faction: Card is in Other's hand
	SpySawTech         // private to Faction: Tech, as Card and Card2, is in Other's vault
	SpyLooked          // Faction, by Card, has seen Count things of Other's, in Area
	CardStolen         // Faction from Other; Card hidden from the third faction
	CoupStaged         // Faction removes Other's Count markers in Nation
	Sabotaged          // by Faction; Other's IND is now Count
	CardDiscarded      // Faction, Card

	CommandCommitted     // Faction; Card and any Card2 hidden
	CommandPassed        // Faction makes Count passes in a row
	CommandShown         // Faction, Card, any Card2, Turn (0 for a bluff) and Count moves
	TieRolled            // Faction, Dice
	TurnBegan            // Faction, Turn, Count moves
	WarDeclared          // by Faction on Other, whose factory cost is now Count; an Ally paid Card
	ViolationAnnounced   // Faction threatens Nation, the protectorate of Other
	ProtectorStood       // Faction stands by Nation against Other
	Violated             // Faction violates Nation; Other had influence there. Power is set if its proxy does
	ReactionDrawn        // Faction; Card hidden
	MinorArmed           // Block, Power, Type, CV: a neutral fortress of Nation in Area
	Partitioned          // Faction, Nation
	InterventionDeclared // Faction, Nation
	Intervened           // Nation joins Faction
	FortressReplaced     // the neutral Block leaves Area
	DutyLapsed           // Faction can no longer attack Other or Nation, and need not
	BlockMoved           // Faction, Block, Power, From, Route, Area (the end); Type and CV hidden
	Invaded              // private to Faction: Block lands in Area
	MovementEnded        // Faction left Count commands unused

	SubsReEngaged    // Faction re-engages Count escaped subs of Other (perhaps its own) in Area
	BlockShown       // Faction's Block, Power, Type, CV turns face up in Area
	BlocksHidden     // Count of Faction's blocks turn upright in Area
	BlocksSwapped    // private to Faction: Block and Block2 have exchanged ids
	BattleBegan      // Faction attacks in Area
	EnemyTargeted    // Faction will fight Other in Area
	RoundBegan       // round Count in Area
	GroupJoined      // Count of Faction's blocks, From, join the battle in Area
	Fired            // Faction's Block, Power, Type, CV in Area, at Other's Class: Dice, firepower Value, Count hits
	Bombed           // as Fired, at Other's IND
	HeldFire         // Faction, Block, Power, Type, Area
	BlockHit         // Faction's Block, Power, Type in Area has CV left (0: eliminated), having lost Count to Other
	Retreated        // Faction, Block, Power, From, Route, Area; Type and CV hidden unless it was face up
	Rebased          // as Retreated
	BlockTrapped     // Faction's Block, Power had to leave Area and could not; Type and CV as Retreated
	SubEscaped       // Faction, Block, Power, Type, Area
	BattleEnded      // in Area, attacked by Faction; Other is left alone there (0 if the fight goes on or nobody is)
	ControlChanged   // Area passes from Other to Faction; 0 is no faction
	PowerDefeated    // Nation, of Other, by Faction
	MinorDefeated    // Nation, by Faction
	BlockSurrendered // Faction's Block, Power leaves Area with its nation's defeat; Type and CV hidden
	ColonyOrphaned   // Nation

	SupplyLost     // Faction's Block, Power in Area loses a step (Count 1: eliminated); Type and CV left hidden
	Blockaded      // Faction's Area is marked
	MedBlockaded   // Faction's Area is marked
	BlockadeHeld   // Faction's Area loses Count POP and Value RES at production
	BlockadeLifted // Faction's Area traces a route again
	GameEnded      // see State.Result

	// Only the Pacific has these.
	LoyaltyRaised      // Faction's loyalty is now Count
	PartisanPlaced     // Faction plays Card; Area now has Count partisans
	InsurgentsHidden   // private to Faction: the pair just vaulted, Card and Card2, is for Area
	SpySawInsurgents   // private to Faction: Card and Card2, in Other's vault, are for Area
	CardSeized         // Faction takes Other's Card, in play for Nation
	ProxyProduced      // Faction's proxy gets Count free CV or, with Deck, cards
	ActivismDrawn      // Faction turns up Card; Count is 1 if it becomes a free CV
	ActivismPlayed     // Faction, Card, Nation
	EmpireOpinion      // Faction is about to gain influence in Nation
	InfluenceQueued    // Faction will gain influence in Nation, by Other's doing
	EmpireJoined       // Nation joins Faction
	ScheduleStarted    // Faction's Board.Reinforcements()[Count] will begin next year
	ReinforcementsCame // a wave of Faction's Board.Reinforcements()[Count] is due
	SneakAttackBegan   // by Faction on Other
	ProxyViolated      // Faction violates Other's proxy, Nation
	ProxyAttacked      // Faction's proxy, Nation, becomes the enemy of Other
	Intruded           // Faction's own units have entered China
	MilitiaRaised      // Faction's Block, Power, Type, CV in Area: from a partisan, or from Card and any Card2
	MilitiaGrew        // Faction's Block, Power, Type in Area has CV, with a partisan's step
	RecruitsRolled     // Faction rolls Dice for Value or more: Count recruits
	PartisanRecruited  // Faction's; Area now has Count partisans
	SuppressionBegan   // Faction attacks the Count partisans in Area
	Ambushed           // Faction's partisans in Area, at Other: Dice, firepower Value, Count hits
	Suppressed         // as Fired, at partisans; Count hits, and each 6 makes one
	SuppressionEnded   // Faction's, in Area, which has Count partisans left
	SneakFireBegan     // Faction may fire at Other in Area
	KamikazeLost       // Faction's Block, Power, Type, CV in Area
	IsletCleared       // Faction's Block, Power is lost on the islet Area; Type and CV as Retreated

	eventEnd
)

var eventLabels = [eventEnd]label{
	PhaseBegan:           {"phase-began", "6.0"},
	StageBegan:           {"stage-began", "10.0"},
	SetupOrderRolled:     {"setup-order-rolled", "17.0"},
	TurnOrderRolled:      {"turn-order-rolled", "7.14"},
	DividendDrawn:        {"dividend-drawn", "7.13"},
	DividendForfeited:    {"dividend-forfeited", "7.13"},
	DeckShuffled:         {"deck-shuffled", "7.12"},
	CardDrawn:            {"card-drawn", "7.24"},
	AllyActivated:        {"ally-activated", "18.1"},
	StackTaken:           {"stack-taken", "18.21"},
	UnitPlaced:           {"unit-placed", "5.0"},
	ProductionBegan:      {"production-began", "7.21"},
	CadreBuilt:           {"cadre-built", "7.23"},
	StepBuilt:            {"step-built", "7.23"},
	CardBought:           {"card-bought", "7.24"},
	ProductionEnded:      {"production-ended", "7.22"},
	UnitDisbanded:        {"unit-disbanded", "3.3"},
	GovernmentPassed:     {"government-passed", "7.35"},
	DiplomacyPlayed:      {"diplomacy-played", "8.0"},
	DiplomacyCancelled:   {"diplomacy-cancelled", "8.0"},
	WildcardPlayed:       {"wildcard-played", "8.3"},
	DiplomacyResolved:    {"diplomacy-resolved", "7.4"},
	InfluenceGained:      {"influence-gained", "8.0"},
	InfluenceLost:        {"influence-lost", "8.0"},
	Repudiated:           {"repudiated", "8.0"},
	StatusChanged:        {"status-changed", "8.1"},
	SatelliteFormed:      {"satellite-formed", "8.2"},
	UnitMustered:         {"unit-mustered", "8.2"},
	UnitsForgone:         {"units-forgone", "3.0"},
	USAOpinion:           {"usa-opinion", "8.44"},
	USAJoined:            {"usa-joined", "8.43"},
	UnitArrived:          {"unit-arrived", "8.45"},
	FactorySpent:         {"factory-spent", "7.32"},
	IndustryRaised:       {"industry-raised", "7.32"},
	IndustrySpent:        {"industry-spent", "8.3"},
	TechAchieved:         {"tech-achieved", "9.2"},
	TechVaulted:          {"tech-vaulted", "9.3"},
	TechRevealed:         {"tech-revealed", "9.3"},
	SpyPlayed:            {"spy-played", "9.5"},
	SpyReversed:          {"spy-reversed", "9.5"},
	SpySawBlock:          {"spy-saw-block", "9.5"},
	SpySawCard:           {"spy-saw-card", "9.5"},
	SpySawTech:           {"spy-saw-tech", "9.5"},
	SpyLooked:            {"spy-looked", "9.5"},
	CardStolen:           {"card-stolen", "9.5"},
	CoupStaged:           {"coup-staged", "9.5"},
	Sabotaged:            {"sabotaged", "9.5"},
	CardDiscarded:        {"card-discarded", "7.5"},
	CommandCommitted:     {"command-committed", "10.1"},
	CommandPassed:        {"command-passed", "10.1"},
	CommandShown:         {"command-shown", "10.1"},
	TieRolled:            {"tie-rolled", "10.11"},
	TurnBegan:            {"turn-began", "10.2"},
	WarDeclared:          {"war-declared", "15.21"},
	ViolationAnnounced:   {"violation-announced", "8.13"},
	ProtectorStood:       {"protector-stood", "8.13"},
	Violated:             {"violated", "15.4"},
	ReactionDrawn:        {"reaction-drawn", "15.41"},
	MinorArmed:           {"minor-armed", "15.42"},
	Partitioned:          {"partitioned", "15.422"},
	InterventionDeclared: {"intervention-declared", "15.423"},
	Intervened:           {"intervened", "15.423"},
	FortressReplaced:     {"fortress-replaced", "15.423"},
	DutyLapsed:           {"duty-lapsed", "15.21"},
	BlockMoved:           {"block-moved", "11.0"},
	Invaded:              {"invaded", "11.221"},
	MovementEnded:        {"movement-ended", "11.0"},
	SubsReEngaged:        {"subs-re-engaged", "12.73"},
	BlockShown:           {"block-shown", "12.1"},
	BlocksHidden:         {"blocks-hidden", "12.22"},
	BlocksSwapped:        {"blocks-swapped", "12.22"},
	BattleBegan:          {"battle-began", "12.2"},
	EnemyTargeted:        {"enemy-targeted", "12.1"},
	RoundBegan:           {"round-began", "12.21"},
	GroupJoined:          {"group-joined", "12.71"},
	Fired:                {"fired", "12.43"},
	Bombed:               {"bombed", "12.62"},
	HeldFire:             {"held-fire", "12.3"},
	BlockHit:             {"block-hit", "12.44"},
	Retreated:            {"retreated", "12.5"},
	Rebased:              {"rebased", "13.0"},
	BlockTrapped:         {"block-trapped", "12.52"},
	SubEscaped:           {"sub-escaped", "12.73"},
	BattleEnded:          {"battle-ended", "12.24"},
	ControlChanged:       {"control-changed", "1.14"},
	PowerDefeated:        {"power-defeated", "2.21"},
	MinorDefeated:        {"minor-defeated", "15.421"},
	BlockSurrendered:     {"block-surrendered", "2.21"},
	ColonyOrphaned:       {"colony-orphaned", "2.31"},
	SupplyLost:           {"supply-lost", "14.1"},
	Blockaded:            {"blockaded", "14.22"},
	MedBlockaded:         {"med-blockaded", "14.24"},
	BlockadeHeld:         {"blockade-held", "14.23"},
	BlockadeLifted:       {"blockade-lifted", "14.23"},
	GameEnded:            {"game-ended", "16.0"},

	LoyaltyRaised:      {"loyalty-raised", "P7.33"},
	PartisanPlaced:     {"partisan-placed", "P17.1"},
	InsurgentsHidden:   {"insurgents-hidden", "P7.352"},
	SpySawInsurgents:   {"spy-saw-insurgents", "P9.7"},
	CardSeized:         {"card-seized", "P9.7"},
	ProxyProduced:      {"proxy-produced", "P7.21"},
	ActivismDrawn:      {"activism-drawn", "P19.5"},
	ActivismPlayed:     {"activism-played", "P19.5"},
	EmpireOpinion:      {"empire-opinion", "P7.131"},
	InfluenceQueued:    {"influence-queued", "P15.35"},
	EmpireJoined:       {"empire-joined", "P8.43"},
	ScheduleStarted:    {"schedule-started", "P7.13"},
	ReinforcementsCame: {"reinforcements-came", "P7.13"},
	SneakAttackBegan:   {"sneak-attack-began", "P15.24"},
	ProxyViolated:      {"proxy-violated", "P16.33"},
	ProxyAttacked:      {"proxy-attacked", "P16.11"},
	Intruded:           {"intruded", "P16.31"},
	MilitiaRaised:      {"militia-raised", "P17.2"},
	MilitiaGrew:        {"militia-grew", "P17.2"},
	RecruitsRolled:     {"recruits-rolled", "P17.3"},
	PartisanRecruited:  {"partisan-recruited", "P17.3"},
	SuppressionBegan:   {"suppression-began", "P17.4"},
	Ambushed:           {"ambushed", "P17.5"},
	Suppressed:         {"suppressed", "P17.4"},
	SuppressionEnded:   {"suppression-ended", "P17.4"},
	SneakFireBegan:     {"sneak-fire-began", "P15.24"},
	KamikazeLost:       {"kamikaze-lost", "P12.75"},
	IsletCleared:       {"islet-cleared", "P1.41"},
}

// String returns the kind's key, or "?" past the last kind.
func (k EventKind) String() string { return labelOf(eventLabels[:], k).key }

// Rule returns the number of the rule behind the event; see [board.Board.Cite].
func (k EventKind) Rule() string { return labelOf(eventLabels[:], k).rule }
