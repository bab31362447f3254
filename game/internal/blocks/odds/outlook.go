package odds

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"triumph/rules"
	"triumph/rules/board"
)

// Rounds follows a land battle through several turns' rounds, with nobody
// joining or leaving. Each result counts the rounds before it too. A sea battle
// is fought to its end at once, and so has one result.
func Rounds(b *board.Board, battle Battle, rounds int) []Result {
	if battle.Field == Sea {
		return []Result{Of(b, battle)}
	}
	f := newFight(b, battle)
	var results []Result
	for range rounds {
		f.fightRound()
		results = append(results, f.endTurn())
	}
	return results
}

// endTurn returns how a land battle stands, and readies what is undecided for another turn.
func (f *fight) endTurn() Result {
	open := slices.DeleteFunc(slices.Clone(f.now), func(o outcome) bool { return !f.undecided(&o.cv) })
	all, before := f.now, f.result
	f.now = slices.DeleteFunc(slices.Clone(all), func(o outcome) bool { return f.undecided(&o.cv) })
	f.settle()
	decided := f.result
	f.now, f.result = all, before
	f.settle()
	standing := f.result

	f.now, f.result, f.surprise = open, decided, false
	for i := range f.sides[attacker].Units {
		f.sides[attacker].Units[i].Landing = false
	}
	return standing
}

func (f *fight) undecided(cv *strengths) bool {
	attackerHolds, _ := f.standing(cv, attacker)
	defenderHolds, _ := f.standing(cv, defender)
	return attackerHolds && defenderHolds
}

// OutlookRounds is how many rounds on land an Outlook follows.
const OutlookRounds = 3

// Outlook is the odds of an attack as a player is told them.
type Outlook struct {
	// Rounds is how a typical defence would fare, round by round.
	Rounds []Result
	// Low and High are the first round's chance to take the area against a strong defence
	// and a weak one. Seven in ten of those that the hidden blocks could make lie between.
	Low, High float64
	Hidden    int    // enemy blocks whose faces are unknown
	Battle    Battle // against the typical defence
}

// The hidden blocks are guessed this often, and this many guesses at each extreme are set aside.
const (
	guesses  = 41
	unlikely = 6
)

// Foresee forecasts a faction's attack on an area, by its blocks that are there and those that the
// proposed moves would bring. Every block there of another seat's defends, and so do the fortresses
// that a violation would raise. It reports false if either side has nothing. It guesses the hidden
// blocks from the view alone, with fixed dice, so equal views give equal outlooks.
func Foresee(v *rules.View, f board.FactionID, area board.AreaID, moves ...rules.Action) (Outlook, bool) {
	battle, enemies := engagement(v, f, area, moves)
	if len(enemies) == 0 || len(battle.Attacker.Units) == 0 {
		return Outlook{}, false
	}
	var out Outlook
	for _, e := range enemies {
		if e.CV == 0 {
			out.Hidden++
		}
	}
	ranked := defences(v, battle, enemies, out.Hidden > 0)
	out.Battle = ranked[len(ranked)/2]
	out.Rounds = Rounds(v.Board(), out.Battle, OutlookRounds)
	out.Low, out.High = out.Rounds[0].Take, out.Rounds[0].Take
	if out.Hidden > 0 {
		for _, other := range []Battle{ranked[unlikely], ranked[guesses-1-unlikely]} {
			take := Of(v.Board(), other).Take
			out.Low, out.High = min(out.Low, take), max(out.High, take)
		}
	}
	return out, true
}

// engagement returns an attack without its defenders' units, and the blocks that defend.
func engagement(v *rules.View, f board.FactionID, area board.AreaID, moves []rules.Action) (Battle, []rules.Block) {
	turn := v.Turn()
	battle := Battle{
		Attacker:     Side{Units: attackers(v, f, area, moves), Techs: v.Faction(f).Revealed},
		AttackerOwns: v.Area(area).Control == f,
		Surprise:     turn.Faction == f && turn.Surprise,
	}
	battle.Attacker.Power = navalPower(v.Board(), f)
	if v.Board().Area(area).IsSea() {
		battle.Field = Sea
	}
	enemies := defenders(v, f, area)
	for _, e := range enemies {
		if e.Faction != board.Neutral {
			battle.Defender.Techs |= v.Faction(e.Faction).Revealed
			battle.Defender.Power = max(battle.Defender.Power, navalPower(v.Board(), e.Faction))
			battle.Surprise = battle.Surprise || !hostile(v, f, e.Faction, area)
			battle.Sneak = battle.Sneak ||
				turn.Sneak == e.Faction && v.Stage() == rules.MovementStage && !IsProxy(v.Board(), e.Power)
		}
	}
	return battle, enemies
}

// defences returns the battle against each guess at the hidden blocks, the hardest first.
func defences(v *rules.View, battle Battle, enemies []rules.Block, hidden bool) []Battle {
	against := func(known *rules.View) Battle {
		guessed := battle
		for _, e := range enemies {
			if e.CV == 0 {
				e = known.Block(e.ID)
			}
			guessed.Defender.Units = append(guessed.Defender.Units, unitOf(v.Board(), &e))
		}
		return guessed
	}
	if !hidden {
		return []Battle{against(v)}
	}
	rng := rand.New(rand.NewPCG(1, 1))
	all := make([]Battle, guesses)
	for i := range all {
		state := v.Sample(rng)
		all[i] = against(new(state.View(rules.Referee)))
	}
	m := MatchupOf(v.Board(), &battle)
	slices.SortStableFunc(all, func(x, y Battle) int { return cmp.Compare(m.ease(x), m.ease(y)) })
	return all
}

// ease ranks battles by how well they go for the attacker.
func (m *Matchup) ease(battle Battle) float64 {
	var forces [2]Force
	landing := 0.0
	for s, side := range [2]Side{battle.Attacker, battle.Defender} {
		for _, u := range side.Units {
			forces[s][Slot(u.Type)] += float64(u.CV)
			if u.Landing {
				landing += float64(u.CV)
			}
		}
	}
	sketch := m.Land(&forces[attacker], &forces[defender], landing)
	if battle.Field == Sea {
		sketch = m.Sea(&forces[attacker], &forces[defender])
	}
	const tieBreak = 1e-3 // among sure wins or hopeless attacks
	return sketch.Take - tieBreak*sketch.Left[defender].Total()
}

// Seen returns the battle in an area for a calculator to start from: the faction's blocks there
// against a typical guess at the rest. Either side may be empty.
func Seen(v *rules.View, f board.FactionID, area board.AreaID, moves ...rules.Action) Battle {
	battle, enemies := engagement(v, f, area, moves)
	ranked := defences(v, battle, enemies, slices.ContainsFunc(enemies, func(e rules.Block) bool { return e.CV == 0 }))
	return ranked[len(ranked)/2]
}
