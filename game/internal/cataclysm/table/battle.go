package table

import (
	"slices"
	"strconv"

	"triumph/game/internal/cataclysm/rules"
	"triumph/game/internal/cataclysm/words"
	"triumph/game/internal/english"
	"triumph/game/internal/ui/kit"
	"triumph/render"
)

const (
	dieSize       = 22
	verdictHeight = 22
)

// A battle is an operation's combats, before their dice are rolled.
type battle struct {
	rules.Battle
	area  rules.Area
	op    rules.OpKind
	sides [2]rules.Power
}

// tokens shows what a side brings: its units of the combat's class, and then its aircraft.
func (bt *battle) tokens(side rules.Side) (tokens []render.Token) {
	add := func(f rules.Force, kind rules.Counter) {
		for i := range f.Units {
			token := counter(bt.sides[side], kind, i < f.Upgraded)
			if f.Fortress && i == f.Units-1 {
				token = counter(bt.sides[side], rules.Fortress, false)
			}
			tokens = append(tokens, token)
		}
	}
	switch bt.op.Class() {
	case rules.Land:
		add(bt.Forces[side], rules.Army)
	case rules.Naval:
		add(bt.Forces[side], rules.Fleet)
	}
	add(bt.Aircraft[side], rules.AirForce)
	return tokens
}

// A corner is one side's part of a panel: who rolls what, and why.
type corner struct {
	name  string
	power rules.Power
	roll  rules.Roll     // with no faces, if it is yet to be made
	force []render.Token // its units, where they are known
}

func (c corner) height() float64 {
	return dieSize + 26 + lineHeight*float64(len(words.Items(c.roll.Throw)))
}

// buildOperation shows the operation under way: its odds before the dice, and its last combat after them.
func (d *desk) buildOperation(r *render.Rect) {
	op := &d.s.Operation
	if op.Kind == rules.NoOp {
		return
	}
	kit.CutTop(r, 4)
	d.heading(r, d.operationTitle(rules.Action{Op: op.Kind, Area: op.Target, Power: op.Victim, Atomic: op.Atomic}))
	switch d.s.Pending().Step {
	case rules.Augmenting, rules.Escorting, rules.NamingPrimary, rules.JoiningWar:
		d.buildBattle(r, battle{d.s.SupportedBattle(), op.Target, op.Kind, op.Primary})
	case rules.Supporting:
		d.buildBattle(r, battle{d.s.Battle(), op.Target, op.Kind, op.Primary})
	default:
		if e := d.story.latest(func(e *rules.Event) bool { return e.Kind == rules.Fought }, rules.Attacked); e != nil {
			d.buildRoll(r, e)
		}
	}
}

// ownSide returns the side of a combat that goes below: the one that a person has, or else the attacker.
func (d *desk) ownSide(sides [2]rules.Power) rules.Side {
	if d.plays(sides[rules.Defender]) && (!d.plays(sides[rules.Attacker]) || d.s.Decider() == sides[rules.Defender].Ideology()) {
		return rules.Defender
	}
	return rules.Attacker
}

func (d *desk) corners(sides [2]rules.Power, area rules.Area, rolls [2]rules.Roll, forces [2][]render.Token) []corner {
	both := [2]corner{
		{words.Short(sides[0]) + " attacks", sides[0], rolls[0], forces[0]},
		{english.Capital(d.words.Defender(sides[1], area)), sides[1], rolls[1], forces[1]},
	}
	own := d.ownSide(sides)
	return []corner{both[own.Other()], both[own]}
}

// buildBattle itemises both sides' throws, and gives the chance of each result.
func (d *desk) buildBattle(r *render.Rect, bt battle) {
	if air := rules.Compare(bt.Air); bt.HasAir && bt.op.Class() != rules.Air {
		d.note(r, "The aircraft fight first ("+words.Percent(air.Wins(rules.Attacker))+
			" to the attacker), which may change who has air superiority.")
	}
	outlookHeight := 4.0*lineHeight + 6
	if takes(bt.op) {
		outlookHeight += verdictHeight
	}
	corners := d.corners(bt.sides, bt.area, [2]rules.Roll{{Throw: bt.Main[0]}, {Throw: bt.Main[1]}},
		[2][]render.Token{bt.tokens(rules.Attacker), bt.tokens(rules.Defender)})
	room := d.buildCloth(r, bt.op.Class(), corners, outlookHeight, true)
	if takes(bt.op) {
		d.buildVerdict(kit.CutBottom(&room, verdictHeight), bt)
	}
	d.buildOutlook(room, rules.Compare(bt.Main), d.ownSide(bt.sides))
}

// buildVerdict gives the chance that the target changes hands, which a win alone may not bring about.
func (d *desk) buildVerdict(r render.Rect, bt battle) {
	label, odds := "You take it", bt.Holds()
	if d.ownSide(bt.sides) == rules.Defender {
		label, odds.Ways = "You hold it", odds.Of-odds.Ways
	}
	d.b.Tip("verdict", r, "It falls if the attacker is not beaten and has a unit left, and no defender remains. "+
		"A defender that can take its losses may stand.")
	d.b.Label(r, label, render.Bold, render.InkGold)
	d.b.Aligned(r, words.Percent(odds), render.Bold, render.InkGold, render.Right)
}

// buildCloth lays some corners out on baize, and returns room of a height beneath them.
func (d *desk) buildCloth(r *render.Rect, class rules.Class, corners []corner, foot float64, settled bool) render.Rect {
	height, surface := foot+12, render.Baize
	for _, c := range corners {
		height += c.height()
	}
	if class == rules.Naval || class == rules.Air {
		surface = render.BlueBaize
	}
	room := kit.CutTop(r, height)
	kit.CutTop(r, 6)
	d.b.Add(render.Panel{Rect: room, Surface: surface})
	d.halo("battle", room)
	room = render.R(room.X+8, room.Y+6, room.W-16, room.H-12)
	for _, c := range corners {
		d.buildCorner(kit.CutTop(&room, c.height()), c, settled)
	}
	return room
}

func (d *desk) buildCorner(r render.Rect, c corner, settled bool) {
	b := d.b
	name := kit.CutTop(&r, 20)
	b.Add(emblem(c.power, kit.CutLeft(&name, 18).Center(), 17))
	kit.CutLeft(&name, 4)
	b.Label(name, c.name, render.SmallBold, inkOf(c.power))
	row := kit.CutTop(&r, dieSize+2)
	d.buildDice(&row, c.roll, settled)
	if m := c.roll.Throw.Modifier(); m != 0 {
		b.Label(kit.CutLeft(&row, 26), words.Signed(m), render.Bold, render.InkPlain)
	}
	if c.roll.Faces[0] == 0 {
		for _, token := range slices.Backward(c.force) {
			b.Add(placed(token, kit.CutRight(&row, dieSize).Center(), dieSize-1))
		}
	} else if settled {
		b.Aligned(row, strconv.Itoa(c.roll.Score), render.Heading, render.InkGold, render.Right)
	}
	for _, item := range words.Items(c.roll.Throw) {
		line, ink := kit.CutTop(&r, lineHeight), render.InkWarning
		if item.Helps {
			ink = render.InkGood
		}
		b.Label(line, item.Reason, render.Small, render.InkPlain)
		b.Aligned(line, item.Amount, render.SmallBold, ink, render.Right)
	}
	b.Add(render.Box{Rect: render.R(r.X, r.Bottom()-2, r.W, 1), Ink: render.InkGold, Fade: 0.7})
}

// buildDice cuts room off the left of r for a roll's dice: blank if it is yet to be made, and else as they fall.
func (d *desk) buildDice(r *render.Rect, roll rules.Roll, settled bool) {
	for i, face := range roll.Faces {
		switch {
		case roll.Faces[0] == 0 && i < roll.Throw.Dice():
			slot := kit.Centered(kit.CutLeft(r, dieSize+3), dieSize, dieSize)
			d.b.Add(render.Box{Rect: slot.Inset(1), Radius: 4, Stroke: 1.5})
			d.b.Aligned(slot, "?", render.Bold, render.InkPlain, render.Center)
		case face != 0:
			die := render.Die{At: kit.CutLeft(r, dieSize+4).Center(), Size: dieSize, Pips: int(face)}
			if left := 1 - d.story.stage.Part/tumbling; !settled {
				die.Pips, die.Turn = 1+(int(left*9)+2*i)%6, 3*left*left
			}
			d.b.Add(die)
		}
	}
}

// buildOutlook gives the chance of winning, tying and losing, by the losses that each would bring.
func (d *desk) buildOutlook(r render.Rect, o rules.Outlook, own rules.Side) {
	b := d.b
	percent := func(ways int) string { return words.Percent(rules.Odds{Ways: ways, Of: o.Of}) }
	b.Tip("outlook", r, "The loser takes the winner's score divided by its own, rounded down, in losses. "+
		"A tie costs each side one. The three columns are the chances of 1 loss, 2, and 3 or more.")
	line := func(style render.Style, ink render.Ink, label, all string, parts ...string) {
		row := kit.CutTop(&r, lineHeight)
		b.Label(kit.CutLeft(&row, 44), label, style, ink)
		b.Aligned(kit.CutLeft(&row, 38), all, style, ink, render.Right)
		for i, cell := range kit.Columns(row, 3, 0)[:len(parts)] {
			b.Aligned(cell, parts[i], render.Small, render.InkMuted, render.Right)
		}
	}
	split := func(beaten rules.Side) []string {
		losses := o.Losses[beaten]
		return []string{percent(losses[1]), percent(losses[2]), percent(losses[3] + losses[4] + losses[5])}
	}
	kit.CutTop(&r, 4)
	line(render.Small, render.InkMuted, "Losses", "any", "1", "2", "3+")
	line(render.SmallBold, render.InkGood, "Win", percent(o.Wins(own).Ways), split(own.Other())...)
	line(render.SmallBold, render.InkPlain, "Tie", percent(o.Ties))
	line(render.SmallBold, render.InkDanger, "Lose", percent(o.Wins(own.Other()).Ways), split(own)...)
}

// buildRoll shows an event's dice, itemised, and what came of them.
func (d *desk) buildRoll(r *render.Rect, e *rules.Event) {
	settled := e != d.story.now() || d.story.settled()
	corners := []corner{{name: words.Short(e.Power), power: e.Power, roll: e.Rolls[0]}}
	switch e.Kind {
	case rules.Fought:
		corners = d.corners([2]rules.Power{e.Power, e.Other}, e.Area, e.Rolls, [2][]render.Token{})
	case rules.AbyssiniaFought:
		corners = append(corners, corner{name: "Abyssinia", roll: e.Rolls[1]})
	case rules.CivilWarFought, rules.ChinaFought:
		corners = nil
		for i, f := range []rules.Faction{rules.Left, rules.Right} {
			corners = append(corners, corner{name: english.Capital(d.words.Faction(e.Area, f)), roll: e.Rolls[i]})
		}
	case rules.AreaRolled:
		d.note(r, d.words.Event(*e).Text)
		return
	}
	text := d.words.Event(*e).Text
	room := d.buildCloth(r, e.Class, corners, kit.ParagraphHeight(text, render.Small, r.W-16)+4, settled)
	if kit.CutTop(&room, 4); settled {
		d.b.Paragraph(&room, text, render.Small, render.InkPlain)
	}
}
