package rules

import (
	"math"
	"slices"

	"triumph/rules/board"
)

func (s *State) hasPartisans(f board.FactionID) bool { return s.b.Faction(f).Proxy.Partisans }

func (s *State) setPartisans(a board.AreaID, n int) {
	s.areas[a].partisans = uint8(min(max(n, 0), math.MaxUint8))
	if s.index.restive.Remove(a); n > 0 {
		s.index.restive.Add(a)
	}
}

// addPartisans adds or removes some, and returns how many the province then has.
func (s *State) addPartisans(a board.AreaID, n int) int {
	s.setPartisans(a, int(s.areas[a].partisans)+n)
	return int(s.areas[a].partisans)
}

func (s *State) names(c board.CardID, province board.AreaID) bool {
	return province != 0 && slices.Contains(s.b.Card(c).Provinces[:], province)
}

func (s *State) listPartisanCard(c board.CardID, buf []Action) []Action {
	for _, a := range s.b.Card(c).Provinces {
		if a != 0 {
			buf = append(buf, Action{Verb: Partisan, Card: c, Area: a})
		}
	}
	return buf
}

// listIrregulars lists the government plays for partisans and insurgents (P7.35).
func (s *State) listIrregulars(f board.FactionID, buf []Action) []Action {
	hand := s.held(f, board.ActionDeck)
	for c := range hand.All() {
		buf = s.listPartisanCard(c, buf)
		hand.Remove(c)
		for second := range hand.All() {
			for _, a := range s.b.Card(c).Provinces {
				if s.names(second, a) {
					buf = append(buf, Action{Verb: Insurgents, Card: c, Card2: second, Area: a})
				}
			}
		}
	}
	return buf
}

func (s *State) checkIrregulars(f board.FactionID, a *Action) Refusal {
	if !s.hasPartisans(f) {
		return refuse(NoPartisans)
	}
	for _, c := range [...]board.CardID{a.Card, a.Card2} {
		if r := s.checkProvinceCard(f, c, a.Area); c != 0 && !r.OK() {
			return r
		}
	}
	return unless(a.Card != a.Card2, AlreadyChosen)
}

func (s *State) checkProvinceCard(f board.FactionID, c board.CardID, province board.AreaID) Refusal {
	if r := s.checkHeld(f, c, board.ActionDeck); !r.OK() {
		return r
	}
	if !s.names(c, province) {
		return refuse(ProvinceNotOnCard).with(c)
	}
	return Refusal{}
}

// placePartisan puts one down for a card that has been discarded (P17.1).
func (s *State) placePartisan(f board.FactionID, a *Action, log *Events) {
	s.tell(log, Event{Kind: PartisanPlaced, Faction: f, Card: a.Card, Area: a.Area, Count: s.addPartisans(a.Area, 1)})
}

// hideInsurgents puts a pair in the vault, where to rivals it looks like any other (P7.352).
func (s *State) hideInsurgents(f board.FactionID, a *Action, log *Events) {
	d := &s.sides[f]
	d.hand.remove(a.Card)
	d.hand.remove(a.Card2)
	d.vault[d.vaultSize] = pair{cards: [2]board.CardID{min(a.Card, a.Card2), max(a.Card, a.Card2)}, province: a.Area}
	d.vaultSize++
	s.tellHidingFaces(log, Event{Kind: TechVaulted, Faction: f, Card: a.Card, Card2: a.Card2})
	s.tellPrivately(log, Event{Kind: InsurgentsHidden, Faction: f, Card: a.Card, Card2: a.Card2, Area: a.Area})
}

// insurgents returns the provinces for which a vault holds a pair.
func (d *side) insurgents() (provinces board.AreaSet) {
	for _, p := range d.vault[:d.vaultSize] {
		if p.province != 0 {
			provinces.Add(p.province)
		}
	}
	return provinces
}

// recruitingDice returns how many dice the mover could roll for partisans (P17.3).
func (s *State) recruitingDice() int { return min(s.turn.commandsLeft(), s.index.restive.Len()) }

func (s *State) checkRecruiting() Refusal {
	switch {
	case !s.hasPartisans(s.turn.who):
		return refuse(NoPartisans)
	case s.phase == WinterPhase:
		return refuse(WinterAtHome)
	case s.index.restive.Empty():
		return refuse(NoPartisanThere)
	case s.turn.commandsLeft() == 0:
		return refuse(NoCommands).count(int(s.turn.commands), int(s.turn.commands))
	}
	return Refusal{}
}

func (s *State) checkRecruit(a *Action) Refusal {
	if a.Area != 0 {
		return refuse(NotNow)
	}
	if r := s.checkRecruiting(); !r.OK() {
		return r
	}
	return s.openDuties().refusal(DutyUnmet)
}

// recruit ends the movement with every die that is allowed, since one more can do no harm (P17.3).
func (s *State) recruit(log *Events) {
	f, needed := s.turn.who, dieFaces
	if tech := s.tech(f, board.BetterRecruiting, 0); tech != nil {
		needed = tech.Value
	}
	dice := s.recruitingDice()
	recruits := s.rollMany(dice, needed, dieFaces, Event{Kind: RecruitsRolled, Faction: f, Value: needed}, log)
	s.turn.commands -= uint8(dice)
	s.turn.recruiting = s.index.restive
	s.endMovement(log)
	s.agenda.next(step{kind: stepKind(PlaceRecruits), who: f, n: uint8(recruits)})
}

// rollMany counts the dice that show from low to high. It tells of them in as many copies of an event as they need.
func (s *State) rollMany(dice, low, high int, e Event, log *Events) (successes int) {
	for ; dice > 0; dice -= len(e.Dice) {
		e.Dice, e.Count = Dice{}, 0
		for i := range min(dice, len(e.Dice)) {
			if e.Dice[i] = s.roll(log); int(e.Dice[i]) >= low && int(e.Dice[i]) <= high {
				e.Count++
			}
		}
		successes += e.Count
		s.tell(log, e)
	}
	return successes
}

// waitsForRecruits asks only if there are fewer recruits than provinces to take them.
func (s *State) waitsForRecruits(t *step, log *Events) bool {
	switch {
	case t.n == 0:
		s.turn.recruiting = board.AreaSet{}
		s.agenda.pop()
	case int(t.n) >= s.turn.recruiting.Len():
		s.placeRecruit(t, s.turn.recruiting.First(), log)
	default:
		return true
	}
	return false
}

func (s *State) placeRecruit(t *step, a board.AreaID, log *Events) {
	t.n--
	s.turn.recruiting.Remove(a)
	s.tell(log, Event{Kind: PartisanRecruited, Faction: t.who, Area: a, Count: s.addPartisans(a, 1)})
}
