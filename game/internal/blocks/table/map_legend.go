package table

import (
	"math"
	"slices"

	"triumph/game/internal/ui/kit"
	"triumph/render"
)

// meaning is what a glow stands for.
type meaning struct {
	glow render.Glow
	name string
}

var moveMeanings = []meaning{
	{render.GlowMove, "Move"}, {render.GlowStrategic, "Strategic move"}, {render.GlowAttack, "Attack"}, {render.GlowInvade, "Invade"},
}

var overlayMeanings = map[overlay][]meaning{
	supplyOverlay: {{render.GlowGood, "In supply"}, {render.GlowBad, "Cut off"}},
	tradeOverlay:  {{render.GlowGood, "Open to trade"}, {render.GlowWarning, "Only round Africa"}, {render.GlowBad, "Cut off"}},
	reachOverlay:  {{render.GlowBad, "A rival could get here next season"}},
}

// meanings lists the kinds of move that the selected blocks have, or else the overlay's tints.
func (mp *mapPart) meanings() []meaning {
	if !mp.mover.moving() || mp.choice.staged() {
		return overlayMeanings[mp.overlay]
	}
	lit := map[render.Glow]bool{}
	for area := range mp.mover.destinations().All() {
		lit[glowOf(mp.mover.journey(mp.mover.movesTo(area)[0]))] = true
	}
	return slices.DeleteFunc(slices.Clone(moveMeanings), func(m meaning) bool { return !lit[m.glow] })
}

// buildLegend says what the glows on the map mean.
func (mp *mapPart) buildLegend(room render.Rect) {
	const swatch, gap = 26, 10
	meanings, width := mp.meanings(), float64(kit.Gap)
	if len(meanings) == 0 {
		return
	}
	for _, m := range meanings {
		width += swatch + math.Ceil(render.Small.Width(m.name)) + gap
	}
	kit.CutLeft(&room, noteWidth) // it keeps between the notes and the buttons
	kit.CutRight(&room, toolsWidth)
	r := kit.Centered(kit.CutTop(&room, toolsHeight), width, 28)
	mp.b.Add(render.Panel{Rect: r, Surface: render.Tooltip})
	kit.CutLeft(&r, kit.Gap)
	for _, m := range meanings {
		mp.b.Add(render.Halo{Rect: kit.Centered(kit.CutLeft(&r, swatch), 10, 8), Glow: m.glow})
		mp.write(&r, m.name, render.Small, render.InkPlain, gap)
	}
}
