package table

import (
	"fmt"
	"slices"

	"triumph/game/internal/blocks/table/pick"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

// nationAt returns the neutral that a part of a card names, or 0.
func nationAt(c *board.Card, part render.CardPart) board.NationID {
	return [...]board.NationID{render.CardTop: c.Nations[0], render.CardBottom: c.Nations[1]}[part]
}

// buildCard adds a card's targets, and returns it posed.
func (h *hand) buildCard(card render.Card, own *rules.Faction) render.Card {
	c := h.board.Card(card.ID)
	usable := false
	card.Red = h.civilWar.rises(h.own()) && (c.Deck == board.ActionDeck || h.board.Faction(h.own()).Proxy.Partisans)
	for part := render.CardTop; part <= render.CardBottom; part++ {
		usable = h.buildPart(&card, part, own) || usable
	}
	card.Note = h.cardNote(c, own)
	if card.Glow == render.GlowTarget && card.Rect.H <= h.rowHeight() { // the note would hide the command's letter
		card.Note = ""
	}
	chosen := own.Picked.Has(c.ID) || h.chosen(c.ID)
	card.Dull = own.Committed.Has(c.ID) || !usable && !chosen && h.wantsCard()
	if own.Picked.Has(c.ID) {
		card.Glow = render.GlowSelected
	}
	if h.dragged.card == c.ID {
		card.Fade = 0.6
	}
	return card
}

// caption writes a card's note beneath it, in place of a ribbon across it.
func (h *hand) caption(card *render.Card) {
	style, ink := render.Small, render.InkMuted
	if card.Glow != render.NoGlow || card.Dull {
		style, ink = render.SmallBold, render.InkGold
	}
	r := card.Rect
	h.b.Aligned(render.R(r.X, r.Bottom()+3, r.W, noteHeight+1), card.Note, style, ink, render.Center)
	card.Note = ""
}

func (h *hand) chosen(id board.CardID) bool {
	return slices.ContainsFunc(h.choice.path, func(s pick.Spot) bool { return s.Card == id })
}

// buildPart adds the target of one part of a card, and reports whether a click there leads on.
func (h *hand) buildPart(card *render.Card, part render.CardPart, own *rules.Faction) (usable bool) {
	c := h.board.Card(card.ID)
	spot := pick.Part(h.board, c.ID, part)
	target := kit.Target{Name: "card/" + c.Key + "/" + partNames[part], Rect: card.Part(part)}
	whyNot := func() words.Sentence { return h.why.card(c.ID, part) }
	glow := h.choice.offer(&target, whyNot, spot, pick.Card(c.ID))
	offered := target.Data != nil
	// While a play is half made, only the cards that would complete it stay bright.
	usable = offered && (!h.choice.selecting() || h.choice.staged() || glow != render.NoGlow)
	if glow == render.GlowTarget && !h.worthNoticing(c, part) {
		glow = render.NoGlow
	}
	if target.Data == pick.Card(c.ID) || h.pointsAt(pick.Card(c.ID)) {
		card.Glow = glow
	} else {
		card.Parts[part] = glow
	}
	card.Paired[part] = offered && h.pairs(spot) && spot.Part == part
	if n := nationAt(c, part); n != 0 && h.view.Stage() != rules.CommandStage {
		rising := card.Red && h.board.Regions().China.Has(h.board.Nation(n).Capital)
		card.Idle[part] = h.view.Nation(n).Status > rules.Protectorate && !rising
	}
	if own.Picked.Has(c.ID) {
		target.OnClick = func() { h.putBack(c.ID, whyNot) }
	}
	h.addGestures(&target, c.ID, part)
	hovered := h.b.Target(target)&render.Hovered != 0
	if hovered {
		h.held.offer(c.ID, card.Rect, func() tip { return h.cardTip(c, part, offered, whyNot) })
		h.held.lit[part] = render.GlowTarget
	}
	h.pointCard(card, part, hovered, offered)
	return usable
}

// pairs reports whether an end of a card can be played now as half of a technology.
func (h *hand) pairs(end pick.Spot) bool { return h.choice.tree.At(end).Of(pick.PartSpot) != nil }

// worthNoticing reports whether a part that can be played stands out from the rest. Most of a hand can be.
func (h *hand) worthNoticing(c *board.Card, part render.CardPart) bool {
	if h.choice.selecting() {
		return true
	}
	switch h.view.Pending().Kind {
	case rules.Govern:
		return h.rivalCourts(nationAt(c, part))
	case rules.CommitCommand:
		kind := h.view.CommandFor(h.own(), c.ID, 0).Kind
		return c.Season == h.view.Date().Phase.Season() && kind != 0
	case rules.OpenDiplomacy, rules.DiscardDown, rules.PlayActivism, rules.UseSeizedCard:
		return false
	}
	return true
}

// rivalCourts reports whether a rival has a card in play for a neutral.
func (h *hand) rivalCourts(n board.NationID) bool {
	for _, f := range h.factions {
		for id := range h.view.Faction(f.ID).InPlay.All() {
			if n != 0 && !h.view.Seat().Plays(f.ID) && h.view.Courting(id) == n {
				return true
			}
		}
	}
	return false
}

// wantsCard reports whether the decision is one that cards answer.
func (h *hand) wantsCard() bool {
	return !h.stage.watching && (h.choice.tree.Of(pick.PartSpot) != nil || h.choice.tree.Of(pick.CardSpot) != nil)
}

// pointCard lights the neutral under the pointer: on the map from a card, and on the cards from the map.
func (h *hand) pointCard(card *render.Card, part render.CardPart, hovered, offered bool) {
	n := nationAt(h.board.Card(card.ID), part)
	if n != 0 && (hovered || h.choice.last() == pick.Part(h.board, card.ID, part) && h.pointed.next == 0) {
		h.pointed.next = n
	}
	pointed := hovered && offered || n != 0 && n == h.board.Area(h.pointed.area).Nation
	if pointed && card.Parts[part] != render.GlowSelected && card.Glow != render.GlowSelected {
		card.Parts[part] = render.GlowHover
	}
}

func (h *hand) cardNote(c *board.Card, own *rules.Faction) string {
	kind := h.view.Pending().Kind
	switch {
	case own.Committed.Has(c.ID):
		return "committed"
	case h.queues.place(c.ID) > 0:
		return fmt.Sprint("queued ", h.queues.place(c.ID))
	case (own.Picked.Has(c.ID) || h.chosen(c.ID)) && kind == rules.DiscardDown:
		return "discard"
	case own.Picked.Has(c.ID):
		return "factory"
	case !h.deciding() || kind != rules.CommitCommand || !h.view.Faction(h.own()).Hand.Has(c.ID):
		return ""
	}
	switch command := h.view.CommandFor(h.own(), c.ID, 0); command.Kind {
	case rules.FullTurn, rules.DefensiveTurn, rules.RedeployTurn:
		return words.Count(command.Moves, "move")
	case rules.EmergencyTurn:
		return "emergency"
	}
	return "bluff"
}

// cardTip says what the card's face cannot: how things stand, and what a click would do.
func (h *hand) cardTip(c *board.Card, part render.CardPart, offered bool, whyNot func() words.Sentence) tip {
	var about tip
	n, kind := nationAt(c, part), h.view.Pending().Kind
	if n != 0 {
		about.Lines = []string{h.board.Nation(n).Name + ": " + h.words.Standing(h.view.Nation(n)) + "."}
	}
	switch {
	case !h.deciding() || h.stage.watching || !offered && !h.wantsCard(): // it is only being read
		if n == 0 {
			about.Lines = []string{"It is played in the government phase."}
		}
	case !offered:
		about = tip{whyNot: whyNot()}
	case kind == rules.CommitCommand:
		about = tip{does: []string{words.CommandLabel(h.view, h.own(), c.ID)}}
	case kind == rules.DiscardDown:
		_, like := h.bestCommand(h.view.Faction(h.own()).Hand.Without(h.view.Faction(h.own()).Picked), c.Season)
		if like == 1 && c.Deck == board.ActionDeck {
			about.Lines = append(about.Lines, "It is your last "+words.Season(c.Season)+" card.")
		}
	case h.choice.last().Kind == pick.RedTechSpot || h.choice.began(pick.RisingSpot):
	case n != 0:
		for _, s := range h.choice.tree.At(pick.Part(h.board, c.ID, part)).Of(pick.ButtonSpot) {
			about.does = append(about.does, words.Effect(h.view, s.Action)[0])
		}
	case c.Deck == board.InvestmentDeck && h.pairs(pick.Part(h.board, c.ID, part)):
		about.does = []string{"You hold its pair: click both."}
	case part == render.CardBand:
		about.does = []string{fmt.Sprintf("Click to set it aside. 1 IND costs %d.", h.view.Faction(h.own()).FactoryCost)}
	default:
		about.does = []string{"Click it, and then choose its target."}
	}
	return about
}

// putBack returns a card that was set aside to the hand, and leaves the others as they are.
func (h *hand) putBack(id board.CardID, whyNot func() words.Sentence) {
	d := h.view.Pending()
	if !h.deciding() || !h.seat.CanUndo() {
		h.refuse(whyNot())
		return
	}
	picked := h.view.Faction(d.Faction).Picked
	h.undoWhile(func(v *rules.View) bool { return v.Faction(d.Faction).Picked.Has(id) })
	verb := rules.Factory
	if d.Kind == rules.DiscardDown {
		verb = rules.Discard
	}
	for other := range picked.Without(h.view.Faction(d.Faction).Picked).All() {
		if other != id {
			h.submit(rules.Action{Verb: verb, Card: other})
		}
	}
}
