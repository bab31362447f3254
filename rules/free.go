package rules

import "triumph/rules/board"

// Free appends to buf what the deciding seat may do at any time besides
// answering: disband (3.3), repudiate (8.0) and reveal (9.3). None of them uses
// up the decision, and none is also in [State.Legal].
func (s *State) Free(buf []Action) []Action {
	t := s.agenda.top()
	if s.over() || t.is(TakeHit) {
		return buf
	}
	for f := range s.SeatOf(t.who).Factions().All() {
		buf = listBlocks(buf, Disband, s.index.blocks[f].without(s.indispensable(t, f)).without(s.permanentBlocks()))
		for i := range s.b.Nations() {
			if n := s.b.Nations()[i].ID; s.nations[n].suitor == f && (!t.is(Protect) || t.nation != n) {
				buf = append(buf, Action{Verb: Repudiate, Nation: n})
			}
		}
		if !t.is(RevealTech) || f != t.who {
			buf = s.listReveals(f, buf)
		}
	}
	return buf
}

// permanentBlocks returns the fortresses that cannot be disbanded (P19.4).
func (s *State) permanentBlocks() (set blockSet) {
	for a := range s.permanentForts.All() {
		for id := range s.blocksIn(a).all() {
			if s.units[id].typ == board.Fortress {
				set.add(id)
			}
		}
	}
	return set
}

func (s *State) checkFree(t *step, a *Action) Refusal {
	seat := s.SeatOf(t.who)
	switch {
	case t.is(TakeHit):
		return refuse(HitsFirst)
	case a.Verb == Disband:
		if r := s.checkOwner(a.Block, seat); !r.OK() {
			return r
		}
		if s.permanentBlocks().has(a.Block) {
			return refuse(PermanentFort)
		}
		return s.checkDisbandDuties(t, a.Block)
	case a.Verb == Repudiate:
		return unless(seat.Plays(s.nations[a.Nation].suitor), NoInfluence)
	case s.vaultHolder(seat, a.Tech, a.Card) == 0:
		return refuse(NotInVault)
	}
	return unless(s.b.Tech(a.Tech).Cards.Has(a.Card), KeepTrueCard)
}

func (s *State) playFree(t *step, a *Action, log *Events) {
	switch a.Verb {
	case Disband:
		s.tellBlock(log, a.Block, Event{Kind: UnitDisbanded})
		s.remove(a.Block)
		s.turn.selected = 0 // the moves left to a selected block may have changed
	case Repudiate:
		s.repudiate(a.Nation, log)
	case Reveal:
		s.reveal(s.vaultHolder(s.SeatOf(t.who), a.Tech, a.Card), a.Tech, a.Card, log)
		if t.is(RevealTech) {
			s.agenda.pop()
			s.battle.asked = 0 // everybody may answer a reveal (9.3)
		}
	default:
		panic(unhandled(a.Verb))
	}
}
