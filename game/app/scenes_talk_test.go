package app

import (
	"slices"
	"strings"
	"testing"
	"time"

	"triumph/game"
	"triumph/game/internal/config"
	"triumph/game/internal/match"
	"triumph/game/internal/talk"
	"triumph/game/internal/ui/kit"
	"triumph/rules/board"
)

// saying has sides say things, each written like "ussr: truce axis 1943".
func saying(lines ...string) func(*stage) {
	return func(s *stage) {
		m := s.menus.Match()
		for _, line := range lines {
			from, text, _ := strings.Cut(line, ": ")
			text, reason, _ := strings.Cut(text, ", ")
			message := must(m.ParseMessage(m.SeatNamed(from), text))
			message.Reason = reason
			if err := m.Say(message); err != nil {
				s.tb.Fatalf("%s: %v", line, err)
			}
		}
		s.quiet()
	}
}

// quiet waits until the computers have had their say.
func (s *stage) quiet() {
	s.Refresh()
	s.Await("silence", func() bool {
		speech := s.menus.Match().Ponder()
		speech.Cancel()
		return speech == nil
	})
}

func rivals(seated map[board.FactionID]game.Player, actions ...string) func(*stage) {
	return func(s *stage) {
		s.play(atWar(s.tb, seated, warText(inMovement), actions...))
		s.quiet()
	}
}

var (
	againstNormal = rivals(players(game.Human, game.Normal, game.Normal))
	offered       = saying("ussr: truce axis 1944, We both have other cares.")
	truce         = saying("axis: truce ussr 1944", "ussr: accept axis")
)

var talkScenes = []scene{
	{"talk-offer", then(againstNormal, offered)},
	{"talk-compose", then(againstNormal, offered, clicks("talk", "talk/term/1943"))},
	{"talk-spheres", then(againstNormal, clicks("talk", "talk/to/USSR", "talk/topic/Spheres", "talk/term/Rumania", "talk/term/Finland"))},
	{"talk-answered", then(againstNormal, clicks("talk", "talk/to/USSR", "talk/term/1943", "talk/say"), (*stage).quiet)},
	{"talk-hot-seat", then(rivals(hotSeat()), truce, clicks("talk", "talk/topic/Withdraw"))},
	{"talk-attitude", then(againstNormal, truce, func(s *stage) { s.Hover("faction/ussr/attitude") })},
	{"talk-broken", then(againstNormal, truce, until("A promise broken", 0, "declare-war ussr"))},
}

func said(m *match.Match, side string) (texts []string) {
	for _, e := range m.Ledger().Entries {
		if e.Said != nil && e.Said.From == side {
			texts = append(texts, e.Said.Text())
		}
	}
	return texts
}

func TestEveryMessageCanBeComposedByMouseAndByKeys(t *testing.T) {
	for name, choose := range map[string]func(*stage, ...string){
		"mouse": func(s *stage, names ...string) { s.Click(names...) },
		"keys":  func(s *stage, names ...string) { s.Choose(names...) },
	} {
		t.Run(name, func(t *testing.T) {
			s := newStage(t, kit.MinWidth, kit.MinHeight, 1)
			rivals(hotSeat())(s)
			s.Key("T")
			for _, steps := range [][]string{
				{"talk/to/USSR", "talk/term/1943"}, {"talk/topic/Alliance"}, {"talk/topic/Warn"},
				{"talk/topic/Withdraw", "talk/term/Kiev"}, {"talk/topic/Spheres", "talk/term/Rumania", "talk/term/Finland"},
			} {
				choose(s, append(steps, "talk/say")...)
				s.Advance(time.Second)
				s.CheckLayout()
			}
			choose(s, "talk/from/USSR", "talk/to/Axis", "talk/axis/ussr/accept")
			m := s.menus.Match()
			want := []string{"truce ussr 1943", "alliance ussr west", "warn ussr west", "withdraw ussr kiev", "sphere ussr rumania finland"}
			if !slices.Equal(said(m, "axis"), want) || len(m.Ledger().Between("axis", "ussr")) != 1 || m.Actions() != 0 {
				t.Fatalf("the Axis said %q, and the deals are %+v", said(m, "axis"), m.Ledger().Deals)
			}
		})
	}
}

func TestAnOfferHoldsNothingUpAndBreakingADealIsAskedAboutAndAnnounced(t *testing.T) {
	s := newStage(t, kit.MinWidth, kit.MinHeight, 1)
	then(againstNormal, offered)(s)
	m := s.menus.Match()
	s.Says("other cares")
	s.Click("offer/ussr/axis/accept")
	s.quiet()
	s.Says("truce")
	deal := func() talk.State {
		return m.Ledger().Where(func(d *talk.Deal) bool { return d.Offer.Year == 1944 })[0].State
	}

	then(clicks("declare"), clicks("area/belorussia"), clicks("do/declare-war ussr"))(s)
	s.Says("Break your word?")
	if s.Click("dialog/no"); m.Actions() != 0 || deal() != talk.InForce {
		t.Fatal("going back broke the truce")
	}
	if s.Click("do/declare-war ussr", "dialog/yes"); deal() != talk.Broken {
		t.Fatalf("the truce is %s", deal())
	}
	s.Await("the headline", func() bool { return strings.Contains(s.Text(), "A promise broken") })
	s.settle()
	s.Says("is broken by the Axis")
}

func TestTheSettingSilencesTheTable(t *testing.T) {
	s := newStage(t, kit.MinWidth, kit.MinHeight, 1)
	s.Change(func(c *config.Settings) { c.Talk = false })
	againstNormal(s)
	if s.Key("T"); s.Has("talk") || s.Has("talk/close") || s.Has("faction/ussr/attitude") || len(s.menus.Match().Ledger().Entries) > 0 {
		t.Fatalf("there is talk: %q", s.Text())
	}
}
