package scenario

import (
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"triumph/assets"
	"triumph/game/internal/domination/rules"
)

var board = sync.OnceValue(func() *rules.Board {
	b, err := rules.Load(assets.Domination())
	if err != nil {
		panic(err)
	}
	return b
})

// start sets up a file whose lines are written between semicolons.
func start(text string) (rules.State, error) {
	file, err := Parse(board(), "p.toml", []byte(strings.ReplaceAll(text, ";", "\n")))
	if err != nil {
		return rules.State{}, err
	}
	return file.Start(board(), nil)
}

// playOut ends a game at random, and checks every position on the way.
func playOut(t *testing.T, s rules.State) {
	t.Helper()
	for r := rules.Random(1); s.Step != rules.Over; {
		legal := s.Legal(nil)
		s.Play(legal[r.Below(len(legal))], nil)
		if err := s.Validate(); err != nil {
			t.Fatal(err)
		}
	}
}

type record = rules.Record

var sound = []struct {
	name, text string
	actions    []string
	holds      func(r record) bool
}{
	{"an empty file is the usual start", ``, nil, func(r record) bool {
		return r.Step == "draft" && len(r.Powers["germany"].Pack.Cards) == 5 && len(r.Units["germany"]) == 3 && r.Advanced
	}},
	{"a named card joins the first pack", `year=1940;[uk];cards="Overlord";lent="four-freedoms"`, nil, func(r record) bool {
		pack := r.Powers["uk"].Pack.Cards
		return len(pack) == 5 && slices.Contains(pack, "overlord") && slices.Contains(pack, "four-freedoms")
	}},
	{
		"a saved point, a penalty and a technology count",
		`turn="germany";[germany];cards="sickle-cut";saved="katyusha";tactics="general-winter";techs="Self-propelled Artillery"`,
		[]string{"operate sickle-cut", "attack neutral-army poland"},
		func(r record) bool { return r.Turn.Points == 7-1+1-2 },
	},
	{
		"the deck fixes a draw", `turn="germany";deck="overlord";[germany];cards="phoney-war"`,
		[]string{"event phoney-war"}, func(r record) bool { return r.Turn.Points == 7 },
	},
	{
		"the last step brings the USA in", `turn="uk";[steps];usa=3;[uk];cards=["overlord","home-fleet"]`,
		[]string{"lend overlord"},
		func(r record) bool { return r.Nations["usa"].Power == "uk" && r.Powers["uk"].AllyDeck.Cards == nil },
	},
	{
		"a partner changes hands", `phase="administrative";forces="none";[partners];france="germany";[units];france="ussr-army"`,
		nil, func(r record) bool { return r.Nations["france"].Power == "uk" && r.Step == "relocate" },
	},
	{"the year's end may end the game", `scenario="fall";phase="administrative"`, nil, func(r record) bool {
		return r.Victory == "threshold" && r.Winner == "axis"
	}},
	{"a team's cards make one hand", `mode="two";turn="japan";[germany];cards="overlord";[japan];cards="katyusha"`, nil,
		func(r record) bool { return r.Actor == "japan" && len(r.Powers["germany"].Hand.Cards) == 2 }},
	{
		"the solo Axis plays the cards named", `mode="solo";year=1942;turn="germany";solo_cards="solo-15";[uk];cards="overlord"`,
		nil, func(r record) bool {
			return r.Solo.Last == "solo-15" && r.Actor == "uk" && len(r.Solo.Retired.Cards) == 6
		},
	},
	{"a late solo year is dealt", `mode="solo";year=1944`, nil, func(r record) bool {
		return len(r.Solo.Dealt.Cards) == 9 && len(r.Solo.Retired.Cards) == 8
	}},
}

func TestPositionsAreAsWrittenAndPlayOn(t *testing.T) {
	for _, c := range sound {
		t.Run(c.name, func(t *testing.T) {
			s, err := start(c.text)
			if err != nil {
				t.Fatal(err)
			}
			for _, text := range c.actions {
				a, err := board().Parse(text)
				if _, refusal := s.Apply(a, nil); err != nil || refusal != rules.Allowed {
					t.Fatalf("%s: %v %s", text, err, refusal.Code())
				}
			}
			if !c.holds(s.Record()) {
				t.Errorf("%+v", s.Record())
			}
			playOut(t, s)
		})
	}
}

var faulty = map[string]string{
	`moon=1940`:                                    "p.toml:1",
	`;[uk];cards="overlrd"`:                        "overlord",
	`[units];polnd=[]`:                             "poland",
	`[units];poland="uk-tank"`:                     "uk-tank",
	`scenario="fall";year=1940`:                    "1940 is not in the scenario",
	`phase="strategic";turn="uk"`:                  "only in the action phase",
	`discards=["overlord","Overlord"]`:             "twice",
	`discards="overlord";[uk];cards="overlord"`:    "overlord is in a place too many",
	`[units];poland="uk-fleet"`:                    "poland: uk-fleet cannot be there",
	`[units];libya=["uk-army","ussr-army"]`:        "two powers share it",
	`[units];libya="italy-army"`:                   "one italy-army too many",
	`[units];libya="usa-army"`:                     "not at war",
	`[units];moscow="neutral-army"`:                "not at war",
	`[units];moscow="uk-army"`:                     "teammate's Home area",
	`[partners];france="ussr"`:                     "france has the wrong master",
	`scenario="rise";[steps];usa=1`:                "nobody joins",
	`[uk];passed=true`:                             "before the Action Phase",
	`[uk];influence="overlord"`:                    "cannot lie there",
	`[uk];research="katyusha"`:                     "cannot develop",
	`[japan];lent="overlord"`:                      "no Lend-Lease",
	`phase="administrative";[uk];cards="overlord"`: "after the Action Phase",
	`mode="solo";[japan];cards="overlord"`:         "no hand in this mode",
	`mode="solo";turn="uk";solo_cards="solo-18"`:   "solo-18 is not in the solo deck in 1939",
	`solo_cards="solo-1"`:                          "only for the Action Phase of a solo game",
	`[uk];cards=["overlord","katyusha","bagration","partisans","luftwaffe"]`: "dealt only 4",
	`discards=["noborito-laboratory"];[uk];techs="a-bomb"`:                   "no card is left",
}

func TestFaultsAreNamed(t *testing.T) {
	for text, want := range faulty {
		if _, err := start(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestTheManualsExampleStarts(t *testing.T) {
	page, err := os.ReadFile("../../../../docs/domination.md")
	if err != nil {
		t.Fatal(err)
	}
	_, text, _ := strings.Cut(string(page), "```toml\n")
	text, _, _ = strings.Cut(text, "```")
	if s, err := start(text); err != nil || s.Year != 1941 || s.Step != rules.Playing {
		t.Errorf("%d, %s: %v", s.Year, s.Step, err)
	}
}

func FuzzPositions(f *testing.F) {
	for _, c := range sound {
		f.Add(c.text)
	}
	for text := range faulty {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if s, err := start(text); err == nil {
			playOut(t, s)
		}
	})
}
