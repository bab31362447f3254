package match

import (
	"fmt"
	"slices"
	"strings"

	"triumph/rules/textfile"
)

// Info is what the shell needs to offer a game. In each list of choices, the first is the default.
type Info struct {
	Name      string // like "Europe"
	Sides     Items  // side 1 first
	Scenarios Items
	// ScenarioModes names the mode of each scenario that has only one.
	ScenarioModes map[string]string
	ScenarioFiles bool // a scenario may also be the path of a file
	Modes         []Mode
	Variants      Items // optional rules, all off by default
	Personalities Items
	RandomOnly    bool            // its only computer plays at random
	NoSecrets     bool            // every seat sees everything, so there is never a curtain
	Victories     []string        // the key of each way to win
	Teams         []Seat          // sides that win together, whoever plays them
	SeatNames     map[Seat]string // for seats of several sides, like "Allies"
	SeatNotes     map[Seat]string // likewise, in place of a side's About
}

// DefaultLevel returns the computer that plays when none is asked for.
func (info *Info) DefaultLevel() Kind {
	if info.RandomOnly {
		return Random
	}
	return Normal
}

// Item is something that a player can choose or name.
type Item struct {
	Key, Name string
	About     string // a sentence or two
	Rule      string // its number in the rule book, if it has one
}

// Items is a list of them.
type Items []Item

// Mode is a way to share the sides among players. Every game has at least one.
type Mode struct {
	Item
	Seats []Seat
}

// Keys lists the items' keys.
func (items Items) Keys() []string {
	keys := make([]string, len(items))
	for i, item := range items {
		keys[i] = item.Key
	}
	return keys
}

// Find returns the index of a key, in any letter case. The error says what kind
// of thing was unknown, and lists those allowed.
func (items Items) Find(what, key string) (int, error) {
	i := slices.IndexFunc(items, func(item Item) bool { return textfile.Fold(item.Key) == textfile.Fold(key) })
	if i < 0 {
		return 0, fmt.Errorf("unknown %s %.40q; %s", what, key, textfile.Hint(key, items.Keys()))
	}
	return i, nil
}

// Side returns a side's key and name, which are empty for one that the game lacks.
func (info *Info) Side(s Side) Item {
	if s == 0 || int(s) > len(info.Sides) {
		return Item{}
	}
	return info.Sides[s-1]
}

// ParseSide returns the side with a key.
func (info *Info) ParseSide(key string) (Side, error) {
	i, err := info.Sides.Find("side", key)
	if err != nil {
		return 0, err
	}
	return Side(i + 1), nil
}

// All returns the set of the game's sides.
func (info *Info) All() Seat { return 1<<(len(info.Sides)+1) - 2 }

// Keys lists the keys of a seat's sides. It is never nil.
func (info *Info) Keys(seat Seat) []string {
	keys := []string{}
	for side := range (seat & info.All()).Sides() {
		keys = append(keys, info.Side(side).Key)
	}
	return keys
}

// SeatName returns what a seat is called.
func (info *Info) SeatName(seat Seat) string {
	if name, ok := info.SeatNames[seat]; ok {
		return name
	}
	var names []string
	for side := range (seat & info.All()).Sides() {
		names = append(names, info.Side(side).Name)
	}
	return strings.Join(names, " and ")
}

// Mode returns the mode with a key; for no key, the default.
func (info *Info) Mode(key string) (Mode, error) {
	if key == "" {
		return info.Modes[0], nil
	}
	var items Items
	for _, mode := range info.Modes {
		items = append(items, mode.Item)
	}
	i, err := items.Find("mode", key)
	return info.Modes[i], err
}
