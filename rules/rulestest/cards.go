package rulestest

import (
	"cmp"
	"maps"
	"slices"

	"triumph/rules/board"
)

// seen reports whether the seat has rightly seen a faction hold a card or technology.
func (x *scrambler) seen(memory, holder, thing string) bool {
	return slices.ContainsFunc(x.own(), func(f string) bool { return x.side(f).at(memory).has(holder, thing) })
}

func (x *scrambler) drawPile(d board.Deck) record { return x.root.at("decks", d.String(), "draw") }

// slot is one face-down card that the seat has not seen.
type slot struct {
	holder, pile, card string
}

// piles changes the unseen cards of some factions' hands, commands or stacks:
// each for one from its deck, and then all among themselves, since the decks share a back.
func (x *scrambler) piles(pile string, holders []string) {
	var slots []slot
	for _, f := range holders {
		for _, card := range x.side(f).at(pile).set("cards") {
			if !x.seen("saw_cards", f, card) {
				slots = append(slots, slot{f, pile, card})
			}
		}
	}
	cards := make([]string, len(slots))
	for i, s := range slots {
		cards[i] = x.redraw(s.card, func(string) bool { return true })
	}
	shuffle(x.rng, cards)
	// Two passes, since a new card may be another slot's old one.
	for _, s := range slots {
		x.refill(s, "~"+s.card)
	}
	for i, s := range slots {
		s.card = "~" + s.card
		x.refill(s, cards[i])
	}
}

// refill changes a slot's card, also where its holder has set it aside or a third faction remembers it.
func (x *scrambler) refill(s slot, card string) {
	x.side(s.holder).at(s.pile).replace("cards", s.card, card)
	x.side(s.holder).replace("picked", s.card, card)
	for _, f := range x.rivals() {
		x.side(f).at("saw_cards").replace(s.holder, s.card, card)
	}
}

// redraw exchanges a card for a fitting one from its draw pile, if there is one.
func (x *scrambler) redraw(card string, fits func(string) bool) string {
	draw := x.drawPile(x.b.Card(x.b.CardID(card)).Deck)
	choices := slices.DeleteFunc(draw.set("cards"), func(c string) bool { return !fits(c) })
	if len(choices) == 0 {
		return card
	}
	other := choices[x.rng.IntN(len(choices))]
	draw.replace("cards", other, card)
	delete(x.root.at("chance"), "next_draws") // they may name the card that has left
	return other
}

func (x *scrambler) vaults() {
	for _, f := range x.rivals() {
		pairs := x.side(f).list("vault")
		for _, item := range slices.Backward(pairs) {
			pair, _ := item.(map[string]any)
			if province := record(pair).text("province"); province != "" {
				x.replaceInsurgents(f, pair, province)
			} else if !x.seen("saw_techs", f, record(pair).text("tech")) {
				x.replacePair(f, pair)
			}
		}
	}
}

// replaceInsurgents turns a pair that the seat has not seen into a technology, or into one for any province.
func (x *scrambler) replaceInsurgents(faction string, pair record, old string) {
	seen := slices.ContainsFunc(x.own(), func(f string) bool { return x.side(f).has("saw_insurgents", old) })
	if seen || faction == x.spared || x.rng.IntN(2) == 0 && x.turnIntoTech(faction, pair) {
		return
	}
	provinces := slices.Collect(x.b.Regions().China.All())
	shuffle(x.rng, provinces)
	for _, a := range provinces {
		spare := slices.DeleteFunc(x.drawPile(board.ActionDeck).set("cards"), func(c string) bool {
			return !slices.Contains(x.b.Card(x.b.CardID(c)).Provinces[:], a)
		})
		if len(spare) >= 2 {
			x.exchangePair(pair, spare[:2])
			pair["province"] = x.b.Area(a).Key
			return
		}
	}
}

// turnIntoTech changes insurgents for a technology, and reports whether it could. The sizes of the
// decks are public, so the pair's action cards take the place of two investment cards in the hand.
func (x *scrambler) turnIntoTech(faction string, pair record) bool {
	hand := slices.DeleteFunc(x.side(faction).at("hand").set("cards"), func(c string) bool {
		return x.b.Card(x.b.CardID(c)).Deck != board.InvestmentDeck || x.seen("saw_cards", faction, c) ||
			x.side(faction).has("picked", c)
	})
	if len(hand) < 2 {
		return false
	}
	tech := record{"cards": []any{hand[0], hand[1]}}
	if x.replacePair(faction, tech); tech.text("tech") == "" {
		return false
	}
	for i, card := range pair.list("cards") {
		key, _ := card.(string)
		x.refill(slot{faction, "hand", hand[i]}, key)
	}
	clear(pair)
	maps.Copy(pair, tech)
	return true
}

// exchangePair gives a pair two cards from the draw pile in place of its own.
func (x *scrambler) exchangePair(pair record, cards []string) {
	slices.SortFunc(cards, func(a, b string) int { return cmp.Compare(x.b.CardID(a), x.b.CardID(b)) })
	for i, card := range pair.list("cards") {
		key, _ := card.(string)
		pair.list("cards")[i] = x.redraw(key, func(c string) bool { return c == cards[i] })
	}
}

// replacePair turns a secret pair into another that the faction could have made.
func (x *scrambler) replacePair(faction string, pair record) {
	side := x.side(faction)
	held := side.set("revealed")
	for _, item := range side.list("vault") {
		other, _ := item.(map[string]any)
		held = append(held, record(other).text("tech"))
	}
	stages := 0
	for _, key := range held {
		if x.b.Tech(x.b.TechID(key)).Effect == board.Atomic {
			stages++
		}
	}
	old := x.b.Tech(x.b.TechID(pair.text("tech")))
	if old.Effect == board.Atomic {
		if old.Value < stages {
			return // a later stage rests on it (9.4)
		}
		stages--
	}
	techs := slices.Clone(x.b.Techs())
	shuffle(x.rng, techs)
	for _, tech := range techs {
		prints := func(card string) bool { return tech.Cards.Has(x.b.CardID(card)) }
		spare := slices.DeleteFunc(x.drawPile(board.InvestmentDeck).set("cards"), func(c string) bool {
			return !prints(c)
		})
		if len(spare) < 2 || slices.Contains(held, tech.Key) || tech.Effect == board.CopyRevealed ||
			tech.Effect == board.Atomic && tech.Value != stages+1 ||
			tech.Red && !x.b.Faction(x.b.FactionID(faction)).Proxy.Partisans {
			continue
		}
		x.exchangePair(pair, spare[:2])
		pair["tech"] = tech.Key
		if old.Effect == board.Atomic || tech.Effect == board.Atomic {
			side["atomic_year"] = max(x.root.number("year")-x.rng.IntN(2), x.b.Setups()[0].FirstYear)
		}
		for _, f := range x.rivals() {
			x.side(f).at("saw_techs").replace(faction, old.Key, tech.Key)
		}
		return
	}
}
