package table

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"triumph/game/internal/blocks/table/pick"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/config"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
)

// mainWidth is the least room of the main button. Skip never stands there, so
// a click meant for it cannot press what comes next.
const mainWidth = 150

func (t *Table) buildPrompt(r render.Rect) {
	b := t.b
	b.Add(render.Panel{Rect: r, Surface: render.Leather, Accent: render.FactionInk(t.shown().Pending().Faction)})
	r = render.R(r.X+14, r.Y, r.W-22, r.H)
	row := kit.Centered(r, r.W, kit.ControlHeight)
	main, others := t.promptButtons()
	slot := kit.CutRight(&row, max(mainWidth, main.Width(row.H)))
	kit.CutRight(&row, kit.Gap)
	if main.Label != "" {
		// The curtain's buttons are pressed by hand: Enter might be the last player's.
		main.Kind = either(t.curtained() && !t.inTheOpen() || t.unasked(main), render.ButtonNormal, render.ButtonMain)
		main.Prompt = fmt.Sprint(t.view.Pending().Kind, t.view.Pending().Faction, t.view.Date(), t.match.Actions())
		press := main.OnClick
		main.OnClick = func() { call(either(t.justHandedOver(), nil, press)) }
		b.Button(slot, main)
	}
	b.ButtonsRight(&row, others...)

	r.W = row.W - kit.Gap
	sentence := t.instruction()
	text := kit.Wrap(r.W, t.cited(sentence, render.Large, render.InkPlain)...)
	if text.Height > render.Large.LineHeight() {
		sentence.Text = render.Body.Shorten(sentence.Text, 2*r.W-160)
		text = kit.Wrap(r.W, t.cited(sentence, render.Body, render.InkPlain)...)
	}
	b.Wrapped("prompt", new(kit.Centered(r, r.W, text.Height)), text)
}

// instruction says who acts and what they may do, given the clicks so far.
func (t *Table) instruction() words.Sentence {
	d, s := t.view.Pending(), t.prompt()
	if path := t.choice.path; len(path) > 0 && path[0].Kind == pick.DeclareSpot && !t.mustDeclare() {
		s.Rule = "15.0"
	}
	switch {
	case t.stage.watching:
		e := t.stage.beat()
		if t.stage.tumble() > 0 {
			return words.Sentence{Text: "The " + t.words.Block(e.Power, e.Type, e.CV) + " fires…"}
		}
		if line := t.words.Event(e); line.Text != "" {
			return words.Sentence{Text: line.Text, Rule: line.Rule}
		}
	case d.Kind == 0:
	case !t.human(d.Seat):
		s.Text += t.thinking()
	case t.curtained() && t.inTheOpen() && !t.staged():
		return words.Prompt(t.match.View(d.Seat))
	case t.last().Kind == pick.RoutesSpot:
		s.Text = t.board.Faction(d.Faction).Name + ": choose a route."
	case t.staged():
		s.Text = words.Action(t.view, t.here().Of(pick.ButtonSpot)[0].Action) + "? Nothing is played until you confirm it."
	case t.selecting() && !t.mustDeclare():
		s.Text = t.board.Faction(d.Faction).Name + ": " + t.nextClick()
	case t.deciding() && d.Kind == rules.RevealTech && t.telling() == 0:
		s.Text += " Nothing in your vault helps here."
	case (d.Kind == rules.Govern || d.Kind == rules.CommitCommand) && t.choice.tree.At(pick.Button(rules.Action{Verb: rules.Pass})) != nil:
		s.Text = strings.TrimSpace(s.Text + " " + words.Caution(t.view, rules.Action{Verb: rules.Pass}))
	}
	return s
}

// thinking shows that a slow opponent is alive.
func (t *Table) thinking() string {
	const tick = 400 * time.Millisecond
	p := &t.pace
	if p.paused {
		return " Paused."
	}
	if p.thought == nil || p.thought.Ready() {
		return ""
	}
	t.b.WakeIn(tick)
	if ticks := int((t.b.Now() - p.since) / tick); ticks > 0 {
		return " Thinking" + strings.Repeat(".", 1+ticks%3)
	}
	return ""
}

// nextClick says what the clicks so far are waiting for.
func (t *Table) nextClick() string {
	d := t.view.Pending()
	if n := len(t.choice.group); t.moving() && n > d.Count {
		return fmt.Sprintf("click a lit area to move up to %d of these %d blocks there.", d.Count, n)
	}
	if t.moving() {
		return fmt.Sprintf("click a lit area to move %s there. %s left.", words.Count(len(t.choice.group), "block"), words.Count(d.Count, "move"))
	}
	if t.last().Kind == pick.DeclareSpot {
		return "click a lit rival to declare war on it, or a lit neutral to attack or aid it."
	}
	spots := t.here().Spots()
	if len(spots) == 0 {
		return "wait."
	}
	return map[pick.Kind]string{
		pick.TypeSpot:    fmt.Sprintf("choose a type for %s. %d left.", t.words.Area(t.last().Area), d.Count),
		pick.NationSpot:  "click a lit neutral on the map.",
		pick.AreaSpot:    "click a lit area on the map.",
		pick.FactionSpot: "choose a rival.",
		pick.PartSpot:    "click the matching end of a second card.",
		pick.CardSpot:    either(d.Kind == rules.CommitCommand, "click a second card.", "click the command card that pays for the declaration."),
	}[spots[0].Kind]
}

// promptButtons returns the main button, if the prompt line has it, and those before it.
func (t *Table) promptButtons() (main kit.Button, others []kit.Button) {
	d := t.view.Pending()
	switch {
	case t.stage.watching || d.Kind != 0 && !t.human(d.Seat):
		return main, t.watchButtons()
	case d.Kind == 0 && t.links.Result == nil:
		return main, nil
	case d.Kind == 0:
		return kit.Button{Name: "result", Label: "See the result", OnClick: t.links.Result}, nil
	}
	others = append(others, kit.Button{Name: "undo", Label: "Undo", Icon: render.SymbolUndo, Key: "Ctrl+Z", Disabled: !t.canUndo(), OnClick: t.undo,
		Tip: "Undo goes back as far as the last die, draw, reveal or other player's decision."})
	if t.canUndo() {
		t.b.Key("U", t.undo)
	}
	if t.deciding() {
		others = append(others, kit.Button{Name: "hint", Label: "Hint", Icon: render.SymbolHint, Key: "H", Disabled: t.note.Only, OnClick: t.askHint})
	}
	if t.hotSeat() && t.inTheOpen() {
		others = append(others, t.secretsButton())
	}
	switch {
	case t.orders.advised.Kind != 0:
		return kit.Button{Name: "choosing", Label: "Choosing…", Disabled: true}, others
	case t.staged():
		if buttons := t.commitButtons(); buttons != nil && buttons[0].Kind == render.ButtonMain {
			main = kit.Button{Name: "confirm", Label: buttons[0].Label, OnClick: buttons[0].OnClick}
		}
		return main, others
	case t.mustDeclare():
	case t.selecting() && (t.choice.path[0].Kind == pick.PartSpot || t.choice.path[0].Kind == pick.DeclareSpot): // Enter must not end the turn by mistake
		return main, append(append(others, t.factionButtons()...), kit.Button{Name: "cancel", Label: "Cancel", OnClick: t.cancelStaged})
	}
	return t.mainButton(), slices.Concat(others, t.factionButtons(), t.sideButtons())
}

// factionButtons repeats the lit faction panels on the prompt line, where a player looks for a choice.
func (t *Table) factionButtons() (buttons []kit.Button) {
	for _, s := range t.here().Of(pick.FactionSpot) {
		f := t.board.Faction(s.Faction)
		button := t.button("choose/"+f.Key, f.Name, s)
		button.Icon = either(t.last().Kind == pick.DeclareSpot, render.SymbolWar, render.NoSymbol)
		buttons = append(buttons, button)
	}
	return buttons
}

func (t *Table) watchButtons() []kit.Button {
	p := &t.pace
	t.b.Key(kit.Enter, t.skip)
	return []kit.Button{
		{Name: "pause", Icon: either(p.paused, render.SymbolPlay, render.SymbolPause), Key: "P", Tip: "Pause the computer (P)", Selected: p.paused, OnClick: func() { p.paused = !p.paused }},
		{Name: "speed", Label: speedName(t.b.Settings().ComputerSpeed), Tip: "How fast the computer's turns are shown", OnClick: t.nextSpeed},
		{Name: "skip", Label: "Skip", Icon: render.SymbolSkip, Key: kit.Space, OnClick: t.skip},
	}
}

// sideButtons returns the decision's buttons other than the main one.
func (t *Table) sideButtons() (buttons []kit.Button) {
	tree, pass := t.choice.tree, pick.Button(rules.Action{Verb: rules.Pass})
	switch kind := t.view.Pending().Kind; {
	case tree.At(pick.Declare()) != nil:
		declare := t.button("declare", "War…", pick.Declare())
		declare.Icon, declare.Tip = render.SymbolWar, "Declare war, violate a neutral or intervene. Moving a block onto their land offers the same."
		buttons = append(buttons, declare)
	case tree.At(pass) == nil, t.note.Only:
	case kind == rules.Govern || kind == rules.CommitCommand:
		buttons = append(buttons, kit.Button{Name: "standing-pass", Label: "Keep passing…", OnClick: t.askStandingPass})
	case kind == rules.RevealTech:
		for tech := range t.telling().All() {
			buttons = append(buttons, t.button("reveal/"+t.board.Tech(tech).Key, "Reveal "+t.words.Tech(tech), pick.Vault(tech)))
		}
		if t.view.Pending().Type != 0 {
			buttons = append(buttons, kit.Button{Name: "keep-quiet", Label: "Not in this battle", Tip: "Reveal nothing, and do not ask again in this battle.", OnClick: t.keepQuiet})
		}
	}
	for i, s := range t.rootButtons() {
		if i > 0 || t.settingUp() {
			buttons = append(buttons, t.actionButton(s.Action))
		}
	}
	return buttons
}

// rootButtons lists the actions that are only a button, the most decisive first.
func (t *Table) rootButtons() []pick.Spot {
	spots := t.choice.tree.Of(pick.ButtonSpot)
	slices.SortStableFunc(spots, func(a, b pick.Spot) int { return int(b.Action.Verb) - int(a.Action.Verb) })
	return spots
}

// settingUp reports whether the player has starting forces left to place.
func (t *Table) settingUp() bool {
	d := t.view.Pending()
	return t.deciding() && (d.Kind == rules.PlaceCadres || d.Kind == rules.AddStrength && d.Count > 0)
}

func (t *Table) mainButton() kit.Button {
	if t.settingUp() {
		return kit.Button{Name: "suggest", Label: "Suggested set-up", Tip: "Place all the rest for me.", OnClick: t.takeAdvice}
	}
	if spots := t.rootButtons(); spots != nil {
		main := t.actionButton(spots[0].Action)
		if spots[0].Action.Verb != rules.Pass { // the prompt says what passing costs
			main.Tip = words.Caution(t.view, spots[0].Action)
		}
		return main
	}
	barred := func(verb rules.Verb) kit.Button {
		a := rules.Action{Verb: verb}
		return kit.Button{Name: "barred", Label: words.Action(t.view, a), Disabled: true, Tip: t.whyNot(a).Text}
	}
	switch kind := t.view.Pending().Kind; {
	case t.choice.tree.Spots() == nil:
	case kind == rules.CombatAction || kind == rules.TakeHit:
		if t.routine(t.legal()).Verb != 0 {
			return kit.Button{Name: "fight-on", Label: "Fight on", Icon: render.SymbolWar, OnClick: t.fightOn,
				Tip: "Fire and take hits for me this round, at the targets that I chose last. It never retreats or reveals."}
		}
	case !t.mayAdvise():
	case kind == rules.Govern:
		return barred(rules.Industry)
	case kind == rules.MoveBlocks || kind == rules.Produce || kind == rules.ChooseTargets:
		return barred(rules.Done)
	case kind != rules.Ultimatum && kind != rules.NameActiveAlly:
		return kit.Button{Name: "suggest", Label: "Choose for me", OnClick: t.takeAdvice}
	}
	return kit.Button{}
}

// speeds are the computer's speeds that the button goes through; 0 is without pauses.
var speeds = []float64{0.5, 1, 2, 4, 0}

func speedName(speed float64) string {
	return either(speed == 0, "Fastest", fmt.Sprintf("Speed %g×", speed))
}

func (t *Table) nextSpeed() {
	t.b.Change(func(s *config.Settings) {
		s.ComputerSpeed = speeds[(slices.Index(speeds, s.ComputerSpeed)+1)%len(speeds)]
	})
}
