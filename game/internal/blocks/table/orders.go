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
	sides [board.Neutral + 1]standing
	// advised is the decision that the computer's advice is answering.
	advised rules.Decision
	advice  *game.Thought
}

// standing is one faction's standing orders.
type standing struct {
	fightOn   bout // the round that "Fight on" was pressed in
	keepQuiet bout // the battle in which it reveals nothing
	// targets is the class that each type was last told to fire at.
	targets [board.Convoy + 1]board.Class
	pass    standingPass
}

// bout names one round of one battle.
type bout struct{ battle, round int }

func (o *orders) remember(v *rules.View, a rules.Action) {
	if a.Verb == rules.Fire {
		o.sides[v.Pending().Faction].targets[v.Block(a.Block).Type] = a.Class
	}
}

// cancel ends every order, and keeps what was learnt about targets.
func (o *orders) cancel() {
	o.advised, o.advice = rules.Decision{}, nil
	for i, side := range o.sides {
		o.sides[i] = standing{targets: side.targets}
	}
}

// bout returns the round being fought, telling battles apart by the event that began them.
func (t *Table) bout() bout {
	for i, e := range slices.Backward(t.match.Events(rules.Public, 0)) {
		if e.Kind == rules.BattleBegan {
			return bout{i + 1, t.match.View(rules.Public).Battle().Round}
		}
	}
	return bout{battle: -1}
}

// automatic plays what a person need not be asked, and reports whether it did.
func (t *Table) automatic(wait func(*game.Thought) bool) bool {
	d := t.view.Pending()
	if t.note.Hold || t.view.Seat() != t.trusted {
		return false
	}
	if t.deciding() && t.followDetour() {
		return true
	}
	if o := &t.orders; sameTurn(o.advised, d) && o.advised.Nation == d.Nation && t.mayAdvise() {
		if o.advice == nil {
			o.advice = t.wakeFor(t.match.Hint())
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
			t.setPath([]pick.Spot{pick.Card(a.Card)})
		case a.Verb == rules.Done && d.Kind == rules.AddStrength, !t.submitMore(a):
			o.advised = rules.Decision{}
		}
		return true
	}
	t.orders.advised, t.orders.advice = rules.Decision{}, nil
	legal := t.legal()
	if len(legal) == 0 {
		return false
	}
	a := cmp.Or(t.forced(legal), t.ordered(legal))
	return a.Verb != 0 && t.apply(a)
}

// legal returns the answers to the decision that the view on show may know of.
func (t *Table) legal() []rules.Action {
	if t.deciding() {
		return t.view.Legal(nil)
	}
	return t.publicActions()
}

// forced returns the only real answer to the decision, unless skipping the
// question would tell a rival something or cost the player a chance to undo.
func (t *Table) forced(legal []rules.Action) rules.Action {
	switch kind := t.view.Pending().Kind; {
	case kind == rules.Produce, kind == rules.AddStrength, kind == rules.Govern, kind == rules.MoveBlocks, kind == rules.Ultimatum:
	case t.hotSeat() && !t.inTheOpen() && (!t.deciding() || legal[0].Verb == rules.Pass):
	case kind == rules.RevealTech && !t.hotSeat() && t.telling() == 0: // a computer learns nothing from a quick answer
		return rules.Action{Verb: rules.Pass}
	case kind == rules.CombatAction && t.mayReveal():
	case !slices.ContainsFunc(legal, func(a rules.Action) bool { return !t.alike(a, legal[0]) }):
		return legal[0]
	}
	return rules.Action{}
}

// telling returns the technologies in the vault on show that bear on the type now
// acting in battle or, if none is, that might carry a stranded unit home.
func (t *Table) telling() (techs board.TechSet) {
	d := t.view.Pending()
	for id := range t.view.Faction(d.Faction).Vault.All() {
		tech := t.board.Tech(id)
		fights := tech.Unit == d.Type && tech.Effect != board.FasterMove && tech.Effect != board.MoreInvaders
		if either(d.Type == 0, tech.Effect == board.FasterMove, fights) {
			techs.Add(id)
		}
	}
	return techs
}

// mayReveal reports whether a player might want to reveal something before a
// shot. With others watching, that may rest only on what they know.
func (t *Table) mayReveal() bool {
	return either(t.hotSeat(), t.view.Faction(t.view.Pending().Faction).VaultSize > 0, t.telling() != 0)
}

// alike reports whether two actions are the same, but for a choice between identical blocks.
func (t *Table) alike(a, b rules.Action) bool {
	if a == b || a.Verb != b.Verb || a.Verb != rules.Hit && a.Verb != rules.Fire && a.Verb != rules.Hold {
		return a == b
	}
	x, y := t.view.Block(a.Block), t.view.Block(b.Block)
	a.Block, x.ID = b.Block, y.ID
	return a == b && x == y
}

// ordered returns what the deciding faction's standing orders say to do.
func (t *Table) ordered(legal []rules.Action) rules.Action {
	d, pass := t.view.Pending(), rules.Action{Verb: rules.Pass}
	side := &t.orders.sides[d.Faction]
	switch d.Kind {
	case rules.Govern, rules.CommitCommand:
		if t.keepsPassing(d) && slices.Contains(legal, pass) {
			side.pass.left--
			return pass
		}
	case rules.RevealTech:
		if d.Type != 0 && side.keepQuiet.battle == t.bout().battle || t.hotSeat() && side.fightOn == t.bout() {
			return pass
		}
	case rules.CombatAction, rules.TakeHit:
		canStrike := slices.ContainsFunc(legal, func(a rules.Action) bool { return a.Verb == rules.Strike })
		if side.fightOn == t.bout() && !canStrike {
			return t.routine(legal)
		}
	}
	return rules.Action{}
}

// worth orders the types by how sorely a step is missed, for routine choices.
var worth = [...]int{
	board.Infantry: 1, board.Submarine: 2, board.Fleet: 3, board.Tank: 4, board.AirForce: 5, board.Carrier: 6, board.Fortress: 7, board.Convoy: 8,
}

// routine returns the shot or the casualty that "Fight on" chooses. It never
// retreats, and returns nothing if it has no choice that it may make.
func (t *Table) routine(legal []rules.Action) (best rules.Action) {
	d, top := t.view.Pending(), 0
	for _, a := range legal {
		u, score := t.view.Block(a.Block), 0
		switch a.Verb {
		case rules.Hit:
			score = 100 - 2*worth[t.view.Fights(u.Type, u.Area)] + int(count(u.Acted))
		case rules.Hold:
			score = 2
		case rules.Bomb:
			score = 3
		case rules.Fire:
			shot := t.view.Shot(d.Faction, u.Type, a.Class, u.Area)
			if score = 10 + shot.Firepower*shot.DicePerCV; shot.Firepower == 0 {
				score = 1
				break
			}
			if a.Class == board.GroundClass { // only ground units hold land
				score += 10
			}
			if a.Class == t.orders.sides[d.Faction].targets[u.Type] {
				score += 100
			}
		}
		if score > top {
			best, top = a, score
		}
	}
	return best
}

func (t *Table) fightOn() {
	f, round := t.view.Pending().Faction, t.bout()
	if t.submit(t.routine(t.legal())) {
		t.orders.sides[f].fightOn = round
	}
}

func (t *Table) keepQuiet() {
	f, round := t.view.Pending().Faction, t.bout()
	if t.submit(rules.Action{Verb: rules.Pass}) {
		t.orders.sides[f].keepQuiet = round
	}
}

// mayAdvise reports whether the view on show is enough to leave this decision to the computer.
func (t *Table) mayAdvise() bool { return t.deciding() || t.inTheOpen() }

// takeAdvice has the computer answer this decision, and those like it that follow.
func (t *Table) takeAdvice() {
	t.beginClick()
	t.orders.advised = t.view.Pending()
}
