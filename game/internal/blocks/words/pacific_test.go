package words

import (
	"math/rand/v2"
	"testing"

	"triumph/assets"
	"triumph/rules"
	"triumph/rules/board"
)

func TestPacificGamesReadWell(t *testing.T) {
	b, err := board.Load(assets.Pacific())
	if err != nil {
		t.Fatal(err)
	}
	r := reader{t, map[string]bool{}}
	for _, tech := range b.Techs() {
		r.check(tech.Key, New(b).TechEffect(tech.ID))
	}
	for seed := range uint64(*games / 2) {
		rng := rand.New(rand.NewPCG(seed, 6))
		var log rules.Events
		s, err := rules.New(b, rules.Options{Seed: seed, Setup: b.Setups()[seed%2].Key}, &log)
		if err != nil {
			t.Fatal(err)
		}
		for d := s.Pending(); d.Kind != 0; d = s.Pending() {
			v, public := s.View(d.Seat), s.View(rules.Public)
			r.check("prompt "+d.Kind.String(), Prompt(&v).Text, Prompt(&public).Text)
			a := warlike(&s, &v, rng)
			r.check("action "+a.Verb.String(), Capital(Action(&v, a)))
			r.misplay(&v, a, rng)
			if err := s.Apply(a, &log); err != nil {
				t.Fatal(err)
			}
		}
		end := s.View(rules.Public)
		r.tip("ending", Ending(&end))
		r.readLog(b, log.List, rules.Public)
		r.readLog(b, log.List, rules.Referee)
	}
}

// misplay reads the refusals of some actions that differ from a legal one in one part.
func (r reader) misplay(v *rules.View, a rules.Action, rng *rand.Rand) {
	b, verbs := v.Board(), every[rules.Verb]()
	near := [...]rules.Action{a, a, a, a, a}
	near[0].Verb = verbs[rng.IntN(len(verbs))]
	near[1].Area = b.Areas()[rng.IntN(len(b.Areas()))].ID
	near[2].Nation = b.Nations()[rng.IntN(len(b.Nations()))].ID
	near[3].Block = rules.BlockID(rng.IntN(100))
	near[4].Route = rules.RouteOf(near[1].Area)
	for _, wrong := range near {
		if why := v.Check(wrong); !why.OK() {
			r.check("refusal "+why.Code.String(), Refusal(v, why).Text)
		}
	}
}
