package table

import (
	"fmt"
	"slices"
	"strings"

	"triumph/game/internal/cataclysm"
	"triumph/game/internal/cataclysm/rules"
	"triumph/game/internal/cataclysm/words"
	"triumph/game/internal/english"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules/board"
)

// buildTop adds the turn track, the ideologies' scores, the wars and the menu.
func (t *Table) buildTop(r render.Rect) {
	t.b.Panel(r, render.Wood)
	r = r.Inset(4)
	t.seat.BuildMenuButton(&r)
	t.buildTurns(kit.CutLeft(&r, deskWidth-4))
	width := min(176, r.W/5)
	for _, i := range rules.Ideologies {
		t.buildIdeology(kit.CutLeft(&r, width), i)
		kit.CutLeft(&r, 4)
	}
	t.buildWars(r)
}

func (t *Table) buildTurns(r render.Rect) {
	b, setup, year := t.b, &t.board.Setup, t.story.shown.Year
	b.Tip("year", r, fmt.Sprintf("A turn is two years. The game ends after %s, or from %s if nobody is at war; "+
		"or at once, when surrenders or peace end a world war.",
		words.Years(setup.Years[len(setup.Years)-1]), words.Years(setup.PeaceEndsFrom)))
	kit.CutLeft(&r, 6)
	b.Label(kit.CutLeft(&r, 104), words.Years(year), render.Title, render.InkGold)
	turn := slices.Index(setup.Years, year) + 1
	b.Label(kit.CutTop(&r, 20), fmt.Sprintf("Turn %d of %d", turn, len(setup.Years)), render.Small, render.InkPlain)
	for _, first := range setup.Years {
		box := render.Box{Rect: kit.Centered(kit.CutLeft(&r, 13), 10, 8), Ink: render.InkGold, Radius: 2}
		if first > year {
			box.Ink, box.Stroke = render.InkMuted, 1
		}
		b.Add(box)
	}
}

func (t *Table) buildIdeology(r render.Rect, i rules.Ideology) {
	b, shown, side := t.b, &t.story.shown, board.FactionID(i)
	b.Add(render.Panel{Rect: r, Surface: render.Plate})
	t.halo(i.String(), r)
	seat, markers := cataclysm.SeatOf(i), int(shown.Surrenders[i])
	b.Tip("score/"+i.String(), r, fmt.Sprintf("%s%s has %s %s, and holds %s. A second ends the game.",
		t.seat.PlayedBy(seat), words.Title(i), words.Number(shown.score(i)), english.Plural(shown.score(i), "point"),
		english.Count(markers, "Surrender marker")))
	r = render.R(r.X+4, r.Y+1, r.W-10, r.H-2)
	ink := render.InkPlain
	if !slices.ContainsFunc(rules.Ideologies[:], func(other rules.Ideology) bool { return shown.score(other) > shown.score(i) }) {
		ink = render.InkGold
	}
	score := words.Number(shown.score(i))
	b.Aligned(kit.CutRight(&r, render.Title.Width(score)+1), score, render.Title, ink, render.Right)
	if r.W > 124 {
		b.Add(render.Token{At: kit.CutLeft(&r, 28).Center(), Size: 26, Side: side})
	}
	kit.CutLeft(&r, 4)
	b.Label(kit.CutTop(&r, 18), words.Title(i), render.Bold, render.SideInk(side))
	for range markers {
		b.Add(render.Icon{Rect: kit.Centered(kit.CutRight(&r, 16), 14, 14), Symbol: render.SymbolFlag})
	}
	b.Label(r, t.seat.Player(seat), render.Small, render.InkMuted)
}

// A war is between two sets of powers, each of which is an alliance or a power alone.
type war [2]rules.PowerSet

func wars(s *rules.State) (list []war) {
	bloc := func(p rules.Power) rules.PowerSet {
		if s.Allied.Has(p) {
			return s.Allied & p.Ideology().Powers()
		}
		return rules.Only(p)
	}
	for p := range rules.Everyone.All() {
		for enemy := range s.Powers[p].Enemies.All() {
			if w := (war{bloc(p), bloc(enemy)}); p < enemy && !slices.Contains(list, w) {
				list = append(list, w)
			}
		}
	}
	return list
}

// buildWars shows the war status, and as many of the wars as there is room for. Its tip has them all.
func (t *Table) buildWars(r render.Rect) {
	const size = 20
	b, s := t.b, &t.story.shown.State
	b.Add(render.Panel{Rect: r, Surface: render.Well})
	b.Target(kit.Target{Name: "wars", Rect: r, Tip: t.aboutWars(s), OnClick: func() { t.seat.OpenTab("World") }})
	r = render.R(r.X+10, r.Y, r.W-14, r.H)
	status, list := words.WarStatus(s.War), wars(s)
	ink := [...]render.Ink{render.InkGood, render.InkWarning, render.InkDanger}[s.War]
	b.Label(kit.CutLeft(&r, render.Bold.Width(status)+14), status, render.Bold, ink)
	if len(list) == 0 && s.InForce.StatusQuo {
		b.Label(r, "Status Quo holds", render.Small, render.InkMuted)
	}
	for i, w := range list {
		if float64(w[0].Len()+w[1].Len()+1)*(size+2)+26*float64(min(len(list)-1-i, 1)) > r.W {
			b.Label(r, fmt.Sprint("+", len(list)-i), render.SmallBold, render.InkPlain)
			return
		}
		buildEmblems(b, &r, w[0], size)
		b.Add(render.Icon{Rect: kit.Centered(kit.CutLeft(&r, size+2), 16, 16), Symbol: render.SymbolWar, Ink: render.InkDanger})
		buildEmblems(b, &r, w[1], size)
		kit.CutLeft(&r, min(18, r.W))
	}
}

func (t *Table) aboutWars(s *rules.State) string {
	var lines []string
	for _, w := range wars(s) {
		lines = append(lines, english.Capital(t.words.Powers(w[0]))+" against "+t.words.Powers(w[1])+".")
	}
	if len(lines) == 0 {
		lines = append(lines, "Nobody is at war.")
	}
	for _, i := range rules.Ideologies {
		if allies := s.Allied & i.Powers(); allies != 0 {
			lines = append(lines, english.Capital(t.words.Powers(allies))+" are allies.")
		}
	}
	return strings.Join(lines, "\n")
}
