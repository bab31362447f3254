package teach

import (
	"fmt"
	"maps"
	"slices"
	"strings"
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

// vocabulary is every word that a pattern may use, so that a misspelling is
// caught on loading and not by a player who cannot go on.
type vocabulary map[string]bool

func vocabularyOf(subject Subject, labels Labels) vocabulary {
	known := vocabulary{}
	for _, word := range slices.Concat(subject.Vocabulary(), controls, slices.Collect(maps.Keys(labels))) {
		known[word] = true
	}
	for _, kind := range spokenKinds {
		known[string(kind)] = true
	}
	return known
}

// controls are the words for the table's own controls, which a step may show.
var controls = []string{"control", "hint", "undo", "rules", "overlay", "key", "talk"}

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
