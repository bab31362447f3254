package words

import (
	"fmt"
	"strings"

	"triumph/game/internal/cataclysm/rules"
	"triumph/game/internal/english"
)

// tasks says what each decision asks, where that needs nothing of the position but its {area}.
var tasks = map[rules.Step]string{
	rules.TakingFlag:    "take a flag at the price of a stability test, or go without.",
	rules.Lending:       "choose who receives Lend Lease.",
	rules.Reserving:     "choose a counter to keep in reserve. The rest go into the cup.",
	rules.Interrupting:  "interrupt with the reserve, or let the next counter be drawn.",
	rules.Deploying:     "deploy. Click a unit, and then where it goes.",
	rules.Arriving:      "choose where the new unit goes.",
	rules.Displacing:    "move the units that may no longer stay where they are.",
	rules.Disbanding:    "the force pool is over its limit. Choose a counter to give up.",
	rules.Culling:       "an area is over its limit. Choose a unit to destroy.",
	rules.NamingPrimary: "choose which power leads the defense.",
	rules.Escorting:     "choose a fleet to cover the invasion in {area}.",
	rules.Augmenting:    "spend more actions on this operation, for +1 each, or attack as it is.",
	rules.Supporting:    "send units in support, free, or fight as things stand.",
	rules.Yielding:      "retreat and take one loss fewer, or stand.",
	rules.Retreating:    "choose where each unit retreats.",
	rules.Regrouping:    "regroup. Units may step into or out of {area}.",
	rules.Returning:     "choose where the invasion's fleets go.",
	rules.Opportunity:   "try for control of {area}, or let the chance pass.",
	rules.Claiming:      "take over from the surrendered ally in {area}, or leave it.",
	rules.Founding:      "choose a home area for the new industry.",
}

// Prompt says who must decide, and what.
func (w Words) Prompt(s *rules.State) string {
	task := s.Pending()
	if task.Step == rules.Over {
		title, _, _ := w.Result(s)
		return title + ". " + Ending(s.Ending)
	}
	return Short(task.Power) + ": " + w.task(s, task)
}

func (w Words) task(s *rules.State, task rules.Task) string {
	faction := func() string { return Chinese(rules.Faction(task.N)) }
	switch task.Step {
	case rules.Converting:
		resources := english.Count(int(s.Powers[task.Power].Box[rules.Resource]), "resource")
		return "turn " + resources + " into builds and offensives."
	case rules.Building:
		return "spend " + english.Count(int(s.Builds), "build") + "."
	case rules.Holding:
		return w.holding(s)
	case rules.Stowing:
		return "put the new " + w.Counter(rules.Counter(task.N)) + " in the cup, or in reserve."
	case rules.FreeAction:
		return "the crisis allows a free try at " + rules.Policy(task.N).String() + "."
	case rules.Commanding:
		if s.Command.Against != 0 {
			return "open the war with an attack on " + w.Powers(s.Command.Against) + "."
		}
		return english.Count(int(s.Command.Left), "military action") + " left. Click a target, or choose another use."
	case rules.JoiningWar:
		return "join the war against " + w.Powers(task.Set) + ", or break the alliance."
	case rules.Losing:
		return english.Count(int(s.Operation.Combat.Left), "loss") + " to take. Choose a unit."
	case rules.Answering:
		return "accept an armistice with " + w.Powers(s.Truce.Offering) + ", or fight on."
	case rules.Assaulting:
		return "as their patron, choose where " + faction() + " attack."
	case rules.FallingBack:
		return "as their patron, choose where " + faction() + " fall back to."
	case rules.Expanding:
		return "as their patron, choose where " + faction() + " raise an army."
	}
	return strings.Replace(tasks[task.Step], "{area}", w.Area(task.Area), 1)
}

func (w Words) holding(s *rules.State) string {
	c, rest := s.Drawn.Counter, only(!s.Drawn.Played, ", or keep it in reserve")+"."
	switch {
	case c.IsFlag():
		return "spend the flag on a political action" + rest
	case c.IsUnit():
		return "choose where the " + w.Counter(c) + " arrives" + rest
	case c.IsUpgrade():
		return "choose the " + w.Counter(c.Flips()) + " to upgrade" + rest
	}
	return "launch the offensive" + rest
}

// answers has what Accept and Decline mean at each decision.
var answers = map[rules.Step][2]string{
	rules.TakingFlag:  {"Take the flag", "Go without"},
	rules.FreeAction:  {"", "Do not try"},
	rules.JoiningWar:  {"Join the war", "Break the alliance"},
	rules.Yielding:    {"Retreat", "Stand"},
	rules.Opportunity: {"Try for it", "Let it pass"},
	rules.Answering:   {"Make peace", "Fight on"},
	rules.Claiming:    {"", "Leave it"},
}

var finishes = map[rules.Step]string{
	rules.Lending: "Send no more", rules.Building: "Build no more", rules.Commanding: "End the actions",
	rules.Deploying: "End deployment", rules.Arriving: "Stay here", rules.Supporting: "Fight",
	rules.Regrouping: "End regrouping", rules.Returning: "Done",
	rules.Reserving: "Reserve nothing", rules.Interrupting: "Not now",
}

var plainDeeds = map[rules.Verb]string{
	rules.ToCup: "Into the cup", rules.Interrupt: "Interrupt", rules.Reject: "Reject", rules.Postpone: "Wait a turn",
	rules.Resolve: "Launch it", rules.Deploy: "Deploy", rules.Remilitarize: "The Rhineland",
}

// Deed names an action, as a button or a hint would.
func (w Words) Deed(s *rules.State, a rules.Action) string {
	step := s.Pending().Step
	switch a.Verb {
	case rules.Done, rules.Pass:
		return finishes[step]
	case rules.Accept:
		return answers[step][0]
	case rules.Decline:
		return answers[step][1]
	case rules.Lend:
		return "Send one to " + w.Power(a.Power)
	case rules.Convert:
		builds := english.Count(Builds(s, a), "build")
		return builds + ", " + english.Count(int(a.N), "offensive") + only(a.Keep, ", 1 kept")
	case rules.Build:
		return "Build " + an(w.Counter(a.Counter))
	case rules.Reserve:
		return "Reserve" + only(a.Counter != rules.NoCounter, " the "+w.Counter(a.Counter))
	case rules.Offer:
		return "Offer " + Title(a.Ideology) + " peace with " + w.Powers(a.Powers)
	case rules.Attempt:
		return "Try " + w.Aim(a)
	case rules.Augment:
		return "Attack" + only(a.N > 0, " at "+Signed(int(a.N))) + only(a.N == 0, " as it is")
	case rules.Name:
		return english.Capital(w.Power(a.Power))
	}
	if deed, ok := plainDeeds[a.Verb]; ok {
		return deed
	}
	return w.deedOnMap(s, a)
}

// Builds returns how many a conversion gives.
func Builds(s *rules.State, convert rules.Action) int {
	p := s.Pending().Power
	resources := int(s.Powers[p].Box[rules.Resource]) - int(convert.N)
	if convert.Keep {
		resources--
	}
	return s.BuildsFrom(p, resources)
}

func (w Words) deedOnMap(s *rules.State, a rules.Action) string {
	unit := "the " + w.Unit(s, a.Unit) + only(a.Unit != rules.NoUnit, " in "+w.Area(s.Units[a.Unit].Area))
	switch a.Verb {
	case rules.Place:
		return "Place it in " + w.Area(a.Area)
	case rules.Intervene:
		return "Aid " + w.Faction(a.Area, a.Faction) + " in " + w.Area(a.Area) +
			only(a.From != rules.NoArea, ", from "+w.Area(a.From))
	case rules.Attack:
		var units []string
		for _, u := range a.Units {
			if u != rules.NoUnit {
				units = append(units, "the "+w.Kind(s.Units[u].Type, s.Units[u].Upgraded)+" in "+w.Area(s.Units[u].Area))
			}
		}
		return sentence("%s in %s, with %s", Operation(a.Op), w.Area(a.Area), english.List(units))
	case rules.Move:
		return "Move " + unit + " to " + w.Area(a.Area)
	case rules.Commit:
		return "Send " + unit
	case rules.Pick:
		return "Choose " + w.Area(a.Area) + only(a.From != rules.NoArea, ", from "+w.Area(a.From))
	case rules.Remove:
		if a.Unit == rules.NoUnit {
			return "Give up the " + w.Counter(a.Counter) + " " + Pile(a.Pile)
		}
	}
	return Title(a.Verb) + " " + unit
}

// Pile says where a counter waits.
func Pile(p rules.Pile) string {
	return [...]string{"", "in the cup", "in the holding box", "due next turn", "in reserve"}[p]
}

// Refusal says why an action is turned down, in the position's terms where it can.
func (w Words) Refusal(s *rules.State, a rules.Action, r rules.Refusal) string {
	p, area := s.Pending().Power, w.Area(a.Area)
	who := w.Power(p)
	switch {
	case r == rules.NotNow || r == rules.NotOffered:
		return r.Text() + " " + w.Prompt(s)
	case r == rules.PoolLimit:
		return sentence("%s has %d counters in play, which is its limit. Escalation raises that.", who, s.InPlay(p))
	case r == rules.TooCostly && a.Verb == rules.Build:
		cost := english.Count(w.b.Counters[a.Counter].Cost, "build")
		return sentence("%s costs %s, which is more than is left.", an(w.Counter(a.Counter)), cost)
	case r == rules.PostureForbids:
		return fmt.Sprintf("The Soviet posture, %s, forbids that.", Posture(s.Posture))
	case a.Area == rules.NoArea:
		return r.Text()
	}
	unit := "the " + w.Unit(s, a.Unit)
	switch {
	case r == rules.NoInterests:
		return sentence("%s has no interests in %s: it holds nothing near enough.", who, area)
	case r == rules.NotACountry && w.b.Areas[a.Area].Owner != rules.Nobody:
		return sentence("%s belongs to %s, and is not a country.", area, w.Power(w.b.Areas[a.Area].Owner))
	case r == rules.Garrisoned:
		return sentence("%s is garrisoned by %s, so only a war can take it.", area, w.Power(s.Controller(a.Area)))
	case r == rules.OwnIdeology:
		return sentence("%s is already held by %s.", area, w.Power(s.Controller(a.Area)))
	case r == rules.NoLine:
		return sentence("%s has no line of communication to %s.", who, area)
	case r == rules.OutOfRange:
		return sentence("%s is out of reach.", area)
	case r == rules.NoPath:
		return sentence("%s has no way to %s through friendly land and open sea.", unit, area)
	case r == rules.CannotStay && a.Unit != rules.NoUnit:
		return sentence("%s may not stay in %s.", unit, area)
	case r == rules.NoRoom:
		return sentence("%s has no room for that.", area)
	}
	return r.Text()
}
