package table

import (
	"slices"
	"strings"
	"testing"
	"time"

	"triumph/game"
	"triumph/game/internal/blocks/table/uitest"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/kit/kittest"
	"triumph/render"
	"triumph/rules"
)

// axisMoves is a position in which the Axis, at war with the West, is to move.
func axisMoves(units string) string {
	return "year = 1940\nseason = 'summer'\nturns = ['axis']\nunits = [" + units + "]\n[axis]\ndeclared_on = ['west']\n"
}

// drawn returns a labelled block as the map shows it.
func (p *player) drawn(label string) render.Block {
	p.TB.Helper()
	r := p.Find("block/" + p.labels[label].String()).Rect
	for _, u := range uitest.Items[render.Block](p.Frame()) {
		if u.Bounds().X == r.X && u.Bounds().Bottom() == r.Bottom() {
			return u
		}
	}
	p.TB.Fatalf("%s is not drawn at %v", label, r)
	return render.Block{}
}

func (p *player) zoomOn(area string, zoom float64) {
	view := &p.table.boardView
	view.steer(p.table.b, view.camera.LookAt(p.Atlas.Place(p.Board.AreaID(area)).Blocks, zoom))
	p.Refresh()
}

func TestOutsideGovernmentAndBattlesTheMapHasTwoThirdsOfTheWindow(t *testing.T) {
	for _, text := range []string{"front.toml", producing} {
		p := sitAt(t, text, "axis")
		if view := p.Camera().View; view.W*view.H < kit.MinWidth*kit.MinHeight*2/3 {
			t.Errorf("at %v the map is %v by %v", p, view.W, view.H)
		}
	}
}

func TestEveryBlockCanBeClickedAndEveryOwnOneReadAtEveryZoom(t *testing.T) {
	p := sitAt(t, "war.toml", "axis")
	for _, zoom := range []float64{0, 0.3, 0.56} {
		p.zoomOn("berlin", zoom)
		for _, name := range p.Names("block/") {
			target := p.Find(name)
			if _, ok := kittest.Reach(p.Layout(), target); !ok && p.Camera().View.Covers(target.Rect) {
				t.Errorf("at zoom %v, %s is hidden", zoom, name)
			}
		}
		blocks := uitest.Items[render.Block](p.Frame())
		for i, u := range blocks {
			pips := render.R(u.Bounds().X, u.Bounds().Y, u.Size, 0.27*u.Size).Inset(1)
			covers := func(o render.Block) bool { return o.Bounds().Move(render.Pt(0, -blockTop*o.Size)).Overlaps(pips) }
			if u.Facing == render.Standing && slices.ContainsFunc(blocks[i+1:], covers) {
				t.Errorf("at zoom %v the pips of %+v are covered", zoom, u)
			}
		}
	}
}

func TestBlocksKeepTheirOrderAsTheMapZoomsAndTheirPlacesAsOneLeaves(t *testing.T) {
	p := sitAt(t, "front.toml", "axis")
	labels := []string{"b1", "b2", "b3", "b4", "b5", "b6"}
	order := func() (relations []bool) {
		for _, a := range labels {
			for _, b := range labels {
				from, to := p.drawn(a).At, p.drawn(b).At
				relations = append(relations, from.X < to.X, from.X == to.X && from.Y < to.Y)
			}
		}
		return relations
	}
	p.zoomOn("berlin", 0)
	afar := order()
	for _, zoom := range []float64{0.3, 1.6, 0.7} {
		if p.zoomOn("berlin", zoom); !slices.Equal(order(), afar) {
			t.Errorf("they stand otherwise at zoom %v", zoom)
		}
	}
	before := p.drawn("b2").At
	if p.Click(p.block("b1"), p.area("munich")); p.where("b1") != "munich" || p.drawn("b2").At != before {
		t.Errorf("b1 is in %s, and b2 went from %v to %v", p.where("b1"), before, p.drawn("b2").At)
	}
}

func TestADoubleClickPicksUpAnAreasBlocks(t *testing.T) {
	p := sitAt(t, "front.toml", "axis")
	if p.DoubleClick(p.block("b3")); len(p.table.choice.group) != 6 {
		t.Errorf("%d are selected", len(p.table.choice.group))
	}
}

func TestEnemiesStandInRanksWithTheViewersBelowAndTheMarkerBeside(t *testing.T) {
	text := axisMoves("'g1: germany tank 3 lorraine', 'g2: germany infantry 3 lorraine', " +
		"'f1: france infantry 2 lorraine'")
	for side, sign := range map[string]float64{"axis": 1, "west": -1} {
		p := sitAt(t, strings.Replace(text, "['axis']", "['"+side+"']", 1), side)
		for _, zoom := range []float64{0, 0.6} {
			p.zoomOn("lorraine", zoom)
			ours, theirs := p.drawn("g1"), p.drawn("f1")
			if ours.At.Y != p.drawn("g2").At.Y || sign*(ours.At.Y-theirs.At.Y) < 1.5*ours.Size {
				t.Errorf("for the %s at zoom %v, the Germans are at %v and the French at %v", side, zoom, ours.At, theirs.At)
			}
			for _, marker := range uitest.Items[render.Marker](p.Frame()) {
				on := func(u render.Block) bool { return u.Bounds().Overlaps(marker.Bounds()) }
				if marker.Kind == render.MarkerBattle && slices.ContainsFunc(uitest.Items[render.Block](p.Frame()), on) {
					t.Errorf("at zoom %v the marker is on a block", zoom)
				}
			}
		}
	}
}

func TestCutOffEscapedAndLandingBlocksAreMarkedAtEveryZoom(t *testing.T) {
	p := sitAt(t, axisMoves(`'cut: germany infantry 2 gascony', 'fed: germany infantry 2 ruhr',
		'flyer: germany air-force 1 gascony', 'britain fleet 2 bay-of-biscay', 'britain fleet 2 english-channel',
		'i1: italy infantry 3 central-mediterranean', 'britain fortress 1 malta',
		{ label = 'sub', nationality = 'germany', type = 'submarine', area = 'bay-of-biscay', escaped = true }`), "axis")
	p.do("move i1 malta")
	for label, want := range map[string]render.Mark{
		"cut": render.MarkCutOff, "fed": render.NoMark, "flyer": render.NoMark,
		"sub": render.MarkEscaped, "i1": render.MarkLanding,
	} {
		for _, zoom := range []float64{0, 1} {
			if p.zoomOn(p.where(label), zoom); p.drawn(label).Mark != want {
				t.Errorf("at zoom %v, %s has the mark %d", zoom, label, p.drawn(label).Mark)
			}
		}
	}
}

func TestTheFrontRunsOnlyBetweenEnemies(t *testing.T) {
	p := sitAt(t, "war.toml", "axis")
	onFront := func(a, b string) bool {
		x, y := p.Board.AreaID(a), p.Board.AreaID(b)
		fronts := uitest.Items[render.Map](p.Frame())[0].Fronts
		return slices.Contains(fronts, render.Front{A: x, B: y}) || slices.Contains(fronts, render.Front{A: y, B: x})
	}
	if !onFront("munich", "lorraine") || onFront("munich", "berlin") || onFront("konigsberg", "riga") {
		t.Errorf("the front is %v", uitest.Items[render.Map](p.Frame())[0].Fronts)
	}
}

func TestAFullCoastIsTheCauseThoughANeutralBlocksAShorterWay(t *testing.T) {
	p := sitAt(t, axisMoves("'g1: germany infantry 3 ruhr', 'g2: germany infantry 3 ruhr', "+
		"'france infantry 1 paris', 'france fortress 3 lorraine', 'germany fleet 1 north-sea'"), "axis")
	p.do("move g1 paris")
	second := rules.Action{Verb: rules.Move, Block: p.labels["g2"], Route: rules.RouteOf(p.Board.AreaID("paris"))}
	if why := p.view().Check(second); why.Code != rules.BeachFull {
		t.Errorf("the second is refused with %v", why.Code)
	}
	if p.Click(p.block("g2"), p.area("paris")); strings.Contains(p.Text(), "neutral") {
		t.Errorf("the screen says %q", p.Text())
	}
}

func TestAGroupThatMustSplitShowsBothRoutesAndItsWholeCount(t *testing.T) {
	p := sitAt(t, axisMoves("'g1: germany infantry 4 milan', 'g2: germany infantry 3 milan', "+
		"'france infantry 1 marseille'"), "axis")
	p.Click(p.block("g1"), p.block("g2"))
	p.Hover(p.area("marseille"))
	p.Advance(time.Second)
	var kinds []render.Glow
	for _, route := range uitest.Items[render.Route](p.Frame()) {
		if route.Fade == 0 {
			kinds = append(kinds, route.Glow)
		}
	}
	if !slices.Equal(kinds, []render.Glow{render.GlowAttack, render.GlowInvade}) {
		t.Errorf("the routes drawn are %v", kinds)
	}
	p.Says("1 block: Invade by sea")
}

func TestTheTradeOverlayDrawsTheOwnersRouteAndCanShowAnySide(t *testing.T) {
	p := sitAt(t, "war.toml", "axis")
	p.Click("fit", "overlay", "menu/Trade")
	p.Hover(p.area("ottawa"))
	p.Advance(2 * time.Second)
	routes := uitest.Items[render.Route](p.Frame())
	line := routes[slices.IndexFunc(routes, func(r render.Route) bool { return r.Glow == render.NoGlow })].Points
	if end := p.Atlas.AreaAt(p.Camera().ToBoard(line[len(line)-1])); end != p.Board.AreaID("london") {
		t.Errorf("Ottawa's route ends in %q", p.Board.Area(end).Key)
	}
	open := func(area string) bool {
		glow := render.AreaGlow{Area: p.Board.AreaID(area), Glow: render.GlowGood}
		return slices.Contains(uitest.Items[render.Map](p.Frame())[0].Glows, glow)
	}
	if !open("ruhr") || open("baku") {
		t.Error("the overlay does not begin with the player's own trade")
	}
	if p.Click("overlay/ussr"); open("ruhr") || !open("baku") {
		t.Error("it does not turn to the USSR's")
	}
}

func TestASeaSaysWhatABlockadeThereWouldCost(t *testing.T) {
	p := sitAt(t, axisMoves("'s1: germany submarine 2 irish-sea', 'germany submarine 2 irminger-sea'"), "axis")
	p.Click("fit", p.block("s1"))
	p.Hover(p.area("north-atlantic-ocean"))
	p.Advance(time.Second)
	p.Says("A blockade here would cost the West")
	p.Hover(p.area("norwegian-sea"))
	if p.Advance(time.Second); strings.Contains(p.Text(), "A blockade here") {
		t.Errorf("of a sea with no trade, the screen says %q", p.Text())
	}
}

// hidesLit names a lit target that the topmost tip or tray lies on.
func (p *player) hidesLit(tip render.Rect) (name string) {
	for _, t := range p.Layout().Targets {
		hidden := t.Visible().Overlaps(tip)
		if t.Shape != nil {
			hidden = t.Visible().Contains(t.Spot) && tip.Contains(t.Spot)
		}
		if hidden && t.Data != nil && !t.Disabled && !strings.HasPrefix(t.Name, "type/") {
			name = t.Name
		}
	}
	return name
}

func TestNoTipOrNoteCoversALitTarget(t *testing.T) {
	moving := sitAt(t, "front.toml", "axis")
	moving.Click(moving.block("g1"))
	tips := 0
	for _, p := range []*player{moving, sitAt(t, "front.toml", "axis"), sitAt(t, producing, "axis"), sitAt(t, spies, "axis")} {
		p.Click("hint")
		p.Await("the hint", func() bool { return p.Has("hint/do") })
		p.Advance(time.Second)
		for _, note := range p.Names("note/") {
			if p.Find(note).Rect.Overlaps(p.Camera().View) {
				t.Errorf("%s lies on the map", note)
			}
		}
		names := slices.Concat(p.Names("block/"), p.Names("area/"), p.Names("card/"))
		for i := 0; i < len(names); i += 3 {
			at, ok := kittest.Reach(p.Layout(), p.Find(names[i]))
			if !ok {
				continue
			}
			p.MoveTo(at)
			if tip, shown := p.tooltip(); shown {
				if tips++; p.hidesLit(tip) != "" {
					t.Errorf("at %v, the tip of %s covers %s", p, names[i], p.hidesLit(tip))
				}
			}
		}
	}
	if tips < 30 {
		t.Errorf("only %d tips were seen", tips)
	}
}

func TestAMapsTipIsShortAndAtThePointerUntilItRestsLonger(t *testing.T) {
	p := sitAt(t, "front.toml", "axis")
	p.Hover(p.area("london"))
	p.Advance(kit.TipDelay)
	panels := uitest.Items[render.Panel](p.Frame())
	brief := panels[len(panels)-1].Rect
	if !brief.Inset(-60).Contains(p.Find("area/london").Spot) || brief.H > 5*render.Small.LineHeight()+16 {
		t.Errorf("the tip is at %v, and the pointer at %v", brief, p.Find("area/london").Spot)
	}
	p.Advance(2 * time.Second)
	p.Says("source of supply")
}

func TestTheCameraKeepsItsScaleWhenTheHandRises(t *testing.T) {
	p := sitAt(t, "year = 1937\nphase = 'production'\norder = ['west', 'ussr', 'axis']\n[axis]\naction_cards = 5", "axis")
	p.Key("F")
	before := p.Camera()
	if p.do("done"); p.Camera().View.H >= before.View.H || p.Camera().Zoom != before.Zoom {
		t.Errorf("the camera went from %+v to %+v", before, p.Camera())
	}
}

func TestTheCameraReturnsAfterAHint(t *testing.T) {
	p := sitAt(t, "front.toml", "axis")
	p.zoomOn("delhi", 0.9)
	before := p.Camera()
	p.Click("hint")
	p.Await("the hint", func() bool { return p.Has("hint/do") })
	if p.Advance(time.Second); p.Camera() == before {
		t.Fatal("the camera did not go to the hint")
	}
	p.Click("hint/close")
	if p.Advance(time.Second); p.Camera().Zoom != before.Zoom || p.Camera().Origin.Dist(before.Origin) > 1 {
		t.Errorf("the camera is at %+v, and was at %+v", p.Camera(), before)
	}
}

func TestEachSetUpBeginsWhereItsDecisionIs(t *testing.T) {
	for _, setup := range []game.Setup{{Seed: 1, TwoPlayer: true}, {Seed: 1, Scenario: "1939"}} {
		p := sit(t, setup, everybody...)
		var last rules.Decision
		for p.Wait(); isSetUp(p.match.Pending().Kind); p.Wait() {
			d := p.match.Pending()
			if p.Lift(); !sameTurn(d, last) && !p.sees(p.Board.Area(p.Board.Faction(d.Faction).MainCapital).Key) {
				t.Errorf("%v: the capital is out of view", p)
			}
			last = d
			if err := p.match.Apply(p.match.Suggest(game.Random).Action()); err != nil {
				t.Fatal(err)
			}
		}
		if last.Kind == 0 {
			t.Errorf("%+v has no set-up", setup)
		}
	}
}

func TestNoButtonOrLegendLiesOnTheMap(t *testing.T) {
	p := sitAt(t, "front.toml", "axis")
	p.Click(p.block("g1"))
	for _, key := range []kit.Key{"O", "O", "K", "L"} {
		p.Key(key)
		p.Frame().Walk(func(item render.Item, _ render.Rect) {
			switch item.(type) {
			case render.Button, render.MapKey:
			default:
				return
			}
			if item.Bounds().Overlaps(p.Camera().View) {
				t.Errorf("after %s, %+v lies on the map", key, item)
			}
		})
		p.CheckLayout()
	}
	p.Key("L")
	p.Says("Strategic")
}

func TestABattleIsNamedOnce(t *testing.T) {
	p := sitAt(t, axisMoves("'germany tank 3 lorraine', 'france infantry 2 lorraine'"), "axis")
	for zoom, tags := range map[float64]int{0: 0, 0.6: 1, 1.2: 1} {
		p.zoomOn("lorraine", zoom)
		unlabelled := uitest.Items[render.Map](p.Frame())[0].Tagged
		if len(unlabelled) != tags || strings.Count(p.Text(), "Lorraine") != tags {
			t.Errorf("at zoom %v, %v have no label, and the screen says %q", zoom, unlabelled, p.Text())
		}
	}
}

func TestTheTrayHidesNoBlockThatCanBeBuiltUpAndStaysPut(t *testing.T) {
	p := sitAt(t, "year = 1939\nphase = 'production'\nunits = ['germany tank 2 ruhr', 'germany tank 2 berlin', "+
		"'germany infantry 2 munich', 'germany tank 2 munich', 'italy infantry 2 milan']\n", "axis")
	for _, area := range []string{"ruhr", "munich", "berlin"} {
		p.Click(p.area(area))
		tray := p.Find("type/fortress").Rect.Union(p.Find("type/infantry").Rect)
		p.Click("type/infantry", "type/air-force")
		if now := p.Find("type/fortress").Rect.Union(p.Find("type/infantry").Rect); now != tray {
			t.Errorf("the tray for %s has moved from %v to %v", area, tray, now)
		}
		for _, u := range uitest.Items[render.Block](p.Frame()) {
			if u.Glow != render.NoGlow && u.Bounds().Overlaps(tray) {
				t.Errorf("the tray for %s, at %v, hides a lit block at %v", area, tray, u.At)
			}
		}
		p.Key(kit.Escape)
	}
}
