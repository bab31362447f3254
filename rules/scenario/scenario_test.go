package scenario_test

import (
	"os"
	"reflect"
	"regexp"
	"strings"
	"sync"
	"testing"

	"triumph/assets"
	"triumph/rules"
	"triumph/rules/board"
	"triumph/rules/scenario"
)

var europe = sync.OnceValue(func() *board.Board {
	b, err := board.Load(assets.Europe())
	if err != nil {
		panic(err)
	}
	return b
})

func parse(t testing.TB, text string) (*scenario.Scenario, *rules.View) {
	t.Helper()
	sc, err := scenario.Parse(europe(), "test.toml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	s, err := rules.NewAt(europe(), sc.Position, nil)
	if err != nil {
		t.Fatal(err)
	}
	return sc, new(s.View(rules.Referee))
}

func manualExample(t testing.TB) string {
	t.Helper()
	page, err := os.ReadFile("../../docs/scenarios.md")
	if err != nil {
		t.Fatal(err)
	}
	return regexp.MustCompile("(?s)```toml\n(.*?)```").FindStringSubmatch(string(page))[1]
}

func count(v *rules.View, area string) (n int) {
	for range v.BlocksIn(europe().AreaID(area)) {
		n++
	}
	return n
}

func TestTheManualsExampleSetsUpWhatItSays(t *testing.T) {
	b := europe()
	sc, v := parse(t, manualExample(t))
	axis, west := b.FactionID("axis"), b.FactionID("west")
	tank := v.Block(sc.Labels["spearhead"])
	for what, ok := range map[string]bool{
		"title":         sc.Title == "Case Yellow",
		"date":          v.Date() == rules.Date{Year: 1940, Phase: rules.SummerPhase},
		"turn":          v.Pending().Kind == rules.MoveBlocks && v.Turn().Faction == axis && v.Turn().Moves == 9,
		"labelled tank": tank.Type == board.Tank && tank.CV == 4 && tank.Area == b.AreaID("ruhr"),
		"listed areas":  count(v, "ruhr") == 2 && count(v, "paris") == 3 && count(v, "konigsberg") == 1,
		"other areas":   count(v, "berlin") == 6,
		"axis": v.AtWar(axis, west) && v.Faction(axis).IND == 16 &&
			v.Faction(axis).Revealed.Has(b.TechID("heavy-tanks")),
		"hands": v.Faction(axis).HandSize == 4 && v.Faction(west).HandSize == 8,
		"nations": v.Nation(b.NationID("austria")).Status == rules.Satellite &&
			v.Nation(b.NationID("poland")).Status == rules.Protectorate,
	} {
		if !ok {
			t.Errorf("wrong %s", what)
		}
	}
}

func TestVariantsOfAFileGiveTheSamePosition(t *testing.T) {
	clean := manualExample(t)
	want, _ := parse(t, clean)
	for name, text := range map[string]string{
		"BOM and CRLF": "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"capitals":     strings.ToUpper(clean),
		"Windows-1252": strings.ReplaceAll(clean, "ö", "\xf6"),
		"decomposed":   strings.ReplaceAll(clean, "ö", "o\u0308"),
		"printed names": strings.NewReplacer("air-force", "Air Force", "heavy-tanks", "Heavy Tanks", "declared_on",
			"Declared on").Replace(clean),
		"bare words":    regexp.MustCompile(`"([a-z-]+)"`).ReplaceAllString(clean, "$1"),
		"smart quotes":  regexp.MustCompile(`"([^"]+)"`).ReplaceAllString(clean, "“$1”"),
		"quoted number": strings.Replace(clean, "1940", `"1940"`, 1),
	} {
		if got, _ := parse(t, text); !reflect.DeepEqual(got.Position, want.Position) {
			t.Errorf("%s: got %+v", name, got.Position)
		}
	}
}

func TestStandardForcesMatchEverySetup(t *testing.T) {
	for text, want := range map[string]int{
		"year = 1936":            50,
		"two_player = true":      50,
		"variants = 'britannia'": 52,
		"units = []":             0,
		"forces = 'none'":        0,
	} {
		if sc, _ := parse(t, text); len(sc.Position.Units) != want {
			t.Errorf("%s: %d units, want %d", text, len(sc.Position.Units), want)
		}
	}
	parse(t, "setup = 1939")
	_, v := parse(t, "[nations]\nfrance = { status = 'conquered', faction = 'axis' }")
	if count(v, "paris")+count(v, "algiers") != 0 || count(v, "london") == 0 {
		t.Error("a defeated power has units, or its ally none")
	}
}

func TestAFaultNamesItsLineAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"": `test.toml: the file is empty`,
		"units = [\n'germany tank 1 ruhr',\n'germany tank 1 rhur']":    `:3: units: unknown area "rhur"; .* is "ruhr"`,
		"units = [\n'germany tank 1 ruhr',\n'germany fleet 1 munich']": `:3: units: .*\(rule \d`,
		"\nunits = 'germany tank 5 ruhr'":                              `:2: units: .*\(rule \d`,
		"[[units]]\ntype = 'tank'\narea = 'rome'\ncount = 9":           `:1: units: .*\(rule 3`,
		"[[units]]\ntype='tank'\narea='rome'\n[[units]]\ntyp = 'tank'": `:5: units.typ: unknown key; .* "type"`,
		"units = [{ type = 'fleet', area = 'north-sea' }]":             `"nationality" is missing`,
		"units = ['tank in the ruhr']":                                 `write a unit like`,
		"units = ['a: ussr tank 1 kiev', 'a: ussr tank 1 kiev']":       `used twice`,
		"year = 1950":                          `:1: year: must be a whole number from 1936 to 1945`,
		"\nsetup = 1939\nyear = 1937":          `:3: year: `,
		"phase = 'fall'\nseason = 'spring'":    `:2: season: phase is given already`,
		"dice = [1,\n7]":                       `:2: dice: must be a whole number from 1 to 6`,
		"[nations]\nspian.influence = 1":       `:2: nations.spian: unknown nation "spian"; the nearest is "spain"`,
		"\n[axis]\nhand = [spring-a,spring-a]": `:[23]: axis`,
		"[axis]\nyear = 1940":                  `:2: axis.year: unknown key`,
		"phase = 'production'\nturns = 'axis'": `:2: turns: only a season`,
		"title = 'x\n":                         `:1: cannot read`,
	} {
		_, err := scenario.Parse(europe(), "test.toml", []byte(text))
		if err == nil || !regexp.MustCompile(want).MatchString(err.Error()) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestLabelsFollowTheirBlocks(t *testing.T) {
	labels := scenario.Labels{"a": 1, "b": 2}
	labels.Follow([]rules.Event{
		{Kind: rules.BlocksSwapped, Block: 1, Block2: 7}, {Kind: rules.BlockMoved, Block: 2},
		{Kind: rules.BlocksSwapped, Block: 2, Block2: 7},
	})
	if a, err := labels.Action(europe(), "step a"); err != nil || a.Block != 2 || labels["b"] != 7 {
		t.Errorf("got %v, %v with %v", a, err, labels)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(manualExample(f))
	f.Add("two_player = true\nstage = supply\nblockades = [london]\ndice = [1]\n" +
		"[[units]]\ntype = submarine\narea = london\nescaped = true\n[west]\nvault = [jets]")
	f.Fuzz(func(t *testing.T, text string) {
		sc, err := scenario.Parse(europe(), "fuzz.toml", []byte(text))
		if err != nil {
			return
		}
		s, err := rules.NewAt(europe(), sc.Position, nil)
		for i := 0; i < 100 && err == nil && s.Result().Victory == 0; i++ {
			if err = s.Validate(); err == nil {
				legal := s.Legal(nil)
				err = s.Apply(legal[i*7%len(legal)], nil)
			}
		}
		if err != nil {
			t.Fatal(err)
		}
	})
}
