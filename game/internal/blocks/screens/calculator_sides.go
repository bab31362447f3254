package screens

import (
	"cmp"
	"slices"

	"triumph/game/internal/blocks/odds"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/page"
	"triumph/render"
	"triumph/rules/board"
)

// power returns the nationality of one side's blocks.
func (c *calculator) power(b *board.Board, n int) *board.Power {
	return b.Power(cmp.Or(c.powers[n], b.Faction(c.sides[n]).GreatPower))
}

// fit gives each side its great power's advantages and, on a board whose strengths go by type, no more than those.
func (c *calculator) fit(b *board.Board) {
	if b.Regions().China.Empty() {
		return
	}
	for n, side := range []*odds.Side{&c.battle.Attacker, &c.battle.Defender} {
		side.Power = b.Faction(c.sides[n]).GreatPower
		for i, u := range side.Units {
			if most := c.power(b, n).Max(u.Type); most > 0 && u.CV > most {
				side.Units = slices.Clone(side.Units) // the last result was worked out for the old ones
				side.Units[i].CV = most
			}
		}
	}
	c.battle.Sneak = c.battle.Sneak && b.Faction(c.sides[0]).SneakAttack
}

// buildNationality puts by a side's title the choice of whose blocks it has, on a board where that matters.
func (c *calculator) buildNationality(b *kit.Builder, r, title *render.Rect, name string, n int) {
	if b.Board.Regions().China.Empty() {
		return
	}
	var items []kit.MenuItem
	for _, p := range b.Board.Powers() {
		if p.Faction != board.Neutral {
			items = append(items, kit.MenuItem{Label: p.Name, OnClick: func() { c.setPower(b.Board, n, &p) }})
		}
	}
	kit.CutTop(r, kit.Gap) // the blocks below stand taller than their row
	b.ButtonsRight(new(page.Middle(*title, 24)), kit.Button{
		Name: name + "/nationality", Label: c.power(b.Board, n).Name, Icon: render.SymbolDown,
		Tip:     "Nationalities differ in their types and strengths, and Japanese fleets fire first and hit harder.",
		OnClick: func() { b.OpenMenu(b.Pointer(), items...) },
	})
}

func (c *calculator) setPower(b *board.Board, n int, p *board.Power) {
	c.sides[n], c.powers[n] = p.Faction, p.ID
	for _, side := range []*odds.Side{[]*odds.Side{&c.battle.Attacker, &c.battle.Defender}[n], &c.aside[n]} {
		side.Units = slices.DeleteFunc(slices.Clone(side.Units), func(u odds.Unit) bool { return p.Blocks(u.Type) == 0 })
		for i := range side.Units {
			side.Units[i].Proxy = odds.IsProxy(b, p.ID)
		}
	}
}

// buildAdvantages cuts room for the technologies that change how units fire, and for a sneak attack.
func (c *calculator) buildAdvantages(b *kit.Builder, r *render.Rect, name string, side *odds.Side, n int) {
	const across, rowHeight = 3, 26
	var boxes []kit.Checkbox
	for _, t := range b.Board.Techs() {
		if slices.Contains([]board.TechEffect{board.FirstFire, board.MoreFirepower, board.MoreDice, board.InvasionAction}, t.Effect) {
			boxes = append(boxes, kit.Checkbox{
				Name: name + "/" + t.Key, Label: t.Name, Tip: words.New(b.Board).TechEffect(t.ID),
				On: side.Techs.Has(t.ID), OnChange: func(bool) { side.Techs ^= board.SetOf(t.ID) },
			})
		}
	}
	if n == 0 && b.Board.Faction(c.sides[n]).SneakAttack {
		boxes = append(boxes, kit.Checkbox{
			Label: "Sneak attack", Tip: "Aircraft and carriers first fire once, unanswered (15.24).", On: c.battle.Sneak,
			OnChange: func(on bool) { c.battle.Sneak, c.battle.Surprise = on, on || c.battle.Surprise },
		})
	}
	// Each column is as wide as its longest label, and has an equal share of what is left.
	var widths [across]float64
	for i, box := range boxes {
		widths[i%across] = max(widths[i%across], kit.Button{Label: box.Label}.Width(rowHeight))
	}
	room := kit.CutBottom(r, float64((len(boxes)+across-1)/across*rowHeight))
	spare := (room.W - widths[0] - widths[1] - widths[2]) / across
	var columns [across]render.Rect
	for i := range columns {
		columns[i] = kit.CutLeft(&room, widths[i]+spare)
	}
	for i, box := range boxes {
		b.Checkbox(kit.CutTop(&columns[i%across], rowHeight), box)
	}
}
