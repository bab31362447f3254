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

// IsProxy reports whether a power is a side in the Chinese civil war (P2.3).
func IsProxy(b *board.Board, p board.PowerID) bool {
	return p != 0 && b.Faction(b.Power(p).Faction).Proxy.Power == p
}

func unitOf(b *board.Board, block *rules.Block) Unit {
	return Unit{Type: block.Type, CV: block.CV, Proxy: IsProxy(b, block.Power)}
}

// navalPower returns a faction's great power if that has naval advantages, and otherwise 0.
func navalPower(b *board.Board, f board.FactionID) board.PowerID {
	if p := b.Power(b.Faction(f).GreatPower); p.LongLance != 0 || p.Optics {
		return p.ID
	}
	return 0
}

// hostile reports whether two factions would fight in an area with no new war. In China any do (P16.1).
func hostile(v *rules.View, f, other board.FactionID, area board.AreaID) bool {
	return v.AtWar(f, other) || other != board.Neutral && v.Board().Regions().China.Has(area)
}

func attackers(v *rules.View, f board.FactionID, area board.AreaID, moves []rules.Action) []Unit {
	var units []Unit
	var groups []trail
	add := func(b rules.Block, t trail, landing bool) {
		u := unitOf(v.Board(), &b)
		u.Landing = landing && SilentOnLanding(v.Board(), v.Faction(f).Revealed, b.Type)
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
		case hostile(v, f, b.Faction, area):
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
