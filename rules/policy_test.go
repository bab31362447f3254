package rules

import (
	"math/rand/v2"

	"triumph/rules/board"
)

// Policy picks actions at random, with a bent. Uniform play hardly ever fights.
type Policy struct {
	Name     string
	verbs    map[Verb]int // weights; 4 if not given
	ships    int          // the weight of a ship against another unit's 4
	research int          // the same for an investment card against an action card
	warYear  int          // no declarations before this
	weights  [verbEnd]int
}

// Policies returns every policy, the warlike one first.
func Policies() []*Policy {
	all := []*Policy{
		{Name: "warlike", ships: 2, research: 1, warYear: 1938, verbs: map[Verb]int{
			Done: 1, Pass: 16, Step: 8, Build: 2, Buy: 64, Diplomacy: 1, Factory: 16, Commit: 1, DeclareWar: 48,
			Violate: 1,
			Select:  16, Attack: 32, Hunt: 32, Fire: 64, Retreat: 1, Rebase: 1,
			SneakAttack: 48, ForeignViolate: 1, Partisan: 1, Militarize: 8, Raise: 8, Suppress: 16, Kamikaze: 8,
		}},
		{Name: "naval", ships: 32, research: 2, warYear: 1937, verbs: map[Verb]int{
			Done: 2, Pass: 8, Step: 4, Build: 1, Buy: 64, Diplomacy: 1, Commit: 1, DeclareWar: 32, Violate: 1,
			Select: 8, Hunt: 16, Surface: 16, Fire: 32, Strike: 32, Bomb: 256, Escape: 8, SneakAttack: 64,
			ForeignViolate: 1,
		}},
		{Name: "diplomatic", ships: 4, research: 2, warYear: 1938, verbs: map[Verb]int{
			Pass: 2, Step: 1, Build: 1, Buy: 256, Diplomacy: 16, Spy: 4, Research: 32, Vault: 32, DoubleAgent: 32,
			Commit: 1, Intervene: 256, Partition: 64, Fire: 16,
		}},
		{Name: "scientific", ships: 4, research: 16, warYear: 1944, verbs: map[Verb]int{
			Pass: 4, Step: 1, Build: 1, Buy: 2048, Factory: 16, Research: 64, Vault: 64, Commit: 1,
		}},
		{Name: "uniform"},
	}
	for _, p := range all {
		for v := range p.weights {
			if p.weights[v] = p.verbs[Verb(v)]; p.weights[v] == 0 {
				p.weights[v] = 4
			}
		}
		p.weights[ClaimBomb] = 1024
	}
	return all
}

// Choose picks one of the legal actions. It looks at the true state, being no player.
func (p *Policy) Choose(s *State, legal []Action, rng *rand.Rand) Action {
	if p.verbs == nil || len(legal) == 1 {
		return legal[rng.IntN(len(legal))]
	}
	f := s.agenda.top().who
	var goals board.AreaSet
	if s.stage == MovementStage {
		goals = s.foes(f).Or(s.enemyLand(f))
	}
	var room [512]int
	sums, total := room[:0], 0
	for i := range legal {
		total += p.weight(s, f, &legal[i], goals)
		sums = append(sums, total)
	}
	if total == 0 {
		return legal[0]
	}
	i := 0
	for pick := rng.IntN(total); sums[i] <= pick; {
		i++
	}
	return legal[i]
}

func (p *Policy) weight(s *State, f board.FactionID, a *Action, goals board.AreaSet) int {
	w := 16 * p.weights[a.Verb]
	switch a.Verb {
	case Place, Build:
		if a.Type == board.Fortress && s.b.Regions().Capitals.Has(a.Area) {
			return 256 * w // or the game would end with the first walk into two empty capitals
		}
		return w * p.liking(s, a.Type) / 4
	case Step:
		if s.b.Regions().Capitals.Has(s.units[a.Block].area) {
			return 4 * w
		}
	case Select:
		return w * p.liking(s, s.units[a.Block].typ) / 4
	case Commit:
		if s.inSeason(a.Card) {
			return 64 * w
		}
	case DeclareWar, Violate, SneakAttack, ForeignViolate:
		if s.year < p.warYear {
			return 0
		}
		if s.protector(a.Nation, f) != 0 {
			return 16 * w
		}
		if a.Nation != 0 && a.Nation != s.b.Empire().Nation {
			return w / 8 // a dozen neutrals are on offer at each move
		}
	case Buy:
		if a.Deck == board.InvestmentDeck {
			return w * p.research / 4
		}
	case Research, Vault:
		if s.b.Tech(a.Tech).Effect == board.Atomic {
			return 16 * w
		}
	case Move:
		return moveWeight(s, f, a.Route.End(), goals)
	default:
	}
	return w
}

func (p *Policy) liking(s *State, t board.UnitType) int {
	switch {
	case s.b.Unit(t).Ship:
		return p.ships
	case t == board.Fortress:
		return 1
	}
	return 4
}

// moveWeight draws blocks into battle, or else towards the enemy.
func moveWeight(s *State, f board.FactionID, to board.AreaID, goals board.AreaSet) int {
	switch {
	case s.b.Regions().Capitals.Has(to) && s.occupants(to) == 0 && s.year < 1943:
		return 1
	case s.b.Faction(s.b.Area(to).CapitalOf).MainCapital == to && goals.Has(to):
		return 2048
	case goals.Has(to) && s.occupants(to)&^(1<<f) != 0:
		return 256
	case goals.Has(to):
		return 8
	case s.b.Area(to).Adjacent.Meets(goals):
		return 8
	}
	return 1
}
