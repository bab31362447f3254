package save

import (
	"fmt"

	"triumph/rules"
	"triumph/rules/board"
)

// Event is an event with string ids, as saves and the engine protocol write it.
type Event struct {
	Kind  string `json:"kind"`
	Year  int    `json:"year,omitempty"`
	Phase string `json:"phase,omitempty"`

	Faction     string   `json:"faction,omitempty"`
	Other       string   `json:"other,omitempty"`
	Block       string   `json:"block,omitempty"`
	Block2      string   `json:"block2,omitempty"`
	Nationality string   `json:"nationality,omitempty"`
	Type        string   `json:"type,omitempty"`
	CV          int      `json:"cv,omitempty"`
	Class       string   `json:"class,omitempty"`
	Area        string   `json:"area,omitempty"`
	From        string   `json:"from,omitempty"`
	Route       []string `json:"route,omitempty"`
	Nation      string   `json:"nation,omitempty"`
	Status      string   `json:"status,omitempty"`
	Stage       string   `json:"stage,omitempty"`
	Turn        string   `json:"turn,omitempty"`
	Deck        string   `json:"deck,omitempty"`
	Card        string   `json:"card,omitempty"`
	Card2       string   `json:"card2,omitempty"`
	Tech        string   `json:"tech,omitempty"`
	Order       []string `json:"order,omitempty"`
	Dice        []int    `json:"dice,omitempty"`
	Count       int      `json:"count,omitempty"`
	Value       int      `json:"value,omitempty"`
}

// EventOf returns an event's record, less who may see it.
func EventOf(b *board.Board, e *rules.Event) Event {
	r := Event{
		Kind: e.Kind.String(), Year: e.Date.Year, Phase: e.Date.Phase.String(),
		Faction: b.Faction(e.Faction).Key, Other: b.Faction(e.Other).Key,
		Block: BlockKey(e.Block), Block2: BlockKey(e.Block2), Nationality: b.Power(e.Power).Key, Type: e.Type.String(), CV: e.CV,
		Class: e.Class.String(), Area: b.Area(e.Area).Key, From: b.Area(e.From).Key, Nation: b.Nation(e.Nation).Key,
		Status: e.Status.String(), Stage: e.Stage.String(), Turn: e.Turn.String(), Deck: e.Deck.String(),
		Card: b.Card(e.Card).Key, Card2: b.Card(e.Card2).Key, Tech: b.Tech(e.Tech).Key, Count: e.Count, Value: e.Value,
	}
	for _, a := range e.Route[:e.Route.Len()] {
		r.Route = append(r.Route, b.Area(a).Key)
	}
	for _, f := range e.Order {
		if f != 0 {
			r.Order = append(r.Order, b.Faction(f).Key)
		}
	}
	for _, die := range e.Dice {
		if die != 0 {
			r.Dice = append(r.Dice, int(die))
		}
	}
	return r
}

// BlockKey returns a block's id as text, or nothing for no block.
func BlockKey(id rules.BlockID) string {
	if id == 0 {
		return ""
	}
	return id.String()
}

// keys maps each value's text back to it, from 1 up to the first that is "?".
func keys[T interface {
	~uint8
	fmt.Stringer
}]() func(string) T {
	ids := map[string]T{}
	for id := T(1); id != 0 && id.String() != "?"; id++ {
		ids[id.String()] = id
	}
	return func(key string) T { return ids[key] }
}

var (
	kindID   = keys[rules.EventKind]()
	phaseID  = keys[rules.Phase]()
	blockID  = keys[rules.BlockID]()
	classID  = keys[board.Class]()
	statusID = keys[rules.Status]()
	stageID  = keys[rules.Stage]()
	turnID   = keys[rules.TurnKind]()
	deckID   = keys[board.Deck]()
)

// checker keeps the first fault of a record.
type checker struct{ err error }

func (c *checker) fail(format string, args ...any) {
	if c.err == nil {
		c.err = fmt.Errorf(format, args...)
	}
}

func (c *checker) within(name string, n, low, high int) int {
	if n < low || n > high {
		c.fail("%s is %d, outside %d to %d", name, n, low, high)
		return low
	}
	return n
}

func find[T comparable](c *checker, name, key string, lookup func(string) T) (id T) {
	if key == "" {
		return id
	}
	if lookup(key) == id {
		c.fail("unknown %s %.40q", name, key)
	}
	return lookup(key)
}

// mostInEvent is far above any count in a real game.
const mostInEvent = 999

func (r *Event) event(b *board.Board, c *checker) rules.Event {
	e := rules.Event{
		Kind:    find(c, "kind", r.Kind, kindID),
		Date:    rules.Date{Year: r.Year, Phase: find(c, "phase", r.Phase, phaseID)},
		Faction: find(c, "faction", r.Faction, b.FactionID), Other: find(c, "faction", r.Other, b.FactionID),
		Block: find(c, "block", r.Block, blockID), Block2: find(c, "block", r.Block2, blockID),
		Power: find(c, "nationality", r.Nationality, b.PowerID), Type: find(c, "unit type", r.Type, b.UnitType),
		Class: find(c, "class", r.Class, classID), Nation: find(c, "nation", r.Nation, b.NationID),
		Area: find(c, "area", r.Area, b.AreaID), From: find(c, "area", r.From, b.AreaID),
		Status: find(c, "status", r.Status, statusID), Stage: find(c, "stage", r.Stage, stageID),
		Turn: find(c, "kind of turn", r.Turn, turnID), Deck: find(c, "deck", r.Deck, deckID),
		Card: find(c, "card", r.Card, b.CardID), Card2: find(c, "card", r.Card2, b.CardID),
		Tech: find(c, "technology", r.Tech, b.TechID), CV: c.within("cv", r.CV, 0, 4),
		Count: c.within("count", r.Count, 0, mostInEvent), Value: c.within("value", r.Value, 0, mostInEvent),
	}
	if e.Kind == 0 {
		c.fail("it has no kind")
	}
	for i := range c.within("the length of the route", len(r.Route), 0, len(e.Route)) {
		e.Route[i] = find(c, "area", r.Route[i], b.AreaID)
	}
	for i := range c.within("the length of the order", len(r.Order), 0, len(e.Order)) {
		e.Order[i] = find(c, "faction", r.Order[i], b.FactionID)
	}
	for i := range c.within("the number of dice", len(r.Dice), 0, len(e.Dice)) {
		e.Dice[i] = uint8(c.within("a die", r.Dice[i], 1, 6))
	}
	return e
}
