package advice_test

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"triumph/game/internal/blocks"
	"triumph/game/internal/blocks/advice"
	"triumph/game/internal/blocks/ai"
	"triumph/game/internal/match"
	"triumph/rules"
	"triumph/rules/rulestest"
	"triumph/rules/scenario"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func adviceAt(t *testing.T, s *rules.State) []advice.Part {
	return must(advice.For(t.Context(), new(s.View(s.Pending().Seat))))
}

func TestAdviceDependsOnNoSecret(t *testing.T) {
	s := must(rules.New(blocks.Europe().Board(), rules.Options{Setup: "1939", Seed: 2}, nil))
	rng, plans, asked := rand.New(rand.NewPCG(1, 2)), map[rules.Seat]ai.Plan{}, map[int]bool{}
	for d := s.Pending(); d.Kind != 0 && len(asked) < 4; d = s.Pending() {
		v := s.View(d.Seat)
		if year := v.Date().Year; d.Kind == rules.Produce && !asked[year] {
			asked[year] = true
			twin := must(rulestest.Scramble(&s, d.Seat, rng))
			if got, other := adviceAt(t, &s), adviceAt(t, &twin); !slices.Equal(got, other) {
				t.Errorf("in %d it is %v, and with other secrets %v", year, got, other)
			}
		}
		choice := must(ai.Choose(t.Context(), ai.Question{Level: ai.Easy, View: &v, Plan: plans[d.Seat]}))
		plans[d.Seat] = choice.Plan
		must(0, s.Apply(choice.Action, nil))
	}
	if len(asked) < 2 {
		t.Errorf("advice was asked in only %v", asked)
	}
}

func TestItNamesTheRivalThatIsAboutToWin(t *testing.T) {
	const text = `year = 1943
phase = "production"
order = ["west", "axis", "ussr"]
ussr = { ind = 20, dividends = [2, 2, 1, 1, 1, 1, 1] }
nations.poland = { status = "satellite", faction = "ussr" }
nations.turkey = { status = "satellite", faction = "ussr" }
nations.spain = { status = "satellite", faction = "ussr" }
nations.rumania = { status = "satellite", faction = "ussr" }
nations.persia = { status = "satellite", faction = "ussr" }`
	b := blocks.Europe().Board()
	s := must(rules.NewAt(b, must(scenario.Parse(b, "test", []byte(text))).Position, nil))
	parts := adviceAt(t, &s)
	if !strings.HasPrefix(parts[0].Text, "You are behind") || !strings.Contains(parts[2].Text, "USSR") {
		t.Errorf("got %v", parts)
	}
}

// roads gives, for the words of each road to victory, what the plan must then speak of.
var roads = map[string]*regexp.Regexp{
	"points":   regexp.MustCompile(`and (IND|POP|RES) is what holds`),
	"conquest": regexp.MustCompile(`^Conquest: (?:take|you hold one rival capital, and) (.+?) (?:and then|first|would)`),
	"bomb":     regexp.MustCompile(`^The (bomb)`),
}

var percentage = regexp.MustCompile(`(\d+)%`)

func checkAdvice(t *testing.T, parts []advice.Part, seen map[string]int) {
	t.Helper()
	sum, agreed := 0, false
	for _, found := range percentage.FindAllStringSubmatch(parts[0].Text, -1) {
		sum += must(strconv.Atoi(found[1]))
	}
	for name, road := range roads {
		if found := road.FindStringSubmatch(parts[1].Text); found != nil {
			seen[name]++
			agreed = strings.Contains(parts[3].Text, found[1])
		}
	}
	if !agreed || sum != 100 {
		t.Errorf("the plan is not for the road, or the chances do not add up: %v", parts)
	}
}

func TestThePlanFollowsTheRoadAndTheChancesAddUp(t *testing.T) {
	g, seen := blocks.Europe(), map[string]int{}
	for _, id := range []string{"fall-of-france", "second-front", "the-bomb"} {
		position := must(scenario.Parse(g.Board(), id, must(g.ReadScenario(id)))).Position
		for _, f := range g.Board().Factions() {
			s := must(rules.NewAt(g.Board(), position, nil))
			checkAdvice(t, must(advice.For(t.Context(), new(s.View(rules.Seat(match.SeatOf(match.Side(f.ID))))))), seen)
		}
	}
	if len(seen) < len(roads) {
		t.Errorf("the roads advised were only %v", seen)
	}
}
