package table

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"triumph/game/internal/blocks/odds"
	"triumph/game/internal/blocks/table/pick"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

const (
	topHeight = 60
	yearWidth = 164
	menuWidth = 34
	panelLine = 16
	// roomyPanel is the least width for all of a panel. Larger text leaves less, and the rest is in the Powers tab.
	roomyPanel = 320
	// remote is the chance of 25 VP below which a panel does not mention it.
	remote = 0.005
)

// panels show the year, and how each faction and neutral stands.
type panels struct {
	*Table
	scored *rules.View // that the scores are for
	scores [board.Neutral]odds.Score
	plates [board.Neutral]render.Rect
}

// score returns a faction's likely score in the view on show.
func (pn *panels) score(f board.FactionID) odds.Score {
	if v := pn.shown(); v != pn.scored {
		pn.scored = v
		for _, each := range pn.factions {
			pn.scores[each.ID] = odds.LikelyScore(v, each.ID)
		}
	}
	return pn.scores[f]
}

// build fills the strip along the top of the table.
func (pn *panels) build(r render.Rect) {
	b := pn.b
	r = render.R(r.X+10, r.Y+3, r.W-13, r.H-6)
	pn.buildYear(kit.CutLeft(&r, yearWidth))
	menu := kit.Centered(kit.CutRight(&r, menuWidth), 30, 36)
	b.Button(menu, kit.Button{
		Name: "Menu", Icon: render.SymbolMenu, Kind: render.ButtonQuiet, Tip: "Menu", OnClick: func() { pn.gameMenu(menu) },
	})
	kit.CutLeft(&r, kit.Gap)
	for i, cell := range kit.Columns(r, len(pn.factions), 4) {
		pn.buildFaction(cell, &pn.factions[i])
	}
}

func (pn *panels) buildFaction(r render.Rect, f *board.Faction) {
	b := pn.b
	pn.plates[f.ID] = r
	b.Add(render.Panel{Rect: r, Surface: render.Plate, Accent: render.FactionInk(f.ID)})
	if pn.threat(f.ID) != "" {
		b.Add(
			render.Box{Rect: r, Ink: render.InkDanger, OnPaper: true, Radius: 4, Fade: 0.45},
			render.Box{Rect: r, Ink: render.InkDanger, Radius: 4, Stroke: 2})
	}
	if pn.shown().Pending().Faction == f.ID {
		b.Add(render.Box{Rect: r, Ink: render.InkGold, Radius: 4, Stroke: 1.5})
	}
	panel := kit.Target{Name: "faction/" + f.Key, Label: f.Name, Rect: r}
	glow := pn.choice.offer(&panel, nil, pick.Faction(f.ID))
	if panel.Data == nil {
		panel.OnClick = func() { pn.dock.open(powersTab) }
		b.Target(panel)
	}
	inside := render.R(r.X+9, r.Y+3, r.W-14, r.H-6)
	spare := math.Floor(min(18, max(0, inside.W-340)/5))
	narrow := inside.W < roomyPanel
	if !narrow {
		pn.buildRaces(kit.CutRight(&inside, 54+spare), f.ID)
	}
	pn.buildScore(kit.CutRight(&inside, 72+spare), f.ID)
	pn.buildProduction(kit.CutRight(&inside, 64+spare), f.ID)
	pn.buildName(kit.CutTop(&inside, panelLine+1), f)
	pn.buildTracks(kit.CutTop(&inside, panelLine), f.ID, narrow)
	pn.buildStance(inside, f.ID)
	if panel.Data != nil { // on top, so that the whole panel takes the click
		b.Target(panel)
	}
	if glow != render.NoGlow {
		b.Add(render.Halo{Rect: r, Glow: glow})
	}
}

// about gives part of a faction's panel a tooltip.
func (pn *panels) about(f board.FactionID, part string, r render.Rect, write func() words.Tip) {
	pn.explain("faction/"+pn.board.Faction(f).Key+"/"+part, r, write)
}

func (t *Table) term(key string, lines ...string) func() words.Tip {
	return func() words.Tip {
		about := t.words.AboutTerm(key)
		about.Lines = append(lines, about.Lines...)
		return about
	}
}

// playerOf returns the name of the person who plays a faction, if they gave one.
func (t *Table) playerOf(f board.FactionID) string {
	if seat := t.view.SeatOf(f); t.human(seat) {
		return t.player(seat).Name
	}
	return ""
}

// sideAndPlayer returns "West, Anna", or only the faction's name.
func (t *Table) sideAndPlayer(f board.FactionID) string {
	return strings.TrimSuffix(t.board.Faction(f).Name+", "+t.playerOf(f), ", ")
}

// writeSide writes a faction's name and its player's, and cuts off the room that they took.
func (t *Table) writeSide(r *render.Rect, f board.FactionID) {
	t.write(r, t.board.Faction(f).Name, render.Bold, render.FactionInk(f), 5)
	t.write(r, t.playerOf(f), render.Small, render.InkPlain, 0)
}

func (pn *panels) buildName(r render.Rect, f *board.Faction) {
	b, own := pn.b, pn.shown().Faction(f.ID)
	if own.Enemies != 0 {
		sign := kit.CutRight(&r, 18)
		b.Add(render.Icon{Rect: kit.Centered(sign, 14, 14), Symbol: render.SymbolWar, Ink: render.InkDanger})
		pn.about(f.ID, "wars", sign, func() words.Tip {
			return words.Tip{Title: "At war", Lines: []string{"With " + pn.words.Factions(own.Enemies) + "."}, Rule: "15.22"}
		})
	}
	pn.emblem(&r, f.ID, 16, false)
	pn.writeSide(&r, f.ID)
	if !pn.human(pn.view.SeatOf(f.ID)) {
		b.Add(render.Icon{Rect: kit.Centered(kit.CutLeft(&r, 14), 12, 12), Symbol: render.SymbolComputer,
			Ink: render.InkMuted})
	}
}

// threat says how near a faction is to winning outright, if it is very near.
func (pn *panels) threat(f board.FactionID) string {
	score := pn.shown().Score(f)
	switch {
	case pn.shown().Result().Victory != 0:
	case score.Capitals.Len() == rules.CapitalsToWin-1:
		return "One capital from victory"
	case score.Atomic.Min == rules.AtomicStages:
		return "Has the atomic bomb"
	case pn.score(f).Winning >= 0.5:
		return "Set to win at New Year"
	}
	return ""
}

// buildTracks gives IND, POP and RES, with what limits production underlined. A narrow panel has only that.
func (pn *panels) buildTracks(r render.Rect, id board.FactionID, narrow bool) {
	for _, track := range tracksOf(pn.shown().Faction(id)) {
		if narrow && (!track.limits || r.W < render.SmallBold.Width(track.name+" 00")) {
			continue
		}
		cell := r
		pn.write(&r, track.name, render.Small, render.InkMuted, 2)
		figure := pn.write(&r, strconv.Itoa(track.usable), render.SmallBold, render.InkPlain, 6)
		if track.limits {
			pn.b.Add(render.Box{Rect: render.R(figure.X, figure.Center().Y+6, figure.W, 1.5), Ink: render.InkGold})
		}
		cell.W = r.X - cell.X
		pn.about(id, track.key, cell, func() words.Tip { return words.AboutTrack(pn.view, id, track.key) })
	}
}

// track is a faction's place on one of the three tracks.
type track struct {
	key, name     string
	usable, total int  // they differ under blockade
	limits        bool // it is what holds production down
}

func tracksOf(f rules.Faction) [3]track {
	return [...]track{
		{"ind", "IND", f.IND, f.IND, f.IND == f.Production},
		{"pop", "POP", f.UsablePOP, f.POP, f.UsablePOP == f.Production},
		{"res", "RES", f.UsableRES, f.RES, f.UsableRES == f.Production && f.Enemies != 0},
	}
}

func (pn *panels) buildStance(r render.Rect, id board.FactionID) {
	if threat := pn.threat(id); threat != "" {
		if render.SmallBold.Width(threat) > r.W { // with larger text
			threat = "Near victory"
		}
		pn.b.Label(r, threat, render.SmallBold, render.InkPlain)
		return
	}
	f := pn.shown().Faction(id)
	text, ink := "At peace", render.InkMuted
	switch {
	case f.Passive && pn.view.Pending().Kind != rules.NameActiveAlly:
		text = "Passive Ally this year"
	case f.Enemies.Len() > 1:
		text, ink = "At war with both rivals", render.InkDanger
	case f.Enemies != 0:
		text, ink = "At war with "+pn.words.Faction(f.Enemies.First()), render.InkDanger
	}
	if render.Small.Width(text) > r.W { // with larger text
		text = strings.Join(strings.Fields(text)[:2], " ")
	}
	text, ink = pn.withTalk(r, id, text, ink)
	pn.b.Label(r, text, render.Small, ink)
}

// buildFigure sets a large number over its name.
func (pn *panels) buildFigure(r render.Rect, value int, name string, ink, nameInk render.Ink) {
	pn.b.Aligned(kit.CutTop(&r, 28), strconv.Itoa(value), render.Title, ink, render.Center)
	pn.b.Aligned(kit.CutTop(&r, 14), name, render.Small, nameInk, render.Center)
}

func (pn *panels) buildProduction(r render.Rect, id board.FactionID) {
	pn.about(id, "production", r, func() words.Tip { return words.Production(pn.view, id) })
	pn.buildFigure(r, pn.shown().Faction(id).Production, "production", render.InkPlain, render.InkMuted)
}

func (pn *panels) aboutScore(id board.FactionID) words.Tip {
	score := pn.score(id)
	about := words.LikelyScore(pn.shown(), id, score.Likely, score.Winning)
	about.Lines = append(about.Lines, pn.chitLines(id)...)
	return about
}

// buildScore shows the likely score, on a bar whose end is victory.
func (pn *panels) buildScore(r render.Rect, id board.FactionID) {
	score := pn.score(id)
	pn.about(id, "vp", r, func() words.Tip { return pn.aboutScore(id) })
	name, ink := fmt.Sprintf("of %d VP", rules.PointsToWin), render.InkMuted
	switch {
	case score.Certain:
	case score.Winning >= remote:
		name, ink = fmt.Sprintf("%d VP: %.0f%%", rules.PointsToWin, max(1, min(99, 100*score.Winning))), render.InkWarning
	default:
		name = "likely VP"
	}
	pn.buildFigure(r, score.Likely, name, render.InkGold, ink)
	bar := kit.Centered(kit.CutBottom(&r, 4), r.W-14, 4)
	pn.b.Add(render.Box{Rect: bar, Ink: render.InkShadow, Radius: 2, Fade: 0.4})
	bar.W *= float64(max(0, min(score.Likely, rules.PointsToWin))) / rules.PointsToWin
	pn.b.Add(render.Box{Rect: bar, Ink: render.InkGold, Radius: 2})
}

// buildRaces shows the way to a military and an atomic victory as steps, and the hand.
func (pn *panels) buildRaces(r render.Rect, id board.FactionID) {
	f, score := pn.shown().Faction(id), pn.shown().Score(id)
	row := func(key string, sign render.Symbol, lines ...string) render.Rect {
		line := kit.CutTop(&r, panelLine)
		pn.about(id, key, line, pn.term(key, lines...))
		pn.b.Add(render.Icon{Rect: kit.Centered(kit.CutLeft(&line, 18), 13, 13), Symbol: sign, Ink: render.InkMuted})
		return line
	}
	held := score.Capitals.Len()
	capitals := row("capitals", render.SymbolCapital, fmt.Sprintf("It holds %d of the %d needed.", held,
		rules.CapitalsToWin))
	pn.buildSteps(capitals, rules.Range{Min: held, Max: held}, rules.CapitalsToWin, render.InkDanger)
	stages := fmt.Sprintf("It has %s of the %d stages.", words.Range(score.Atomic), rules.AtomicStages)
	pn.buildSteps(row("atomic", render.SymbolAtom, stages), score.Atomic, rules.AtomicStages, render.InkGood)
	cards := row("hand", render.SymbolCards, fmt.Sprintf("%s in hand. The limit is %d, less %d for the vault.",
		words.Count(f.HandSize, "card"), pn.board.Faction(id).HandLimit, f.VaultSize))
	ink := render.InkPlain
	if f.HandSize > f.HandLimit {
		ink = render.InkWarning
	}
	pn.write(&cards, strconv.Itoa(f.HandSize), render.SmallBold, ink, 0)
	pn.write(&cards, fmt.Sprint("/", f.HandLimit), render.Small, render.InkMuted, 0)
}

// buildSteps draws a row of boxes: full for those taken, and half full for those that may have been in secret.
func (t *Table) buildSteps(r render.Rect, taken rules.Range, steps int, ink render.Ink) {
	for i, cell := range kit.Columns(kit.Centered(r, r.W, 10), steps, 2) {
		switch {
		case i < taken.Min:
			t.b.Add(render.Box{Rect: cell, Ink: ink, Radius: 2})
		case i < taken.Max:
			t.b.Add(render.Box{Rect: cell, Ink: ink, Radius: 2, Stroke: 1}, render.Box{Rect: cell.Inset(3), Ink: ink, Fade: 0.4})
		default:
			t.b.Add(render.Box{Rect: cell, Ink: render.InkMuted, Radius: 2, Stroke: 1, Fade: 0.35})
		}
	}
}
