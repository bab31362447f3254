package seat

import (
	"math"
	"slices"

	"triumph/game/internal/english"
	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules/board"
)

const (
	// HideKey shows the public view while it is held.
	HideKey kit.Key = "X"
	// LiftKey lifts the curtain. It does nothing else, so it is never the key that passed the seat.
	LiftKey kit.Key = "V"
	// CurtainHeight is the least room that the curtain needs.
	CurtainHeight = 104
)

// curtain says whose secrets those at the screen may see.
type curtain struct {
	trusted   match.Seat
	openHands bool // the group has agreed to hide nothing
	lifts     int
	blind     kit.Button // the table's main button, which stands on the curtain while that is down
	// visits are looks at secrets outside their owner's decisions. The game waits for them.
	visits []visit

	// public is the last view that everybody saw, and watched counts the events that led to it.
	public    match.View
	watched   int
	gathering bool // a replay waits until everybody is looking
}

type visit struct {
	seat match.Seat
	what string // that there is to see; empty if the player asked to look
}

func (c *curtain) markPublic(m Match) {
	c.public, c.watched = m.View(match.Public), len(m.Events(match.Public, 0))
}

// Visiting reports whether the game waits for somebody to look at their secrets out of turn.
func (s *Seat) Visiting() bool { return len(s.curtain.visits) > 0 }

// noteSecrets arranges a look for each person who has just learnt something, and will not be the next to look anyway.
func (s *Seat) noteSecrets() {
	if !s.HotSeat() || s.pending().Seat == match.Public {
		return
	}
	for _, seat := range s.Humans() {
		fresh := s.match.Events(seat, s.memories[seat].known)
		if len(fresh) == 0 || seat == s.pending().Seat {
			continue
		}
		if what := s.table.Secrets(seat, fresh); what != "" {
			s.curtain.visits = append(s.curtain.visits, visit{seat, what})
		}
	}
}

// viewer returns the seat whose view may show now.
func (s *Seat) viewer() match.Seat {
	c, humans, due := &s.curtain, s.Humans(), s.pending().Seat
	switch {
	case len(humans) == 1:
		c.trusted = humans[0]
	case c.openHands && s.Human(due):
		c.trusted = due
	case !s.Human(c.trusted), !c.openHands && !s.keepsTrust(due):
		c.trusted = match.Public
	}
	if s.b.Held(HideKey) && !s.match.Game().Info().NoSecrets {
		return match.Public
	}
	return c.trusted
}

// keepsTrust reports whether the person at the screen may stay there, because
// it is still their turn, or nobody else has any need of it.
func (s *Seat) keepsTrust(due match.Seat) bool {
	trusted := s.curtain.trusted
	switch {
	case s.Visiting():
		return trusted == s.curtain.visits[0].seat
	case due == trusted:
		return true
	case due == match.Public:
		return false
	case s.Human(due):
		return s.table.Away(due)
	case trusted.Plays(s.match.Status().Turn.Mover):
		return true
	}
	return !slices.ContainsFunc(s.Humans(), func(seat match.Seat) bool { return seat != trusted && !s.table.Away(seat) })
}

// Trusted returns the seat whose secrets those at the screen may see.
func (s *Seat) Trusted() match.Seat { return s.curtain.trusted }

// Curtains counts how often the curtain has been lifted.
func (s *Seat) Curtains() int { return s.curtain.lifts }

// Hide lets the curtain fall in hot-seat, as when a battle opens and everybody turns round to watch.
func (s *Seat) Hide() {
	if s.HotSeat() {
		s.curtain.trusted = match.Public
	}
}

// Gather holds the replay that is being handed to the table until somebody says that everybody is looking.
func (s *Seat) Gather() { s.curtain.gathering = true }

// Curtained reports whether a person must decide, and their secrets are not on show.
func (s *Seat) Curtained() bool { return s.Human(s.pending().Seat) && !s.Deciding() }

// InPublic reports whether a person is asked to decide on the public view, so
// that the table should offer what [match.View.Open] lists.
func (s *Seat) InPublic() bool {
	return s.Curtained() && s.curtain.trusted == match.Public && !s.Visiting()
}

// CurtainDown reports whether the table should give room to BuildCurtain.
func (s *Seat) CurtainDown() bool {
	switch {
	case s.curtain.gathering:
		return true
	case s.curtain.trusted != match.Public || s.watching():
		return false
	}
	return s.Visiting() || s.Curtained() && !s.table.InTheOpen()
}

// behindCurtain returns the seat that the curtain would be lifted for.
func (s *Seat) behindCurtain() match.Seat {
	if s.Visiting() {
		return s.curtain.visits[0].seat
	}
	return s.pending().Seat
}

func (s *Seat) lift() {
	c := &s.curtain
	c.trusted = s.behindCurtain()
	c.lifts++
	if s.Visiting() && c.trusted == s.pending().Seat {
		c.visits = c.visits[1:]
	}
	public := s.memories[match.Public]
	public.caught = public.known
}

// callCurtain only calls for the curtain, so that no stray click can show a secret.
func (s *Seat) callCurtain(seat match.Seat) {
	s.curtain.visits = []visit{{seat: seat}}
	s.reshow()
}

// EndVisit ends a look out of turn, if one is going on.
func (s *Seat) EndVisit() {
	if s.Visiting() {
		s.curtain.visits = s.curtain.visits[1:]
		s.putSecretsAway()
	}
}

func (s *Seat) putSecretsAway() {
	s.Hide()
	s.reshow()
}

// reshow has the table shown its view again, because what may be done with it has changed.
func (s *Seat) reshow() { s.revision = -1 }

// secretsButton lets anybody look at their own secrets, whoever's turn it is.
func (s *Seat) secretsButton() kit.Button {
	button := kit.Button{Name: "secrets", Label: "My secrets", Icon: render.SymbolEye}
	if s.curtain.trusted != match.Public {
		button.Name, button.Label, button.Tip, button.OnClick = "hide", "Hide", "Hide my secrets again.", s.putSecretsAway
		return button
	}
	if s.CurtainDown() {
		button.Label = "Look out of turn…"
	}
	button.Tip = "Anybody may look at their own cards and pieces, in turn or out of it."
	button.OnClick = func() {
		var items []kit.MenuItem
		for _, seat := range s.Humans() {
			items = append(items, kit.MenuItem{Label: english.Capital(s.Name(seat)), Data: seat,
				OnClick: func() { s.callCurtain(seat) }})
		}
		s.b.OpenMenu(s.b.Pointer(), items...)
	}
	return button
}

// notice is what the curtain says.
type notice struct {
	seat                match.Seat
	title, call, remark string
	buttons             []kit.Button
}

// BuildCurtain names who is to look and who must look away. It should hang
// where the hand would be, so that the public board stays in view.
func (s *Seat) BuildCurtain(r render.Rect) {
	s.b.Later(func() { s.buildCurtain(r) }) // after the prompt, whose main button it takes
}

func (s *Seat) buildCurtain(r render.Rect) {
	if s.curtain.gathering {
		s.buildNotice(r, notice{
			title: "Everybody may look", call: "Call the others back, to see what has just happened.",
			buttons: []kit.Button{{
				Name: "watch", Label: "Watch the turn", Icon: render.SymbolPlay, Kind: render.ButtonMain,
				OnClick: func() { s.curtain.gathering = false },
			}},
		})
		return
	}
	n := notice{seat: s.behindCurtain()}
	var others []string
	for _, seat := range s.Humans() {
		if seat != n.seat {
			others = append(others, s.Name(seat))
		}
	}
	n.title, n.call = english.Capital(s.Name(n.seat))+" to act", english.Capital(english.List(others))+": look away."
	if s.Visiting() {
		n.title = english.Capital(s.Name(n.seat)) + " to look"
		if what := s.curtain.visits[0].what; what != "" {
			n.remark = "See " + what + "."
		}
		n.buttons = []kit.Button{{Name: "curtain/skip", Label: "Not now", OnClick: s.EndVisit}}
	} else if blind := s.curtain.blind; blind.Label != "" {
		// It is never gold: Enter might be the last player's.
		blind.Label, blind.Kind = blind.Label+" without looking", render.ButtonNormal
		n.buttons = []kit.Button{blind}
	}
	n.buttons = append(n.buttons, kit.Button{
		Name: "curtain", Label: "Show my secrets (" + string(LiftKey) + ")", Icon: render.SymbolEye, Key: LiftKey,
		Prompt: n.title, Selected: true, OnClick: s.lift,
	})
	s.buildNotice(r, n)
}

func (s *Seat) buildNotice(r render.Rect, n notice) {
	const emblem, buttonHeight, curtainWidth = 64, 44, 1040
	b := s.b
	b.Panel(r, render.Dialog)
	width := math.Ceil(max(render.Title.Width(n.title), render.Body.Width(n.call), render.Small.Width(n.remark)))
	width += (emblem+4)*float64(n.seat.Len()) + 3*kit.Pad
	for _, button := range n.buttons {
		width += button.Width(buttonHeight) + kit.Gap
	}
	if n.seat != match.Public { // so that the button that shows secrets never comes to where another was
		width = curtainWidth
	}
	r = kit.Centered(r, min(r.W-2*kit.Pad, width), emblem)
	for side := range n.seat.Sides() {
		at := kit.CutLeft(&r, emblem+4).Center()
		b.Add(render.Marker{At: at, Size: emblem, Kind: render.MarkerEmblem, Faction: board.FactionID(side)})
	}
	kit.CutLeft(&r, kit.Pad)
	row := kit.Centered(r, r.W, buttonHeight)
	b.ButtonsRight(&row, n.buttons...)
	ink, height := render.InkGold, 56.0
	if n.seat != match.Public {
		ink = sideInk(n.seat.First())
	}
	if n.remark != "" {
		height += 18
	}
	r = kit.Centered(row, row.W, height)
	b.Label(kit.CutTop(&r, 34), n.title, render.Title, ink)
	b.Label(kit.CutTop(&r, 22), n.call, render.Body, render.InkPlain)
	b.Label(r, n.remark, render.Small, render.InkMuted)
}

func sideInk(side match.Side) render.Ink { return render.SideInk(board.FactionID(side)) }
