package lessons

import (
	"flag"
	"io/fs"
	"regexp"
	"strings"
	"testing"

	"triumph/assets"
	"triumph/game/internal/cataclysm"
	"triumph/game/internal/cataclysm/rules"
	"triumph/game/internal/cataclysm/words"
)

var games = flag.Int("games", 8, "how many games of chance to read")

func TestEveryRuleCitedIsInTheBook(t *testing.T) {
	book, err := Book()
	if err != nil {
		t.Fatal(err)
	}
	cited := map[string]string{}
	for r := rules.GameOver; r <= rules.PrimaryFirst; r++ {
		cited[r.Rule()] = r.Code()
	}
	for step := rules.TakingFlag; step <= rules.Over; step++ {
		cited[step.Rule()] = step.String()
	}
	for kind := rules.TurnBegan; kind <= rules.GameEnded; kind++ {
		e := rules.Event{Kind: kind, Counter: rules.Army, Rule: rules.StatusQuoRule, Op: rules.LandOp}
		cited[words.New(cataclysm.Board()).Event(e).Rule] = kind.String()
	}
	for rule, by := range cited {
		if book.Passage(rule) == nil {
			t.Errorf("%s cites %q", by, rule)
		}
	}
}

// The book's tables come from the data. These figures are in its sentences, so a change to the data must reach them.
func TestTheBooksSentencesHaveTheDatasFigures(t *testing.T) {
	special := cataclysm.Board().Special
	text, err := fs.ReadFile(assets.Cataclysm(), "book/12-special.md")
	if err != nil {
		t.Fatal(err)
	}
	numbers := []string{"no", "one", "two", "three", "four"}
	for _, want := range []string{
		words.Signed(special.StatusQuoModifier) + " on a check to mobilize",
		"Germany takes " + numbers[special.LongKnivesFlags] + " flags",
		numbers[special.DuceDice] + " extra die",
		numbers[special.AbyssiniaDice[0]] + " dice against Abyssinia's " + numbers[special.AbyssiniaDice[1]],
		"up to " + numbers[special.LendLeaseResources] + " of Washington's",
		"From " + words.Years(special.BombYear),
	} {
		if !strings.Contains(string(text), want) {
			t.Errorf("the book does not say %q", want)
		}
	}
}

var garbled = regexp.MustCompile(`[{}]|%!|  | [.,]|^[a-z ]|\bthe the\b|[Nn]obody (gains|takes|is [a-z]+ed|loses)`)

func TestEveryLineOfAGameIsASentence(t *testing.T) {
	b := cataclysm.Board()
	w, seen := words.New(b), map[string]bool{}
	check := func(kind, text string) {
		if garbled.MatchString(text) || !strings.HasSuffix(text, ".") {
			t.Fatalf("%s: %q", kind, text)
		}
		if !seen[kind] {
			seen[kind] = true
			t.Log(text)
		}
	}
	for seed := range uint64(*games) {
		var log rules.Log
		s, r := b.New(seed, &log), rules.Random(seed)
		for s.Pending().Step != rules.Over {
			legal := s.Legal(nil)
			a := legal[r.Below(len(legal))]
			check("prompt "+s.Pending().Step.String(), w.Prompt(&s))
			check("deed "+a.Verb.String(), w.Deed(&s, a)+".")
			s.Apply(a, &log)
		}
		for _, e := range log {
			if e.Kind != rules.TurnBegan {
				check(e.Kind.String(), w.Event(e).Text)
			}
		}
		for a := range b.All.All() {
			check("area", w.AboutArea(&s, a))
		}
		for p := range rules.Everyone.All() {
			check("power", w.AboutPower(&s, p))
			check("points", w.AboutPoints(&s, p))
		}
	}
	for _, c := range b.Crises {
		check(c.Name, w.Crisis(&c))
	}
}
