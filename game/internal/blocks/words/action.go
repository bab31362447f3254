package words

import (
	"cmp"
	"fmt"
	"slices"

	"triumph/rules"
	"triumph/rules/board"
)

var labels = map[rules.Verb]string{
	rules.Done: "done", rules.Pass: "pass",
	rules.Place: "place {a-type} in {area}", rules.Build: "build {a-type} in {area}",
	rules.Step: "add a step to the {block} in {from}", rules.Buy: "buy an {deck} card",
	rules.Diplomacy: "court {nation}", rules.Factory: "set aside {card}", rules.Industry: "raise IND",
	rules.Research: "achieve {tech}", rules.Vault: "put {tech} in the vault",
	rules.Spy: "play {title} on {faction}", rules.DoubleAgent: "play the Double Agent", rules.Discard: "discard {card}",
	rules.Activate: "make {faction} active", rules.Commit: "commit {card}", rules.First: "{faction} moves first",
	rules.DeclareWar: "declare war on {faction}", rules.Violate: "violate {nation}",
	rules.Partition: "partition {nation}", rules.Intervene: "intervene for {nation}",
	rules.ClaimBomb: "claim the atomic victory", rules.Select: "pick up the {block} in {from}",
	rules.Move: "move the {block} from {from} to {area}", rules.Attack: "attack in {area}",
	rules.Hunt: "hunt {factionish} submarines in {area}", rules.Surface: "surface the submarine in {from}",
	rules.Fight: "fight in {area}", rules.Target: "fight {faction}", rules.Join: "bring in the group of the {block}",
	rules.Fire: "fire at {class}", rules.Strike: "strike and withdraw", rules.Bomb: "bomb industry", rules.Hold: "hold fire",
	rules.Retreat: "retreat to {area}", rules.Rebase: "rebase to {area}", rules.Hit: "take the hit on the {block}",
	rules.Escape: "escape", rules.Disband: "disband the {block}", rules.Repudiate: "give up a marker in {nation}",
	rules.Reveal: "reveal {tech}",

	rules.Loyalty: "raise loyalty", rules.Partisan: "place a partisan in {area}",
	rules.Insurgents: "hide insurgents for {area}", rules.SneakAttack: "make a sneak attack on {faction}",
	rules.ForeignViolate: "violate {nation} with your own forces", rules.Militarize: "arm a partisan in {area}",
	rules.Raise: "rise in {area}", rules.Recruit: "recruit partisans",
	rules.Suppress: "send the {block} against partisans", rules.Kamikaze: "kamikaze at {class}",
}

// endings name what Done or Pass does at each decision.
var endings = map[rules.DecisionKind]string{
	rules.AddStrength: "end set-up", rules.Produce: "end production", rules.AnswerSpy: "let it pass",
	rules.PairMole: "make no pair", rules.MoveBlocks: "end move", rules.Protect: "stand by it",
	rules.ChooseBattles: "fight", rules.ChooseTargets: "begin battle", rules.RevealTech: "keep secret",
	rules.EscapeSubs: "stay and fight", rules.RebaseUnits: "stay",

	rules.Enlist: "end enlistment", rules.SneakFire: "end the free shots",
}

// Action returns a short label for an action at the pending decision.
func Action(v *rules.View, act rules.Action) string {
	f, d, label := actionFacts(v, act), v.Pending(), labels[act.Verb]
	switch {
	case act.Verb == rules.Done && d.Kind == rules.ChooseBattles && d.Count == 0:
		label = "end turn"
	case act.Verb == rules.Done || act.Verb == rules.Pass:
		label = cmp.Or(endings[d.Kind], label)
	case act.Verb == rules.Diplomacy && f.b.Card(act.Card).Wildcard != nil:
		label = "play {title} on {nation}"
	case act.Verb == rules.Spy && act.Area != 0:
		label += " in {area}"
	case act.Verb == rules.Spy && act.Nation != 0:
		label += " in {nation}"
	case act.Verb == rules.Spy && act.Card2 != 0:
		label += " for {card2}"
	case act.Verb == rules.Militarize && act.Block != 0:
		label = "add a partisan to the {block} in {from}"
	case act.Verb == rules.Recruit && act.Area != 0:
		label = "place a recruit in {area}"
	case act.Verb == rules.Recruit:
		label = "recruit and end move"
	case act.Verb == rules.Strike && act.Class != 0:
		label = "strike {class} and withdraw"
	case act.Verb == rules.Discard && d.Kind == rules.UseSeizedCard:
		label = "discard it"
	case act.Verb == rules.Hit && d.Kind == rules.ClearIslet:
		label = "give up the {block}"
	case act.Verb == rules.Commit && act.Card2 != 0:
		label += " and {card2}"
	case act.Verb == rules.Fire && len(v.Battle().Defenders) > 1 && act.Faction != 0:
		label = "fire at {factionish} {class}"
	}
	return f.say(label)
}

func actionFacts(v *rules.View, act rules.Action) facts {
	b := v.Block(act.Block)
	return facts{
		Words: New(v.Board()), faction: act.Faction, power: b.Power, unit: cmp.Or(act.Type, b.Type), cv: b.CV,
		class: act.Class, area: cmp.Or(act.Area, act.Route.End()), from: b.Area, nation: act.Nation, deck: act.Deck,
		card: act.Card, card2: act.Card2, tech: act.Tech,
	}
}

// CommandLabel says what a card would give a faction as its command this season.
func CommandLabel(v *rules.View, f board.FactionID, card board.CardID) string {
	c := v.CommandFor(f, card, 0)
	switch moves := Count(c.Moves, "move"); c.Kind {
	case rules.FullTurn:
		return fmt.Sprintf("%s, priority %c", moves, v.Board().Card(card).Priority)
	case rules.DefensiveTurn:
		return "Defensive: " + moves + ", no attacks"
	case rules.EmergencyTurn:
		return "Emergency: " + moves + ", no attacks"
	case rules.RedeployTurn:
		return "Redeployment: " + moves + ", no attacks"
	default:
		return "Bluff: no moves"
	}
}

// Caution says what an action would cost that a player might overlook, or is empty.
func Caution(v *rules.View, act rules.Action) string {
	d := v.Pending()
	switch {
	case act.Verb == rules.Pass && (d.Kind == rules.Govern || d.Kind == rules.CommitCommand):
		return passCaution(v)
	case act.Verb == rules.Kamikaze:
		u := v.Block(act.Block)
		return fmt.Sprintf("The %s hits on %s, and is then lost.", Unit(u.Type), hitRange(v.Board().Power(u.Power).Kamikaze))
	case act.Verb == rules.Done && d.Kind == rules.Enlist && v.Spending().Free > 0:
		return fmt.Sprintf("%d free CV in China will be lost.", v.Spending().Free)
	case act.Verb == rules.Done && d.Kind == rules.Produce && d.Count > 0:
		return fmt.Sprintf("%d production is unspent, and will be lost.", d.Count)
	case act.Verb == rules.Done && d.Kind == rules.AddStrength && d.Count > 0:
		return fmt.Sprintf("%d CV %s unspent, and will be lost.", d.Count, pick(d.Count, "is", "are"))
	case act.Verb == rules.Done && d.Kind == rules.MoveBlocks && v.Turn().Moved == 0:
		return "You have moved nothing, and your moves will be lost."
	case act.Verb == rules.Diplomacy || act.Verb == rules.Discard:
		return lastCommandCaution(v, act.Card)
	}
	return ""
}

// passCaution rests only on what is public, since a player may pass without lifting the curtain.
func passCaution(v *rules.View) string {
	d := v.Pending()
	own := v.Faction(d.Faction)
	others := yetToPass(v)
	last, who := len(others) == 0, when(v.Seat().Plays(d.Faction), "you", "{faction}")
	f := decisionFacts(v)
	if d.Kind == rules.CommitCommand {
		if own.CommittedSize > 0 {
			return ""
		}
		last = last || v.Date().Phase == rules.WinterPhase && !bidsInWinter(v.Board())
		return f.say(when(last, "with a pass, ", "if all pass, ") + who + " will have no turn this season.")
	}
	text := when(last, "this pass ends the government phase.", "if all pass, the government phase ends.")
	if len(others) == 1 {
		f.other = others[0]
		text = "a pass lets {other} end the government phase."
	}
	if over := own.HandSize - own.HandLimit; over > 0 {
		text += " " + who + " would discard " + Count(over, "card") + "."
	}
	return f.say(text)
}

// bidsInWinter reports whether more than one faction may commit a card in Winter (P10.4).
func bidsInWinter(b *board.Board) bool {
	return slices.ContainsFunc(b.Factions(), func(f board.Faction) bool { return f.Redeploys })
}

// ForcedDiscards counts the cards that the decider would have to discard if it
// passed now, and so ended the government phase (7.5). It is public.
func ForcedDiscards(v *rules.View) int {
	d := v.Pending()
	if d.Kind != rules.Govern || len(yetToPass(v)) > 0 {
		return 0
	}
	own := v.Faction(d.Faction)
	return max(0, own.HandSize-own.HandLimit)
}

// yetToPass lists who would be asked after a pass now, before the round ends.
// Those with no card to play pass unasked (7.35, 10.1).
func yetToPass(v *rules.View) (asked []board.FactionID) {
	d, order := v.Pending(), v.TurnOrder()
	for i := 1; d.Count+i < len(order); i++ {
		id := order[(slices.Index(order, d.Faction)+i)%len(order)]
		if f := v.Faction(id); f.HandSize > 0 && f.CommittedSize == 0 {
			asked = append(asked, id)
		}
	}
	return asked
}

func lastCommandCaution(v *rules.View, id board.CardID) string {
	b, own := v.Board(), v.Faction(v.Pending().Faction)
	season := b.Card(id).Season
	for other := range own.Hand.Without(own.Picked).All() {
		if other != id && b.Card(other).Season == season {
			return ""
		}
	}
	return when(season == 0, "", "This is your last "+Season(season)+" command.")
}
