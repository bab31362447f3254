package words

import (
	"cmp"
	"fmt"
	"slices"

	"triumph/rules"
	"triumph/rules/board"
)

// bigBattle is the least CV that must be lost in a battle for it to be news.
const bigBattle = 5

// Stories tells all the news in some events, in order.
func (w Words) Stories(events []rules.Event) []Story {
	var stories []Story
	for i, e := range events {
		story, ok := w.Story(e)
		if e.Kind == rules.BattleBegan {
			story, ok = w.battleStory(BattleAt(events[i:]))
		}
		if story.Index = i; ok {
			stories = append(stories, story)
		}
	}
	return stories
}

func (w Words) battleStory(battle []rules.Event) (Story, bool) {
	began := battle[0]
	story := Story{
		Topic: BigBattle, Title: "The " + lower(w.BattleName(began.Area)), Text: Capital(w.battleOutcome(battle)),
		Date: began.Date, Faction: began.Faction, Area: began.Area,
	}
	return story, LossesIn(battle).Total() >= bigBattle && battle[len(battle)-1].Kind == rules.BattleEnded
}

// weightiest returns up to n stories, the weightiest first. Each telling of a topic weighs less
// than the one before, and each of the same words far less, so that no one matter fills the page.
func weightiest(stories []Story, n int) []Story {
	weights, topics, titles := map[int]int{}, map[Topic]int{}, map[string]int{}
	for _, s := range stories {
		weights[s.Index] = 2*int(s.Topic) - 3*topics[s.Topic] - 12*titles[s.Title]
		topics[s.Topic]++
		titles[s.Title]++
	}
	stories = slices.Clone(stories)
	slices.SortStableFunc(stories, func(a, b Story) int { return cmp.Compare(weights[b.Index], weights[a.Index]) })
	return stories[:min(n, len(stories))]
}

// dateline returns the year whose front page tells what happened at a date.
func dateline(d rules.Date) int {
	if d.Phase == rules.NewYearPhase {
		return d.Year
	}
	return d.Year + 1
}

// FrontPage returns the news since the last New Year: a lead, and up to three more stories.
func (w Words) FrontPage(events []rules.Event, year int, atWar bool) []Story {
	last := slices.DeleteFunc(w.Stories(events), func(s Story) bool { return dateline(s.Date) != year })
	page := weightiest(last, 4)
	switch {
	case len(page) > 0:
		slices.SortFunc(page[1:], func(a, b Story) int { return a.Index - b.Index })
		return page
	case !atWar && !w.b.Regions().China.Empty():
		return []Story{{Title: "All eyes on China",
			Text: "The great powers keep the peace at sea, while their proxies contend for the provinces."}}
	case atWar:
		return []Story{{Title: "The war goes on",
			Text: "The fronts have barely moved, and every side is arming for the spring."}}
	}
	return []Story{{Title: "An uneasy peace",
		Text: "The guns are silent, but the factories work late and the embassies are busy."}}
}

// turningPoints is the most stories that a chronicle has.
const turningPoints = 10

// Chronicle returns a finished game's turning points, in order. The last is how it ended.
func Chronicle(v *rules.View, events []rules.Event) []Story {
	stories := weightiest(New(v.Board()).Stories(events), turningPoints-1)
	slices.SortFunc(stories, func(a, b Story) int { return cmp.Compare(a.Index, b.Index) })
	if ending := Ending(v); ending.Title != "" {
		stories = append(stories, Story{
			Topic: Victory, Title: ending.Title, Text: Capital(ending.Lines[0]),
			Date: v.Date(), Faction: v.Result().Winners.First(), Index: max(0, len(events)-1),
		})
	}
	return stories
}

// Toll is what a game's wars cost one faction.
type Toll struct{ Battles, Won, CV, Blocks int }

// Record returns "Won 5 of 12 battles".
func (t Toll) Record() string {
	return when(t.Battles == 0, "Fought no battle", fmt.Sprintf("Won %d of %s", t.Won, Count(t.Battles, "battle")))
}

// Losses returns "31 CV lost, 9 blocks destroyed".
func (t Toll) Losses() string {
	return when(t.CV == 0, "No losses", fmt.Sprintf("%d CV lost", t.CV)+when(t.Blocks == 0, "",
		", "+Count(t.Blocks, "block")+" destroyed"))
}

// TollOf counts a faction's battles, and its losses to fire.
func TollOf(f board.FactionID, events []rules.Event) Toll {
	toll := Toll{CV: LossesIn(events)[f]}
	fought := false
	for _, e := range events {
		switch e.Kind {
		case rules.BattleBegan:
			fought = e.Faction == f
		case rules.Fired, rules.HeldFire, rules.Retreated:
			fought = fought || e.Faction == f || e.Other == f
		case rules.BlockHit:
			if e.Faction == f && e.CV == 0 {
				toll.Blocks++
			}
		case rules.BattleEnded:
			if fought || e.Other == f {
				toll.Battles++
			}
			if e.Other == f {
				toll.Won++
			}
		}
	}
	return toll
}
