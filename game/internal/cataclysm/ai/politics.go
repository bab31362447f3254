package ai

import "triumph/game/internal/cataclysm/rules"

// attempt values a political action, with its odds. A failure is worth the help that it gives the next try.
func (m *mind) attempt(a rules.Action) Choice {
	c := m.policy(a)
	c.Action, c.odds = a, 100
	throw, checked := m.s.AttemptThrow(m.p, a)
	if c.value > 0 {
		c.value -= m.provocation(m.s.ProvokedBy(m.p, a))
	}
	if checked && c.value > 0 {
		c.odds = throw.Odds().Percent()
		throw[rules.FromFailures]++
		c.value = scale(c.value, c.odds+scale(scale(100-c.odds, percent(throw)-c.odds), 60))
	}
	return c
}

// policy values a political action that succeeds, before provocation.
func (m *mind) policy(a rules.Action) Choice {
	s := m.s
	switch a.Policy {
	case rules.Alliance:
		return Choice{value: m.alliance(a.Power) + m.leaning(loyalty, 120), why: allies}
	case rules.Declaration:
		if a.Powers != s.Friends(a.Powers.First()) {
			return Choice{}
		}
		value := m.newWarValue(a.Powers.First())
		if m.p.Ideology() == rules.Fascism && s.Waiting(m.p, rules.Offensive) > 0 {
			value /= 4 // a surprise attack is better
		}
		return Choice{value: value, why: declares}
	case rules.Diplomacy:
		return Choice{value: m.weighed(courting, scale(m.transfer(a.Area, m.p), m.tenure(a.Area))), why: courts}
	case rules.Escalation:
		return Choice{value: m.escalation(), why: escalates}
	case rules.Maneuvers:
		return Choice{value: m.weighed(maneuvering, m.commandValue(1).value), why: maneuvers}
	case rules.Pressure:
		return Choice{value: m.pressure(a.Power), why: presses}
	case rules.Propaganda:
		return Choice{value: m.slip(m.p, s.Powers[m.p].Stability-1) + 10, why: steadies}
	case rules.Rhineland:
		return Choice{value: m.rhineland(), why: freesRhineland}
	case rules.Abyssinia:
		return Choice{value: 95 - m.testCost(m.p)/4, why: adventures}
	case rules.EndTrade:
		return Choice{value: m.turns*resourceValue*3/2 + 60*min(s.Belligerents().Len(), 1), why: endsTrade}
	case rules.LendLease:
		return Choice{value: 40 + 130*min((s.Belligerents()&rules.Democracy.Powers()).Len(), 1), why: lends}
	case rules.Railroad:
		return Choice{value: 16 * m.turns, why: linksSiberia}
	}
	return Choice{value: m.posture(a.Posture) - m.posture(s.Posture), why: changesPosture}
}

// tenure is how much of a country's worth, in percent, can be counted on: a rival's army next door may take it,
// and a rival that is provoked may spend its flag on winning it back.
func (m *mind) tenure(a rules.Area) int {
	s, tenure := m.s, 100
	raiders := m.p.Opposing() & (^rules.Democracy.Powers() | s.Belligerents())
	if s.Board.ByLand[a].Meets(s.ControlledBy(raiders)) && m.turns > 0 {
		tenure = 65
	}
	for q := range (s.Interested(a) & m.p.Opposing()).All() {
		tenure = scale(tenure, 100-m.courtship(q, a))
	}
	return tenure
}

func (m *mind) rhineland() int {
	if m.s.Powers[rules.Germany].Commitment == rules.Civilian {
		return 30
	}
	return 110
}

// urgency is how badly, in percent, this power needs arms.
func (m *mind) urgency() int {
	s, card := m.s, &m.s.Powers[m.p]
	if card.Enemies != 0 {
		return 150
	}
	urgency := 35
	if m.p.Ideology() != rules.Democracy {
		urgency = 60 // it can use them at peace
	}
	for q := range (s.Board.Powers[m.p].Rivals & s.Active()).All() {
		if rival := s.Powers[q].Commitment; rival > card.Commitment {
			urgency += 20 * int(min(rival, rules.TotalWar)-card.Commitment)
		}
	}
	if s.Belligerents()&m.p.Ideology().Powers() != 0 {
		urgency += 40
	}
	return min(urgency+clamp(-3*m.lead(), 0, 30), 130)
}

// ripeTurns is how many turns before the last a power at peace first thinks it time to mobilize.
const ripeTurns = 5

// escalation weighs the greater production against the strain on the home front.
func (m *mind) escalation() int {
	s, card := m.s, &m.s.Powers[m.p]
	from, to := card.Commitment, card.Commitment+1
	facts := &s.Board.Powers[m.p]
	value := m.income(m.p) * (m.turns + 1) * [...]int{rules.Rearmament: 16, rules.Mobilization: 22, rules.TotalWar: 14}[to]
	value += 30 * (m.turns + 1) * (facts.Effectiveness[to] - facts.Effectiveness[from])
	if value = scale(value, m.urgency()); to == rules.Mobilization {
		value = m.weighed(mobilizing, value)
	}
	if to == rules.Mobilization && card.Enemies == 0 && s.War == rules.Peace {
		// A mobilized home front wears out within a few turns, so it waits for its forces and for the hour.
		ripe := 100 - 20*max(s.Limit(m.p)-s.InPlay(m.p)-1, 0) - 70*max(m.left-ripeTurns, 0)
		if m.p.Ideology() != rules.Fascism && s.InForce.StatusQuo {
			ripe -= 70 * max(m.left-ripeTurns+1, 0)
		}
		value = scale(value, clamp(ripe+m.leaning(earliness, 100), 0, 100))
	}
	return value - m.peril(m.p, card.Stability, to) + m.peril(m.p, card.Stability, from)
}

func (m *mind) alliance(partner rules.Power) int {
	s := m.s
	others := s.Allied&m.p.Ideology().Powers() | rules.Only(partner)
	value, fresh := 0, s.Powers[others.First()].Enemies&^s.Powers[m.p].Enemies
	for rest := fresh; rest != 0; rest &^= s.Friends(rest.First()) {
		value += m.warValue(s.Friends(rest.First())) + warCost
	}
	if s.Powers[m.p].Enemies&^s.Powers[others.First()].Enemies != 0 {
		value += 50 * int(min(s.Powers[others.First()].Commitment, rules.Mobilization)) // it brings them into the war
	}
	if s.Board.ByAir.From(s.Controlled(m.p)).Meets(s.ControlledBy(others)) {
		value += 30
	}
	if m.p.Ideology() == rules.Democracy && m.facesWar(others|rules.Only(m.p)) {
		value += 90 // alone, each would be beaten in its turn
	}
	for q := range others.All() {
		value += scale(50, m.urgency()) - m.testCost(q)/3
	}
	return value
}

// facesWar reports whether a mobilized rival stands on the border of some powers' ground.
func (m *mind) facesWar(powers rules.PowerSet) bool {
	border := m.s.Board.ByLand.From(m.s.ControlledBy(powers))
	for q := range m.p.Opposing().All() {
		if m.s.Powers[q].Commitment.Mobilized() && border.Meets(m.s.Controlled(q)) {
			return true
		}
	}
	return false
}

// pressure is worth what a power of the same ideology would do with the flag.
func (m *mind) pressure(target rules.Power) (value int) {
	if m.stake(target) < 0 || m.s.Available(target, rules.Flag) == 0 {
		return 0
	}
	other := m.as(target)
	for _, policy := range [...]rules.Policy{rules.Escalation, rules.Propaganda, rules.LendLease, rules.Alliance} {
		if a := (rules.Action{Verb: rules.Attempt, Policy: policy}); m.s.CheckAttempt(target, a) == rules.Allowed {
			value = max(value, other.attempt(a).value)
		}
	}
	return value
}

func (m *mind) posture(posture rules.Posture) int {
	s, facts := m.s, &m.s.Board.Postures[posture]
	card := &s.Powers[m.p]
	value := facts.Stability*m.slip(m.p, card.Stability)*m.turns/3 + 8*facts.Diplomacy*m.turns
	if _, tanks := m.count(m.p, rules.Army); facts.Upgrades && tanks == 0 && card.Commitment.Mobilized() {
		value += 30 * m.turns
	}
	if facts.FlagTest {
		value -= m.testCost(m.p) * m.turns / 2
	}
	if facts.Peaceful {
		value -= 60 * (m.turns + 1)
	}
	return value
}

func (m *mind) attempts() []Choice {
	var choices []Choice
	for _, a := range m.s.Attempts(m.p, make([]rules.Action, 0, 32)) {
		choices = append(choices, m.attempt(a))
	}
	return choices
}
