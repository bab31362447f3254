package ai

import (
	"context"

	"triumph/game/internal/talk"
	"triumph/rules/board"
)

// Attitude says how the view's seat regards the side with a key. It goes by what that
// side has been seen to do, and says nothing of the seat's own plans or forces.
func Attitude(q Question, to string) talk.Attitude {
	work := newBudget(context.Background(), workBudget)
	defer work.release()
	m := newEnvoy(q, work)
	them := m.strongest(m.spokenFor(to))
	s, third := &m.of[them], m.third(them)
	var a talk.Attitude
	note := func(holds bool, weight talk.Mood, reason string) {
		if holds {
			a.Mood, a.Reasons = a.Mood+weight, append(a.Reasons, reason)
		}
	}
	kept, broken := q.Talk.Record(to)
	note(m.own.Enemies.Has(them), -2, "You are at war.")
	note(m.wronged(them), -2, "It remembers a promise broken.")
	note(broken > 0 && !m.wronged(them), -1, "It has seen a promise to another broken.")
	note(s.danger > unbearable/2, -1, m.whyAlarming(them))
	note(m.arming(them), -1, m.say("%s is arming fast.", m.side(them)))
	if capital := m.overshadowed(them); capital != 0 && !m.own.Enemies.Has(them) {
		note(true, -1, m.say("An army stands within reach of %s.", m.name(capital)))
	}
	note(len(q.Talk.Between(m.speaker(m.me), to)) > 0, 1, "A deal is in force.")
	note(kept > 0 && broken == 0 && !m.own.Enemies.Has(them), 1, "Every promise so far has been kept.")
	if third != 0 {
		shared := m.own.Enemies.Has(third) && s.Enemies.Has(third)
		note(shared, 2, m.say("Both are fighting %s.", m.side(third)))
		note(
			!shared && m.of[third].danger > max(unbearable/2, s.danger),
			1,
			m.say("It is more worried by %s.", m.side(third)),
		)
	}
	note(len(a.Reasons) == 0, 0, "Nothing has happened between you yet.")
	a.Mood = min(max(a.Mood, talk.Hostile), talk.Friendly)
	return a
}

// overshadowed returns a capital of the thinker's that a rival could attack in force next turn, or 0.
func (m envoy) overshadowed(r board.FactionID) board.AreaID {
	const force = 6
	for k, capital := range m.geo.capitals {
		if m.clocks.holder[k] == m.me && m.clocks.strike[r][k] >= force {
			return capital
		}
	}
	return 0
}
