package rules

import (
	"slices"

	"triumph/rules/board"
)

// segment is how far a trade route has got through its two segments (14.21).
type segment uint8

const (
	unbegun segment = iota
	firstLand
	firstSea
	secondSea
	secondLand
	noSegment
)

// waypoint is an area on a line being traced.
type waypoint struct {
	area    board.AreaID
	segment segment
}

// What a line counts besides its length: it avoids blocked areas above all, then the way round Africa.
const (
	detourCost  = 100
	blockedCost = 10000
)

func (s *State) supplyLine(f board.FactionID, from board.AreaID) Line {
	goals := s.supplySources(f)
	ways := s.supplyWays(f)
	if s.china().Has(from) && s.usualArm(f) == mainArm {
		ways = s.garrisonedWays(f)
	}
	ways.Add(from)
	if goals.Empty() {
		goals = board.Areas(s.b.Faction(f).MainCapital)
		ways = ways.Without(goals)
	}
	anyStep := func(waypoint, board.AreaID) [2]segment { return [2]segment{unbegun, noSegment} }
	line := s.trace(from, goals, ways, 0, anyStep)
	line.RoundAfrica = false
	return line
}

func (s *State) tradeRoute(f board.FactionID, from board.AreaID) Line {
	goal := board.Areas(s.b.Faction(f).MainCapital)
	ways := s.tradeWays(f).Without(goal.Without(s.index.land[f]))
	return s.trace(from, goal, ways, detourCost, func(at waypoint, to board.AreaID) [2]segment {
		next, here := [2]segment{noSegment, noSegment}, s.b.Area(at.area)
		if here.ByLand.Has(to) {
			next[0] = [...]segment{firstLand, firstLand, secondLand, noSegment, secondLand}[at.segment]
		}
		atSea := at.segment == firstSea || at.segment == secondSea
		if here.BySea.Has(to) && (!atSea || here.Kind != board.Land) {
			next[1] = [...]segment{firstSea, secondSea, firstSea, secondSea, noSegment}[at.segment]
		}
		return next
	})
}

// stepRule gives the segments that a step could be part of.
type stepRule func(from waypoint, to board.AreaID) [2]segment

// trace finds the cheapest line from an area to a goal.
func (s *State) trace(from board.AreaID, goals, ways board.AreaSet, detour int, next stepRule) Line {
	var cost [board.MaxAreas + 1][noSegment]int
	var came [board.MaxAreas + 1][noSegment]waypoint
	var end waypoint
	cost[from][unbegun] = 1
	for queue := []waypoint{{from, unbegun}}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if goals.Has(at.area) && (end.area == 0 || cost[at.area][at.segment] < cost[end.area][end.segment]) {
			end = at
		}
		for _, l := range s.b.Area(at.area).Links {
			c := cost[at.area][at.segment] + s.stepCost(l, ways, detour)
			for _, seg := range next(at, l.To) {
				if seg != noSegment && (cost[l.To][seg] == 0 || c < cost[l.To][seg]) {
					cost[l.To][seg], came[l.To][seg] = c, at
					queue = append(queue, waypoint{l.To, seg})
				}
			}
		}
	}
	line := Line{}
	for at := end; at.area != 0; at = came[at.area][at.segment] {
		line.Areas = append(line.Areas, at.area)
		border := s.b.Between(at.area, came[at.area][at.segment].area)
		line.RoundAfrica = line.RoundAfrica || s.b.Border(border).RoundAfrica
		if !ways.Has(at.area) {
			line.Cut = at.area
		}
	}
	if end.area == 0 { // no shape of route joins them, whoever holds the way
		line.Areas, line.Cut = []board.AreaID{from}, from
	}
	slices.Reverse(line.Areas)
	return line
}

func (s *State) stepCost(l board.Link, ways board.AreaSet, detour int) int {
	cost := 1
	if !ways.Has(l.To) {
		cost += blockedCost
	}
	if s.b.Border(l.Border).RoundAfrica {
		cost += detour
	}
	return cost
}
