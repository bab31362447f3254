package match

import (
	"slices"

	"triumph/game/internal/talk"
)

// longestTruce is how many years ahead [Match.Terms] looks.
const longestTruce = 20

// Terms lists the messages of one kind that a seat could say to another, for a player to
// choose from. For a sphere there are too many pairs, so it lists each neutral alone, as Mine.
func (m *Match) Terms(from, to Seat, kind talk.Kind) []talk.Message {
	if !m.Talks() {
		return nil
	}
	base, names := talk.Message{Kind: kind, From: m.Speaker(from), To: m.Speaker(to)}, m.Names()
	var all []talk.Message
	add := func(fill func(*talk.Message)) {
		message := base
		fill(&message)
		all = append(all, message)
	}
	switch kind {
	case talk.Truce:
		for n := range longestTruce {
			add(func(to *talk.Message) { to.Year = m.Now().Year + 1 + n })
		}
	case talk.Alliance, talk.Warn:
		for _, third := range m.seats {
			if third != from && third != to {
				add(func(to *talk.Message) { to.Third = m.Speaker(third) })
			}
		}
	case talk.Sphere:
		for _, n := range names.Neutrals {
			add(func(to *talk.Message) { to.Mine, to.Yours = n.Key, n.Key })
		}
	case talk.Withdraw:
		for _, a := range names.Areas {
			add(func(to *talk.Message) { to.Area = a.Key })
		}
	case talk.Accept, talk.Refuse:
	}
	public := m.View(Public)
	return slices.DeleteFunc(all, func(message talk.Message) bool {
		return m.arbiter().CheckMessage(public, message) != nil
	})
}

// Owed lists the deals in force that a seat has yet to do its part of.
func (m *Match) Owed(seat Seat) []talk.Deal {
	me := m.Speaker(seat)
	return m.ledger.Where(func(d *talk.Deal) bool {
		return d.State == talk.InForce && d.Offer.Kind.IsTask() && d.Involves(me) && m.owes(d, me)
	})
}

func (m *Match) owes(d *talk.Deal, side string) bool {
	asked := d.Offer.Kind == talk.Alliance || side == d.Offer.To
	return asked && !m.arbiter().Done(m.View(Public), d, side)
}
