package rules

import (
	"fmt"
	"reflect"

	"triumph/rules/board"
)

// LoadDice fixes the next dice in the middle of a game, for the scripted cases.
func (s *State) LoadDice(dice []int) {
	s.script.dice = [len(s.script.dice)]uint8{}
	for i, d := range dice {
		s.script.dice[i] = uint8(d)
	}
}

// LoadDraws fixes the next cards drawn.
func (s *State) LoadDraws(cards []board.CardID) { copy(s.script.draws[:], cards) }

// SupplyWays returns the areas that a faction's supply lines may pass.
func (s *State) SupplyWays(f board.FactionID) board.AreaSet { return s.supplyWays(f) }

// TradeWays returns the areas that its trade routes may pass.
func (s *State) TradeWays(f board.FactionID) board.AreaSet { return s.tradeWays(f) }

// LeakyView returns a view that forgets to hide one kind of secret.
func (s *State) LeakyView(seat Seat, secret string) View {
	v := s.View(seat)
	for id, u := range s.units {
		switch secret {
		case "block types":
			v.s.units[id].typ = u.typ
		case "block strengths":
			v.s.units[id].cv = u.cv
		case "Chinese regulars":
			if s.armOf(&u) == proxyArm && !s.provincial(u.power, u.typ) {
				v.s.units[id].typ = board.Infantry
			}
		}
	}
	for f := range s.sides {
		switch from, to := &s.sides[f], &v.s.sides[f]; secret {
		case "vaults":
			to.vault = from.vault
		case "hands":
			to.hand = from.hand
		case "commands":
			to.committed = from.committed
		case "stacks":
			to.stack = from.stack
		case "dividends":
			to.dividends = from.dividends
		case "cards set aside":
			to.picked = from.picked
		case "insurgents":
			for i, p := range from.vault {
				to.vault[i].province = p.province
			}
		case "kinds of pair":
			for i, p := range from.vault {
				to.vault[i].province = min(p.province, 1)
			}
		}
	}
	switch secret {
	case "border tallies":
		v.s.turn.crossings = s.turn.crossings
	case "free CV":
		v.s.spending.free = s.spending.free
	case "reinforcements":
		v.s.reinforcing = s.reinforcing
	case "chance":
		v.s.dice = s.dice
	}
	return v
}

// ViewDifference names the first place where two views differ.
func ViewDifference(a, b View) string { return difference(reflect.ValueOf(a), reflect.ValueOf(b)) }

func difference(a, b reflect.Value) string {
	switch a.Kind() {
	case reflect.Struct:
		for i := range a.NumField() {
			if !a.Field(i).Equal(b.Field(i)) {
				return "." + a.Type().Field(i).Name + difference(a.Field(i), b.Field(i))
			}
		}
	case reflect.Array:
		for i := range a.Len() {
			if !a.Index(i).Equal(b.Index(i)) {
				return fmt.Sprintf("[%d]%s", i, difference(a.Index(i), b.Index(i)))
			}
		}
	default:
	}
	return fmt.Sprintf(": %v or %v", a, b)
}
