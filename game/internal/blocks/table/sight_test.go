package table

import (
	"slices"
	"strings"
	"testing"
	"time"

	"triumph/game"
	"triumph/game/internal/blocks/table/uitest"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
)

func (p *player) sees(area string) bool {
	p.Advance(time.Second)
	c := p.Camera()
	return c.View.Contains(c.ToScreen(p.Atlas.Place(p.Board.AreaID(area)).Blocks))
}

func TestTheCameraFollowsAFarMoveAndComesBack(t *testing.T) {
	p := sitAt(t, `year = 1939
season = "spring"
turns = [{ faction = "west", moves = 1 }, { faction = "axis", moves = 1 }]
units = ["b1: britain infantry 2 delhi", "germany tank 2 berlin"]
`, "axis", "west")
	p.match.SetPlayer(p.match.Pending().Seat, game.Player{Kind: game.Easy})
	p.table.seat.SetGuide(holder{})
	p.animate()
	p.Centre(p.Board.AreaID("berlin"))
	p.Advance(time.Minute)
	for _, text := range []string{"move b1 karachi", "done"} {
		if p.match.Pending().Faction == p.Board.FactionID("west") {
			if err := p.match.Apply(p.action(text)); err != nil {
				t.Fatal(err)
			}
		}
	}
	followed := false
	p.OnStep = func() {
		c := p.Camera()
		followed = followed || !c.View.Contains(c.ToScreen(p.Atlas.Place(p.Board.AreaID("berlin")).Blocks))
	}
	if p.Wait(); !followed || !p.sees("berlin") {
		t.Errorf("followed: %v; back at Berlin: %v", followed, p.sees("berlin"))
	}
	if p.Click("news/show"); !p.sees("karachi") {
		t.Error("the news does not lead to the move")
	}
}

func TestAStagedCardShowsItsNeutralUntilItIsPutBack(t *testing.T) {
	p := sitAt(t, spies, "axis")
	p.Centre(p.Board.AreaID("delhi"))
	p.Hover("card/summer-q/top")
	if len(p.Names("signpost/")) != 1 {
		t.Errorf("the signposts are %q", p.Names("signpost/"))
	}
	a := p.action("diplomacy summer-q austria")
	if p.Touch(p.table.choice.tree.PathTo(a)[0]); !p.sees("vienna") {
		t.Error("Austria is not in view")
	}
	if p.Key(kit.Escape); !p.sees("delhi") {
		t.Error("the camera did not come back")
	}
}

func TestFarPlacesToSetUpAreSignposted(t *testing.T) {
	p := sit(t, game.Setup{Seed: 1}, "west")
	p.Wait()
	p.CheckLayout()
	if p.Click("signpost/delhi"); !p.sees("delhi") || p.Has("signpost/delhi") {
		t.Error("the signpost does not lead to Delhi")
	}
}

func TestATooltipKeepsOffWhatItIsAbout(t *testing.T) {
	p := sitAt(t, spies, "axis")
	for _, name := range []string{"card/summer-q/bottom", "card/investment-01/band"} {
		p.Hover(name)
		p.Advance(2 * time.Second)
		panels := uitest.Items[render.Panel](p.Frame())
		if tip := panels[len(panels)-1]; tip.Surface != render.Tooltip || tip.Rect.Overlaps(p.Find(name).Rect) {
			t.Errorf("%s at %v has the tooltip %+v", name, p.Find(name).Rect, tip)
		}
		p.CheckLayout()
	}
}

const dogfight = `year = 1941
season = "spring"
turns = [{ faction = "axis", moves = 4 }]
dice = [1, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6]
units = ["g1: germany infantry 2 munich", "g2: germany air-force 2 munich", "france infantry 2 lorraine", "france air-force 1 lorraine"]
[axis]
declared_on = ["west"]
vault = ["jets"]
action_cards = 2
`

func TestALonePlayerIsAskedToRevealOnlyWhatWouldHelp(t *testing.T) {
	p := sitAt(t, dogfight, "axis")
	p.do("move g1 lorraine", "move g2 lorraine", "done")
	p.Says("West first Air")
	asked := 0
	for ; p.table.stage.battle.area != 0; p.Wait() {
		switch d := p.match.Pending(); {
		case d.Kind == rules.RevealTech:
			asked++
			p.Find("reveal/jets")
			p.Click("do/pass")
		case p.Has("fight-on"):
			p.Click("fight-on")
		default:
			p.Click("do/done")
		}
	}
	if asked != 1 {
		t.Errorf("the player was asked %d times", asked)
	}
	p.Says("Axis lost 1 CV")
}

func TestTheLastDiceStayOnShowWhenTheSeatPasses(t *testing.T) {
	p := sitAt(t, strings.Replace(dogfight, `vault = ["jets"]`, "", 1), everybody...)
	p.do("move g1 lorraine", "move g2 lorraine", "done")
	p.Click("fight-on")
	p.Wait()
	if p.Lift(); len(uitest.Items[render.Die](p.Frame())) == 0 {
		t.Errorf("no dice show at %v", p)
	}
}

func TestTheMapDoesNotGiveTheDiceAway(t *testing.T) {
	p := sitAt(t, `year = 1941
season = "spring"
turns = [{ faction = "axis", moves = 4 }]
dice = [1, 1, 1, 1]
units = ["g1: germany tank 4 munich", "france infantry 1 lorraine"]
[axis]
declared_on = ["west"]
action_cards = 2
`, "axis")
	p.do("move g1 lorraine", "done")
	taken := func() bool {
		ours := render.Holding{Area: p.Board.AreaID("lorraine"), Faction: p.Board.FactionID("axis")}
		return slices.Contains(uitest.Items[render.Map](p.Frame())[0].Control, ours)
	}
	p.animate()
	if p.Click("fight-on"); taken() {
		t.Error("Lorraine has changed hands while the dice still roll")
	}
	if strings.Contains(p.Text(), "rolls") {
		t.Errorf("while the dice still roll the screen says %q", p.Text())
	}
	if p.Wait(); !taken() {
		t.Error("Lorraine has not changed hands")
	}
}

func TestInfluenceTagsKeepOffTheBlocks(t *testing.T) {
	p := sitAt(t, "war.toml", "axis")
	p.Click("fit", "overlay", "menu/Influence")
	tags := uitest.Items[render.Tag](p.Frame())
	for _, name := range p.Names("block/") {
		if i := slices.IndexFunc(tags, func(tag render.Tag) bool { return tag.Bounds().Overlaps(p.Find(name).Rect.Inset(2)) }); i >= 0 {
			t.Errorf("%q lies on %s", tags[i].Text, name)
		}
	}
	if len(tags) < 10 {
		t.Errorf("%d tags", len(tags))
	}
}

func TestABattleIsSeenCloseToAndItsVictorAnnounced(t *testing.T) {
	p := sitAt(t, `year = 1941
season = "spring"
turns = ["axis"]
dice = [1, 1, 1, 1, 1, 1]
units = ["n1: germany fleet 4 ruhr", "britain infantry 1 north-sea", "i1: italy infantry 3 sicily", "britain fortress 1 malta"]
[axis]
declared_on = ["west"]
`, "axis")
	p.do("move n1 north-sea", "move i1 malta")
	near := p.Camera().Zoom
	p.do("done")
	if p.Advance(time.Second); p.Camera().Zoom >= near {
		t.Fatal("the camera did not draw back to show both battles")
	}
	p.do("fight north-sea")
	if p.Advance(time.Second); p.Camera().Zoom != near {
		t.Errorf("the zoom is %v, and the player's was %v", p.Camera().Zoom, near)
	}
	if !p.announces("wins the battle", "fight-on", "do/done") {
		t.Error("no victory was announced")
	}
}

func TestABattleAtTheEdgeComesToTheMiddleAndAFallenCapitalIsAnnounced(t *testing.T) {
	p := sitAt(t, `year = 1941
season = "spring"
turns = ["axis"]
dice = [1, 1, 1, 1]
units = ["g1: germany tank 4 lorraine", "france infantry 1 paris", "france fleet 1 paris"]
[axis]
declared_on = ["west"]
`, "axis")
	p.do("move g1 paris", "done")
	p.Advance(time.Second)
	if c := p.Camera(); c.ToScreen(p.Atlas.Place(p.Board.AreaID("paris")).Blocks).Dist(c.View.Center()) > 5 {
		t.Error("Paris is not in the middle")
	}
	if !p.announces("Paris falls", "fight-on") {
		t.Error("the fall of Paris was not announced")
	}
}

// announces reports whether a banner says something while some buttons' results are acted out.
func (p *player) announces(news string, buttons ...string) (said bool) {
	p.animate()
	p.OnStep = func() {
		said = said || slices.ContainsFunc(uitest.Items[render.Text](p.Frame()), func(text render.Text) bool {
			return (text.Style == render.Title || text.Style == render.Display) && strings.Contains(text.Text, news)
		})
	}
	for _, name := range buttons {
		p.Click(name)
		p.Wait()
	}
	return said
}

func TestACourtedNeutralsTagNamesIt(t *testing.T) {
	p := sitAt(t, spies, everybody...)
	p.do("diplomacy summer-q austria")
	p.Says("Austria: Axis satellite")
}

func TestAHintedNeutralIsLitOrSignposted(t *testing.T) {
	p := sitAt(t, "year = 1937\nphase = 'government'\n[axis]\nhand = ['summer-y', 'summer-q', 'summer-i', 'summer-a']", "axis")
	p.Centre(p.Board.AreaID("ottawa"))
	p.Click("hint")
	p.Await("the hint", func() bool { return p.Has("hint/do") })
	if n := p.Board.Nation(p.table.hint.action.Nation); !p.Has("signpost/" + p.Board.Area(n.Capital).Key) {
		t.Errorf("no signpost leads to %q: %q", n.Name, p.Text())
	}
}

func TestAfterProductionASharedMapReturnsToTheMiddle(t *testing.T) {
	p := sitAt(t, "year = 1937\nphase = 'production'", everybody...)
	if p.do("done", "done", "done"); !p.sees("vienna") {
		t.Error("the map is still where the last player left it")
	}
}

func TestABattlesMarkerShowsOnTheWholeBoard(t *testing.T) {
	p := sitAt(t, threeWay, "axis")
	p.Key("F")
	var markers []render.Rect
	p.Frame().Walk(func(item render.Item, _ render.Rect) {
		switch it := item.(type) {
		case render.Marker:
			if it.Kind == render.MarkerBattle {
				markers = append(markers, it.Bounds())
			}
		case render.Block:
			if slices.ContainsFunc(markers, it.Bounds().Inset(3).Overlaps) {
				t.Errorf("%+v lies on a battle's marker", it)
			}
		}
	})
	if len(markers) != 2 {
		t.Errorf("%d battles are marked", len(markers))
	}
}

func TestSignpostsKeepToTheMapsEdge(t *testing.T) {
	p := sit(t, game.Setup{Seed: 1}, "west")
	p.Wait()
	p.Find("signpost/marseille")
	inner := p.Camera().View.Inset(10)
	for _, name := range p.Names("signpost/") {
		if inner.Covers(p.Find(name).Rect) {
			t.Errorf("%s stands at %v", name, p.Find(name).Rect)
		}
	}
}

func TestNotesGiveWayToTheOnlyPlacesToClick(t *testing.T) {
	p := sitAt(t, "year = 1942\ndice = [1]\norder = ['axis', 'west', 'ussr']\nphase = 'production'\n[nations]\nusa = { faction = 'west', status = 'satellite' }", "axis", "west")
	p.do("buy action", "done")
	p.Lift()
	p.Advance(time.Second)
	if p.match.Pending().Kind != rules.PlaceArrivals {
		t.Fatal(p)
	}
	if note := p.Find("note/news").Rect; note.X < p.Camera().ToScreen(p.Atlas.Place(p.Board.AreaID("washington")).Blocks).X {
		t.Errorf("the news is at %v, over America", note)
	}
	p.CheckLayout()
}

func TestABlockThatCannotHitHoldsItsFire(t *testing.T) {
	p := sitAt(t, `year = 1941
season = "spring"
turns = ["axis"]
dice = [6, 6, 6, 6]
units = ["g1: germany tank 2 munich", "france air-force 1 lorraine"]
[axis]
declared_on = ["west"]
`, "axis", "west")
	p.do("move g1 lorraine", "done")
	for ; p.Has("fight-on"); p.Wait() {
		p.Click("fight-on")
	}
	if slices.ContainsFunc(p.table.events(), func(e rules.Event) bool { return e.Kind == rules.Fired && e.Value == 0 }) {
		t.Errorf("the screen says %q", p.Text())
	}
	// What is left is the air force's retreat, which needs no curtain even to be chosen for its player.
	p.Click("suggest")
	if p.Wait(); p.table.stage.battle.area != 0 || p.table.seat.Curtains() != 1 {
		t.Errorf("%d curtains at %v", p.table.seat.Curtains(), p)
	}
}
