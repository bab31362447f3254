package table

import (
	"strings"
	"testing"
)

func TestAHintShowsAWholeProductionWhichOneClickPlaysAndOneUndoes(t *testing.T) {
	p := sitAt(t, producing, "axis")
	before := p.match.Hash()
	p.Click("hint")
	p.Await("the hint", func() bool { return p.Has("hint/finish") })
	p.Says("End production")
	p.CheckLayout()
	if p.Click("hint/finish"); p.view().Pending().Count != 0 {
		t.Fatalf("%+v is left", p.view().Pending())
	}
	if p.Click("undo"); p.match.Hash() != before {
		t.Error("one undo did not take it all back")
	}
}

func TestAHintGivesAPurposeOnceThoughItsFiguresMoveOn(t *testing.T) {
	p := sitAt(t, `year = 1939
phase = "production"
order = ["west", "axis", "ussr"]
axis.declared_on = "west"
units = [
  "france fortress 3 paris", "france infantry 2 lorraine", "britain fortress 4 london",
  "germany tank 4 munich", "germany tank 4 munich", "germany infantry 4 ruhr", "germany infantry 4 ruhr",
]`, "west")
	p.Click("hint")
	p.Await("the hint", func() bool { return p.Has("hint/finish") })
	if strings.Count(p.Text(), "CV against Paris") != 1 {
		t.Errorf("the screen says %q", p.Text())
	}
}
