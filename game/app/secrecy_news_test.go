package app

import (
	"bytes"
	"testing"
	"time"

	"triumph/game"
	"triumph/rules"
)

func TestHeadlinesAndLikelyScoresChangeNoPixel(t *testing.T) {
	m := atWar(t, hotSeat(), warText(inMovement))
	pair := twins(t, m, m.Pending().Seat)
	secretPoints := func(m *game.Match) (points []int) {
		for _, f := range m.Board().Factions() {
			points = append(points, m.View(m.View(rules.Public).SeatOf(f.ID)).Score(f.ID).Total.Min)
		}
		return points
	}
	a, b := secretPoints((*game.Match)(pair[0].menus.Match())), secretPoints((*game.Match)(pair[1].menus.Match()))
	if a[1] == b[1] && a[2] == b[2] {
		t.Fatalf("both twins score %v, so nothing could leak", a)
	}
	for _, step := range []struct {
		says string
		do   func(*stage)
	}{
		{"Western victory points: about", then(hover("faction/west/vp"))},
		{"The government table", then(keys("G"), hover("track/pop/ussr"))},
		{"The Morning Dispatch", then(keys("G"), clicks("year"))},
		{"The Axis declares war on the USSR", then(clicks("outside"), until("EXTRA", time.Second, "declare-war ussr"))},
	} {
		for _, s := range pair {
			step.do(s)
			s.Says(step.says)
		}
		if !bytes.Equal(pair[0].paint().Pix, pair[1].paint().Pix) {
			t.Errorf("%q depends on the rivals' secrets", step.says)
		}
	}
}
