package board

import (
	"cmp"
	"fmt"
	"slices"
)

type proxyRecord struct {
	Nation, Control, Production string
	LoyaltyName                 string `toml:"loyalty_name"`
	ControlName                 string `toml:"control_name"`
	LoyaltyCost                 int    `toml:"loyalty_cost"`
	NoIntrusion                 string `toml:"no_intrusion"`
	Wildcard                    int
	Provincial                  []string
	Partisans                   bool
}

// sections are the parts of setups.toml that a board may lack.
type sections struct {
	HomeSeas  bool `toml:"home_seas"`
	Rules     Switches
	Citations map[string]string
	Empire    struct {
		Nation, Faction string
		InfluenceYears  []int `toml:"influence_years"`
		OnViolation     struct {
			By      string
			Nations []string
		} `toml:"influence_on_violation"`
	}
	Reinforcement []struct {
		named
		Nationality  string
		Types, Areas []string
		Waves        []int
		FirstYear    int      `toml:"first_year"`
		DeclaredBy   []string `toml:"declared_by"`
	}
}

func (l *loader) proxy(in proxyRecord) Proxy {
	if in.Nation == "" {
		return Proxy{}
	}
	return Proxy{
		Power: l.power(in.Nation), LoyaltyName: in.LoyaltyName, ControlName: in.ControlName,
		LoyaltyCost: in.LoyaltyCost,
		ByMuster:    choice[uint8](l, "control track", in.Control, "pop", "muster") == 1,
		DrawsCards:  choice[uint8](l, "proxy production", in.Production, "provincial-cv", "action-cards") == 1,
		Partisans:   in.Partisans, Wildcard: cmp.Or(in.Wildcard, 1), Provincial: SetOf(each(in.Provincial, l.unit)...),
		NoIntrusion: l.nations[l.nation(in.NoIntrusion)].Areas,
	}
}

func (l *loader) loadSections() {
	l.switches, l.citations = l.in.Rules, l.in.Citations
	in := l.in.Empire
	l.empire = Empire{
		Nation: l.nation(in.Nation), Power: l.power(in.Nation), Faction: l.faction(in.Faction),
		InfluenceYears: in.InfluenceYears,
		Provoker:       l.faction(in.OnViolation.By), Provoking: l.nationSet(in.OnViolation.Nations),
	}
	for i, in := range l.in.Reinforcement {
		r := Reinforcement{
			Key: in.ID, Name: in.Name, Power: l.power(in.Nationality), Types: each(in.Types, l.unit), Waves: in.Waves,
			FirstYear: in.FirstYear, DeclaredBy: SetOf(each(in.DeclaredBy, l.faction)...),
			Areas: Areas(each(in.Areas, l.area)...),
		}
		if r.Areas.Empty() {
			r.Areas = l.nations[l.powers[r.Power].Nation].Areas
		}
		if i >= maxReinforcements || len(r.Types) > maxReinforcements {
			l.fail("%s: there may be %d reinforcements, each of as many units", r.Key, maxReinforcements)
		}
		l.reinforcements = append(l.reinforcements, r)
	}
}

// markHomeSeas gives each great power the waters beside its home territory, and each faction its bases (P2.41, P18.1).
func (l *loader) markHomeSeas() {
	for _, n := range l.Nations() {
		power := &l.powers[n.Power]
		bases := &l.factions[power.Faction].Bases
		*bases = bases.Or(n.Areas.And(l.regions.Bases))
		if n.Rank == GreatPower && l.in.HomeSeas {
			power.HomeSeas = l.graphs.Adjacent.Around(n.Areas).And(l.regions.Seas)
		}
	}
	for _, in := range l.in.Area {
		if in.HomeSeaOf != "" {
			l.powers[l.power(in.HomeSeaOf)].HomeSeas.Add(l.area(in.ID))
		}
	}
}

// guess marks a record whose value is our own.
type guess struct {
	Reconstructed bool
	Reason        string
}

func (l *loader) noteGuess(g guess, subject string) {
	if r := (Reconstruction{subject, g.Reason}); g.Reconstructed && !slices.Contains(l.reconstructions, r) {
		l.reconstructions = append(l.reconstructions, r)
	}
}

func (l *loader) loadReconstructions() {
	for _, in := range l.in.Area {
		l.noteGuess(in.guess, in.Name)
	}
	for _, in := range l.in.Nationality {
		l.noteGuess(in.guess, l.powers[l.power(in.ID)].Name+" blocks")
	}
	for _, in := range l.in.Wildcard {
		l.noteGuess(in.guess, in.Name)
	}
	for _, in := range l.in.TurnOrder {
		l.noteGuess(in.guess, fmt.Sprintf("Turn order on a %d", in.Roll))
	}
}
