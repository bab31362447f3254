package table

import (
	"triumph/game/internal/blocks/table/pick"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

// buildVault cuts a row off the top of the dock for each secret technology of the seat on show.
func (d *dock) buildVault(r *render.Rect) {
	const rowHeight, margin = 26, 6
	rows := 0.0
	for f := range d.view.Seat().Factions().All() {
		rows += float64(d.view.Faction(f).Vault.Len() + d.view.CivilWar(f).Insurgents.Len())
	}
	if rows == 0 {
		return
	}
	room := kit.CutTop(r, min(rows*rowHeight, r.H/2)+2*margin)
	d.b.Panel(room, render.Leather)
	room = room.Inset(margin)
	step := room.H / rows
	for f := range d.view.Seat().Factions().All() {
		for id := range d.view.Faction(f).Vault.All() {
			row := kit.CutTop(&room, step)
			d.buildSecret(kit.CutTop(&row, step-2), f, d.board.Tech(id))
		}
		for id := range d.view.CivilWar(f).Insurgents.All() {
			row := kit.CutTop(&room, step)
			d.civilWar.buildSecret(kit.CutTop(&row, step-2), f, id)
		}
	}
}

func (d *dock) buildSecret(r render.Rect, f board.FactionID, tech *board.Tech) {
	whyNot := func() words.Sentence {
		return d.why.action(rules.Action{Verb: rules.Reveal, Tech: tech.ID, Card: d.view.VaultCards(f, tech.ID)[0]})
	}
	var spots []pick.Spot
	if f == d.own() {
		spots = append(spots, pick.Vault(tech.ID))
	}
	target := kit.Target{Name: "vault/" + d.board.Faction(f).Key + "/" + tech.Key, Label: tech.Name, Rect: r}
	glow := d.choice.offer(&target, whyNot, spots...)
	target.OnRightClick = target.OnClick
	d.tips.offer(d.b, target.Name, func() tip {
		return tip{Tip: d.words.AboutTech(tech.ID),
			does: []string{"In your vault. Click to reveal it, at any of your decisions."}}
	})
	d.b.Add(render.Panel{Rect: r, Surface: render.Tooltip, Accent: render.FactionInk(f)})
	d.b.Row(target, false)
	if glow != render.NoGlow && (glow != render.GlowTarget || d.view.Pending().Kind == rules.RevealTech) {
		d.b.Add(render.Halo{Rect: r, Glow: glow})
	}
	d.labelSecret(r, tech.Name)
}

func (d *dock) labelSecret(r render.Rect, name string) {
	d.b.Add(render.Icon{Rect: kit.Centered(kit.CutLeft(&r, 32), 14, 14), Symbol: render.SymbolLock, Ink: render.InkGold})
	if render.SmallBold.Width(name) < r.W-86 {
		d.b.Aligned(kit.CutRight(&r, 86), "in your vault", render.Small, render.InkMuted, render.Left)
	}
	d.b.Label(r, name, render.SmallBold, render.InkPlain)
}
