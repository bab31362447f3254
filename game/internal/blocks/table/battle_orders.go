package table

import (
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

// worth orders the types by how sorely a step is missed, for routine choices.
var worth = [...]int{
	board.Infantry: 1, board.Submarine: 2, board.Fleet: 3, board.Tank: 4, board.AirForce: 5, board.Carrier: 6,
	board.Fortress: 7, board.Convoy: 8, board.Marine: 2, board.SNLF: 2, board.Militia: 0,
}

// routine returns the shot or the casualty that "Fight on" chooses. It never
// retreats, and returns nothing if it has no choice that it may make.
func (o *orders) routine(legal []rules.Action) (best rules.Action) {
	d, top := o.view.Pending(), 0
	for _, a := range legal {
		u, score := o.view.Block(a.Block), 0
		switch a.Verb {
		case rules.Hit:
			score = 100 - 2*worth[o.view.Fights(u.Type, u.Area)]
			if u.Acted {
				score++
			}
		case rules.Hold:
			score = 2
		case rules.Bomb, rules.Suppress:
			score = 3
		case rules.Fire:
			shot := o.view.ShotBy(u, a.Class)
			if score = 10 + shot.Firepower*shot.DicePerCV; shot.Firepower == 0 {
				score = 1
				break
			}
			// Only ground units hold land, and a surprise is best spent on ships.
			if a.Class == board.GroundClass && d.Kind != rules.SneakFire || a.Class == board.NavalClass && d.Kind == rules.SneakFire {
				score += 10
			}
			if a.Class == o.sides[d.Faction].targets[u.Type] {
				score += 100
			}
		}
		if score > top {
			best, top = a, score
		}
	}
	return best
}

func (o *orders) fightOn() {
	f, round := o.view.Pending().Faction, o.battleRound()
	if o.submit(o.routine(o.legal())) {
		o.sides[f].fightOn = round
	}
}

func (o *orders) keepQuiet() {
	f, round := o.view.Pending().Faction, o.battleRound()
	if o.submit(rules.Action{Verb: rules.Pass}) {
		o.sides[f].keepQuiet = round
	}
}

// needsNoClick reports whether the decision that is due will be answered without the player.
func (o *orders) needsNoClick() bool {
	if o.note.Hold {
		return false
	}
	if !o.human(o.view.Pending().Seat) {
		return !o.seat.Paused()
	}
	legal := o.legal()
	return len(legal) > 0 && (o.forced(legal).Verb != 0 || o.ordered(legal).Verb != 0)
}

// afterBattle is what an attacker's aircraft and ships do when a battle is over (13.12).
type afterBattle struct {
	returns  bool        // to where they came from; or else they stay
	always   bool        // without being asked again
	remember bool        // the next answer is to hold always
	battle   battleRound // in which they were told to return
}

// homeward returns the move that takes some block back to where it began the turn, if there is one.
func (o *orders) homeward(legal []rules.Action) rules.Action {
	for _, a := range legal {
		if from, _ := o.view.Trail(a.Block); a.Verb == rules.Rebase && a.Area == from {
			return a
		}
	}
	return rules.Action{}
}

// rebasing returns what standing orders say to do after a battle.
func (o *orders) rebasing(legal []rules.Action) rules.Action {
	after := o.sides[o.view.Pending().Faction].after
	if !after.always && after.battle != o.battleRound() || after.returns && !o.mayAdvise() {
		return rules.Action{}
	}
	if a := o.homeward(legal); after.returns && a.Verb != 0 {
		return a
	}
	return rules.Action{Verb: rules.Done}
}

// noteRebasing remembers the player's answer, if they have asked for that.
func (o *orders) noteRebasing(d rules.Decision, a rules.Action) {
	if after := &o.sides[d.Faction].after; d.Kind == rules.RebaseUnits && a.Verb == rules.Done && after.remember {
		*after = afterBattle{always: true}
	}
}

// buildRebasing offers to send everything home and to remember the answer; in later battles, to forget it.
func (o *orders) buildRebasing(row *render.Rect) {
	f := o.stage.battle.attacker
	after := &o.sides[f].after
	if after.always {
		label := "Always stay after a battle"
		if after.returns {
			label = "Always return to base"
		}
		o.b.Checkbox(kit.CutRight(row, 204), kit.Checkbox{
			Name: "remember", Label: label, On: true, OnChange: func(bool) { *after = afterBattle{} },
		})
		return
	}
	if o.view.Pending().Kind != rules.RebaseUnits || o.stage.watching || !o.human(o.view.SeatOf(f)) {
		return
	}
	stay := o.choice.actionButton(rules.Action{Verb: rules.Done})
	stay.Name = "stay"
	o.b.ButtonsRight(row, stay)
	if home := o.homeward(o.legal()); home.Verb != 0 {
		o.b.ButtonsRight(row, kit.Button{
			Name: "return", Label: "Return to base", Icon: render.SymbolUndo, Disabled: o.note.Only,
			Tip: "Send every aircraft and ship back to where it came from.",
			OnClick: func() {
				*after = afterBattle{returns: true, always: after.remember, battle: o.battleRound()}
				o.submit(home)
			},
		})
	}
	o.b.Checkbox(kit.CutRight(row, 190), kit.Checkbox{
		Name: "remember", Label: "Remember my answer", On: after.remember, OnChange: func(on bool) { after.remember = on },
		Tip: "Do the same after every battle of this game.",
	})
}
