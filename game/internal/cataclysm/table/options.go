package table

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"triumph/game/internal/cataclysm/rules"
	"triumph/game/internal/cataclysm/words"
	"triumph/game/internal/english"
	"triumph/game/internal/ui/choice"
	"triumph/game/internal/ui/kit"
	"triumph/render"
)

// An option is a row of the desk. It stands for a spot, which may be on the map as well.
type option struct {
	spot   spot
	action rules.Action // one that it leads to; if it is not lit, one that it would
	token  render.Token
	label  string
	figure string // at the right, like "56%"
	detail string // on a second line
	// provokes goes on the second line too.
	provokes rules.PowerSet
	tip      string
	click    func() // in place of a click on the spot
}

// onPrompt lists the verbs whose buttons are on the prompt line.
var onPrompt = []rules.Verb{
	rules.Done, rules.Pass, rules.Accept, rules.Decline, rules.Resolve, rules.Reject, rules.Postpone, rules.ToCup,
	rules.Reserve, rules.Interrupt,
}

// options lists the next clicks. Those that the decision usually has are there even if they are not lit, to say why.
func (d *desk) options() []option {
	made := d.choice.Made
	var options []option
	add := func(at spot, a rules.Action) {
		prompted := at == use(a.Verb) && slices.Contains(onPrompt, a.Verb)
		if !prompted && !slices.ContainsFunc(options, func(o option) bool { return o.spot == at }) {
			options = append(options, option{spot: at, action: a})
		}
	}
	for _, a := range d.usual() {
		add(clicks(d.s, a)[len(made)], a)
	}
	for _, w := range d.choice.After(made...) {
		add(w.Clicks[len(made)], w.Action)
	}
	for i := range options {
		d.describe(&options[i])
	}
	if len(options) > 0 && options[0].spot.Kind() == "war" {
		slices.SortFunc(options, func(x, y option) int { return cmp.Compare(x.action.Powers, y.action.Powers) })
	}
	// Targets go from the best chance down, and other places by name.
	first := slices.IndexFunc(options, func(o option) bool { return o.spot.Kind() == "area" })
	if first >= 0 {
		slices.SortStableFunc(options[first:], d.compare)
	}
	return options
}

func (d *desk) compare(x, y option) int {
	if x.spot.Kind() != "area" || y.spot.Kind() != "area" {
		return cmp.Compare(y.spot.Kind(), x.spot.Kind())
	}
	if x.figure != "" {
		return cmp.Or(cmp.Compare(d.chance(y.action), d.chance(x.action)), cmp.Compare(x.label, y.label))
	}
	return cmp.Compare(x.label, y.label)
}

// usual lists an action for each row that the decision always has.
func (d *desk) usual() (actions []rules.Action) {
	task, made := d.s.Pending(), d.choice.Made
	switch {
	case task.Step == rules.Building, slices.Equal(made, []spot{use(rules.Build)}):
		for c := rules.Army; c <= rules.StrategicUpgrade; c++ {
			actions = append(actions, rules.Action{Verb: rules.Build, Counter: c})
		}
	case len(made) > 0:
	case task.Step == rules.Commanding:
		return []rules.Action{{Verb: rules.Deploy}, {Verb: rules.Intervene}, {Verb: rules.Build, Counter: rules.Army}}
	case task.Step == rules.Holding && d.s.Drawn.Counter.IsFlag():
		return d.usualPolicies(task.Power)
	}
	return actions
}

func (d *desk) usualPolicies(p rules.Power) []rules.Action {
	rival := (p.Opposing() & d.s.Active() &^ d.s.Powers[p].Enemies).First()
	actions := []rules.Action{
		{Policy: rules.Diplomacy}, {Policy: rules.Escalation}, {Policy: rules.Propaganda}, {Policy: rules.Maneuvers},
		{Policy: rules.Declaration, Powers: rules.Only(rival)}, {Policy: rules.Pressure, Power: rival},
	}
	if partners := p.Ideology().Powers() & d.s.Active() &^ d.s.Friends(p); partners != 0 {
		alliance := rules.Action{Policy: rules.Alliance}
		if d.s.Allied&partners == 0 {
			alliance.Power = partners.First()
		}
		actions = append(actions, alliance)
	}
	for i := range actions {
		actions[i].Verb = rules.Attempt
	}
	return actions
}

var policySymbols = map[rules.Policy]render.Symbol{
	rules.Alliance: render.SymbolRings, rules.Declaration: render.SymbolWar, rules.Diplomacy: render.SymbolFlag,
	rules.Escalation: render.SymbolIndustry, rules.Maneuvers: render.SymbolArrow, rules.Pressure: render.SymbolTarget,
	rules.Propaganda: render.SymbolSound,
}

// describe fills an option in from its spot and its action.
func (d *desk) describe(o *option) {
	p, lit := d.s.Pending().Power, d.choice.IsLit(o.spot)
	if lit {
		o.action = d.choice.Lit[o.spot]
	}
	if verb := o.action.Verb; lit && (verb == rules.Attempt || verb == rules.Attack) {
		o.action = d.likeliest(o.spot)
		o.figure = fmt.Sprint(d.chance(o.action), "%")
	}
	a := o.action
	switch o.label = d.words.Deed(d.s, a); o.spot.Kind() {
	case "area":
		area := areaOf(d.board, o.spot)
		if o.label = d.board.Areas[area].Name; o.figure != "" { // a target, under the sign of whoever would lose it
			o.token = emblem(cmp.Or(d.s.Controller(area), d.s.Areas[area].Base), render.Point{}, 0)
		}
		if a.Verb == rules.Attack {
			o.detail = attackNote(a)
		}
	case "unit":
		g := groupOf(d.s, a.Unit)
		o.token, o.label, o.detail = counter(g.power, g.kind, g.upgraded), d.groupName(g), "in "+d.words.Area(g.area)
		if a.Verb == rules.Commit && d.s.Pending().Step == rules.Supporting {
			o.detail += d.withSupport(a.Unit)
		}
	case "build":
		d.describeBuild(o)
	case "reserve", "pile":
		o.token, o.label = counter(p, a.Counter, false), english.Capital(d.words.Counter(a.Counter))
		o.detail, o.tip = words.Pile(a.Pile), words.Use(a.Counter)
		if n := d.s.Powers[p].Box[a.Counter]; a.Verb == rules.Reserve && n > 1 {
			o.label += fmt.Sprintf(" (one of %d)", n)
		}
	case "policy":
		o.token.Symbol, o.label = cmp.Or(policySymbols[a.Policy], render.SymbolStar), words.Policy(a.Policy)
		o.tip = d.words.Effect(d.s, rules.Action{Policy: a.Policy})
	case "power":
		o.token, o.label = emblem(a.Power, render.Point{}, 0), words.Short(a.Power)
	case "war":
		o.token, o.label = emblem(a.Powers.First(), render.Point{}, 0), english.Capital(d.words.Powers(a.Powers))
	case "posture":
		o.label, o.detail, _ = strings.Cut(d.words.AboutPosture(a.Posture), ": ")
	case "op":
		d.describeOperation(o)
	case "faction":
		o.label = "Aid " + d.words.Faction(a.Area, a.Faction)
	case "from":
		o.label = "Take it from " + d.words.Area(a.From)
	case "augment":
		battle := d.s.SupportedBattle()
		battle.Main[rules.Attacker][rules.FromAugmentation] += int8(a.N)
		o.figure = words.Percent(success(d.s.Operation.Kind, battle))
	case "offer":
		o.detail = d.words.Finality(d.s, a.Powers, a.Ideology.Powers())
	case "use":
		o.token.Symbol, o.label, o.tip = uses[a.Verb].symbol, uses[a.Verb].label, uses[a.Verb].tip
	}
	if lit {
		d.addStakes(o)
	}
}

var uses = map[rules.Verb]struct {
	symbol     render.Symbol
	label, tip string
}{
	rules.Deploy:       {render.SymbolArrow, "Deploy", "Move any of this power's units, any distance."},
	rules.Intervene:    {render.SymbolCrate, "Send aid", "Back one side of a civil war. If it wins, the country may be yours."},
	rules.Build:        {render.SymbolIndustry, "Build", "At war, each action is one build."},
	rules.Offer:        {render.SymbolPeace, "Offer an armistice", "Once a turn, and free. The counter is still yours to play."},
	rules.Remilitarize: {render.SymbolStar, "The Rhineland", "Remilitarize it, so that Germany can mobilize."},
	rules.Withdraw:     {render.SymbolUndo, "Withdraw it", "It leaves the map, and arrives again like a new unit."},
}

// attackNote says how an operation differs from a plain land attack.
func attackNote(a rules.Action) string {
	var notes []string
	if a.Op != rules.LandOp {
		notes = append(notes, words.Operation(a.Op))
	}
	if a.Power != rules.Nobody {
		notes = append(notes, "starts a war")
	}
	return strings.Join(notes, ", ")
}

// withSupport says what one more unit would make of its side's chance.
func (d *desk) withSupport(u rules.Unit) string {
	op := d.s.Operation.Kind
	odds := success(op, d.s.BattleWith(u))
	if rules.Side(d.s.Pending().N) == rules.Attacker {
		return ": " + words.Percent(odds) + " " + purpose(op)
	}
	odds.Ways = odds.Of - odds.Ways
	return ": " + words.Percent(odds) + " to hold"
}

func (d *desk) describeBuild(o *option) {
	p, c := d.s.Pending().Power, o.action.Counter
	facts := d.board.Counters[c]
	o.token, o.label = counter(p, c, false), english.Capital(d.words.Counter(c))
	o.figure = fmt.Sprint(facts.Cost)
	o.tip = fmt.Sprintf("%s\nIt costs %s. The force pool has %d.", words.Use(c), english.Count(facts.Cost, "build"),
		d.s.Available(p, c))
	if facts.Delayed {
		o.tip += " It arrives next turn."
	}
}

func (d *desk) describeOperation(o *option) {
	a := o.action
	o.label = d.operationName(a)
	var seas []string
	for _, sea := range a.Via {
		if sea != rules.NoArea {
			seas = append(seas, d.words.Area(sea))
		}
	}
	if len(seas) > 0 {
		o.detail = "by " + english.List(seas)
	} else if a.Power != rules.Nobody {
		o.detail = "against " + d.words.Power(a.Power)
	}
}

// addStakes gives a lit option its odds and whom it provokes, if those do not wait on a later click.
func (d *desk) addStakes(o *option) {
	a := o.action
	ways := d.choice.After(append(slices.Clone(d.choice.Made), o.spot)...)
	if len(ways[0].Clicks) > len(d.choice.Made)+1 && (o.spot.Kind() == "policy" || o.spot.Kind() == "use") {
		if o.figure != "" && slices.ContainsFunc(ways, func(w way) bool { return d.chance(w.Action) != d.chance(a) }) {
			o.figure = "up to " + o.figure
		}
		return
	}
	if stakes := d.stakes(o.spot); stakes != "" {
		o.provokes = d.preview(a).Provokes | d.preview(a).ThenProvokes
		o.tip = strings.TrimSpace(o.tip + "\n" + stakes)
	}
}

// stakes gives the odds of the best action that a lit spot leads to, and whom it provokes.
func (t *Table) stakes(next spot) string {
	if !slices.Contains([]rules.Verb{rules.Attempt, rules.Attack, rules.Intervene, rules.Remilitarize}, t.choice.Lit[next].Verb) {
		return ""
	}
	a := t.likeliest(next)
	preview := t.preview(a)
	provocation := t.words.Provocation(*preview)
	switch {
	case a.Verb == rules.Attack:
		return fmt.Sprintf("%s: %d%% %s.\n%s", t.desk.operationName(a), t.chance(a), purpose(a.Op), provocation)
	case preview.Checked:
		return words.Check(preview.Check) + "\n" + provocation
	}
	return provocation
}

// hovered returns the spot under the pointer, on the map or the desk.
func (t *Table) hovered() spot { return choice.Spot(strings.TrimPrefix(t.b.Hovered(), deskPrefix)) }

func (d *desk) buildOption(r *render.Rect, o option) {
	b, lit := d.b, d.choice.IsLit(o.spot) || o.click != nil
	pictured := o.token != render.Token{}
	width := r.W - 12 - render.Bold.Width(o.figure) - 4
	if pictured {
		width -= 28
	}
	details := kit.ParagraphHeight(o.detail, render.Small, width)
	if o.detail == "" {
		details = 0
	}
	if o.provokes != 0 {
		details += lineHeight
	}
	row := kit.CutTop(r, kit.ParagraphHeight(o.label, render.Body, width)+details+8)
	kit.CutTop(r, 3)
	d.buildPlate(row, o, lit)
	row = render.R(row.X+6, row.Y+4, row.W-12, row.H-8)
	ink, figureInk := render.InkPlain, render.InkGold
	if !lit {
		ink, figureInk, o.token.Dull = render.InkMuted, render.InkMuted, true
	}
	if pictured {
		slot := kit.Centered(kit.CutLeft(&row, 24), 18, 18)
		kit.CutLeft(&row, 4)
		if o.token.Side == 0 {
			b.Add(render.Icon{Rect: slot, Symbol: o.token.Symbol, Ink: figureInk})
		} else {
			b.Add(placed(o.token, slot.Center(), 23))
		}
	}
	b.Aligned(render.R(row.X, row.Y, row.W, 20), o.figure, render.Bold, figureInk, render.Right)
	text := render.R(row.X, row.Y, width, row.H)
	b.Paragraph(&text, o.label, render.Body, ink)
	if o.detail != "" {
		b.Paragraph(&text, o.detail, render.Small, render.InkMuted)
	}
	if o.provokes != 0 {
		line := render.R(text.X, text.Y, row.W, lineHeight)
		b.Label(kit.CutLeft(&line, 56), "provokes", render.Small, render.InkWarning)
		buildPowers(b, line, o.provokes)
	}
}

// buildPowers names some powers if there is room, and otherwise shows their signs.
func buildPowers(b *kit.Builder, r render.Rect, powers rules.PowerSet) {
	var names []string
	for p := range powers.All() {
		names = append(names, words.Short(p))
	}
	if text := strings.Join(names, ", "); render.Small.Width(text) <= r.W {
		b.Label(r, text, render.Small, render.InkPlain)
		return
	}
	buildEmblems(b, &r, powers, 15)
}

// buildPlate adds an option's target, and what it stands on.
func (d *desk) buildPlate(row render.Rect, o option, lit bool) {
	target := kit.Target{Label: o.label, Rect: row, Tip: o.tip, Guarded: true}
	glow := d.offer(&target, o.spot)
	if kind := o.spot.Kind(); kind == "area" || kind == "unit" {
		target.Name = deskPrefix + target.Name
	}
	if o.click != nil {
		target.OnClick, target.Data = o.click, o.spot
	}
	if !lit && d.b.Hovered() == target.Name {
		target.Tip = strings.TrimSpace(target.Tip + "\n" + d.whyNot(o.spot).Text)
	}
	hovered := d.b.Target(target)&render.Hovered != 0
	if !lit {
		return
	}
	d.b.Add(render.Panel{Rect: row, Surface: render.Plate})
	outline := render.Box{Rect: row, Ink: render.InkGold, Stroke: 1, Radius: 4, Fade: 0.55}
	if hovered || d.hovered() == o.spot {
		outline.Stroke, outline.Fade = 2, 0
	}
	if glow == render.GlowHint {
		d.b.Add(render.Halo{Rect: row.Inset(2), Glow: glow})
	} else if !d.seat.Note().Only {
		d.b.Add(outline)
	}
}

// buildEmblems cuts room off the left of r for some powers' signs.
func buildEmblems(b *kit.Builder, r *render.Rect, powers rules.PowerSet, size float64) {
	for p := range powers.All() {
		b.Add(emblem(p, kit.CutLeft(r, size+2).Center(), size))
	}
}
