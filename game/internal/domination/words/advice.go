package words

import (
	"fmt"

	"triumph/game/internal/domination/rules"
)

// Advice gives the reason for the first action of a plan, in a game that can be played on.
// Use is what a card that is kept is kept for.
func (w Words) Advice(s *rules.State, plan []rules.Action, use rules.Verb) string {
	a := plan[0]
	card := &w.b.Cards[a.Card]
	switch {
	case a.Verb == rules.Develop:
		return w.Tech(card.Tech)
	case a.Verb == rules.Lend:
		return "It brings " + w.Nation(w.b.AllyOf(s.Actor)) + " nearer to war, and an extra card next year."
	case a.Verb == rules.Pass:
		return "The card will do more next year, so reserve it."
	case a.Verb == rules.Keep:
		return w.keptFor(s, a.Card, use)
	case a.Verb == rules.Discard && s.Step != rules.Sabotaging:
		return "It adds least to the hand."
	case a.Verb == rules.Done && s.Step == rules.Swapping:
		return "An unknown card is unlikely to be better than any of these."
	case a.Verb == rules.Done:
		return "Nothing more would help."
	case s.Step == rules.Playing && len(plan) > 2:
		return "Then " + w.deeds(s, plan[1:]) + "."
	}
	return w.gain(s, a)
}

func (w Words) keptFor(s *rules.State, c rules.Card, use rules.Verb) string {
	card := &w.b.Cards[c]
	switch use {
	case rules.Develop:
		return "For its technology, " + w.b.Techs[card.Tech].Name + ". " + w.Tech(card.Tech)
	case rules.PlayEvent:
		return "For its event: " + w.Effect(s, c) + "."
	}
	return "For its " + Count(s.Worth(s.Actor, c), "OP") + "."
}

// deeds lists what a card is spent on, counting what is done again.
func (w Words) deeds(s *rules.State, plan []rules.Action) string {
	var deeds []string
	for len(plan) > 0 && plan[0].Verb != rules.Done {
		times := 1
		for times < len(plan) && plan[times] == plan[0] {
			times++
		}
		deed := w.Deed(s, plan[0])
		if times > 1 {
			deed += fmt.Sprintf(" (%d times)", times)
		}
		deeds, plan = append(deeds, deed), plan[times:]
	}
	return List(deeds, "and")
}

// gain says what one action achieves.
func (w Words) gain(s *rules.State, a rules.Action) string {
	after, team := *s, s.Actor.Team()
	after.Play(a, nil)
	var gains []string
	if after.Year == s.Year { // or else more than the action has changed the scores
		if n := after.Total(team) - s.Total(team); n > 0 {
			gains = append(gains, "scores "+Count(n, "point"))
		}
		if n := s.Total(team.Other()) - after.Total(team.Other()); n > 0 {
			gains = append(gains, "costs "+w.Team(team.Other())+" "+Count(n, "point"))
		}
	}
	if cutOff(&after, team.Other()) > cutOff(s, team.Other()) {
		gains = append(gains, "cuts an enemy's supply")
	}
	if cutOff(&after, team) < cutOff(s, team) {
		gains = append(gains, "restores supply")
	}
	switch {
	case len(gains) > 0:
		return "It " + List(gains, "and") + "."
	case a.Verb == rules.Deploy:
		return "More units mean more attacks, and more areas held."
	case a.Verb == rules.Attack:
		return "It clears the way, and a lost unit is dear to replace."
	case a.Verb == rules.Move:
		return "It stands better there."
	}
	return "Nothing else on offer gains as much."
}

// cutOff counts the areas in which a team's units are out of supply.
func cutOff(s *rules.State, t rules.Team) (areas int) {
	for p := range t.Powers().All() {
		areas += (s.Occupied(p) &^ s.Supplied(p)).Len()
	}
	return areas
}

// Standing sums up a year's end in a few words, given the teams' points.
func (w Words) Standing(s *rules.State, axis, allies int) string {
	short := [2]int{s.Threshold(rules.Axis) - axis, s.Threshold(rules.Allies) - allies}
	nearer := rules.Axis
	switch {
	case s.Scenario.ByPoints && axis == allies:
		return "Neck and neck"
	case s.Scenario.ByPoints && axis > allies:
		return "The Axis leads by " + Count(axis-allies, "point")
	case s.Scenario.ByPoints:
		return "The Allies lead by " + Count(allies-axis, "point")
	case short[rules.Allies] < short[rules.Axis] && short[rules.Axis] > 0 && !s.Mode.Solo:
		nearer = rules.Allies
	}
	if short[nearer] <= 0 {
		return "Victory for " + w.Team(nearer)
	}
	return fmt.Sprintf("%s %s from victory", w.b.Teams[nearer].Name, Count(short[nearer], "point"))
}
