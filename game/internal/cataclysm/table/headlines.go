package table

import (
	"cmp"
	"slices"

	"triumph/game/internal/cataclysm/rules"
	"triumph/game/internal/cataclysm/words"
	"triumph/game/internal/english"
	"triumph/game/internal/ui/kit"
	"triumph/render"
)

// An article is an event that makes the news.
type article struct {
	kit.Headline
	weight int // against other news
	index  int // of the event
	year   int
}

// report returns the news of an event. It has no title if the event earns none.
func report(b *rules.Board, e *rules.Event) article {
	w := words.New(b)
	who, where := english.Capital(w.Power(e.Power)), english.Capital(w.Area(e.Area))
	page := func(weight int, title string, subject render.Subject, more string) article {
		h := kit.Headline{Kicker: "Extra", Title: title, Subject: subject, Ink: render.InkGold}
		if h.Text = w.Event(*e).Text + more; e.Power != rules.Nobody {
			h.Ink = inkOf(e.Power)
		}
		return article{Headline: h, weight: weight}
	}
	switch e.Kind {
	case rules.WarBegan:
		return page(8, who+" goes to war with "+w.Power(e.Other), render.Offensive, "")
	case rules.Allied:
		return page(4, "A pact is signed", render.Treaty, " They share their interests, their ground and their wars.")
	case rules.AllianceBroken:
		return page(2, who+" stands alone", render.BrokenTreaty, "")
	case rules.PeaceMade:
		return page(6, "Armistice", render.Peacetime, " Each keeps what it holds.")
	case rules.Collapsed:
		return page(3, who+" in turmoil", render.Uprising, " It is wavering again, and weaker for this turn.")
	case rules.Surrendered:
		return page(10, who+" surrenders", render.WhiteFlag, " It is out of the game.")
	case rules.CivilWarBegan:
		return page(2, where+" in flames", render.BurningCity, " Any power that can reach it may send aid.")
	}
	switch {
	case e.Kind == rules.Escalated && rules.Commitment(e.N) == rules.Mobilization:
		return page(4, who+" mobilizes", render.Foundry, " It may now go to war.")
	case e.Kind == rules.WarSpread && rules.WarStatus(e.N) == rules.GlobalWar:
		return page(5, "The world at war", render.Landing, " The game ends as soon as nobody is left fighting.")
	case e.Kind == rules.ControlGained && b.Areas[e.Area].Capital && e.Cause == rules.ByConquest && !e.OK:
		return page(7, where+" falls", render.BurningCity, "")
	case e.Kind == rules.RuleChanged && e.Rule == rules.StatusQuoRule:
		return page(5, "The old order ends", render.BrokenTreaty, "")
	case e.Kind == rules.Attacked && e.M == 1:
		return page(9, "The atomic bomb", render.Laboratory, "")
	}
	return article{}
}

// weightiest returns up to n of the articles on some events, in the order that they happened.
// Each of one kind weighs less than the last, so that no one matter fills the page.
func weightiest(b *rules.Board, events []rules.Event, n int) (articles []article) {
	year, told := b.Setup.Years[0], map[rules.Kind]int{}
	for i := range events {
		e := &events[i]
		if e.Kind == rules.TurnBegan {
			year = e.N
		}
		if a := report(b, e); a.Title != "" {
			a.index, a.year, a.weight = i, year, a.weight-told[e.Kind]
			articles = append(articles, a)
			told[e.Kind]++
		}
	}
	slices.SortStableFunc(articles, func(x, y article) int { return cmp.Compare(y.weight, x.weight) })
	articles = articles[:min(n, len(articles))]
	slices.SortFunc(articles, func(x, y article) int { return cmp.Compare(x.index, y.index) })
	return articles
}

// headline returns the front page for an event of the story. It has no title if the event earns none.
func (st *story) headline(i int) kit.Headline {
	if st.events[i].Kind == rules.TurnBegan {
		return st.frontPage(i)
	}
	return report(st.board, &st.events[i]).Headline
}

// frontPage opens a turn with the last one's chief news, and how the ideologies stand.
func (st *story) frontPage(i int) kit.Headline {
	h := kit.Headline{
		Kicker: words.Years(st.events[i].N), Title: "An uneasy peace", Subject: render.Peacetime, Ink: render.InkGold,
	}
	if len(wars(st.s)) > 0 {
		h.Title, h.Subject = "The war goes on", render.Offensive
	}
	from := i
	for from > 0 && st.events[from-1].Kind != rules.TurnBegan {
		from--
	}
	var news []string
	for _, a := range weightiest(st.board, st.events[from:i], 3) {
		news = append(news, a.Title)
	}
	for _, title := range slices.Compact(news) {
		h.Text += title + ". "
	}
	if h.Text != "" {
		h.Text = "In the last two years: " + h.Text
	}
	h.Text += st.words.Standings(st.s)
	return h
}
