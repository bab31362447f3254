package rules

import "triumph/rules/board"

// answers gives the verbs of each decision, the free ones apart.
var answers = [decisionEnd]board.Set[Verb]{
	PlaceCadres:    board.SetOf(Place),
	AddStrength:    board.SetOf(Build, Step, Done),
	OpenDiplomacy:  board.SetOf(Diplomacy, Done),
	NameActiveAlly: board.SetOf(Activate),
	PlaceArrivals:  board.SetOf(Place, Done),
	Produce:        board.SetOf(Build, Step, Buy, Done),
	Govern: board.SetOf(Diplomacy, Factory, Industry, Research, Vault, Spy, Pass,
		Loyalty, Partisan, Insurgents),
	AnswerSpy:     board.SetOf(DoubleAgent, Pass),
	AimSpy:        board.SetOf(Spy),
	PairMole:      board.SetOf(Research, Vault, Pass),
	Muster:        board.SetOf(Place, Done),
	DiscardDown:   board.SetOf(Discard),
	CommitCommand: board.SetOf(Commit, Pass),
	BreakTie:      board.SetOf(First),
	MoveBlocks: board.SetOf(DeclareWar, Violate, Partition, Intervene, ClaimBomb, Select, Move, Done,
		SneakAttack, ForeignViolate, Militarize, Raise, Recruit),
	Protect:       board.SetOf(Pass),
	Ultimatum:     board.SetOf(DeclareWar),
	ChooseBattles: board.SetOf(Attack, Hunt, Surface, Done, Suppress),
	NextBattle:    board.SetOf(Fight),
	ChooseTargets: board.SetOf(Target, Done),
	JoinBattle:    board.SetOf(Join),
	RevealTech:    board.SetOf(Pass),
	CombatAction:  board.SetOf(Fire, Strike, Bomb, Hold, Retreat, Rebase, Kamikaze),
	TakeHit:       board.SetOf(Hit),
	Withdraw:      board.SetOf(Retreat, Rebase),
	EscapeSubs:    board.SetOf(Escape, Done),
	RebaseUnits:   board.SetOf(Rebase, Done),

	Reinforce:       board.SetOf(Place, Done),
	Enlist:          board.SetOf(Build, Step, Buy, Done),
	PlayActivism:    board.SetOf(Diplomacy),
	UseSeizedCard:   board.SetOf(Diplomacy, Partisan, Discard),
	PlaceRecruits:   board.SetOf(Recruit),
	ClearIslet:      board.SetOf(Hit),
	SneakFire:       board.SetOf(Fire, Kamikaze, Done),
	FireOnPartisans: board.SetOf(Suppress),
}

// Check returns why an action may not be played now, or the zero Refusal.
func (s *State) Check(a Action) Refusal { return s.checkAndComplete(&a) }

// checkAndComplete checks an action, and fills in what its short forms leave out.
func (s *State) checkAndComplete(a *Action) Refusal {
	if !a.wellFormed(s.b) {
		return Refusal{Code: Malformed, Decision: s.agenda.top().kind.decision()}
	}
	r := s.check(a)
	if !r.OK() {
		s.describe(&r, a)
	}
	return r
}

func (s *State) describe(r *Refusal, a *Action) {
	t := s.agenda.top()
	r.Decision, r.Verb = t.kind.decision(), a.Verb
	fill(&r.Block, a.Block)
	if u := &s.units[r.Block]; u.area != 0 && s.SeatOf(t.who).Plays(u.side) {
		fill(&r.Type, u.typ)
		fill(&r.Power, u.power)
	}
	fill(&r.Area, max(a.Area, a.Route.End()))
	fill(&r.Faction, a.Faction)
	fill(&r.Nation, a.Nation)
	fill(&r.Type, a.Type)
	fill(&r.Class, a.Class)
	fill(&r.Mode, a.Mode)
	fill(&r.Deck, a.Deck)
	fill(&r.Card, a.Card)
	fill(&r.Card2, a.Card2)
	fill(&r.Tech, a.Tech)
}

func fill[T ~uint8](field *T, value T) {
	if *field == 0 {
		*field = value
	}
}

func (s *State) check(a *Action) Refusal {
	t := s.agenda.top()
	kind := t.kind.decision()
	switch {
	case s.over():
		return refuse(GameOver)
	case a.Verb.free():
		return s.checkFree(t, a)
	case !answers[kind].Has(a.Verb):
		return refuse(NotNow)
	case a.Block != 0:
		if r := s.checkOwner(a.Block, 1<<t.who); !r.OK() {
			return r
		}
	}
	return s.checkAnswer(t, a)
}

func (s *State) checkAnswer(t *step, a *Action) Refusal {
	switch kind := t.kind.decision(); kind {
	case PlaceCadres, Muster, PlaceArrivals, Reinforce:
		return s.checkPlacement(t, a)
	case AddStrength, Produce, Enlist:
		return s.checkPurchase(t, a)
	case OpenDiplomacy:
		return s.checkOpeningDiplomacy(t, a)
	case NameActiveAlly:
		return unless(s.allies.Has(a.Faction), NotAnAlly)
	case Govern:
		return s.checkGovernment(t, a)
	case AnswerSpy, AimSpy, PairMole:
		return s.checkSpyReply(t, a)
	case DiscardDown:
		return s.checkPick(t.who, a.Card)
	case CommitCommand:
		return s.checkCommitment(t.who, a)
	case BreakTie:
		return unless(s.tiedFactions(int(t.n)).Has(a.Faction), NotTied)
	case MoveBlocks:
		return s.checkMovement(a)
	case Ultimatum:
		if a.Faction != t.other {
			return refuse(MustDeclare).by(t.other).in(t.nation)
		}
		return s.checkWarCard(a.Card)
	case ChooseBattles:
		return s.checkBattleChoice(a)
	case NextBattle:
		return s.checkNextBattle(a.Area)
	case ChooseTargets:
		if a.Verb == Done {
			return unless(s.battle.targets[0] != 0, TargetSomebody)
		}
		return within(t.area, unless(s.untargeted().Has(a.Faction), NotAnEnemyHere))
	case JoinBattle:
		return within(t.area, unless(s.flagged(t.who, t.area, waiting).has(a.Block), NotWaiting))
	case CombatAction:
		return s.checkCombatAction(a)
	case TakeHit:
		return s.checkCasualty(a.Block)
	case Withdraw:
		if !s.flagged(t.who, t.area, leaving).has(a.Block) {
			return refuse(NeedNotLeave)
		}
		return s.checkExit(a)
	case EscapeSubs:
		return within(t.area, unless(a.Verb == Done || s.escapers(t.who).has(a.Block), CannotEscape))
	case RebaseUnits:
		return s.checkOptionalRebase(t, a)
	case PlayActivism:
		return s.checkActivism(t.who, a)
	case UseSeizedCard:
		return s.checkSeizedCard(t, a)
	case PlaceRecruits:
		return unless(s.turn.recruiting.Has(a.Area), NoPartisanThere)
	case ClearIslet:
		return within(t.area, unless(s.units[a.Block].area == t.area, NotOnTheIslet))
	case SneakFire:
		return s.checkSneakFire(a)
	case FireOnPartisans:
		return unless(s.nextSuppressors().has(a.Block), CannotSuppress)
	case Protect, RevealTech: // their one verb is Pass
		return Refusal{}
	default:
		panic(unhandled(kind))
	}
}

// within names the area in a refusal, if there is one.
func within(a board.AreaID, r Refusal) Refusal {
	if r.OK() {
		return r
	}
	return r.at(a)
}

func (s *State) checkOwner(id BlockID, seat Seat) Refusal {
	switch u := &s.units[id]; {
	case u.area == 0:
		return refuse(NoSuchBlock)
	case !seat.Plays(u.side):
		return refuse(NotYourBlock).by(u.side).at(u.area)
	}
	return Refusal{}
}
