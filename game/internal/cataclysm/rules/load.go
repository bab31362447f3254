package rules

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/BurntSushi/toml"
)

// Load reads the game's facts.
func Load(fsys fs.FS) (*Board, error) {
	l := loader{b: new(Board)}
	for _, name := range []string{"areas.toml", "borders.toml", "powers.toml", "crises.toml", "setups.toml"} {
		if _, err := toml.DecodeFS(fsys, name, &l.files); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	for _, step := range []func(){l.sizes, l.areas, l.borders, l.tables, l.powers, l.specials, l.crises, l.setup} {
		step()
		if len(l.faults) > 0 {
			return nil, errors.Join(l.faults...)
		}
	}
	return l.b, nil
}

// A loader turns ids into indexes. An unknown id is noted and read as none, so that a step can finish.
type loader struct {
	files
	b      *Board
	faults []error
}

func (l *loader) require(ok bool, format string, args ...any) {
	if !ok {
		l.faults = append(l.faults, fmt.Errorf(format, args...))
	}
}

func lookUp[T interface {
	~uint8
	vocabulary
}](l *loader, id string) T {
	var none T
	ids := none.ids(l.b)
	l.require(slices.Contains(ids, id), "there is no %T %q", none, id)
	return find[T](ids, id)
}

func (l *loader) powerSet(ids []string) (set PowerSet) {
	for _, id := range ids {
		set |= Only(lookUp[Power](l, id))
	}
	return set
}

func (l *loader) sizes() {
	l.require(len(l.Area) < areaCount, "there are more than %d areas", areaCount-1)
	l.require(len(l.Power) == Everyone.Len(), "there must be %d powers", Everyone.Len())
	l.require(len(l.Setup) == 1 && len(l.Setup[0].Turns) > 0, "there must be one set-up, with its turns")
}

func (l *loader) areas() {
	b := l.b
	b.areaIDs = []string{""}
	for i, e := range l.Area {
		a := Area(i + 1)
		b.areaIDs = append(b.areaIDs, e.ID)
		b.Areas[a] = AreaFacts{
			Named: e.Named, Map: e.Map, Covers: e.Covers,
			Owner: lookUp[Power](l, e.Power), Home: e.Status == "home", Capital: e.Capital,
			Industrial: e.Industrial, Natural: e.Natural, Adverse: e.Adverse, Resistance: e.Resistance,
			MinorArmy: e.MinorArmy, SpecialBase: e.SpecialBase,
			Base: Base{e.Base.Name, lookUp[Power](l, e.Base.Owner), e.Base.Naval, e.Base.Air},
			Limited: LimitedResource{
				e.Limited.Type != "", e.Limited.Type == "industrial", lookUp[Power](l, e.Limited.NotFor),
			},
		}
		for set, member := range map[*AreaSet]bool{
			&b.All: true, &b.Seas: e.Kind == "sea", &b.Ground: e.Kind != "sea", &b.Water: e.Kind != "land",
			&b.China: e.China, &b.Restricted: e.Restricted, &b.Remote: e.Remote, &b.Delay: e.Delay,
			&b.NavalBases: e.Base.Naval, &b.AirBases: e.Base.Air, &b.Industrial: e.Industrial > 0,
		} {
			if member {
				*set = set.With(a)
			}
		}
	}
}

func (l *loader) borders() {
	b := l.b
	crossedBy := map[string][]*Links{
		"land":      {&b.Adjacent, &b.ByAir, &b.ByLand},
		"coast":     {&b.Adjacent, &b.ByAir, &b.BySea},
		"sea":       {&b.Adjacent, &b.ByAir, &b.BySea},
		"strait":    {&b.Adjacent, &b.ByAir, &b.ByLand, &b.Straits},
		"connector": {&b.Adjacent, &b.ByAir, &b.ByLand, &b.BySea},
		"air":       {&b.ByAir},
	}
	for _, e := range l.Border {
		from, to := lookUp[Area](l, e.A), lookUp[Area](l, e.B)
		b.Borders = append(b.Borders, Border{from, to, e.Kind, e.Link})
		links := crossedBy[e.Kind]
		l.require(links != nil, "there is no kind of border %q", e.Kind)
		if e.Kind == "strait" && b.Water.Meets(Just(from).With(to)) {
			links = append(slices.Clip(links), &b.BySea) // 7.2.2
		}
		for _, link := range links {
			link[from], link[to] = link[from].With(to), link[to].With(from)
		}
	}
	b.Coastal = b.Adjacent.From(b.Seas).Or(b.Water).And(b.Ground)
}

func (l *loader) tables() {
	for _, e := range l.Commitment {
		l.b.Commitments[lookUp[Commitment](l, e.ID)] = e.CommitmentFacts
	}
	for c, facts := range l.b.Commitments {
		l.require(facts.Builds[1] > 0, "%s has no rate of builds", Commitment(c))
	}
	for _, e := range l.Counter {
		l.b.Counters[lookUp[Counter](l, e.ID)] = e.CounterFacts
	}
	for _, e := range l.Posture {
		l.b.Postures[lookUp[Posture](l, e.ID)] = e.PostureFacts
	}
}

func (l *loader) powers() {
	b := l.b
	for i, e := range l.Power {
		p := Power(i + 1)
		l.require(e.ID == p.String() && e.Ideology == p.Ideology().String(), "power %d must be %s", p, p)
		l.require(slices.Max(e.Limit[:]) <= unitsEach && e.Aid <= maxAid, "%s has too many counters", p)
		facts := &b.Powers[p]
		*facts = PowerFacts{
			Named: e.Named, Effectiveness: e.Effectiveness, Limit: e.Limit,
			Flags: e.Flags, Offensives: e.Offensives, Aid: e.Aid, Rivals: l.powerSet(e.Rivals),
		}
		for id, n := range e.Pool {
			facts.Pool[lookUp[Counter](l, id)] = n
		}
		if slices.Contains(e.Special, "naval-treaty") {
			b.Special.Treaty |= Only(p)
		}
		l.territory(p)
	}
}

func (l *loader) territory(p Power) {
	b, facts := l.b, &l.b.Powers[p]
	for a := range b.Ground.All() {
		area := &b.Areas[a]
		if area.Owner != p {
			continue
		}
		facts.Own = facts.Own.With(a)
		if area.Home {
			facts.Home = facts.Home.With(a)
		}
		if area.Home || area.Industrial+area.Natural > 0 {
			facts.Vital = facts.Vital.With(a)
		}
		if area.Capital {
			facts.Capital = a
		}
	}
	facts.across = b.Adjacent.From(b.Adjacent.From(facts.Own).And(b.Seas)).And(b.Ground)
}

func (l *loader) specials() {
	special := &l.b.Special
	rhineland, abyssinia, trade := l.Special["rhineland"], l.Special["abyssinia"], l.Special["us-japan-trade"]
	special.LongKnivesFlags = l.Special["long-knives"].Flags
	special.DuceDice = l.Special["il-duce"].ExtraDice
	special.StatusQuoModifier = l.Special["status-quo"].Modifier
	special.BombYear = l.Special["a-bomb"].FirstTurn
	special.Rhineland, special.RhinelandProvokes = lookUp[Area](l, rhineland.Area), l.powerSet(rhineland.Provokes)
	l.b.Areas[special.Rhineland].Limited.Industrial = rhineland.Limited == "industrial"
	special.AbyssiniaDice, special.AbyssiniaProvokes = abyssinia.Dice, l.powerSet(abyssinia.Provokes)
	special.AbyssiniaLostWith = lookUp[Area](l, abyssinia.LostWith)
	special.Trade, special.TradeResources = lookUp[Area](l, trade.Area), trade.Resources
	special.TradeProvokes = l.powerSet(trade.Provokes)
	special.LendLease = lookUp[Area](l, l.Special["lend-lease"].Area)
	special.LendLeaseResources = l.Special["lend-lease"].Resources
	special.FirstFactory = lookUp[Area](l, l.Special["special-resources"].First)
	special.Railroad = lookUp[Area](l, l.Special["trans-siberian"].Area)
	for _, id := range l.Special["naval-treaty"].Forbids {
		special.TreatyForbids[lookUp[Counter](l, id)] = true
	}
}

func (l *loader) crises() {
	for table, entries := range [][]crisisEntry{l.Peacetime, l.Wartime} {
		l.require(len(entries) == crisesEach, "a crisis table needs %d events", crisesEach)
		for i, e := range entries {
			l.require(crisisIndex(e.Roll[0], e.Roll[1]) == i && len(e.Effects) > 0, "%s is out of order, or empty", e.Name)
			crisis := Crisis{Name: e.Name, Wartime: table == 1, Roll: e.Roll}
			for _, effect := range e.Effects {
				crisis.Effects = append(crisis.Effects, l.effect(effect))
			}
			l.b.Crises = append(l.b.Crises, crisis)
		}
	}
}

func (l *loader) effect(e effectEntry) Effect {
	l.require(slices.Contains(effectWords, e.Do), "a crisis cannot %q", e.Do)
	l.require(slices.Contains(conditionWords, e.Only), "a crisis cannot be only for %q", e.Only)
	effect := Effect{
		Do: e.Do, Only: e.Only, Policy: lookUp[Policy](l, e.Action), Counter: lookUp[Counter](l, e.Counter),
		Ideology: lookUp[Ideology](l, e.Ideology),
	}
	for _, id := range l.Table[e.Table] {
		effect.Table = append(effect.Table, lookUp[Area](l, id))
	}
	l.require(e.Table == "" || len(effect.Table) == 11, "the table %q needs an area for each sum", e.Table)
	switch who := e.Who.(type) {
	case []any:
		for _, id := range who {
			effect.Who |= Only(lookUp[Power](l, fmt.Sprint(id)))
		}
	case string:
		switch who {
		case "all":
			effect.Who = Everyone
		case "trailing", "leading":
			effect.Rank = who
		default:
			effect.Who = lookUp[Ideology](l, who).Powers()
		}
	}
	return effect
}
