package ai

import "triumph/game/internal/domination/rules"

// weights value the parts of a position, in hundredths of a victory point.
type weights struct {
	point     int // a victory point
	carry     int // a card for next year's draft
	saved     int // a saved operation point
	unit      int // an Army or Fleet
	air       int // an Air Fleet, and again while it has a target
	uBoat     int
	cutOff    int // an area out of supply
	settled   int // a star abroad that is held beyond the enemy's reach
	settling  int // the years, from the first on the track, in which that counts
	exposed   int // a star that one attack would take
	open      int // a star of an empty Home area that an enemy can walk into
	frontier  int // a star that a spare unit could take
	damage    int // a damaged Home area
	ally      int // an additional nation, beyond its stars and units
	victory   int // winning at this year's check
	conquest  int // an area of the homeland aimed at
	operation int // an operation point still in hand
	research  int // percent: what technologies save
	denial    int // percent: how much a card left to the next player counts in the draft
}

var (
	fullWeights = weights{
		point: 100, unit: 520, air: 125, uBoat: 100, cutOff: 20, settled: 300, settling: 3, exposed: 30, open: 30, frontier: 20,
		damage: 25, ally: 3500, victory: 2400, operation: 500, carry: 2300, saved: 60, research: 170, denial: 50,
	}
	soloWeights = weights{
		point: 100, unit: 370, cutOff: 100, exposed: 5, open: 5, frontier: 30, damage: 70, conquest: 360,
		ally: 2400, victory: 4500, operation: 380, carry: 2000, saved: 160, research: 180,
	}
	easyWeights = weights{point: 100, unit: 70, damage: 20, ally: 420, operation: 38, carry: 160, saved: 25, research: 90}
)

// A judge values positions for one team, at one moment of a game.
type judge struct {
	weights
	team  rules.Team
	years int    // after this one
	lasts int    // see [player]
	cards [2]int // still to be played this year
	worth [2]int // of each team's victory points
}

// judgeOf counts the real cards of a position: see [hold].
func (p *player) judgeOf(s *rules.State, team rules.Team) judge {
	j := judge{weights: p.weights, team: team, years: s.Scenario.LastYear - s.Year, lasts: p.lasts}
	for q := range rules.Nobody {
		j.cards[q.Team()] += s.Hands[q].Held.Cards.Len()
	}
	j.worth = [2]int{j.point, j.point}
	if s.Year-s.Board.Years[0].Year >= j.settling {
		j.settled = 0
	}
	if s.Mode.Solo {
		j.cards[rules.Axis] = s.Solo.Dealt.Len()
		j.worth[rules.Allies] = j.point / 6
	} else if j.years == 0 && !s.Scenario.ByPoints {
		j.worth[rules.Axis] = j.point / 3 // it wins by lasting, whatever its score
	}
	if j.years == 0 {
		// Forces count only as far as there are cards left to use them.
		share := min(j.cards[rules.Axis]+j.cards[rules.Allies], 12)
		for _, w := range [...]*int{
			&j.unit, &j.air, &j.uBoat, &j.cutOff, &j.settled, &j.exposed, &j.open, &j.frontier, &j.damage,
		} {
			*w = *w * share / 12
		}
	}
	return j
}

// A front is where a power stands, and where it can get to.
type front struct {
	control, network rules.AreaSet
	reach            rules.AreaSet // what it can attack
	entries          rules.AreaSet // where it could be first in, if they were empty
	spares           int
}

func frontOf(s *rules.State, p rules.Power) front {
	b := s.Board
	f := front{control: s.Control(p)}
	f.network = b.Spread(s.Homes(p), f.control)
	f.reach = s.Reach(p, f.network)
	var byLand, bySea rules.AreaSet
	for rest := f.network; rest != 0; rest &= rest - 1 {
		facts := &b.Areas[rest.First()]
		byLand |= facts.Land
		bySea |= facts.Sea
	}
	own := s.Occupied(p) & f.network
	if own&s.Holding(rules.Army) != 0 {
		f.entries |= byLand
	}
	if own&s.Holding(rules.Fleet) != 0 {
		f.entries |= bySea
	}
	f.entries &^= s.Closed(p) | f.control
	f.spares = (own & s.Doubled()).Len() + (own & s.Homes(p) & s.Troops()).Len()
	return f
}

// position values the map, the scores and the join tracks.
func (j *judge) position(s *rules.State) int {
	var (
		fronts        [rules.Powers]front
		value, totals [2]int
	)
	for p := range rules.Nobody {
		fronts[p] = frontOf(s, p)
		totals[p.Team()] += s.Score(p).Total()
	}
	for p := range rules.Nobody {
		value[p.Team()] += j.forces(s, p, &fronts) + j.allies(s, p)
	}
	for t := range value {
		value[t] += totals[t] * j.worth[t]
	}
	if j.conquest > 0 {
		aiming := j.team
		if s.Mode.Solo {
			aiming = rules.Allies
		}
		value[aiming] += j.progress(s, aiming, &fronts)
	}
	value[rules.Axis] += j.outlook(s, totals)
	return value[j.team] - value[j.team.Other()]
}

// forces values one power's units and how they stand.
func (j *judge) forces(s *rules.State, p rules.Power, fronts *[rules.Powers]front) int {
	b, own, left, right := s.Board, &fronts[p], &fronts[p.After(1)], &fronts[p.After(3)]
	troops, homes := s.Troops(), s.Homes(p)
	held := s.Occupied(p) & troops
	value := j.unit * (s.OnBoard(p, rules.Army) + s.OnBoard(p, rules.Fleet))
	value -= j.cutOff * (held &^ own.network).Len()
	value -= j.damage * (homes & s.Damaged).Len()

	threatened := held & (left.reach | right.reach) &^ s.Doubled()
	value -= j.exposed * b.Stars(threatened)
	value += j.settled * b.Stars(held&own.network&^homes&^(left.reach|right.reach))
	unguarded := homes & (left.entries | right.entries) &^ troops
	value -= j.open * (b.Stars(unguarded) + (unguarded & b.Buildings).Len())

	vacant := own.entries &^ troops &^ s.Inactive() &^ s.Homes(p.After(1)) &^ s.Homes(p.After(3))
	if vacant != 0 {
		rich := b.Stars(vacant) - vacant.Len()
		value += j.frontier * (min(vacant.Len(), own.spares+1) + 5*min(rich, 2))
	}
	if s.Advanced {
		value += j.aircraft(s, p, own)
	}
	return value
}

func (j *judge) aircraft(s *rules.State, p rules.Power, own *front) int {
	value := j.air*s.OnBoard(p, rules.Air) + j.uBoat*s.OnBoard(p, rules.UBoat)
	targets := s.ControlBy(p.Team().Other()) & s.Board.Buildings &^ s.Damaged &^ s.Inactive()
	for a := range (s.Occupied(p) & s.Holding(rules.Air) & own.network).All() {
		if s.Within(a, s.Board.Limits.AirRange)&targets != 0 {
			value += j.air * min(j.years+1, 2)
		}
	}
	return value
}

// allies values the nation that may join a power: each step is a share of all that it will bring.
func (j *judge) allies(s *rules.State, p rules.Power) int {
	n := s.Board.AllyOf(p)
	if n == rules.NoNation || !s.Scenario.Joining {
		return 0
	}
	facts := &s.Board.Nations[n]
	// Its own units are the only ones that can be built there, so it is worth more the more it has.
	lasting := j.ally * (facts.Units[rules.Army] + facts.Units[rules.Fleet]) / 5 * min(j.years+1, 4) / 4
	lasting -= j.worth[p.Team()] * facts.ThresholdRaise
	if s.Owner[n] == p {
		return lasting
	}
	steps := int(s.Track[n])
	if facts.JoinSteps-steps > j.years+1 {
		return 0
	}
	free := facts.Homes &^ s.OccupiedBy(p.Team().Other())
	standing := 0
	for t := rules.Army; t <= rules.Fleet; t++ {
		standing += facts.Units[t] - s.InSupplyBox(rules.UnitOf(n, t))
	}
	whole := lasting + j.worth[p.Team()]*s.Board.Stars(free) + j.unit*standing
	value := whole * (steps + 1) / (facts.JoinSteps + 2)
	if needs := s.LendLeaseNeeds(n); needs > 0 {
		value -= j.uBoat * (needs - 3) * (facts.JoinSteps - steps)
	}
	return value
}

// progress values how near a team is to holding the whole of an enemy homeland.
func (j *judge) progress(s *rules.State, t rules.Team, fronts *[rules.Powers]front) int {
	first, second := &fronts[t], &fronts[rules.Power(t).Mate()]
	held, reach := first.control|second.control, first.reach|second.reach
	best := 0
	for enemy := range t.Other().Powers().All() {
		homes := s.Board.StartHomes(enemy)
		defended := homes & s.Occupied(enemy)
		steps := 6*(homes&held).Len() + 4*(homes&s.OccupiedBy(t)&^held).Len() + (homes & (reach | held)).Len()
		steps += (homes &^ defended).Len()
		for a := range defended.All() {
			steps -= s.Stacks[a].Len()
		}
		if homes&^held == 0 {
			steps += 30
		}
		best = max(best, steps+8)
	}
	return j.conquest * best * (best + 40) / 320
}

// outlook values the Axis's chances at this year's check, less the Allies'.
func (j *judge) outlook(s *rules.State, totals [2]int) int {
	if s.Scenario.ByPoints {
		if j.years > 0 {
			return 0
		}
		lead := 10*(totals[rules.Axis]-totals[rules.Allies]) + 18*(j.cards[rules.Axis]-j.cards[rules.Allies])
		return j.victory * j.chance(lead) / 500
	}
	chances := j.chances(s, totals)
	allies := chances[rules.Allies] * (1000 - chances[rules.Axis]) / 1000
	switch {
	case s.Mode.Solo:
		return j.victory * chances[rules.Axis] / 1000
	case j.years == 0:
		return -2 * j.victory * allies / 1000
	}
	return j.victory * (chances[rules.Axis] - allies) / 1000
}

// chances returns each team's chance in a thousand of ending this year at its threshold.
func (j *judge) chances(s *rules.State, totals [2]int) (chances [2]int) {
	for t := range rules.Team(2) {
		margin := 10*(totals[t]-s.Threshold(t)) + 5
		chances[t] = j.chance(margin + 10*j.cards[t] - 11*j.cards[t.Other()])
	}
	return chances
}

// lastCards is how few cards a team must have left for the year's end to be foreseen.
const lastCards = 3

// lasting returns the chance in a thousand that nobody wins this year, so that a team about to lose puts
// nothing by for the next. Small chances of a win are passed over, as [judge.chance] never rules one out.
func (p *player) lasting(s *rules.State) int {
	j := p.judgeOf(s, s.Actor.Team())
	if s.Scenario.ByPoints || j.cards[j.team] > lastCards || s.Step < rules.Playing {
		return 1000
	}
	chances := j.chances(s, [2]int{s.Total(rules.Axis), s.Total(rules.Allies)})
	if s.Mode.Solo {
		chances[rules.Allies] = 0
	}
	return max(0, min(1000, 1500-2*max(chances[rules.Axis], chances[rules.Allies])))
}

// chance turns a lead, in tenths of a point, into a chance in a thousand. It is surer as the cards run out.
func (j *judge) chance(lead int) int {
	doubt := 2 * (j.cards[rules.Axis] + j.cards[rules.Allies])
	if doubt > 0 {
		doubt += 6
	}
	return 500 + 500*lead/max(max(lead, -lead)+doubt, 1)
}
