package rules

// A UnitType is one of the five kinds of piece (3.6).
type UnitType uint8

// The types.
const (
	Army UnitType = iota + 1
	Fleet
	Air
	UBoat
	Resistance
	unitTypes
)

// A Unit is a piece's nation and type, and whether an Air Fleet has been used. Zero is no unit.
// Units sort by nation, so a power's own come before its partner's or ally's.
type Unit uint8

// Partisan is the Resistance token, which belongs to no nation.
const Partisan = Unit(NoNation)<<4 | Unit(Resistance)<<1

const usedFlag Unit = 1

// UnitOf returns an unused unit.
func UnitOf(n Nation, t UnitType) Unit { return Unit(n)<<4 | Unit(t)<<1 }

// Nation returns the unit's nation.
func (u Unit) Nation() Nation { return Nation(u >> 4) }

// Type returns the unit's type.
func (u Unit) Type() UnitType { return UnitType(u >> 1 & 7) }

// Used reports whether an Air Fleet has struck or bombarded this year.
func (u Unit) Used() bool { return u&usedFlag != 0 }

// A Stack is what stands in an area (3.7).
type Stack struct {
	Units      [maxStack]Unit // Armies, Fleets and Air Fleets, sorted, then zeros
	UBoats     uint8
	Resistance uint8
}

// Len counts the units that stack.
func (st *Stack) Len() int {
	n := 0
	for n < maxStack && st.Units[n] != 0 {
		n++
	}
	return n
}

// Count counts the units equal to u.
func (st *Stack) Count(u Unit) int {
	switch u.Type() {
	case UBoat:
		return int(st.UBoats)
	case Resistance:
		return int(st.Resistance)
	}
	n := 0
	for _, other := range st.Units {
		if other == u {
			n++
		}
	}
	return n
}

// Kinds returns the different units of the stack, then zeros.
func (st *Stack) Kinds() [maxStack]Unit {
	var kinds [maxStack]Unit
	n := 0
	for _, u := range st.Units {
		if u != 0 && (n == 0 || kinds[n-1] != u) {
			kinds[n] = u
			n++
		}
	}
	return kinds
}

// derived is worked out from the rest of a state, and kept in step with it for speed.
type derived struct {
	inPlay   AreaSet
	homes    [Powers]AreaSet
	inactive AreaSet             // the areas of nations that have yet to join
	occupied [Powers + 1]AreaSet // by who commands the units there
	typed    [unitTypes]AreaSet  // by the types there; Air counts only unused ones
	doubled  AreaSet             // two or more Armies and Fleets
	full     AreaSet
	onBoard  [maxNations][unitTypes]uint8
	tokens   uint8 // Resistance on the board
}

// derive works everything out afresh.
func (s *State) derive() {
	b := s.Board
	s.derived = derived{inPlay: b.AllAreas()}
	if !s.Arctic {
		s.inPlay &^= b.Arctic
	}
	for n := range b.Nations {
		if s.Owner[n] == Nobody {
			s.inactive |= b.Nations[n].Homes
		} else {
			s.homes[s.Owner[n]] |= b.Nations[n].Homes
		}
	}
	for a := range Area(len(b.Areas)) {
		stack := &s.Stacks[a]
		for _, u := range stack.Units[:stack.Len()] {
			s.onBoard[u.Nation()][u.Type()]++
		}
		s.onBoard[b.UBoat.Nation()][UBoat] += stack.UBoats
		s.tokens += stack.Resistance
		s.deriveArea(a)
	}
}

func (s *State) deriveArea(a Area) {
	bit, stack := Only(a), &s.Stacks[a]
	for i := range s.occupied {
		s.occupied[i] &^= bit
	}
	for i := range s.typed {
		s.typed[i] &^= bit
	}
	s.doubled &^= bit
	s.full &^= bit
	size, troops := stack.Len(), 0
	for _, u := range stack.Units[:size] {
		s.occupied[s.Owner[u.Nation()]] |= bit
		if !u.Used() {
			s.typed[u.Type()] |= bit
		}
		if u.Type() != Air {
			troops++
		}
	}
	if troops >= 2 {
		s.doubled |= bit
	}
	if size >= s.Board.StackLimit(a) {
		s.full |= bit
	}
	if stack.UBoats > 0 {
		s.typed[UBoat] |= bit
	}
	if stack.Resistance > 0 {
		s.typed[Resistance] |= bit
	}
}

// put adds a unit to an area that has room for it.
func (s *State) put(u Unit, a Area) {
	stack := &s.Stacks[a]
	switch u.Type() {
	case Resistance:
		stack.Resistance++
		s.tokens++
	case UBoat:
		stack.UBoats++
		s.onBoard[u.Nation()][UBoat]++
	default:
		i := stack.Len()
		for ; i > 0 && stack.Units[i-1] > u; i-- {
			stack.Units[i] = stack.Units[i-1]
		}
		stack.Units[i] = u
		s.onBoard[u.Nation()][u.Type()]++
	}
	s.deriveArea(a)
}

// lift returns a unit that stands in an area to its supply (3.6).
func (s *State) lift(u Unit, a Area) {
	stack := &s.Stacks[a]
	switch u.Type() {
	case Resistance:
		stack.Resistance--
		s.tokens--
	case UBoat:
		stack.UBoats--
		s.onBoard[u.Nation()][UBoat]--
	default:
		i := 0
		for stack.Units[i] != u {
			i++
		}
		for ; i < maxStack-1; i++ {
			stack.Units[i] = stack.Units[i+1]
		}
		stack.Units[maxStack-1] = 0
		s.onBoard[u.Nation()][u.Type()]--
	}
	s.deriveArea(a)
}

// arrive puts a power's unit in an area. An Allied one sends the Resistance there home (7.2 D).
func (s *State) arrive(p Power, u Unit, a Area, log *Log) {
	stack := &s.Stacks[a]
	if p.Team() == Allies && stack.Resistance > 0 {
		log.add(Event{Kind: Liberated, Power: p, Area: a, Number: int(stack.Resistance)})
		s.tokens -= stack.Resistance
		stack.Resistance = 0
	}
	s.put(u, a)
}

// remove takes a unit off the board, and any Air Fleet that it leaves alone.
func (s *State) remove(u Unit, a Area, log *Log) {
	s.lift(u, a)
	s.strandAir(a, log)
}

// strandAir removes Air Fleets that stand alone outside their power's Home areas (11.1).
func (s *State) strandAir(a Area, log *Log) {
	stack := &s.Stacks[a]
	if stack.Units[0] == 0 || s.Troops().Has(a) {
		return
	}
	p := s.Owner[stack.Units[0].Nation()]
	for stack.Units[0] != 0 && !s.homes[p].Has(a) {
		log.add(Event{Kind: Stranded, Power: p, Unit: stack.Units[0], Area: a})
		s.lift(stack.Units[0], a)
	}
}

// InSupplyBox counts the units of a nation and type that are off the board (3.6).
func (s *State) InSupplyBox(u Unit) int {
	if u == Partisan {
		return s.Board.Limits.Resistance - int(s.tokens)
	}
	return s.Board.Nations[u.Nation()].Units[u.Type()] - int(s.onBoard[u.Nation()][u.Type()])
}

// OnBoard counts a power's units of one type, its partners' and ally's included.
func (s *State) OnBoard(p Power, t UnitType) int {
	count := 0
	for n := range s.Board.Nations {
		if s.Owner[n] == p {
			count += int(s.onBoard[n][t])
		}
	}
	return count
}

// Commander returns the power that commands a unit, or [Nobody].
func (s *State) Commander(u Unit) Power {
	if u == Partisan {
		return Nobody
	}
	return s.Owner[u.Nation()]
}

// exists reports whether the box holds such a unit.
func (b *Board) exists(u Unit) bool {
	if u == Partisan {
		return true
	}
	known := int(u.Nation()) < len(b.Nations) && u.Type() < unitTypes
	return known && b.Nations[u.Nation()].Units[u.Type()] > 0 && (!u.Used() || u.Type() == Air)
}
