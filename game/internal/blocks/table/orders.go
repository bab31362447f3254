package table

import (
	"cmp"
	"slices"

	"triumph/game"
	"triumph/game/internal/blocks/table/pick"
	"triumph/rules"
	"triumph/rules/board"
)

// orders are the choices that players have left to the table.
type orders struct {
	*Table
	sides [board.Neutral + 1]standing
	// advised is the decision that the computer's advice is answering.
	advised rules.Decision
	advice  *game.Thought
}

// standing is one faction's standing orders.
type standing struct {
	fightOn   battleRound // the round that "Fight on" was pressed in
	keepQuiet battleRound // the battle in which it reveals nothing
	// targets is the class that each type was last told to fire at.
	targets [board.Convoy + 1]board.Class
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

// cancel ends every order, and keeps what was learnt about targets.
func (o *orders) cancel() {
	o.advised, o.advice = rules.Decision{}, nil
	for i, side := range o.sides {
		o.sides[i] = standing{targets: side.targets}
		if side.after.always {
			o.sides[i].after = side.after
		}
	}
}

// battleRound returns the round being fought, telling battles apart by the event that began them.
func (o *orders) battleRound() battleRound {
	for i, e := range slices.Backward(o.match.Events(rules.Public, 0)) {
		if e.Kind == rules.BattleBegan {
			return battleRound{i + 1, o.match.View(rules.Public).Battle().Round}
		}
	}
	return battleRound{battle: -1}
}

// automatic plays what a person need not be asked, and reports whether it did.
func (o *orders) automatic(wait func(*game.Thought) bool) bool {
	d := o.view.Pending()
	if o.note.Hold || o.view.Seat() != o.trusted {
		return false
	}
	if o.deciding() && o.mover.followDetour() {
		return true
	}
	if sameTurn(o.advised, d) && o.advised.Nation == d.Nation && o.mayAdvise() {
		if o.advice == nil {
			o.advice = o.wakeFor(o.match.Hint())
		}
		if !wait(o.advice) {
			return false
		}
		a := o.advice.Action()
		o.advice = nil
		// The step that makes a series final is left for the player to confirm.
		switch {
		case a.Verb == rules.Discard && d.Count == 1:
			o.advised = rules.Decision{}
			o.choice.setPath([]pick.Spot{pick.Card(a.Card)})
		case a.Verb == rules.Done && d.Kind == rules.AddStrength, !o.submitMore(a):
			o.advised = rules.Decision{}
		}
		return true
	}
	o.advised, o.advice = rules.Decision{}, nil
	legal := o.legal()
	if len(legal) == 0 {
		return false
	}
	a := cmp.Or(o.forced(legal), o.ordered(legal))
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
	case kind == rules.Produce, kind == rules.AddStrength, kind == rules.Govern, kind == rules.MoveBlocks, kind == rules.Ultimatum:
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
		fights := tech.Unit == d.Type && tech.Effect != board.FasterMove && tech.Effect != board.MoreInvaders
		if either(d.Type == 0, tech.Effect == board.FasterMove, fights) {
			techs.Add(id)
		}
	}
	return techs
}

// mayReveal reports whether a player might want to reveal something before a
// shot. With others watching, that may rest only on what they know.
func (o *orders) mayReveal() bool {
	return either(o.hotSeat(), o.view.Faction(o.view.Pending().Faction).VaultSize > 0, o.telling() != 0)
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
		if o.keepsPassing(d) && slices.Contains(legal, pass) {
			side.pass.left--
			return pass
		}
	case rules.RevealTech:
		if d.Type != 0 && side.keepQuiet.battle == o.battleRound().battle || o.hotSeat() && side.fightOn == o.battleRound() {
			return pass
		}
	case rules.RebaseUnits:
		return o.rebasing(legal)
	case rules.CombatAction, rules.TakeHit:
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
