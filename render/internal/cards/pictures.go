package cards

import (
	"triumph/render/internal/art"
	"triumph/render/internal/poster"
	"triumph/rules/board"
)

var (
	science = poster.Poster{Light: poster.Green, Ground: poster.Works, Subject: art.Flask, Aloft: true}
	embassy = poster.Poster{Light: poster.Noon, Ground: poster.City, Subject: quill, Aloft: true}
)

func byNight(subject art.Picture) poster.Poster {
	return poster.Poster{Light: poster.Night, Sky: poster.Signals, Ground: poster.City, Subject: subject, Aloft: true}
}

// techPoster returns a technology's own picture, or else one of the unit that it improves.
func techPoster(t *board.Tech, unit *board.UnitKind) poster.Poster {
	if t.Effect == board.Atomic {
		return poster.Poster{Light: poster.Green, Sky: poster.Signals, Ground: poster.Works, Subject: art.Atom, Aloft: true}
	}
	if own, ok := techPosters[t.Key]; ok {
		return own
	}
	return poster.Poster{Light: poster.Noon, Subject: art.Unit(unit.Key), Column: true}
}

var techPosters = map[string]poster.Poster{
	"air-defense-radar": {Light: poster.Night, Sky: poster.Signals, Subject: dish, Planes: art.Unit("air-force")},
	"naval-radar":       {Light: poster.Dawn, Sky: poster.Signals, Ground: poster.Sea, Subject: art.Unit("fleet")},
	"sonar":             {Light: poster.Green, Sky: poster.Signals, Ground: poster.Sea, Subject: art.Unit("submarine")},
	"lsts":              {Light: poster.Dawn, Ground: poster.Sea, Subject: art.Unit("landing-ship"), Column: true},
	"heavy-bombers": {
		Light: poster.Night, Sky: poster.Searchlights, Ground: poster.City,
		Subject: art.Unit("bomber"), Aloft: true, Planes: art.Unit("bomber"),
	},
	"jets": {Light: poster.Dawn, Sky: poster.Trails, Subject: art.Unit("jet"), Aloft: true,
		Planes: art.Unit("jet")},
	"amphtracks": {Light: poster.Dawn, Ground: poster.Sea, Subject: art.Unit("amphibian"), Column: true},
	"autocannons": {Light: poster.Fire, Sky: poster.Trails, Ground: poster.Sea, Subject: art.Unit("fleet"),
		Planes: art.Unit("air-force")},
	"dive-bombing": {Light: poster.Noon, Sky: poster.Trails, Ground: poster.Sea, Subject: art.Unit("air-force"),
		Aloft: true, Planes: art.Unit("air-force")},
	"improved-torpedoes": {Light: poster.Night, Ground: poster.Sea, Subject: art.Unit("submarine"), Column: true},
	"incendiaries": {Light: poster.Fire, Sky: poster.Smoke, Ground: poster.City, Subject: art.Unit("bomber"),
		Aloft: true, Planes: art.Unit("bomber")},
	"motorized-infantry": {Light: poster.Dawn, Subject: art.Unit("lorry"), Column: true},
	"rocket-artillery":   {Light: poster.Fire, Sky: poster.Trails, Subject: art.Unit("rockets"), Column: true},
	"precision-bombsight": {Light: poster.Fire, Sky: poster.Smoke, Ground: poster.Works, Subject: art.Target,
		Aloft: true, Pale: true},
	"industrial-espionage": {Light: poster.Ash, Sky: poster.Searchlights, Ground: poster.Works, Subject: camera,
		Aloft: true},
}

var (
	dish = art.Symbol{
		Fill:  "M 4 6 C 0 15 9 22 17 18 M 8 18 L 4.5 23.5 13.5 23.5 11 18 O 14 8.5 1.5",
		Lines: "M 10 12.5 L 14 8.5 M 15.5 4.3 Q 18.5 5 18.5 8.3 M 16.3 1 Q 22 2 22 8.3", Width: 1.4,
	}
	camera = art.Symbol{
		Fill:  "M 1 7.5 L 7 7.5 8.5 4.5 15.5 4.5 17 7.5 23 7.5 23 20.5 1 20.5 R 2.5 5 3 1.6 O 12 13.5 2.8",
		Holes: "O 12 13.5 4.8 R 19 9.3 2.4 1.6",
	}
	quill  = art.Symbol{Fill: "M 22.5 1 C 12 2 6.5 9 6.3 17 C 11 17 14 15.5 16 13 L 13.5 12.5 18.5 10 16.5 9.3 20.3 7 Q 22 4 22.5 1", Lines: "M 8 15 L 3.5 22 M 7 22.3 Q 10 19.5 12 21.5 Q 14 23.5 19 21", Width: 1.2}
	agent  = art.Symbol{Fill: "M 6.5 7.5 L 8 1.5 12 2.5 16 1.5 17.5 7.5 M 2 9.8 Q 12 6.2 22 9.8 Q 12 11.4 2 9.8 O 9.2 13.2 1.9 O 14.8 13.2 1.9 R 10 12.2 4 1 M 1.5 23 L 4.8 18.8 3.5 15 12 20 20.5 15 19.2 18.8 22.5 23"}
	key    = art.Symbol{Lines: "O 6.5 12 4.2 M 11 12 L 22.5 12 M 21.5 12 L 21.5 16.5 M 17.5 12 L 17.5 15.5", Width: 2.2}
	dagger = art.Symbol{Fill: "M 9.6 9 L 14.4 9 14 18 12 23.5 10 18 R 6.5 6.4 11 2 R 10.8 2 2.4 5 O 12 2 1.9"}
	bomb   = art.Symbol{Fill: "O 9.5 15 7.8 M 12.5 8 L 15 5.5 18.5 9 16 11.5",
		Lines: "M 17 7 L 19.5 4.5 M 21.5 2.5 L 22.8 1.2 M 19 2.2 L 19 0.8 M 22 5 L 23.3 5", Width: 1.3}
)
