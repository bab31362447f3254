package rules

import (
	"encoding/json"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

var games = flag.Int("games", 120, "how many random games to play")

// everyGame returns every scenario, mode and set of options that may be played together.
func everyGame() (all []Settings) {
	b := testBoard()
	for _, scenario := range b.Scenarios {
		for _, mode := range b.Modes {
			for bits := range 8 {
				set := Settings{scenario.ID, mode.ID, Options{bits&1 != 0, bits&2 != 0, bits&4 != 0}, 0}
				if b.Permits(set) == nil {
					all = append(all, set)
				}
			}
		}
	}
	return all
}

// lively chooses a verb and then an action, and seldom stops early, so that games reach the rarer rules.
func lively(r *Random, legal []Action) Action {
	for {
		a := legal[r.Below(len(legal))]
		odds := 1
		switch a.Verb {
		case Disband:
			odds = 200
		case Pass, Done:
			odds = 12
		case Move:
			odds = 5
		}
		if r.Below(odds) == 0 {
			return a
		}
	}
}

// playGames calls visit before each action of some random games, and at their ends.
func playGames(t *testing.T, count int, visit func(s *State, r *Random, log Log)) {
	all := everyGame()
	for i := range count {
		set := all[i*37%len(all)]
		set.Seed = uint64(i)
		var log Log
		s, r := must(testBoard().New(set, &log)), Random(i)
		for steps := 0; ; steps++ {
			visit(&s, &r, log)
			if t.Failed() || steps > 5000 {
				t.Fatalf("%+v, after %d actions: %s", set, steps, must(json.Marshal(s.Record())))
			}
			if s.Step == Over {
				break
			}
			log = log[:0]
			a := lively(&r, s.Legal(nil))
			if _, refusal := s.Apply(a, &log); refusal != Allowed {
				t.Errorf("%s is on offer, but: %v", s.Board.Format(a), refusal.Code())
			}
		}
	}
}

func TestRandomGamesKeepTheInvariants(t *testing.T) {
	var steps Set[Step]
	playGames(t, *games, func(s *State, _ *Random, _ Log) {
		steps = steps.With(s.Step)
		if err := s.Validate(); err != nil {
			t.Error(err)
		}
	})
	if steps.Len() < int(Over)-2 {
		t.Errorf("the games reached only the steps %v", slices.Collect(steps.All()))
	}
}

func TestRecordsReadBack(t *testing.T) {
	playGames(t, *games/4, func(s *State, r *Random, log Log) {
		for _, e := range log {
			if back, err := s.Board.ReadEvent(s.Board.RecordEvent(e)); back != e || err != nil {
				t.Errorf("%+v came back as %+v, %v", e, back, err)
			}
		}
		if r.Below(8) > 0 && s.Step != Over && s.Step != Shielding {
			return
		}
		var record Record
		if err := json.Unmarshal(must(json.Marshal(s.Record())), &record); err != nil {
			t.Fatal(err)
		}
		if back, err := s.Board.Read(record); back != *s || err != nil {
			t.Errorf("the state came back changed: %v", err)
		}
	})
}

// nearby returns a legal action with some of its parts changed at random.
func nearby(s *State, r *Random, a Action) Action {
	b := s.Board
	if r.Below(3) == 0 {
		a.Verb = Verb(r.Below(int(verbs)))
	}
	units := append(b.UnitsOf(s.Stacks[a.From]), b.UnitsOf(s.Stacks[a.To])...)
	units = append(units, UnitOf(Nation(r.Below(len(b.Nations))), Army))
	switch r.Below(6) {
	case 0:
		a.Card = Card(r.Below(len(b.Cards)))
	case 1:
		a.From = Area(r.Below(len(b.Areas)))
	case 2:
		a.Target, a.Rocket = Power(r.Below(Powers)), Tech(r.Below(len(b.Techs)))
	case 3:
		a.Unit = units[r.Below(len(units))]
	default:
		a.To = Area(r.Below(len(b.Areas)))
	}
	return a
}

func TestTheListAndTheCheckAgree(t *testing.T) {
	playGames(t, *games/4, func(s *State, r *Random, _ Log) {
		legal := s.Legal(nil)
		for _, a := range legal {
			if s.Check(a) != Allowed || must(s.Board.Parse(s.Board.Format(a))) != a {
				t.Errorf("%s is on offer, but is refused or reads back changed", s.Board.Format(a))
			}
			other := nearby(s, r, a)
			if !s.Board.wellFormed(other) {
				continue
			}
			other = must(s.Board.Parse(s.Board.Format(other)))
			after := *s
			_, refusal := after.Apply(other, nil)
			if (refusal == Allowed) != slices.Contains(legal, other) || refusal != Allowed && after != *s {
				t.Errorf("%s: the check says %q, and the list or the state disagrees", s.Board.Format(other), refusal.Code())
			}
		}
	})
}

// leak reports whether a way of viewing tells a seat the difference between games that differ only in secrets.
// The secrets are listed here apart from the view's own list.
func leak(s *State, seat PowerSet, r *Random, view func(*State, PowerSet) View) bool {
	other := *s
	other.random++
	secrets := []*Pile{&other.Deck}
	for p := range Nobody {
		secrets = append(secrets, &other.NationDecks[p])
		if hand := &other.Hands[p]; !seat.Has(p) {
			secrets = append(secrets, &hand.Held, &hand.Pack, &hand.Picked, &hand.Reserve)
			secrets = append(secrets, &other.Sides[p].Research, &other.Sides[p].Lent)
			hand.Offer, hand.Memory.Gave = Card(r.Below(60)), Card(r.Below(60))
			hand.Memory.Packs[0], hand.Memory.Carried = CardSet(r.Next()), CardSet(r.Next())
			if !seat.Has(hand.Memory.Victim) {
				hand.Memory.Spied = CardSet(r.Next())
			}
		}
	}
	for _, piles := range [][]*Pile{secrets, {&other.Solo.Undealt, &other.Solo.Dealt, &other.Solo.Retired}} {
		var pool Pile
		for _, pile := range piles {
			pool.Cards |= pile.Cards
		}
		for _, pile := range piles {
			pile.Cards = r.drawFrom(&pool, pile.Len())
		}
	}
	return view(s, seat) != view(&other, seat)
}

func TestViewsKeepSecrets(t *testing.T) {
	planted := map[string]func(s *State, v *View, p Power){
		"a teammate's hand":   func(s *State, v *View, p Power) { v.Hands[p.Mate()].Held = s.Hands[p.Mate()].Held },
		"a neighbour's picks": func(s *State, v *View, p Power) { v.Hands[p.After(1)].Picked = s.Hands[p.After(1)].Picked },
		"a hidden technology": func(s *State, v *View, p Power) { v.Sides[p.After(1)] = s.Sides[p.After(1)] },
		"the deck":            func(s *State, v *View, _ Power) { v.Deck = s.Deck },
		"the generator":       func(s *State, v *View, _ Power) { v.random = s.random },
	}
	playGames(t, *games/6, func(s *State, r *Random, _ Log) {
		seat := s.Mode.Seats[r.Below(len(s.Mode.Seats))]
		if leak(s, seat, r, (*State).View) || leak(s, 0, r, (*State).View) {
			t.Errorf("the view of %b or of the public leaks", seat)
		}
		for name, plant := range planted {
			leaky := func(s *State, seat PowerSet) View {
				v := s.View(seat)
				plant(s, &v, seat.First())
				return v
			}
			if leak(s, seat, r, leaky) {
				delete(planted, name)
			}
		}
	})
	for name := range planted {
		t.Errorf("a planted leak of %s was not found", name)
	}
}

func TestEventsNameOnlyCardsThatTheSeatHasSeen(t *testing.T) {
	playGames(t, *games/4, func(s *State, _ *Random, log Log) {
		for _, seat := range append([]PowerSet{0}, s.Mode.Seats...) {
			for _, e := range log {
				own := seat.Has(e.Power) || (e.Kind == Spied || e.Kind == Exchanged) && seat.Has(e.Other)
				faceUp := e.Solo && e.Kind != Spied || e.Kind == Revealed || e.Cards&^s.EverShown == 0 && e.Kind != Studied
				if e.SeenBy(seat).Cards != 0 && !own && !faceUp {
					t.Errorf("%b sees the cards of %+v", seat, e)
				}
			}
		}
	})
}

func TestSamplesFitTheirView(t *testing.T) {
	playGames(t, *games/4, func(s *State, r *Random, _ Log) {
		seat := s.Mode.Seats[r.Below(len(s.Mode.Seats))]
		view := s.View(seat)
		sample := view.Sample(r.Next())
		if err := sample.Validate(); err != nil || sample.View(seat) != view {
			t.Errorf("a sample for %b differs from its view, or is faulty: %v", seat, err)
		}
		if view.Deciding() && !slices.Equal(view.Legal(nil), s.Legal(nil)) {
			t.Error("the view offers other actions than the state")
		}
	})
}

func TestSamplesRememberTheDraft(t *testing.T) {
	s := must(testBoard().New(settings(), nil))
	for s.Step == Drafting {
		s.Play(s.Legal(nil)[0], nil)
	}
	view := s.View(Only[Power](1))
	passed := view.Hands[1].Memory.Packs[0] & view.Unseen()
	for seed := range uint64(20) {
		if sample := view.Sample(seed); passed == 0 || sample.Deck.Cards&passed != 0 {
			t.Fatal("a card that was passed on is back in the deck")
		}
	}
}

func TestACardPassedOnAndNeverPlayedIsRememberedNextYear(t *testing.T) {
	remembered := 0
	for seed := range uint64(30) {
		set, r := settings(), Random(seed)
		set.Seed = seed
		s := must(testBoard().New(set, nil))
		for s.Step != Over {
			before := s
			legal := s.Choices(nil)
			s.Play(legal[r.Below(len(legal))], nil)
			if s.Year == before.Year {
				continue
			}
			view := s.View(Only[Power](1))
			carried := view.Hands[1].Memory.Carried
			remembered += carried.Len()
			packs := s.Hands[0].Pack.Cards | s.Hands[2].Pack.Cards | s.Hands[3].Pack.Cards
			if carried&^packs != 0 || view.Sample(seed).Deck.Cards&carried != 0 {
				t.Fatalf("deal %d, %d: %b is not in the others' packs", seed, s.Year, carried)
			}
		}
	}
	if remembered == 0 {
		t.Error("no reserve was ever remembered")
	}
}

// 4.1-b, 4.1-c.
func TestPacksGoLeftThenRight(t *testing.T) {
	for year, next := range map[int]Power{1943: 1, 1944: 3} {
		c := script{T: t}
		c.empty(nil)
		c.Year = year
		c.run("deal", nil)
		pack := c.Hands[0].Pack.Cards
		for range Powers {
			if c.Hands[0].Held.Len() > 0 {
				t.Error("a pick was applied before all had picked")
			}
			c.play(c.Legal(nil)[0])
		}
		if c.Hands[next].Pack.Cards|c.Hands[0].Held.Cards != pack {
			t.Errorf("in %d Germany's pack did not reach power %d", year, next)
		}
	}
}

// 4.1-j.
func TestAShortDeckLowersEveryDraw(t *testing.T) {
	s := must(testBoard().New(settings(), nil))
	s.Hands, s.Year = [Powers]Hand{}, 1943
	s.Deck.Cards, s.Discards = 1<<10-1, 1<<19-1<<10
	s.beginYear(nil)
	for _, hand := range s.Hands {
		if hand.Pack.Len() != 4 {
			t.Errorf("19 cards gave a pack of %d", hand.Pack.Len())
		}
	}
}

// 7.4-e. No two Influence cards of one team differ for a country, so this needs a deck in which two do.
func TestATeammatesInfluenceIsDisplaced(t *testing.T) {
	c := script{T: t}
	c.empty(nil)
	board := *c.Board
	board.Cards = slices.Clone(board.Cards)
	board.Cards[c.card("straits-convention")].Value = 2
	c.Board = &board
	for _, line := range []string{
		"hand ussr straits-convention", "turn uk", "event adana-conference", "turn ussr", "event straits-convention",
		"? points.uk = 10", "? points.ussr = 11",
	} {
		words := strings.Fields(line)
		c.run(words[0], words[1:])
	}
}

func TestUndoStopsAtADrawOrTheEndOfTheTurn(t *testing.T) {
	c := script{T: t}
	c.empty(nil)
	c.run("hand", []string{"germany", "phoney-war", "blitzkrieg"})
	for text, want := range map[string]bool{
		"operate blitzkrieg": true, "pass": true, "event phoney-war": false, "develop blitzkrieg": false,
	} {
		s := c.State
		if got, _ := s.Apply(must(s.Board.Parse(text)), nil); got != want {
			t.Errorf("%s: undoable is %v", text, got)
		}
	}
}

func TestBarredGamesAreRefusedByName(t *testing.T) {
	for words, want := range map[string]string{
		"fall basic": "advanced", "fall arctic": "arctic", "solo rise": "rise", "solo free-setup": "free-setup",
	} {
		if err := testBoard().Permits(settings(strings.Fields(words)...)); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: %v", words, err)
		}
	}
}

func TestFaultyDataIsNamed(t *testing.T) {
	files := fstest.MapFS{}
	dir := os.DirFS("../../../../assets/domination")
	for _, name := range must(fs.Glob(dir, "*.toml")) {
		text := strings.Replace(string(must(fs.ReadFile(dir, name))), `b = "denmark"`, `b = "danmark"`, 1)
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	if _, err := Load(files); !strings.HasPrefix(fmt.Sprint(err), `there is no area "danmark"`) {
		t.Error(err)
	}
}

func randomGame(s State, r *Random, room []Action) {
	for s.Step != Over {
		legal := s.Legal(room[:0])
		s.Apply(legal[r.Below(len(legal))], nil)
	}
}

func TestPlayAllocatesNothing(t *testing.T) {
	room, r := make([]Action, 1024), Random(1)
	for _, set := range everyGame() {
		s := must(testBoard().New(set, nil))
		if n := testing.AllocsPerRun(2, func() { randomGame(s, &r, room) }); n > 0 {
			t.Errorf("%+v: %v allocations", set, n)
		}
	}
}

func BenchmarkRandomGame(b *testing.B) {
	s, room, r := must(testBoard().New(settings(), nil)), make([]Action, 1024), Random(1)
	for b.Loop() {
		s.Reseed(r.Next())
		randomGame(s, &r, room)
	}
}

// someRecords returns a position of every kind of game, each a little further on.
func someRecords() (records [][]byte) {
	for i, set := range everyGame() {
		s, r := must(testBoard().New(set, nil)), Random(i)
		for n := 0; n < 4*i && s.Step != Over; n++ {
			s.Play(lively(&r, s.Legal(nil)), nil)
		}
		records = append(records, must(json.Marshal(s.Record())))
	}
	return records
}

// playOn plays to the end from a record, if it is accepted.
func playOn(text []byte, action string) (accepted bool) {
	var record Record
	if json.Unmarshal(text, &record) != nil {
		return false
	}
	s, err := testBoard().Read(record)
	if err != nil {
		return false
	}
	if a, err := s.Board.Parse(action); err == nil {
		s.Apply(a, nil)
	}
	view, r := s.View(Only(s.Actor)), Random(1)
	randomGame(s, &r, nil)
	randomGame(view.Sample(1), &r, nil)
	return true
}

func TestADamagedRecordIsRefusedOrPlaysToItsEnd(t *testing.T) {
	values, r, accepted := regexp.MustCompile(`"[a-z_0-9-]+"|\d+|true`), Random(1), 0
	spare := []string{"0", "1", "2", "5", "200", `""`, `"japan"`, `"uk"`, `"germany-air"`, "true"}
	for _, id := range stepIDs {
		spare = append(spare, `"`+id+`"`)
	}
	for _, text := range someRecords() {
		found := values.FindAllIndex(text, -1)
		for i := range *games / 2 {
			at := found[r.Below(len(found))]
			if i%2 == 0 { // the step and its counts come first
				at = found[r.Below(24)]
			}
			if playOn(slices.Concat(text[:at[0]], []byte(spare[r.Below(len(spare))]), text[at[1]:]), "") {
				accepted++
			}
		}
	}
	if accepted == 0 {
		t.Error("no change was harmless enough to be played on")
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range someRecords() {
		f.Add(text, "move uk-fleet united-kingdom atlantic")
	}
	f.Fuzz(func(_ *testing.T, text []byte, action string) { playOn(text, action) })
}
