package rules

// normalNavalRange is in seas and mixed areas (7.3.1).
const normalNavalRange = 2

// A mode is a way of deploying. All the units of one that are in touch reach the same areas.
type mode uint8

const (
	overLand mode = iota
	onSurface
	submerged
	inFlight
	modeCount
)

var modeOf = ByCounter[mode]{Fleet: onSurface, Submarine: submerged, AirForce: inFlight}

// A mover finds where one side's units can go, and remembers what it has found.
type mover struct {
	footing
	// linked holds the last deployment found for each mode and power, and hubs the areas that share it.
	linked, hubs [modeCount]AreaSet
	power        Power
}

// deployment returns the areas that a unit can reach in one, whether or not it may stay there (7.2, 8.4).
func (s *State) deployment(m *mover, p Power, kind Counter, from Area) AreaSet {
	if p != m.power {
		m.power, m.hubs = p, [modeCount]AreaSet{}
	}
	mode := modeOf[kind]
	reached := m.linked[mode]
	if !m.hubs[mode].Has(from) {
		var through AreaSet
		if reached, through = s.spread(&m.footing, p, mode, from); through.Has(from) {
			m.linked[mode], m.hubs[mode] = reached, reached.And(through)
		}
	}
	if kind == Logistics {
		return reached.And(m.ground.Or(m.ports)) // it crosses the sea only to a port
	}
	return reached
}

// spread returns all that a mode reaches from an area, and the areas that it may pass through.
func (s *State) spread(f *footing, p Power, mode mode, from Area) (reached, through AreaSet) {
	b, ground, seas := s.Board, s.enterable(f, p), f.inRange(s.Board)
	if mode != submerged {
		seas = seas.Minus(f.blocked)
	}
	switch mode {
	case overLand:
		open := ground.Or(seas)
		through = open.Minus(f.delay)
		return b.Adjacent.Flood(Just(from), open, through), through
	case inFlight:
		through = ground.Or(f.bases.And(b.AirBases)).Minus(f.delay)
		return s.ferry(f, from, ground, seas, through), through
	}
	open := ground.And(b.Coastal).Or(seas)
	through = open.Minus(f.delay)
	return b.BySea.Flood(Just(from), open.Or(f.special), through), through
}

// ferry deploys an air unit from airfield to airfield. It flies over one sea, and is shipped over more (7.2.2).
func (s *State) ferry(f *footing, from Area, ground, lanes, airfields AreaSet) AreaSet {
	b := s.Board
	open := ground.Or(b.Seas).Minus(s.Occupied(f.enemies, Air))
	reached, shipped := Just(from), AreaSet{}
	for edge := reached; !edge.Empty(); edge = edge.And(airfields) {
		next := b.ByAir.From(edge)
		fresh := lanes.Minus(shipped)
		sailed := b.BySea.Flood(next.And(fresh), fresh, fresh)
		shipped = shipped.Or(sailed)
		crossed := next.And(open).And(b.Seas).Or(sailed)
		edge = next.Or(b.ByAir.From(crossed)).And(open).Minus(reached)
		reached = reached.Or(edge)
	}
	return reached
}

// sailing returns the areas that a ship could enter last in an operation, at normal and extended range (7.3.1).
func (s *State) sailing(f *footing, p Power, piece Piece) (normal, extended AreaSet) {
	b := s.Board
	through := s.enterable(f, p).And(b.Coastal).Or(b.Seas).Minus(f.delay)
	if piece.Type != Submarine {
		through = through.Minus(f.blocked)
	}
	edge := Just(piece.Area)
	for spent := 0; ; spent++ {
		var water AreaSet
		for !edge.Empty() { // a coast costs nothing
			through = through.Minus(edge)
			next := b.BySea.From(edge)
			water, extended = water.Or(next.And(b.Water)), extended.Or(next.Minus(b.Water))
			edge = next.Minus(b.Water).And(through)
		}
		if spent > normalNavalRange {
			return normal, extended
		}
		normal, extended, edge = extended, extended.Or(water), water.And(through)
	}
}

// flying is the same for an air force (7.2.3, 7.3.2).
func (s *State) flying(f *footing, p Power, piece Piece) (normal, extended AreaSet) {
	b := s.Board
	through := s.enterable(f, p).Or(b.Seas).Or(s.ControlledBy(f.enemies).Minus(b.Remote))
	through = through.Minus(s.Occupied(f.enemies, Air)).Minus(f.delay)
	normal = b.ByAir[piece.Area]
	if piece.Upgraded {
		normal = normal.Or(b.ByAir.From(normal.And(through)))
	}
	return normal, normal.Or(b.ByAir.From(normal.And(through)))
}

// striking returns the areas that a unit could enter last in an operation, at normal and extended range.
func (s *State) striking(f *footing, u Unit) (normal, extended AreaSet) {
	switch piece := s.Units[u]; piece.Type {
	case Army:
		return s.Board.ByLand[piece.Area], s.Board.ByLand[piece.Area]
	case Fleet, Submarine:
		return s.sailing(f, u.Power(), piece)
	case AirForce:
		return s.flying(f, u.Power(), piece)
	}
	return AreaSet{}, AreaSet{}
}

// Range returns the areas that a unit could reach in an operation, at normal range and at extended range.
func (s *State) Range(u Unit) (normal, extended AreaSet) {
	f := s.footingOf(u.Power())
	return s.striking(&f, u)
}

// Reach returns the areas where a unit could end a deployment, if one began now.
func (s *State) Reach(u Unit) AreaSet {
	p, piece := u.Power(), s.Units[u]
	m := mover{footing: s.footingOf(p)}
	return s.withRoom(&m.footing, p, piece, u, s.deployment(&m, p, piece.Type, piece.Area))
}

// steps returns the borders that a class crosses.
func (b *Board) steps(class Class) *Links {
	switch class {
	case Naval:
		return &b.BySea
	case Air:
		return &b.ByAir
	}
	return &b.ByLand
}

// havens returns the friendly ports or airfields within a ship's or an aircraft's range (7.3.3, 10.10).
func (s *State) havens(f *footing, u Unit) AreaSet {
	reach, extended := s.striking(f, u)
	if s.Units[u].Marks&Extended != 0 {
		reach = extended
	}
	if s.Units[u].Type == AirForce {
		return reach.And(f.airfields(s.Board))
	}
	return reach.And(f.ports)
}
