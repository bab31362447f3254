package scenario_test

import (
	"regexp"
	"sync"
	"testing"

	"triumph/assets"
	"triumph/rules"
	"triumph/rules/board"
	"triumph/rules/scenario"
)

var pacific = sync.OnceValue(func() *board.Board {
	b, err := board.Load(assets.Pacific())
	if err != nil {
		panic(err)
	}
	return b
})

const midWar = `
year = 1940
phase = "production"
partisans = []
first_waves = { us-naval-construction = 1940, us-reaction-forces = 1940 }

[nations]
british-empire = { faction = "usa", influence = 1, queued = 2 }
shansi = { status = "armed-minor", faction = "japan", enemies = ["soviets"], by_proxy = true }

[japan]
declared_on = ["usa"]
sneaked = true
islets = ["attu-and-kiska", "wake"]

[usa]
loyalty = 4
violated_by = ["japan"]
intruded = true

[soviets]
proxy_enemies = ["japan"]
insurgents = ["peiping"]
`

func TestAFileStatesAllOfAPacificPosition(t *testing.T) {
	b := pacific()
	sc, err := scenario.Parse(b, "test.toml", []byte(midWar))
	if err != nil {
		t.Fatal(err)
	}
	s, err := rules.NewAt(b, sc.Position, nil)
	if err != nil {
		t.Fatal(err)
	}
	v, japan := s.View(rules.Referee), b.FactionID("japan")
	nats, reds := v.CivilWar(b.FactionID("usa")), v.CivilWar(b.FactionID("soviets"))
	area := func(key string) rules.Area { return v.Area(b.AreaID(key)) }
	for what, ok := range map[string]bool{
		"no partisans": area("sian").Partisans == 0,
		"schedules":    v.FirstWave(0) == 1940 && v.FirstWave(1) == 1940 && v.FirstWave(2) == 1945,
		"queue":        v.Nation(b.Empire().Nation).Queued == 2,
		"islets":       area("attu-and-kiska").Control == japan && area("wake").Control == japan,
		"other islets": area("aleutians").Control != japan,
		"sneak attack": !v.Faction(japan).SneakAttack,
		"Nationalists": nats.Loyalty == 4 && nats.Intruded && nats.Violators.Has(japan),
		"Reds":         reds.Enemies.Has(japan) && reds.Insurgents.Has(b.AreaID("peiping")),
	} {
		if !ok {
			t.Errorf("%s: not as the file says", what)
		}
	}
}

func TestTwoPlayersMeansRisingSun(t *testing.T) {
	sc, err := scenario.Parse(pacific(), "test.toml", []byte("two_player = true"))
	if err != nil || sc.Position.Setup != "rising-sun" {
		t.Errorf("got %+v, %v", sc, err)
	}
}

func TestAPacificFaultNamesItsLineAndRule(t *testing.T) {
	const war = "\n[japan]\ndeclared_on = ['usa']"
	for _, c := range []struct{ text, want string }{
		{"first_waves.russian-reserves = 1937" + war, `:1: .*nobody has declared.*\(rule 7.13\)`},
		{"year = 1939\nfirst_waves.us-reaction-forces = 1941" + war, `:2: .*from 1937 to 1940`},
		{"first_waves.us-navy = 1937", `:1: .*unknown key`},
		{"[japan]\nislets = ['manila']", `needs an islet.*\(rule 1.143\)`},
		{"two_player = true\n[soviets]\nind = 5", `:2: .*no part in Rising Sun`},
		{"[japan]\nislets = ['fiji']", `not neutral`},
		{"[nations]\nvietnam.queued = 1", `:2: .*at most 0 .*\(rule 15.35\)`},
		{"[nations]\nbritish-empire.queued = 3", `at most 2`},
		{"[nations]\nvietnam = { status = 'armed-minor', faction = 'usa', by_proxy = true }", `no armed province`},
	} {
		_, err := scenario.Parse(pacific(), "test.toml", []byte(c.text))
		if err == nil || !regexp.MustCompile(c.want).MatchString(err.Error()) {
			t.Errorf("%q: got %v, want %s", c.text, err, c.want)
		}
	}
}
