package board

import "slices"

type unitRecord struct {
	Area, Nationality, Type string
	CV, Count               int
}

type startRecord struct {
	named
	IND             int
	ActionCards     int `toml:"action_cards"`
	InvestmentCards int `toml:"investment_cards"`
	PeaceDividends  int `toml:"peace_dividends"`
	ExtraCV         int `toml:"extra_cv"`
	Cadres, Fixed   []unitRecord
	ExtraFixed      []unitRecord `toml:"extra_fixed"`
	Satellites      []string
	Partisans       []string
	Loyalty         int
	United          bool
	FreeDiplomacy   struct{ Cards int } `toml:"free_diplomacy"`
}

type setupsFile struct {
	Faction []struct {
		named
		FactoryCosts     []int `toml:"factory_costs"`
		HandLimit        int   `toml:"hand_limit"`
		EmergencyCommand int   `toml:"emergency_command"`
		WinterTurn       bool  `toml:"winter_turn"`
		Redeploys        bool  `toml:"winter_redeployment"`
		SneakAttack      bool  `toml:"sneak_attack"`
		DeclarationCost  int   `toml:"declaration_cost"`
		OilValue         int   `toml:"oil_value"`
		Proxy            proxyRecord
	}
	TurnOrder []struct {
		Roll  int
		Order []string
		guess
	} `toml:"turn_order"`
	USA struct {
		Nation, Faction, Violator, Neighbour string
		RivalLimit                           int          `toml:"rival_limit"`
		InfluenceYears                       []int        `toml:"influence_years"`
		SatelliteUnits                       []unitRecord `toml:"satellite_units"`
		ArrivalTypes                         []string     `toml:"arrival_types"`
		Arrivals                             []Wave
	}
	TwoPlayer struct {
		Allies         []string
		FortressCadres struct{ Areas []string } `toml:"fortress_cadres"`
	} `toml:"two_player"`
	Setup []struct {
		named
		FirstYear  int    `toml:"first_year"`
		LastYear   int    `toml:"last_year"`
		ForcesFrom string `toml:"forces_from"`
		Absent     string
		Permanent  []string `toml:"permanent_forts"`
		Faction    []startRecord
	}
	Variant []struct {
		named
		Rule          string
		ClosedStraits []string `toml:"closed_straits"`
		Fixed, Cadres []unitRecord
	}
}

func (l *loader) loadSetups() {
	for _, in := range l.in.Setup {
		s := Setup{Key: in.ID, Name: in.Name, FirstYear: in.FirstYear, LastYear: in.LastYear}
		if base := l.Setup(in.ForcesFrom); base != nil {
			s.Fixed, s.Cadres = slices.Clone(base.Fixed), slices.Clone(base.Cadres)
		} else if in.ForcesFrom != "" {
			l.fail("unknown set-up %q", in.ForcesFrom)
		}
		for _, f := range in.Faction {
			s.Fixed = slices.Concat(s.Fixed, l.placements(f.Fixed), l.placements(f.ExtraFixed))
			s.Cadres = append(s.Cadres, l.cadres(f.Cadres)...)
			s.starts[l.faction(f.ID)%Neutral] = Start{
				IND: f.IND, ActionCards: f.ActionCards, InvestmentCards: f.InvestmentCards, Dividends: f.PeaceDividends,
				ExtraCV: f.ExtraCV, FreeDiplomacy: f.FreeDiplomacy.Cards, Satellites: l.nationSet(f.Satellites),
				Loyalty: f.Loyalty, United: f.United,
			}
			s.Partisans = append(s.Partisans, each(f.Partisans, l.area)...)
		}
		s.Absent, s.PermanentForts = l.faction(in.Absent), Areas(each(in.Permanent, l.area)...)
		l.trimForces(&s)
		l.setups = append(l.setups, s)
	}
	if len(l.setups) == 0 {
		l.fail("there is no set-up")
	}
}

// trimForces leaves out an absent faction's units, and turns a cadre into each permanent fortress (P19.1, P19.4).
func (l *loader) trimForces(s *Setup) {
	for i, c := range s.Cadres {
		if s.PermanentForts.Has(c.Area) {
			s.Fixed = append(s.Fixed, Placement{Area: c.Area, Power: c.Power, Type: Fortress, CV: 1})
			s.Cadres[i].Count--
		}
	}
	absent := func(p PowerID) bool { return l.powers[p].Faction == s.Absent }
	s.Fixed = slices.DeleteFunc(s.Fixed, func(p Placement) bool { return absent(p.Power) })
	s.Cadres = slices.DeleteFunc(s.Cadres, func(c Cadres) bool { return absent(c.Power) || c.Count == 0 })
}

func (l *loader) loadOptions() {
	usa := l.in.USA
	l.usa = USA{
		Nation: l.nation(usa.Nation), Faction: l.faction(usa.Faction), Violator: l.faction(usa.Violator),
		Neighbour: l.nation(usa.Neighbour), RivalLimit: usa.RivalLimit, InfluenceYears: usa.InfluenceYears,
		Garrison: l.placements(usa.SatelliteUnits), ArrivalTypes: SetOf(each(usa.ArrivalTypes, l.unit)...),
		Waves: usa.Arrivals,
	}
	l.twoPlayer = TwoPlayer{
		Allies:     each(l.in.TwoPlayer.Allies, l.faction),
		Fortresses: Areas(each(l.in.TwoPlayer.FortressCadres.Areas, l.area)...),
	}
	for _, in := range l.in.Variant {
		l.variants = append(l.variants, Variant{
			Key: in.ID, Name: in.Name, Rule: in.Rule, ClosedStraits: Areas(each(in.ClosedStraits, l.area)...),
			Fixed: l.placements(in.Fixed), Cadres: l.cadres(in.Cadres),
		})
	}
}

func (l *loader) placements(records []unitRecord) (out []Placement) {
	for _, r := range records {
		out = append(out, Placement{
			Area: l.area(r.Area), Power: l.power(r.Nationality), Type: l.unit(r.Type), CV: r.CV,
		})
	}
	return out
}

func (l *loader) cadres(records []unitRecord) (out []Cadres) {
	for _, r := range records {
		out = append(out, Cadres{Area: l.area(r.Area), Power: l.power(r.Nationality), Count: r.Count})
	}
	return out
}
