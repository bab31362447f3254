package words

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"triumph/assets"
	"triumph/rules"
	"triumph/rules/board"
	"triumph/rules/scenario"
)

// european matches what has no place in the Pacific. Tokyo and Los Angeles are main capitals, but no rule turns on it.
var european = regexp.MustCompile(
	`\b(Axis|the West\b[^ ]|USSR|Europe|German|Allies|Ally|Africa|Mediterranean|(red|black) RES|[Ss]abotage)\b|` +
		`(the|its|'s|enemy) main capital`)

func loadPacific(t *testing.T) *board.Board {
	t.Helper()
	b, err := board.Load(assets.Pacific())
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func TestPacificRefusalsGiveThePacificsRule(t *testing.T) {
	const (
		production = "year = 1941\nphase = 'production'\n"
		sweep      = "year = 1938\nseason = 'summer'\nturns = [{ faction = 'japan', moves = 1 }]\n" +
			"partisans = ['jehol']\nunits = ['fort: japan fortress 1 jehol', 'japan infantry 1 jehol', " +
			"'far: japan infantry 1 mukden']\n"
	)
	b := loadPacific(t)
	for _, c := range []struct{ position, actions, want string }{
		{production + "order = ['japan', 'usa', 'soviets']", "build infantry formosa", "a fortress and an SNLF"},
		{
			production + "order = ['japan', 'usa', 'soviets']\nunits = ['us fleet 1 java-sea', " +
				"'us infantry 1 harbin', 'us infantry 1 korea', 'us infantry 1 mukden', 'us infantry 1 jehol', " +
				"'plane: japan air-force 1 hailar']\n[japan]\ndeclared_on = ['usa']",
			"step plane", "only fortresses can be built",
		},
		{
			"year = 1938\nphase = 'government'\norder = ['usa', 'japan', 'soviets']\n[usa]\n" +
				"hand = ['investment-01', 'investment-08', 'investment-09', 'investment-13']",
			"factory investment-01; loyalty", "Raising loyalty takes 5 factories",
		},
		{
			"turns = ['soviets']\npartisans = ['sian', 'wuhan', 'jehol']\ndice = [6, 6, 1]",
			"recruit; recruit sian; recruit sian", "a different province",
		},
		{
			"turns = ['japan']\nunits = ['ship: japan fleet 1 truk']",
			"move ship coral-sea", "of the British Empire. Stopping there takes a war with the USA",
		},
		{
			"turns = ['usa']\nunits = ['ship: british-empire fleet 1 hong-kong']\n[japan]\ndeclared_on = ['usa']",
			"move ship east-china-sea", "While the British Empire is neutral",
		},
		{sweep, "done; suppress fort", "A fortress cannot attack partisans"},
		{sweep, "done; suppress far", "no partisan in its area"},
	} {
		sc, err := scenario.Parse(b, "test.toml", []byte(c.position))
		if err != nil {
			t.Fatal(err)
		}
		s, err := rules.NewAt(b, sc.Position, nil)
		if err != nil {
			t.Fatal(err)
		}
		said := ""
		for text := range strings.SplitSeq(c.actions, "; ") {
			a, err := sc.Labels.Action(b, text)
			if err != nil {
				t.Fatal(err)
			}
			v := s.View(s.Pending().Seat)
			if said = Refusal(&v, v.Check(a)).Text; said != "" || s.Apply(a, nil) != nil {
				break
			}
		}
		if !strings.Contains(said, c.want) {
			t.Errorf("%s: %q, want %q", c.actions, said, c.want)
		}
	}
}

func TestTheLogTellsWhatASweepLeaves(t *testing.T) {
	b := loadPacific(t)
	shot := rules.Event{
		Kind: rules.Suppressed, Faction: b.FactionID("japan"), Power: b.PowerID("japan"), Type: board.Infantry, CV: 3,
		Area: b.AreaID("jehol"), Value: 3, Dice: rules.Dice{3, 6, 6}, Count: 1,
	}
	end := rules.Event{Kind: rules.SuppressionEnded, Faction: shot.Faction, Area: shot.Area}
	for want, e := range map[string]rules.Event{"1 hit, and 2 new partisans.": shot, "leaves no partisans": end} {
		if said := New(b).Event(e).Text; !strings.Contains(said, want) {
			t.Errorf("%q, want %q", said, want)
		}
	}
}

func TestPacificGamesReadWell(t *testing.T) {
	b := loadPacific(t)
	r := reader{t, map[string]bool{}, european}
	for key := range terms {
		if key != "med-blockade" {
			r.tip(key, New(b).AboutTerm(key))
		}
	}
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
		met := map[rules.DecisionKind]bool{}
		for d := s.Pending(); d.Kind != 0; d = s.Pending() {
			a := r.readDecision(&s, met, rng)
			r.misplay(new(s.View(d.Seat)), a, rng)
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
