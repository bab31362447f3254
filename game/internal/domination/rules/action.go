package rules

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A Verb is the kind of an action.
type Verb uint8

// The verbs. The table below gives each one's operands.
const (
	Done Verb = iota // finish, or decline
	Place
	Keep
	Discard
	Offer
	Spy
	Replace
	Pass
	Operate
	PlayEvent
	Tactic
	Develop
	Lend
	Launch
	Strike
	Radar
	Deploy
	Puppet
	Resist
	Move
	Attack
	Disband
	Relocate
	Bombard
	verbs
)

// An Action is one choice. The fields that its verb does not use are zero.
type Action struct {
	Verb     Verb
	Card     Card
	Unit     Unit
	From, To Area
	Target   Power
	Rocket   Tech
}

type operand uint8

const (
	aCard operand = iota
	aSoloCard
	aUnit
	anOrigin
	anArea
	aPower
	aRocket
)

var operandNames = [...]string{"card", "solo card", "unit", "area", "area", "power", "rocket"}

var grammar = [verbs]struct {
	word     string
	operands []operand
}{
	Done:      {"done", nil},
	Place:     {"place", []operand{aUnit, anArea}},
	Keep:      {"keep", []operand{aCard}},
	Discard:   {"discard", []operand{aCard}},
	Offer:     {"offer", []operand{aCard}},
	Spy:       {"spy", []operand{aPower}},
	Replace:   {"replace", []operand{aSoloCard}},
	Pass:      {"pass", nil},
	Operate:   {"operate", []operand{aCard}},
	PlayEvent: {"event", []operand{aCard}},
	Tactic:    {"tactic", []operand{aCard, aPower}},
	Develop:   {"develop", []operand{aCard}},
	Lend:      {"lend", []operand{aCard}},
	Launch:    {"launch", []operand{aCard, aRocket, aPower}},
	Strike:    {"strike", []operand{aCard, aUnit, anOrigin, anArea}},
	Radar:     {"radar", nil},
	Deploy:    {"deploy", []operand{aUnit, anArea}},
	Puppet:    {"puppet", []operand{aUnit, anArea}},
	Resist:    {"resist", []operand{anArea}},
	Move:      {"move", []operand{aUnit, anOrigin, anArea}},
	Attack:    {"attack", []operand{aUnit, anArea}},
	Disband:   {"disband", []operand{aUnit, anArea}},
	Relocate:  {"relocate", []operand{aUnit, anOrigin, anArea}},
	Bombard:   {"bombard", []operand{aUnit, anOrigin, anArea}},
}

// String returns the verb's word.
func (v Verb) String() string { return grammar[v].word }

// UsesCard reports whether the verb's actions name a card of the main deck.
func (v Verb) UsesCard() bool { return slices.Contains(grammar[v].operands, aCard) }

// UnitID returns a unit's word, such as "uk-fleet", "uk-air-used" or "resistance".
func (b *Board) UnitID(u Unit) string {
	if u == Partisan {
		return typeIDs[Resistance]
	}
	id := b.Nations[u.Nation()].ID + "-" + typeIDs[u.Type()]
	if u.Used() {
		id += "-used"
	}
	return id
}

// FindUnit is the inverse of [Board.UnitID]. It returns -1 if the box holds no such unit.
func (b *Board) FindUnit(id string) int {
	if id == typeIDs[Resistance] {
		return int(Partisan)
	}
	id, used := strings.CutSuffix(id, "-used")
	nation, kind, _ := strings.Cut(id, "-")
	n, t := Find(b.Nations, nation), slices.Index(typeIDs[:], kind)
	if n < 0 || t < 0 {
		return -1
	}
	u := UnitOf(Nation(n), UnitType(t))
	if used {
		u |= usedFlag
	}
	if !b.exists(u) {
		return -1
	}
	return int(u)
}

// Format writes an action as text, such as "move germany-army austria balkans".
func (b *Board) Format(a Action) string {
	words := append(make([]string, 0, 5), a.Verb.String())
	for _, o := range grammar[a.Verb].operands {
		switch o {
		case aCard:
			words = append(words, b.Cards[a.Card].ID)
		case aSoloCard:
			words = append(words, b.SoloCards[a.Card].ID)
		case aUnit:
			words = append(words, b.UnitID(a.Unit))
		case anOrigin:
			words = append(words, b.Areas[a.From].ID)
		case anArea:
			words = append(words, b.Areas[a.To].ID)
		case aPower:
			words = append(words, b.Nations[a.Target].ID)
		case aRocket:
			words = append(words, b.Techs[a.Rocket].ID)
		}
	}
	return strings.Join(words, " ")
}

// Parse is the inverse of [Board.Format].
func (b *Board) Parse(text string) (Action, error) {
	words := strings.Fields(text)
	if len(words) == 0 {
		return Action{}, errors.New("the action is empty")
	}
	var a Action
	for a.Verb < verbs && a.Verb.String() != words[0] {
		a.Verb++
	}
	if a.Verb == verbs {
		return Action{}, fmt.Errorf("there is no action %.40q", words[0])
	}
	operands := grammar[a.Verb].operands
	if len(words) != 1+len(operands) {
		return Action{}, fmt.Errorf("the action is written %q", usage(a.Verb))
	}
	for i, o := range operands {
		if b.parseOperand(&a, o, words[i+1]) < 0 {
			return Action{}, fmt.Errorf("there is no %s %.40q", operandNames[o], words[i+1])
		}
	}
	return a, nil
}

func usage(v Verb) string {
	text := v.String()
	for _, o := range grammar[v].operands {
		text += " " + strings.ToUpper(strings.ReplaceAll(operandNames[o], " ", "-"))
	}
	return text
}

// parseOperand fills in one field, and returns -1 if the id is unknown.
func (b *Board) parseOperand(a *Action, o operand, id string) (index int) {
	switch o {
	case aCard:
		index = Find(b.Cards, id)
		a.Card = Card(index)
	case aSoloCard:
		index = Find(b.SoloCards, id)
		a.Card = Card(index)
	case aUnit:
		index = b.FindUnit(id)
		a.Unit = Unit(index)
	case anOrigin:
		index = Find(b.Areas, id)
		a.From = Area(index)
	case anArea:
		index = Find(b.Areas, id)
		a.To = Area(index)
	case aPower:
		index = Find(b.Nations[:Powers], id)
		a.Target = Power(index)
	case aRocket:
		index = Find(b.Techs, id)
		a.Rocket = Tech(index)
	}
	return index
}

// wellFormed reports whether every id of an action is one that the board has.
func (b *Board) wellFormed(a Action) bool {
	if a.Verb >= verbs || slices.Contains(grammar[a.Verb].operands, aUnit) && !b.exists(a.Unit) {
		return false
	}
	return int(a.Card) < len(b.Cards) && int(max(a.From, a.To)) < len(b.Areas) && a.Target < Powers &&
		int(a.Rocket) < len(b.Techs) && (a.Verb != Replace || int(a.Card) < len(b.SoloCards))
}

// Vocabulary lists every word of actions, events and steps.
func (b *Board) Vocabulary() []string {
	words := slices.Concat(kindIDs[:], stepIDs[:], idsOf(b.Areas), idsOf(b.Nations), idsOf(b.Cards),
		idsOf(b.SoloCards), idsOf(b.Techs), idsOf(b.Teams[:]))
	for v := range verbs {
		words = append(words, v.String())
	}
	return append(words, b.UnitIDs()...)
}

// UnitIDs lists every kind of unit in the box.
func (b *Board) UnitIDs() (ids []string) {
	for u := range Partisan + 1 {
		if b.exists(u) {
			ids = append(ids, b.UnitID(u))
		}
	}
	return ids
}

func idsOf[T interface{ id() string }](entries []T) []string {
	ids := make([]string, len(entries))
	for i, e := range entries {
		ids[i] = e.id()
	}
	return ids
}
