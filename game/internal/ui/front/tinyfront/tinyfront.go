// Package tinyfront puts the tests' tiny game in the window. It is the least
// that a game's table and front can be. Only tests import it.
package tinyfront

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing/fstest"

	"triumph/game/internal/book"
	"triumph/game/internal/match"
	"triumph/game/internal/match/matchtest"
	"triumph/game/internal/ui/front"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/seat"
	"triumph/render"
	"triumph/rules/board"
)

var tiny = &front.Front{
	Game: matchtest.Tiny{}, Name: "Tiny", Tagline: "Four bid for three towns", Credit: "no board game",
	Load: sync.OnceValues(load),
}

// Front returns the game.
func Front() *front.Front { return tiny }

var towns = []string{"ash", "birch", "cedar"}

func area(key string) board.AreaID { return board.AreaID(slices.Index(towns, key) + 1) }

func load() (p *front.Parts, err error) {
	p = &front.Parts{Area: area, NewTable: newTable, NewViewer: func() front.Viewer { return &viewer{} }}
	if p.Atlas, err = render.LoadShapes(mapFiles()); err != nil {
		return nil, err
	}
	const rules = "# 1.0 Bidding\n\nStake coins in secret. The highest stake and die take the town.\n"
	p.Book, err = book.Load(fstest.MapFS{"1.md": {Data: []byte(rules)}}, nil)
	return p, err
}

// mapFiles draws the towns as squares in a row.
func mapFiles() (fstest.MapFS, []render.Region) {
	var (
		features, sides []string
		regions         []render.Region
	)
	for i, key := range towns {
		x := 400 * i
		square := fmt.Sprintf(
			`"geometry":{"type":"Polygon","coordinates":[[[%d,0],[%d,0],[%[2]d,400],[%[1]d,400],[%[1]d,0]]]}`,
			x, x+400)
		features = append(features, `{"properties":{"layer":"land"},`+square+`}`, fmt.Sprintf(
			`{"properties":{"layer":"area","id":%q,"label":[%d,90],"blocks":[%[2]d,200],"slots":[[%[2]d,200]]},%s}`,
			key, x+200, square))
		regions = append(regions, render.Region{Key: key, Name: key, Kind: board.Land})
	}
	for i, side := range (matchtest.Tiny{}).Info().Sides {
		sides = append(sides, fmt.Sprintf("[[side]]\nid = %q\nmarker = '#%02x70%02x'\n", side.Key, 60*i, 240-60*i))
	}
	shapes := `{"bbox":[0,0,1200,400],"features":[` + strings.Join(features, ",") + `]}`
	return fstest.MapFS{
		"shapes.geojson": {Data: []byte(shapes)}, "map.toml": {Data: []byte(strings.Join(sides, ""))},
	}, regions
}

type table struct {
	seat.Still
	viewer viewer
	seat   *seat.Seat
}

func newTable(_ *kit.Env, m *match.Match, links seat.Links) seat.Screen {
	t := &table{}
	t.seat = seat.New(m, t, seat.Options{Links: links})
	return t
}

func (t *table) Seat() *seat.Seat { return t.seat }

func (t *table) Show(s seat.Showing) { t.viewer.Show(s.View, nil) }

func (t *table) Build(b *kit.Builder) {
	t.seat.Update(b)
	r := b.Bounds()
	line, dock := kit.CutBottom(&r, 48), kit.CutRight(&r, 280)
	t.viewer.BuildMap(b, r)
	t.seat.BuildDock(dock, []seat.Box{t.seat.Summary()})
	t.seat.BuildHeadline(r)
	prompt := seat.Prompt{Line: t.seat.View().Prompt()}
	for _, action := range t.seat.View().Legal() {
		prompt.Buttons = append(prompt.Buttons, kit.Button{Label: action, OnClick: func() { t.seat.Play(action) }})
	}
	t.seat.BuildPrompt(line, prompt)
	if t.seat.CurtainDown() {
		t.seat.BuildCurtain(r)
	}
}

type viewer struct{ view match.View }

func (v *viewer) Show(view match.View, _ []match.Event) { v.view = view }

func (v *viewer) BuildMap(b *kit.Builder, r render.Rect) {
	m := render.MiniMap{Rect: r}
	for side := range (matchtest.Tiny{}).Info().All().Sides() {
		for _, key := range v.view.Control(side) {
			m.Control = append(m.Control, render.Holding{Area: area(key), Faction: board.FactionID(side)})
		}
	}
	b.Add(m)
}

func (v *viewer) BuildHoldings(b *kit.Builder, r render.Rect, side match.Side) {
	b.Paragraph(&r, strings.Join(v.view.Control(side), ", "), render.Body, render.InkPlain)
}

func (v *viewer) Score(side match.Side) front.Score {
	return front.Score{VP: strconv.Itoa(len(v.view.Control(side)))}
}

func (*viewer) Look(string) {}

func (*viewer) Milestone(match.Event) bool { return false }
