package ai

import (
	"context"
	"math/rand/v2"
	"slices"

	"triumph/game/internal/talk"
	"triumph/rules"
	"triumph/rules/board"
)

// envoy is a mind in conversation.
type envoy struct{ *mind }

const (
	// mostOffers is how many offers and pleas a computer makes in a year.
	mostOffers = 2
	// repeatAfter is the years before it says the same kind of thing to the same side again.
	repeatAfter = 2
)

// manner is how a personality talks.
type manner struct {
	yes, no string  // how it ends an answer
	sphere  float64 // its chance in a year of offering one
	truce   float64
	demand  float64 // a withdrawal
}

var manners = map[string]manner{
	"builder":   {"That is sound business.", "We build; we do not gamble.", 0.1, 0.4, 0.4},
	"diplomat":  {"It is a pleasure.", "We are truly sorry.", 0.35, 0.5, 0.3},
	"conqueror": {"See that you keep it.", "That is our last word this year.", 0.05, 0.2, 0.9},
	"scientist": {"The figures bear it out.", "It does not add up.", 0.15, 0.4, 0.3},
}

// newEnvoy returns the envoy of a view's seat, whoever is to decide.
func newEnvoy(q Question, work *budget) envoy {
	me := q.View.Seat().Factions().First()
	style := StyleOf(q.Level, q.Personality, q.View.Board().Faction(me).Key, q.Seed)
	m := newMind(&style, q.View, q.Seed, q.Plan, work)
	m.me, m.talk = me, q.Talk
	m.survey()
	return envoy{m}
}

// Talk returns what the view's seat says now: its answers, and then any offer or plea of its own.
func Talk(ctx context.Context, q Question) (said []talk.Message, err error) {
	if q.Level == Random {
		return nil, nil
	}
	work := newBudget(ctx, workBudget)
	defer work.release()
	defer catch(&err)
	m, tone := newEnvoy(q, work), manners[PersonalityOf(q.Personality, q.Seed)]
	me := m.speaker(m.me)
	for _, d := range q.Talk.OffersTo(me) {
		answer := talk.Message{Kind: talk.Refuse, To: d.Offer.From}
		v := m.judge(&d.Offer)
		answer.Reason = v.reason + " " + tone.no
		if v.accept {
			answer.Kind, answer.Reason = talk.Accept, v.reason+" "+tone.yes
		}
		said = append(said, answer)
	}
	if len(said) > 0 || q.Talk.SaidIn(m.date.Year, me) >= mostOffers || m.date.Phase < rules.ProductionPhase {
		return said, nil
	}
	for _, r := range m.rivals {
		// The dice are the year's, so that being asked often does not make it talk more.
		dice := seeded(mix(m.seed, uint64(m.date.Year)), uint64(r))
		for _, message := range m.remarks(r, &tone, dice) {
			if message.From, message.To = me, m.speaker(r); m.fresh(&message) {
				return []talk.Message{message}, nil
			}
		}
	}
	return nil, nil
}

// fresh reports whether a message can be said, and has not been lately.
func (m envoy) fresh(message *talk.Message) bool {
	_, waiting := m.talk.Offer(message.From, message.To)
	return !waiting && m.talk.Check(*message, talk.Time{Year: m.date.Year}) == nil &&
		!slices.ContainsFunc(m.talk.Entries, func(e talk.Entry) bool {
			return e.Said != nil && e.Year > m.date.Year-repeatAfter &&
				e.Said.Kind == message.Kind && e.Said.From == message.From && e.Said.To == message.To
		})
}

// remarks lists what the thinker might say to a rival, the most pressing first.
func (m envoy) remarks(r board.FactionID, tone *manner, dice *rand.Rand) []talk.Message {
	sphere, truce, demand := dice.Float64() < tone.sphere, dice.Float64() < tone.truce, dice.Float64() < tone.demand
	remarks := m.pleas(r)
	if area := m.provocation(r); area != 0 && demand {
		remarks = append(remarks, talk.Message{
			Kind:   talk.Withdraw,
			Area:   m.b.Area(area).Key,
			Reason: m.say("Your army in %s can be meant only for us.", m.name(area)),
		})
	}
	_, broken := m.talk.Record(m.speaker(r))
	if broken > 0 || max(m.of[r].danger, m.own.danger) > unbearable/3 || m.yearsLeft == 0 {
		return remarks
	}
	until := min(m.date.Year+2, m.v.LastYear()+1)
	if v := m.judgeTruce(r, until); v.accept && truce && m.of[r].threat > 0.15 {
		remarks = append(remarks, talk.Message{Kind: talk.Truce, Year: until, Reason: v.reason})
	}
	if ours, theirs := m.bargain(r); ours != nil && sphere {
		remarks = append(remarks, talk.Message{
			Kind: talk.Sphere, Mine: ours.Key, Yours: theirs.Key, Reason: "We would both waste cards in fighting over them.",
		})
	}
	return remarks
}

// pleas lists the ways of asking a rival for help against the third side.
func (m envoy) pleas(r board.FactionID) (pleas []talk.Message) {
	third := m.third(r)
	if third == 0 {
		return nil
	}
	s, key := &m.of[third], m.speaker(third)
	if m.own.Enemies.Has(third) && !m.of[r].Enemies.Has(third) && !m.wronged(r) && m.drive.victim != r && m.own.danger < unbearable/2 &&
		(s.danger > unbearable/2 || s.threat > 0.7) &&
		m.of[r].danger < unbearable/2 {
		reason := m.say("If %s finishes us, you are next.", m.side(third))
		if s.danger > unbearable/2 {
			reason = m.whyAlarming(third)
		}
		pleas = append(pleas, talk.Message{Kind: talk.Alliance, Third: key, Reason: reason})
	}
	if s.danger > unbearable && !m.of[r].Enemies.Has(third) {
		reason := m.whyAlarming(third)
		if slices.ContainsFunc(m.talk.Deals, func(d talk.Deal) bool {
			return d.Breaker == m.speaker(m.me) && d.Involves(key) && d.Ended.Year == m.date.Year
		}) {
			reason += " That is why we broke our word."
		}
		pleas = append(pleas, talk.Message{Kind: talk.Warn, Third: key, Reason: reason})
	}
	return pleas
}

// whyAlarming says by which road a rival is about to win.
func (m envoy) whyAlarming(r board.FactionID) string {
	switch s, name := &m.of[r], m.side(r); {
	case s.alarm >= s.danger:
		return m.say("%s has about %.0f points, and %d win.", name, s.points, rules.PointsToWin)
	case s.conquest < s.danger:
		return m.say("%s may be close to the bomb.", name)
	case s.capitals > 0:
		return m.say("%s is one capital from winning.", name)
	default:
		return m.say("%s has an army in reach of two capitals.", name)
	}
}

// provocation returns where a rival at peace has gathered an army outside its own land, close to a capital; or 0.
func (m envoy) provocation(r board.FactionID) board.AreaID {
	const army = 6
	if m.own.Enemies.Has(r) || m.of[r].threat < 0.5 {
		return 0
	}
	for a := range m.occupied[r].And(m.b.Graphs().Adjacent.Around(m.b.Faction(m.me).Capitals)).All() {
		if m.b.Nation(m.b.Area(a).Nation).Faction != r && m.stackAt(r, a).Troops() >= army {
			return a
		}
	}
	return 0
}

// bargainedFor reports whether a deal in force already settles a neutral.
func (m envoy) bargainedFor(n *board.Nation) bool {
	return slices.ContainsFunc(m.talk.Deals, func(d talk.Deal) bool {
		return d.State == talk.InForce && (d.Offer.Mine == n.Key || d.Offer.Yours == n.Key)
	})
}

// bargain returns the best neutral that the thinker leads in, and one of a rival's that is worth about as much.
func (m envoy) bargain(r board.FactionID) (ours, theirs *board.Nation) {
	leads := func(f board.FactionID, n *board.Nation) bool {
		state := m.v.Nation(n.ID)
		return state.Status <= rules.Protectorate && state.Suitor == f && state.Influence > 0 && n.POP > 0 &&
			!m.bargainedFor(n)
	}
	for i := range m.b.Nations() {
		mine := &m.b.Nations()[i]
		if !leads(m.me, mine) || ours != nil && mine.POP <= ours.POP {
			continue
		}
		for j := range m.b.Nations() {
			if yours := &m.b.Nations()[j]; leads(r, yours) && yours.POP == mine.POP && m.judgeSphere(r, mine, yours).accept {
				ours, theirs = mine, yours
			}
		}
	}
	return ours, theirs
}
