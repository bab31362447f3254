package rules

import (
	"encoding/json"
	"flag"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

// 2.5-a
func TestScores(t *testing.T) {
	for _, c := range []struct {
		faces           []uint8
		modifier, score int8
	}{{[]uint8{6, 6, 2}, 0, 7}, {[]uint8{5, 5, 5}, 0, 5}, {[]uint8{1, 1}, -2, 1}, {[]uint8{2, 6, 6, 6}, 1, 9}} {
		var s State
		s.LoadDice(c.faces...)
		if got := s.roll(Throw{BaseDice: int8(len(c.faces)), FromFailures: c.modifier}).Score; got != int(c.score) {
			t.Errorf("%v%+d scores %d", c.faces, c.modifier, got)
		}
	}
}

// 5.3-a, 5.3-b
func TestOddsOfACheck(t *testing.T) {
	for throw, want := range map[Throw]Odds{
		{BaseDice: 1}: {1, 3}, {BaseDice: 2}: {5, 9}, {BaseDice: 3}: {19, 27},
		{BaseDice: 1, FromResistance: -2}: {0, 1}, {BaseDice: 2, FromResistance: -2}: {1, 36},
		{BaseDice: 3, FromResistance: -2}: {2, 27},
	} {
		if got := throw.Odds(); got.Ways*want.Of != want.Ways*got.Of {
			t.Errorf("%dd%+d: %v", throw.Dice(), throw.Modifier(), got)
		}
	}
}

func TestAPreviewAgreesWithTheBattles(t *testing.T) {
	c := runScript(t, "put silesia germany-tank; orders germany 1")
	a := c.parse(strings.Fields("attack land czechoslovakia germany-tank@silesia"))
	preview, wins := c.Preview(a), 0
	const battles = 4000
	for seed := range uint64(battles) {
		var log Log
		s := c.State
		s.Reseed(seed)
		s.Apply(a, &log)
		for s.Pending().Step == Stowing {
			s.Apply(Action{Verb: ToCup}, &log)
		}
		if fight := log[slices.IndexFunc(log, func(e Event) bool { return e.Kind == Fought })]; fight.N == 0 {
			wins++
		}
	}
	outlook := Compare(preview.Alone.Main)
	if gap := outlook.Wins(Attacker).Percent() - 100*wins/battles; gap < -2 || gap > 2 {
		t.Errorf("the preview gives %d%%, and the attacker won %d of %d", outlook.Wins(Attacker).Percent(), wins, battles)
	}
	if preview.Provokes != Only(France) || preview.ThenProvokes != Only(France) {
		t.Errorf("it provokes %b, and then %b", preview.Provokes, preview.ThenProvokes)
	}
}

func TestTheChanceOfTakingAnAreaAgreesWithTheBattles(t *testing.T) {
	const one, two = "germany-army@benelux", "germany-army@benelux germany-army@benelux"
	for _, c := range []struct{ defenders, attackers string }{
		{"", one}, {"", two}, {"france-army", one}, {"france-army", two}, {"france-tank", two},
		{"france-army france-fortress", two},
	} {
		game := runScript(t, "war germany france; cube germany benelux; put benelux germany-army*2; put paris "+
			c.defenders+"; orders germany 1")
		a := game.parse(strings.Fields("attack land paris " + c.attackers))
		const battles = 2000
		taken := 0
		for seed := range uint64(battles) {
			trial := script{t: t, State: game.State}
			trial.Reseed(seed)
			for trial.Play(a, nil); trial.Operation.Kind != NoOp; {
				trial.Play(trial.passive(), nil)
			}
			taken += int(oneIf(trial.Controller(a.Area) == Germany))
		}
		preview := game.Preview(a)
		if gap := preview.Alone.Holds().Percent() - 100*taken/battles; gap < -3 || gap > 3 {
			t.Errorf("%+v: the preview gives %d%%, and it fell %d times in %d", c, preview.Alone.Holds().Percent(), taken, battles)
		}
	}
}

// asks runs some statements, and reports whether Britain's owner would then be asked to interrupt.
func asks(c *script, o *Orders, statements string) bool {
	c.events = nil
	c.runAll(statements)
	o.Observe(&c.State, c.events)
	s := c.State
	s.push(Task{Step: Interrupting, Power: UK})
	_, answered := o.Answer(&s)
	return !answered
}

// 14-a
func TestWakeMe(t *testing.T) {
	for alarm, statements := range map[Alarms]string{
		AlarmProvoked:    "flag italy; dice 6; attempt escalation",
		AlarmPressured:   "war germany france; flag france; dice 6; attempt pressure uk",
		AlarmWar:         "war germany uk",
		AlarmAttacked:    "war italy uk; put libya italy-army; orders italy 1; attack land egypt italy-army@libya; on",
		AlarmLostArea:    "flag italy; dice 6; attempt diplomacy jordan",
		AlarmStability:   "dice 33 11; draw none crisis",
		AlarmArmy:        "put rome italy-army; draw italy home-front; move italy-army@rome libya",
		AlarmSuddenDeath: "set crises 2; set powers.none.cup.crisis 2; dice 23; draw none crisis",
		AlarmPhase:       "set powers.germany.reserve flag; do fill-cup",
	} {
		c, o := runScript(t, ""), new(Orders)
		if asks(c, o, "flag germany; reject") || asks(c, o, "flag ussr; dice 6*; attempt railroad") {
			t.Error("quiet draws ask")
		}
		if !asks(c, o, statements) || o.Why(UK)&alarm == 0 {
			t.Errorf("%s: the alarms are %b", statements, o.Why(UK))
		}
		if o.Asked(UK); asks(c, o, "") {
			t.Errorf("%s asks twice", statements)
		}
	}
}

// 14-b
func TestTheInterruptButton(t *testing.T) {
	for standing := WakeMe; standing <= AlwaysAsk; standing++ {
		c, o := runScript(t, ""), &Orders{Standing: ByPower[Standing]{UK: standing}}
		if asks(c, o, "") != (standing == AlwaysAsk) {
			t.Errorf("order %d asks, or fails to", standing)
		}
		if o.Pressed = Only(UK); !asks(c, o, "flag france; reject") {
			t.Errorf("order %d ignores the button", standing)
		}
	}
}

// 14-c
func TestOrdersAnswerWithOrdinaryActions(t *testing.T) {
	for standing := WakeMe; standing <= AlwaysAsk; standing++ {
		var o Orders
		for p := range Everyone.All() {
			o.Standing[p] = standing
		}
		s, h := testBoard().New(7, nil), hothead{random: 7}
		replay := s
		var actions []string
		for s.Year < 1939 && s.Ending == NotOver {
			a, answered := o.Answer(&s)
			if !answered {
				a = h.choose(&s)
			}
			actions = append(actions, s.Format(a))
			var log Log
			s.Apply(a, &log)
			o.Observe(&s, log)
		}
		for _, text := range actions {
			if _, r := replay.Apply(must(replay.Parse(text)), nil); r != Allowed {
				t.Fatalf("order %d: %s is refused", standing, text)
			}
		}
		if replay != s {
			t.Errorf("with order %d the replay differs", standing)
		}
	}
}

func TestBadActionsAreNamed(t *testing.T) {
	c := runScript(t, "put silesia germany-army")
	for text, want := range map[string]string{
		"": "is not an action", "invade poland": `"invade"`, "attack land atlantis": `"atlantis"`,
		"move germany-army@berlin ruhr": "no unit", "done poland": `"poland"`, "convert 300": `"300"`,
		"place berlin ruhr": `"ruhr"`, strings.Repeat("done ", 100): "at most",
	} {
		if _, err := c.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: %v", text, err)
		}
	}
	if a := must(c.Parse("  ATTACK germany-army@Silesia\tPoland land ")); c.Format(a) != "attack land poland germany-army@silesia" {
		t.Errorf("it is read as %s", c.Format(a))
	}
}

var update = flag.Bool("update", false, "write testdata/saved.json afresh, which breaks the saves of earlier releases")

// A record's keys are the names of fields, so this fails if one is renamed.
func TestASavedStateStillOpens(t *testing.T) {
	const path = "testdata/saved.json"
	if *update {
		s, h := testBoard().New(0, nil), hothead{}
		for s.Year < 1941 || s.Pending().Step != Losing {
			if s.Apply(h.choose(&s), nil); s.Ending != NotOver {
				s = testBoard().New(h.random.Next(), nil)
			}
		}
		if err := os.WriteFile(path, append(must(json.Marshal(s.Record())), '\n'), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	saved := strings.TrimSpace(string(must(os.ReadFile(path))))
	s, err := read(saved)
	if err != nil || string(must(json.Marshal(s.Record()))) != saved {
		t.Fatalf("it does not come back as it was: %v", err)
	}
	for damage, want := range map[[2]string]string{
		{`"year":`, `"yeer":`}: `"yeer"`, {`"year":19`, `"year":18`}: "no such turn", {`"army"`, `"navy"`}: `"navy"`,
		{`"step":"loss"`, `"step":"settle"`}: "agenda", {`"enemies":[`, `"enemies":[7,`}: "enemies",
		{`"random":"`, `"random":"x`}: "random", {`"army"`, `"flag"`}: "impossible",
	} {
		if _, err := read(strings.ReplaceAll(saved, damage[0], damage[1])); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", damage[1], err)
		}
	}
}

func read(text string) (State, error) {
	var record Record
	if err := json.Unmarshal([]byte(text), &record); err != nil {
		return State{}, err
	}
	return testBoard().Read(record)
}

func TestBadDataIsNamed(t *testing.T) {
	for _, c := range [][4]string{
		{"borders.toml", `b = "ruhr"`, `b = "rur"`, `"rur"`},
		{"crises.toml", `do = "weaken"`, `do = "waken"`, `"waken"`},
		{"powers.toml", `id = "japan"`, `id = "nippon"`, "must be japan"},
		{"setups.toml", `type = "army"`, `type = army`, "setups.toml"},
	} {
		files := fstest.MapFS{}
		for _, name := range []string{"areas.toml", "borders.toml", "powers.toml", "crises.toml", "setups.toml"} {
			files[name] = &fstest.MapFile{Data: must(os.ReadFile("../../../../assets/cataclysm/" + name))}
		}
		files[c[0]].Data = []byte(strings.Replace(string(files[c[0]].Data), c[1], c[2], 1))
		if _, err := Load(files); err == nil || !strings.Contains(err.Error(), c[3]) {
			t.Errorf("%s: %v", c[2], err)
		}
	}
}
