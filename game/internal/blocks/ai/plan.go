package ai

import (
	"slices"

	"triumph/rules"
	"triumph/rules/board"
)

// Plan is what a seat has worked out and not yet done. The zero value is valid.
// Every order is checked before it is played, so a stale plan does no harm.
type Plan struct {
	For    string  `json:"for,omitempty"` // the decision and date that it was made for
	Orders []Order `json:"orders,omitempty"`
	// Failed lists the destinations of orders that the rules refused; Tries counts the plans made.
	Failed []string `json:"failed,omitempty"`
	Tries  int      `json:"tries,omitempty"`
	Memory
}

// Memory is the part of a plan that outlasts a decision.
type Memory struct {
	Left      []Footprint `json:"left,omitempty"` // where its blocks have lately moved from, oldest first
	Readings  []Reading   `json:"readings,omitempty"`
	Campaigns []Campaign  `json:"campaigns,omitempty"` // one for each of the seat's factions
}

// Footprint is an area that a block has left.
type Footprint struct {
	Block rules.BlockID `json:"block"`
	Area  string        `json:"area"`
}

// footprints is how many are remembered: about two turns' worth.
const footprints = 12

func (p *Plan) tread(block rules.BlockID, from *board.Area) {
	p.Left = append(slices.Clip(p.Left[max(0, len(p.Left)+1-footprints):]), Footprint{block, from.Key})
}

// Order is one step of a plan, in the data's ids. Fields that its verb does not use are empty.
type Order struct {
	Verb   string        `json:"verb"`
	Block  rules.BlockID `json:"block,omitempty"`
	What   string        `json:"what,omitempty"` // a unit type, deck, faction, nation or card
	Area   string        `json:"area,omitempty"`
	Via    string        `json:"via,omitempty"` // the last area before Area
	Reason string        `json:"reason,omitempty"`
}

// plannedVerbs are the verbs that an order may have.
var plannedVerbs = [...]rules.Verb{
	rules.Move, rules.Step, rules.Build, rules.Buy, rules.DeclareWar, rules.Violate, rules.Partition, rules.Intervene,
	rules.SneakAttack, rules.Militarize, rules.Raise,
}

func orderOf(b *board.Board, a rules.Action, via board.AreaID, reason string) Order {
	o := Order{Verb: a.Verb.String(), Block: a.Block, Area: b.Area(a.Area).Key, Via: b.Area(via).Key, Reason: reason}
	switch a.Verb {
	case rules.Move:
		o.Area = b.Area(a.Route.End()).Key
	case rules.Build:
		o.What = a.Type.String()
	case rules.Buy:
		o.What = a.Deck.String()
	case rules.Militarize, rules.Raise:
		o.What = b.Card(a.Card).Key
	case rules.DeclareWar, rules.SneakAttack:
		o.What = b.Faction(a.Faction).Key
	default:
		o.What = b.Nation(a.Nation).Key
	}
	return o
}

// action returns the order's action; a damaged order gives one that the rules refuse.
func (o *Order) action(b *board.Board) rules.Action {
	var a rules.Action
	for _, verb := range plannedVerbs {
		if verb.String() == o.Verb {
			a.Verb = verb
		}
	}
	switch a.Verb {
	case rules.Move:
		a.Block, a.Route = o.Block, rules.RouteOf(b.AreaID(o.Area))
	case rules.Step:
		a.Block = o.Block
	case rules.Build:
		a.Type, a.Area = b.UnitType(o.What), b.AreaID(o.Area)
	case rules.Buy:
		a.Deck = board.ActionDeck
		if o.What == board.InvestmentDeck.String() {
			a.Deck = board.InvestmentDeck
		}
	case rules.Militarize, rules.Raise:
		a.Area, a.Card = b.AreaID(o.Area), b.CardID(o.What)
	case rules.DeclareWar, rules.SneakAttack:
		a.Faction = b.FactionID(o.What)
	default:
		a.Nation = b.NationID(o.What)
	}
	return a
}

// next takes the first order off the plan.
func (p *Plan) next() (Order, bool) {
	if len(p.Orders) == 0 {
		return Order{}, false
	}
	o := p.Orders[0]
	if p.Orders = p.Orders[1:]; len(p.Orders) == 0 {
		p.Orders = nil
	}
	return o, true
}
