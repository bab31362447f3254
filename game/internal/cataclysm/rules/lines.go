package rules

// A footing is the map as it lies for a power and its allies. Most questions of movement start from one.
type footing struct {
	friends, enemies PowerSet

	ground    AreaSet // friendly land and mixed areas
	bases     AreaSet // friendly ones, in seas
	special   AreaSet // friendly special bases, in areas that are not friendly
	ports     AreaSet
	near, far AreaSet // the seas that are one, and two, from a port
	blocked   AreaSet // by enemy ships or strategic air forces
	strangers AreaSet // seas with a unit that is not friendly
	foreign   AreaSet // seas with the base of a power that is neither friendly nor an enemy
	depots    AreaSet
	delay     AreaSet
}

func (s *State) footingOf(p Power) footing { return s.footing(s.Friends(p), s.Powers[p].Enemies) }

func (s *State) footing(friends, enemies PowerSet) footing {
	b := s.Board
	f := footing{
		friends: friends, enemies: enemies, ground: s.ControlledBy(friends), bases: s.Bases(friends),
		blocked:   s.Occupied(enemies, Naval).Or(s.strategicAir(enemies)),
		strangers: s.Occupied(Everyone&^friends, NoClass).And(b.Seas),
		foreign:   s.Bases(Everyone &^ friends &^ enemies),
		depots:    s.Occupied(friends, Depot), delay: b.Delay,
	}
	if friends.Has(UK) {
		f.special = s.specialBases.Minus(f.ground)
	}
	if s.InForce.Railroad {
		f.delay = f.delay.Without(b.Special.Railroad)
	}
	f.ports = f.ground.And(b.Coastal).Or(f.bases.And(b.NavalBases)).Or(f.special)
	f.near = b.BySea.From(f.ports).And(b.Seas)
	f.far = b.BySea.From(f.near).And(b.Seas).Minus(f.near)
	return f
}

// inRange returns the seas within naval range of any friendly port (7.3.1).
func (f *footing) inRange(b *Board) AreaSet { return f.ports.And(b.Seas).Or(f.near).Or(f.far) }

func (f *footing) airfields(b *Board) AreaSet { return f.ground.Or(f.bases.And(b.AirBases)) }

// trace returns the areas that a line of communication reaches from some sources, and those that it may
// go on from (4.3).
func (f *footing) trace(b *Board, sources AreaSet) (reached, onward AreaSet) {
	seas := b.Seas
	if f.enemies != 0 {
		seas = f.inRange(b)
	}
	open := f.ground.Or(seas.Minus(f.blocked))
	through := open.Minus(f.delay).Minus(b.Restricted.Minus(b.Water).Minus(f.depots))
	reached = b.Adjacent.Flood(sources, open.Or(f.special), through)
	return reached, reached.And(through).Or(sources)
}

// Lines returns the areas to which a power has a line of communication.
func (s *State) Lines(p Power) AreaSet {
	f := s.footingOf(p)
	reached, _ := f.trace(s.Board, s.Sites(p))
	return reached
}

// Supply returns the areas where a power's units are in supply, from its own sites or an ally's (9.6).
func (s *State) Supply(p Power) AreaSet {
	var sites AreaSet
	f := s.footingOf(p)
	for q := range f.friends.All() {
		sites = sites.Or(s.Sites(q))
	}
	reached, _ := f.trace(s.Board, sites)
	return reached
}

// interventionReach returns the areas that a line of communication could end in, as an intervention's target.
func (s *State) interventionReach(p Power) AreaSet {
	f := s.footingOf(p)
	_, onward := f.trace(s.Board, s.Sites(p))
	return s.Board.Adjacent.From(onward)
}

// canReceive reports whether a line joins the United States to one of a power's production sites (4.4.1).
func (s *State) canReceive(p Power) bool {
	f := s.footing(s.Friends(p)|Only(USA), s.Powers[p].Enemies)
	reached, _ := f.trace(s.Board, s.Board.Powers[USA].Home)
	return reached.Meets(s.Sites(p))
}

// Ports returns those that are friendly to a power (2.2.1, 12.2.2).
func (s *State) Ports(p Power) AreaSet { return s.footingOf(p).ports }

// Airfields returns those that are friendly to a power.
func (s *State) Airfields(p Power) AreaSet {
	f := s.footingOf(p)
	return f.airfields(s.Board)
}

// NavalRange returns the seas within range of a port that is friendly to a power.
func (s *State) NavalRange(p Power) AreaSet {
	f := s.footingOf(p)
	return f.inRange(s.Board)
}
