// Package lessons is what the block games give the rule book, the lessons and the coach.
package lessons

import (
	"fmt"
	"slices"
	"strings"

	"triumph/game/internal/blocks"
	"triumph/game/internal/match"
	"triumph/game/internal/teach"
	"triumph/rules"
	"triumph/rules/board"
	"triumph/rules/scenario"
)

// atWar is a word of any decision by a faction that has an enemy.
const atWar = "at-war"

// direct is a word of any move to the next area.
const direct = "direct"

type subject struct{ game *blocks.Game }

// Subject returns a block game as the lessons know it.
func Subject(g *blocks.Game) teach.Subject { return subject{g} }

func (s subject) Game() match.Game { return s.game }

func (s subject) Position(name string, data []byte) (teach.Position, error) {
	sc, err := scenario.Parse(s.game.Board(), name, data)
	if err != nil {
		return teach.Position{}, err
	}
	labels := teach.Labels{}
	for label, id := range sc.Labels {
		labels[label] = id.String()
	}
	return teach.Position{Title: sc.Title, Start: &sc.Position, Labels: labels}, nil
}

func (s subject) Follow(labels teach.Labels, events []match.Event) {
	for _, wrapped := range events {
		e := blocks.Event(wrapped)
		if e.Kind != rules.BlocksSwapped {
			continue
		}
		swapped := map[string]string{e.Block.String(): e.Block2.String(), e.Block2.String(): e.Block.String()}
		for label, key := range labels {
			if other, ok := swapped[key]; ok {
				labels[label] = other
			}
		}
	}
}

func (s subject) Vocabulary() []string {
	b := s.game.Board()
	known := slices.Concat(
		[]string{"area", "block", "card", "panel", "supply", "trade", blocks.Destroyed, atWar, direct},
		keys[rules.Verb](), keys[rules.EventKind](), keys[rules.DecisionKind](), keys[rules.Phase](), keys[rules.Status](),
		keys[board.UnitType](), keys[board.Class](), keys[board.Deck](), keys[board.Mode](),
	)
	for _, a := range b.Areas() {
		known = append(known, a.Key, b.Nation(a.Nation).Key)
	}
	for _, f := range b.Factions() {
		known = append(known, f.Key)
	}
	for _, c := range b.Cards() {
		known = append(known, c.Key)
	}
	for _, t := range b.Techs() {
		known = append(known, t.Key)
	}
	return known
}

func keys[T interface {
	~uint8
	fmt.Stringer
}]() (all []string) {
	for k := T(1); k.String() != "?"; k++ {
		all = append(all, k.String())
	}
	return all
}

// answers returns the legal actions, with each block's moves in place of the engine's Select.
func answers(v *rules.View) (all []rules.Action) {
	for _, a := range v.Legal(nil) {
		if a.Verb == rules.Select {
			all = v.Moves(a.Block, all)
		} else {
			all = append(all, a)
		}
	}
	return all
}

func (s subject) Actions(wrapped match.View) (texts []string) {
	v := blocks.Unwrap(wrapped)
	for _, a := range v.Free(answers(v)) {
		texts = append(texts, a.Text(v.Board()))
	}
	return texts
}

// Words are those of an action's text, with a move's destination for its route, and its block's type.
func (s subject) Words(v match.View, action string) []string {
	a, err := rules.ParseAction(s.game.Board(), action)
	if err != nil {
		return nil
	}
	var words []string
	if a.Verb == rules.Move {
		if a.Route == rules.RouteOf(a.Route.End()) {
			words = append(words, direct)
		}
		a.Route = rules.RouteOf(a.Route.End())
	}
	words = append(strings.Fields(a.Text(s.game.Board())), words...)
	if a.Block != 0 {
		words = append(words, blocks.Unwrap(v).Block(a.Block).Type.String())
	}
	return words
}

// Plainest passes if it can, and in a battle takes the best shot.
func (s subject) Plainest(wrapped match.View) string {
	v := blocks.Unwrap(wrapped)
	worth := func(a rules.Action) int {
		b := v.Block(a.Block)
		switch a.Verb {
		case rules.Pass, rules.Done, rules.Hold:
			return 1
		case rules.Fire:
			return 2 * v.Shot(b.Faction, b.Type, a.Class, b.Area).Firepower
		default:
			return 0
		}
	}
	return slices.MaxFunc(answers(v), func(a, b rules.Action) int { return worth(a) - worth(b) }).Text(v.Board())
}

func (s subject) Situation(wrapped match.View) []string {
	v := blocks.Unwrap(wrapped)
	d := v.Pending()
	words := []string{d.Kind.String()}
	if phase := v.Date().Phase; phase != rules.SetupPhase { // its word is also that for placing blocks
		words = append(words, phase.String())
	}
	if v.Faction(d.Faction).Enemies != 0 {
		words = append(words, atWar)
	}
	return words
}

func (s subject) Alarms(v match.View) []teach.Advice { return leaders(blocks.Unwrap(v)) }
