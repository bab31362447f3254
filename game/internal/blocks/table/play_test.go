package table

import (
	"slices"
	"strings"
	"testing"
	"time"

	"triumph/game"
	"triumph/game/internal/blocks/table/pick"
	"triumph/game/internal/blocks/table/uitest"
	"triumph/game/internal/config"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
)

const producing = `year = 1937
phase = "production"
order = ["axis", "west", "ussr"]
units = ["g1: germany tank 2 munich"]
`

// counted returns how many clicks something takes.
func (p *player) counted(do func()) int {
	before := p.Clicks
	do()
	return p.Clicks - before
}

func (p *player) mustBeIn(area string, labels ...string) {
	p.TB.Helper()
	for _, label := range labels {
		if got := p.where(label); got != area {
			p.TB.Fatalf("%s is in %s, not %s; the screen says %q", label, got, area, p.Text())
		}
	}
}

func TestCommonPlaysTakeFewClicks(t *testing.T) {
	p := sitAt(t, producing, "axis")
	for _, c := range []struct {
		action string
		clicks int
	}{{"build tank berlin", 2}, {"build infantry berlin", 1}, {"buy action", 1}, {"step g1", 1}} {
		if got := p.counted(func() { p.do(c.action) }); got != c.clicks {
			t.Errorf("%s took %d clicks, want %d", c.action, got, c.clicks)
		}
	}
	p = sitAt(t, spies, "axis")
	if got := p.counted(func() { p.do("diplomacy summer-q austria") }); got != 2 {
		t.Errorf("a diplomacy play took %d clicks, want 2", got)
	}
}

func TestAWholeStackMovesInTwoClicksAndComesBackInOne(t *testing.T) {
	p := sitAt(t, "front.toml", "axis")
	stack := []string{"b1", "b2", "b3", "b4", "b5", "b6"}
	p.Key("-", "-")
	p.Click("area/berlin", p.area("munich"))
	p.mustBeIn("munich", stack...)
	p.Click("undo")
	p.mustBeIn("berlin", stack...)
}

func TestBlocksAreDraggedToTheirDestination(t *testing.T) {
	p := sitAt(t, "front.toml", "axis")
	p.DragOnto(p.block("g1"), "area/ruhr")
	p.mustBeIn("ruhr", "g1")
	p.DragOnto(p.block("g2"), "area/north-sea")
	p.DragOnto(p.block("g3"), "side/Log")
	p.mustBeIn("munich", "g3")
}

func TestThoseThatABorderStopsStaySelectedAndSayWhy(t *testing.T) {
	p := sitAt(t, "front.toml", "axis")
	p.do("declare-war west")
	for _, label := range []string{"g1", "g2", "g3"} {
		p.Click(p.block(label))
	}
	p.Hover(p.area("lorraine"))
	p.Advance(2 * time.Second)
	p.Says("2 of 2")
	p.Says("Chance to take Lorraine this turn")
	p.Click("area/lorraine")
	p.mustBeIn("lorraine", "g1", "g2")
	if p.where("g3") == "munich" && (p.table.seat.Refusal().Rule != "11.52" || len(p.table.choice.group) != 1) {
		t.Errorf("the third block stayed behind with %q, and %v selected", p.table.seat.Refusal().Text, p.table.choice.group)
	}
}

func TestAnotherRouteCanBeChosen(t *testing.T) {
	p := sitAt(t, `year = 1939
season = "spring"
turns = [{ faction = "axis", moves = 4 }]
units = ["g1: germany tank 4 ruhr", "france fortress 3 lorraine"]
[nations]
low-countries = { faction = "axis", status = "conquered" }
`, "axis")
	p.do("declare-war west")
	p.Click(p.block("g1"))
	routes := p.table.mover.routesTo(p.Board.AreaID("lorraine"))
	if len(routes) < 2 {
		t.Fatalf("%d routes to Lorraine", len(routes))
	}
	p.Hover(p.area("lorraine"))
	p.Key("R")
	p.Click("area/lorraine")
	if _, got := p.view().Trail(p.labels["g1"]); got != routes[1].Action.Route {
		t.Errorf("it went by %v, want the second route, %v", got, routes[1].Action.Route)
	}
}

func TestADropOnANeutralOffersTheViolationAndThenMoves(t *testing.T) {
	p := sitAt(t, "front.toml", "axis")
	p.DragOnto(p.block("b1"), "area/warsaw")
	p.Says("Violate Poland")
	p.Click("cancel")
	if p.match.Actions() != 0 {
		t.Fatal("cancelling the violation changed the game")
	}
	p.DragOnto(p.block("b1"), "area/warsaw")
	p.Click("do/violate poland")
	p.Wait()
	p.mustBeIn("warsaw", "b1")
}

func TestALateDeclarationUndoesDeclaresAndRedoes(t *testing.T) {
	for _, answer := range []string{"dialog/yes", "dialog/no"} {
		p := sitAt(t, "front.toml", "axis")
		p.do("move i1 milan", "move b2 ruhr")
		p.Click(p.block("g1"))
		p.Click(p.area("lorraine"))
		p.Says("You lose 1 VP")
		p.CheckLayout()
		p.Click(answer)
		p.Wait()
		p.mustBeIn("milan", "i1")
		p.mustBeIn("ruhr", "b2")
		p.mustBeIn(either(answer == "dialog/no", "munich", "lorraine"), "g1")
		if p.Has("news/close") != (answer == "dialog/yes") {
			t.Errorf("after %s the screen says %q", answer, p.Text())
		}
	}
}

func TestBlocksLeftBehindStayWhereTheyStand(t *testing.T) {
	p := sitAt(t, "front.toml", "axis")
	before := []render.Rect{p.Find(p.block("g2")).Rect, p.Find(p.block("g3")).Rect}
	p.do("move g1 ruhr")
	if after := []render.Rect{p.Find(p.block("g2")).Rect, p.Find(p.block("g3")).Rect}; !slices.Equal(before, after) {
		t.Errorf("they went from %v to %v", before, after)
	}
}

func TestChosenDiscardsWaitToBeConfirmed(t *testing.T) {
	p := sitAt(t, spies, "axis")
	for p.match.Pending().Kind == rules.Govern {
		p.do("pass")
	}
	p.Click("suggest")
	p.Wait()
	if d := p.match.Pending(); d.Kind != rules.DiscardDown || !p.Has("confirm") || !p.Has("undo") {
		t.Errorf("at %v the screen says %q", p, p.Text())
	}
}

func TestARefusalOpensItsRule(t *testing.T) {
	p := sitAt(t, producing, "axis")
	p.Click(p.area("paris"))
	rule := p.table.seat.Refusal().Rule
	p.Click("refusal/  §" + rule)
	p.Says(p.Book.Passage(rule).Title)
	if p.Has("log/search") || !slices.Contains(p.Cues, kit.CueRefuse) {
		t.Errorf("after a refusal under %q the screen says %q", rule, p.Text())
	}
}

func TestUnspentProductionIsAskedAbout(t *testing.T) {
	p := sitAt(t, producing, "axis")
	p.Change(func(s *config.Settings) { s.Confirm = true })
	p.Click("do/done")
	p.Says("unspent")
	p.Click("dialog/no")
	if p.match.Actions() != 0 {
		t.Fatal("production ended although the player went back")
	}
	p.Click("do/done", "dialog/yes")
	if p.match.Actions() == 0 {
		t.Fatal("production did not end")
	}
}

func TestAFactoryCardCanBePutBack(t *testing.T) {
	p := sitAt(t, spies, "axis")
	p.do("factory investment-01", "factory investment-04")
	p.Click("card/investment-01/band")
	if got := p.view().Faction(p.Board.FactionID("axis")).Picked; got.Len() != 1 || !got.Has(p.Board.CardID("investment-04")) {
		t.Errorf("set aside: %v", slices.Collect(got.All()))
	}
}

func TestAPairIsShownOrKeptSecretWithBothCostsTold(t *testing.T) {
	p := sitAt(t, spies, "axis")
	for _, s := range p.table.choice.tree.PathTo(p.action("vault heavy-tanks investment-01 investment-02"))[:2] {
		p.Touch(s)
	}
	p.Says("is discarded")
	p.Says("hand limit falls")
	if p.CheckLayout(); len(p.Names("do/")) != 2 {
		t.Errorf("the buttons are %q", p.Names("do/"))
	}
	if p.Click("confirm"); p.match.View(rules.Public).Faction(p.Board.FactionID("axis")).Revealed == 0 {
		t.Error("the main button did not show the technology")
	}
}

func TestDiplomacysReportStaysThroughTheDiscards(t *testing.T) {
	p := sitAt(t, spies, "axis")
	p.do("diplomacy spring-e austria")
	for p.match.Pending().Kind != rules.DiscardDown {
		p.Play(p.view().Legal(nil)[either(p.match.Pending().Kind == rules.Muster, 0, slices.Index(p.view().Legal(nil), rules.Action{Verb: rules.Pass}))])
	}
	p.Play(p.view().Legal(nil)[0])
	p.Says("Diplomacy")
}

func TestASuggestedSetUpWaitsToBeLookedOver(t *testing.T) {
	p := sit(t, game.Setup{Seed: 1}, "west")
	p.Wait()
	army := func() int {
		return len(slices.DeleteFunc(p.table.stage.standing(), func(u rules.Block) bool { return u.Faction != p.table.own() }))
	}
	before := p.match.Actions()
	for _, answer := range []string{"undo", "end-setup"} {
		p.Click("suggest")
		p.Wait()
		p.Says("look your army over")
		shown := army()
		p.Click(answer)
		p.Wait()
		if answer == "undo" && p.match.Actions() != before {
			t.Fatal("undo left part of the suggestion")
		}
		if placed := army(); answer != "undo" && placed != shown {
			t.Errorf("%d blocks were shown, and the army has %d", shown, placed)
		}
	}
	if kind := p.match.Pending().Kind; kind != rules.Produce {
		t.Errorf("after the suggested set-up comes %v", kind)
	}
}

func TestAHintIsShownWithItsReasonAndPlayedByOneClick(t *testing.T) {
	p := sitAt(t, producing, "axis")
	want := p.match.Hint()
	p.Click("hint")
	p.Await("the hint", func() bool { return p.Has("hint/do") })
	p.Says(want.Reason())
	if !p.table.pointsAt(p.table.choice.tree.PathTo(want.Action())[0]) {
		t.Error("the hint lights nothing")
	}
	if p.Click("hint/do"); p.match.Actions() != 1 {
		t.Errorf("%d actions were played", p.match.Actions())
	}
}

func TestTakingBackATurnGoesPastTheComputersPlay(t *testing.T) {
	p := sitAt(t, producing, "axis")
	start := p.match.Hash()
	p.do("buy action", "done")
	for p.match.Hash() != start {
		p.Click("Menu", "menu/Take back my turn", "dialog/yes")
		p.Wait()
	}
	if p.match.TakeBacks() == 0 || strings.Contains(p.Text(), "buys") {
		t.Errorf("%d take-backs; the screen says %q", p.match.TakeBacks(), p.Text())
	}
}

func TestSkippingNeverPressesTheNextButton(t *testing.T) {
	p := sitAt(t, producing, "axis")
	p.animate()
	p.Click("do/done")
	p.Await("a rival's turn", func() bool { return p.table.stage.watching })
	p.Key(kit.Enter)
	for !p.table.Waiting() {
		p.Step(kit.Input{})
		time.Sleep(time.Millisecond)
	}
	actions := p.match.Actions()
	if p.Key(kit.Enter); p.match.Actions() != actions {
		t.Error("the second Enter answered the next decision")
	}
	p.Find("news/close")
}

func TestAMovedBlockSlidesAndInputGoesOn(t *testing.T) {
	p := sitAt(t, "front.toml", "axis")
	p.animate()
	p.Click(p.block("g1"))
	p.Click(p.area("ruhr"))
	var places []render.Point
	for range 5 {
		p.Step(kit.Input{})
		for _, u := range uitest.Items[render.Block](p.Frame()) {
			if u.Lift > 0 && !slices.Contains(places, u.At) {
				places = append(places, u.At)
			}
		}
	}
	if len(places) < 3 || !slices.Contains(p.Cues, kit.CueBlock) {
		t.Errorf("the block was seen at %v, with the sounds %v", places, p.Cues)
	}
	if p.Click(blockName(p.labels["g2"])); p.table.choice.last() != pick.Block(p.labels["g2"]) {
		t.Error("a click during the slide was lost")
	}
	p.Advance(time.Minute)
	if p.Advance(time.Minute) {
		t.Error("the picture still changes with nothing happening")
	}
}

func TestTwentyBlocksInOneAreaStayUsable(t *testing.T) {
	p := sitAt(t, `year = 1940
phase = "production"
order = ["axis", "west", "ussr"]
units = [{ nationality = "germany", type = "infantry", cv = 1, area = "berlin", count = 12 },
  { nationality = "germany", type = "tank", cv = 2, area = "berlin", count = 8 }]
`, "axis")
	p.MoveTo(render.Pt(5, 5))
	names := p.Names("block/")
	for _, name := range names {
		if p.Hover(name); p.Find(name).Rect.W < 24 {
			t.Errorf("%s is %v wide", name, p.Find(name).Rect.W)
		}
	}
	if len(names) != 20 {
		t.Errorf("the map shows %d blocks", len(names))
	}
}

func TestASpysFindingsAreToldAndKeptWithTheirDate(t *testing.T) {
	p := sitAt(t, strings.Replace(spies, `"investment-36", `, "", 1), "axis")
	p.do("spy investment-32 west london")
	if news := p.Find("news").Label; news != "Intelligence in 1940" {
		t.Fatalf("the news is %q", news)
	}
	p.do("diplomacy summer-q austria")
	p.Click("side/Powers", "findings")
	p.Says("Intelligence in 1940")
	p.Click("findings/close")
	p.Centre(p.Board.AreaID("london"))
	p.Key("+", "+", "+", "+")
	if !slices.ContainsFunc(uitest.Items[render.Block](p.Frame()), func(u render.Block) bool { return u.Seen }) {
		t.Error("no block in London is marked as seen")
	}
}

func TestTheLogIsSearchedAndShowsItsPlaces(t *testing.T) {
	p := sitAt(t, "front.toml", "axis")
	p.do("move i1 milan", "move b2 ruhr")
	p.Centre(p.Board.AreaID("delhi"))
	p.Click("log/search")
	p.Type("milan")
	lines := slices.DeleteFunc(p.Names("log/"), func(name string) bool {
		return !strings.Contains(p.Find(name).Label, " ") || strings.Count(name, "/") > 1
	})
	if len(lines) != 1 {
		t.Fatalf("the search found %q", lines)
	}
	p.Click(lines[0])
	if c := p.table.boardView.camera; !c.View.Contains(c.ToScreen(p.Atlas.Place(p.Board.AreaID("milan")).Blocks)) {
		t.Error("Milan is not in view")
	}
}

func TestOverlaysLightWhatTheRulesSay(t *testing.T) {
	p := sitAt(t, "front.toml", "axis")
	lit := func(name, area string, glow render.Glow) bool {
		p.Click("overlay", "menu/"+name)
		p.CheckLayout()
		return slices.Contains(uitest.Items[render.Map](p.Frame())[0].Glows, render.AreaGlow{Area: p.Board.AreaID(area), Glow: glow})
	}
	if !lit("Supply", "munich", render.GlowGood) || lit("Supply", "moscow", render.GlowGood) || !lit("Trade", "rome", render.GlowGood) {
		t.Error("supply or trade is lit wrongly")
	}
	if !lit("Rivals' reach", "munich", render.GlowBad) || lit("Rivals' reach", "paris", render.GlowBad) {
		t.Error("the rivals' reach is lit wrongly")
	}
}

func TestSpectatorsCanPauseTheComputers(t *testing.T) {
	p := sit(t, game.Setup{Seed: 1})
	p.Await("some play", func() bool { return p.match.Actions() > 80 })
	p.Click("pause")
	actions := p.match.Actions()
	if p.Advance(time.Minute); p.match.Actions() != actions {
		t.Fatal("play went on")
	}
	p.Click("pause")
	p.Await("more play", func() bool { return p.match.Actions() > actions })
}

func TestEveryPartFitsEveryScreen(t *testing.T) {
	for _, size := range []render.Point{{X: 1280, Y: 720}, {X: 1920, Y: 1080}} {
		p := sitAt(t, "war.toml", "west")
		p.Resize(size.X, size.Y, 1)
		for p.match.View(rules.Public).Date().Year == 1942 && !p.match.Over() {
			p.Key(kit.Key(rune('1' + p.match.Actions()%4)))
			p.CheckLayout()
			if err := p.match.Play(p.match.Suggest(game.Easy)); err != nil || t.Failed() {
				t.Fatal(p, err)
			}
			p.Wait()
		}
	}
}

func BenchmarkBuild(b *testing.B) {
	p := sitAt(b, "war.toml", "west")
	for b.Loop() {
		p.Refresh()
	}
}
