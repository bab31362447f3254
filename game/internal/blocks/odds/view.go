package odds

import (
	"slices"

	"triumph/rules"
	"triumph/rules/board"
)

// trail is what makes a BattleGroup (11.53).
type trail struct {
	from  board.AreaID
	route rules.Route
}

func attackers(v *rules.View, f board.FactionID, area board.AreaID, moves []rules.Action) []Unit {
	var units []Unit
	var groups []trail
	add := func(b rules.Block, t trail, landing bool) {
		u := Unit{Type: b.Type, CV: b.CV, Landing: landing}
		if t.from != 0 {
			if !slices.Contains(groups, t) {
				groups = append(groups, t)
			}
			u.Joins = slices.Index(groups, t)
		}
		units = append(units, u)
	}
	for b := range v.BlocksIn(area) {
		if b.Faction == f && !b.Escaped {
			from, route := v.Trail(b.ID)
			add(b, trail{from, route}, b.Invader)
		}
	}
	for _, move := range moves {
		if b := v.Block(move.Block); b.Faction == f && b.Area != area && move.Route.End() == area {
			j := v.Journey(move)
			landsIfAllowed := j.Mode == 0 && move.Mode == board.BySea && v.Board().Unit(b.Type).Class == board.GroundClass
			add(b, trail{b.Area, j.Route}, j.Invades || landsIfAllowed)
		}
	}
	return units
}

func defenders(v *rules.View, f board.FactionID, area board.AreaID) []rules.Block {
	var enemies, rivals []rules.Block
	for b := range v.BlocksIn(area) {
		switch {
		case v.SeatOf(f).Plays(b.Faction) || b.Escaped:
		case v.AtWar(f, b.Faction):
			enemies = append(enemies, b)
		default:
			rivals = append(rivals, b)
		}
	}
	if len(enemies) > 0 {
		return enemies
	}
	if a := v.Board().Area(area); len(rivals) == 0 && a.Muster > 0 && v.Nation(a.Nation).Status <= rules.Protectorate {
		return []rules.Block{{Faction: board.Neutral, Type: board.Fortress, CV: a.Muster}}
	}
	return rivals
}
