package table

import (
	"triumph/game/internal/cataclysm/rules"
	"triumph/game/internal/cataclysm/words"
	"triumph/game/internal/english"
	"triumph/game/internal/ui/kit"
	"triumph/render"
)

// headline returns the front page for an event. It has no title if the event earns none.
func (st *story) headline(e *rules.Event) kit.Headline {
	who, where := english.Capital(st.words.Power(e.Power)), english.Capital(st.words.Area(e.Area))
	page := func(title string, subject render.Subject, more string) kit.Headline {
		h := kit.Headline{Kicker: "Extra", Title: title, Subject: subject, Ink: render.InkGold}
		if h.Text = st.words.Event(*e).Text + more; e.Power != rules.Nobody {
			h.Ink = inkOf(e.Power)
		}
		return h
	}
	switch e.Kind {
	case rules.TurnBegan:
		return st.frontPage(e.N)
	case rules.WarBegan:
		return page(who+" goes to war", render.Offensive, "")
	case rules.Allied:
		return page("A pact is signed", render.Treaty, " They share their interests, their ground and their wars.")
	case rules.AllianceBroken:
		return page(who+" stands alone", render.BrokenTreaty, "")
	case rules.PeaceMade:
		return page("Armistice", render.Peacetime, " Each keeps what it holds.")
	case rules.Collapsed:
		return page(who+" in turmoil", render.BurningCity, " It is wavering again, and weaker for this turn.")
	case rules.Surrendered:
		return page(who+" surrenders", render.WhiteFlag, " It is out of the game.")
	case rules.CivilWarBegan:
		return page(where+" in flames", render.BurningCity, " Any power that can reach it may send aid.")
	}
	switch {
	case e.Kind == rules.Escalated && rules.Commitment(e.N) == rules.Mobilization:
		return page(who+" mobilizes", render.Convoys, " It may now go to war.")
	case e.Kind == rules.WarSpread && rules.WarStatus(e.N) == rules.GlobalWar:
		return page("The world at war", render.Offensive, " The game ends as soon as nobody is left fighting.")
	case e.Kind == rules.ControlGained && st.board.Areas[e.Area].Capital && e.Cause == rules.ByConquest && !e.OK:
		return page(where+" falls", render.BurningCity, "")
	case e.Kind == rules.RuleChanged && e.Rule == rules.StatusQuoRule:
		return page("The old order ends", render.BrokenTreaty, "")
	case e.Kind == rules.Attacked && e.M == 1:
		return page("The atomic bomb", render.Laboratory, "")
	}
	return kit.Headline{}
}

// frontPage opens a turn with how the ideologies stand.
func (st *story) frontPage(year int) kit.Headline {
	s := st.s
	h := kit.Headline{
		Kicker: words.Years(year), Title: "An uneasy peace", Subject: render.Peacetime, Ink: render.InkGold,
		Text: st.words.Standings(s),
	}
	if len(wars(s)) > 0 {
		h.Title, h.Subject = "The war goes on", render.Offensive
	}
	return h
}
