package table

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"triumph/game"
	"triumph/game/internal/blocks/table/pick"
	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/seat"
	"triumph/rules"
	"triumph/rules/board"
)

// releaseClicks is what the same years took in the first release. docs/playing.md has the method.
const releaseClicks = 726

// move is one action of a recorded game, and the decision that it answered.
type move struct {
	rules.Action
	decision rules.Decision
	date     rules.Date
}

// record plays a game's actions, written with commas between, and returns them and the hash that they lead to.
func record(t *testing.T, seed uint64, text string) (script []move, hash string) {
	m, err := game.New(game.Setup{Seed: seed})
	if err != nil {
		t.Fatal(err)
	}
	for action := range strings.SplitSeq(text, ",") {
		a, err := rules.ParseAction(m.Board(), strings.TrimSpace(action))
		script = append(script, move{a, m.Pending(), m.View(rules.Public).Date()})
		if err != nil || m.Apply(a) != nil {
			t.Fatalf("game %d does not replay at %q", seed, action)
		}
	}
	return script, m.Hash()
}

// scripted is a guide that holds the computers, so that a test can play for them.
type scripted struct {
	own      board.FactionID
	lastYear int
}

func (s scripted) Note(v match.View, _ []match.Event) seat.Note {
	status := v.Status()
	return seat.Note{Hold: status.Pending.Side != match.Side(s.own) || status.Date.Year > s.lastYear}
}

func (scripted) Allow(match.View, string) string { return "" }

// ahead returns a faction's next moves of some kinds of decision, for as long as their date is wanted.
func ahead(script []move, wanted func(rules.Date) bool, kinds ...rules.DecisionKind) (moves []move) {
	for _, m := range script {
		if !wanted(m.date) {
			break
		}
		if m.decision.Faction == script[0].decision.Faction && slices.Contains(kinds, m.decision.Kind) {
			moves = append(moves, m)
		}
	}
	return moves
}

func allPasses(moves []move) bool {
	return !slices.ContainsFunc(moves, func(m move) bool { return m.Verb != rules.Pass })
}

// waitsToAct reports whether a faction passes three times or more this year, and then acts after a rival has.
func waitsToAct(script []move) bool {
	own, passes := script[0].decision.Faction, 0
	for i, m := range script {
		switch {
		case m.date.Year != script[0].date.Year:
			return false
		case m.decision.Faction != own:
		case m.Verb == rules.Pass:
			passes++
		default:
			return passes >= 3 && script[i-1].decision.Faction != own
		}
	}
	return false
}

// stopPassing takes back a standing pass, if the move after a rival's is the player's, and no pass.
func (p *player) stopPassing(script []move, own board.FactionID) {
	if len(script) < 2 || script[1].decision.Faction != own || script[1].Verb == rules.Pass {
		return
	}
	if kind := script[1].decision.Kind; kind != rules.Govern && kind != rules.CommitCommand {
		return
	}
	p.Wait()
	if stop := "passing/stop/" + p.Board.Faction(own).Key; p.Has(stop) {
		p.Press(stop)
	}
}

// thriftily makes the first of some moves, and perhaps more, with the fewest presses of the mouse button.
func (p *player) thriftily(script []move) {
	next := script[0]
	phase := ahead(script, func(d rules.Date) bool { return d == next.date }, next.decision.Kind)
	year := ahead(script, func(d rules.Date) bool { return d.Year == next.date.Year }, rules.Govern, rules.CommitCommand)
	tree, _ := p.table.Choices()
	path := tree.PathTo(next.Action)
	switch {
	case next.Verb == rules.Pass && (len(year) > 1 && allPasses(year) || waitsToAct(script)):
		p.Press("pass-year")
	case next.Verb == rules.Buy && next.decision.Count > 1 && len(phase) > next.decision.Count:
		actions := slices.IndexFunc(phase, func(m move) bool { return m.Deck != board.ActionDeck })
		p.Press("buy-split/" + strconv.Itoa(actions))
	case next.Verb == rules.Factory && p.suggests(phase):
		p.Press(raiseName)
	case next.Verb == rules.Factory && script[1].Verb == rules.Industry:
		p.dragCard(path[0], p.Board.Faction(next.decision.Faction).MainCapital)
	case next.Verb == rules.Diplomacy:
		p.dragCard(path[0], p.Board.Nation(next.Nation).Capital)
	case next.Verb == rules.Commit:
		p.dragCard(path[0], p.Board.Faction(next.decision.Faction).MainCapital)
	case next.Verb == rules.Move: // dragging it is one press, as it was in the release
		p.Clicks -= p.counted(func() { p.Play(next.Action) }) - 1
	default:
		p.Play(next.Action)
	}
}

// suggests reports whether the Raise IND button would spend the very cards that some moves do.
func (p *player) suggests(moves []move) bool {
	var cards []board.CardID
	for _, m := range moves[:slices.IndexFunc(moves, func(m move) bool { return m.Verb == rules.Industry })] {
		cards = append(cards, m.Card)
	}
	return slices.Equal(slices.Sorted(slices.Values(cards)), slices.Sorted(slices.Values(p.table.choice.factoryCards(rules.Industry))))
}

// dragCard drags a card to an area, and confirms the play if it comes with a warning.
func (p *player) dragCard(card pick.Spot, area board.AreaID) {
	onto := p.Area(area)
	i := slices.IndexFunc(p.Layout().Targets, func(t kit.Target) bool { return t.Data == card })
	p.DragOnto(p.Layout().Targets[i].Name, onto)
	p.Clicks++
	if p.table.choice.staged() {
		p.Press("confirm")
	}
}

// sitAlone seats one person among computers that wait for the test to play for them.
func sitAlone(t *testing.T, seed uint64, own board.FactionID) *player {
	p := sit(t, game.Setup{Seed: seed}, everybody...)
	p.table.seat.SetGuide(scripted{own, 1937})
	for _, rival := range p.match.Seats() {
		if !rival.Plays(own) {
			p.match.SetPlayer(rival, game.Player{Kind: game.Easy})
		}
	}
	return p
}

func TestPeacefulYearsTakeHalfTheReleasesClicks(t *testing.T) {
	data, err := os.ReadFile("testdata/peace.txt")
	if err != nil {
		t.Fatal(err)
	}
	clicks := map[rules.Verb]int{}
	total := 0
	for text := range strings.SplitSeq(strings.TrimSpace(string(data)), "\n\n") {
		number, actions, _ := strings.Cut(text, ":")
		seed, _ := strconv.ParseUint(number, 10, 64)
		script, hash := record(t, seed, actions)
		for _, f := range game.Europe().Factions() {
			p := sitAlone(t, seed, f.ID)
			for p.match.Actions() < len(script) {
				next := script[p.match.Actions():]
				if next[0].date.Phase == rules.SetupPhase || next[0].decision.Faction != f.ID {
					p.stopPassing(next, f.ID)
					if err := p.match.Apply(next[0].Action); err != nil {
						t.Fatal(err)
					}
					continue
				}
				before := p.match.Actions()
				p.Wait()
				if p.match.Actions() == before {
					clicks[next[0].Verb] += p.counted(func() { p.thriftily(next) })
				}
			}
			if p.match.Hash() != hash {
				t.Fatalf("the %s's clicks in game %d led somewhere else", f.Name, seed)
			}
			total += p.Clicks
		}
	}
	t.Logf("%d clicks: %v", total, clicks)
	if total > releaseClicks/2 {
		t.Errorf("%d clicks, against the release's %d", total, releaseClicks)
	}
}
