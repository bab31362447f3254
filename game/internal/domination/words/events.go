package words

import (
	"fmt"
	"strings"

	"triumph/game/internal/domination/rules"
	"triumph/game/internal/match"
)

// The log's categories.
const (
	cards  = "Cards"
	forces = "Forces"
	world  = "World"
)

// A telling is how a kind of event is told. Its pattern's words in braces are filled in by [Words.field].
type telling struct {
	pattern, rule, category string
	weight                  match.Weight
}

const (
	detail   = match.Detail
	ordinary = match.Ordinary
	headline = match.Headline
)

var tellings = [...]telling{
	rules.YearBegan:    {"{number} begins. {Power} plays first.", "4.0", world, ordinary},
	rules.Reshuffled:   {"The discards are shuffled into a new deck.", "4.1", cards, detail},
	rules.Placed:       {"{power} places {unit} in {area}.", "11.3", forces, detail},
	rules.Dealt:        {"{power} is dealt {cards}.", "4.1", cards, detail},
	rules.Picked:       {"{power} keeps {cards}.", "4.1", cards, detail},
	rules.PacksPassed:  {"The packs are passed on.", "4.1", cards, detail},
	rules.Discarded:    {"{power} discards {cards}.", "3.3", cards, detail},
	rules.Drew:         {"{power} draws {cards}.", "4.1", cards, detail},
	rules.Exchanged:    {"{power} sends {cards} across the Arctic to {other}.", "11.4", cards, ordinary},
	rules.NoExchange:   {"No cards cross the Arctic.", "11.4", cards, detail},
	rules.Spied:        {"{power} spies on {other}, and sees {cards}.", "8.1", cards, ordinary},
	rules.Sabotaged:    {"{power} makes {other} discard {cards}.", "8.1", cards, ordinary},
	rules.ActionsBegan: {"The Action Phase begins.", "4.2", world, detail},
	rules.TurnBegan:    {"", "4.2", world, detail},
	rules.Operated:     {"{power} plays {cards} for {ops}.", "6.0", cards, ordinary},
	rules.EventPlayed:  {"{power} plays {cards} as its event.", "7.0", cards, ordinary},
	rules.TacticPlayed: {"{power} plays {cards} on {other}: {sign}1 OP a card this year.", "7.1", cards, ordinary},
	rules.PeaceTurned:  {"It turns up {cards}, and has {ops}.", "7.5", cards, ordinary},
	rules.Developed:    {"{power} develops a technology in secret{with}.", "8.0", cards, ordinary},
	rules.Studied:      {"{power} develops a discarded card in secret{with}.", "7.3", cards, ordinary},
	rules.Lent:         {"{power} spends {cards} on Lend-Lease.", "9.1", cards, ordinary},
	rules.Advanced:     {"{nation} moves towards war: {steps}.", "9.1", world, ordinary},
	rules.Invaded:      {"{power} provokes {nation}: {steps}.", "9.2", world, ordinary},
	rules.Joined:       {"{nation} joins the war beside {power}.", "9.0", world, headline},
	rules.Influenced:   {"{power} gains {points} in {country}.", "7.4", world, ordinary},
	rules.Displaced:    {"{power} loses {points} in {country}.", "7.4", world, ordinary},
	rules.Launched:     {"{power} launches the {tech} at {other}, with {cards}.", "6.4", cards, ordinary},
	rules.Shielded:     {"Radar shields {power}.", "6.4", cards, ordinary},
	rules.RocketHit:    {"{power} loses {cards}.", "6.4", cards, ordinary},
	rules.Struck:       {"{unit} in {area} strikes {to}, with {cards}.", "11.1", forces, ordinary},
	rules.Deployed:     {"{unit} is deployed in {area}.", "6.1", forces, ordinary},
	rules.PuppetRaised: {"{unit} is raised in {area}, as a Puppet.", "7.2", forces, ordinary},
	rules.Resisted:     {"Resistance rises in {area}.", "7.2", forces, ordinary},
	rules.Moved:        {"{unit} moves from {area} to {to}.", "6.2", forces, ordinary},
	rules.Destroyed:    {"{power} destroys {unit} in {area}.", "6.3", forces, ordinary},
	rules.Overrun:      {"{unit} is overrun in {area}.", "6.2", forces, ordinary},
	rules.Stranded:     {"{unit} is lost, left alone in {area}.", "11.1", forces, ordinary},
	rules.Disbanded:    {"{unit} in {area} is disbanded.", "6.1", forces, ordinary},
	rules.Liberated:    {"The Resistance in {area} stands down.", "7.2", forces, ordinary},
	rules.Captured:     {"{power} captures {area}.", "3.8", world, ordinary},
	rules.Wrecked:      {"{area} can build nothing until it is repaired.", "6.1", world, detail},
	rules.PointSaved:   {"{power} saves 1 OP.", "6.0", cards, detail},
	rules.Passed:       {"{power} passes.", "4.2", cards, detail},
	rules.Reserved:     {"{power} reserves {cards}.", "4.2", cards, ordinary},
	rules.SoloDealt:    {"The Axis is dealt {number} solo cards.", "13.0", cards, detail},
	rules.SoloTurned:   {"{power} turns {cards}: {orders}.", "13.0", cards, ordinary},
	rules.SoloIdle:     {"{power} can do nothing, and gains 1 point.", "13.0", world, ordinary},
	rules.Counted:      {"The year ends: the Axis has {number} points, and the Allies {second}.", "4.3", world, ordinary},
	rules.ChangedSides: {"{nation} passes from {other} to {power}.", "4.3", world, headline},
	rules.Withdrawn:    {"{unit} in {area} leaves the board.", "4.3", forces, ordinary},
	rules.Relocated:    {"{unit} leaves {area} for {to}.", "4.3", forces, ordinary},
	rules.Repaired:     {"Repairs are finished in {area}.", "4.3", world, detail},
	rules.Bombarded:    {"{unit} in {area} bombards {to}.", "11.1", forces, ordinary},
	rules.Revealed:     {"{power} reveals {tech}{gain}.", "8.0", world, ordinary},
	rules.Ended:        {"{verdict}", "5.0", world, headline},
}

// Event tells an event, as its reader may see it. The text is empty if there is nothing to say.
func (w Words) Event(e rules.Event) match.Line {
	t := tellings[e.Kind]
	var text strings.Builder
	for rest := t.pattern; rest != ""; {
		plain, after, _ := strings.Cut(rest, "{")
		name, after, _ := strings.Cut(after, "}")
		text.WriteString(plain + w.field(e, name))
		rest = after
	}
	line := match.Line{Text: Capital(text.String()), Rule: t.rule, Category: t.category, Weight: t.weight}
	if e.Power != rules.Nobody {
		line.Side = match.Side(e.Power + 1)
	}
	if e.Kind.Travels() {
		line.Area = w.b.Areas[e.To].ID
	} else if e.Kind.Located() {
		line.Area = w.b.Areas[e.Area].ID
	}
	if e.Kind == rules.Captured && w.b.Capitals.Has(e.Area) {
		line.Weight = headline
	}
	return line
}

func (w Words) field(e rules.Event, name string) string {
	switch name {
	case "power":
		return w.Power(e.Power)
	case "Power":
		return Capital(w.Power(e.Power))
	case "other":
		return w.Power(e.Other)
	case "nation":
		return w.Nation(e.Nation)
	case "unit":
		return w.AUnit(e.Unit)
	case "area":
		return w.Area(e.Area)
	case "to":
		return w.Area(e.To)
	case "tech":
		return w.b.Techs[e.Tech].Name
	case "cards":
		return w.Cards(e.Cards, e.Number, e.Solo)
	case "number":
		return fmt.Sprint(e.Number)
	case "second":
		return fmt.Sprint(e.Second)
	case "ops":
		return Count(e.Number, "OP")
	case "points":
		return Count(e.Number, "point")
	case "steps":
		return fmt.Sprintf("step %d of %d", e.Number, w.b.Nations[e.Nation].JoinSteps)
	case "gain":
		if e.Number > 0 {
			return ", and gains " + Count(e.Number, "point")
		}
	case "verdict":
		if e.Power == rules.Nobody {
			return "The game is a draw."
		}
		return [...]string{"The Axis wins.", "The Allies win."}[e.Power.Team()]
	}
	return w.cardField(e, name)
}

// cardField fills in the words that depend on the event's card, if it is known.
func (w Words) cardField(e rules.Event, name string) string {
	c := e.Cards.First()
	switch {
	case e.Cards == 0:
		return ""
	case e.Solo && name == "orders" && e.Power != rules.Nobody:
		return strings.Join(w.SoloOrders(c, e.Power), ", ")
	case e.Solo:
		return ""
	case name == "with":
		return ": " + w.b.Techs[w.b.Cards[c].Tech].Name
	case name == "country":
		return w.b.Countries[w.b.Cards[c].Country].Name
	case name == "sign" && w.b.Cards[c].Effect == rules.Bonus:
		return "+"
	case name == "sign":
		return "−"
	}
	return ""
}
