package rules_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"triumph/rules"
	"triumph/rules/board"
)

// TestFuzzedPacificGames is TestFuzzedGames on the other board, and takes the same flags.
func TestFuzzedPacificGames(t *testing.T) {
	t.Parallel()
	fuzz(t, pacific, newPacificGame)
}

// newPacificGame spreads the seeds over the policies and both set-ups.
func newPacificGame(seed uint64, reached census) *fuzzed {
	b, rng, policies := pacific.board(), rand.New(rand.NewPCG(seed, 4)), rules.Policies()
	g := &fuzzed{b: b, policy: policies[seed%uint64(len(policies))], rng: rng, reached: reached}
	g.options = rules.Options{Seed: seed, Setup: b.Setups()[rng.IntN(3)/2].Key}
	if rng.IntN(3) == 0 {
		g.position = armedPacific(b, g.options, rng)
	}
	return g
}

// armedPacific makes up a position with large forces, close together, and often at war.
func armedPacific(b *board.Board, o rules.Options, rng *rand.Rand) *rules.Position {
	p := &rules.Position{Options: o, Year: 1939 + rng.IntN(4), Phase: rules.SpringPhase}
	absent := b.Setup(o.Setup).Absent
	techs := [][]string{
		{"incendiaries", "heavy-bombers", "amphtracks", "jets"},
		{"dive-bombing", "naval-radar", "autocannons", "air-defense-radar"},
		{"atomic-research-1", "atomic-research-2", "atomic-research-3", "atomic-research-4"},
	}
	rng.Shuffle(len(techs), func(i, j int) { techs[i], techs[j] = techs[j], techs[i] })
	for i, f := range b.Factions() {
		if f.ID == absent {
			continue
		}
		x := rules.FactionPosition{Faction: f.ID, IND: new(10 + rng.IntN(8)), DealAction: 8, DealInvestment: 3}
		for _, g := range b.Factions()[i+1:] {
			if g.ID != absent && rng.IntN(3) > 0 {
				x.DeclaredOn = append(x.DeclaredOn, g.ID)
			}
		}
		own := each(techs[i][:2+rng.IntN(3)], b.TechID)
		x.Revealed, x.Vault = own[:2], own[2:]
		if f.Proxy.Partisans {
			x.Vault, x.Insurgents = append(x.Vault, b.TechID("guerrilla-warfare")), []board.AreaID{b.AreaID("shansi")}
			p.Partisans = each([]string{"mukden", "mukden", "korea", "wuhan", "nanking"}, b.AreaID)
		}
		p.Factions = append(p.Factions, x)
	}
	p.Nations = pacificStandings(b, absent, rng)
	p.Units = pacificForces(b, absent, rng)
	return p
}

func pacificStandings(b *board.Board, absent board.FactionID, rng *rand.Rand) (nations []rules.NationPosition) {
	for _, n := range b.Nations() {
		f := board.FactionID(1 + rng.IntN(len(b.Factions())))
		if (n.Rank == board.Minor || n.ID == b.Empire().Nation) && f != absent && rng.IntN(2) == 0 {
			nations = append(nations, rules.NationPosition{Nation: n.ID, Faction: f, Influence: 2 + rng.IntN(2)})
		}
	}
	return nations
}

// pacificForces puts half of each box in its power's land, colonies included.
func pacificForces(b *board.Board, absent board.FactionID, rng *rand.Rand) (units []rules.UnitPosition) {
	r := b.Regions()
	for _, power := range b.Powers() {
		if power.Nation == 0 || power.Faction == absent {
			continue
		}
		capital := board.Placement{Area: b.Nation(power.Nation).Capital, Power: power.ID, Type: board.Fortress, CV: 2}
		units = append(units, rules.UnitPosition{Placement: capital})
		for _, k := range b.Units()[1:] {
			areas := power.Empire.Without(r.SingleIslets)
			if k.Ship {
				areas = areas.And(r.Coastal)
			}
			places := slices.Collect(areas.All())
			for i := range (power.Blocks(k.Type) + 1) / 2 {
				at := places[rng.IntN(len(places))]
				if k.IslandFort {
					at = places[len(places)-1-i]
				}
				unit := board.Placement{Area: at, Power: power.ID, Type: k.Type, CV: 1 + rng.IntN(power.Max(k.Type))}
				units = append(units, rules.UnitPosition{Placement: unit})
			}
		}
	}
	return units
}
