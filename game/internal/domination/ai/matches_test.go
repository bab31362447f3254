package ai

import (
	"flag"
	"fmt"
	"os"
	"strconv"
	"strings"
	"sync"
	"testing"

	"triumph/game/internal/domination/rules"
)

var (
	matches = flag.String("matches", "", "matches to play, like 'hard-normal,normal-normal/fall': see docs/domination.md")
	games   = flag.Int("games", 100, "games in each match")
	deal    = flag.Int("deal", 1, "the seed of each match's first deal")
	data    = flag.String("data", "../../../../assets/domination", "the `folder` of the game's facts")
)

var board = sync.OnceValue(func() *rules.Board {
	b, err := rules.Load(os.DirFS(*data))
	if err != nil {
		panic(err)
	}
	return b
})

// An entrant is how a team plays in a match. Nil plays at random.
type entrant struct {
	style
	always  rules.Verb // if insists, done before anything else whenever it is allowed
	insists bool
}

// insisted returns the action that a one-plan team must take, paid with its lowest card.
func (e *entrant) insisted(v *rules.View) (chosen []rules.Action) {
	if e == nil || !e.insists || v.Step != rules.Playing || v.Year == v.Scenario.LastYear && e.always == rules.Develop {
		return nil
	}
	for _, a := range v.Legal(nil) {
		if a.Verb == e.always && (chosen == nil || v.Worth(v.Actor, a.Card) < v.Worth(v.Actor, chosen[0].Card)) {
			chosen = []rules.Action{a}
		}
	}
	return chosen
}

// named returns a level with any changes, like "normal:unit=70" or "hard:always=lend".
func named(t testing.TB, name string, mode *rules.Mode) *entrant {
	parts := strings.Split(name, ":")
	if parts[0] == "random" {
		return nil
	}
	level, known := map[string]Level{"easy": Easy, "normal": Normal, "hard": Hard}[parts[0]]
	if !known {
		t.Fatalf("there is no level %q", parts[0])
	}
	st := entrant{style: styleFor(level, mode)}
	fields := map[string]*int{
		"unit": &st.unit, "air": &st.air, "uboat": &st.uBoat, "cutoff": &st.cutOff, "exposed": &st.exposed,
		"open": &st.open, "frontier": &st.frontier, "damage": &st.damage, "ally": &st.ally, "victory": &st.victory,
		"conquest": &st.conquest, "operation": &st.operation, "research": &st.research, "denial": &st.denial,
		"settling": &st.settling, "point": &st.point, "settled": &st.settled, "carry": &st.carry, "saved": &st.saved,
		"width": &st.width, "noise": &st.noise, "candidates": &st.candidates, "worlds": &st.worlds,
	}
	for _, change := range parts[1:] {
		key, value, _ := strings.Cut(change, "=")
		if verb, known := map[string]rules.Verb{"always=lend": rules.Lend, "always=develop": rules.Develop}[change]; known {
			st.always, st.insists = verb, true
			continue
		}
		n, err := strconv.Atoi(value)
		if err != nil || fields[key] == nil {
			t.Fatalf("bad change %q", change)
		}
		*fields[key] = n
	}
	return &st
}

// playGame plays each team as an entrant, each seat from its own view.
func playGame(t testing.TB, set rules.Settings, teams [2]*entrant, seen *habits) rules.State {
	s, err := board().New(set, nil)
	if err != nil {
		t.Fatal(err)
	}
	r := rules.Random(set.Seed)
	for s.Step != rules.Over {
		v := s.View(rules.Only(s.Actor))
		team := teams[s.Actor.Team()]
		actions := team.insisted(&v)
		if team == nil {
			actions, _ = Choose(t.Context(), Random, &v, r.Next())
		} else if actions == nil {
			actions, _ = choose(t.Context(), team.style, &v, r.Next())
		}
		for _, a := range actions {
			seen.note(&s, a)
			if _, refusal := s.Apply(a, nil); refusal != rules.Allowed {
				t.Fatalf("%+v: %s: %v", set, board().Format(a), refusal)
			}
		}
	}
	return s
}

// A tally counts the wins of the first of two styles, as each team.
type tally struct {
	won, played [2]int
	drawn       int
	years       int
	habits
}

// habits counts what is done over some games.
type habits struct {
	uses    map[rules.Verb]int
	settled int // stars that somebody controls when 1941 begins
	games   int // that got so far
}

func (h *habits) note(s *rules.State, a rules.Action) {
	if h.uses == nil {
		h.uses = map[rules.Verb]int{}
	}
	h.uses[a.Verb]++
	after := *s
	after.Play(a, nil)
	if s.Year == 1940 && after.Year == 1941 {
		h.settled += s.Board.Stars(after.ControlBy(rules.Axis) | after.ControlBy(rules.Allies))
		h.games++
	}
}

func (c tally) String() string {
	all := c.played[0] + c.played[1]
	each := func(v rules.Verb) float64 { return float64(c.uses[v]) / float64(all) }
	return fmt.Sprintf("%d of %d (as the Axis %d of %d, as the Allies %d of %d), %d drawn, ending in %.1f; "+
		"%.1f stars held after 1940; a game has %.1f technologies, %.1f Lend-Leases and %.1f passes",
		c.won[0]+c.won[1], all, c.won[0], c.played[0], c.won[1], c.played[1], c.drawn, float64(c.years)/float64(all),
		float64(c.settled)/float64(max(c.games, 1)), each(rules.Develop), each(rules.Lend), each(rules.Pass))
}

// playMatch plays "FIRST-SECOND[@allies][/SCENARIO]". The first takes both sides of each deal, unless
// it is told to be the Allies, or the styles are equal.
func playMatch(t testing.TB, text string, count int) (c tally) {
	names, scenario, _ := strings.Cut(text, "/")
	names, side, _ := strings.Cut(names, "@")
	first, second, _ := strings.Cut(names, "-")
	set := rules.Settings{Scenario: "total-war", Mode: "four", Options: rules.Options{Advanced: true}}
	if scenario == "solo" {
		set.Mode, set.Advanced = "solo", false
	} else if scenario != "" {
		set.Scenario = scenario
	}
	mode := &board().Modes[rules.Find(board().Modes, set.Mode)]
	for i := range count {
		team := rules.Team(i % 2)
		set.Seed = uint64(*deal + i/2)
		if first == second || side == "allies" {
			team, set.Seed = rules.Allies, uint64(*deal+i)
		}
		var teams [2]*entrant
		teams[team], teams[team.Other()] = named(t, first, mode), named(t, second, mode)
		end := playGame(t, set, teams, &c.habits)
		c.played[team]++
		c.years += end.Year
		switch end.Result.Winners() {
		case team.Powers():
			c.won[team]++
		case 0:
			c.drawn++
		}
	}
	return c
}

func TestMatches(t *testing.T) {
	if *matches == "" {
		t.Skip("it needs -matches")
	}
	for text := range strings.SplitSeq(*matches, ",") {
		fmt.Printf("%s: %v\n", text, playMatch(t, text, *games))
	}
}
