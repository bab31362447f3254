package board

import "math"

type mapFiles struct {
	Area []struct {
		named
		Kind, Nation, City string
		Res                int
		RedRes             int `toml:"res_trans_africa"`
		Oil                int `toml:"res_oil"`
		Region, Islet      string
		Island, Base       bool
		HomeSeaOf          string `toml:"home_sea_of"`
		guess
	}
	Muster       map[string]int
	Limits       map[string]int
	WinterLimits map[string]int `toml:"winter_limits"`
	Border       []struct {
		A, B, Terrain string
		Coastline     bool
		RoundAfrica   bool `toml:"round_africa"`
	}
	Nation []struct {
		named
		Rank, Faction, Capital, Parent string
	}
}

func (l *loader) loadAreas() {
	pop := [...]int{PlainCity: 1, CapitalCity: 1, SubCapital: 2, MainCapital: 3}
	muster := [...]int{Town: 1, PlainCity: 2, CapitalCity: 3, MainCapital: 0}
	cities := []string{"", "town", "city", "capital-city", "sub-capital", "main-capital"}
	for city, cv := range l.in.Muster {
		muster[choice[City](l, "city", city, cities...)] = cv
	}
	l.areas = make([]Area, 1, len(l.in.Area)+1)
	for _, in := range l.in.Area {
		a := Area{
			ID: l.area(in.ID), Key: in.ID, Name: in.Name, Nation: l.nation(in.Nation),
			Kind: choice[AreaKind](l, "area kind", in.Kind, "", "land", "straits", "sea", "ocean"),
			City: choice[City](l, "city", in.City, cities...),
			RES:  in.Res + in.RedRes + in.Oil, RedRES: in.RedRes, Oil: in.Oil,
		}
		a.POP, a.Muster = pop[a.City], muster[a.City]
		l.areas = append(l.areas, a)
		choice[uint8](l, "region", in.Region, "", "china", "indochina", "winter")
		choice[uint8](l, "islet", in.Islet, "", "single", "group", "base")
		r := &l.regions
		for set, in := range map[*AreaSet]bool{
			&r.Land: !a.IsSea(), &r.Straits: a.Kind == Straits, &r.Seas: a.IsSea(), &r.Oceans: a.Kind == Ocean,
			&r.Capitals: a.City >= SubCapital, &r.Economy: a.POP+a.RES > 0, &r.Settled: a.Muster > 0,
			&r.China: in.Region == "china", &r.IndoChina: in.Region == "indochina", &r.Winter: in.Region == "winter",
			&r.Islands: in.Island, &r.Islets: in.Islet != "", &r.SingleIslets: in.Islet == "single", &r.Bases: in.Base,
		} {
			if in {
				set.Add(a.ID)
			}
		}
	}
	if r := &l.regions; !r.Islands.Empty() {
		r.Islands = r.Islands.Or(r.Straits)
	}
}

func (l *loader) loadBorders() {
	if len(l.in.Border) > MaxBorders {
		l.fail("%d borders; the most is %d", len(l.in.Border), MaxBorders)
	}
	limits := [...]int{
		Plains: 3, River: 2, Forest: 2, Mountain: 1, StraitsBorder: 1, Coast: 1, Desert: 1, Lake: 1, Wilderness: 0,
	}
	for terrain, n := range l.in.Limits {
		limits[choice[Terrain](l, "terrain", terrain, terrainKeys...)] = n
	}
	winter := limits
	for terrain, n := range l.in.WinterLimits {
		winter[choice[Terrain](l, "terrain", terrain, terrainKeys...)] = n
	}
	l.borders = make([]Border, 1, len(l.in.Border)+1)
	for i, in := range l.in.Border {
		b := Border{
			ID: BorderID(i + 1), A: l.area(in.A), B: l.area(in.B), RoundAfrica: in.RoundAfrica,
			Terrain: choice[Terrain](l, "terrain", in.Terrain, terrainKeys...),
		}
		b.Limit, b.WinterLimit = limits[b.Terrain], winter[b.Terrain]
		b.Coastline = in.Coastline || b.Terrain == StraitsBorder && !l.areas[b.A].IsSea() && !l.areas[b.B].IsSea()
		if l.Between(b.A, b.B) != 0 {
			l.fail("the border of %s and %s is listed twice", in.A, in.B)
		}
		l.borders = append(l.borders, b)
		if b.Terrain != Wilderness {
			l.link(&b, &l.areas[b.A], &l.areas[b.B])
			l.link(&b, &l.areas[b.B], &l.areas[b.A])
		}
	}
}

func (l *loader) link(b *Border, from, to *Area) {
	link := Link{To: to.ID, Border: b.ID, Cost: 1}
	if to.Kind == Ocean {
		link.Cost = 2
	}
	from.Links = append(from.Links, link)
	from.Adjacent.Add(to.ID)
	if !from.IsSea() && !to.IsSea() {
		from.ByLand.Add(to.ID)
		if b.Coastline || b.Terrain == StraitsBorder {
			from.Shore.Add(to.ID)
		}
	}
	if b.Terrain == StraitsBorder || b.Terrain == Coast || b.Terrain == OpenWater {
		from.BySea.Add(to.ID)
		if !b.RoundAfrica {
			from.ShortSea.Add(to.ID)
		}
		if !from.IsSea() {
			l.regions.Coastal.Add(from.ID)
		}
	}
}

func (l *loader) loadNations() {
	l.nations = make([]Nation, 1, len(l.in.Nation)+1)
	for _, in := range l.in.Nation {
		n := Nation{
			ID: l.nation(in.ID), Key: in.ID, Name: in.Name, Faction: l.faction(in.Faction),
			Rank: choice[Rank](l, "rank", in.Rank,
				"", "great-power", "major-power", "colony", "minor", "proxy-power"),
			Capital: l.area(in.Capital), Parent: l.nation(in.Parent),
			Power: max(l.powerKeys[in.ID], l.powerKeys[in.Parent]),
		}
		for _, a := range l.Areas() {
			if a.Nation == n.ID {
				n.Areas.Add(a.ID)
				n.Frontier = n.Frontier.Or(a.ByLand)
				n.POP += a.POP
				n.RES += a.RES
			}
		}
		for _, b := range l.Borders() {
			if ends := Areas(b.A, b.B); b.Terrain == Wilderness && ends.Meets(n.Areas) { // P8.3
				n.Frontier = n.Frontier.Or(ends.And(l.regions.Land))
			}
		}
		n.Frontier = n.Frontier.Without(n.Areas)
		l.nations = append(l.nations, n)
	}
	for _, n := range l.Nations() { // a power and its colony may share a capital (P2.21, P2.6)
		host := &l.nations[l.areas[n.Capital].Nation]
		if host.ID != n.ID && (n.Power == 0 || host.Power != n.Power) {
			l.fail("the capital of %s lies outside it", n.Key)
		}
	}
}

// markCapitals gives each MainCapital and SubCapital to the faction of its
// nation's blocks, so Washington is the West's even while neutral (16.1).
func (l *loader) markCapitals() {
	for id := range l.regions.Capitals.All() {
		a := &l.areas[id]
		a.CapitalOf = l.powers[l.nations[a.Nation].Power].Faction
		l.factions[a.CapitalOf].Capitals.Add(id)
	}
}

// measure fills in the distances from each area in turn, nearest first.
func (l *loader) measure() {
	l.distances = make([][MaxAreas + 1]uint8, len(l.areas))
	l.within = make([][maxWithin + 1]AreaSet, len(l.areas))
	for from := range l.distances {
		row := &l.distances[from]
		for to := range row {
			row[to] = math.MaxUint8
		}
		row[from] = 0
		for queue := []AreaID{AreaID(from)}; len(queue) > 0; queue = queue[1:] {
			for _, link := range l.areas[queue[0]].Links {
				if d := row[queue[0]] + link.Cost; d < row[link.To] {
					row[link.To] = d
					queue = append(queue, link.To)
				}
			}
		}
		for _, to := range l.Areas() {
			for points := int(row[to.ID]); points <= maxWithin; points++ {
				l.within[from][points].Add(to.ID)
			}
		}
	}
}

func (l *loader) measureRanges() {
	for points := 1; points <= maxRange; points++ {
		for mode := ByLand; mode <= ByAir; mode++ {
			for _, from := range l.Areas() {
				l.ranges[mode][points][from.ID] = l.rangeFrom(&from, mode, points)
			}
		}
	}
}

func (l *loader) rangeFrom(from *Area, mode Mode, points int) (reach AreaSet) {
	across := [...]AreaSet{ByLand: from.ByLand, BySea: from.BySea, ByAir: from.Adjacent}[mode]
	for _, link := range from.Links {
		if left := points - int(link.Cost); left >= 0 && across.Has(link.To) {
			if reach.Add(link.To); mode != BySea || l.areas[link.To].Kind != Land {
				reach = reach.Or(l.ranges[mode][left][link.To])
			}
		}
	}
	return reach
}
