package rules

import "triumph/rules/board"

// BlockID names a block on the map. It says nothing of the block's type: a
// rebuilt block gets a new one, and blocks that hide together exchange theirs
// (see [BlocksSwapped]). Its text is "u17".
type BlockID uint8

// Route is the areas that a move enters, in order, without the one it starts
// from. Unused places at the end are 0.
type Route [8]board.AreaID

// RouteOf returns the route through the given areas. Any beyond its length are dropped.
func RouteOf(areas ...board.AreaID) Route {
	var r Route
	copy(r[:], areas)
	return r
}

// Len counts the areas entered.
func (r Route) Len() int {
	for i, a := range r {
		if a == 0 {
			return i
		}
	}
	return len(r)
}

// End returns the destination, or 0.
func (r Route) End() board.AreaID { return r[max(r.Len()-1, 0)] }

// Verb is the kind of an action.
type Verb uint8

// The verbs, each with the fields of [Action] that it uses and its text.
const (
	Done Verb = iota + 1 // "done": end production, movement or a run of optional choices
	Pass                 // "pass": in government or command; also declines a window

	Place // "place Type Area": a starting cadre, a satellite's unit or a USA arrival
	Build // "build Type Area": a new cadre; View.Builder gives its nationality
	Step  // "step Block": add 1 CV
	Buy   // "buy Deck"

	Diplomacy   // "diplomacy Card Nation": a nation card or a wildcard
	Factory     // "factory Card": set a card aside for Industry
	Industry    // "industry": spend the cards set aside on 1 IND
	Research    // "research Tech Card Card2": achieve face up, keeping Card
	Vault       // "vault Tech Card Card2": achieve in secret; Legal lists Card < Card2
	Spy         // "spy Card Faction [Area|Nation|Card2]": an intelligence card
	DoubleAgent // "double-agent"
	Discard     // "discard Card"

	Activate // "activate Faction": name the Active Ally
	Commit   // "commit Card [Card2]": only the Passive Ally commits two; Card < Card2
	First    // "first Faction": the next of the tied factions to move

	DeclareWar // "declare-war Faction [Card]": an Ally pays Card (18.3)
	Violate    // "violate Nation"
	Partition  // "partition Nation"
	Intervene  // "intervene Nation"
	ClaimBomb  // "claim-bomb": win by the atomic bomb
	// Select is "select Block". Legal lists it for each block that can move, and
	// then that block's moves; it only keeps the lists short. A Move is accepted
	// without it, and View.Moves gives any block's moves directly.
	Select
	// Move is "move Block Mode a>b>c". With Mode 0 and only a destination
	// ("move u3 paris") the engine takes the best legal route there, or refuses
	// with the obstacle on the nearest one.
	Move

	Attack  // "attack Area": add an optional battle to those to be fought
	Hunt    // "hunt Area Faction": re-engage an enemy's escaped subs
	Surface // "surface Block": re-engage with one's own escaped sub
	Fight   // "fight Area": the next battle
	Target  // "target Faction": in a three-way battle; ties fire in the order named
	Join    // "join Block": that block's BattleGroup comes in
	Fire    // "fire Block Class Faction"; Faction may be 0 where only one is targeted
	Strike  // "strike Block [Class] Faction": a carrier fires N1, at convoys if named, then must leave
	Bomb    // "bomb Block": fire at IND
	Hold    // "hold Block"
	Retreat // "retreat Block Area"
	Rebase  // "rebase Block Area"
	Hit     // "hit Block": the casualty among equals, or on a crowded islet
	Escape  // "escape Block"

	Disband   // "disband Block": at any time
	Repudiate // "repudiate Nation": remove one marker, at any time
	Reveal    // "reveal Tech Card": from the vault, keeping Card, at any time

	// Only the Pacific has these.
	Loyalty        // "loyalty": spend the cards set aside on 1 loyalty
	Partisan       // "partisan Card Area"
	Insurgents     // "insurgents Card Card2 Area": into the vault; Legal lists Card < Card2
	SneakAttack    // "sneak-attack Faction": a declaration of war
	ForeignViolate // "violate-foreign Nation": a province, where Violate would be the proxy's doing
	Militarize     // "militarize Area" for a cadre, or "militarize Block" for a step
	Raise          // "raise Area [Card]": insurgents from the vault, or with Card an insurrection
	Recruit        // "recruit" ends movement with a roll for partisans; "recruit Area" places one
	Suppress       // "suppress Block": commit it against partisans, or fire it at them
	Kamikaze       // "kamikaze Block Class Faction"; Faction as for Fire

	verbEnd
)

// free reports whether a verb may be played at any decision.
func (v Verb) free() bool { return v == Disband || v == Repudiate || v == Reveal }

// Action is one answer to a decision. Fields that its verb does not use are
// zero, and actions compare with ==.
type Action struct {
	Verb        Verb
	Block       BlockID
	Area        board.AreaID
	Nation      board.NationID
	Faction     board.FactionID
	Type        board.UnitType
	Class       board.Class
	Deck        board.Deck
	Tech        board.TechID
	Card, Card2 board.CardID
	Mode        board.Mode
	Route       Route
}
