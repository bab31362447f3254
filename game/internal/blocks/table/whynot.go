package table

import (
	"cmp"
	"fmt"

	"triumph/game/internal/blocks/table/pick"
	"triumph/game/internal/blocks/words"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

// The functions here ask the rules about the action that a click would have
// meant, given the clicks before it, and so say why a thing does not glow.

func (t *Table) prompt() words.Sentence { return words.Prompt(t.view) }

func (t *Table) whyNot(a rules.Action) words.Sentence { return words.Refusal(t.view, t.view.Check(a)) }

// playing returns the card that is waiting for a target, or nil.
func (t *Table) playing() *board.Card {
	if d := t.view.Pending(); d.Kind == rules.AimSpy {
		return t.board.Card(d.Card)
	}
	if path := t.choice.path; len(path) > 0 && path[0].Kind == pick.PartSpot {
		return t.board.Card(path[0].Card)
	}
	return nil
}

func (t *Table) whyNotArea(id board.AreaID) words.Sentence {
	path, card, n := t.choice.path, t.playing(), t.board.Area(id).Nation
	var selected rules.BlockID
	if len(path) > 0 && path[0].Kind == pick.BlockSpot {
		selected = path[0].Block
	}
	switch control := t.view.Area(id).Control; {
	case !t.deciding():
		return t.whyNotYet(id, selected)
	case len(path) > 0 && path[0].Kind == pick.DeclareSpot:
		if n == 0 {
			return words.Sentence{Text: words.Capital(t.words.Area(id)) + " belongs to nobody. Click a rival's land or a neutral.", Rule: "15.2"}
		}
		return t.whyNot(t.declaration(either(control != 0, pick.Faction(control), pick.Nation(n))))
	case card != nil && card.Wildcard != nil && n != 0:
		return t.whyNot(rules.Action{Verb: rules.Diplomacy, Card: card.ID, Nation: n})
	case card != nil && card.Intel != nil:
		return t.whyNotSpy(card, id)
	}
	return cmp.Or(t.whyNotReach(id, selected), t.firstPress(id))
}

func (t *Table) whyNotReach(area board.AreaID, block rules.BlockID) words.Sentence {
	why := words.IdleArea(t.view, area, block)
	if block != 0 && t.view.Pending().Kind == rules.MoveBlocks {
		why.Text += t.landingAid(t.view.Check(rules.Action{Verb: rules.Move, Block: block, Route: rules.RouteOf(area)}).Code == rules.BeachFull)
	}
	return why
}

// whyNotYet answers a click on the map when the view on show is not the decider's.
func (t *Table) whyNotYet(id board.AreaID, selected rules.BlockID) words.Sentence {
	if t.curtained() && t.inTheOpen() && selected != 0 && t.view.Block(selected).Type != 0 {
		// All that a retreat depends on lies face up.
		return cmp.Or(words.IdleArea(t.match.View(t.view.Pending().Seat), id, selected), t.firstPress(id))
	}
	return t.prompt()
}

// firstPress is for an area that is legal, but not after the clicks so far.
func (t *Table) firstPress(id board.AreaID) words.Sentence {
	d := t.view.Pending()
	first := map[rules.DecisionKind]string{
		rules.CombatAction:  "To leave the battle for %s, first press Retreat.",
		rules.Govern:        "To spy on %s, first click your intelligence card.",
		rules.ChooseBattles: "To hunt in %s, click the submarines themselves.",
	}
	return words.Sentence{Text: fmt.Sprintf(cmp.Or(first[d.Kind], "To choose %s, first click the block that is to go there."), t.words.Area(id)), Rule: d.Kind.Rule()}
}

func (t *Table) whyNotSpy(card *board.Card, id board.AreaID) words.Sentence {
	a := rules.Action{Verb: rules.Spy, Card: card.ID, Faction: cmp.Or(t.view.Pending().Other, t.rival())}
	switch n := t.board.Area(id).Nation; {
	case card.Intel.Effect == board.SeeUnits:
		a.Area = id
	case card.Intel.Effect == board.ClearInfluence && n != 0:
		a.Nation = n
	default:
		target := either(card.Intel.Effect == board.ClearInfluence, "a neutral", "a rival: click its panel at the top")
		return words.Sentence{Text: card.Intel.Name + " is aimed at " + target + ".", Rule: "9.5"}
	}
	return t.whyNot(a)
}

// rival returns some faction that the deciding seat does not play.
func (t *Table) rival() board.FactionID {
	for _, f := range t.board.Factions() {
		if !t.view.Seat().Plays(f.ID) {
			return f.ID
		}
	}
	return 0
}

func (t *Table) whyNotBlock(id rules.BlockID) words.Sentence {
	u := t.view.Block(id)
	switch path := t.choice.path; {
	case u.ID == 0:
		return t.prompt()
	case t.playing() != nil, len(path) > 0 && path[0].Kind == pick.DeclareSpot:
		return t.whyNotArea(u.Area)
	}
	return cmp.Or(words.IdleBlock(t.view, id), t.whyNotArea(u.Area))
}

// whyNotTarget answers a click on an enemy block on the battle board.
func (t *Table) whyNotTarget(u rules.Block) words.Sentence {
	path := t.choice.path
	if t.view.Pending().Kind != rules.CombatAction || len(path) == 0 || u.Faction == t.view.Pending().Faction || u.Type == 0 || !t.deciding() {
		return t.whyNotBlock(u.ID)
	}
	a := rules.Action{Verb: rules.Fire, Block: path[0].Block, Class: t.classOf(u), Faction: u.Faction}
	return cmp.Or(t.whyNot(a), words.Sentence{Text: "This " + words.Unit(u.Type) + " is out of the fight, so it cannot be hit.", Rule: "12.71"})
}

func (t *Table) whyNotCard(id board.CardID, part render.CardPart) words.Sentence {
	c, d, end := t.board.Card(id), t.view.Pending(), int(count(part == render.CardBottom))
	governing := d.Kind == rules.Govern || d.Kind == rules.OpenDiplomacy
	var why words.Sentence
	switch {
	case !t.deciding():
		return t.prompt()
	case !t.view.Faction(d.Faction).Hand.Has(id):
		return words.Sentence{Text: "That card is your Ally's, and " + t.words.Faction(d.Faction) + " is deciding.", Rule: "18.0"}
	case d.Kind == rules.MoveBlocks && t.last().Kind == pick.FactionSpot:
		why = t.whyNot(rules.Action{Verb: rules.DeclareWar, Faction: t.last().Faction, Card: id})
	case governing && c.Deck == board.ActionDeck && part == render.CardBand:
		why = words.Sentence{Text: t.words.Command(id) + " is a command, played in the seasons. For diplomacy, click an end of the card.", Rule: "10.1"}
	case governing && c.Nations[end] != 0:
		why = t.whyNot(rules.Action{Verb: rules.Diplomacy, Card: id, Nation: c.Nations[end]})
	case d.Kind == rules.Govern && c.Intel != nil && part != render.CardBand:
		why = t.whyNotIntel(c)
	case (d.Kind == rules.Govern || d.Kind == rules.PairMole) && c.Deck == board.InvestmentDeck && part != render.CardBand:
		why = t.whyNotPair(c, c.Techs[end])
	}
	return cmp.Or(why, words.IdleCard(t.view, id),
		words.Sentence{Text: "That part of " + t.words.Card(id) + " has no use now. Click a part that glows.", Rule: d.Kind.Rule()})
}

func (t *Table) whyNotIntel(c *board.Card) words.Sentence {
	if t.view.Faction(t.own()).Picked.Empty() && c.Intel.Effect == board.ClearInfluence {
		return words.Sentence{Text: "No rival has influence where " + c.Intel.Name + " could strike.", Rule: "9.5"}
	}
	return t.whyNot(rules.Action{Verb: rules.Spy, Card: c.ID, Faction: t.rival()})
}

// whyNotPair says why one end of an investment card makes no technology.
func (t *Table) whyNotPair(c *board.Card, tech board.TechID) words.Sentence {
	research := func(tech board.TechID, keep, other board.CardID) words.Sentence {
		return t.whyNot(rules.Action{Verb: rules.Research, Tech: tech, Card: keep, Card2: other})
	}
	if d := t.view.Pending(); d.Kind == rules.PairMole && tech != 0 {
		return research(tech, c.ID, d.Card)
	}
	for id := range t.view.Faction(t.own()).Hand.All() {
		other := t.board.Card(id)
		for _, printed := range other.Techs {
			switch {
			case id == c.ID || printed == 0:
			case printed == tech, c.Science != nil && c.Science.Techs.Has(printed), t.board.Tech(tech).Effect == board.CopyRevealed:
				return research(printed, id, c.ID)
			}
		}
		if id != c.ID && other.Science != nil && other.Science.Techs.Has(tech) {
			return research(tech, c.ID, id)
		}
	}
	name := either(tech != 0, t.board.Tech(tech).Name, t.words.CardTitle(c.ID))
	return words.Sentence{Text: "No other card in your hand pairs with " + name + ". A technology takes two.", Rule: "9.1"}
}
