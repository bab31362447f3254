package rules

import (
	"fmt"
	"iter"
	"slices"

	"triumph/rules/board"
)

// New starts a game at its set-up, adding what happened to log, which may be nil.
func New(b *board.Board, o Options, log *Events) (State, error) {
	s, err := open(b, o)
	if err != nil {
		return State{}, err
	}
	s.phase = SetupPhase
	s.tell(log, Event{Kind: PhaseBegan})
	s.placeFixed(log)
	s.scheduleSetup()
	s.advance(log)
	return s, nil
}

// open returns the board as it comes out of the box: tracks and control set, nothing placed or dealt.
func open(b *board.Board, o Options) (State, error) {
	s := State{b: b}
	if err := s.choose(o); err != nil {
		return State{}, err
	}
	s.seed(o.Seed)
	s.year = s.start().FirstYear
	s.index.lineUp = s.lineUp()
	for i, f := range slices.Collect(s.factions().All()) {
		s.order[i] = f
		s.sides[f].ind, s.sides[f].proxy.loyalty = s.start().Start(f).IND, uint8(s.start().Start(f).Loyalty)
	}
	for d := board.ActionDeck; d <= board.InvestmentDeck; d++ {
		s.decks[d].draw.addAll(b.Deck(d))
	}
	for kind, d := range b.Dividends() {
		s.bag.add(kind, d.Count)
	}
	for _, n := range b.Nations() {
		s.nations[n.ID] = s.openingStanding(&n)
		for a := range n.Areas.All() {
			s.areas[a].control = s.nations[n.ID].marker
		}
	}
	s.reindex()
	return s, nil
}

// firstHolder returns the faction that a power or colony begins with, or 0 (P19.1, P19.3).
func (s *State) firstHolder(n *board.Nation) board.FactionID {
	if n.Faction != s.start().Absent {
		return n.Faction
	}
	for f := range s.factions().All() {
		if s.united(f) && n.Rank == board.ProxyPower {
			return f
		}
	}
	return 0
}

func (s *State) openingStanding(n *board.Nation) nation {
	if f := s.firstHolder(n); f != 0 {
		return nation{marker: f, status: Member}
	}
	if n.Faction != 0 {
		return nation{status: OutOfPlay}
	}
	for _, f := range s.turnOrder() {
		if s.start().Start(f).Satellites.Has(n.ID) {
			return nation{marker: f, status: Satellite}
		}
	}
	return nation{status: Unaligned}
}

func (s *State) choose(o Options) error {
	if o.Setup != "" {
		i := slices.IndexFunc(s.b.Setups(), func(x board.Setup) bool { return x.Key == o.Setup })
		if i < 0 {
			return &PositionError{Field: "Setup", Cause: fmt.Sprintf("there is no set-up %.40q", o.Setup)}
		}
		s.setup = uint8(i)
	}
	for at, key := range o.Variants {
		i := slices.IndexFunc(s.b.Variants(), func(x board.Variant) bool { return x.Key == key })
		if i < 0 {
			return &PositionError{Field: "Variants", Index: at, Cause: fmt.Sprintf("there is no variant %.40q", key)}
		}
		s.variants.Add(uint8(i))
	}
	if o.TwoPlayer && len(s.b.TwoPlayer().Allies) == 0 {
		return &PositionError{Field: "TwoPlayer", Cause: "this board has no Allies; its game for two is a set-up"}
	}
	if o.TwoPlayer {
		s.allies = board.SetOf(s.b.TwoPlayer().Allies...)
	}
	return nil
}

func (s *State) options() Options {
	o := Options{Setup: s.start().Key, TwoPlayer: s.allies != 0}
	for i := range s.variants.All() {
		o.Variants = append(o.Variants, s.b.Variants()[i].Key)
	}
	return o
}

func (s *State) start() *board.Setup { return &s.b.Setups()[s.setup] }

const maxCadreLists = 40

// cadreLists yields the set-up's and the variants' cadres, each with its place in State.cadres.
func (s *State) cadreLists() iter.Seq2[int, board.Cadres] {
	return func(yield func(int, board.Cadres) bool) {
		n := 0
		for v := -1; v < len(s.b.Variants()); v++ {
			list := s.start().Cadres
			if v >= 0 {
				list = s.b.Variants()[v].Cadres
			}
			for _, c := range list {
				if (v < 0 || s.variants.Has(uint8(v))) && !yield(n, c) {
					return
				}
				n++
			}
		}
	}
}

func (s *State) cadresLeft(f board.FactionID) (n int) {
	for i, c := range s.cadreLists() {
		if s.b.Power(c.Power).Faction == f {
			n += int(s.cadres[i])
		}
	}
	return n
}

// placeFixed puts down the units whose type nobody chooses, and counts the cadres that are left (5.0).
func (s *State) placeFixed(log *Events) {
	put := func(units ...board.Placement) {
		for _, p := range units {
			s.tellBlock(log, s.place(p, 1<<p.Type), Event{Kind: UnitPlaced})
		}
	}
	put(s.start().Fixed...)
	s.permanentForts = s.start().PermanentForts
	for _, a := range s.start().Partisans {
		s.addPartisans(a, 1)
	}
	for i := range s.variants.All() {
		put(s.b.Variants()[i].Fixed...)
	}
	for i, c := range s.cadreLists() {
		s.cadres[i] = uint8(c.Count)
		if s.allies != 0 && s.b.TwoPlayer().Fortresses.Has(c.Area) { // 18.0
			put(board.Placement{Area: c.Area, Power: c.Power, Type: board.Fortress, CV: 1})
			s.cadres[i]--
		}
	}
}

func (s *State) scheduleSetup() {
	s.agenda.next(step{kind: setupOrderStep}, step{kind: openingChitsStep}, phaseOf(NewYearPhase))
	s.agenda.inTurn(s.turnOrder(), ask(PlaceCadres, 0))
}

// orderSetup schedules what follows the cadres: the deal, and the short game's extras (17.0).
func (s *State) orderSetup(log *Events) {
	extras := false
	for _, f := range s.turnOrder() {
		start := s.start().Start(f)
		extras = extras || start.ExtraCV > 0
		if start.FreeDiplomacy > 0 {
			opening := step{kind: stepKind(OpenDiplomacy), who: f, n: uint8(start.FreeDiplomacy)}
			s.agenda.next(opening, step{kind: resolveStep})
		}
	}
	if extras {
		s.rollOrder(SetupOrderRolled, log)
	}
	for _, f := range slices.Backward(s.turnOrder()) {
		s.agenda.next(step{kind: dealStep, who: f})
		if s.start().Start(f).ExtraCV > 0 {
			s.agenda.next(step{kind: productionStep, who: f})
		}
	}
}

// dealOpeningHand deals an Ally's cards unseen, until the Active Ally is named (18.21).
func (s *State) dealOpeningHand(f board.FactionID, log *Events) {
	start := s.start().Start(f)
	s.deal(CardDrawn, f, board.ActionDeck, start.ActionCards, s.allies.Has(f), log)
	s.deal(CardDrawn, f, board.InvestmentDeck, start.InvestmentCards, s.allies.Has(f), log)
}

func (s *State) dealOpeningChits(log *Events) {
	for _, f := range s.turnOrder() {
		for range s.start().Start(f).Dividends {
			s.drawDividend(f, log)
		}
	}
}

func (s *State) checkOpeningDiplomacy(t *step, a *Action) Refusal {
	if a.Verb == Diplomacy {
		return s.checkDiplomacy(t.who, a.Card, a.Nation)
	}
	for c := range s.held(t.who, board.ActionDeck).All() {
		if s.diplomacyTargets(t.who, c) != 0 {
			return refuse(MustPlayDiplomacy).count(int(t.n), 0)
		}
	}
	return Refusal{}
}

func (s *State) playOpeningDiplomacy(t *step, a *Action, log *Events) {
	if a.Verb == Done {
		s.agenda.pop()
		return
	}
	t.n--
	s.playDiplomacy(t.who, a.Card, a.Nation, log)
}
