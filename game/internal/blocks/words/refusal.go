package words

import (
	"cmp"
	"strings"

	"triumph/rules"
	"triumph/rules/board"
)

// Refusal says why an action may not be played, in the position's own terms.
// It is empty if the action is allowed.
func Refusal(v *rules.View, r rules.Refusal) Sentence {
	switch r.Code {
	case 0:
		return Sentence{}
	case rules.NotNow:
		return notNow(v, "You cannot "+cmp.Or(deeds[r.Verb], "do that")+" now.")
	}
	f := facts{
		Words: New(v.Board()), faction: r.Faction, power: r.Power, unit: r.Type, class: r.Class, mode: r.Mode,
		area: r.Area, from: r.From, nation: r.Nation, deck: r.Deck, card: r.Card, card2: r.Card2, tech: r.Tech,
		count: int(r.Count), limit: int(r.Limit),
	}
	if r.Code == rules.Malformed {
		f = facts{} // its ids may name nothing
	}
	text := cmp.Or(f.pacificCase(v, r), f.specialCase(v, r.Code), refusals[r.Code])
	return Sentence{f.say(f.fillRefusal(v, text)), r.Code.Rule()}
}

// notNow adds to a sentence what the game is waiting for instead.
func notNow(v *rules.View, text string) Sentence {
	d := v.Pending()
	if !v.Seat().Plays(d.Faction) {
		waiting := Prompt(v)
		return Sentence{text + " " + waiting.Text, waiting.Rule}
	}
	return Sentence{text + " " + decisionFacts(v).say("It is time to "+tasks[d.Kind]+"."), d.Kind.Rule()}
}

// fillRefusal fills the blanks that only refusals have.
func (f facts) fillRefusal(v *rules.View, text string) string {
	if strings.Contains(text, "{victim}") && v.Turn().Intervening.Has(f.nation) {
		text = strings.Replace(text, "against {victim}", "into {nation}", 1)
	}
	if before, after, found := strings.Cut(text, "{terrain}"); found {
		text = before + terrain(f.b.Border(f.b.Between(f.from, f.area)).Terrain) + after
	}
	return strings.NewReplacer(
		"{victim}", when(f.nation != 0, "{nation}", "{faction}"),
		"{spending}", when(f.deck != 0, "{deck} cards", "units"),
		"{bombing}", New(v.Board()).bombingTech(),
		"{have}", pick(f.limit, "has", "have"),
	).Replace(text)
}

func (w Words) bombingTech() string {
	for _, t := range w.b.Techs() {
		if t.Effect == board.Bombing {
			return t.Name
		}
	}
	return "its technology"
}

// peacefulGuests returns the rivals in a land area that are at peace with the decider.
func peacefulGuests(v *rules.View, id board.AreaID) (guests board.FactionSet) {
	me := v.Pending().Faction
	for f := range v.Area(id).Occupants.All() {
		if f != me && f != board.Neutral && !v.AtWar(me, f) && !v.Board().Area(id).IsSea() {
			guests.Add(f)
		}
	}
	return guests
}

func terrain(t board.Terrain) string { return when(t == board.Mountain, "mountains", t.String()) }

// specialCase returns a better sentence than the code's usual one, where the position has one.
func (f facts) specialCase(v *rules.View, code rules.Code) string {
	switch {
	case code == rules.NotFriendlyLand && f.faction == 0:
		return "{area} is neutral. You can build only in land that you control."
	case code == rules.NotHomeTerritory && v.Pending().Kind == rules.AddStrength:
		return "the extra starting strength goes only into home territory, and {area} is not that."
	case code == rules.RetreatIntoBattle && peacefulGuests(v, f.area) != 0:
		return "blocks of " + f.Factions(peacefulGuests(v, f.area)) + " are still in {area}, so you cannot retreat there."
	case code == rules.NotNeutral && f.faction == 0:
		return "{nation} has taken up arms, and is closed to diplomacy."
	case code == rules.DeclareBeforeMoving && f.nation != 0:
		return "{nation} is protected by {faction}. Attacking it means war, which must be declared before your first move."
	case code == rules.WarOnAlly && f.nation != 0:
		return "{nation} is protected by {faction}, and Allies never go to war with each other."
	case code == rules.WarNeedsCard && f.card != 0:
		return "{card} cannot pay for a declaration of war. It takes a command card of this season."
	case code == rules.WinterAtHome && f.area == 0:
		return "in Winter you may only move inside {winter}."
	case code == rules.NoCoupThere && f.nation != 0 && (f.nation == f.b.USA().Nation || f.nation == f.b.Empire().Nation):
		return "no Coup can touch {nation}."
	case code == rules.NoBlockLeft && f.limit == 1:
		return "the box holds only one {power} {type}, and it is on the map."
	case code == rules.NoWayThere && f.unit != 0 && f.b.Unit(f.unit).Ship:
		return "{a-type} cannot sail from {from} to {area}."
	case code == rules.NotYourBlock && v.Seat().Plays(f.faction):
		return "that block belongs to {faction}, and it is your other Ally's turn."
	case code == rules.WildcardOutOfReach && f.b.Card(f.card).Wildcard != nil:
		return refusals[code] + " It can: " + lower(f.WildcardEffect(f.b.Card(f.card).Wildcard, v.Pending().Faction))
	case code == rules.WrongSpyTarget && f.b.Card(f.card).Intel != nil:
		return refusals[code] + " It can: " + lower(IntelEffect(f.b.Card(f.card).Intel.Effect))
	}
	return ""
}
