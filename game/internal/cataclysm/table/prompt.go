package table

import (
	"slices"

	"triumph/game/internal/cataclysm"
	"triumph/game/internal/cataclysm/rules"
	"triumph/game/internal/cataclysm/words"
	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/seat"
	"triumph/render"
)

func (t *Table) prompt() seat.Prompt {
	task := t.s.Pending()
	line := match.Line{Text: t.words.Prompt(t.s), Rule: task.Step.Rule(), Side: cataclysm.SideOf(t.s.Decider())}
	switch e := t.story.now(); {
	case e != nil && !t.story.settled():
		return seat.Prompt{Line: match.Line{Text: "The dice are rolling."}}
	case e != nil:
		return seat.Prompt{Line: t.words.Event(*e)}
	case t.Watching():
		return seat.Prompt{Line: match.Line{Text: "The next counter is coming. You could interrupt.", Rule: "3.5"}}
	case !t.asked():
		return seat.Prompt{Line: line}
	}
	if next := t.instruction(); next != "" {
		line.Text = words.Short(task.Power) + ": " + next
	}
	p := seat.Prompt{Line: line}
	for _, verb := range []rules.Verb{rules.Reject, rules.Postpone, rules.Reserve, rules.Decline} {
		if t.choice.IsLit(use(verb)) {
			p.Buttons = append(p.Buttons, t.button(use(verb)))
		}
	}
	if len(t.choice.Made) > 0 {
		p.Buttons = append(p.Buttons, kit.Button{Name: "cancel", Label: "Cancel", Tip: "Esc", OnClick: t.choice.Cancel})
	}
	p.Main = t.mainButton()
	return p
}

var buttonTips = map[rules.Verb]string{
	rules.Reserve: "Keep this counter, to play before a later draw.", rules.Reject: "Throw this counter away.",
	rules.Postpone: "It cannot be played now, so put it on the turn track.",
}

func (t *Table) button(s spot) kit.Button {
	a := t.choice.Lit[s]
	return kit.Button{Name: string(s), Label: t.words.Deed(t.s, a), Tip: buttonTips[a.Verb], OnClick: func() { t.click(s) }}
}

// mainButton returns the one that ends the decision. It is gold if that gives up nothing much.
func (t *Table) mainButton() kit.Button {
	if len(t.draft.ways) > 0 {
		button := t.button(t.draft.spot())
		button.Label, button.Kind = words.Title(t.draft.verb()), render.ButtonMain
		return button
	}
	for _, verb := range []rules.Verb{rules.Done, rules.Pass, rules.Resolve, rules.ToCup, rules.Accept} {
		if !t.choice.IsLit(use(verb)) {
			continue
		}
		button := t.button(use(verb))
		harmless := []rules.Step{
			rules.Interrupting, rules.Holding, rules.Stowing, rules.Deploying, rules.Arriving, rules.Regrouping,
			rules.Returning, rules.Opportunity,
		}
		if slices.Contains(harmless, t.s.Pending().Step) {
			button.Kind = render.ButtonMain
		}
		return button
	}
	return kit.Button{}
}

var instructions = map[string]string{
	"power": "choose the power.", "war": "choose whom to fight.", "posture": "choose the new posture.",
	"offer": "choose the offer.", "build": "choose what to build.", "op": "choose the kind of operation.",
	"attack": "choose the units, look at the odds, and attack.", "faction": "choose the side to aid.",
	"from": "no aid marker is free, so choose one to move.",
}

// instruction says what to click next, once a click has been made.
func (t *Table) instruction() string {
	made := t.choice.Made
	if len(made) == 0 {
		return ""
	}
	next := t.choice.After(made...)[0]
	if text, ok := instructions[next.Clicks[len(made)].Kind()]; ok {
		return text
	}
	switch a := next.Action; a.Verb {
	case rules.Attempt:
		return "click a country. Each shows its chance."
	case rules.Intervene:
		return "click the civil war or Chinese army to aid."
	case rules.Move:
		return "click where the " + t.words.Unit(t.s, a.Unit) + " goes."
	case rules.Withdraw:
		return "this unit cannot move, but may be withdrawn."
	}
	return "click the target."
}
