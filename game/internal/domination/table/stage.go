package table

import (
	"slices"
	"time"

	"triumph/game/internal/domination"
	"triumph/game/internal/domination/rules"
	"triumph/game/internal/domination/words"
	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
	"triumph/render"
)

// A motion is how a kind of event is acted out.
type motion uint8

const (
	still motion = iota
	arriving
	sliding
	leaving
	flying
	showing // a card
	telling // on the prompt line alone
)

var motions = map[rules.Kind]motion{
	rules.Placed: arriving, rules.Deployed: arriving, rules.PuppetRaised: arriving, rules.Resisted: arriving,
	rules.Moved: sliding, rules.Relocated: sliding, rules.Struck: flying, rules.Bombarded: flying,
	rules.Destroyed: leaving, rules.Overrun: leaving, rules.Stranded: leaving, rules.Disbanded: leaving,
	rules.Withdrawn: leaving, rules.Operated: showing, rules.EventPlayed: showing, rules.TacticPlayed: showing,
	rules.PeaceTurned: showing, rules.Lent: showing, rules.Launched: showing, rules.SoloTurned: showing,
	rules.Developed: telling, rules.Studied: telling, rules.RocketHit: telling, rules.Sabotaged: telling,
	rules.Revealed: telling, rules.Invaded: telling, rules.SoloIdle: telling,
}

var (
	lengths = [...]time.Duration{
		arriving: 380 * time.Millisecond, sliding: 600 * time.Millisecond, leaving: 550 * time.Millisecond,
		flying: 650 * time.Millisecond, showing: 850 * time.Millisecond, telling: 750 * time.Millisecond,
	}
	cues = [...]kit.Cue{
		arriving: kit.CueBlock, sliding: kit.CueBlock, leaving: kit.CueHit, flying: kit.CueHit, showing: kit.CueCard,
		telling: kit.CueCard,
	}
)

// A beat is an event to act out.
type beat struct {
	rules.Event
	echo  bool // of the player's own click
	later int  // events after it
}

// stage is the events that the view on show already holds, and the player has yet to see.
type stage struct {
	beats []beat
	began time.Duration // the first beat; 0 if it has yet to
	part  float64       // of it that is over
}

func (t *Table) queue(fresh []match.Event) {
	for i := range t.stage.beats {
		t.stage.beats[i].later += len(fresh)
	}
	for i, wrapped := range fresh {
		e := domination.Event(wrapped)
		_, news := t.headline(e)
		own := e.Power != rules.Nobody && t.seat.Trusted().Plays(domination.SideOf(e.Power)) && e.Kind != rules.Revealed
		how := motions[e.Kind]
		if news || how != still && (!own || how < showing || e.Kind == rules.PeaceTurned) {
			t.stage.beats = append(t.stage.beats, beat{e, own && how != showing && !news, len(fresh) - 1 - i})
		}
	}
}

// Animate implements [seat.Table].
func (t *Table) Animate() bool {
	st, b := &t.stage, t.b
	for ; len(st.beats) > 0; st.beats, st.began = st.beats[1:], 0 {
		now, speed := st.beats[0], b.Settings().AnimationSpeed
		if news, ok := t.headline(now.Event); ok {
			st.beats = st.beats[1:]
			t.seat.Announce(news)
			b.WakeIn(0)
			return len(st.beats) > 0
		}
		if speed == 0 || t.seat.Skipping() {
			continue
		}
		how := motions[now.Kind]
		if now.echo {
			speed *= 2.5
		}
		if st.began == 0 {
			st.began = b.Now() + 1
			b.Play(cues[how])
			t.follow(now)
		}
		st.part = max(0, float64(b.Now()-st.began)*speed/float64(lengths[how]))
		if st.part < 1 && how >= showing {
			b.WakeIn(time.Duration((1-st.part)*float64(lengths[how])/speed) + time.Millisecond)
			return true
		}
		if st.part < 1 {
			b.WakeIn(0)
			return true
		}
		if !now.echo {
			t.seat.Rest()
		}
	}
	return false
}

// follow brings another's action into view, if the player has zoomed in elsewhere.
func (t *Table) follow(now beat) {
	if area := t.words.Event(now.Event).Area; area != "" && !now.echo && t.world.moved {
		t.world.Show(area)
	}
}

// Watching implements [seat.Table].
func (t *Table) Watching() bool {
	return slices.ContainsFunc(t.stage.beats, func(b beat) bool { return !b.echo })
}

// Untold implements [seat.Table].
func (t *Table) Untold() int {
	if !t.Watching() {
		return 0
	}
	return t.stage.beats[0].later
}

// standing returns the pieces as they stood before the beats still to come, less the one in motion.
func (t *Table) standing() [][]rules.Unit {
	units := unitsOf(&t.view.State)
	for i, now := range slices.Backward(t.stage.beats) {
		how, arrived := motions[now.Kind], now.Area
		if how == sliding {
			arrived = now.To
		}
		if at := slices.Index(units[arrived], now.Unit); at >= 0 && (how == arriving || how == sliding) {
			units[arrived] = slices.Delete(units[arrived], at, at+1)
		}
		if (how == sliding || how == leaving) && (i > 0 || t.stage.began == 0) {
			units[now.Area] = append(units[now.Area], now.Unit)
			slices.Sort(units[now.Area])
		}
	}
	return units
}

// buildBeat draws the beat under way.
func (t *Table) buildBeat(r render.Rect) {
	if len(t.stage.beats) == 0 || t.stage.began == 0 {
		return
	}
	now, part, w, s := t.stage.beats[0], t.stage.part, &t.world, &t.view.State
	token := piece(now.Unit, w.at(now.Area), w.pieceSize())
	switch motions[now.Kind] {
	case arriving:
		token.Lift, token.Fade = 2*(1-part), max(0, 1-2*part)
		t.b.Add(token)
	case leaving:
		token.Fade, token.Glow = part*part, render.GlowAttack
		t.b.Add(token)
	case sliding:
		areas := route(s, now.Power, now.Area, now.To)
		w.drawRoute(t.b, s, areas, render.Route{Ink: inkOf(now.Power), Width: 3})
		token.At, token.Lift = along(w.legs(s, areas), part*part*(3-2*part)), 1
		t.b.Add(token)
	case flying:
		token.At, token.Lift = token.At.Lerp(w.at(now.To), part), 2
		w.drawRoute(t.b, s, []rules.Area{now.Area, now.To}, render.Route{Glow: render.GlowAttack, Width: 3, Dashed: true})
		t.b.Add(token)
	case showing:
		corner := render.R(r.X+12, r.Bottom()-largeCardHeight-12, largeCardWidth, largeCardHeight)
		if now.Solo {
			t.drawSoloCard(corner, now.Cards.First())
		} else if now.Cards != 0 {
			t.drawCard(corner, now.Cards.First(), now.Power)
		}
	}
}

// along returns the point that is a part of the way along some legs.
func along(legs [][]render.Point, part float64) render.Point {
	length := 0.0
	for _, leg := range legs {
		for i := range leg[1:] {
			length += leg[i].Dist(leg[i+1])
		}
	}
	left, at := part*length, legs[0][0]
	for _, leg := range legs {
		for i := range leg[1:] {
			step := leg[i].Dist(leg[i+1])
			if left < step {
				return leg[i].Lerp(leg[i+1], left/step)
			}
			left, at = left-step, leg[i+1]
		}
	}
	return at
}

// headline returns the front page for an event, if it earns one.
func (t *Table) headline(e rules.Event) (kit.Headline, bool) {
	h := kit.Headline{Kicker: "Extra", Ink: inkOf(e.Power)}
	switch {
	case e.Kind == rules.Joined:
		h.Title, h.Subject = words.Capital(t.words.Nation(e.Nation))+" at war", render.Convoys
		h.Text = t.words.Event(e).Text + " Its areas now score for the Allies, who need " +
			words.Count(t.board.Nations[e.Nation].ThresholdRaise, "point") + " more to win."
	case e.Kind == rules.ChangedSides:
		h.Title, h.Subject = t.board.Nations[e.Nation].Name+" surrenders", render.WhiteFlag
		if e.Power == t.board.Nations[e.Nation].Power {
			h.Title, h.Subject = t.board.Nations[e.Nation].Name+" retaken", render.Laurels
		}
		h.Text = t.words.Event(e).Text + " Its units are now built and led by " + t.words.Power(e.Power) + "."
	case e.Kind == rules.Captured && t.board.Capitals.Has(e.Area):
		h.Title, h.Subject = words.Capital(t.words.Area(e.Area))+" falls", render.BurningCity
		h.Text = words.Capital(t.words.Power(e.Power)) + " holds the Capital with two units, and scores its stars."
	case e.Kind == rules.Counted:
		h.Kicker, h.Title, h.Subject = "The year's end", "The state of the war", render.Offensive
		h.Text = t.words.Event(e).Text
	}
	return h, h.Title != ""
}
