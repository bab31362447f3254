package blocks

import (
	"encoding/json"
	"fmt"

	"triumph/game/internal/match"
	"triumph/rules"
	"triumph/rules/board"
)

// eventFields is an event with string ids, as saves and the engine protocol write it.
type eventFields struct {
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

// eventRecord leaves out its date where that is the previous event's.
type eventRecord struct {
	eventFields
	// Faces names the factions that alone see its faces, and Private those that
	// alone see it at all. Either may be empty.
	Faces   *[]string `json:"faces,omitempty"`
	Private *[]string `json:"private,omitempty"`
}

func (e *event) Record(before match.Event) ([]byte, error) {
	r := eventRecord{eventFields: fieldsOf(e.b, &e.Event)}
	if before != nil && Event(before).Date == e.Date {
		r.Year, r.Phase = 0, ""
	}
	switch e.Secrecy {
	case rules.Private:
		r.Private = new(namer{e.b}.factions(e.Privy.Factions().All()))
	case rules.FacesHidden:
		r.Faces = new(namer{e.b}.factions(e.Privy.Factions().All()))
	}
	return json.Marshal(&r)
}

// ReadEvent restores an event from its record, and checks every id and range.
func (g *Game) ReadEvent(record []byte, before match.Event) (match.Event, error) {
	var (
		r eventRecord
		c checker
	)
	if err := json.Unmarshal(record, &r); err != nil {
		return nil, err
	}
	b := g.Board()
	e := &event{b: b, Event: r.event(b, &c)}
	if before != nil && e.Date == (rules.Date{}) {
		e.Date = Event(before).Date
	}
	longest := b.Setups()[0]
	c.within("the year", e.Date.Year, longest.FirstYear, longest.LastYear+1)
	if e.Date.Phase == 0 {
		c.fail("it has no phase")
	}
	if r.Faces != nil {
		e.Secrecy, e.Privy = rules.FacesHidden, c.seat(b, *r.Faces)
	}
	if r.Private != nil {
		e.Secrecy, e.Privy = rules.Private, c.seat(b, *r.Private)
	}
	return e, c.err
}

// PhaseID returns the phase with a key, or 0.
func PhaseID(key string) rules.Phase { return phaseID(key) }

// fieldsOf returns an event's record, less who may see it.
func fieldsOf(b *board.Board, e *rules.Event) eventFields {
	r := eventFields{
		Kind: e.Kind.String(), Year: e.Date.Year, Phase: e.Date.Phase.String(),
		Faction: b.Faction(e.Faction).Key, Other: b.Faction(e.Other).Key,
		Block: blockKey(e.Block), Block2: blockKey(e.Block2), Nationality: b.Power(e.Power).Key,
		Type: e.Type.String(), CV: e.CV,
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

// blockKey returns a block's id as text, or nothing for no block.
func blockKey(id rules.BlockID) string {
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

func (c *checker) seat(b *board.Board, factions []string) rules.Seat {
	var set board.FactionSet
	for _, key := range factions {
		set.Add(find(c, "faction", key, b.FactionID))
	}
	return rules.Seat(set) & rules.Referee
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

func (r *eventFields) event(b *board.Board, c *checker) rules.Event {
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
