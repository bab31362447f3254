package table

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"triumph/game/internal/blocks/table/uitest"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

const governing = "year = 1938\nphase = \"government\"\n"

// Package cards shows that a card of the small size, uncovered, has its names whole.
func TestNoCardIsCoveredOrTooSmallForItsNames(t *testing.T) {
	hand := func(faction string, n int) string {
		return fmt.Sprintf("[%s]\naction_cards = %d\ninvestment_cards = %d\n", faction, n-n/2, n/2)
	}
	for _, sizes := range [][]int{{1}, {14}, {15}, {16}, {30}, {46}, {1, 29}, {14, 12}, {15, 15}, {30, 30}} {
		text, people, want := governing+hand("axis", sizes[0]), []string{"axis"}, sizes[0]
		if len(sizes) == 2 {
			text = "two_player = true\norder = [\"west\", \"ussr\", \"axis\"]\n" + governing + hand("west", sizes[0]) +
				hand("ussr", sizes[1])
			people, want = []string{"west", "ussr"}, sizes[0]+sizes[1]
		}
		p := sitAt(t, text, people...)
		cards := uitest.Items[render.Card](p.Frame())
		if len(cards) != want || want <= 30 && p.Camera().View.H < 300 {
			t.Errorf("hands of %v show %d cards, under a map of %v", sizes, len(cards), p.Camera().View)
		}
		for i, c := range cards {
			covered := slices.ContainsFunc(cards[:i], func(o render.Card) bool { return o.Rect.Overlaps(c.Rect) })
			small := c.Rect.W < render.SmallCardWidth || c.Rect.H < render.SmallCardHeight
			if covered || small || c.Showing != 0 || !render.R(0, 0, 1280, 720).Covers(c.Rect) {
				t.Errorf("in hands of %v, a card lies at %v", sizes, c.Rect)
			}
		}
		p.CheckLayout()
	}
}

func TestACardIsHeldUpClearOfTheNeutralsThatItNames(t *testing.T) {
	p := sitAt(t, governing+"[axis]\naction_cards = 30", "axis")
	p.Key("F")
	for _, name := range p.Names("card/") {
		if !strings.HasSuffix(name, "/top") {
			continue
		}
		p.Hover(name)
		p.Advance(time.Second)
		cards := uitest.Items[render.Card](p.Frame())
		held := cards[len(cards)-1]
		if held.Rect.W < render.LargeCardWidth || !strings.Contains(name, p.Board.Card(held.ID).Key) {
			t.Fatalf("%s holds up %+v", name, held)
		}
		for _, n := range p.Board.Card(held.ID).Nations {
			if n != 0 && held.Rect.Contains(p.Camera().ToScreen(p.Atlas.Place(p.Board.Nation(n).Capital).Blocks)) {
				t.Errorf("%s hides %s", name, p.Board.Nation(n).Name)
			}
		}
	}
}

const courtier = governing + `[axis]
hand = ["spring-a", "spring-e", "spring-f", "fall-b", "fall-a"]
[nations]
spain = { faction = "axis", influence = 1 }
`

func (p *player) played() (nations []string) {
	for _, e := range p.match.Events(rules.Public, 0) {
		if e.Faction == p.Board.FactionID("axis") && (e.Kind == rules.DiplomacyPlayed || e.Kind == rules.WildcardPlayed) {
			nations = append(nations, p.Board.Nation(e.Nation).Key)
		}
	}
	return nations
}

func TestACardIsPlayedByADoubleClickOrADrag(t *testing.T) {
	for name, c := range map[string]struct {
		gesture func(p *player)
		want    string
	}{
		"a double click":       {func(p *player) { p.DoubleClick("card/spring-e/bottom") }, "czechoslovakia"},
		"a drag, by any end":   {func(p *player) { p.DragOnto("card/spring-e/bottom", "area/vienna") }, "austria"},
		"a wildcard's drag":    {func(p *player) { p.DragOnto("card/fall-b/top", "area/warsaw") }, "poland"},
		"a drag gone astray":   {func(p *player) { p.DragOnto("card/spring-e/top", "area/berlin") }, ""},
		"a drag into the hand": {func(p *player) { p.DragOnto("card/spring-e/top", "card/fall-a/top") }, ""},
	} {
		p := sitAt(t, courtier, "axis")
		p.Key("F")
		p.Advance(time.Second)
		if c.gesture(p); strings.Join(p.played(), " ") != c.want {
			t.Errorf("%s plays on %v", name, p.played())
		}
	}
}

func TestADoubleClickStopsAtAWarning(t *testing.T) {
	p := sitAt(t, governing+"[axis]\nhand = [\"spring-a\"]", "axis")
	if p.DoubleClick("card/spring-a/top"); p.played() != nil || !p.Has("confirm") {
		t.Errorf("the last Spring card went on %v: %q", p.played(), p.Text())
	}
}

func TestOnlyPairsThatCanBePlayedAreMarked(t *testing.T) {
	for more, want := range map[string]int{"": 0, `revealed = ["atomic-research-1"]`: 2} {
		p := sitAt(t, governing+"[axis]\nhand = [\"investment-27\", \"investment-46\"]\n"+more, "axis")
		marked := 0
		for _, c := range uitest.Items[render.Card](p.Frame()) {
			if c.Paired != [3]bool{} {
				marked++
			}
		}
		if marked != want {
			t.Errorf("with %q, %d cards for the bomb's second stage are marked", more, marked)
		}
	}
}

func TestCourtingAnAssociatePromisesNothingThatIsHeldAlready(t *testing.T) {
	p := sitAt(t, courtier, "axis")
	p.Click("card/spring-f/top")
	if p.Says("yours already"); strings.Contains(p.Text(), "worth") {
		t.Errorf("the screen says %q", p.Text())
	}
	p.Click("card/spring-f/bottom")
	p.Says("It is worth 1 POP")
}

func TestSeveralCardsAreBoughtWithOneClickAndOneUndo(t *testing.T) {
	p := sitAt(t, producing, "axis")
	total := p.view().Spending().Left
	p.Click("buy-few/action", "buy-rest/investment")
	if s := p.view().Spending(); s.ActionCards != 3 || s.InvestmentCards != total-3 {
		t.Errorf("the spending is %+v", s)
	}
	if p.Click("undo"); p.view().Spending().Left != total-3 {
		t.Errorf("after Undo it is %+v", p.view().Spending())
	}
}

func TestEachTracksTooltipIsAboutThatTrack(t *testing.T) {
	p := sitAt(t, "war.toml", "axis")
	for key, want := range map[string]string{"ind": "Axis industry", "pop": "Axis population", "res": "Axis resources"} {
		p.Hover("faction/axis/" + key)
		p.Advance(2 * time.Second)
		if p.Says(want); strings.Contains(p.Text(), "the lowest of") {
			t.Errorf("%s describes production: %q", key, p.Text())
		}
	}
}

func TestGhostMarkersShowWhatDiplomacyThenBrings(t *testing.T) {
	p := sitAt(t, governing+`[axis]
hand = ["spring-a", "spring-c"]
[west]
hand = ["spring-f", "summer-q"]
[nations]
spain = { faction = "ussr", influence = 1 }
usa = { faction = "west", influence = 1 }
`, everybody...)
	p.do("diplomacy spring-a spain", "diplomacy spring-f rumania", "pass", "diplomacy spring-c usa")
	var before, ghosts [board.Neutral][3]int
	for _, f := range p.Board.Factions() {
		now := p.match.View(rules.Public).Faction(f.ID)
		before[f.ID], ghosts[f.ID] = [3]int{now.IND, now.POP, now.RES}, promised(p.match.View(rules.Public), f.ID)
	}
	if p.Key("G"); !p.Has("track/pop/ussr/soon") || p.Has("track/ind/ussr/soon") || before == ghosts {
		t.Errorf("at %v the tracks are %v, and the ghosts %v", p, before, ghosts)
	}
	p.CheckLayout()
	for p.match.Pending().Kind == rules.Govern {
		p.do("pass")
	}
	for _, f := range p.Board.Factions() {
		if now := p.match.View(rules.Public).Faction(f.ID); ghosts[f.ID] != [3]int{now.IND, now.POP, now.RES} {
			t.Errorf("the %s was promised %v, and has %d POP and %d RES", f.Name, ghosts[f.ID], now.POP, now.RES)
		}
	}
}

func TestEachAllysHeadingStandsOverItsOwnCards(t *testing.T) {
	p := sitAt(t, "two_player = true\norder = [\"west\", \"ussr\", \"axis\"]\n"+governing+
		"[west]\naction_cards = 14\n[ussr]\naction_cards = 12", "west", "ussr")
	texts := uitest.Items[render.Text](p.Frame())
	heading := texts[slices.IndexFunc(texts, func(text render.Text) bool { return strings.HasPrefix(text.Text, "USSR 12") })]
	for _, c := range uitest.Items[render.Card](p.Frame()) {
		if c.Holder == p.Board.FactionID("west") && c.Rect.Right() > heading.Box.X {
			t.Fatalf("the USSR's heading at %v is over a Western card at %v", heading.Box, c.Rect)
		}
	}
}
