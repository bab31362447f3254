package typeset

import "strings"

// Phrase returns the start of s that a line should not break: its first word and, as far as they fit
// a width, those that a figure ties to it, as in "3 CV", "1 of 3" and "Portugal (1)".
func (f Face) Phrase(s string, width float64) string {
	word, rest, _ := strings.Cut(s, " ")
	end := len(word)
	for word != "" && rest != "" {
		next, after, _ := strings.Cut(rest, " ")
		if !tied(word, next, after == "") || f.Width(s[:end+1+len(next)]) > width {
			break
		}
		end, word, rest = end+1+len(next), next, after
	}
	return s[:end]
}

const stops = ".,:;)"

func tied(word, next string, last bool) bool {
	bare := strings.TrimRight(next, stops)
	if isFigure(word) {
		return next == "of" || bare == "CV" || bare == "VP" || bare == "IND" || bare == "POP" || bare == "RES"
	}
	return isFigure(bare) && (word == "of" || last || bare != next)
}

func isFigure(word string) bool {
	word = strings.TrimLeft(word, "(+")
	return word != "" && isDigit(word[0]) && isDigit(word[len(word)-1])
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
