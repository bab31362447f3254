package app

import (
	"bytes"
	"fmt"
	"reflect"
	"testing"
	"time"

	"triumph/game/internal/config"
	"triumph/game/internal/ui/kit"
	"triumph/render"
)

// courtiers gives the Axis and the West known hands in the fixed position. The Axis plays first.
func courtiers(axis string) []byte {
	return []byte(`year = 1938
phase = "government"
order = ["axis", "west", "ussr"]
[axis]
hand = [` + axis + `]
[west]
hand = ["summer-g", "spring-l", "investment-36"]
[ussr]
hand = ["spring-j", "summer-k"]
`)
}

const envoys = `"summer-q", "summer-f", "fall-n", "investment-34", "investment-26", "investment-35"`

func shared(text func() []byte, actions ...string) func(*stage) {
	return func(s *stage) { s.play(atWar(s.tb, hotSeat(), text(), actions...)) }
}

func hiddenHands() []byte { return courtiers(envoys) }

func largeText(s *stage) {
	s.Change(func(c *config.Settings) { c.Scale = 1.25 })
	size := s.Frame().Size.Mul(s.Frame().Scale)
	scale := fitScale(size, s.Host.Smallest(), 1.25*s.Frame().Scale)
	s.Resize(size.X/scale, size.Y/scale, scale)
}

// behindTheCurtain plays actions for the person whose secrets are on show.
func behindTheCurtain(actions ...string) func(*stage) {
	return func(s *stage) {
		for _, action := range actions {
			if err := s.menus.Match().Apply(action); err != nil {
				s.tb.Fatal(err)
			}
			s.Refresh()
		}
	}
}

func queueing(cards ...string) func(*stage) {
	return func(s *stage) {
		s.Click("curtain", "queue")
		for _, card := range cards {
			s.Click("card/"+card, "confirm")
		}
	}
}

var seatScenes = []scene{
	{"queue", then(shared(hiddenHands), queueing("summer-q/top", "fall-n/top"), hover("raise"))},
	{"code-break", then(shared(hiddenHands, "spy investment-35 west"), clicks("do/pass"), clicks("curtain"))},
	{"double-agent", then(shared(hiddenHands, "spy investment-35 west"))},
	{"look-out-of-turn", then(shared(hiddenHands), clicks("secrets", "menu/Ben (the West)"), clicks("curtain"))},
	{"replay", then(shared(position(inMovement)), clicks("curtain"), attackFrance)},
	{"players", then(shared(hiddenHands), clicks("Menu", "menu/Players…"))},
	{"take-back", then(shared(hiddenHands, "pass"), clicks("Menu", "menu/Take back a turn…", "agree/axis"))},
	{"split", then(war(position(inProduction)), hover("buy-split/4"))},
	{"focus", then(war(position(inMovement)), keys(kit.Tab, kit.Enter))},
	{"large-text-government", then(war(position(inGovernment)), largeText)},
	{"large-text-production", then(war(position(inProduction)), largeText, keys("L"))},
	{"large-text-battle", then(war(position(inMovement), landBattle...), fight(2), largeText)},
}

// attackFrance sends all that is in Munich into Lorraine, and ends the move.
func attackFrance(s *stage) {
	s.Click("fit")
	s.settle()
	s.Click("area/munich", "area/lorraine")
	s.settle()
	s.Click("do/done")
	if s.Has("dialog/yes") {
		s.Click("dialog/yes")
	}
}

// watchBoth lets time pass at two tables, and fails if they ever show anything
// different: every frame is compared, and those in which something new is said are painted.
func watchBoth(t *testing.T, pair [2]*stage, span time.Duration) {
	t.Helper()
	said, painted := "", 0
	for range span / (200 * time.Millisecond) {
		if !reflect.DeepEqual(pair[0].Frame(), pair[1].Frame()) {
			t.Fatalf("the frames differ: %s", difference(pair))
		}
		if text := pair[0].Text(); text != said && painted < 3 {
			said, painted = text, painted+1
			if !bytes.Equal(pair[0].paint().Pix, pair[1].paint().Pix) {
				t.Fatalf("the pixels differ while the screen says %q", text)
			}
		}
		pair[0].Advance(200 * time.Millisecond)
		pair[1].Advance(200 * time.Millisecond)
	}
}

func twoStages(t *testing.T, reach ...func(*stage)) (pair [2]*stage) {
	for i := range pair {
		pair[i] = newStage(t, kit.MinWidth, kit.MinHeight, 1)
		reach[i](pair[i])
	}
	return pair
}

// The attacker's reserves, and both sides' cards, differ. One attacker also looks about, and thinks better of a move.
func TestAReplayShowsNothingOfThePrivateTurn(t *testing.T) {
	turn := func(reserve, card string, dither func(*stage)) func(*stage) {
		text := func() []byte {
			return []byte(`year = 1939
season = "summer"
turns = [{ faction = "axis", moves = 4 }, { faction = "west", moves = 4 }]
dice = [6, 6, 6, 6, 6, 6]
units = ["germany infantry 3 munich", "germany ` + reserve + ` berlin", "france infantry 2 lorraine", "britain ` + reserve + ` london"]
[axis]
hand = ["` + card + `"]
`)
		}
		return then(shared(text), clicks("curtain"), dither, clicks("fit"),
			behindTheCurtain("declare-war west", "move u1 lorraine", "move u2 ruhr"))
	}
	pair := twoStages(t,
		turn("tank 4", "summer-q", func(*stage) {}),
		turn("air-force 1", "fall-n", then(behindTheCurtain("move u2 munich"), keys("U", "H"), keys("C"))))
	if reflect.DeepEqual(pair[0].Frame(), pair[1].Frame()) {
		t.Fatal("the attackers cannot tell their own secrets apart, so the comparison is blind")
	}
	for _, s := range pair {
		s.Advance(time.Hour - s.Now())
		behindTheCurtain("done")(s)
		s.Says("Everybody may look")
		s.Hover("watch")
	}
	watchBoth(t, pair, time.Second)
	pair[0].Click("watch")
	pair[1].Click("watch")
	watchBoth(t, pair, 9*time.Second)
	pair[0].Says("Battle for Lorraine")
}

// One Axis has queued a single play. The other has queued a second, on a neutral that the USSR then courts.
func TestAQueueShowsNothingButThePlaysThatItMakes(t *testing.T) {
	other := func() []byte {
		return courtiers(`"summer-q", "spring-e", "fall-c", "investment-01", "investment-02", "investment-03"`)
	}
	pair := twoStages(t,
		then(shared(other), queueing("summer-q/top")),
		then(shared(hiddenHands), queueing("summer-q/top", "summer-f/bottom")))
	pair[1].Says("Rumania")
	for _, step := range []func(*stage){
		clicks("queue/play"), clicks("do/pass"),
		behindTheCurtain("diplomacy spring-j rumania"),
	} {
		for _, s := range pair {
			s.Advance((s.Now() + time.Minute).Truncate(time.Minute) + time.Minute - s.Now())
			step(s)
		}
		watchBoth(t, pair, 3*time.Second)
	}
	pair[1].Says("Anna (the Axis) to act")
	pair[1].Click("curtain")
	pair[1].Says("Held back")
}

// difference describes the first thing that two stages draw differently.
func difference(pair [2]*stage) string {
	var drawn [2][]render.Item
	for i, s := range pair {
		s.Frame().Walk(func(item render.Item, _ render.Rect) { drawn[i] = append(drawn[i], item) })
	}
	for i := range min(len(drawn[0]), len(drawn[1])) {
		if _, clip := drawn[0][i].(render.Clip); !clip && !reflect.DeepEqual(drawn[0][i], drawn[1][i]) {
			return fmt.Sprintf("\n%.300s\n%.300s", fmt.Sprintf("%+v", drawn[0][i]), fmt.Sprintf("%+v", drawn[1][i]))
		}
	}
	return "one draws more"
}
