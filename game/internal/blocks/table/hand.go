package table

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"triumph/game/internal/blocks/table/pick"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

const (
	handHeight = render.CardHeight + 18.0
	handPeek   = 58.0 // when the cards are not needed, only their tops show
	handInfo   = 150
	roomyHand  = 11 // cards that lie side by side, with room for a ribbon on each
	cardRise   = 7
)

// hand shows the cards of the seat on show, the decks that it buys from and its vault.
type hand struct {
	*Table
	order handOrder
}

type handOrder uint8

const (
	bySeason handOrder = iota
	byName
	byValue
	handOrders
)

var handOrderNames = [handOrders]string{"season", "name", "value"}

var partNames = [...]string{render.CardTop: "top", render.CardBand: "band", render.CardBottom: "bottom"}

// open reports whether the whole of every card shows.
func (h *hand) open() bool {
	if h.view.Seat() == rules.Public {
		return false
	}
	d, phase := h.view.Pending(), h.view.Date().Phase
	return h.b.Bounds().H >= tallerScreen && phase != rules.SetupPhase || phase == rules.GovernmentPhase || h.view.Stage() == rules.CommandStage ||
		d.Kind == rules.OpenDiplomacy || h.choice.here().Of(pick.CardSpot) != nil || h.choice.last().Kind == pick.CardSpot
}

func (h *hand) sorted(cards board.CardSet) []board.CardID {
	return slices.SortedFunc(cards.All(), func(a, b board.CardID) int {
		x, y := h.board.Card(a), h.board.Card(b)
		within := 0
		switch h.order {
		case byName:
			within = strings.Compare(h.words.CardTitle(a), h.words.CardTitle(b))
		case byValue:
			within = cmp.Compare(y.Command+y.Factory, x.Command+x.Factory)
		}
		return cmp.Or(cmp.Compare(x.Deck, y.Deck), within, cmp.Compare(x.Season, y.Season), cmp.Compare(x.Priority, y.Priority), cmp.Compare(a, b))
	})
}

func (h *hand) build(r render.Rect) {
	b := h.b
	b.Panel(r, render.Leather)
	r = render.R(r.X+10, r.Y+4, r.W-20, r.H-8)
	if h.view.Seat() == rules.Public {
		b.Aligned(r, either(h.hotSeat(), "No secrets are on show: everybody may look.", "No hand is on show."), render.Italic, render.InkMuted, render.Center)
		return
	}
	h.buildHandInfo(kit.CutLeft(&r, handInfo))
	if h.deciding() && h.view.Pending().Kind == rules.Produce {
		h.buildDecks(kit.CutRight(&r, 420))
		kit.CutRight(&r, kit.Pad)
	}
	factions := slices.Collect(h.view.Seat().Factions().All())
	total := 0.0
	for _, f := range factions {
		total += h.handRoom(f)
	}
	room := r.W
	for _, f := range factions {
		row := kit.CutLeft(&r, math.Floor(room*h.handRoom(f)/total))
		if len(factions) > 1 {
			h.emblem(&row, f, 24, f != h.own())
			kit.CutRight(&row, kit.Gap)
		}
		h.buildCards(row, f)
	}
}

// handRoom is a hand's share of the strip. An Ally's that is not deciding gives way.
func (h *hand) handRoom(f board.FactionID) float64 {
	own := h.view.Faction(f)
	return render.CardWidth + 40 + float64(own.HandSize+own.CommittedSize)*either(f == h.own(), render.CardIndex*1.5, render.CardIndex)
}

// bestCommand returns the card of a season that moves the most blocks, and how many such cards there are.
func (h *hand) bestCommand(cards board.CardSet, season board.Season) (best *board.Card, n int) {
	for id := range cards.All() {
		if c := h.board.Card(id); c.Season == season {
			if n++; best == nil || c.Command > best.Command {
				best = c
			}
		}
	}
	return best, n
}

func (h *hand) buildHandInfo(r render.Rect) {
	b, own := h.b, h.view.Faction(h.own())
	kit.CutRight(&r, kit.Gap)
	head := kit.CutTop(&r, 26)
	next := (h.order + 1) % handOrders
	b.Button(kit.CutRight(&head, 26), kit.Button{Name: "sort", Icon: render.SymbolSort, Kind: render.ButtonQuiet, Tip: "Sort by " + handOrderNames[next], OnClick: func() { h.order = next }})
	b.Label(head, fmt.Sprintf("Hand %d, limit %d", own.HandSize, own.HandLimit), render.SmallBold, render.InkGold)
	open := h.open()
	for season := board.Spring; season <= board.Fall; season++ {
		cell := either(open, kit.CutTop, kit.CutLeft)(&r, either(open, 24.0, 47))
		best, n := h.bestCommand(own.Hand.Without(own.Picked), season)
		b.Tip("best/"+season.String(), cell, fmt.Sprintf("Your best command for %s, of %s.", words.Season(season), words.Count(n, "card")))
		b.Add(render.Icon{Rect: kit.Centered(kit.CutLeft(&cell, 16), 14, 14), Symbol: render.SymbolSpring + render.Symbol(season-board.Spring), Ink: render.InkMuted})
		kit.CutLeft(&cell, 2)
		if open {
			b.Label(kit.CutLeft(&cell, 58), words.Season(season), render.Small, render.InkMuted)
		}
		if best == nil {
			b.Label(cell, either(open, "none", "–"), render.SmallBold, render.InkWarning)
		} else {
			b.Label(cell, fmt.Sprintf("%c%d", best.Priority, best.Command), render.SmallBold, render.InkPlain)
		}
	}
	if open && own.StackSize > 0 {
		b.Label(kit.CutTop(&r, 24), fmt.Sprintf("%d in the passive stack", own.StackSize), render.Small, render.InkMuted)
	}
}

// buildCards fans a faction's hand along a row.
func (h *hand) buildCards(r render.Rect, f board.FactionID) {
	own := h.view.Faction(f)
	ids := append(h.sorted(own.Hand), h.sorted(own.Committed)...)
	if len(ids) == 0 {
		h.b.Label(r, "No cards in hand.", render.Italic, render.InkMuted)
		return
	}
	step := math.Floor(min(render.CardWidth+4, (r.W-render.CardWidth)/float64(max(1, len(ids)-1))))
	pairs := h.pairs(own.Hand)
	var lifted []render.Item
	for i, id := range ids {
		card := render.Card{Rect: render.R(r.X+step*float64(i), r.Y+cardRise, render.CardWidth, render.CardHeight), ID: id}
		if i < len(ids)-1 && step < render.CardWidth {
			card.Showing = step
		}
		for end, part := range []render.CardPart{render.CardTop, render.CardBottom} {
			card.Paired[part] = pairs.Has(h.board.Card(id).Techs[end])
		}
		if h.buildCard(&card, &own) {
			lifted = append(lifted, card)
		} else {
			h.b.Add(card)
		}
	}
	h.b.Add(lifted...)
}

// pairs returns the technologies that two cards of a hand print.
func (h *hand) pairs(cards board.CardSet) (techs board.TechSet) {
	for _, tech := range h.board.Techs() {
		if tech.Cards.And(cards).Len() > 1 && tech.Effect != board.CopyRevealed {
			techs.Add(tech.ID)
		}
	}
	return techs
}

// buildCard adds a card's targets and poses it, and reports whether it is held up in front of the rest.
func (h *hand) buildCard(card *render.Card, own *rules.Faction) (hovered bool) {
	b, c := h.b, h.board.Card(card.ID)
	name := "card/" + c.Key + "/"
	hovered = strings.HasPrefix(b.Hovered(), name)
	chosen := own.Picked.Has(c.ID) || slices.ContainsFunc(h.choice.path, func(s pick.Spot) bool { return s.Card == c.ID })
	foot := card.Rect.Bottom()
	if hovered || chosen {
		card.Rect.Y -= cardRise
	}
	if hovered {
		card.Rect.Y = min(card.Rect.Y, b.Bounds().H-render.CardHeight-2)
	}
	usable := false
	for part := render.CardTop; part <= render.CardBottom; part++ {
		target := kit.Target{Name: name + partNames[part], Rect: card.Part(part)}
		target.Rect.W = cmp.Or(card.Showing, render.CardWidth+4*count(foot > b.Bounds().H))
		if part == render.CardBottom { // down to where it lay, so that rising does not take it from under the pointer
			target.Rect.H = foot - target.Rect.Y
		}
		whyNot := func() words.Sentence { return h.why.card(c.ID, part) }
		glow := h.choice.offer(&target, whyNot, pick.Part(h.board, c.ID, part), pick.Card(c.ID))
		if target.Data == pick.Card(c.ID) || h.pointsAt(pick.Card(c.ID)) {
			card.Glow = glow
		} else {
			card.Parts[part] = glow
		}
		offered := target.Data != nil
		// While a play is half made, only the cards that would complete it stay bright.
		usable = usable || offered && (!h.choice.selecting() || h.choice.staged() || glow != render.NoGlow)
		if own.Picked.Has(c.ID) {
			target.OnClick = func() { h.putBack(c.ID, whyNot) }
		}
		h.tips.offer(b, target.Name, func() tip {
			return either(h.choice.staged() || chosen && h.choice.selecting(), tip{}, h.cardTip(c, offered, whyNot))
		})
		b.Target(target)
		h.pointCard(card, part, b.Hovered() == target.Name)
	}
	card.Note = h.cardNote(c, own, hovered || chosen, own.HandSize <= roomyHand)
	card.Dull = own.Committed.Has(c.ID) || !usable && !chosen && h.wantsCard()
	if own.Picked.Has(c.ID) {
		card.Glow = render.GlowSelected
	}
	if hovered {
		card.Showing = 0
		h.tips.above(card.Rect)
	}
	return hovered
}

// wantsCard reports whether the decision is one that cards answer.
func (h *hand) wantsCard() bool {
	return h.choice.tree.Of(pick.PartSpot) != nil || h.choice.tree.Of(pick.CardSpot) != nil
}

// pointCard lights the neutral under the pointer: on the map from a card, and on the cards from the map.
func (h *hand) pointCard(card *render.Card, part render.CardPart, hovered bool) {
	if part == render.CardBand {
		return
	}
	n := h.board.Card(card.ID).Nations[int(count(part == render.CardBottom))]
	if n == 0 {
		return
	}
	if hovered || h.choice.last() == pick.Part(h.board, card.ID, part) && h.pointed.next == 0 {
		h.pointed.next = n
	}
	if card.Parts[part] != render.GlowSelected && (hovered && card.Parts[part] != render.NoGlow || n == h.board.Area(h.pointed.area).Nation) {
		card.Parts[part] = render.GlowHover
	}
}

func (h *hand) cardNote(c *board.Card, own *rules.Faction, raised, roomy bool) string {
	kind := h.view.Pending().Kind
	_, n := h.bestCommand(own.Hand.Without(own.Picked), c.Season)
	switch {
	case own.Committed.Has(c.ID):
		return "committed"
	case own.Picked.Has(c.ID):
		return either(kind == rules.DiscardDown, "discard", "factory")
	case h.deciding() && kind == rules.CommitCommand && own.Hand == h.view.Faction(h.own()).Hand:
		switch command := h.view.CommandFor(h.own(), c.ID, 0); {
		case command.Kind == rules.FullTurn, command.Kind == rules.DefensiveTurn:
			return words.Count(command.Moves, "move")
		case raised || roomy:
			return either(command.Kind == 0, "bluff", "emergency")
		}
	case !h.deciding() || !raised || c.Deck != board.ActionDeck:
	case (kind == rules.Govern || kind == rules.DiscardDown) && n == 1:
		return "last " + words.Season(c.Season)
	}
	return ""
}

func (h *hand) cardTip(c *board.Card, offered bool, whyNot func() words.Sentence) tip {
	about := tip{Tip: words.AboutCard(h.view, c.ID)}
	if c.Nations[0] == 0 { // one that names neutrals lights them on the map, which must stay in sight
		about.card = c.ID
	}
	switch {
	case !h.deciding() || h.stage.watching:
	case !offered && !h.wantsCard(): // it is only being read
	case !offered:
		about.whyNot = whyNot()
	case h.view.Pending().Kind == rules.CommitCommand:
		about.does = []string{words.CommandLabel(h.view, h.own(), c.ID)}
	}
	return about
}

// putBack returns a card that was set aside to the hand, and leaves the others as they are.
func (h *hand) putBack(id board.CardID, whyNot func() words.Sentence) {
	d := h.view.Pending()
	if !h.deciding() || !h.canUndo() {
		h.refuse(whyNot())
		return
	}
	picked := h.view.Faction(d.Faction).Picked
	for h.match.View(d.Seat).Faction(d.Faction).Picked.Has(id) {
		if h.match.Undo() != nil {
			break
		}
	}
	h.steps = nil
	h.rewound()
	for other := range picked.Without(h.view.Faction(d.Faction).Picked).All() {
		if other != id {
			h.submit(rules.Action{Verb: either(d.Kind == rules.DiscardDown, rules.Discard, rules.Factory), Card: other})
		}
	}
}
