package rules

import (
	"errors"
	"fmt"
	"slices"

	"triumph/rules/board"
)

// NewAt starts a game from a position, adding what happened to log, which may
// be nil. Its error is a [*PositionError].
func NewAt(b *board.Board, p Position, log *Events) (State, error) {
	s, err := open(b, p.Options)
	if err != nil {
		return State{}, err
	}
	for _, set := range []func(*Position) error{
		s.setCalendar, s.setTurns, s.setWars, s.setFirstWaves, s.setProxies, s.setNations, s.setIslets, s.setUnits,
		s.setBlockades, s.setCards, s.setChance,
	} {
		if err := set(&p); err != nil {
			if e, ok := errors.AsType[*PositionError](err); ok {
				e.Rule = b.Cite(e.Rule)
			}
			return State{}, err
		}
	}
	s.resume(&p, log)
	if err := s.Validate(); err != nil {
		return State{}, &PositionError{Cause: err.Error()}
	}
	return s, nil
}

func fault(field string, index int, rule, format string, args ...any) error {
	return &PositionError{Field: field, Index: index, Rule: rule, Cause: fmt.Sprintf(format, args...)}
}

func (s *State) setCalendar(p *Position) error {
	if p.Year != 0 {
		s.year = p.Year
	}
	fill(&p.Phase, NewYearPhase)
	if len(p.Turns) > 0 {
		fill(&p.Stage, MovementStage)
	}
	s.phase = p.Phase
	switch start := s.start(); {
	case s.year < start.FirstYear || s.year > start.LastYear:
		return fault("Year", 0, "6.0", "the year must be from %d to %d", start.FirstYear, start.LastYear)
	case p.Phase == SetupPhase || p.Phase > WinterPhase:
		return fault("Phase", 0, "6.0", "a position starts in a phase from New Year to Winter")
	case p.Stage != 0 && p.Phase.Season() == 0:
		return fault("Stage", 0, "10.0", "only a season has stages and player turns")
	case p.Stage == CombatStage || p.Stage > SupplyStage:
		return fault("Stage", 0, "10.0", "a season can start at command, movement or supply")
	case p.Order != nil && (len(p.Order) != len(s.turnOrder()) || board.SetOf(p.Order...) != s.factions()):
		return fault("Order", 0, "7.14", "the turn order must name each faction once")
	case p.Passive != 0 && !s.allies.Has(p.Passive):
		return fault("Passive", 0, "18.1", "only an Ally of the two-player game can be passive")
	}
	copy(s.order[:], p.Order)
	if allies := s.b.TwoPlayer().Allies; s.allies != 0 && p.Phase != NewYearPhase {
		s.passive = p.Passive
		fill(&s.passive, allies[len(allies)-1])
	}
	return nil
}

func (s *State) setTurns(p *Position) error {
	if (p.Stage == MovementStage) != (len(p.Turns) > 0) {
		return fault("Turns", 0, "10.2", "player turns go with the movement stage, which needs at least one")
	}
	var seen board.FactionSet
	for i, c := range p.Turns {
		fill(&c.Kind, FullTurn)
		if s.phase == WinterPhase && s.factions().Has(c.Faction) && s.b.Faction(c.Faction).Redeploys {
			c.Kind = RedeployTurn
		}
		switch {
		case !s.factions().Has(c.Faction) || seen.Has(c.Faction):
			return fault("Turns", i, "10.1", "each faction has at most one player turn in a season")
		case c.Moves < 0 || c.Moves > maxMoves || c.Kind > RedeployTurn:
			return fault("Turns", i, "11.0", "a player turn has up to %d commands", maxMoves)
		case c.Kind == RedeployTurn && (s.phase != WinterPhase || !s.b.Faction(c.Faction).Redeploys):
			return fault("Turns", i, "10.4", "%s has no redeployment turn now", s.b.Faction(c.Faction).Name)
		case s.phase == WinterPhase && !s.movesInWinter(c.Faction):
			return fault("Turns", i, "10.4", "%s has no Winter turn", s.b.Faction(c.Faction).Name)
		}
		seen.Add(c.Faction)
		s.commands[i] = command{who: c.Faction, kind: c.Kind, moves: uint8(c.Moves)}
	}
	return nil
}

// maxIND is far above what a game can reach.
const maxIND = 60

func (s *State) setWars(p *Position) error {
	var seen board.FactionSet
	for i, x := range p.Factions {
		f := x.Faction
		if !s.factions().Has(f) || seen.Has(f) {
			return fault("Factions", i, "", "each faction may be described once")
		}
		seen.Add(f)
		d := &s.sides[f]
		if d.unpeaceful = x.Unpeaceful; x.IND != nil {
			d.ind = *x.IND
		}
		if d.ind < 0 || d.ind > maxIND {
			return fault("Factions", i, "1.4", "IND must be from 0 to %d", maxIND)
		}
		for _, g := range x.DeclaredOn {
			if !s.opponents(f).Has(g) || d.enemies.Has(g) {
				return fault("Factions", i, "15.21", "%s can declare war only on a rival with which it is at peace",
					s.b.Faction(f).Name)
			}
			d.declaredOn.Add(g)
			d.enemies.Add(g)
			s.sides[g].enemies.Add(f)
		}
	}
	return nil
}

func (s *State) setNations(p *Position) error {
	var listed board.NationSet
	s.setEmpire(p)
	for i, x := range p.Nations {
		if x.Nation == 0 || int(x.Nation) > len(s.b.Nations()) || listed.Has(x.Nation) {
			return fault("Nations", i, "", "each nation may be described once")
		}
		listed.Add(x.Nation)
		rule, cause := s.pacificFault(x)
		if cause == "" && (x.Nation != s.b.Empire().Nation || !s.empireMayStand(x)) {
			rule, cause = s.setStanding(x)
		}
		if cause != "" {
			return fault("Nations", i, rule, "%s %s", s.b.Nation(x.Nation).Name, cause)
		}
	}
	for _, n := range s.b.Nations() {
		if n.Rank == board.Colony && !s.inPlay(n.Parent) && n.Parent != s.b.Empire().Nation && !listed.Has(n.ID) {
			s.nations[n.ID] = nation{status: Orphaned}
		}
		for a := range n.Areas.All() {
			s.areas[a].control = s.nations[n.ID].marker
		}
	}
	s.reindex()
	return nil
}

func (x *NationPosition) violators() board.FactionSet {
	return board.SetOf(x.Enemies...) | 1<<x.Faction
}

// setStanding returns the rule and the cause if a nation cannot stand so.
func (s *State) setStanding(x NationPosition) (rule, cause string) {
	facts, n := s.b.Nation(x.Nation), &s.nations[x.Nation]
	neutral, usa := facts.Faction == 0 && facts.Rank != board.Colony, x.Nation == s.b.USA().Nation
	switch {
	case facts.Rank == board.GreatPower:
		return "2.11", "is a great power, whose land is held only by the units in it"
	case facts.Rank == board.Colony && n.neutral():
		return "P2.2", "goes with its empire, which is neutral"
	case facts.Rank == board.ProxyPower && x.Status == Conquered && s.factions().Has(x.Faction):
		n.marker = x.Faction // it fights on (P2.31)
	case x.Status == Orphaned && facts.Rank == board.Colony && s.b.Empire().Power == 0:
		*n = nation{status: Orphaned}
	case !s.factions().Has(x.Faction) && (x.Status > Protectorate || x.Influence != 0):
		return "", "needs a faction"
	case x.Status <= Protectorate:
		if !neutral || x.Influence < 0 || x.Influence > satelliteInfluence {
			return "8.1", "can hold influence only while neutral, and at most 3"
		}
		*n = nation{status: Unaligned}
		for range x.Influence {
			s.shiftMarker(n, x.Nation, x.Faction)
		}
		*n = s.judged(*n, x.Nation)
	case x.Status == Satellite && neutral && s.mayWinOver(x.Faction, x.Nation), x.Status == Conquered:
		*n = nation{marker: x.Faction, status: x.Status}
	case x.Status == ArmedMinor && facts.Rank != board.MajorPower && facts.Rank != board.ProxyPower && !usa:
		*n = nation{status: ArmedMinor, violator: x.Faction, enemies: x.violators() & s.factions()}
		if x.ByProxy {
			n.byProxy = n.enemies & s.index.proxies
		}
	default:
		return "2.0", fmt.Sprintf("cannot have the standing %q", x.Status)
	}
	return "", ""
}

func (s *State) setUnits(p *Position) error {
	if len(p.Units) >= maxBlocks {
		return fault("Units", maxBlocks-1, "3.0", "there are more units than blocks")
	}
	for i, x := range p.Units {
		if rule, cause := s.unitFault(x); cause != "" {
			return fault("Units", i, rule, "%s", cause)
		}
		id := s.place(x.Placement, s.index.types)
		s.allSee(id, s.sightingBy(Public, id))
		if x.Escaped {
			s.setEscaped(id, true)
			s.narrow(id, 1<<x.Type)
		}
	}
	for i, x := range p.Units {
		f := s.b.Power(x.Power).Faction
		if x.Owner && !s.b.Area(x.Area).IsSea() {
			s.own(x.Area, f)
		}
		holder := s.areas[x.Area].control
		if holder != f && holder != 0 && f != board.Neutral && !s.sides[f].enemies.Has(holder) &&
			s.b.Nation(s.b.Area(x.Area).Nation).Faction == holder && !s.byOrAgainstProxy(x.Power, holder, x.Area) {
			return fault("Units", i, "15.21", "%s belongs to %s, which is not at war with this unit",
				s.b.Area(x.Area).Name, s.b.Faction(holder).Name)
		}
	}
	s.reindex()
	s.setEnmities()
	s.settleLand(nil)
	return nil
}

func (s *State) own(a board.AreaID, f board.FactionID) {
	if s.areas[a].control = 0; f != board.Neutral {
		s.areas[a].control = f
		s.markCapital(a, f)
		s.markIslet(a, f)
	}
}

// unitFault returns the rule and the cause if a unit cannot be placed.
func (s *State) unitFault(x UnitPosition) (rule, cause string) {
	if x.Area == 0 || int(x.Area) > len(s.b.Areas()) || x.Power == 0 || int(x.Power) > len(s.b.Powers()) ||
		!s.index.types.Has(x.Type) {
		return "3.0", "a unit needs an area, a nationality and a type of block"
	}
	area, power, kind := s.b.Area(x.Area), s.b.Power(x.Power), s.b.Unit(x.Type)
	f, standing := power.Faction, &s.nations[area.Nation]
	switch r := s.checkNewUnit(x.Power, x.Type, x.Area); {
	case r.Code == ShipInland:
		return r.Code.Rule(), fmt.Sprintf("a %s cannot lie inland, in %s", kind.Name, area.Name)
	case r.Code == NoBlockLeft:
		return r.Code.Rule(), fmt.Sprintf("%s has no %s block left: its box holds %d", power.Name, kind.Name, r.Limit)
	case r.Code == SecondSNLF:
		return r.Code.Rule(), fmt.Sprintf("%s has room for one %s", area.Name, kind.Name)
	case !r.OK():
		return r.Code.Rule(), fmt.Sprintf("%s has no room for a fortress: an area of land holds one", area.Name)
	case x.CV < 1 || x.CV > power.Max(x.Type):
		return "3.12", fmt.Sprintf("such a unit of %s has from 1 to %d CV", power.Name, power.Max(x.Type))
	case x.Escaped && (!kind.Escapes || !area.IsSea()):
		return "12.73", "only a submarine at sea can have escaped"
	case f == board.Neutral &&
		(x.Type != board.Fortress || standing.status != ArmedMinor && standing.status != Orphaned):
		return "15.42", "neutral units are fortresses, and stand only in an armed minor"
	case f == board.Neutral:
		return "", ""
	case !s.factions().Has(f) || !s.inPlay(power.Nation) && s.index.arms[x.Power] != neutralArm:
		return "2.21", power.Name + " is neutral or defeated, and has no units"
	case !s.mayBeThere(&unit{area: x.Area, side: f, power: x.Power, typ: x.Type}):
		return s.barringRule(x), fmt.Sprintf("a unit of %s cannot be in %s", power.Name, area.Name)
	case s.index.arms[x.Power] == neutralArm:
		return "", ""
	}
	return s.trespass(f, area)
}

// trespass returns the rule and the cause if a faction cannot be in an area.
func (s *State) trespass(f board.FactionID, area *board.Area) (rule, cause string) {
	peers := s.occupants(area.ID) & s.rivals(f) &^ s.sides[f].enemies
	switch standing := &s.nations[area.Nation]; {
	case peers&s.allies != 0 && s.allies.Has(f):
		return "18.0", "the Allies cannot both be in " + area.Name
	case area.IsSea():
		return "", ""
	case standing.neutral():
		return "15.4", area.Name + " is neutral, so no unit can stand there"
	case peers != 0 && !s.china().Has(area.ID):
		return "15.21", "factions at peace cannot share " + area.Name
	}
	return "", ""
}

func (s *State) setBlockades(p *Position) error {
	for i, x := range p.Blockades {
		switch {
		case !s.b.Regions().Economy.Has(x.Area):
			return fault("Blockades", i, "14.22", "only an area with POP or RES can be blockaded")
		case x.Blockade == FullBlockade:
			s.blockades.Add(x.Area)
		case x.Blockade == MedBlockade:
			s.medBlockades.Add(x.Area)
		}
	}
	s.medBlockades = s.medBlockades.Without(s.blockades)
	return nil
}

// resume schedules the game from the position's phase and stage, and plays on to the first decision.
func (s *State) resume(p *Position, log *Events) {
	if p.Stage <= CommandStage {
		s.beginPhase(p.Phase, log)
		s.advance(log)
		return
	}
	s.stage = p.Stage
	s.tell(log, Event{Kind: PhaseBegan})
	s.agenda.next(step{kind: nextTurnStep}, step{kind: supplyStep}, following(p.Phase))
	s.advance(log)
}

func (s *State) setChance(p *Position) error {
	if len(p.Dice) > len(s.script.dice) {
		return fault("Dice", len(s.script.dice), "", "at most %d dice can be fixed", len(s.script.dice))
	}
	for i, die := range p.Dice {
		if die < 1 || die > 6 {
			return fault("Dice", i, "", "a die shows 1 to 6, not %d", die)
		}
		s.script.dice[i] = uint8(die)
	}
	for i, x := range p.Factions {
		for _, value := range x.Dividends {
			kind := slices.IndexFunc(s.b.Dividends(), func(d board.Dividend) bool { return d.VP == value })
			if kind < 0 || s.bag.count[kind] == 0 {
				return fault("Factions", i, "4.4", "no peace dividend worth %d is left", value)
			}
			s.bag.add(kind, -1)
			s.sides[x.Faction].dividends.add(kind, 1)
		}
	}
	return nil
}
