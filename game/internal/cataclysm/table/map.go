package table

import (
	"cmp"
	"fmt"
	"slices"

	"triumph/game/internal/cataclysm/rules"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules/board"
)

// buildMap adds the map in play: what glows on it, its overlay and its tools.
func (t *Table) buildMap(r render.Rect) {
	mover := groupOf(t.s, t.mover())
	t.world.build(t.b, r, &scene{
		position: &t.story.shown, units: t.story.standing(), glows: t.overlay.glows(&t.story.shown.State),
		area: t.dressArea, tag: t.chanceTag,
		stack: func(groups []group, target *kit.Target) render.Glow {
			glow := t.dressPile(groups, target)
			if t.asked() && mover.power != rules.Nobody && slices.Contains(groups, mover) {
				return render.GlowSelected
			}
			return glow
		},
		under: func() {
			t.story.buildTrails()
			t.buildArrows(mover)
		},
	})
	t.b.Clip(r, t.story.buildBeat)
	row := toolsRow(r)
	t.b.ButtonsLeft(&row, t.world.theaterButtons()...)
	t.b.ButtonsRight(&row, append(t.overlay.buttons(t.b, t.s), t.world.ZoomButtons()...)...)
}

// toolsHeight is that of the strip along the map's top, where its buttons are.
const toolsHeight = 32

func toolsRow(r render.Rect) render.Rect { return render.R(r.X+6, r.Y+6, r.W-12, toolsHeight-6) }

// frame brings the camera to what a guide speaks of or a hint points at, or else to what can be clicked.
func (t *Table) frame() {
	w, note := &t.world, t.seat.Note()
	if len(t.choice.Pointed) > 0 && areaOf(t.board, t.choice.Pointed[0]) != rules.NoArea {
		w.wanted = areaOf(t.board, t.choice.Pointed[0])
	}
	if note.Text != t.desk.noted && !t.Watching() {
		t.desk.noted = note.Text
		if note.WholeMap {
			w.show(wholeWorld)
		} else if len(note.Scene) > 0 {
			w.show(theaterOf(t.board, t.board.Area(note.Scene[0])))
		}
	}
	if w.framed || !t.asked() || note.Hold {
		return
	}
	w.framed = true
	var areas []rules.Area
	for s := range t.choice.Lit {
		if a := areaOf(t.board, s); a != rules.NoArea {
			areas = append(areas, a)
		}
	}
	task := t.s.Pending()
	if mover := t.mover(); mover != rules.NoUnit {
		areas = []rules.Area{t.s.Units[mover].Area}
	} else if target := t.focus(); target != rules.NoArea {
		areas = []rules.Area{target}
	} else if len(areas) == 0 && (task.Step == rules.Holding || task.Step == rules.Converting) && task.Power != rules.USA {
		areas = append(areas, t.board.Powers[task.Power].Capital)
	}
	if len(areas) > 0 && !slices.ContainsFunc(areas, w.shows) {
		w.wanted = slices.Min(areas)
	}
}

// focus returns the area that the decision is about, if it is about one.
func (t *Table) focus() rules.Area {
	if len(t.choice.Made) > 0 && t.choice.Made[0].Kind() == "area" {
		return areaOf(t.board, t.choice.Made[0])
	}
	return cmp.Or(t.s.Operation.Target, t.s.Pending().Area)
}

func (t *Table) dressArea(a rules.Area, target *kit.Target) render.Glow {
	at := areaSpot(t.board, a)
	glow := t.offer(target, at)
	if t.choice.IsLit(at) && target.Tip != "" {
		if stakes := t.stakes(at); stakes != "" {
			target.Tip = stakes + "\n\n" + target.Tip
		} else if t.mover() != rules.NoUnit {
			target.Tip = ""
		}
	}
	switch e := t.story.now(); {
	case glow != render.NoGlow:
		return glow
	case slices.Contains(t.seat.Note().Things, "area "+t.board.Areas[a].ID):
		return render.GlowHint
	case e != nil && e.Area == a && e.Kind != rules.UnitMoved, e == nil && t.focus() == a:
		return render.GlowWarning
	}
	return render.NoGlow
}

// dressPile makes a pile answer for those of its units that can be clicked, or else for its area.
func (t *Table) dressPile(groups []group, target *kit.Target) render.Glow {
	name, area := target.Name, areaSpot(t.board, groups[0].area)
	if t.draft.verb() == rules.Attack {
		if glow := t.dressAttacker(groups, target); glow != render.NoGlow {
			return glow
		}
	}
	groups = slices.Compact(slices.Clone(groups))
	chosen := slices.DeleteFunc(slices.Clone(groups), func(g group) bool { return len(t.choice.After(g.spot(t.board))) == 0 })
	glow := t.offer(target, slices.Concat(chosen, groups)[0].spot(t.board))
	target.Name = name
	switch {
	case t.choice.IsLit(area):
		target.OnClick = func() { t.click(area) }
		if t.b.Hovered() == name {
			target.Tip = t.stakes(area)
		}
	case len(chosen) > 1:
		var items []kit.MenuItem
		for _, g := range chosen {
			items = append(items, kit.MenuItem{Label: t.desk.groupName(g), OnClick: func() { t.click(g.spot(t.board)) }})
		}
		// The keys reach each of them on the desk.
		target.OnClick, target.Data = func() { t.b.OpenMenu(t.b.Pointer(), items...) }, nil
	case len(chosen) == 0 && len(t.choice.After(named("policy", rules.Diplomacy), area))+len(t.choice.After(area)) > 0:
		target.OnClick = func() { t.click(area) }
	}
	return glow
}

// dressAttacker lets a click add a unit to the attack that is being drafted, or take its group out.
func (t *Table) dressAttacker(groups []group, target *kit.Target) render.Glow {
	for _, g := range t.draft.candidates(t.s) {
		if !slices.Contains(groups, g) {
			continue
		}
		sent := force(t.s, t.draft.chosen.Action)[g]
		target.OnClick = func() {
			if !t.draft.send(t.s, g, sent+1) {
				t.desk.send(g, 0)
			}
		}
		if sent > 0 {
			return render.GlowSelected
		}
		return render.GlowTarget
	}
	return render.NoGlow
}

// buildArrows shows where an attack comes from, or the move that a click would make.
func (t *Table) buildArrows(mover group) {
	if a := t.draft.chosen.Action; a.Verb == rules.Attack {
		look := render.Route{Glow: render.GlowAttack, Width: 4}
		for _, u := range unitsOf(a) {
			way := []board.AreaID{
				board.AreaID(t.s.Units[u].Area), board.AreaID(a.Via[0]), board.AreaID(a.Via[1]), board.AreaID(a.Area),
			}
			t.world.Path(slices.DeleteFunc(way, func(id board.AreaID) bool { return id == 0 })...).Draw(t.b, look)
		}
	}
	if to := t.hovered(); t.choice.Lit[to].Verb == rules.Move && to.Kind() == "area" {
		path := t.world.Path(board.AreaID(mover.area), board.AreaID(areaOf(t.board, to)))
		path.Draw(t.b, render.Route{Glow: render.GlowMove, Width: 4})
	}
}

// chanceTag gives a lit target of a roll its chance.
func (t *Table) chanceTag(a rules.Area) string {
	at := areaSpot(t.board, a)
	if verb := t.choice.Lit[at].Verb; verb != rules.Attack && verb != rules.Attempt {
		return ""
	}
	return fmt.Sprint(t.chance(t.likeliest(at)), "%")
}

// likeliest returns the best of the actions that a lit spot leads to.
func (t *Table) likeliest(next spot) rules.Action {
	return t.best(t.choice.After(append(slices.Clone(t.choice.Made), next)...)).Action
}
