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

// hand is how the player has arranged their cards.
type hand struct {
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

// handOpen reports whether the whole of every card shows.
func (t *Table) handOpen() bool {
	if t.view.Seat() == rules.Public {
		return false
	}
	d, phase := t.view.Pending(), t.view.Date().Phase
	return t.b.Bounds().H >= tallerScreen && phase != rules.SetupPhase || phase == rules.GovernmentPhase || t.view.Stage() == rules.CommandStage ||
		d.Kind == rules.OpenDiplomacy || t.here().Of(pick.CardSpot) != nil || t.last().Kind == pick.CardSpot
}

func (t *Table) sorted(cards board.CardSet) []board.CardID {
	return slices.SortedFunc(cards.All(), func(a, b board.CardID) int {
		x, y := t.board.Card(a), t.board.Card(b)
		within := 0
		switch t.hand.order {
		case byName:
			within = strings.Compare(t.words.CardTitle(a), t.words.CardTitle(b))
		case byValue:
			within = cmp.Compare(y.Command+y.Factory, x.Command+x.Factory)
		}
		return cmp.Or(cmp.Compare(x.Deck, y.Deck), within, cmp.Compare(x.Season, y.Season), cmp.Compare(x.Priority, y.Priority), cmp.Compare(a, b))
	})
}

func (t *Table) buildHand(r render.Rect) {
	b := t.b
	b.Panel(r, render.Leather)
	r = render.R(r.X+10, r.Y+4, r.W-20, r.H-8)
	if t.view.Seat() == rules.Public {
		b.Aligned(r, either(t.hotSeat(), "No secrets are on show: everybody may look.", "No hand is on show."), render.Italic, render.InkMuted, render.Center)
		return
	}
	t.buildHandInfo(kit.CutLeft(&r, handInfo))
	if t.deciding() && t.view.Pending().Kind == rules.Produce {
		t.buildDecks(kit.CutRight(&r, 420))
		kit.CutRight(&r, kit.Pad)
	}
	factions := slices.Collect(t.view.Seat().Factions().All())
	total := 0.0
	for _, f := range factions {
		total += t.handRoom(f)
	}
	room := r.W
	for _, f := range factions {
		row := kit.CutLeft(&r, math.Floor(room*t.handRoom(f)/total))
		if len(factions) > 1 {
			t.emblem(&row, f, 24, f != t.own())
			kit.CutRight(&row, kit.Gap)
		}
		t.buildCards(row, f)
	}
}

// handRoom is a hand's share of the strip. An Ally's that is not deciding gives way.
func (t *Table) handRoom(f board.FactionID) float64 {
	own := t.view.Faction(f)
	return render.CardWidth + 40 + float64(own.HandSize+own.CommittedSize)*either(f == t.own(), render.CardIndex*1.5, render.CardIndex)
}

// bestCommand returns the card of a season that moves the most blocks, and how many such cards there are.
func (t *Table) bestCommand(cards board.CardSet, season board.Season) (best *board.Card, n int) {
	for id := range cards.All() {
		if c := t.board.Card(id); c.Season == season {
			if n++; best == nil || c.Command > best.Command {
				best = c
			}
		}
	}
	return best, n
}

func (t *Table) buildHandInfo(r render.Rect) {
	b, own := t.b, t.view.Faction(t.own())
	kit.CutRight(&r, kit.Gap)
	head := kit.CutTop(&r, 26)
	next := (t.hand.order + 1) % handOrders
	b.Button(kit.CutRight(&head, 26), kit.Button{Name: "sort", Icon: render.SymbolSort, Kind: render.ButtonQuiet, Tip: "Sort by " + handOrderNames[next], OnClick: func() { t.hand.order = next }})
	b.Label(head, fmt.Sprintf("Hand %d, limit %d", own.HandSize, own.HandLimit), render.SmallBold, render.InkGold)
	open := t.handOpen()
	for season := board.Spring; season <= board.Fall; season++ {
		cell := either(open, kit.CutTop, kit.CutLeft)(&r, either(open, 24.0, 47))
		best, n := t.bestCommand(own.Hand.Without(own.Picked), season)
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
func (t *Table) buildCards(r render.Rect, f board.FactionID) {
	own := t.view.Faction(f)
	ids := append(t.sorted(own.Hand), t.sorted(own.Committed)...)
	if len(ids) == 0 {
		t.b.Label(r, "No cards in hand.", render.Italic, render.InkMuted)
		return
	}
	step := math.Floor(min(render.CardWidth+4, (r.W-render.CardWidth)/float64(max(1, len(ids)-1))))
	pairs := t.pairs(own.Hand)
	var lifted []render.Item
	for i, id := range ids {
		card := render.Card{Rect: render.R(r.X+step*float64(i), r.Y+cardRise, render.CardWidth, render.CardHeight), ID: id}
		if i < len(ids)-1 && step < render.CardWidth {
			card.Showing = step
		}
		for end, part := range []render.CardPart{render.CardTop, render.CardBottom} {
			card.Paired[part] = pairs.Has(t.board.Card(id).Techs[end])
		}
		if t.buildCard(&card, &own) {
			lifted = append(lifted, card)
		} else {
			t.b.Add(card)
		}
	}
	t.b.Add(lifted...)
}

// pairs returns the technologies that two cards of a hand print.
func (t *Table) pairs(cards board.CardSet) (techs board.TechSet) {
	for _, tech := range t.board.Techs() {
		if tech.Cards.And(cards).Len() > 1 && tech.Effect != board.CopyRevealed {
			techs.Add(tech.ID)
		}
	}
	return techs
}

// buildCard adds a card's targets and poses it, and reports whether it is held up in front of the rest.
func (t *Table) buildCard(card *render.Card, own *rules.Faction) (hovered bool) {
	b, c := t.b, t.board.Card(card.ID)
	name := "card/" + c.Key + "/"
	hovered = strings.HasPrefix(b.Hovered(), name)
	chosen := own.Picked.Has(c.ID) || slices.ContainsFunc(t.choice.path, func(s pick.Spot) bool { return s.Card == c.ID })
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
		whyNot := func() words.Sentence { return t.whyNotCard(c.ID, part) }
		glow := t.offer(&target, whyNot, pick.Part(t.board, c.ID, part), pick.Card(c.ID))
		if target.Data == pick.Card(c.ID) || t.pointsAt(pick.Card(c.ID)) {
			card.Glow = glow
		} else {
			card.Parts[part] = glow
		}
		offered := target.Data != nil
		// While a play is half made, only the cards that would complete it stay bright.
		usable = usable || offered && (!t.selecting() || t.staged() || glow != render.NoGlow)
		if own.Picked.Has(c.ID) {
			target.OnClick = func() { t.putBack(c.ID, whyNot) }
		}
		t.tips.offer(b, target.Name, func() tip { return either(t.staged() || chosen && t.selecting(), tip{}, t.cardTip(c, offered, whyNot)) })
		b.Target(target)
		t.pointCard(card, part, b.Hovered() == target.Name)
	}
	card.Note = t.cardNote(c, own, hovered || chosen, own.HandSize <= roomyHand)
	card.Dull = own.Committed.Has(c.ID) || !usable && !chosen && t.wantsCard()
	if own.Picked.Has(c.ID) {
		card.Glow = render.GlowSelected
	}
	if hovered {
		card.Showing = 0
		t.tips.above(card.Rect)
	}
	return hovered
}

// wantsCard reports whether the decision is one that cards answer.
func (t *Table) wantsCard() bool {
	return t.choice.tree.Of(pick.PartSpot) != nil || t.choice.tree.Of(pick.CardSpot) != nil
}

// pointCard lights the neutral under the pointer: on the map from a card, and on the cards from the map.
func (t *Table) pointCard(card *render.Card, part render.CardPart, hovered bool) {
	if part == render.CardBand {
		return
	}
	n := t.board.Card(card.ID).Nations[int(count(part == render.CardBottom))]
	if n == 0 {
		return
	}
	if hovered || t.last() == pick.Part(t.board, card.ID, part) && t.pointed.next == 0 {
		t.pointed.next = n
	}
	if card.Parts[part] != render.GlowSelected && (hovered && card.Parts[part] != render.NoGlow || n == t.board.Area(t.pointed.area).Nation) {
		card.Parts[part] = render.GlowHover
	}
}

func (t *Table) cardNote(c *board.Card, own *rules.Faction, raised, roomy bool) string {
	kind := t.view.Pending().Kind
	_, n := t.bestCommand(own.Hand.Without(own.Picked), c.Season)
	switch {
	case own.Committed.Has(c.ID):
		return "committed"
	case own.Picked.Has(c.ID):
		return either(kind == rules.DiscardDown, "discard", "factory")
	case t.deciding() && kind == rules.CommitCommand && own.Hand == t.view.Faction(t.own()).Hand:
		switch command := t.view.CommandFor(t.own(), c.ID, 0); {
		case command.Kind == rules.FullTurn, command.Kind == rules.DefensiveTurn:
			return words.Count(command.Moves, "move")
		case raised || roomy:
			return either(command.Kind == 0, "bluff", "emergency")
		}
	case !t.deciding() || !raised || c.Deck != board.ActionDeck:
	case (kind == rules.Govern || kind == rules.DiscardDown) && n == 1:
		return "last " + words.Season(c.Season)
	}
	return ""
}

func (t *Table) cardTip(c *board.Card, offered bool, whyNot func() words.Sentence) tip {
	about := tip{Tip: words.AboutCard(t.view, c.ID)}
	if c.Nations[0] == 0 { // one that names neutrals lights them on the map, which must stay in sight
		about.card = c.ID
	}
	switch {
	case !t.deciding() || t.stage.watching:
	case !offered && !t.wantsCard(): // it is only being read
	case !offered:
		about.whyNot = whyNot()
	case t.view.Pending().Kind == rules.CommitCommand:
		about.does = []string{words.CommandLabel(t.view, t.own(), c.ID)}
	}
	return about
}

// putBack returns a card that was set aside to the hand, and leaves the others as they are.
func (t *Table) putBack(id board.CardID, whyNot func() words.Sentence) {
	d := t.view.Pending()
	if !t.deciding() || !t.canUndo() {
		t.refuse(whyNot())
		return
	}
	picked := t.view.Faction(d.Faction).Picked
	for t.match.View(d.Seat).Faction(d.Faction).Picked.Has(id) {
		if t.match.Undo() != nil {
			break
		}
	}
	t.steps = nil
	t.rewound()
	for other := range picked.Without(t.view.Faction(d.Faction).Picked).All() {
		if other != id {
			t.submit(rules.Action{Verb: either(d.Kind == rules.DiscardDown, rules.Discard, rules.Factory), Card: other})
		}
	}
}
