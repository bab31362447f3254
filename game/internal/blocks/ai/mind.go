package ai

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"

	"triumph/game/internal/blocks/words"
	"triumph/game/internal/talk"
	"triumph/rules"
	"triumph/rules/board"
)

// mind is one faction thinking about one decision.
type mind struct {
	*budget
	style  *Style // as its campaign or a mood bends it
	nature *Style
	v      *rules.View
	b      *board.Board
	geo    *geography
	d      rules.Decision
	me     board.FactionID
	seed   uint64
	plan   Plan
	talk   talk.Ledger
	date   rules.Date
	quiet  bool // it is only imagined, so nobody will read its reasons

	*outlook       // see survey
	*picture       // see look
	road     *ways // see findRoad
}

func newMind(s *Style, v *rules.View, seed uint64, plan Plan, b *budget) *mind {
	d := v.Pending()
	return &mind{
		budget: b,
		style:  s,
		nature: s,
		v:      v,
		b:      v.Board(),
		geo:    geographyOf(v.Board()),
		d:      d,
		me:     d.Faction,
		seed:   seed,
		plan:   plan,
		date:   v.Date(),
	}
}

// pick is an action, why, and what it is worth.
type pick struct {
	action rules.Action
	reason string
	worth  float64
}

func (m *mind) decide() pick {
	if m.style.Random {
		return m.random()
	}
	switch m.d.Kind {
	case rules.Produce, rules.CommitCommand, rules.MoveBlocks, rules.Govern, rules.DiscardDown:
		m.asStrategist().review()
	}
	switch m.d.Kind {
	case rules.PlaceCadres, rules.AddStrength, rules.PlaceArrivals, rules.Muster, rules.Reinforce:
		return m.place()
	case rules.Produce:
		return m.produce()
	case rules.Govern, rules.OpenDiplomacy, rules.AimSpy, rules.PairMole:
		return m.govern()
	case rules.Enlist:
		return m.enlist()
	case rules.PlayActivism, rules.UseSeizedCard:
		return m.asSponsor().playFreeCard()
	case rules.PlaceRecruits:
		return m.asGuerrilla().placeRecruit()
	case rules.AnswerSpy:
		return m.asScientist().answerSpy()
	case rules.DiscardDown:
		return m.discard()
	case rules.NameActiveAlly:
		return marshal{m}.nameActiveAlly()
	case rules.CommitCommand:
		return commander{marshal{m}}.commit()
	case rules.BreakTie:
		return commander{marshal{m}}.breakTie()
	case rules.MoveBlocks:
		return marshal{m}.move()
	case rules.Protect:
		return marshal{m}.protect()
	case rules.Ultimatum:
		return m.only("The attack cannot go ahead without a war")
	case rules.ChooseBattles, rules.NextBattle, rules.ChooseTargets, rules.JoinBattle, rules.RevealTech,
		rules.CombatAction, rules.TakeHit, rules.Withdraw, rules.EscapeSubs, rules.RebaseUnits,
		rules.ClearIslet, rules.SneakFire, rules.FireOnPartisans:
		return fighter{m}.fight()
	}
	panic(fmt.Errorf("it cannot answer a decision of kind %v", m.d.Kind))
}

// legal lists the legal actions, less those that would break a promise unless all would.
func (m *mind) legal() []rules.Action {
	actions := m.v.Legal(make([]rules.Action, 0, 32))
	if len(m.talk.Deals) > 0 && slices.ContainsFunc(actions, func(a rules.Action) bool { return !m.forbidden(a) }) {
		return slices.DeleteFunc(actions, m.forbidden)
	}
	return actions
}

// only answers a decision that leaves nothing to weigh.
func (m *mind) only(reason string) pick { return pick{action: m.legal()[0], reason: reason} }

// best returns the action that is worth most, the first of equals.
func best(actions []rules.Action, worth func(rules.Action) float64) (top pick) {
	for i, a := range actions {
		if w := worth(a); i == 0 || w > top.worth {
			top = pick{action: a, worth: w}
		}
	}
	return top
}

func (p pick) because(reason string) pick {
	p.reason = reason
	return p
}

func (m *mind) say(format string, args ...any) string {
	if m.quiet {
		return ""
	}
	if m.geo.pacific && len(args) > 0 {
		format = agree(format, args[0])
	}
	return words.Capital(fmt.Sprintf(format, args...))
}

func (m *mind) name(a board.AreaID) string { return words.New(m.b).Area(a) }

func (m *mind) country(n board.NationID) string { return words.New(m.b).Nation(n) }

// side names a faction as it stands in mid-sentence.
func (m *mind) side(f board.FactionID) string {
	if f == board.Neutral {
		return "the defenders"
	}
	return words.New(m.b).Faction(f)
}

// resume keeps the plan if it was made for this decision and date, and reports whether it was.
func (m *mind) resume() bool {
	now := m.b.Faction(m.me).Key + " " + m.d.Kind.String() + " " + m.date.Phase.String() + " " + strconv.Itoa(m.date.Year)
	if m.plan.For == now {
		return true
	}
	m.plan = Plan{For: now, Memory: m.plan.Memory}
	return false
}

// mix is the SplitMix64 finaliser over two words.
func mix(a, b uint64) uint64 {
	x := a*0xd1342543de82ef95 + b + 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// moment is a seed for this faction and date.
func (m *mind) moment() uint64 {
	return mix(m.seed, uint64(m.date.Year)<<16|uint64(m.date.Phase)<<8|uint64(m.me))
}

func (m *mind) dice(salt uint64) *rand.Rand { return seeded(m.moment(), salt) }

func seeded(seed, salt uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, salt)) }

// whim is a factor near 1 by which a careless style misjudges one thing, for as long as the seed is the same.
func (m *mind) whim(seed uint64, thing int) float64 {
	if m.style.Whim == 0 {
		return 1
	}
	return 1 + m.style.Whim*(float64(mix(seed+m.style.Fancy, uint64(thing))>>11)/(1<<52)-1)
}

// freeOdds is how rarely the random player takes an "at any time" action.
const freeOdds = 200

// random picks uniformly. It counts its decisions in the plan, so that like decisions differ.
func (m *mind) random() pick {
	m.plan = Plan{Tries: m.plan.Tries + 1}
	dice := m.dice(uint64(m.plan.Tries))
	var actions []rules.Action
	if dice.IntN(freeOdds) == 0 {
		actions = m.v.Free(nil)
	}
	if len(actions) == 0 {
		m.listed = m.v.Legal(m.listed[:0])
		actions = m.listed
	}
	return pick{action: actions[dice.IntN(len(actions))], reason: "Picked at random"}
}

func clamp(x, low, high float64) float64 { return max(low, min(x, high)) }

// percent rounds a chance to the nearest five in a hundred, as it is only an estimate.
func percent(chance float64) int { return int(clamp(chance*20+0.5, 1, 19)) * 5 }
