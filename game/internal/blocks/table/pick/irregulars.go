package pick

import (
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

// irregulars returns the ways to click for partisans, insurgents and the militia that they become.
func irregulars(v *rules.View, a rules.Action) [][]Spot {
	b := v.Board()
	switch {
	case a.Verb == rules.Partisan && b.Card(a.Card).Wildcard != nil:
		return [][]Spot{{provinceEnd(b, a.Card, a.Area), Area(a.Area), Button(a)}}
	case a.Verb == rules.Partisan:
		return [][]Spot{{provinceEnd(b, a.Card, a.Area), Button(a)}}
	case a.Verb == rules.Insurgents:
		first, second := provinceEnd(b, a.Card, a.Area), provinceEnd(b, a.Card2, a.Area)
		return [][]Spot{{first, second, Button(a)}, {second, first, Button(a)}}
	case a.Verb == rules.Recruit && a.Area == 0:
		return [][]Spot{{Button(a)}}
	case a.Verb == rules.Recruit:
		return [][]Spot{{Area(a.Area)}}
	case a.Block != 0:
		return [][]Spot{{Rising(), Block(a.Block), Button(a)}}
	case a.Card != 0:
		return [][]Spot{{Rising(), Area(a.Area), Card(a.Card), Button(a)}}
	}
	return [][]Spot{{Rising(), Area(a.Area), Button(a)}}
}

// provinceEnd returns the end of a card that names a province.
func provinceEnd(b *board.Board, id board.CardID, province board.AreaID) Spot {
	if b.Card(id).Nations[1] == b.Area(province).Nation {
		return Part(b, id, render.CardBottom)
	}
	return Part(b, id, render.CardTop)
}
