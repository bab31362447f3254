package board

// CardID names a card of either deck.
type CardID uint8

// Deck is one of the two decks (4.0).
type Deck uint8

// The decks.
const (
	ActionDeck Deck = iota + 1
	InvestmentDeck
)

var deckKeys = []string{"", "action", "investment"}

// String returns the deck's key.
func (d Deck) String() string { return keyOf(deckKeys, d) }

// Season is a part of the year in which units move (10.0).
type Season uint8

// The seasons.
const (
	Spring Season = iota + 1
	Summer
	Fall
	Winter
)

var seasonKeys = []string{"", "spring", "summer", "fall", "winter"}

// String returns the season's key.
func (s Season) String() string { return keyOf(seasonKeys, s) }

// Card is an action card or an investment card.
type Card struct {
	ID     CardID
	Key    string
	Deck   Deck
	Number int

	// An action card has a command, and either two nations or a wildcard.
	Season   Season
	Priority byte // a capital letter; the earlier moves first
	Command  int
	Nations  [2]NationID
	Wildcard *Wildcard
	// Provinces are where it can put a partisan or a rising; either may be 0 (P17.1, P17.11).
	Provinces [2]AreaID

	// An investment card has a factory value, and two technologies, a science
	// or an intelligence.
	Factory int
	Techs   [2]TechID
	Science *Science
	Intel   *Intel
	RedTech TechID // a further use, for a faction with partisans (P9.5)
}

// WildTarget says which neutrals a wildcard reaches (8.3).
type WildTarget uint8

// The reaches of wildcards.
const (
	OwnList        WildTarget = iota + 1 // those listed for the player
	RivalList                            // those listed for the rival that loses a marker
	CommonList                           // one list for everybody
	NextToFriendly                       // those bordering the player's land
	NextToRival                          // those bordering a rival's land
	AnyNeutral
)

// Wildcard is a diplomacy card that changes one marker at once (8.3).
type Wildcard struct {
	Key, Name  string
	Target     WildTarget
	RemoveOnly bool
	Excludes   NationSet
	INDCost    int
	lists      [MaxFactions + 1]NationSet
}

// List returns the nations printed for a faction. A common list is every faction's.
func (w *Wildcard) List(f FactionID) NationSet { return w.lists[f] }

// Science stands for the second card of a listed technology from a year on (9.0).
type Science struct {
	Key, Name string
	FromYear  int
	Techs     TechSet
}

// IntelEffect is what an intelligence card does (9.5).
type IntelEffect uint8

// The effects of intelligence cards.
const (
	SeeUnits IntelEffect = iota + 1
	SeeHand
	StealCard
	ClearInfluence
	ReduceIND
	SeeVault
	Reverse
	SeizeDiplomacy // (P9.7)
)

// Intel is an intelligence card's function.
type Intel struct {
	Key, Name string
	Effect    IntelEffect
	Excludes  NationSet
}

// TechID names a technology.
type TechID uint8

// TechEffect is what a technology does (9.0).
type TechEffect uint8

// The effects of technologies.
const (
	FirstFire        TechEffect = iota + 1 // Unit fires before its like
	FasterMove                             // Unit's speed in Mode becomes Value
	MoreFirepower                          // Unit's firepower Against becomes Value
	MoreDice                               // Value dice a CV Against, in friendly land
	Bombing                                // Unit may fire at IND with firepower Value
	MoreInvaders                           // Value invaders a border
	Atomic                                 // stage Value of the bomb
	CopyRevealed                           // no technology: the second card of a revealed one
	InvasionAction                         // every ground unit acts in the turn that it lands (P12.61)
	CheaperLoyalty                         // loyalty costs Value factories (P9.5)
	BetterRecruiting                       // a die of Value or more recruits a partisan (P17.3)
	Ambush                                 // partisans fire first, with firepower Value (P17.5)
)

// Tech is a technology.
type Tech struct {
	ID                  TechID
	Key, Name, Subtitle string
	Effect              TechEffect
	Unit                UnitType
	Mode                Mode
	Against             Class
	Value               int
	Cards               CardSet // the cards that print it
	Red                 bool    // only for a faction with partisans, and never copied (P9.5)
	values              [typeEnd]uint8
}

// ValueFor returns the Value for a unit type that the technology improves, and otherwise 0.
// One that improves several types has no Unit or Value of its own.
func (t *Tech) ValueFor(u UnitType) int { return int(t.values[u]) }

// Dividend is a kind of peace dividend chit (4.4).
type Dividend struct{ VP, Count int }
