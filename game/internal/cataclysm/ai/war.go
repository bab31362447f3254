package ai

import "triumph/game/internal/cataclysm/rules"

// warCost is what any war must promise before it is worth its risks.
const warCost = 110

// An arsenal sums up what some powers can attack with.
type arsenal struct {
	armies, tanks, aircraft, fleets int
	actions                         int // the most that one offensive gives
	might                           int
	overland, overseas              rules.AreaSet // what their armies could attack, after a deployment
}

func (m *mind) arsenal(powers rules.PowerSet) (a arsenal) {
	s, b := m.s, m.s.Board
	for p := range powers.All() {
		for u := range s.UnitsOf(p) {
			switch piece := s.Units[u]; piece.Type {
			case rules.Army:
				if a.armies++; piece.Upgraded {
					a.tanks++
				}
			case rules.AirForce:
				a.aircraft++
			case rules.Fleet:
				a.fleets++
			}
		}
		actions := s.Level(p).Actions
		a.actions, a.might = max(a.actions, actions), a.might+3*m.income(p)*actions
	}
	a.might += 10*a.armies + 6*a.tanks + 5*a.aircraft + 3*a.fleets + 10
	ground := s.ControlledBy(powers)
	a.overland = b.ByLand.From(ground).Minus(ground).Minus(b.Remote)
	if a.fleets > 0 && a.actions >= rules.Invasion.Cost() {
		a.overseas = beaches(b, ground, a.fleets).Minus(ground).Minus(a.overland)
	}
	return a
}

// beaches returns the areas that so many fleets could carry an invasion to from some ports, or the reverse.
func beaches(b *rules.Board, ports rules.AreaSet, fleets int) rules.AreaSet {
	seas := b.BySea.From(ports).And(b.Seas)
	if fleets > 1 {
		seas = seas.Or(b.BySea.From(seas).And(b.Seas))
	}
	return b.BySea.From(seas).And(b.Ground).Minus(b.Remote)
}

// fallChances is the rough chance that one attack takes an area, by the losses that its defenders can take.
var fallChances = [...]int{82, 56, 24, 12, 6}

// chance is the rough chance, in percent, that an arsenal's attack takes an area.
func (m *mind) chance(with *arsenal, a rules.Area) int {
	s, steps, chance := m.s, 0, 100
	if s.Areas[a].MinorArmy {
		steps++
	}
	for u := range s.At(a) {
		piece := s.Units[u]
		if piece.Type.Class() != rules.Land {
			continue
		}
		if steps++; piece.Upgraded {
			steps++
		}
		if piece.Type == rules.Fortress {
			chance = 65
		}
	}
	chance = scale(chance, fallChances[min(steps, len(fallChances)-1)])
	adverse := s.Board.Areas[a].Adverse
	if adverse || with.overseas.Has(a) {
		chance = scale(chance, 72)
	}
	if with.tanks > 0 && !adverse {
		chance += scale(100-chance, 15)
	}
	if with.armies < 2 {
		chance = scale(chance, 25+50*with.armies)
	}
	return chance
}

// A ranking keeps the highest few of some values.
type ranking [6]int

func (r *ranking) add(value int) {
	for i := range r {
		if value > r[i] {
			r[i], value = value, r[i]
		}
	}
}

// sum counts each value for less than the one before, by a percentage.
func (r *ranking) sum(fade int) (sum int) {
	for i := len(r) - 1; i >= 0; i-- {
		sum = r[i] + scale(sum, fade)
	}
	return sum
}

// spoils estimates what a war would let an arsenal take from some powers, whichever side this mind is on.
func (m *mind) spoils(with *arsenal, taker rules.Power, from rules.PowerSet) int {
	var prizes ranking
	held := m.s.ControlledBy(from)
	if taker.Ideology() != rules.Democracy { // it needs no war to take these
		held = held.Minus(m.s.Countries().Minus(m.s.Occupied(from, rules.Land)))
	}
	for a := range held.And(with.overland.Or(with.overseas)).All() {
		value := m.transfer(a, taker)
		value = scale(max(value, -value), m.chance(with, a))
		if with.overseas.Has(a) {
			value /= 3
		}
		prizes.add(value)
	}
	return prizes.sum(70)
}

// busy returns, in percent, how much of an alliance's might its other wars leave free.
func (m *mind) busy(powers, besides rules.PowerSet) int {
	s, load := m.s, 100
	border := s.Board.ByLand.From(s.ControlledBy(powers))
	for enemy := range (s.Powers[powers.First()].Enemies &^ besides).All() {
		if load += 10; border.Meets(s.Board.Powers[enemy].Home.And(s.Controlled(enemy))) {
			load += 40
		}
	}
	return 100 * 100 / load
}

// warValue estimates the worth to this power's alliance of being at war with another, against being at peace.
func (m *mind) warValue(others rules.PowerSet) int {
	s, friends := m.s, m.s.Friends(m.p)
	own, their := m.arsenal(friends), m.arsenal(others)
	ownMight, theirMight := scale(own.might, m.busy(friends, others)), scale(their.might, m.busy(others, friends))
	ratio := clamp(100*ownMight/max(theirMight, 1), 40, 220)
	value := scale(m.spoils(&own, m.p, others), ratio) - m.spoils(&their, others.First(), friends)*100/ratio
	rival := others.First().Ideology()
	value += clamp(14*(m.scores[rival]-m.scores[m.p.Ideology()]), -140, 260) // time is on the leader's side
	for kin := range (m.p.Ideology().Powers() &^ friends).All() {
		if s.Powers[kin].Enemies&others != 0 {
			value += 120
			break
		}
	}
	return value - warCost
}

// patience is what an ideology gives up, for each turn that is left, by starting the first war itself.
var patience = rules.ByIdeology[int]{rules.Communism: 160, rules.Democracy: 200}

// newWarValue is warValue, less the price of a second front, and of not waiting for the forces still to be built.
func (m *mind) newWarValue(victim rules.Power) int {
	s := m.s
	unready := s.Limit(m.p) - s.InPlay(m.p) + s.Waiting(m.p, rules.Army) + s.Waiting(m.p, rules.TankUpgrade)
	value := m.warValue(s.Friends(victim)) - 8*unready*m.turns - m.peril(m.p, s.Powers[m.p].Stability, rules.TotalWar)/2
	if s.Belligerents() == 0 {
		value -= patience[m.p.Ideology()] * m.left // with no surprise to gain, it does better to let its rivals fight first
	}
	if m.p.Ideology() == rules.Fascism && !s.Belligerent(m.p) {
		value += 110 * int(s.Powers[m.p].Stability+1) // once its home front gives way, it can never start one
	}
	if victim == rules.USSR && m.p.Ideology() == rules.Fascism && m.p != rules.Japan && s.Active().Has(rules.France) {
		value -= 120 // France would fall on its back
	}
	if s.Belligerent(m.p) {
		value -= 200 + 6*(100-m.busy(s.Friends(m.p), 0)) - m.leaning(secondFront, 300)
	}
	return value
}

// quarry returns the alliance that this power would most like to go to war with, if any.
func (m *mind) quarry() (victims rules.PowerSet) {
	s, card := m.s, &m.s.Powers[m.p]
	if !card.Commitment.Mobilized() {
		return 0
	}
	most := -200 // it prepares for a war that is not yet worth starting
	for others := m.p.Opposing() & s.Active() &^ card.Enemies &^ card.Truces; others != 0; {
		victim := others.First()
		others &^= s.Friends(victim)
		if value := m.newWarValue(victim); value > most {
			victims, most = s.Friends(victim), value
		}
	}
	return victims
}

// peace values an armistice between this power's alliance and some of its enemies.
func (m *mind) peace(with rules.PowerSet) Choice {
	s, friends := m.s, m.s.Friends(m.p)
	last := s.Belligerents()&^friends&^with == 0 && s.Powers[m.p].Enemies&^with == 0
	if last && (s.War == rules.GlobalWar || s.Year >= s.Board.Setup.PeaceEndsFrom) {
		if s.Winner() == m.p.Ideology() {
			return Choice{value: decisive, why: winsByPeace}
		}
		return Choice{value: -decisive, why: losesByPeace}
	}
	value := 0
	for rest := with; rest != 0; rest &^= s.Friends(rest.First()) {
		value -= m.warValue(s.Friends(rest.First())) + warCost
	}
	if value <= 40 {
		return Choice{value: value - 41, why: warPays}
	}
	return Choice{value: value - 40, why: warDoesNotPay}
}

// offers returns the armistices that this power's alliance wants, and that its enemies might accept.
func (m *mind) offers(legal []rules.Action) (choices []Choice) {
	s := m.s
	for _, a := range legal {
		if a.Verb != rules.Offer || a.Powers != s.Friends(m.p) {
			continue
		}
		enemies := s.Powers[m.p].Enemies & a.Ideology.Powers()
		c := m.peace(enemies)
		if c.value > 0 && (c.value == decisive || newMind(s, enemies.First(), Normal).peace(a.Powers).value > -80) {
			c.Action, c.value = a, decisive // it costs nothing, and so comes first
			choices = append(choices, c)
		}
	}
	return choices
}
