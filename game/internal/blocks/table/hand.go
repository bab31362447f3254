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
	handHead   = 26
	handMargin = 8
	cardGap    = 3
	widestCard = 128
	noteHeight = 16 // under a card, for what it would do as a command
	handsApart = 14 // between the Allies' hands
	// shortHeading is room for an Ally's name and its count of cards.
	shortHeading = 150
)

// hand shows the cards of the seat on show, the decks that it buys from and its vault.
type hand struct {
	*Table
	order   handOrder
	raised  rules.Date // when the player raised it, though no card was called for
	held    heldCard
	dragged draggedCard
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

// needed reports whether cards may be played about now.
func (h *hand) needed() bool {
	return h.view.Date().Phase == rules.GovernmentPhase || h.view.Stage() == rules.CommandStage ||
		h.view.Pending().Kind == rules.OpenDiplomacy || !h.loose().Empty() ||
		h.choice.here().Of(pick.CardSpot) != nil || h.choice.last().Kind == pick.CardSpot
}

// loose returns the cards that must be played now from outside the hand. They are shown in its place.
func (h *hand) loose() (cards board.CardSet) {
	switch d := h.view.Pending(); {
	case !h.deciding():
	case d.Kind == rules.PlayActivism:
		return h.view.CivilWar(d.Faction).Activism
	case d.Kind == rules.UseSeizedCard:
		cards.Add(d.Card)
	}
	return cards
}

// open reports whether the cards show.
func (h *hand) open() bool {
	return h.view.Seat() != rules.Public && (h.raised == h.view.Date() || h.needed())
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
		return cmp.Or(cmp.Compare(x.Deck, y.Deck), within, cmp.Compare(x.Season, y.Season),
			cmp.Compare(x.Priority, y.Priority), cmp.Compare(a, b))
	})
}

// arrangement is how cards are laid out. None covers another, so every name is whole.
type arrangement struct {
	rows    int
	columns []int // for each hand
	card    render.Point
}

// arrange finds the fewest rows in which hands of these sizes fit a width. A single row is as high as two.
func arrange(sizes []int, width, rowHeight float64) arrangement {
	const (
		leastColumns         = 2          // room for a hand's heading
		stoutest, slenderest = 0.72, 1.75 // the shapes of a card with pictures: width to height, and height to width
	)
	width -= handsApart * float64(len(sizes)-1)
	for rows := 1; ; rows++ {
		s, total := arrangement{rows: rows}, 0
		for _, n := range sizes {
			columns := max(leastColumns, (n+rows-1)/rows)
			s.columns, total = append(s.columns, columns), total+columns
		}
		each := math.Floor((width+cardGap)/float64(total)) - cardGap
		if each < render.SmallCardWidth && total > leastColumns*len(sizes) {
			continue
		}
		s.card = render.Pt(max(render.SmallCardWidth, min(each, widestCard)), rowHeight)
		if rows == 1 {
			s.card.Y = min(2*rowHeight+cardGap, math.Floor(slenderest*s.card.X))
			s.card.X = min(s.card.X, math.Floor(stoutest*s.card.Y))
		}
		return s
	}
}

func (h *hand) rowHeight() float64 {
	if h.b.Bounds().H >= tallScreen {
		return 86
	}
	return render.SmallCardHeight
}

// arrangement lays the cards out in a strip of a width.
func (h *hand) arrangement(width float64) arrangement {
	var sizes []int
	for f := range h.view.Seat().Factions().All() {
		own := h.view.Faction(f)
		sizes = append(sizes, cmp.Or(h.loose().Len(), own.HandSize+own.CommittedSize))
	}
	return arrange(sizes, width-2*handMargin, h.rowHeight())
}

// leavesRoom reports whether one hand lies in a row of ample cards under the map alone.
func (h *hand) leavesRoom() bool {
	s := h.arrangement(h.b.Bounds().W - h.dock.width() - handsApart)
	return len(s.columns) == 1 && s.rows == 1 && s.card.X >= 1.25*h.rowHeight()
}

// height is the same for one row as for two, so that the map stays still as cards are played.
func (h *hand) height() float64 {
	if !h.open() {
		return 0
	}
	return handHead + float64(max(2, h.arrangement(h.b.Bounds().W).rows))*(h.rowHeight()+cardGap) + cardGap
}

func (h *hand) build(r render.Rect) {
	b := h.b
	b.Panel(r, render.Leather)
	if h.view.Seat() == rules.Public {
		b.Aligned(r, "No secrets are on show: everybody may look.", render.Italic, render.InkMuted, render.Center)
		return
	}
	s := h.arrangement(r.W)
	r = render.R(r.X+handMargin, r.Y, r.W-2*handMargin, r.H-2*cardGap)
	head := kit.CutTop(&r, handHead)
	next := (h.order + 1) % handOrders
	b.Button(kit.Centered(kit.CutRight(&head, 26), 24, 22), kit.Button{
		Name: "sort", Icon: render.SymbolSort, Kind: render.ButtonQuiet, Tip: "Sort by " + handOrderNames[next],
		OnClick: func() { h.order = next },
	})
	buttons := kit.Centered(head, head.W, 24)
	b.ButtonsRight(&buttons, append(h.civilWar.redTechButtons(), h.promptBar.handButtons()...)...)
	head.W = buttons.W
	for i, f := range slices.Collect(h.view.Seat().Factions().All()) {
		width := float64(s.columns[i])*(s.card.X+cardGap) - cardGap + handsApart
		title := head
		switch {
		case len(s.columns) == 1:
			width = r.W
		case i < len(s.columns)-1:
			title = kit.CutLeft(&head, min(width, head.W-shortHeading))
		}
		h.buildHeading(title, f)
		h.buildCards(kit.CutLeft(&r, width), f, s.columns[i], s.card)
	}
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

// buildHeading counts a hand and, as far as there is room, tells its best command for each season.
func (h *hand) buildHeading(r render.Rect, f board.FactionID) {
	if !h.loose().Empty() {
		h.write(&r, "Not from your hand, and to be played now", render.SmallBold, render.InkGold, 0)
		return
	}
	own, name := h.view.Faction(f), "Hand"
	if h.view.Seat().Factions().Len() > 1 {
		h.emblem(&r, f, 18, f != h.own())
		name = h.board.Faction(f).Name
	}
	h.write(&r, fmt.Sprintf("%s %d, limit %d", name, own.HandSize, own.HandLimit), render.SmallBold, render.InkGold,
		kit.Pad)
	if own.StackSize > 0 {
		h.writeIfRoom(&r, fmt.Sprintf("%d in the passive stack", own.StackSize), render.InkMuted)
	}
	for season := board.Spring; season <= board.Fall; season++ {
		text, ink := "no card for "+words.Season(season), render.InkWarning
		if best, _ := h.bestCommand(own.Hand.Without(own.Picked), season); best != nil {
			text, ink = words.Season(season)+": up to "+words.Count(best.Command, "move"), render.InkMuted
		}
		h.writeIfRoom(&r, words.Capital(text), ink)
	}
	const gestures = "Double-click or drag to play."
	playing := h.wantsCard() && h.view.Pending().Kind != rules.DiscardDown
	if playing && f == h.own() && render.Small.Width(gestures)+2*kit.Pad < r.W {
		h.b.Aligned(r.Move(render.Pt(-kit.Pad, 0)), gestures, render.Small, render.InkMuted, render.Right)
	}
}

func (h *hand) writeIfRoom(r *render.Rect, text string, ink render.Ink) {
	if render.Small.Width(text)+kit.Pad > r.W {
		r.W = 0
		return
	}
	h.write(r, text, render.Small, ink, kit.Pad)
}

// buildCards lays a faction's hand out in rows. A lone hand lies in the middle, with its two decks apart.
func (h *hand) buildCards(r render.Rect, f board.FactionID, columns int, size render.Point) {
	own := h.view.Faction(f)
	ids := append(h.sorted(own.Hand), h.sorted(own.Committed)...)
	if loose := h.loose(); !loose.Empty() {
		ids = h.sorted(loose)
	}
	if len(ids) == 0 {
		h.b.Aligned(r, "No cards in hand.", render.Italic, render.InkMuted, render.Center)
		return
	}
	oneRow, gap := len(ids) <= columns, 0.0
	if h.view.Seat().Factions().Len() == 1 {
		spare := r.W + cardGap - float64(min(columns, len(ids)))*(size.X+cardGap)
		if oneRow {
			gap = min(handsApart, spare)
		}
		r.X += math.Floor((spare - gap) / 2)
	}
	captioned := size.Y > h.rowHeight() && h.view.Stage() == rules.CommandStage
	if captioned {
		size.Y -= noteHeight
	}
	var lit []render.Item // in front, so that no neighbour covers a glow
	for i, id := range ids {
		if i > 0 && h.board.Card(id).Deck > h.board.Card(ids[i-1]).Deck {
			r.X += gap
		}
		at := render.Pt(r.X+float64(i%columns)*(size.X+cardGap), r.Y+float64(i/columns)*(size.Y+cardGap))
		card := h.buildCard(render.Card{Rect: render.R(at.X, at.Y, size.X, size.Y), ID: id, Holder: f}, &own)
		if captioned {
			h.caption(&card)
		}
		if card.Glow != render.NoGlow || card.Parts != [3]render.Glow{} || card.Paired != [3]bool{} {
			lit = append(lit, card)
		} else {
			h.b.Add(card)
		}
	}
	h.b.Add(lit...)
}
