package table

import (
	"fmt"
	"slices"

	"triumph/game/internal/blocks/table/pick"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

// oldBattles lists the battles that need not be fought this turn (12.1), with the favourable ones ticked.
// A tick is only an intention: nothing is played until the main button is pressed.
type oldBattles struct {
	*Table
	when    rules.Date
	who     board.FactionID
	changed board.AreaSet // where the player has overruled the advice
}

const (
	oldBattleWidth  = 300
	oldBattleHeight = 62
)

// areas lists the battles on offer. Their odds rest on secrets, so they are not listed in public.
func (o *oldBattles) areas() (areas []board.AreaID) {
	d := o.view.Pending()
	if d.Kind != rules.ChooseBattles || !o.deciding() || o.note.Only {
		return nil
	}
	if o.when != o.view.Date() || o.who != d.Faction {
		o.when, o.who, o.changed = o.view.Date(), d.Faction, board.AreaSet{}
	}
	for _, s := range o.choice.tree.Of(pick.AreaSpot) {
		areas = append(areas, s.Area)
	}
	for _, a := range o.sweeps(0) {
		if area := o.view.Block(a.Block).Area; !slices.Contains(areas, area) {
			areas = append(areas, area)
		}
	}
	return areas
}

// sweeps lists the actions that send blocks against the partisans in an area or, for 0, anywhere.
func (o *oldBattles) sweeps(area board.AreaID) (actions []rules.Action) {
	for _, s := range o.choice.tree.Of(pick.BlockSpot) {
		if a := o.choice.tree.At(s).Action; a.Verb == rules.Suppress && (area == 0 || o.view.Block(a.Block).Area == area) {
			actions = append(actions, a)
		}
	}
	return actions
}

// hunts reports whether there are escaped submarines to click on.
func (o *oldBattles) hunts() bool { return len(o.choice.tree.Of(pick.BlockSpot)) > len(o.sweeps(0)) }

// sweepers returns the sweeps that are worth making: a die that hits only on 1 makes as many partisans as it kills.
func (o *oldBattles) sweepers(area board.AreaID) []rules.Action {
	all := o.sweeps(area)
	strong := slices.DeleteFunc(slices.Clone(all), func(a rules.Action) bool { return o.firepower(a) < 2 })
	if len(strong) == 0 {
		return all
	}
	return strong
}

func (o *oldBattles) firepower(sweep rules.Action) int {
	return o.view.ShotBy(o.view.Block(sweep.Block), board.GroundClass).Firepower
}

func (o *oldBattles) favourable(area board.AreaID) bool {
	if sweepers := o.sweepers(area); len(sweepers) > 0 {
		return o.firepower(sweepers[0]) > 1
	}
	outlook, ok := o.odds.forecast(area, nil)
	return ok && (outlook.Rounds[0].Take >= 0.5 || outlook.Rounds[0].DefenderLoss > outlook.Rounds[0].AttackerLoss)
}

func (o *oldBattles) ticked(area board.AreaID) bool { return o.favourable(area) != o.changed.Has(area) }

// button fights the ticked battles. It has no label if there are none.
func (o *oldBattles) button() kit.Button {
	areas := slices.DeleteFunc(o.areas(), func(area board.AreaID) bool { return !o.ticked(area) })
	if len(areas) == 0 {
		return kit.Button{}
	}
	return kit.Button{Name: "fight-ticked", Label: o.label(areas), Icon: render.SymbolWar, Kind: render.ButtonMain,
		OnClick: func() {
			o.beginClick()
			for _, a := range o.actions(areas) {
				if !o.submitMore(a) {
					return
				}
			}
			if o.view.Pending().Kind == rules.ChooseBattles {
				o.submitMore(rules.Action{Verb: rules.Done})
			}
		}}
}

// label counts the battles, new and ticked, apart from the sweeps, which cost no peace dividend.
func (o *oldBattles) label(ticked []board.AreaID) string {
	battles, sweeps := o.view.Pending().Count, 0
	for _, area := range ticked {
		if o.sweeps(area) != nil {
			sweeps++
		} else {
			battles++
		}
	}
	switch {
	case sweeps == 0:
		return "Fight " + words.Count(battles, "battle")
	case battles == 0:
		return "Make " + words.Count(sweeps, "sweep")
	}
	return words.Count(battles, "battle") + ", " + words.Count(sweeps, "sweep")
}

// actions lists what gives battle in some areas.
func (o *oldBattles) actions(areas []board.AreaID) (actions []rules.Action) {
	for _, area := range areas {
		if sweepers := o.sweepers(area); len(sweepers) > 0 {
			actions = append(actions, sweepers...)
		} else {
			actions = append(actions, rules.Action{Verb: rules.Attack, Area: area})
		}
	}
	return actions
}

// buildSweep says what a sweep for partisans is likely to do.
func (o *oldBattles) buildSweep(r render.Rect, area board.AreaID) {
	var hits, dice float64
	for _, a := range o.sweepers(area) {
		cv := float64(o.view.Block(a.Block).CV)
		hits, dice = hits+cv*float64(o.firepower(a))/6, dice+cv
	}
	who := words.Count(len(o.sweepers(area)), "block") + " against " + words.Count(o.view.Area(area).Partisans, "partisan")
	o.b.Label(kit.CutTop(&r, panelLine), who, render.Small, render.InkPlain)
	o.b.Label(r, fmt.Sprintf("About %.1f hits, and %.1f new ones from 6s", hits, dice/6), render.Small, render.InkMuted)
}

func (o *oldBattles) across() int {
	return int((o.b.Bounds().W - kit.Pad) / (oldBattleWidth + kit.Gap))
}

func (o *oldBattles) height() float64 {
	n := len(o.areas())
	if n == 0 || o.stage.watching {
		return 0
	}
	return handHead + float64((n+o.across()-1)/o.across())*(oldBattleHeight+kit.Gap)
}

func (o *oldBattles) build(r render.Rect) {
	o.b.Panel(r, render.Baize)
	r = render.R(r.X+12, r.Y, r.W-24, r.H)
	head := kit.CutTop(&r, handHead)
	title := "Old battles"
	if o.sweeps(0) != nil {
		title = either(o.choice.tree.Of(pick.AreaSpot) == nil, "Sweeps for partisans", title+" and partisans")
	}
	o.write(&head, title, render.SmallBold, render.InkGold, kit.Pad)
	advice := "None favours you, and none need be fought."
	if slices.ContainsFunc(o.areas(), o.favourable) {
		advice = "Those that favour you are ticked already."
	}
	o.write(&head, advice, render.Small, render.InkPlain, 0)
	for i, area := range o.areas() {
		x, y := float64(i%o.across())*(oldBattleWidth+kit.Gap), float64(i/o.across())*(oldBattleHeight+kit.Gap)
		o.buildBattle(render.R(r.X+x, r.Y+y, oldBattleWidth, oldBattleHeight), area)
	}
}

func (o *oldBattles) buildBattle(r render.Rect, area board.AreaID) {
	b, facts := o.b, o.board.Area(area)
	b.Add(render.Panel{Rect: r, Surface: render.Plate})
	r = render.R(r.X+10, r.Y+3, r.W-14, r.H-6)
	top := kit.CutTop(&r, 24)
	b.Button(kit.CutRight(&top, 26), kit.Button{
		Name: "old/show/" + facts.Key, Icon: render.SymbolEye, Kind: render.ButtonQuiet, Tip: "Show it on the map",
		OnClick: func() { o.boardView.Show(area) },
	})
	b.Checkbox(top, kit.Checkbox{Name: "old/" + facts.Key, Label: facts.Name, On: o.ticked(area), OnChange: func(bool) {
		if o.changed.Has(area) {
			o.changed = o.changed.Without(board.Areas(area))
		} else {
			o.changed.Add(area)
		}
	}})
	kit.CutLeft(&r, 26)
	if o.sweeps(area) != nil {
		o.buildSweep(r, area)
		return
	}
	outlook, ok := o.odds.forecast(area, nil)
	if !ok {
		return
	}
	now, ahead := outlook.Rounds[0], "Win now: "+chance(outlook)
	if n := len(outlook.Rounds); n > 1 {
		ahead += fmt.Sprintf("; in %d rounds: %s", n, words.Percent(outlook.Rounds[n-1].Take))
	}
	b.Label(kit.CutTop(&r, panelLine), ahead, render.Small, render.InkPlain)
	losses := fmt.Sprintf("You lose about %.1f CV, and they %.1f", now.AttackerLoss, now.DefenderLoss)
	b.Label(r, losses, render.Small, render.InkMuted)
}
