package ai_test

import (
	"strings"
	"testing"

	"triumph/game/internal/blocks"
	"triumph/game/internal/blocks/ai"
	"triumph/game/internal/blocks/ai/arena"
	"triumph/game/internal/match"
	"triumph/game/internal/talk"
	"triumph/rules"
	"triumph/rules/scenario"
)

// sitDown starts a match of computers from a scenario, with table talk.
func sitDown(t *testing.T, text string) *match.Match {
	t.Helper()
	sc, err := scenario.Parse(europe(t), "talk.toml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	normal := match.Player{Kind: match.Normal, Personality: "builder"}
	m, err := match.New(blocks.Europe(), match.Setup{
		Options: match.Options{Scenario: "talk", Seed: 1, Position: &sc.Position},
		Players: map[match.Side]match.Player{1: normal, 2: normal, 3: normal},
	})
	if err != nil {
		t.Fatal(err)
	}
	m.SetTalk(true)
	return m
}

func say(t *testing.T, m *match.Match, from, text string) {
	t.Helper()
	message, err := m.ParseMessage(m.SeatNamed(from), text)
	if err == nil {
		err = m.Say(message)
	}
	if err != nil {
		t.Fatal(err)
	}
}

const (
	calm = `
year = 1938
phase = "spring"
forces = "standard"
[axis]
ind = 17
[nations]
poland = { faction = "west", influence = 1 }
turkey = { faction = "ussr", influence = 1 }
portugal = { faction = "ussr", influence = 1 }`
	rearmed = `
year = 1937
phase = "spring"
forces = "standard"
units = [{ nationality = "germany", type = "infantry", cv = 3, area = "konigsberg", count = 7 }]`
)

func TestOffersAreJudgedAndTheReasonIsGiven(t *testing.T) {
	for _, c := range []struct {
		name, position, from, offer string
		want                        talk.Kind
	}{
		{"a truce between the two who are behind", calm, "west", "truce ussr 1940", talk.Accept},
		{"a truce for the whole game", calm, "west", "truce ussr 1946", talk.Refuse},
		{"a truce from a side that is arming", rearmed, "axis", "truce ussr 1939", talk.Refuse},
		{"a truce that would free its hands against the third", rearmed, "axis", "truce west 1939", talk.Refuse},
		{"a fair exchange of neutrals", calm, "west", "sphere ussr poland turkey", talk.Accept},
		{"a poor one", calm, "west", "sphere ussr poland portugal", talk.Refuse},
		{"a war for no cause", calm, "west", "alliance ussr axis", talk.Refuse},
		{"leaving its own capital", calm, "west", "withdraw ussr leningrad", talk.Refuse},
	} {
		m := sitDown(t, c.position)
		say(t, m, c.from, c.offer)
		said, err := m.SuggestTalk(t.Context(), m.SeatNamed(strings.Fields(c.offer)[1]), match.Normal)
		if err != nil || len(said) != 1 || said[0].Kind != c.want || said[0].Reason == "" {
			t.Errorf("%s: got %+v, %v", c.name, said, err)
		}
	}
}

func TestARefusalNamesTheTrueDanger(t *testing.T) {
	const poised = `
year = 1937
phase = "spring"
forces = "standard"
units = [
  { nationality = "germany", type = "infantry", cv = 4, area = "ruhr", count = 6 },
  { nationality = "germany", type = "tank", cv = 4, area = "ruhr", count = 6 },
]
axis.declared_on = ["west"]`
	m := sitDown(t, poised)
	say(t, m, "axis", "truce west 1939")
	said, err := m.SuggestTalk(t.Context(), m.SeatNamed("west"), match.Normal)
	if err != nil || len(said) == 0 || !strings.Contains(said[0].Reason, "Your army") {
		t.Errorf("got %+v, %v", said, err)
	}
}

// openMunich is the West's turn, with Munich empty before it. MORE stands for further units.
const openMunich = `
year = 1940
phase = "spring"
turns = [{ faction = "west", moves = 8 }]
units = [
  "france infantry 3 lorraine", "france infantry 3 lorraine", "france tank 3 lorraine", "france fortress 3 paris",
  "britain fortress 3 london", "germany fortress 4 berlin", "germany fortress 4 ruhr", "germany infantry 4 ruhr",
  "italy fortress 3 rome",
  "ussr fortress 1 moscow", "ussr fortress 3 baku", "britain fortress 3 delhi", "france infantry 3 paris", MORE
]
[axis]
declared_on = ["west", "ussr"]
[nations]
baltic-states = { status = "conquered", faction = "axis" }`

// westsTurn plays the West's turn, and reports whether it entered Germany.
func westsTurn(t *testing.T, m *match.Match) (entered bool) {
	t.Helper()
	b := europe(t)
	for m.Decider() == m.SeatNamed("west") && m.Pending().Kind == rules.MoveBlocks.String() {
		if err := m.Step(); err != nil {
			t.Fatal(err)
		}
	}
	return blocks.Unwrap(m.View(match.Public)).Occupied(b.FactionID("west")).Meets(b.Nation(b.NationID("germany")).Areas)
}

func TestATruceIsKeptUnlessThePartnerIsAboutToWin(t *testing.T) {
	const (
		quiet   = `"ussr fortress 3 leningrad"`
		winning = `"germany infantry 4 leningrad", "germany tank 4 leningrad", "germany infantry 4 bryansk", "germany infantry 1 riga"`
	)
	for _, c := range []struct {
		units          string
		truce, entered bool
	}{{quiet, false, true}, {quiet, true, false}, {winning, true, true}} {
		m := sitDown(t, strings.Replace(openMunich, "MORE", c.units, 1))
		if m.SetTalk(c.truce); c.truce {
			say(t, m, "axis", "truce west 1943")
			say(t, m, "west", "accept axis")
		}
		entered := westsTurn(t, m)
		if _, broken := m.Ledger().Record("west"); entered != c.entered || (broken > 0) != (c.truce && c.entered) {
			t.Errorf("%+v: entered %v, and broke %d deals", c, entered, broken)
		}
	}
}

func TestABrokenWordIsRemembered(t *testing.T) {
	m := sitDown(t, strings.Replace(openMunich, "MORE", `"ussr fortress 3 leningrad"`, 1))
	axis, west := m.SeatNamed("axis"), m.SeatNamed("west")
	say(t, m, "axis", "truce west 1943")
	say(t, m, "west", "accept axis")
	before, _ := m.Attitude(axis, match.Normal, west)
	if err := m.Apply("move u1 munich"); err != nil {
		t.Fatal(err)
	}
	if after, _ := m.Attitude(axis, match.Normal, west); after.Mood >= before.Mood {
		t.Errorf("its attitude went from %+v to %+v", before, after)
	}
	say(t, m, "west", "truce axis 1942")
	if said, err := m.SuggestTalk(t.Context(), axis, match.Normal); err != nil || said[0].Kind != talk.Refuse {
		t.Errorf("got %+v, %v", said, err)
	}
}

func TestComputersTalkLittleAndKeepMostDeals(t *testing.T) {
	games, deals, broken := among(ai.Normal, ai.Normal, rules.Options{}), 0, 0
	games.Talk = true
	for i := range 20 {
		g, _ := games.Game(europe(t), i)
		g.Watch = func(move arena.Move) {
			year := move.Before.Date().Year
			if n := move.Match.Ledger().SaidIn(year, move.Match.Speaker(match.Seat(move.Before.Seat()))); n > 2 {
				t.Fatalf("a computer spoke %d times in %d", n, year)
			}
		}
		r, err := g.Play(blocks.Europe())
		if err != nil {
			t.Fatal(err)
		}
		deals, broken = deals+r.Deals, broken+r.Broken
	}
	if deals < 15 || broken > deals/5 {
		t.Errorf("%d of %d deals were broken", broken, deals)
	}
}

func TestAnAppraisalNamesTheCapitalInDanger(t *testing.T) {
	m := sitDown(t, rearmed)
	v := blocks.Unwrap(m.View(m.SeatNamed("ussr")))
	a, err := ai.Appraise(t.Context(), ai.Question{Level: ai.Normal, View: v})
	if err != nil || !strings.Contains(a.Threat, "Leningrad") || a.Road == "" || a.Plan == "" {
		t.Errorf("got %+v, %v", a, err)
	}
}

func TestTheEstimateSeesArmies(t *testing.T) {
	axis := europe(t).FactionID("axis")
	chance := func(position string) float64 {
		m := sitDown(t, position)
		return ai.Estimate(blocks.Unwrap(m.View(m.SeatNamed("axis"))), 1, 8)[axis]
	}
	armed, unarmed := chance(rearmed), chance(strings.Replace(rearmed, "cv = 3", "cv = 1", 1))
	if armed < 1.5*unarmed {
		t.Errorf("14 CV more before Leningrad take the Axis only from %.2f to %.2f", unarmed, armed)
	}
}

func TestAPromiseKeptAgainstItDoesNotSoftenASide(t *testing.T) {
	atPeace := strings.NewReplacer("MORE", `"ussr fortress 3 leningrad"`, `"west", "ussr"`, `"ussr"`)
	m := sitDown(t, atPeace.Replace(openMunich))
	say(t, m, "ussr", "alliance west axis")
	say(t, m, "west", "accept ussr")
	if err := m.Apply("declare-war axis"); err != nil {
		t.Fatal(err)
	}
	if kept, _ := m.Ledger().Record("west"); kept != 1 {
		t.Fatalf("the West has kept %d deals", kept)
	}
	a, _ := m.Attitude(m.SeatNamed("axis"), match.Normal, m.SeatNamed("west"))
	if a.Mood != talk.Hostile {
		t.Errorf("the Axis, just attacked, is %+v", a)
	}
}

func TestARivalPoisedToStrikeIsAnswered(t *testing.T) {
	const poised = `
year = 1939
phase = "summer"
order = ["axis", "west", "ussr"]
units = [
  { nationality = "germany", type = "tank", cv = 4, area = "WHERE", count = 5 },
  { nationality = "germany", type = "infantry", cv = 4, area = "WHERE", count = 10 },
  "france fortress 3 paris", "france infantry 3 paris", "france infantry 3 paris",
  "britain fortress 3 london", "britain fortress 3 delhi",
  "germany fortress 4 ruhr", "germany fortress 4 berlin", "germany fortress 4 munich", "italy fortress 3 rome",
  "italy fortress 3 milan", "ussr fortress 3 moscow", "ussr fortress 3 leningrad", "ussr fortress 3 baku",
]
[axis]
hand = ["summer-m"]
[west]
hand = ["summer-t"]
[nations]
low-countries = { status = "conquered", faction = "axis" }
poland = { status = "conquered", faction = "axis" }`
	for where, answered := range map[string]bool{"amsterdam": true, "vilna": false} {
		m := sitDown(t, strings.ReplaceAll(poised, "WHERE", where))
		if err := m.Apply("commit summer-m"); err != nil {
			t.Fatal(err)
		}
		c := ask(t, ai.Question{Level: ai.Normal, View: blocks.Unwrap(m.View(m.SeatNamed("west")))})
		if (c.Action.Verb == rules.Commit) != answered {
			t.Errorf("with the army in %s, the West plays %v: %s", where, c.Action.Verb, c.Reason)
		}
	}
}
