package rules

// A Preview says what an action would roll, and whom it would provoke.
type Preview struct {
	Checked bool // it needs an effectiveness check, or costs a stability test
	Check   Throw
	// Provokes holds the powers that gain a flag whatever comes of the action, and ThenProvokes those that
	// gain one if it succeeds or conquers. The victim of a surprise attack gains one more.
	Provokes, ThenProvokes PowerSet

	// The rest is for an operation. Alone is without support, and Supported with all that both sides can bring.
	Defender         Power
	Alone, Supported Battle
}

// A Battle is an operation's combats, by [Side]. Main takes air superiority from the aircraft before they fight.
// For an air operation it is the same as Air.
type Battle struct {
	HasAir           bool
	Air, Main        [2]Throw
	Aircraft, Forces [2]Force
}

// Holds returns the chance that the attacker clears the target of a land or naval operation, against a defender
// that stands whenever a unit would survive (10.9).
func (b *Battle) Holds() Odds {
	o, defense := Compare(b.Main), b.Forces[Defender].Steps()
	odds := Odds{Of: o.Of}
	for _, ways := range o.Losses[Defender][min(defense, MostLosses):] {
		odds.Ways += ways
	}
	if defense <= 1 && b.Forces[Attacker].Steps() != 1 { // a tie costs each side one loss
		odds.Ways += o.Ties
	}
	return odds
}

// Preview describes a legal answer to the pending decision.
func (s *State) Preview(a Action) Preview {
	t := s.Pending()
	p := t.Power
	switch {
	case a.Verb == Attempt:
		throw, checked := s.AttemptThrow(p, a)
		return Preview{Checked: checked, Check: throw, ThenProvokes: s.ProvokedBy(p, a)}
	case a.Verb == Attack:
		return s.previewAttack(p, a)
	case a.Verb == Intervene:
		return Preview{Provokes: s.provokedIn(p, a.Area)}
	case a.Verb == Remilitarize:
		return Preview{Provokes: s.ProvokedBy(p, Action{Policy: Rhineland})}
	case a.Verb == Accept && t.Step == TakingFlag:
		return Preview{Checked: true, Check: s.TestThrow(p)}
	case a.Verb == Accept && t.Step == Opportunity:
		return Preview{Checked: true, Check: s.CheckThrow(p), ThenProvokes: s.provokedIn(p, t.Area)}
	case a.Verb == Name && t.Step == Claiming && s.Board.Ground.Has(t.Area):
		return Preview{Provokes: s.provokedIn(a.Power, t.Area)}
	}
	return Preview{}
}

func (s *State) previewAttack(p Power, a Action) Preview {
	v := Preview{Checked: s.hesitates(p, a.Op, a.Area), Provokes: s.provokedIn(p, a.Area)}
	if v.Checked {
		v.Check = s.CheckThrow(p)
	}
	trial := *s
	trial.activate(p, a)
	trial.approach()
	v.Defender, v.Alone = trial.Operation.Primary[Defender], trial.battle()
	if a.Op.Class() == Land {
		v.ThenProvokes = trial.provokedIn(p, a.Area)
	}
	trial.supportFully()
	v.Supported = trial.battle()
	return v
}

func (s *State) supportFully() {
	for side, powers := range s.Operation.Sides {
		if powers == 0 {
			continue
		}
		f := s.footingOf(powers.First())
		for u := range s.unitsOfAll(powers) {
			if s.maySupport(&f, Side(side), u) == Allowed {
				s.support(u)
			}
		}
	}
}

// approach takes a copy of a game to the start of combat, as if every ally joined the war.
func (s *State) approach() {
	if op := &s.Operation; op.Victim != Nobody {
		s.beginWar(op.Primary[Attacker], s.Friends(op.Victim), op.Victim)
	}
	s.enter()
}

// Battle returns the operation under way, as it would be fought now.
func (s *State) Battle() Battle {
	if s.Operation.Entered || s.Operation.Kind == NoOp {
		return s.battle()
	}
	trial := *s
	trial.approach()
	return trial.battle()
}

// SupportedBattle returns the operation under way, with all the support that both sides could still bring.
func (s *State) SupportedBattle() Battle {
	trial := *s
	if !s.Operation.Entered {
		trial.approach()
	}
	trial.supportFully()
	return trial.battle()
}

// BattleWith returns the operation under way, with one more unit in support.
func (s *State) BattleWith(u Unit) Battle {
	trial := *s
	trial.support(u)
	return trial.battle()
}

// PeaceEnds reports whether an armistice between two sets of powers would end the game at once (1.6).
func (s *State) PeaceEnds(some, others PowerSet) bool {
	for p := range s.Belligerents().All() {
		enemies := s.Powers[p].Enemies
		if (!some.Has(p) || enemies&^others != 0) && (!others.Has(p) || enemies&^some != 0) {
			return false
		}
	}
	return s.War == GlobalWar
}

// Commanding returns a copy of the game in which a power has some military actions to spend, to show their uses.
func (s *State) Commanding(p Power, actions int) State {
	trial := *s
	trial.beginCommand(p, Command{Left: uint8(actions)})
	return trial
}

func (s *State) battle() Battle {
	class := s.Operation.Kind.Class()
	return Battle{
		HasAir: s.hasAirCombat(), Air: s.throws(Air), Main: s.throws(class),
		Aircraft: [2]Force{s.Force(Attacker, Air), s.Force(Defender, Air)},
		Forces:   [2]Force{s.Force(Attacker, class), s.Force(Defender, class)},
	}
}

// Rehearse plays a legal action on a copy of a game, with the given answers to all that it leads to. It stops
// before the next military action or counter, so the copy is to be looked at, and not played on.
func (s *State) Rehearse(a Action, answer func(*State) Action) {
	t := s.pop()
	s.push(Task{Step: Over})
	for s.play(t, a); ; {
		if s.run(); s.Pending().Step == Over || s.Pending() == t {
			return
		}
		a = answer(s)
		s.play(s.pop(), a)
	}
}
