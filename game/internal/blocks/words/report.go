package words

import (
	"slices"
	"strconv"

	"triumph/rules"
)

// subject is a kind of report, and the events that belong in it.
type subject struct {
	title, rule string
	kinds       []rules.EventKind
	// during, if set, is the only phase in which those events belong here.
	during rules.Phase
}

// WarRule is the rule of the report on a declaration of war.
const WarRule = "15.22"

const neutralityRule, intelligenceRule = "15.4", "9.5"

var standings = []rules.EventKind{rules.StatusChanged, rules.SatelliteFormed, rules.USAJoined, rules.InfluenceLost}

var subjects = []subject{
	{"{date}", "7.1", append([]rules.EventKind{
		rules.USAOpinion, rules.DividendDrawn, rules.DividendForfeited, rules.TurnOrderRolled, rules.StackTaken,
		rules.EmpireOpinion, rules.EmpireJoined, rules.ReinforcementsCame,
	}, standings...), rules.NewYearPhase},
	{"Diplomacy", "7.4", standings, rules.GovernmentPhase},
	{"Intelligence", intelligenceRule, []rules.EventKind{
		rules.SpyReversed, rules.SpySawBlock, rules.SpySawCard, rules.SpySawTech, rules.SpyLooked, rules.CardStolen,
		rules.CoupStaged, rules.Sabotaged, rules.SpySawInsurgents, rules.CardSeized,
	}, 0},
	{"War", WarRule, []rules.EventKind{rules.ProtectorStood, rules.SneakAttackBegan, rules.WarDeclared, rules.ScheduleStarted}, 0},
	{"Neutrality", neutralityRule, append([]rules.EventKind{
		rules.Violated, rules.ReactionDrawn, rules.MinorArmed, rules.Partitioned, rules.Intervened,
		rules.ViolationAnnounced, rules.Repudiated,
	}, standings...), 0},
	{"China", "P16.0", []rules.EventKind{rules.ProxyViolated, rules.ProxyAttacked, rules.Intruded}, 0},
	{"Conquest", "2.21", []rules.EventKind{rules.PowerDefeated, rules.MinorDefeated, rules.ColonyOrphaned}, 0},
	{"Out of supply", "14.1", []rules.EventKind{rules.SupplyLost}, 0},
	{"Blockades", "14.2", []rules.EventKind{rules.Blockaded, rules.MedBlockaded, rules.BlockadeHeld, rules.BlockadeLifted}, 0},
}

// Reports gathers a run of events into one short report for each matter that
// changed the game: a New Year, diplomacy, a spy's findings, a declaration, a
// defeat, supply losses and blockades. They come in the order that they began.
func (w Words) Reports(events []rules.Event) []Tip {
	type matter struct {
		subject int
		date    rules.Date
	}
	var order []matter
	var last matter
	filed := map[matter][]rules.Event{}
	for _, e := range events {
		m := matter{subjectOf(e), e.Date}
		if m.subject < 0 {
			continue
		}
		if e.Kind == rules.MinorArmed && last.date == e.Date { // by a violation, or by its mother country's defeat
			m = last
		}
		last = m
		if filed[m] == nil {
			order = append(order, m)
		}
		filed[m] = append(filed[m], e)
	}
	reports := make([]Tip, len(order))
	for i, m := range order {
		s := subjects[m.subject]
		reports[i] = Tip{Title: when(s.title == "{date}", When(m.date), s.title), Rule: s.rule}
		if s.rule == intelligenceRule { // what a rival held then, it may hold no longer
			reports[i].Title += " in " + strconv.Itoa(m.date.Year)
		}
		for _, line := range w.Log(gathered(filed[m])) {
			reports[i].Lines = append(reports[i].Lines, line.Text)
		}
	}
	return reports
}

// gathered moves each change of status up to the first that is like it, so that
// they share a line. A nation that is told of twice keeps its order.
func gathered(events []rules.Event) []rules.Event {
	var out []rules.Event
	for _, e := range events {
		at := slices.IndexFunc(out, func(o rules.Event) bool { return e.Kind == rules.StatusChanged && joins(o, e) })
		if at < 0 || slices.ContainsFunc(out[at:], func(o rules.Event) bool { return o.Nation == e.Nation }) {
			at = len(out)
		}
		for at < len(out) && joins(out[at], e) {
			at++
		}
		out = slices.Insert(out, at, e)
	}
	return out
}

func subjectOf(e rules.Event) int {
	if e.Date.Phase == rules.SetupPhase {
		return -1
	}
	return slices.IndexFunc(subjects, func(s subject) bool {
		return (s.during == 0 || s.during == e.Date.Phase) && slices.Contains(s.kinds, e.Kind)
	})
}
