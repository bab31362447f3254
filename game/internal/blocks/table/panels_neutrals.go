package table

import (
	"slices"
	"strconv"

	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

// neutrals lists the nations that diplomacy can still reach.
func (pn *panels) neutrals() []board.Nation {
	return slices.DeleteFunc(pn.independents(), func(n board.Nation) bool {
		return pn.view.Nation(n.ID).Status > rules.Protectorate
	})
}

// independents lists the nations that began as neutrals, each with the POP and RES of its colonies.
func (pn *panels) independents() (nations []board.Nation) {
	for _, n := range pn.board.Nations() {
		if n.Faction == 0 && n.Rank != board.Colony {
			n.POP, n.RES = pn.board.Worth(n.ID)
			nations = append(nations, n)
		}
	}
	return nations
}

func (pn *panels) buildNeutrals(r *render.Rect) {
	b := pn.b
	nations := pn.independents()
	slices.SortStableFunc(nations, func(x, y board.Nation) int {
		return y.POP + y.RES - x.POP - x.RES
	})
	taken := func(n board.Nation) bool { return pn.view.Nation(n.ID).Status > rules.Protectorate }
	open := func(n board.Nation) bool { return !taken(n) }
	nations = append(slices.DeleteFunc(slices.Clone(nations), taken), slices.DeleteFunc(nations, open)...)
	numbers := func(row *render.Rect, ink render.Ink, cells ...string) {
		for _, text := range slices.Backward(cells) {
			b.Aligned(kit.CutRight(row, 36), text, render.Small, ink, render.Center)
		}
	}
	head := kit.CutTop(r, 20)
	b.Tip("neutrals/head", head, "What each neutral is worth, and how many of your cards name it.")
	numbers(&head, render.InkGold, "POP", "RES", "Cards")
	b.Label(head, "Nation and influence", render.Small, render.InkGold)
	hand := pn.view.Faction(pn.own()).Hand
	for _, n := range nations {
		standing, soon := pn.view.Nation(n.ID), pn.view.Outlook(n.ID)
		plain := standing.Status == rules.Unaligned && soon == standing
		height, style := 40.0, render.SmallBold
		if plain {
			height, style = 22, render.Small
		}
		row := kit.CutTop(r, height)
		target := kit.Target{
			Name: "neutral/" + n.Key, Label: n.Name, Rect: row,
			OnClick: func() { pn.boardView.Show(n.Capital) }, OnRightClick: func() { pn.mapPart.areaMenu(n.Capital) },
		}
		b.Row(target, n.ID == pn.board.Area(pn.pointed.area).Nation)
		pn.tips.offer(b, target.Name, func() tip { return tip{Tip: words.AboutNation(pn.view, n.ID)} })
		if b.Hovered() == target.Name {
			pn.pointed.next = n.ID
		}
		held := 0
		for id := range hand.All() {
			if slices.Contains(pn.board.Card(id).Nations[:], n.ID) {
				held++
			}
		}
		status := kit.CutBottom(&row, height-22)
		numbers(&row, render.InkPlain, dash(n.POP), dash(n.RES), dash(held))
		if marker := kit.CutRight(&row, 26); standing.Influence > 0 {
			b.Add(render.Marker{At: whole(marker.Center()), Size: 22, Kind: render.MarkerInfluence, Faction: standing.Suitor,
				Value: standing.Influence})
		}
		b.Label(row.Inset(2), n.Name, style, render.InkPlain)
		if plain {
			continue
		}
		text := pn.words.Standing(standing)
		if soon != standing {
			text, standing = "soon "+pn.words.Standing(soon), soon
		}
		b.Label(status.Move(render.Pt(2, -2)), text, render.Small, render.FactionInk(standing.Faction))
	}
}

func dash(n int) string {
	if n == 0 {
		return "–"
	}
	return strconv.Itoa(n)
}
