package rules

import "triumph/rules/board"

// Secrecy says how much of an event is kept from those not privy to it.
type Secrecy uint8

// The degrees of secrecy.
const (
	Open        Secrecy = iota // everybody sees it all
	FacesHidden                // others see it without Type, CV, Card, Card2, Tech and Value
	Private                    // others do not see it
)

// Dice are the faces rolled, in order. Unused places at the end are 0.
type Dice [8]uint8

// Event is one thing that happened. Its kind says which fields are set.
type Event struct {
	Kind    EventKind
	Date    Date
	Secrecy Secrecy
	Privy   Seat // who sees it whole

	Faction, Other board.FactionID
	Block, Block2  BlockID
	Power          board.PowerID
	Type           board.UnitType // as printed on the block: never Convoy
	Class          board.Class
	Area, From     board.AreaID
	Route          Route
	Nation         board.NationID
	Status         Status
	Stage          Stage
	Turn           TurnKind
	Deck           board.Deck
	Card, Card2    board.CardID
	Tech           board.TechID
	Order          [board.MaxFactions]board.FactionID
	Dice           Dice
	CV             int
	Count, Value   int
}

// SeenBy returns the event as a seat sees it, and whether it sees it at all.
func (e Event) SeenBy(seat Seat) (Event, bool) {
	if e.Secrecy == Open || seat&e.Privy != 0 {
		return e, true
	}
	if e.Secrecy == Private {
		return Event{}, false
	}
	e.Type, e.CV, e.Card, e.Card2, e.Tech, e.Value = 0, 0, 0, 0, 0, 0
	return e, true
}

// Events collects what actions cause, secrets included; hand players only what
// [Event.SeenBy] returns. A nil *Events collects nothing, and costs nothing.
type Events struct {
	// List grows with each Apply.
	List []Event
	// Undoable says whether the last action applied may be taken back: it led to
	// no die, draw or reveal, and the same seat decides next.
	Undoable bool
}

// final notes that somebody has learnt something, so there is no going back.
func (log *Events) final() {
	if log != nil {
		log.Undoable = false
	}
}

// tell records a public event.
func (s *State) tell(log *Events, e Event) {
	if log != nil {
		e.Date = s.date()
		log.List = append(log.List, e)
	}
}

// tellHidingFaces records an event whose faces only the acting faction's seat, and any in Privy, may see.
func (s *State) tellHidingFaces(log *Events, e Event) {
	if log != nil {
		e.Secrecy, e.Privy = FacesHidden, e.Privy|s.SeatOf(e.Faction)
		s.tell(log, e)
	}
}

// tellPrivately records an event that only the acting faction's seat sees.
func (s *State) tellPrivately(log *Events, e Event) {
	if log != nil {
		e.Secrecy, e.Privy = Private, s.SeatOf(e.Faction)
		s.tell(log, e)
	}
}

// tellBlock records an event about a block, whose face is hidden unless it lies face up.
func (s *State) tellBlock(log *Events, id BlockID, e Event) {
	if log == nil {
		return
	}
	u := &s.units[id]
	e.Faction, e.Block, e.Power, e.Type, e.CV, e.Area = u.side, id, u.power, u.typ, int(u.cv), u.area
	if u.is(faceUp) || u.side == board.Neutral {
		s.tell(log, e)
	} else {
		s.tellHidingFaces(log, e)
	}
}
