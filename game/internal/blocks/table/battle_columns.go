package table

import (
	"math"
	"slices"
	"strconv"

	"triumph/game/internal/blocks/odds"
	"triumph/game/internal/blocks/table/pick"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

// firing returns the type whose turn it is, in what is being shown.
func (bb *battleBoard) firing() board.UnitType {
	kind, rolls := bb.stage.beat().Kind, bb.stage.battle.rolls
	switch {
	case !bb.Busy():
		return bb.view.Battle().Firing
	case (kind == rules.Fired || kind == rules.Suppressed || kind == rules.BlockHit) && len(rolls) > 0:
		return bb.board.Unit(rolls[0].Type).ActsWith
	}
	return 0
}

func (bb *battleBoard) buildColumn(r render.Rect, c column, size float64, lines int) {
	b := bb.b
	ground := render.Box{Rect: render.R(r.X+2, r.Y, r.W-4, r.H), Ink: render.InkShadow, Radius: 5, Fade: 0.78}
	ink := render.InkPlain
	switch {
	case c.kind == bb.firing():
		ground.Ink, ground.Fade, ink = render.InkGold, 0.84, render.InkGold
	case c.widest() == 0:
		ground.Fade, ink = 0.92, render.InkMuted
	}
	b.Add(ground)
	head := render.R(r.X+2, r.Y+2, r.W-4, 2*panelLine)
	if first, why := bb.firstIn(c); first != 0 {
		text := bb.board.Faction(first).Name + " first" + why
		b.Aligned(kit.CutBottom(new(head), panelLine), text, render.Small, render.FactionInk(first), render.Center)
		bb.explain("column/"+c.kind.String(), head, func() words.Tip {
			return words.Tip{Title: words.Capital(bb.words.Faction(first)) + " acts first here", Rule: "12.3", Lines: []string{
				"The defender does, unless the attacker has more of these: surprise, in the turn that it declares war; " +
					"and the type's first-fire technology." + words.Optics(bb.board),
			}}
		})
	}
	b.Aligned(kit.CutTop(&head, panelLine), c.name(), render.SmallBold, ink, render.Center)
	for i, cell := range c.cells {
		bb.buildCell(bb.row(r, bb.line.sides[i]), cell, size, lines)
	}
}

// buildCell stands one side's blocks of a type together. Those that have gone leave their places empty.
func (bb *battleBoard) buildCell(r render.Rect, cell []fighter, size float64, lines int) {
	across := (len(cell) + lines - 1) / lines
	var standing []rules.Block
	var invaders, targets render.Rect
	for i, u := range cell {
		along := float64(i%across) - float64(across-1)/2
		down := float64(i/across) - float64((len(cell)-1)/across)/2
		at := whole(r.Center().Add(render.Pt(along*(size+blockGap), down*(size+2)-9/float64(lines*lines))))
		bb.places[u.ID] = at
		place := render.Around(at, size, size)
		if u.gone {
			bb.b.Add(render.Box{Rect: place.Inset(3), Ink: render.InkMuted, Radius: 4, Stroke: 1, Fade: 0.7})
			continue
		}
		if u.Invader {
			invaders = invaders.Union(place)
		}
		standing = append(standing, u.Block)
		if bb.buildFighter(u.Block, at, size) {
			targets = targets.Union(place)
		}
	}
	if !targets.Empty() { // a red glow alone is lost on red wood
		sight := render.Around(render.Pt(targets.Right()+2, targets.Center().Y+2), 17, 17) // clear of the pips
		bb.b.Add(render.Box{Rect: sight, Ink: render.InkShadow, Radius: 10},
			render.Icon{Rect: sight.Inset(1), Symbol: render.SymbolTarget, Ink: render.InkGold})
	}
	if standing == nil {
		return
	}
	tag := bb.aimTag(standing[0])
	tag.At = whole(render.Pt(r.Center().X, r.Bottom()-9))
	if !invaders.Empty() {
		landing := render.Tag{At: whole(render.Pt(invaders.Center().X, tag.At.Y)), Text: "landing"}
		tag.At.Y = r.Y - 2
		bb.b.Add(landing)
	} else if tech := bb.techOf(standing[0]); tag.Text == "" && tech != 0 {
		tag.Text, tag.Ink = bb.words.Tech(tech), render.InkGood
		bb.b.Tip("battle/tech/"+standing[0].ID.String(), tag.Bounds(), bb.words.TechEffect(tech))
	}
	if tag.Text != "" {
		bb.b.Add(tag)
	}
}

// techOf returns the revealed technology that helps a block in this battle, or 0.
func (bb *battleBoard) techOf(u rules.Block) board.TechID {
	if u.Faction == board.Neutral || u.Type == 0 || odds.IsProxy(bb.board, u.Power) {
		return 0
	}
	v, kind := bb.shown(), bb.view.Fights(u.Type, u.Area)
	for _, enemy := range bb.line.fighters {
		if enemy.Faction == u.Faction || enemy.gone || enemy.Type == 0 {
			continue
		}
		if tech := v.ShotBy(u, bb.classOf(enemy.Block)).Tech; tech != 0 {
			return tech
		}
	}
	return bb.firstFire(u.Faction, kind)
}

func (bb *battleBoard) firstFire(f board.FactionID, kind board.UnitType) board.TechID {
	for id := range bb.shown().Faction(f).Revealed.All() {
		if tech := bb.board.Tech(id); tech.Effect == board.FirstFire && tech.Unit == kind {
			return id
		}
	}
	return 0
}

// firstIn returns which of two sides acts first in a column, or 0 if that does not arise,
// and whether that is by surprise.
func (bb *battleBoard) firstIn(c column) (first board.FactionID, why string) {
	attacker, present := bb.stage.battle.attacker, []board.FactionID{}
	for i, cell := range c.cells {
		if slices.ContainsFunc(cell, func(u fighter) bool { return !u.Invader }) { // invaders do not fire (12.61)
			present = append(present, bb.line.sides[i])
		}
	}
	if len(present) != 2 || !slices.Contains(present, attacker) || c.kind >= board.Convoy ||
		bb.stage.battle.opening == rules.SneakFireBegan {
		return 0, ""
	}
	defender := present[1-slices.Index(present, attacker)]
	attackerFirst := func(surprise bool) bool {
		return bb.shown().ActsFirst(c.kind, bb.standing(c, attacker), bb.standing(c, defender), surprise)
	}
	switch turn := bb.shown().Turn(); {
	case attackerFirst(false):
		return attacker, ""
	case attackerFirst(turn.Surprise && turn.Faction == attacker):
		return attacker, ": surprise"
	}
	return defender, ""
}

// standing returns one side's blocks in a column.
func (bb *battleBoard) standing(c column, f board.FactionID) (blocks []rules.Block) {
	for _, u := range c.cells[slices.Index(bb.line.sides, f)] {
		blocks = append(blocks, u.Block)
	}
	return blocks
}

func (bb *battleBoard) classOf(u rules.Block) board.Class {
	return bb.board.Unit(bb.view.Fights(u.Type, u.Area)).Class
}

func (bb *battleBoard) fighterSpots(u rules.Block) []pick.Spot {
	spots := []pick.Spot{pick.Block(u.ID), pick.Faction(u.Faction)}
	if u.Fighting && u.Type != 0 {
		spots = append(spots, pick.Class(u.Faction, bb.classOf(u)))
	}
	return spots
}

// buildFighter adds a block, and reports whether a click would fire at it.
func (bb *battleBoard) buildFighter(u rules.Block, at render.Point, size float64) bool {
	item := face(u)
	item.At, item.Size, item.Moved = at, size, false
	target := kit.Target{Name: "battle/" + u.ID.String(), Rect: item.Bounds()}
	whyNot := func() words.Sentence { return bb.why.target(u) }
	item.Glow = bb.choice.offer(&target, whyNot, bb.fighterSpots(u)...)
	if shot, dice := bb.aim(u); dice > 0 && shot.Firepower == 0 {
		item.Glow = render.NoGlow
	}
	item.Dull = item.Glow == render.NoGlow && (u.Acted || u.Waiting)
	offered := target.Data != nil
	bb.tips.offer(bb.b, target.Name, func() tip {
		about := aboutBlock(bb.view, u.ID)
		about.does = bb.shotAt(u)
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
	return item.Glow == render.GlowAttack && offered
}

// aim returns the acting block's shot at a target, and its dice; none if that is no target.
func (bb *battleBoard) aim(target rules.Block) (shot rules.Shot, dice int) {
	acting := bb.choice.last()
	if acting.Kind != pick.BlockSpot || !target.Fighting || target.Type == 0 ||
		bb.choice.here().At(pick.Class(target.Faction, bb.classOf(target))) == nil {
		return rules.Shot{}, 0
	}
	u := bb.view.Block(acting.Block)
	shot = bb.view.ShotBy(u, bb.classOf(target))
	return shot, u.CV * max(1, shot.DicePerCV)
}

// aimTag says what the acting block needs to hit a target.
func (bb *battleBoard) aimTag(target rules.Block) render.Tag {
	shot, dice := bb.aim(target)
	switch {
	case dice == 0:
		return render.Tag{}
	case shot.Firepower == 0:
		return render.Tag{Text: "cannot be hit", Ink: render.InkMuted}
	}
	return render.Tag{Text: "You hit on " + hitsOn(shot.Firepower), Ink: render.InkGold}
}

func (bb *battleBoard) shotAt(target rules.Block) []string {
	shot, dice := bb.aim(target)
	if shot.Firepower == 0 {
		return nil
	}
	return []string{
		"Click to roll " + words.Count(dice, "die") + " at its side's " + words.Class(bb.classOf(target)) +
			": each " + hitsOn(shot.Firepower) + " hits.",
		"The chance of at least one hit is " + words.Percent(1-math.Pow(1-float64(shot.Firepower)/6, float64(dice))) + ".",
	}
}

func hitsOn(firepower int) string {
	if firepower == 1 {
		return "1"
	}
	return "1–" + strconv.Itoa(firepower)
}
