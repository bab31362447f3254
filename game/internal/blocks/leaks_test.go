package blocks

import (
	"math/rand/v2"
	"strings"
	"testing"

	"triumph/game/internal/match"
	"triumph/game/internal/match/matchtest"
	"triumph/rules"
	"triumph/rules/board"
)

// A leak picks something out of the referee's view, which every seat is then shown.
type leak func(all *rules.View) any

type leakyView struct {
	match.View
	secret any
}

func (v leakyView) Describe() any { return []any{v.View.Describe(), v.secret} }

type leakyState struct {
	match.State
	leak leak
}

func (s leakyState) View(seat match.Seat) match.View {
	if seat == match.Referee {
		return s.State.View(seat)
	}
	return leakyView{s.State.View(seat), s.leak(Unwrap(s.State.View(match.Referee)))}
}

type leakyGame struct {
	match.Game
	leak leak
}

func (g leakyGame) New(o match.Options) (match.Start, error) {
	start, err := g.Game.New(o)
	start.State = leakyState{start.State, g.leak}
	return start, err
}

func (g leakyGame) scramble(s match.State, seat match.Seat, rng *rand.Rand) (match.State, error) {
	other, err := scramble(s.(leakyState).State, seat, rng)
	return leakyState{other, g.leak}, err
}

func TestTheSuiteFindsThePacificsPlantedLeaks(t *testing.T) {
	b := Pacific().Board()
	soviets := b.FactionID("soviets")
	nat := rules.UnitPosition{Placement: board.Placement{
		Area: b.AreaID("nanking"), Power: b.PowerID("nationalist-china"), Type: board.Militia, CV: 1,
	}}
	position := &rules.Position{Year: 1945, Units: []rules.UnitPosition{nat}, Factions: []rules.FactionPosition{
		{Faction: soviets, Insurgents: []board.AreaID{b.AreaID("shansi")}, DealInvestment: 4},
	}}
	leaks := map[string]leak{
		"the insurgents' province": func(v *rules.View) any { return v.CivilWar(soviets).Insurgents.First() },
		"a pair's kind":            func(v *rules.View) any { return v.CivilWar(soviets).Insurgents.Empty() },
		"a Chinese regular":        func(v *rules.View) any { return b.Unit(v.Block(1).Type).NeedsSupply },
		"the free CV left":         func(v *rules.View) any { return v.Spending().Free },
		"the arrivals still due": func(v *rules.View) any {
			var due board.TypeSet
			for _, a := range v.Legal(nil) {
				if a.Verb == rules.Place {
					due.Add(a.Type)
				}
			}
			return due
		},
	}
	for name, planted := range leaks {
		g := leakyGame{Pacific(), planted}
		subject := matchtest.Subject{Game: g, Scramble: g.scramble, Levels: []match.Kind{}, Every: 1}
		err := subject.Check(match.Options{Position: position, Seed: 1})
		if err == nil || !strings.Contains(err.Error(), "depends on a secret") {
			t.Errorf("a leak of %s: %.200v", name, err)
		}
	}
}
