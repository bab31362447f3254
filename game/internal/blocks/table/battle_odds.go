package table

import (
	"reflect"
	"slices"

	"triumph/game/internal/blocks/odds"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

// calculatorKey opens the calculator for the area under the pointer.
const calculatorKey kit.Key = "B"

// Study is a battle for the calculator to open with.
type Study struct {
	Title  string
	Battle odds.Battle
	Sides  [2]board.FactionID // the attacker and the defender
}

func (fc *forecaster) study(area board.AreaID) Study {
	own := fc.own()
	s := Study{Title: fc.words.BattleName(area), Battle: fc.battleIn(area), Sides: [2]board.FactionID{own, board.Neutral}}
	for u := range fc.view.BlocksIn(area) {
		if u.Faction != own && !u.Escaped {
			s.Sides[1] = u.Faction
			if u.CV == 0 {
				s.Title = fc.words.BattleName(area) + ", with a guess at the hidden blocks"
			}
		}
	}
	if s.Sides[1] == board.Neutral && len(s.Battle.Attacker.Units) == 0 && fc.view.Occupied(own).Has(area) {
		s.Sides = [2]board.FactionID{fc.why.rival(), own}
	}
	return s
}

// battleIn returns the battle that the player would want to study in an area: their attack on it by the blocks
// that are there and those selected or, failing both, next door. If it holds no rival, their blocks defend it.
func (fc *forecaster) battleIn(area board.AreaID) odds.Battle {
	own, group := fc.own(), fc.choice.group
	there := odds.Seen(fc.view, own, area)
	if len(there.Defender.Units) == 0 && group == nil {
		return odds.Battle{Field: there.Field, Defender: there.Attacker}
	}
	if len(there.Attacker.Units) == 0 && group == nil {
		for u := range fc.view.Blocks() {
			if u.Faction == own && u.Type != 0 && u.Type != board.Fortress && fc.wouldJoin(u, area) {
				group = append(group, u.ID)
			}
		}
	}
	return odds.Seen(fc.view, own, area, fc.imagined(group, area)...)
}

// wouldJoin reports whether a block is next to an area, and of a kind that attacks there.
func (fc *forecaster) wouldJoin(u rules.Block, area board.AreaID) bool {
	kind := fc.board.Unit(u.Type)
	suited := kind.Class == board.AirClass || (kind.Class == board.GroundClass) != fc.board.Area(area).IsSea()
	return suited && fc.board.Between(u.Area, area) != 0
}

// calculatorItem opens the calculator, filled in for an area.
func (fc *forecaster) calculatorItem(area board.AreaID) kit.MenuItem {
	return kit.MenuItem{
		Label: "Odds of a battle here", Icon: render.SymbolTarget, Note: string(calculatorKey),
		Disabled: fc.links.Odds == nil, OnClick: func() { fc.openCalculator(area) },
	}
}

func (fc *forecaster) openCalculator(area board.AreaID) {
	if area != 0 && fc.links.Odds != nil {
		fc.links.Odds(fc.study(area))
	}
}

// openAtPointer opens the calculator for the area under the pointer, or else for the battle being fought.
func (fc *forecaster) openAtPointer() {
	area := fc.stage.battle.area
	if fc.boardView.camera.View.Contains(fc.b.Pointer()) {
		area = fc.areaUnderPointer()
	}
	fc.openCalculator(area)
}

// openingOdds is how a battle stood before its first shot.
type openingOdds struct {
	battle odds.Battle
	take   float64
}

// opening tells the attacker's chance at the start of a land battle between two sides, or nothing.
// A raid has none to tell, since only ground units take land.
func (bb *battleBoard) opening() string {
	v, scene := bb.shown(), &bb.stage.battle
	troops := func(u fighter) bool {
		return u.Faction == scene.attacker && bb.board.Unit(u.Type).Class == board.GroundClass
	}
	if len(bb.line.sides) != 2 || !slices.ContainsFunc(bb.line.fighters, troops) {
		return ""
	}
	battle := odds.Battle{
		AttackerOwns: v.Area(scene.area).Control == scene.attacker,
		Surprise:     v.Turn().Surprise && v.Turn().Faction == scene.attacker,
	}
	for _, u := range bb.line.fighters {
		side := &battle.Defender
		if u.Faction == scene.attacker {
			side = &battle.Attacker
		}
		if u.Faction != board.Neutral {
			side.Techs, side.Power = v.Faction(u.Faction).Revealed, bb.board.Faction(u.Faction).GreatPower
		}
		side.Units = append(side.Units, odds.Unit{
			Type: u.Type, CV: bb.line.firstStrength(u), Landing: u.Invader, Proxy: odds.IsProxy(bb.board, u.Power),
		})
	}
	if !reflect.DeepEqual(battle, bb.opened.battle) {
		bb.opened = openingOdds{battle, odds.Of(bb.board, battle).Take}
	}
	return "One round. The attacker's chance was " + words.Percent(bb.opened.take) + " at the start."
}

// firstStrength returns the CV with which a block began the battle.
func (l lineUp) firstStrength(u fighter) int {
	for _, e := range l.events {
		if e.Kind == rules.BlockHit && e.Block == u.ID {
			return e.CV + e.Count
		}
	}
	return u.CV
}
