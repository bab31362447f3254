package cataclysm

import (
	"encoding/json"
	"slices"

	"triumph/game/internal/cataclysm/rules"
	"triumph/game/internal/cataclysm/words"
	"triumph/game/internal/match"
)

type event struct {
	rules.Event
	year int
}

const yearKey = "year"

// Event returns an event of this game in the engine's own terms.
func Event(e match.Event) rules.Event { return e.(*event).Event }

// wrapEvents dates the events of one action, which was taken in a turn.
func wrapEvents(log rules.Log, year int) []match.Event {
	own, events := make([]event, len(log)), make([]match.Event, len(log))
	for i, e := range log {
		if e.Kind == rules.TurnBegan {
			year = e.N
		}
		own[i] = event{e, year}
		events[i] = &own[i]
	}
	return events
}

func (e *event) SeenBy(match.Seat) (match.Event, bool) { return e, true }

func (e *event) Mark() match.Mark {
	switch e.Kind {
	case rules.TurnBegan:
		return match.YearMark
	case rules.Drew, rules.Interrupted:
		return match.TurnMark
	}
	return match.NoMark
}

func (e *event) Words() []string {
	areas := &Board().Areas
	list := []string{
		e.Kind.String(), e.Power.String(), e.Other.String(), e.Counter.String(), e.Policy.String(), e.Op.String(),
		e.Cause.String(), e.Rule.String(), areas[e.Area].ID, areas[e.From].ID,
	}
	return slices.DeleteFunc(list, func(word string) bool { return word == "" })
}

func (e *event) Record(before match.Event) ([]byte, error) {
	r := Board().RecordEvent(e.Event)
	if last, ok := before.(*event); !ok || last.year != e.year {
		r[yearKey] = e.year
	}
	return json.Marshal(r)
}

// ReadEvent reads an event's record. One with no year has that of the event before.
func (Game) ReadEvent(record []byte, before match.Event) (match.Event, error) {
	var r rules.Record
	if err := json.Unmarshal(record, &r); err != nil {
		return nil, err
	}
	e := new(event)
	if year, dated := r[yearKey].(float64); dated {
		e.year = int(year)
	} else if last, ok := before.(*event); ok {
		e.year = last.year
	}
	delete(r, yearKey)
	delete(r, "after") // the save's own
	var err error
	if e.Event, err = Board().ReadEvent(r); err != nil {
		return nil, err
	}
	return e, nil
}

func (e *event) Describe() any {
	r, line := Board().RecordEvent(e.Event), words.New(Board()).Event(e.Event)
	if e.Rule != rules.NoSpecial {
		r["special"] = e.Rule.String()
	}
	r[yearKey], r["rule"], r["text"] = e.year, line.Rule, line.Text
	return r
}
