package ai

import (
	"fmt"

	"triumph/game/internal/blocks/odds"
	"triumph/game/internal/blocks/words"
	"triumph/rules"
	"triumph/rules/board"
)

// fighter is a mind in the Combat Phase.
type fighter struct{ *mind }

// fight answers the decisions of the Combat Phase.
func (m fighter) fight() pick {
	actions := m.legal()
	if len(actions) == 1 && m.d.Kind != rules.CombatAction {
		return pick{action: actions[0], reason: "There is no other choice"}
	}
	switch m.d.Kind {
	case rules.ChooseBattles:
		return m.chooseBattle(actions)
	case rules.NextBattle:
		return best(actions, func(a rules.Action) float64 {
			return float64(m.b.Area(a.Area).City)
		}).because("The greatest prize is fought for first")
	case rules.ChooseTargets:
		return best(actions, func(a rules.Action) float64 {
			return float64(btoi(a.Verb == rules.Target))
		}).because("The area is yours only when every enemy has gone")
	case rules.JoinBattle:
		return best(actions, m.groupStrength).because("The strongest battle group goes in first")
	case rules.RevealTech:
		return m.reveal(actions)
	case rules.CombatAction:
		return m.newMelee().act(actions)
	case rules.TakeHit:
		return best(actions, func(a rules.Action) float64 {
			b := m.v.Block(a.Block)
			return float64(odds.Spare(m.v.Fights(b.Type, b.Area)) + 3*btoi(b.Acted || b.Invader))
		}).because("This block's step will be missed least")
	case rules.SneakFire:
		return m.newMelee().sneakFire(actions)
	case rules.FireOnPartisans:
		return m.fireOnPartisans(actions)
	case rules.ClearIslet:
		return m.clearIslet(actions)
	case rules.EscapeSubs:
		return m.newMelee().escape(actions)
	case rules.RebaseUnits:
		return m.newMelee().rebase(actions)
	case rules.Withdraw:
		top := best(actions, m.refuge)
		return top.because(m.say("%s is the best place to fall back to", m.name(top.action.Area)))
	}
	panic(fmt.Errorf("%v is no decision of the Combat Phase", m.d.Kind))
}

// rearguard is the worth of a doomed force's making the enemy spend a turn on it.
const rearguard = 0.4

// battleGain is the gain from fighting a round of a standing land battle, against leaving it be.
func (p *planner) battleGain(a board.AreaID) float64 {
	foes := p.foesAt(a)
	if foes == nil {
		return 0
	}
	ours := &p.force[a]
	gain := p.attackValue(a, ours, foes, p.landing[a]) - p.standValue(a, ours, foes)
	if ours.Ground() > 0 && p.supplied(a) {
		round := p.matchup(p.holder[a]).Land(ours, foes, p.landing[a])
		gain -= rearguard * max(0, 1-2*round.Left[0].Ground()) * (1 - round.Take)
	}
	return gain
}

func (m fighter) chooseBattle(actions []rules.Action) pick {
	p := m.newPlanner(0, true)
	top := best(actions, func(a rules.Action) float64 {
		area := a.Area
		if a.Verb == rules.Surface {
			area = m.v.Block(a.Block).Area
		}
		foes := p.foesAt(area)
		switch {
		case a.Verb == rules.Done:
			return 0
		case a.Verb == rules.Suppress:
			return m.asGuerrilla().suppressionGain(new(m.v.Block(a.Block))) - 0.005
		case foes == nil:
			return -1
		case !m.b.Area(area).IsSea():
			return p.battleGain(area) + 0.01
		}
		s := p.matchup(p.holder[area]).Sea(&p.force[area], foes)
		return p.exchange(area, &p.force[area], foes, &s) - 0.3*float64(btoi(a.Verb == rules.Surface))
	})
	if top.action.Verb == rules.Done {
		return top.because("No other battle is in your favour")
	}
	if top.action.Verb == rules.Suppress {
		return top.because("Its dice should remove more partisans than their sixes make")
	}
	return top.because("Another round of this battle is in your favour")
}

func (m fighter) groupStrength(a rules.Action) float64 {
	from, route := m.v.Trail(a.Block)
	strength := 0
	for b := range m.v.BlocksIn(m.d.Area) {
		if f, r := m.v.Trail(b.ID); b.Waiting && f == from && r == route {
			strength += b.CV * (1 + m.b.Unit(b.Type).Firepower(board.NavalClass))
		}
	}
	return float64(strength)
}

// reveal shows a technology that helps the type about to fire.
func (m fighter) reveal(actions []rules.Action) pick {
	for _, a := range actions {
		tech := m.b.Tech(a.Tech)
		if m.d.Type == 0 && m.d.Other != 0 && tech.Effect == board.Ambush {
			return pick{action: a, reason: m.say("With %s your partisans fire first", tech.Name)}
		}
		if m.d.Type == 0 && m.d.Other == 0 && tech.Unit == board.AirForce && tech.Effect == board.FasterMove {
			return pick{action: a, reason: m.say("%s may bring your aircraft home", tech.Name)}
		}
		helps := tech.Unit == m.d.Type || tech.ValueFor(m.d.Type) > 0 ||
			tech.Effect == board.InvasionAction && isTroop(m.d.Type)
		if m.d.Type != 0 && helps && tech.Effect != board.FasterMove {
			return pick{action: a, reason: m.say("%s counts in this battle", tech.Name)}
		}
	}
	return pick{action: rules.Action{Verb: rules.Pass}, reason: "Nothing in the vault would help here"}
}

// refuge ranks a Retreat or Rebase: near, among friends, and for troops towards the capitals.
func (m fighter) refuge(a rules.Action) float64 {
	if a.Verb != rules.Retreat && a.Verb != rules.Rebase {
		return -100
	}
	m.look()
	area, b := m.b.Area(a.Area), m.v.Block(a.Block)
	ground := m.stackAt(m.me, a.Area).Ground()
	rank := 0.3 * float64(area.City)
	if area.IsSea() {
		rank -= 2
	}
	if m.geo.pacific {
		rank -= m.badRefuge(&b, a.Area)
	}
	if isTroop(b.Type) {
		far := float64(m.b.Distance(a.Area, m.b.Faction(m.me).MainCapital))
		return rank + 3*float64(btoi(area.CapitalOf != 0))/(1+0.2*ground) - 0.2*far
	}
	return rank + 0.4*min(ground, 6) - 0.5*float64(m.b.Distance(a.Area, b.Area))
}

// melee is the battle in the decision's area, as it stands.
type melee struct {
	fighter
	area       *board.Area
	ours, foes odds.Force
	enemy      board.FactionID
}

func (m fighter) newMelee() *melee {
	m.spend(10)
	f := &melee{fighter: m, area: m.b.Area(m.d.Area)}
	for b := range m.v.BlocksIn(m.d.Area) {
		kinds, cv := m.guess(&b)
		switch {
		case b.Escaped:
		case b.Faction == m.me:
			f.ours.Add(&kinds, cv)
		case b.Faction == board.Neutral || m.fights(m.me, b.Faction, b.Area):
			f.foes.Add(&kinds, cv)
			f.enemy = b.Faction
		}
	}
	return f
}

// hopeless reports whether staying would lose the force for little in return.
func (f *melee) hopeless() bool {
	if f.area.IsSea() {
		guns := func(x *odds.Force) float64 {
			return 3*x[board.Fleet] + 2*x[board.Carrier] + x[board.Submarine] + 0.5*x[board.AirForce]
		}
		return lanchester(f.ours.Ships(), guns(&f.ours), f.foes.Ships(), guns(&f.foes)) < 0.15 && f.ours.Troops() == 0
	}
	if f.area.CapitalOf != 0 || f.ours[board.Fortress] > 0 || f.v.Battle().Attacker == f.me {
		return false
	}
	return f.foes.Ground() > (3+float64(f.area.POP+f.area.RES))*f.ours.Ground() && f.ours.Ground() > 0
}

// act fires where it does most harm, unless the battle is hopeless.
func (f *melee) act(actions []rules.Action) pick {
	if f.hopeless() {
		top := best(actions, func(a rules.Action) float64 {
			if a.Verb == rules.Strike {
				return 50
			}
			return f.refuge(a)
		})
		if top.worth > -100 && (f.d.Type != board.Submarine || !f.area.IsSea()) {
			return top.because(f.say("The battle in %s is lost, and the block can be saved", f.name(f.area.ID)))
		}
	}
	top := best(actions, f.harm)
	switch a := top.action; a.Verb {
	case rules.Fire, rules.Kamikaze:
		return top.because(f.whyShot(a))
	case rules.Bomb:
		return top.because("Every hit destroys one IND for good")
	}
	return top.because("It can hurt nothing here")
}

func (f *melee) whyShot(a rules.Action) string {
	if a.Verb == rules.Kamikaze {
		return f.say("A suicide attack on %s should sink more than the block is worth", words.Class(a.Class))
	}
	return f.say("Its fire does most against %s", words.Class(a.Class))
}

func (f *melee) harm(a rules.Action) float64 {
	switch a.Verb {
	case rules.Hold:
		return 0
	case rules.Bomb:
		return 2.5 * float64(btoi(f.ours.Ground() == 0))
	case rules.Kamikaze:
		return f.kamikazeHarm(a)
	case rules.Fire:
		if f.geo.pacific {
			return f.shotHarm(a)
		}
		shot := f.v.Shot(f.me, f.d.Type, a.Class, f.area.ID)
		harm := float64(shot.Firepower * shot.DicePerCV)
		if a.Class == board.GroundClass {
			harm *= 2.01
			if f.area.CapitalOf != 0 && f.ours.Ground() > 0 && f.foes.Ground() <= 0.6*f.ours.Total() {
				harm *= 4 // the capital may fall this round
			}
		}
		return harm
	}
	return -1
}

// escape dives unless the submarines are winning.
func (f *melee) escape(actions []rules.Action) pick {
	hunters := f.foes[board.Fleet] + f.foes[board.Carrier] + 0.5*f.foes[board.Submarine]
	dive := hunters > f.ours[board.Fleet]+0.25*f.ours[board.Submarine]
	top := best(actions, func(a rules.Action) float64 { return float64(btoi(dive == (a.Verb == rules.Escape))) })
	if top.action.Verb == rules.Escape {
		return top.because("An escaped submarine is safe for now, and still blocks trade")
	}
	return top.because("The submarines can fight on")
}

// rebase brings home the ships that are too weak to stay, and aircraft that have nothing to support.
func (f *melee) rebase(actions []rules.Action) pick {
	top := best(actions, func(a rules.Action) float64 {
		if a.Verb != rules.Rebase {
			return -50
		}
		b := f.v.Block(a.Block)
		stay := f.ours.Ground() >= 0.7*f.foes.Ground() && (b.Type == board.AirForce || f.foes.Total() == 0)
		if f.area.IsSea() {
			stay = b.Type != board.AirForce && f.ours.Ships()+f.ours.Troops() >= 2
		}
		if stay {
			return -100
		}
		return f.refuge(a)
	})
	if top.action.Verb == rules.Rebase {
		return top.because(f.say("It is safer in %s, where it can be built up", f.name(top.action.Area)))
	}
	return top.because("They are of more use where they are")
}
