package blocks

import (
	"slices"

	"triumph/game/internal/blocks/words"
	"triumph/game/internal/match"
	"triumph/rules"
	"triumph/rules/board"
)

type view rules.View

// Unwrap returns a view of a block game in the engine's own terms.
func Unwrap(v match.View) *rules.View { return v.(*view).rules() }

// Wrap is the reverse of [Unwrap].
func Wrap(v *rules.View) match.View { return (*view)(v) }

func (v *view) rules() *rules.View { return (*rules.View)(v) }

func (v *view) Seat() match.Seat { return match.Seat(v.rules().Seat()) }

func (v *view) Status() match.Status {
	r := v.rules()
	b, options, date := r.Board(), r.Options(), r.Date()
	absent := b.Setup(options.Setup).Absent
	s := match.Status{
		Mode: threePlayer, Variants: options.Variants, Seats: seats(b, options.TwoPlayer, absent),
		Date: match.Date{Year: date.Year, Phase: date.Phase.String(), Text: words.When(date)},
		Turn: match.Turn{Mover: match.Side(r.Turn().Faction)},
	}
	if options.TwoPlayer || absent != 0 {
		s.Mode = match.TwoPlayer
	}
	if result := r.Result(); result.Victory != 0 {
		ending := words.Ending(r)
		s.Result = match.Result{
			Victory: result.Victory.String(), Winners: match.Seat(result.Winners),
			Title: ending.Title, Lines: ending.Lines, Rule: b.Cite(ending.Rule),
		}
		return s
	}
	d := r.Pending()
	s.Pending = match.Decision{
		Seat: match.Seat(d.Seat), Side: match.Side(d.Faction), Kind: d.Kind.String(), Rule: b.Cite(d.Kind.Rule()),
	}
	// In government and command, each play is a turn.
	opens := d.Kind == rules.CommitCommand || d.Kind == rules.Govern && r.Faction(d.Faction).Picked.Empty()
	s.Turn.Opens = opens && r.Seat().Plays(d.Faction)
	return s
}

func (v *view) Prompt() match.Line {
	s := words.Prompt(v.rules())
	return match.Line{Text: s.Text, Rule: v.rules().Board().Cite(s.Rule)}
}

func (v *view) texts(actions []rules.Action) []string {
	return collect(slices.Values(actions), func(a rules.Action) string { return a.Text(v.rules().Board()) })
}

func (v *view) Legal() []string { return v.texts(v.rules().Legal(nil)) }
func (v *view) Free() []string  { return v.texts(v.rules().Free(nil)) }
func (v *view) Open() []string  { return v.texts(OpenActions(v.rules())) }

// OpenActions returns what the deciding seat, whose view this is, can do without lifting the curtain.
func OpenActions(v *rules.View) []rules.Action {
	d := v.Pending()
	switch {
	case !v.Seat().Plays(d.Faction):
		return nil
	case InTheOpen(v):
		return v.Legal(nil)
	case slices.Contains([]rules.DecisionKind{
		rules.Govern, rules.CommitCommand, rules.AnswerSpy, rules.RevealTech,
	}, d.Kind):
		return []rules.Action{{Verb: rules.Pass}}
	case d.Kind == rules.ChooseBattles, d.Kind == rules.RebaseUnits:
		return []rules.Action{{Verb: rules.Done}}
	}
	return nil
}

// Factions lists those that take part in a view's game.
func Factions(v *rules.View) []board.Faction {
	absent := v.Board().Setup(v.Options().Setup).Absent
	return slices.DeleteFunc(slices.Clone(v.Board().Factions()), func(f board.Faction) bool { return f.ID == absent })
}

// InTheOpen reports whether everything about the pending decision is public. Any seat's view gives the same answer.
func InTheOpen(v *rules.View) bool {
	switch d := v.Pending(); d.Kind {
	case rules.NameActiveAlly, rules.BreakTie, rules.Protect, rules.NextBattle, rules.ChooseTargets,
		rules.CombatAction, rules.TakeHit, rules.EscapeSubs, rules.SneakFire, rules.FireOnPartisans, rules.PlaceRecruits:
		return true
	case rules.Withdraw, rules.RebaseUnits:
		for u := range v.BlocksIn(d.Area) {
			if u.Faction == d.Faction && !u.FaceUp && (u.Leaving || d.Kind == rules.RebaseUnits) {
				return false
			}
		}
		return true
	}
	return false
}

func (v *view) Check(text string) (string, error) {
	r := v.rules()
	a, err := parse(r.Board(), text)
	if err != nil {
		return "", err
	}
	if why := r.Check(a); !why.OK() {
		return "", refusal(r, why)
	}
	return a.Text(r.Board()), nil
}

func (v *view) Control(side match.Side) []string {
	return namer{v.rules().Board()}.areas(v.rules().Territory(board.FactionID(side)))
}

func (v *view) Describe() any { return describe(v.rules()) }
