package scenario

import (
	"fmt"
	"slices"

	"triumph/rules"
	"triumph/rules/board"
	"triumph/rules/textfile"
)

// key is one key that a table may have, and what to do with its value.
type key struct {
	name string
	read func(textfile.Value)
}

func (r *reader) fail(err error) {
	if r.err == nil {
		r.err = err
	}
}

func (r *reader) note(field string, v textfile.Value) {
	if field != "" {
		r.sources[field] = append(r.sources[field], v)
	}
}

func (r *reader) table(v textfile.Value, keys []key) {
	fields, err := v.Fields()
	r.fail(err)
	names := make([]string, len(keys))
	for i, k := range keys {
		names[i] = k.name
	}
	for _, f := range fields {
		if r.err != nil {
			return
		}
		i, err := f.Which(names)
		if r.fail(err); err == nil {
			keys[i].read(f)
		}
	}
}

// set reads one value. field names its place in rules.Position, if it has one to itself.
func set[T any](r *reader, field string, to *T, read func(textfile.Value) (T, error)) func(textfile.Value) {
	return func(v textfile.Value) {
		if len(r.sources[field]) > 0 {
			r.fail(v.Errorf("%s is given already", r.sources[field][0].Name()))
		}
		value, err := read(v)
		*to = value
		r.fail(err)
		r.note(field, v)
	}
}

// list is like set, for a list of values.
func list[T any](r *reader, field string, to *[]T, read func(textfile.Value) (T, error)) func(textfile.Value) {
	return func(v textfile.Value) {
		for _, item := range v.Items() {
			if r.err != nil {
				return
			}
			value, err := read(item)
			*to = append(*to, value)
			r.fail(err)
			r.note(field, item)
		}
	}
}

func between(low, high int) func(textfile.Value) (int, error) {
	return func(v textfile.Value) (int, error) { return v.Int(low, high) }
}

func need(v textfile.Value, key string, given bool) error {
	if given {
		return nil
	}
	return v.Errorf("the key %q is missing", key)
}

// index finds one kind of thing by its id or its printed name, however spelt.
type index[T any] struct {
	noun   string
	keys   []string
	folded map[string]T
}

func (x *index[T]) add(id T, key string, printed ...string) {
	if x.folded == nil {
		x.folded = map[string]T{}
	}
	x.keys = append(x.keys, key)
	x.folded[textfile.Fold(key)] = id
	for _, name := range printed {
		if _, taken := x.folded[textfile.Fold(name)]; !taken && name != "" {
			x.folded[textfile.Fold(name)] = id
		}
	}
}

func (x *index[T]) read(v textfile.Value) (T, error) {
	name, err := v.Text()
	if err != nil {
		return *new(T), err
	}
	return x.find(v, name)
}

func (x *index[T]) find(at textfile.Value, name string) (T, error) {
	id, ok := x.folded[textfile.Fold(name)]
	if !ok {
		return id, at.Errorf("unknown %s %.60q; %s", x.noun, name, textfile.Hint(name, x.keys))
	}
	return id, nil
}

func indexOf[T fmt.Stringer](noun string, values ...T) *index[T] {
	x := &index[T]{noun: noun}
	for _, v := range values {
		x.add(v, v.String())
	}
	return x
}

// names holds every word that a scenario may use.
type names struct {
	areas            index[board.AreaID]
	nations          index[board.NationID]
	factions         index[board.FactionID]
	powers           index[board.PowerID]
	types            index[board.UnitType]
	cards            index[board.CardID]
	techs            index[board.TechID]
	setups, variants index[string]
	phases           *index[rules.Phase]
	stages           *index[rules.Stage]
	turns            *index[rules.TurnKind]
	statuses         *index[rules.Status]
}

func namesOf(b *board.Board) names {
	n := names{
		phases: indexOf("phase", rules.NewYearPhase, rules.ProductionPhase, rules.GovernmentPhase,
			rules.SpringPhase, rules.SummerPhase, rules.FallPhase, rules.WinterPhase),
		stages:   indexOf("stage", rules.CommandStage, rules.MovementStage, rules.SupplyStage),
		turns:    indexOf("kind of turn", rules.FullTurn, rules.DefensiveTurn, rules.EmergencyTurn),
		statuses: indexOf("status", rules.Satellite, rules.ArmedMinor, rules.Conquered, rules.Orphaned),
	}
	if slices.ContainsFunc(b.Factions(), func(f board.Faction) bool { return f.Redeploys }) {
		n.turns.add(rules.RedeployTurn, rules.RedeployTurn.String())
	}
	n.phases.folded["autumn"] = rules.FallPhase
	n.areas.noun, n.nations.noun, n.factions.noun, n.powers.noun = "area", "nation", "faction", "nationality"
	n.types.noun, n.cards.noun, n.techs.noun = "unit type", "card", "technology"
	n.setups.noun, n.variants.noun = "set-up", "variant"
	for _, a := range b.Areas() {
		n.areas.add(a.ID, a.Key, a.Name)
	}
	for _, x := range b.Nations() {
		n.nations.add(x.ID, x.Key, x.Name)
	}
	for _, f := range b.Factions() {
		n.factions.add(f.ID, f.Key, f.Name)
	}
	for _, p := range b.Powers() {
		n.powers.add(p.ID, p.Key, p.Name)
	}
	for _, u := range b.Units() {
		n.types.add(u.Type, u.Key, u.Name)
	}
	for _, c := range b.Cards() {
		n.cards.add(c.ID, c.Key)
	}
	for _, t := range b.Techs() {
		n.techs.add(t.ID, t.Key, t.Name)
	}
	for _, s := range b.Setups() {
		n.setups.add(s.Key, s.Key, s.Name)
	}
	for _, v := range b.Variants() {
		n.variants.add(v.Key, v.Key, v.Name)
	}
	return n
}
