package rulestest

import (
	"slices"

	"triumph/rules/board"
)

// hidden returns the ids of the rivals' blocks that do not lie face up.
func (x *scrambler) hidden() []string {
	units := x.root.at("units")
	return slices.DeleteFunc(units.keys(), func(id string) bool {
		return units.at(id).has("is", "face-up") || !slices.Contains(x.rivals(), units.at(id).text("faction"))
	})
}

func (x *scrambler) blockStrengths() {
	for _, id := range x.hidden() {
		u := x.root.at("units", id)
		u["cv"] = 1 + x.rng.IntN(x.b.Power(x.b.PowerID(u.text("nationality"))).Max(x.b.UnitType(u.text("type"))))
	}
}

func (x *scrambler) blockTypes() {
	for _, id := range x.hidden() {
		u := x.root.at("units", id)
		if u.has("is", "escaped") || u.text("faction") == x.spared {
			continue // an escaped block is visibly a sub (12.73)
		}
		types := slices.Clone(x.b.Units())
		shuffle(x.rng, types)
		if i := slices.IndexFunc(types, func(k board.UnitKind) bool { return x.couldBe(id, &k) }); i >= 0 {
			u["type"] = types[i].Key
		}
	}
}

// couldBe reports whether a block could be of another type, by what the seat has seen of it.
func (x *scrambler) couldBe(id string, kind *board.UnitKind) bool {
	units := x.root.at("units")
	u := units.at(id)
	area := x.b.Area(x.b.AreaID(u.text("area")))
	power := x.b.Power(x.b.PowerID(u.text("nationality")))
	boxed := power.Blocks(kind.Type)
	alone := kind.Type == board.Fortress || kind.IslandFort && x.b.Regions().Islands.Has(area.ID)
	for other := range units {
		if o := units.at(other); o.text("type") == kind.Key {
			if o.text("nationality") == u.text("nationality") {
				boxed--
			}
			if alone && o.text("area") == area.Key {
				return false
			}
		}
	}
	switch {
	case boxed <= 0, u.number("cv") > power.Max(kind.Type),
		kind.Ship && !area.IsSea() && !x.b.Regions().Coastal.Has(area.ID),
		kind.Type == board.Fortress && (area.IsSea() || u.number("leg") != 0),
		!kind.Rebases && (u.has("is", "waiting") || u.has("is", "leaving")),
		kind.Rebases && u.has("is", "invader"):
		return false
	}
	return !slices.ContainsFunc(x.own(), func(f string) bool {
		return !x.root.at("sightings", id, f).has("may", kind.Key)
	})
}

// intentions changes what a rival has half decided, and what its moves imply of its blocks.
func (x *scrambler) intentions() {
	for _, f := range x.unspared() {
		if side := x.side(f); len(side.set("picked")) > 0 {
			hand := side.at("hand").set("cards")
			shuffle(x.rng, hand)
			side.putSet("picked", hand[:len(side.set("picked"))])
		}
	}
	x.freeUnits()
	turn := x.root.at("turn")
	if x.root.text("stage") != "movement" || !slices.Contains(x.rivals(), turn.text("faction")) {
		return
	}
	delete(turn, "crossings")
	for _, id := range x.hidden() {
		x.root.at("units", id).replace("is", "invader", "")
	}
}

// freeUnits changes which of a rival's builds were free, and which of its reinforcements it has placed.
func (x *scrambler) freeUnits() {
	if !slices.Contains(x.rivals(), x.deciding) {
		return
	}
	if proxy := x.b.Faction(x.b.FactionID(x.deciding)).Proxy; proxy.Power != 0 && !proxy.DrawsCards {
		spending := x.root.at("spending")
		spending["free"] = x.rng.IntN(spending.number("left") + 1)
	}
	if wave := x.root.at("reinforcing"); len(wave.set("due")) > 0 {
		units := len(x.b.Reinforcements()[wave.number("schedule")].Types)
		places := []string{"first", "second", "third", "fourth"}[:units]
		shuffle(x.rng, places)
		wave.putSet("due", places[:len(wave.set("due"))])
	}
}
