package menus

import (
	"testing"
	"time"

	"triumph/game/internal/blocks/screens"
	"triumph/game/internal/config"
	"triumph/game/internal/match"
	"triumph/game/internal/record"
)

// march is a challenge that is won by ending the move, since Leningrad is already Axis land.
const march = `title = "A short march"
description = "Keep what you hold."
turns = "axis"
units = ["germany tank 2 leningrad", "ussr fortress 3 moscow", "ussr fortress 3 baku"]
axis.declared_on = "ussr"
nations.baltic-states = { status = "conquered", faction = "axis" }
[challenge]
faction = "axis"
deadline = "spring 1936"
bronze.control = "leningrad"
silver.losses = 0
gold.points = 30
`

func (s *player) record() record.Record {
	s.t.Helper()
	r, err := record.Read(s.DataDir)
	s.check(err)
	return r
}

// endMove presses End move, and through any warning.
func (s *player) endMove() {
	s.t.Helper()
	s.Change(func(c *config.Settings) { c.Confirm, c.AnimationSpeed, c.ComputerSpeed = false, 0, 0 })
	s.Advance(time.Second)
	s.Click("do/done")
}

func TestAChallengeIsBriefedJudgedAndRecordedOnce(t *testing.T) {
	s := open(t)
	s.menus.Open(s.write("march.toml", march))
	s.Refresh()
	s.Says("Keep what you hold")
	s.CheckLayout()
	s.Click("challenge/start", "challenge/goals")
	s.Says("lose at most 0 CV in battle (now 0)")
	s.Click("Back")
	s.endMove()
	s.Await("the verdict", func() bool { return s.Has("challenge/on") })
	s.Says("Silver")
	s.CheckLayout()
	s.Click("challenge/on")
	if s.Has("challenge/goals") {
		t.Error("the goal is still shown")
	}
	s.menus.leave()
	s.Refresh()
	s.Click("Continue")
	if best, tries := s.record().Best("march.toml"); best != record.Silver || tries != 1 || s.Has("challenge/on") {
		t.Errorf("the record has %v after %d tries, and the screen says %q", best, tries, s.Text())
	}
}

func TestEveryBriefingFitsAndTheFirstStarts(t *testing.T) {
	for _, game := range []string{"Europe", "Pacific"} {
		s := openWith(t, screens.Europe(), screens.Pacific())
		s.Click("game/"+game, "Challenges")
		list := s.menus.listChallenges()
		for _, c := range list {
			s.Click("challenge/" + c.ID)
			s.CheckLayout()
		}
		s.Click("challenge/"+list[0].ID, "challenge/start")
		if !list[0].Seated(s.menus.Match()) || !s.Has("challenge/goals") {
			t.Errorf("the screen says %q", s.Text())
		}
	}
}

func TestAGameThatEndsIsRecordedAndDebriefed(t *testing.T) {
	s := open(t)
	last := s.write("last.toml", "year = 1945\nseason = 'fall'\nturns = 'west'\nwest.ind = 12\naxis.ind = 5\n"+
		"units = ['britain infantry 1 glasgow']")
	seated := players{1: {Kind: match.Hard}, 3: {Kind: match.Easy}}
	played, err := match.New(s.menus.game.Game, match.Setup{Options: match.Options{Scenario: last, Seed: 1}, Players: seated})
	s.check(err)
	s.menus.Play(played)
	s.endMove()
	s.Await("the end", func() bool { return s.Has("Debrief") })
	if got := s.record().Tally("europe", "west", "easy"); got != (record.Tally{Played: 1, Won: 1}) {
		t.Errorf("the record has %+v", got)
	}
	s.Click("Debrief")
	s.Await("the debrief", func() bool { return s.Has("mistakes") || len(s.Names("Chance to win")) > 0 })
	s.Says("the dice played no part")
	s.CheckLayout()

	s.Click("Back", "Main menu", "Your record")
	s.Says("1 of 1")
	s.CheckLayout()
	s.Click("record/next", "challenge/start")
}
