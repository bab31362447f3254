// Package rulestest helps tests to prove that secrets stay secret. Only tests import it.
//
// It is written from the rules of who sees what, on the state's save record,
// and never calls View or Sample: it is the measure that those are held against.
package rulestest

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"

	"triumph/rules"
	"triumph/rules/board"
)

// Secret is a kind of thing that a seat does not know.
type Secret uint8

// The kinds of secret.
const (
	BlockTypes     Secret = iota + 1 // of rivals' upright blocks, and so what is left in their boxes
	BlockStrengths                   // of the same, and of escaped subs
	Vaults                           // rivals' secret technologies and insurgents
	Hands                            // rivals' hands, and with them what is left in the decks
	Commands                         // rivals' face-down command cards
	Stacks                           // the Passive Stack, which even its owner cannot see
	Dividends                        // the values of rivals' chits, and of those undrawn
	Intentions                       // a rival's cards set aside, border tallies, invaders and free units
	Chance                           // all dice, draws and block ids to come
)

// Scramble returns the state with what the seat cannot know replaced at random:
// the given kinds of secret or, if none is given, all of them. The result is a
// valid state, and everything shown to the seat must be the same in both.
func Scramble(s *rules.State, seat rules.Seat, rng *rand.Rand, kinds ...Secret) (rules.State, error) {
	if s.Result().Victory != 0 {
		return *s, nil // a finished game has no secrets
	}
	x := scrambler{b: s.Board(), seat: seat, rng: rng}
	if twin, err := x.scramble(s, kinds); err == nil {
		return twin, nil
	}
	// With other blocks or cards, a rival may be unable to finish what it has declared or begun.
	x = scrambler{b: s.Board(), seat: seat, rng: rng, spared: s.Board().Faction(s.Pending().Faction).Key}
	return x.scramble(s, kinds)
}

func (x *scrambler) scramble(s *rules.State, kinds []Secret) (rules.State, error) {
	x.deciding = x.b.Faction(s.Pending().Faction).Key
	text, err := s.MarshalJSON()
	if err != nil {
		return rules.State{}, err
	}
	if err := json.Unmarshal(text, &x.root); err != nil {
		return rules.State{}, err
	}
	for kind, scramble := range []func(){
		BlockTypes: x.blockTypes, BlockStrengths: x.blockStrengths, Vaults: x.vaults,
		Hands:     func() { x.piles("hand", x.unspared()) },
		Commands:  func() { x.piles("committed", x.rivals()) },
		Stacks:    func() { x.piles("stack", x.factions(rules.Referee)) },
		Dividends: x.dividends, Intentions: x.intentions, Chance: x.chance,
	} {
		if scramble != nil && (len(kinds) == 0 || slices.Contains(kinds, Secret(kind))) {
			scramble()
		}
	}
	if text, err = json.Marshal(x.root); err != nil {
		return rules.State{}, err
	}
	scrambled, err := rules.Restore(x.b, text)
	if err != nil {
		return rules.State{}, fmt.Errorf("the scrambled state is refused: %w", err)
	}
	return scrambled, nil
}

type scrambler struct {
	b    *board.Board
	seat rules.Seat
	rng  *rand.Rand
	root record

	deciding string
	spared   string // a faction that keeps its hand and the types of its blocks
}

// factions returns the keys of the factions that a seat runs.
func (x *scrambler) factions(seat rules.Seat) []string {
	var keys []string
	for f := range seat.Factions().All() {
		keys = append(keys, x.b.Faction(f).Key)
	}
	return keys
}

func (x *scrambler) own() []string    { return x.factions(x.seat) }
func (x *scrambler) rivals() []string { return x.factions(rules.Referee &^ x.seat) }

func (x *scrambler) unspared() []string {
	return slices.DeleteFunc(x.rivals(), func(f string) bool { return f == x.spared })
}

func (x *scrambler) side(faction string) record { return x.root.at("factions", faction) }

func (x *scrambler) dividends() {
	holders := []record{x.root.at("dividends")}
	for _, f := range x.rivals() {
		holders = append(holders, x.side(f).at("dividends"))
	}
	var chits []string
	for _, h := range holders {
		for _, value := range h.at("by_value").keys() {
			chits = append(chits, slices.Repeat([]string{value}, h.at("by_value").number(value))...)
		}
		delete(h, "by_value")
	}
	shuffle(x.rng, chits)
	for _, h := range holders {
		size, byValue := h.number("size"), h.at("by_value")
		for _, value := range chits[:size] {
			byValue[value] = float64(byValue.number(value) + 1)
		}
		chits = chits[size:]
	}
}

func (x *scrambler) chance() {
	// The record of a fresh game gives generators in the record's own form.
	fresh, _ := rules.New(x.b, rules.Options{Seed: x.rng.Uint64()}, nil)
	text, _ := fresh.MarshalJSON()
	var other record
	_ = json.Unmarshal(text, &other) // what a state writes, it can read
	chance := other.at("chance")
	chance["next_dice"] = []any{1 + x.rng.IntN(6)}
	x.root["chance"] = map[string]any(chance)
}

func shuffle[T any](rng *rand.Rand, list []T) {
	rng.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
}
