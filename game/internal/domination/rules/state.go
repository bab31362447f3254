package rules

// A Step is the decision that a game waits for.
type Step uint8

// The steps, in the order of a year.
const (
	Placing    Step = iota // a unit of the alternative set-up (11.3)
	Drafting               // a card to keep from the pack (4.1 A)
	Trimming               // a card to drop from the solo player's deal (13.0)
	Exchanging             // a card to offer across the Arctic, or none (11.4)
	Swapping               // a card to discard and replace, or none (4.1 B)
	Decoding               // a card to keep of those drawn with Enigma (8.1 D2)
	Spying                 // an opponent to spy on, or none (4.1 C)
	Sabotaging             // a card that the spy saw, to discard, or none (8.1 D1)
	Playing                // a card and its use, or a pass (4.2)
	Operating              // what the card's points buy (6.0)
	Supplying              // what a Logistics event's icons give (7.2)
	Striking               // the victims of an Air Strike (11.1 A)
	Studying               // the card that Science fetches (7.3)
	Shielding              // whether to use Radar (10.1)
	Halving                // a card to discard when a player's first power passes (10.1)
	Reserving              // a card to reserve, or none (4.2)
	Relocating             // where a liberator goes (4.3 B)
	Bombarding             // a target for an Air Fleet, or none (11.1 B)
	Over
)

var stepIDs = [...]string{
	"place", "draft", "trim", "exchange", "swap", "enigma", "spy", "sabotage", "turn", "operations", "logistics",
	"air-strike", "science", "radar", "halve", "reserve", "relocate", "bombard", "over",
}

// String returns the step's id.
func (s Step) String() string { return stepIDs[s] }

// InTurn reports whether the step is a choice of the acting power's own turn.
func (s Step) InTurn() bool { return s >= Playing && s <= Reserving && s != Shielding }

// A State is a whole position, secrets included.
type State struct {
	Board    *Board
	Scenario *Scenario
	Mode     *Mode
	Options

	Year   int
	Step   Step
	Actor  Power  // who decides
	Left   uint8  // cards still to choose in this step
	Round  uint8  // progress within the step: rounds drafted, units placed, or cards that a spy discarded
	PassOn uint8  // the size of the packs that this round of the draft leaves
	Turns  uint16 // counts the times that the move has passed on

	Stacks  [maxAreas]Stack
	Damaged AreaSet
	Owner   [maxNations]Power // who commands each nation; [Nobody] for the neutral and the inactive
	Track   [maxNations]uint8 // steps towards joining the war

	Sides       [Powers]Side
	Hands       [Powers]Hand // see [State.HandOf]
	Deck        Pile
	NationDecks [Powers]Pile // the deck of the nation that joins each power
	Discards    CardSet
	Shown       CardSet // the cards that have been face up this year
	EverShown   CardSet
	Turn        Turn
	Solo        Solo
	Result      Result

	random Random
	derived
}

// A Side is what a power has in front of it.
type Side struct {
	Techs     TechSet
	TechCards CardSet
	Research  Pile    // this year's technology, face down
	Lent      Pile    // this year's Lend-Lease card
	Influence CardSet // on the table
	Tactics   CardSet // the bonuses and penalties played on it
	Saved     Card    // the rotated card that marks a saved point
	Spare     uint8   // the solo Axis's points for idle cards

	Passed, LendLease, Launched, RadarUsed bool // this year
}

// A Hand is the cards of one power or, in a two-player game, of one team.
type Hand struct {
	Held    Pile
	Pack    Pile // in the draft; also the cards drawn with Enigma
	Picked  Pile // in this round of the draft
	Reserve Pile
	Offer   Card // across the Arctic
	Memory  Memory
}

// Memory is what a hand's owner has seen of other hands this year, and what still matters of earlier years.
type Memory struct {
	Carried CardSet            // seen last year and never played, so reserved by another
	Packs   [maxRounds]CardSet // each pack as it was received
	Spied   CardSet            // solo cards, in the solo game
	Victim  Power
	Gave    Card
}

// A Turn is the card being played.
type Turn struct {
	Power   Power
	Card    Card
	Worth   uint8 // with bonuses and penalties, but without a saved point
	Points  uint8 // still to spend
	Icons   Icons // still to use; for Puppets and Resistance, the units still to place
	Puppets AreaSet
	Target  Area // of an Air Strike
	Rocket  Tech
	Peace   bool // the points come from a Peace event
	Begun   bool // something has been bought or destroyed
}

var noTurn = Turn{Power: Nobody, Card: NoCard, Target: NoArea}

// Solo is where the solo cards are (13.0).
type Solo struct {
	Undealt, Dealt, Retired Pile
	Played                  CardSet
	Last                    Card
}

// A Victory says how a game ended.
type Victory uint8

// The endings.
const (
	Undecided Victory = iota
	Threshold         // 4.3 A
	Endurance         // 5.2
	Points            // 12.1
	Draw              // 12.1
	Conquest          // 13.0
)

var victoryIDs = [...]string{"", "threshold", "endurance", "points", "draw", "conquest"}

// String returns the ending's id.
func (v Victory) String() string { return victoryIDs[v] }

// A Result is how a game ended, and who won unless it was a draw.
type Result struct {
	Victory Victory
	Winner  Team
}

// Winners returns the powers that have won.
func (r Result) Winners() PowerSet {
	if r.Victory == Undecided || r.Victory == Draw {
		return 0
	}
	return r.Winner.Powers()
}

// Reseed changes every draw to come.
func (s *State) Reseed(seed uint64) { s.random = Random(seed) }

// ThisYear returns the current box of the round track.
func (s *State) ThisYear() *YearFacts { return &s.Board.Years[s.Year-s.Board.Years[0].Year] }

// HandOf returns the index of a power's hand: its own, or that of its team's first power (10.1).
func (s *State) HandOf(p Power) Power {
	if s.Mode.SharedHand {
		return Power(p.Team())
	}
	return p
}

// Hand returns a power's hand.
func (s *State) Hand(p Power) *Hand { return &s.Hands[s.HandOf(p)] }

// Sharers returns the powers that play from a power's hand.
func (s *State) Sharers(p Power) PowerSet {
	if s.Mode.SharedHand {
		return p.Team().Powers()
	}
	return Only(p)
}

// Automatic reports whether the solo cards run a power (13.0).
func (s *State) Automatic(p Power) bool { return s.Mode.Solo && p.Team() == Axis }

// HandSize counts the cards that a power plays from.
func (s *State) HandSize(p Power) int {
	if s.Automatic(p) {
		return s.Solo.Dealt.Len()
	}
	return s.Hand(p).Held.Len()
}

// ask hands the move on.
func (s *State) ask(p Power, step Step, cards int) {
	s.Turns++
	s.Actor, s.Step, s.Left = p, step, uint8(cards)
}

// place returns a power's place in this year's order of play, from 0.
func (s *State) place(p Power) int { return int(p-s.ThisYear().First) & (Powers - 1) }

// discard puts cards face up on the discard pile.
func (s *State) discard(cards CardSet) {
	s.Discards |= cards
	s.show(cards)
}

func (s *State) show(cards CardSet) {
	s.Shown |= cards
	s.EverShown |= cards
}

// draw takes n cards from the deck, refilling it from the discards (4.1). A draw that cannot be made is lost.
func (s *State) draw(n int, log *Log) CardSet {
	cards := s.random.drawFrom(&s.Deck, n)
	if cards.Len() < n && s.Discards != 0 {
		log.add(Event{Kind: Reshuffled, Power: Nobody, Number: s.Discards.Len()})
		s.Deck.Cards, s.Discards = s.Discards, 0
		cards |= s.random.drawFrom(&s.Deck, n-cards.Len())
	}
	return cards
}
