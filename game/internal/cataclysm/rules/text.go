package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// longestAction is several times the longest real one, in bytes.
const longestAction = 400

var upgradeOf = ByCounter[Counter]{Army: TankUpgrade, Fleet: CarrierUpgrade, AirForce: StrategicUpgrade}

// UnitID names a unit as it stands, like germany-army@berlin, or germany-tank@berlin#2 for the second such.
func (s *State) UnitID(u Unit) string {
	piece, rank := s.Units[u], 1
	for v := range s.At(piece.Area) {
		if other := s.Units[v]; v < u && v.Power() == u.Power() && other.Type == piece.Type && other.Upgraded == piece.Upgraded {
			rank++
		}
	}
	kind := piece.Type
	if piece.Upgraded {
		kind = upgradeOf[kind]
	}
	id := u.Power().String() + "-" + kind.String() + "@" + s.Board.Areas[piece.Area].ID
	if rank > 1 {
		id += "#" + strconv.Itoa(rank)
	}
	return id
}

// FindUnit is the reverse of [State.UnitID]. It returns [NoUnit] if there is no such unit.
func (s *State) FindUnit(id string) Unit {
	_, place, _ := strings.Cut(id, "@")
	area, _, _ := strings.Cut(place, "#")
	for u := range s.At(s.Board.Area(area)) {
		if s.UnitID(u) == id {
			return u
		}
	}
	return NoUnit
}

// Format writes an action for the pending decision, like "attack land poland germany-army@silesia".
func (s *State) Format(a Action) string {
	areas := s.Board.areaIDs
	words := append(make([]string, 0, 16), a.Verb.String(), a.Policy.String(), a.Op.String(), a.Counter.String(),
		a.Pile.String(), a.Posture.String(), a.Ideology.String())
	for _, u := range [...]Unit{a.Unit, a.Units[0], a.Units[1], a.Units[2], a.Units[3]} {
		if u != NoUnit {
			words = append(words, s.UnitID(u))
		}
	}
	if a.Verb == Attack {
		words = slices.Insert(words, 3, areas[a.Area])
	} else {
		words = append(words, areas[a.Area], a.Faction.String())
	}
	if a.From != NoArea {
		words = append(words, "from:"+areas[a.From])
	}
	for _, sea := range a.Via {
		if sea != NoArea {
			words = append(words, "via:"+areas[sea])
		}
	}
	for p := range (a.Powers | Only(a.Power)).All() {
		words = append(words, p.String())
	}
	if a.Verb == Convert || a.Verb == Augment {
		words = append(words, strconv.Itoa(int(a.N)))
	}
	if a.Keep {
		words = append(words, "keep")
	}
	if a.Atomic {
		words = append(words, "atomic")
	}
	return strings.Join(slices.DeleteFunc(words, func(word string) bool { return word == "" }), " ")
}

// Parse is the reverse of [State.Format]. The words after the verb may come in any order, and in any letter case.
func (s *State) Parse(text string) (Action, error) {
	if len(text) > longestAction {
		return Action{}, fmt.Errorf("an action has at most %d bytes", longestAction)
	}
	verb, rest, _ := strings.Cut(strings.Join(strings.Fields(strings.ToLower(text)), " "), " ")
	a := Action{Verb: find[Verb](verbIDs, verb)}
	if a.Verb == noVerb {
		return Action{}, fmt.Errorf("%q is not an action", verb)
	}
	for word := range strings.FieldsSeq(rest) {
		before := a
		if !s.parseWord(&a, word) || a != a.trimmed() && a.Verb != Attempt || a == before && word != "0" {
			if strings.Contains(word, "@") && s.FindUnit(word) == NoUnit {
				return Action{}, fmt.Errorf("there is no unit %q", word)
			}
			return Action{}, fmt.Errorf("%q does not belong in this action", word)
		}
	}
	if a.Policy != Declaration && a.Verb == Attempt && a.Powers.Len() == 1 {
		a.Power, a.Powers = a.Powers.First(), 0
	}
	a.Units = sortUnits(a.Units)
	return a, nil
}

// fill sets a field that is still empty, and reports whether there was a value to give it.
func fill[T ~uint8](field *T, value T) bool {
	*field = cmp.Or(*field, value)
	return value != 0
}

func (s *State) parseWord(a *Action, word string) bool {
	if area, ok := strings.CutPrefix(word, "from:"); ok {
		return fill(&a.From, s.Board.Area(area))
	}
	if area, ok := strings.CutPrefix(word, "via:"); ok {
		return fill(&a.Via[oneIf(a.Via[0] != NoArea)], s.Board.Area(area))
	}
	if strings.Contains(word, "@") {
		if free := slices.Index(a.Units[:], NoUnit); a.Verb == Attack && free >= 0 {
			return fill(&a.Units[free], s.FindUnit(word))
		}
		return fill(&a.Unit, s.FindUnit(word))
	}
	if p := find[Power](powerIDs, word); p != Nobody && (a.Verb == Offer || a.Verb == Attempt) {
		a.Powers |= Only(p)
		return true
	}
	if a.Verb == Convert || a.Verb == Augment {
		n, err := strconv.ParseUint(word, 10, 8)
		a.N, a.Keep = cmp.Or(a.N, uint8(n)), a.Keep || word == "keep"
		return err == nil || word == "keep"
	}
	a.Atomic = a.Atomic || word == "atomic"
	return word == "atomic" || fill(&a.Power, find[Power](powerIDs, word)) ||
		fill(&a.Policy, find[Policy](policyIDs, word)) || fill(&a.Op, find[OpKind](opKindIDs, word)) ||
		fill(&a.Counter, find[Counter](counterIDs, word)) || fill(&a.Pile, find[Pile](pileIDs, word)) ||
		fill(&a.Posture, find[Posture](postureIDs, word)) || fill(&a.Faction, find[Faction](factionIDs, word)) ||
		fill(&a.Ideology, find[Ideology](ideologyIDs, word)) || fill(&a.Area, s.Board.Area(word))
}
