package rules

import (
	"errors"
	"fmt"

	"triumph/rules/board"
)

// mayBeThere reports whether a block's type and arm allow it to be where it is.
func (s *State) mayBeThere(u *unit) bool {
	switch {
	case !s.typesIn(u.area).Has(u.typ) || s.index.outOfPlay.Has(u.area):
		return false
	case u.side == board.Neutral:
		return true
	case s.armOf(u) == proxyArm:
		return s.china().Has(u.area)
	case s.armOf(u) == neutralArm:
		return s.empireLand().Or(s.b.Regions().Seas).Has(u.area) && !u.is(escaped|fighting|waiting)
	case s.empireNeutral() && s.empireLand().Or(s.empireZone(u.side)).Has(u.area):
		return false
	}
	return s.factions().Has(u.side) && (s.atWar(u.side) || !s.proxyLand(u.side).Has(u.area))
}

// validateChina checks that those who share a province are enemies (P16.1), and what else only the Pacific has.
func (s *State) validateChina() error {
	for f := range s.factions().All() {
		for g := range s.rivals(f).All() {
			var peace board.AreaSet
			if !s.sides[f].enemies.Has(g) {
				peace = s.index.foreign[f].And(s.index.foreign[g])
			}
			if !s.sides[f].proxy.enemies.Has(g) {
				peace = peace.Or(s.index.proxy[f].And(s.index.foreign[g]))
			}
			if !peace.Empty() {
				return fmt.Errorf("powers at peace share %s", s.b.Area(peace.First()).Key)
			}
		}
	}
	x := &s.reinforcing
	switch {
	case s.spending.free > s.spending.left:
		return errors.New("more CV are free than are left")
	case x.due != 0 && (len(s.b.Reinforcements()) == 0 || x.due>>len(s.wave().Types) != 0):
		return errors.New("the reinforcements due are not in their schedule")
	case !s.index.restive.Empty() && s.partisanFaction() == 0:
		return errors.New("there are partisans, and no faction to own them")
	case s.queued > 0 && !s.empireNeutral():
		return errors.New("influence is queued for no neutral")
	case !s.keptIslets.Without(s.b.Regions().Islets).Empty() || !s.turn.recruiting.Without(s.index.restive).Empty():
		return errors.New("a marker is on an area that cannot have it")
	}
	return nil
}
