package textfile

import (
	"errors"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/BurntSushi/toml"
)

var (
	errApostrophe = errors.New(`an apostrophe ends text in single quotes; put double quotes round it, like "It's war"`)
	errInnerQuote = errors.New(`a quotation mark ends text in double quotes; write each inner one as \"`)
	errMixedQuote = errors.New("the text opens with a straight quote and closes with a typographic one")
)

// isSpace also takes the no-break and zero-width spaces that come with pasted text.
func isSpace(r rune) bool {
	return r == '\t' || r == '\u200b' || r == '\ufeff' || unicode.Is(unicode.Zs, r)
}

// unquote reads a TOML string, quotes and all.
func unquote(literal string) (string, error) {
	var file struct{ V string }
	_, err := toml.Decode("V="+literal, &file)
	return file.V, err
}

// mendString looks over the string that the scanner has just passed.
func (s *scanner) mendString(path string, start int, stops string) {
	literal := s.text[start:s.at]
	if err := quotingFault(literal, s.text[s.at:], stops); err != nil {
		s.err = err
		return
	}
	if literal[0] != '"' || !strings.Contains(literal, `\`) {
		return
	}
	if _, err := unquote(literal); err != nil || isScenarioKey(path) {
		s.replace(start, s.at, doubleBackslashes(literal))
	}
}

// quotingFault names the slips that the library would blame on something else.
func quotingFault(literal, rest, stops string) error {
	quote := literal[:1]
	if !strings.HasSuffix(literal, quote) {
		if strings.ContainsAny(literal, "”’") && !strings.Contains(literal, "\n") {
			return errMixedQuote
		}
		return nil
	}
	rest = strings.TrimLeftFunc(rest, isSpace)
	if rest == "" || strings.Contains(stops+quote, rest[:1]) {
		return nil
	}
	switch line, _, _ := strings.Cut(rest, "\n"); {
	case !strings.Contains(line, quote):
		return nil
	case quote == "'":
		return errApostrophe
	}
	return errInnerQuote
}

// isScenarioKey finds the one key whose value is a path.
func isScenarioKey(path string) bool {
	parts := strings.Split(path, "\x00")
	return len(parts) == 3 && Fold(parts[1]) == "newgame" && Fold(parts[2]) == "scenario"
}

var (
	backslash = regexp.MustCompile(`\\(["\\\n]|u[[:xdigit:]]{4})?`)
	// pastedRoot is a drive or a host whose backslash was not doubled.
	pastedRoot = regexp.MustCompile(`^"+(?:[A-Za-z]:|(\\\\)[^\\]+)\\[^\\]`)
)

// doubleBackslashes turns a Windows path in double quotes into the TOML that means it.
func doubleBackslashes(literal string) string {
	root := pastedRoot.FindStringSubmatch(literal)
	literal = backslash.ReplaceAllStringFunc(literal, func(escape string) string {
		if escape == `\` || root != nil && escape[1] == 'u' {
			return `\` + escape
		}
		return escape
	})
	if root != nil && root[1] != "" {
		return strings.Replace(literal, `\\`, `\\\\`, 1)
	}
	return literal
}

// The typographic quotes. Which one opens depends on the language.
const (
	doubleQuotes = "“”„"
	singleQuotes = "‘’‚"
)

// leadingWord returns an unquoted value: the text up to the first stop outside typographic quotes.
func leadingWord(text, stops string) string {
	at, quoting := 0, true
	for at < len(text) && strings.IndexByte(stops, text[at]) < 0 {
		r, size := utf8.DecodeRuneInString(text[at:])
		switch {
		case !quoting:
		case strings.ContainsRune(doubleQuotes, r):
			size = quotedLength(text[at:], doubleQuotes+`"`)
		case strings.ContainsRune(singleQuotes, r) && at == 0:
			size = quotedLength(text, singleQuotes+"'")
		}
		quoting = quoting && size > 0 // One that never closes is no quotation.
		at += size
	}
	return strings.TrimRightFunc(text[:at], isSpace)
}

// quotedLength returns the length of the quotation that opens text, or 0 if it does not close on its line.
func quotedLength(text, quotes string) int {
	const reach = 4096 // keeps a line of unclosed quotes from costing its length squared
	line, _, _ := strings.Cut(text[:min(len(text), reach)], "\n")
	depth, previous := 0, ' '
	for i, r := range line {
		end := i + utf8.RuneLen(r)
		if strings.ContainsRune(quotes, r) {
			next, _ := utf8.DecodeRuneInString(line[end:])
			beforeWord := unicode.IsLetter(next) || unicode.IsDigit(next)
			switch {
			case i == 0 || beforeWord && isSpace(previous):
				depth++
			case !beforeWord: // else it is an apostrophe
				depth--
			}
		}
		if depth == 0 {
			return end
		}
		previous = r
	}
	return 0
}

// trimTypographic takes off the quotes of a value that opens with one.
func trimTypographic(word string) string {
	first, size := utf8.DecodeRuneInString(word)
	if !strings.ContainsRune(doubleQuotes+singleQuotes, first) {
		return word
	}
	word = word[size:]
	if last, size := utf8.DecodeLastRuneInString(word); strings.ContainsRune(doubleQuotes+singleQuotes+`"'`, last) {
		return word[:len(word)-size]
	}
	return word
}
