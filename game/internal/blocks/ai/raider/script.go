// Package raider plays as a person might against a computer: it builds one army and marches it
// at two capitals. It gives its orders without the opponents' planner, so it is a fair test of them.
package raider

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"triumph/rules/board"
)

// Date counts seasons from the Spring of the game's first year, three to a year.
type Date int

const seasonsPerYear = 3

// Script is one plan of conquest, in the data's ids.
type Script struct {
	Faction string   `json:"faction"`
	Road    []string `json:"road"`   // land from home through two rivals' capitals
	Arm     Date     `json:"arm"`    // from when production goes to the army
	March   Date     `json:"march"`  // from when it goes through neutrals
	Strike  Date     `json:"strike"` // and through rivals
	Size    int      `json:"size"`   // the blocks that it wants
	Least   int      `json:"least"`  // the CV from which a block is worth a command
	Tanks   int      `json:"tanks"`  // in every five blocks
	Air     int      `json:"air"`    // likewise
	Walls   int      `json:"walls"`  // how many of its capitals have a fortress that grows every year
	Guard   int      `json:"guard"`  // the troops that stay in each of those
	Spare   int      `json:"spare"`  // the production that it leaves to its adviser each year
	Odds    int      `json:"odds"`   // the CV that it waits for, in halves of the first prize's garrison
	// Content has it leave all to its adviser while it holds a capital in China, which pays without a second.
	Content bool `json:"content,omitempty"`
}

func (s *Script) String() string {
	text := fmt.Sprintf(
		"%s %s arm %d march %d strike %d size %d least %d tanks %d air %d walls %d guard %d spare %d odds %d",
		s.Faction,
		strings.Join(s.Road, ">"),
		s.Arm,
		s.March,
		s.Strike,
		s.Size,
		s.Least,
		s.Tanks,
		s.Air,
		s.Walls,
		s.Guard,
		s.Spare,
		s.Odds,
	)
	if s.Content {
		text += " content"
	}
	return text
}

// Draw returns a script at random.
func Draw(b *board.Board, f board.FactionID, dice *rand.Rand) Script {
	s := Script{
		Faction: b.Faction(f).Key, Road: drawRoad(b, f, dice), Arm: Date(seasonsPerYear * max(0, dice.IntN(7)-2)),
		Size: 8 + dice.IntN(12), Least: 1 + dice.IntN(3), Tanks: dice.IntN(3), Air: dice.IntN(2), Walls: dice.IntN(4),
		Guard: dice.IntN(3), Spare: max(0, dice.IntN(9)-3), Odds: dice.IntN(7),
	}
	s.Strike = s.Arm + Date(2+dice.IntN(8))
	s.March = s.Strike - Date(dice.IntN(4))
	s.Content = !b.Regions().China.Empty() && dice.IntN(3) > 0
	return s
}

// Vary returns a script much like this one.
func (s Script) Vary(b *board.Board, dice *rand.Rand) Script {
	jog := func(n *int, low, high, by int) { *n = max(low, min(*n+by*(2*dice.IntN(2)-1), high)) }
	for range 1 + dice.IntN(3) {
		switch by := Date(2*dice.IntN(2) - 1); dice.IntN(13) {
		case 0:
			s.Road = drawRoad(b, b.FactionID(s.Faction), dice)
		case 1:
			by = max(by*seasonsPerYear, -s.Arm)
			s.Arm, s.March, s.Strike = s.Arm+by, s.March+by, s.Strike+by
		case 2:
			s.Arm = max(0, s.Arm+by*seasonsPerYear)
		case 3:
			s.March += by
		case 4:
			s.March, s.Strike = s.March+by, s.Strike+by
		case 5:
			jog(&s.Size, 6, 24, 2)
		case 6:
			jog(&s.Least, 1, 3, 1)
		case 7:
			jog(&s.Tanks, 0, 3, 1)
		case 8:
			jog(&s.Air, 0, 2, 1)
		case 9:
			jog(&s.Walls, 0, 3, 1)
		case 10:
			jog(&s.Guard, 0, 3, 1)
		case 11:
			jog(&s.Spare, 0, 8, 2)
		default:
			jog(&s.Odds, 0, 10, 2)
		}
	}
	return s
}

// drawRoad goes from one of the faction's capitals to a rival's, and on to another; the nearer, the likelier.
func drawRoad(b *board.Board, f board.FactionID, dice *rand.Rand) []string {
	var toll [board.MaxAreas + 1]float64
	for _, a := range b.Areas() {
		toll[a.ID] = 0.6 + dice.Float64()
		if a.IsSea() {
			toll[a.ID] *= 2
		}
	}
	home := b.Faction(f).Capitals.And(b.Within(b.Faction(f).MainCapital, 4))
	if proxy := b.Faction(f).Proxy.Power; proxy != 0 {
		home.Add(b.Nation(b.Power(proxy).Nation).Capital)
	}
	starts := slices.Collect(home.All())
	road := []board.AreaID{starts[dice.IntN(len(starts))]}
	prizes := b.Regions().Capitals.Without(b.Faction(f).Capitals)
	for range 2 {
		from := road[len(road)-1]
		next, nearest := board.AreaID(0), math.Inf(1)
		for prize := range prizes.All() {
			if far := float64(b.Distance(from, prize)) * math.Exp(0.4*dice.NormFloat64()); far < nearest {
				next, nearest = prize, far
			}
		}
		prizes.Remove(next)
		road = append(road, cheapest(b, from, next, &toll)...)
	}
	var keys []string
	for _, a := range road {
		if area := b.Area(a); !area.IsSea() && !slices.Contains(keys, area.Key) {
			keys = append(keys, area.Key)
		}
	}
	return keys
}

// cheapest returns the way between two areas, without the first.
func cheapest(b *board.Board, from, to board.AreaID, toll *[board.MaxAreas + 1]float64) (way []board.AreaID) {
	cost, next := map[board.AreaID]float64{to: 0}, map[board.AreaID]board.AreaID{}
	for queue := []board.AreaID{to}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		for _, link := range b.Area(at).Links {
			if known, ok := cost[link.To]; !ok || cost[at]+toll[at] < known {
				cost[link.To], next[link.To] = cost[at]+toll[at], at
				queue = append(queue, link.To)
			}
		}
	}
	for from != to {
		from = next[from]
		way = append(way, from)
	}
	return way
}
