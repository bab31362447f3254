package rules

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var checklistID = regexp.MustCompile(`\b\d+(\.\d+)*-[a-z]\b`)

func TestCases(t *testing.T) {
	var named []string
	for _, path := range []string{"rules_test.go", "fuzz_test.go", "../game_test.go"} {
		named = append(named, checklistID.FindAllString(string(must(os.ReadFile(path))), -1)...)
	}
	for _, path := range must(filepath.Glob("testdata/*.cases")) {
		for _, text := range strings.Split("\n"+string(must(os.ReadFile(path))), "\n== ")[1:] {
			title, body, _ := strings.Cut(text, "\n")
			named = append(named, checklistID.FindAllString(title, -1)...)
			t.Run(title, func(t *testing.T) {
				if !runScript(t, body).asserted {
					t.Error("the case asserts nothing")
				}
			})
		}
	}
	ids := regexp.MustCompile(`(?m)^- (\S+):`).FindAllSubmatch(must(os.ReadFile("testdata/checklist.md")), -1)
	if len(ids) != 281 {
		t.Errorf("the checklist has %d ids", len(ids))
	}
	for _, id := range ids {
		if !slices.Contains(named, string(id[1])) {
			t.Errorf("no test names %s", id[1])
		}
	}
}

// A script runs one case. testdata/README.md describes the statements.
type script struct {
	t *testing.T
	State
	events    Log
	statement string
	asserted  bool
	asksStow  bool
}

// idle is a decision that no game has, at which a case rests.
var idle = Task{Step: Interrupting, Power: USSR, N: 1}

func runScript(t *testing.T, body string) *script {
	c := &script{t: t}
	c.start(false)
	c.runAll(body)
	return c
}

func (c *script) runAll(body string) {
	for statement := range strings.FieldsFuncSeq(body, func(r rune) bool { return r == '\n' || r == ';' }) {
		if words := strings.Fields(statement); len(words) > 0 {
			c.statement = statement
			if c.log = &c.events; !c.arrange(words[0], words[1:]) && !c.begin(words[0], words[1:]) {
				c.act(words[0], words[1:])
			}
			c.log = nil
		}
	}
}

func (c *script) fail(format string, args ...any) {
	c.t.Fatalf("%s: %s, at %s", strings.TrimSpace(c.statement), fmt.Sprintf(format, args...), c.Pending().Step)
}

func id[T interface {
	~uint8
	vocabulary
}](c *script, word string) T {
	var none T
	value := find[T](none.ids(c.Board), word)
	if value == 0 && word != "none" && word != none.ids(c.Board)[0] {
		c.fail("unknown %T %q", none, word)
	}
	return value
}

func (c *script) powers(list string) (set PowerSet) {
	for word := range strings.SplitSeq(list, ",") {
		set |= Only(id[Power](c, word))
	}
	return set
}

func (c *script) start(withUnits bool) {
	c.State = *testBoard().Setup.start
	if !withUnits {
		clear(c.Units[:])
	}
	c.Phase, c.Agenda = ActionPhase, [maxTasks]Task{{Step: nextCounter}, idle}
	c.Powers[Nobody].Cup[CrisisMarker] = uint8(c.Board.Setup.CrisisMarkers)
	c.Reseed(1)
	c.Derive()
	c.events = nil
}

// arrange runs a statement that changes the position by hand.
func (c *script) arrange(verb string, args []string) bool {
	switch verb {
	case "bare", "setup":
		c.start(verb == "setup")
	case "put":
		for _, word := range args[1:] {
			c.put(id[Area](c, args[0]), word)
		}
	case "clear":
		for u := range c.At(id[Area](c, args[0])) {
			c.lift(u)
		}
	case "cube":
		for _, word := range args[1:] {
			status := &c.Areas[id[Area](c, word)]
			status.Cube, status.Neutral = find[Power](powerIDs, args[0]), args[0] == "neutral"
		}
	case "level":
		for p := range c.powers(args[0]).All() {
			c.Powers[p].Commitment = id[Commitment](c, args[1])
		}
	case "cup":
		for _, word := range args[1:] {
			c.Powers[id[Power](c, args[0])].Cup[id[Counter](c, word)]++
		}
	case "aid":
		aid := c.Powers[id[Power](c, args[0])].Aid[:]
		aid[slices.Index(aid, Aid{})] = Aid{id[Area](c, args[1]), id[Faction](c, args[2])}
	case "ally":
		c.Allied |= c.powers(args[0])
	case "war":
		for p := range c.powers(args[0]).All() {
			c.beginWar(p, c.powers(args[1]), Nobody)
		}
	case "set":
		c.set(args[0], args[1])
	case "dice":
		c.loadDice(strings.Join(args, ""))
	case "ask-stow":
		c.asksStow = true
	default:
		return false
	}
	c.Derive()
	return true
}

func (c *script) put(a Area, word string) {
	word, times, _ := strings.Cut(word, "*")
	power, kind, _ := strings.Cut(word, "-")
	piece := Piece{Type: id[Counter](c, kind), Area: a}
	if piece.Type.IsUpgrade() {
		piece.Type, piece.Upgraded = piece.Type.Flips(), true
	}
	for range must(strconv.Atoi(cmp.Or(times, "1"))) {
		c.Put(id[Power](c, power), piece)
	}
}

func (c *script) set(path, text string) {
	var value any = text
	_ = json.Unmarshal([]byte(text), &value) // anything but JSON is an id
	for _, key := range slices.Backward(strings.Split(path, ".")) {
		value = Record{key: value}
	}
	if err := c.Board.decode(value, reflect.ValueOf(&c.State).Elem()); err != nil {
		c.fail("%v", err)
	}
}

func (c *script) loadDice(digits string) {
	if rest, repeats := strings.CutSuffix(digits, "*"); repeats {
		digits = rest + strings.Repeat(rest[len(rest)-1:], 21-len(rest))
	}
	faces := []byte(digits)
	for i := range faces {
		faces[i] -= '0'
	}
	c.LoadDice(faces...)
}

// begin runs a statement that starts something, and forgets the events before it.
func (c *script) begin(verb string, args []string) bool {
	args = append(args, "none", "none")
	if !slices.Contains([]string{"new", "draw", "flag", "orders", "do", "surrender", "end-phase"}, verb) {
		return false
	}
	if c.events = nil; verb != "new" && verb != "do" && c.Pending() != idle {
		c.fail("the last thing is not finished")
	}
	switch verb {
	case "new":
		c.State = c.Board.New(1, &c.events)
	case "flag":
		args[1] = "flag"
		fallthrough
	case "draw":
		p, counter := id[Power](c, args[0]), id[Counter](c, args[1])
		if cup := &c.Powers[p].Cup; cup[counter] == 0 {
			cup[counter]++
		}
		c.take(p, counter)
	case "orders":
		c.beginCommand(id[Power](c, args[0]), Command{Left: uint8(must(strconv.Atoi(args[1])))})
	case "do":
		c.push(Task{Step: id[Step](c, args[0]), Power: id[Power](c, args[1])})
	case "surrender":
		c.push(Task{Step: settle})
		c.surrender(id[Power](c, args[0]), Roll{}, 0)
	case "end-phase":
		c.pop()
		c.endActions()
	}
	c.run()
	c.settled()
	return true
}

// settled puts gained counters in the cup, unless the case asks about them, and validates the position.
func (c *script) settled() {
	for c.Pending().Step == Stowing && !c.asksStow {
		c.Play(Action{Verb: ToCup}, &c.events)
	}
	c.log = nil
	if err := c.Validate(); err != nil {
		c.fail("%v", err)
	}
}

func (c *script) parse(words []string) Action {
	a, err := c.Parse(strings.Join(words, " "))
	if err != nil {
		c.fail("%v", err)
	}
	return a
}

func (c *script) apply(a Action) {
	if _, r := c.Apply(a, &c.events); r != Allowed {
		c.fail("%s is refused: %s", c.Format(a), r.Code())
	}
	c.settled()
}

// act runs an action or an assertion.
func (c *script) act(verb string, args []string) {
	switch verb {
	case "on":
		for c.Pending() != idle && c.Pending().Step != Commanding && c.Pending().Step != Over {
			c.apply(c.passive())
		}
	case "until":
		for c.Pending().Step != id[Step](c, args[0]) || len(args) > 1 && c.Pending().Power != id[Power](c, args[1]) {
			if c.Pending() == idle || c.Pending().Step == Over {
				c.fail("it never came")
			}
			c.apply(c.passive())
		}
	case "may":
		a := c.parse(args)
		if c.asserted = true; c.Check(a) != Allowed || !slices.Contains(c.Legal(nil), a) {
			c.fail("it is not listed, or refused: %q", c.Check(a).Code())
		}
	case "no":
		a := c.parse(args[1:])
		if c.asserted = true; c.Check(a).Code() != args[0] || slices.Contains(c.Legal(nil), a) {
			c.fail("it is listed, or refused otherwise: %q", c.Check(a).Code())
		}
	case "?":
		c.asserted = true
		c.compare(c.fact(args[0]), args[1], slices.DeleteFunc(args[2:], func(w string) bool { return w == "none" }))
	default:
		c.apply(c.parse(append([]string{verb}, args...)))
	}
}

// passive returns the answer that does the least.
func (c *script) passive() Action {
	legal := c.Legal(nil)
	for _, a := range legal {
		if a.Verb == Done || a.Verb == Pass || a.Verb == Reject || a.Verb == Decline && c.Pending().Step != JoiningWar {
			return a
		}
	}
	return legal[0]
}

func (c *script) compare(got []string, relation string, want []string) {
	has := func(word string) bool { return slices.Contains(got, word) }
	var holds bool
	switch relation {
	case "is":
		holds = slices.Equal(got, want)
	case "=":
		holds = slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want)))
	case "has":
		holds = !slices.ContainsFunc(want, func(word string) bool { return !has(word) })
	case "lacks":
		holds = !slices.ContainsFunc(want, has)
	}
	if !holds {
		c.fail("it is %v", got)
	}
}
