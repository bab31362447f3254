package ai

import (
	"context"

	"triumph/rules"
	"triumph/rules/board"
)

// adviser is a mind that explains the position to its seat.
type adviser struct{ envoy }

// Estimate returns each faction's chance of winning as far as a view can tell: the mean over so many
// worlds that fit it. The same view and seed give the same chances.
func Estimate(v *rules.View, seed uint64, worlds int) (chances [board.Neutral]float64) {
	if result := v.Result(); result.Victory != 0 {
		for f := range result.Winners.All() {
			chances[f] = 1 / float64(result.Winners.Len())
		}
		return chances
	}
	for w := range worlds {
		world := v.Sample(seeded(seed, uint64(w)))
		all := world.View(rules.Referee)
		signs := SignsOf(&all)
		for f, chance := range EvaluationOf(v.Board()).Chances(&signs) {
			chances[f] += chance / float64(worlds)
		}
	}
	return chances
}

// Appraisal is how a seat stands and what it should do about it, as sentences addressed to it.
type Appraisal struct {
	Road   string // its nearest way to win
	Threat string // the worst
	Plan   string // for the year
	Campaign
}

// Appraise judges the position of the view's seat as the level would. It need not be that seat's decision.
func Appraise(ctx context.Context, q Question) (a Appraisal, err error) {
	work := newBudget(ctx, workBudget)
	defer work.release()
	defer catch(&err)
	m := adviser{newEnvoy(q, work)}
	if q.View.Seat().Plays(m.d.Faction) {
		m.me, m.outlook, m.picture = m.d.Faction, nil, nil
	}
	m.asStrategist().review()
	m.survey()
	c := m.plan.campaignOf(m.b.Faction(m.me))
	road, step := m.nearestRoad(&c)
	return Appraisal{Road: road, Threat: m.worstThreat(), Plan: m.firstOfAll(&c) + step, Campaign: c}, nil
}

// nearestRoad returns the way to win that suits the campaign, and this year's step along it.
func (m adviser) nearestRoad(c *Campaign) (road, step string) {
	switch s := m.own; {
	case s.alarm < 0.5 && (m.nearTheBomb() || c.Aim == Bomb):
		return m.bombRoad()
	case m.conquering():
		return m.conquestRoad(c), m.march(c)
	case m.yearsLeft <= 1 && s.alarm < 0.3:
		road = m.say("The best score when %d ends. You have %.0f points", m.v.LastYear(), s.points)
	default:
		road = m.say("Points: %d win at a New Year. You have %.0f", rules.PointsToWin, s.points)
	}
	return road + m.say(", and %s is what holds your production back.", m.bottleneck()), m.growth()
}

// nearTheBomb reports whether one stage at most is lacking, counting the next if its cards are in hand, and there
// are years enough for the rest.
func (m adviser) nearTheBomb() bool {
	cards := 0
	for c := range m.own.Hand.And(m.b.Deck(board.InvestmentDeck)).All() {
		card := m.b.Card(c)
		techs := board.SetOf(card.Techs[0], card.Techs[1])
		if card.Science != nil && card.Science.FromYear <= m.date.Year {
			techs = card.Science.Techs
		}
		for t := range techs.All() {
			cards += btoi(m.b.Tech(t).Effect == board.Atomic && float64(m.b.Tech(t).Value) == m.own.atomic+1)
		}
	}
	lacking := rules.AtomicStages - m.own.atomic
	return lacking-float64(btoi(cards >= 2)) <= 1 && lacking <= m.risesLeft()
}

func (m adviser) bombRoad() (road, step string) {
	road = m.say("The bomb: you have %.0f of its %d stages, and an air force must then be in range of a rival's "+
		"main capital.", m.own.atomic, rules.AtomicStages)
	if m.own.atomic >= rules.AtomicStages {
		return road, "Deliver the bomb: keep a command card, and base an air force in range."
	}
	return road, "Go for the bomb: buy investment cards, and keep both cards of the next atomic stage."
}

// attacking reports whether the campaign is an attack in earnest, when no victory on points is at hand.
func (m adviser) attacking() bool {
	return m.drive.keen >= 0.5 && !m.drive.relief && m.own.alarm < 0.5
}

// conquering reports whether the attack is for a military victory, and not to stop a rival or to gain land.
func (m adviser) conquering() bool {
	if !m.attacking() || m.drive.inChina || m.drive.overseas || m.regaining() {
		return false
	}
	return m.own.brink > 0.5 || m.of[m.drive.victim].danger <= max(m.own.conquest, unbearable/2)
}

// regaining reports whether the attack is on a capital of the seat's own.
func (m adviser) regaining() bool { return m.v.SeatOf(m.me).Plays(m.b.Area(m.drive.goal).CapitalOf) }

func (m adviser) conquestRoad(c *Campaign) string {
	goal, next := m.name(m.drive.goal), m.b.AreaID(c.Prizes[1])
	switch {
	case m.own.brink > 0.5:
		return m.say("Conquest: you hold one rival capital, and %s would win at once.", goal)
	case next != 0 && next != m.drive.goal:
		return m.say("Conquest: take %s and then %s, for two rival capitals win at once.", goal, m.name(next))
	}
	return m.say("Conquest: take %s first, for two rival capitals win at once.", goal)
}

func (m adviser) march(c *Campaign) string {
	if plan := m.marchInPacific(); plan != "" {
		return plan
	}
	when := "Attack when you outnumber its defenders."
	if c.Strike > m.date.Year {
		when = m.say("Be ready to attack in %d.", c.Strike)
	}
	return m.say("Go for %s: add steps to your troops, gather them on the way there, and keep a command card for "+
		"each season. %s", m.name(m.drive.goal), when)
}

// bottleneck names the least of the tracks that count (7.21).
func (m adviser) bottleneck() string {
	switch s := m.own; {
	case s.IND < m.ceiling():
		return "IND"
	case s.atWar() && s.UsableRES < s.UsablePOP:
		return "RES"
	}
	return "POP"
}

// growth says how to widen the bottleneck.
func (m adviser) growth() string {
	if step := m.growthInPacific(); step != "" {
		return step
	}
	if m.bottleneck() == "IND" {
		return m.say("Raise IND twice: buy investment cards until you hold %d factories, and court neutrals with "+
			"the rest.", rules.RisesPerYear*m.own.FactoryCost)
	}
	step := m.say("Win neutrals for their %s: buy action cards, and play them late.", m.bottleneck())
	if m.own.IND <= m.ceiling()+1 {
		step += " IND must rise too, so buy a few investment cards."
	}
	return step
}

// weakestCapital returns the capital that most needs defence, and how badly.
func (m adviser) weakestCapital() (weakest capitalID, worry float64) {
	for k := range capitalID(len(m.geo.capitals)) {
		if w := m.worry(m.onsets[k] / (m.clocks.defence[k] + lastDitch)); m.onsets[k] > 0 && w > worry {
			weakest, worry = k, w
		}
	}
	return weakest, worry
}

// worrying is the worry from which a capital is named as in danger.
const worrying = 0.35

func (m adviser) worstThreat() string {
	leader := m.strongest(board.SetOf(m.rivals...))
	race := m.say("The rival to watch is %s, with about %.0f points.", m.side(leader), m.of[leader].points)
	weakest, worry := m.weakestCapital()
	alarming := m.of[leader].danger > unbearable/2
	if alarming {
		race = m.whyAlarming(leader)
	}
	switch {
	case worry > worrying:
		return m.whyShield(weakest, 0) + ". " + race
	case alarming:
		return race
	}
	return "No capital of yours is in danger yet. " + race
}

// firstOfAll is what must come before the step along the road, with a space after it; or nothing.
func (m adviser) firstOfAll(c *Campaign) string {
	weakest, worry := m.weakestCapital()
	switch {
	case m.drive.relief:
		return m.say("First save %s: build as near to it as you can, send every block that can get there, and keep "+
			"a command card for each season. ", m.name(m.drive.goal))
	case m.attacking() && !m.conquering():
		return m.whyMarch() + " " + m.march(c) + " "
	case worry > worrying:
		return m.say("First make %s safe: strengthen its garrison, best of all with a fortress, and keep command "+
			"cards. ", m.name(m.geo.capitals[weakest]))
	case c.Aim == Blockade:
		return m.say("Blockade %s: build submarines, and have them on its trade routes by the end of Summer. ",
			m.side(m.foe))
	}
	return ""
}

// whyMarch gives the purpose of an attack that is not for a military victory.
func (m adviser) whyMarch() string {
	switch {
	case m.regaining():
		return "First win back your capital."
	case m.drive.inChina || m.drive.overseas:
		return "Land adds to your score too."
	}
	return m.say("First stop %s, or it may win before you.", m.side(m.drive.victim))
}
