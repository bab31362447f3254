package table

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"triumph/game/internal/blocks/table/pick"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

// battleBoard shows the battle that the stage is acting out: a row for each side, a column
// for each type in firing order, and between the rows a lane for the dice.
type battleBoard struct {
	*Table
	line   lineUp                         // in this build
	places map[rules.BlockID]render.Point // of the blocks, in this build
	opened openingOdds
}

const (
	battleHead = 36
	columnHead = 39
	sideLabel  = 156
	deadTray   = 132
	diceLane   = 38
)

func (bb *battleBoard) rowHeight(sides int) float64 {
	height := 75.0
	if sides > 2 {
		height = 58
	}
	if bb.b.Bounds().H >= tallScreen {
		height += 16
	}
	return height
}

func (bb *battleBoard) height() float64 {
	sides := max(2, len(bb.lineUp().sides))
	return battleHead + columnHead + float64(sides)*(bb.rowHeight(sides)+diceLane) - diceLane + kit.Gap
}

// row returns where one side stands, within the columns' rectangle.
func (bb *battleBoard) row(r render.Rect, f board.FactionID) render.Rect {
	height := bb.rowHeight(len(bb.line.sides))
	return render.R(r.X, r.Y+columnHead+float64(slices.Index(bb.line.sides, f))*(height+diceLane), r.W, height)
}

func (bb *battleBoard) build(r render.Rect) {
	cloth := render.Baize
	if bb.board.Area(bb.stage.battle.area).IsSea() {
		cloth = render.BlueBaize
	}
	bb.line, bb.places = bb.lineUp(), map[rules.BlockID]render.Point{}
	bb.b.Panel(r, cloth)
	r = render.R(r.X+12, r.Y, r.W-24, r.H-kit.Gap)
	bb.buildHead(kit.CutTop(&r, battleHead))
	labels, trays := kit.CutLeft(&r, sideLabel), kit.CutRight(&r, deadTray)
	r = render.R(r.X+4, r.Y, r.W-8, r.H)
	bb.b.Aligned(kit.CutTop(new(trays), 22), "Destroyed", render.SmallBold, render.InkMuted, render.Center)
	for _, f := range bb.line.sides {
		bb.buildSideLabel(bb.row(labels, f), f)
		bb.buildDead(bb.row(trays, f), f)
	}
	widths, size, lines := bb.line.fit(r.W, bb.rowHeight(len(bb.line.sides))-23)
	field := r
	for i, c := range bb.line.columns {
		bb.buildColumn(kit.CutLeft(&r, widths[i]), c, size, lines)
	}
	if bb.stage.battle.sweep() {
		bb.buildPartisans(field)
	}
	if verdict := bb.verdict(); verdict != "" {
		bb.buildVerdict(field, verdict)
	} else {
		bb.buildDice(field)
	}
}

func (bb *battleBoard) buildHead(r render.Rect) {
	row := kit.Centered(r, r.W, 28)
	var buttons []kit.Button
	if path := bb.choice.path; fires(bb.view.Pending().Kind) && len(path) > 0 && !bb.stage.watching {
		acting := bb.choice.tree.At(path[0])
		for _, s := range acting.Of(pick.ButtonSpot) {
			buttons = append(buttons, bb.choice.actionButton(s.Action))
		}
		if acting.At(pick.Leave()) != nil {
			leave := bb.choice.button("retreat", "Retreat…", pick.Leave())
			leave.Icon = render.SymbolFlag
			leave.Tip = "Leave the battle instead of firing: the places that this block may go light up on the map."
			buttons = append(buttons, leave)
		}
	}
	if subs := bb.choice.here().Of(pick.BlockSpot); bb.view.Pending().Kind == rules.EscapeSubs && len(subs) == 1 {
		buttons = append(buttons, bb.choice.button("escape", "Escape", subs[0]))
	}
	bb.b.ButtonsRight(&row, buttons...)
	bb.orders.buildRebasing(&row)
	bb.write(&row, bb.title(), render.Heading, render.InkGold, kit.Pad)
	bb.b.Label(row, strings.TrimSpace(bb.status()+" "+bb.help()), render.Body, render.InkPlain)
}

// victor returns the only side that is left in the battle, or 0.
func (bb *battleBoard) victor() (left board.FactionID) {
	for _, u := range bb.line.fighters {
		switch {
		case u.gone || u.Escaped:
		case left != 0 && u.Faction != left:
			return 0
		default:
			left = u.Faction
		}
	}
	return left
}

// verdict says how the battle has ended, as soon as it has: before the winner is asked whether to stay.
func (bb *battleBoard) verdict() string {
	end, victor := bb.stage.battle.end, bb.victor()
	rebasing := !bb.stage.watching && bb.view.Pending().Kind == rules.RebaseUnits
	switch {
	case bb.stage.battle.sweep():
		return bb.sweepVerdict()
	case end.Kind == 0 && !rebasing:
		return ""
	case end.Kind != 0:
		victor = end.Other
	}
	if victor == 0 {
		return "Neither side gives way"
	}
	return words.Capital(bb.words.Faction(victor)) + " wins the battle"
}

func (bb *battleBoard) buildVerdict(field render.Rect, verdict string) {
	losses := bb.words.Losses(words.LossesIn(bb.line.events))
	if bb.stage.battle.sweep() && words.LossesIn(bb.line.events).Total() == 0 {
		losses = ""
	}
	width := math.Ceil(render.Title.Width(verdict)+render.Body.Width(losses)) + 3*kit.Pad + 2
	above := bb.row(field, bb.line.sides[max(0, len(bb.line.sides)-2)])
	r := kit.Centered(render.R(field.X, above.Bottom(), field.W, diceLane), min(width, field.W), diceLane-2)
	bb.b.Add(render.Panel{Rect: r, Surface: render.Tooltip})
	kit.CutLeft(&r, kit.Pad)
	bb.write(&r, verdict, render.Title, render.InkGold, kit.Pad)
	bb.b.Label(r, losses, render.Body, render.InkPlain)
}

// status says how the battle stands.
func (bb *battleBoard) status() string {
	switch battle := &bb.stage.battle; {
	case battle.sweep() && bb.verdict() == "":
		return "Each hit removes a partisan, and each 6 makes a new one."
	case battle.opening == rules.SneakFireBegan:
		return "Aircraft and carriers fire once, unanswered."
	case battle.round == 0 || bb.verdict() != "":
		return ""
	case bb.board.Area(battle.area).IsSea():
		return fmt.Sprintf("Round %d. At sea the fight goes on until one side is gone.", battle.round)
	}
	return cmp.Or(bb.opening(), "One round. Types act from left to right.")
}

// help says what to click.
func (bb *battleBoard) help() string {
	switch kind, here := bb.view.Pending().Kind, bb.choice.here(); {
	case here.Of(pick.ClassSpot) != nil:
		return "Click a lit enemy to fire at it."
	case here.Of(pick.AreaSpot) != nil:
		return "Click a lit area to send the chosen block there."
	case here.Of(pick.BlockSpot) == nil:
	case kind == rules.EscapeSubs:
		return "Click a lit submarine to let it escape."
	case kind == rules.FireOnPartisans:
		return "Click the block that fires next."
	case kind == rules.TakeHit:
		return "Click the block that takes the hit."
	case kind == rules.JoinBattle:
		return "Click a block of the group that joins."
	}
	return ""
}

func (bb *battleBoard) buildSideLabel(r render.Rect, f board.FactionID) {
	b := bb.b
	b.Add(render.Panel{Rect: r, Surface: render.Plate, Accent: render.FactionInk(f)})
	target := kit.Target{Name: "battle/" + bb.board.Faction(f).Key, Rect: r}
	if glow := bb.choice.offer(&target, nil, pick.Faction(f)); glow != render.NoGlow {
		b.Add(render.Halo{Rect: r, Glow: glow})
	}
	b.Target(target)
	r = kit.Centered(r, r.W-18, 38)
	if f != board.Neutral {
		bb.emblem(&r, f, 30, false)
	}
	strength := 0
	for _, u := range bb.line.fighters {
		if u.Faction == f && !u.Waiting && !u.gone {
			strength += u.CV
		}
	}
	role := "defends"
	switch battle := bb.view.Battle(); {
	case f == bb.stage.battle.attacker:
		role = "attacks"
	case battle.Round > 0 && !slices.Contains(battle.Defenders, f) && !bb.Busy():
		role = "sits out"
	}
	bb.writeSide(new(kit.CutTop(&r, 20)), f)
	if bb.stage.battle.sweep() && f != bb.stage.battle.attacker {
		b.Label(r, words.Count(bb.stage.battle.partisans, "partisan"), render.Small, render.InkPlain)
		return
	}
	standing := fmt.Sprintf("%s, %d CV", role, strength)
	if !slices.ContainsFunc(bb.line.fighters, func(u fighter) bool { return u.Faction == f && !u.gone }) {
		standing = "no blocks left"
	} else if strength == 0 { // they have yet to be turned up
		standing = role
	}
	b.Label(r, standing, render.Small, render.InkPlain)
}

// buildDead lays a side's destroyed blocks in its tray.
func (bb *battleBoard) buildDead(r render.Rect, f board.FactionID) {
	bb.b.Add(render.Box{Rect: r, Ink: render.InkShadow, Radius: 4, Fade: 0.6})
	dead := slices.DeleteFunc(slices.Clone(bb.line.fighters), func(u fighter) bool { return u.Faction != f || !u.dead })
	const size = 34
	r = r.Inset(6)
	step := min(size+4, (r.W-size)/max(1, float64(len(dead)-1)))
	for i, u := range dead {
		block := render.Block{
			At: whole(render.Pt(r.X+size/2+step*float64(i), r.Center().Y)), Size: size,
			Power: u.Power, Type: u.Type, Facing: render.FaceUp, Dull: true,
		}
		if u.Type == 0 {
			block.Facing = render.FaceDown
		}
		bb.b.Tip("dead/"+u.ID.String(), block.Bounds(), "Destroyed: "+bb.words.Block(u.Power, u.Type, 0)+".")
		bb.b.Add(block)
	}
}
