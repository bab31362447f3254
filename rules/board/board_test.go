package board_test

import (
	"bytes"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"triumph/assets"
	"triumph/rules/board"
)

func europe(t *testing.T) *board.Board {
	t.Helper()
	b, err := board.Load(assets.Europe())
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func TestEuropeHasTheContentsOfTheBox(t *testing.T) {
	b := europe(t)
	blocks := 0
	for _, p := range b.Powers() {
		for _, u := range b.Units() {
			blocks += p.Blocks(u.Type)
		}
	}
	for what, c := range map[string][2]int{
		"areas": {len(b.Areas()), 136}, "straits": {b.Regions().Straits.Len(), 8},
		"oceans":  {b.Regions().Oceans.Len(), 5},
		"borders": {len(b.Borders()), 353}, "nations": {len(b.Nations()), 36}, "factions": {len(b.Factions()), 3},
		"cards": {len(b.Cards()), 110}, "action cards": {b.Deck(board.ActionDeck).Len(), 55}, "blocks": {blocks, 198},
		"capitals": {b.Regions().Capitals.Len(), 10}, "technologies": {len(b.Techs()), 15},
		"variants": {len(b.Variants()), 2},
		"set-ups":  {len(b.Setups()), 2}, "1939 fixed units": {len(b.Setup("1939").Fixed), 5},
	} {
		if c[0] != c[1] {
			t.Errorf("%d %s, want %d", c[0], what, c[1])
		}
	}
	if got := b.Area(b.AreaID("washington")).CapitalOf; got != b.FactionID("west") {
		t.Errorf("Washington is a capital of faction %d, want the West", got)
	}
}

func TestTheSetUpHasItsPrintedTotals(t *testing.T) {
	b := europe(t)
	got := map[string][2]int{}
	add := func(p board.PowerID, units, cv int) {
		key := b.Faction(b.Power(p).Faction).Key
		got[key] = [2]int{got[key][0] + units, got[key][1] + cv}
	}
	for _, c := range b.Setup("1936").Cadres {
		add(c.Power, c.Count, c.Count)
	}
	for _, u := range b.Setup("1936").Fixed {
		add(u.Power, 1, u.CV)
	}
	if want := map[string][2]int{"axis": {22, 22}, "west": {16, 21}, "ussr": {12, 12}}; !maps.Equal(got, want) {
		t.Errorf("units and CV are %v, want %v", got, want)
	}
}

func TestDistanceCountsOceansTwice(t *testing.T) {
	b := europe(t)
	for _, c := range []struct {
		from, to string
		want     int
	}{{"ruhr", "london", 2}, {"washington", "irish-sea", 3}, {"irish-sea", "washington", 3}, {"berlin", "berlin", 0}} {
		if got := b.Distance(b.AreaID(c.from), b.AreaID(c.to)); got != c.want {
			t.Errorf("%s to %s is %d, want %d", c.from, c.to, got, c.want)
		}
	}
}

func TestFaultyDataNamesItsCause(t *testing.T) {
	for _, c := range []struct{ file, old, new, want string }{
		{"areas.toml", `id = "ruhr"`, `id = "berlin"`, `area "berlin" is listed twice`},
		{"areas.toml", `kind = "land"`, `kind = "swamp"`, `unknown area kind "swamp"`},
		{"areas.toml", `[[area]]`, `[[area`, "areas.toml"},
		{"borders.toml", `a = "ottawa"`, `a = "toronto"`, `unknown area "toronto"`},
		{"borders.toml", `a = "glasgow", b = "london"`, `a = "ottawa", b = "new-york"`, "listed twice"},
		{"nations.toml", `capital = "berlin"`, `capital = "paris"`, "lies outside"},
		{"forces.toml", `id = "fortress"`, `id = "castle"`, `where "fortress" belongs`},
		{"cards.toml", `wildcard = "guarantee"`, `wildcard = "promise"`, "no known use"},
		{"setups.toml", `roll = 6`, `roll = 7`, "a roll of 6"},
		{"setups.toml", `factory_costs = [5, 4, 3]`, `factory_costs = []`, "factory cost"},
		{"setups.toml", `forces_from = "1936"`, `forces_from = "1914"`, `unknown set-up "1914"`},
	} {
		files := fstest.MapFS{}
		names, _ := fs.Glob(assets.Europe(), "*.toml")
		for _, name := range names {
			data, _ := fs.ReadFile(assets.Europe(), name)
			if name == c.file {
				data = bytes.Replace(data, []byte(c.old), []byte(c.new), 1)
			}
			files[name] = &fstest.MapFile{Data: data}
		}
		if _, err := board.Load(files); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s with %s: got %v, want %q", c.file, c.new, err, c.want)
		}
	}
}

func TestAreaSetHoldsEveryWord(t *testing.T) {
	ids := []board.AreaID{1, 63, 64, 127, 128, board.MaxAreas}
	s := board.Areas(ids...)
	if got := slices.Collect(s.All()); !slices.Equal(got, ids) || s.Len() != len(ids) || s.First() != 1 {
		t.Fatalf("the set holds %v, want %v", got, ids)
	}
	for id := range board.AreaID(board.MaxAreas + 1) {
		if s.Has(id) != slices.Contains(ids, id) {
			t.Errorf("Has(%d) = %v", id, s.Has(id))
		}
	}
	rest := s
	rest.Remove(128)
	if s.Without(rest) != board.Areas(128) || s.And(rest) != rest || s.Or(rest) != s || rest.Meets(board.Areas(128)) {
		t.Error("removing one area left the wrong set")
	}
}
