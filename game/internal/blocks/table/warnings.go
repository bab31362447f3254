package table

import (
	"fmt"
	"slices"
	"strings"

	"triumph/game/internal/blocks/table/pick"
	"triumph/game/internal/blocks/words"
	"triumph/rules"
	"triumph/rules/board"
)

// warnings asks before an action that cannot be undone and is probably a slip, if the settings say to confirm.
type warnings struct {
	*Table
	given map[string]int // the year in which each blunder was last gone through with
}

// mostWarnings is how many fit in one question.
const mostWarnings = 4

// warning is one reason to think again.
type warning struct {
	title, text string
	// key is set for a blunder, which may be meant, and so is asked about only once a year.
	key string
}

// check calls do, at once or when the player has answered whatever an action should be asked.
func (w *warnings) check(a rules.Action, do func()) {
	if !w.b.Settings().Confirm || w.note.Only {
		do()
		return
	}
	f, year := w.view.Pending().Faction, w.view.Date().Year
	key := func(about warning) string { return fmt.Sprint(f, about.key) }
	all := w.losses(a)
	if w.deciding() {
		all = append(all, blunders(w.view, a)...)
	}
	all = slices.DeleteFunc(all, func(about warning) bool { return about.key != "" && w.given[key(about)] == year })
	if len(all) == 0 {
		do()
		return
	}
	texts := []string{all[0].text}
	for _, about := range all[1:min(len(all), mostWarnings)] {
		texts = append(texts, about.title+". "+about.text)
	}
	w.ask(all[0].title, strings.Join(texts, "\n\n"), words.Action(w.view, a)+" anyway", func() {
		if w.given == nil {
			w.given = map[string]int{}
		}
		for _, about := range all {
			w.given[key(about)] = year
		}
		do()
	})
}

// losses lists what an action would throw away. On the public view it rests only on what is public.
func (w *warnings) losses(a rules.Action) (all []warning) {
	add := func(title, text string) {
		if text != "" {
			all = append(all, warning{title: title, text: text})
		}
	}
	switch d := w.view.Pending(); {
	case a.Verb == rules.Pass && words.ForcedDiscards(w.view) > 0:
		add("Cards will be discarded", words.Caution(w.view, a))
	case a.Verb == rules.Move:
		add("Into China", strings.Join(words.Entry(w.view, a), " "))
	case a.Verb == rules.Kamikaze:
		add("A suicide attack", words.Caution(w.view, a))
	case !ends(a):
	case produces(d.Kind), d.Kind == rules.AddStrength:
		add("Something is unspent", words.Caution(w.view, a))
	case d.Kind == rules.MoveBlocks:
		add("Land will be lost", w.landLost())
		add("An islet is too small", w.crowded())
		if w.choice.tree.Of(pick.BlockSpot) != nil && d.Count > 0 {
			add("Nothing has moved", words.Caution(w.view, a))
		}
	case d.Kind == rules.ChooseBattles:
		add("A battle goes unfought", w.unfought())
	}
	return all
}

// ends reports whether an action ends a run of choices. Rolling for recruits ends a movement.
func ends(a rules.Action) bool { return a.Verb == rules.Done || a == rules.Action{Verb: rules.Recruit} }

// crowded names the single islets where the mover has more than one block (P1.41).
func (w *warnings) crowded() string {
	var areas, held board.AreaSet
	for u := range w.view.Blocks() {
		if u.Faction == w.view.Pending().Faction && w.board.Regions().SingleIslets.Has(u.Area) {
			if held.Has(u.Area) {
				areas.Add(u.Area)
			}
			held.Add(u.Area)
		}
	}
	if areas.Empty() {
		return ""
	}
	return "You have more than one block on " + w.words.Areas(areas) + ". All but one are lost when your move ends."
}

// landLost names the areas that the mover holds only by standing in them, and has left (1.14).
func (w *warnings) landLost() string {
	v, f := w.view, w.view.Pending().Faction
	var lost board.AreaSet
	pop, res := 0, 0
	for id := range v.Territory(f).Without(v.Occupied(f)).All() {
		area := w.board.Area(id)
		capital := v.Area(w.board.Nation(area.Nation).Capital)
		if falls := capital.Occupants == board.SetOf(f); v.Nation(area.Nation).Faction != f && !falls {
			lost.Add(id)
			pop, res = pop+area.POP, res+area.RES
		}
	}
	if lost.Empty() {
		return ""
	}
	text := "You have left " + w.words.Areas(lost) +
		" empty. Land that you do not stand in goes back to whoever holds its capital"
	if pop+res > 0 {
		text += ", so you would lose " + words.Economy(pop, res)
	}
	return text + "."
}

// unfought names the battles that are not chosen, though the mover would probably have the better of them.
func (w *warnings) unfought() string {
	v, f := w.view, w.view.Pending().Faction
	var areas board.AreaSet
	for id := range v.Occupied(f).Without(v.Turn().Battles).All() {
		if !v.Area(id).Battle {
			continue
		}
		// In public any battle is asked about, since the odds are a secret.
		if !w.deciding() || w.oldBattles.ticked(id) {
			areas.Add(id)
		}
	}
	if areas.Empty() {
		return ""
	}
	text := "You have not chosen to fight in " + w.words.Areas(areas)
	if w.deciding() {
		text += ", where the odds favour you"
	}
	return text + ". Go back and click an area to give battle there."
}

// sensible reports whether a button that ends a decision deserves to be gold.
func (w *warnings) sensible(a rules.Action) bool {
	v, d := w.view, w.view.Pending()
	own := v.Faction(d.Faction)
	switch {
	case a.Verb == rules.Pass && d.Kind == rules.Govern:
		return own.HandSize <= own.HandLimit
	case a.Verb == rules.Pass && d.Kind == rules.CommitCommand:
		inSeason := func(s pick.Spot) bool { return v.CommandFor(d.Faction, s.Card, 0).Kind == rules.FullTurn }
		return own.Enemies == 0 || !slices.ContainsFunc(w.choice.tree.Of(pick.CardSpot), inSeason)
	case ends(a) && d.Kind == rules.MoveBlocks && d.Count > 0 && w.choice.tree.Of(pick.BlockSpot) != nil:
		return false
	case a.Verb == rules.Pass && d.Kind == rules.AnswerSpy:
		return w.choice.tree.Of(pick.CardSpot) == nil
	}
	return len(w.losses(a)) == 0
}
