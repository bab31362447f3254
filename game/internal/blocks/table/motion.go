package table

import (
	"math"
	"slices"

	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

// buildSlide draws the block that is on its way, over its route.
func (t *Table) buildSlide() {
	s, e := &t.stage, t.stage.beat()
	if shows[e.Kind].motion != sliding || e.From == 0 || e.Route.Len() == 0 {
		return
	}
	areas := visited(e.From, e.Route)
	t.chart.drawTrail(t.b, areas, render.Route{Ink: render.FactionInk(e.Faction), Width: 4, Fade: 0.25})
	points := slices.Concat(t.chart.trail(t.b, areas)...)
	points[0], points[len(points)-1] = t.chart.camera.ToScreen(s.from), t.chart.camera.ToScreen(t.chart.placed[e.Block])
	item := face(s.blocks[e.Block])
	item.At, item.Size, item.Moved = along(points, ease(s.part)), t.chart.blockSize(), false
	item.Lift = math.Sin(math.Pi * s.part)
	t.b.Add(item)
}

// along returns the point a fraction of the way down a line.
func along(points []render.Point, part float64) render.Point {
	total := 0.0
	for i, p := range points[1:] {
		total += p.Dist(points[i])
	}
	left := total * part
	for i, p := range points[1:] {
		d := p.Dist(points[i])
		if left < d {
			return points[i].Lerp(p, left/d)
		}
		left -= d
	}
	return points[len(points)-1]
}

// buildMotion draws the card or the announcement of the beat being shown.
func (t *Table) buildMotion(room render.Rect) {
	e, part := t.stage.beat(), t.stage.part
	switch t.showOf(e).motion {
	case playing:
		t.playCard(e, part, room)
	case dealing:
		from, to := room.Center(), t.seatPoint(e.Faction, room)
		if e.Kind == rules.CommandCommitted || e.Kind == rules.TechVaulted {
			from, to = to, from
		}
		t.b.Add(render.Card{
			Rect: render.Around(whole(from.Lerp(to, ease(part))), render.CardWidth, render.CardHeight),
			Back: max(e.Deck, board.ActionDeck), Shrink: 0.3, Fade: max(0, 3*part-2),
		})
	case announcing:
		t.announce(e, part, room)
	}
}

// seatPoint is where a faction's cards come from: its hand if that shows, or its panel.
func (t *Table) seatPoint(f board.FactionID, room render.Rect) render.Point {
	screen := t.b.Bounds()
	if t.view.Seat().Plays(f) {
		return render.Pt(room.Center().X, screen.Bottom()-handPeek)
	}
	return render.Pt(screen.W*(float64(f)-0.5)/float64(len(t.board.Factions())), yearHeight+factionsHeight)
}

// playCard brings a card from its player to where it acts, and lets it rest there.
func (t *Table) playCard(e rules.Event, part float64, room render.Rect) {
	if e.Card == 0 {
		return
	}
	kit.CutTop(&room, toolsHeight)
	to := room.Center()
	if area := t.placeOf(e); area != 0 {
		to = t.chart.anchor(t.b, area).Sub(render.Pt(0, render.CardHeight/2+kit.Pad))
	}
	rest := kit.Within(render.Around(to, render.CardWidth, render.CardHeight), room.Inset(30))
	way := ease(part / either(t.echoes(e), 0.8, 0.3))
	at := whole(t.seatPoint(e.Faction, room).Lerp(rest.Center(), way))
	card := render.Card{Rect: render.Around(at, rest.W, rest.H), ID: e.Card, Shrink: 0.4 * (1 - way), Fade: max(0, 6*part-5)}
	t.b.Add(card)
	if text := t.words.Event(e).Text; way == 1 && !t.echoes(e) && text != "" {
		tag := render.Tag{At: render.Pt(at.X, rest.Y-14), Text: render.SmallBold.Shorten(text, 600), Ink: render.FactionInk(e.Faction), Fade: card.Fade}
		tag.At = kit.Within(tag.Bounds(), room).Center()
		t.b.Add(render.Panel{Rect: tag.Bounds().Inset(-2), Surface: render.Tooltip, Fade: card.Fade}, tag)
	}
}

func (t *Table) announce(e rules.Event, part float64, room render.Rect) {
	text := either(e.Kind == rules.PhaseBegan, words.When(e.Date), t.words.Event(e).Text)
	style := either(render.Title.Width(text) < room.W-120, render.Title, render.Heading)
	text = style.Shorten(text, room.W-120)
	fade := max(0, 1-6*part, 6*part-5)
	r := kit.Centered(kit.CutTop(&room, room.H/2), math.Ceil(style.Width(text))+80, 64)
	ink := either(t.showOf(e).cue == kit.CueWar, render.InkDanger, render.InkGold)
	t.b.Add(render.Panel{Rect: r, Surface: render.Dialog, Fade: fade}, render.Text{Box: r, Text: text, Style: style, Ink: ink, Align: render.Center, Fade: fade})
}
