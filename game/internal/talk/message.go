// Package talk is what players say to each other at the table: a few kinds of
// message, and a ledger of the offers and deals that come of them. All of it is
// public, and nothing binds. It knows no game: sides and places are their keys.
package talk

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"triumph/rules/textfile"
)

// Kind is a message's first word.
type Kind string

// The kinds of message.
const (
	Truce    Kind = "truce"    // neither attacks the other before Year
	Alliance Kind = "alliance" // both make war on Third within a year
	Sphere   Kind = "sphere"   // for two years To leaves Mine alone, and From leaves Yours alone
	Withdraw Kind = "withdraw" // To takes its forces from Area within a year, or else
	Warn     Kind = "warn"     // Third is about to win
	Accept   Kind = "accept"   // the open offer from To
	Refuse   Kind = "refuse"
)

// Kinds lists them all.
func Kinds() []Kind { return []Kind{Truce, Alliance, Sphere, Withdraw, Warn, Accept, Refuse} }

// IsOffer reports whether messages of this kind wait for an answer, and become a deal if accepted.
func (k Kind) IsOffer() bool { return k == Truce || k == Alliance || k == Sphere || k == Withdraw }

// IsAnswer reports whether it is Accept or Refuse.
func (k Kind) IsAnswer() bool { return k == Accept || k == Refuse }

// IsTask reports whether a deal of this kind is kept by doing something, and not by holding back.
func (k Kind) IsTask() bool { return k == Alliance || k == Withdraw }

// usage names the words that follow each kind.
var usage = map[Kind]string{
	Truce: "TO YEAR", Alliance: "TO TARGET", Sphere: "TO MINE YOURS", Withdraw: "TO AREA",
	Warn: "TO LEADER", Accept: "TO", Refuse: "TO",
}

// MaxReason is the longest reason, in characters.
const MaxReason = 400

// Message is one thing said. A seat of several sides goes by its first. Fields that its kind does not use are empty.
type Message struct {
	Kind  Kind   `json:"kind"`
	From  string `json:"from"`
	To    string `json:"to"`
	Year  int    `json:"until,omitempty"`
	Third string `json:"third,omitempty"`
	Mine  string `json:"mine,omitempty"`
	Yours string `json:"yours,omitempty"`
	Area  string `json:"area,omitempty"`
	// Reason is spoken with it, so everybody hears it. It may be empty.
	Reason string `json:"reason,omitempty"`
}

// Text returns the message as [Parse] reads it, like "truce ussr 1940".
func (m Message) Text() string {
	words := []string{string(m.Kind), m.To, m.Third, m.Mine, m.Yours, m.Area}
	if m.Year != 0 {
		words = append(words, strconv.Itoa(m.Year))
	}
	return strings.Join(slices.DeleteFunc(words, func(word string) bool { return word == "" }), " ")
}

// Name is a key, and what a sentence calls it: "the Axis", "Poland".
type Name struct{ Key, Text string }

// Names is all that messages can name in one game.
type Names struct{ Sides, Neutrals, Areas []Name }

func nameOf(names []Name, key string) string {
	if i := slices.IndexFunc(names, func(n Name) bool { return n.Key == key }); i >= 0 {
		return names[i].Text
	}
	return key
}

// Side returns what a sentence calls a side.
func (n *Names) Side(key string) string { return nameOf(n.Sides, key) }

// Neutral returns what a sentence calls a neutral.
func (n *Names) Neutral(key string) string { return nameOf(n.Neutrals, key) }

// Area returns what a sentence calls an area.
func (n *Names) Area(key string) string { return nameOf(n.Areas, key) }

// Parse reads what a side says. It checks the words, not whether they fit the game as it stands.
func Parse(names *Names, from, text string) (Message, error) {
	words := strings.Fields(strings.ToLower(text))
	if len(words) == 0 {
		return Message{}, fmt.Errorf("the message is empty; one is like %q", "truce "+names.Sides[0].Key+" 1940")
	}
	var kinds []Name
	for _, k := range Kinds() {
		kinds = append(kinds, Name{Key: string(k)})
	}
	var p parser
	m := Message{Kind: Kind(p.key("kind of message", words[0], kinds)), From: p.key("side", from, names.Sides)}
	if p.err != nil {
		return Message{}, p.err
	}
	if len(words)-1 != len(strings.Fields(usage[m.Kind])) {
		return Message{}, fmt.Errorf("this message is written \"%s %s\"", m.Kind, usage[m.Kind])
	}
	m.To = p.key("side", words[1], names.Sides)
	switch m.Kind {
	case Truce:
		m.Year = p.year(words[2])
	case Alliance, Warn:
		m.Third = p.key("side", words[2], names.Sides)
	case Sphere:
		m.Mine, m.Yours = p.key("neutral", words[2], names.Neutrals), p.key("neutral", words[3], names.Neutrals)
	case Withdraw:
		m.Area = p.key("area", words[2], names.Areas)
	case Accept, Refuse:
	}
	if p.err != nil {
		return Message{}, fmt.Errorf("%s: %w", m.Kind, p.err)
	}
	return m, nil
}

// parser keeps the first fault of a message.
type parser struct{ err error }

func (p *parser) key(what, word string, names []Name) string {
	keys := make([]string, len(names))
	for i, n := range names {
		keys[i] = n.Key
	}
	if p.err == nil && !slices.Contains(keys, word) {
		p.err = fmt.Errorf("unknown %s %.40q; %s", what, word, textfile.Hint(word, keys))
	}
	return word
}

func (p *parser) year(word string) int {
	year, err := strconv.Atoi(word)
	if p.err == nil && (err != nil || year < 1000 || year > 9999) {
		p.err = fmt.Errorf("%.40q is no year; write one like 1940", word)
	}
	return year
}
