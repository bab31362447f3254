package words

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"triumph/game/internal/english"
)

// Capital returns the text with a capital first letter.
func Capital(s string) string { return english.Capital(s) }

// Count returns a number and its noun: "1 card", "2 cards", "3 fortresses".
func Count(n int, noun string) string { return english.Count(n, noun) }

// Plural returns the noun as it stands after the number n.
func Plural(n int, noun string) string { return english.Plural(n, noun) }

// List joins items as a sentence does: "A, B and C".
func List(items []string) string { return english.List(items) }

// pluralSubject finds a place with a plural name that opens a sentence or follows a prompt's colon, and its verb.
var pluralSubject = regexp.MustCompile(`(?:^The|: the) (?:` + pluralPlaces + `) (?:already )?(is|has|does|\w+s)\b`)

const pluralPlaces = `Low Countries|Baltic States|Azores|Urals|\w+ Islands|Dutch East Indies|Aleutians|Prairies|` +
	`Bonins|Carolines|Kuriles|Marianas|Marshalls|Ryukyus|Philippines|Bismarcks|Gilberts|Solomons`

// agree makes such a verb plural, since templates are written for the singular.
func agree(sentence string) string {
	at := pluralSubject.FindStringSubmatchIndex(sentence)
	if at == nil {
		return sentence
	}
	verb := sentence[at[2]:at[3]]
	plural := cmp.Or(map[string]string{"is": "are", "has": "have", "does": "do"}[verb], strings.TrimSuffix(verb, "s"))
	rest := strings.Replace(sentence[at[3]:], ", and is ", ", and are ", 1)
	return sentence[:at[2]] + plural + rest
}

// a puts the indefinite article before a phrase.
func a(phrase string) string {
	if strings.ContainsAny(phrase[:min(1, len(phrase))], "aeiouAEIO8") || strings.HasPrefix(phrase, "SNLF") {
		return "an " + phrase
	}
	return "a " + phrase
}

// pick returns one for a count of 1, and many otherwise.
func pick(n int, one, many string) string { return when(n == 1, one, many) }

func when(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

// signed returns a change with its sign: "+2", "−1".
func signed(n int) string {
	if n < 0 {
		return "−" + strconv.Itoa(-n)
	}
	return "+" + strconv.Itoa(n)
}

// lower lets a sentence that starts with a plain word follow a colon.
func lower(s string) string { return strings.ToLower(s[:1]) + s[1:] }
