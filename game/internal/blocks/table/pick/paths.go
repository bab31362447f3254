package pick

import (
	"slices"

	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

// Actions returns all that the view's seat may do now, with each block's moves
// in place of the engine's Select.
func Actions(v *rules.View) []rules.Action {
	var all []rules.Action
	for _, a := range v.Legal(nil) {
		if a.Verb == rules.Select {
			all = v.Moves(a.Block, all)
		} else {
			all = append(all, a)
		}
	}
	return v.Free(all)
}

// paths returns the ways to click an action.
func paths(v *rules.View, a rules.Action) [][]Spot {
	one := func(path ...Spot) [][]Spot { return [][]Spot{path} }
	d, b := v.Pending(), v.Board()
	switch a.Verb {
	case rules.Place, rules.Build:
		return one(Area(a.Area), Type(a.Type))
	case rules.Step, rules.Surface, rules.Hit, rules.Escape, rules.Suppress:
		return one(Block(a.Block))
	case rules.Buy:
		return one(Deck(a.Deck))
	case rules.Diplomacy:
		return one(courtship(b, a)...)
	case rules.Factory:
		return one(Part(b, a.Card, render.CardBand))
	case rules.Research, rules.Vault:
		return pairings(v, a)
	case rules.Spy:
		return one(mission(v, a)...)
	case rules.DoubleAgent:
		return one(Card(doubleAgent(b)), Button(a))
	case rules.Discard:
		if d.Kind == rules.UseSeizedCard {
			return one(Button(a))
		}
		if d.Count > 1 { // only the last is beyond undoing
			return one(Card(a.Card))
		}
		return one(Card(a.Card), Button(a))
	case rules.Commit:
		if a.Card2 != 0 {
			return [][]Spot{{Card(a.Card), Card(a.Card2), Button(a)}, {Card(a.Card2), Card(a.Card), Button(a)}}
		}
		return one(Card(a.Card), Button(a))
	case rules.Activate:
		return one(Faction(a.Faction), Button(a))
	case rules.First, rules.Target:
		return one(Faction(a.Faction))
	case rules.DeclareWar, rules.SneakAttack:
		return one(declaration(d, a)...)
	case rules.Violate, rules.ForeignViolate, rules.Partition, rules.Intervene:
		return one(Declare(), Nation(a.Nation), Button(a))
	case rules.Attack, rules.Fight:
		return one(Area(a.Area))
	case rules.Hunt, rules.Join:
		return anyOfGroup(v, a)
	case rules.Partisan, rules.Insurgents, rules.Militarize, rules.Raise, rules.Recruit:
		return irregulars(v, a)
	case rules.Fire, rules.Kamikaze, rules.Strike, rules.Bomb, rules.Hold, rules.Retreat, rules.Rebase:
		return one(combatAction(v, a)...)
	case rules.Disband:
		return one(BlockMenu(a.Block), Button(a))
	case rules.Repudiate:
		if d.Kind == rules.Protect && a.Nation == d.Nation {
			return [][]Spot{{Nation(a.Nation), Button(a)}, {NationMenu(a.Nation), Button(a)}}
		}
		return one(NationMenu(a.Nation), Button(a))
	case rules.Reveal:
		return one(Vault(a.Tech), Button(a))
	}
	return one(Button(a))
}

func courtship(b *board.Board, a rules.Action) []Spot {
	switch c := b.Card(a.Card); {
	case c.Wildcard != nil:
		return []Spot{Part(b, a.Card, render.CardTop), Nation(a.Nation), Button(a)}
	case c.Nations[0] == a.Nation:
		return []Spot{Part(b, a.Card, render.CardTop), Button(a)}
	}
	return []Spot{Part(b, a.Card, render.CardBottom), Button(a)}
}

// TechEnd returns the end of a card that stands for a technology.
func TechEnd(b *board.Board, id board.CardID, tech board.TechID) Spot {
	c := b.Card(id)
	if c.Techs[1] == tech || c.Techs[0] != tech && b.Tech(c.Techs[1]).Effect == board.CopyRevealed {
		return Part(b, id, render.CardBottom)
	}
	return Part(b, id, render.CardTop)
}

func pairings(v *rules.View, a rules.Action) [][]Spot {
	first, second := TechEnd(v.Board(), a.Card, a.Tech), TechEnd(v.Board(), a.Card2, a.Tech)
	if d := v.Pending(); d.Kind == rules.PairMole { // the Mole is on the table already
		if a.Card == d.Card {
			first = second
		}
		return [][]Spot{{first, Button(a)}}
	}
	var lead []Spot
	if v.Board().Tech(a.Tech).Red {
		lead, first, second = []Spot{RedTech(a.Tech)}, Card(a.Card), Card(a.Card2)
	}
	all := [][]Spot{slices.Concat(lead, []Spot{first, second, Button(a)})}
	swapped := a
	swapped.Card, swapped.Card2 = a.Card2, a.Card
	if a.Verb == rules.Research && v.Check(swapped).OK() {
		return all // either may be kept, and the one clicked first is
	}
	return append(all, slices.Concat(lead, []Spot{second, first, Button(a)}))
}

func mission(v *rules.View, a rules.Action) []Spot {
	target := Faction(a.Faction)
	switch {
	case a.Area != 0:
		target = Area(a.Area)
	case a.Nation != 0:
		target = Nation(a.Nation)
	case a.Card2 != 0:
		target = Nation(v.Courting(a.Card2))
	}
	if v.Pending().Kind == rules.AimSpy {
		return []Spot{target, Button(a)}
	}
	return []Spot{Part(v.Board(), a.Card, render.CardTop), target, Button(a)}
}

func doubleAgent(b *board.Board) board.CardID {
	for _, c := range b.Cards() {
		if c.Intel != nil && c.Intel.Effect == board.Reverse {
			return c.ID
		}
	}
	return 0
}

func declaration(d rules.Decision, a rules.Action) []Spot {
	var path []Spot
	if d.Kind != rules.Ultimatum {
		path = append(path, Declare(), Faction(a.Faction))
	}
	if a.Card != 0 {
		path = append(path, Card(a.Card))
	}
	return append(path, Button(a))
}

// anyOfGroup lets any block stand for the escaped subs or the BattleGroup that it is one of.
func anyOfGroup(v *rules.View, a rules.Action) [][]Spot {
	area, belongs := a.Area, func(u rules.Block) bool { return u.Escaped && u.Faction == a.Faction }
	if a.Verb == rules.Join {
		area = v.Block(a.Block).Area
		belongs = func(u rules.Block) bool { return u.Waiting && Approach(v, u.ID) == Approach(v, a.Block) }
	}
	var all [][]Spot
	for u := range v.BlocksIn(area) {
		if belongs(u) {
			all = append(all, []Spot{Block(u.ID)})
		}
	}
	return all
}

// Way is how a block came to where it is this turn.
type Way struct {
	From  board.AreaID
	Route rules.Route
}

// Approach returns a block's way, which the blocks of a BattleGroup share.
func Approach(v *rules.View, id rules.BlockID) Way {
	from, route := v.Trail(id)
	return Way{from, route}
}

func combatAction(v *rules.View, a rules.Action) []Spot {
	switch a.Verb {
	case rules.Fire:
		at := a.Faction
		if defenders := v.Battle().Defenders; at == 0 && v.Pending().Faction == v.Battle().Attacker {
			at = defenders[0]
		} else if at == 0 {
			at = v.Battle().Attacker
		}
		return []Spot{Block(a.Block), Class(at, a.Class)}
	case rules.Retreat, rules.Rebase:
		if v.Pending().Kind == rules.CombatAction {
			return []Spot{Block(a.Block), Leave(), Area(a.Area)}
		}
		return []Spot{Block(a.Block), Area(a.Area)}
	}
	return []Spot{Block(a.Block), Button(a)}
}
