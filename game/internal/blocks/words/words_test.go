package words

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"triumph/assets"
	"triumph/rules"
	"triumph/rules/board"
)

func europe(t testing.TB) *board.Board {
	t.Helper()
	b, err := board.Load(assets.Europe())
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// every lists the values of a kind from the rules.
func every[T interface {
	~uint8
	fmt.Stringer
}]() []T {
	var all []T
	for k := T(1); k.String() != "?"; k++ {
		all = append(all, k)
	}
	return all
}

// garbled matches what a blank that was left or wrongly filled leaves behind.
var garbled = regexp.MustCompile(`[{}%…]|  | [.,:]|\.\.|\b(the the|a [aeio]|an [^aeiouAEIOUS8]|[Tt]he[.,]|1 [a-z]+[^sie]s\b[^.]*\bleft)|^[a-z]|^$`)

func checkOwn[K comparable](t *testing.T, kinds []K, text func(K) string) {
	t.Helper()
	seen := map[string]K{}
	for _, k := range kinds {
		s := text(k)
		if other, ok := seen[s]; ok || s == "" {
			t.Errorf("%v has no sentence of its own: %q (see %v)", k, s, other)
		}
		seen[s] = k
	}
}

func TestEverythingHasItsOwnSentence(t *testing.T) {
	checkOwn(t, every[rules.Code](), func(c rules.Code) string { return when(c == rules.NotNow, "deeds and tasks", refusals[c]) })
	checkOwn(t, every[rules.EventKind](), func(k rules.EventKind) string { return tellings[k].text })
	checkOwn(t, every[rules.DecisionKind](), func(k rules.DecisionKind) string { return askings[k].you })
	checkOwn(t, every[rules.DecisionKind](), func(k rules.DecisionKind) string { return askings[k].they })
	checkOwn(t, every[rules.DecisionKind](), func(k rules.DecisionKind) string { return tasks[k] })
	checkOwn(t, every[rules.Verb](), func(v rules.Verb) string { return labels[v] })
	checkOwn(t, every[rules.Verb](), func(v rules.Verb) string { return deeds[v] })
}

func TestEveryBlankIsKnown(t *testing.T) {
	b := europe(t)
	s, err := rules.New(b, rules.Options{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	v := s.View(s.Pending().Seat)
	munich, lorraine := b.AreaID("munich"), b.AreaID("lorraine")
	for _, code := range every[rules.Code]() {
		r := rules.Refusal{
			Code: code, Decision: rules.PlaceCadres, Verb: rules.Move, Faction: 2, Power: 1, Type: board.Infantry, Class: 1, Mode: 1,
			Area: lorraine, From: munich, Nation: 20, Deck: 1, Card: 1, Card2: 2, Tech: 1, Count: 3, Limit: 2,
		}
		if text := Refusal(&v, r).Text; garbled.MatchString(text) {
			t.Errorf("%v: %q", code, text)
		}
	}
	for _, kind := range every[rules.EventKind]() {
		e := rules.Event{
			Kind: kind, Date: rules.Date{Year: 1939, Phase: rules.FallPhase}, Faction: 1, Other: 2, Power: 1, Type: board.AirForce,
			Class: 1, Area: lorraine, From: munich, Nation: 20, Status: rules.Associate, Stage: 1, Turn: 1, Deck: 1, Card: 1, Card2: 2,
			Tech: 1, Order: [3]board.FactionID{1, 2, 3}, Dice: rules.Dice{4}, CV: 2, Count: 1, Value: 3,
		}
		if text := New(b).Event(e).Text; garbled.MatchString(text) {
			t.Errorf("%v: %q", kind, text)
		}
	}
}

// A damaged save can hold any event whose ids are on the board.
func TestOddEventsAreToldWithoutPanic(t *testing.T) {
	b, rng := europe(t), rand.New(rand.NewPCG(1, 2))
	id := func(n int) uint8 { return uint8(rng.IntN(n+1) * rng.IntN(2)) }
	var events []rules.Event
	for range 40 {
		for _, kind := range every[rules.EventKind]() {
			e := rules.Event{
				Kind: kind, Date: rules.Date{Phase: rules.Phase(id(8))}, Faction: board.FactionID(id(4)), Other: board.FactionID(id(4)),
				Power: board.PowerID(id(7)), Type: board.UnitType(id(8)), Class: board.Class(id(4)), Area: board.AreaID(id(136)),
				Nation: board.NationID(id(36)), Status: rules.Status(id(8)), Card: board.CardID(id(110)), Count: rng.IntN(5) - 2,
			}
			events = append(events, e, e)
		}
	}
	w := New(b)
	if len(w.Log(events)) == 0 || len(w.Reports(events)) == 0 || len(w.Summary(events, rules.Public)) == 0 {
		t.Error("nothing was told")
	}
}

func TestEnglish(t *testing.T) {
	w := New(europe(t))
	for _, c := range [][2]string{
		{Count(1, "card"), "1 card"}, {Count(0, "card"), "0 cards"}, {Count(2, "fortress"), "2 fortresses"},
		{Count(2, "factory"), "2 factories"}, {Count(2, "convoy"), "2 convoys"}, {Count(3, "German infantry"), "3 German infantry"},
		{List(nil), ""}, {List([]string{"A"}), "A"}, {List([]string{"A", "B", "C"}), "A, B and C"},
		{agree("The Low Countries has joined you"), "The Low Countries have joined you"},
		{agree("Axis: the Azores is neutral, and is lost"), "Axis: the Azores are neutral, and are lost"},
		{agree("Your influence in the Low Countries falls"), "Your influence in the Low Countries falls"},
		{a("Italian fleet"), "an Italian fleet"}, {a("tank"), "a tank"},
		{w.Area(w.b.AreaID("north-sea")), "the North Sea"}, {w.Nation(w.b.NationID("usa")), "the USA"},
		{w.Card(w.b.CardID("spring-a")), "Spring A4 (Spain / Yugoslavia)"},
		{w.Card(w.b.CardID("investment-31")), "Mole (factory 3)"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
	for _, p := range w.b.Powers() {
		if w.Adjective(p.ID) == "" {
			t.Errorf("%s has no adjective", p.Name)
		}
	}
}

func TestLogGathersChoresAndTellsWhoRegainsLand(t *testing.T) {
	b := europe(t)
	event := func(kind rules.EventKind, f, other board.FactionID, area string) rules.Event {
		return rules.Event{Kind: kind, Faction: f, Other: other, Power: 1, Area: b.AreaID(area), Date: rules.Date{Phase: rules.ProductionPhase}}
	}
	var got []string
	for _, line := range New(b).Log([]rules.Event{
		event(rules.StepBuilt, 1, 0, "berlin"), event(rules.StepBuilt, 1, 0, "munich"), event(rules.StepBuilt, 1, 0, "berlin"),
		event(rules.ControlChanged, 1, 2, "paris"), event(rules.ControlChanged, 1, 2, "lorraine"),
		event(rules.ControlChanged, 2, 1, "paris"), event(rules.StepBuilt, 1, 0, "berlin"),
	}) {
		got = append(got, line.Text)
	}
	want := `2 German blocks in Berlin each gain a step.
A German block in Munich gains a step.
The Axis takes Paris and Lorraine from the West (+2 POP, +2 RES).
The West regains Paris from the Axis (+2 POP).
A German block in Berlin gains a step.`
	if text := strings.Join(got, "\n"); text != want {
		t.Errorf("got\n%s\nwant\n%s", text, want)
	}
}

func TestLogJoinsRunsAndHidesFaces(t *testing.T) {
	b := europe(t)
	move := rules.Event{
		Kind: rules.BlockMoved, Secrecy: rules.FacesHidden, Privy: 1 << 1, Faction: 1, Power: 1, Type: board.Tank, CV: 3,
		From: b.AreaID("berlin"), Route: rules.RouteOf(b.AreaID("ruhr"), b.AreaID("munich")), Area: b.AreaID("munich"),
	}
	hidden, _ := move.SeenBy(rules.Public)
	buy := func(d board.Deck) rules.Event { return rules.Event{Kind: rules.CardBought, Faction: 1, Deck: d} }
	events := []rules.Event{
		move, {Kind: rules.BlocksSwapped}, hidden, hidden, buy(board.ActionDeck), buy(board.InvestmentDeck), buy(board.ActionDeck),
	}
	var got []string
	for _, line := range New(b).Log(events) {
		got = append(got, fmt.Sprint(line.Index, " ", line.Text))
	}
	want := `0 A German tank (3 CV) moves from Berlin to Munich, by way of the Ruhr.
2 2 German blocks move from Berlin to Munich, by way of the Ruhr.
4 The Axis buys 2 action cards and an investment card.`
	if text := strings.Join(got, "\n"); text != want {
		t.Errorf("got\n%s\nwant\n%s", text, want)
	}
	summary := New(b).Summary(events, rules.Public)
	if want := "The Axis buys 2 action cards and an investment card, and moves 3 blocks to Munich."; len(summary) != 1 || summary[0] != want {
		t.Errorf("the summary is %q", summary)
	}
	if own := New(b).Summary(events, 1<<1); own != nil {
		t.Errorf("the Axis is told its own doings: %q", own)
	}
}

func TestAReportSaysLikeThingsOnce(t *testing.T) {
	b := europe(t)
	status := func(f board.FactionID, nation string, s rules.Status) rules.Event {
		return rules.Event{Kind: rules.StatusChanged, Faction: f, Nation: b.NationID(nation), Status: s, Date: rules.Date{Phase: rules.GovernmentPhase}}
	}
	got := New(b).Reports([]rules.Event{
		status(1, "denmark", rules.Associate), status(2, "norway", rules.Associate), status(1, "hungary", rules.Protectorate), status(1, "sweden", rules.Associate),
	})[0].String()
	want := `Diplomacy
Denmark and Sweden are now associates of the Axis (+1 POP, +3 RES).
Norway is now an associate of the West (+1 RES).
Hungary is now a protectorate of the Axis (+1 POP, +1 RES).`
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	court := func(nation string) rules.Event {
		return rules.Event{Kind: rules.DiplomacyPlayed, Faction: 1, Nation: b.NationID(nation)}
	}
	if got := New(b).Summary([]rules.Event{court("spain"), court("usa"), court("spain")}, rules.Public); len(got) != 1 || got[0] != "The Axis courts Spain and the USA." {
		t.Errorf("the summary is %q", got)
	}
	chit := func(vp int) rules.Event { return rules.Event{Kind: rules.DividendDrawn, Faction: 1, Value: vp} }
	if got := New(b).Log([]rules.Event{chit(1), chit(0), chit(2)}); len(got) != 1 || got[0].Text != "The Axis draws 3 peace dividends worth 3 VP in all." {
		t.Errorf("the log is %v", got)
	}
}

func TestAShotThatCannotHitAndArrivalsReadWell(t *testing.T) {
	b := europe(t)
	shot := rules.Event{Kind: rules.Fired, Faction: 1, Other: 2, Power: 1, Type: board.Tank, CV: 1, Class: board.AirClass, Dice: rules.Dice{1}}
	arrival := rules.Event{Kind: rules.UnitArrived, Faction: 2, Power: b.PowerID("usa"), Area: b.AreaID("washington")}
	var got []string
	for _, line := range New(b).Log([]rules.Event{shot, arrival, arrival}) {
		got = append(got, line.Text)
	}
	want := "A German tank (1 CV) fires at Western air forces, which it cannot hit. 2 American blocks arrive in Washington."
	if text := strings.Join(got, " "); text != want {
		t.Errorf("got %q", text)
	}
}
