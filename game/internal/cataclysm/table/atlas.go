package table

import (
	"slices"
	"sync"

	"triumph/assets"
	"triumph/game/internal/cataclysm"
	"triumph/game/internal/cataclysm/rules"
	"triumph/render"
	"triumph/rules/board"
)

var atlas = sync.OnceValue(func() *render.Atlas {
	b := cataclysm.Board()
	var regions []render.Region
	for a := range b.All.All() {
		regions = append(regions, regionOf(b, a))
	}
	loaded, err := render.LoadShapes(assets.Cataclysm(), regions)
	if err != nil {
		panic(err) // the shapes are built in, and every test of the table loads them
	}
	return loaded
})

func regionOf(b *rules.Board, a rules.Area) render.Region {
	facts := &b.Areas[a]
	r := render.Region{
		Key: facts.ID, Name: facts.Name, Nation: facts.Owner.String(), Kind: board.Land, Rough: facts.Adverse,
		Lesser: !facts.Capital,
		Signs: slices.Concat(
			slices.Repeat([]render.Symbol{render.SymbolIndustry}, facts.Industrial),
			slices.Repeat([]render.Symbol{render.SymbolResource}, facts.Natural)),
	}
	switch {
	case b.Seas.Has(a):
		r.Kind = board.Sea
	case b.Water.Has(a):
		r.Kind = board.Straits
	case b.China.Has(a):
		r.Nation = "china"
	case facts.Capital:
		r.City = board.MainCapital
	}
	if b.Restricted.Has(a) {
		r.Signs = append(r.Signs, render.SymbolNoEntry)
	}
	if b.Delay.Has(a) {
		r.Signs = append(r.Signs, render.SymbolHourglass)
	}
	return r
}

// The map's sides, as map.toml orders them: the ideologies, the powers, and then these.
const (
	neutralSide board.FactionID = board.FactionID(len(rules.Ideologies)) + board.FactionID(rules.France) + 1 + iota
	nationalistSide
	communistSide
)

func sideOf(p rules.Power) board.FactionID {
	if p == rules.Nobody {
		return neutralSide
	}
	return board.FactionID(len(rules.Ideologies)) + board.FactionID(p)
}

func inkOf(p rules.Power) render.Ink { return render.SideInk(sideOf(p)) }

// emblem returns a power's round sign.
func emblem(p rules.Power, at render.Point, size float64) render.Token {
	return render.Token{At: at, Size: size, Side: sideOf(p)}
}

var (
	// silhouettes are those of each unit's basic side, and of its upgraded one.
	silhouettes = rules.ByCounter[[2]string]{
		rules.Army: {"infantry", "tank"}, rules.Fortress: {"fortress"}, rules.Fleet: {"fleet", "carrier"},
		rules.Submarine: {"submarine"}, rules.AirForce: {"air-force", "bomber"}, rules.Logistics: {"lorry"},
	}
	markerSymbols = rules.ByCounter[render.Symbol]{
		rules.Flag: render.SymbolFlag, rules.IlDuce: render.SymbolFlag, rules.Offensive: render.SymbolWar,
		rules.Resource: render.SymbolResource, rules.HomeFront: render.SymbolHouse,
		rules.CrisisMarker: render.SymbolLightning, rules.CivilWarMarker: render.SymbolFlame,
	}
)

// counter returns a power's cardboard counter. An upgrade looks like the unit that it makes.
func counter(p rules.Power, c rules.Counter, upgraded bool) render.Token {
	if c.IsUpgrade() {
		c, upgraded = c.Flips(), true
	}
	token := render.Token{
		Side: sideOf(p), Shape: render.TokenSquare, Unit: silhouettes[c][0], Symbol: markerSymbols[c],
		Gilt: upgraded || c == rules.IlDuce,
	}
	if upgraded {
		token.Unit = silhouettes[c][1]
	}
	return token
}

// minorArmy returns a country's army, or a Chinese faction's.
func minorArmy(f rules.Faction) render.Token {
	side := rules.ByFaction[board.FactionID]{neutralSide, communistSide, nationalistSide}[f]
	token := render.Token{Side: side, Shape: render.TokenSquare, Unit: "militia"}
	if f == rules.NoFaction {
		token.Unit = "infantry"
	}
	return token
}

func placed(token render.Token, at render.Point, size float64) render.Token {
	token.At, token.Size = at, size
	return token
}
