// Package english has the few rules of grammar that every game's sentences need.
package english

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Capital returns the text with a capital first letter.
func Capital(s string) string {
	r, size := utf8.DecodeRuneInString(s)
	if size == 0 {
		return s
	}
	return string(unicode.ToUpper(r)) + s[size:]
}

// Count returns a number and its noun: "1 card", "2 cards", "3 fortresses".
func Count(n int, noun string) string { return strconv.Itoa(n) + " " + Plural(n, noun) }

// Plural returns the noun as it stands after the number n.
func Plural(n int, noun string) string {
	switch {
	case n == 1, strings.HasSuffix(noun, "infantry"), strings.HasSuffix(noun, "militia"):
		return noun
	case noun == "die":
		return "dice"
	case strings.HasSuffix(noun, "s"):
		return noun + "es"
	case strings.HasSuffix(noun, "y") && !strings.HasSuffix(noun, "oy") && !strings.HasSuffix(noun, "ay"):
		return strings.TrimSuffix(noun, "y") + "ies"
	}
	return noun + "s"
}

// List joins items as a sentence does: "A, B and C".
func List(items []string) string { return join(items, " and ") }

// Either joins items as a choice: "A, B or C".
func Either(items []string) string { return join(items, " or ") }

func join(items []string, last string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + last + items[len(items)-1]
}
