package table

import "testing"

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
