package rules

// An EventRecord is an [Event] written with ids.
type EventRecord struct {
	Kind   string   `json:"kind"`
	Power  string   `json:"power,omitempty"`
	Other  string   `json:"other,omitempty"`
	Nation string   `json:"nation,omitempty"`
	Unit   string   `json:"unit,omitempty"`
	Area   string   `json:"area,omitempty"`
	To     string   `json:"to,omitempty"`
	Tech   string   `json:"tech,omitempty"`
	Solo   bool     `json:"solo,omitempty"`
	Cards  []string `json:"cards,omitempty"`
	Number int      `json:"number,omitempty"`
	Second int      `json:"second,omitempty"`
	Secret []string `json:"secret,omitempty"`
}

// The kinds of event that use each of the fields whose zero value is also an id.
const (
	withOther  Set[Kind] = 1<<Exchanged | 1<<Spied | 1<<Sabotaged | 1<<TacticPlayed | 1<<Launched | 1<<ChangedSides
	withNation Set[Kind] = 1<<Lent | 1<<Advanced | 1<<Invaded | 1<<Joined | 1<<ChangedSides
	withTech   Set[Kind] = 1<<Launched | 1<<Revealed
	withTo     Set[Kind] = 1<<Struck | 1<<Moved | 1<<Relocated | 1<<Bombarded
	withUnit             = withTo | 1<<Placed | 1<<Deployed | 1<<PuppetRaised | 1<<Resisted | 1<<Destroyed |
		1<<Overrun | 1<<Stranded | 1<<Disbanded | 1<<Withdrawn
	withArea = withUnit | 1<<Liberated | 1<<Captured | 1<<Wrecked | 1<<Repaired
)

// Located reports whether events of the kind happen in an area.
func (k Kind) Located() bool { return withArea.Has(k) }

// Travels reports whether events of the kind go from one area to another.
func (k Kind) Travels() bool { return withTo.Has(k) }

// needed copies an id that must be there.
func needed[T ~uint8, E interface{ id() string }](c *codec, kind string, all []E, value *T, record *string) {
	if c.reading {
		*value = T(c.found(Find(all, *record), kind, *record))
	} else {
		*record = all[*value].id()
	}
}

func (c *codec) event(e *Event, r *EventRecord) {
	b := c.b
	word(c, "event", kindIDs[:], &e.Kind, &r.Kind)
	c.power(&e.Power, &r.Power)
	if withOther.Has(e.Kind) {
		needed(c, "power", b.Nations[:Powers], &e.Other, &r.Other)
	}
	if withNation.Has(e.Kind) {
		needed(c, "nation", b.Nations, &e.Nation, &r.Nation)
	}
	if withTech.Has(e.Kind) {
		needed(c, "technology", b.Techs, &e.Tech, &r.Tech)
	}
	if withArea.Has(e.Kind) {
		needed(c, "area", b.Areas, &e.Area, &r.Area)
	}
	if withTo.Has(e.Kind) {
		needed(c, "area", b.Areas, &e.To, &r.To)
	}
	if withUnit.Has(e.Kind) && c.reading {
		e.Unit = Unit(c.found(b.FindUnit(r.Unit), "unit", r.Unit))
	} else if withUnit.Has(e.Kind) {
		r.Unit = b.UnitID(e.Unit)
	}
	plain(c, &e.Solo, &r.Solo)
	c.anyCards(e.Solo, &e.Cards, &r.Cards)
	plain(c, &e.Number, &r.Number)
	plain(c, &e.Second, &r.Second)
	many(c, "power", b.Nations[:Powers], &e.Secret, &r.Secret)
}

// RecordEvent writes an event down.
func (b *Board) RecordEvent(e Event) EventRecord {
	var r EventRecord
	(&codec{b: b}).event(&e, &r)
	return r
}

// ReadEvent is the inverse of [Board.RecordEvent].
func (b *Board) ReadEvent(r EventRecord) (Event, error) {
	var e Event
	c := codec{b: b, reading: true}
	c.event(&e, &r)
	return e, c.err
}
