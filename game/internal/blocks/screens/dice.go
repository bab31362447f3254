package screens

import (
	"fmt"
	"math"
	"strconv"

	"triumph/game/internal/blocks/words"
	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/page"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

const dieFaces = 6

// luck is how one side's combat dice have fallen.
type luck struct {
	faces              [dieFaces]int
	dice, hits         int
	expected, variance float64
}

// countDice adds up every shot. A hit is a die that scored, whether or not
// there was anything left to hit.
func countDice(events []rules.Event) map[board.FactionID]luck {
	sides := map[board.FactionID]luck{}
	for _, e := range events {
		if e.Kind != rules.Fired && e.Kind != rules.Bombed && e.Kind != rules.Suppressed && e.Kind != rules.Ambushed {
			continue
		}
		l, chance := sides[e.Faction], float64(e.Value)/dieFaces
		for _, die := range e.Dice {
			if die < 1 || die > dieFaces {
				continue
			}
			l.faces[die-1]++
			l.dice++
			l.expected += chance
			l.variance += chance * (1 - chance)
			if int(die) <= e.Value {
				l.hits++
			}
		}
		sides[e.Faction] = l
	}
	return sides
}

// verdict judges the hits by their distance from expectation, in standard deviations.
func (l luck) verdict() (string, render.Ink) {
	switch z := (float64(l.hits) - l.expected) / math.Sqrt(l.variance); {
	case l.dice == 0:
		return "No shots fired", render.InkMuted
	case z >= 2:
		return "Very lucky", render.InkGood
	case z >= 1:
		return "Lucky", render.InkGood
	case z <= -2:
		return "Very unlucky", render.InkDanger
	case z <= -1:
		return "Unlucky", render.InkDanger
	}
	return "About as expected", render.InkPlain
}

type diceScreen struct {
	factions []board.Faction
	sides    map[board.FactionID]luck
}

func (s diceScreen) Build(b *kit.Builder) { s.table(b, page.Titled(b, "Dice", 960, 620)) }

func (s diceScreen) table(b *kit.Builder, r render.Rect) {
	note := kit.CutBottom(&r, 24)
	b.Aligned(note, "Every die rolled in battle or bombing. A die hits if it shows the unit's firepower or less, so low is good.", render.Small, render.InkMuted, render.Center)
	sides := []board.FactionID{}
	for _, f := range s.factions {
		sides = append(sides, f.ID)
	}
	if s.sides[board.Neutral].dice > 0 {
		sides = append(sides, board.Neutral)
	}
	height := math.Floor(min(150, r.H/float64(len(sides))))
	for _, f := range sides {
		row := kit.CutTop(&r, height)
		row.H -= kit.Gap
		s.sides[f].build(b, row, f)
	}
}

func (l luck) build(b *kit.Builder, r render.Rect, f board.FactionID) {
	b.Add(render.Panel{Rect: r, Surface: render.Plate, Accent: render.FactionInk(f)})
	r = render.R(r.X+kit.Pad, r.Y+kit.Gap, r.W-2*kit.Pad, r.H-2*kit.Gap)
	page.Emblem(b, &r, match.Side(f), 44)
	name := page.Middle(kit.CutLeft(&r, 170), 46)
	verdict, ink := l.verdict()
	b.Label(kit.CutTop(&name, 26), b.Board.Faction(f).Name, render.Heading, render.FactionInk(f))
	b.Label(name, verdict, render.Body, ink)
	l.histogram(b, kit.CutRight(&r, 250))
	kit.CutRight(&r, 28)

	r = page.Middle(r, 64)
	b.Label(kit.CutBottom(&r, 16), fmt.Sprintf("%d %s rolled", l.dice, words.Plural(l.dice, "die")), render.Small, render.InkMuted)
	most := max(1, float64(l.hits), l.expected)
	bar := func(label, number string, value float64, ink render.Ink) {
		row := kit.CutTop(&r, 23)
		b.Label(kit.CutLeft(&row, 72), label, render.Body, render.InkPlain)
		b.Aligned(kit.CutRight(&row, 52), number, render.Bold, render.InkPlain, render.Right)
		row = page.Middle(row, 10)
		b.Add(render.Box{Rect: row, Ink: render.InkShadow, Radius: 3, Fade: 0.6})
		b.Add(render.Box{Rect: kit.CutLeft(&row, row.W*value/most), Ink: ink, Radius: 3})
	}
	bar("Hits", strconv.Itoa(l.hits), float64(l.hits), render.FactionInk(f))
	bar("Expected", fmt.Sprintf("%.1f", l.expected), l.expected, render.InkMuted)
}

func (l luck) histogram(b *kit.Builder, r render.Rect) {
	most := 1
	for _, n := range l.faces {
		most = max(most, n)
	}
	for i, column := range kit.Columns(r, dieFaces, 6) {
		b.Add(render.Die{At: kit.CutBottom(&column, 26).Center(), Size: 22, Pips: i + 1})
		bar := kit.CutBottom(&column, 1+math.Round((column.H-18)*float64(l.faces[i])/float64(most)))
		b.Add(render.Box{Rect: kit.Centered(bar, 18, bar.H), Ink: render.InkGold, Fade: 0.25})
		b.Aligned(kit.CutBottom(&column, 16), strconv.Itoa(l.faces[i]), render.Small, render.InkPlain, render.Center)
	}
}
