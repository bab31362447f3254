package words

import (
	"triumph/rules"
	"triumph/rules/board"
)

// BlockadeCost says what each of a faction's enemies would lose if it held a sea, beyond what they have lost already.
func BlockadeCost(v *rules.View, by board.FactionID, sea board.AreaID) (lines []string) {
	w := New(v.Board())
	for enemy := range v.Faction(by).Enemies.All() {
		if enemy == board.Neutral || !w.b.Area(sea).IsSea() {
			continue
		}
		pop, res := tradedBy(v, enemy, board.AreaSet{})
		popLeft, resLeft := tradedBy(v, enemy, board.Areas(sea))
		if pop > popLeft || res > resLeft {
			lost := Economy(pop-popLeft, res-resLeft)
			lines = append(lines, "A blockade here would cost "+w.Faction(enemy)+" "+lost+".")
		}
	}
	return lines
}

// tradedBy totals what reaches a faction's capital if some more seas are closed to it (14.22, 14.24).
func tradedBy(v *rules.View, f board.FactionID, closed board.AreaSet) (pop, res int) {
	open, direct := v.TradeAvoiding(f, closed)
	for id := range open.All() {
		a := v.Board().Area(id)
		if v.Area(id).Yields != f {
			continue
		}
		pop, res = pop+a.POP, res+a.RedRES
		if direct.Has(id) {
			res += Resources(v.Board(), f, a) - a.RedRES
		}
	}
	return pop, res
}
