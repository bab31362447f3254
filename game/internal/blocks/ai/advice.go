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
		for f, chance := range geographyOf(v.Board()).evaluation().Chances(&signs) {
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
	return Appraisal{Road: m.nearestRoad(), Threat: m.worstThreat(), Plan: m.describe(&c), Campaign: c}, nil
}

func (m adviser) nearestRoad() string {
	switch s := m.own; {
	case s.atomic >= rules.AtomicStages-1 && s.alarm < 0.5:
		return m.say(
			"The bomb: you have %.0f of its %d stages, and an air force must then be in range of a rival's main capital.",
			s.atomic,
			rules.AtomicStages,
		)
	case s.brink > 0.5 && s.alarm < 0.5:
		return "Conquest: you hold one rival capital, and a second wins at once."
	case s.conquest > max(0.25, s.alarm):
		return "Conquest: your army is a real threat to two rival capitals, and holding both wins at once."
	case m.yearsLeft <= 1 && s.alarm < 0.3:
		return m.say("The best score when %d ends. You have %.0f points.", m.v.LastYear(), s.points)
	default:
		return m.say("Points: you have %.0f of the %d that win, and %s is what holds your production back.",
			s.points, rules.PointsToWin, m.bottleneck())
	}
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

func (m adviser) worstThreat() string {
	leader := m.strongest(board.SetOf(m.rivals...))
	worst, worry := capitalID(0), 0.0
	for k := range capitalID(len(m.geo.capitals)) {
		if w := m.worry(m.onsets[k] / (m.clocks.defence[k] + lastDitch)); m.onsets[k] > 0 && w > worry {
			worst, worry = k, w
		}
	}
	switch {
	case m.of[leader].danger > max(unbearable/2, worry/2):
		return m.whyAlarming(leader)
	case worry > 0.35:
		return m.whyShield(worst, 0) + "."
	}
	return m.say(
		"No capital of yours is in danger yet. The rival to watch is %s, with about %.0f points.",
		m.side(leader),
		m.of[leader].points,
	)
}

func (m adviser) describe(c *Campaign) string {
	if plan := m.describeInPacific(c); plan != "" {
		return plan
	}
	switch {
	case m.drive.relief:
		return m.say(
			"Save %s: build as near to it as you can, send every block that can get there, and keep a command card for each season.",
			m.name(m.drive.goal),
		)
	case m.drive.keen > 0:
		when := m.say("Attack when you outnumber its defenders.")
		if c.Strike > m.date.Year {
			when = m.say("Be ready to attack in %d.", c.Strike)
		}
		return m.say(
			"Go for %s: add steps to your tanks and infantry, gather them on the road to it, and keep a command card for each season. %s",
			m.name(m.drive.goal),
			when,
		)
	case c.Aim == Defence || m.threat > 0.5:
		return "Arm first: add steps and a fortress at the threatened capital, and keep command cards. Spend what is left on growth."
	case c.Aim == Bomb:
		return "Go for the bomb: buy investment cards, and keep both cards of the next atomic stage."
	case c.Aim == Blockade:
		return m.say("Blockade %s: build submarines, and have them on its trade routes by the end of Summer.", m.side(m.foe))
	case c.Aim == Expansion || m.bottleneck() != "IND":
		return m.say("Win neutrals, for you need %s: buy action cards, and play them late.", m.bottleneck())
	}
	return m.say(
		"Grow: buy investment cards until you hold %d factories, for two rises of IND. Spend the rest on neutrals and garrisons.",
		rules.RisesPerYear*m.own.FactoryCost,
	)
}
