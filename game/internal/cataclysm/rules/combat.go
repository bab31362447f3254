package rules

// A Force is what one side has in a combat.
type Force struct {
	Units, Upgraded int  // of the combat's class; a minor army is one
	Fortress        bool // among them
	unsupplied      bool
	extended        bool
}

// Steps returns how many losses the force can take (10.8).
func (f Force) Steps() int { return f.Units + f.Upgraded }

// Force returns a side's units of one class in the target of the operation under way.
func (s *State) Force(side Side, class Class) (f Force) {
	op := &s.Operation
	if s.minorFights(side, class) {
		f.Units++
	}
	for u := range s.At(op.Target) {
		piece := s.Units[u]
		if !op.Sides[side].Has(u.Power()) {
			continue
		}
		// Aircraft that were activated for a naval operation are involved in its main combat too (7.3.3).
		fights := piece.Type.Class() == class
		f.extended = f.extended || piece.Marks&Extended != 0 && (fights || class == Naval)
		if !fights {
			continue
		}
		f.Units++
		if piece.Upgraded {
			f.Upgraded++
		}
		f.Fortress = f.Fortress || piece.Type == Fortress
		f.unsupplied = f.unsupplied || piece.Marks&Unsupplied != 0
	}
	return f
}

func (s *State) minorFights(side Side, class Class) bool {
	return side == Defender && class == Land && s.Areas[s.Operation.Target].MinorArmy
}

// throws itemises both sides' rolls in a combat (10.4 to 10.7).
func (s *State) throws(class Class) (throws [2]Throw) {
	op := &s.Operation
	adverse := s.Board.Areas[op.Target].Adverse
	forces := [2]Force{s.Force(Attacker, class), s.Force(Defender, class)}
	air := [2]int{s.Count(op.Target, op.Sides[Attacker], Air), s.Count(op.Target, op.Sides[Defender], Air)}
	for side, own := range forces {
		t, outclassed := &throws[side], own.Upgraded < forces[1-side].Upgraded
		t[BaseDice] = 1 + oneIf(own.Units > 0)
		t[AirSuperiority] = oneIf(class != Air && air[side] > air[1-side])
		t[ArmorSuperiority] = -oneIf(class == Land && outclassed && !adverse)
		t[CarrierSuperiority] = -oneIf(class == Naval && outclassed)
		t[FromSupply], t[FromRange] = -oneIf(own.unsupplied), -oneIf(own.extended)
	}
	throws[Attacker][FromAugmentation] = int8(op.Augment)
	defense := &throws[Defender]
	defense[FromSurprise] = -oneIf(op.Victim != Nobody)
	if class == Land {
		defense[AidDie] = oneIf(s.aidDefends())
		defense[FromTerrain] = oneIf(adverse || op.Strait || op.Kind == Invasion)
		defense[FromFortress] = oneIf(forces[Defender].Fortress)
	}
	return throws
}

func oneIf(so bool) int8 {
	if so {
		return 1
	}
	return 0
}

// aidDefends reports whether the primary defender is a country with aid on a faction (10.4).
func (s *State) aidDefends() bool {
	a := s.Operation.Target
	return s.Operation.Primary[Defender] == Nobody && !s.Areas[a].Influence && s.backers(a, Left)|s.backers(a, Right) != 0
}

// spendAid has each faction discard a marker of its greatest patron, the last in decreasing order if tied (10.4).
func (s *State) spendAid(a Area) {
	for _, f := range [...]Faction{Left, Right} {
		patron, most := Nobody, 1
		for _, p := range s.Order(s.backers(a, f)) {
			if n := s.AidOn(a, f, p); n >= most {
				patron, most = p, n
			}
		}
		for i, aid := range s.Powers[patron].Aid {
			if aid == (Aid{a, f}) {
				s.recallAid(patron, i)
				s.emit(Event{Kind: AidSpent, Power: patron, Area: a, Faction: f})
				break
			}
		}
	}
}

// hasAirCombat reports whether the aircraft fight (10.1, 10.3).
func (s *State) hasAirCombat() bool {
	op := &s.Operation
	air := s.owners(op.Target, Air)
	return op.Kind.Class() == Air || air&op.Sides[Attacker] != 0 && air&op.Sides[Defender] != 0
}

func (s *State) airCombat() {
	if s.activatedRemain() && s.hasAirCombat() {
		s.fight(Air)
	}
}

func (s *State) mainCombat() {
	if class := s.Operation.Kind.Class(); class != Air && s.activatedRemain() {
		s.fight(class)
	}
}

// fight rolls a combat, and lays out its losses (10.7).
func (s *State) fight(class Class) {
	op := &s.Operation
	throws := s.throws(class)
	if throws[Defender][AidDie] > 0 {
		s.spendAid(op.Target)
	}
	c := &op.Combat
	*c = Combat{Class: class}
	e := Event{Kind: Fought, Class: class, Area: op.Target, Power: op.Primary[Attacker], Other: op.Primary[Defender]}
	for side, throw := range throws {
		e.Rolls[side] = s.roll(throw)
		c.Scores[side], c.Steps[side] = uint8(e.Rolls[side].Score), uint8(s.Force(Side(side), class).Steps())
	}
	if loser, decided := c.Loser(); decided {
		c.Losses[loser] = c.Scores[loser.Other()] / c.Scores[loser]
		n := uint8(loser)
		s.push(Task{Step: Yielding, Power: s.leader(loser), N: n}, Task{Step: takeLosses, N: n},
			Task{Step: declaredRetreat, N: n})
	} else {
		c.Losses = [2]uint8{1, 1}
		s.push(Task{Step: takeLosses, N: uint8(Defender)}, Task{Step: takeLosses, N: uint8(Attacker)})
	}
	e.N, e.M = int(c.Losses[Attacker]), int(c.Losses[Defender])
	s.emit(e)
}
