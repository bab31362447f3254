package pick

import (
	"slices"

	"triumph/rules"
)

// Node is where some clicks have led: to an action, or to more spots. A nil
// Node offers nothing.
type Node struct {
	Action rules.Action // set if the path ends here
	spots  []Spot
	next   map[Spot]*Node
}

// Tree returns the clicks that lead to some of the actions of the view's seat.
func Tree(v *rules.View, actions []rules.Action) *Node {
	root := &Node{}
	for _, a := range actions {
		if a.Verb == rules.Move {
			root.grow(Block(a.Block)).addMove(v, a)
			continue
		}
		for _, path := range paths(v, a) {
			root.grow(path...).end(a)
		}
	}
	return root
}

func (n *Node) grow(path ...Spot) *Node {
	for _, s := range path {
		if n.next[s] == nil {
			if n.next == nil {
				n.next = map[Spot]*Node{}
			}
			n.next[s], n.spots = &Node{}, append(n.spots, s)
		}
		n = n.next[s]
	}
	return n
}

// end puts an action at the node. Where two would share a path, buttons tell them apart.
func (n *Node) end(a rules.Action) {
	switch first := n.Action; {
	case first == a:
	case first.Verb == 0 && n.next == nil:
		n.Action = a
	case first.Verb != 0:
		n.Action = rules.Action{}
		n.grow(Button(first)).Action = first
		fallthrough
	default:
		n.grow(Button(a)).Action = a
	}
}

// addMove gives a destination its first route, or the first that keeps out of China (P16.31),
// and offers a choice once there is a second.
func (n *Node) addMove(v *rules.View, a rules.Action) {
	to := n.grow(Area(a.Route.End()))
	if to.Action.Verb == 0 {
		to.Action = a
		return
	}
	for _, route := range []rules.Action{to.Action, a} {
		n.grow(Routes(a.Route.End()), Spot{Kind: RouteSpot, Action: route}).Action = route
	}
	if !v.Board().Regions().China.Empty() && v.Journey(to.Action).Intrudes && !v.Journey(a).Intrudes {
		to.Action = a
	}
}

// At follows a path, and returns nil if it leads nowhere.
func (n *Node) At(path ...Spot) *Node {
	for _, s := range path {
		if n == nil {
			break
		}
		n = n.next[s]
	}
	return n
}

// Spots lists what can be clicked next, in the order of the rules' own list.
func (n *Node) Spots() []Spot {
	if n == nil {
		return nil
	}
	return n.spots
}

// Of lists the next spots of one kind.
func (n *Node) Of(kind Kind) []Spot {
	var spots []Spot
	for _, s := range n.Spots() {
		if s.Kind == kind {
			spots = append(spots, s)
		}
	}
	return spots
}

// PathTo returns a way from the node to an action, or nil.
func (n *Node) PathTo(a rules.Action) []Spot {
	for _, s := range n.Spots() {
		next := n.next[s]
		if next.Action == a {
			return []Spot{s}
		}
		if rest := next.PathTo(a); rest != nil {
			return slices.Insert(rest, 0, s)
		}
	}
	return nil
}

// Extend returns the path that results from clicking a thing that stands for
// any of the spots. It keeps as much of the path so far as it can, and returns
// nil if the thing leads nowhere.
func (n *Node) Extend(path []Spot, spots ...Spot) []Spot {
	for depth := len(path); depth >= 0; depth-- {
		from := n.At(path[:depth]...)
		for _, s := range spots {
			if from.At(s) != nil {
				return append(slices.Clone(path[:depth]), s)
			}
		}
	}
	return nil
}
