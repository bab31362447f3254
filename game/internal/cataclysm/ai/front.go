package ai

import "triumph/game/internal/cataclysm/rules"

// A front says what each area is worth to one power's units: to attack, to hold, or to stand in.
type front struct {
	own     arsenal
	friends rules.PowerSet
	foes    rules.PowerSet // its enemies, and the alliance that it means to attack
	supply  rules.AreaSet

	prize   rules.ByArea[int] // of attacking it, with the odds counted
	guard   rules.ByArea[int] // of a first land unit in it
	stage   rules.ByArea[int] // of an army in it, for what it could attack
	prizes  ranking           // of the areas that it may attack now
	gaps    ranking           // of guarding its areas that have room for more
	targets rules.AreaSet

	landings rules.AreaSet // ports near a beach that it wants
	hunting  rules.AreaSet // ports within reach of a foe's ships or bases
	moats    rules.AreaSet // seas that a foe would cross to invade
	lanes    rules.AreaSet // seas by a foe's production sites
}

func (m *mind) survey() *front {
	if m.front == nil {
		s := m.s
		m.front = &front{friends: s.Friends(m.p), foes: s.Powers[m.p].Enemies | m.quarry(), supply: s.Supply(m.p)}
		m.front.own = m.arsenal(m.front.friends)
		m.surveyTargets(m.front)
		m.surveyThreats(m.front)
	}
	return m.front
}

// openCountries returns the countries that a power may attack without going to war.
func openCountries(s *rules.State, p rules.Power) rules.AreaSet {
	peaceful := p == rules.USSR && s.Board.Postures[s.Posture].Peaceful
	if peaceful || p.Ideology() == rules.Democracy && !s.Belligerent(p) {
		return rules.AreaSet{}
	}
	return s.Countries().Minus(s.Occupied(rules.Everyone, rules.Land)).Minus(s.ControlledBy(p.Ideology().Powers()))
}

func (m *mind) surveyTargets(f *front) {
	s, b := m.s, m.s.Board
	ground, hostile := s.ControlledBy(f.friends), s.ControlledBy(s.Powers[m.p].Enemies)
	open := openCountries(s, m.p)
	f.targets = open.Or(s.ControlledBy(f.foes)).And(f.own.overland.Or(f.own.overseas))
	var bestBeach int
	for a := range f.targets.All() {
		prize := scale(m.transfer(a, m.p), m.chance(&f.own, a))
		if m.p.Ideology() == rules.Democracy && !hostile.Has(a) && open.Has(a) {
			prize /= 2 // it must pass a check first
		}
		from := b.ByLand[a]
		if f.own.overseas.Has(a) {
			prize, from = prize/2, beaches(b, rules.Just(a), f.own.fleets).Or(b.Remote.And(beachesOfRemote(b, a)))
			if prize > bestBeach {
				bestBeach, f.landings = prize, from
			}
		}
		if f.prize[a] = prize; open.Or(hostile).Has(a) {
			f.prizes.add(prize)
		}
		for base := range from.And(ground).All() {
			f.stage[base] = max(f.stage[base], prize) + min(f.stage[base], prize)/4
		}
	}
	quarry := s.Occupied(f.foes, rules.Naval).Or(s.Bases(f.foes))
	seas := quarry.And(b.Seas).Or(b.BySea.From(quarry.Minus(b.Seas)).And(b.Seas))
	seas = seas.Or(b.BySea.From(seas).And(b.Seas))
	f.hunting = b.BySea.From(seas)
	for foe := range f.foes.All() {
		f.lanes = f.lanes.Or(b.BySea.From(s.Sites(foe)).And(b.Seas))
	}
}

// beachesOfRemote returns the coasts two seas from a beach, which beaches leaves out if they are remote.
func beachesOfRemote(b *rules.Board, a rules.Area) rules.AreaSet {
	return b.BySea.From(b.BySea.From(b.BySea[a].And(b.Seas)).And(b.Seas))
}

// menace is the chance, in percent, that a power soon attacks this one's garrisons and own areas.
func (m *mind) menace(q rules.Power) int {
	switch card := &m.s.Powers[q]; {
	case card.Enemies.Has(m.p):
		return 60
	case card.Commitment.Mobilized() && q.Ideology() == rules.Fascism:
		return 45
	case card.Commitment.Mobilized():
		return 30
	case card.Commitment == rules.Rearmament && q.Ideology() == rules.Fascism && m.left <= ripeTurns+2:
		return 30 // it can mobilize and strike between one deployment and the next
	case card.Commitment != rules.Civilian:
		return 15
	}
	return 4
}

// courtship is the chance, in percent, that a power's diplomats soon win an ungarrisoned country from a rival.
func (m *mind) courtship(q rules.Power, a rules.Area) int {
	return m.s.Effectiveness(q) * [...]int{14, 5, 2}[m.s.Resistance(a)]
}

func (m *mind) surveyThreats(f *front) {
	s, b := m.s, m.s.Board
	ground := s.ControlledBy(f.friends).Minus(b.Remote)
	for q := range (m.p.Opposing() & s.Active()).All() {
		theirs, menace := s.ControlledBy(s.Friends(q)), m.menace(q)
		near, armed := b.ByLand.From(theirs), b.ByLand.From(s.Occupied(rules.Only(q), rules.Land))
		var coast, deep rules.AreaSet
		if menace >= 30 {
			deep = b.ByLand.From(near.Minus(b.Remote))
		}
		if menace >= 30 && !s.Occupied(rules.Only(q), rules.Naval).Empty() {
			coast = beaches(b, theirs, 2)
			f.moats = f.moats.Or(b.BySea.From(coast.And(ground).And(b.Powers[m.p].Home)).And(b.Seas))
		}
		courted := s.Interests(q).And(s.Countries())
		raids := q.Ideology() != rules.Democracy || s.Belligerent(q)
		for a := range ground.And(near.Or(deep).Or(coast).Or(courted)).All() {
			danger := 0
			switch {
			case armed.Has(a):
				danger = menace
			case near.Has(a):
				danger = scale(menace, 70)
			case deep.Has(a):
				danger = scale(menace, 40)
			case coast.Has(a):
				danger = scale(menace, 25)
			}
			if s.IsCountry(a) && raids && near.Has(a) {
				danger = max(danger, 40)
			}
			if courted.Has(a) {
				danger = max(danger, m.courtship(q, a))
			}
			worry := scale(-m.transfer(a, q), danger)
			f.guard[a] = max(f.guard[a], worry) + min(f.guard[a], worry)/3
		}
	}
	for a := range s.Controlled(m.p).All() {
		if s.Count(a, f.friends, rules.Land) < 2 {
			f.gaps.add(f.guard[a])
		}
	}
}

// post values a unit's standing in an area, given the others that are there.
func (m *mind) post(piece rules.Piece, a rules.Area) int {
	s, f, class := m.s, m.survey(), piece.Type.Class()
	others := s.Count(a, f.friends, class)
	if piece.Area == a {
		others--
	}
	if others >= 2 && !s.Board.Remote.Has(a) || others == 1 && s.Board.Restricted.Has(a) {
		return 0
	}
	var value int
	switch class {
	case rules.Land:
		value = m.landPost(piece, a, others)
	case rules.Air:
		value = m.airPost(piece, a) * 2 / (2 + others)
	case rules.Naval:
		value = m.navalPost(piece, a, others)
	default:
		if s.Board.Restricted.Has(a) || s.Board.Seas.Has(a) {
			value = 10 + f.stage[a]
		}
	}
	if !f.supply.Has(a) {
		return scale(value, 70)
	}
	return value + 2
}

func (m *mind) landPost(piece rules.Piece, a rules.Area, others int) int {
	s, f := m.s, m.front
	guard, stage := m.weighed(guarding, f.guard[a]), m.weighed(staging, scale(f.stage[a], 60))
	if others > 0 {
		if guard = scale(guard, 75); s.IsCountry(a) && !s.Belligerent(m.p) {
			guard /= 5 // one garrison is enough to keep out all but a war
		}
		stage = scale(stage, 65)
	}
	if s.Controller(a) != m.p {
		guard = scale(guard, 85)
	}
	switch {
	case piece.Type == rules.Fortress:
		return guard - stage/3
	case piece.Upgraded:
		return guard + scale(stage, 140)
	}
	return guard + stage
}

func (m *mind) airPost(piece rules.Piece, a rules.Area) int {
	s, f := m.s, m.front
	if s.Board.Seas.Has(a) && !s.Bases(f.friends).Has(a) {
		return 0
	}
	armed := s.Occupied(f.friends, rules.Land)
	within, most := s.Board.ByAir[a].With(a), 0
	if piece.Upgraded {
		within = s.Board.ByAir.From(within)
	}
	for b := range within.And(f.targets.Or(armed)).All() {
		heat := f.guard[b]
		if f.targets.Has(b) && (s.Board.ByLand[b].Meets(armed) || f.own.overseas.Has(b)) {
			heat = f.prize[b]
		}
		most = max(most, heat) + min(most, heat)/5
	}
	return scale(most, 35)
}

func (m *mind) navalPost(piece rules.Piece, a rules.Area, others int) (value int) {
	s, f := m.s, m.front
	if s.Board.Seas.Has(a) && !s.Bases(f.friends).And(s.Board.NavalBases).Has(a) { // on station
		switch {
		case f.lanes.Has(a) && piece.Type == rules.Submarine:
			return 30
		case f.moats.Has(a):
			return 16
		}
		return 0
	}
	if piece.Type == rules.Submarine {
		return 1
	}
	if f.landings.Has(a) {
		value += 18
	}
	if f.hunting.Has(a) {
		value += 12 + 3*others
	}
	return value
}

// improvement is the least that a move must gain to be worth making.
const improvement = 6

func (m *mind) weighMoves() []Choice {
	s := m.s
	legal := s.Legal(make([]rules.Action, 0, 256))
	choices := make([]Choice, 0, 16)
	here, last := 0, rules.NoUnit
	for _, a := range legal {
		c := Choice{Action: a, value: improvement, why: wellPlaced}
		switch piece := s.Units[a.Unit]; a.Verb {
		case rules.Move:
			if a.Unit != last {
				here = m.post(piece, piece.Area)
			}
			c.value, c.why = m.post(piece, a.Area)-here, m.postMotive(piece, a.Area)
		case rules.Remove:
			c.value, c.why = -decisive, nowhereToGo
		case rules.Withdraw:
			continue
		}
		if a.Verb == rules.Move && a.Unit == last { // only a unit's best move is kept
			if kept := &choices[len(choices)-1]; c.value > kept.value {
				*kept = c
			}
			continue
		}
		choices, last = append(choices, c), a.Unit
	}
	return choices
}

func (m *mind) postMotive(piece rules.Piece, a rules.Area) motive {
	f := m.front
	switch class := piece.Type.Class(); {
	case m.post(piece, a) <= improvement:
		return bestOfFew
	case class == rules.Air:
		return givesCover
	case class == rules.Naval && m.s.Board.Seas.Has(a) && (f.moats.Has(a) || f.lanes.Has(a)):
		return holdsSea
	case class == rules.Naval:
		return nearFleetWork
	case f.guard[a] > scale(f.stage[a], 60):
		return guards
	}
	return stages
}

// deploymentValue estimates what moving all this power's units would gain.
func (m *mind) deploymentValue() int {
	s := m.s
	var gains ranking
	var taken [rules.Depot + 1]rules.AreaSet
	for u := range s.UnitsOf(m.p) {
		piece := s.Units[u]
		if piece.Type == rules.Fortress || piece.Type == rules.Logistics || piece.Marks&rules.Deployed != 0 {
			continue
		}
		class := piece.Type.Class()
		if to, value := m.bestPost(piece, s.Reach(u).Minus(taken[class])); value > m.post(piece, piece.Area)+improvement {
			gains.add(value - m.post(piece, piece.Area))
			taken[class] = taken[class].With(to)
		}
	}
	return gains.sum(80)
}

func (m *mind) bestPost(piece rules.Piece, areas rules.AreaSet) (top rules.Area, most int) {
	for a := range areas.All() {
		if value := m.post(piece, a); value > most {
			top, most = a, value
		}
	}
	return top, most
}
