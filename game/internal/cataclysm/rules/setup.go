package rules

import "slices"

// New sets up the campaign (1.3), and plays on to its first decision.
func (b *Board) New(seed uint64, log *Log) State {
	s := *b.Setup.start
	s.Reseed(seed)
	s.log = log
	s.push(Task{Step: beginTurn})
	s.run()
	s.log = nil
	return s
}

func (l *loader) setup() {
	b, e := l.b, l.Setup[0]
	inForce := func(rule Special) bool { return slices.Contains(e.InForce, rule.String()) }
	s := &State{
		Board: b, Year: e.Turns[0], Posture: lookUp[Posture](l, e.Posture), China: lookUp[ChinaStatus](l, e.China),
		InForce: InForce{
			LongKnives: inForce(LongKnivesRule), Demilitarized: inForce(RhinelandRule), IlDuce: inForce(IlDuceRule),
			NavalTreaty: inForce(NavalTreatyRule), StatusQuo: inForce(StatusQuoRule), Trade: inForce(TradeRule),
		},
	}
	b.Setup = Setup{e.Named, e.Turns, e.PeaceEndsFrom, e.CrisisMarkers, s}
	for a := range b.All.All() {
		facts := &b.Areas[a]
		s.Areas[a] = Status{
			MinorArmy: facts.MinorArmy, Base: facts.Base.Owner, Limited: facts.Limited.Printed,
			SpecialBase: facts.SpecialBase != "" && slices.Contains(e.InForce, "special-bases"),
		}
	}
	for _, army := range e.ChineseArmies {
		l.require(army.Faction == "chicom" || army.Faction == "gmd", "there is no faction %q", army.Faction)
		status := &s.Areas[lookUp[Area](l, army.Area)]
		status.MinorArmy, status.Chinese = true, Right
		if army.Faction == "chicom" {
			status.Chinese = Left
		}
	}
	for _, start := range e.Power {
		p := lookUp[Power](l, start.ID)
		card := &s.Powers[p]
		card.Commitment, card.Stability = lookUp[Commitment](l, start.Commitment), lookUp[Stability](l, start.Stability)
		for _, id := range start.Cubes {
			s.Areas[lookUp[Area](l, id)].Cube = p
		}
		for _, unit := range start.Units {
			s.Put(p, Piece{Type: lookUp[Counter](l, unit.Type), Upgraded: unit.Upgraded, Area: lookUp[Area](l, unit.Area)})
		}
	}
	s.Derive()
}
