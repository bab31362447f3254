package raider

import (
	"slices"

	"triumph/rules"
	"triumph/rules/board"
)

// cardsWanted is the action cards to buy, by how many seasons have a command card already.
var cardsWanted = [...]int{5, 4, 3, 0, 0}

func (r *raid) produce() bool {
	r.count()
	year, strikeYear := r.now/seasonsPerYear, r.Strike/seasonsPerYear
	moving := year >= r.March/seasonsPerYear
	if moving && r.v.Spending().ActionCards < cardsWanted[r.kept().Len()] &&
		r.try(rules.Action{Verb: rules.Buy, Deck: board.ActionDeck}) {
		return true
	}
	if r.v.Pending().Count <= r.Spare {
		return false
	}
	return r.fortify() ||
		year < strikeYear-1 && r.enlist(rules.Build, r.Size) ||
		slices.ContainsFunc(r.army(), r.step) ||
		year >= strikeYear-1 && r.enlist(rules.Build, r.Size+9)
}

func (r *raid) step(b rules.Block) bool { return r.try(rules.Action{Verb: rules.Step, Block: b.ID}) }

// walled returns the capitals to fortify: those nearest the main one.
func (r *raid) walled() []board.AreaID {
	own := r.b.Faction(r.me)
	capitals := slices.SortedStableFunc(own.Capitals.All(), func(x, y board.AreaID) int {
		return r.b.Distance(x, own.MainCapital) - r.b.Distance(y, own.MainCapital)
	})
	return capitals[:min(r.Walls, len(capitals))]
}

func (r *raid) fortify() bool {
	walled := r.walled()
	return slices.ContainsFunc(r.blocks, func(b rules.Block) bool {
		return b.Type == board.Fortress && slices.Contains(walled, b.Area) && r.step(b)
	})
}

// recruit is enlist for a decision at which the blocks have not been counted.
func (r *raid) recruit(verb rules.Verb, most int) bool {
	r.count()
	return r.enlist(verb, most)
}

// enlist raises a fortress in each capital, and then the army's next block as near the first prize as it can.
func (r *raid) enlist(verb rules.Verb, most int) bool {
	for a := range r.b.Faction(r.me).Capitals.All() {
		if r.try(rules.Action{Verb: verb, Type: board.Fortress, Area: a}) {
			return true
		}
	}
	size := len(r.army())
	if size >= most {
		return false
	}
	kind := board.Infantry
	if place := size * 2 % 5; place < r.Tanks {
		kind = board.Tank
	} else if place >= 5-r.Air {
		kind = board.AirForce
	}
	prize := r.prize()
	yards := slices.SortedStableFunc(r.v.Territory(r.me).All(), func(x, y board.AreaID) int {
		return r.b.Distance(x, prize) - r.b.Distance(y, prize)
	})
	for _, a := range yards {
		for _, t := range [...]board.UnitType{kind, board.Infantry, board.Tank, board.Militia} {
			if r.b.Distance(a, prize) <= r.b.Distance(r.road[0], prize)+2 && r.try(rules.Action{Verb: verb, Type: t, Area: a}) {
				return true
			}
		}
	}
	return false
}

// prize returns the next rival's capital on the road.
func (r *raid) prize() board.AreaID {
	for _, a := range r.road {
		if of := r.b.Area(a).CapitalOf; of != 0 && of != r.me && r.v.Area(a).Control != r.me {
			return a
		}
	}
	return r.road[len(r.road)-1]
}
