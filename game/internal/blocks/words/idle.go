package words

import (
	"cmp"

	"triumph/rules"
	"triumph/rules/board"
)

// IdleBlock says why a block cannot be clicked now. It asks the rules about the
// action that such a click would mean, and is empty if they allow it.
func IdleBlock(v *rules.View, id rules.BlockID) Sentence {
	b, d := v.Block(id), v.Pending()
	verb := map[rules.DecisionKind]rules.Verb{
		rules.AddStrength: rules.Step, rules.Produce: rules.Step, rules.MoveBlocks: rules.Select,
		rules.JoinBattle: rules.Join, rules.CombatAction: rules.Hold, rules.TakeHit: rules.Hit,
		rules.EscapeSubs: rules.Escape, rules.Enlist: rules.Step, rules.ClearIslet: rules.Hit,
		rules.FireOnPartisans: rules.Suppress,
	}[d.Kind]
	switch {
	case !v.Seat().Plays(d.Faction):
		return Prompt(v)
	case offered(v, func(a rules.Action) bool { return a.Block == id }):
		return Sentence{}
	case verb != 0:
		return Refusal(v, v.Check(rules.Action{Verb: verb, Block: id}))
	case d.Kind == rules.Withdraw || d.Kind == rules.RebaseUnits:
		return Refusal(v, v.Check(rules.Action{Verb: rules.Rebase, Block: id, Area: b.Area}))
	case d.Kind == rules.SneakFire:
		return Refusal(v, v.Check(rules.Action{Verb: rules.Fire, Block: id, Class: board.NavalClass}))
	case d.Kind == rules.ChooseBattles && b.Faction == d.Faction && v.Area(b.Area).Partisans > 0 && !v.Area(b.Area).Battle:
		return Refusal(v, v.Check(rules.Action{Verb: rules.Suppress, Block: id}))
	case d.Kind == rules.ChooseBattles && b.Escaped && b.Faction == d.Faction:
		return Refusal(v, v.Check(rules.Action{Verb: rules.Surface, Block: id}))
	case d.Kind == rules.ChooseBattles && b.Escaped:
		return Refusal(v, v.Check(rules.Action{Verb: rules.Hunt, Area: b.Area, Faction: b.Faction}))
	case d.Kind == rules.ChooseBattles || d.Kind == rules.NextBattle:
		text := "Battles are chosen by area. To fight in " + New(v.Board()).Area(b.Area) + ", click the area itself."
		return cmp.Or(IdleArea(v, b.Area, 0), Sentence{text, d.Kind.Rule()})
	}
	return notNow(v, blockUse(v, b))
}

// blockUse says when a block does come into play.
func blockUse(v *rules.View, b rules.Block) string {
	f := facts{Words: New(v.Board()), faction: b.Faction, power: b.Power, unit: b.Type}
	switch kind := v.Pending().Kind; {
	case b.Faction == board.Neutral:
		return f.say("this fortress is a neutral's, and only defends its own area.")
	case b.Faction != v.Pending().Faction:
		return f.say("this {block} belongs to {faction}.")
	case kind == rules.PlaceCadres:
		return f.say("this {block} is placed already. Undo takes it back.")
	case b.Type == board.Fortress:
		return f.say("this {block} never moves, and gains a step only in production.")
	case kind == rules.CommitCommand:
		return f.say("this {block} can move only in a turn that a command card gives you.")
	}
	return f.say("this {block} gains steps in production, and moves in your turn of a season.")
}

// IdleCard says why a card of one's hand cannot be played now. It is empty if it can.
func IdleCard(v *rules.View, id board.CardID) Sentence {
	c, d := v.Board().Card(id), v.Pending()
	try := rules.Action{Card: id}
	switch {
	case !v.Seat().Plays(d.Faction):
		return Prompt(v)
	case offered(v, func(a rules.Action) bool { return a.Card == id || a.Card2 == id }):
		return Sentence{}
	case d.Kind == rules.Govern && c.Deck == board.InvestmentDeck:
		try.Verb = rules.Factory
	case d.Kind == rules.Govern || d.Kind == rules.OpenDiplomacy:
		try.Verb, try.Nation = rules.Diplomacy, likelyNation(v, c)
	case d.Kind == rules.CommitCommand:
		try.Verb = rules.Commit
	case d.Kind == rules.DiscardDown:
		try.Verb = rules.Discard
	case d.Kind == rules.AnswerSpy && c.Intel != nil && c.Intel.Effect == board.Reverse:
		try = rules.Action{Verb: rules.DoubleAgent}
	default:
		use := when(c.Deck == board.ActionDeck, "government phase, or as a command", "government phase")
		return notNow(v, Capital(New(v.Board()).Card(id))+" is played in the "+use+".")
	}
	return Refusal(v, v.Check(try))
}

// likelyNation returns the nation whose refusal best explains an unplayable card.
func likelyNation(v *rules.View, c *board.Card) board.NationID {
	if c.Nations[0] != 0 {
		return c.Nations[0]
	}
	last := board.NationID(0)
	for _, n := range v.Board().Nations() {
		if n.Faction != 0 {
			continue
		}
		last = n.ID
		if v.Check(rules.Action{Verb: rules.Diplomacy, Card: c.ID, Nation: n.ID}).Code != rules.WildcardOutOfReach {
			break
		}
	}
	return last
}

// IdleArea says why an area cannot be clicked now, as the destination of the
// selected block if that is not 0. It is empty if it can.
func IdleArea(v *rules.View, id board.AreaID, selected rules.BlockID) Sentence {
	d := v.Pending()
	try := rules.Action{Area: id}
	switch {
	case !v.Seat().Plays(d.Faction):
		return Prompt(v)
	case d.Kind == rules.MoveBlocks && selected != 0:
		try = rules.Action{Verb: rules.Move, Block: selected, Route: rules.RouteOf(id)}
	case offered(v, func(a rules.Action) bool { return a.Area == id && (selected == 0 || a.Block == selected) }):
		return Sentence{}
	case d.Kind == rules.PlaceCadres || d.Kind == rules.Muster || d.Kind == rules.PlaceArrivals || d.Kind == rules.Reinforce:
		try.Verb, try.Type = rules.Place, board.Infantry
	case d.Kind == rules.PlaceRecruits:
		try.Verb = rules.Recruit
	case d.Kind == rules.Produce || d.Kind == rules.Enlist || d.Kind == rules.AddStrength:
		return whyNotBuild(v, id)
	case d.Kind == rules.ChooseBattles:
		try.Verb = rules.Attack
	case d.Kind == rules.NextBattle:
		try.Verb = rules.Fight
	case selected != 0 && v.Battle().Area != id && (d.Kind == rules.CombatAction || d.Kind == rules.Withdraw || d.Kind == rules.RebaseUnits):
		try.Verb, try.Block = leavingVerb(v, selected, id), selected
	default:
		return idlePlace(v, id)
	}
	return Refusal(v, v.Check(try))
}

// whyNotBuild gives the reason against infantry and, where only a fortress could stand, against that too.
func whyNotBuild(v *rules.View, id board.AreaID) Sentence {
	usual := board.Infantry
	if New(v.Board()).byProxy(v.Pending().Faction, id) {
		usual = board.Militia
	}
	r := v.Check(rules.Action{Verb: rules.Build, Type: usual, Area: id})
	why := Refusal(v, r)
	if r.Code == rules.NotHomeTerritory && v.Pending().Kind != rules.AddStrength {
		why.Text += " " + Refusal(v, v.Check(rules.Action{Verb: rules.Build, Type: board.Fortress, Area: id})).Text
	}
	return why
}

// leavingVerb returns how a block would leave a battle for an area.
func leavingVerb(v *rules.View, id rules.BlockID, to board.AreaID) rules.Verb {
	b, bd := v.Block(id), v.Board()
	near := bd.Area(b.Area).Adjacent.Has(to) && b.Type != board.AirForce
	if v.Pending().Kind == rules.RebaseUnits || bd.Unit(b.Type).Rebases && !near {
		return rules.Rebase
	}
	return rules.Retreat
}

func idlePlace(v *rules.View, id board.AreaID) Sentence {
	w, d := New(v.Board()), v.Pending()
	n, control := Polity(v, w.b.Area(id).Nation), v.Area(id).Control
	f := facts{Words: w, area: id, nation: n, faction: control, from: d.Area, card: d.Card}
	switch status := v.Nation(n).Status; {
	case status == rules.OutOfPlay:
		return Sentence{f.say("{area} is out of play when two play."), "P19.1"}
	case d.Kind == rules.MoveBlocks:
		return Sentence{"To move to " + w.Area(id) + ", first click one of your lit blocks.", "11.0"}
	case (d.Kind == rules.Govern || d.Kind == rules.OpenDiplomacy) && n != 0 && status <= rules.Protectorate:
		return Sentence{"To win influence in " + w.Nation(n) + ", play an action card that names it.", "7.31"}
	case d.Kind == rules.AimSpy && w.b.Card(d.Card).Intel.Effect == board.SeeUnits:
		return Refusal(v, v.Check(rules.Action{Verb: rules.Spy, Card: d.Card, Faction: d.Other, Area: id}))
	case v.Battle().Area == id:
		return notNow(v, f.say("the battle in {area} is fought on the battle board."))
	case v.Battle().Area != 0:
		f.from = v.Battle().Area
		return notNow(v, f.say("the battle now is in {from}, not {area}."))
	case n == 0:
		return notNow(v, f.say("units sail or fly into {area} in your turn of a season."))
	case control == d.Faction:
		return notNow(v, f.say("you build in {area} during production, and move there in the seasons."))
	case control != 0:
		return notNow(v, f.say("{faction} controls {area}, and you can take it only by attacking in a season."))
	case status <= rules.Protectorate:
		return notNow(v, f.say("{nation} is neutral, and can be courted in the government phase or attacked in a season."))
	}
	return notNow(v, f.say("{nation} is an armed neutral, and can be entered only in a season."))
}

func offered(v *rules.View, matches func(rules.Action) bool) bool {
	for _, a := range v.Legal(nil) {
		if matches(a) {
			return true
		}
	}
	return false
}
