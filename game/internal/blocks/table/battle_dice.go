package table

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
)

const hitsWidth = 112

// buildDice rolls the latest dice in the lane in front of those who fire, and says what they did.
func (bb *battleBoard) buildDice(field render.Rect) {
	rolls := bb.stage.battle.rolls
	if len(rolls) == 0 || !slices.Contains(bb.line.sides, rolls[0].Faction) {
		return
	}
	row := bb.row(field, rolls[0].Faction)
	lane := render.R(field.X+4, row.Bottom(), field.W+deadTray-4, diceLane)
	if len(bb.line.sides) > 1 && rolls[0].Faction == bb.line.sides[len(bb.line.sides)-1] {
		lane.Y = row.Y - diceLane
	}
	var all render.Rect
	rolls = slices.SortedFunc(slices.Values(rolls), func(a, b rules.Event) int {
		return int(bb.places[a.Block].X - bb.places[b.Block].X)
	})
	for _, roll := range rolls {
		all = all.Union(bb.buildRoll(roll, lane, len(rolls) == 1, all.Right()))
	}
	if bb.stage.tumble() == 0 {
		bb.buildHits(rolls, all)
	}
}

// buildRoll lays one block's dice in front of it, but not left of some x, and returns the room that they take.
func (bb *battleBoard) buildRoll(roll rules.Event, lane render.Rect, alone bool, leftmost float64) render.Rect {
	dice := roll.Dice[:]
	if n := slices.Index(dice, 0); n >= 0 {
		dice = dice[:n]
	}
	step, across := 21.0, (len(dice)+1)/2
	if alone && len(dice) <= 4 {
		step, across = 36, len(dice)
	}
	r := render.Around(render.Pt(bb.places[roll.Block].X, lane.Center().Y), step*float64(across), lane.H)
	r.X = max(lane.X, min(r.X, lane.Right()-hitsWidth-r.W))
	if !alone {
		r.X = max(bb.places[roll.Block].X-r.W/2, leftmost+blockGap)
	}
	tumble := bb.stage.tumble()
	for i, pips := range dice {
		down := float64(i/across) - float64((len(dice)-1)/across)/2
		die := render.Die{
			At:   whole(render.Pt(r.X+step*(float64(i%across)+0.5), r.Center().Y+step*down)),
			Size: math.Round(step * 0.78), Pips: int(pips), Outcome: render.Miss,
		}
		switch {
		case tumble > 0 && bb.stage.begun:
			die.Outcome, die.Pips = render.Rolling, 1+(int(pips)+i+int(tumble*9)*5)%6
			die.Turn = tumble * tumble * float64(3+i%3)
			die.At = die.At.Lerp(bb.places[roll.Block], tumble*tumble)
		case die.Pips == 6 && roll.Kind == rules.Suppressed: // it is no mere miss
			die.Outcome = render.Rolling
		case die.Pips <= roll.Value:
			die.Outcome = render.Hit
		}
		bb.b.Add(die)
	}
	return r
}

// buildHits says beside the dice what they needed and what they scored.
func (bb *battleBoard) buildHits(rolls []rules.Event, dice render.Rect) {
	hits, needs := 0, "needs "+hitsOn(rolls[0].Value)
	var told []string
	for _, roll := range rolls {
		if hits += roll.Count; roll.Value != rolls[0].Value || roll.Value == 0 {
			needs = ""
		}
		told = append(told, bb.words.Event(roll).Text)
	}
	result, ink := words.Count(hits, "hit"), render.InkGold
	if hits == 0 {
		result, ink = "No hits", render.InkMuted
	}
	r := render.R(dice.Right()+4, dice.Y+1, hitsWidth-4, dice.H-2)
	bb.b.Tip("dice", dice.Union(r), strings.Join(told, "\n"))
	bb.b.Label(kit.CutTop(&r, 20), result, render.Heading, ink)
	firer := rolls[0].Faction
	if last := rolls[len(rolls)-1]; last.Kind == rules.Suppressed && words.Sixes(last) > 0 {
		bb.b.Label(r, fmt.Sprintf("+%d by 6s", words.Sixes(last)), render.Small, render.InkWarning)
		return
	}
	bb.b.Label(r, strings.TrimSpace(bb.board.Faction(firer).Name+" "+needs), render.Small, render.FactionInk(firer))
}
