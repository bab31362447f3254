package seat_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"triumph/game/internal/config"
	"triumph/game/internal/match"
	"triumph/game/internal/match/matchtest"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/kit/kittest"
	"triumph/game/internal/ui/seat"
	"triumph/render"
)

// table is the least that a game needs: a button for each action, and the seat's own parts.
type table struct {
	seat.Still
	seat  *seat.Seat
	match *match.Match
	shown []seat.Showing
}

func (t *table) Show(s seat.Showing) { t.shown = append(t.shown, s) }

func (t *table) Build(b *kit.Builder) {
	s, r := t.seat, b.Bounds()
	s.Update(b)
	prompt, actions := seat.Prompt{Line: s.View().Prompt()}, s.View().Legal()
	if s.InPublic() {
		actions = t.match.View(t.match.Decider()).Open()
	}
	for _, action := range actions {
		prompt.Buttons = append(prompt.Buttons, kit.Button{Label: action, OnClick: func() { s.Play(action) }})
	}
	s.BuildPrompt(kit.CutTop(&r, 44), prompt)
	b.Button(kit.CutTop(&r, 32), kit.Button{Label: "Menu", OnClick: func() { s.OpenMenu(render.Pt(10, 80)) }})
	s.BuildDock(kit.CutRight(&r, 280), []seat.Box{s.Summary()})
	if s.CurtainDown() {
		s.BuildCurtain(kit.CutBottom(&r, seat.CurtainHeight))
	}
	s.BuildHeadline(r)
}

type room struct {
	*kittest.Driver
	*table
	t *testing.T
}

// sit opens the tiny game for four, with computers in some seats.
func sit(t *testing.T, computers ...match.Side) *room {
	t.Helper()
	players := map[match.Side]match.Player{}
	for _, side := range computers {
		players[side] = match.Player{Kind: match.Easy}
	}
	m, err := match.New(matchtest.Tiny{}, match.Setup{Options: match.Options{Seed: 5}, Players: players})
	if err != nil {
		t.Fatal(err)
	}
	tb := &table{match: m}
	tb.seat = seat.New(m, tb, seat.Options{Links: seat.Links{SaveAs: func() {}}})
	env := kittest.NewEnv(t)
	env.Change(func(s *config.Settings) { s.ComputerSpeed = 0 })
	r := &room{kittest.New(t, env, tb), tb, t}
	r.wait()
	return r
}

func (r *room) wait() {
	r.Refresh()
	r.Await("a person's turn", r.seat.Waiting)
	r.Advance(time.Second)
}

var secret = regexp.MustCompile(`(\w+)(?: \(\w+\))? (?:draws a purse of|stakes coin)`)

// showsOnly fails if the screen tells a secret of any side but the one named, or none of that one's.
func (r *room) showsOnly(side string) {
	r.t.Helper()
	found := secret.FindAllStringSubmatch(r.Text(), -1)
	if slices.ContainsFunc(found, func(m []string) bool { return m[1] != side }) || side != "" && found == nil {
		r.t.Fatalf("with %q looking, the screen says %q", side, r.Text())
	}
}

func TestFourPeoplePlayAWholeGameBehindTheCurtain(t *testing.T) {
	r := sit(t)
	for turns := 0; !r.match.Over(); turns++ {
		name := r.match.Info().SeatName(r.match.Decider())
		r.showsOnly("")
		r.Says(name + " to act")
		r.CheckLayout()
		r.Click("curtain", "stake")
		r.showsOnly(name)
		r.Click("done")
		r.wait()
		if r.seat.Curtains() != turns+1 {
			t.Fatalf("%d curtains in %d turns", r.seat.Curtains(), turns+1)
		}
	}
}

func TestAPrivateTurnIsReplayedFromThePublicView(t *testing.T) {
	r := sit(t)
	r.Click("curtain", "stake", "done")
	last := r.shown[len(r.shown)-1]
	if !last.Replay || last.View.Seat() != match.Public || last.Before.Seat() != match.Public || last.Before.Status().Pending.Side != 1 {
		t.Fatalf("the table was shown %+v", last)
	}
	if lines := r.match.Game().Log(last.Fresh); len(lines) != 1 || lines[0].Text != "North has bid." {
		t.Errorf("the replay is %+v", lines)
	}
	r.Says("What has happened North has bid.")
}

func TestOnlyItsOwnKeyLiftsTheCurtain(t *testing.T) {
	r := sit(t)
	r.Key(seat.LiftKey)
	r.Choose("done")
	r.Advance(time.Second)
	r.Key(kit.Enter, kit.Space, seat.MainKey, kit.Enter)
	if r.showsOnly(""); r.match.Actions() != 1 {
		t.Fatalf("%d actions were played", r.match.Actions())
	}
	r.Key(seat.LiftKey)
	r.showsOnly("East")
}

func TestAnybodyMayLookAtTheirSecretsOutOfTurn(t *testing.T) {
	r := sit(t)
	r.Click("secrets", "menu/South")
	r.showsOnly("")
	r.Says("North, East and West: look away.")
	r.Click("curtain")
	if r.showsOnly("South"); r.Has("done") {
		t.Error("a visitor can play for somebody else")
	}
	r.Click("hide")
	r.showsOnly("")
	r.Says("North to act")
}

func TestOpenHandsNeedEverybodysWordAndThenNoCurtain(t *testing.T) {
	r := sit(t, 4)
	r.Click("Menu", "menu/Play with open hands…", "agree/north", "agree/east")
	if r.Has("dialog/yes") {
		t.Fatal("South was not asked")
	}
	r.Click("agree/south", "dialog/yes")
	for _, side := range []string{"North", "East", "South"} {
		r.showsOnly(side)
		r.Click("done")
		r.wait()
	}
	r.Click("Menu", "menu/Hide our hands again")
	if r.showsOnly(""); r.seat.Curtains() > 0 || !r.Has("curtain") {
		t.Errorf("after %d curtains the screen says %q", r.seat.Curtains(), r.Text())
	}
}

func TestATurnIsTakenBackIfAllAgree(t *testing.T) {
	r := sit(t, 3, 4)
	r.Click("curtain", "stake", "done", "curtain", "Menu", "menu/Take back a turn…")
	r.Says("the last turn of North")
	r.Click("agree/north", "agree/east", "dialog/yes")
	r.showsOnly("")
	if r.Says("North to act"); r.match.Actions() != 0 || r.match.TakeBacks() != 1 {
		t.Errorf("%d actions are left, after %d take-backs", r.match.Actions(), r.match.TakeBacks())
	}
}

func TestSeatsAreChangedFromTheMenu(t *testing.T) {
	r := sit(t, 2, 3, 4)
	r.showsOnly("North")
	r.Click("Menu", "menu/Players…", "players/east/Human", "players/east/name")
	r.Type("Ben")
	r.CheckLayout()
	r.Click("dialog/yes")
	r.showsOnly("")
	r.Says("Ben (East): look away.")
	r.Click("Menu", "menu/Players…", "players/north/Easy", "dialog/yes")
	r.wait()
	r.showsOnly("East")
}

func TestAHeadlineHoldsTheComputersUntilItIsClickedAway(t *testing.T) {
	r := sit(t, 2, 3, 4)
	r.seat.Announce(kit.Headline{Title: "War"})
	if err := r.match.Apply("done"); err != nil {
		t.Fatal(err)
	}
	r.Refresh()
	r.Advance(time.Second)
	if r.Says("War"); r.match.Actions() != 1 {
		t.Fatal("the computers played on")
	}
	r.Click("headline")
	if r.wait(); strings.Contains(r.Text(), "War") || r.match.Status().Date.Year != 1902 {
		t.Errorf("the screen says %q", r.Text())
	}
}
