package rules

import "triumph/rules/board"

// Refusal is why an action may not be played; the zero value means that it may.
// It rests only on what the deciding seat knows. Ids that the code does not set
// itself are copied from the action, and Type and Power from its block.
type Refusal struct {
	Code         Code
	Decision     DecisionKind
	Verb         Verb
	Faction      board.FactionID
	Block        BlockID
	Power        board.PowerID
	Type         board.UnitType
	Class        board.Class
	Mode         board.Mode
	Area, From   board.AreaID
	Nation       board.NationID
	Deck         board.Deck
	Card, Card2  board.CardID
	Tech         board.TechID
	Count, Limit int16
}

// OK reports whether the action is allowed.
func (r Refusal) OK() bool { return r.Code == 0 }

// Error gives the code and its rule. [State.Apply] returns a Refusal as its error.
func (r Refusal) Error() string { return r.Code.String() + " (" + r.Code.Rule() + ")" }

func refuse(c Code) Refusal { return Refusal{Code: c} }

func (r Refusal) at(a board.AreaID) Refusal { r.Area = a; return r }

func (r Refusal) by(f board.FactionID) Refusal { r.Faction = f; return r }

func (r Refusal) with(c board.CardID) Refusal { r.Card = c; return r }

func (r Refusal) in(n board.NationID) Refusal { r.Nation = n; return r }

func (r Refusal) count(n, limit int) Refusal {
	r.Count, r.Limit = int16(n), int16(limit)
	return r
}

// unless allows the action if ok, and otherwise refuses it with c.
func unless(ok bool, c Code) Refusal {
	if ok {
		return Refusal{}
	}
	return Refusal{Code: c}
}
