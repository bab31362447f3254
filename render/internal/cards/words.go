package cards

import (
	"fmt"
	"strings"

	"triumph/render/internal/poster"
	"triumph/rules/board"
)

// end is what one end of a card says and shows.
type end struct {
	names   []string // the title, then shorter forms of it
	text    string
	gists   []string // the text in brief, then briefer, for a card too small to explain itself
	nation  board.NationID
	picture poster.Poster
}

// shortNames are for cards that are partly covered, longest first.
var shortNames = map[string][]string{
	"Czechoslovakia": {"Czech.", "Cze"}, "Latin America": {"Lat. Am.", "LAm"}, "Low Countries": {"Low C.", "Low"},
	"Baltic States": {"Baltic", "Balt"}, "Yugoslavia": {"Yugo.", "Yug"}, "Afghanistan": {"Afghan.", "Afg"},
	"AirDefense Radar": {"Air Radar", "Air Rdr"}, "Naval Radar": {"Nav Rdr"}, "Heavy Bombers": {"Hvy Bomb", "Hvy Bmr"},
	"Heavy Tanks": {"Hvy Tank", "Hvy Tnk"}, "Motorized Infantry": {"Motor. Inf.", "Mot Inf"},
	"Precision Bombsight": {"Bomb sight", "Bmb sight"}, "Rocket Artillery": {"Rocket Art.", "Rkt Art"},
	"Industrial Espionage": {"Ind. Espion.", "Ind Esp"}, "Birds of a Feather": {"Birds"},
	"Brothers in Arms": {"Bros. Arms"},
	"Fear & Loathing":  {"Fear"}, "Ties That Bind": {"Ties Bind"}, "Ethnic Ties": {"Eth. Ties"}, "Foreign Aid": {"Aid"},
	"Double Agent": {"Dbl Agent", "Dbl Agt"}, "Code Break": {"Code"},
	"Dutch East Indies": {"East Indies", "Indies"}, "British Empire": {"Empire", "Brit"},
	"Inner Mongolia": {"Inner Mong.", "In. Mo"}, "Improved Torpedoes": {"Torpedoes", "Torp"},
	"Dive Bombing": {"Dive Bomb", "Dive"},
}

func names(name string, more ...string) []string {
	all := append(append([]string{name}, shortNames[name]...), more...)
	letters := []rune(name)
	for _, n := range [...]int{6, 5, 3} {
		if len(letters) > n+1 {
			all = append(all, strings.TrimSpace(string(letters[:n]))+strings.Repeat(".", min(1, n-3)))
		}
	}
	return all
}

// ends returns a card's two ends. A card that is one thing names it at the top
// and gives its particulars at the bottom.
func ends(b *board.Board, c *board.Card, holder board.FactionID) [2]end {
	switch {
	case c.Wildcard != nil:
		both := wildcard(b, c.Wildcard)
		both[1].gists = wildGists(b, c.Wildcard, holder)
		return both
	case c.Science != nil:
		var techs []string
		for id := range c.Science.Techs.All() {
			techs = append(techs, b.Tech(id).Name)
		}
		return [2]end{
			{names: names(c.Science.Name, fmt.Sprint(c.Science.FromYear, " Sci.")),
				text: fmt.Sprintf("From %d, pairs with any one technology below.", c.Science.FromYear), picture: science},
			{text: strings.Join(techs, ", ") + ".", picture: science},
		}
	case c.Intel != nil:
		i := intelligence[c.Intel.Effect]
		if c.Intel.Excludes != 0 {
			i.text += " Not " + nations(b, c.Intel.Excludes) + "."
		}
		return [2]end{{names: names(c.Intel.Name), picture: i.picture},
			{text: i.text, gists: []string{i.gist}, picture: i.picture}}
	case c.Deck == board.InvestmentDeck:
		return [2]end{technology(b, b.Tech(c.Techs[0])), technology(b, b.Tech(c.Techs[1]))}
	}
	return [2]end{nation(b.Nation(c.Nations[0])), nation(b.Nation(c.Nations[1]))}
}

func nation(n *board.Nation) end {
	return end{names: names(n.Name), nation: n.ID}
}

func technology(b *board.Board, t *board.Tech) end {
	unit := b.Unit(t.Unit)
	e := end{names: names(t.Name), picture: techPoster(t, unit)}
	switch t.Effect {
	case board.FirstFire:
		e.text = unit.Name + " units fire first, even when attacking."
	case board.FasterMove:
		e.text = fmt.Sprintf("%s units move %d by %s.", unit.Name, t.Value, t.Mode)
	case board.MoreFirepower:
		e.text = firepower(b, t)
	case board.InvasionAction:
		e.text = "All ground units fire in the turn that they land."
	case board.MoreDice:
		e.text = fmt.Sprintf("Over friendly land, %s rolls %d dice a CV at %s units.", unit.Name, t.Value, t.Against)
	case board.Bombing:
		e.text = unit.Name + " over an enemy's main capital may bomb its IND."
		if !b.Regions().China.Empty() { // where one faction produces at a sub-capital (P2.11)
			e.text = unit.Name + " may bomb the IND at an enemy's production centre."
		}
	case board.MoreInvaders:
		e.text = fmt.Sprintf("%d ground units may invade across each coast.", t.Value)
	case board.Atomic:
		e.names = []string{t.Name, fmt.Sprint("Atomic ", t.Value), fmt.Sprint("Atom ", t.Value), fmt.Sprint("A", t.Value)}
		e.text = fmt.Sprintf("%s: stage %d of the bomb, and worth 1 VP.", t.Subtitle, t.Value)
	case board.CopyRevealed:
		e.text = "Pairs with a technology that has been revealed."
	}
	return e
}

func firepower(b *board.Board, t *board.Tech) string {
	var gains []string
	for _, u := range b.Units() {
		if value := t.ValueFor(u.Type); value > 0 {
			gains = append(gains, fmt.Sprintf("%s: hits %s units on 1–%d.", u.Name, t.Against, value))
		}
	}
	return strings.Join(gains, " ")
}

func wildcard(b *board.Board, w *board.Wildcard) [2]end {
	top := end{names: names(w.Name), text: "Remove a rival's influence from one neutral, or else add yours.",
		picture: embassy}
	if w.RemoveOnly {
		top.text = "Remove one of a rival's influence markers from a neutral."
	}
	bottom := end{picture: embassy}
	switch w.Target {
	case board.OwnList, board.RivalList:
		var rows []string
		for _, f := range b.Factions() {
			rows = append(rows, f.Name+": "+nations(b, w.List(f.ID)))
		}
		if bottom.text = strings.Join(rows, "\n"); w.Target == board.RivalList {
			top.text = "Remove a rival's influence from a neutral in that rival's list."
		}
	case board.CommonList:
		bottom.text = nations(b, w.List(b.Factions()[0].ID)) + "."
	case board.NextToFriendly:
		bottom.text = "Any neutral next to land that you control."
	case board.NextToRival:
		bottom.text = "Any neutral next to land that a rival controls."
	case board.AnyNeutral:
		bottom.text = "Any neutral."
	}
	if w.Excludes != 0 {
		bottom.text += " Not " + nations(b, w.Excludes) + "."
	}
	if w.INDCost > 0 {
		bottom.text += fmt.Sprintf(" You lose %d IND.", w.INDCost)
	}
	return [2]end{top, bottom}
}

// wildGists says what a wildcard can do for whoever holds it, if that is known.
func wildGists(b *board.Board, w *board.Wildcard, holder board.FactionID) []string {
	switch {
	case w.RemoveOnly:
		return []string{"Removes a rival's influence", "Removes influence"}
	case w.INDCost > 0 && w.Target == board.AnyNeutral:
		return []string{fmt.Sprintf("Any neutral, for %d IND", w.INDCost)}
	case w.Target == board.AnyNeutral:
		return []string{"Any neutral"}
	case w.Target == board.NextToFriendly:
		return []string{"A neutral next to your land", "A neutral next to you"}
	case w.Target == board.NextToRival:
		return []string{"A neutral next to a rival's land", "A neutral by a rival"}
	case holder == 0 || w.Target == board.RivalList:
		return nil
	}
	list := w.List(holder)
	if list == 0 {
		return []string{"No neutral for you"}
	}
	return []string{nations(b, list), fmt.Sprintf("One of %d neutrals", list.Len())}
}

func nations(b *board.Board, set board.NationSet) string {
	var all []string
	for id := range set.All() {
		all = append(all, b.Nation(id).Name)
	}
	return strings.Join(all, ", ")
}

var intelligence = [...]struct {
	gist, text string
	picture    poster.Poster
}{
	board.SeeUnits:  {"See blocks in one area", "Look at one rival's blocks in one area.", byNight(agent)},
	board.SeeHand:   {"See a rival's hand", "Look at one rival's hand.", byNight(key)},
	board.StealCard: {"Steal a card", "Take a card at random from one rival's hand.", byNight(agent)},
	board.ClearInfluence: {"Clear a rival's influence", "Remove all of one rival's influence from one neutral.",
		byNight(dagger)},
	board.ReduceIND: {"A rival loses 1 IND", "One rival loses 1 IND.", byNight(bomb)},
	board.SeeVault: {"See a rival's vault",
		"Look in one rival's vault. This card may pair with a technology that you find there.", byNight(key)},
	board.SeizeDiplomacy: {"Take a card in play", "Take a diplomacy card that a rival has in play, and use it yourself.",
		byNight(camera)},
	board.Reverse: {"Turn a spy back", "When a rival plays an intelligence card against you, turn it back on them.",
		byNight(agent)},
}
