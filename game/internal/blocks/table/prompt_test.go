package table

import (
	"strings"
	"testing"
	"time"

	"triumph/game"
	"triumph/game/internal/ui/kit"
	"triumph/rules"
)

func TestTheShortGamesExtraStrengthIsSuggestedAndLeftForReview(t *testing.T) {
	p := sit(t, game.Setup{Scenario: "1939", Seed: 1}, "west")
	for _, name := range []string{"suggest", "end-setup", "suggest"} {
		p.Wait()
		p.Click(name)
	}
	p.Wait()
	if d := p.match.Pending(); d.Kind != rules.AddStrength || d.Count != 0 || !p.Has("undo") || !p.Has("do/done") {
		t.Errorf("at %v the screen says %q", p, p.Text())
	}
}

func TestThePromptSaysWhatAPassLeadsTo(t *testing.T) {
	sitAt(t, spies, everybody...).Says("A pass lets the West end the government phase.") // the USSR has no card
	p := sitAt(t, strings.Replace(spies, "hand = []", "action_cards = 1", 1), everybody...)
	p.Says("If all pass, the government phase ends. The Axis would discard 5 cards.")
	p.do("pass")
	p.Says("A pass lets the USSR end the government phase.")
	p.do("pass")
	p.Says("This pass ends the government phase.")
	sitAt(t, strings.Replace(tie, `hand = ["summer-e"]`, "hand = []", 1)+"[ussr]\nhand = []", "axis").Says("With a pass, you will have no turn")
}

func TestADoubleClickDoesNotPassForTheNextPerson(t *testing.T) {
	p := sitAt(t, spies, everybody...)
	if p.DoubleClick("do/pass"); p.match.Actions() != 1 {
		t.Fatalf("%d passes", p.match.Actions())
	}
	p.Advance(time.Second)
	if p.Click("do/pass"); p.match.Actions() != 2 {
		t.Error("the next person cannot pass")
	}
}

func TestTheAlliesAreToldWhoIsPassiveAndWhatThatCosts(t *testing.T) {
	p := sitAt(t, "two_player = true\nyear = 1940\ndice = [5]", "west", "ussr")
	p.Says("Allies: choose")
	p.Click("choose/west")
	p.Says("The USSR must spend evenly")
	p.Click("confirm")
	p.Wait()
	p.Says("Passive Ally this year")
	p.Says("evenly on units")
	p.Says("0 of 3 on units")
	p.CheckLayout()
}

func TestAStrandedAirForceIsSavedFromThePromptLine(t *testing.T) {
	p := sitAt(t, `year = 1941
season = "summer"
turns = ["west"]
units = [{ area = "suez", nationality = "britain", type = "infantry", owner = true }, "italy infantry 1 suez", "air: italy air-force 1 suez",
  "britain fortress 1 cyrenaica", "britain fleet 1 eastern-mediterranean", "britain fleet 1 red-sea"]
[axis]
declared_on = ["west"]
vault = ["heavy-bombers"]
`, "axis", "west")
	p.do("done", "done")
	p.Says("an air force with no base")
	p.Click("curtain", "reveal/heavy-bombers", "confirm")
	p.Wait()
	p.do("rebase air tripoli")
	p.mustBeIn("tripoli", "air")
}

const behindPoland = `year = 1941
season = "summer"
turns = ["ussr"]
units = ["s1: ussr infantry 3 kiev", "neutral fortress 3 warsaw", "g1: germany infantry 3 warsaw"]
[nations]
poland = { status = "armed-minor", faction = "axis" }
`

func TestWhileAWarIsBeingChosenEnterEndsNothingAndABlockStandsForItsSide(t *testing.T) {
	p := sitAt(t, behindPoland, "ussr")
	p.Click("declare")
	p.Advance(time.Second)
	if p.Key(kit.Enter); p.match.Actions() > 0 || !p.Has("choose/axis") {
		t.Fatalf("after %d actions the screen says %q", p.match.Actions(), p.Text())
	}
	p.CheckLayout()
	p.Click(p.block("g1"))
	p.Says("Declare war on the Axis? Nothing is played until you confirm it. §15.0")
}

func TestAWarThatNeedsAWayOpenedLightsTheWay(t *testing.T) {
	p := sitAt(t, behindPoland, "ussr")
	p.do("declare-war axis")
	p.Says("Open a way first")
	p.Click(p.area("lvov"))
	p.Says("Poland becomes your enemy")
	p.Says("becomes your satellite")
	p.CheckLayout()
	p.Click("do/intervene poland")
	p.Wait()
	p.do("move s1 warsaw", "done")
}

func TestThePassiveAllyIsToldWhatItsCardsAllowAndCost(t *testing.T) {
	p := sitAt(t, `two_player = true
year = 1941
season = "spring"
order = ["ussr", "west", "axis"]
units = ["s1: ussr tank 3 kiev", "germany infantry 2 lvov"]
[nations]
poland = { faction = "axis", status = "conquered" }
[ussr]
hand = ["spring-j", "spring-e", "spring-a"]
`, "west", "ussr")
	p.Click("card/spring-j/band")
	p.Says("Click a second Spring card")
	p.Click("card/spring-e/band")
	p.Says("A full turn: 5 moves, priority E.")
	p.Click("confirm")
	p.Wait()
	p.Click(p.block("s1"))
	p.Click(p.area("lvov"), "card/spring-a/band")
	if p.Says("Spring A4 (Spain / Yugoslavia) is discarded"); !p.table.hand.open() {
		t.Error("the hand has sunk under the pointer")
	}
	p.CheckLayout()
}
