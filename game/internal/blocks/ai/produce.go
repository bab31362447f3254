package ai

import (
	"math"

	"triumph/game/internal/blocks/odds"
	"triumph/game/internal/blocks/words"
	"triumph/rules"
	"triumph/rules/board"
)

// meanFactories is the factory value of an average investment card (4.2).
const meanFactories = 2.5

// quartermaster values units and cards as they are bought.
type quartermaster struct {
	*planner
	arms     float64    // the worth of a CV in the field army
	wanted   odds.Force // the share of each type in it
	have     odds.Force
	farthest float64       // the strongest pull on its own land
	ports    board.AreaSet // from which a ship can reach an ocean
	bought   [board.InvestmentDeck + 1]int
	envoy    float64 // the worth to diplomacy of an unseen action card

	envoys, factories float64 // its taste for each deck
	escorts           float64 // and for fleets

	// What it has bought so far for each capital's defence and for the drive, and the worth of a CV more.
	shielded, needs   byCapital
	levied, levyWorth float64

	mixWanted, mixHeld unitMix // in place of wanted and have, where a faction has several arms
}

func (m *mind) newQuartermaster() *quartermaster {
	q := &quartermaster{planner: m.newPlanner(0, false), escorts: 1}
	q.entice()
	q.weighNeeds()
	regions := m.b.Regions()
	q.ports = m.b.Graphs().BySea.Spread(regions.Oceans, regions.Seas.Or(regions.Straits))
	q.have, q.farthest = m.army[m.me], 0.5
	for a := range m.land[m.me].All() {
		q.farthest = max(q.farthest, float64(q.lureFor(q.armIn(a)).pull[a]))
	}
	ratio := (m.army[m.foe].Total() + 8) / (q.have.Total() + 8)
	q.arms = 0.3 * m.style.Arms * (0.8 + 0.8*m.warlike) * clamp(math.Pow(ratio, 0.5*m.style.Parity), 0.5, 1.8)
	q.arms *= m.alert
	late := float64(5-m.yearsLeft) / 5
	q.arms *= math.Pow(m.style.LateArms, late) * math.Pow(m.style.LeadArms, 3*m.own.share-1)
	q.envoys = m.style.Envoys * math.Pow(m.style.LateEnvoys, late) * math.Pow(m.style.NeedyEnvoys, m.pinch(m.own.POP))
	q.envoys *= math.Pow(1.5*m.style.Dash, m.own.dash) * math.Pow(m.style.Spoiling, m.rivalsAlarm())
	q.arms *= math.Pow(m.style.DashArms, m.own.dash) * math.Pow(m.style.NeedyArms, m.pinch(m.own.POP))
	q.factories = m.style.Factories * math.Pow(m.style.LateFactories, late)
	if m.own.atWar() {
		q.arms, q.envoys = q.arms*m.style.WarArms, q.envoys*m.style.WarEnvoys
	}
	q.wanted = odds.Force{board.AirForce: 0.15 * m.style.Air, board.Tank: 0.17 * m.style.Tanks, board.Infantry: 0.55}
	switch navy := m.style.Navy; {
	case m.islander(m.me):
		q.wanted[board.Fleet], q.wanted[board.Carrier] = 0.2*navy, 0.02*navy
	case m.islander(m.foe):
		q.wanted[board.Fleet], q.wanted[board.Submarine] = 0.06*navy, 0.12*m.style.Subs
	}
	if m.own.UsablePOP+m.own.UsableRES < m.own.POP+m.own.RES && min(m.own.UsablePOP, m.own.UsableRES) <= m.own.IND {
		q.wanted[board.Fleet] += 0.2
		q.escorts = 1.3 * m.style.Escorts
	}
	if m.geo.pacific {
		q.countMix()
	}
	return q
}

func (q *quartermaster) weighNeeds() {
	for k := range capitalID(len(q.geo.capitals)) {
		q.needs[k] = q.need(k, q.shielded[k])
	}
	q.levyWorth = q.levy(q.levied)
}

// purpose returns what a CV of a type in an area does for the capital that needs it most, and for the drive.
func (q *quartermaster) purpose(a board.AreaID, t board.UnitType) (capital capitalID, defence, attack float64) {
	fought := q.geo.fought[q.me][q.armIn(a)]
	for k := range capitalID(len(q.geo.capitals)) {
		if q.needs[k] <= defence/2 || !fought.Has(uint8(k)) {
			continue
		}
		if worth := q.needs[k] * q.asWatchman().shield(a, t, k); worth > defence {
			capital, defence = k, worth
		}
	}
	attack = q.levyWorth * punch[t] * q.geo.bears[a][q.drive.prize]
	if q.geo.pacific {
		attack *= float64(btoi(fought.Has(uint8(q.drive.prize)))) * min(1, 0.3+q.scarcity(a, t, true))
		attack += q.landingWorth(t)
	} else if t != board.Fortress && punch[t] > 0 { // an army wants every arm
		share := q.have[t] / (q.have.Total() - q.have[board.Fortress] - q.have.Ships() + 1)
		attack *= clamp(0.6+0.4*(q.wanted[t]+0.01)/(share+0.04), 0.5, 1/punch[t]+0.1)
	}
	return capital, defence, attack
}

// unitWorth is the worth of more CV of a type in an area: to its defence, the capitals, the drive and the field army.
func (q *quartermaster) unitWorth(a board.AreaID, t board.UnitType, cv float64, cadre bool) float64 {
	_, defence, attack := q.purpose(a, t)
	if cadre {
		defence, attack = defence*min(1.3, 0.9*q.style.Conscripts), attack*min(1.1, 0.8*q.style.Recruits)
	}
	worth := cv * (max(defence, attack) + 0.3*min(defence, attack))
	if q.matters(a) || q.holder[a] != 0 {
		worth += 0.8 * q.style.Forts * q.change(a, t, cv)
	}
	if q.geo.pacific {
		worth += q.sentryWorth(a, t)
	}
	if t == board.Fortress {
		return 1.2*worth + 0.1*q.arms*cv*float64(btoi(worth > 0.02))
	}
	field := q.arms * cv
	if q.geo.pacific {
		field *= q.scarcity(a, t, cadre)
	} else {
		share := q.have[t] / (q.have.Total() - q.have[board.Fortress] + 1)
		field *= clamp(0.45+0.5*(q.wanted[t]+0.01)/(share+0.04), 0.3, 1.15)
	}
	if q.b.Unit(t).Ship {
		if !q.ports.Has(a) {
			return 0
		}
		if t == board.Fleet {
			field *= q.escorts
		}
		field *= 1 - 0.04*float64(min(q.b.Distance(a, q.b.Faction(q.me).MainCapital), 6))
	} else {
		field *= 0.6 + 0.4*float64(q.lureFor(q.armIn(a)).pull[a])/q.farthest
	}
	if cadre { // strong blocks need fewer commands, but cadres grow
		field *= q.style.Cadres * (0.65 + 0.035*float64(min(q.yearsLeft, 6)))
	}
	if t == board.AirForce && q.have[t] == 0 && !q.launch.Empty() { // something must carry the bomb
		field += q.bombWorth() / 2
	}
	return worth + field
}

// worthOf values a Place, Build, Step or Buy.
func (q *quartermaster) worthOf(a rules.Action) float64 {
	switch a.Verb {
	case rules.Buy:
		if a.Deck == board.ActionDeck {
			diplomacy, command := q.actionWorth()
			return (diplomacy + command) * q.whim(q.moment(), -1)
		}
		return q.investmentWorth() * q.factories * q.whim(q.moment(), -2)
	case rules.Step:
		b := q.v.Block(a.Block)
		return q.unitWorth(b.Area, b.Type, 1, false)
	case rules.Build:
		return q.unitWorth(a.Area, a.Type, 1, true)
	case rules.Place:
		worth := q.unitWorth(a.Area, a.Type, float64(q.v.Due(a.Area).CV), true)
		if q.d.Kind == rules.Muster && q.b.Unit(a.Type).Class != board.GroundClass && q.force[a.Area].Ground() == 0 {
			worth -= 10 // aircraft and ships cannot hold a new satellite
		}
		return worth
	}
	return -1
}

// actionWorth is the worth of one more action card, for diplomacy and for a season that lacks one.
func (q *quartermaster) actionWorth() (diplomacy, command float64) {
	deck := q.b.Deck(board.ActionDeck)
	if q.envoy == 0 {
		for c := range deck.All() {
			q.envoy += max(0.05, q.asDiplomat().envoyWorth(c)) / float64(deck.Len())
		}
	}
	hand, bought := q.own.Hand.And(deck), q.bought[board.ActionDeck]
	diplomacy = 0.8 * q.envoys * q.envoy * math.Pow(0.95, q.style.Satiety*float64(bought+hand.Len()))
	var held, better, printed [board.Winter + 1]float64
	for c := range hand.All() {
		card := q.b.Card(c)
		held[card.Season] = max(held[card.Season], commandUse(card))
	}
	for c := range deck.All() {
		card := q.b.Card(c)
		better[card.Season] += max(0, commandUse(card)-held[card.Season]) / float64(deck.Len())
		printed[card.Season] += 1 / float64(deck.Len())
	}
	for s := board.Spring; s <= board.Fall; s++ {
		command += q.commandNeed(s) * better[s] * math.Pow(1-0.85*printed[s], float64(bought))
	}
	return diplomacy, command
}

// commandUse is the part of a season's needs that a card meets.
func commandUse(card *board.Card) float64 { return 0.35 + 0.07*float64(card.Command) }

// investmentWorth is the worth of one more investment card, for industry or research.
func (q *quartermaster) investmentWorth() float64 {
	bought := q.bought[board.InvestmentDeck]
	factories := meanFactories*float64(bought) + 0.5
	for c := range q.own.Hand.All() {
		if q.asScientist().keepWorth(c) < 0.5 {
			factories += float64(q.b.Card(c).Factory)
		}
	}
	cost := float64(q.own.FactoryCost)
	rise := int(factories / (cost*math.Pow(q.style.Margin, 0.3) + 0.5))
	industry := 0.85 * q.riseWorth(rise) * meanFactories / cost
	if rise >= rules.RisesPerYear {
		industry *= 0.45 * q.style.Stockpile * float64(min(q.yearsLeft, 1)) / float64(rise-1)
	}
	if q.geo.pacific {
		industry = max(industry, q.loyaltyCardWorth(factories))
	}
	research := 0.12*q.style.Science + q.asScientist().stageWorth(int(q.own.atomic)+1)*0.09
	if q.geo.pacific && q.own.IND >= q.ceiling() { // POP runs out a few points short of a victory, and stages are points
		research *= 1 + 2*odds.Chance((q.own.points-rules.PointsToWin+5)/2)
	}
	return (max(industry, 0.1) + research*math.Pow(0.93, float64(bought))) * math.Pow(q.style.Glut, q.surplus(bought))
}

// surplus is about how many investment cards would be discarded if one more were bought. Going
// through the deck for the bomb is no waste while there is time to finish it.
func (q *quartermaster) surplus(bought int) float64 {
	if rules.AtomicStages-int(q.own.atomic) < q.yearsLeft+btoi(q.own.atomic >= 2)*2 {
		return 0
	}
	room := q.ceiling() - q.own.IND
	played := 2 + float64(q.own.FactoryCost)*clamp(float64(room+1), 1, rules.RisesPerYear)/meanFactories
	held := q.own.Hand.And(q.b.Deck(board.InvestmentDeck)).Len() + bought
	return max(0, float64(held+2-q.own.HandLimit)-played)
}

// note counts a purchase as made.
func (q *quartermaster) note(a rules.Action) {
	if a.Verb == rules.Buy {
		q.bought[a.Deck]++
		return
	}
	area, t := q.site(a)
	q.add(area, t, 1)
	q.have[odds.Slot(t)]++
	q.mixHeld[t] += float64(btoi(q.armIn(area) == mainArm && t != board.Fortress))
	for k := range capitalID(len(q.geo.capitals)) {
		q.shielded[k] += q.asWatchman().shield(area, t, k)
	}
	q.levied += punch[t] * q.geo.bears[area][q.drive.prize]
	q.weighNeeds()
	if t == board.AirForce && q.launch.Has(area) {
		q.launch = board.Areas(area)
	}
}

func (q *quartermaster) site(a rules.Action) (board.AreaID, board.UnitType) {
	if a.Verb == rules.Step {
		b := q.v.Block(a.Block)
		return b.Area, b.Type
	}
	return a.Area, a.Type
}

func (q *quartermaster) why(a rules.Action) string {
	switch {
	case q.quiet:
		return ""
	case a.Verb == rules.Done:
		return "Nothing more can be placed"
	case a.Deck == board.ActionDeck:
		if diplomacy, command := q.actionWorth(); command > diplomacy {
			return "A season still lacks a good command card"
		}
		if q.proxy(q.me).Partisans {
			return "Action cards place partisans, win neutrals and give commands"
		}
		return "Action cards win neutrals and give commands"
	case a.Deck == board.InvestmentDeck && q.own.IND < q.ceiling():
		return q.say("IND, at %d, limits your production, and investment cards bring factories", q.own.IND)
	case a.Deck == board.InvestmentDeck && q.asSponsor().loyaltyRise(0).rate() > q.riseWorth(0)/float64(q.own.FactoryCost):
		return q.say("Investment cards bring factories, which can raise %s", q.proxy(q.me).LoyaltyName)
	case a.Deck == board.InvestmentDeck:
		return "Investment cards bring technology, and factories for when the other tracks grow"
	}
	area, t := q.site(a)
	switch capital, defence, attack := q.purpose(area, t); {
	case t == board.AirForce && q.launch.Has(area):
		return q.say("From %s an air force can carry the bomb to a rival's main capital", q.name(area))
	case attack > max(defence, q.arms) && q.b.Unit(t).Ship:
		return q.say("A landing in %s needs warships to clear the way", q.name(q.drive.goal))
	case attack > max(defence, q.arms):
		return q.say("The army that is to take %s needs more strength", q.name(q.drive.goal))
	case defence > q.arms:
		return q.whyShield(capital, q.shielded[capital])
	case t == board.Fortress || q.change(area, t, 1) > 0.4*q.arms:
		return q.whyDefend(area)
	case a.Verb == rules.Step:
		return q.say("A stronger block in %s does more for each command", q.name(area))
	default:
		return q.say("Your forces need another %s, and a block grows only one step a year", words.Unit(t))
	}
}

// place answers the decisions that put one unit or step on the map for free.
func (m *mind) place() pick {
	q := m.newQuartermaster()
	top := best(m.legal(), q.worthOf)
	return top.because(q.why(top.action))
}

// produce plays the next purchase, planning them all first if need be.
func (m *mind) produce() pick {
	done := pick{action: rules.Action{Verb: rules.Done}, reason: "All the production is spent"}
	if m.d.Count == 0 {
		return done
	}
	if m.resume() {
		if p, ok := (marshal{m}).obey(); ok {
			return p
		}
	}
	if m.style.Search > 0 {
		m.plan.Orders = searcher{marshal{m}}.searchShop()
	} else {
		m.plan.Orders = m.shop()
	}
	if p, ok := (marshal{m}).obey(); ok {
		return p
	}
	return done.because("Nothing is left to buy")
}

// offer is a purchase and its worth when last weighed.
type offer struct {
	action rules.Action
	worth  float64
	stale  bool
}

// shop spends each point on whatever is then worth most. It tries the purchases
// on an imagined game, so that the rules say when a block or a deck runs out.
func (m *mind) shop() []Order {
	q := m.newQuartermaster()
	spent := m.v.Spending()
	q.bought[board.ActionDeck], q.bought[board.InvestmentDeck] = spent.ActionCards, spent.InvestmentCards
	var offers []offer
	for _, a := range m.legal() {
		if a.Verb != rules.Done {
			offers = append(offers, offer{action: a, worth: q.worthOf(a)})
		}
	}
	trial := m.v.Sample(m.dice(0))
	var orders []Order
	for len(orders) < m.d.Count && len(offers) > 0 {
		top := 0
		for i := range offers {
			if offers[i].worth > offers[top].worth {
				top = i
			}
		}
		switch o := &offers[top]; {
		case o.stale:
			o.worth, o.stale = q.worthOf(o.action), false
		case trial.Apply(o.action, nil) != nil:
			offers = append(offers[:top], offers[top+1:]...)
		default:
			orders = append(orders, orderOf(m.b, o.action, 0, q.why(o.action)))
			q.note(o.action)
			for i := range offers {
				offers[i].stale = true
			}
		}
	}
	return orders
}
