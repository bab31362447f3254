package words

import (
	"fmt"

	"triumph/game/internal/domination/rules"
)

// steps gives each step's rule, and what somebody is seen to be doing in it.
var steps = [...]struct{ rule, doing string }{
	rules.Placing:    {"11.3", "setting up"},
	rules.Drafting:   {"4.1", "picking from the pack"},
	rules.Trimming:   {"13.0", "discarding from the deal"},
	rules.Exchanging: {"11.4", "considering the Arctic exchange"},
	rules.Swapping:   {"4.1", "considering a swap"},
	rules.Decoding:   {"8.1", "using Enigma"},
	rules.Spying:     {"8.1", "choosing whom to spy on"},
	rules.Sabotaging: {"8.1", "spying"},
	rules.Playing:    {"4.2", "choosing a card"},
	rules.Operating:  {"6.0", "spending operation points"},
	rules.Supplying:  {"7.2", "playing an event"},
	rules.Striking:   {"11.1", "making an Air Strike"},
	rules.Studying:   {"7.3", "looking through the discards"},
	rules.Shielding:  {"10.1", "deciding whether to use Radar"},
	rules.Halving:    {"10.1", "discarding half the hand"},
	rules.Reserving:  {"4.2", "choosing a reserve"},
	rules.Relocating: {"4.3", "relocating its liberators"},
	rules.Bombarding: {"11.1", "choosing what to bombard"},
	rules.Over:       {"5.0", ""},
}

// StepRule returns the number of a step's rule.
func StepRule(s rules.Step) string { return steps[s].rule }

// Prompt says what is asked of a view's seat, or who is being waited for.
func (w Words) Prompt(v *rules.View) string {
	if v.Step == rules.Over {
		title, lines, _ := w.Result(&v.State)
		return title + ". " + lines[0]
	}
	if !v.Deciding() {
		return sentence("%s is %s.", w.Power(v.Actor), steps[v.Step].doing)
	}
	return w.Task(&v.State)
}

// Task says what the acting power is asked. It tells no secret.
func (w Words) Task(s *rules.State) string {
	who := w.b.Nations[s.Actor].Name
	if s.Mode.SharedHand && s.Step < rules.Playing && s.Step != rules.Placing {
		who = w.b.Teams[s.Actor.Team()].Name
	}
	return who + ": " + w.task(s)
}

func (w Words) task(s *rules.State) string {
	left := Count(int(s.Left), "card")
	switch s.Step {
	case rules.Placing:
		n, count := s.ToPlace()
		return fmt.Sprintf("place %s in a lit area.", Count(count, w.b.Nations[n].Adjective+" unit"))
	case rules.Drafting:
		if s.PassOn <= 1 {
			return fmt.Sprintf("keep %s. The last is discarded.", left)
		}
		return fmt.Sprintf("keep %s. The rest go to %s.", left, w.Holder(s, s.Neighbour(s.Actor, 1)))
	case rules.Trimming:
		return fmt.Sprintf("discard %s from the deal.", left)
	case rules.Exchanging:
		return fmt.Sprintf("you may offer %s a card. They are swapped if you both offer one.", w.Power(s.Actor.Mate()))
	case rules.Swapping:
		return "you may discard one card, and draw another."
	case rules.Decoding:
		return fmt.Sprintf("keep %s of those that Enigma drew.", left)
	case rules.Spying:
		return "you may look into an opponent's hand."
	case rules.Sabotaging:
		return fmt.Sprintf("you may discard %s of those that you saw, to be replaced from the deck.", left)
	case rules.Playing:
		return "play a card, or pass for the year."
	case rules.Operating:
		if s.Turn.Points == 0 {
			return "the card is spent."
		}
		return fmt.Sprintf("%s left to deploy, move or attack.", Count(int(s.Turn.Points), "OP"))
	case rules.Supplying:
		if s.Turn.Icons == (rules.Icons{}) {
			return "the event is spent."
		}
		return "the event still gives " + Icons(s.Turn.Icons) + "."
	case rules.Striking:
		return fmt.Sprintf("%s left to destroy units in %s.", Count(int(s.Turn.Points), "OP"), w.Area(s.Turn.Target))
	case rules.Studying:
		return "choose a discarded card to develop."
	case rules.Shielding:
		return fmt.Sprintf("a %s is coming. Use a Radar, to lose one card fewer?", w.b.Techs[s.Turn.Rocket].Name)
	case rules.Halving:
		return fmt.Sprintf("passing first costs half the hand. Discard %s.", left)
	case rules.Reserving:
		return fmt.Sprintf("you may reserve %s for next year. The rest are discarded.", left)
	case rules.Relocating:
		return "your liberators must leave. Choose which goes where."
	}
	return "each unused Air Fleet may bombard a factory or shipyard."
}

// Holder names whoever holds a power's hand: the power, or with shared hands its team.
func (w Words) Holder(s *rules.State, p rules.Power) string {
	if s.Mode.SharedHand {
		return w.Team(p.Team())
	}
	return w.Power(p)
}

func doneDeed(step rules.Step) string {
	switch {
	case step == rules.Swapping:
		return "keep the hand"
	case step >= rules.Operating && step <= rules.Striking:
		return "end the turn"
	}
	return "do no more"
}

// Deed says what an action does, in a phrase like "move a German Army from Austria to the Balkans".
func (w Words) Deed(s *rules.State, a rules.Action) string {
	card := w.b.Cards[a.Card].Name
	switch a.Verb {
	case rules.Done:
		return doneDeed(s.Step)
	case rules.Pass:
		return "pass"
	case rules.Radar:
		return "use Radar"
	case rules.Keep, rules.Discard, rules.Offer:
		return a.Verb.String() + " " + card
	case rules.Replace:
		return "discard " + w.Cards(rules.Only(a.Card), 1, true)
	case rules.Spy:
		return "spy on " + w.Holder(s, a.Target)
	case rules.Operate:
		return "play " + card + " for operations"
	case rules.PlayEvent:
		return "play " + card + " as its event"
	case rules.Tactic:
		return "play " + card + " on " + w.Power(a.Target)
	case rules.Develop:
		return "develop " + w.b.Techs[w.b.Cards[a.Card].Tech].Name + " with " + card
	case rules.Lend:
		return "spend " + card + " on Lend-Lease"
	case rules.Launch:
		return fmt.Sprintf("launch the %s at %s with %s", w.b.Techs[a.Rocket].Name, w.Holder(s, a.Target), card)
	case rules.Strike:
		return fmt.Sprintf("strike %s from the air with %s", w.Area(a.To), card)
	case rules.Resist:
		return "raise Resistance in " + w.Area(a.To)
	case rules.Puppet:
		return "raise a Puppet in " + w.Area(a.To)
	case rules.Bombard:
		return "bombard " + w.Area(a.To)
	case rules.Attack:
		return fmt.Sprintf("destroy the %s in %s", w.Unit(a.Unit), w.Area(a.To))
	case rules.Move, rules.Relocate:
		return fmt.Sprintf("%s %s from %s to %s", a.Verb, w.AUnit(a.Unit), w.Area(a.From), w.Area(a.To))
	}
	return fmt.Sprintf("%s %s in %s", a.Verb, w.AUnit(a.Unit), w.Area(a.To))
}

// Refusal says why an action is refused, in the position's terms.
func (w Words) Refusal(s *rules.State, a rules.Action, r rules.Refusal) string {
	if r == rules.Malformed || r == rules.GameOver {
		return r.Sentence()
	}
	b, card, to := w.b, &w.b.Cards[a.Card], w.Area(a.To)
	switch r {
	case rules.NotYours:
		return sentence("it is for %s to decide.", w.Power(s.Actor))
	case rules.NotNow:
		return "Not now. " + w.Task(s)
	case rules.NotInHand:
		return card.Name + " is not in the hand."
	case rules.TooDear:
		return fmt.Sprintf("That costs %s, and the card has %d left.", Count(s.Price(a), "OP"), s.Turn.Points)
	case rules.NoneLeft:
		if a.Verb == rules.Resist {
			return "All the Resistance is on the board already."
		}
		return fmt.Sprintf("Every %s is on the board already. Disband one to use it elsewhere.", w.Unit(a.Unit))
	case rules.NoSuchUnit:
		return fmt.Sprintf("There is no %s there.", w.Unit(a.Unit))
	case rules.Full:
		return sentence("%s is full: it holds %d units.", to, b.StackLimit(a.To))
	case rules.WrongKind:
		return sentence("%s cannot stop in %s, as it is %s.", w.AUnit(a.Unit), to, AreaKind(b.Areas[a.To].Kind))
	case rules.NotItsHome:
		return sentence("%s is deployed only in a Home area of %s.", w.AUnit(a.Unit), w.Nation(a.Unit.Nation()))
	case rules.OutOfSupply:
		return fmt.Sprintf("The %s in %s is out of supply: no chain of your own areas leads home.",
			w.Unit(a.Unit), w.Area(a.From))
	case rules.NoRoute:
		return fmt.Sprintf("No chain of your supplied areas leads from %s to a neighbour of %s.", w.Area(a.From), to)
	case rules.Blocked:
		return sentence("%s stands in %s. An area must be empty before you can enter it.",
			w.AUnit(s.Stacks[a.To].Units[0]), to)
	case rules.NeedsFleet:
		return fmt.Sprintf("You reach %s only by sea, so a Fleet must go first.", to)
	case rules.NeedsArmy:
		return fmt.Sprintf("You reach %s only by land, so an Army must go first.", to)
	case rules.NoAttacker:
		return fmt.Sprintf("You have no supplied unit next to %s.", to)
	case rules.WrongColour:
		return fmt.Sprintf("Only %s can play this event, as the card is %s.",
			w.Power(b.Nations[card.Colour].Power), b.Nations[card.Colour].Adjective)
	case rules.TechKnown:
		return fmt.Sprintf("You have %s already.", b.Techs[card.Tech].Name)
	case rules.TechTooEarly:
		tech, known := &b.Techs[card.Tech], s.Sides[s.Actor].Techs
		one := tech.RequiresOne
		if one&known != 0 {
			one = 0
		}
		return fmt.Sprintf("%s first needs %s, revealed in an earlier year.", tech.Name, w.Needs(tech.Requires&^known, one))
	case rules.CardTooWeak:
		return fmt.Sprintf("The %s needs a card worth %d.", b.Techs[a.Rocket].Name, b.Techs[a.Rocket].MinOps)
	case rules.ConvoySunk:
		return fmt.Sprintf("With U-Boats at sea, Lend-Lease needs a card worth %d, and this one is worth %d.",
			s.LendLeaseNeeds(b.AllyOf(s.Actor)), s.Worth(s.Actor, a.Card))
	}
	return r.Sentence()
}

// AreaKind names a kind of area, with its article.
func AreaKind(kind string) string {
	if kind == "island" {
		return "an island area"
	}
	return "a " + kind + " area"
}
