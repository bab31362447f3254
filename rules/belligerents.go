package rules

import "triumph/rules/board"

// arm is one of the belligerents that a faction plays. Seats, cards, economy and control of land
// belong to the faction; who may enter where, and who is whose enemy, to the arm. In Europe a
// faction has only its main arm. Blocks of two factions that share land are always enemies, since
// entering makes them so, and in a battle a faction's arms are one side (P16.1).
type arm uint8

const (
	mainArm    arm = iota // the powers that share the faction's wars
	proxyArm              // its side in the Chinese civil war (P2.3)
	neutralArm            // an empire that has not yet joined it (P2.2)
	armEnd
)

// typeEnd bounds the unit types of every board.
const typeEnd = board.Militia + 1

// lineUp is who plays and with what. It follows from the board, the set-up and the Empire's standing.
type lineUp struct {
	factions board.FactionSet
	players  uint8
	proxies  board.FactionSet // the factions that have one
	arms     [board.MaxPowers + 1]arm
	// armsDiffer is set where a faction's front takes more than its wars to work out.
	armsDiffer bool
	outOfPlay  board.AreaSet
	homeSeas   [board.Neutral]board.AreaSet

	types, inland, afloat board.TypeSet // of blocks: all, and those that can be in such an area
	boxed                 [board.MaxPowers + 1]board.TypeSet
}

func (s *State) lineUp() (x lineUp) {
	absent := s.start().Absent
	x.factions = (1<<(len(s.b.Factions())+1) - 2) &^ (1 << absent)
	x.players = uint8(x.factions.Len())
	x.outOfPlay = s.b.Power(s.b.Faction(absent).GreatPower).Empire
	for f := range x.factions.All() {
		if p := s.b.Faction(f).Proxy.Power; p != 0 {
			x.proxies.Add(f)
			x.arms[p], x.armsDiffer = proxyArm, true
		}
	}
	if s.empireNeutral() {
		x.arms[s.b.Empire().Power], x.armsDiffer = neutralArm, true
	}
	for i := range s.b.Units() {
		if k := &s.b.Units()[i]; k.Type != board.Convoy {
			x.addType(k)
		}
	}
	for i := range s.b.Powers() {
		p := &s.b.Powers()[i]
		for t := range x.types.All() {
			if p.Blocks(t) > 0 {
				x.boxed[p.ID].Add(t)
			}
		}
		if x.factions.Has(p.Faction) && !p.HomeSeas.Empty() {
			x.homeSeas[p.Faction], x.armsDiffer = x.homeSeas[p.Faction].Or(p.HomeSeas), true
		}
	}
	return x
}

func (x *lineUp) addType(k *board.UnitKind) {
	x.types.Add(k.Type)
	if !k.Ship {
		x.inland.Add(k.Type)
	}
	if k.Speed(board.BySea)+k.Speed(board.ByAir) > 0 {
		x.afloat.Add(k.Type)
	}
}

func (s *State) armOf(u *unit) arm { return s.index.arms[u.power] }

func (s *State) china() board.AreaSet { return s.b.Regions().China }

func (s *State) hasProxy(f board.FactionID) bool { return s.index.proxies.Has(f) }

// proxyLand returns where a faction's land, and what it builds there, would be its proxy's (P2.4).
func (s *State) proxyLand(f board.FactionID) board.AreaSet {
	if !s.hasProxy(f) {
		return board.AreaSet{}
	}
	return s.china()
}

// mainHoldings returns the land and blocks of a faction's main arm, against which a war is carried out (P15.21).
func (s *State) mainHoldings(f board.FactionID) board.AreaSet {
	return s.index.land[f].Or(s.index.occupied[f]).Without(s.proxyLand(f)).Or(s.index.foreign[f])
}

// indexProvince notes which of a faction's arms have blocks in an area, if it is in China.
func (s *State) indexProvince(a board.AreaID, f board.FactionID) {
	if f == board.Neutral || !s.china().Has(a) {
		return
	}
	s.index.proxy[f].Remove(a)
	s.index.foreign[f].Remove(a)
	for id := range s.blocksOf(f, a).all() {
		if s.armOf(&s.units[id]) == proxyArm {
			s.index.proxy[f].Add(a)
		} else {
			s.index.foreign[f].Add(a)
		}
	}
}

// localPower returns the nationality of a faction's new units in an area, where
// the region settles it (P7.243, P8.211), and otherwise 0.
func (s *State) localPower(f board.FactionID, a board.AreaID) board.PowerID {
	switch {
	case s.proxyLand(f).Has(a):
		return s.b.Faction(f).Proxy.Power
	case s.empireZone(f).Has(a):
		return s.b.Empire().Power
	}
	return 0
}
