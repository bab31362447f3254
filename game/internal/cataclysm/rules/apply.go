package rules

// Apply checks an action, and plays it. A refused one changes nothing. It is undoable if it led to no die or
// draw, and the same seat decides next. The log may be nil.
func (s *State) Apply(a Action, log *Log) (undoable bool, r Refusal) {
	if r := s.Check(a); r != Allowed {
		return false, r
	}
	before, seat := s.chance, s.Decider()
	s.Play(a, log)
	return s.chance == before && s.Decider() == seat, Allowed
}

// Play plays an action that is known to be legal.
func (s *State) Play(a Action, log *Log) {
	s.log = log
	s.play(s.pop(), a)
	s.run()
	s.log = nil
}

// push adds tasks that come next, in the order given.
func (s *State) push(tasks ...Task) {
	for i := len(tasks) - 1; i >= 0; i-- {
		s.Agenda[s.depth] = tasks[i]
		s.depth++
	}
}

func (s *State) pop() Task {
	s.depth--
	t := s.Agenda[s.depth]
	s.Agenda[s.depth] = Task{}
	return t
}

// run plays on until a decision has more than one answer (13). One that has none no longer applies.
func (s *State) run() {
	for {
		s.askStowing()
		t := s.Pending()
		if t.Step == Over {
			return
		}
		if t.Step > Over {
			s.perform(s.pop())
			continue
		}
		l := lister{most: 2}
		if s.list(t, &l); l.full() {
			return
		}
		if s.pop(); l.n == 1 {
			s.play(t, l.first)
		}
	}
}

// play answers a decision that has been taken off the agenda. One that is not finished puts itself back.
func (s *State) play(t Task, a Action) {
	yes := a.Verb == Accept
	switch t.Step {
	case TakingFlag:
		s.takeFlag(t.Power, yes)
	case Lending:
		s.lend(t, a)
	case Converting:
		s.convert(t.Power, a)
	case Building:
		s.spendBuilds(t, a)
	case Reserving:
		s.dispose(t.Power, a.Counter)
	case Interrupting:
		s.answerInterrupt(t, a)
	case Holding:
		s.playCounter(t, a)
	case Stowing:
		s.stow(t, a)
	case FreeAction:
		if a.Verb == Attempt {
			s.attempt(t.Power, a)
		}
	case Commanding:
		s.command(t, a)
	case Deploying, Arriving, Displacing, Retreating, Regrouping, Returning:
		s.playMove(t, a)
	case Disbanding, Culling:
		s.disband(t, a)
	case NamingPrimary:
		s.Operation.Primary[Defender] = a.Power
	case Escorting:
		s.Operation.Escorts[t.N] = a.Unit
	case Augmenting:
		s.Operation.Augment, s.Command.Left = a.N, s.Command.Left-a.N
	case JoiningWar:
		if !yes {
			s.breakAlliance(t.Power)
		}
	case Supporting:
		if a.Verb == Commit {
			s.push(t)
			s.support(a.Unit)
		}
	case Yielding:
		s.yield(t, yes)
	case Losing:
		s.push(t)
		s.takeLoss(Side(t.N), a.Unit)
	case Opportunity:
		s.answerOpportunity(t, yes)
	case Answering:
		s.answerArmistice(t.Power, yes)
	case Claiming:
		s.claim(t, a.Power)
	case Assaulting:
		s.assault(Faction(t.N), a.From, a.Area)
	case FallingBack:
		s.placeChinese(Event{Faction: Faction(t.N), Area: a.Area, From: t.Area})
	case Expanding:
		s.placeChinese(Event{Faction: Faction(t.N), Area: a.Area})
	case Founding:
		s.placeFactory(a.Area)
	}
}

// perform does a task that asks nobody.
func (s *State) perform(t Task) {
	switch t.Step {
	case beginTurn:
		s.beginTurn()
	case gainFlags:
		s.gainFlags(t.Power)
	case beginProduction:
		s.inIncreasingOrder(s.active, Task{Step: collect})
	case collect:
		s.collect(t.Power)
	case finishProduction:
		s.finishProduction(t.Power, int(t.N))
	case beginReserving:
		s.beginReserving()
	case fillCup:
		s.fillCup()
	case nextCounter:
		s.push(t)
		s.offerInterrupt(s.active)
	case endHomeFronts:
		s.endHomeFronts()
	case homeFront:
		s.homeFront(t.Power)
	case endTurn:
		s.endTurn()
	case crisisEffect:
		s.crisisEffect(int(t.N))
	case settle:
		s.settle()
	case commitmentOffensives:
		s.commitmentOffensives(t.Power)
	case beginWar:
		s.beginWar(t.Power, s.Friends(t.Set.First()), t.Set.First())
	case compelAttack:
		s.beginCommand(t.Power, Command{Left: 1, Against: s.Friends(t.Set.First())})
	case makePeace:
		s.makePeace()
	case exhaust:
		s.exhaust(t.Power)
	case dissolve:
		s.dissolve(t.Power)
	case openings:
		s.nextOpening(t)
	case awardSurrender:
		s.awardSurrender(t.Power)
	case displace:
		s.findDisplaced(t)
	case checkDemocracy:
		s.checkDemocracy()
	case declareOperation:
		s.declareOperation()
	case enter:
		s.enter()
		s.offerSupport()
	case airCombat:
		s.airCombat()
	case mainCombat:
		s.mainCombat()
	case takeLosses:
		s.takeLosses(Side(t.N))
	case declaredRetreat:
		s.declaredRetreat(Side(t.N))
	case aftermath:
		s.aftermath()
	case driveOut:
		s.driveOut(Side(t.N))
	case finishOperation:
		s.finishOperation(Side(t.N))
	case civilWars:
		s.nextCivilWar(t.Area)
	case chinaWar:
		s.chinaWar()
	case checkChina:
		s.checkChina()
	case closeChina:
		s.closeChina()
	}
}
