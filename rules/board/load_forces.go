package board

import "cmp"

const neutralKey = "neutral"

type forcesFile struct {
	UnitType []struct {
		named
		Class            string
		Move, Firepower  map[string]int
		CVPerHit         int  `toml:"cv_per_hit"`
		CoastOnly        bool `toml:"coast_only"`
		PassesEnemies    bool `toml:"passes_enemies"`
		NeedsSupply      bool `toml:"needs_supply"`
		Rebase, Escape   bool
		Strike           int
		ActsWith         string `toml:"acts_with"`
		InvasionAction   bool   `toml:"invasion_action"`
		IslandFort       bool   `toml:"island_fort"`
		BuildsUnsupplied bool   `toml:"builds_unsupplied"`
	} `toml:"unit_type"`
	Nationality []struct {
		named
		Faction, Colour string
		MaxCV           int `toml:"max_cv"`
		Blocks          map[string]int
		MaxCVByType     map[string]int `toml:"max_cv_by_type"`
		LongLance       int            `toml:"long_lance"`
		Kamikaze        int
		Optics          bool
		guess
	}
}

func (l *loader) loadUnits() {
	l.units = make([]UnitKind, typeEnd)
	next := Fortress
	for _, in := range l.in.UnitType {
		u := UnitKind{
			Type: l.unitKeys[in.ID], Key: in.ID, Name: in.Name,
			Class:    choice[Class](l, "class", in.Class, classKeys...),
			CVPerHit: in.CVPerHit, Strike: in.Strike, Ship: in.CoastOnly, Rebases: in.Rebase,
			PassesEnemies: in.PassesEnemies, Escapes: in.Escape, NeedsSupply: in.NeedsSupply,
			InvasionAction: in.InvasionAction, IslandFort: in.IslandFort, BuildsUnsupplied: in.BuildsUnsupplied,
		}
		if u.ActsWith = l.unit(in.ActsWith); u.ActsWith == 0 {
			u.ActsWith = next
			next++
		}
		if u.Type != u.ActsWith && (u.Type <= Convoy || in.ActsWith == "") {
			l.fail("unit type %q stands where %q belongs", u.Key, u.ActsWith)
		}
		for mode, speed := range in.Move {
			u.speed[choice[Mode](l, "movement", mode, modeKeys...)] = speed
		}
		for class, value := range in.Firepower {
			u.firepower[choice[Class](l, "class", class, classKeys...)] = value
		}
		u.firepower[ConvoyClass] = u.firepower[NavalClass]
		l.units[u.Type], l.firing = u, append(l.firing, u)
	}
}

func (l *loader) loadPowers() {
	l.powers = make([]Power, 1, len(l.in.Nationality)+1)
	for _, in := range l.in.Nationality {
		p := Power{
			ID: l.power(in.ID), Key: in.ID, Name: "Neutral", Faction: Neutral, MaxCV: in.MaxCV, Colour: in.Colour,
		}
		if in.ID != neutralKey {
			p.Nation, p.Faction = l.nation(in.ID), l.faction(in.Faction)
			p.Name = l.nations[p.Nation].Name
		}
		p.LongLance, p.Kamikaze, p.Optics = in.LongLance, in.Kamikaze, in.Optics
		for unit, n := range in.Blocks {
			p.blocks[l.unit(unit)] = n
		}
		for t := range p.most {
			p.most[t] = in.MaxCV
		}
		for unit, n := range in.MaxCVByType {
			p.most[l.unit(unit)], p.MaxCV = n, max(p.MaxCV, n)
		}
		l.powers = append(l.powers, p)
	}
}

func (l *loader) loadFactions() {
	l.factions = make([]Faction, Neutral+1)
	l.factions[Neutral] = Faction{ID: Neutral, Key: neutralKey, Name: "Neutral", GreatPower: l.power(neutralKey)}
	for _, in := range l.in.Faction {
		f := Faction{
			ID: l.faction(in.ID), Key: in.ID, Name: in.Name, FactoryCosts: in.FactoryCosts,
			HandLimit: in.HandLimit, EmergencyCommand: in.EmergencyCommand, WinterTurn: in.WinterTurn,
			Redeploys: in.Redeploys, SneakAttack: in.SneakAttack, DeclarationCost: cmp.Or(in.DeclarationCost, 1),
			OilValue: cmp.Or(in.OilValue, 1), Proxy: l.proxy(in.Proxy),
		}
		for _, n := range l.Nations() {
			if n.Rank == GreatPower && n.Faction == f.ID {
				f.GreatPower, f.MainCapital = n.Power, n.Capital
			}
		}
		if f.GreatPower == 0 || len(f.FactoryCosts) == 0 {
			l.fail("faction %s needs a great power and a factory cost", f.Key)
		}
		l.factions[f.ID] = f
	}
	for _, in := range l.in.TurnOrder {
		if in.Roll >= 1 && in.Roll <= len(l.orders) {
			l.orders[in.Roll-1] = each(in.Order, l.faction)
		}
	}
	for i, order := range l.orders {
		if len(order) != len(l.in.Faction) || SetOf(order...).Len() != len(order) {
			l.fail("the turn order for a roll of %d must name every faction once", i+1)
		}
	}
}

func (l *loader) markEmpires() {
	for _, n := range l.Nations() {
		if p := &l.powers[n.Power]; n.Power != 0 {
			p.Empire = p.Empire.Or(n.Areas)
		}
	}
}
