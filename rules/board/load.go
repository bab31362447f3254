package board

import (
	"fmt"
	"io/fs"
	"slices"

	"github.com/BurntSushi/toml"
)

var fileNames = []string{"areas.toml", "borders.toml", "nations.toml", "forces.toml", "cards.toml", "setups.toml"}

// files holds the six data files as written.
type files struct {
	mapFiles
	forcesFile
	cardsFile
	setupsFile
	sections
}

// loader builds a Board and keeps the first fault that it meets, so that the
// steps read straight through.
type loader struct {
	*Board
	in  files
	err error
}

// Load reads a board from areas.toml, borders.toml, nations.toml, forces.toml,
// cards.toml and setups.toml. It passes over keys that it does not know, since
// copies of the first release's data hold some.
func Load(fsys fs.FS) (*Board, error) {
	l := &loader{Board: &Board{}}
	for _, name := range fileNames {
		if _, err := toml.DecodeFS(fsys, name, &l.in); err != nil {
			return nil, fmt.Errorf("board: %s: %w", name, err)
		}
	}
	steps := []func(){
		l.number, l.loadAreas, l.loadBorders, l.loadNations, l.loadUnits, l.loadPowers,
		l.loadFactions, l.loadTechs, l.loadCards, l.loadSetups, l.loadOptions, l.loadSections, l.markCapitals,
		l.markEmpires, l.measure, l.measureRanges, l.drawGraphs, l.markHomeSeas, l.loadReconstructions,
	}
	for _, step := range steps {
		if step(); l.err != nil {
			return nil, fmt.Errorf("board: %w", l.err)
		}
	}
	return l.Board, nil
}

func (l *loader) fail(format string, args ...any) {
	if l.err == nil {
		l.err = fmt.Errorf(format, args...)
	}
}

// named is the start of every record in the data files.
type named struct{ ID, Name string }

func (n named) key() string { return n.ID }

// number gives every record its id first, because the files refer to each other.
func (l *loader) number() {
	l.areaKeys = keys[AreaID](l, "area", l.in.Area, MaxAreas)
	l.nationKeys = keys[NationID](l, "nation", l.in.Nation, maxNations)
	l.factionKeys = keys[FactionID](l, "faction", l.in.Faction, MaxFactions)
	l.factionKeys[neutralKey] = Neutral
	l.powerKeys = keys[PowerID](l, "nationality", l.in.Nationality, MaxPowers)
	l.unitKeys = keys[UnitType](l, "unit type", l.in.UnitType, int(typeEnd)-1)
	for key := range l.unitKeys { // the types' ids are fixed, whatever their order
		l.unitKeys[key] = UnitType(max(0, slices.Index(unitKeys, key)))
	}
	l.cardKeys = keys[CardID](l, "card", slices.Concat(l.in.Action, l.in.Investment), MaxCards)
	l.techKeys = keys[TechID](l, "technology", l.in.Technology, MaxTechs)
}

func keys[ID ~uint8, R interface{ key() string }](l *loader, what string, records []R, most int) map[string]ID {
	if len(records) == 0 || len(records) > most {
		l.fail("%d %s records; there must be 1 to %d", len(records), what, most)
	}
	ids := make(map[string]ID, len(records))
	for i, r := range records {
		if ids[r.key()] != 0 {
			l.fail("%s %q is listed twice", what, r.key())
		}
		ids[r.key()] = ID(i + 1)
	}
	return ids
}

// find resolves a key. An empty key is an absent field, and gives 0.
func find[ID ~uint8](l *loader, what string, ids map[string]ID, key string) ID {
	id := ids[key]
	if id == 0 && key != "" {
		l.fail("unknown %s %q", what, key)
	}
	return id
}

// choice resolves one of a fixed list of words to its place in the list.
func choice[T ~uint8](l *loader, what, word string, words ...string) T {
	i := slices.Index(words, word)
	if i < 0 {
		l.fail("unknown %s %q", what, word)
		return 0
	}
	return T(i)
}

func (l *loader) area(key string) AreaID       { return find(l, "area", l.areaKeys, key) }
func (l *loader) nation(key string) NationID   { return find(l, "nation", l.nationKeys, key) }
func (l *loader) faction(key string) FactionID { return find(l, "faction", l.factionKeys, key) }
func (l *loader) power(key string) PowerID     { return find(l, "nationality", l.powerKeys, key) }
func (l *loader) unit(key string) UnitType     { return find(l, "unit type", l.unitKeys, key) }
func (l *loader) tech(key string) TechID       { return find(l, "technology", l.techKeys, key) }

func each[T any](keys []string, resolve func(string) T) []T {
	ids := make([]T, len(keys))
	for i, key := range keys {
		ids[i] = resolve(key)
	}
	return ids
}
