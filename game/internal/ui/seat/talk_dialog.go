package seat

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"triumph/game/internal/english"
	"triumph/game/internal/match"
	"triumph/game/internal/talk"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/page"
	"triumph/render"
)

const (
	talkWidth, talkHeight = 980, 440
	talkRow               = 30
	termHeight, termWidth = 28, 132
	maxRemark             = 120
)

// topics are the messages that a player can compose.
var topics = []struct {
	kind         talk.Kind
	label, about string
}{
	{talk.Truce, "Truce", "Neither of you attacks the other before:"},
	{talk.Alliance, "Alliance", "Within a year, both of you make war on:"},
	{talk.Sphere, "Spheres", "For two years, each of you leaves one neutral to the other."},
	{talk.Withdraw, "Withdraw", "Demand that within a year they leave:"},
	{talk.Warn, "Warn", "Tell them who is about to win:"},
}

// parley is the dialog in which a person talks.
type parley struct {
	*Seat
	from, to match.Seat
	topic    int
	draft    talk.Message
	theirs   bool // in a sphere, the next neutral clicked is the other side's
	remark   kit.Entry

	terms          []talk.Message
	revision       int // of terms
	choices, heard kit.Scroll
	standing       kit.Scroll
}

// OpenTalk opens the table talk with a seat, or with any if that is Public. It does nothing if nobody can speak.
func (s *Seat) OpenTalk(with match.Seat) {
	if !s.chatter.mayTalk() {
		return
	}
	p := &parley{Seat: s, from: s.chatter.speaker(), to: with}
	p.heard.Follow = true
	if offers := s.match.Ledger().OffersTo(s.match.Speaker(p.from)); with == match.Public && len(offers) > 0 {
		p.to = s.match.SeatNamed(offers[0].Offer.From)
	}
	p.begin()
	s.Open(p.build)
}

// others lists those to whom the speaker can talk.
func (p *parley) others() []match.Seat {
	return slices.DeleteFunc(p.match.Seats(), func(seat match.Seat) bool { return seat == p.from })
}

// begin starts a new message.
func (p *parley) begin() {
	if !slices.Contains(p.others(), p.to) {
		p.to = p.others()[0]
	}
	p.draft = talk.Message{Kind: topics[p.topic].kind, From: p.match.Speaker(p.from), To: p.match.Speaker(p.to)}
	p.theirs, p.choices = false, kit.Scroll{}
	p.listTerms()
	if len(p.terms) == 1 && p.draft.Kind != talk.Sphere {
		p.draft = p.terms[0]
	}
}

func (p *parley) listTerms() {
	p.terms, p.revision = p.match.Terms(p.from, p.to, p.draft.Kind), p.match.Revision()
	slices.SortStableFunc(p.terms, func(a, b talk.Message) int { return strings.Compare(p.label(a), p.label(b)) })
}

// label names what tells one of the terms from the others.
func (p *parley) label(m talk.Message) string {
	if m.Kind == talk.Truce {
		return strconv.Itoa(m.Year)
	}
	names := p.match.Names()
	return english.Capital(strings.TrimPrefix(cmp.Or(names.Side(m.Third), names.Neutral(m.Mine),
		names.Area(m.Area)), "the "))
}

// message returns what would be said, or else what is missing or wrong.
func (p *parley) message() (m talk.Message, problem string) {
	m = p.draft
	m.Reason = p.remark.Text
	switch {
	case len(p.terms) == 0:
		return m, "There is nothing of the kind to say now."
	case m.Kind == talk.Sphere && (m.Mine == "" || m.Yours == ""):
		return m, "Choose a neutral for each of you."
	case m.Kind != talk.Sphere && !slices.Contains(p.terms, p.draft):
		return m, "Choose one above."
	}
	m, err := p.match.CheckMessage(m)
	if err != nil {
		return m, english.Capital(err.Error()) + "."
	}
	return m, ""
}

func (p *parley) build() {
	if !p.chatter.mayTalk() || !p.Human(p.from) {
		p.Shut()
		p.b.Again()
		return
	}
	if p.revision != p.match.Revision() {
		p.listTerms()
	}
	m, problem := p.message()
	say := kit.Button{Name: "talk/say", Label: "Say it", Kind: render.ButtonMain, Disabled: problem != "",
		OnClick: func() {
			p.chatter.say(m)
			p.remark = kit.Entry{}
			p.heard.ToEnd()
			p.begin()
		}}
	height := min(talkHeight, p.b.Bounds().H-176)
	p.b.Dialog(kit.Dialog{
		Title: "Table talk", Width: talkWidth, Height: height, OnCancel: p.Shut,
		Buttons: []kit.Button{{Name: "talk/close", Label: "Close", OnClick: p.Shut}, say},
		Body: func(r render.Rect) {
			p.b.Label(render.R(r.X, r.Bottom()+20, r.W-260, kit.ControlHeight),
				"Everybody hears what you say, and nothing binds.", render.Italic, render.InkMuted)
			p.buildSpeakers(kit.CutTop(&r, talkRow))
			kit.CutTop(&r, 12)
			left := kit.CutLeft(&r, 350)
			kit.CutLeft(&r, page.Margin)
			p.buildStanding(kit.CutTop(&left, math.Floor(left.H*0.48)))
			kit.CutTop(&left, kit.Gap)
			p.buildHeard(left)
			p.buildDraft(r, m, problem)
		},
	})
}

func (p *parley) buildSpeakers(r render.Rect) {
	choose := func(name string, seats []match.Seat, current *match.Seat) {
		var labels []string
		for _, seat := range seats {
			labels = append(labels, p.match.Game().Info().SeatName(seat))
		}
		p.b.Label(kit.CutLeft(&r, render.Bold.Width(name)+12), name, render.Bold, render.InkPlain)
		row := kit.CutLeft(&r, min(130, 780/float64(len(p.Humans())+len(p.others())))*float64(len(seats)))
		kit.CutLeft(&r, page.Margin)
		p.b.Choice("talk/"+strings.ToLower(name), row, labels, slices.Index(seats, *current), func(i int) {
			*current = seats[i]
			p.begin()
		})
	}
	if len(p.Humans()) > 1 {
		choose("From", p.Humans(), &p.from)
	}
	choose("To", p.others(), &p.to)
}

// buildStanding shows the other side's offer, attitudes, deals and record.
func (p *parley) buildStanding(r render.Rect) {
	b, names, ledger := p.b, p.match.Names(), p.match.Ledger()
	head := kit.CutTop(&r, 30)
	page.Emblem(b, &head, p.to.First(), 24)
	regard := p.Regard(p.to)
	if a, ok := p.match.Attitude(p.to, p.match.Player(p.to).Kind, p.from); ok {
		b.Aligned(kit.CutRight(&head, 90), english.Capital(a.Mood.String()), render.Bold,
			moodInks[a.Mood], render.Right)
	}
	b.Label(head, english.Capital(p.Name(p.to)), render.Heading, sideInk(p.to.First()))
	b.Scroll("talk/standing", r, &p.standing, func(r render.Rect) float64 {
		top := r.Y
		if d, ok := ledger.Offer(p.draft.To, p.draft.From); ok {
			b.Paragraph(&r, names.Speech(d.Offer), render.Body, render.InkGold)
			kit.CutTop(&r, 4)
			b.ButtonsLeft(new(kit.CutTop(&r, boxButtonHeight)), p.chatter.answerButtons("talk", &d)...)
			kit.CutTop(&r, 6)
		}
		if d, ok := ledger.Offer(p.draft.From, p.draft.To); ok {
			regard.Lines = slices.Insert(regard.Lines, 0, "Your offer waits for an answer: "+names.Terms(d.Offer)+".")
		}
		if len(regard.Lines) == 0 {
			regard.Lines = []string{"No deal is in force."}
		}
		for _, line := range regard.Lines {
			b.Paragraph(&r, line, render.Small, render.InkPlain)
			kit.CutTop(&r, LineGap)
		}
		return r.Y - top
	})
}

// buildHeard shows all that has been said.
func (p *parley) buildHeard(r render.Rect) {
	b := p.b
	b.Panel(r, render.Well)
	entries := p.match.Ledger().Entries[:p.chatter.told]
	if len(entries) == 0 {
		b.Aligned(r, "Nothing has been said yet.", render.Italic, render.InkMuted, render.Center)
		return
	}
	b.Scroll("talk/heard", r.Inset(6), &p.heard, func(r render.Rect) float64 {
		top, when := r.Y, ""
		for _, e := range entries {
			line := p.match.TalkLine(e)
			if line.When != when {
				when = line.When
				b.Label(kit.CutTop(&r, 18), english.Capital(when), render.SmallBold, render.InkGold)
			}
			row := kit.CutTop(&r, kit.ParagraphHeight(line.Text, render.Small, r.W-8)+4)
			if b.Shows(row) {
				b.Add(render.Box{Rect: render.R(row.X, row.Y+1, 3, row.H-6), Ink: sideInk(line.Side), Radius: 1})
				kit.CutLeft(&row, 8)
				b.Paragraph(&row, line.Text, render.Small, render.InkPlain)
			}
		}
		return r.Y - top
	})
}

func (p *parley) buildDraft(r render.Rect, m talk.Message, problem string) {
	b := p.b
	var labels []string
	for _, topic := range topics {
		labels = append(labels, topic.label)
	}
	b.Tabs("talk/topic", kit.CutTop(&r, talkRow), labels, p.topic, func(i int) {
		p.topic = i
		p.begin()
	})
	b.Label(kit.CutTop(&r, 32), topics[p.topic].about, render.Body, render.InkPlain)
	if m.Kind == talk.Sphere {
		p.buildSpheres(kit.CutTop(&r, talkRow))
		kit.CutTop(&r, kit.Gap)
	}
	b.Field(kit.CutBottom(&r, talkRow), &p.remark, kit.Field{
		Name: "talk/remark", Placeholder: "Add a few words, if you like", Max: maxRemark,
	})
	words := kit.CutBottom(&r, 40)
	if problem == "" {
		b.Label(words, "“"+p.match.Names().Words(m)+"”", render.Italic, render.InkGold)
	} else {
		b.Label(words, problem, render.Italic, render.InkMuted)
	}
	b.Scroll("talk/terms", r, &p.choices, p.buildTerms)
}

func (p *parley) buildSpheres(r render.Rect) {
	for i, half := range kit.Columns(r, 2, kit.Gap) {
		whose, key := "Ours", p.draft.Mine
		if i == 1 {
			whose, key = "Theirs", p.draft.Yours
		}
		label := whose + ": " + cmp.Or(p.label(talk.Message{Mine: key}), "choose below")
		p.b.Button(half, kit.Button{
			Name: "talk/" + strings.ToLower(whose), Label: label, Selected: p.theirs == (i == 1),
			OnClick: func() { p.theirs = i == 1 },
		})
	}
}

func (p *parley) buildTerms(r render.Rect) float64 {
	const gap, fewRows = 4, 7
	top, across := r.Y, max(1, int(r.W/termWidth))
	tooLong := func(m talk.Message) bool { return render.Bold.Width(p.label(m)) > r.W/float64(across)-gap-16 }
	if len(p.terms) <= fewRows*(across-1) && slices.ContainsFunc(p.terms, tooLong) {
		across--
	}
	for row := range slices.Chunk(p.terms, across) {
		cells := kit.Columns(kit.CutTop(&r, termHeight), across, gap)
		kit.CutTop(&r, gap)
		for i, m := range row {
			chosen := m == p.draft || m.Kind == talk.Sphere && (m.Mine == p.draft.Mine || m.Mine == p.draft.Yours)
			label := p.label(m)
			p.b.Button(cells[i], kit.Button{
				Name: "talk/term/" + label, Label: render.Bold.Shorten(label, cells[i].W-16), Tip: label,
				Selected: chosen,
				OnClick:  func() { p.choose(m) },
			})
		}
	}
	return r.Y - top
}

func (p *parley) choose(m talk.Message) {
	switch {
	case m.Kind != talk.Sphere:
		p.draft = m
	case p.theirs:
		p.draft.Yours, p.theirs = m.Mine, p.draft.Mine != ""
	default:
		p.draft.Mine, p.theirs = m.Mine, true
	}
}
