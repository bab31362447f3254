package words

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"triumph/game/internal/cataclysm/rules"
	"triumph/game/internal/english"
	"triumph/game/internal/match"
)

// The log's categories.
const (
	cup      = "The cup"
	economy  = "Production"
	politics = "Politics"
	military = "Military"
	crises   = "Crises"
)

const (
	detail = match.Detail
	usual  = match.Ordinary
	news   = match.Headline
)

// A telling is how a kind of event reads. Its text has blanks, like {power}, that [Words.blank] fills.
// If there is a second text, that is for an event that is not OK.
type telling struct {
	weight         match.Weight
	category, rule string
	text, failed   string
}

var tellings = map[rules.Kind]telling{
	rules.TurnBegan:      {news, "", "3.2", "{years}", ""},
	rules.ActionsBegan:   {detail, cup, "3.3", "The cup is filled, and the Action Phase begins.", ""},
	rules.ActionsEnded:   {usual, cup, "3.8", "The turn ends.", ""},
	rules.Gained:         {usual, politics, "5.2", "{power} gains {a counter}{because}.", ""},
	rules.Forfeited:      {detail, politics, "5.2.1", "{power} would gain {a counter}{because}, but has none left.", ""},
	rules.BombGained:     {news, military, "12.2.5", "{power} has an A-Bomb.", ""},
	rules.Lent:           {usual, economy, "12.2.4", "{power} sends a resource to {other}.", ""},
	rules.TransferLost:   {usual, economy, "4.4.1", "What {other} sent cannot reach {power}.", ""},
	rules.Collected:      {detail, economy, "4.4.2", "{power} collects {n resource}.", ""},
	rules.LimitedTaken:   {detail, economy, "2.3.7", "{power} uses up the limited resource in {area}.", ""},
	rules.Converted:      {detail, economy, "4.5", "{power} takes {n offensive} and {m build}.", ""},
	rules.Built:          {usual, economy, "4.6", "{power} builds {a counter}{when}.", ""},
	rules.Repaired:       {detail, economy, "4.8", "{power} repairs {area}.", ""},
	rules.Drew:           {detail, cup, "3.3", "Drawn: {chit}.", ""},
	rules.Interrupted:    {detail, cup, "3.5", "{power} interrupts with {a counter}.", ""},
	rules.Reserved:       {detail, cup, "3.4", "{power} puts {a counter} in reserve.", ""},
	rules.Rejected:       {detail, cup, "3.6", "{power} rejects {a counter}.", ""},
	rules.Cupped:         {detail, cup, "5.2.2", "{chit} goes into the cup.", ""},
	rules.Postponed:      {detail, cup, "3.7.2", "{power} leaves {a counter} for next turn.", ""},
	rules.OffensiveBegan: {detail, military, "8.1", "{power} has {n action} to spend.", ""},
	rules.Placed:         {usual, military, "3.7.2", "{unit} arrives in {area}.", ""},
	rules.Upgraded:       {usual, military, "3.7.3", "{power} now has {improved} in {area}.", ""},
	rules.UnitMoved:      {detail, military, "7.2", "{unit} {goes} from {from} to {area}.", ""},
	rules.Withdrawn:      {detail, military, "8.4", "{unit} is withdrawn from {area}.", ""},
	rules.Flipped:        {usual, military, "10.8", "{unit} in {area} loses its upgrade.", ""},
	rules.Destroyed:      {usual, military, "10.8", "{unit} is destroyed in {area}{doom}.", ""},
	rules.Disbanded:      {usual, economy, "4.1.2", "{power} is over its limit, and gives up {a counter}.", ""},
	rules.CrisisRolled:   {news, crises, "11.1", "Crisis: {crisis}.", ""},
	rules.AreaRolled:     {detail, crises, "11.2", "The trouble is in {area}.", "The trouble in {area} comes to nothing."},

	rules.SuddenDeathBegan: {usual, cup, "3.7.5", "Sudden Death: the next Crisis marker may end the turn.", ""},
	rules.TurnProlonged:    {usual, cup, "3.7.5", "The turn goes on, for the counters of {powers} in the cup.", ""},
	rules.Attempted: {usual, politics, "6", "{power} succeeds with {attempt}{roll}.",
		"{power} fails with {attempt}{roll}."},
	rules.Tested: {usual, politics, "5.5.1", "{power} passes a stability test{test}{roll}.",
		"{power} fails a stability test{test}{roll}, and {fallen}."},
	rules.Steadied:       {usual, politics, "5.5", "{power} {fallen}.", ""},
	rules.Weakened:       {usual, politics, "5.3", "{power} is less effective for the rest of the turn.", ""},
	rules.Escalated:      {news, politics, "6.4", "{power} moves to {commitment}.", ""},
	rules.Allied:         {news, politics, "6.1", "{powers} are allies.", ""},
	rules.AllianceBroken: {news, politics, "6.1.1", "{power} breaks its alliance with {powers}.", ""},
	rules.WarBegan:       {news, politics, "5.6.1", "War: {belligerents}.", ""},
	rules.WarSpread:      {usual, politics, "5.6.3", "The world is now in {status}.", ""},

	rules.ArmisticeOffered: {usual, politics, "5.6.2", "An armistice is offered by {powers}{to}.", ""},
	rules.ArmisticeRefused: {usual, politics, "5.6.2", "{power} refuses the armistice.", ""},
	rules.PeaceMade:        {news, politics, "5.6.2", "{powers} make peace.", ""},
	rules.ControlGained: {news, politics, "2.2.5", "{area} is freed, and returns to its owner.",
		"{power} {takes} {area}{from other}."},
	rules.ControlLost: {usual, politics, "2.2.3", "{power} loses control of {area}.", ""},
	rules.BaseTaken:   {news, military, "9.4.2", "{power} takes the base at {base}{from other}.", ""},
	rules.OpportunityTried: {usual, politics, "5.7", "{power} seizes its opportunity in {area}{roll}.",
		"{power} misses its opportunity in {area}{roll}."},
	rules.CoupTried: {usual, crises, "11.1", "A coup backed by {power} succeeds in {area}{roll}.",
		"A coup backed by {power} fails in {area}{roll}."},
	rules.Collapsed:   {news, politics, "5.5.2", "{power} collapses, but does not surrender{threshold}.", ""},
	rules.Exhausted:   {news, politics, "5.5.2", "{power} is exhausted.", ""},
	rules.Surrendered: {news, politics, "5.5.4", "{power} surrenders{threshold}.", ""},
	rules.MarkerTaken: {usual, politics, "5.5.4", "{ideology} takes the Surrender marker of {other}.", ""},
	rules.RuleChanged: {news, politics, "12", "{change}.", ""},
	rules.AbyssiniaFought: {news, military, "12.1.4", "{power} conquers Abyssinia, {scores}.",
		"{power} is beaten in Abyssinia, {scores}."},
	rules.Intervened: {usual, military, "8.5", "{power} sends aid to {faction} in {area}.", ""},
	rules.AidSpent:   {detail, military, "10.4", "The aid from {power} to {faction} in {area} is used up.", ""},
	rules.Attacked: {news, military, "9.2", "{power} attacks {other} by surprise: {operation} in {area}.",
		"{power} launches {operation} in {area}{against}."},
	rules.AttackChecked: {detail, military, "9.2", "{power} approves the attack on {area}{roll}.",
		"{power} cannot bring itself to attack {area}{roll}."},
	rules.Fought:          {usual, military, "10.7", "{class} combat in {area}, {scores}: {verdict}.", ""},
	rules.RetreatDeclared: {usual, military, "10.10", "{power} retreats from {area}, and saves a loss.", ""},
	rules.AttackEnded: {detail, military, "10.9", "{power} holds the field in {area}.",
		"The attack by {power} on {area} is thrown back."},
	rules.Triumphed:      {usual, military, "10.7.1", "The battle for {area} is {triumph}.", ""},
	rules.Bombed:         {usual, military, "9.5.2", "{power} damages {n resource} in {area}.", ""},
	rules.CivilWarBegan:  {news, crises, "11.2", "Civil war breaks out in {area}.", ""},
	rules.CivilWarFought: {usual, crises, "11.3", "The civil war in {area}, {scores}: {victory}.", ""},
	rules.CivilWarEnded: {usual, crises, "11.3", "The civil war in {area} ends, and the winners' patrons have Influence.",
		"The civil war in {area} ends."},
	rules.ChinaChanged: {usual, crises, "11.4", "{china}.", ""},
	rules.ChinaFought:  {usual, crises, "11.4", "In China, {assault} attack {area} from {from}: {victory}.", ""},
	rules.ChinaMoved:   {detail, crises, "11.4", "The army in {area} goes over to {faction}.", "{march}."},
	rules.GameEnded:    {news, politics, "1.6", "{ending}", ""},
}

// quietPolicies are those whose success no event of its own announces.
var quietPolicies = []rules.Policy{rules.Declaration, rules.Maneuvers, rules.ChangePosture}

var blanks = regexp.MustCompile(`\{[a-z ]+\}`)

// Event tells an event as a line of the log.
func (w Words) Event(e rules.Event) match.Line {
	t := tellings[e.Kind]
	if !e.OK {
		t.text = cmp.Or(t.failed, t.text)
	}
	text := blanks.ReplaceAllStringFunc(t.text, func(blank string) string { return w.blank(&e, blank[1:len(blank)-1]) })
	line := match.Line{
		Text: english.Capital(text), Rule: t.rule, Weight: t.weight, Category: t.category,
		Side: match.Side(e.Power.Ideology()), Area: w.b.Areas[e.Area].ID,
	}
	switch {
	case e.Kind == rules.Gained && (e.Cause == rules.ByAdministration || e.Cause == rules.ByWar),
		e.Kind == rules.Tested && e.OK:
		line.Weight = detail
	case e.Kind == rules.Attempted:
		if line.Rule = e.Policy.Rule(); e.OK && !slices.Contains(quietPolicies, e.Policy) {
			line.Weight = detail
		}
	case e.Kind == rules.AreaRolled && !e.OK:
		line.Weight = usual
	case e.Kind == rules.RuleChanged:
		line.Rule = specials[e.Rule].rule
	case e.Kind == rules.Attacked && !e.OK:
		line.Weight = usual
	}
	return line
}

// blank fills those that name something. The rest are phrases.
func (w Words) blank(e *rules.Event, name string) string {
	switch name {
	case "power":
		return w.Power(e.Power)
	case "other":
		return w.Power(e.Other)
	case "powers":
		return w.Powers(e.Powers)
	case "area":
		return w.Area(e.Area)
	case "from":
		return w.Area(e.From)
	case "base":
		return w.b.Areas[e.Area].Base.Name
	case "faction":
		return w.Faction(e.Area, e.Faction)
	case "assault":
		return Chinese(rules.Faction(e.N))
	case "a counter":
		return an(w.Counter(e.Counter))
	case "chit":
		return w.Chit(e.Power, e.Counter)
	case "improved":
		return an(w.Kind(e.Counter, true))
	case "years":
		return Years(e.N)
	case "crisis":
		return w.b.Crises[e.N].Name
	case "commitment":
		return Plain(rules.Commitment(e.N))
	case "status":
		return WarStatus(rules.WarStatus(e.N))
	case "ideology":
		return Title(rules.Ideology(e.N))
	case "class":
		return e.Class.String()
	case "n resource", "n offensive", "n action":
		return english.Count(e.N, name[2:])
	case "m build":
		return english.Count(e.M, "build")
	case "scores":
		return fmt.Sprintf("%d to %d", e.Rolls[0].Score, e.Rolls[1].Score)
	case "ending":
		return Ending(rules.Ending(e.N)) + " " + Title(rules.Ideology(e.M)) + " wins."
	}
	return phrases[name](w, e)
}

// Chit names a counter of the cup, like "a German flag".
func (w Words) Chit(p rules.Power, c rules.Counter) string {
	switch c {
	case rules.CrisisMarker:
		return "a Crisis marker"
	case rules.CivilWarMarker:
		return "the Civil War Resolution marker"
	case rules.HomeFront:
		return "the " + Adjective(p) + " Home Front"
	case rules.IlDuce:
		return "Il Duce"
	}
	return an(Adjective(p) + " " + w.Counter(c))
}

func scored(r rules.Roll) string {
	if r.Faces[0] == 0 {
		return ""
	}
	return " (scoring " + strconv.Itoa(r.Score) + ")"
}
