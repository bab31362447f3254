package cards

import (
	"strings"
	"testing"

	"triumph/assets"
	"triumph/render/internal/art"
	"triumph/render/internal/canvas"
	"triumph/render/internal/chart"
	"triumph/render/internal/geo"
	"triumph/render/internal/theme"
	"triumph/rules/board"
)

func TestEveryCardCanBeReadAtEveryWidth(t *testing.T) {
	b, err := board.Load(assets.Europe())
	if err != nil {
		t.Fatal(err)
	}
	for _, l := range []layout{{room: 30}, {room: 44}, {room: 60}, {room: 86}, {room: 188, large: true}} {
		meaning := map[string]string{}
		for _, card := range b.Cards() {
			both := ends(b, &card, 0)
			if both[0].text+both[1].text == "" && both[0].nation == 0 {
				t.Errorf("%s does not explain itself", card.Key)
			}
			for _, e := range both {
				if unit, ok := e.picture.Subject.(art.Unit); ok && !unit.Known() {
					t.Errorf("%s has no picture of %q", card.Key, unit)
				}
				if len(e.names) == 0 {
					continue
				}
				face, lines := l.title(e.names)
				shown := lines[0] + " " + lines[len(lines)-1]
				if other := meaning[shown]; face.Size < 12 || other != "" && other != e.names[0] {
					t.Errorf("in %v px, %q is %q at size %.1f, as is %q", l.room, e.names[0], lines, face.Size, other)
				}
				meaning[shown] = e.names[0]
			}
		}
	}
}

func TestANameIsCutRatherThanShrunkOnASliverOfCard(t *testing.T) {
	for _, room := range []float64{8, 14, 22} {
		l := layout{room: room}
		if face, lines := l.title([]string{"Czechoslovakia", "Czech."}); face.Size < 12 || face.Width(lines[0]) > room {
			t.Errorf("in %v px, it is %q at size %.1f", room, lines, face.Size)
		}
	}
}

func TestCardsHaveContrast(t *testing.T) {
	for _, s := range []scheme{seasons[board.Spring], seasons[board.Summer], seasons[board.Fall], blueprint, laboratory,
		dossier, grey} {
		if band, end := canvas.Contrast(theme.Cream, s.band), canvas.Contrast(s.ink, s.ground); min(band, end) < 4.5 {
			t.Errorf("%v: band %.1f, end %.1f", s, band, end)
		}
	}
}

// The sizes are render's small, usual and large cards, and the narrowest with pictures.
func TestNoNameIsCutOnACardThatIsNotCovered(t *testing.T) {
	b, err := board.Load(assets.Europe())
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range []geo.Rect{{W: 80, H: 68}, {W: 92, H: 68}, {W: 80, H: 139}, {W: 92, H: 128}, {W: 200, H: 280},
		{W: 240, H: 336}} {
		for _, card := range b.Cards() {
			l := Face{Chart: &chart.Chart{Board: b}, ID: card.ID}.plan(r, printed(r))
			for _, e := range ends(b, &card, 0) {
				if len(e.names) == 0 {
					continue
				}
				face, lines := l.title(e.names)
				if strings.Join(lines, " ") != e.names[0] || face.Size < 12 || face.Squeeze > 0.16 {
					t.Errorf("on a card of %v, %q is %q in %+v", r, e.names[0], lines, face)
				}
				for _, line := range lines {
					if ink := geo.Bounds(face.Outline(line, geo.Point{})...); ink.W > printed(r).W {
						t.Errorf("on a card of %v, %q is %.1f wide", r, line, ink.W)
					}
				}
			}
		}
	}
}

func TestEveryWildcardAndSpyInAHandSaysWhatItDoes(t *testing.T) {
	b, err := board.Load(assets.Europe())
	if err != nil {
		t.Fatal(err)
	}
	smallest := geo.Rect{W: 77, H: 24} // the foot of a small card
	for _, card := range b.Cards() {
		for _, f := range b.Factions() {
			if gists := ends(b, &card, f.ID)[1].gists; (card.Wildcard != nil || card.Intel != nil) && gist(gists, smallest) == nil {
				t.Errorf("for the %s, %s has room for none of %q", f.Name, card.Key, gists)
			}
		}
	}
	ties := ends(b, b.Card(b.CardID("summer-e")), b.FactionID("ussr"))[1]
	if got := strings.Join(gist(ties.gists, geo.Rect{W: 86, H: 45}), " "); got != "Spain, Yugoslavia" {
		t.Errorf("to the USSR, Ties That Bind says %q", got)
	}
}
