package table

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"triumph/game/internal/cataclysm"
	"triumph/game/internal/cataclysm/rules"
	"triumph/game/internal/config"
	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/kit/kittest"
	"triumph/game/internal/ui/seat"
	"triumph/render"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A player works a table with the mouse, or with the keys alone.
type player struct {
	*kittest.Driver
	t     *testing.T
	table *Table
	match *match.Match
	keys  bool
}

// sit starts a game in which people have some ideologies, and the computer the rest.
func sit(t *testing.T, o match.Options, humans ...rules.Ideology) *player {
	setup := match.Setup{Options: o, Players: map[match.Side]match.Player{}}
	for _, i := range rules.Ideologies {
		if !slices.Contains(humans, i) {
			setup.Players[cataclysm.SideOf(i)] = match.Player{Kind: match.Easy}
		}
	}
	p := &player{t: t, match: must(match.New(cataclysm.Game{}, setup))}
	env := kittest.NewEnv(t)
	must(Front().Load()).Use(env)
	env.Change(func(c *config.Settings) { c.AnimationSpeed, c.ComputerSpeed = 0, 0 })
	p.table = New(p.match, seat.Links{})
	p.Driver = kittest.New(t, env, p.table)
	p.wait()
	return p
}

// wait lets the game go on until a person is asked.
func (p *player) wait() {
	p.Await("a person's turn", p.table.seat.Waiting)
	p.Advance(kit.EnterGuard)
}

// press works a control.
func (p *player) press(name string) {
	p.t.Helper()
	if p.keys {
		p.Choose(name)
	} else {
		p.Click(name)
	}
}

// pick works a lit spot: on the map if it shows there, and otherwise on the desk.
func (p *player) pick(at spot) {
	p.t.Helper()
	if p.keys {
		p.Advance(kit.EnterGuard)
		if !p.TabTo(func(t kit.Target) bool { return t.Data == at || t.Name == string(at) && areaOf(p.table.board, at) == 0 }) {
			p.t.Fatalf("Tab does not come to %s", at)
		}
		p.Key(kit.Enter)
		return
	}
	name := string(at)
	if areaOf(p.table.board, at) != rules.NoArea {
		target, _ := p.Layout().Find(name)
		if _, reached := p.Layout().Reach(target); !reached || target.Data != at {
			name = deskPrefix + name
		}
	}
	p.Click(name)
}

// draft adjusts the attack or the conversion on the desk until it is the one wanted.
func (p *player) draft(want rules.Action) {
	p.t.Helper()
	d, s := &p.table.draft, p.table.s
	for range 24 {
		now := d.chosen.Action
		switch sent, wanted := force(s, now), force(s, want); {
		case now.Keep != want.Keep:
			p.press("keep")
		case now.N < want.N:
			p.press("more/offensive")
		case now.N > want.N:
			p.press("less/offensive")
		case maps.Equal(sent, wanted):
			return
		default:
			p.press(p.checkboxFor(sent, wanted))
		}
	}
	p.t.Fatalf("the draft is %q, and cannot be made %q", s.Format(d.chosen.Action), s.Format(want))
}

// checkboxFor names a unit to take out of an attack, if another would be left, or else one to add.
func (p *player) checkboxFor(sent, wanted map[group]int) string {
	var add, remove string
	for _, g := range p.table.draft.candidates(p.table.s) {
		trial := p.table.draft
		if sent[g] < wanted[g] {
			add = fmt.Sprint("send/", g.spot(p.table.board), "/", sent[g]+1)
		} else if sent[g] > wanted[g] && trial.send(p.table.s, g, sent[g]-1) &&
			len(unitsOf(trial.chosen.Action)) < len(unitsOf(p.table.draft.chosen.Action)) {
			remove = fmt.Sprint("send/", g.spot(p.table.board), "/", sent[g])
		}
	}
	if remove != "" {
		return remove
	}
	return add
}

// play makes an action's clicks, passing over any that the table has made for it.
func (p *player) play(action string) {
	p.t.Helper()
	before, s, c := p.match.Actions(), p.table.s, &p.table.choice
	a := must(s.Parse(action))
	all := clicks(s, a)
	if a.Verb == rules.Move && len(c.After(all[0])) == 0 {
		all = all[1:]
	}
	for i, at := range all {
		switch {
		case p.match.Actions() != before, p.table.seat.Asking(), i < len(c.Made):
		case len(p.table.draft.ways) > 0:
			p.draft(a)
			p.press(string(p.table.draft.spot()))
		default:
			p.pick(at)
		}
	}
	if p.table.seat.Asking() {
		p.press("dialog/yes")
	}
	if p.match.Actions() == before {
		p.t.Fatalf("the clicks did not play %q: %s", action, p.table.seat.Refusal().Text)
	}
	p.wait()
}

// checkSizes checks the layout as larger text leaves it, and in the smallest window.
func (p *player) checkSizes() {
	p.t.Helper()
	for _, size := range []render.Point{{X: kit.FoldedWidth, Y: kit.FoldedHeight}, {X: kit.MinWidth, Y: kit.MinHeight}} {
		p.Resize(size.X, size.Y, 1)
		p.CheckLayout()
		for _, text := range p.Layout().Texts() {
			if strings.HasSuffix(text, "…") {
				p.t.Errorf("%q is cut short at %v", text, size)
			}
		}
	}
}

func (p *player) advice() string {
	thought := p.match.Hint()
	<-thought.Done()
	return thought.Action()
}
