package seat

import (
	"fmt"
	"slices"
	"strings"

	"triumph/game/internal/english"
	"triumph/game/internal/match"
	"triumph/game/internal/talk"
	"triumph/game/internal/ui/kit"
	"triumph/render"
)

// TalkKey opens the table talk.
const TalkKey kit.Key = "T"

// Talk is the part of a [Match] that is table talk.
type Talk interface {
	Talks() bool
	Ledger() talk.Ledger
	Names() *talk.Names
	Now() talk.Time
	Speaker(match.Seat) string
	SeatNamed(key string) match.Seat
	TalkLine(talk.Entry) match.Line
	TalkLines(match.Seat) []match.Line

	Terms(from, to match.Seat, kind talk.Kind) []talk.Message
	CheckMessage(talk.Message) (talk.Message, error)
	Say(talk.Message) error
	WouldBreak(action string) []talk.Deal
	Owed(match.Seat) []talk.Deal

	Ponder() *match.Speech
	Speak(*match.Speech)
	Attitude(of match.Seat, level match.Kind, to match.Seat) (talk.Attitude, bool)
}

// chatter is how far the table talk has been heard.
type chatter struct {
	*Seat
	speech *match.Speech
	told   int // entries of the ledger; the rest wait until play has been acted out
	read   int // entries that came before the last click

	putAway  []int     // the offers and promises whose notes have been closed
	since    talk.Time // when the first of those was; the next season brings them back
	meant    []int     // the deals that the player has agreed to break
	meantFor int       // the revision for which that holds
}

// converse lets the computers speak, and reports whether one has yet to.
func (c *chatter) converse() bool {
	for {
		if c.speech == nil {
			c.speech = c.match.Ponder()
			if c.speech == nil {
				return false
			}
			c.wakeAt(c.speech.Done())
		}
		if !c.soon(c.speech.Done()) {
			return true
		}
		c.match.Speak(c.speech)
		c.speech = nil
	}
}

// hear tells what has been added to the ledger, and reports whether that put up a headline.
func (c *chatter) hear() (headline bool) {
	ledger := c.match.Ledger()
	if now := c.match.Now(); now != c.since {
		c.since, c.putAway = now, nil
	}
	for ; c.told < len(ledger.Entries); c.told++ {
		e := ledger.Entries[c.told]
		switch {
		case e.End == talk.Broken:
			c.Announce(c.brokenPromise(e, &ledger.Deals[e.Deal-1]))
			headline = true
		case e.Said != nil && c.Human(c.match.SeatNamed(e.Said.To)):
			c.b.Play(kit.CueCard)
			if c.Folded && !c.Asking() {
				c.b.Notify(c.match.TalkLine(e).Text)
			}
		}
	}
	return headline
}

// rewind forgets what has been taken back.
func (c *chatter) rewind(entries int) { c.told, c.read = min(c.told, entries), min(c.read, entries) }

func (c *chatter) brokenPromise(e talk.Entry, d *talk.Deal) kit.Headline {
	names := c.match.Names()
	return kit.Headline{
		Kicker: english.Capital(e.When), Title: "A promise broken", Subject: render.BrokenTreaty,
		Ink: sideInk(c.match.SeatNamed(e.Breaker).First()),
		Text: fmt.Sprintf("The %s, agreed with %s in %s, is torn up by %s.",
			names.Title(d.Offer), names.Side(d.Partner(e.Breaker)), d.When, names.Side(e.Breaker)),
	}
}

// MindPromises calls do, at once or when the player has agreed to break whatever deals an action would.
func (s *Seat) MindPromises(action string, do func()) {
	c, names := &s.chatter, s.match.Names()
	if c.meantFor != s.match.Revision() {
		c.meant, c.meantFor = nil, s.match.Revision()
	}
	broken := slices.DeleteFunc(s.match.WouldBreak(action), func(d talk.Deal) bool {
		return slices.Contains(c.meant, d.ID)
	})
	if len(broken) == 0 {
		do()
		return
	}
	var deals []string
	for _, d := range broken {
		partner := d.Partner(s.match.Speaker(s.pending().Seat))
		deals = append(deals, "your "+names.Title(d.Offer)+" with "+names.Side(partner))
	}
	text := "This breaks " + english.List(deals) + ". The rules allow it, but everybody will see, and remember."
	s.Open(func() {
		buttons := s.Answers("Break my word", func() {
			for _, d := range broken {
				c.meant = append(c.meant, d.ID)
			}
			do()
		})
		buttons[1].Kind = render.ButtonDanger
		s.b.Dialog(kit.Dialog{Title: "Break your word?", Text: text, OnCancel: s.Shut, Buttons: buttons})
	})
}

// mayTalk reports whether there is a person who can speak.
func (c *chatter) mayTalk() bool { return c.match.Talks() && len(c.Humans()) > 0 }

// speaker returns the person who is most likely the one at the screen, or Public if nobody plays.
func (c *chatter) speaker() match.Seat {
	for _, seat := range append([]match.Seat{c.view.Seat(), c.pending().Seat}, c.Humans()...) {
		if c.Human(seat) {
			return seat
		}
	}
	return match.Public
}

func (c *chatter) say(m talk.Message) {
	if err := c.match.Say(m); err != nil {
		c.b.Warn(english.Capital(err.Error()) + ".")
	}
}

func (c *chatter) buttons() []kit.Button {
	if !c.mayTalk() || c.curtain.gathering {
		return nil
	}
	return []kit.Button{{
		Name: "talk", Label: "Talk", Icon: render.SymbolSpeech, Key: TalkKey,
		OnClick: func() { c.OpenTalk(match.Public) },
		Tip:     "Offer a truce, an alliance or another deal (T).",
		Selected: slices.ContainsFunc(c.Humans(), func(seat match.Seat) bool {
			return len(c.match.Ledger().OffersTo(c.match.Speaker(seat))) > 0
		}),
	}}
}

// answerButtons accept and refuse an offer.
func (c *chatter) answerButtons(prefix string, d *talk.Deal) []kit.Button {
	answer := func(kind talk.Kind, icon render.Symbol) kit.Button {
		m := talk.Message{Kind: kind, From: d.Offer.To, To: d.Offer.From}
		button := kit.Button{
			Name:  fmt.Sprintf("%s/%s/%s/%s", prefix, m.To, m.From, kind),
			Label: english.Capital(string(kind)), Icon: icon,
			OnClick: func() { c.say(m) },
		}
		if _, err := c.match.CheckMessage(m); err != nil {
			button.Disabled, button.Tip = true, english.Capital(err.Error())+"."
		}
		return button
	}
	return []kit.Button{answer(talk.Accept, render.SymbolCheck), answer(talk.Refuse, render.SymbolCross)}
}

func heading(text string) kit.Span {
	return kit.Span{Text: text, Style: render.SmallBold, Ink: render.InkGold}
}

func remark(text string) kit.Span {
	return kit.Span{Text: "\n" + text, Style: render.Small, Above: LineGap}
}

// talkBoxes returns the offers that wait for a person, the promises that one has yet to keep, and the latest remarks.
func (c *chatter) boxes() []Box {
	if !c.match.Talks() {
		return nil
	}
	names := c.match.Names()
	var boxes []Box
	add := func(d *talk.Deal, box Box) {
		if !slices.Contains(c.putAway, d.ID) {
			box.Close = func() { c.putAway = append(c.putAway, d.ID) }
			boxes = append(boxes, box)
		}
	}
	for _, seat := range c.Humans() {
		to := ""
		if len(c.Humans()) > 1 {
			to = " to " + c.Name(seat)
		}
		for _, d := range c.match.Ledger().OffersTo(c.match.Speaker(seat)) {
			add(&d, Box{
				Name: fmt.Sprint("offer/", d.ID), Buttons: c.answerButtons("offer", &d),
				Spans: []kit.Span{heading("From " + names.Side(d.Offer.From) + to), remark(names.Speech(d.Offer))},
			})
		}
	}
	boxes = append(boxes, c.remarksBox())
	for _, d := range c.match.Owed(c.speaker()) {
		text := fmt.Sprintf("In %s you agreed to the %s. You have a year from then to do your part.", d.When,
			names.Title(d.Offer))
		add(&d, Box{Name: fmt.Sprint("promise/", d.ID), Spans: []kit.Span{heading("You gave your word"), remark(text)}})
	}
	return boxes
}

// remarksBox has the latest remark, unless the log ends with it.
func (c *chatter) remarksBox() Box {
	ledger := c.match.Ledger()
	box := Box{Name: "remarks", Close: func() { c.read = c.told }}
	for _, e := range ledger.Entries[c.read:c.told] {
		own := e.Said != nil && c.Human(c.match.SeatNamed(e.Said.From))
		boxed := e.Said != nil && e.Said.Kind.IsOffer() && c.Human(c.match.SeatNamed(e.Said.To))
		if line := c.match.TalkLine(e); !own && !boxed && line.Weight > match.Detail {
			box.Spans = []kit.Span{heading("Table talk"), remark(c.match.Signed(line.Text))}
		}
	}
	if box.Spans != nil && c.dock.endsInTalk() {
		return Box{}
	}
	return box
}

// Regard is what a seat's panel says of the table talk.
type Regard struct {
	Mood  string // how a computer regards the person at the screen, like "Wary"; or empty
	Deal  string // its latest deal with that person, like "truce until 1940"; or empty
	Ink   render.Ink
	Lines []string // its attitudes with their reasons, its deals and its record
}

var moodInks = map[talk.Mood]render.Ink{
	talk.Hostile: render.InkDanger, talk.Wary: render.InkWarning, talk.Civil: render.InkPlain,
	talk.Cordial: render.InkGood, talk.Friendly: render.InkGood,
}

// Regard returns what a seat's panel should say. All of it is public.
func (s *Seat) Regard(of match.Seat) Regard {
	r := Regard{Ink: render.InkPlain}
	if !s.match.Talks() {
		return r
	}
	names, me, viewer := s.match.Names(), s.match.Speaker(of), s.chatter.speaker()
	for _, to := range s.match.Seats() {
		a, ok := s.match.Attitude(of, s.match.Player(of).Kind, to)
		if !ok {
			continue
		}
		mood := english.Capital(a.Mood.String())
		line := fmt.Sprintf("%s toward %s. %s", mood, names.Side(s.match.Speaker(to)), strings.Join(a.Reasons, " "))
		r.Lines = append(r.Lines, strings.TrimSpace(line))
		if to == viewer {
			r.Mood, r.Ink = mood, moodInks[a.Mood]
		}
	}
	for _, d := range s.match.Ledger().Binding(me) {
		r.Lines = append(r.Lines, s.chatter.dealLine(&d, me))
		if viewer == match.Public || d.Involves(s.match.Speaker(viewer)) {
			r.Deal = names.Title(d.Offer)
		}
	}
	if record := s.chatter.recordLine(me); record != "" {
		r.Lines = append(r.Lines, record)
	}
	return r
}

// dealLine tells a deal in force, from one side.
func (c *chatter) dealLine(d *talk.Deal, side string) string {
	names := c.match.Names()
	return fmt.Sprintf("With %s: %s, since %s.", names.Side(d.Partner(side)), names.Terms(d.Offer), d.When)
}

func (c *chatter) recordLine(side string) string {
	kept, broken := c.match.Ledger().Record(side)
	if kept+broken == 0 {
		return ""
	}
	return fmt.Sprintf("Deals kept: %d. Broken: %d.", kept, broken)
}

// withTalk returns a seat's log with the table talk in its place.
func (c *chatter) withTalk(book *logBook) []*logLine {
	if len(book.talk) != c.told {
		book.talk = nil
		for _, line := range c.match.TalkLines(c.view.Seat())[:c.told] {
			line.Text = c.match.Signed(line.Text)
			book.talk = append(book.talk, logLine{Line: Line{Line: line}})
		}
	}
	all, next := make([]*logLine, 0, len(book.lines)+len(book.talk)), 0
	for i, inside := 0, 0; i < len(book.lines); i++ {
		// Nothing may come between a line and its parts.
		for ; inside == 0 && next < len(book.talk) && book.talk[next].Index < book.lines[i].Index; next++ {
			all = append(all, &book.talk[next])
		}
		all, inside = append(all, &book.lines[i]), max(inside-1, book.lines[i].Parts)
	}
	for ; next < len(book.talk); next++ {
		all = append(all, &book.talk[next])
	}
	return all
}
