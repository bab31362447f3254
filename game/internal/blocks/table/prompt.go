package table

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"triumph/game/internal/blocks/table/pick"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/seat"
	"triumph/render"
	"triumph/rules"
)

// promptBar says who acts and what they may do, and holds the decision's buttons.
type promptBar struct{ *Table }

func (pb *promptBar) build(r render.Rect) {
	said := pb.instruction()
	f := pb.view.Pending().Faction
	if rest, ok := strings.CutPrefix(said.Text, pb.board.Faction(f).Name+":"); ok && pb.playerOf(f) != "" {
		said.Text = words.Capital(pb.seat.Name(match.SeatOf(match.Side(f)))) + ":" + rest
	}
	p := seat.Prompt{Line: pb.line(said)}
	p.Side = match.Side(pb.shown().Pending().Faction)
	if pb.deciding() || pb.seat.InPublic() {
		p.Main, p.Buttons = pb.buttons()
	}
	if pb.unasked(p.Main) {
		p.Main.Kind = render.ButtonNormal
	} else if spot, ok := p.Main.Data.(pick.Spot); ok && pb.pointsAt(spot) {
		p.Main.Kind = render.ButtonMain
	}
	pb.seat.BuildPrompt(r, p)
}

// instruction says who acts and what they may do, given the clicks so far.
func (pb *promptBar) instruction() words.Sentence {
	d, s := pb.view.Pending(), pb.prompt()
	if path := pb.choice.path; len(path) > 0 && path[0].Kind == pick.DeclareSpot && !pb.choice.mustDeclare() {
		s.Rule = "15.0"
	}
	if pb.choice.began(pick.RisingSpot) {
		s.Rule = either(pb.board.Faction(d.Faction).Proxy.Partisans, "P17.2", "P19.7")
	}
	switch {
	case pb.stage.watching:
		return cmp.Or(pb.stage.caption(), s)
	case !pb.human(d.Seat):
	case pb.orders.lastPlacement.Verb != 0:
		s.Text = pb.board.Faction(d.Faction).Name +
			": look your army over. End set-up to keep it, or Undo to place it yourself."
	case pb.seat.InPublic() && pb.inTheOpen() && !pb.choice.staged():
		return words.Prompt(pb.viewOf(d.Seat))
	case pb.choice.last().Kind == pick.RoutesSpot:
		s.Text = pb.board.Faction(d.Faction).Name + ": choose a route."
	case pb.choice.staged() && d.Kind == rules.DiscardDown:
		s.Text = "Discard " + words.Count(pb.view.Faction(d.Faction).Picked.Len()+1, "card") +
			"? Nothing goes until you confirm it."
	case pb.choice.staged():
		s.Text = words.Action(pb.view, pb.staging.spots()[0].Action) +
			"? Nothing is played until you confirm it."
	case pb.choice.selecting() && !pb.choice.mustDeclare():
		s.Text = pb.board.Faction(d.Faction).Name + ": " + pb.nextClick()
	case pb.oldBattles.areas() != nil && !pb.oldBattles.hunts() && pb.choice.tree.Of(pick.AreaSpot) == nil:
		s.Text, s.Rule = pb.board.Faction(d.Faction).Name+": tick the provinces to sweep for partisans.", "P17.4"
	case pb.oldBattles.areas() != nil && !pb.oldBattles.hunts():
		s.Text = pb.board.Faction(d.Faction).Name + ": tick the battles to fight this turn."
	case d.Kind == rules.AnswerSpy:
		s.Text = words.Reversal(pb.view)
	case pb.queues.mayQueue() && pb.queues.mine().filling:
		s.Text = pb.board.Faction(d.Faction).Name + ": line up plays for your coming turns, and then play the queue."
	case pb.deciding() && d.Kind == rules.RevealTech && pb.orders.telling() == 0:
		s.Text += " Nothing in your vault helps here."
	case (d.Kind == rules.Govern || d.Kind == rules.CommitCommand) &&
		pb.choice.tree.At(pick.Button(rules.Action{Verb: rules.Pass})) != nil:
		if d.Kind == rules.Govern && pb.deciding() {
			s.Text = pb.board.Faction(d.Faction).Name + ": play a card, or pass."
		}
		s.Text = strings.TrimSpace(s.Text + " " + words.Caution(pb.view, rules.Action{Verb: rules.Pass}))
	}
	return s
}

// nextClick says what the clicks so far are waiting for.
func (pb *promptBar) nextClick() string {
	d := pb.view.Pending()
	if n := len(pb.choice.group); pb.mover.moving() && n > d.Count {
		return fmt.Sprintf("click a lit area to move up to %d of these %d blocks there.", d.Count, n)
	}
	if pb.mover.moving() {
		return fmt.Sprintf("click a lit area to move %s there. %s left.", words.Count(len(pb.choice.group), "block"),
			words.Count(d.Count, "move"))
	}
	if pb.choice.last().Kind == pick.DeclareSpot {
		return "click a lit rival to declare war on it, or a lit neutral to attack or aid it."
	}
	if pb.retreating() {
		return "click a lit area to retreat there."
	}
	spots := pb.choice.here().Spots()
	if len(spots) == 0 {
		return "wait."
	}
	switch last := pb.choice.last(); {
	case last == pick.Rising() && pb.choice.here().Of(pick.BlockSpot) != nil:
		return "click a lit province for a new militia, or a lit militia to add a partisan to it."
	case last == pick.Rising():
		return "click a lit province for a new militia."
	case last.Kind == pick.RedTechSpot:
		return "click two lit cards for " + pb.words.Tech(last.Tech) + "."
	case pb.choice.began(pick.RisingSpot):
		return "click a card that names " + pb.words.Area(last.Area) + "."
	case last.Kind == pick.CardSpot && spots[0].Kind == pick.CardSpot:
		return "click a second card."
	case pb.board.Card(last.Card).Wildcard != nil && pb.choice.here().Of(pick.AreaSpot) != nil:
		return "click a lit neutral for influence, or a province on the card for a partisan."
	}
	if wild := pb.board.Card(pb.choice.last().Card).Wildcard; wild != nil && spots[0].Kind == pick.NationSpot {
		if wild.RemoveOnly {
			return "click a lit neutral, to remove a rival's influence there."
		}
		return "click a lit neutral, to remove a rival's influence there or else add yours."
	}
	return map[pick.Kind]string{
		pick.TypeSpot:    "choose a new block for " + pb.words.Area(pb.choice.last().Area) + ".",
		pick.NationSpot:  "click a lit neutral on the map.",
		pick.AreaSpot:    "click a lit area on the map.",
		pick.FactionSpot: "choose a rival.",
		pick.PartSpot:    "click the matching end of a second card.",
		pick.CardSpot:    "click the command card that pays for the declaration.",
	}[spots[0].Kind]
}

func (pb *promptBar) retreating() bool {
	return pb.view.Pending().Kind == rules.CombatAction && pb.choice.last() == pick.Leave()
}

// buttons returns the main button, if the prompt line has it, and those before it.
func (pb *promptBar) buttons() (main kit.Button, others []kit.Button) {
	switch {
	case pb.orders.advised.Kind != 0:
		return kit.Button{Name: "choosing", Label: "Choosing…", Disabled: true}, others
	case pb.choice.staged():
		if buttons := pb.staging.commitButtons(); buttons != nil && buttons[0].Kind == render.ButtonMain {
			main = kit.Button{Name: "confirm", Label: buttons[0].Label, Kind: render.ButtonMain, OnClick: buttons[0].OnClick}
		}
		return main, others
	case pb.choice.mustDeclare():
	case pb.retreating():
		return main, []kit.Button{{Name: "cancel", Label: "Cancel", OnClick: pb.choice.cancel}}
	case slices.ContainsFunc([]pick.Kind{pick.PartSpot, pick.DeclareSpot, pick.RisingSpot, pick.RedTechSpot}, pb.choice.began):
		// Enter must not end the turn by mistake.
		return main, append(pb.factionButtons(), kit.Button{Name: "cancel", Label: "Cancel",
			OnClick: pb.staging.cancelStaged})
	}
	main, others = pb.mainButton(), slices.Concat(
		pb.adviceButtons(), pb.factionButtons(), pb.civilWar.risingButton(), pb.sideButtons())
	if start, ready := pb.queues.startButton(); ready {
		main.Kind = render.ButtonNormal
		return start, append(others, main)
	}
	return main, others
}

// factionButtons repeats the lit faction panels on the prompt line, where a player looks for a choice.
func (pb *promptBar) factionButtons() (buttons []kit.Button) {
	for _, s := range pb.choice.here().Of(pick.FactionSpot) {
		f := pb.board.Faction(s.Faction)
		button := pb.choice.button("choose/"+f.Key, f.Name, s)
		if pb.choice.last().Kind == pick.DeclareSpot {
			button.Icon = render.SymbolWar
		}
		buttons = append(buttons, button)
	}
	return buttons
}

// sideButtons returns the decision's buttons other than the main one.
func (pb *promptBar) sideButtons() (buttons []kit.Button) {
	tree, pass := pb.choice.tree, pick.Button(rules.Action{Verb: rules.Pass})
	switch kind := pb.view.Pending().Kind; {
	case tree.At(pick.Declare()) != nil:
		declare := pb.choice.button("declare", "War…", pick.Declare())
		declare.Icon, declare.Tip = render.SymbolWar,
			"Declare war, violate a neutral or intervene. Moving a block onto their land offers the same."
		buttons = append(buttons, declare)
	case tree.At(pass) == nil, pb.note.Only:
	case len(pb.queues.mine().plays) > 0:
	case kind == rules.Govern || kind == rules.CommitCommand:
		buttons = append(buttons, pb.orders.passButtons()...)
	case kind == rules.RevealTech:
		for tech := range pb.orders.telling().All() {
			buttons = append(buttons, pb.choice.button("reveal/"+pb.board.Tech(tech).Key, "Reveal "+pb.words.Tech(tech),
				pick.Vault(tech)))
		}
		if pb.view.Pending().Type != 0 {
			buttons = append(buttons, kit.Button{Name: "keep-quiet", Label: "Not in this battle",
				Tip: "Reveal nothing, and do not ask again in this battle.", OnClick: pb.orders.keepQuiet})
		}
	}
	for i, s := range pb.rootButtons() {
		if i > 0 || pb.settingUp() || pb.oldBattles.button().Label != "" || pb.fightButton().Label != "" {
			buttons = append(buttons, pb.choice.actionButton(s.Action))
		}
		if pb.oldBattles.button().Label != "" && s.Action.Verb == rules.Done && pb.view.Pending().Count > 0 {
			buttons[len(buttons)-1].Label = "Only the new battles"
		}
	}
	return buttons
}

// rootButtons lists the actions that are only a button, the most decisive first.
func (pb *promptBar) rootButtons() []pick.Spot {
	spots := pb.choice.tree.Of(pick.ButtonSpot)
	slices.SortStableFunc(spots, func(a, b pick.Spot) int { return int(b.Action.Verb) - int(a.Action.Verb) })
	return spots
}

// settingUp reports whether the player has starting forces left to place.
func (pb *promptBar) settingUp() bool {
	d := pb.view.Pending()
	return pb.deciding() && (d.Kind == rules.PlaceCadres || d.Kind == rules.AddStrength && d.Count > 0)
}

// fightButton makes the routine choices of a round of battle. It has no label if there are none to make.
func (pb *promptBar) fightButton() kit.Button {
	kind := pb.view.Pending().Kind
	fighting := fires(kind) || kind == rules.TakeHit || kind == rules.FireOnPartisans
	if !fighting || pb.choice.tree.Spots() == nil || pb.orders.routine(pb.orders.legal()).Verb == 0 {
		return kit.Button{}
	}
	return kit.Button{
		Name: "fight-on", Label: "Fight on", Kind: render.ButtonMain, Icon: render.SymbolWar, OnClick: pb.orders.fightOn,
		Tip: "Fire and take hits for me this round, at the targets that I chose last. It never retreats or reveals.",
	}
}

func (pb *promptBar) mainButton() kit.Button {
	if a := pb.orders.lastPlacement; a.Verb != 0 {
		return kit.Button{Name: "end-setup", Label: "End set-up", Kind: render.ButtonMain, OnClick: func() { pb.submit(a) }}
	}
	if pb.settingUp() {
		return kit.Button{Name: "suggest", Label: "Suggested set-up", Kind: render.ButtonMain,
			Tip: "Place all the rest for me.", OnClick: pb.orders.takeAdvice}
	}
	for _, fight := range []kit.Button{pb.oldBattles.button(), pb.fightButton()} {
		if fight.Label != "" {
			return fight
		}
	}
	if spots := pb.rootButtons(); spots != nil {
		main := pb.choice.actionButton(spots[0].Action)
		if spots[0].Action.Verb != rules.Pass { // the prompt says what passing costs
			main.Tip = words.Caution(pb.view, spots[0].Action)
		}
		if pb.choice.sensible(spots[0].Action) {
			main.Kind = render.ButtonMain
		}
		return main
	}
	barred := func(verb rules.Verb) kit.Button {
		a := rules.Action{Verb: verb}
		return kit.Button{Name: "barred", Label: words.Action(pb.view, a), Disabled: true, Tip: pb.why.action(a).Text}
	}
	switch kind := pb.view.Pending().Kind; {
	case pb.choice.tree.Spots() == nil:
	case kind == rules.CombatAction || kind == rules.TakeHit:
	case !pb.orders.mayAdvise():
	case kind == rules.Govern:
		for _, track := range raisings {
			if raise, ok := pb.raiseButton(track); ok {
				return raise
			}
		}
		return barred(rules.Industry)
	case kind == rules.MoveBlocks || kind == rules.Produce || kind == rules.ChooseTargets:
		return barred(rules.Done)
	case kind != rules.Ultimatum && kind != rules.NameActiveAlly && !pb.note.Only: // a lesson would refuse its choice
		return kit.Button{Name: "suggest", Label: "Choose for me", OnClick: pb.orders.takeAdvice}
	}
	return kit.Button{}
}
