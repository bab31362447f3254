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
	speech *match.Speech
	told   int // entries of the ledger; the rest wait until play has been acted out
	read   int // entries that came before the last click

	putAway  []int     // the offers and promises whose notes have been closed
	since    talk.Time // when the first of those was; the next season brings them back
	meant    []int     // the deals that the player has agreed to break
	meantFor int       // the revision for which that holds
}

// converse lets the computers speak, and reports whether one has yet to.
func (s *Seat) converse() bool {
	c := &s.chatter
	for {
		if c.speech == nil {
			c.speech = s.match.Ponder()
			if c.speech == nil {
				return false
			}
			s.wakeAt(c.speech.Done())
		}
		if !s.soon(c.speech.Done()) {
			return true
		}
		s.match.Speak(c.speech)
		c.speech = nil
	}
}

// hear tells what has been added to the ledger, and reports whether that put up a headline.
func (s *Seat) hear() (headline bool) {
	c, ledger := &s.chatter, s.match.Ledger()
	if now := s.match.Now(); now != c.since {
		c.since, c.putAway = now, nil
	}
	for ; c.told < len(ledger.Entries); c.told++ {
		e := ledger.Entries[c.told]
		switch {
		case e.End == talk.Broken:
			s.Announce(s.brokenPromise(e, &ledger.Deals[e.Deal-1]))
			headline = true
		case e.Said != nil && s.Human(s.match.SeatNamed(e.Said.To)):
			s.b.Play(kit.CueCard)
			if s.Folded && !s.Asking() {
				s.b.Notify(s.match.TalkLine(e).Text)
			}
		}
	}
	return headline
}

// rewind forgets what has been taken back.
func (c *chatter) rewind(entries int) { c.told, c.read = min(c.told, entries), min(c.read, entries) }

func (s *Seat) brokenPromise(e talk.Entry, d *talk.Deal) kit.Headline {
	names := s.match.Names()
	return kit.Headline{
		Kicker: english.Capital(e.When), Title: "A promise broken", Subject: render.BrokenTreaty,
		Ink: sideInk(s.match.SeatNamed(e.Breaker).First()),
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
	broken := slices.DeleteFunc(s.match.WouldBreak(action), func(d talk.Deal) bool { return slices.Contains(c.meant, d.ID) })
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
func (s *Seat) mayTalk() bool { return s.match.Talks() && len(s.Humans()) > 0 }

// speaker returns the person who is most likely the one at the screen, or Public if nobody plays.
func (s *Seat) speaker() match.Seat {
	for _, seat := range append([]match.Seat{s.view.Seat(), s.pending().Seat}, s.Humans()...) {
		if s.Human(seat) {
			return seat
		}
	}
	return match.Public
}

func (s *Seat) say(m talk.Message) {
	if err := s.match.Say(m); err != nil {
		s.b.Warn(english.Capital(err.Error()) + ".")
	}
}

func (s *Seat) talkButtons() []kit.Button {
	if !s.mayTalk() || s.curtain.gathering {
		return nil
	}
	return []kit.Button{{
		Name: "talk", Label: "Talk", Icon: render.SymbolSpeech, Key: TalkKey, OnClick: func() { s.OpenTalk(match.Public) },
		Tip: "Offer a truce, an alliance or another deal (T).",
		Selected: slices.ContainsFunc(s.Humans(), func(seat match.Seat) bool {
			return len(s.match.Ledger().OffersTo(s.match.Speaker(seat))) > 0
		}),
	}}
}

// answerButtons accept and refuse an offer.
func (s *Seat) answerButtons(prefix string, d *talk.Deal) []kit.Button {
	answer := func(kind talk.Kind, icon render.Symbol) kit.Button {
		m := talk.Message{Kind: kind, From: d.Offer.To, To: d.Offer.From}
		button := kit.Button{
			Name: fmt.Sprintf("%s/%s/%s/%s", prefix, m.To, m.From, kind), Label: english.Capital(string(kind)), Icon: icon,
			OnClick: func() { s.say(m) },
		}
		if _, err := s.match.CheckMessage(m); err != nil {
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
func (s *Seat) talkBoxes() []Box {
	if !s.match.Talks() {
		return nil
	}
	c, names := &s.chatter, s.match.Names()
	var boxes []Box
	add := func(d *talk.Deal, box Box) {
		if !slices.Contains(c.putAway, d.ID) {
			box.Close = func() { c.putAway = append(c.putAway, d.ID) }
			boxes = append(boxes, box)
		}
	}
	for _, seat := range s.Humans() {
		to := ""
		if len(s.Humans()) > 1 {
			to = " to " + s.Name(seat)
		}
		for _, d := range s.match.Ledger().OffersTo(s.match.Speaker(seat)) {
			add(&d, Box{
				Name: fmt.Sprint("offer/", d.ID), Buttons: s.answerButtons("offer", &d),
				Spans: []kit.Span{heading("From " + names.Side(d.Offer.From) + to), remark(names.Speech(d.Offer))},
			})
		}
	}
	boxes = append(boxes, s.remarksBox())
	for _, d := range s.match.Owed(s.speaker()) {
		text := fmt.Sprintf("In %s you agreed to the %s. You have a year from then to do your part.", d.When, names.Title(d.Offer))
		add(&d, Box{Name: fmt.Sprint("promise/", d.ID), Spans: []kit.Span{heading("You gave your word"), remark(text)}})
	}
	return boxes
}

func (s *Seat) remarksBox() Box {
	const most = 4
	c, ledger := &s.chatter, s.match.Ledger()
	box := Box{Name: "remarks", Close: func() { c.read = c.told }}
	for _, e := range ledger.Entries[c.read:c.told] {
		own := e.Said != nil && s.Human(s.match.SeatNamed(e.Said.From))
		boxed := e.Said != nil && e.Said.Kind.IsOffer() && s.Human(s.match.SeatNamed(e.Said.To))
		if line := s.match.TalkLine(e); !own && !boxed && line.Weight > match.Detail {
			box.Spans = append(box.Spans, remark(line.Text))
		}
	}
	if n := len(box.Spans); n > 0 {
		box.Spans = append([]kit.Span{heading("Table talk")}, box.Spans[max(0, n-most):]...)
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
	talk.Hostile: render.InkDanger, talk.Wary: render.InkWarning, talk.Neutral: render.InkPlain,
	talk.Cordial: render.InkGood, talk.Friendly: render.InkGood,
}

// Regard returns what a seat's panel should say. All of it is public.
func (s *Seat) Regard(of match.Seat) Regard {
	r := Regard{Ink: render.InkPlain}
	if !s.match.Talks() {
		return r
	}
	names, me, viewer := s.match.Names(), s.match.Speaker(of), s.speaker()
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
		r.Lines = append(r.Lines, s.dealLine(&d, me))
		if viewer == match.Public || d.Involves(s.match.Speaker(viewer)) {
			r.Deal = names.Title(d.Offer)
		}
	}
	if record := s.recordLine(me); record != "" {
		r.Lines = append(r.Lines, record)
	}
	return r
}

// dealLine tells a deal in force, from one side.
func (s *Seat) dealLine(d *talk.Deal, side string) string {
	names := s.match.Names()
	return fmt.Sprintf("With %s: %s, since %s.", names.Side(d.Partner(side)), names.Terms(d.Offer), d.When)
}

func (s *Seat) recordLine(side string) string {
	kept, broken := s.match.Ledger().Record(side)
	if kept+broken == 0 {
		return ""
	}
	return fmt.Sprintf("Deals kept: %d. Broken: %d.", kept, broken)
}

// withTalk returns a seat's log with the table talk in its place.
func (s *Seat) withTalk(book *logBook) []*logLine {
	if len(book.talk) != s.chatter.told {
		book.talk = nil
		for _, line := range s.match.TalkLines(s.view.Seat())[:s.chatter.told] {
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
