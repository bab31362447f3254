package cli

import (
	"context"
	"errors"

	"triumph/game/internal/match"
	"triumph/game/internal/talk"
)

// speaker returns the seat that a request about talk is for.
func (e *engine) speaker(q *request) (match.Seat, error) {
	info := e.match.Info()
	if e.match.Names() == nil {
		return 0, errors.New(info.Name + " has no table talk")
	}
	i, err := info.Sides.Find("faction", q.Faction)
	if err != nil {
		return 0, err
	}
	seat := e.match.SeatOf(match.Side(i + 1))
	if seat == match.Public {
		return 0, errors.New("nobody plays " + info.Sides[i].Key)
	}
	return seat, nil
}

func (e *engine) say(q *request) (object, error) {
	seat, err := e.speaker(q)
	if err != nil {
		return nil, err
	}
	message, err := e.match.ParseMessage(seat, q.Message)
	if err != nil {
		return nil, err
	}
	message.Reason = q.Reason
	before := len(e.match.Ledger().Entries)
	if err := e.match.Say(message); err != nil {
		return nil, err
	}
	e.suggestion = nil
	return object{"talk": e.entries(before)}, nil
}

func (e *engine) suggestTalk(q *request) (object, error) {
	seat, err := e.speaker(q)
	if err != nil {
		return nil, err
	}
	level, err := q.level(e.match.Info())
	if err != nil {
		return nil, err
	}
	said, err := e.match.SuggestTalk(context.Background(), seat, level)
	if err != nil {
		e.library.Logf("%v", err)
	}
	messages, reasons, attitudes := []string{}, []string{}, object{}
	for _, m := range said {
		messages, reasons = append(messages, m.Text()), append(reasons, m.Reason)
	}
	for _, other := range e.match.Seats() {
		if a, ok := e.match.Attitude(seat, level, other); ok {
			attitudes[e.match.Speaker(other)] = object{
				"mood": a.Mood.String(), "reasons": append([]string{}, a.Reasons...),
			}
		}
	}
	return object{"messages": messages, "reasons": reasons, "attitudes": attitudes}, nil
}

func (e *engine) talk(q *request) (object, error) {
	deals := []object{}
	for _, d := range e.match.Ledger().Deals {
		deal := object{"id": d.ID, "faction": d.Offer.From, "message": d.Offer.Text(), "state": d.State}
		if d.State == talk.Broken {
			deal["breaker"] = d.Breaker
		}
		deals = append(deals, deal)
	}
	return object{"talk": e.entries(int(q.Since)), "deals": deals}, nil
}

// entry is a line of the ledger, as the protocol writes it.
type entry struct {
	Year    int        `json:"year"`
	Faction string     `json:"faction,omitempty"`
	Message string     `json:"message,omitempty"`
	Reason  string     `json:"reason,omitempty"`
	Deal    int        `json:"deal,omitempty"`
	End     talk.State `json:"end,omitempty"`
	Breaker string     `json:"breaker,omitempty"`
	Text    string     `json:"text"`
}

// entries returns the ledger, less its first since entries.
func (e *engine) entries(since int) []entry {
	all, list := e.match.Ledger().Entries, []entry{}
	for _, in := range all[min(since, len(all)):] {
		out := entry{Year: in.Year, Deal: in.Deal, End: in.End, Breaker: in.Breaker, Text: e.match.TalkLine(in).Text}
		if in.Said != nil {
			out.Faction, out.Message, out.Reason = in.Said.From, in.Said.Text(), in.Said.Reason
		}
		list = append(list, out)
	}
	return list
}
