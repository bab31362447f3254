package words

import (
	"triumph/rules"
	"triumph/rules/board"
)

// reversals say what each kind of intelligence is about to do, and what it would do if turned on its player.
var reversals = map[board.IntelEffect]struct{ threat, turned string }{
	board.SeeUnits:       {"look at {factionish} blocks in {area}", "look at {otherish} blocks in any one area"},
	board.SeeHand:        {"look at the {factionish} hand", "look at the {otherish} hand"},
	board.StealCard:      {"steal a card from {faction}", "steal one from {other}"},
	board.ClearInfluence: {"clear {factionish} influence from {nation}", "clear {otherish} influence from a neutral"},
	board.ReduceIND:      {"take 1 IND from {faction}", "take it from {other}"},
	board.SeizeDiplomacy: {"take {factionish} diplomacy out of play", "take {otherish} diplomacy"},
	board.SeeVault:       {"look into the {factionish} vault", "look into the {otherish} vault"},
}

// Reversal says what a Double Agent would stop and what it would do, when one may be played (9.5). All of it is public.
func Reversal(v *rules.View) string {
	r := reversals[v.Board().Card(v.Pending().Card).Intel.Effect]
	return decisionFacts(v).say("{other} plays {title}, to " + r.threat + ". A Double Agent would " + r.turned +
		" instead.")
}
