package table

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"triumph/game/internal/blocks/table/pick"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

// battleBoard shows the battle that the stage is acting out.
type battleBoard struct{ *Table }

const (
	battleHead   = 38
	columnHead   = 20
	sideLabel    = 150
	diceTray     = 250
	columnMargin = 12
	columnWidth  = 84
)

// fighters returns the blocks in the battle's area, and the sides with the attacker first.
func (bb *battleBoard) fighters() (blocks []rules.Block, sides []board.FactionID) {
	battle := &bb.stage.battle
	for _, u := range &bb.stage.blocks {
		if u.Area == battle.area {
			blocks = append(blocks, u)
			if !slices.Contains(battle.sides, u.Faction) {
				battle.sides = append(battle.sides, u.Faction)
			}
		}
	}
	slices.SortFunc(blocks, byPlace)
	slices.SortFunc(battle.sides, func(a, b board.FactionID) int {
		return cmp.Or(cmp.Compare(count(a != battle.attacker), count(b != battle.attacker)), cmp.Compare(a, b))
	})
	return blocks, battle.sides
}

func (bb *battleBoard) rowHeight(sides int) float64 {
	return either(sides > 2, 62.0, 78) + 22*count(bb.b.Bounds().H >= tallScreen)
}

func (bb *battleBoard) height() float64 {
	_, sides := bb.fighters()
	return battleHead + columnHead + float64(max(2, len(sides)))*bb.rowHeight(len(sides)) + kit.Gap
}

// column is a place in the firing order. After the types come the groups that wait.
type column struct {
	kind    board.UnitType
	waiting bool
}

func (bb *battleBoard) columnOf(u rules.Block) column {
	if u.Waiting || u.Type == 0 {
		return column{board.Convoy + 1, u.Waiting}
	}
	return column{kind: bb.view.Fights(u.Type, u.Area)}
}

func (bb *battleBoard) classOf(u rules.Block) board.Class {
	return bb.board.Unit(bb.view.Fights(u.Type, u.Area)).Class
}

// build shows both sides in firing order, and the dice.
func (bb *battleBoard) build(r render.Rect) {
	b := bb.b
	b.Panel(r, either(bb.board.Area(bb.stage.battle.area).IsSea(), render.BlueBaize, render.Baize))
	r = render.R(r.X+kit.Pad, r.Y, r.W-2*kit.Pad, r.H-kit.Gap)
	bb.buildHead(kit.CutTop(&r, battleHead))
	bb.buildDice(kit.CutRight(&r, diceTray))
	kit.CutRight(&r, kit.Gap)

	blocks, sides := bb.fighters()
	height := bb.rowHeight(len(sides))
	labels := kit.CutLeft(&r, sideLabel)
	kit.CutTop(&labels, columnHead)
	for _, f := range sides {
		bb.buildSideLabel(kit.CutTop(&labels, height).Inset(3), f, blocks)
	}

	cells := map[column][][]rules.Block{}
	var columns []column
	for _, u := range blocks {
		c := bb.columnOf(u)
		if cells[c] == nil {
			cells[c], columns = make([][]rules.Block, len(sides)), append(columns, c)
		}
		row := slices.Index(sides, u.Faction)
		cells[c][row] = append(cells[c][row], u)
	}
	slices.SortFunc(columns, func(a, b column) int {
		return cmp.Or(cmp.Compare(a.kind, b.kind), cmp.Compare(count(a.waiting), count(b.waiting)))
	})
	widths := func(size float64, lines int) (each []float64, total float64) {
		for _, c := range columns {
			most := len(slices.MaxFunc(cells[c], func(a, b []rules.Block) int { return len(a) - len(b) }))
			w := max(columnWidth, float64((most+lines-1)/lines)*(size+6)+columnMargin)
			each, total = append(each, w), total+w
		}
		return each, total
	}
	size, lines := height-26, 1
	for _, total := widths(size, lines); total > r.W && size > 24; _, total = widths(size, lines) {
		if size -= 2; size <= height/2-6 {
			lines = 2
		}
	}
	each, total := widths(size, lines)
	spare := math.Floor(max(0, min((r.W-total)/float64(max(1, len(columns))), 90)))
	for i, c := range columns {
		bb.buildColumn(kit.CutLeft(&r, each[i]+spare), c, cells[c], size, lines)
	}
}

func (bb *battleBoard) buildHead(r render.Rect) {
	battle := &bb.stage.battle
	row := kit.Centered(r, r.W, 28)
	var buttons []kit.Button
	if path := bb.choice.path; bb.view.Pending().Kind == rules.CombatAction && len(path) > 0 && !bb.stage.watching {
		acting := bb.choice.tree.At(path[0])
		for _, s := range acting.Of(pick.ButtonSpot) {
			buttons = append(buttons, bb.choice.actionButton(s.Action))
		}
		if acting.At(pick.Leave()) != nil {
			leave := bb.choice.button("retreat", "Retreat…", pick.Leave())
			leave.Icon, leave.Tip = render.SymbolFlag, "Leave the battle instead of firing: the places that this block may go light up on the map."
			buttons = append(buttons, leave)
		}
	}
	if subs := bb.choice.here().Of(pick.BlockSpot); bb.view.Pending().Kind == rules.EscapeSubs && len(subs) == 1 {
		buttons = append(buttons, bb.choice.button("escape", "Escape", subs[0]))
	}
	bb.b.ButtonsRight(&row, buttons...)
	title := "Battle " + either(bb.board.Area(battle.area).IsSea(), "of ", "for ") + bb.words.Area(battle.area)
	bb.write(&row, title, render.Heading, render.InkGold, kit.Pad)
	bb.b.Label(row, strings.TrimSpace(bb.status()+" "+bb.help()), render.Body, render.InkPlain)
}

// status says how the battle stands.
func (bb *battleBoard) status() string {
	battle := &bb.stage.battle
	blocks, _ := bb.fighters()
	blocks = slices.DeleteFunc(blocks, func(u rules.Block) bool { return u.Escaped })
	losses := func() string { return bb.losses(bb.events()[:max(0, len(bb.events())-len(bb.stage.beats))]) }
	switch {
	case battle.end.Kind != 0:
		return bb.words.Event(battle.end).Text + " " + losses()
	case len(blocks) > 0 && blocks[0].Faction == blocks[len(blocks)-1].Faction:
		return "No enemy of " + bb.words.Faction(blocks[0].Faction) + " is left. " + losses()
	case battle.round == 0:
		return ""
	case bb.board.Area(battle.area).IsSea():
		return fmt.Sprintf("Round %d. At sea the fight goes on until one side is gone.", battle.round)
	}
	return "One round. Types act from left to right."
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
	case kind == rules.TakeHit:
		return "Click the block that takes the hit."
	case kind == rules.JoinBattle:
		return "Click a block of the group that joins."
	}
	return ""
}

// losses says what each side has lost in the last battle of some events.
func (bb *battleBoard) losses(events []rules.Event) string {
	var lost [board.Neutral + 1]int
	for _, e := range sinceBattleBegan(events) {
		lost[e.Faction] += e.Count * int(count(e.Kind == rules.BlockHit))
	}
	var sides []string
	for f, cv := range lost {
		if cv > 0 {
			sides = append(sides, fmt.Sprintf("%s lost %d CV", bb.words.Faction(board.FactionID(f)), cv))
		}
	}
	return words.Capital(cmp.Or(words.List(sides), "nobody was hit")) + "."
}

func (bb *battleBoard) buildSideLabel(r render.Rect, f board.FactionID, blocks []rules.Block) {
	b := bb.b
	b.Add(render.Panel{Rect: r, Surface: render.Plate, Accent: render.FactionInk(f)})
	target := kit.Target{Name: "battle/" + bb.board.Faction(f).Key, Rect: r}
	if glow := bb.choice.offer(&target, nil, pick.Faction(f)); glow != render.NoGlow {
		b.Add(render.Halo{Rect: r, Glow: glow})
	}
	b.Target(target)
	r = kit.Centered(r, r.W-20, 38)
	if f != board.Neutral {
		bb.emblem(&r, f, 30, false)
		kit.CutLeft(&r, 2)
	}
	strength := 0
	for _, u := range blocks {
		strength += u.CV * int(count(u.Faction == f && !u.Waiting))
	}
	role := either(f == bb.stage.battle.attacker, "attacks", "defends")
	if battle := bb.view.Battle(); battle.Round > 0 && f != battle.Attacker && !slices.Contains(battle.Defenders, f) && !bb.Busy() {
		role = "sits out"
	}
	b.Label(kit.CutTop(&r, 20), bb.board.Faction(f).Name, render.Bold, render.FactionInk(f))
	b.Label(r, fmt.Sprintf("%s, %d CV", role, strength), render.Small, render.InkPlain)
}

func (bb *battleBoard) buildColumn(r render.Rect, c column, rows [][]rules.Block, size float64, lines int) {
	b := bb.b
	firing := bb.view.Battle().Firing
	if e := bb.stage.beat(); bb.Busy() {
		firing = either(e.Kind == rules.Fired || e.Kind == rules.BlockHit, bb.stage.battle.roll.Type, 0)
	}
	now := c.kind == firing
	b.Add(render.Box{Rect: render.R(r.X+2, r.Y, r.W-4, r.H), Ink: either(now, render.InkGold, render.InkShadow), Radius: 5, Fade: 0.84})
	name := either(c.waiting, "Waiting", shortName(c.kind%(board.Convoy+1)))
	if first := bb.firstIn(c, rows); first != 0 {
		if long := name + ": " + bb.board.Faction(first).Name + " first"; render.SmallBold.Width(long) < r.W-10 {
			name = long
		}
		bb.explain("column/"+c.kind.String(), render.R(r.X, r.Y, r.W, columnHead), func() words.Tip {
			return words.Tip{Title: words.Capital(bb.words.Faction(first)) + " acts first here", Rule: "12.3", Lines: []string{
				"The defender does, unless the attacker has more of these: surprise, in the turn that it declares war; and the type's first-fire technology.",
			}}
		})
	}
	b.Aligned(kit.CutTop(&r, columnHead), name, render.SmallBold, either(now, render.InkGold, render.InkPlain), render.Center)
	for _, row := range rows {
		cell := kit.CutTop(&r, bb.rowHeight(len(rows)))
		across := (len(row) + lines - 1) / lines
		for i, u := range row {
			down := float64(i/across) - float64((len(row)-1)/across)/2
			at := cell.Center().Add(render.Pt((float64(i%across)-float64(across-1)/2)*(size+6), down*(size+4)-4*count(lines == 1)))
			bb.buildFighter(u, whole(at), size)
		}
		if len(row) > 0 {
			bb.buildChance(row, render.Pt(cell.Center().X, cell.Bottom()-8))
		}
	}
}

// firstIn returns which of two sides acts first in a column, or 0 if that does not arise.
func (bb *battleBoard) firstIn(c column, rows [][]rules.Block) board.FactionID {
	if len(rows) != 2 || len(rows[0]) == 0 || len(rows[1]) == 0 || c.kind >= board.Convoy {
		return 0
	}
	attacker, defender := rows[0][0].Faction, rows[1][0].Faction
	turn := bb.view.Turn()
	surprise := turn.Surprise && turn.Faction == attacker
	return either(rules.AttackerFirst(bb.board, c.kind, bb.view.Faction(attacker).Revealed, bb.view.Faction(defender).Revealed, surprise), attacker, defender)
}

func (bb *battleBoard) fighterSpots(u rules.Block) []pick.Spot {
	spots := []pick.Spot{pick.Block(u.ID), pick.Faction(u.Faction)}
	if u.Fighting && u.Type != 0 {
		spots = append(spots, pick.Class(u.Faction, bb.classOf(u)))
	}
	return spots
}

func (bb *battleBoard) buildFighter(u rules.Block, at render.Point, size float64) {
	item := face(u)
	item.At, item.Size, item.Moved = at, size, false
	target := kit.Target{Name: "battle/" + u.ID.String(), Rect: item.Bounds()}
	whyNot := func() words.Sentence { return bb.why.target(u) }
	item.Glow = bb.choice.offer(&target, whyNot, bb.fighterSpots(u)...)
	if acting := bb.view.Block(bb.choice.last().Block); item.Glow == render.GlowAttack && bb.view.Shot(acting.Faction, acting.Type, bb.classOf(u), u.Area).Firepower == 0 {
		item.Glow = render.NoGlow
	}
	item.Dull = item.Glow == render.NoGlow && (u.Acted || u.Invader)
	offered := target.Data != nil
	bb.tips.offer(bb.b, target.Name, func() tip {
		about := aboutBlock(bb.view, u.ID)
		if !offered && bb.deciding() && !bb.stage.watching {
			about.whyNot = whyNot()
		}
		return about
	})
	bb.mapPart.giveMenu(u, &item, &target)
	bb.stage.act(u.ID, &item)
	if e := bb.stage.beat(); e.Block == u.ID && shows[e.Kind].motion == turning {
		item.Glow = render.GlowAttack
	}
	bb.b.Target(target)
	bb.b.Add(item)
}

// buildChance says what the acting block needs to hit a target, and how likely that is.
// Under blocks that are no target, it says why any of them will not fire.
func (bb *battleBoard) buildChance(blocks []rules.Block, at render.Point) {
	target := blocks[0]
	if bb.choice.last().Kind != pick.BlockSpot || !target.Fighting || target.Type == 0 || bb.choice.here().At(pick.Class(target.Faction, bb.classOf(target))) == nil {
		if slices.ContainsFunc(blocks, func(u rules.Block) bool { return u.Invader }) {
			bb.b.Add(render.Tag{At: whole(at), Text: "landing"})
		}
		return
	}
	u := bb.view.Block(bb.choice.last().Block)
	shot := bb.view.Shot(u.Faction, u.Type, bb.classOf(target), u.Area)
	if shot.Firepower == 0 {
		bb.b.Add(render.Tag{At: whole(at), Text: "cannot hit", Ink: render.InkMuted})
		return
	}
	chance := 1 - math.Pow(1-float64(shot.Firepower)/6, float64(u.CV*shot.DicePerCV))
	bb.b.Add(render.Tag{At: whole(at), Text: "on " + hitsOn(shot.Firepower) + ": " + percent(chance), Ink: render.InkGold})
}

func hitsOn(firepower int) string { return either(firepower == 1, "1", "1–"+strconv.Itoa(firepower)) }

// buildDice shows the latest roll, tumbling while it is new.
func (bb *battleBoard) buildDice(r render.Rect) {
	b, roll := bb.b, bb.stage.battle.roll
	b.Add(render.Panel{Rect: r, Surface: render.Well})
	r = r.Inset(10)
	if roll.Kind == 0 {
		b.Aligned(r, "No dice have been rolled.", render.Italic, render.InkMuted, render.Center)
		return
	}
	dice := roll.Dice[:]
	if n := slices.Index(dice, 0); n >= 0 {
		dice = dice[:n]
	}
	tumble := bb.stage.tumble()
	b.Aligned(kit.CutTop(&r, 20), words.Capital(bb.words.Block(roll.Power, roll.Type, roll.CV)), render.Bold, render.FactionInk(roll.Faction), render.Center)
	b.Aligned(kit.CutTop(&r, 18), "at "+words.Class(roll.Class)+either(roll.Value == 0, ", which it cannot hit", ", hitting on "+hitsOn(roll.Value)), render.Small, render.InkPlain, render.Center)
	result := kit.CutBottom(&r, 24)
	const across, step = 4, 46.0
	for i, pips := range dice {
		row, inRow := i/across, min(across, len(dice)-i/across*across)
		at := r.Center().Add(render.Pt((float64(i%across)-float64(inRow-1)/2)*step, (float64(row)-float64((len(dice)-1)/across)/2)*step))
		die := render.Die{At: whole(at), Size: 38, Pips: int(pips), Outcome: either(int(pips) <= roll.Value, render.Hit, render.Miss)}
		if tumble > 0 {
			die.Outcome, die.Pips = render.Rolling, 1+(int(pips)+i+int(tumble*9)*5)%6
			die.Turn, die.At.X = tumble*tumble*float64(3+i%3), at.X-tumble*tumble*float64(30+9*(i%3))
		}
		b.Add(die)
	}
	if tumble == 0 {
		b.Aligned(result, either(roll.Count == 0, "No hits", words.Count(roll.Count, "hit")), render.Heading, either(roll.Count == 0, render.InkMuted, render.InkGold), render.Center)
	}
}
