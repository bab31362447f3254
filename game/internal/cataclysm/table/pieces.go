package table

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"triumph/game/internal/cataclysm/rules"
	"triumph/game/internal/cataclysm/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
)

// The zooms below which counters are piled up: by power, and in a crowded area by class.
const (
	pilesByPower = 0.13
	pilesByClass = 0.42
	crowded      = 4
)

// A piece is one thing that stands in an area.
type piece struct {
	token  render.Token
	groups []group // of a pile of units, one for each unit
}

// A cluster is all that stands in one area: a tag, counters in rows, and small markers in a row beneath.
type cluster struct {
	area     rules.Area
	tag      render.Tag
	counters []piece
	markers  []render.Token
	columns  int
	room     render.Rect
}

func (w *world) buildPieces(b *kit.Builder, sc *scene) {
	size := w.pieceSize()
	small, step := math.Round(size*0.66), size+1
	var clusters []cluster
	for a := range sc.Board.All.All() {
		c := cluster{area: a, counters: w.counters(sc, a), markers: w.markers(sc, a)}
		if sc.tag != nil {
			c.tag = render.Tag{Text: sc.tag(a), Ink: render.InkGold}
		}
		if len(c.counters)+len(c.markers) == 0 && c.tag.Text == "" {
			continue
		}
		c.columns = max(1, min(len(c.counters), 2+len(c.counters)/5))
		rows := (len(c.counters) + c.columns - 1) / c.columns
		width := max(step*float64(min(c.columns, len(c.counters))), (small+1)*float64(len(c.markers)))
		height := step*float64(rows) + small*float64(min(len(c.markers), 1))
		if tag := c.tag.Bounds(); c.tag.Text != "" {
			width, height = max(width, tag.W), height+tag.H+1
		}
		c.room = render.Around(w.at(a), width, height)
		clusters = append(clusters, c)
	}
	nudgeApart(clusters)
	// A tag that would lie under the map's buttons or another tag is left to the desk.
	view := w.Camera.View
	taken := []render.Rect{kit.CutTop(&view, toolsHeight)}
	for _, c := range clusters {
		if c.tag.Text != "" {
			c.tag.At = kit.CutTop(&c.room, c.tag.Bounds().H+1).Center()
			if !slices.ContainsFunc(taken, c.tag.Bounds().Overlaps) {
				taken = append(taken, c.tag.Bounds())
				b.Add(c.tag)
			}
		}
		for row := range slices.Chunk(c.counters, c.columns) {
			line := kit.Centered(kit.CutTop(&c.room, step), step*float64(len(row)), size)
			for _, p := range row {
				p.token = placed(p.token, kit.CutLeft(&line, step).Center(), size)
				buildPile(b, sc, p)
			}
		}
		line := kit.Centered(c.room, (small+1)*float64(len(c.markers)), small)
		for _, marker := range c.markers {
			b.Add(placed(marker, kit.CutLeft(&line, small+1).Center(), small))
		}
	}
}

// nudgeApart moves neighbours' pieces off each other, by the shorter way.
func nudgeApart(clusters []cluster) {
	const margin = 3 // so that two areas' counters do not read as one row
	for range 4 {
		for i := range clusters {
			for j := range clusters[:i] {
				p, q := &clusters[i].room, &clusters[j].room
				shared, apart := p.Inset(-margin).Intersect(q.Inset(-margin)), p.Center().Sub(q.Center())
				by := render.Pt(math.Copysign(shared.W/2, apart.X), 0)
				if shared.H < shared.W {
					by = render.Pt(0, math.Copysign(shared.H/2, apart.Y))
				}
				*p, *q = p.Move(by), q.Move(by.Mul(-1))
			}
		}
	}
}

// counters returns an area's units, piled as the zoom needs, and its minor army.
func (w *world) counters(sc *scene, a rules.Area) (pieces []piece) {
	here := slices.DeleteFunc(slices.Clone(sc.units), func(g group) bool { return g.area != a })
	slices.SortFunc(here, func(x, y group) int {
		return cmp.Or(cmp.Compare(x.power, y.power), cmp.Compare(x.kind, y.kind), cmp.Compare(y.steps(), x.steps()))
	})
	zoom, kinds := w.Camera.Zoom, len(slices.Compact(slices.Clone(here)))
	together := func(x, y group) bool {
		byClass := zoom < pilesByClass && kinds > crowded && x.kind.Class() == y.kind.Class()
		return x == y || x.power == y.power && (zoom < pilesByPower || byClass)
	}
	for _, g := range here {
		if len(pieces) == 0 || !together(pieces[len(pieces)-1].groups[0], g) {
			pieces = append(pieces, piece{token: counter(g.power, g.kind, g.upgraded)})
		}
		last := &pieces[len(pieces)-1]
		last.groups = append(last.groups, g)
		last.token.Count++
	}
	if status := &sc.Areas[a]; status.MinorArmy && (zoom >= pilesByPower || status.Chinese != rules.NoFaction) {
		pieces = append(pieces, piece{minorArmy(status.Chinese), []group{{kind: rules.Army, area: a}}})
	}
	return pieces
}

// steps is how many losses one of the units can take.
func (g group) steps() int {
	if g.upgraded {
		return 2
	}
	return 1
}

// markers returns an area's cubes, and whatever else has been put there. From afar, only a civil war shows.
func (w *world) markers(sc *scene, a rules.Area) (tokens []render.Token) {
	status := &sc.Areas[a]
	mark := func(on bool, p rules.Power, symbol render.Symbol) {
		if on {
			tokens = append(tokens, render.Token{Side: sideOf(p), Symbol: symbol})
		}
	}
	if status.CivilWar {
		tokens = append(tokens, render.Token{Side: communistSide, Symbol: render.SymbolFlame})
	}
	if w.Camera.Zoom < pilesByPower {
		return tokens
	}
	if status.Cube != rules.Nobody || status.Neutral {
		tokens = append(tokens, render.Token{Side: sideOf(status.Cube), Shape: render.TokenCube})
		if sc.Board.Areas[a].Capital {
			tokens = append(tokens, tokens[len(tokens)-1])
		}
	}
	mark(status.Influence, rules.Nobody, render.SymbolSpeech)
	for p := range rules.Everyone.All() {
		for _, aid := range sc.Powers[p].Aid {
			mark(aid.Area == a, p, render.SymbolCrate)
		}
	}
	industrial := sc.Board.Areas[a].Limited.Industrial || a == sc.Board.Special.Rhineland
	mark(status.Limited && industrial, rules.Nobody, render.SymbolIndustry)
	mark(status.Limited && !industrial, rules.Nobody, render.SymbolResource)
	mark(status.Factory, rules.USSR, render.SymbolIndustry)
	mark(status.Damage > 0, rules.Nobody, render.SymbolWarning)
	mark(a == sc.Board.Special.Rhineland && sc.InForce.Demilitarized, rules.Nobody, render.SymbolPeace)
	return tokens
}

func buildPile(b *kit.Builder, sc *scene, p piece) {
	target := kit.Target{Name: string(p.groups[0].spot(sc.Board)), Rect: p.token.Bounds(), DragThrough: true}
	if sc.stack != nil {
		p.token.Glow = sc.stack(p.groups, &target)
	}
	if b.Hovered() == deskPrefix+target.Name {
		p.token.Glow, p.token.Lift = render.GlowHover, 1
	}
	if b.Hovered() == target.Name {
		target.Tip = cmp.Or(target.Tip, aboutPile(&sc.State, p.groups))
	}
	b.Target(target)
	b.Add(p.token)
}

func aboutPile(s *rules.State, groups []group) string {
	w, a := words.New(s.Board), groups[0].area
	var units []rules.Unit
	for u := range s.At(a) {
		if slices.Contains(groups, groupOf(s, u)) {
			units = append(units, u)
		}
	}
	switch {
	case len(units) == 0:
		return w.AboutArea(s, a)
	case groups[0] == groups[len(groups)-1]:
		return w.AboutUnit(s, units[0])
	}
	var names []string
	for _, u := range units {
		names = append(names, w.Unit(s, u))
	}
	return fmt.Sprintf("In %s:\n%s", w.Area(a), strings.Join(names, "\n"))
}
