package words

import (
	"fmt"
	"slices"

	"triumph/rules"
	"triumph/rules/board"
)

// Effect says what a card play or a declaration would do, a line for each
// consequence. It is empty for actions whose label says it all.
func Effect(v *rules.View, act rules.Action) []string {
	f, me := actionFacts(v, act), v.Pending().Faction
	var lines []string
	switch own := v.Faction(me); act.Verb {
	case rules.Diplomacy:
		lines = f.diplomacyEffect(v, me)
	case rules.Industry:
		lines = []string{fmt.Sprintf("your IND rises from %d to %d.", own.IND, own.IND+1)}
	case rules.Research, rules.Reveal:
		lines = []string{f.TechEffect(act.Tech), "it works at once. One card stays face up, and the other is discarded."}
	case rules.Vault:
		lines = []string{f.TechEffect(act.Tech), fmt.Sprintf("it stays secret until you reveal it, and your hand limit falls to %d.", own.HandLimit-1)}
	case rules.Spy:
		lines = []string{IntelEffect(f.b.Card(act.Card).Intel.Effect)}
	case rules.Loyalty, rules.Partisan, rules.Insurgents, rules.Militarize, rules.Raise:
		lines = f.chinaEffect(v, act)
	case rules.SneakAttack:
		lines = sneakEffect()
	case rules.Commit:
		lines = commandEffect(v, act)
	case rules.Activate:
		f.other = (v.SeatOf(act.Faction).Factions() &^ board.SetOf(act.Faction)).First()
		lines = []string{"{faction} plays as usual.", "{other} must spend evenly, waits a year for the cards it buys, and needs two command cards to attack."}
	case rules.DeclareWar:
		if lines = warEffect(v, own, act.Faction); act.Card != 0 {
			lines = append(lines, "{card} is discarded to pay for it.")
		}
	case rules.Violate, rules.ForeignViolate:
		lines = f.violationEffect(v, me, act.Verb == rules.Violate && f.byProxy(me, f.b.Nation(act.Nation).Capital))
	case rules.Partition:
		lines = []string{"{nation} becomes your enemy. Nobody draws cards.", "you must attack it this turn."}
	case rules.Intervene:
		lines = []string{"you must move a ground unit into {nation} this turn.", "it then becomes your satellite, and its fortresses become units of yours."}
	case rules.Repudiate:
		lines = []string{fmt.Sprintf("your influence in {nation} falls to %d.", v.Nation(act.Nation).Influence-1)}
	case rules.Disband:
		lines = []string{"the {block} leaves the map. Its block can be built again."}
	}
	for i := range lines {
		lines[i] = f.say(lines[i])
	}
	return lines
}

func commandEffect(v *rules.View, act rules.Action) []string {
	me := v.Pending().Faction
	if act.Card2 != 0 {
		c := v.CommandFor(me, act.Card, act.Card2)
		return []string{
			fmt.Sprintf("a full turn: %s, priority %c.", Count(c.Moves, "move"), v.Board().Card(c.Card).Priority),
			"both cards are discarded once everybody's are shown.",
		}
	}
	lines := []string{CommandLabel(v, me, act.Card) + ".", "the card is discarded once everybody's are shown."}
	if offered(v, func(a rules.Action) bool { return a.Card2 != 0 && (a.Card == act.Card || a.Card2 == act.Card) }) {
		season := v.Date().Phase.Season()
		lines = append(lines, "click a second "+when(season == board.Winter, "action", Season(season))+" card for a full turn, with attacks.")
	}
	return lines
}

func (f facts) diplomacyEffect(v *rules.View, me board.FactionID) []string {
	now, soon := v.Nation(f.nation), v.Outlook(f.nation)
	worth := f.worth(f.nation, me)
	if now.Faction == me {
		worth = "its POP and RES are yours already."
	}
	if wild := f.b.Card(f.card).Wildcard; wild != nil || v.Pending().Kind == rules.PlayActivism {
		lines := []string{"you gain a marker in {nation} at once.", worth}
		if now.Influence > 0 && now.Suitor != me {
			lines = []string{"one " + f.FactionAdjective(now.Suitor) + " marker leaves {nation} at once."}
		}
		if wild != nil && f.byProxy(me, f.b.Nation(f.nation).Capital) && f.b.Faction(me).Proxy.Wildcard > 1 {
			lines = append(lines, "in China your wildcards count twice.")
		}
		if wild != nil && wild.INDCost > 0 {
			lines = append(lines, fmt.Sprintf("you lose %d IND for good.", wild.INDCost))
		}
		return lines
	}
	for _, rival := range f.b.Factions() {
		for c := range v.Faction(rival.ID).InPlay.All() {
			if rival.ID != me && v.Courting(c) == f.nation {
				return []string{"cancels one " + f.FactionAdjective(rival.ID) + " card for {nation}."}
			}
		}
	}
	atLast := " when the phase ends, unless a rival cancels it."
	if v.Pending().Kind == rules.OpenDiplomacy {
		atLast = " when the set-up ends."
	}
	switch {
	case soon.Influence > 0 && soon.Suitor != me:
		return []string{"removes one " + f.FactionAdjective(soon.Suitor) + " marker from {nation}" + atLast}
	case f.reservedFor(f.nation) != 0 && me != f.reservedFor(f.nation):
		return []string{worth}
	case soon.Status == rules.Satellite:
		return []string{"{nation} is already set to join you. This card is a spare against a rival's reply."}
	}
	status := [...]rules.Status{rules.Associate, rules.Protectorate, rules.Satellite}[min(soon.Influence, 2)]
	return []string{"{nation} becomes your " + status.String() + atLast, worth}
}

// worth says what a neutral gives a faction that wins it over.
func (w Words) worth(id board.NationID, to board.FactionID) string {
	if heir := w.reservedFor(id); heir != 0 && to != heir {
		return "your markers in " + w.Nation(id) + " bring you nothing, but keep " + w.Faction(heir) + " out."
	}
	return "it is worth " + Economy(w.worthTo(to, id)) + "."
}

// worthTo returns the POP and RES that a nation and its colonies would give a faction.
func (w Words) worthTo(f board.FactionID, id board.NationID) (pop, res int) {
	pop, res = w.b.Worth(id)
	for area := range w.b.Nation(id).Areas.All() {
		res += Resources(w.b, f, w.b.Area(area)) - w.b.Area(area).RES
	}
	return pop, res
}

// reservedFor returns the only faction that a neutral can join, or 0 if any may win it (8.4).
func (w Words) reservedFor(id board.NationID) board.FactionID {
	switch id {
	case w.b.USA().Nation:
		return w.b.USA().Faction
	case w.b.Empire().Nation:
		return w.b.Empire().Faction
	}
	return 0
}

func warEffect(v *rules.View, own rules.Faction, victim board.FactionID) []string {
	costs, cost := v.Board().Faction(victim).FactoryCosts, v.Faction(victim).FactoryCost
	cheaper := costs[min(slices.Index(costs, cost)+1, len(costs)-1)]
	lines := []string{
		"you must attack {faction} this turn, and with surprise your blocks fire first within each type.",
		fmt.Sprintf("you lose %d VP, and the {factionish} factory cost falls from %d to %d. The war never ends.",
			v.Board().Faction(v.Pending().Faction).DeclarationCost, cost, cheaper),
	}
	lines = append(lines, New(v.Board()).schedules(v, v.Pending().Faction, victim)...)
	if own.Enemies != 0 {
		return lines
	}
	lines = append(lines, "you draw no more peace dividends, and your troops need supply.")
	if own.RES < own.Production {
		return append(lines, fmt.Sprintf("RES starts to count: your production falls from %d to %d.", own.Production, own.RES))
	}
	return append(lines, fmt.Sprintf("RES starts to count. Your %d is enough for now.", own.RES))
}

func (f facts) violationEffect(v *rules.View, me board.FactionID, byProxy bool) []string {
	n, now := f.b.Nation(f.nation), v.Nation(f.nation)
	if heir := f.reservedFor(f.nation); heir != 0 {
		return []string{"{nation} joins " + f.Faction(heir) + " at once, with its forces.", "you must attack it this turn."}
	}
	var forts []string
	for id := range n.Areas.All() {
		if muster := f.b.Area(id).Muster; muster > 0 {
			forts = append(forts, fmt.Sprintf("%d CV in %s", muster, f.Area(id)))
		}
	}
	lines := []string{when(forts == nil, "{nation} has no defenders.", "{nation} raises "+pick(len(forts), "a fortress of ", "fortresses: ")+List(forts)+".")}
	if now.Status == rules.ArmedMinor {
		lines = []string{"{nation} is in arms already, and becomes your enemy too."}
	}
	if now.Status == rules.Protectorate && now.Faction != me {
		protector := f.Faction(now.Faction)
		lines = []string{"{nation} joins " + protector + ", with troops." + when(v.AtWar(me, now.Faction) || byProxy || f.byProxy(now.Faction, n.Capital), "", " If "+protector+" stands by it, you must declare war.")}
	}
	if byProxy {
		return append(lines, f.proxy(me)+" must attack it this turn. Nobody draws cards, and you keep your peace dividend.")
	}
	if e := f.b.Empire(); me == e.Provoker && e.Provoking.Has(f.nation) && v.Nation(e.Nation).Status <= rules.Protectorate {
		lines = append(lines, f.Faction(e.Faction)+" will gain 1 influence in "+f.Nation(e.Nation)+".")
	}
	cards := f.b.Area(n.Capital).Muster
	if f.b.Regions().China.Has(n.Capital) {
		cards = 1
	}
	if cards > 0 {
		lines = append(lines, when(v.Options().TwoPlayer, "world reaction is ", "each rival draws ")+Count(cards, "action card")+".")
	}
	if v.Faction(me).EarnsDividend {
		lines = append(lines, "you miss next year's peace dividend.")
	}
	return append(lines, "you must attack it this turn. Conquered, it gives "+Economy(f.worthTo(me, f.nation))+".")
}

// Outlook says how a neutral will stand if diplomacy is resolved as it lies:
// "Austria: Axis satellite, +1 POP".
func Outlook(v *rules.View, id board.NationID) string {
	w := New(v.Board())
	n, now, soon := w.b.Nation(id), v.Nation(id), v.Outlook(id)
	text := n.Name + ": " + w.Standing(soon)
	if soon.Faction != 0 && soon.Faction != now.Faction {
		text += gains(w.worthTo(soon.Faction, id))
	}
	return text
}

func gains(pop, res int) string {
	return when(pop == 0, "", ", "+signed(pop)+" POP") + when(res == 0, "", ", "+signed(res)+" RES")
}

// Standing names a nation's status: "Axis protectorate", "unaligned".
func (w Words) Standing(n rules.Nation) string {
	switch n.Status {
	case rules.Associate, rules.Protectorate, rules.Satellite:
		return w.FactionAdjective(n.Faction) + " " + n.Status.String()
	case rules.ArmedMinor:
		return "armed minor, fighting " + w.Factions(n.Enemies)
	case rules.Orphaned:
		return "armed neutral"
	case rules.OutOfPlay:
		return "out of play"
	case rules.Conquered:
		return "held by " + w.Faction(n.Faction)
	case rules.Member:
		return when(n.Faction == 0, "with its own faction", "part of "+w.Faction(n.Faction))
	default:
		return "unaligned" + when(n.Influence == 0, "", ", with "+Count(n.Influence, w.FactionAdjective(n.Suitor)+" marker"))
	}
}
