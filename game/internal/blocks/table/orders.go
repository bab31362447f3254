package table

import (
	"cmp"
	"slices"

	"triumph/game/internal/blocks"
	"triumph/game/internal/blocks/table/pick"
	"triumph/game/internal/match"
	"triumph/rules"
	"triumph/rules/board"
)

// orders are the choices that players have left to the table.
type orders struct {
	*Table
	sides [board.Neutral + 1]standing
	// advised is the decision that the computer's advice is answering.
	advised rules.Decision
	advice  *match.Thought
	// lastPlacement is all that is left of a suggested set-up. It would pass the turn, so it waits for the player.
	lastPlacement rules.Action
}

// standing is one faction's standing orders.
type standing struct {
	fightOn   battleRound // the round that "Fight on" was pressed in
	keepQuiet battleRound // the battle in which it reveals nothing
	// targets is the class that each type was last told to fire at.
	targets [board.Militia + 1]board.Class
	pass    standingPass
	after   afterBattle
}

// battleRound names one round of one battle.
type battleRound struct{ battle, round int }

func (o *orders) remember(v *rules.View, a rules.Action) {
	o.noteRebasing(v.Pending(), a)
	if a.Verb == rules.Fire {
		o.sides[v.Pending().Faction].targets[v.Block(a.Block).Type] = a.Class
	}
}

// undone ends the orders of the seat that has gone back, or after a take-back
// everybody's. It keeps what was learnt about targets.
func (o *orders) undone(everybody bool) {
	o.advised, o.advice = rules.Decision{}, nil
	for i, side := range o.sides {
		if f := board.FactionID(i); everybody || o.view.Pending().Seat.Plays(f) {
			o.sides[f] = standing{targets: side.targets}
			if side.after.always {
				o.sides[f].after = side.after
			}
			o.queues.sides[f].running = false
		}
	}
}

// takeOver ends the orders that would make a faction's turns for it.
func (o *orders) takeOver(f board.FactionID) {
	o.sides[f].pass, o.queues.sides[f].running = standingPass{}, false
}

// away reports whether a seat will not be asked anything for now: its next turn
// is covered by orders, or it has no card to play.
func (o *orders) away(who rules.Seat) bool {
	public := o.viewOf(rules.Public)
	d := public.Pending()
	if d.Kind != rules.Govern && d.Kind != rules.CommitCommand {
		return false
	}
	for f := range who.Factions().All() {
		idle := d.Faction != f && (d.Seat == who || public.Faction(f).HandSize == 0)
		if !idle && !o.queues.runs(f) && !o.keepsPassing(f) {
			return false
		}
	}
	return true
}

// battleRound returns the round being fought, telling battles apart by the event that began them.
func (o *orders) battleRound() battleRound {
	for i, e := range slices.Backward(o.match.Events(match.Public, 0)) {
		if opensBattle(*blocks.Event(e)) {
			return battleRound{i + 1, o.viewOf(rules.Public).Battle().Round}
		}
	}
	return battleRound{battle: -1}
}

// automatic plays what a person need not be asked, and reports whether it did.
func (o *orders) automatic() bool {
	d := o.view.Pending()
	if o.deciding() && o.mover.followDetour() {
		return true
	}
	if sameTurn(o.advised, d) && o.advised.Nation == d.Nation && o.mayAdvise() {
		return o.followAdvice()
	}
	o.advised, o.advice = rules.Decision{}, nil
	if d.Kind == rules.Govern && o.queues.runs(d.Faction) {
		o.queues.playNext()
		return true
	}
	legal := o.legal()
	if len(legal) == 0 || o.lastPlacement.Verb != 0 {
		return false
	}
	a := o.forced(legal)
	if o.note.Only && slices.Contains(o.note.Actions, a) { // the lesson waits for the player to do it
		a = rules.Action{}
	}
	a = cmp.Or(a, o.ordered(legal))
	return a.Verb != 0 && o.apply(a)
}

// legal returns the answers to the decision that the view on show may know of.
func (o *orders) legal() []rules.Action {
	if o.deciding() {
		return o.view.Legal(nil)
	}
	return o.publicActions()
}

// forced returns the only real answer to the decision, unless skipping the
// question would tell a rival something or cost the player a chance to undo.
func (o *orders) forced(legal []rules.Action) rules.Action {
	switch kind := o.view.Pending().Kind; {
	case produces(kind), kind == rules.AddStrength, kind == rules.Govern, kind == rules.MoveBlocks,
		kind == rules.Ultimatum:
	case o.hotSeat() && !o.inTheOpen() && (!o.deciding() || legal[0].Verb == rules.Pass):
	case kind == rules.RevealTech && !o.hotSeat() && o.telling() == 0: // a computer learns nothing from a quick answer
		return rules.Action{Verb: rules.Pass}
	case kind == rules.CombatAction && o.mayReveal():
	case !slices.ContainsFunc(legal, func(a rules.Action) bool { return !o.alike(a, legal[0]) }):
		return legal[0]
	}
	return rules.Action{}
}

// telling returns the technologies in the vault on show that bear on the type now
// acting in battle or, if none is, that might carry a stranded unit home.
func (o *orders) telling() (techs board.TechSet) {
	d := o.view.Pending()
	for id := range o.view.Faction(d.Faction).Vault.All() {
		tech := o.board.Tech(id)
		if bearsOn(o.board, tech, d) {
			techs.Add(id)
		}
	}
	return techs
}

func bearsOn(b *board.Board, tech *board.Tech, d rules.Decision) bool {
	switch {
	case d.Kind == rules.RevealTech && d.Other != 0:
		return tech.Effect == board.Ambush
	case d.Type == 0:
		return tech.Effect == board.FasterMove
	case tech.Effect == board.InvasionAction:
		return b.Unit(d.Type).Class == board.GroundClass
	}
	improves := tech.Unit == d.Type || tech.ValueFor(d.Type) > 0
	return improves && tech.Effect != board.FasterMove && tech.Effect != board.MoreInvaders
}

// mayReveal reports whether a player might want to reveal something before a
// shot. With others watching, that may rest only on what they know.
func (o *orders) mayReveal() bool {
	if o.hotSeat() {
		return o.view.Faction(o.view.Pending().Faction).VaultSize > 0
	}
	return o.telling() != 0
}

// alike reports whether two actions are the same, but for a choice between identical blocks.
func (o *orders) alike(a, b rules.Action) bool {
	if a == b || a.Verb != b.Verb || a.Verb != rules.Hit && a.Verb != rules.Fire && a.Verb != rules.Hold {
		return a == b
	}
	x, y := o.view.Block(a.Block), o.view.Block(b.Block)
	a.Block, x.ID = b.Block, y.ID
	return a == b && x == y
}

// ordered returns what the deciding faction's standing orders say to do.
func (o *orders) ordered(legal []rules.Action) rules.Action {
	d, pass := o.view.Pending(), rules.Action{Verb: rules.Pass}
	side := &o.sides[d.Faction]
	switch d.Kind {
	case rules.Govern, rules.CommitCommand:
		if o.keepsPassing(d.Faction) && slices.Contains(legal, pass) {
			side.pass.left--
			return pass
		}
	case rules.RevealTech:
		if d.Type != 0 && side.keepQuiet.battle == o.battleRound().battle || o.hotSeat() && side.fightOn == o.battleRound() {
			return pass
		}
	case rules.RebaseUnits:
		return o.rebasing(legal)
	case rules.CombatAction, rules.TakeHit, rules.SneakFire, rules.FireOnPartisans:
		canStrike := slices.ContainsFunc(legal, func(a rules.Action) bool { return a.Verb == rules.Strike })
		if side.fightOn == o.battleRound() && !canStrike {
			return o.routine(legal)
		}
	}
	return rules.Action{}
}

// mayAdvise reports whether the view on show is enough to leave this decision to the computer.
func (o *orders) mayAdvise() bool { return o.deciding() || o.inTheOpen() }

// takeAdvice has the computer answer this decision, and those like it that follow.
func (o *orders) takeAdvice() {
	o.beginClick()
	o.advised = o.view.Pending()
}

// followAdvice plays the computer's next suggestion, if it is ready. The step
// that makes a series final is left for the player to confirm.
func (o *orders) followAdvice() bool {
	if o.advice == nil {
		o.advice = o.seat.Advise()
	}
	if !o.seat.Ready(o.advice) {
		return false
	}
	d, a := o.view.Pending(), o.parse(o.advice.Action())
	o.advice = nil
	switch {
	case a.Verb == rules.Discard && d.Count == 1:
		o.choice.setPath([]pick.Spot{pick.Card(a.Card)})
	case d.Kind == rules.PlaceCadres && d.Count == 1:
		o.lastPlacement = a
	case a.Verb == rules.Done && d.Kind == rules.AddStrength:
	case o.submitMore(a):
		return true
	}
	o.advised = rules.Decision{}
	return true
}

// showLastPlacement stands the last block of a suggested set-up with the rest, under a spare id.
func (o *orders) showLastPlacement() {
	if a := o.lastPlacement; a.Verb != 0 {
		id, due := rules.BlockID(len(o.stage.blocks)-1), o.view.Due(a.Area)
		o.stage.blocks[id] = rules.Block{ID: id, Faction: o.own(), Power: due.Power, Area: a.Area, Type: a.Type,
			CV: max(1, due.CV)}
	}
}
