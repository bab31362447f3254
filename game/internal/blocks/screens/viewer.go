package screens

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"triumph/game/internal/blocks"
	"triumph/game/internal/blocks/odds"
	"triumph/game/internal/blocks/table"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/match"
	"triumph/game/internal/ui/front"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

// viewer shows a position that cannot be played.
type viewer struct {
	view  *rules.View
	board table.BoardView

	scrolls [board.Neutral]kit.Scroll // of the holdings
	likely  [board.Neutral]string     // the scores, once they have been asked for
}

func (v *viewer) Show(view match.View, seen []match.Event) {
	v.view, v.board.Recent = blocks.Unwrap(view), blocks.Events(latestTurn(seen))
	clear(v.likely[:])
}

// latestTurn is the events of the year's last turn in which a block moved, and those since.
func latestTurn(events []match.Event) []match.Event {
	moved := false
	for i, wrapped := range slices.Backward(events) {
		e := blocks.Event(wrapped)
		if e.Kind == rules.TurnBegan && moved || e.Date.Year != blocks.Event(events[len(events)-1]).Date.Year {
			return events[i+1:]
		}
		moved = moved || e.Kind == rules.BlockMoved
	}
	return events
}

func (v *viewer) BuildMap(b *kit.Builder, r render.Rect) { v.board.Build(b, r, v.view) }

func (v *viewer) BuildHoldings(b *kit.Builder, r render.Rect, side match.Side) {
	b.Scroll(fmt.Sprint("holdings/", side), r, &v.scrolls[side], func(inside render.Rect) float64 {
		return holdings(b, inside, v.view, board.FactionID(side))
	})
}

func (v *viewer) Look(area string) { v.board.Show(v.view.Board().AreaID(area)) }

func (v *viewer) Milestone(e match.Event) bool { return blocks.Event(e).Kind == rules.WarDeclared }

func tipText(t words.Tip) string { return strings.Join(append([]string{t.Title}, t.Lines...), "\n") }

// likelyScore writes a faction's VP, which are a guess if some are secret.
func (v *viewer) likelyScore(id board.FactionID) string {
	if v.likely[id] == "" {
		score := odds.LikelyScore(v.view, id)
		v.likely[id] = strconv.Itoa(score.Likely)
		if !score.Certain {
			v.likely[id] = "about " + v.likely[id]
		}
	}
	return v.likely[id]
}

func (v *viewer) Score(side match.Side) front.Score {
	id := board.FactionID(side)
	f, score, tip := v.view.Faction(id), v.view.Score(id), words.Score(v.view, id)
	out := front.Score{
		VP: v.likelyScore(id), Figures: fmt.Sprintf("IND %d  POP %d  RES %d", f.IND, f.POP, f.RES),
		Tip: tipText(tip),
		Parts: []front.Points{
			{Symbol: render.SymbolIndustry, Name: "Production", N: score.Production},
			{Symbol: render.SymbolCapital, Name: "Rivals' capitals", N: score.Capitals.Len() * rules.PointsPerCapital},
			{Symbol: render.SymbolAtom, Name: "Atomic research", N: score.Atomic.Min},
			{Symbol: render.SymbolPeace, Name: "Peace dividends", N: score.Dividends.Min},
			{Symbol: render.SymbolWar, Name: "Wars declared", N: -score.Declarations},
		},
	}
	if !v.view.Board().Regions().China.Empty() {
		out.Parts = slices.Insert(out.Parts, 1,
			front.Points{Symbol: render.SymbolFlag, Name: "Civil war in China", N: score.CivilWar},
			front.Points{Symbol: render.SymbolAnchor, Name: "Bases taken", N: score.Bases})
	}
	return out
}
