package render

import (
	"triumph/render/internal/art"
	"triumph/render/internal/poster"
)

// Subject is what a Picture shows.
type Subject uint8

// The subjects.
const (
	Peacetime Subject = iota
	Offensive
	BurningCity
	WhiteFlag
	Convoys
	Laboratory
	Treaty
	BrokenTreaty
	Laurels
	AirRaid
	Uprising
	Landing
	Battlefleet
	NightRaid
	Foundry
)

// Picture is a small poster that fills Rect, to go with a piece of news. From 2 to 4 wide to 1 high suits it.
type Picture struct {
	Rect    Rect
	Subject Subject
	Fade    float64
}

// Bounds implements Item.
func (p Picture) Bounds() Rect { return p.Rect }

func (p Picture) draw(on *painter) {
	if int(p.Subject) < len(posters) {
		on.faded(p.Fade).put(posters[p.Subject], p.Rect, 0)
	}
}

var posters = [...]poster.Poster{
	Peacetime: {Light: poster.Dawn, Ground: poster.Works, Subject: art.Dove, Aloft: true},
	Offensive: {Light: poster.Fire, Subject: art.Unit("tank"), Column: true, Planes: art.Unit("bomber")},
	BurningCity: {
		Light: poster.Fire, Sky: poster.Smoke, Ground: poster.City, Subject: art.Unit("infantry"), Column: true,
	},
	WhiteFlag: {Light: poster.Ash, Sky: poster.Smoke, Ground: poster.City, Subject: art.Flag, Pale: true},
	Convoys: {Light: poster.Dawn, Ground: poster.Sea, Subject: art.Unit("convoy"), Column: true,
		Planes: art.Unit("air-force")},
	Laboratory: {Light: poster.Green, Sky: poster.Signals, Ground: poster.Works, Subject: art.Atom, Aloft: true},
	Treaty:     {Light: poster.Noon, Ground: poster.City, Subject: poster.Treaty, Aloft: true},
	BrokenTreaty: {Light: poster.Ash, Sky: poster.Searchlights, Ground: poster.City, Subject: poster.TornTreaty,
		Aloft: true, Pale: true},
	AirRaid: {Light: poster.Fire, Sky: poster.Smoke, Ground: poster.Sea, Subject: art.Unit("fleet"), Column: true,
		Planes: art.Unit("air-force")},
	Uprising: {Light: poster.Fire, Subject: art.Unit("militia"), Column: true},
	Landing: {Light: poster.Dawn, Sky: poster.Smoke, Ground: poster.Sea, Subject: art.Unit("amphibian"), Column: true,
		Planes: art.Unit("air-force")},
	Battlefleet: {Light: poster.Noon, Ground: poster.Sea, Subject: art.Unit("fleet"), Column: true},
	NightRaid: {Light: poster.Ash, Sky: poster.Searchlights, Ground: poster.City, Subject: art.Unit("bomber"),
		Aloft: true, Pale: true},
	Foundry: {Light: poster.Dawn, Sky: poster.Smoke, Ground: poster.Works, Subject: art.Unit("lorry"), Column: true},
	Laurels: {Light: poster.Noon, Ground: poster.City, Subject: poster.Wreath{}, Aloft: true,
		Planes: art.Unit("air-force")},
}
