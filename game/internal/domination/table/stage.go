package table

import (
	"slices"
	"time"

	"triumph/game/internal/domination"
	"triumph/game/internal/domination/rules"
	"triumph/game/internal/domination/words"
	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/seat"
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
		flying: 650 * time.Millisecond, showing: 1100 * time.Millisecond, telling: 750 * time.Millisecond,
	}
	cues = [...]kit.Cue{
		arriving: kit.CueBlock, sliding: kit.CueBlock, leaving: kit.CueHit, flying: kit.CueHit, showing: kit.CueCard,
		telling: kit.CueCard,
	}
)

// beat says how an event is acted out, if at all.
func (t *Table) beat(wrapped match.Event) (seat.Beat[rules.Event], bool) {
	e := domination.Event(wrapped)
	page, news := t.headline(e)
	own := e.Power != rules.Nobody && t.seat.Trusted().Plays(domination.SideOf(e.Power)) && e.Kind != rules.Revealed
	how := motions[e.Kind]
	return seat.Beat[rules.Event]{
		Event: e, Length: lengths[how], Cue: cues[how], Echo: own && how != showing && !news, Moving: how < showing,
		Headline: page,
	}, news || how != still && (!own || how < showing || e.Kind == rules.PeaceTurned)
}

// Animate implements [seat.Table].
func (t *Table) Animate() bool { return t.stage.Animate(t.seat, t.follow) }

// follow brings another's action into view, if the player has zoomed in elsewhere.
func (t *Table) follow(now seat.Beat[rules.Event]) {
	if area := t.words.Event(now.Event).Area; area != "" && !now.Echo && t.world.Moved {
		t.world.Show(area)
	}
}

// Watching implements [seat.Table].
func (t *Table) Watching() bool { return t.stage.Watching() }

// Untold implements [seat.Table].
func (t *Table) Untold() int { return t.stage.Untold() }

// standing returns the pieces as they stood before the beats still to come, less the one in motion.
func (t *Table) standing() [][]rules.Unit {
	units := unitsOf(&t.view.State)
	for i, beat := range slices.Backward(t.stage.Beats) {
		now := beat.Event
		how, arrived := motions[now.Kind], now.Area
		if how == sliding {
			arrived = now.To
		}
		if at := slices.Index(units[arrived], now.Unit); at >= 0 && (how == arriving || how == sliding) {
			units[arrived] = slices.Delete(units[arrived], at, at+1)
		}
		if (how == sliding || how == leaving) && (i > 0 || !t.stage.Begun()) {
			units[now.Area] = append(units[now.Area], now.Unit)
			slices.Sort(units[now.Area])
		}
	}
	return units
}

// buildBeat draws the beat under way.
func (t *Table) buildBeat(r render.Rect) {
	if !t.stage.Begun() {
		return
	}
	now, part, w, s := t.stage.Beats[0].Event, t.stage.Part, &t.world, &t.view.State
	token := piece(now.Unit, w.at(now.Area), w.pieceSize())
	switch motions[now.Kind] {
	case arriving:
		token.Lift, token.Fade = 2*(1-part), max(0, 1-2*part)
		t.b.Add(token)
	case leaving:
		token.Fade, token.Glow = part*part, render.GlowAttack
		t.b.Add(token)
	case sliding:
		path := w.path(route(s, now.Power, now.Area, now.To)...)
		path.Draw(t.b, render.Route{Ink: inkOf(now.Power), Width: 3})
		token.At, token.Lift = path.Along(part*part*(3-2*part)), 1
		t.b.Add(token)
	case flying:
		token.At, token.Lift = token.At.Lerp(w.at(now.To), part), 2
		w.path(now.Area, now.To).Draw(t.b, render.Route{Glow: render.GlowAttack, Width: 3, Dashed: true})
		t.b.Add(token)
	case showing:
		if now.Solo {
			corner := render.R(r.X+12, r.Bottom()-largeCardHeight-12, largeCardWidth, largeCardHeight)
			t.drawSoloCard(corner, now.Cards.First())
		} else if now.Cards != 0 {
			t.studied = study{now.Cards.First(), now.Power, true}
		}
	}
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
		h.Kicker, h.Title, h.Subject = "The year's end", t.words.Standing(&t.view.State, e.Number, e.Second), render.Offensive
		h.Text = t.words.Event(e).Text
	}
	return h, h.Title != ""
}
