package rules_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"triumph/rules"
	"triumph/rules/board"
)

// play is one case being played.
type play struct {
	t       *testing.T
	theatre *theatre
	b       *board.Board
	now     statement
	watch   func(*rules.State) // sees every state that the case reaches

	position  rules.Position
	fromSetup bool
	fault     []string // the field and rule for which it must be refused

	state        rules.State
	seat         rules.Seat // whose eyes the present expectation uses
	labels       [256]string
	everLabelled map[string]bool
	history      []labelledEvent
	recent       []labelledEvent // of the last action or run of actions
	matched      int             // how far into recent the last "saw" reached
	undoable     bool
	expectations int
}

// labelledEvent is an event with the label that its block had at the time.
type labelledEvent struct {
	rules.Event
	label string
}

func playCase(t *testing.T, c ruleCase, watch func(*rules.State)) {
	t.Helper()
	p := &play{t: t, theatre: c.theatre, b: c.theatre.board(), watch: watch, everLabelled: map[string]bool{}}
	p.defaultPosition()
	var steps []statement
	for _, p.now = range c.statements {
		switch word, args := p.now.words[0], p.now.words[1:]; {
		case givens[word] != nil:
			givens[word](p, args)
		case word == "dice" && len(steps) == 0:
			p.position.Dice = p.dice(args)
		default:
			steps = append(steps, p.now)
		}
	}
	p.now = c.statements[0]
	if err := p.begin(); p.fault != nil {
		p.expectFault(err)
	} else if err != nil {
		p.failf("position: %v", err)
	}
	for _, p.now = range steps {
		p.seat = rules.Referee
		p.run(p.now.words)
	}
	if p.expectations == 0 {
		p.failf("the case expects nothing")
	}
}

func (p *play) begin() error {
	var (
		log rules.Events
		err error
	)
	if setup := p.b.Setup(p.position.Setup); setup != nil && setup.Absent != 0 {
		p.position.Factions = slices.Delete(p.position.Factions, int(setup.Absent)-1, int(setup.Absent))
	}
	if p.fromSetup {
		p.state, err = rules.New(p.b, p.position.Options, &log)
	} else {
		p.state, err = rules.NewAt(p.b, p.position, &log)
	}
	if err != nil {
		return err
	}
	if p.fromSetup {
		p.state.LoadDice(p.position.Dice)
		p.state.LoadDraws(p.position.Draws)
	}
	p.record(&log)
	return nil
}

func (p *play) run(words []string) {
	word, args := words[0], words[1:]
	switch expect := expectations[word]; {
	case expect != nil:
		p.expectations++
		expect(p, args)
	case word == "as":
		p.seat = rules.Public
		if args[0] != "public" {
			p.seat = p.state.SeatOf(p.factionID(args[0]))
		}
		p.run(args[1:])
	case word == "dice":
		p.state.LoadDice(p.dice(args))
	case word == "call":
		p.call(args)
	case word == "until":
		p.until(args)
	default:
		p.forget()
		p.applyListed(p.action(words))
	}
}

// action reads an action whose blocks are labels. A faction's key before it says who must be deciding.
func (p *play) action(words []string) rules.Action {
	if f := p.b.FactionID(words[0]); f != 0 {
		if p.state.Pending().Faction != f {
			p.failf("%s is not deciding", words[0])
		}
		words = words[1:]
	}
	words = each(words, func(word string) string {
		if p.everLabelled[word] || labelPattern.MatchString(word) {
			return p.blockID(word).String()
		}
		return word
	})
	a, err := rules.ParseAction(p.b, strings.Join(words, " "))
	if err != nil {
		p.failf("%v", err)
	}
	return a
}

// text is the inverse of action.
func (p *play) text(a rules.Action) string {
	text := a.Text(p.b)
	if a.Block != 0 {
		text = strings.Replace(text, " "+a.Block.String(), " "+p.labels[a.Block], 1)
	}
	return text
}

func (p *play) blockID(label string) rules.BlockID {
	id := slices.Index(p.labels[:], label)
	if id < 0 {
		p.failf("%s is not on the map", label)
	}
	return rules.BlockID(id)
}

func (p *play) forget() { p.recent, p.matched = nil, 0 }

// applyListed plays an action that a case names. It must be on offer, and all that is on offer must be allowed.
func (p *play) applyListed(a rules.Action) {
	for _, o := range p.offered() {
		if r := p.state.Check(o); !r.OK() {
			p.failf("%q is offered, but refused: %s", p.text(o), p.describe(r))
		}
	}
	if p.state.Check(a).OK() && !p.listed(a) {
		p.failf("it is accepted, but not offered")
	}
	p.apply(a)
}

func (p *play) apply(a rules.Action) {
	var log rules.Events
	if r := p.state.Check(a); !r.OK() {
		p.failf("refused: %s", p.describe(r))
	}
	silent := p.state
	if err := p.state.Apply(a, &log); err != nil {
		p.failf("Check allows it, but Apply says %v", err)
	}
	if err := silent.Apply(a, nil); err != nil || silent != p.state {
		p.failf("the action does something else when no events are kept (%v)", err)
	}
	p.record(&log)
}

// arrivals are the events that bring a new block.
var arrivals = []rules.EventKind{
	rules.UnitPlaced, rules.CadreBuilt, rules.UnitMustered, rules.UnitArrived, rules.MinorArmed, rules.MilitiaRaised,
}

// record takes in what an action did, keeps the labels on their blocks and checks the invariants.
func (p *play) record(log *rules.Events) {
	p.undoable = log.Undoable
	for _, e := range log.List {
		if e.Kind == rules.BlocksSwapped {
			p.labels[e.Block], p.labels[e.Block2] = p.labels[e.Block2], p.labels[e.Block]
		} else if slices.Contains(arrivals, e.Kind) {
			p.labelNew(e)
		}
		labelled := labelledEvent{e, p.labels[e.Block]}
		p.history, p.recent = append(p.history, labelled), append(p.recent, labelled)
	}
	v := p.state.View(rules.Referee)
	for id := range p.labels {
		if p.labels[id] != "" && v.Block(rules.BlockID(id)).ID == 0 {
			p.labels[id] = ""
		}
	}
	if err := p.state.Validate(); err != nil {
		p.failf("invariant: %v", err)
	}
	if p.watch != nil {
		p.watch(&p.state)
	}
}

func (p *play) labelNew(e rules.Event) {
	face := p.face(e.Power, e.Type, e.CV)
	label := face
	for letter := 'b'; p.everLabelled[label]; letter++ {
		label = face + string(letter)
	}
	p.labels[e.Block], p.everLabelled[label] = label, true
}

// call gives a label of the case's choosing to the block that last appeared, in an area if one is named.
func (p *play) call(args []string) {
	for _, e := range slices.Backward(p.history) {
		if slices.Contains(arrivals, e.Kind) && (len(args) == 1 || e.Area == p.areaID(args[1])) {
			p.labels[p.blockID(e.label)], p.everLabelled[args[0]] = args[0], true
			return
		}
	}
	p.failf("no block has appeared")
}

// until plays on as idly as the rules allow, to the decision described or to the game's end.
func (p *play) until(args []string) {
	const patience = 1000
	p.forget()
	for range patience {
		if p.state.Pending().Kind == 0 {
			if args[0] != "over" {
				p.failf("the game ended first")
			}
			return
		}
		if args[0] != "over" && p.pendingDiffers(args) == "" {
			return
		}
		legal := p.state.Legal(nil)
		idle := slices.IndexFunc(legal, func(a rules.Action) bool {
			return a.Verb == rules.Done || a.Verb == rules.Pass
		})
		p.apply(legal[max(idle, 0)])
	}
	p.failf("it did not come in %d decisions", patience)
}

// failf ends the case with the statement at fault, the decision and the latest events.
func (p *play) failf(format string, args ...any) {
	p.t.Helper()
	report := fmt.Sprintf("\n%v\n  %s", p.now, fmt.Sprintf(format, args...))
	if p.state.Board() != nil {
		report += "\n  deciding: " + p.describe(p.state.Pending())
		for _, e := range p.recent[max(0, len(p.recent)-12):] {
			report += "\n    " + e.label + " " + p.describe(e.Event)
		}
	}
	p.t.Fatal(report)
}
