package table

import (
	"slices"
	"strings"

	"triumph/game/internal/blocks/words"
	"triumph/game/internal/english"
	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules/board"
)

// withTalk adds a faction's mood and deals to the line of its panel that tells its wars, and lets that line open the talk.
func (pn *panels) withTalk(r render.Rect, id board.FactionID, stance string, ink render.Ink) (string, render.Ink) {
	of := pn.match.SeatOf(match.Side(id))
	regard := pn.seat.Regard(of)
	if len(regard.Lines) == 0 {
		return stance, ink
	}
	name := "faction/" + pn.board.Faction(id).Key + "/attitude"
	pn.b.Target(kit.Target{Name: name, Rect: r, OnClick: func() { pn.seat.OpenTalk(of) }})
	pn.tips.offer(pn.b, name, func() tip { return tip{Tip: words.Tip{Title: stance, Lines: regard.Lines}} })

	f, fact := pn.shown().Faction(id), regard.Deal
	if regard.Mood == "" && (fact == "" || f.Passive || f.Enemies != 0) {
		return stance, ink
	}
	short, _, _ := strings.Cut(fact, " ")
	switch {
	case f.Passive:
		fact, short = "Passive Ally", "passive"
	case f.Enemies != 0:
		fact, short = strings.ToLower(stance[:1])+stance[1:], "at war"
	}
	toward := regard.Mood
	if toward != "" {
		toward += " toward you"
	}
	for _, parts := range [][]string{{toward, fact}, {regard.Mood, fact}, {regard.Mood, short}} {
		line := strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
		if render.Small.Width(line) <= r.W {
			return english.Capital(line), regard.Ink
		}
	}
	return english.Capital(short), regard.Ink
}
