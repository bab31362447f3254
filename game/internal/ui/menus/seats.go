package menus

import (
	"cmp"
	"slices"
	"strings"

	"triumph/game"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules/board"
)

const maxPlayerName = 24

// kinds are the players on offer. Random is for tests, so only a flag or the settings file chooses it.
var kinds = []game.Kind{game.Human, game.Easy, game.Normal, game.Hard}

var kindNotes = map[game.Kind]string{
	game.Random: "Plays any legal move, by chance.",
	game.Easy:   "A forgiving first opponent.",
	game.Normal: "Plays the whole game soundly.",
	game.Hard:   "Looks ahead, and takes a moment.",
}

// place is a seat at the table, known by the faction that holds its Player.
type place struct {
	name     string
	factions []board.FactionID
}

func (s place) id() board.FactionID { return s.factions[0] }

func seatsOf(b *board.Board, twoPlayer bool) []place {
	var seats []place
	allies := b.TwoPlayer().Allies
	for _, f := range b.Factions() {
		switch {
		case !twoPlayer || !slices.Contains(allies, f.ID):
			seats = append(seats, place{f.Name, []board.FactionID{f.ID}})
		case f.ID == allies[0]:
			seats = append(seats, place{"Allies", allies})
		}
	}
	return seats
}

// kindChoice lets the player say who has a seat.
func kindChoice(b *kit.Builder, r render.Rect, s place, current game.Kind, choose func(game.Kind)) {
	labels := make([]string, len(kinds))
	for i, k := range kinds {
		labels[i] = words.Capital(k.String())
	}
	b.Choice(s.name, r, labels, slices.Index(kinds, current), func(i int) { choose(kinds[i]) })
}

// playerName is a human's name, or a computer's level.
func playerName(p game.Player) string {
	if p.Kind == game.Human {
		return cmp.Or(p.Name, "Human")
	}
	return words.Capital(p.Kind.String()) + " computer"
}

// seating says in a few words who plays: "Axis against two computers".
func seating(b *board.Board, players map[board.FactionID]game.Player, twoPlayer bool) string {
	var humans []string
	computers := 0
	for _, s := range seatsOf(b, twoPlayer) {
		switch p := players[s.id()]; {
		case p.Kind != game.Human:
			computers++
		case p.Name != "":
			humans = append(humans, p.Name+" ("+s.name+")")
		default:
			humans = append(humans, s.name)
		}
	}
	rivals := [...]string{"", "the computer", "two computers", "three computers"}[computers]
	switch {
	case len(humans) == 0:
		return "Watching " + rivals
	case computers == 0:
		return "Hot-seat: " + strings.Join(humans, ", ")
	}
	return words.List(humans) + " against " + rivals
}
