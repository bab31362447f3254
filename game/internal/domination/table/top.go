package table

import (
	"fmt"
	"slices"
	"strconv"

	"triumph/game/internal/domination"
	"triumph/game/internal/domination/rules"
	"triumph/game/internal/domination/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
)

// buildTop adds the year track, both teams' scores, the join tracks and the menu.
func (t *Table) buildTop(r render.Rect) {
	b := t.b
	b.Panel(r, render.Wood)
	r = r.Inset(4)
	t.seat.BuildMenuButton(&r)
	t.buildYears(kit.CutLeft(&r, 132))
	if t.view.Scenario.Joining {
		t.buildTracks(kit.CutRight(&r, 124))
	}
	for team, room := range kit.Columns(r, 2, 6) {
		t.buildTeam(room, rules.Team(team))
	}
}

func (t *Table) buildYears(r render.Rect) {
	b, s := t.b, &t.view.State
	r = render.R(r.X+6, r.Y, r.W-14, r.H)
	title := kit.CutTop(&r, 32)
	b.Tip("year", title, fmt.Sprintf("The %s phase. Victory is checked at the end of each year, and %d is the last.",
		domination.Phase(s.Step), s.Scenario.LastYear))
	b.Label(kit.CutLeft(&title, 62), strconv.Itoa(s.Year), render.Title, render.InkGold)
	b.Label(title, "to "+strconv.Itoa(s.Scenario.LastYear), render.Small, render.InkMuted)
	for _, year := range t.board.Years {
		if year.Year < s.Scenario.FirstYear || year.Year > s.Scenario.LastYear {
			continue
		}
		slot := kit.CutLeft(&r, 17)
		token := emblem(rules.Nation(year.First), slot.Center(), 14)
		token.Dull = year.Year < s.Year
		if year.Year == s.Year {
			token.Glow = render.GlowSelected
		}
		b.Add(token)
		b.Tip(fmt.Sprint("year/", year.Year), slot, t.words.AboutYear(year))
	}
}

func (t *Table) buildTracks(r render.Rect) {
	b := t.b
	kit.CutLeft(&r, 8)
	for p := range rules.Allies.Powers().All() {
		n, row := t.board.AllyOf(p), kit.CutTop(&r, 26)
		facts, steps := &t.board.Nations[n], int(t.view.Track[n])
		b.Tip("track/"+facts.ID, row, t.words.AboutAlly(&t.view.State, n))
		b.Label(kit.CutLeft(&row, 42), facts.Name, render.SmallBold, render.SideInk(sideOf(n)))
		if steps >= facts.JoinSteps {
			b.Label(row, "at war", render.Small, render.InkPlain)
			continue
		}
		for i := range facts.JoinSteps {
			box := render.Box{Rect: kit.Centered(kit.CutLeft(&row, 17), 13, 13), Ink: render.SideInk(sideOf(n)), Radius: 2}
			if i >= steps {
				box.Stroke = 1.5
			}
			b.Add(box)
		}
	}
}

// buildTeam shows a team's total against what it needs, and its two powers.
func (t *Table) buildTeam(r render.Rect, team rules.Team) {
	b, s := t.b, &t.view.State
	b.Add(render.Panel{Rect: r, Surface: render.Plate})
	if slices.Contains(t.seat.Note().Things, "team "+t.board.Teams[team].ID) {
		b.Add(render.Halo{Rect: r, Glow: render.GlowHint})
	}
	r = r.Inset(4)
	score := kit.CutLeft(&r, min(136, r.W*0.34))
	b.Tip("team/"+t.board.Teams[team].ID, score, t.words.AboutTeam(s, team))
	total, needed, ink := s.Total(team), s.Threshold(team), render.InkPlain
	goal := fmt.Sprint("of ", needed)
	switch {
	case s.Scenario.ByPoints:
		goal, needed = "points", total+s.Total(team.Other())
	case s.Mode.Solo && team == rules.Allies:
		// Points decide nothing for the solo player.
		total, needed = s.Conquered()
		goal = fmt.Sprintf("of %d areas", needed)
	case total >= needed-2:
		ink = render.InkWarning
	}
	bar := kit.CutBottom(&score, 7)
	bar.X, bar.W = bar.X+2, bar.W-10
	b.Add(render.Box{Rect: bar, Ink: render.InkShadow, Fade: 0.4, Radius: 3})
	if total > 0 {
		bar.W *= min(1, float64(total)/float64(needed))
		b.Add(render.Box{Rect: bar, Ink: render.InkGold, Radius: 3})
	}
	b.Aligned(kit.CutLeft(&score, 42), strconv.Itoa(total), render.Title, ink, render.Center)
	b.Label(kit.CutTop(&score, 18), t.board.Teams[team].Name, render.Bold, render.InkGold)
	b.Label(score, goal, render.Small, ink)
	for i, room := range kit.Columns(r, 2, 2) {
		t.buildPower(room, rules.Power(team).After(2*i))
	}
}

func (t *Table) buildPower(r render.Rect, p rules.Power) {
	b, s, side := t.b, &t.view.State, &t.view.Sides[p]
	player := ""
	for _, seat := range s.Mode.Seats {
		if seat.Has(p) {
			player = t.seat.PlayedBy(domination.SeatOf(seat))
		}
	}
	b.Tip("plate/"+t.board.Nations[p].ID, r, player+t.words.AboutPower(s, p))
	if s.Actor == p {
		b.Add(render.Box{Rect: r, Ink: render.InkGold, Stroke: 1.5, Radius: 4})
	}
	r = render.R(r.X+3, r.Y+1, r.W-8, r.H-2)
	first := kit.CutTop(&r, 23)
	b.Add(emblem(rules.Nation(p), kit.CutLeft(&first, 24).Center(), 20))
	name := t.board.Nations[p].Name
	b.Label(kit.CutLeft(&first, render.SmallBold.Width(name)+6), name, render.SmallBold, inkOf(p))
	b.Label(first, strconv.Itoa(s.Score(p).Total()), render.Bold, render.InkPlain)

	status := words.Count(s.HandSize(p), "card")
	if side.Passed {
		status = "passed"
	} else if s.Step == rules.Drafting {
		status = fmt.Sprint(s.HandSize(p), " kept")
	}
	kit.CutLeft(&r, 3)
	b.Label(kit.CutLeft(&r, render.Small.Width(status)+6), status, render.Small, render.InkMuted)
	if change := s.Modifier(p); change != 0 {
		b.Label(kit.CutLeft(&r, 20), fmt.Sprintf("%+d", change), render.SmallBold, render.InkWarning)
	}
	for _, mark := range []struct {
		on     bool
		symbol render.Symbol
	}{
		{side.Saved != rules.NoCard, render.SymbolDot}, {side.Research.Len() > 0, render.SymbolFlask},
		{side.Lent.Len()+s.Hands[p].Reserve.Len() > 0, render.SymbolLock},
	} {
		if mark.on && r.W >= 14 {
			b.Add(render.Icon{Rect: kit.Centered(kit.CutLeft(&r, 16), 14, 14), Symbol: mark.symbol, Ink: render.InkGold})
		}
	}
}
