package ai

import (
	"math"

	"triumph/game/internal/blocks/odds"
	"triumph/rules"
	"triumph/rules/board"
)

// The mean and the variance of a peace dividend (4.4).
const chitWorth, chitVariance = 0.625, 0.48

// comfortableIND is the IND from which a dawdler is content with one rise a year.
const comfortableIND = 11

// standing is how one faction is doing.
type standing struct {
	rules.Faction
	points    float64 // its victory points, secrets guessed
	atomic    float64 // its atomic stages, likewise
	capitals  int     // rivals' capitals held
	brink     float64 // see [mind.brink]
	prospect  float64 // its points in a few years, if nothing changes
	share     float64 // its chance of winning
	alarm     float64 // its chance of winning at the next count
	danger    float64 // of its winning soon by any road: points, capitals or the bomb
	conquest  float64 // of its winning soon by two capitals
	dash      float64 // how nearly its IND would do for a victory this year, given POP enough
	zeal      float64 // the part of its production that it can be expected to spend on its forces
	neglect   float64 // see [Reading]
	threat    float64 // to the thinker's capitals, from 0 to 1
	nextBuild int     // the year of its next production
	weight    float64 // what its loss of a point is worth to the thinker

	popWorth, resWorth float64 // what one more would be worth to it
	oilBonus           int     // the RES that oil gives it besides (P1.13)
}

func (s *standing) atWar() bool { return s.Enemies != 0 }

// outlook is the state of the race.
type outlook struct {
	of        [board.Neutral + 1]standing
	own       *standing
	rivals    []board.FactionID
	yearsLeft int     // after this one
	future    float64 // a lasting point of production: the point, and what it will buy
	foe       board.FactionID
	warlike   float64 // the wish for war with the foe, from 0 to 1
	alert     float64 // a factor on defence, 1 while no capital is beset
	drive     drive
	promises  promises

	threat   float64                      // the worst of the rivals'
	onsets   byCapital                    // the greatest that each of the thinker's capitals faces,
	besieger [maxCapitals]board.FactionID // and whose it is

	sway   [maxNations]float64 // see swayWorth
	swayed board.NationSet
	rising [maxProvinces]float32 // see partisanWorth
}

// surveyor is a mind that works out the outlook.
type surveyor struct{ *mind }

// survey works out the outlook, once.
func (m *mind) survey() {
	if m.outlook == nil {
		surveyor{m}.fill()
	}
}

func (m surveyor) fill() {
	m.spend(40)
	m.look()
	m.outlook = m.outlooks.take()
	*m.outlook = outlook{yearsLeft: m.v.LastYear() - m.date.Year}
	m.own, m.future = &m.of[m.me], 1+0.12*m.style.Horizon*float64(min(m.yearsLeft, 6))
	for i := range m.b.Factions() {
		f := m.b.Factions()[i].ID
		if f == m.setup.Absent {
			m.of[f].prospect = math.Inf(-1)
			continue
		}
		m.assess(f)
		if !m.v.SeatOf(m.me).Plays(f) {
			m.rivals = append(m.rivals, f)
		}
	}
	m.watchCapitals()
	m.handicap()
	m.recall()
	m.steer()
	m.chooseFoe()
	m.alert = math.Pow(m.style.Alertness, m.emergency())
	for i := range m.b.Factions() {
		m.price(m.b.Factions()[i].ID)
	}
}

// risesLeft is the Government phases still to come.
func (m *mind) risesLeft() float64 {
	if m.date.Phase < rules.GovernmentPhase {
		return float64(m.yearsLeft + 1)
	}
	return float64(m.yearsLeft)
}

// timeLeft is 1 for most of the game, and dwindles over its last two years, as armies and enmities cease to matter.
func (m *mind) timeLeft() float64 {
	seasons := 3*m.yearsLeft + int(board.Fall) - int(min(m.date.Phase.Season(), board.Fall))
	return min(1, float64(seasons+1)/6)
}

func (m surveyor) assess(f board.FactionID) {
	s, score := &m.of[f], m.v.Score(f)
	s.Faction, s.capitals, s.nextBuild = m.v.Faction(f), score.Capitals.Len(), m.nextBuild(f)
	s.atomic = float64(score.Atomic.Min) + 0.7*float64(score.Atomic.Max-score.Atomic.Min)
	chits := float64(score.Dividends.Min)
	if score.Dividends.Min != score.Dividends.Max {
		chits = chitWorth * float64(s.Dividends)
	}
	extras := chits + s.atomic + float64(s.capitals*rules.PointsPerCapital+score.Bases+score.CivilWar-score.Declarations)
	s.oilBonus = m.b.Faction(f).OilValue - 1
	s.points = float64(s.Production) + extras

	pop, res := float64(s.UsablePOP), float64(s.UsableRES)
	if usa := m.b.USA(); f == usa.Faction && m.yearsLeft > 0 && m.v.Area(m.b.Nation(usa.Nation).Capital).Yields != f {
		pop += 0.6 * float64(m.b.Nation(usa.Nation).POP)
		res += 0.6 * float64(m.b.Nation(usa.Nation).RES)
	}
	morePOP, moreRES := m.awaitedEmpire(f)
	pop, res = pop+morePOP, res+moreRES
	level := min(pop, float64(s.IND)+m.pace(f)*min(m.risesLeft(), 4*m.style.Vision))
	if s.atWar() {
		level = min(level, res)
	} else {
		extras += chitWorth * float64(min(m.yearsLeft, 4))
	}
	goal := rules.PointsToWin - 0.5
	growth, doubt := 0.0, 1.2
	if m.date.Phase <= rules.GovernmentPhase {
		ind := float64(s.IND + rules.RisesPerYear - s.Raised)
		s.dash = odds.Chance((ind + s.points - float64(s.Production) - goal) / 1.5)
		reach := min(ind, pop+m.style.Swing*m.courting(f))
		if s.atWar() {
			reach = min(reach, res+m.style.Swing*m.courting(f))
		}
		growth = max(0, reach-float64(s.Production))
	}
	latent := m.asGuerrilla().latentPoints(f)
	extras, growth = extras+latent, growth+0.5*latent*m.yearAhead()
	if score.Dividends.Min != score.Dividends.Max {
		doubt = math.Sqrt(doubt*doubt + chitVariance*float64(s.Dividends))
	}
	s.alarm = odds.Chance((s.points + growth - goal) / doubt)
	reading := m.read(f)
	if s.zeal, s.neglect = reading.Zeal, reading.Neglect; s.atWar() {
		s.zeal = max(s.zeal, wartimeZeal)
	}
	first, second := m.conquest(f)
	s.brink = m.brink(score.Capitals, second)
	conquest := first * second * m.timeLeft()
	if !s.atWar() {
		conquest *= 0.6
	}
	s.conquest = min(1, m.style.Foes*conquest*(1+0.5*float64(s.capitals)))
	s.danger = max(s.alarm, s.conquest, clamp(m.style.Dismay*(s.atomic-2.2)/2, 0, 0.8))
	s.prospect = level + extras + 2*float64(s.capitals) + 2*max(0, s.atomic-2) + 4*s.alarm + m.might(f) +
		10*m.style.Conquerors*conquest
	if m.geo.pacific {
		s.prospect += m.asSponsor().civilWarProspect(f)
	}
}

// courting is about the POP that a faction's cards could still win this year, against its rivals' cards.
func (m surveyor) courting(f board.FactionID) float64 {
	s := &m.of[f]
	cards := float64(s.HandSize)
	if s.nextBuild == m.date.Year {
		cards += float64(s.Production)
	}
	return 0.08 * cards
}

// pace is how much IND a faction can be expected to add in a year, to judge by the game so far.
func (m surveyor) pace(f board.FactionID) float64 {
	const usual, trust = 1.6, 1.5 // the years of evidence that the usual pace counts for
	if f == m.me {
		return usual
	}
	setup := m.setup
	years := float64(setup.LastYear-setup.FirstYear+1) - m.risesLeft()
	return clamp((float64(m.of[f].IND-setup.Start(f).IND)+usual*trust)/(years+trust), 0.8, rules.RisesPerYear)
}

// might is what a faction's forces add to its prospects.
func (m surveyor) might(f board.FactionID) float64 {
	return 0.01 * m.style.Might * float64(min(m.yearsLeft+1, 3)) * m.army[f].Total()
}

// handicap turns prospects into chances, and chances into how much each rival matters.
func (m surveyor) handicap() {
	spread := m.style.Suspense * (1.5 + 0.35*float64(m.yearsLeft))
	total, others := 0.0, 0.0
	for i := range m.b.Factions() {
		s := &m.of[m.b.Factions()[i].ID]
		s.share = math.Exp(s.prospect / spread)
		total += s.share
	}
	for f := range m.of {
		m.of[f].share /= total
		m.of[f].weight = -0.8 // an Ally's loss is a loss
	}
	for _, r := range m.rivals {
		others += m.of[r].share
	}
	even := 1 / float64(len(m.rivals))
	for _, r := range m.rivals {
		s := &m.of[r]
		s.weight = m.style.Spite * max(
			0.05,
			even+m.style.Envy*(s.share/others-even+2*m.style.Alarm*max(s.alarm, 0.3*s.danger)),
		)
	}
	m.of[board.Neutral].weight = 0
}

// chooseFoe names the rival to arm against, and how badly a war is wanted.
func (m surveyor) chooseFoe() {
	most := math.Inf(-1)
	for _, r := range m.rivals {
		home, theirs := m.b.Faction(m.me).MainCapital, m.b.Faction(r).MainCapital
		claim := m.of[r].weight - 0.12*float64(m.b.Distance(home, theirs))
		if m.own.Enemies.Has(r) {
			claim += 2
		}
		claim += m.of[r].threat + 3*float64(btoi(r == m.drive.victim))
		if claim > most {
			m.foe, most = r, claim
		}
	}
	behind := m.style.Envy * (m.of[m.foe].share - m.own.share)
	ripeness := clamp(float64(9-m.yearsLeft)/4, 0.2, 1)
	m.warlike = clamp((0.2+behind)*ripeness*m.style.Ardour+m.style.Temper, max(m.drive.warlike(), 0.5*m.threat), 1)
	if m.own.atWar() {
		m.warlike = 1
	}
}

// emergency is how closely the thinker's capitals are beset, from 0 to 1.
func (m surveyor) emergency() (level float64) {
	lostInChina := m.geo.china.Without(m.land[m.me]) // no reason to stop growing for years
	for a := range m.b.Faction(m.me).Capitals.Without(lostInChina).All() {
		for _, r := range m.rivals {
			near := 0.0
			for from := range m.b.Area(a).ByLand.And(m.occupied[r]).All() {
				near += m.stackAt(r, from).Troops()
			}
			pressure := min(1, near/(m.stackAt(m.me, a).Ground()+3))
			switch {
			case m.occupied[r].Or(m.land[r]).Has(a):
				return 1
			case m.fights(m.me, r, a):
				level = max(level, 0.8*pressure)
			case !m.of[r].EarnsDividend:
				level = max(level, 0.6*pressure)
			}
		}
	}
	return level
}

// price sets what POP and RES are worth to a faction: most where they are its least track (7.21).
func (m surveyor) price(f board.FactionID) {
	s := &m.of[f]
	ind := float64(s.IND) + min(1.5*m.risesLeft(), 7)
	if m.date.Phase == rules.GovernmentPhase {
		ind += float64(rules.RisesPerYear-s.Raised) * 0.6
	}
	pop, res := float64(s.POP), float64(s.UsableRES)
	binds := func(track, least float64) float64 {
		slack := (track - least + max(0, track+1-ind)) / (1 + 0.3*float64(min(m.yearsLeft, 5)))
		return max(0.12, 1/(1+0.5*slack*slack))
	}
	war := 0.35
	if s.atWar() {
		war = 1
	} else if f == m.me {
		war = min(1, m.style.Resources*(0.25+0.4*m.warlike))
	}
	least, scale := min(pop, res), m.future
	if f == m.me {
		scale *= 1 + 2*m.style.Clinch*m.clinch() + 0.5*m.style.Sprint*s.dash
	}
	s.popWorth = scale * (war*binds(pop, least) + (1-war)*binds(pop, pop))
	s.resWorth = scale * war * binds(res, least)
	if f == m.me { // a track that holds production back already is wanted more than one that will
		s.popWorth *= math.Pow(m.style.Want, 2*m.pinch(s.POP))
		s.resWorth *= math.Pow(m.style.Want, 2*m.pinch(s.UsableRES))
	}
}

// pinch is how soon IND will outgrow a track of the thinker's: 0 for not next year, 1 for already.
func (m *mind) pinch(track int) float64 { return clamp(float64(m.own.IND+3-track)/4, 0, 1) }

// yieldOf is what POP and RES are worth to a faction.
func (s *standing) yieldOf(w wealth) float64 {
	return float64(w.pop)*s.popWorth + float64(s.resOf(w))*s.resWorth
}

// clinch is how nearly one more point would win the game for the thinker, from 0 to 1.
func (m *mind) clinch() float64 {
	if !m.style.Wily {
		return 0
	}
	return math.Exp(-max(0, rules.PointsToWin-1-m.own.points) / 1.2)
}

// urgency is how likely the game is to be decided this year, from 0 to 1.
func (m *mind) urgency() float64 {
	urgency := m.suspense()
	for f := range m.of {
		urgency = max(urgency, m.of[f].danger, m.of[f].brink)
	}
	return min(urgency, 1)
}

// suspense is the part of urgency that hangs on the next count of points.
func (m *mind) suspense() float64 {
	suspense := max(m.clinch(), float64(btoi(m.yearsLeft == 0)))
	for f := range m.of {
		suspense = max(suspense, 2*m.of[f].alarm)
	}
	return suspense
}

// rivalsAlarm is the best chance that a rival has of winning at the next count.
func (m *mind) rivalsAlarm() (alarm float64) {
	for _, r := range m.rivals {
		alarm = max(alarm, m.of[r].alarm)
	}
	return alarm
}

// ceiling is the most that IND could make the thinker's production (7.21).
func (m *mind) ceiling() int {
	if m.own.atWar() {
		return min(m.own.POP, m.own.RES)
	}
	return m.own.POP
}

// riseWorth is the worth of one IND beyond so many others.
func (m *mind) riseWorth(after int) float64 {
	if m.style.Dawdles && m.own.Raised+after > 0 && m.own.IND+after >= m.comfortable() {
		return 0
	}
	worth := m.style.Industry * m.future / math.Sqrt(m.alert)
	for _, r := range m.rivals { // growth is of little use if the game is about to be lost
		worth *= 1 - min(0.8, m.style.Envy*m.of[r].danger)*(1-m.own.alarm)
	}
	room := m.ceiling() - m.own.IND - after
	if room > 0 {
		return worth * (1 + m.style.FinalRise*m.clinch())
	}
	hope := min(0.85, m.style.Hope*(0.35+0.05*float64(min(m.yearsLeft, 5)))) // that the other tracks will catch up
	return worth * min(1, (float64(m.yearsLeft)+0.5)/2) * hope * math.Pow(hope+0.1, float64(-room))
}
