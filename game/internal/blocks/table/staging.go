package table

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"triumph/game/internal/blocks/odds"
	"triumph/game/internal/blocks/table/pick"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
)

// staging shows a play that is ready, until a button commits it.
type staging struct {
	*Table
	routes kit.Scroll
}

// build shows a play with its effect, until a button commits it.
func (st *staging) build(room render.Rect) {
	if !st.choice.staged() {
		return
	}
	if st.choice.last().Kind == pick.RoutesSpot {
		st.buildRouteChoice(room)
		return
	}
	b, width := st.b, 0.0
	buttons := append(st.commitButtons(), kit.Button{Name: "cancel", Label: "Cancel", OnClick: st.cancelStaged})
	slices.Reverse(buttons)
	for _, button := range buttons {
		width += button.Width(kit.ControlHeight) + kit.Gap
	}
	width = max(440, width)

	text := kit.Wrap(width, st.effect()...)
	r := st.floating(room, width+2*kit.Pad, text.Height+kit.ControlHeight+2*kit.Pad+12)
	b.Panel(r, render.Dialog)
	r = r.Inset(kit.Pad)
	b.Wrapped("staged", &r, text)
	b.ButtonsRight(new(kit.CutBottom(&r, kit.ControlHeight)), buttons...)
}

// spots lists what is staged. Of two ways to violate a province, a move that waits has the one that lets it in.
func (st *staging) spots() []pick.Spot {
	spots, d := st.choice.here().Of(pick.ButtonSpot), st.mover.detour
	if d == nil || !slices.ContainsFunc(spots, func(s pick.Spot) bool { return s.Action.Verb == rules.ForeignViolate }) {
		return spots
	}
	useless := rules.Violate
	if odds.IsProxy(st.board, st.view.Block(d.group[0]).Power) {
		useless = rules.ForeignViolate
	}
	if kept := slices.DeleteFunc(slices.Clone(spots), func(s pick.Spot) bool { return s.Action.Verb == useless }); len(kept) > 0 {
		return kept
	}
	return spots
}

// commitButtons returns the buttons that play what is staged, the main one first.
func (st *staging) commitButtons() (buttons []kit.Button) {
	spots := st.spots()
	for i, s := range spots {
		button := st.choice.actionButton(s.Action)
		button.Label = st.commitLabel(s.Action, i > 0 && spots[0].Action.Verb == s.Action.Verb)
		if s.Action.Verb == rules.Disband {
			button.Kind = render.ButtonDanger
		} else if i == 0 {
			button.Kind = render.ButtonMain
		}
		buttons = append(buttons, button)
	}
	return buttons
}

// floating places a panel at the foot of the map: over the card that was clicked, but to one side
// if it would hide what it is about.
func (st *staging) floating(room render.Rect, w, h float64) render.Rect {
	r := kit.Centered(kit.CutBottom(new(room), h+2*kit.Gap), math.Ceil(w), h)
	if c := st.choice.last().Card; c != 0 {
		if card, ok := st.b.Find("card/" + st.board.Card(c).Key + "/band"); ok {
			r.X = card.Rect.X + render.CardWidth + kit.Pad - r.W
			r = kit.Within(r, room.Inset(kit.Gap))
		}
	}
	for _, s := range append(st.choice.here().Of(pick.ButtonSpot), st.choice.path...) {
		area := max(s.Area, s.Action.Area, st.board.Nation(max(s.Nation, s.Action.Nation)).Capital)
		if area == 0 {
			continue
		}
		if at := st.boardView.anchor(st.b, area); r.Inset(-20).Contains(at) {
			r.X = opposite(room.Inset(kit.Gap), at, r.W)
		}
		break
	}
	return kit.Within(r, st.b.Bounds())
}

func (st *staging) cancelStaged() {
	if st.choice.setPath(nil); st.mover.detour != nil {
		st.mover.abandonDetour()
	}
}

// commitLabel names a staged action. A twin differs from the first only in the card that it discards.
func (st *staging) commitLabel(a rules.Action, twin bool) string {
	switch {
	case st.queues.takes(a) && a.Verb == rules.Diplomacy:
		return "Queue it"
	case a.Verb == rules.Spy && a.Card2 != 0:
		return "Take " + st.words.Command(a.Card2)
	case a.Verb == rules.SneakAttack:
		return "Sneak attack"
	case a.Verb == rules.Vault:
		return "Keep it secret"
	case (a.Verb == rules.Research || a.Verb == rules.Reveal) && twin:
		return "Show it, discarding the other card"
	case a.Verb == rules.Research || a.Verb == rules.Reveal:
		return "Show it"
	case a.Verb == rules.Commit || a.Verb == rules.Discard:
		return words.Capital(a.Verb.String())
	}
	return words.Action(st.view, a)
}

// effect says what the staged actions are, do and cost.
func (st *staging) effect() []kit.Span {
	spots := st.spots()
	a := spots[0].Action
	var spans []kit.Span
	tell := func(a rules.Action, lines []string) {
		title := words.Action(st.view, a)
		if n := st.view.Faction(st.own()).Picked.Len(); a.Verb == rules.Discard && n > 0 {
			title = "Discard " + words.Count(n+1, "card")
		}
		if spans != nil {
			title = "\n" + title
		}
		spans = append(spans, kit.Span{Text: title, Style: render.Bold, Ink: render.InkGold, Above: kit.Gap})
		for _, line := range lines {
			spans = append(spans, kit.Span{Text: "\n" + line, Above: lineGap})
		}
	}
	lines := words.Effect(st.view, a)
	if a.Verb == rules.Research || a.Verb == rules.Reveal {
		lines = st.techLines(spots)
	}
	if d := st.mover.detour; d != nil {
		lines = append(lines, st.odds.lines(d.to, st.odds.imagined(d.group, d.to))...)
	}
	if a.Verb == rules.DoubleAgent {
		lines = append(lines, words.Reversal(st.view))
	}
	if a.Verb == rules.Discard {
		lines = append(lines, st.discardLines(a)...)
	}
	tell(a, lines)
	for _, s := range spots[1:] {
		if s.Action.Verb != a.Verb && s.Action.Verb != rules.Vault {
			tell(s.Action, words.Effect(st.view, s.Action))
		}
	}
	if st.choice.here().Of(pick.PartSpot) != nil {
		const pair = "\nOr click a lit card that names it too, to hide both in your vault as insurgents."
		spans = append(spans, kit.Span{Text: pair, Ink: render.InkGood, Above: kit.Gap})
	}
	if caution := words.Caution(st.view, a); caution != "" {
		spans = append(spans, kit.Span{Text: "\n" + caution, Ink: render.InkWarning, Above: lineGap})
	}
	return spans
}

// techLines says what a technology does, and what showing or hiding it would mean.
func (st *staging) techLines(spots []pick.Spot) []string {
	a := spots[0].Action
	pair := st.view.VaultCards(st.own(), a.Tech)
	discard := cmp.Or(a.Card2, pair[0])
	if discard == a.Card {
		discard = pair[1]
	}
	lines := []string{st.words.TechEffect(a.Tech), "Shown, it works at once, and " + st.words.Card(discard) +
		" is discarded."}
	if slices.ContainsFunc(spots, func(s pick.Spot) bool { return s.Action.Verb == rules.Vault }) {
		limit := st.view.Faction(st.own()).HandLimit - 1
		lines = append(lines, fmt.Sprintf("Kept secret, it does nothing until you show it, and your hand limit falls "+
			"to %d.", limit))
	}
	return lines
}

// buildRouteChoice lists the routes to one area. The one under the pointer stands out on the map.
func (st *staging) buildRouteChoice(room render.Rect) {
	const rowHeight, width = 36, 400
	b, routes := st.b, st.choice.here().Spots()
	h := min(room.H-2*kit.Gap, float64(len(routes))*rowHeight+2*kit.Pad+26)
	r := kit.CutBottom(new(room.Inset(kit.Gap)), h)
	r.X, r.W = opposite(r, st.boardView.anchor(b, st.choice.last().Area), width), width
	b.Panel(r, render.Dialog)
	r = r.Inset(kit.Pad)
	b.Label(kit.CutTop(&r, 26), "Which way to "+st.words.Area(st.choice.last().Area)+"?", render.Bold, render.InkGold)
	b.Scroll("routes", r, &st.routes, func(r render.Rect) float64 {
		for _, s := range routes {
			row := kit.CutTop(&r, rowHeight)
			target := kit.Target{Name: routeName(st.board, s.Action), Rect: row}
			st.choice.offer(&target, nil, s)
			b.Row(target, false)
			row = render.R(row.X+4, row.Y+2, row.W-8, row.H)
			b.Paragraph(&row, render.Small.Shorten(st.mover.describe(st.mover.journey(s.Action)), 2*row.W-60), render.Small,
				render.InkPlain)
		}
		return float64(len(routes)) * rowHeight
	})
}

// discardLines lists all that the last discard makes final.
func (st *staging) discardLines(last rules.Action) []string {
	cards := st.view.Faction(st.own()).Picked
	if cards.Empty() {
		return nil
	}
	cards.Add(last.Card)
	var names []string
	for _, id := range st.hand.sorted(cards) {
		names = append(names, st.words.Card(id))
	}
	return []string{"These go: " + strings.Join(names, "; ") + "."}
}

// opposite returns the left edge of a panel that keeps to the side of room away from a point.
func opposite(room render.Rect, at render.Point, width float64) float64 {
	if at.X > room.Center().X {
		return room.X
	}
	return room.Right() - width
}
