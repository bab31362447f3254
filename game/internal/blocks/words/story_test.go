package words

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"triumph/rules"
)

func TestEverySeatReadsTheSameStories(t *testing.T) {
	b := europe(t)
	w, r := New(b), reader{T: t, shown: map[string]bool{}}
	topics := map[Topic]bool{}
	for seed := range uint64(3) {
		var log rules.Events
		s, err := rules.New(b, rules.Options{Seed: seed}, &log)
		rng := rand.New(rand.NewPCG(seed, 6))
		for err == nil && s.Result().Victory == 0 {
			err = s.Apply(warlike(&s, new(s.View(s.Pending().Seat)), rng), &log)
		}
		if err != nil {
			t.Fatal(err)
		}
		read := func(seat rules.Seat) []Story {
			var seen []rules.Event
			for _, e := range log.List {
				if e, ok := e.SeenBy(seat); ok {
					seen = append(seen, e)
				}
			}
			stories := slices.Concat(w.Stories(seen), w.FrontPage(seen, 1940, true), Chronicle(new(s.View(seat)), seen))
			for i := range stories {
				stories[i].Index = 0 // each seat counts its own events
			}
			return stories
		}
		public := read(rules.Public)
		for _, story := range public {
			topics[story.Topic] = true
			r.check(string(rune('A'+story.Topic)), story.Title+".", story.Text)
		}
		for _, f := range b.Factions() {
			if !reflect.DeepEqual(read(s.SeatOf(f.ID)), public) {
				t.Errorf("in game %d the %s reads other stories than the public", seed, f.Name)
			}
		}
	}
	if len(topics) < 5 {
		t.Errorf("only topics %v were met", topics)
	}
}

func TestAStageOfTheBombInTheVaultMakesNoHeadline(t *testing.T) {
	b := europe(t)
	e := rules.Event{Kind: rules.TechAchieved, Faction: b.FactionID("axis"), Tech: b.TechID("atomic-research-2")}
	if story, _ := New(b).Story(e); !story.Topic.Headline() {
		t.Errorf("shown, it is told as %+v", story)
	}
	e.Kind, e.Secrecy = rules.TechVaulted, rules.FacesHidden
	if story, ok := New(b).Story(e); ok {
		t.Errorf("hidden, it is told as %+v", story)
	}
}

func TestARangeOfChancesAlwaysTellsSomething(t *testing.T) {
	for _, c := range []struct {
		low, high float64
		want      string
	}{
		{0.318, 0.322, "The 2 hidden blocks can hardly change that."},
		{0.001, 0.999, "Nearly everything depends on the 2 hidden blocks."},
		{0.21, 0.64, "Likely 20–65%, depending on the 2 hidden blocks."},
	} {
		if got := ChanceRange(2, c.low, c.high); got != c.want {
			t.Errorf("%v to %v is %q", c.low, c.high, got)
		}
	}
}
