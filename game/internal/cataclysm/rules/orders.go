package rules

// A Standing order says what to do when a person's power could interrupt (14).
type Standing uint8

// The standing orders.
const (
	WakeMe    Standing = iota // ask only after an alarm
	PlayNext                  // play at the first chance
	Hold                      // always pass
	AlwaysAsk                 // never pass unasked
)

// Alarms are the things that have happened to a power since it was last asked to interrupt.
type Alarms uint16

// The alarms.
const (
	AlarmPhase Alarms = 1 << iota // the Action Phase began
	AlarmProvoked
	AlarmAttacked
	AlarmPressured
	AlarmWar
	AlarmLostArea
	AlarmStability
	AlarmArmy // an opposing one ended a move next to a friendly area
	AlarmSuddenDeath
)

// Orders answer routine decisions for a person. They are no part of the game: their answers are ordinary actions.
// The zero value has the defaults.
type Orders struct {
	Standing                   ByPower[Standing]
	Pressed                    PowerSet // whose Interrupt button is down
	AskStowing, AskOpportunity bool

	alarms ByPower[Alarms]
}

// Why returns the alarms that have rung for a power.
func (o *Orders) Why(p Power) Alarms { return o.alarms[p] }

// Asked notes that the person has said whether a power interrupts.
func (o *Orders) Asked(p Power) { o.alarms[p], o.Pressed = 0, o.Pressed&^Only(p) }

func (o *Orders) ring(powers PowerSet, alarm Alarms) {
	for p := range powers.All() {
		o.alarms[p] |= alarm
	}
}

// Observe takes the events of an action, and the state that they led to.
func (o *Orders) Observe(s *State, events []Event) {
	for i := range events {
		switch e := &events[i]; e.Kind {
		case ActionsBegan:
			o.alarms = ByPower[Alarms]{}
			o.ring(Everyone, AlarmPhase)
		case SuddenDeathBegan:
			o.ring(Everyone, AlarmSuddenDeath)
		case Gained, Forfeited:
			o.ring(Only(e.Power), flagAlarms[e.Cause])
		case Attacked:
			o.ring(Only(e.Other)|Only(s.Controller(e.Area))&e.Power.Opposing(), AlarmAttacked)
		case WarBegan:
			o.ring(e.Powers, AlarmWar)
		case ControlGained:
			o.ring(Only(e.Other), AlarmLostArea)
		case ControlLost:
			o.ring(Only(e.Power), AlarmLostArea)
		case Tested:
			if !e.OK {
				o.ring(Only(e.Power), AlarmStability)
			}
		case UnitMoved, Placed:
			if e.Counter == Army {
				o.ring(s.bordering(e.Area)&e.Power.Opposing(), AlarmArmy)
			}
		case Interrupted:
			o.Asked(e.Power)
		}
	}
}

var flagAlarms = map[Cause]Alarms{ByProvocation: AlarmProvoked, BySurprise: AlarmProvoked, ByPressure: AlarmPressured}

// bordering returns the powers that have a friendly area next to one.
func (s *State) bordering(a Area) (powers PowerSet) {
	for next := range s.Board.Adjacent[a].All() {
		powers |= s.Friends(s.Controller(next))
	}
	return powers
}

// Answer returns the action that the orders give for the pending decision, or false if the person must be asked.
func (o *Orders) Answer(s *State) (Action, bool) {
	t := s.Pending()
	switch standing := o.Standing[t.Power]; {
	case t.Step == Stowing && s.Powers[t.Power].Reserve == NoCounter:
		return Action{Verb: Reserve}, !o.AskStowing
	case t.Step == Stowing:
		return Action{Verb: ToCup}, !o.AskStowing
	case t.Step == Opportunity:
		return Action{Verb: Accept}, !o.AskOpportunity
	case t.Step != Interrupting || o.Pressed.Has(t.Power) || standing == AlwaysAsk:
		return Action{}, false
	case standing == PlayNext:
		return Action{Verb: Interrupt}, true
	default:
		return Action{Verb: Pass}, standing == Hold || o.alarms[t.Power] == 0
	}
}
