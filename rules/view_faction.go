package rules

import "triumph/rules/board"

// Faction is what a seat knows of one faction.
type Faction struct {
	IND, POP, RES int // the tracks (1.4)
	// UsablePOP and UsableRES leave out what is marked and still blockaded (14.23).
	UsablePOP, UsableRES int
	// Production is the level as things stand (7.21); 0 without the main capital.
	Production  int
	FactoryCost int
	Raised      int // IND rises this year, of RisesPerYear

	Enemies    board.FactionSet
	DeclaredOn board.FactionSet
	// EarnsDividend says whether it draws a chit at New Year, as things stand (7.13).
	EarnsDividend bool
	SneakAttack   bool // it still has one to make (P15.24)
	Passive       bool // the Passive Ally this year (18.2)

	HandSize, HandLimit int // the limit allows for the vault (9.3)
	StackSize           int // the Passive Stack
	CommittedSize       int // face-down command cards
	VaultSize           int
	Dividends           int // chits held
	InPlay              board.CardSet
	Revealed            board.TechSet

	// The rest is filled in only for the seat's own factions.
	Hand      board.CardSet
	Picked    board.CardSet // in hand, set aside for industry or for discarding
	Committed board.CardSet
	Vault     board.TechSet

	// SeenCards and SeenVault are what the seat has seen a rival hold, and has not seen go since.
	SeenCards board.CardSet
	SeenVault board.TechSet
}

// RisesPerYear is how often IND may be raised in a year (7.32).
const RisesPerYear = 2

// Faction returns what the seat knows of a faction.
func (v *View) Faction(f board.FactionID) Faction {
	s, d := &v.s, &v.s.sides[f]
	pop, res := s.tracks(f)
	lostPOP, lostRES := s.blockadeLosses(f)
	out := Faction{
		IND: d.ind, POP: pop, RES: res, UsablePOP: pop - lostPOP, UsableRES: res - lostRES,
		Production: s.level(f, pop-lostPOP, res-lostRES), FactoryCost: s.factoryCost(f), Raised: int(d.raised),
		Enemies: d.enemies, DeclaredOn: d.declaredOn, EarnsDividend: d.enemies == 0 && !d.unpeaceful,
		Passive:     s.passive == f,
		SneakAttack: s.b.Faction(f).SneakAttack && !d.sneaked,
		HandSize:    int(d.hand.size), HandLimit: s.handLimit(f), StackSize: int(d.stack.size),
		CommittedSize: int(d.committed.size),
		VaultSize:     int(d.vaultSize), Dividends: int(d.dividends.size), InPlay: d.inPlay, Revealed: d.revealed,
		Hand: d.hand.cards, Picked: d.picked, Committed: d.committed.cards, Vault: d.secretTechs(),
	}
	for own := range v.seat.Factions().All() {
		out.SeenCards = out.SeenCards.Or(s.sides[own].sawCards[f])
		out.SeenVault |= s.sides[own].sawTechs[f]
	}
	return out
}

// VaultCards returns the two cards behind a technology in the vault of one of the seat's own factions.
func (v *View) VaultCards(f board.FactionID, t board.TechID) [2]board.CardID {
	if i := v.s.sides[f].findPair(t); i >= 0 {
		return v.s.sides[f].vault[i].cards
	}
	return [2]board.CardID{}
}

// CivilWar is a faction's part in the Chinese civil war (P16.0). It is zero for one without a proxy.
type CivilWar struct {
	Loyalty, Control int // the two tracks
	LoyaltyCost      int
	Raised           int              // loyalty rises bought this year, of RisesPerYear
	Intruded         bool             // so it scores the lesser track
	Enemies          board.FactionSet // whose great powers are its proxy's enemies
	Violators        board.FactionSet
	Insurgents       board.AreaSet // its vault's provinces; of a rival, those that the seat has seen
	Activism         board.CardSet // face up, and still to be played (P19.5)
}

// CivilWar returns what the seat knows of a faction's proxy.
func (v *View) CivilWar(f board.FactionID) CivilWar {
	s, p := &v.s, &v.s.sides[f].proxy
	if !s.hasProxy(f) {
		return CivilWar{}
	}
	out := CivilWar{
		Loyalty: int(p.loyalty), Control: s.chinaControl(f), LoyaltyCost: s.loyaltyCost(f), Raised: int(p.raised),
		Intruded: p.intruded, Enemies: p.enemies, Violators: p.violators, Insurgents: s.sides[f].insurgents(),
	}
	if s.hasPartisans(f) && !v.seat.Plays(f) {
		out.Insurgents = out.Insurgents.Or(s.seenInsurgents(v.seat))
	}
	if s.united(f) {
		out.Activism = s.activism
	}
	return out
}

func (s *State) seenInsurgents(seat Seat) (seen board.AreaSet) {
	for own := range seat.Factions().All() {
		seen = seen.Or(s.sides[own].sawInsurgents)
	}
	return seen
}

// FirstWave returns the year in which one of Board.Reinforcements begins, as things stand; 0 if only a
// war can start it.
func (v *View) FirstWave(schedule int) int { return v.s.firstWave(schedule) }

// Spending is the production being spent.
type Spending struct {
	Total, Left                         int
	Free                                int // of Left, for provincial units only; 0 to rivals (P7.211)
	Units, ActionCards, InvestmentCards int // bought so far; the cards stay face down until Done
}

// Spending returns the production being spent, while a faction produces.
func (v *View) Spending() Spending {
	p := &v.s.spending
	return Spending{
		Total: int(p.total), Left: int(p.left), Free: int(p.free),
		Units: int(p.spent[0]), ActionCards: int(p.spent[board.ActionDeck]),
		InvestmentCards: int(p.spent[board.InvestmentDeck]),
	}
}

// The thresholds of victory (16.2 to 16.4).
const (
	PointsToWin   = 25
	CapitalsToWin = 2
	AtomicStages  = 4
	// PointsPerCapital is the worth of a rival's MainCapital or SubCapital (16.1).
	PointsPerCapital = 2
)

// Range is the least and the most that a hidden number can be.
type Range struct{ Min, Max int }

// Score is a faction's victory points as far as a seat can tell (16.1). For the
// seat's own factions every range is a single value.
type Score struct {
	Production   int
	Capitals     board.AreaSet // rivals' capitals that it controls
	Declarations int           // the points that they cost: one each, on most boards
	Atomic       Range
	Dividends    Range
	Total        Range

	Bases, CivilWar int // (P18.1)
}

// Score returns a faction's victory points as far as the seat can tell.
func (v *View) Score(f board.FactionID) Score { return v.s.score(f, v.seat.Plays(f) || v.s.over()) }

// VictoryPoints returns a faction's true total (16.1).
func (s *State) VictoryPoints(f board.FactionID) int { return s.score(f, true).Total.Min }

// Supplied returns the areas where a faction's units have a supply line (14.11).
// It answers at peace too, when the rule does not bind. In China it speaks of the proxy, if there is one.
func (v *View) Supplied(f board.FactionID) board.AreaSet { return v.s.supplied(f, v.s.usualArm(f)) }

// Line is a supply line or a trade route, from an area to its source or main capital.
type Line struct {
	// Areas is the line itself or, if it is cut, the shortest that the board would allow.
	Areas []board.AreaID
	// Cut is the first area that blocks it; 0 if the line is open.
	Cut board.AreaID
	// RoundAfrica is set for a trade route that carries no black RES (14.24).
	RoundAfrica bool
}

// SupplyLine returns a faction's supply line from an area, or where it is cut.
func (v *View) SupplyLine(f board.FactionID, from board.AreaID) Line { return v.s.supplyLine(f, from) }

// TradeRoute returns a faction's trade route from an area, or where it is cut (14.21).
func (v *View) TradeRoute(f board.FactionID, from board.AreaID) Line { return v.s.tradeRoute(f, from) }

// Trade returns the areas that can trace a trade route for a faction: at all,
// and without going round Africa.
func (v *View) Trade(f board.FactionID) (open, direct board.AreaSet) { return v.s.trade(f) }

// TradeAvoiding is Trade as it would be if some more areas were closed to the faction.
func (v *View) TradeAvoiding(f board.FactionID, closed board.AreaSet) (open, direct board.AreaSet) {
	return v.s.tradeThrough(f, v.s.tradeWays(f).Without(closed))
}
