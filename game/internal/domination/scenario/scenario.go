// Package scenario reads Total Domination's position files, which docs/domination.md describes.
package scenario

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"

	"triumph/game/internal/domination/rules"
	"triumph/rules/textfile"
)

// The variants, as files and flags name them.
const (
	Basic     = "basic"
	Arctic    = "arctic"
	FreeSetup = "free-setup"
)

// A File is a position as it is written. Its options follow from its variants and mode: see [Options].
type File struct {
	rules.Position
	Title    string
	Variants []string
}

// Options returns the optional rules of a game with some variants. The solo game has the basic rules (13.0).
func Options(b *rules.Board, mode string, variants []string) rules.Options {
	m := rules.Find(b.Modes, mode)
	return rules.Options{
		Advanced:  !slices.Contains(variants, Basic) && (m < 0 || !b.Modes[m].Solo),
		Arctic:    slices.Contains(variants, Arctic),
		FreeSetup: slices.Contains(variants, FreeSetup),
	}
}

// Start sets the file's position up.
func (f File) Start(b *rules.Board, log *rules.Log) (rules.State, error) {
	f.Options = Options(b, f.Mode, f.Variants)
	return b.NewAt(&f.Position, log)
}

// Parse reads a file. Its errors name the file, the line and the key.
func Parse(b *rules.Board, name string, data []byte) (File, error) {
	text, _, err := textfile.Decode(data)
	if err != nil {
		return File{}, fmt.Errorf("%s: %w", name, err)
	}
	root, err := textfile.Parse(name, text)
	if err != nil {
		return File{}, err
	}
	r := reader{b: b}
	r.Scenario, r.Mode = b.Scenarios[0].ID, b.Modes[0].ID
	r.Units, r.Steps, r.Partners = map[rules.Area][]rules.Unit{}, map[rules.Nation]int{}, map[rules.Nation]rules.Power{}
	r.table(root, r.gameKeys())
	if r.turn != nil && r.phased && r.Phase != rules.Acting {
		r.fail(r.turn.Errorf("there are turns only in the action phase"))
	} else if r.turn != nil {
		r.Phase = rules.Acting
	}
	return r.File, r.err
}

// A reader keeps its first error. After one, its results are valid ids that mean nothing.
type reader struct {
	File
	b      *rules.Board
	err    error
	turn   *textfile.Value
	phased bool
}

// keys says how to read each key of a table.
type keys map[string]func(textfile.Value)

func (r *reader) fail(err error) { r.err = cmp.Or(r.err, err) }

func (r *reader) index(i int, err error) int {
	if r.fail(err); err != nil {
		return 0
	}
	return i
}

func (r *reader) table(v textfile.Value, known keys) {
	fields, err := v.Fields()
	r.fail(err)
	names := slices.Sorted(maps.Keys(known))
	for _, field := range fields {
		if i := r.index(field.Which(names)); r.err == nil {
			known[names[i]](field)
		}
	}
}

func (r *reader) gameKeys() keys {
	b := r.b
	game := keys{
		"title": func(v textfile.Value) {
			text, err := v.Text()
			r.Title = text
			r.fail(err)
		},
		"scenario": func(v textfile.Value) { r.Scenario = b.Scenarios[one(r, v, b.Scenarios)].ID },
		"mode":     func(v textfile.Value) { r.Mode = b.Modes[one(r, v, b.Modes)].ID },
		"variants": func(v textfile.Value) {
			names := []string{Basic, Arctic}
			for _, item := range v.Items() {
				r.Variants = append(r.Variants, names[r.index(item.Choice(names))])
			}
		},
		"seed": func(v textfile.Value) { r.Seed = uint64(r.index(v.Int(1, math.MaxInt32))) },
		"year": func(v textfile.Value) { r.Year = r.index(v.Int(b.Years[0].Year, b.Years[len(b.Years)-1].Year)) },
		"phase": func(v textfile.Value) {
			r.Phase, r.phased = rules.Phase(r.index(v.Choice([]string{"strategic", "action", "administrative"}))), true
		},
		"turn":       func(v textfile.Value) { r.Turn, r.turn = new(r.power(v)), &v },
		"forces":     func(v textfile.Value) { r.Bare = r.index(v.Choice([]string{"standard", "none"})) == 1 },
		"units":      func(v textfile.Value) { r.table(v, r.areaKeys()) },
		"damaged":    func(v textfile.Value) { r.Damaged = many[rules.Area](r, v, b.Areas) },
		"steps":      func(v textfile.Value) { r.table(v, r.nationKeys(rules.Additional)) },
		"partners":   func(v textfile.Value) { r.table(v, r.nationKeys(rules.Partner)) },
		"discards":   r.cards(&r.Discards),
		"deck":       func(v textfile.Value) { r.Deck = new(many[rules.Card](r, v, b.Cards)) },
		"solo_cards": func(v textfile.Value) { r.SoloCards = new(many[rules.Card](r, v, b.SoloCards)) },
	}
	for p := range rules.Nobody {
		game[b.Nations[p].ID] = func(v textfile.Value) { r.table(v, r.powerKeys(&r.Powers[p])) }
	}
	return game
}

func (r *reader) areaKeys() keys {
	areas, ids := keys{}, r.b.UnitIDs()
	for a := range r.b.AllAreas().All() {
		areas[r.b.Areas[a].ID] = func(v textfile.Value) {
			r.Units[a] = nil
			for _, item := range v.Items() {
				r.Units[a] = append(r.Units[a], rules.Unit(r.b.FindUnit(ids[r.index(item.Choice(ids))])))
			}
		}
	}
	return areas
}

// nationKeys reads who holds each partner, or how near each additional nation is to war.
func (r *reader) nationKeys(role rules.Role) keys {
	nations := keys{}
	for n := range rules.Nation(len(r.b.Nations)) {
		switch facts := &r.b.Nations[n]; {
		case facts.Role != role:
		case role == rules.Partner:
			nations[facts.ID] = func(v textfile.Value) { r.Partners[n] = r.power(v) }
		default:
			nations[facts.ID] = func(v textfile.Value) { r.Steps[n] = r.index(v.Int(0, facts.JoinSteps)) }
		}
	}
	return nations
}

func (r *reader) powerKeys(has *rules.Holdings) keys {
	return keys{
		"cards": r.cards(&has.Cards), "reserve": r.cards(&has.Reserve),
		"influence": r.cards(&has.Influence), "tactics": r.cards(&has.Tactics),
		"saved": r.card(&has.Saved), "research": r.card(&has.Research), "lent": r.card(&has.Lent),
		"passed": r.flag(&has.Passed), "launched": r.flag(&has.Launched),
		"techs": func(v textfile.Value) { has.Techs = many[rules.Tech](r, v, r.b.Techs) },
	}
}

func (r *reader) cards(into *rules.CardSet) func(textfile.Value) {
	return func(v textfile.Value) { *into = many[rules.Card](r, v, r.b.Cards) }
}

func (r *reader) card(into *rules.CardSet) func(textfile.Value) {
	return func(v textfile.Value) { *into = rules.Only(rules.Card(one(r, v, r.b.Cards))) }
}

func (r *reader) flag(into *bool) func(textfile.Value) {
	return func(v textfile.Value) {
		on, err := v.Bool()
		*into = on
		r.fail(err)
	}
}

func (r *reader) power(v textfile.Value) rules.Power {
	return rules.Power(one(r, v, r.b.Nations[:rules.Powers]))
}

type entry interface{ Names() (id, name string) }

// one returns the index of the entry that a value names, by its id or its printed name.
func one[E entry](r *reader, v textfile.Value, all []E) int {
	ids, names := make([]string, len(all)), make([]string, len(all))
	for i, e := range all {
		ids[i], names[i] = e.Names()
	}
	for _, spellings := range [][]string{ids, names} {
		if i, err := v.Choice(spellings); err == nil {
			return i
		}
	}
	text, err := v.Text()
	r.fail(cmp.Or(err, v.Errorf("there is no %.40q; %s", text, textfile.Hint(text, ids))))
	return 0
}

func many[T ~uint8, E entry](r *reader, v textfile.Value, all []E) (set rules.Set[T]) {
	for _, item := range v.Items() {
		id := T(one(r, item, all))
		if set.Has(id) {
			r.fail(item.Errorf("it is named twice"))
		}
		set = set.With(id)
	}
	return set
}
