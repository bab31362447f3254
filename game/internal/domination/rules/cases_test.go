package rules

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
)

var testBoard = sync.OnceValue(func() *Board { return must(Load(os.DirFS("../../../../assets/domination"))) })

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var checklistID = regexp.MustCompile(`\b\d+\.\d-[a-z]\b`)

func TestCases(t *testing.T) {
	named := map[string]bool{}
	for _, id := range checklistID.FindAllString(string(must(os.ReadFile("rules_test.go"))), -1) {
		named[id] = true
	}
	for _, path := range must(filepath.Glob("testdata/*.cases")) {
		for _, text := range strings.Split("\n"+string(must(os.ReadFile(path))), "\n== ")[1:] {
			title, body, _ := strings.Cut(text, "\n")
			for _, id := range checklistID.FindAllString(title, -1) {
				named[id] = true
			}
			t.Run(title, func(t *testing.T) { runCase(t, body) })
		}
	}
	ids := regexp.MustCompile(`(?m)^- (\S+):`).FindAllSubmatch(must(os.ReadFile("testdata/checklist.md")), -1)
	if len(ids) != 256 {
		t.Errorf("the checklist has %d ids", len(ids))
	}
	for _, id := range ids {
		if !named[string(id[1])] {
			t.Errorf("no case names %s", id[1])
		}
	}
}

// A script runs one case. testdata/README.md describes the statements.
type script struct {
	*testing.T
	State
	log       Log
	statement string
	asserted  bool
}

func runCase(t *testing.T, body string) {
	c := script{T: t}
	c.empty(nil)
	for statement := range strings.FieldsFuncSeq(body, func(r rune) bool { return r == '\n' || r == ';' }) {
		if words := strings.Fields(statement); len(words) > 0 {
			c.statement = statement
			c.run(words[0], words[1:])
		}
	}
	if !c.asserted {
		t.Error("the case asserts nothing")
	}
}

func (c *script) fail(format string, args ...any) {
	c.Fatalf("%s: %s", strings.TrimSpace(c.statement), fmt.Sprintf(format, args...))
}

func (c *script) found(index int) int {
	if index < 0 {
		c.fail("unknown id")
	}
	return index
}

func (c *script) area(id string) Area   { return Area(c.found(Find(c.Board.Areas, id))) }
func (c *script) card(id string) Card   { return Card(c.found(Find(c.Board.Cards, id))) }
func (c *script) power(id string) Power { return Power(c.found(Find(c.Board.Nations[:Powers], id))) }

func settings(words ...string) Settings {
	set := Settings{Scenario: "total-war", Mode: "four", Seed: 1}
	for _, w := range words {
		if Find(testBoard().Scenarios, w) >= 0 {
			set.Scenario = w
		} else if Find(testBoard().Modes, w) >= 0 {
			set.Mode = w
		}
	}
	set.Advanced = !slices.Contains(words, "basic") && set.Mode != "solo"
	set.Arctic, set.FreeSetup = slices.Contains(words, "arctic"), slices.Contains(words, "free-setup")
	return set
}

func (c *script) empty(words []string) {
	c.State = must(testBoard().New(settings(words...), nil))
	c.Stacks, c.Round, c.PassOn = [maxAreas]Stack{}, 0, 0
	c.derive()
	for p := range Nobody {
		c.Deck.Cards |= c.Hands[p].Pack.take() | c.Hands[p].Held.take()
		c.Hands[p].forget()
	}
	for p, id := range []string{"mission-tactics", "adana-conference", "jungle-warfare", "katyusha"} {
		if !c.Automatic(Power(p)) {
			c.Hand(Power(p)).Held.Cards |= c.fetch(id)
		}
	}
	c.Solo.Undealt.Cards |= c.Solo.Dealt.take()
	c.Turn.Power = c.dealtTo().First()
	c.ask(c.Turn.Power, Playing, 0)
}

// fetch takes cards from wherever they lie face down or discarded.
func (c *script) fetch(ids ...string) CardSet {
	cards := setOf(ids, c.card)
	for _, pile := range c.piles() {
		pile.Cards &^= cards
	}
	c.Discards &^= cards
	return cards
}

// tidy ends whatever was under way.
func (c *script) tidy() {
	c.Discards |= Only(c.Turn.Card)
	c.Turn, c.log = noTurn, nil
}

func (c *script) run(word string, args []string) {
	switch word {
	case "game":
		c.empty(args)
	case "new":
		c.log = nil
		c.State = must(testBoard().New(settings(args...), &c.log))
	case "turn":
		c.tidy()
		c.nextTurn(c.power(args[0]), &c.log)
	case "ops":
		c.tidy()
		c.ask(c.power(args[0]), Operating, 0)
		c.Turn.Power, c.Turn.Card = c.Actor, c.draw(1, nil).First()
		c.Turn.Points = uint8(must(strconv.Atoi(args[1])))
	case "deal", "end":
		c.tidy()
		for p := range Nobody {
			c.Deck.Cards |= c.Hands[p].Held.take()
		}
		if word == "deal" {
			c.beginYear(&c.log)
		} else {
			c.endActions(&c.log)
		}
	case "swaps":
		c.tidy()
		c.askExchanging(&c.log)
	case "until":
		c.until(args[0])
	case "may":
		c.expect("", args)
	case "no":
		c.expect(args[0], args[1:])
	case "?":
		c.compare(c.fact(args[0]), args[1], args[2:])
	default:
		if !c.arrange(word, args) {
			c.play(c.parse(append([]string{word}, args...)))
		}
	}
}

func (c *script) arrange(word string, args []string) bool {
	switch word {
	case "put":
		for _, id := range expand(args[1:]) {
			c.put(Unit(c.found(c.Board.FindUnit(id))), c.area(args[0]))
		}
	case "clear":
		c.Stacks[c.area(args[0])] = Stack{}
	case "damage":
		c.Damaged |= setOf(args, c.area)
	case "hand":
		held := &c.Hand(c.power(args[0])).Held
		c.Deck.Cards |= held.take()
		held.Cards = c.fetch(args[1:]...)
	case "deck":
		c.Discards |= c.Deck.take()
		c.Deck.Cards = c.fetch(args...)
	case "discards":
		c.Deck.Cards |= c.Discards
		c.Discards = 0
		c.Discards = c.fetch(args...)
	case "solo":
		dealt := setOf(args, func(id string) Card { return Card(c.found(Find(c.Board.SoloCards, id))) })
		c.Solo = Solo{Dealt: Pile{Cards: dealt}, Last: c.Solo.Last}
		for year := c.Scenario.FirstYear; year <= c.Year; year++ {
			c.Solo.Undealt.Cards |= c.Board.soloCardsOf(year) &^ dealt
		}
	case "tech":
		for _, id := range args[1:] {
			c.grant(c.power(args[0]), Tech(c.found(Find(c.Board.Techs, id))))
		}
	case "holds":
		n := c.found(Find(c.Board.Nations, args[1]))
		c.Owner[n], c.Track[n] = c.power(args[0]), uint8(c.Board.Nations[n].JoinSteps)
	case "year":
		c.Year = must(strconv.Atoi(args[0]))
	default:
		return false
	}
	c.derive()
	return true
}

func (c *script) grant(p Power, t Tech) {
	for card := range c.Deck.Cards.All() {
		if c.Board.Cards[card].Tech == t {
			c.Deck.Cards &^= Only(card)
			c.learn(p, card)
			return
		}
	}
	c.fail("no such card is left in the deck")
}

func expand(words []string) (all []string) {
	for _, w := range words {
		if id, count, many := strings.Cut(w, "*"); many {
			all = append(all, slices.Repeat([]string{id}, must(strconv.Atoi(count)))...)
		} else {
			all = append(all, w)
		}
	}
	return all
}

func (c *script) parse(words []string) Action {
	a, err := c.Board.Parse(strings.Join(words, " "))
	if err != nil {
		c.fail("%v", err)
	}
	return a
}

func (c *script) play(a Action) {
	c.log = nil
	if !slices.Contains(c.Legal(nil), a) {
		c.fail("not on offer at the step %s: %s", c.Step, c.Check(a).Code())
	}
	if _, r := c.Apply(a, &c.log); r != Allowed {
		c.fail("refused: %s", r.Code())
	}
	if err := c.Validate(); err != nil {
		c.fail("%v", err)
	}
}

func (c *script) until(step string) {
	for c.Step.String() != step {
		choices := c.Choices(nil)
		if len(choices) == 0 {
			c.fail("the game ended first")
		}
		if last := choices[len(choices)-1]; last.Verb == Done || last.Verb == Pass {
			c.play(last)
		} else {
			c.play(choices[0])
		}
	}
}

func (c *script) expect(code string, words []string) {
	c.asserted = true
	a := c.parse(words)
	if got := c.Check(a).Code(); got != code || slices.Contains(c.Legal(nil), a) != (code == "") {
		c.fail("the check gives %q, and the list must agree", got)
	}
}

func (c *script) fact(path string) (values []string) {
	name, rest, _ := strings.Cut(path, ".")
	var areas AreaSet
	switch name {
	case "points":
		return []string{strconv.Itoa(c.Score(c.power(rest)).Total())}
	case "threshold":
		return []string{strconv.Itoa(c.Threshold(Allies))}
	case "control":
		areas = c.Control(c.power(rest))
	case "supplied":
		areas = c.Supplied(c.power(rest))
	case "legal":
		for _, a := range c.Legal(nil) {
			values = append(values, a.Verb.String())
		}
		return slices.Compact(slices.Sorted(slices.Values(values)))
	case "log":
		for _, e := range c.log {
			values = append(values, e.Kind.String())
		}
	case "seen":
		seat, rest, _ := strings.Cut(rest, ".")
		view := c.View(Only(c.power(seat)))
		return lookUp(view.Record(), rest)
	default:
		return lookUp(c.Record(), path)
	}
	for a := range areas.All() {
		values = append(values, c.Board.Areas[a].ID)
	}
	return values
}

func lookUp(r Record, path string) []string {
	var node any
	if err := json.Unmarshal(must(json.Marshal(r)), &node); err != nil {
		panic(err)
	}
	for key := range strings.SplitSeq(path, ".") {
		if list, ok := node.([]any); ok {
			node = list[must(strconv.Atoi(key))]
		} else if object, ok := node.(map[string]any); ok {
			node = object[key]
		}
	}
	if pile, ok := node.(map[string]any); ok {
		node = pile["cards"]
	}
	if node == nil {
		return nil
	}
	return strings.Fields(strings.Trim(fmt.Sprint(node), "[]"))
}

func (c *script) compare(got []string, relation string, want []string) {
	c.asserted = true
	want = expand(want)
	present := 0
	for _, w := range want {
		if slices.Contains(got, w) {
			present++
		}
	}
	holds := map[string]bool{
		"=":     slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))),
		"has":   present == len(want),
		"lacks": present == 0,
		"count": slices.Equal(want, []string{strconv.Itoa(len(got))}),
	}
	if !holds[relation] {
		c.fail("got %v", got)
	}
}
