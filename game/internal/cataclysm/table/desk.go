package table

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"triumph/game/internal/cataclysm/rules"
	"triumph/game/internal/cataclysm/words"
	"triumph/game/internal/english"
	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
	"triumph/render"
)

const (
	cupHeight  = 104
	lineHeight = 17
	// deskPrefix begins the name of a row that stands for something on the map or the cards as well.
	deskPrefix = "desk/"
)

// desk is the column beside the map: the cup, and under it the answers to the decision or the dice being rolled.
type desk struct {
	*Table
	scroll kit.Scroll
	noted  string // the guide's note that the camera has been moved for
}

func (d *desk) build(r render.Rect) {
	d.b.Panel(r, render.Leather)
	r = r.Inset(6)
	d.buildCup(kit.CutTop(&r, cupHeight))
	kit.CutTop(&r, 4)
	r.W += 4
	d.b.Scroll("desk", r, &d.scroll, func(room render.Rect) float64 {
		top := room.Y
		room.X, room.W, room.H = room.X+2, room.W+2, 10000
		kit.CutTop(&room, 3)
		if d.asked() {
			d.buildQuestion(&room)
		} else {
			d.buildNews(&room)
		}
		return room.Y - top
	})
}

// buildCup shows the cup, the counter that last came out of it or a reserve, and how near the turn is to its end.
func (d *desk) buildCup(r render.Rect) {
	b, shown := d.b, &d.story.shown
	b.Add(render.Panel{Rect: r, Surface: render.Baize})
	d.halo("cup", r)
	r = r.Inset(6)
	d.buildCrises(kit.CutBottom(&r, 22))
	cup := kit.CutLeft(&r, 56)
	b.Target(kit.Target{
		Name: "cup", Rect: cup, Tip: english.Count(shown.inCup(), "counter") + " in the cup. Click to see them.",
		OnClick: func() { d.seat.OpenTab("Cup") },
	})
	b.Add(render.Icon{Rect: kit.Centered(kit.CutTop(&cup, 48), 48, 48), Symbol: render.SymbolCup, Ink: render.InkGold})
	b.Aligned(cup, strconv.Itoa(shown.inCup()), render.Bold, render.InkPlain, render.Center)
	kit.CutLeft(&r, 6)
	e := d.story.latest(isChit, rules.ActionsEnded)
	if e == nil {
		text := [...]string{"The powers fill the cup.", "The cup is full.", "The cup is emptied."}[shown.Phase]
		b.Label(kit.CutTop(&r, 30), words.Title(shown.Phase), render.Heading, render.InkGold)
		b.Paragraph(&r, text, render.Small, render.InkPlain)
		return
	}
	b.Tip("drawn", r, words.Use(e.Counter))
	token := placed(counter(e.Power, e.Counter, false), kit.CutLeft(&r, 54).Center(), 48)
	if e == d.story.now() {
		left := max(0, 1-2*d.story.stage.Part)
		token.At.X, token.Lift, token.Fade = token.At.X-56*left*left, 2*left, left*left
	}
	b.Add(token)
	kit.CutLeft(&r, 4)
	caption := "Drawn"
	if e.Kind == rules.Interrupted {
		caption = "From reserve"
	}
	b.Label(kit.CutTop(&r, 16), caption, render.Small, render.InkMuted)
	if e.Power != rules.Nobody {
		b.Label(kit.CutTop(&r, 20), words.Short(e.Power), render.Bold, inkOf(e.Power))
	}
	b.Paragraph(&r, english.Capital(d.words.Counter(e.Counter)), render.SmallBold, render.InkPlain)
}

func isChit(e *rules.Event) bool { return e.Kind == rules.Drew || e.Kind == rules.Interrupted }

func (d *desk) buildCrises(r render.Rect) {
	b, shown := d.b, &d.story.shown
	events := d.board.Setup.CrisisMarkers - 1
	text, ink := fmt.Sprintf("%d of %d crises", shown.Crises, events), render.InkPlain
	tip := "After the third crisis comes Sudden Death, when the last Crisis marker may end the turn."
	if shown.SuddenDeath() {
		text, ink = "Sudden Death", render.InkWarning
		tip = "The next Crisis marker ends the turn."
		if powers := shown.Prolonging(); powers != 0 {
			tip = "The next Crisis marker would not yet end the turn, because of the counters that " +
				d.words.Powers(powers) + " still have in the cup."
		}
	}
	b.Tip("crises", r, tip)
	for i := range events {
		slot := kit.Centered(kit.CutLeft(&r, 22), 19, 19)
		if i < int(shown.Crises) {
			b.Add(placed(counter(rules.Nobody, rules.CrisisMarker, false), slot.Center(), slot.W))
		} else {
			b.Add(render.Box{Rect: slot, Ink: render.InkMuted, Stroke: 1, Radius: 3, Fade: 0.3})
		}
	}
	kit.CutLeft(&r, 6)
	b.Label(r, text, render.SmallBold, ink)
}

// halo lights a part of the table that a guide speaks of.
func (t *Table) halo(key string, r render.Rect) {
	for _, thing := range t.seat.Note().Things {
		if thing == "panel "+key {
			t.b.Add(render.Halo{Rect: r, Glow: render.GlowHint})
		}
	}
}

// buildNews shows the crisis and the last dice of the counter in play.
func (d *desk) buildNews(r *render.Rect) {
	d.buildCrisis(r)
	rolled := func(e *rules.Event) bool { return e.Rolls[0].Faces[0] != 0 && e.Kind != rules.CrisisRolled }
	if e := d.story.latest(rolled, rules.Drew, rules.Interrupted, rules.TurnBegan); e != nil {
		d.buildRoll(r, e)
	}
}

func (d *desk) buildCrisis(r *render.Rect) {
	isCrisis := func(e *rules.Event) bool { return e.Kind == rules.CrisisRolled }
	e := d.story.latest(isCrisis, rules.Drew, rules.Interrupted, rules.ActionsEnded)
	if e == nil {
		return
	}
	crisis := &d.board.Crises[e.N]
	text, inside := d.words.Crisis(crisis), r.W-20
	height := kit.ParagraphHeight(crisis.Name, render.Heading, inside) + kit.ParagraphHeight(text, render.Body, inside)
	sheet := kit.CutTop(r, height+42)
	kit.CutTop(r, kit.Gap)
	d.b.Add(render.Panel{Rect: sheet, Surface: render.Paper})
	sheet, d.b.OnPaper = sheet.Inset(10), true
	d.b.Label(kit.CutTop(&sheet, 20), "CRISIS", render.Caption, render.InkDanger)
	d.b.Paragraph(&sheet, crisis.Name, render.Heading, render.InkPlain)
	d.b.Paragraph(&sheet, text, render.Body, render.InkPlain)
	d.b.OnPaper = false
}

// buildQuestion shows what there is to know about the decision, and its answers.
func (d *desk) buildQuestion(r *render.Rect) {
	task := d.s.Pending()
	switch {
	case d.draft.verb() == rules.Convert:
		d.buildConversion(r)
	case d.draft.verb() == rules.Attack:
		d.buildAttack(r)
	case task.Step == rules.Interrupting:
		d.buildInterrupts(r)
	default:
		d.buildCrisis(r)
		d.note(r, d.briefing())
		for _, o := range d.options() {
			d.buildOption(r, o)
		}
		d.buildOperation(r)
		if task.Step == rules.Building {
			d.buildForces(r, task.Power)
		}
	}
}

func (d *desk) note(r *render.Rect, text string) {
	if text != "" {
		d.b.Paragraph(r, text, render.Small, render.InkPlain)
		kit.CutTop(r, 6)
	}
}

func (d *desk) heading(r *render.Rect, text string) {
	d.b.Paragraph(r, text, render.SmallBold, render.InkGold)
	kit.CutTop(r, 3)
}

// briefing says what a decision hangs on, where its answers do not.
func (d *desk) briefing() string {
	s, task := d.s, d.s.Pending()
	accept := rules.Action{Verb: rules.Accept}
	switch task.Step {
	case rules.TakingFlag:
		return "A flag is one political action. The test passes " + words.Check(d.preview(accept).Check) + "\n" +
			d.words.AboutStability(s, task.Power)
	case rules.Opportunity:
		return words.Check(d.preview(accept).Check) + " " + d.words.Provocation(*d.preview(accept))
	case rules.Building:
		return d.room(task.Power)
	case rules.Reserving:
		if s.Powers[task.Power].Box[rules.Resource] > 0 {
			return "The resource that you kept is lost unless it is the reserve."
		}
		return "A reserve can be played before any draw, and so at the time of your choosing."
	case rules.Answering:
		return strings.TrimSpace("Each side keeps what it holds. " + d.words.Standings(s) + " " + d.finality())
	case rules.JoiningWar:
		return english.Capital(d.words.Power(task.Power)) + " is at " + words.Plain(s.Powers[task.Power].Commitment) +
			". " + d.words.AboutStability(s, task.Power)
	case rules.Yielding:
		combat := &s.Operation.Combat
		cost := english.Count(int(combat.Losses[task.N]), "loss")
		if combat.Losses[task.N] >= combat.Steps[task.N] {
			cost += ", which none of these units survives"
		}
		return "Standing costs " + cost + ". Retreating saves one, and gives up the field."
	case rules.Holding:
		if !s.Drawn.Counter.IsFlag() && len(d.choice.Made) == 0 {
			return d.aboutDrawn()
		}
	}
	return ""
}

// finality warns if accepting the armistice on offer, with those of this seat that have yet to answer, ends the game.
func (t *Table) finality() string {
	return t.words.Finality(t.s, t.s.Truce.Offering, t.s.Truce.Accepting|t.s.Decider().Powers())
}

// buildForces shows what a power has, so that it can see what it lacks.
func (d *desk) buildForces(r *render.Rect, p rules.Power) {
	var placed, waiting rules.ByCounter[uint8]
	for u := range d.s.UnitsOf(p) {
		placed[d.s.Units[u].Type]++
	}
	for c := rules.Army; c <= rules.Offensive; c++ {
		waiting[c] = uint8(d.s.Waiting(p, c))
	}
	kit.CutTop(r, 6)
	d.buildCounters(r, "On the map", "placed", p, placed)
	d.buildCounters(r, "To come", "waiting", p, waiting)
}

func (d *desk) aboutDrawn() string {
	chit := d.s.Drawn
	if chit.Counter == rules.Offensive {
		return "It gives " + english.Count(d.s.Level(chit.Power).Actions, "military action") +
			", to attack, deploy, send aid or, at war, build."
	}
	return words.Use(chit.Counter)
}

func (d *desk) room(p rules.Power) string {
	return fmt.Sprintf("%d of %d counters are in play.", d.s.InPlay(p), d.s.Limit(p))
}

// buildInterrupts asks once for all the seat's powers that are ready, and says why (14).
func (d *desk) buildInterrupts(r *render.Rect) {
	d.heading(r, "Play a reserve now?")
	shared := ^rules.Alarms(0)
	for _, p := range d.orders.ready() {
		shared &= d.orders.of(p).Why(p)
	}
	if shared &= rules.AlarmPhase | rules.AlarmSuddenDeath; shared != 0 {
		d.note(r, words.Alarms(shared))
	}
	for _, p := range d.orders.ready() {
		held := d.s.Powers[p].Reserve
		o := option{
			spot: named("interrupt", p), token: counter(p, held, false), tip: words.Use(held),
			label: words.Adjective(p) + " " + d.words.Counter(held), click: func() { d.orders.interrupt(p) },
		}
		if p == d.s.Pending().Power {
			o.spot = use(rules.Interrupt)
		}
		d.buildOption(r, o)
		if why := d.orders.of(p).Why(p) &^ shared; why != 0 {
			d.note(r, words.Alarms(why))
		}
	}
	kit.CutTop(r, 4)
	d.b.Paragraph(r, "If you wait, the Interrupt button on its card works at any time.", render.Small, render.InkMuted)
}

func (d *desk) buildConversion(r *render.Rect) {
	b, a, p := d.b, d.draft.chosen.Action, d.s.Pending().Power
	adjust := func(offensives int, keep bool) func() {
		w, legal := d.draft.conversion(offensives, keep)
		if !legal {
			return nil
		}
		return func() { d.draft.chosen = w }
	}
	n := int(a.N)
	d.heading(r, english.Count(int(d.s.Powers[p].Box[rules.Resource]), "resource")+" to spend")
	for _, part := range []struct {
		kind       rules.Counter
		noun       string
		count      int
		less, more func()
	}{
		{rules.Army, "build", words.Builds(d.s, a), adjust(n+1, a.Keep), adjust(n-1, a.Keep)},
		{rules.Offensive, "offensive", n, adjust(n-1, a.Keep), adjust(n+1, a.Keep)},
	} {
		row := kit.CutTop(r, 30)
		kit.CutTop(r, 4)
		b.Add(placed(counter(p, part.kind, false), kit.CutLeft(&row, 32).Center(), 26))
		b.ButtonsRight(&row,
			kit.Button{Name: "less/" + part.noun, Icon: render.SymbolMinus, Disabled: part.less == nil, OnClick: part.less},
			kit.Button{Name: "more/" + part.noun, Icon: render.SymbolPlus, Disabled: part.more == nil, OnClick: part.more})
		b.Label(row, english.Count(part.count, part.noun), render.Bold, render.InkPlain)
	}
	keep := adjust(n, !a.Keep)
	if keep == nil {
		keep = adjust(n-1, !a.Keep)
	}
	b.Checkbox(kit.CutTop(r, 28), kit.Checkbox{
		Name: "keep", Label: "Keep one for next turn", On: a.Keep, Disabled: keep == nil, OnChange: func(bool) { keep() },
		Tip: "It must then take the place of a reserve.",
	})
	kit.CutTop(r, 6)
	level := d.s.Level(p)
	d.note(r, "The rate is "+words.Rate(level)+", rounded down. A resource may instead be an offensive, of "+
		english.Count(level.Actions, "action")+".")
	d.note(r, d.room(p)+" Fleets and upgrades cost 2 builds, and other units 1.")
	if extra := int(d.s.Pending().N); extra > 0 {
		d.note(r, "War industry will add "+english.Count(extra, "offensive")+", as far as markers last.")
	}
	d.buildForces(r, p)
}

// buildAttack lists the units that could make the attack being drafted, and then its odds.
func (d *desk) buildAttack(r *render.Rect) {
	a := d.draft.chosen.Action
	d.heading(r, d.operationTitle(a))
	sent, listed := force(d.s, a), map[group]int{}
	for _, g := range d.draft.candidates(d.s) {
		listed[g]++
		on, row := listed[g] <= sent[g], kit.CutTop(r, 24)
		d.b.Add(placed(counter(g.power, g.kind, g.upgraded), kit.CutRight(&row, 24).Center(), 21))
		d.b.Checkbox(row, kit.Checkbox{
			Name: fmt.Sprint("send/", g.spot(d.board), "/", listed[g]), Label: d.board.Areas[g.area].Name, On: on,
			Tip: d.groupName(g), OnChange: func(add bool) {
				if add {
					d.send(g, sent[g]+1)
				} else {
					d.send(g, sent[g]-1)
				}
			},
		})
	}
	kit.CutTop(r, 6)
	preview := d.preview(a)
	sides := [2]rules.Power{d.s.Pending().Power, preview.Defender}
	d.buildBattle(r, battle{area: a.Area, op: a.Op, sides: sides, Battle: preview.Supported})
	if alone := success(a.Op, preview.Alone); alone.Percent() != success(a.Op, preview.Supported).Percent() {
		d.note(r, "That is if both sides send all the support they can. With none, "+
			words.Percent(alone)+" "+purpose(a.Op)+".")
	}
	if preview.Checked {
		d.note(r, "A Democracy must first pass a check. "+words.Check(preview.Check))
	}
	if int(d.s.Command.Left) > a.Op.Cost() {
		d.note(r, "You may then add spare actions, for +1 each.")
	}
	d.b.Paragraph(r, d.words.Provocation(*preview), render.Small, render.InkWarning)
}

func (d *desk) send(g group, n int) {
	if !d.draft.send(d.s, g, n) {
		d.seat.Refuse(match.Line{Text: "The operation cannot do without that unit.", Rule: "9.1"})
	}
}

func (d *desk) operationTitle(a rules.Action) string {
	return d.operationName(a) + ": " + d.board.Areas[a.Area].Name
}

func (d *desk) operationName(a rules.Action) string {
	switch {
	case a.Atomic:
		return "Atomic bombing"
	case a.Power != rules.Nobody:
		return "Surprise " + words.Operation(a.Op)
	}
	return english.Capital(words.Operation(a.Op))
}

func (d *desk) groupName(g group) string {
	return english.Capital(words.Adjective(g.power) + " " + cmp.Or(d.words.Kind(g.kind, g.upgraded), "army"))
}
