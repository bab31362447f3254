package blocks

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"triumph/game/internal/match"
	"triumph/game/internal/talk"
)

const (
	armies = `year = 1940
order = ["axis", "west", "ussr"]
units = ["germany tank 3 konigsberg", "germany tank 3 ruhr", "germany infantry 1 berlin", "italy infantry 1 rome",
  "france infantry 1 lorraine", "france infantry 1 paris", "britain infantry 1 london", "ussr infantry 1 moscow",
  "ussr infantry 1 belorussia"]
`
	atPeace  = "phase = 'spring'\nturns = ['axis', 'west', 'ussr']\n" + armies
	fighting = atPeace + "axis.declared_on = 'west'\n"
)

// table is a match among people, with a script of talk and play.
type table struct {
	*match.Match
	t *testing.T
}

func sit(t *testing.T, scenario string) table {
	t.Helper()
	path := filepath.Join(t.TempDir(), "talk.toml")
	if err := os.WriteFile(path, []byte(scenario), 0o600); err != nil {
		t.Fatal(err)
	}
	m, err := match.New(Europe(), match.Setup{Options: match.Options{Scenario: path, Seed: 1}})
	if err != nil {
		t.Fatal(err)
	}
	m.SetTalk(true)
	return table{m, t}
}

// try says a line like "axis: truce ussr 1942", or plays any other as an action.
func (m table) try(line string) error {
	from, text, said := strings.Cut(line, ": ")
	if !said {
		return m.Apply(line)
	}
	message, err := m.ParseMessage(m.SeatNamed(from), text)
	if err != nil {
		return err
	}
	return m.Say(message)
}

func (m table) do(lines ...string) {
	m.t.Helper()
	for _, line := range lines {
		if err := m.try(line); err != nil {
			m.t.Fatalf("%s: %v", line, err)
		}
	}
}

// idleUntil does the least that the rules allow.
func (m table) idleUntil(when talk.Time) {
	m.t.Helper()
	for !m.Over() && when.After(m.Now()) {
		if m.Apply("pass") != nil && m.Apply("done") != nil {
			m.do(m.View(m.Decider()).Legal()[0])
		}
	}
}

func (m table) is(state talk.State, breaker string) {
	m.t.Helper()
	if d := m.Ledger().Deals[0]; d.State != state || d.Breaker != breaker {
		m.t.Fatalf("in %s the deal is %s by %q, want %s by %q", m.Status().Date.Text, d.State, d.Breaker, state, breaker)
	}
}

func TestABadMessageSaysWhyAndChangesNothing(t *testing.T) {
	m := sit(t, atPeace)
	for line, want := range map[string]string{
		"axis: ":                            "empty",
		"axis: truse ussr 1942":             `did you mean "truce"`,
		"axis: truce ussr":                  `"truce TO YEAR"`,
		"axis: truce japan 1942":            "allowed: axis, west, ussr",
		"axis: truce ussr soon":             "no year",
		"axis: truce ussr 1940":             "until 1941 or later",
		"axis: truce ussr 1950":             "1946 is the longest",
		"axis: truce axis 1942":             "to itself",
		"axis: alliance ussr ussr":          "a third side",
		"axis: warn ussr axis":              "a third side",
		"axis: sphere ussr poland polnad":   `"poland"`,
		"axis: sphere ussr poland poland":   "a different neutral",
		"axis: sphere ussr poland france":   "France is not neutral",
		"axis: withdraw ussr paris":         "no block of the USSR is in Paris",
		"axis: accept ussr":                 "no open offer from ussr",
		"axis: refuse ussr and all its ilk": `"refuse TO"`,
	} {
		if err := m.try(line); err == nil || !strings.Contains(err.Error(), want) || len(m.Ledger().Entries) > 0 {
			t.Errorf("%s: got %v, want %s", line, err, want)
		}
	}
}

func TestANeutralEmpiresColonyIsNoSphere(t *testing.T) {
	start, err := Pacific().New(match.Options{Scenario: "1936", Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	offer := talk.Message{Kind: talk.Sphere, From: "japan", To: "usa", Mine: "thailand", Yours: "india"}
	err = Pacific().CheckMessage(start.State.View(match.Public), offer)
	if err == nil || err.Error() != "India goes with the British Empire" {
		t.Errorf("got %v", err)
	}
}

func TestWhatKeepsAndBreaksEachDeal(t *testing.T) {
	const courting = "phase = 'government'\naxis.hand = ['spring-a']\n" + armies
	summer41 := talk.Time{Year: 1941, Season: 2}
	nations := Europe().Board().Card(Europe().Board().CardID("spring-a")).Nations
	named := Europe().Board().Nation(nations[0]).Key
	for name, c := range map[string]struct {
		scenario, offer string
		play            []string
		until           talk.Time
		state           talk.State
		breaker         string
	}{
		"a truce holds":         {atPeace, "axis: truce west 1942", nil, talk.Time{Year: 1941}, talk.InForce, ""},
		"a truce ends":          {atPeace, "axis: truce west 1941", nil, talk.Time{Year: 1941}, talk.Kept, ""},
		"a truce outlasts all":  {atPeace, "axis: truce west 1946", nil, talk.Time{Year: 1950}, talk.Kept, ""},
		"war breaks a truce":    {atPeace, "axis: truce west 1942", []string{"declare-war west"}, talk.Time{}, talk.Broken, "axis"},
		"another war does not":  {atPeace, "axis: truce ussr 1942", []string{"declare-war west"}, talk.Time{}, talk.InForce, ""},
		"an attack breaks it":   {fighting, "axis: truce west 1942", []string{"move u2 lorraine"}, talk.Time{}, talk.Broken, "axis"},
		"marching home is none": {fighting, "axis: truce west 1942", []string{"move u2 berlin"}, talk.Time{}, talk.InForce, ""},
		"allies have a year":    {fighting, "axis: alliance ussr west", nil, talk.Time{Year: 1941}, talk.InForce, ""},
		"an ally stays home":    {fighting, "axis: alliance ussr west", nil, summer41, talk.Broken, "ussr"},
		"both stay home":        {atPeace, "axis: alliance ussr west", nil, summer41, talk.Lapsed, ""},
		"an ally goes to war":   {fighting, "west: alliance ussr axis", nil, talk.Time{}, talk.InForce, ""},
		"both go to war": {
			atPeace + "ussr.declared_on = 'west'", "axis: alliance ussr west", []string{"declare-war west"}, talk.Time{}, talk.Kept, "",
		},
		"courting theirs": {
			courting, "axis: sphere ussr ireland " + named, []string{"diplomacy spring-a " + named}, talk.Time{}, talk.Broken, "axis",
		},
		"courting one's own": {
			courting, "axis: sphere ussr " + named + " ireland", []string{"diplomacy spring-a " + named}, talk.Time{}, talk.InForce, "",
		},
		"violating theirs": {atPeace, "axis: sphere ussr spain poland", []string{"violate poland"}, talk.Time{}, talk.Broken, "axis"},
		"a sphere ends":    {atPeace, "axis: sphere ussr spain poland", nil, summer41.Plus(1), talk.Kept, ""},
		"leaving":          {atPeace, "west: withdraw axis ruhr", []string{"move u2 berlin"}, talk.Time{}, talk.Kept, ""},
		"staying":          {atPeace, "west: withdraw axis ruhr", nil, summer41, talk.Broken, "axis"},
	} {
		t.Run(name, func(t *testing.T) {
			m := sit(t, c.scenario)
			m.do(c.offer)
			offer := m.Ledger().Deals[0].Offer
			m.do(offer.To + ": accept " + offer.From)
			for _, action := range c.play {
				if warned := len(m.WouldBreak(action)) > 0; warned != (c.state == talk.Broken) {
					t.Errorf("warned of %s: %t", action, warned)
				}
				m.do(action)
			}
			m.idleUntil(c.until)
			m.is(c.state, c.breaker)
		})
	}
}

func TestAnOfferLapsesOrIsReplacedAndNoDealIsMadeTwice(t *testing.T) {
	m := sit(t, atPeace)
	m.do("axis: truce ussr 1943", "axis: truce ussr 1944", "ussr: accept axis", "west: truce ussr 1945")
	m.is(talk.Ignored, "")
	if err := m.try("ussr: truce axis 1942"); err == nil || m.Ledger().Between("ussr", "axis")[0].Offer.Year != 1944 {
		t.Errorf("a shorter truce was offered, or the wrong one made: %v", err)
	}
	m.idleUntil(talk.Time{Year: 1941, Season: 2})
	if m.try("ussr: accept west") == nil {
		t.Error("an offer over a year old was accepted")
	}
	for range talk.MostInYear {
		m.do("axis: warn ussr west")
	}
	if m.try("axis: warn ussr west") == nil {
		t.Error("there is no limit")
	}
}

func TestTalkIsNoDecisionAndOutlastsUndoButABreachDoesNot(t *testing.T) {
	m := sit(t, fighting)
	m.do("move u1 berlin")
	hash, stale := m.Hash(), m.Suggest(match.Random)
	m.do("ussr: truce west 1943", "axis: truce west 1942", "west: accept axis")
	if err := m.Play(stale); err != nil || m.Hash() != hash || m.Actions() != 1 {
		t.Fatalf("talk changed the game, or a thought from before it was played: %v", err)
	}
	m.do("move u2 lorraine")
	for range 2 {
		if err := m.Undo(); err != nil {
			t.Fatal(err)
		}
	}
	if l := m.Ledger(); len(l.Entries) != 3 || len(l.Between("axis", "west")) != 1 || l.Entries[2].After != 0 {
		t.Fatalf("the ledger is %+v", l)
	}
}

func TestTalkIsSavedLoggedAndCutWithTheTimeline(t *testing.T) {
	m := sit(t, fighting)
	err := m.Say(talk.Message{Kind: talk.Truce, From: "axis", To: "west", Year: 1942, Reason: " <雪>\n\"%s\"\x00 "})
	if err != nil {
		t.Fatal(err)
	}
	m.do("west: accept axis", "move u2 lorraine")
	data, _ := m.Encode()
	again, err := match.Games{Europe()}.Decode(data)
	if err != nil || !reflect.DeepEqual(again.Ledger(), m.Ledger()) {
		t.Fatalf("%v: it opens with %+v", err, again.Ledger())
	}
	var log strings.Builder
	for _, line := range again.Log(match.Public) {
		log.WriteString(line.Text + "\n")
	}
	text := log.String()
	offer, move := strings.Index(text, `before 1942. <雪> "%s"”`), strings.Index(text, "Lorraine")
	if offer < 0 || move < offer || strings.Index(text, "is broken by the Axis") < move {
		t.Errorf("the log is\n%s", text)
	}
	branch, _ := again.Timeline().PlayFrom(0)
	table{branch, t}.is(talk.InForce, "")

	for _, damage := range [][2]string{
		{`"to":"west"`, `"to":"mars"`}, {`"deal":1,"end"`, `"deal":7,"end"`}, {`"breaker":"axis"`, `"breaker":"ussr"`},
		{`"kind":"accept"`, `"kind":"warn"`},
	} {
		_, err := match.Games{Europe()}.Decode(bytes.Replace(data, []byte(damage[0]), []byte(damage[1]), 1))
		if err == nil || !strings.Contains(err.Error(), "talk: item") {
			t.Errorf("%s: got %v", damage[1], err)
		}
	}
}

func TestTheAlliesTalkAsOne(t *testing.T) {
	m := sit(t, "two_player = true\nphase = 'production'\n")
	m.do("axis: truce ussr 1940", "ussr: accept axis")
	if got := m.TalkLines(match.Public)[0].Text; len(m.Ledger().Between("axis", "west")) != 1 || !strings.Contains(got, "to the Allies") {
		t.Errorf("%s: %+v", got, m.Ledger().Deals)
	}
	if m.try("west: truce ussr 1940") == nil {
		t.Error("the Allies made a deal with themselves")
	}
}
