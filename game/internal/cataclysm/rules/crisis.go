package rules

// crisesEach is the length of a crisis table: the pairs of two dice, the lower first.
const crisesEach = 21

// The words that a crisis's effects may use. crises.toml explains them.
var (
	effectWords = []string{
		"test", "steady", "weaken", "flag", "offensive", "action", "unreserve", "upgrade", "civil-war", "coup",
	}
	conditionWords = []string{"", "belligerent", "not-belligerent", "armed", "allied", "occupier", "invaded", "blockaded"}
)

func crisisIndex(low, high int) int { return (low-1)*(14-low)/2 + high - low }

// rollPair rolls two dice that are read, and not scored.
func (s *State) rollPair() (roll Roll, low, high int) {
	roll = s.roll(Throw{BaseDice: 2})
	a, b := int(roll.Faces[0]), int(roll.Faces[1])
	roll.Score = a + b
	return roll, min(a, b), max(a, b)
}

// rollCrisis is 3.7.4 and 11.1.
func (s *State) rollCrisis() {
	roll, low, high := s.rollPair()
	s.Crises, s.Crisis = s.Crises+1, uint8(crisisIndex(low, high))
	if s.War != Peace {
		s.Crisis += crisesEach
	}
	s.emit(Event{Kind: CrisisRolled, N: int(s.Crisis), Rolls: [2]Roll{roll}})
	s.push(Task{Step: crisisEffect})
}

func (s *State) crisisEffect(index int) {
	effects := s.Board.Crises[s.Crisis].Effects
	if index >= len(effects) {
		if s.SuddenDeath() {
			s.emit(Event{Kind: SuddenDeathBegan})
		}
		return
	}
	s.push(Task{Step: settle}, Task{Step: crisisEffect, N: uint8(index + 1)})
	switch e := &effects[index]; e.Do {
	case "civil-war", "coup":
		roll, _, _ := s.rollPair()
		a := e.Table[roll.Score-2]
		possible := !s.IsGarrisoned(a) && !s.Areas[a].CivilWar
		if e.Do == "coup" {
			possible = possible && !s.IsInCivilWar(a) && s.Controller(a).Ideology() != e.Ideology
		}
		s.emit(Event{Kind: AreaRolled, Area: a, Rolls: [2]Roll{roll}, OK: possible})
		if possible && e.Do == "coup" {
			s.coup(e.Ideology, a)
		} else if possible {
			s.outbreak(a)
		}
	case "action":
		s.inDecreasingOrder(s.affected(e), Task{Step: FreeAction, N: uint8(e.Policy)})
	default:
		powers := s.affected(e)
		order := s.Order(powers)
		for _, p := range order[:powers.Len()] {
			s.affect(p, e)
		}
	}
}

// affected returns the powers that an effect applies to.
func (s *State) affected(e *Effect) PowerSet {
	powers := e.Who
	if e.Rank != "" {
		scores := ByIdeology[int]{0, s.Score(Fascism), s.Score(Communism), s.Score(Democracy)}
		low, high := min(scores[1], scores[2], scores[3]), max(scores[1], scores[2], scores[3])
		for _, i := range Ideologies {
			if low != high && (e.Rank == "trailing" && scores[i] == low || e.Rank == "leading" && scores[i] == high) {
				powers |= i.Powers()
			}
		}
	}
	for p := range powers.All() {
		if !s.active.Has(p) || !s.meets(p, e.Only) {
			powers &^= Only(p)
		}
	}
	return powers
}

func (s *State) meets(p Power, condition string) bool {
	b, enemies := s.Board, s.Powers[p].Enemies
	switch condition {
	case "belligerent":
		return enemies != 0
	case "not-belligerent":
		return enemies == 0
	case "armed":
		return s.Powers[p].Commitment != Civilian
	case "allied":
		return s.Allied.Has(p)
	case "occupier":
		var homes AreaSet
		for q := range Everyone.All() {
			homes = homes.Or(b.Powers[q].Home)
		}
		return s.forces[p].cubes.Meets(homes)
	case "invaded":
		return s.ControlledBy(enemies).Meets(b.Powers[p].Home)
	case "blockaded":
		return s.blockaded(p)
	}
	return true
}

func (s *State) blockaded(p Power) bool {
	b := s.Board
	for a := range s.Controlled(p).Minus(s.Lines(p)).All() {
		if b.Areas[a].Industrial+b.Areas[a].Natural > 0 {
			return true
		}
	}
	approaches := b.Adjacent.From(s.Sites(p)).And(b.Seas)
	for u := range s.unitsOfAll(s.Powers[p].Enemies) {
		if s.Units[u].Type == Submarine && approaches.Has(s.Units[u].Area) {
			return true
		}
	}
	return false
}

func (s *State) affect(p Power, e *Effect) {
	switch card := &s.Powers[p]; e.Do {
	case "test":
		s.queueTest(p, ByCrisis)
	case "steady":
		s.steady(p)
	case "weaken":
		s.weaken(p)
	case "flag":
		s.gain(Event{Power: p, Counter: Flag, Cause: ByCrisis})
	case "offensive":
		s.gain(Event{Power: p, Counter: Offensive, Cause: ByCrisis})
	case "unreserve":
		if card.Reserve == NoCounter || card.Reserve == Resource {
			s.rejectReserve(p)
			return
		}
		s.emit(Event{Kind: Cupped, Power: p, Counter: card.Reserve, Cause: ByCrisis})
		card.Cup[card.Reserve]++
		card.Reserve = NoCounter
	case "upgrade":
		if s.CanBuild(p, e.Counter) == Allowed {
			s.construct(p, e.Counter, ByCrisis)
		}
	}
}

func (s *State) coup(i Ideology, a Area) {
	plotters := i.Powers() & s.active
	if near := plotters & s.Interested(a); near != 0 {
		plotters = near
	}
	p := s.foremost(plotters)
	throw := s.CheckThrow(p)
	throw[FromResistance] = -int8(s.Resistance(a))
	if s.check(throw, Event{Kind: CoupTried, Power: p, Area: a}) {
		s.takeOver(p, a, ByCoup)
		return
	}
	s.offerOpportunity(a, s.Interested(a)&p.Opposing())
}
