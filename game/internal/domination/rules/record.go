package rules

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
)

// A Record is a state or a view written with ids, so that it outlives changes to the order of the data.
type Record struct {
	Scenario string `json:"scenario"`
	Mode     string `json:"mode"`
	Options
	Year   int    `json:"year"`
	Step   string `json:"step"`
	Actor  string `json:"actor,omitempty"`
	Left   uint8  `json:"left,omitempty"`
	Round  uint8  `json:"round,omitempty"`
	PassOn uint8  `json:"pass_on,omitempty"`
	Turns  uint16 `json:"turns"`

	Units   map[string][]string     `json:"units"`
	Damaged []string                `json:"damaged,omitempty"`
	Nations map[string]NationRecord `json:"nations"`
	Powers  map[string]PowerRecord  `json:"powers"`

	Deck      PileRecord `json:"deck,omitzero"`
	Discards  []string   `json:"discards,omitempty"`
	Shown     []string   `json:"shown,omitempty"`
	EverShown []string   `json:"ever_shown,omitempty"`
	Turn      TurnRecord `json:"turn,omitzero"`
	Solo      SoloRecord `json:"solo,omitzero"`
	Victory   string     `json:"victory,omitempty"`
	Winner    string     `json:"winner,omitempty"`
	Random    uint64     `json:"random,string,omitempty"`
}

// A PileRecord is a [Pile].
type PileRecord struct {
	Cards  []string `json:"cards,omitempty"`
	Hidden uint8    `json:"hidden,omitempty"`
}

// A NationRecord says who commands a partner or an additional nation.
type NationRecord struct {
	Power string `json:"power,omitempty"`
	Steps uint8  `json:"steps,omitempty"`
}

// A PowerRecord is a [Side] and its [Hand].
type PowerRecord struct {
	Techs     []string   `json:"tech_cards,omitempty"`
	Research  PileRecord `json:"research,omitzero"`
	Lent      PileRecord `json:"lent,omitzero"`
	AllyDeck  PileRecord `json:"ally_deck,omitzero"`
	Influence []string   `json:"influence,omitempty"`
	Tactics   []string   `json:"tactics,omitempty"`
	Saved     string     `json:"saved,omitempty"`
	Spare     uint8      `json:"spare,omitempty"`
	Passed    bool       `json:"passed,omitempty"`
	LendLease bool       `json:"lend_lease,omitempty"`
	Launched  bool       `json:"launched,omitempty"`
	RadarUsed bool       `json:"radar_used,omitempty"`

	Hand    PileRecord          `json:"hand,omitzero"`
	Pack    PileRecord          `json:"pack,omitzero"`
	Picked  PileRecord          `json:"picked,omitzero"`
	Reserve PileRecord          `json:"reserve,omitzero"`
	Offer   string              `json:"offer,omitempty"`
	Packs   [maxRounds][]string `json:"packs_seen,omitzero"`
	Carried []string            `json:"seen_reserved,omitempty"`
	Spied   []string            `json:"spied,omitempty"`
	Victim  string              `json:"spied_on,omitempty"`
	Gave    string              `json:"gave,omitempty"`
}

// A TurnRecord is a [Turn].
type TurnRecord struct {
	Power   string   `json:"power,omitempty"`
	Card    string   `json:"card,omitempty"`
	Worth   uint8    `json:"worth,omitempty"`
	Points  uint8    `json:"points,omitempty"`
	Icons   []string `json:"icons,omitempty"`
	Puppets []string `json:"puppets,omitempty"`
	Target  string   `json:"target,omitempty"`
	Rocket  string   `json:"rocket,omitempty"`
	Peace   bool     `json:"peace,omitempty"`
	Begun   bool     `json:"begun,omitempty"`
}

// A SoloRecord is a [Solo].
type SoloRecord struct {
	Undealt PileRecord `json:"undealt,omitzero"`
	Dealt   PileRecord `json:"dealt,omitzero"`
	Retired PileRecord `json:"retired,omitzero"`
	Played  []string   `json:"played,omitempty"`
	Last    string     `json:"last,omitempty"`
}

// Record writes a state or a view down.
func (s *State) Record() Record {
	r := Record{
		Scenario: s.Scenario.ID, Mode: s.Mode.ID, Options: s.Options, Units: map[string][]string{},
		Nations: map[string]NationRecord{}, Powers: map[string]PowerRecord{},
	}
	for a, facts := range s.Board.Areas {
		for _, u := range s.Board.UnitsOf(s.Stacks[a]) {
			r.Units[facts.ID] = append(r.Units[facts.ID], s.Board.UnitID(u))
		}
	}
	(&codec{b: s.Board}).state(s, &r)
	return r
}

// UnitsOf lists everything in a stack, U-Boats and Resistance last.
func (b *Board) UnitsOf(stack Stack) []Unit {
	return slices.Concat(stack.Units[:stack.Len()], slices.Repeat([]Unit{b.UBoat}, int(stack.UBoats)),
		slices.Repeat([]Unit{Partisan}, int(stack.Resistance)))
}

// Read is the inverse of [State.Record]. It refuses a position that play could not go on from.
func (b *Board) Read(r Record) (State, error) {
	s, err := b.blank(Settings{Scenario: r.Scenario, Mode: r.Mode, Options: r.Options})
	if err != nil {
		return State{}, err
	}
	c := codec{b: b, reading: true}
	c.state(&s, &r)
	s.derive()
	for _, id := range slices.Sorted(maps.Keys(r.Units)) {
		a := Area(c.found(Find(b.Areas, id), "area", id))
		for _, word := range r.Units[id] {
			u := Unit(c.found(b.FindUnit(word), "unit", word))
			if c.err != nil {
				return State{}, c.err
			}
			if err := s.stand(u, a); err != nil {
				return State{}, err
			}
		}
	}
	if c.err != nil {
		return State{}, c.err
	}
	return s, s.Validate()
}

// A codec copies between values and records, in either direction, so that each field is named once.
type codec struct {
	b       *Board
	reading bool
	err     error
}

func (c *codec) found(index int, kind, id string) int {
	if index < 0 {
		c.err = cmp.Or(c.err, fmt.Errorf("there is no %s %.40q", kind, id))
	}
	return max(index, 0)
}

func plain[T any](c *codec, value, record *T) {
	if c.reading {
		*value = *record
	} else {
		*record = *value
	}
}

// word copies a constant that has a word.
func word[T ~uint8](c *codec, kind string, ids []string, value *T, record *string) {
	if c.reading {
		*value = T(c.found(slices.Index(ids, *record), kind, *record))
	} else {
		*record = ids[*value]
	}
}

// one copies an id. The empty string stands for none.
func one[T ~uint8, E interface{ id() string }](c *codec, kind string, all []E, none T, value *T, record *string) {
	switch {
	case c.reading && *record == "":
		*value = none
	case c.reading:
		*value = T(c.found(Find(all, *record), kind, *record))
	case *value != none:
		*record = all[*value].id()
	}
}

func many[T ~uint8, E interface{ id() string }](c *codec, kind string, all []E, value *Set[T], record *[]string) {
	if c.reading {
		*value = setOf(*record, func(id string) T { return T(c.found(Find(all, id), kind, id)) })
		return
	}
	for i := range value.All() {
		*record = append(*record, all[i].id())
	}
}

func (c *codec) power(p *Power, r *string)     { one(c, "power", c.b.Nations[:Powers], Nobody, p, r) }
func (c *codec) card(card *Card, r *string)    { one(c, "card", c.b.Cards, NoCard, card, r) }
func (c *codec) areas(a *AreaSet, r *[]string) { many(c, "area", c.b.Areas, a, r) }
func (c *codec) cards(s *CardSet, r *[]string) { many(c, "card", c.b.Cards, s, r) }

func (c *codec) anyCards(solo bool, s *CardSet, r *[]string) {
	if solo {
		many(c, "solo card", c.b.SoloCards, s, r)
	} else {
		c.cards(s, r)
	}
}

// pile never reads a count of hidden cards, so a view's record is refused for the cards that it lacks.
func (c *codec) pile(solo bool, p *Pile, r *PileRecord) {
	c.anyCards(solo, &p.Cards, &r.Cards)
	r.Hidden = p.Hidden
}

func (c *codec) state(s *State, r *Record) {
	plain(c, &s.Year, &r.Year)
	word(c, "step", stepIDs[:], &s.Step, &r.Step)
	c.power(&s.Actor, &r.Actor)
	plain(c, &s.Left, &r.Left)
	plain(c, &s.Round, &r.Round)
	plain(c, &s.PassOn, &r.PassOn)
	plain(c, &s.Turns, &r.Turns)
	plain(c, (*uint64)(&s.random), &r.Random)
	c.areas(&s.Damaged, &r.Damaged)
	c.pile(false, &s.Deck, &r.Deck)
	c.cards(&s.Discards, &r.Discards)
	c.cards(&s.Shown, &r.Shown)
	c.cards(&s.EverShown, &r.EverShown)
	c.turn(s, &r.Turn)
	c.pile(true, &s.Solo.Undealt, &r.Solo.Undealt)
	c.pile(true, &s.Solo.Dealt, &r.Solo.Dealt)
	c.pile(true, &s.Solo.Retired, &r.Solo.Retired)
	c.anyCards(true, &s.Solo.Played, &r.Solo.Played)
	one(c, "solo card", c.b.SoloCards, NoCard, &s.Solo.Last, &r.Solo.Last)
	word(c, "victory", victoryIDs[:], &s.Result.Victory, &r.Victory)
	if s.Result.Winners() != 0 {
		word(c, "team", []string{c.b.Teams[Axis].ID, c.b.Teams[Allies].ID}, &s.Result.Winner, &r.Winner)
	}
	for n, facts := range c.b.Nations {
		switch facts.Role {
		case Major, Neutral:
			if c.reading {
				s.Owner[n] = facts.Power
			}
		default:
			nation := r.Nations[facts.ID]
			c.power(&s.Owner[n], &nation.Power)
			plain(c, &s.Track[n], &nation.Steps)
			if !c.reading {
				r.Nations[facts.ID] = nation
			}
		}
	}
	for p := range Nobody {
		power := r.Powers[c.b.Nations[p].ID]
		c.side(s, p, &power)
		if !c.reading {
			r.Powers[c.b.Nations[p].ID] = power
		}
	}
}

func (c *codec) side(s *State, p Power, r *PowerRecord) {
	side, hand := &s.Sides[p], &s.Hands[p]
	c.cards(&side.TechCards, &r.Techs)
	if c.reading {
		for card := range side.TechCards.All() {
			s.learn(p, card)
		}
	}
	c.pile(false, &side.Research, &r.Research)
	c.pile(false, &side.Lent, &r.Lent)
	c.pile(false, &s.NationDecks[p], &r.AllyDeck)
	c.cards(&side.Influence, &r.Influence)
	c.cards(&side.Tactics, &r.Tactics)
	c.card(&side.Saved, &r.Saved)
	plain(c, &side.Spare, &r.Spare)
	plain(c, &side.Passed, &r.Passed)
	plain(c, &side.LendLease, &r.LendLease)
	plain(c, &side.Launched, &r.Launched)
	plain(c, &side.RadarUsed, &r.RadarUsed)
	c.pile(false, &hand.Held, &r.Hand)
	c.pile(false, &hand.Pack, &r.Pack)
	c.pile(false, &hand.Picked, &r.Picked)
	c.pile(false, &hand.Reserve, &r.Reserve)
	c.card(&hand.Offer, &r.Offer)
	for i := range r.Packs {
		c.cards(&hand.Memory.Packs[i], &r.Packs[i])
	}
	c.cards(&hand.Memory.Carried, &r.Carried)
	c.anyCards(s.Mode.Solo, &hand.Memory.Spied, &r.Spied)
	c.power(&hand.Memory.Victim, &r.Victim)
	c.card(&hand.Memory.Gave, &r.Gave)
}

func (c *codec) turn(s *State, r *TurnRecord) {
	t := &s.Turn
	c.power(&t.Power, &r.Power)
	c.card(&t.Card, &r.Card)
	plain(c, &t.Worth, &r.Worth)
	plain(c, &t.Points, &r.Points)
	c.areas(&t.Puppets, &r.Puppets)
	one(c, "area", c.b.Areas, NoArea, &t.Target, &r.Target)
	if s.Step == Shielding {
		needed(c, "rocket", c.b.Techs, &t.Rocket, &r.Rocket)
	}
	plain(c, &t.Peace, &r.Peace)
	plain(c, &t.Begun, &r.Begun)
	if c.reading {
		for _, id := range r.Icons {
			t.Icons[c.found(slices.Index(iconIDs[:], id), "icon", id)]++
		}
		return
	}
	for icon, count := range t.Icons {
		r.Icons = append(r.Icons, slices.Repeat(iconIDs[icon:icon+1], int(count))...)
	}
}
