package cards

import (
	"fmt"
	"strings"

	"triumph/render/internal/art"
	"triumph/rules/board"
)

// end is what one end of a card says and shows.
type end struct {
	names   []string // the title, then shorter forms of it
	text    string
	nation  board.NationID
	picture art.Picture
}

// shortNames are for cards that are partly covered, longest first.
var shortNames = map[string][]string{
	"Czechoslovakia": {"Czech.", "Cze"}, "Latin America": {"Lat. Am.", "LAm"}, "Low Countries": {"Low C.", "Low"},
	"Baltic States": {"Baltic", "Balt"}, "Yugoslavia": {"Yugo.", "Yug"}, "Afghanistan": {"Afghan.", "Afg"},
	"AirDefense Radar": {"Air Radar", "Air Rdr"}, "Naval Radar": {"Nav Rdr"}, "Heavy Bombers": {"Hvy Bomb", "Hvy Bmr"},
	"Heavy Tanks": {"Hvy Tank", "Hvy Tnk"}, "Motorized Infantry": {"Motor. Inf.", "Mot Inf"},
	"Precision Bombsight": {"Bomb sight", "Bmb sight"}, "Rocket Artillery": {"Rocket Art.", "Rkt Art"},
	"Industrial Espionage": {"Ind. Espion.", "Ind Esp"}, "Birds of a Feather": {"Birds"}, "Brothers in Arms": {"Bros. Arms"},
	"Fear & Loathing": {"Fear"}, "Ties That Bind": {"Ties Bind"}, "Ethnic Ties": {"Eth. Ties"}, "Foreign Aid": {"Aid"},
	"Double Agent": {"Dbl Agent", "Dbl Agt"}, "Code Break": {"Code"},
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
func ends(b *board.Board, c *board.Card) [2]end {
	switch {
	case c.Wildcard != nil:
		return wildcard(b, c.Wildcard)
	case c.Science != nil:
		var techs []string
		for id := range c.Science.Techs.All() {
			techs = append(techs, b.Tech(id).Name)
		}
		return [2]end{
			{names: names(c.Science.Name, fmt.Sprint(c.Science.FromYear, " Sci.")), text: fmt.Sprintf("From %d, pairs with any one technology below.", c.Science.FromYear), picture: art.Flask},
			{text: strings.Join(techs, ", ") + ".", picture: art.Flask},
		}
	case c.Intel != nil:
		i := intelligence[c.Intel.Effect]
		return [2]end{{names: names(c.Intel.Name), picture: i.picture}, {text: i.text, picture: i.picture}}
	case c.Deck == board.InvestmentDeck:
		return [2]end{technology(b, b.Tech(c.Techs[0])), technology(b, b.Tech(c.Techs[1]))}
	}
	return [2]end{nation(b.Nation(c.Nations[0])), nation(b.Nation(c.Nations[1]))}
}

func nation(n *board.Nation) end {
	return end{names: names(n.Name), nation: n.ID, text: fmt.Sprintf("%d POP\n%d RES", n.POP, n.RES)}
}

func technology(b *board.Board, t *board.Tech) end {
	e := end{names: names(t.Name), picture: techPictures[t.Key]}
	unit := b.Unit(t.Unit)
	if e.picture == nil {
		e.picture = art.Unit(unit.Key)
	}
	switch t.Effect {
	case board.FirstFire:
		e.text = unit.Name + " units gain FirstFire."
	case board.FasterMove:
		e.text = fmt.Sprintf("%s units move %d by %s.", unit.Name, t.Value, t.Mode)
	case board.MoreFirepower:
		e.text = fmt.Sprintf("%s units hit a %s on 1 to %d.", unit.Name, t.Against, t.Value)
	case board.MoreDice:
		e.text = fmt.Sprintf("Over friendly land, %s rolls %d dice a CV at %s units.", unit.Name, t.Value, t.Against)
	case board.Bombing:
		e.text = unit.Name + " over an enemy's main capital may bomb its IND."
	case board.MoreInvaders:
		e.text = fmt.Sprintf("%d ground units may invade across each coast.", t.Value)
	case board.Atomic:
		e.names = []string{t.Name, fmt.Sprint("Atomic ", t.Value), fmt.Sprint("Atom ", t.Value), fmt.Sprint("A", t.Value)}
		e.text, e.picture = fmt.Sprintf("%s: stage %d of the bomb. 1 VP.", t.Subtitle, t.Value), art.Atom
	case board.CopyRevealed:
		e.text = "Pairs with a technology that has been revealed."
	}
	return e
}

func wildcard(b *board.Board, w *board.Wildcard) [2]end {
	top := end{names: names(w.Name), text: "Remove a rival's influence from one neutral, or else add yours.", picture: quill}
	if w.RemoveOnly {
		top.text = "Remove one of a rival's influence markers from a neutral."
	}
	bottom := end{picture: treaty}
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

func nations(b *board.Board, set board.NationSet) string {
	var all []string
	for id := range set.All() {
		all = append(all, b.Nation(id).Name)
	}
	return strings.Join(all, ", ")
}

var intelligence = [...]struct {
	text    string
	picture art.Picture
}{
	board.SeeUnits:       {"Look at one rival's blocks in one area.", agent},
	board.SeeHand:        {"Look at one rival's hand.", key},
	board.StealCard:      {"Take a card at random from one rival's hand.", agent},
	board.ClearInfluence: {"Remove all of one rival's influence from one neutral, but not the USA.", dagger},
	board.ReduceIND:      {"One rival loses 1 IND.", bomb},
	board.SeeVault:       {"Look in one rival's vault. This card may pair with a technology that you find there.", key},
	board.Reverse:        {"When a rival plays an intelligence card against you, turn it back on them.", agent},
}

var techPictures = map[string]art.Picture{
	"air-defense-radar": art.Symbol{
		Fill:  "M 4 6 C 0 15 9 22 17 18 M 8 18 L 4.5 23.5 13.5 23.5 11 18 O 14 8.5 1.5",
		Lines: "M 10 12.5 L 14 8.5 M 15.5 4.3 Q 18.5 5 18.5 8.3 M 16.3 1 Q 22 2 22 8.3", Width: 1.4,
	},
	"naval-radar": art.Unit("fleet"), "sonar": art.Unit("submarine"), "lsts": art.Unit("landing-ship"),
	"heavy-bombers": art.Unit("bomber"), "jets": art.Unit("jet"), "motorized-infantry": art.Unit("lorry"),
	"rocket-artillery": art.Unit("rockets"), "precision-bombsight": art.Target,
	"industrial-espionage": art.Symbol{
		Fill:  "M 1 7.5 L 7 7.5 8.5 4.5 15.5 4.5 17 7.5 23 7.5 23 20.5 1 20.5 R 2.5 5 3 1.6 O 12 13.5 2.8",
		Holes: "O 12 13.5 4.8 R 19 9.3 2.4 1.6",
	},
}

var (
	quill  = art.Symbol{Fill: "M 22.5 1 C 12 2 6.5 9 6.3 17 C 11 17 14 15.5 16 13 L 13.5 12.5 18.5 10 16.5 9.3 20.3 7 Q 22 4 22.5 1", Lines: "M 8 15 L 3.5 22 M 7 22.3 Q 10 19.5 12 21.5 Q 14 23.5 19 21", Width: 1.2}
	treaty = art.Symbol{Lines: "M 13 21 L 4 21 4 2 18 2 18 11 M 7.5 6.5 L 14.5 6.5 M 7.5 10 L 14.5 10 M 7.5 13.5 L 11 13.5", Fill: "O 17.5 16 3.6 M 15.3 18 L 14.5 23.8 17.5 22 20.5 23.8 19.7 18", Width: 1.4}
	agent  = art.Symbol{Fill: "M 6.5 7.5 L 8 1.5 12 2.5 16 1.5 17.5 7.5 M 2 9.8 Q 12 6.2 22 9.8 Q 12 11.4 2 9.8 O 9.2 13.2 1.9 O 14.8 13.2 1.9 R 10 12.2 4 1 M 1.5 23 L 4.8 18.8 3.5 15 12 20 20.5 15 19.2 18.8 22.5 23"}
	key    = art.Symbol{Lines: "O 6.5 12 4.2 M 11 12 L 22.5 12 M 21.5 12 L 21.5 16.5 M 17.5 12 L 17.5 15.5", Width: 2.2}
	dagger = art.Symbol{Fill: "M 9.6 9 L 14.4 9 14 18 12 23.5 10 18 R 6.5 6.4 11 2 R 10.8 2 2.4 5 O 12 2 1.9"}
	bomb   = art.Symbol{Fill: "O 9.5 15 7.8 M 12.5 8 L 15 5.5 18.5 9 16 11.5", Lines: "M 17 7 L 19.5 4.5 M 21.5 2.5 L 22.8 1.2 M 19 2.2 L 19 0.8 M 22 5 L 23.3 5", Width: 1.3}
)
