package textfile

import (
	"errors"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Every value costs as much as its whole key, here and in the TOML library, so both are bounded.
const (
	maxDepth  = 12
	maxName   = 200
	maxValues = 10_000
)

var (
	errTooDeep = errors.New("keys or lists are nested too deeply")
	errTooLong = errors.New("a key is over the limit of 200 characters")
	errTooMany = errors.New("the file is over the limit of 10,000 keys and values")
)

// place is where a key stands, and the bytes of its value or table header.
type place struct {
	line, start, end int
	header           bool
}

// scanner finds the place of every key, which the TOML library does not tell,
// and puts quotes round the words that people leave bare. It does not judge the
// syntax: the library does that afterwards.
type scanner struct {
	text     string
	at, line int
	places   map[string]place
	counts   map[string]int // tables so far in each [[list]]
	mended   strings.Builder
	copied   int // how much of text is in mended
	err      error
}

func scan(text string) *scanner {
	s := &scanner{text: text, line: 1, places: map[string]place{}, counts: map[string]int{}}
	table := ""
	for s.err == nil {
		if s.skip(); s.at >= len(text) {
			break
		}
		if s.peek() == '[' {
			table = s.header()
		} else {
			s.pair(table, "#\n")
		}
	}
	s.mended.WriteString(text[s.copied:])
	return s
}

func join(path, key string) string { return path + "\x00" + key }

func (s *scanner) peek() byte {
	if s.at >= len(s.text) {
		return '\n'
	}
	return s.text[s.at]
}

func (s *scanner) advance(n int) {
	end := min(s.at+n, len(s.text))
	s.line += strings.Count(s.text[s.at:end], "\n")
	s.at = end
}

func (s *scanner) take(c byte) bool {
	if s.peek() != c {
		return false
	}
	s.at++
	return true
}

func (s *scanner) until(stops string) string {
	start := s.at
	for strings.IndexByte(stops, s.peek()) < 0 {
		s.at++
	}
	return s.text[start:s.at]
}

// spaces passes white space within a line, and mends the kinds that TOML lacks.
func (s *scanner) spaces() {
	start := s.at
	s.at = len(s.text) - len(strings.TrimLeftFunc(s.text[start:], isSpace))
	if strings.Trim(s.text[start:s.at], " \t") != "" {
		s.replace(start, s.at, " ")
	}
}

// skip passes white space and comments.
func (s *scanner) skip() {
	for s.spaces(); s.at < len(s.text) && (s.peek() == '#' || s.peek() == '\n'); s.spaces() {
		s.until("\n")
		s.advance(1)
	}
}

func (s *scanner) replace(start, end int, with string) {
	s.mended.WriteString(s.text[s.copied:start] + with)
	s.copied = end
}

// note records the first mention of a path.
func (s *scanner) note(path string) {
	switch {
	case strings.Count(path, "\x00") > maxDepth:
		s.err = errTooDeep
	case len(s.places) >= maxValues:
		s.err = errTooMany
	}
	if _, ok := s.places[path]; !ok {
		s.places[path] = place{line: s.line, start: s.at}
	}
}

// key reads a dotted key and returns its path.
func (s *scanner) key(path string) string {
	for s.err == nil {
		s.spaces()
		name := s.name()
		if utf8.RuneCountInString(name) > maxName {
			s.err = errTooLong
		}
		path = join(path, name)
		s.note(path)
		if s.spaces(); !s.take('.') {
			break
		}
		if n := s.counts[path]; n > 0 {
			path = join(path, strconv.Itoa(n))
		}
	}
	return path
}

var (
	bareKey = regexp.MustCompile(`^[\w-]*$`)
	// bareValue is what TOML reads without quotes, but for dates and infinities, which serve better as text.
	bareValue = regexp.MustCompile(`^(true|false|[+-]?(0|[1-9](_?\d)*)(\.\d(_?\d)*)?([eE][+-]?\d(_?\d)*)?` +
		`|0x[[:xdigit:]](_?[[:xdigit:]])*|0o[0-7](_?[0-7])*|0b[01](_?[01])*|)$`)
)

func (s *scanner) name() string {
	start := s.at
	if s.quoted() {
		name, _ := unquote(s.text[start:s.at]) // The library will report a bad one.
		return name
	}
	name := strings.TrimRightFunc(s.until(".=[]{},#\"'\n"), isSpace)
	s.at = start + len(name)
	if !bareKey.MatchString(name) {
		s.replace(start, start+len(name), Quote(name))
	}
	return name
}

func (s *scanner) header() string {
	start := s.at
	s.at++
	list := s.take('[')
	path := s.key("")
	if list {
		s.counts[path]++
		path = join(path, strconv.Itoa(s.counts[path]))
	}
	s.take(']')
	s.take(']')
	s.spaces()
	s.until("\n")
	s.places[path] = place{line: s.line, start: start, end: s.at, header: true}
	return path
}

func (s *scanner) pair(table, stops string) {
	path := s.key(table)
	if s.take('=') {
		s.spaces()
		s.value(path, stops)
	} else if s.err == nil {
		s.advance(1)
	}
}

func (s *scanner) value(path, stops string) {
	s.note(path)
	p := place{line: s.line, start: s.at}
	switch {
	case s.take('['):
		s.members(']', func(n int) { s.value(join(path, strconv.Itoa(n)), ",]#\n") })
	case s.take('{'):
		s.members('}', func(int) { s.pair(path, ",}#\n") })
	case s.quoted():
		s.mendString(path, p.start, stops)
	default:
		word := leadingWord(s.text[s.at:], stops)
		s.at += len(word)
		if !bareValue.MatchString(word) {
			s.replace(p.start, s.at, Quote(trimTypographic(word)))
		}
	}
	p.end = s.at
	s.places[path] = p
}

func (s *scanner) members(closer byte, member func(n int)) {
	for n := 1; s.err == nil; n++ {
		if s.skip(); s.at >= len(s.text) || s.take(closer) {
			return
		}
		if member(n); s.err != nil {
			return
		}
		s.skip()
		s.take(',')
	}
}

// quoted passes a string of any of TOML's four kinds, if one starts here.
func (s *scanner) quoted() bool {
	quote := s.peek()
	if quote != '"' && quote != '\'' {
		return false
	}
	closer := string(quote)
	if long := strings.Repeat(closer, 3); strings.HasPrefix(s.text[s.at:], long) {
		closer = long
	}
	s.advance(len(closer))
	for s.at < len(s.text) && !strings.HasPrefix(s.text[s.at:], closer) {
		if len(closer) == 1 && s.peek() == '\n' {
			return true
		}
		if quote == '"' {
			s.take('\\')
		}
		s.advance(1)
	}
	s.advance(len(closer))
	for len(closer) == 3 && s.peek() == quote {
		s.at++
	}
	return true
}
