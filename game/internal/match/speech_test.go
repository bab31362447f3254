package match_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"triumph/game/internal/match"
	"triumph/game/internal/match/matchtest"
	"triumph/game/internal/talk"
)

// chatty is the tiny game with table talk, in which any stake is an attack.
type chatty struct{ matchtest.Tiny }

func (chatty) Names(match.View) *talk.Names {
	var names talk.Names
	for _, side := range (matchtest.Tiny{}).Info().Sides {
		names.Sides = append(names.Sides, talk.Name{Key: side.Key, Text: side.Name})
	}
	return &names
}

func (chatty) CheckMessage(match.View, talk.Message) error           { return nil }
func (chatty) Breaks(_ match.View, action string, _ *talk.Deal) bool { return action == "stake" }
func (chatty) Done(match.View, *talk.Deal, string) bool              { return false }

// talker stakes nothing, and says what a test tells it to.
type talker func(match.Question) ([]talk.Message, error)

func (o talker) Choose(context.Context, match.Question) (match.Choice, match.Opponent, error) {
	return match.Choice{Action: "done"}, o, nil
}
func (o talker) Talk(_ context.Context, q match.Question) ([]talk.Message, error) { return o(q) }
func (talker) Attitude(match.Question, string) talk.Attitude                      { panic("no opinion") }
func (talker) Plan() []byte                                                       { return nil }

func startChat(kinds ...match.Kind) *match.Match {
	m := must(match.New(chatty{}, start(1, kinds...).Setup()))
	m.SetTalk(true)
	return m
}

func TestComputersThatNeverStopTalkingHoldNothingUp(t *testing.T) {
	m := startChat(match.Easy, match.Easy, match.Easy, match.Easy)
	for seat, to := range map[match.Seat]string{match.SeatOf(1): "east", match.SeatOf(2): "north"} {
		m.SetOpponent(seat, talker(func(match.Question) ([]talk.Message, error) {
			return []talk.Message{{Kind: talk.Truce, To: to, Year: 1999}, {Kind: "nonsense"}}, nil
		}))
	}
	check(t, m.Run(t.Context(), nil))
	refused := m.Ledger().Where(func(d *talk.Deal) bool { return d.State == talk.Refused })
	if len(refused) != 2*3*3 || len(m.Ledger().Deals) != len(refused) {
		t.Errorf("%d of %d offers were refused, want three a year from each", len(refused), len(m.Ledger().Deals))
	}
}

func TestAnAnswerToAnOfferThatHasBeenReplacedIsDropped(t *testing.T) {
	m := startChat(match.Human, match.Easy)
	m.SetOpponent(match.SeatOf(2), talker(func(q match.Question) ([]talk.Message, error) {
		if d, _ := q.Talk.Offer("north", "east"); d.Offer.Year == 1902 {
			return []talk.Message{{Kind: talk.Accept, To: "north"}}, nil
		}
		return nil, nil
	}))
	offer := talk.Message{Kind: talk.Truce, From: "north", To: "east", Year: 1902}
	check(t, m.Say(offer))
	early := m.Ponder()
	offer.Year = 1903
	check(t, m.Say(offer))
	m.Speak(early)
	m.Speak(m.Ponder())
	if got := m.Ledger().Deals[1].State; got != talk.Refused || m.Ponder() != nil {
		t.Errorf("the second offer is %s, or the computer has more to say", got)
	}
}

func TestAComputerThatFailsToTalkRefusesAndIsLogged(t *testing.T) {
	for want, fail := range map[string]talker{
		"panic: boom": func(match.Question) ([]talk.Message, error) { panic("boom") },
		"lost words":  func(match.Question) ([]talk.Message, error) { return nil, errors.New("lost words") },
	} {
		m, lib := startChat(match.Human, match.Easy), match.OpenLibrary(t.TempDir(), match.Games{chatty{}})
		lib.Autosave(m)
		m.SetOpponent(match.SeatOf(2), fail)
		check(t, m.Say(talk.Message{Kind: talk.Truce, From: "north", To: "east", Year: 1902}))
		m.Speak(m.Ponder())
		_, told := m.Attitude(match.SeatOf(2), match.Easy, match.SeatOf(1))
		check(t, m.Close())
		saved, _ := lib.Continue()
		log := string(must(os.ReadFile(filepath.Join(lib.Dir(), "triumph.log"))))
		if got := must(lib.Load(saved.Path)).Ledger().Deals[0].State; got != talk.Refused || told || !strings.Contains(log, want) {
			t.Errorf("the saved offer is %s, and the log is %q", got, log)
		}
	}
}
