package domination

import (
	"encoding/json"
	"slices"

	"triumph/game/internal/domination/rules"
	"triumph/game/internal/domination/words"
	"triumph/game/internal/match"
)

type event struct {
	rules.Event
	year int
}

type eventRecord struct {
	rules.EventRecord
	Year int `json:"year,omitempty"` // left out of a save if it is that of the event before
}

// Event returns an event of this game in the engine's own terms.
func Event(e match.Event) rules.Event { return e.(*event).Event }

// wrapEvents dates the events of one action, which was taken in a year.
func wrapEvents(log rules.Log, year int) []match.Event {
	own, events := make([]event, len(log)), make([]match.Event, len(log))
	for i, e := range log {
		if e.Kind == rules.YearBegan {
			year = e.Number
		}
		own[i] = event{e, year}
		events[i] = &own[i]
	}
	return events
}

func (e *event) SeenBy(seat match.Seat) (match.Event, bool) {
	if seen := e.Event.SeenBy(PowersOf(seat)); seen != e.Event {
		return &event{seen, e.year}, true
	}
	return e, true
}

func (e *event) Mark() match.Mark {
	switch e.Kind {
	case rules.YearBegan:
		return match.YearMark
	case rules.TurnBegan:
		return match.TurnMark
	}
	return match.NoMark
}

func (e *event) Words() []string {
	r := Board().RecordEvent(e.Event)
	list := append([]string{r.Kind, r.Power, r.Other, r.Nation, r.Unit, r.Area, r.To, r.Tech}, r.Cards...)
	return slices.DeleteFunc(list, func(word string) bool { return word == "" })
}

func (e *event) Record(before match.Event) ([]byte, error) {
	r := eventRecord{Board().RecordEvent(e.Event), e.year}
	if last, ok := before.(*event); ok && last.year == e.year {
		r.Year = 0
	}
	return json.Marshal(r)
}

// ReadEvent reads an event's record.
func (Game) ReadEvent(record []byte, before match.Event) (match.Event, error) {
	var r eventRecord
	if last, ok := before.(*event); ok {
		r.Year = last.year
	}
	if err := json.Unmarshal(record, &r); err != nil {
		return nil, err
	}
	e, err := Board().ReadEvent(r.EventRecord)
	if err != nil {
		return nil, err
	}
	return &event{e, r.Year}, nil
}

func (e *event) Describe() any {
	line := words.New(Board()).Event(e.Event)
	return struct {
		eventRecord
		Rule string `json:"rule"`
		Text string `json:"text,omitempty"`
	}{eventRecord{Board().RecordEvent(e.Event), e.year}, line.Rule, line.Text}
}
