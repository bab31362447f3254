package words

import (
	"flag"
	"math/rand/v2"
	"regexp"
	"slices"
	"testing"

	"triumph/rules"
	"triumph/rules/board"
)

var games = flag.Int("games", 8, "how many fuzzed games to put into words")

// reader checks every sentence that games give, and with -v shows one of each kind.
type reader struct {
	*testing.T
	shown map[string]bool
	// foreign matches the words of the other board. It may be nil.
	foreign *regexp.Regexp
}

func (r reader) check(kind string, texts ...string) {
	r.Helper()
	for _, text := range texts {
		if (garbled.MatchString(text) || r.foreign != nil && r.foreign.MatchString(text)) && !r.shown["bad "+kind] {
			r.shown["bad "+kind] = true
			r.Errorf("%s: %q", kind, text)
		}
	}
	if !r.shown[kind] && len(texts) > 0 {
		r.shown[kind] = true
		r.Logf("%s: %q", kind, texts)
	}
}

func (r reader) tip(kind string, t Tip) {
	r.Helper()
	r.check(kind+" "+t.Rule, append([]string{t.Title}, t.Lines...)...)
}

// warlike picks an action, leaning to those that lead to fighting.
func warlike(s *rules.State, v *rules.View, rng *rand.Rand) rules.Action {
	legal := s.Legal(nil)
	if rng.IntN(60) == 0 {
		legal = s.Free(legal)
	}
	var a rules.Action
	for range 4 {
		a = legal[rng.IntN(len(legal))]
		if a.Verb == rules.Commit || a.Verb == rules.DeclareWar || a.Verb == rules.Buy || a.Verb == rules.Move && v.Journey(a).Aggresses {
			break
		}
	}
	return a
}

func TestFuzzedGamesReadWell(t *testing.T) {
	b := europe(t)
	r := reader{T: t, shown: map[string]bool{}}
	for seed := range uint64(*games) {
		rng := rand.New(rand.NewPCG(seed, 6))
		var log rules.Events
		s, err := rules.New(b, rules.Options{Seed: seed, Setup: b.Setups()[seed%2].Key, TwoPlayer: seed%3 == 2}, &log)
		if err != nil {
			t.Fatal(err)
		}
		met := map[rules.DecisionKind]bool{}
		for d := s.Pending(); d.Kind != 0; d = s.Pending() {
			a := r.readDecision(&s, met, rng)
			if err := s.Apply(a, &log); err != nil {
				t.Fatal(err)
			}
		}
		end := s.View(rules.Public)
		r.tip("ending", Ending(&end))
		r.readLog(b, log.List, rules.Public)
		r.readLog(b, log.List, s.SeatOf(1))
	}
}

// readDecision reads all that may be said at the pending decision, and returns an action to go on with.
func (r reader) readDecision(s *rules.State, met map[rules.DecisionKind]bool, rng *rand.Rand) rules.Action {
	d := s.Pending()
	v, public := s.View(d.Seat), s.View(rules.Public)
	r.check("prompt "+d.Kind.String(), Prompt(&v).Text, Prompt(&public).Text)
	a := warlike(s, &v, rng)
	r.check("action "+a.Verb.String(), append(Effect(&v, a), Action(&v, a))...)
	if caution := Caution(&v, a); caution != "" {
		r.check("caution "+a.Verb.String(), caution)
	}
	if !met[d.Kind] || rng.IntN(40) == 0 {
		met[d.Kind] = true
		r.clickEverything(&v, rng)
	}
	if rng.IntN(400) == 0 {
		r.hoverEverything(&v)
	}
	return a
}

// clickEverything demands a reason for each block, card and area that no legal action uses.
func (r reader) clickEverything(v *rules.View, rng *rand.Rand) {
	d := v.Pending()
	var blocks [256]bool
	var cards board.CardSet
	var areas board.AreaSet
	legal := v.Legal(nil)
	selected := legal[rng.IntN(len(legal))].Block
	if !slices.Contains([]rules.DecisionKind{rules.MoveBlocks, rules.CombatAction, rules.Withdraw, rules.RebaseUnits}, d.Kind) {
		selected = 0
	}
	if d.Kind == rules.MoveBlocks && selected != 0 {
		legal = v.Moves(selected, legal)
	}
	for _, a := range legal {
		blocks[a.Block] = true
		cards.Add(a.Card)
		cards.Add(a.Card2)
		if selected == 0 || a.Block == selected {
			areas.Add(max(a.Area, a.Route.End()))
		}
	}
	reason := func(what string, glows bool, why Sentence) {
		if !glows {
			r.check(what+" at "+d.Kind.String()+" "+why.Rule, why.Text)
		}
	}
	for b := range v.Blocks() {
		reason("block", blocks[b.ID], IdleBlock(v, b.ID))
	}
	for c := range v.Faction(d.Faction).Hand.All() {
		reason("card", cards.Has(c) || d.Kind == rules.AnswerSpy && v.Board().Card(c).Intel != nil && IdleCard(v, c).Text == "", IdleCard(v, c))
	}
	for _, a := range v.Board().Areas() {
		reason("area", areas.Has(a.ID), IdleArea(v, a.ID, selected))
	}
}

func (r reader) hoverEverything(v *rules.View) {
	b := v.Board()
	for block := range v.Blocks() {
		r.tip("about block", AboutBlock(v, block.ID))
	}
	for _, a := range b.Areas() {
		r.tip("about area", AboutArea(v, a.ID))
		supply, trade := Supply(v, v.Pending().Faction, a.ID), Trade(v, v.Pending().Faction, a.ID)
		r.tip(supply.Title, supply)
		r.tip(trade.Title, trade)
	}
	for _, n := range b.Nations() {
		r.tip("about nation", AboutNation(v, n.ID))
		r.check("outlook", Outlook(v, n.ID))
	}
	for _, c := range b.Cards() {
		r.tip("about card", AboutCard(v, c.ID))
	}
	for _, border := range b.Borders() {
		r.tip("about border", AboutBorder(v, border.ID))
	}
	for _, f := range b.Factions() {
		r.tip("production", Production(v, f.ID))
		r.tip("score", Score(v, f.ID))
	}
}

func (r reader) readLog(b *board.Board, all []rules.Event, seat rules.Seat) {
	var events []rules.Event
	for _, e := range all {
		if e, ok := e.SeenBy(seat); ok {
			events = append(events, e)
		}
	}
	w := New(b)
	for _, line := range w.Log(events) {
		r.check("event "+events[line.Index].Kind.String(), line.Text)
	}
	for _, report := range w.Reports(events) {
		r.tip("report", report)
	}
	for _, story := range w.Stories(events) {
		r.check("story "+events[story.Index].Kind.String(), story.Title, story.Text)
	}
}
