package words

import (
	"fmt"
	"slices"
	"strings"

	"triumph/rules"
	"triumph/rules/board"
)

// asking is how a decision is put to its decider, and told to everybody else.
type asking struct{ you, they string }

var askings = map[rules.DecisionKind]asking{
	rules.PlaceCadres:    {"place your starting units: click a lit area and choose a type. {count} left.", "is placing its starting units"},
	rules.AddStrength:    {"spend {count} more CV on cadres and steps in your home territory.", "is adding to its starting forces"},
	rules.OpenDiplomacy:  {"play {count more diplomacy card}, which nobody can answer.", "is playing its opening diplomacy"},
	rules.NameActiveAlly: {"choose which Ally is active this year.", "are choosing the active Ally"},
	rules.PlaceArrivals:  {"free American units of {count} CV have arrived. Click a lit area of the USA to place each.", "is placing its American arrivals"},
	rules.Produce:        {"spend {count} production. Click a block to add a step, an area for a new block, or a deck.", "is spending its production"},
	rules.Govern:         {"play a card for diplomacy, industry, technology or intelligence, or pass.", "is choosing a government play"},
	rules.AnswerSpy:      {"{other} plays {title} against you. Answer with a Double Agent, or let it pass.", "may answer {title} with a Double Agent"},
	rules.AimSpy:         {"your Double Agent has turned {title} on {other}. Choose where it strikes.", "is turning {title} on {other}"},
	rules.PairMole:       {"your Mole has seen the {otherish} vault. Pair it with a matching card, or pass.", "is reading its Mole's report"},
	rules.Muster:         {"{nation} has joined you. Choose a unit for each lit area.", "is mustering the forces of {nation}"},
	rules.DiscardDown:    {"discard {count card} to get down to your hand limit.", "is discarding to its hand limit"},
	rules.CommitCommand:  {"commit a command card to move this season, or pass.", "is deciding on a command"},
	rules.BreakTie:       {"the command letters are tied. Choose who moves first.", "is settling a tie of command letters"},
	rules.MoveBlocks:     {"move up to {count more block}.", "is moving"},
	rules.Protect:        {"{other} is about to attack {nation}. Stand by it and go to war, or repudiate a marker.", "must decide whether to stand by {nation}"},
	rules.Ultimatum:      {"{other} stands by {nation}. You must now declare war.", "must declare war on {other} to attack {nation}"},
	rules.ChooseBattles:  {"you will fight {count battle} this turn. Click a lit area to add another, or begin.", "is choosing its battles"},
	rules.NextBattle:     {"choose the next battle to fight. {count} left.", "is choosing the next battle"},
	rules.ChooseTargets:  {"choose which enemies to fight in {area}.", "is choosing whom to fight in {area}"},
	rules.JoinBattle:     {"choose which of {count battle group} joins the battle in {area}.", "is bringing a battle group into {area}"},
	rules.RevealTech:     {"reveal a technology before the {types} act in {area}, or keep your secrets.", "may reveal a technology in {area}"},
	rules.CombatAction:   {"your {type} in {area} may fire or retreat.", "is acting with its {types} in {area}"},
	rules.TakeHit:        {"choose which of your strongest blocks in {area} takes a hit. {count} to take.", "is taking {count hit} in {area}"},
	rules.Withdraw:       {"{count unit} must leave {area}. Choose where to go.", "is withdrawing from {area}"},
	rules.EscapeSubs:     {"%s in {area} may escape. Click one to dive, or fight another round.", "may let its submarines escape in {area}"},
	rules.RebaseUnits:    {"%s in {area} may stay, or rebase to a lit area for free.", "may rebase from {area}"},

	rules.Reinforce:       {"free units of {count} CV have arrived. Place each in a lit area.", "is placing its reinforcements"},
	rules.Enlist:          {"spend more of your {count} production, or end enlistment to turn up your activism cards.", "is enlisting in China"},
	rules.PlayActivism:    {"play {count activism card} on the provinces.", "is playing its activism cards"},
	rules.UseSeizedCard:   {"you have seized {card} from {other}. Play it or discard it.", "has seized {card}"},
	rules.PlaceRecruits:   {"place {count more recruit}, each beside a partisan.", "is placing its recruits"},
	rules.ClearIslet:      {"{area} is too crowded. Choose {count block} to give up.", "has too many blocks on {area}"},
	rules.SneakFire:       {"your aircraft and carriers in {area} may each fire once, unanswered.", "surprises {other} in {area}"},
	rules.FireOnPartisans: {"choose the next unit to fire on the partisans in {area}.", "is fighting partisans in {area}"},
}

const spendingFree = "spend {count} production, and {limit} free CV on Chinese militia or fortresses, one to a province."

// Prompt says who acts, what they may do and how much is left. To any seat but
// the decider's it says only what is public.
func Prompt(v *rules.View) Sentence {
	d := v.Pending()
	if d.Kind == 0 {
		end := Ending(v)
		return Sentence{end.Title + ".", end.Rule}
	}
	f := decisionFacts(v)
	if !v.Seat().Plays(d.Faction) {
		return Sentence{f.say(toOthers(d)), d.Kind.Rule()}
	}
	ask := Sentence{askings[d.Kind].you, d.Kind.Rule()}
	switch d.Kind {
	case rules.Produce:
		if v.Faction(d.Faction).Passive {
			ask = Sentence{"spend {count} production. The passive Ally spends evenly on units, action cards and investment cards.", "18.21"}
		}
		ask.Text = when(d.Count == 0, "all your production is spent. End production to go on.", ask.Text)
		if free := v.Spending().Free; free > 0 {
			f.count, f.limit, ask.Text = d.Count-free, free, spendingFree
		}
	case rules.Enlist:
		f.count, f.limit = d.Count-v.Spending().Free, v.Spending().Free
		ask.Text = when(f.limit > 0, spendingFree, ask.Text)
	case rules.AddStrength:
		ask.Text = when(d.Count == 0, "all your extra CV is placed. End set-up to go on.", ask.Text)
	case rules.Govern:
		ask = askGovernment(v, &f, ask)
	case rules.CommitCommand:
		ask = askCommand(v, ask)
	case rules.MoveBlocks:
		ask = askMove(v, &f, ask)
	case rules.RevealTech:
		if d.Other != 0 {
			ask.Text = "{other} attacks the partisans in {area}. Reveal a technology first, or keep your secrets."
			break
		}
		ask.Text = when(d.Type == 0, "your units must leave {area}, and an air force with no base in range is lost. Reveal a technology first, or keep your secrets.", ask.Text)
	case rules.RebaseUnits, rules.EscapeSubs:
		ask.Text = fmt.Sprintf(ask.Text, choosers(v))
	case rules.ChooseBattles:
		ask.Text = when(d.Count == 0, "you need not fight this turn. Click a lit area to give battle there, or end your turn.", ask.Text)
	case rules.CombatAction:
		ask.Text = when(d.Type == board.Fortress, "your fortress in {area} fires. Choose its target.", ask.Text)
		if d.Type == board.Infantry && !v.Board().Regions().China.Empty() { // marines and militia act with it (P3.14)
			ask.Text = strings.Replace(ask.Text, "your {type}", choosers(v), 1)
		}
	}
	// The faction's name opens the sentence, so what follows it keeps its small letter.
	return Sentence{f.say(when(d.Kind == rules.NameActiveAlly, "Allies", v.Board().Faction(d.Faction).Name) + ": " + ask.Text), ask.Rule}
}

// toOthers tells a decision to those who do not make it.
func toOthers(d rules.Decision) string {
	switch {
	case d.Kind == rules.NameActiveAlly:
		return "the Allies " + askings[d.Kind].they + "."
	case d.Kind == rules.RevealTech && d.Other != 0:
		return "{faction} may reveal a technology before {other} attacks the partisans in {area}."
	case d.Kind == rules.RevealTech && d.Type == 0:
		return "{faction} must leave {area}, where an air force with no base in range is lost. It may reveal a technology first."
	}
	return "{faction} " + askings[d.Kind].they + "."
}

// choosers names the blocks that the legal actions are for: "your fleet and submarines".
func choosers(v *rules.View) string {
	var types board.TypeSet
	counts, seen := map[board.UnitType]int{}, map[rules.BlockID]bool{0: true}
	for _, a := range v.Legal(nil) {
		if t := v.Block(a.Block).Type; !seen[a.Block] {
			seen[a.Block] = true
			counts[t]++
			types.Add(t)
		}
	}
	if types == 0 {
		return "your units"
	}
	return "your " + List(names(types.All(), func(t board.UnitType) string { return Plural(counts[t], Unit(t)) }))
}

func decisionFacts(v *rules.View) facts {
	d := v.Pending()
	return facts{
		Words: New(v.Board()), faction: d.Faction, other: d.Other, area: d.Area, nation: d.Nation,
		unit: d.Type, card: d.Card, count: d.Count,
	}
}

func askGovernment(v *rules.View, f *facts, ask Sentence) Sentence {
	own := v.Faction(f.faction)
	if own.Picked.Empty() {
		return ask
	}
	f.count, f.limit = factories(v.Board(), own.Picked), own.FactoryCost
	if cost := v.CivilWar(f.faction).LoyaltyCost; cost != 0 {
		return Sentence{fmt.Sprintf("{count factory} chosen. IND costs {limit}, and loyalty %d.", cost), "7.32"}
	}
	return Sentence{when(f.count < f.limit,
		"{count} of {limit} factories chosen. Add more cards to raise IND.",
		"{count} factories chosen against a cost of {limit}. Raise IND."), "7.32"}
}

func factories(b *board.Board, cards board.CardSet) int {
	total := 0
	for c := range cards.All() {
		total += b.Card(c).Factory
	}
	return total
}

func askCommand(v *rules.View, ask Sentence) Sentence {
	switch season := v.Date().Phase.Season(); {
	case v.Faction(v.Pending().Faction).Passive:
		return Sentence{"as the passive Ally, commit one card to move, two to attack, or pass.", "18.23"}
	case season == board.Winter && v.Board().Faction(v.Pending().Faction).Redeploys:
		return Sentence{"commit any action card to redeploy this winter, or pass.", "P10.42"}
	case season == board.Winter:
		return Sentence{"commit any action card for a winter turn inside {winter}, or pass.", "10.4"}
	default:
		return Sentence{"commit a " + Season(season) + " card to move this season, or pass.", ask.Rule}
	}
}

func askMove(v *rules.View, f *facts, ask Sentence) Sentence {
	turn := v.Turn()
	switch owed := f.owed(turn); {
	case f.count == 0:
		ask.Text = "all your moves are made. End your move to go on."
	case turn.OwesFactions != 0 && !slices.ContainsFunc(v.Legal(nil), func(a rules.Action) bool { return a.Block != 0 || a.Area != 0 }):
		return Sentence{"you must still " + owed + ". Open a way first: intervene in, partition or violate the nation between you.", "15.21"}
	case owed != "":
		return Sentence{ask.Text + " You must still " + owed + ".", "15.21"}
	case turn.Kind == rules.EmergencyTurn:
		return Sentence{ask.Text + " Emergency command: no attacks.", "10.11"}
	case turn.Kind == rules.DefensiveTurn:
		return Sentence{ask.Text + " Defensive turn: no attacks.", "18.231"}
	case turn.Kind == rules.RedeployTurn:
		return Sentence{"redeploy up to {count more block} to your bases and home territory.", "P10.42"}
	case v.Date().Phase == rules.WinterPhase:
		return Sentence{"move up to {count more block} inside {winter}.", "10.4"}
	}
	return ask
}

// owed lists what a mover's declarations still oblige it to do.
func (w Words) owed(turn rules.Turn) string {
	var duties []string
	victims := append(names(turn.OwesFactions.All(), w.Faction), names((turn.OwesNations&^turn.Intervening).All(), w.Nation)...)
	if victims != nil {
		duties = append(duties, "attack "+List(victims))
	}
	if aided := turn.OwesNations & turn.Intervening; aided != 0 {
		duties = append(duties, "send a ground unit into "+List(names(aided.All(), w.Nation)))
	}
	return List(duties)
}
