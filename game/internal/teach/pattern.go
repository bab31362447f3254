package teach

import (
	"fmt"
	"slices"
	"strings"

	"triumph/rules"
	"triumph/rules/board"
	"triumph/rules/scenario"
)

// pattern describes actions or events by some of their words, like "move tank
// paris" or "control-changed axis paris". The words may come in any order, and
// "a|b" stands for either.
type pattern string

func (p pattern) matches(words []string) bool {
	for _, want := range strings.Fields(string(p)) {
		if !slices.ContainsFunc(strings.Split(want, "|"), func(w string) bool { return slices.Contains(words, w) }) {
			return false
		}
	}
	return true
}

func firstMatch(patterns []pattern, words []string) int {
	return slices.IndexFunc(patterns, func(p pattern) bool { return p.matches(words) })
}

// actionWords are the words of an action's text, with a move's destination for
// its route, and its block's label and type.
func actionWords(v *rules.View, labels scenario.Labels, a rules.Action) []string {
	if a.Verb == rules.Move {
		a.Route = rules.RouteOf(a.Route.End())
	}
	words := strings.Fields(a.Text(v.Board()))
	for label, id := range labels {
		if id == a.Block {
			words = append(words, label)
		}
	}
	if a.Block != 0 {
		words = append(words, v.Block(a.Block).Type.String())
	}
	return words
}

const (
	destroyed = "destroyed" // a word of the hit that eliminates a block
	atWar     = "at-war"    // a word of any decision by a faction that has an enemy
)

// eventWords are an event's kind, phase, faction and whatever else it names.
func eventWords(b *board.Board, e rules.Event) []string {
	words := []string{
		e.Kind.String(), e.Date.Phase.String(), b.Faction(e.Faction).Key, b.Area(e.Area).Key,
		b.Nation(e.Nation).Key, b.Tech(e.Tech).Key, e.Deck.String(), e.Type.String(), e.Status.String(),
	}
	if e.Kind == rules.BlockHit && e.CV == 0 {
		words = append(words, destroyed)
	}
	return words
}

// vocabulary is every word that a pattern may use, so that a misspelling is
// caught on loading and not by a player who cannot go on.
type vocabulary map[string]bool

func vocabularyOf(b *board.Board, labels scenario.Labels) vocabulary {
	known := vocabulary{}
	for _, word := range []string{"area", "block", "card", "panel", "control", "hint", "undo", "rules", "overlay", "key", destroyed, atWar} {
		known[word] = true
	}
	addKeys[rules.Verb](known)
	addKeys[rules.EventKind](known)
	addKeys[rules.DecisionKind](known)
	addKeys[rules.Phase](known)
	addKeys[rules.Status](known)
	addKeys[board.UnitType](known)
	addKeys[board.Class](known)
	addKeys[board.Deck](known)
	addKeys[board.Mode](known)
	for _, a := range b.Areas() {
		known[a.Key], known[b.Nation(a.Nation).Key] = true, true
	}
	for _, f := range b.Factions() {
		known[f.Key] = true
	}
	for _, c := range b.Cards() {
		known[c.Key] = true
	}
	for _, t := range b.Techs() {
		known[t.Key] = true
	}
	for label := range labels {
		known[label] = true
	}
	return known
}

func addKeys[T interface {
	~uint8
	fmt.Stringer
}](known vocabulary) {
	for k := T(1); k.String() != "?"; k++ {
		known[k.String()] = true
	}
}

func (known vocabulary) check(patterns ...pattern) error {
	for _, p := range patterns {
		for _, word := range strings.Fields(strings.ReplaceAll(string(p), "|", " ")) {
			if !known[word] {
				return fmt.Errorf("%q has the unknown word %q", p, word)
			}
		}
	}
	return nil
}
