package table

import (
	"cmp"
	"fmt"
	"slices"

	"triumph/game/internal/blocks/table/pick"
	"triumph/game/internal/blocks/words"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

// explainer asks the rules about the action that a click would have meant,
// given the clicks before it, and so says why a thing does not glow.
type explainer struct{ *Table }

func (x *explainer) action(a rules.Action) words.Sentence {
	return words.Refusal(x.view, x.view.Check(a))
}

// playing returns the card that is waiting for a target, or nil.
func (x *explainer) playing() *board.Card {
	if d := x.view.Pending(); d.Kind == rules.AimSpy {
		return x.board.Card(d.Card)
	}
	if path := x.choice.path; len(path) > 0 && path[0].Kind == pick.PartSpot {
		return x.board.Card(path[0].Card)
	}
	return nil
}

func (x *explainer) area(id board.AreaID) words.Sentence {
	path, card, n := x.choice.path, x.playing(), words.Polity(x.view, x.board.Area(id).Nation)
	var selected rules.BlockID
	if len(path) > 0 && path[0].Kind == pick.BlockSpot {
		selected = path[0].Block
	}
	switch control := x.view.Area(id).Control; {
	case !x.deciding():
		return x.notYet(id, selected)
	case x.choice.began(pick.RisingSpot):
		return x.rising(id)
	case len(path) > 0 && path[0].Kind == pick.DeclareSpot:
		if n == 0 {
			return words.Sentence{Text: words.Capital(x.words.Area(id)) +
				" belongs to nobody. Click a rival's land or a neutral.", Rule: "15.2"}
		}
		if control != 0 {
			return x.action(x.mover.declaration(pick.Faction(control)))
		}
		return x.action(x.mover.declaration(pick.Nation(n)))
	case card != nil && card.Wildcard != nil && n != 0:
		return x.action(rules.Action{Verb: rules.Diplomacy, Card: card.ID, Nation: n})
	case card != nil && card.Intel != nil:
		return x.spy(card, id)
	}
	return cmp.Or(x.reach(id, selected), x.firstPress(id))
}

// rising says why no militia can be raised in an area.
func (x *explainer) rising(id board.AreaID) words.Sentence {
	var why words.Sentence
	if x.board.Faction(x.own()).Proxy.Partisans {
		why = x.action(rules.Action{Verb: rules.Militarize, Area: id})
	}
	for c := range x.view.Faction(x.own()).Hand.All() {
		if why.Text == "" && slices.Contains(x.board.Card(c).Provinces[:], id) {
			why = x.action(rules.Action{Verb: rules.Raise, Area: id, Card: c})
		}
	}
	return cmp.Or(why, words.Sentence{Text: "No card in your hand names " + x.words.Area(id) + ".", Rule: "P19.7"})
}

func (x *explainer) reach(area board.AreaID, block rules.BlockID) words.Sentence {
	why := words.IdleArea(x.view, area, block)
	if block != 0 && x.view.Pending().Kind == rules.MoveBlocks {
		why.Text += x.mover.landingAid(x.view.Check(rules.Action{Verb: rules.Move, Block: block,
			Route: rules.RouteOf(area)}).Code == rules.BeachFull)
	}
	return why
}

// notYet answers a click on the map when the view on show is not the decider's.
func (x *explainer) notYet(id board.AreaID, selected rules.BlockID) words.Sentence {
	if x.seat.InPublic() && x.inTheOpen() && selected != 0 && x.view.Block(selected).Type != 0 {
		// All that a retreat depends on lies face up.
		return cmp.Or(words.IdleArea(x.viewOf(x.view.Pending().Seat), id, selected), x.firstPress(id))
	}
	return x.prompt()
}

// firstPress is for an area that is legal, but not after the clicks so far.
func (x *explainer) firstPress(id board.AreaID) words.Sentence {
	d := x.view.Pending()
	first := map[rules.DecisionKind]string{
		rules.CombatAction:  "To leave the battle for %s, first press Retreat.",
		rules.Govern:        "To spy on %s, first click your intelligence card.",
		rules.ChooseBattles: "To hunt in %s, click the submarines themselves.",
	}
	return words.Sentence{Text: fmt.Sprintf(cmp.Or(first[d.Kind],
		"To choose %s, first click the block that is to go there."), x.words.Area(id)), Rule: d.Kind.Rule()}
}

func (x *explainer) spy(card *board.Card, id board.AreaID) words.Sentence {
	a := rules.Action{Verb: rules.Spy, Card: card.ID, Faction: cmp.Or(x.view.Pending().Other, x.rival())}
	switch n := x.board.Area(id).Nation; {
	case card.Intel.Effect == board.SeeUnits:
		a.Area = id
	case card.Intel.Effect == board.ClearInfluence && n != 0:
		a.Nation = n
	case card.Intel.Effect == board.SeizeDiplomacy:
		return words.Sentence{Text: card.Intel.Name + " is aimed at a neutral on which a rival has a card in play.", Rule: "9.5"}
	default:
		target := "a rival: click its panel at the top"
		if card.Intel.Effect == board.ClearInfluence {
			target = "a neutral"
		}
		return words.Sentence{Text: card.Intel.Name + " is aimed at " + target + ".", Rule: "9.5"}
	}
	return x.action(a)
}

// rival returns some faction that the deciding seat does not play.
func (x *explainer) rival() board.FactionID {
	for _, f := range x.factions {
		if !x.view.Seat().Plays(f.ID) {
			return f.ID
		}
	}
	return 0
}

func (x *explainer) block(id rules.BlockID) words.Sentence {
	u := x.view.Block(id)
	switch path := x.choice.path; {
	case u.ID == 0:
		return x.prompt()
	case x.choice.began(pick.RisingSpot) && u.Faction == x.own() && x.view.Area(u.Area).Partisans > 0:
		return cmp.Or(x.action(rules.Action{Verb: rules.Militarize, Block: id}), x.area(u.Area))
	case x.playing() != nil, x.choice.began(pick.RisingSpot), len(path) > 0 && path[0].Kind == pick.DeclareSpot:
		return x.area(u.Area)
	}
	return cmp.Or(words.IdleBlock(x.view, id), x.area(u.Area))
}

// target answers a click on an enemy block on the battle board.
func (x *explainer) target(u rules.Block) words.Sentence {
	path := x.choice.path
	if !fires(x.view.Pending().Kind) || len(path) == 0 || u.Faction == x.view.Pending().Faction ||
		u.Type == 0 || !x.deciding() {
		return x.block(u.ID)
	}
	a := rules.Action{Verb: rules.Fire, Block: path[0].Block, Class: x.battleBoard.classOf(u), Faction: u.Faction}
	return cmp.Or(x.action(a), words.Sentence{Text: "This " + words.Unit(u.Type) +
		" is out of the fight, so it cannot be hit.", Rule: "12.71"})
}

func (x *explainer) card(id board.CardID, part render.CardPart) words.Sentence {
	c, d, end := x.board.Card(id), x.view.Pending(), 0
	if part == render.CardBottom {
		end = 1
	}
	governing := d.Kind == rules.Govern || d.Kind == rules.OpenDiplomacy || x.hand.loose().Has(id)
	var why words.Sentence
	switch {
	case !x.deciding():
		return x.prompt()
	case x.queues.place(id) > 0:
		return words.Sentence{Text: "That card is queued. Drop its play from the queue to have it back.", Rule: d.Kind.Rule()}
	case x.choice.began(pick.RisingSpot) && x.choice.last().Area != 0:
		why = x.action(rules.Action{Verb: rules.Raise, Area: x.choice.last().Area, Card: id})
	case !x.view.Faction(d.Faction).Hand.Or(x.hand.loose()).Has(id):
		return words.Sentence{Text: "That card is your Ally's, and " + x.words.Faction(d.Faction) + " is deciding.",
			Rule: "18.0"}
	case d.Kind == rules.MoveBlocks && x.choice.last().Kind == pick.FactionSpot:
		why = x.action(rules.Action{Verb: rules.DeclareWar, Faction: x.choice.last().Faction, Card: id})
	case governing && c.Deck == board.ActionDeck && part == render.CardBand:
		why = words.Sentence{Text: x.words.Command(id) +
			" is a command, played in the seasons. For diplomacy, click an end of the card.", Rule: "10.1"}
	case governing && c.Nations[end] != 0:
		why = x.action(rules.Action{Verb: rules.Diplomacy, Card: id, Nation: c.Nations[end]})
	case d.Kind == rules.Govern && c.Intel != nil && part != render.CardBand:
		why = x.intel(c)
	case (d.Kind == rules.Govern || d.Kind == rules.PairMole) && c.Deck == board.InvestmentDeck && part != render.CardBand:
		why = x.pair(c, c.Techs[end])
	}
	return cmp.Or(why, words.IdleCard(x.view, id),
		words.Sentence{Text: "That part of " + x.words.Card(id) + " has no use now. Click a part that glows.",
			Rule: d.Kind.Rule()})
}

func (x *explainer) intel(c *board.Card) words.Sentence {
	if x.view.Faction(x.own()).Picked.Empty() && c.Intel.Effect == board.ClearInfluence {
		return words.Sentence{Text: "No rival has influence where " + c.Intel.Name + " could strike.", Rule: "9.5"}
	}
	if x.view.Faction(x.own()).Picked.Empty() && c.Intel.Effect == board.SeizeDiplomacy {
		return words.Sentence{Text: "No rival has a diplomacy card in play for " + c.Intel.Name + " to take.", Rule: "9.5"}
	}
	return x.action(rules.Action{Verb: rules.Spy, Card: c.ID, Faction: x.rival()})
}

// pair says why one end of an investment card makes no technology.
func (x *explainer) pair(c *board.Card, tech board.TechID) words.Sentence {
	research := func(tech board.TechID, keep, other board.CardID) words.Sentence {
		return x.action(rules.Action{Verb: rules.Research, Tech: tech, Card: keep, Card2: other})
	}
	if d := x.view.Pending(); d.Kind == rules.PairMole && tech != 0 {
		return research(tech, c.ID, d.Card)
	}
	for id := range x.view.Faction(x.own()).Hand.All() {
		other := x.board.Card(id)
		for _, printed := range other.Techs {
			switch {
			case id == c.ID || printed == 0:
			case printed == tech, c.Science != nil && c.Science.Techs.Has(printed),
				x.board.Tech(tech).Effect == board.CopyRevealed:
				return research(printed, id, c.ID)
			}
		}
		if id != c.ID && other.Science != nil && other.Science.Techs.Has(tech) {
			why := research(tech, c.ID, id)
			if why.Text != "" {
				why.Text = "You hold no second " + x.words.Tech(tech) + ". " + why.Text
			}
			return why
		}
	}
	name := cmp.Or(x.board.Tech(tech).Name, x.words.CardTitle(c.ID))
	return words.Sentence{Text: "No other card in your hand pairs with " + name + ". A technology takes two.", Rule: "9.1"}
}
