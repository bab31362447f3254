package talk

import (
	"fmt"
	"strings"

	"triumph/game/internal/english"
)

// Words returns a message as its speaker would put it, less its reason.
func (n *Names) Words(m Message) string {
	switch m.Kind {
	case Truce:
		return fmt.Sprintf("Let neither of us attack the other before %d.", m.Year)
	case Alliance:
		return fmt.Sprintf("Let us both make war on %s within a year.", n.Side(m.Third))
	case Sphere:
		return fmt.Sprintf("For two years, leave %s to us, and we leave %s to you.",
			n.Neutral(m.Mine), n.Neutral(m.Yours))
	case Withdraw:
		return fmt.Sprintf("Take your forces out of %s within a year, or else.", n.Area(m.Area))
	case Warn:
		return fmt.Sprintf("Beware: we are both about to lose to %s.", n.Side(m.Third))
	case Accept:
		return "Agreed."
	case Refuse:
		return "No."
	}
	return ""
}

// Speech returns a message with its reason, in quotation marks.
func (n *Names) Speech(m Message) string {
	return "“" + strings.TrimSpace(n.Words(m)+" "+m.Reason) + "”"
}

// Title names an offer's terms in a few words, with no capital: "truce until 1940".
func (n *Names) Title(m Message) string {
	switch m.Kind {
	case Truce:
		return fmt.Sprint("truce until ", m.Year)
	case Alliance:
		return "alliance against " + n.Side(m.Third)
	case Sphere:
		return "pact on " + n.Neutral(m.Mine) + " and " + n.Neutral(m.Yours)
	case Withdraw:
		return "withdrawal from " + n.Area(m.Area)
	case Warn, Accept, Refuse:
	}
	return string(m.Kind)
}

// Terms is Title, with who does what where that is not plain.
func (n *Names) Terms(m Message) string {
	if m.Kind == Sphere {
		return fmt.Sprintf("%s left to %s, and %s to %s", n.Neutral(m.Mine), n.Side(m.From),
			n.Neutral(m.Yours), n.Side(m.To))
	}
	if m.Kind == Withdraw {
		return n.Title(m) + " by " + n.Side(m.To)
	}
	return n.Title(m)
}

// Line tells an entry of a ledger, for the log.
func (n *Names) Line(l Ledger, e Entry) string {
	if e.Said != nil {
		about := ""
		if e.Said.Kind.IsAnswer() {
			about = ", on the " + n.Title(l.Deals[e.Deal-1].Offer)
		}
		return fmt.Sprintf("%s to %s%s: %s", english.Capital(n.Side(e.Said.From)), n.Side(e.Said.To), about,
			n.Speech(*e.Said))
	}
	offer := l.Deals[e.Deal-1].Offer
	deal := fmt.Sprintf("The %s, between %s and %s,", n.Title(offer), n.Side(offer.From), n.Side(offer.To))
	switch e.End {
	case Kept:
		return deal + " has been honoured."
	case Broken:
		return deal + " is broken by " + n.Side(e.Breaker) + "."
	case Ignored:
		return deal + " was never agreed."
	case Lapsed, Open, Refused, InForce:
	}
	return deal + " comes to nothing."
}
