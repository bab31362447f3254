package table

import (
	"slices"

	"triumph/game/internal/blocks/table/pick"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

const raiseName = "raise"

// raising is a track that factories raise: IND, or a proxy's loyalty.
type raising struct {
	verb        rules.Verb
	name, label string
	icon        render.Symbol
}

var raisings = [...]raising{
	{rules.Industry, raiseName, "Raise IND", render.SymbolIndustry},
	{rules.Loyalty, "raise-loyalty", "Raise loyalty", render.SymbolPopulation},
}

// price returns the factories that raising a track costs, or 0 if it cannot rise now.
func (c *choice) price(verb rules.Verb) int {
	own, war := c.view.Faction(c.own()), c.view.CivilWar(c.own())
	switch {
	case verb == rules.Industry && own.Raised < rules.RisesPerYear:
		return own.FactoryCost
	case verb == rules.Loyalty && war.Raised < rules.RisesPerYear:
		return war.LoyaltyCost
	}
	return 0
}

// factoryCards returns the cards that would best make up the rest of a track's
// cost, or nil if it is met or cannot be (7.32). They overpay least, and
// spare pairs, spies and the bomb's next stage.
func (c *choice) factoryCards(verb rules.Verb) []board.CardID {
	if cards, known := c.payments[verb]; known {
		return cards
	}
	own, owed := c.view.Faction(c.own()), c.price(verb)
	for id := range own.Picked.All() {
		owed -= c.board.Card(id).Factory
	}
	var offered []*board.Card
	for _, s := range c.tree.Of(pick.PartSpot) {
		if c.tree.At(s).Action.Verb == rules.Factory {
			offered = append(offered, c.board.Card(s.Card))
		}
	}
	nextStage := c.view.Score(c.own()).Atomic.Min + 1
	worth := func(card *board.Card) int {
		value := 4 * card.Factory
		for _, tech := range card.Techs {
			if tech != 0 && c.board.Tech(tech).Cards.And(own.Hand.Without(own.Picked)).Len() > 1 {
				value += 3
			}
			if tech != 0 && c.board.Tech(tech).Effect == board.Atomic && c.board.Tech(tech).Value == nextStage {
				value += 2
			}
		}
		if card.Intel != nil || card.Science != nil {
			value += 2
		}
		return value
	}
	c.payments[verb] = cheapest(offered, owed, worth)
	return c.payments[verb]
}

// cheapest returns the cards of least worth whose factory values come to at least owed.
func cheapest(cards []*board.Card, owed int, worth func(*board.Card) int) []board.CardID {
	type payment struct {
		cards []board.CardID
		worth int
	}
	if owed <= 0 {
		return nil
	}
	best := make([]payment, owed+1) // by what it must come to
	for _, card := range cards {
		for sum := owed; sum > 0; sum-- {
			rest := max(0, sum-card.Factory)
			with := payment{append(slices.Clip(best[rest].cards), card.ID), best[rest].worth + worth(card)}
			if (rest == 0 || best[rest].cards != nil) && (best[sum].cards == nil || with.worth < best[sum].worth) {
				best[sum] = with
			}
		}
	}
	return best[owed].cards
}

// raiseButton returns a button that finishes paying for a track and raises it, if that can be done.
func (pb *promptBar) raiseButton(track raising) (kit.Button, bool) {
	cards := pb.choice.factoryCards(track.verb)
	if !pb.deciding() || pb.note.Only || cards == nil {
		return kit.Button{}, false
	}
	names := make([]string, len(cards))
	for i, id := range cards {
		names[i] = pb.words.Card(id)
	}
	return kit.Button{
		Name: track.name, Label: track.label, Icon: track.icon,
		Tip: "Spend " + words.List(names) + ". To spend others, click their factory values first.",
		OnClick: func() {
			pb.beginClick()
			for _, id := range cards {
				if !pb.submitMore(rules.Action{Verb: rules.Factory, Card: id}) {
					return
				}
			}
			pb.submitMore(rules.Action{Verb: track.verb})
		},
	}, true
}

// raiseSpots lights the cards that the button under the pointer would spend.
func (pb *promptBar) raiseSpots() (spots []pick.Spot) {
	for _, track := range raisings {
		if pb.b.Hovered() != track.name {
			continue
		}
		for _, id := range pb.choice.factoryCards(track.verb) {
			spots = append(spots, pick.Part(pb.board, id, render.CardBand))
		}
	}
	return spots
}

// handButtons returns the buttons that stand over the cards in the government phase.
func (pb *promptBar) handButtons() (buttons []kit.Button) {
	if !pb.queues.mayQueue() || pb.stage.watching {
		return nil
	}
	main := pb.mainButton().Name
	for _, track := range raisings {
		if raise, ok := pb.raiseButton(track); ok && raise.Name != main {
			buttons = append(buttons, raise)
		}
	}
	return append(buttons, pb.queues.toggle())
}
