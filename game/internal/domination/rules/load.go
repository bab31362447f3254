package rules

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
)

// The words that the data and saves use for the package's constants, in the constants' order.
var (
	roleIDs      = [...]string{"power", "partner", "additional", "neutral"}
	typeIDs      = [...]string{"", "army", "fleet", "air", "u-boat", "resistance"}
	operationIDs = [...]string{"deploy", "move", "destroy"}
	effectIDs    = [...]string{"bonus", "penalty", "boost", "logistics", "science", "influence", "peace"}
	iconIDs      = [...]string{"army", "fleet", "air", "move", "puppets", "resistance"}
)

// Load reads the game's facts.
func Load(fsys fs.FS) (*Board, error) {
	l := loader{b: new(Board)}
	for _, name := range []string{"nations.toml", "areas.toml", "borders.toml", "cards.toml", "setups.toml"} {
		if _, err := toml.DecodeFS(fsys, name, &l.files); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	steps := []func(){l.sizes, l.nations, l.areas, l.types, l.techs, l.cards, l.soloCards, l.years, l.games}
	for _, step := range steps {
		step()
		if len(l.faults) > 0 {
			return nil, errors.Join(l.faults...)
		}
	}
	return l.b, nil
}

// A loader turns ids into indexes. An unknown id is noted and read as the first, so that a step can finish.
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

func (l *loader) found(index int, kind, id string) int {
	l.require(index >= 0, "there is no %s %q", kind, id)
	return max(index, 0)
}

func (l *loader) word(ids []string, kind, id string) int {
	return l.found(slices.Index(ids, id), kind, id)
}

func (l *loader) area(id string) Area     { return Area(l.found(Find(l.Area, id), "area", id)) }
func (l *loader) card(id string) Card     { return Card(l.found(Find(l.Card, id), "card", id)) }
func (l *loader) tech(id string) Tech     { return Tech(l.found(Find(l.Tech, id), "technology", id)) }
func (l *loader) nation(id string) Nation { return Nation(l.found(Find(l.Nation, id), "nation", id)) }
func (l *loader) unitType(id string) UnitType {
	return UnitType(l.word(typeIDs[:], "unit type", id))
}

func (l *loader) power(id string) Power {
	return Power(l.found(Find(l.Nation[:Powers], id), "power", id))
}

func setOf[T ~uint8](ids []string, find func(string) T) Set[T] {
	var set Set[T]
	for _, id := range ids {
		set = set.With(find(id))
	}
	return set
}

func (l *loader) sizes() {
	l.require(len(l.Faction) == 2, "there must be two factions")
	l.require(len(l.Nation) >= Powers && len(l.Nation) <= maxNations, "there must be 4 to %d nations", maxNations)
	l.require(len(l.Area) > 0 && len(l.Area) <= maxAreas, "there must be 1 to %d areas", maxAreas)
	l.require(max(len(l.Card), len(l.Solo), len(l.Tech)) < maxCards, "a deck holds %d cards at most", maxCards-1)
	l.require(max(l.Limits.Stack, l.Limits.StackCapital) <= maxStack, "a stack holds %d units at most", maxStack)
	l.require(len(l.Limits.LendLeaseOps) > 0, "lend_lease_ops is missing")
	l.require(min(len(l.Year), len(l.Setup), len(l.Scenario), len(l.Mode), len(l.Line)) > 0,
		"there must be a year, a set-up, a scenario, a mode and a line")
	l.b.Limits, l.b.Countries, l.b.Options = l.Limits, l.Country, l.Option
	copy(l.b.Teams[:], l.Faction)
}

func (l *loader) nations() {
	for i, e := range l.Nation {
		n := NationFacts{
			Named: e.Named, Adjective: e.Adjective, Role: Role(l.word(roleIDs[:], "role", e.Role)), Power: Nobody,
			JoinSteps: e.JoinSteps, ThresholdRaise: e.ThresholdRaise, Convoys: e.Convoys,
		}
		l.require((n.Role == Major) == (i < Powers), "the four powers must be the first nations")
		if n.Role == Major {
			n.Power = Power(i)
			l.require(e.Faction == l.Faction[n.Power.Team()].ID, "%s: the factions must take turns", e.ID)
		} else if n.Role != Neutral {
			n.Power = l.power(e.Power)
		}
		for id, count := range e.Units {
			n.Units[l.unitType(id)] = count
		}
		if n.Units[UBoat] > 0 {
			l.b.UBoat = UnitOf(Nation(i), UBoat)
		}
		l.b.Nations = append(l.b.Nations, n)
	}
}

func (l *loader) areas() {
	b := l.b
	for i, e := range l.Area {
		l.word([]string{"land", "island", "coastal"}, "kind of area", e.Kind)
		l.require(e.Stars >= 1 && e.Stars <= 3, "%s: an area has 1 to 3 stars", e.ID)
		facts := AreaFacts{
			Named: e.Named, Kind: e.Kind, Stars: e.Stars, Home: NoNation, Factory: e.Factory, Shipyard: e.Shipyard,
		}
		if e.Home != "" {
			facts.Home = l.nation(e.Home)
			b.Nations[facts.Home].Homes |= Only(Area(i))
		}
		b.Areas = append(b.Areas, facts)
	}
	b.Coastal = l.where(func(e areaEntry) bool { return e.Kind == "coastal" })
	b.Islands = l.where(func(e areaEntry) bool { return e.Kind == "island" })
	b.Capitals = l.where(func(e areaEntry) bool { return e.Stars == 3 && e.Home != "" })
	b.Buildings = l.where(func(e areaEntry) bool { return e.Factory || e.Shipyard })
	b.UBoatAreas = l.where(func(e areaEntry) bool { return e.UBoats })
	b.Arctic = l.where(func(e areaEntry) bool { return e.Arctic })
	b.NoAir = l.where(func(e areaEntry) bool { return e.NoAir })
	b.Exchange = l.where(func(e areaEntry) bool { return e.CardExchange })
	b.starBits[0] = l.where(func(e areaEntry) bool { return e.Stars&1 != 0 })
	b.starBits[1] = l.where(func(e areaEntry) bool { return e.Stars&2 != 0 })
	for _, n := range b.Nations {
		if n.Role == Major || n.Role == Partner {
			b.startHome[n.Power] |= n.Homes
		}
	}
	for p := range Axis.Powers().All() {
		b.StartAxis |= b.startHome[p]
	}
	for _, e := range l.Border {
		l.word([]string{"land", "sea"}, "kind of link", e.Link)
		l.link(l.area(e.A), l.area(e.B), e.Link)
		l.link(l.area(e.B), l.area(e.A), e.Link)
	}
}

func (l *loader) link(from, to Area, kind string) {
	l.b.links[from] |= Only(to)
	if kind == "land" {
		l.b.Areas[from].Land |= Only(to)
	} else {
		l.b.Areas[from].Sea |= Only(to)
	}
}

func (l *loader) where(holds func(areaEntry) bool) AreaSet {
	var set AreaSet
	for i, e := range l.Area {
		if holds(e) {
			set = set.With(Area(i))
		}
	}
	return set
}

func (l *loader) types() {
	for _, u := range l.Unit {
		l.b.Types[l.unitType(u.ID)] = TypeFacts{
			Named: u.Named, Cost: [operations]int{u.Deploy, u.Move, u.Destroy}, Advanced: u.Advanced,
			StandsIn: l.where(func(e areaEntry) bool { return slices.Contains(u.StandsIn, e.Kind) }),
			BuiltAt: l.where(func(e areaEntry) bool {
				return u.BuiltAt == "factory" && e.Factory || u.BuiltAt == "shipyard" && e.Shipyard
			}),
		}
	}
	l.b.Types[Air].StandsIn &^= l.b.NoAir
	l.b.Types[UBoat].StandsIn &= l.b.UBoatAreas
}

func (l *loader) techs() {
	b := l.b
	b.Espionage, b.Enigma, b.V1 = l.tech("espionage"), l.tech("enigma"), l.tech("v1")
	for i, e := range l.Tech {
		facts := TechFacts{
			Named: e.Named, Branch: e.Branch, Requires: setOf(e.Requires, l.tech),
			RequiresOne: setOf(e.RequiresOne, l.tech), AirLimit: e.AirLimit, MinOps: e.MinOps, Discards: e.Discards,
			Shields: e.Shields, Solo: e.Solo,
		}
		for j, other := range l.Tech {
			if other.Branch == e.Branch {
				facts.sameBranch |= Only(Tech(j))
			}
		}
		if e.Discards > 0 {
			b.Rockets |= Only(Tech(i))
		}
		if e.Shields > 0 {
			b.Radars |= Only(Tech(i))
		}
		l.savings(Tech(i))
		b.Techs = append(b.Techs, facts)
	}
}

func (l *loader) savings(t Tech) {
	for _, saving := range l.Tech[t].Cheaper {
		op := l.word(operationIDs[:], "operation", saving.Action)
		for _, id := range saving.Units {
			facts := &l.b.Types[l.unitType(id)]
			if saving.Coastal {
				facts.cheaperOnCoast[op] |= Only(t)
			} else {
				facts.cheaper[op] |= Only(t)
			}
		}
	}
}

func (l *loader) cards() {
	for i, e := range l.Card {
		c := CardFacts{
			Named: e.Named, Colour: l.nation(e.Color), Ops: e.Ops, Tech: l.tech(e.Tech), Value: e.Value,
			Effect: Effect(l.word(effectIDs[:], "event", e.Event)),
		}
		if c.Effect == Influence {
			c.Country = l.found(Find(l.Country, e.Country), "country", e.Country)
		}
		for _, id := range e.Icons {
			c.Icons[l.word(iconIDs[:], "icon", id)]++
		}
		l.b.Nations[c.Colour].Cards |= Only(Card(i))
		l.b.Cards = append(l.b.Cards, c)
	}
}

func (l *loader) soloCards() {
	for _, e := range l.Solo {
		c := SoloFacts{Named: e.Named, Year: e.Year}
		for id, orders := range e.Orders {
			p := l.power(id)
			for _, order := range orders {
				op, unit, _ := strings.Cut(order, "-")
				parsed := SoloOrder{Operation(l.word(operationIDs[:], "operation", op)), l.unitType(unit)}
				c.Orders[p] = append(c.Orders[p], parsed)
			}
		}
		for _, id := range e.Lines {
			for _, area := range l.Line[l.found(Find(l.Line, id), "line", id)].Areas {
				c.Sequence = append(c.Sequence, l.area(area))
			}
		}
		l.require(len(c.Sequence) == len(l.Area), "%s: its lines must have each area once", e.ID)
		l.b.SoloCards = append(l.b.SoloCards, c)
	}
	rules := l.SoloRules
	l.b.solo = soloRules{threshold: rules.AxisThreshold, discard: rules.Discard, retire: rules.Retire}
	for id, areas := range rules.HomePriority {
		p := l.power(id)
		for _, area := range areas {
			l.b.solo.homeOrder[p] = append(l.b.solo.homeOrder[p], l.area(area))
		}
	}
}

func (l *loader) years() {
	for i, e := range l.Year {
		l.require(e.Year == l.Year[0].Year+i, "the years must follow each other")
		l.require(e.Draw <= maxRounds+1, "%d: the draw is %d cards at most", e.Year, maxRounds+1)
		y := YearFacts{
			Year: e.Year, Draw: e.Draw, Extra: Nobody, First: l.power(e.First), UBoats: e.UBoats,
			SoloCards: e.SoloCards, Pass: 1 - 2*l.word([]string{"left", "right"}, "direction", e.Pass),
		}
		if e.Extra != "" {
			y.Extra = l.power(e.Extra)
		}
		l.b.Years = append(l.b.Years, y)
	}
}

func (l *loader) games() {
	for _, e := range l.Scenario {
		onTrack := e.FirstYear >= l.Year[0].Year && e.LastYear <= l.Year[len(l.Year)-1].Year
		l.require(onTrack, "%s: its years are not on the track", e.ID)
		index := slices.IndexFunc(l.Setup, func(s setupEntry) bool { return s.ID == e.Setup })
		l.b.Scenarios = append(l.b.Scenarios, Scenario{
			Named: e.Named, FirstYear: e.FirstYear, LastYear: e.LastYear, ByPoints: e.Victory == "points",
			Events: e.Events, Joining: e.Joining, Options: e.Options, Required: e.Required,
			setup: l.setup(l.Setup[l.found(index, "set-up", e.Setup)]),
		})
	}
	for _, e := range l.Mode {
		m := Mode{Named: e.Named, SharedHand: e.SharedHand, Scenarios: e.Scenarios, Barred: e.Barred, keep: e.Keep}
		for _, seat := range e.Seats {
			m.Seats = append(m.Seats, setOf(seat, l.power))
		}
		m.Solo = len(m.Seats) == 1
		l.b.Modes = append(l.b.Modes, m)
	}
	for _, e := range l.FreeSetup.Place {
		unit := placement{l.power(e.Power), l.nation(e.Nation), l.unitType(e.Type), setOf(e.Areas, l.area)}
		l.b.freeSetup = append(l.b.freeSetup, slices.Repeat([]placement{unit}, e.Count)...)
	}
}

func (l *loader) setup(e setupEntry) *setup {
	s := &setup{draw: e.Draw, holder: map[Nation]Power{}}
	for _, u := range slices.Concat(e.Units, e.ArcticUnits) {
		unit := standing{UnitOf(l.nation(u.Nation), l.unitType(u.Type)), l.area(u.Area)}
		s.units = append(s.units, slices.Repeat([]standing{unit}, u.Count)...)
	}
	for _, id := range e.Joined {
		s.joined = append(s.joined, l.nation(id))
	}
	for partner, holder := range e.Partners {
		s.holder[l.nation(partner)] = l.power(holder)
	}
	for id, cards := range e.Techs {
		s.techs[l.power(id)] = setOf(cards, l.card)
	}
	return s
}
