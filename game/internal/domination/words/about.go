package words

import (
	"fmt"
	"strings"

	"triumph/game/internal/domination/rules"
)

var kindNotes = map[string]string{
	"land": "land: no Fleets", "island": "island: no Armies", "coastal": "coastal: Armies and Fleets",
}

// AboutArea describes an area, a line at a time.
func (w Words) AboutArea(s *rules.State, a rules.Area) string {
	facts := &w.b.Areas[a]
	lines := []string{fmt.Sprintf("%s, %s (%s)", facts.Name, Count(facts.Stars, "point"), kindNotes[facts.Kind])}
	if facts.Home != rules.NoNation {
		home := "A Home area of " + w.Nation(facts.Home)
		if w.b.Capitals.Has(a) {
			home = "The Capital of " + w.Nation(facts.Home) + ": it takes two units to capture"
		}
		lines = append(lines, home+".")
	}
	if p := s.Controller(a); p != rules.Nobody {
		lines = append(lines, "Controlled by "+w.Power(p)+".")
	}
	if s.Damaged.Has(a) {
		lines = append(lines, "Damaged: it builds nothing until a year ends with its owner in control.")
	} else if facts.Factory || facts.Shipyard {
		var builds []string
		for _, t := range []rules.UnitType{rules.Army, rules.Fleet} {
			if w.b.Types[t].BuiltAt.Has(a) {
				builds = append(builds, iconNames[t-rules.Army][1])
			}
		}
		lines = append(lines, "Builds "+List(builds, "and")+".")
	}
	for i, links := range []rules.AreaSet{facts.Land, facts.Sea} {
		var names []string
		for other := range (links & s.InPlay()).All() {
			names = append(names, w.b.Areas[other].Name)
		}
		if names != nil {
			lines = append(lines, [...]string{"By land: ", "By sea: "}[i]+strings.Join(names, ", ")+".")
		}
	}
	return strings.Join(lines, "\n")
}

// AboutUnit describes a unit on the board.
func (w Words) AboutUnit(s *rules.State, u rules.Unit, a rules.Area) string {
	text, p := sentence("%s in %s.", w.Unit(u), w.Area(a)), s.Commander(u)
	switch {
	case u == rules.Partisan:
		return text + " It takes a point from the Axis here."
	case u.Type() == rules.UBoat:
		return text + " It denies an Allied Fleet this area's point, and hinders Lend-Lease."
	case p == rules.Nobody:
		return text + " It takes no part in the war, but stands in the way."
	case rules.Nation(p) != u.Nation():
		text += " It is led by " + w.Power(p) + "."
	}
	if u.Used() {
		text += " It has been used this year."
	}
	if (s.Occupied(p) &^ s.Supplied(p)).Has(a) {
		text += " It is out of supply, so it cannot move or attack."
	}
	return text
}

// AboutEvent explains a card's event.
func (w Words) AboutEvent(s *rules.State, c rules.Card) string {
	card := &w.b.Cards[c]
	var text string
	switch card.Effect {
	case rules.Bonus:
		text = "each later card of yours, or of your teammate's, is worth 1 OP more this year."
	case rules.Penalty:
		text = "each later card of one opponent is worth 1 OP less this year."
	case rules.Boost:
		text = fmt.Sprintf("the card is worth %d OPs.", card.Value)
	case rules.Logistics:
		text = w.Effect(s, c) + ", free and in any order."
		if s.IconsOf(c) == (rules.Icons{}) {
			text = "nothing, as it needs the advanced rules."
		}
	case rules.Science:
		text = "develop the technology of any card in the discard pile."
	case rules.Influence:
		text = "score " + w.Effect(s, c) + ", until a card of another value is played for that country."
	case rules.Peace:
		text = fmt.Sprintf("turn the deck's top card, and spend its OPs plus %d.", card.Value)
	}
	return fmt.Sprintf("Event, for %s only: %s", w.Nation(card.Colour), text)
}

// AboutYear describes a box of the round track.
func (w Words) AboutYear(y rules.YearFacts) string {
	text := fmt.Sprintf("%d: %s to each power, and %s plays first.", y.Year, Count(y.Draw, "card"), w.Power(y.First))
	if y.Extra != rules.Nobody {
		text += " " + sentence("%s has one card more.", w.Power(y.Extra))
	}
	return text
}

// AboutAlly describes a join track.
func (w Words) AboutAlly(s *rules.State, n rules.Nation) string {
	facts := &w.b.Nations[n]
	if s.Owner[n] != rules.Nobody {
		return sentence("%s is at war, led by %s.", w.Nation(n), w.Power(facts.Power))
	}
	return sentence("%s joins %s after %d more of %s: Lend-Lease, or an Axis attack or entry. "+
		"It brings %s, and the Allies then need %d more.", w.Nation(n), w.Power(facts.Power),
		facts.JoinSteps-int(s.Track[n]), Count(facts.JoinSteps, "step"), Count(w.b.Stars(facts.Homes), "point"),
		facts.ThresholdRaise)
}

// AboutTeam says how a team wins.
func (w Words) AboutTeam(s *rules.State, t rules.Team) string {
	switch {
	case s.Scenario.ByPoints:
		return fmt.Sprintf("The team with more points at the end of %d wins.", s.Scenario.LastYear)
	case t == rules.Axis:
		return fmt.Sprintf("The Axis wins with %d points at the end of a year, "+
			"or if the Allies have not won by the end of %d.", s.Threshold(t), s.Scenario.LastYear)
	case s.Mode.Solo:
		return "You win by holding all four starting areas of Germany, or of Japan, at the end of a year."
	}
	return fmt.Sprintf("The Allies win with %d points at the end of a year.", s.Threshold(t))
}

// AboutPower explains a power's score, and what lies in front of it.
func (w Words) AboutPower(s *rules.State, p rules.Power) string {
	score, side := s.Score(p), &s.Sides[p]
	lines := []string{fmt.Sprintf("%s: %s", w.b.Nations[p].Name, Count(score.Total(), "point"))}
	add := func(n int, format string) {
		if n != 0 {
			lines = append(lines, fmt.Sprintf(format, n))
		}
	}
	add(score.Stars, "%d from areas")
	add(score.Influence, "%d from Influence")
	add(score.Technology, "%d from technology")
	add(score.Spare, "%d from idle cards")
	add(score.Lost, "%d lost to "+[...]string{"Resistance", "U-Boats"}[p.Team()])
	add(s.Modifier(p), "%+d OP on each card this year")
	add(side.Research.Len(), "%d technology in secret")
	add(side.Lent.Len()+s.Hands[p].Reserve.Len(), "%d put by for next year's draft")
	if side.Saved != rules.NoCard {
		lines = append(lines, "1 OP saved for the next card")
	}
	return strings.Join(lines, "\n")
}

// Passing says what becomes of the acting power's cards if it passes (4.2, 10.1).
func (w Words) Passing(s *rules.State) string {
	p, cards := s.Actor, s.HandSize(s.Actor)
	text := Capital(w.Power(p)) + " will play no more this year. "
	switch {
	case s.Mode.SharedHand && !s.Sides[p.Mate()].Passed:
		return text + fmt.Sprintf("You discard %s, and %s plays on with %d.",
			Count(cards/2, "card"), w.Power(p.Mate()), cards-cards/2)
	case s.Year == s.Scenario.LastYear:
		return text + "It is the last year, so " + Count(cards, "card") + " will go unused."
	case !s.MayReserve(p):
		return text + "After Lend-Lease nothing can be reserved, so you discard " + Count(cards, "card") + "."
	case s.Mode.SharedHand:
		return text + fmt.Sprintf("You may reserve %s, and must discard %d.", Count((cards+1)/2, "card"), cards/2)
	}
	return text + "You may reserve 1 card, and must discard " + fmt.Sprint(cards-1) + "."
}
