package words

import (
	"fmt"
	"strings"

	"triumph/game/internal/cataclysm/rules"
	"triumph/game/internal/english"
)

var factors = map[rules.Factor]string{
	rules.DuceDie: "Il Duce", rules.AirSuperiority: "Air superiority", rules.ArmorSuperiority: "Fewer tanks",
	rules.CarrierSuperiority: "Fewer carriers", rules.AidDie: "Foreign aid", rules.FromFailures: "Earlier failures",
	rules.FromParalysis: "No effectiveness", rules.FromResistance: "Resistance", rules.FromController: "A rival holds it",
	rules.FromAid: "Aid", rules.FromPosture: "Posture", rules.FromStatusQuo: "Status Quo",
	rules.FromHomeFront: "Home front", rules.FromAugmentation: "Augmented", rules.FromSupply: "Limited supply",
	rules.FromRange: "Extended range", rules.FromSurprise: "Surprised", rules.FromTerrain: "Terrain or water",
	rules.FromFortress: "Fortress",
}

// An Item is one reason for a throw's dice or modifier.
type Item struct {
	Reason, Amount string // like "Air superiority" and "+1 die"
	Helps          bool
}

// Items lists what makes a throw differ from its plain dice.
func Items(t rules.Throw) (items []Item) {
	for i, n := range t {
		f := rules.Factor(i)
		if n != 0 && f != rules.BaseDice {
			amount := Signed(int(n)) + only(f.CountsDice(), " "+english.Plural(max(int(n), -int(n)), "die"))
			items = append(items, Item{factors[f], amount, n > 0})
		}
	}
	return items
}

// Throw sums one up, like "2 dice, −1".
func Throw(t rules.Throw) string {
	return english.Count(t.Dice(), "die") + only(t.Modifier() != 0, ", "+Signed(t.Modifier()))
}

// Percent writes a chance.
func Percent(o rules.Odds) string { return fmt.Sprint(o.Percent(), "%") }

// Check explains the chance of an effectiveness check.
func Check(t rules.Throw) string {
	text := fmt.Sprintf("%s: %s, needing %d.", Percent(t.Odds()), Throw(t), rules.Needed)
	var parts []string
	for _, item := range Items(t) {
		parts = append(parts, item.Reason+" "+item.Amount)
	}
	return text + only(len(parts) > 0, " "+strings.Join(parts, "; ")+".")
}

// Provocation says who would gain flags from an action.
func (w Words) Provocation(p rules.Preview) string {
	switch {
	case p.Provokes|p.ThenProvokes == 0:
		return "Provokes nobody."
	case p.Provokes == 0:
		return "Success provokes " + w.Powers(p.ThenProvokes) + "."
	case p.Provokes == p.ThenProvokes:
		return "Provokes " + w.Powers(p.Provokes) + ", and again on success."
	}
	return "Provokes " + w.Powers(p.Provokes) + "." +
		only(p.ThenProvokes != 0, " Success provokes "+w.Powers(p.ThenProvokes)+".")
}

// Effect says what a political action does if it succeeds.
func (w Words) Effect(s *rules.State, a rules.Action) string {
	p := s.Pending().Power
	switch a.Policy {
	case rules.Escalation:
		return w.nextLevel(s, p)
	case rules.ChangePosture:
		if a.Posture != rules.NoPosture {
			return w.AboutPosture(a.Posture)
		}
		return "Change the Soviet posture, once a turn. It is now " + w.AboutPosture(s.Posture)
	}
	return [...]string{
		rules.Alliance:    "Allies share interests, ground and supply, fight together, and share each other's wars.",
		rules.Declaration: "Go to war, and make one attack at once. Both sides' allies must join in or leave.",
		rules.Diplomacy:   "Gain control of an ungarrisoned country where you have interests: a point, and its resources.",
		rules.Maneuvers:   "Take one military action: attack, deploy or send aid.",
		rules.Pressure:    "Give another power a flag. One of the two must be at war.",
		rules.Propaganda:  "Raise stability one step.",
		rules.Rhineland:   "Lets Germany mobilize and keep troops in the Ruhr, and adds a limited resource there.",
		rules.Abyssinia:   "Fight two dice against one, for a point and a step of stability. Defeat is a stability test.",
		rules.EndTrade:    "Keep California's resource from Japan, and allow war against it.",
		rules.LendLease:   "Lets the USA join an alliance, and send resources to powers at war.",
		rules.Railroad:    "The Urals no longer stop units, or lines of communication.",
	}[a.Policy]
}

func (w Words) nextLevel(s *rules.State, p rules.Power) string {
	next := s.Powers[p].Commitment + 1
	if next > rules.TotalWar {
		return "Raise commitment one level."
	}
	return "Move to " + w.AboutCommitment(p, next)
}

// Rate says what resources buy at a level of commitment.
func Rate(level *rules.CommitmentFacts) string {
	return english.Count(level.Builds[0], "build") + " for " + english.Count(level.Builds[1], "resource")
}

// HomeFront says what the Home Front marker does at a level of commitment.
func HomeFront(level *rules.CommitmentFacts) string {
	if !level.Tests {
		return "no test"
	}
	return "a test" + only(level.HomeFront != 0, " at "+Signed(level.HomeFront))
}

// AboutCommitment says what a level means for a power.
func (w Words) AboutCommitment(p rules.Power, c rules.Commitment) string {
	facts, level := &w.b.Powers[p], &w.b.Commitments[c]
	return fmt.Sprintf("%s: effectiveness %d, up to %d counters, %s, and %s to an offensive. The Home Front brings %s.",
		Plain(c), facts.Effectiveness[c], facts.Limit[c], Rate(level), english.Count(level.Actions, "action"),
		HomeFront(level))
}

// AboutPosture says what a Soviet posture does.
func (w Words) AboutPosture(p rules.Posture) string {
	facts := w.b.Postures[p]
	var parts []string
	for i, n := range [...]int{facts.Stability, facts.Propaganda, facts.Diplomacy, facts.Escalation} {
		if n != 0 {
			parts = append(parts, [...]string{"stability tests", "propaganda", "diplomacy", "escalation"}[i]+" "+Signed(n))
		}
	}
	return Posture(p) + ": " + english.List(parts) + "." + only(facts.Upgrades, " Upgrades may be built.") +
		only(facts.FlagTest, " Each turn's flag costs a stability test.") +
		only(facts.Peaceful, " No declaring war, or attacking a country that no enemy holds.")
}
