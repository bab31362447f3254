package table

import (
	"slices"
	"strings"
	"testing"
	"time"

	"triumph/game/internal/blocks/table/uitest"
	"triumph/game/internal/blocks/words"
	"triumph/render"
)

// tooltip returns where the tooltip is once the pointer has rested, if there is one.
func (p *player) tooltip() (render.Rect, bool) {
	before := len(uitest.Items[render.Panel](p.Frame()))
	p.Advance(2 * time.Second)
	panels := uitest.Items[render.Panel](p.Frame())
	return panels[len(panels)-1].Rect, len(panels) > before
}

func TestAPointerLeftLyingOnTheMapCallsNoTooltip(t *testing.T) {
	p := sitAt(t, "front.toml", "axis")
	p.Click(p.block("g1"), p.area("ruhr"))
	if _, shown := p.tooltip(); shown {
		t.Errorf("after a click the screen says %q", p.Text())
	}
	p.Key("F")
	if _, shown := p.tooltip(); shown {
		t.Errorf("after the map has moved the screen says %q", p.Text())
	}
	p.Hover("area/moscow")
	if _, shown := p.tooltip(); !shown {
		t.Error("a pointer that has moved calls none either")
	}
}

func TestNoTooltipCoversTheNews(t *testing.T) {
	p := sitAt(t, "war.toml", "ussr")
	for !p.table.hand.open() {
		p.do(either(p.Has("do/done"), "done", "pass"))
	}
	p.table.choice.news.reports = []words.Tip{{Title: "A long report", Lines: slices.Repeat([]string{"Much has happened."}, 30)}}
	p.Key("F")
	for _, name := range []string{p.Names("card/")[0], "area/bombay", "area/western-siberia", "area/moscow", "area/south-atlantic-ocean"} {
		p.Hover(name)
		if tip, shown := p.tooltip(); !shown || tip.Overlaps(p.Find("note/news").Rect) {
			t.Errorf("%s has a tooltip (%v) at %v, and the news is at %v", name, shown, tip, p.Find("note/news").Rect)
		}
	}
}

func TestADecksTooltipLeavesTheDeckInSight(t *testing.T) {
	p := sitAt(t, producing, "axis")
	p.Hover("deck/action")
	if tip, shown := p.tooltip(); !shown || tip.Overlaps(p.Find("deck/action").Rect) {
		t.Errorf("the tooltip is at %v", tip)
	}
}

func TestAMovesTooltipCountsOnlyTheBlocksThatWillArrive(t *testing.T) {
	hover := func(moves string, labels ...string) (*player, string) {
		p := sitAt(t, `year = 1940
season = "spring"
turns = [{ faction = "axis", moves = `+moves+` }]
units = ["g1: germany infantry 4 munich", "g2: germany infantry 4 munich", "g3: germany infantry 3 munich", "france infantry 3 lorraine"]
[axis]
declared_on = ["west"]
`, "axis")
		for _, label := range labels {
			p.Click(p.block(label))
		}
		p.Hover(p.area("lorraine"))
		if tip, _ := p.tooltip(); tip.H > 8*render.Small.LineHeight()+16 {
			t.Errorf("the tooltip is %v high: %q", tip.H, p.Text())
		}
		_, odds, _ := strings.Cut(p.Text(), "Chance to take")
		odds, _, _ = strings.Cut(odds, "hidden")
		return p, odds
	}
	_, one := hover("5", "g1")
	_, two := hover("5", "g1", "g2")
	p, three := hover("5", "g1", "g2", "g3")
	if p.Says("Only 2 of the 3"); one == two || three != two {
		t.Errorf("across a river, the odds of one, two and three are %q, %q and %q", one, two, three)
	}
	p, short := hover("1", "g1", "g2")
	if p.Says("1 move left"); short != one {
		t.Errorf("with one move left, the odds of two are %q", short)
	}
}

func TestAnOverlaysTooltipKeepsToItsSubject(t *testing.T) {
	p := sitAt(t, "front.toml", "axis")
	p.Click("overlay", "menu/Supply")
	p.Hover(p.area("konigsberg"))
	p.tooltip()
	if p.Says("The line runs"); strings.Contains(p.Text(), "first click") {
		t.Errorf("the screen says %q", p.Text())
	}
}
