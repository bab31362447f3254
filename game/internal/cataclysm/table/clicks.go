package table

import (
	"fmt"
	"slices"
	"strings"

	"triumph/game/internal/cataclysm/rules"
	"triumph/game/internal/cataclysm/words"
	"triumph/game/internal/english"
	"triumph/game/internal/match"
	"triumph/game/internal/ui/choice"
	"triumph/game/internal/ui/kit"
	"triumph/render"
)

type (
	spot = choice.Spot
	way  = choice.Way[rules.Action]
)

// A group is the units that the map shows as one counter: those alike, in one area.
type group struct {
	power    rules.Power
	kind     rules.Counter
	upgraded bool
	area     rules.Area
}

func groupOf(s *rules.State, u rules.Unit) group {
	if u == rules.NoUnit {
		return group{kind: rules.Army, area: s.Operation.Target}
	}
	piece := s.Units[u]
	return group{u.Power(), piece.Type, piece.Upgraded, piece.Area}
}

func (g group) spot(b *rules.Board) spot {
	name := strings.TrimPrefix(g.power.String()+"-"+g.kind.String(), "-")
	if g.upgraded {
		name += "+"
	}
	return choice.SpotOf("unit", name, b.Areas[g.area].ID)
}

func areaSpot(b *rules.Board, a rules.Area) spot { return choice.SpotOf("area", b.Areas[a].ID) }

func named(kind string, id fmt.Stringer) spot { return choice.SpotOf(kind, id.String()) }

func use(v rules.Verb) spot { return named("use", v) }

// areaOf returns the area that a spot lies in, if it is on the map.
func areaOf(b *rules.Board, s spot) rules.Area {
	if parts := s.Parts(); parts[0] == "area" || parts[0] == "unit" {
		return b.Area(parts[len(parts)-1])
	}
	return rules.NoArea
}

// clicks returns the spots that make an action, in order.
func clicks(s *rules.State, a rules.Action) []spot {
	b, step := s.Board, s.Pending().Step
	area, unit := areaSpot(b, a.Area), groupOf(s, a.Unit).spot(b)
	switch a.Verb {
	case rules.Lend, rules.Name:
		return []spot{named("power", a.Power)}
	case rules.Convert:
		return []spot{spot(fmt.Sprint("convert/", a.N, "/", a.Keep))}
	case rules.Build:
		if step == rules.Commanding {
			return []spot{use(a.Verb), named("build", a.Counter)}
		}
		return []spot{named("build", a.Counter)}
	case rules.Reserve:
		if step == rules.Reserving {
			return []spot{named("reserve", a.Counter)}
		}
	case rules.Offer:
		return []spot{use(a.Verb), spot(fmt.Sprint("offer/", a.Ideology, "/", a.Powers))}
	case rules.Attempt:
		return attemptClicks(s, a)
	case rules.Intervene:
		return []spot{use(a.Verb), area, named("faction", a.Faction), choice.SpotOf("from", b.Areas[a.From].ID)}
	case rules.Attack:
		return attackClicks(s, a)
	case rules.Augment:
		return []spot{spot(fmt.Sprint("augment/", a.N))}
	case rules.Move:
		return []spot{unit, area}
	case rules.Withdraw:
		return []spot{unit, use(a.Verb)}
	case rules.Upgrade, rules.Commit, rules.Lose, rules.Remove:
		if a.Pile != rules.NoPile {
			return []spot{choice.SpotOf("pile", a.Pile.String(), a.Counter.String())}
		}
		return []spot{unit}
	case rules.Place, rules.Pick:
		if a.From != rules.NoArea {
			return []spot{areaSpot(b, a.From), area}
		}
		return []spot{area}
	}
	return []spot{use(a.Verb)}
}

func attemptClicks(s *rules.State, a rules.Action) []spot {
	policy := named("policy", a.Policy)
	switch {
	case a.Area != rules.NoArea && s.Pending().Step == rules.FreeAction:
		return []spot{areaSpot(s.Board, a.Area)}
	case a.Area != rules.NoArea:
		return []spot{policy, areaSpot(s.Board, a.Area)}
	case a.Power != rules.Nobody:
		return []spot{policy, named("power", a.Power)}
	case a.Powers != 0:
		return []spot{policy, spot(fmt.Sprint("war/", a.Powers))}
	case a.Posture != rules.NoPosture:
		return []spot{policy, named("posture", a.Posture)}
	}
	return []spot{policy}
}

// attackClicks are the target, the kind of operation, and the main button, once the [draft] has the units.
func attackClicks(s *rules.State, a rules.Action) []spot {
	op := fmt.Sprint("op/", a.Op, "/", a.Via[0], "-", a.Via[1], "/", a.Power, "/", a.Atomic)
	return []spot{areaSpot(s.Board, a.Area), spot(op), spot(fmt.Sprint("attack/", a.Units))}
}

func waysOf(s *rules.State) (ways []way) {
	movers := map[spot]bool{}
	for _, a := range s.Legal(nil) {
		w := way{Action: a, Clicks: clicks(s, a), Quiet: a.Verb == rules.Withdraw}
		if w.Clicks[0].Kind() == "unit" {
			movers[w.Clicks[0]] = true
		}
		ways = append(ways, w)
	}
	// Where the question is about one unit, it need not be clicked first.
	if step := s.Pending().Step; len(movers) == 1 && step != rules.Deploying && step != rules.Regrouping {
		for i, w := range ways {
			if w.Action.Verb == rules.Move {
				ways[i].Clicks = w.Clicks[1:]
			}
		}
	}
	return ways
}

// offer makes a target stand for a spot, and returns its glow.
func (t *Table) offer(target *kit.Target, s spot) render.Glow {
	glow := render.GlowTarget
	switch verb := t.choice.Lit[s].Verb; {
	case t.seat.Note().Only:
		glow = render.NoGlow
	case verb == rules.Attack, verb == rules.Lose, verb == rules.Remove:
		glow = render.GlowAttack
	case s.Kind() == "area":
		glow = render.GlowMove
	}
	return t.choice.Offer(target, s, glow, t.click)
}

// click takes a click on a spot, or says why it leads nowhere.
func (t *Table) click(s spot) {
	c := &t.choice
	if !t.asked() {
		return
	}
	t.seat.Refuse(match.Line{})
	// With a flag in hand, a country stands for diplomacy. It takes a second click to roll.
	diplomacy := named("policy", rules.Diplomacy)
	if len(c.Made) == 0 && len(c.After(diplomacy, s)) > 0 {
		s = diplomacy
	}
	ways, ok := c.Click(s)
	if !ok {
		t.seat.Refuse(t.whyNot(s))
	}
	if len(ways) == 0 {
		return
	}
	t.desk.scroll, t.world.framed = kit.Scroll{}, false
	a, whole := c.Settle(func(next spot) bool { return slices.Contains([]string{"op", "faction", "from"}, next.Kind()) })
	if whole {
		t.confirm(a)
	}
}

// confirm plays an action, asking first if it starts a war, ends the game or throws something away.
func (t *Table) confirm(a rules.Action) {
	task := t.s.Pending()
	play := func() { t.orders.answered(a); t.seat.Play(t.s.Format(a)) }
	held := t.s.Powers[task.Power].Reserve
	switch {
	case a.Policy == rules.Declaration:
		t.seat.Ask("Declare war?", t.consequences(a, a.Powers)+"\nThe check passes "+words.Check(t.preview(a).Check),
			"Declare war", play)
	case a.Verb == rules.Attack && a.Power != rules.Nobody:
		t.seat.Ask("Start a war?", t.consequences(a, rules.Only(a.Power)), "Attack", play)
	case a.Verb == rules.Accept && task.Step == rules.Answering && t.finality() != "":
		t.seat.Ask("End the game?", t.finality(), "Make peace", play)
	case !t.b.Settings().Confirm:
		play()
	case a.Verb == rules.Done && task.Step == rules.Building:
		t.seat.Ask("Build no more?", "That wastes "+english.Count(int(t.s.Builds), "build")+".", "Build no more", play)
	case a.Verb == rules.Done && task.Step == rules.Commanding:
		t.seat.Ask("End the actions?", "That wastes "+english.Count(int(t.s.Command.Left), "military action")+".",
			"End them", play)
	case a.Verb == rules.Reject:
		t.seat.Ask("Reject it?", "The "+t.words.Counter(t.s.Drawn.Counter)+" is lost, with nothing in return.", "Reject", play)
	case a.Verb == rules.Reserve && held != rules.NoCounter && task.Step != rules.Reserving:
		t.seat.Ask("Replace the reserve?", "The "+t.words.Counter(held)+" that is in reserve is lost.", "Replace it", play)
	case a.Verb == rules.Decline && task.Step == rules.JoiningWar:
		text := "Units on the allies' ground must leave, and it takes a political action to ally again."
		t.seat.Ask("Break the alliance?", text, "Break it", play)
	default:
		play()
	}
}

// consequences says what a war on some powers would bring.
func (t *Table) consequences(a rules.Action, targets rules.PowerSet) string {
	p := t.s.Pending().Power
	text := english.Capital(t.words.Power(p)) + " will be at war with " + t.words.Powers(targets) + "."
	if allies := t.s.Allies(p) | t.s.Allies(targets.First())&^targets; allies != 0 {
		text += " " + english.Capital(t.words.Powers(allies)) + " must join in, or break the alliance."
	}
	if a.Policy == rules.Declaration {
		text += " An attack must follow at once, if any is possible."
	}
	if t.s.InForce.StatusQuo {
		text += " Status Quo will end."
	}
	return text + " " + t.words.Provocation(*t.preview(a))
}
