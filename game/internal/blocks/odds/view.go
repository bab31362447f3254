package odds

import (
	"slices"

	"triumph/rules"
	"triumph/rules/board"
)

// Forecast is the odds of an attack as far as a seat can tell. Where it sees
// every enemy block, the three results are the same.
type Forecast struct {
	// Worst, Likely and Best suppose the hidden blocks to be the toughest, the
	// commonest and the feeblest that they can be.
	Worst, Likely, Best Result
	Hidden              int    // enemy blocks whose faces are unknown
	Battle              Battle // the likely one, for opening in a calculator
}

// Attack forecasts a faction's attack on an area, by its blocks that are there
// and those that the proposed moves would bring. Every block there of another
// seat's defends, with its revealed technology; so do the fortresses that a
// violation would raise. It reports false if either side has nothing.
func Attack(v *rules.View, f board.FactionID, area board.AreaID, moves ...rules.Action) (Forecast, bool) {
	b := v.Board()
	turn, own := v.Turn(), v.Faction(f)
	battle := Battle{
		Attacker:     Side{Units: attackers(v, f, area, moves), Techs: own.Revealed},
		AttackerOwns: v.Area(area).Control == f,
		Surprise:     turn.Faction == f && turn.Surprise,
	}
	if b.Area(area).IsSea() {
		battle.Field = Sea
	}
	enemies := defenders(v, f, area)
	if len(enemies) == 0 || len(battle.Attacker.Units) == 0 {
		return Forecast{}, false
	}
	var out Forecast
	for _, e := range enemies {
		if e.Faction != board.Neutral {
			battle.Defender.Techs |= v.Faction(e.Faction).Revealed
			battle.Surprise = battle.Surprise || !v.AtWar(f, e.Faction)
		}
		if e.CV == 0 {
			out.Hidden++
		}
	}
	out.Battle = suppose(b, battle, enemies, likely)
	out.Likely = Of(b, out.Battle)
	out.Worst, out.Best = out.Likely, out.Likely
	if out.Hidden > 0 {
		for _, g := range []guess{toughest, feeblest} {
			out.widen(Of(b, suppose(b, battle, enemies, g)))
		}
	}
	return out, true
}

// widen stretches each figure's range to take in another result.
func (f *Forecast) widen(r Result) {
	w, b := &f.Worst, &f.Best
	w.Take, b.Take = min(w.Take, r.Take), max(b.Take, r.Take)
	w.Repulse, b.Repulse = max(w.Repulse, r.Repulse), min(b.Repulse, r.Repulse)
	w.AttackerLoss, b.AttackerLoss = max(w.AttackerLoss, r.AttackerLoss), min(b.AttackerLoss, r.AttackerLoss)
	w.DefenderLoss, b.DefenderLoss = min(w.DefenderLoss, r.DefenderLoss), max(b.DefenderLoss, r.DefenderLoss)
}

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

// guess says what to suppose of hidden blocks.
type guess uint8

const (
	toughest guess = iota
	likely
	feeblest
)

// suspects lists the types to suppose, in order, on land and at sea.
var suspects = [2][feeblest + 1][]board.UnitType{
	Land: {
		{board.Fortress, board.Infantry, board.Tank, board.AirForce, board.Fleet, board.Carrier, board.Submarine},
		{board.Infantry, board.Tank, board.Fortress, board.AirForce, board.Fleet, board.Submarine, board.Carrier},
		{board.Submarine, board.Carrier, board.Fleet, board.AirForce, board.Tank, board.Infantry, board.Fortress},
	},
	Sea: {
		{board.Fleet, board.Carrier, board.Submarine, board.AirForce, board.Infantry, board.Tank},
		{board.Fleet, board.Submarine, board.Carrier, board.Infantry, board.Tank, board.AirForce},
		{board.Infantry, board.Tank, board.AirForce, board.Submarine, board.Carrier, board.Fleet},
	},
}

func suppose(b *board.Board, battle Battle, enemies []rules.Block, g guess) Battle {
	var barred board.TypeSet
	for _, e := range enemies {
		if e.Type == board.Fortress {
			barred.Add(board.Fortress)
		}
	}
	for _, e := range enemies {
		u := Unit{Type: e.Type, CV: max(e.CV, e.Seen.CV)}
		if u.CV == 0 {
			u.CV = [...]int{toughest: b.Power(e.Power).MaxCV, likely: 2, feeblest: 1}[g]
		}
		if u.Type == 0 && g == likely {
			u.Type = e.Seen.Type
		}
		list := suspects[battle.Field][g]
		if i := slices.IndexFunc(list, (e.Seen.May &^ barred).Has); u.Type == 0 {
			u.Type = list[max(i, 0)]
		}
		if u.Type == board.Fortress { // an area holds only one (7.231)
			barred.Add(board.Fortress)
		}
		battle.Defender.Units = append(battle.Defender.Units, u)
	}
	return battle
}
