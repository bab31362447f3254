package menus

import (
	"testing"

	"triumph/game/internal/blocks"
	"triumph/game/internal/blocks/screens"
	"triumph/game/internal/match"
	"triumph/rules"
)

func enrolInThePacific(t *testing.T) *pupil {
	t.Helper()
	p := pupilOf(openWith(t, screens.Europe(), screens.Pacific()))
	p.Click("game/Pacific")
	p.Says(screens.Pacific().Tagline)
	return p
}

func TestThePacificsLessonsAreFinishedByClicks(t *testing.T) { enrolInThePacific(t).takeEveryLesson() }

func TestThePacificsGuideIsFinishedByClicksAndPlaysOn(t *testing.T) {
	p := enrolInThePacific(t)
	p.Click("Learn to play")
	p.follow()
	m := p.menus.Match()
	v := blocks.Unwrap(m.View(match.Public))
	if v.Date() != (rules.Date{Year: 1937, Phase: rules.ProductionPhase}) || p.wrong < 15 {
		t.Fatalf("the guide ended in %v, after %d wrong plays", v.Date(), p.wrong)
	}
	p.settle()
	for p.Has("coach/ok") {
		p.Click("coach/ok")
	}
	before := m.Hash()
	if p.Click("deck/action"); m.Hash() == before {
		t.Error("the player is not free to play")
	}
}
