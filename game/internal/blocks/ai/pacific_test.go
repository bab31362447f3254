package ai_test

import (
	"regexp"
	"strings"
	"testing"

	"triumph/game/internal/blocks"
	"triumph/game/internal/blocks/ai"
	"triumph/game/internal/blocks/ai/arena"
	"triumph/rules"
)

var pacificStarts = []rules.Options{{Setup: "1936"}, {Setup: "rising-sun"}}

// garbled matches a reason with a name left out, or a slip of formatting.
var garbled = regexp.MustCompile(`^[^A-Z]|  | [.,;]|%!|NaN|Inf\b|^The \w+s (is|has) `)

func TestPacificGamesEndWithAReasonForEveryChoiceAndUseItsRules(t *testing.T) {
	game, played := blocks.Pacific(), map[rules.Verb]int{}
	for _, options := range pacificStarts {
		for _, levels := range [][2]ai.Level{{ai.Easy, ai.Easy}, {ai.Normal, ai.Normal}, {ai.Normal, ai.Random}} {
			m := among(levels[0], levels[1], options)
			m.Talk = true
			for i := range 3 {
				g, _ := m.Game(game.Board(), i)
				g.Watch = func(c arena.Move) {
					if garbled.MatchString(c.Reason) {
						t.Errorf("%s has the reason %q", c.Action.Text(game.Board()), c.Reason)
					}
					if c.Reason != "Picked at random." {
						played[c.Action.Verb]++
					}
				}
				if _, err := g.Play(game); err != nil {
					t.Errorf("%+v, %v: %v", options, levels, err)
				}
			}
		}
	}
	for _, verb := range []rules.Verb{
		rules.Loyalty, rules.Partisan, rules.Insurgents, rules.Militarize, rules.Raise, rules.Recruit, rules.Suppress,
	} {
		if played[verb] == 0 {
			t.Errorf("nobody chose to play %v", verb)
		}
	}
}

func TestNormalBringsAboutEveryFeatOfThePacific(t *testing.T) {
	m := among(ai.Normal, ai.Normal, pacificStarts[0])
	m.Games = 15
	table := m.Play(blocks.Pacific(), func(*arena.Table) {})
	for feat, games := range table.Feats {
		if games == 0 {
			t.Errorf("no game had: %v", arena.Feat(feat))
		}
	}
}

func TestPacificAdviceIsGivenToEverySeatEveryYear(t *testing.T) {
	game, plans := blocks.Pacific(), ""
	for _, options := range pacificStarts {
		g, _ := among(ai.Normal, ai.Normal, options).Game(game.Board(), 0)
		g.Watch = func(c arena.Move) {
			if c.Before.Pending().Kind != rules.Produce || c.Action.Verb != rules.Done {
				return
			}
			a, err := ai.Appraise(t.Context(), ai.Question{Level: ai.Normal, View: c.Before, Seed: 1})
			for _, sentence := range []string{a.Road, a.Threat, a.Plan} {
				if err != nil || sentence == "" || garbled.MatchString(sentence) {
					t.Errorf("%v: the advice is %q: %v", c.Before.Date(), sentence, err)
				}
			}
			plans += a.Plan
			absent := game.Board().Setup(options.Setup).Absent
			if chance := ai.Estimate(c.Before, 1, 1)[absent]; chance > 1e-9 {
				t.Errorf("a faction that takes no part has a chance of %v", chance)
			}
		}
		if _, err := g.Play(game); err != nil {
			t.Fatal(err)
		}
	}
	for _, word := range []string{"partisans", "Nanking", "KMT"} {
		if !strings.Contains(plans, word) {
			t.Errorf("no plan spoke of %s", word)
		}
	}
}
