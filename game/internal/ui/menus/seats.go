package menus

import (
	"cmp"
	"slices"
	"strings"

	"triumph/game/internal/english"
	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/page"
	"triumph/game/internal/ui/seat"
	"triumph/render"
)

var kindNotes = map[match.Kind]string{
	match.Random: "Plays by chance.",
	match.Easy:   "A forgiving opponent.",
	match.Normal: "Plays soundly.",
	match.Hard:   "Looks further ahead.",
}

// players is who has each seat, by its first side.
type players = map[match.Side]match.Player

// leastKindsWidth is the room without which the kinds of player are a menu, and not a row.
const leastKindsWidth = 220

// kindChoice lets the player say who has a seat.
func kindChoice(b *kit.Builder, r render.Rect, name string, current match.Kind, choose func(match.Kind)) {
	labels := make([]string, len(seat.Kinds))
	for i, k := range seat.Kinds {
		labels[i] = english.Capital(k.String())
	}
	chosen, pick := slices.Index(seat.Kinds, current), func(i int) { choose(seat.Kinds[i]) }
	if r.W >= leastKindsWidth || chosen < 0 {
		b.Choice(name, r, labels, chosen, pick)
		return
	}
	items := make(match.Items, len(labels))
	for i, label := range labels {
		items[i].Name = label
	}
	page.DropDown(b, r, name+"/kind", items, chosen, pick)
}

// playerName is a human's name, or a computer's level and the personality that was chosen for it.
func playerName(p match.Player) string {
	if p.Kind == match.Human {
		return cmp.Or(p.Name, "Human")
	}
	if p.Kind.HasPersonality() && p.Personality != "" {
		return english.Capital(p.Kind.String()) + " " + p.Personality
	}
	return english.Capital(p.Kind.String()) + " computer"
}

// seating says in a few words who plays: "Axis against two computers". Only those who win together are joined by "and".
func seating(info *match.Info, seats []match.Seat, who players) string {
	var camps []string
	rivals := 0
	for len(seats) > 0 {
		team := seats[0]
		for _, t := range info.Teams {
			if t&team != 0 {
				team |= t
			}
		}
		humans, helpers := members(info, seats, team, who)
		switch {
		case len(humans) == 0:
			rivals += helpers
		case helpers > 0:
			camps = append(camps, english.List(append(humans, computers(helpers, "a"))))
		default:
			camps = append(camps, english.List(humans))
		}
		seats = slices.DeleteFunc(slices.Clone(seats), func(s match.Seat) bool { return s&team != 0 })
	}
	if len(camps) == 0 {
		return "Watching " + computers(rivals, "the")
	}
	if rivals > 0 {
		camps = append(camps, computers(rivals, "the"))
	}
	return strings.Join(camps, " against ")
}

// members names the people in a team's seats, and counts its computers.
func members(info *match.Info, seats []match.Seat, team match.Seat, who players) (humans []string, computers int) {
	for _, s := range seats {
		switch p := who[s.First()]; {
		case s&team == 0:
		case p.Kind != match.Human:
			computers++
		case p.Name != "":
			humans = append(humans, p.Name+" ("+info.SeatName(s)+")")
		default:
			humans = append(humans, info.SeatName(s))
		}
	}
	return humans, computers
}

func computers(n int, article string) string {
	if n == 1 {
		return article + " computer"
	}
	return [match.MaxSides + 1]string{"no", "", "two", "three", "four", "five", "six", "seven"}[n] + " computers"
}

// savedSeats returns the seats of a save, and who had them.
func savedSeats(info *match.Info, s match.Saved) ([]match.Seat, players) {
	mode, _ := info.Mode(s.Mode) // For one that is unknown, the default serves until the save is opened.
	who := players{}
	for _, at := range mode.Seats {
		who[at.First()] = s.Players[info.Side(at.First()).Key]
	}
	return mode.Seats, who
}

// progress says how far a saved game has got, and who plays it.
func progress(info *match.Info, s match.Saved) string {
	seats, who := savedSeats(info, s)
	return reached(s) + " · " + seating(info, seats, who)
}
