package table

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"triumph/game/internal/blocks/table/pick"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

// panels show the year, and how each faction and neutral stands.
type panels struct{ *Table }

var phases = []struct {
	phase      rules.Phase
	name, rule string
}{
	{rules.ProductionPhase, "Production", "7.2"}, {rules.GovernmentPhase, "Government", "7.3"}, {rules.SpringPhase, "Spring", "10.0"},
	{rules.SummerPhase, "Summer", "10.0"}, {rules.FallPhase, "Fall", "10.0"}, {rules.WinterPhase, "Winter", "10.4"},
}

// buildYear shows where the year stands, and the orders of play.
func (pn *panels) buildYear(r render.Rect) {
	b, date := pn.b, either(pn.stage.watching, pn.stage.beat().Date, pn.view.Date())
	kit.CutLeft(&r, 12)
	menu := kit.CutRight(&r, 92).Inset(2)
	b.Button(menu, kit.Button{Label: "Menu", Icon: render.SymbolMenu, Kind: render.ButtonQuiet, OnClick: func() { pn.gameMenu(menu) }})
	b.Key("?", pn.links.Keys)
	b.Key("Ctrl+S", pn.links.SaveAs)

	pn.explain("year", pn.write(&r, strconv.Itoa(date.Year), render.Heading, render.InkGold, 14), func() words.Tip {
		return words.Tip{Title: words.When(date), Lines: []string{fmt.Sprintf("If nobody has won sooner, the game ends after %d.", pn.view.LastYear())}, Rule: "6.0"}
	})
	for _, p := range phases {
		cell, now := kit.CutLeft(&r, math.Ceil(render.SmallBold.Width(p.name))+18), p.phase == date.Phase
		b.Row(kit.Target{Name: "phase/" + p.name, Rect: kit.Centered(cell, cell.W, 22), OnClick: func() { pn.openRule(p.rule) }}, now)
		b.Aligned(cell, p.name, either(now, render.SmallBold, render.Small), either(now, render.InkGold, either(p.phase < date.Phase, render.InkMuted, render.InkPlain)), render.Center)
	}
	kit.CutLeft(&r, 22)
	pn.buildTurnOrder(&r)
	kit.CutLeft(&r, 14)
	switch d := pn.view.Pending(); {
	case d.Kind == rules.Govern || d.Kind == rules.CommitCommand:
		pn.write(&r, fmt.Sprintf("Passes in a row: %d of %d", d.Count, len(pn.view.TurnOrder())), render.Small, render.InkPlain, 0)
	case pn.view.CommandOrder() != nil:
		pn.buildCommandOrder(r)
	}
}

func (pn *panels) buildTurnOrder(r *render.Rect) {
	if pn.view.Date().Phase == rules.SetupPhase {
		pn.write(r, "Setting up", render.SmallBold, render.InkGold, 0)
		return
	}
	start := *r
	pn.write(r, "Turn order", render.Small, render.InkMuted, 8)
	for _, f := range pn.view.TurnOrder() {
		pn.emblem(r, f, 18, false)
		pn.write(r, pn.board.Faction(f).Name, render.SmallBold, render.FactionInk(f), 4)
		own := pn.view.Faction(f)
		if own.Passive && pn.view.Pending().Kind != rules.NameActiveAlly {
			pn.write(r, "passive", render.Small, render.InkMuted, 4)
		}
		switch {
		case pn.view.Date().Phase == rules.GovernmentPhase && own.HandSize > own.HandLimit:
			pn.write(r, fmt.Sprintf("%d over", own.HandSize-own.HandLimit), render.Small, render.InkWarning, 4)
		case pn.view.Stage() == rules.CommandStage && own.CommittedSize > 0:
			pn.write(r, "committed", render.Small, render.InkGold, 4)
		}
		kit.CutLeft(r, 4)
	}
	start.W = r.X - start.X
	pn.explain("turn-order", start, func() words.Tip { return words.AboutTerm("turn-order") })
}

func (pn *panels) buildCommandOrder(r render.Rect) {
	start := r
	pn.write(&r, "Command", render.Small, render.InkMuted, 8)
	for _, c := range pn.view.CommandOrder() {
		text := strconv.Itoa(c.Moves)
		switch {
		case c.Kind == 0:
			text = "bluff"
		case c.Kind == rules.EmergencyTurn:
			text = "emerg. " + text
		case c.Card != 0:
			text = string(pn.board.Card(c.Card).Priority) + text
		}
		now := pn.view.Turn().Faction == c.Faction
		pn.emblem(&r, c.Faction, 18, c.Done && !now)
		pn.write(&r, text, either(now, render.SmallBold, render.Small), either(now, render.InkGold, either(c.Done, render.InkMuted, render.InkPlain)), 10)
	}
	start.W = r.X - start.X
	pn.explain("command-order", start, func() words.Tip { return words.AboutTerm("command-order") })
}

func (pn *panels) buildFactions(r render.Rect) {
	r = render.R(r.X+6, r.Y, r.W-12, r.H-2)
	for i, cell := range kit.Columns(r, len(pn.board.Factions()), 6) {
		pn.buildFaction(cell, &pn.board.Factions()[i])
	}
}

// figure is one number on a faction's panel.
type figure struct {
	key, label, value string
	icon              render.Symbol
	ink               render.Ink
	about             func() words.Tip
}

func (pn *panels) buildFaction(r render.Rect, f *board.Faction) {
	b, name := pn.b, "faction/"+f.Key
	b.Add(render.Panel{Rect: r, Surface: render.Plate, Accent: render.FactionInk(f.ID)})
	if pn.shown().Pending().Faction == f.ID {
		b.Add(render.Box{Rect: r, Ink: render.InkGold, Radius: 4, Stroke: 1.5})
	}
	panel := kit.Target{Name: name, Label: f.Name, Rect: r}
	glow := pn.choice.offer(&panel, nil, pick.Faction(f.ID))
	if panel.Data == nil {
		panel.OnClick = func() { pn.dock.open(powersTab) }
		b.Target(panel)
	}
	inside := render.R(r.X+10, r.Y+3, r.W-18, r.H-6)
	pn.emblem(&inside, f.ID, 32, false)
	kit.CutLeft(&inside, 3)
	upper := kit.CutTop(&inside, inside.H/2)
	pn.write(&upper, f.Name, render.Bold, render.FactionInk(f.ID), 4)
	if !pn.human(pn.view.SeatOf(f.ID)) {
		b.Add(render.Icon{Rect: kit.Centered(kit.CutLeft(&upper, 14), 14, 14), Symbol: render.SymbolComputer, Ink: render.InkMuted})
	}
	kit.CutLeft(&upper, 6)
	pn.buildFigures(name, upper, pn.economy(f.ID))
	pn.buildFigures(name, inside, pn.holdings(f.ID))
	if panel.Data != nil { // on top, so that the whole panel takes the click
		b.Target(panel)
	}
	if glow != render.NoGlow {
		b.Add(render.Halo{Rect: r, Glow: glow})
	}
}

// buildFigures spreads figures evenly along a row.
func (pn *panels) buildFigures(panel string, r render.Rect, figures []figure) {
	width := func(f figure) float64 {
		return either(f.icon != 0, 17.0, 0) + either(f.label != "", math.Ceil(render.Small.Width(f.label))+3, 0) + math.Ceil(render.SmallBold.Width(f.value))
	}
	spare := r.W
	for _, f := range figures {
		spare -= width(f)
	}
	gap := math.Floor(max(0, min(spare/float64(len(figures)-1), 30)))
	for _, f := range figures {
		cell := kit.CutLeft(&r, width(f))
		kit.CutLeft(&r, gap)
		pn.explain(panel+"/"+f.key, cell, f.about)
		if f.icon != 0 {
			pn.b.Add(render.Icon{Rect: kit.Centered(kit.CutLeft(&cell, 17), 14, 14).Move(render.Pt(-2, 0)), Symbol: f.icon, Ink: either(f.ink == render.InkDanger, f.ink, render.InkMuted)})
		}
		if f.label != "" {
			pn.write(&cell, f.label, render.Small, render.InkMuted, 3)
		}
		if f.ink == render.InkPlain && (f.value == "0" || strings.HasPrefix(f.value, "0/")) {
			pn.write(&cell, f.value, render.Small, render.InkMuted, 0)
			continue
		}
		box := pn.write(&cell, f.value, render.SmallBold, f.ink, 0)
		if f.ink == render.InkWarning { // underlined too, so that it does not rest on colour
			pn.b.Add(render.Box{Rect: render.R(box.X, box.Center().Y+7, box.W, 1.5), Ink: f.ink})
		}
	}
}

func term(key string, lines ...string) func() words.Tip {
	return func() words.Tip {
		about := words.AboutTerm(key)
		about.Lines = append(lines, about.Lines...)
		return about
	}
}

// economy lists a faction's tracks, with the one that limits production marked, and its score.
func (pn *panels) economy(id board.FactionID) []figure {
	f, score := pn.shown().Faction(id), pn.shown().Score(id)
	track := func(key, label string, usable, total int, binds bool) figure {
		return figure{
			key: key, label: label, value: either(usable == total, strconv.Itoa(total), fmt.Sprintf("%d/%d", usable, total)),
			ink: either(binds && usable == f.Production, render.InkWarning, render.InkPlain),
			about: func() words.Tip {
				return term(key, words.Production(pn.view, id).Lines...)()
			},
		}
	}
	return []figure{
		track("ind", "IND", f.IND, f.IND, true), track("pop", "POP", f.UsablePOP, f.POP, true), track("res", "RES", f.UsableRES, f.RES, f.Enemies != 0),
		{key: "production", label: "Prod.", value: strconv.Itoa(f.Production), ink: render.InkGold, about: func() words.Tip { return words.Production(pn.view, id) }},
		{
			key: "vp", icon: render.SymbolStar, value: fmt.Sprintf("%s/%d", words.Range(score.Total), rules.PointsToWin),
			ink: either(score.Total.Max >= rules.PointsToWin, render.InkDanger, render.InkGold), about: func() words.Tip { return words.Score(pn.view, id) },
		},
	}
}

func (pn *panels) holdings(id board.FactionID) []figure {
	f, score := pn.shown().Faction(id), pn.shown().Score(id)
	figures := []figure{
		{key: "factory-cost", icon: render.SymbolIndustry, value: strconv.Itoa(f.FactoryCost), about: term("factory-cost", fmt.Sprintf("IND has risen %d of %d times this year.", f.Raised, rules.RisesPerYear))},
		{
			key: "hand", icon: render.SymbolCards, value: fmt.Sprintf("%d/%d", f.HandSize, f.HandLimit), ink: either(f.HandSize > f.HandLimit, render.InkWarning, render.InkPlain),
			about: term("hand", fmt.Sprintf("%s in hand. The limit is %d, less %d for the vault.", words.Count(f.HandSize, "card"), pn.board.Faction(id).HandLimit, f.VaultSize)),
		},
		{key: "vault", icon: render.SymbolLock, value: strconv.Itoa(f.VaultSize), about: term("vault")},
		{key: "technologies", icon: render.SymbolFlask, value: strconv.Itoa(f.Revealed.Len()), about: func() words.Tip {
			return words.Tip{Title: "Technologies", Lines: []string{either(f.Revealed == 0, "None is revealed.", pn.words.Techs(f.Revealed)+".")}, Rule: "9.2"}
		}},
		{
			key: "capitals", icon: render.SymbolCapital, value: fmt.Sprintf("%d/%d", score.Capitals.Len(), rules.CapitalsToWin),
			ink: either(score.Capitals.Empty(), render.InkPlain, render.InkDanger), about: term("capitals"),
		},
		{key: "atomic", icon: render.SymbolAtom, value: fmt.Sprintf("%s/%d", words.Range(score.Atomic), rules.AtomicStages), about: term("atomic")},
		{key: "dividends", icon: render.SymbolPeace, value: strconv.Itoa(f.Dividends), about: term("dividends")},
	}
	if f.Enemies == 0 {
		return figures
	}
	enemies := either(f.Enemies.Len() > 1, "both", pn.board.Faction(f.Enemies.First()).Name)
	return append(figures, figure{key: "wars", icon: render.SymbolWar, value: enemies, ink: render.InkDanger, about: func() words.Tip {
		return words.Tip{Title: "At war", Lines: []string{"With " + pn.words.Factions(f.Enemies) + "."}, Rule: "15.22"}
	}})
}
