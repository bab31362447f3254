package rules_test

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"triumph/rules"
	"triumph/rules/board"
)

// expectations are the statements that can fail a case without an action going wrong.
var expectations = map[string]func(p *play, args []string){
	"asks":       func(p *play, args []string) { p.agree(p.pendingDiffers(args)) },
	"allow":      (*play).expectAllowed,
	"refuse":     (*play).expectRefused,
	"unreadable": (*play).expectUnreadable,
	"routes":     (*play).expectRoutes,
	"samples":    (*play).expectSamples,
	"offers":     (*play).expectOffers,
	"saw":        func(p *play, args []string) { p.matched = 0; p.expectEvent(args) },
	"then":       (*play).expectEvent,
	"never":      func(p *play, args []string) { p.expectCount(p.history, 0, args) },
	"holds":      (*play).expectHolds,
	"forces":     (*play).expectForces,
	"gone":       (*play).expectGone,
	"block":      func(p *play, args []string) { p.expect(args[1:], p.view().Block(p.blockID(args[0]))) },
	"faction":    func(p *play, args []string) { p.expect(args[1:], p.view().Faction(p.factionID(args[0]))) },
	"score":      func(p *play, args []string) { p.expect(args[1:], p.view().Score(p.factionID(args[0]))) },
	"area":       func(p *play, args []string) { p.expect(args[1:], p.view().Area(p.areaID(args[0]))) },
	"nation":     func(p *play, args []string) { p.expect(args[1:], p.view().Nation(p.nationID(args[0]))) },
	"outlook":    func(p *play, args []string) { p.expect(args[1:], p.view().Outlook(p.nationID(args[0]))) },
	"due":        func(p *play, args []string) { p.expect(args[1:], p.view().Due(p.areaID(args[0]))) },
	"turn":       func(p *play, args []string) { p.expect(args, p.view().Turn()) },
	"battle":     func(p *play, args []string) { p.expect(args, p.view().Battle()) },
	"civil-war":  func(p *play, args []string) { p.expect(args[1:], p.view().CivilWar(p.factionID(args[0]))) },
	"region":     (*play).expectRegion,
	"game":       (*play).expectGame,
	"deck": func(p *play, args []string) {
		d, v := keyed[board.Deck](p, args[0]), p.view()
		p.expect(args[1:], struct {
			Size     int
			Discards board.CardSet
		}{v.DeckSize(d), v.Discards(d)})
	},
	"shot": func(p *play, args []string) {
		t, at := keyed[board.UnitType](p, args[1]), keyed[board.Class](p, args[2])
		p.expect(args[4:], p.view().Shot(p.factionID(args[0]), t, at, p.areaID(args[3])))
	},
	"supply": func(p *play, args []string) {
		f, v := p.factionID(args[0]), p.view()
		a := p.passable(args[1], p.state.SupplyWays(f))
		p.expectLine(args[2:], v.SupplyLine(f, a), v.Supplied(f).Has(a), false)
	},
	"trade": func(p *play, args []string) {
		f, v := p.factionID(args[0]), p.view()
		a := p.passable(args[1], p.state.TradeWays(f))
		open, direct := v.Trade(f)
		p.expectLine(args[2:], v.TradeRoute(f, a), open.Has(a), !direct.Has(a))
	},
}

func (p *play) view() *rules.View {
	v := p.state.View(p.seat)
	return &v
}

func (p *play) agree(difference string) {
	if difference != "" {
		p.failf("%s", difference)
	}
}

func (p *play) expect(fields []string, records ...any) {
	if len(fields) == 0 {
		p.failf("no field is named")
	}
	p.agree(p.differs(fields, records...))
}

// pendingDiffers compares the decision with "[faction] [kind] fields", which may include the date.
func (p *play) pendingDiffers(args []string) string {
	fields := each(args, func(arg string) string {
		switch {
		case strings.Contains(arg, "="):
			return arg
		case p.b.FactionID(arg) != 0:
			return "faction=" + arg
		}
		return "kind=" + keyed[rules.DecisionKind](p, arg).String()
	})
	return p.differs(fields, p.state.Pending(), p.view().Date())
}

func (p *play) expectGame(args []string) {
	v := p.view()
	p.expect(args, v.Date(), v.Result(), v.Spending(), struct {
		Stage    rules.Stage
		Order    []board.FactionID
		Commands []board.FactionID
		Undoable bool
		Blocks   int
	}{
		v.Stage(), v.TurnOrder(), each(v.CommandOrder(), func(c rules.Command) board.FactionID { return c.Faction }),
		p.undoable, len(slices.Collect(v.Blocks())),
	})
}

// splitFields parts an action's words from the fields that follow it.
func splitFields(args []string) (words, fields []string) {
	if i := slices.IndexFunc(args, func(arg string) bool { return strings.Contains(arg, "=") }); i >= 0 {
		return args[:i], args[i:]
	}
	return args, nil
}

// expectAllowed plays an action on a copy of the game, and keeps only its events.
func (p *play) expectAllowed(args []string) {
	words, fields := splitFields(args)
	a, trial := p.action(words), *p
	trial.history, trial.recent, trial.everLabelled = nil, nil, maps.Clone(p.everLabelled)
	trial.applyListed(a)
	p.agree(p.differs(fields, p.view().Journey(a)))
	p.recent, p.matched = trial.recent, 0
}

// listed reports whether the action, or for a move one to the same place, is among those offered.
func (p *play) listed(a rules.Action) bool {
	return slices.ContainsFunc(p.offered(), func(o rules.Action) bool {
		switch {
		case a.Verb != o.Verb:
			return false
		case a.Verb == rules.Move:
			return o.Block == a.Block && o.Route.End() == a.Route.End()
		case a.Verb == rules.Vault || a.Verb == rules.Commit || a.Verb == rules.Insurgents:
			return o.Tech == a.Tech && o.Area == a.Area && (o == a || o.Card == a.Card2 && o.Card2 == a.Card)
		case a.Faction == 0:
			o.Faction = 0
		}
		return o == a
	})
}

// offered returns every action on offer: the legal, the free, and the moves behind each selection.
func (p *play) offered() []rules.Action {
	all := p.state.Legal(nil)
	for _, a := range slices.Clone(all) {
		if a.Verb == rules.Select {
			all = p.state.Moves(a.Block, all)
		}
	}
	return p.state.Free(all)
}

func (p *play) expectRefused(args []string) {
	words, fields := splitFields(args[1:])
	a, after := p.action(words), p.state
	r := p.state.Check(a)
	if r.OK() {
		p.failf("it is allowed")
	}
	if r.Code != keyed[rules.Code](p, args[0]) {
		p.failf("refused otherwise: %s", p.describe(r))
	}
	p.agree(p.differs(fields, r))
	var (
		log     rules.Events
		applied rules.Refusal
	)
	if err := after.Apply(a, &log); !errors.As(err, &applied) || applied != r || after != p.state || len(log.List) > 0 {
		p.failf("Apply must refuse as Check does and change nothing; it says %v", err)
	}
	if (a.Verb != rules.Move || a.Mode == 0) && a.Verb != rules.Fire && p.listed(a) || slices.Contains(p.offered(), a) {
		p.failf("it is refused, but offered")
	}
}

func (p *play) expectFault(err error) {
	p.expectations++
	var fault *rules.PositionError
	if !errors.As(err, &fault) || !strings.Contains(err.Error(), fault.Rule) || fault.Cause == "" {
		p.failf("want a fault in the position, got %v", err)
	}
	p.expect([]string{"field=" + p.fault[0], "rule=" + p.fault[1]}, *fault)
}

// expectUnreadable checks "unreadable word = text": the text is no action, and the error has the word.
func (p *play) expectUnreadable(args []string) {
	_, err := rules.ParseAction(p.b, strings.Join(args[2:], " "))
	if err == nil || !strings.Contains(err.Error(), args[0]) {
		p.failf("the error is %v", err)
	}
}

// expectOffers checks "offers words = a b c": the next words of the actions that
// begin with those words are just these. For a block's moves they are the destinations.
func (p *play) expectOffers(args []string) {
	split := slices.Index(args, "=")
	if split < 0 {
		p.failf("the = is missing")
	}
	var got []string
	for _, a := range p.offered() {
		if a.Verb == rules.Move {
			a.Mode, a.Route = 0, rules.RouteOf(a.Route.End())
		}
		if words := strings.Fields(p.text(a)); len(words) > split && slices.Equal(words[:split], args[:split]) {
			got = append(got, words[split])
		}
	}
	slices.Sort(got)
	p.same(slices.Compact(got), args[split+1:])
}

// expectRoutes checks "routes block area = a>b c>b": the routes offered to that area are just these.
func (p *play) expectRoutes(args []string) {
	var got []string
	for _, a := range p.state.Moves(p.blockID(args[0]), nil) {
		if words := strings.Fields(p.text(a)); a.Route.End() == p.areaID(args[1]) {
			got = append(got, words[len(words)-1])
		}
	}
	p.same(got, args[3:])
}

// expectSamples requires so many samples of the view to give that view again.
func (p *play) expectSamples(args []string) {
	v, rng := p.view(), rand.New(rand.NewPCG(1, 1))
	for range p.number(args[0]) {
		if sample := v.Sample(rng); sample.View(p.seat) != *v {
			p.failf("a sample's view differs in %s", rules.ViewDifference(*v, sample.View(p.seat)))
		}
	}
}

// expectRegion checks "region name = a b c", for a region of the board or a nationality's home seas.
func (p *play) expectRegion(args []string) {
	areas := map[string]board.AreaSet{"china": p.b.Regions().China, "indochina": p.b.Regions().IndoChina}[args[0]]
	if power := p.b.PowerID(args[0]); power != 0 {
		areas = p.b.Power(power).HomeSeas
	}
	p.same(each(slices.Collect(areas.All()), func(a board.AreaID) string { return p.key(a) }), args[2:])
}

func (p *play) expectHolds(args []string) {
	var got []string
	for b := range p.view().BlocksIn(p.areaID(args[0])) {
		got = append(got, p.face(b.Power, b.Type, b.CV))
	}
	p.same(got, args[1:])
}

func (p *play) expectForces(args []string) {
	f, v := p.factionID(args[0]), p.view()
	var total struct{ Units, CV int }
	for b := range v.Blocks() {
		if v.Board().Power(b.Power).Faction == f {
			total.Units, total.CV = total.Units+1, total.CV+b.CV
		}
	}
	p.expect(args[1:], total)
}

// same requires two lists to match in any order; "-" is the empty list.
func (p *play) same(got, want []string) {
	if len(got) == 0 {
		got = []string{"-"}
	}
	if !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
		p.failf("got %s", strings.Join(got, " "))
	}
}

func (p *play) expectGone(labels []string) {
	for _, label := range labels {
		if !p.everLabelled[label] || slices.Contains(p.labels[:], label) {
			p.failf("%s is still on the map, or never was", label)
		}
	}
}

// passable requires each step of a line such as "a>b>c" to be open, and returns where it starts.
func (p *play) passable(line string, ways board.AreaSet) board.AreaID {
	areas := each(strings.Split(line, ">"), p.areaID)
	for i, to := range areas[1:] {
		if !ways.And(p.b.Area(areas[i]).Adjacent).Has(to) {
			p.failf("the line cannot go on to %s", p.key(to))
		}
	}
	return areas[0]
}

// expectLine checks that the drawn line and the set of areas agree, and then the fields.
func (p *play) expectLine(fields []string, line rules.Line, open, roundAfrica bool) {
	if open != (line.Cut == 0 && len(line.Areas) > 0) || open && roundAfrica != line.RoundAfrica {
		p.failf("the line (%s) disagrees with the set (open %v, round Africa %v)", p.describe(line), open, roundAfrica)
	}
	p.expect(fields, line, struct{ Open bool }{open})
}

// expectEvent checks "[count] kind fields" against the recent events after the last one matched.
func (p *play) expectEvent(args []string) {
	if n, err := strconv.Atoi(args[0]); err == nil {
		p.expectCount(p.recent[p.matched:], n, args[1:])
		return
	}
	i := slices.IndexFunc(p.recent[p.matched:], func(e labelledEvent) bool { return p.matches(e, args) })
	if i < 0 {
		p.failf("no such event")
	}
	p.matched += i + 1
}

func (p *play) expectCount(events []labelledEvent, want int, args []string) {
	// A misspelt kind or field must not pass for an event that did not happen.
	p.differs(args[1:], rules.Event{Kind: keyed[rules.EventKind](p, args[0])}, rules.Date{})
	got := 0
	for _, e := range events {
		if p.matches(e, args) {
			got++
		}
	}
	if got != want {
		p.failf("%d such events", got)
	}
}

func (p *play) matches(e labelledEvent, args []string) bool {
	seen, ok := e.SeenBy(p.seat)
	return ok && seen.Kind.String() == args[0] &&
		p.differs(args[1:], struct{ Block string }{e.label}, seen, seen.Date) == ""
}
