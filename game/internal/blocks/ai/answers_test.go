package ai

import (
	"strings"
	"testing"
)

func TestAPlannedWarDoesNotHideTheWinner(t *testing.T) {
	m := envoy{mind: mindAt(t, new(Plain()), `
year = 1944
season = "spring"
turns = [{ faction = "ussr", moves = 4 }]
forces = "standard"
ussr.declared_on = ["west"]`)}
	m.survey()
	axis, west := m.b.FactionID("axis"), m.b.FactionID("west")
	m.drive.victim, m.of[axis].share = axis, 0.3
	for danger, accepts := range map[float64]bool{0: false, 1: true} {
		m.of[west].danger = danger
		if got := m.judgeAlliance(axis, west); got.accept != accepts || strings.Contains(got.reason, "more to fear") {
			t.Errorf("with the West's danger at %v: got %+v", danger, got)
		}
	}
}
