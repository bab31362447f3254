package rules

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"triumph/rules/board"
)

// field is one argument in an action's text.
type field uint8

const (
	blockField field = iota
	areaField
	nationField
	factionField
	typeField
	classField
	deckField
	techField
	cardField
	card2Field
	modeField
	routeField
	fieldEnd
)

var fieldNames = [fieldEnd]string{
	"block", "area", "nation", "faction", "unit type", "class", "deck", "technology", "card", "card",
	"kind of movement", "route",
}

// syntax gives a verb's text and its arguments in order.
type syntax struct {
	key      string
	fields   []field
	all      board.Set[field]
	optional board.Set[field]
}

func verb(key string, fields ...field) syntax {
	return syntax{key: key, fields: fields, all: board.SetOf(fields...)}
}

func (x syntax) without(fields ...field) syntax {
	x.optional = board.SetOf(fields...)
	return x
}

var grammar = [verbEnd]syntax{
	Done: verb("done"), Pass: verb("pass"),
	Place: verb("place", typeField, areaField), Build: verb("build", typeField, areaField),
	Step: verb("step", blockField), Buy: verb("buy", deckField),
	Diplomacy: verb("diplomacy", cardField, nationField),
	Factory:   verb("factory", cardField), Industry: verb("industry"),
	Research: verb("research", techField, cardField, card2Field),
	Vault:    verb("vault", techField, cardField, card2Field),
	Spy: verb("spy", cardField, factionField, areaField, nationField, card2Field).
		without(areaField, nationField, card2Field),
	DoubleAgent: verb("double-agent"), Discard: verb("discard", cardField),
	Activate: verb("activate", factionField), First: verb("first", factionField),
	Commit:     verb("commit", cardField, card2Field).without(card2Field),
	DeclareWar: verb("declare-war", factionField, cardField).without(cardField),
	Violate:    verb("violate", nationField), Partition: verb("partition", nationField),
	Intervene: verb("intervene", nationField), ClaimBomb: verb("claim-bomb"),
	Select: verb("select", blockField), Move: verb("move", blockField, modeField, routeField).without(modeField),
	Attack: verb("attack", areaField), Hunt: verb("hunt", areaField, factionField),
	Surface: verb("surface", blockField),
	Fight:   verb("fight", areaField), Target: verb("target", factionField), Join: verb("join", blockField),
	Fire:   verb("fire", blockField, classField, factionField).without(factionField),
	Strike: verb("strike", blockField, classField, factionField).without(classField, factionField),
	Bomb:   verb("bomb", blockField), Hold: verb("hold", blockField),
	Retreat: verb("retreat", blockField, areaField), Rebase: verb("rebase", blockField, areaField),
	Hit: verb("hit", blockField), Escape: verb("escape", blockField),
	Disband: verb("disband", blockField), Repudiate: verb("repudiate", nationField),
	Reveal: verb("reveal", techField, cardField),

	Loyalty: verb("loyalty"), Partisan: verb("partisan", cardField, areaField),
	Insurgents:  verb("insurgents", cardField, card2Field, areaField),
	SneakAttack: verb("sneak-attack", factionField), ForeignViolate: verb("violate-foreign", nationField),
	Militarize: verb("militarize", blockField, areaField).without(blockField, areaField),
	Raise:      verb("raise", areaField, cardField).without(cardField),
	Recruit:    verb("recruit", areaField).without(areaField), Suppress: verb("suppress", blockField),
	Kamikaze: verb("kamikaze", blockField, classField, factionField).without(factionField),
}

// String returns the verb's text, or "?" past the last verb.
func (v Verb) String() string {
	if v >= verbEnd {
		return "?"
	}
	return grammar[v].key
}

// String returns the id's text, like "u17".
func (id BlockID) String() string { return "u" + strconv.Itoa(int(id)) }

// value returns a field as a number; for a route, its first area.
func (a *Action) value(f field) uint8 {
	return [fieldEnd]uint8{
		uint8(a.Block), uint8(a.Area), uint8(a.Nation), uint8(a.Faction), uint8(a.Type), uint8(a.Class),
		uint8(a.Deck), uint8(a.Tech), uint8(a.Card), uint8(a.Card2), uint8(a.Mode), uint8(a.Route[0]),
	}[f]
}

// wellFormed reports whether the action has just its verb's fields, all within the board's ids.
func (a *Action) wellFormed(b *board.Board) bool {
	if a.Verb == 0 || a.Verb >= verbEnd || !a.inRange(b) {
		return false
	}
	var given board.Set[field]
	for f, set := range [fieldEnd]bool{
		a.Block != 0, a.Area != 0, a.Nation != 0, a.Faction != 0, a.Type != 0, a.Class != 0,
		a.Deck != 0, a.Tech != 0, a.Card != 0, a.Card2 != 0, a.Mode != 0, a.Route != Route{},
	} {
		if set {
			given.Add(field(f))
		}
	}
	x := &grammar[a.Verb]
	return given|x.optional == x.all && (a.Verb != Militarize || given.Len() == 1)
}

func (a *Action) inRange(b *board.Board) bool {
	areas, cards := len(b.Areas()), len(b.Cards())
	if a.Route != (Route{}) {
		for i, id := range a.Route {
			if int(id) > areas || id != 0 && i > 0 && a.Route[i-1] == 0 {
				return false
			}
		}
	}
	if a.Type > board.Convoy && (a.Type >= typeEnd || b.Unit(a.Type).Type == 0) {
		return false
	}
	return int(a.Area) <= areas && int(a.Nation) <= len(b.Nations()) && int(a.Tech) <= len(b.Techs()) &&
		int(a.Card) <= cards && int(a.Card2) <= cards && a.Faction <= board.Neutral &&
		a.Class <= lastClass(b) && a.Deck <= board.InvestmentDeck && a.Mode <= board.ByAir
}

func lastClass(b *board.Board) board.Class {
	return max(board.SubmarineClass, b.Unit(board.Convoy).Class)
}

// Text returns the action as [ParseAction] reads it, like "diplomacy spring-a spain".
func (a Action) Text(b *board.Board) string {
	if !a.wellFormed(b) {
		return "?"
	}
	text := a.Verb.String()
	for _, f := range grammar[a.Verb].fields {
		if a.value(f) != 0 {
			text += " " + a.word(b, f)
		}
	}
	return text
}

func (a *Action) word(b *board.Board, f field) string {
	switch f {
	case blockField:
		return a.Block.String()
	case areaField:
		return b.Area(a.Area).Key
	case nationField:
		return b.Nation(a.Nation).Key
	case factionField:
		return b.Faction(a.Faction).Key
	case typeField:
		return a.Type.String()
	case classField:
		return a.Class.String()
	case deckField:
		return a.Deck.String()
	case techField:
		return b.Tech(a.Tech).Key
	case cardField, card2Field:
		return b.Card(board.CardID(a.value(f))).Key
	case modeField:
		return a.Mode.String()
	default:
		keys := make([]string, a.Route.Len())
		for i := range keys {
			keys[i] = b.Area(a.Route[i]).Key
		}
		return strings.Join(keys, ">")
	}
}

// ParseAction reads an action's text. It checks the words, not the rules.
func ParseAction(b *board.Board, text string) (Action, error) {
	words := strings.Fields(text)
	if len(words) == 0 {
		return Action{}, errors.New("the action is empty")
	}
	a := Action{Verb: named(words[0], verbEnd-1)}
	if a.Verb == 0 {
		return Action{}, fmt.Errorf("unknown verb %.40q", words[0])
	}
	x, words := &grammar[a.Verb], words[1:]
	for _, f := range x.fields {
		switch {
		case len(words) > 0 && a.read(b, f, words[0]):
			words = words[1:]
		case x.optional.Has(f):
		case len(words) == 0:
			return Action{}, fmt.Errorf("%s: the %s is missing", x.key, fieldNames[f])
		default:
			return Action{}, fmt.Errorf("%s: unknown %s %.80q", x.key, fieldNames[f], words[0])
		}
	}
	if len(words) > 0 {
		return Action{}, fmt.Errorf("%s: cannot use %.40q here", x.key, words[0])
	}
	if a.Verb == Militarize && a.Block == 0 && a.Area == 0 {
		return Action{}, errors.New("militarize: the area or block is missing")
	}
	// Albania is both an area and a nation; the card says which is meant.
	intel := b.Card(a.Card).Intel
	if a.Verb == Spy && a.Nation == 0 && intel != nil && intel.Effect == board.ClearInfluence {
		if n := b.NationID(b.Area(a.Area).Key); n != 0 {
			a.Area, a.Nation = 0, n
		}
	}
	return a, nil
}

// read fills one field from a word, and reports whether the word was of that kind.
func (a *Action) read(b *board.Board, f field, word string) bool {
	switch f {
	case blockField:
		digits, ok := strings.CutPrefix(word, "u")
		if n, err := strconv.ParseUint(digits, 10, 8); ok && err == nil {
			a.Block = BlockID(n)
		}
	case areaField:
		a.Area = b.AreaID(word)
	case nationField:
		a.Nation = b.NationID(word)
	case factionField:
		a.Faction = b.FactionID(word)
	case typeField:
		a.Type = b.UnitType(word)
	case classField:
		a.Class = named(word, lastClass(b))
	case deckField:
		a.Deck = named(word, board.InvestmentDeck)
	case techField:
		a.Tech = b.TechID(word)
	case cardField:
		a.Card = b.CardID(word)
	case card2Field:
		a.Card2 = b.CardID(word)
	case modeField:
		a.Mode = named(word, board.ByAir)
	default:
		a.Route = parseRoute(b, word)
	}
	return a.value(f) != 0
}

func parseRoute(b *board.Board, word string) Route {
	var r Route
	keys := strings.SplitN(word, ">", len(r))
	for i, key := range keys {
		if r[i] = b.AreaID(key); r[i] == 0 {
			return Route{}
		}
	}
	return r
}

// named returns the value from 1 to last whose String is word, or 0.
func named[T interface {
	~uint8
	fmt.Stringer
}](word string, last T) T {
	for v := T(1); v <= last; v++ {
		if v.String() == word {
			return v
		}
	}
	return 0
}
