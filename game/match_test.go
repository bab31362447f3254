package game

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"triumph/rules"
)

const production = "phase = 'production'\n"

func TestARefusedActionChangesNothing(t *testing.T) {
	m := fromScenario(t, production, nil)
	revision, hash := m.Revision(), m.Hash()
	err := m.Apply(must(rules.ParseAction(m.Board(), "build fleet munich")))
	if !errors.As(err, new(rules.Refusal)) || m.Revision() != revision || m.Hash() != hash || m.Actions() != 0 || m.CanUndo() {
		t.Errorf("got %v, and revision %d for %d", err, m.Revision(), revision)
	}
}

func TestUndoRestoresTheStateAndTheLog(t *testing.T) {
	m, untouched := fromScenario(t, production, nil), fromScenario(t, production, nil)
	axis := m.Pending().Seat
	act(t, m, "build tank berlin", "buy action")
	handedOut := m.Events(axis, 0)
	kept := slices.Clone(handedOut)
	check(t, m.Undo())
	check(t, m.Undo())
	sameGame(t, m, untouched)
	if m.Undo() == nil || !slices.Equal(m.Events(axis, 0), untouched.Events(axis, 0)) {
		t.Error("undo went past the start, or left events behind")
	}
	act(t, m, "buy investment", "done")
	if m.CanUndo() {
		t.Error("undo goes back past a draw")
	}
	if m.Events(axis, 0); !slices.Equal(handedOut, kept) {
		t.Error("events that were handed out changed afterwards")
	}
}

func TestTakeBackReturnsToTheStartOfALoneHumansTurn(t *testing.T) {
	seats := players(Human, Random, Random)
	m, untouched := fromScenario(t, production, seats), fromScenario(t, production, seats)
	act(t, m, "buy action")
	if check(t, m.TakeBack()); m.TakeBacks() != 0 {
		t.Error("what undo allows was counted")
	}
	act(t, m, "build tank berlin", "buy action", "done")
	for m.Player(m.Pending().Seat).Kind != Human {
		check(t, m.Step())
	}
	for _, m := range []*Match{must(decode(encode(m))), m} {
		check(t, m.TakeBack())
		sameGame(t, m, untouched)
		if m.CanTakeBack() || must(decode(encode(m))).TakeBacks() != 1 {
			t.Errorf("can take back: %t, count %d", m.CanTakeBack(), m.TakeBacks())
		}
	}
	hotSeat := fromScenario(t, production, players(Human, Human, Random))
	if act(t, hotSeat, "done"); hotSeat.TakeBack() == nil {
		t.Error("one of two humans took a turn back")
	}
}

func TestSecretsStayHiddenUntilTheGameIsOver(t *testing.T) {
	m := must(New(Setup{Seed: 1, Scenario: "1939"}))
	advance(t, m, 300)
	public := m.View(rules.Public)
	for _, seat := range []rules.Seat{rules.Referee, m.Seats()[0] | m.Seats()[1], 255} {
		if *m.View(seat) != *public || !slices.Equal(m.Events(seat, 0), m.Events(rules.Public, 0)) || m.Timeline().At(200, seat).View.Seat() != rules.Public {
			t.Errorf("seat %b sees more than the public", seat)
		}
	}
	for _, e := range m.Events(rules.Public, 0) {
		if e.Secrecy == rules.Private || e.Secrecy == rules.FacesHidden && (e.Type != 0 || e.Card != 0) {
			t.Fatalf("the public saw %+v", e)
		}
	}
	if y := m.Years()[0]; y.VP[1] != 0 || y.Production[1] == 0 {
		t.Errorf("the chart of a game in play has %+v", y)
	}
	playOut(t, m)
	years := m.Years()
	if last := years[len(years)-1]; last.VP[1] != m.View(rules.Referee).Score(1).Total.Min || len(years) != last.Year-1939+1 {
		t.Errorf("the chart of a finished game has %+v", years)
	}
	if m.Timeline().At(200, rules.Referee).View.Seat() != rules.Referee {
		t.Error("a finished game keeps its secrets")
	}
}

func TestTheChartLeavesOutTheDividendDrawnAfterTheCount(t *testing.T) {
	for seed := range uint64(8) {
		m := must(New(Setup{Seed: seed, Players: players(Random, Random, Random)}))
		playOut(t, m)
		if first := m.Years()[0]; first.VP != first.Production {
			t.Errorf("seed %d: 1936 began with %v points on %v production", seed, first.VP, first.Production)
		}
	}
}

func TestTheAlliesShareASeatAndTheWestsPlayer(t *testing.T) {
	m := must(New(Setup{TwoPlayer: true, Players: players(Human, Easy, Hard)}))
	if seats := m.Seats(); len(seats) != 2 || m.Player(seats[1]).Kind != Easy || m.Setup().Players[3].Kind != Easy {
		t.Errorf("seats %v, players %v", seats, m.Setup().Players)
	}
}

func TestAStaleThoughtIsDroppedAndAHintChangesNothing(t *testing.T) {
	m := fromScenario(t, production, players(Human, Easy, Easy))
	hash, hint := m.Hash(), m.Hint()
	if m.Think() != nil || !m.View(m.Pending().Seat).Check(hint.Action()).OK() || hint.Reason() == "" || !hint.Ready() || m.Hash() != hash {
		t.Errorf("the hint is %v, because %q", hint.Action(), hint.Reason())
	}
	act(t, m, "buy action")
	if check(t, m.Play(hint)); m.Actions() != 1 {
		t.Error("a stale thought was played")
	}
}

func TestSavingAndOpeningNeverChangesWhatComputersDo(t *testing.T) {
	setup := Setup{Seed: 3, Scenario: "1939", Players: players(Normal, Easy, Random)}
	straight, broken := must(New(setup)), must(New(setup))
	for i := 0; i < 500 && !straight.Over(); i++ {
		check(t, straight.Step())
		check(t, broken.Play(broken.Think()))
		if i%23 == 0 {
			broken = must(decode(encode(broken)))
		}
	}
	sameGame(t, broken, straight)
}

func TestABadSetupIsNamed(t *testing.T) {
	for want, setup := range map[string]Setup{
		"1936, 1939, atlantic":     {Scenario: "1937"},
		`did you mean "britannia"`: {Variants: []string{"britania"}},
		"no valid kind":            {Players: players(9, 0, 0)},
	} {
		if _, err := New(setup); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
