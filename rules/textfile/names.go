package textfile

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Fold reduces a name to its small letters and digits, so that "Königsberg"
// equals "konigsberg" and "Full Screen" equals "full_screen".
func Fold(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKD.String(name))
}

// Hint tells someone who wrote an unknown name what to write instead: all the
// names if they are few, and the nearest of them.
func Hint(name string, names []string) string {
	const few = 24
	best, edits := nearest(name, names)
	switch {
	case len(names) > few:
		return `the nearest is "` + best + `"`
	case len(names) == 0:
		return "none is allowed here"
	case edits <= len(best)/3:
		return `did you mean "` + best + `"? Allowed: ` + strings.Join(names, ", ")
	}
	return "allowed: " + strings.Join(names, ", ")
}

func nearest(name string, names []string) (best string, edits int) {
	name = Fold(shorten(name))
	for _, n := range names {
		if d := distance(name, Fold(n)); best == "" || d < edits {
			best, edits = n, d
		}
	}
	return best, edits
}

// distance counts the letters to add, drop or change to turn a into b.
func distance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0] = i + 1
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}

// shorten keeps a runaway name or value from flooding a message.
func shorten(text string) string {
	const most = 60
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return text
}
