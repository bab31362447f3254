package ai

import (
	"strconv"
	"strings"

	"triumph/game/internal/cataclysm/rules"
	"triumph/game/internal/cataclysm/words"
)

// A motive is what an answer was valued for. It is a sentence, in which {area}, {power} and {odds} stand for the
// action's area, its target and the chance that was worked out for it.
type motive string

const (
	atRandom      motive = "Chosen at random."
	nothingBetter motive = "Nothing else here is worth what it costs."

	risksTest       motive = "A flag is worth more than the risk of this stability test."
	sparesStability motive = "A failed stability test would cost more than the flag is worth."
	lendsTo         motive = "The resource can reach {power}, whose war it will help more than it would at home."
	keepsResources  motive = "The resources are of more use at home, or could not arrive."
	splits          motive = "This split best matches the forces still needed against the attacks in view."
	builds          motive = "These forces lack this more than anything else that can be built."

	readiesOffensive motive = "An offensive in reserve can strike before a rival's counter is drawn."
	readiesCounter   motive = "In reserve it is sure to be played, and at a moment of its owner's choosing."
	savesResource    motive = "The resource was kept for next turn, and is lost unless it is reserved."
	keepsReserve     motive = "Reserving this would throw away the counter that is there."
	bidesTime        motive = "It can do little now, and keeps in reserve for a better moment."
	strikesFirst     motive = "The offensive has good work to do now, and the next draw may spoil it."
	actsFirst        motive = "The flag has a good use now, and playing it frees the reserve."
	bringsOn         motive = "It does nothing in reserve, and playing it frees the place."
	launches         motive = "The offensive will do more now than it would in reserve."
	noUse            motive = "It has no use now."
	waitsForRoom     motive = "It cannot be played now, but may be next turn."
	places           motive = "From {area} it can reach the post where it is most needed."
	upgrades         motive = "This unit stands where the most is at stake."

	allies         motive = "Allies share their ground, their supply and their wars. The chance is {odds}."
	declares       motive = "War with {power} promises more than it risks. The chance is {odds}."
	courts         motive = "Control of {area} is the best prize for its chance, {odds}, and for whom it provokes."
	escalates      motive = "The greater production outweighs the strain on the home front. The chance is {odds}."
	maneuvers      motive = "One military action is worth more now than any other use of the flag. The chance is {odds}."
	presses        motive = "A flag is of more use to {power}. The chance is {odds}."
	steadies       motive = "Higher stability is the best guard against a collapse. The chance is {odds}."
	freesRhineland motive = "Until the Rhineland is remilitarized, Germany can neither mobilize nor guard the Ruhr."
	adventures     motive = "Abyssinia is worth a victory point, and Italy is the likelier winner. The check's chance is {odds}."
	endsTrade      motive = "It takes a resource from Japan, and lifts the ban on war with it. The chance is {odds}."
	lends          motive = "Lend Lease lets the United States supply those at war, and ally. The chance is {odds}."
	linksSiberia   motive = "The railroad carries troops and supply through the Urals. The chance is {odds}."
	changesPosture motive = "That posture suits the Soviet Union's needs better. The chance is {odds}."

	conquers     motive = "Taking {area} is worth the likely losses. The chance is about {odds}."
	surprises    motive = "War with {power} promises more than it risks. This first blow wins about {odds} of the time."
	takesBase    motive = "The base is worth the likely losses. The chance is about {odds}."
	strikes      motive = "The enemy stands to lose more by this battle, which it loses about {odds} of the time."
	bombs        motive = "The harm to the enemy is worth the likely losses. The chance is about {odds}."
	compelled    motive = "A declaration of war must be followed by an attack, and this one risks the least."
	redeploys    motive = "Several units would be of more use elsewhere."
	intervenes   motive = "Aid gives that faction in {area} a better chance, and its patron a claim."
	augments     motive = "It raises the chance to about {odds}, which is worth more than another action."
	savesActions motive = "The chance is about {odds} as it is, and the other actions have better uses."
	escorts      motive = "This fleet is the least needed where it is."

	guards        motive = "A rival could take {area}, and this unit guards it."
	stages        motive = "From {area} it can attack something worth having."
	givesCover    motive = "From {area} it can support the likeliest battles."
	holdsSea      motive = "A ship in {area} bars the way to an enemy's invasions and supply."
	nearFleetWork motive = "From {area} it is within range of a foe's ships, bases or beaches."
	bestOfFew     motive = "Of the places that it can reach, {area} is as good as any."
	wellPlaced    motive = "No unit would gain enough by moving."
	nowhereToGo   motive = "It has nowhere to go."

	supports     motive = "Support costs no action, and improves the odds of this battle."
	holdsBack    motive = "More support would be outnumbered, or out of supply."
	retreats     motive = "Retreating saves a loss, and standing would gain too little."
	stands       motive = "A unit will survive the losses, and so hold the ground."
	cheapestLoss motive = "This loss is the cheapest to replace."
	bearsRisk    motive = "Of the defenders, {power} can best bear a stability test."
	leastNeeded  motive = "This counter is the least needed."

	standsByAlly  motive = "The alliance is worth more than staying out of this war."
	staysOut      motive = "This war would cost far more than the alliance is worth."
	winsByPeace   motive = "Peace would end the game, with this ideology ahead."
	losesByPeace  motive = "Peace would end the game, with another ideology ahead."
	warPays       motive = "Fighting on promises at least as much as peace."
	warDoesNotPay motive = "This war is likely to cost more than it gains."
	freeRoll      motive = "The roll costs nothing, and may win the country."
	claims        motive = "What is not claimed is lost to the alliance."
	safest        motive = "No area open to it is safer from attack than {area}."
	assaults      motive = "Aid and cubes favor this attack the most."
	spreads       motive = "An army in {area} does the most to hinder rivals, and the least to hinder friends."
)

// Reason says, in a sentence or two, why the choice was made in a position.
func (c Choice) Reason(s *rules.State) string {
	why, a := c.why, c.Action
	if a.Verb == rules.Attack && c.value <= 0 && s.Command.Against != 0 && why != atRandom {
		why = compelled
	}
	if why == "" || a.Verb == rules.Attempt && c.value <= 0 && why != atRandom {
		why = "Nothing here promises much, and this costs the least."
	}
	if c.foreseen {
		why += " Played out, it leads to a better position than the alternatives."
		if c.value <= 0 {
			why = "Played out, it leads to a better position than the alternatives."
		}
	}
	if !strings.Contains(string(why), "{") {
		return string(why)
	}
	names := words.New(s.Board)
	text := strings.Replace(string(why), "{odds}", strconv.Itoa(c.odds)+"%", 1)
	if a.Area != rules.NoArea {
		text = strings.Replace(text, "{area}", names.Area(a.Area), 1)
	}
	if target := (a.Powers | rules.Only(a.Power)).First(); target != rules.Nobody {
		text = strings.Replace(text, "{power}", names.Power(target), 1)
	}
	return text
}
