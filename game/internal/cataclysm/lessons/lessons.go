// Package lessons joins Cataclysm to the rule book and the guide.
package lessons

import (
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"triumph/assets"
	"triumph/game/internal/cataclysm"
	"triumph/game/internal/cataclysm/rules"
	"triumph/game/internal/cataclysm/words"
	"triumph/game/internal/english"
	"triumph/game/internal/match"
	"triumph/game/internal/teach"
)

// Course loads the guided first turn and the coach's notes.
func Course() (*teach.Course, error) {
	files, err := fs.Sub(assets.Cataclysm(), "lessons")
	if err != nil {
		return nil, err
	}
	return teach.Load(files, subject{})
}

type subject struct{}

func (subject) Game() match.Game                   { return cataclysm.Game{} }
func (subject) Follow(teach.Labels, []match.Event) {}
func (subject) Actions(v match.View) []string      { return v.Legal() }

// Words leaves out where a unit stands, so that an area in a pattern is always the target.
func (subject) Words(_ match.View, action string) []string {
	list := strings.Fields(action)
	for i, word := range list {
		list[i], _, _ = strings.Cut(word, "@")
	}
	return list
}

// Situation is the decision, with the counter in hand and "at-war" if the power is.
func (subject) Situation(v match.View) []string {
	s := cataclysm.Unwrap(v)
	list := []string{s.Pending().Step.String()}
	switch c := s.Drawn.Counter; {
	case c.IsFlag():
		list = append(list, "flag")
	case c.IsUnit():
		list = append(list, "unit")
	}
	if s.Belligerent(s.Pending().Power) {
		list = append(list, "at-war")
	}
	return list
}

// Alarms warns of each of the seat's powers that is one test from a collapse that could be its surrender.
func (subject) Alarms(v match.View) (alarms []teach.Advice) {
	s := cataclysm.Unwrap(v)
	w := words.New(s.Board)
	for p := range (s.Decider().Powers() & s.Active()).All() {
		if s.Powers[p].Stability == rules.Unstable && s.Threshold(p) > 0 {
			alarms = append(alarms, teach.Advice{
				Key: "unstable-" + p.String(), Title: english.Capital(w.Power(p)) + " is in danger",
				Text: w.AboutStability(s, p) + " Propaganda would steady it.", Rule: "5.5.2",
			})
		}
	}
	return alarms
}

// plainest is what a rival with no script does, in order of preference. It keeps its counters, and starts nothing.
var plainest = []string{"attempt escalation", "attempt propaganda", "place", "pass", "done", "reserve", "decline"}

func (subject) Plainest(v match.View) string { return plain(cataclysm.Unwrap(v), v.Legal()) }

// plain builds one army for each power, which keeps the guided turn short.
func plain(s *rules.State, legal []string) string {
	if s.Powers[s.Pending().Power].Box[rules.Army] == 0 && slices.Contains(legal, "build army") {
		return "build army"
	}
	for _, start := range plainest {
		if i := slices.IndexFunc(legal, func(a string) bool { return strings.HasPrefix(a, start) }); i >= 0 {
			return legal[i]
		}
	}
	return legal[0]
}

// ids lists those of a type's values, from first to last.
func ids[T interface {
	~uint8
	fmt.Stringer
}](first, last T) (list []string) {
	for v := first; v <= last; v++ {
		list = append(list, v.String())
	}
	return list
}

func (subject) Vocabulary() []string {
	b := cataclysm.Board()
	list := slices.Concat(
		[]string{"area", "panel", "cup", "battle", "unit", "at-war", "keep"},
		ids(rules.Done, rules.Pick), ids(rules.Alliance, rules.ChangePosture), ids(rules.LandOp, rules.Bombing),
		ids(rules.Army, rules.CivilWarMarker), ids(rules.TakingFlag, rules.Over), ids(rules.TurnBegan, rules.GameEnded),
		ids(rules.Germany, rules.France), ids(rules.Fascism, rules.Democracy), ids(rules.Left, rules.Right),
		ids(rules.ByAdministration, rules.ByLimit), ids(rules.MilitaryReforms, rules.CollectiveSecurity))
	for n := range 10 {
		list = append(list, strconv.Itoa(n))
	}
	for a := range b.All.All() {
		list = append(list, b.Areas[a].ID)
	}
	for p := range rules.Everyone.All() {
		for _, kind := range ids(rules.Army, rules.StrategicUpgrade) {
			list = append(list, p.String()+"-"+kind)
		}
	}
	return list
}

// Position reads a start, which is the campaign's own with a seed.
func (subject) Position(name string, data []byte) (teach.Position, error) {
	var file struct {
		Title string
		Seed  uint64
	}
	if _, err := toml.Decode(string(data), &file); err != nil {
		return teach.Position{}, fmt.Errorf("%s: %w", name, err)
	}
	return teach.Position{Title: file.Title, Start: cataclysm.Board().New(file.Seed, nil)}, nil
}
