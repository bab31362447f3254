package rules

// Code says why an action is refused.
type Code uint8

// The reasons, each with the fields of [Refusal] that matter to it.
const (
	Malformed       Code = iota + 1 // the action lacks a field, has one too many, or names nothing on this board
	GameOver                        // nothing more can be done
	NotYourDecision                 // Faction is deciding
	NotNow                          // Verb does not answer Decision
	HitsFirst                       // nothing comes between a roll and its hits
	NoSuchBlock                     // Block is not on the map
	NotYourBlock                    // Block is Faction's
	NotInHand                       // Card
	NotARival                       // Faction is oneself, or no faction

	NothingDue       // no starting cadre is left to place in Area
	NoMusterHere     // Nation has no unit due in Area
	NotArriving      // no Type is due to arrive
	NoArrivalHere    // Area is not a USA area that Faction holds or fights in
	MustPlace        // Count units can still be placed
	NoBlockLeft      // all Limit of Power's Type are on the map
	NotABlock        // a convoy cannot be placed
	ShipInland       // Type in Area
	SecondFortress   // Area
	FortressAtSea    // Area
	NoProduction     // it is all spent, or there was none
	BuildAtSea       // Area
	BuildInBattle    // Area
	NotFriendlyLand  // Area is controlled by Faction (0: neutral)
	NotHomeTerritory // Area, for Type
	BuildUnsupplied  // Area
	FullStrength     // Block has Limit CV
	AlreadyBuilt     // Block is new or has had its step this year
	DeckEmpty        // Deck
	UnevenSpending   // the Passive Ally may spend no more than Limit on Deck (0: on units)
	MustSpendEvenly  // the Passive Ally has spent only Count on Deck (0: on units), and Limit on another

	NotActionCard      // Card
	NotInvestmentCard  // Card
	NationNotOnCard    // Card, Nation
	NotNeutral         // Nation is Faction's; or, for diplomacy, an armed minor (Faction 0)
	WildcardOutOfReach // Card does not offer Nation to this faction
	NoMarkerToRemove   // Card only removes, and no rival has a marker in Nation
	NoIndustryToGive   // Card costs Limit IND
	MustPlayDiplomacy  // Count cards are left to play
	IndustryTwice      // IND has risen Limit times this year
	TooFewFactories    // Count factories against a cost of Limit
	FinishIndustry     // factory cards are set aside; Count of Limit
	AlreadyChosen      // Card is already set aside
	NotAPair           // Card does not stand for Tech
	TwoWildcards       // neither Card nor Card2 prints Tech
	KeepTrueCard       // Card is a wildcard, and must be the one discarded
	TechHeld           // Tech
	NotATech           // Tech is only a wildcard
	ScienceTooEarly    // Card works from the year Limit
	NotRevealedByRival // Tech, for Industrial Espionage
	AtomicOrder        // Tech needs the stage before it; Count are achieved
	AtomicOncePerYear  // Tech
	NotInVault         // Tech, with Card
	NotSeenByMole      // Tech is not in Faction's vault
	MoleMustPair       // the pair must include the Mole, Card
	NotIntelligence    // Card
	OnlyInReply        // Card is Double Agent
	NoDoubleAgent      // it is not in hand
	WrongSpyTarget     // Card needs an area, a nation or neither; or is not the card turned on Faction
	NoBlocksThere      // Faction has none in Area
	NoCoupThere        // Faction has no marker in Nation, or Nation is immune
	SpyOnAlly          // Faction
	NoInfluence        // one has no marker in Nation

	NotAnAlly      // Faction
	OneCommandCard // only the Passive Ally commits two
	OutOfSeason    // Card is not valid this season
	NotTied        // Faction

	EmergencyOnly       // no aggression or declaration under emergency command
	DefensiveOnly       // nor in the Passive Ally's one-card turn
	AlreadyAtWar        // Faction
	DeclareBeforeMoving // war on Faction, perhaps for its protectorate Nation
	WarOnAlly           // Faction, perhaps for its protectorate Nation
	WarNeedsCard        // on Faction; Card, if given, is not a valid command card
	WarNeedsNoCard      // only the Allies pay a card
	MustDeclare         // war on Faction, which stands by Nation
	AlreadyViolated     // Nation
	USAUntouchable      // only Faction may violate Nation, and only at war with its sponsor
	NotArmed            // Nation is no armed minor
	AlreadyItsEnemy     // Nation
	AlreadyIntervening  // Nation
	NotViolatorsEnemy   // one is not at war with Faction, which violated Nation or is among its fortresses
	CannotFollowUp      // no aggression against Faction or Nation could follow this declaration
	DutyForsaken        // after this, the duty to Faction or Nation could not be met
	DutyUnmet           // the duty to Faction or Nation is still open
	NoBomb              // Count of Limit stages are achieved
	ClaimBeforeMoving   // a block has moved
	NoBombInWinter      // nothing more
	NoDelivery          // no air force on land is within Limit of a rival's main capital

	NoCommands          // all Limit are used
	AlreadyMoved        // Block
	Immobile            // Block
	OtherSelected       // Block is selected and must move first
	Hemmed              // Block has nowhere to go
	AlreadyThere        // Block is in Area
	WrongMode           // Type cannot move by Mode
	NotAdjacent         // From and Area
	DoublesBack         // the route enters Area twice
	NoWayThere          // Type can never get From to Area in one kind of movement
	TooFar              // Area takes Count points by Mode; the most is Limit
	NotByLand           // From to Area is no land border
	NotAlongShore       // a ship cannot cross From to Area by land
	NotBySea            // From to Area is no sea, coast or straits border
	MustStopAtEnemy     // Area holds enemy units
	MustStopAshore      // a sea move ends on entering Area
	EnemyStraits        // Area
	ClosedStraits       // Area
	NeutralLand         // Area, of Nation
	ArmedMinorLand      // Area, of Nation, needs a partition or an intervention
	RivalLand           // Faction controls or occupies Area
	AllyPresent         // Faction is in Area
	ConvoyIntoEnemySea  // Area
	ConvoyEngaged       // Block cannot leave the battle in Area
	AirMustLand         // an air force at sea must end in undisputed friendly land, and Area is not
	NotStrategic        // Count points exceed speed Limit, and Area is not undisputed friendly territory
	StrategicFromBattle // Count points exceed speed Limit, and Block starts in the battle or hostile Area
	StrategicPastSubs   // Count points exceed speed Limit, and escaped subs lie in Area
	StrategicAirAtSea   // Count points exceed speed Limit, and the flight starts or ends at sea, in Area
	BadDisengagement    // Area is no friendly area free of battle
	CannotReEngage      // Area
	BorderFull          // Limit ground units have crossed From to Area
	BeachFull           // Limit ground units have invaded From to Area
	RaidOnEmptyLand     // Area
	WinterAtHome        // Area is outside home territory
	USAStaysHome        // Block

	NoBattleThere        // one has no battle in Area
	BattleChosen         // Area is already to be fought
	BattleNotChosen      // Area
	NoEscapedSubs        // Faction has none in Area that one's warships or aircraft could re-engage
	NothingToSurfaceAt   // Block is no escaped sub sharing a sea with an enemy
	NotAnEnemyHere       // Faction is not, or is already, a target in Area
	TargetSomebody       // at least one enemy must be named
	NotWaiting           // Block is in no waiting BattleGroup
	NotInBattle          // Block is not fighting in Area
	AlreadyActed         // Block
	NotItsTurn           // Block waits while units of Type act
	InvaderCannotAct     // Block
	ConvoyCannotAct      // Block
	NameAFaction         // more than one enemy is targeted
	NoSuchTarget         // Faction has no unit of Class here
	MustFire             // Block can hurt something, so may not hold
	NoStrike             // Block is no carrier
	CannotBomb           // Block needs Tech, to be an air force, and an enemy main capital
	AirMustRebase        // Block
	RetreatNotFriendly   // Area
	RetreatIntoBattle    // Area
	RetreatTowardsAttack // the enemy came from Area
	RetreatTheWayItCame  // Block engaged From, not from Area
	RetreatToEmptySea    // Area
	CannotRebase         // Block is a ground unit or an escaped sub
	RebaseNotFriendly    // Area is not undisputed friendly land
	NeedNotLeave         // Block
	NotAmongStrongest    // Block is not a unit of Class with Limit CV
	CannotEscape         // Block is no sub in this battle

	// Only the Pacific has these.
	NoProxy             // one has no side in the civil war
	LoyaltyTwice        // loyalty has risen Limit times this year
	NoPartisans         // one has no partisans, insurgents or Red Techs
	ProvinceNotOnCard   // Card, Area
	NoCardInPlay        // Card2 is not among the diplomacy cards of Faction
	NotThatCard         // Card is not one that must be used now
	ProvincialOnly      // only provincial units can be had here, or with what is left
	ProvinceBuilt       // Area has had its proxy CV
	IsletTooSmall       // Type cannot be built in Area
	IsletFull           // Area
	SecondSNLF          // Area
	PermanentFort       // Block
	NoReinforcementHere // Area, for Power
	HomeSea             // Area is Faction's
	EmpireNeutral       // Area, or a colony, needs the violation of Nation
	EmpireNeedsWar      // violating Nation needs war with Faction
	EmpireApart         // Area is closed to Block until Nation is allied
	ChinaAtPeace        // Area
	ProxyConfined       // Block cannot enter Area
	NoOverflight        // Area is held by one who is not yet an enemy
	RedeployOnly        // a Winter turn of strategic moves to bases and home territory
	LandOutOfPlay       // Area or Nation
	OneAreaOnly         // Nation cannot be partitioned
	NotAProvince        // Nation is not one that a proxy of the mover could violate
	NoSneakAttack       // one has none, or has made it
	NoPartisanThere     // Area has none that can be used; with no Area, there is none at all
	NotAFreshMilitia    // Block is no unmoved militia below full strength
	NoInsurgents        // for Area
	NoInsurrections     // one cannot raise them
	AppearedHere        // Block engaged by appearing, so cannot retreat
	CannotSuppress      // Block
	RaidsFirst          // the raid on From comes before Area
	NoKamikaze          // Block, or at Class
	CannotSneakFire     // Block
	NotOnTheIslet       // Block is not in Area

	codeEnd
)

var codeLabels = [codeEnd]label{
	Malformed:            {"malformed", "6.0"},
	GameOver:             {"game-over", "16.0"},
	NotYourDecision:      {"not-your-decision", "6.0"},
	NotNow:               {"not-now", "6.0"},
	HitsFirst:            {"hits-first", "12.44"},
	NoSuchBlock:          {"no-such-block", "3.0"},
	NotYourBlock:         {"not-your-block", "3.0"},
	NotInHand:            {"not-in-hand", "4.0"},
	NotARival:            {"not-a-rival", "15.1"},
	NothingDue:           {"nothing-due", "5.0"},
	NoMusterHere:         {"no-muster-here", "8.2"},
	NotArriving:          {"not-arriving", "8.45"},
	NoArrivalHere:        {"no-arrival-here", "8.45"},
	MustPlace:            {"must-place", "5.0"},
	NoBlockLeft:          {"no-block-left", "3.0"},
	NotABlock:            {"not-a-block", "3.244"},
	ShipInland:           {"ship-inland", "7.23"},
	SecondFortress:       {"second-fortress", "7.231"},
	FortressAtSea:        {"fortress-at-sea", "7.231"},
	NoProduction:         {"no-production", "7.22"},
	BuildAtSea:           {"build-at-sea", "7.23"},
	BuildInBattle:        {"build-in-battle", "7.23"},
	NotFriendlyLand:      {"not-friendly-land", "7.23"},
	NotHomeTerritory:     {"not-home-territory", "2.3"},
	BuildUnsupplied:      {"build-unsupplied", "14.12"},
	FullStrength:         {"full-strength", "3.12"},
	AlreadyBuilt:         {"already-built", "7.23"},
	DeckEmpty:            {"deck-empty", "4.0"},
	UnevenSpending:       {"uneven-spending", "18.21"},
	MustSpendEvenly:      {"must-spend-evenly", "18.21"},
	NotActionCard:        {"not-action-card", "4.1"},
	NotInvestmentCard:    {"not-investment-card", "4.2"},
	NationNotOnCard:      {"nation-not-on-card", "8.0"},
	NotNeutral:           {"not-neutral", "8.1"},
	WildcardOutOfReach:   {"wildcard-out-of-reach", "8.3"},
	NoMarkerToRemove:     {"no-marker-to-remove", "8.3"},
	NoIndustryToGive:     {"no-industry-to-give", "8.3"},
	MustPlayDiplomacy:    {"must-play-diplomacy", "17.0"},
	IndustryTwice:        {"industry-twice", "7.32"},
	TooFewFactories:      {"too-few-factories", "7.32"},
	FinishIndustry:       {"finish-industry", "7.32"},
	AlreadyChosen:        {"already-chosen", "4.0"},
	NotAPair:             {"not-a-pair", "9.1"},
	TwoWildcards:         {"two-wildcards", "9.1"},
	KeepTrueCard:         {"keep-true-card", "9.2"},
	TechHeld:             {"tech-held", "9.1"},
	NotATech:             {"not-a-tech", "9.0"},
	ScienceTooEarly:      {"science-too-early", "9.0"},
	NotRevealedByRival:   {"not-revealed-by-rival", "9.0"},
	AtomicOrder:          {"atomic-order", "9.4"},
	AtomicOncePerYear:    {"atomic-once-per-year", "9.4"},
	NotInVault:           {"not-in-vault", "9.3"},
	NotSeenByMole:        {"not-seen-by-mole", "9.5"},
	MoleMustPair:         {"mole-must-pair", "9.5"},
	NotIntelligence:      {"not-intelligence", "9.5"},
	OnlyInReply:          {"only-in-reply", "9.5"},
	NoDoubleAgent:        {"no-double-agent", "9.5"},
	WrongSpyTarget:       {"wrong-spy-target", "9.5"},
	NoBlocksThere:        {"no-blocks-there", "9.5"},
	NoCoupThere:          {"no-coup-there", "9.5"},
	SpyOnAlly:            {"spy-on-ally", "18.0"},
	NoInfluence:          {"no-influence", "8.0"},
	NotAnAlly:            {"not-an-ally", "18.1"},
	OneCommandCard:       {"one-command-card", "10.1"},
	OutOfSeason:          {"out-of-season", "18.232"},
	NotTied:              {"not-tied", "10.11"},
	EmergencyOnly:        {"emergency-only", "10.11"},
	DefensiveOnly:        {"defensive-only", "18.231"},
	AlreadyAtWar:         {"already-at-war", "15.22"},
	DeclareBeforeMoving:  {"declare-before-moving", "15.21"},
	WarOnAlly:            {"war-on-ally", "18.0"},
	WarNeedsCard:         {"war-needs-card", "18.3"},
	WarNeedsNoCard:       {"war-needs-no-card", "15.21"},
	MustDeclare:          {"must-declare", "8.13"},
	AlreadyViolated:      {"already-violated", "15.42"},
	USAUntouchable:       {"usa-untouchable", "8.46"},
	NotArmed:             {"not-armed", "15.422"},
	AlreadyItsEnemy:      {"already-its-enemy", "15.422"},
	AlreadyIntervening:   {"already-intervening", "15.423"},
	NotViolatorsEnemy:    {"not-violators-enemy", "15.423"},
	CannotFollowUp:       {"cannot-follow-up", "15.21"},
	DutyForsaken:         {"duty-forsaken", "15.21"},
	DutyUnmet:            {"duty-unmet", "15.21"},
	NoBomb:               {"no-bomb", "16.4"},
	ClaimBeforeMoving:    {"claim-before-moving", "16.4"},
	NoBombInWinter:       {"no-bomb-in-winter", "16.4"},
	NoDelivery:           {"no-delivery", "16.4"},
	NoCommands:           {"no-commands", "11.0"},
	AlreadyMoved:         {"already-moved", "11.0"},
	Immobile:             {"immobile", "3.241"},
	OtherSelected:        {"other-selected", "11.0"},
	Hemmed:               {"hemmed", "11.0"},
	AlreadyThere:         {"already-there", "11.0"},
	WrongMode:            {"wrong-mode", "11.0"},
	NotAdjacent:          {"not-adjacent", "1.1"},
	DoublesBack:          {"doubles-back", "11.0"},
	NoWayThere:           {"no-way-there", "11.0"},
	TooFar:               {"too-far", "11.0"},
	NotByLand:            {"not-by-land", "11.1"},
	NotAlongShore:        {"not-along-shore", "11.1"},
	NotBySea:             {"not-by-sea", "11.2"},
	MustStopAtEnemy:      {"must-stop-at-enemy", "11.0"},
	MustStopAshore:       {"must-stop-ashore", "11.2"},
	EnemyStraits:         {"enemy-straits", "1.3"},
	ClosedStraits:        {"closed-straits", "19.1"},
	NeutralLand:          {"neutral-land", "15.4"},
	ArmedMinorLand:       {"armed-minor-land", "15.422"},
	RivalLand:            {"rival-land", "15.21"},
	AllyPresent:          {"ally-present", "18.0"},
	ConvoyIntoEnemySea:   {"convoy-into-enemy-sea", "11.22"},
	ConvoyEngaged:        {"convoy-engaged", "11.22"},
	AirMustLand:          {"air-must-land", "11.3"},
	NotStrategic:         {"not-strategic", "11.4"},
	StrategicFromBattle:  {"strategic-from-battle", "11.4"},
	StrategicPastSubs:    {"strategic-past-subs", "12.73"},
	StrategicAirAtSea:    {"strategic-air-at-sea", "11.4"},
	BadDisengagement:     {"bad-disengagement", "11.51"},
	CannotReEngage:       {"cannot-re-engage", "11.51"},
	BorderFull:           {"border-full", "11.52"},
	BeachFull:            {"beach-full", "11.221"},
	RaidOnEmptyLand:      {"raid-on-empty-land", "11.55"},
	WinterAtHome:         {"winter-at-home", "10.4"},
	USAStaysHome:         {"usa-stays-home", "8.43"},
	NoBattleThere:        {"no-battle-there", "12.1"},
	BattleChosen:         {"battle-chosen", "12.1"},
	BattleNotChosen:      {"battle-not-chosen", "12.2"},
	NoEscapedSubs:        {"no-escaped-subs", "12.73"},
	NothingToSurfaceAt:   {"nothing-to-surface-at", "12.73"},
	NotAnEnemyHere:       {"not-an-enemy-here", "12.1"},
	TargetSomebody:       {"target-somebody", "12.1"},
	NotWaiting:           {"not-waiting", "12.71"},
	NotInBattle:          {"not-in-battle", "12.3"},
	AlreadyActed:         {"already-acted", "12.3"},
	NotItsTurn:           {"not-its-turn", "12.3"},
	InvaderCannotAct:     {"invader-cannot-act", "12.61"},
	ConvoyCannotAct:      {"convoy-cannot-act", "12.72"},
	NameAFaction:         {"name-a-faction", "12.1"},
	NoSuchTarget:         {"no-such-target", "12.41"},
	MustFire:             {"must-fire", "12.3"},
	NoStrike:             {"no-strike", "12.74"},
	CannotBomb:           {"cannot-bomb", "12.62"},
	AirMustRebase:        {"air-must-rebase", "12.51"},
	RetreatNotFriendly:   {"retreat-not-friendly", "12.5"},
	RetreatIntoBattle:    {"retreat-into-battle", "12.5"},
	RetreatTowardsAttack: {"retreat-towards-attack", "12.5"},
	RetreatTheWayItCame:  {"retreat-the-way-it-came", "12.5"},
	RetreatToEmptySea:    {"retreat-to-empty-sea", "12.5"},
	CannotRebase:         {"cannot-rebase", "13.0"},
	RebaseNotFriendly:    {"rebase-not-friendly", "13.0"},
	NeedNotLeave:         {"need-not-leave", "12.52"},
	NotAmongStrongest:    {"not-among-strongest", "12.44"},
	CannotEscape:         {"cannot-escape", "12.73"},

	NoProxy:             {"no-proxy", "P7.33"},
	LoyaltyTwice:        {"loyalty-twice", "P7.33"},
	NoPartisans:         {"no-partisans", "P17.0"},
	ProvinceNotOnCard:   {"province-not-on-card", "P17.1"},
	NoCardInPlay:        {"no-card-in-play", "P9.7"},
	NotThatCard:         {"not-that-card", "P9.7"},
	ProvincialOnly:      {"provincial-only", "P16.121"},
	ProvinceBuilt:       {"province-built", "P7.22"},
	IsletTooSmall:       {"islet-too-small", "P1.41"},
	IsletFull:           {"islet-full", "P1.41"},
	SecondSNLF:          {"second-snlf", "P3.244"},
	PermanentFort:       {"permanent-fort", "P19.4"},
	NoReinforcementHere: {"no-reinforcement-here", "P7.13"},
	HomeSea:             {"home-sea", "P15.21"},
	EmpireNeutral:       {"empire-neutral", "P15.4"},
	EmpireNeedsWar:      {"empire-needs-war", "P15.4"},
	EmpireApart:         {"empire-apart", "P2.2"},
	ChinaAtPeace:        {"china-at-peace", "P16.3"},
	ProxyConfined:       {"proxy-confined", "P16.12"},
	NoOverflight:        {"no-overflight", "P16.33"},
	RedeployOnly:        {"redeploy-only", "P10.42"},
	LandOutOfPlay:       {"land-out-of-play", "P19.1"},
	OneAreaOnly:         {"one-area-only", "P15.33"},
	NotAProvince:        {"not-a-province", "P16.32"},
	NoSneakAttack:       {"no-sneak-attack", "P15.24"},
	NoPartisanThere:     {"no-partisan-there", "P17.2"},
	NotAFreshMilitia:    {"not-a-fresh-militia", "P17.2"},
	NoInsurgents:        {"no-insurgents", "P11.6"},
	NoInsurrections:     {"no-insurrections", "P19.7"},
	AppearedHere:        {"appeared-here", "P11.6"},
	CannotSuppress:      {"cannot-suppress", "P17.4"},
	RaidsFirst:          {"raids-first", "P12.2"},
	NoKamikaze:          {"no-kamikaze", "P12.75"},
	CannotSneakFire:     {"cannot-sneak-fire", "P15.24"},
	NotOnTheIslet:       {"not-on-the-islet", "P1.41"},
}

// String returns the code's key, or "?" past the last code.
func (c Code) String() string { return labelOf(codeLabels[:], c).key }

// Rule returns the number of the rule that forbids the action; see [board.Board.Cite].
func (c Code) Rule() string { return labelOf(codeLabels[:], c).rule }
