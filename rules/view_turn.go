package rules

import "triumph/rules/board"

// TurnKind says what a player turn allows.
type TurnKind uint8

// The kinds of player turn.
const (
	FullTurn      TurnKind = iota + 1
	DefensiveTurn          // the Passive Ally's one valid card: no aggression or combat (18.231)
	EmergencyTurn          // a card of the wrong season: the same, with few moves (10.11)
	RedeployTurn           // in Winter: only strategic moves, to bases and home territory (P10.42)
)

var turnKeys = []string{"", "full", "defensive", "emergency", "redeployment"}

// String returns the kind's key.
func (k TurnKind) String() string { return keyOf(turnKeys, k) }

// Command is a player turn that a command card gives (10.1).
type Command struct {
	Faction board.FactionID
	Card    board.CardID // 0 for a scenario's turn
	Kind    TurnKind     // 0 for a bluff
	Moves   int
	Done    bool
}

func (c command) public() Command { return Command{c.who, c.card, c.kind, int(c.moves), c.done} }

// CommandOrder returns this season's player turns in order, once the cards are shown.
func (v *View) CommandOrder() []Command {
	var order []Command
	for _, c := range v.s.commands {
		if c.who != 0 {
			order = append(order, c.public())
		}
	}
	return order
}

// CommandFor returns what one card, or the Passive Ally's two, would give a
// faction this season. Outside the seasons no card is valid.
func (v *View) CommandFor(f board.FactionID, card, card2 board.CardID) Command {
	return v.s.commandFor(f, card, card2).public()
}

// Turn is the player turn in progress.
type Turn struct {
	Faction      board.FactionID // 0 between turns
	Kind         TurnKind
	Moves, Moved int
	Surprise     bool          // it declared war this turn (15.22)
	Battles      board.AreaSet // that must be, or have been chosen to be, fought next
	// The duties that its blocks have yet to meet, known to the mover alone:
	// aggression against these factions and nations, or an intervention's arrival.
	OwesFactions board.FactionSet
	OwesNations  board.NationSet
	Intervening  board.NationSet
	Sneak        board.FactionID // the victim of its sneak attack (P15.24)
}

// Turn returns the player turn in progress.
func (v *View) Turn() Turn {
	t := &v.s.turn
	out := Turn{
		Faction: t.who, Kind: t.kind, Moves: int(t.commands), Moved: int(t.moved), Surprise: t.surprise,
		Battles: t.active.Or(t.suppress), Intervening: t.intervening, Sneak: t.sneak,
	}
	if v.s.stage == MovementStage {
		open := v.s.openDuties()
		out.Battles = t.aggressed.And(v.s.battles(t.who))
		out.OwesFactions, out.OwesNations = open.factions(), open.nations()
	}
	return out
}

// Trail returns where a block that has moved this turn came from, and its route.
// Blocks at sea with the same trail are one BattleGroup (11.53).
func (v *View) Trail(id BlockID) (board.AreaID, Route) {
	l := v.s.legOf(&v.s.units[id])
	return l.origin, l.route
}

// Moves appends the legal moves of one block, a route for each different
// outcome, if this seat is moving. The first to each destination is the one
// that a Move without a mode takes.
func (v *View) Moves(id BlockID, buf []Action) []Action {
	if !v.deciding() {
		return buf
	}
	return v.s.Moves(id, buf)
}

// Journey is what a legal move does.
type Journey struct {
	Mode      board.Mode
	Route     Route
	Points    int  // movement points spent
	Strategic bool // beyond normal speed (11.4)
	Aggresses bool // against enemy units or land (11.54)
	Engages   bool // ends among enemy units (11.5)
	Invades   bool // lands on an enemy coast (11.221)
	// Border is the limited border that it attacks or lands across or, failing
	// that, disengages across. Crossed of Limit ground units have used it already.
	Border         board.BorderID
	Crossed, Limit int

	Violates board.FactionSet // their proxies, for the first time (P16.33)
	Intrudes bool             // in China, for the first time (P16.31)
}

// Journey describes a Move, or the way that a Rebase would take. It is zero if the action is refused.
func (v *View) Journey(a Action) Journey {
	if !v.Check(a).OK() {
		return Journey{}
	}
	return v.s.journey(a)
}

// Reach returns where a block could end a move in a fresh, full turn of its
// owner's, with the board as it is and as if it were of type t. With atWar, every
// rival counts as an enemy; neutrals stay closed. It works for any block.
func (v *View) Reach(id BlockID, t board.UnitType, atWar bool) board.AreaSet {
	return v.s.reach(id, t, atWar)
}

// Battle is the battle being fought. Its blocks are those marked Fighting or Waiting.
type Battle struct {
	Area      board.AreaID // 0 if there is none
	Attacker  board.FactionID
	Defenders []board.FactionID // those targeted, in the order that they fire on ties
	Round     int
	Firing    board.UnitType // the type now acting
}

// Battle returns the battle being fought.
func (v *View) Battle() Battle {
	b := &v.s.battle
	if b.area == 0 {
		return Battle{}
	}
	return Battle{b.area, v.s.turn.who, append([]board.FactionID(nil), b.defenders()...), int(b.round), b.firing}
}

// Fights returns the type that a block of type t counts as in an area: a convoy,
// for a tank or infantry at sea (11.22).
func (v *View) Fights(t board.UnitType, a board.AreaID) board.UnitType { return v.s.fightsAs(t, a) }

// Shot is how a unit fires at one class.
type Shot struct {
	Firepower int          // the highest die that hits
	DicePerCV int          // 1, or more with radar
	Tech      board.TechID // the technology that improves it, if any
}

// ShotOf returns how a type fires at a class for a side with these technologies,
// in friendly land or elsewhere (9.0, 12.42). View.Shot adds a nationality's own advantages.
func ShotOf(b *board.Board, techs board.TechSet, t board.UnitType, at board.Class, friendlyLand bool) Shot {
	shot := Shot{Firepower: b.Unit(t).Firepower(at), DicePerCV: 1}
	for id := range techs.All() {
		switch tech := b.Tech(id); {
		case tech.ValueFor(t) == 0 || tech.Against != firepowerClass(at):
		case tech.Effect == board.MoreFirepower:
			shot.Firepower, shot.Tech = tech.ValueFor(t), id
		case tech.Effect == board.MoreDice && friendlyLand:
			shot.DicePerCV, shot.Tech = tech.Value, id
		}
	}
	return shot
}

// AttackerFirst reports whether the attacker's units of a type act before the
// defender's: only if its surprise and technology outweigh the defender's (12.3).
func AttackerFirst(b *board.Board, t board.UnitType, attacker, defender board.TechSet, surprise bool) bool {
	edge := 0
	if surprise {
		edge++
	}
	if techFor(b, attacker, board.FirstFire, t) != nil {
		edge++
	}
	if techFor(b, defender, board.FirstFire, t) != nil {
		edge--
	}
	return edge > 0
}

// Shot returns how a faction's units of a type fire at a class in an area, with its revealed
// technology. They are taken to be its great power's.
func (v *View) Shot(f board.FactionID, t board.UnitType, at board.Class, a board.AreaID) Shot {
	return v.s.shotBy(&unit{area: a, side: f, power: v.s.b.Faction(f).GreatPower, typ: t}, at)
}

// Speed returns the normal movement points of a faction's units, with its revealed technology.
func (v *View) Speed(f board.FactionID, t board.UnitType, m board.Mode) int {
	return v.s.speed(f, t, m)
}
