package rules

// A lister takes the answers to a decision: to keep them, to count the first few, or to look for one.
type lister struct {
	n, most int // most is 0 for no limit
	first   Action
	keep    bool
	kept    []Action
	sought  Action
	found   bool
}

func (l *lister) add(a Action) {
	if l.n++; l.n == 1 {
		l.first = a
	}
	if l.keep {
		l.kept = append(l.kept, a)
	} else if a == l.sought {
		l.found = true
	}
}

// addUnit lists an action only for the first of twin units, though any of them may be sought.
func (l *lister) addUnit(s *State, a Action) {
	if a == l.sought || a.Unit == NoUnit || s.twinBefore(a.Unit) == NoUnit {
		l.add(a)
	}
}

func (l *lister) addIf(a Action, r Refusal) {
	if r == Allowed {
		l.add(a)
	}
}

func (l *lister) yesOrNo() {
	l.add(Action{Verb: Accept})
	l.add(Action{Verb: Decline})
}

func (l *lister) picks(areas AreaSet, from Area) {
	for a := range areas.All() {
		l.add(Action{Verb: Pick, Area: a, From: from})
	}
}

func (l *lister) names(powers PowerSet) {
	for p := range powers.All() {
		l.add(Action{Verb: Name, Power: p})
	}
}

func (l *lister) full() bool { return l.found || l.most > 0 && l.n >= l.most }

// Legal appends the answers to the pending decision. Of units that differ in nothing, it lists only the first.
func (s *State) Legal(actions []Action) []Action {
	l := lister{keep: true, kept: actions}
	s.list(s.Pending(), &l)
	return l.kept
}

func (s *State) list(t Task, l *lister) {
	switch t.Step {
	case TakingFlag, JoiningWar, Opportunity, Answering:
		l.yesOrNo()
	case Lending:
		s.listLending(l)
	case Converting:
		s.listConverting(t.Power, l)
	case Building:
		l.add(Action{Verb: Done})
		s.listBuilds(t.Power, int(s.Builds), l)
	case Reserving:
		s.listReserving(t.Power, l)
	case Interrupting:
		l.add(Action{Verb: Pass})
		l.add(Action{Verb: Interrupt})
	case Holding:
		s.listHolding(l)
	case Stowing:
		l.add(Action{Verb: ToCup})
		l.add(Action{Verb: Reserve})
	case FreeAction:
		l.add(Action{Verb: Decline})
		s.listPolicy(t.Power, Policy(t.N), l)
	case Commanding:
		s.listCommands(t.Power, l)
	case Deploying, Arriving, Displacing, Retreating, Regrouping, Returning:
		s.listMoves(t, l)
	case Disbanding:
		s.listDisbanding(t.Power, l)
	case Culling:
		s.listCulling(t.Power, l)
	case NamingPrimary:
		l.names(t.Set)
	case Escorting:
		s.listEscorts(t, l)
	case Augmenting:
		for n := range s.Command.Left + 1 {
			l.add(Action{Verb: Augment, N: n})
		}
	case Supporting:
		s.listSupport(Side(t.N), l)
	case Yielding:
		if s.mayYield(Side(t.N)) {
			l.yesOrNo()
		}
	case Losing:
		s.listLosses(Side(t.N), l)
	case Claiming:
		l.names(t.Set)
		l.add(Action{Verb: Decline})
	case Assaulting:
		for from := range s.chinese[t.N].All() {
			l.picks(s.Board.Adjacent[from].And(s.chinese[Faction(t.N).Other()]), from)
		}
	case FallingBack:
		l.picks(s.vacantChina().And(s.Board.Adjacent[t.Area]), NoArea)
	case Expanding:
		l.picks(s.vacantChina().And(s.Board.Adjacent.From(s.chinese[t.N])), NoArea)
	case Founding:
		l.picks(s.Controlled(USSR).And(s.Board.Powers[USSR].Home).Minus(s.Sites(USSR)), NoArea)
	}
}

const (
	yesOrNo  = 1<<Accept | 1<<Decline
	moveOrGo = 1<<Move | 1<<Done
)

// verbsOf holds the verbs that can answer each decision, a bit for each.
var verbsOf = [Over]uint32{
	TakingFlag: yesOrNo, JoiningWar: yesOrNo, Opportunity: yesOrNo, Answering: yesOrNo, Yielding: yesOrNo,
	Lending: 1<<Lend | 1<<Done, Converting: 1 << Convert, Building: 1<<Build | 1<<Done,
	Reserving: 1<<Reserve | 1<<Pass, Interrupting: 1<<Interrupt | 1<<Pass, Stowing: 1<<Reserve | 1<<ToCup,
	Holding:    1<<Attempt | 1<<Resolve | 1<<Place | 1<<Upgrade | 1<<Reserve | 1<<Reject | 1<<Postpone | 1<<Offer,
	FreeAction: 1<<Attempt | 1<<Decline,
	Commanding: 1<<Attack | 1<<Deploy | 1<<Build | 1<<Intervene | 1<<Remilitarize | 1<<Offer | 1<<Done,
	Deploying:  moveOrGo | 1<<Withdraw, Arriving: moveOrGo, Regrouping: moveOrGo, Returning: moveOrGo,
	Displacing: 1<<Move | 1<<Remove, Retreating: 1<<Move | 1<<Remove, Disbanding: 1 << Remove, Culling: 1 << Remove,
	NamingPrimary: 1 << Name, Escorting: 1 << Commit, Augmenting: 1 << Augment, Supporting: 1<<Commit | 1<<Done,
	Losing: 1 << Lose, Claiming: 1<<Name | 1<<Decline,
	Assaulting: 1 << Pick, FallingBack: 1 << Pick, Expanding: 1 << Pick, Founding: 1 << Pick,
}

// unless returns a refusal if a condition fails.
func unless(ok bool, r Refusal) Refusal {
	if ok {
		return Allowed
	}
	return r
}

// Check returns why an action would be refused, or [Allowed].
func (s *State) Check(a Action) Refusal {
	t := s.Pending()
	switch {
	case t.Step == Over:
		return GameOver
	case !s.wellFormed(a):
		return Malformed
	case verbsOf[t.Step]>>a.Verb&1 == 0:
		return NotNow
	}
	switch t.Step {
	case Building:
		if a.Verb == Build {
			return s.checkBuild(t.Power, a.Counter, int(s.Builds))
		}
	case Holding:
		return s.checkHolding(a)
	case FreeAction:
		if a.Policy == Policy(t.N) {
			return s.CheckAttempt(t.Power, a)
		}
	case Commanding:
		return s.checkCommand(t.Power, a)
	case Deploying, Arriving, Displacing, Retreating, Regrouping, Returning:
		return s.checkMove(t, a)
	case Supporting:
		if a.Verb == Commit {
			f := s.footingOf(t.Power)
			return s.maySupport(&f, Side(t.N), a.Unit)
		}
	case Losing:
		return s.mayLose(Side(t.N), a.Unit)
	}
	l := lister{sought: a}
	s.list(t, &l)
	if !l.found && (a.Verb == Convert || a.Verb == Augment) {
		return TooMany
	}
	return unless(l.found, NotOffered)
}

// wellFormed reports whether an action names only things that exist, and only those that its verb uses.
func (s *State) wellFormed(a Action) bool {
	for _, u := range a.Units {
		if u != NoUnit && s.Units[u].Type == NoCounter {
			return false
		}
	}
	return a == a.trimmed() && (a.Unit == NoUnit || s.Units[a.Unit].Type != NoCounter) &&
		a.Verb < verbCount && a.Policy < policyCount && a.Op < opKindCount && a.Counter < counterCount &&
		a.Posture < postureCount && a.Faction <= Right && a.Ideology < ideologyCount && a.Power < powerCount &&
		a.Powers&^Everyone == 0 && max(a.Area, a.From, a.Via[0], a.Via[1]) < areaCount
}
