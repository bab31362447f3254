package rules

import (
	"cmp"
	"slices"

	"triumph/rules/board"
)

// movesInWinter reports whether a faction can have a player turn in Winter (10.4, P10.42).
func (s *State) movesInWinter(f board.FactionID) bool {
	return s.b.Faction(f).WinterTurn || s.b.Faction(f).Redeploys
}

// inSeason reports whether a card gives its full command now. In Winter any action card does (10.4).
func (s *State) inSeason(c board.CardID) bool {
	card := s.b.Card(c)
	return card.Deck == board.ActionDeck && (card.Season == s.phase.Season() || s.phase == WinterPhase)
}

// commandFor returns the player turn that one or two cards give (10.1, 10.11, 18.23).
func (s *State) commandFor(f board.FactionID, c, second board.CardID) command {
	// Only in Winter can two valid cards share a letter, and then their owner would put the stronger on top.
	x, y := s.b.Card(c), s.b.Card(second)
	if second != 0 && cmp.Or(cmp.Compare(y.Priority, x.Priority), x.Command-y.Command) < 0 {
		c = second
	}
	card := s.b.Card(c)
	switch {
	case card.Deck != board.ActionDeck:
		return command{who: f, card: c}
	case !s.inSeason(c):
		return command{who: f, card: c, kind: EmergencyTurn, moves: uint8(s.b.Faction(f).EmergencyCommand)}
	case s.phase == WinterPhase && s.b.Faction(f).Redeploys:
		return command{who: f, card: c, kind: RedeployTurn, moves: uint8(card.Command)}
	case f == s.passive && second == 0:
		return command{who: f, card: c, kind: DefensiveTurn, moves: uint8(card.Command)}
	}
	return command{who: f, card: c, kind: FullTurn, moves: uint8(card.Command)}
}

func (s *State) listCommitments(f board.FactionID, buf []Action) []Action {
	hand := s.sides[f].hand.cards
	buf = listCards(buf, Commit, hand)
	if f != s.passive {
		return append(buf, Action{Verb: Pass})
	}
	for c := range hand.All() {
		for second := range hand.All() {
			if c < second && s.inSeason(c) && s.inSeason(second) {
				buf = append(buf, Action{Verb: Commit, Card: c, Card2: second})
			}
		}
	}
	return append(buf, Action{Verb: Pass})
}

func (s *State) checkCommitment(f board.FactionID, a *Action) Refusal {
	hand := s.sides[f].hand.cards
	switch {
	case a.Verb == Pass:
	case !hand.Has(a.Card):
		return refuse(NotInHand)
	case a.Card2 == 0:
	case f != s.passive:
		return refuse(OneCommandCard)
	case a.Card2 == a.Card:
		return refuse(AlreadyChosen)
	case !hand.Has(a.Card2):
		return refuse(NotInHand).with(a.Card2)
	case !s.inSeason(a.Card):
		return refuse(OutOfSeason)
	case !s.inSeason(a.Card2):
		return refuse(OutOfSeason).with(a.Card2)
	}
	return Refusal{}
}

func (s *State) playCommitment(t *step, a *Action, log *Events) {
	if a.Verb == Pass {
		s.pass(t, log)
		return
	}
	d := &s.sides[t.who]
	for _, c := range [...]board.CardID{a.Card, a.Card2} {
		if c != 0 {
			d.hand.remove(c)
			d.committed.add(c)
		}
	}
	s.tellHidingFaces(log, Event{Kind: CommandCommitted, Faction: t.who, Card: a.Card, Card2: a.Card2})
	s.played(t)
}

// showCommands turns up the command cards together, and orders the player turns by letter (10.1).
func (s *State) showCommands(log *Events) {
	n := 0
	for _, f := range s.turnOrder() {
		cards := s.sides[f].committed.cards
		if cards.Empty() {
			continue
		}
		log.final()
		first, second := cards.Nth(0), cards.Nth(1)
		c := s.commandFor(f, first, second)
		s.tell(log, Event{
			Kind: CommandShown, Faction: f, Card: c.card, Card2: first ^ second ^ c.card, Turn: c.kind,
			Count: int(c.moves),
		})
		for card := range cards.All() {
			s.discard(card)
		}
		s.sides[f].committed = pile{}
		if c.kind != 0 {
			s.commands[n] = c
			n++
		}
	}
	slices.SortStableFunc(s.commands[:n], func(a, b command) int { return int(s.letter(a)) - int(s.letter(b)) })
	for i := 0; i < n; i += s.tied(i) {
		if s.tied(i) > 1 {
			s.breakTie(i, log)
		}
	}
}

func (s *State) letter(c command) byte { return s.b.Card(c.card).Priority }

// tied counts the commands, from one place in the order on, that share its letter.
func (s *State) tied(from int) int { return s.tiedFactions(from).Len() }

func (s *State) tiedFactions(from int) (set board.FactionSet) {
	for _, c := range s.commands[from:] {
		if c.who != 0 && s.letter(c) == s.letter(s.commands[from]) {
			set.Add(c.who)
		}
	}
	return set
}

// breakTie lets the owner of the card in season choose; emergency cards alone roll off (10.11).
// Where the board says so, they and all Winter's cards go by the earlier season instead (P10.11).
func (s *State) breakTie(from int, log *Events) {
	tied, bySeason := s.commands[from:from+s.tied(from)], s.b.Switches().TiesBySeason
	for _, c := range tied {
		if c.kind != EmergencyTurn && (!bySeason || s.phase != WinterPhase) {
			s.agenda.next(step{kind: stepKind(BreakTie), who: c.who, n: uint8(from)})
			return
		}
	}
	if bySeason {
		slices.SortFunc(tied, func(a, b command) int {
			return cmp.Compare(s.b.Card(a.card).Season, s.b.Card(b.card).Season)
		})
		return
	}
	for ; s.tied(from) > 1; from++ {
		s.putFirst(from, s.rollOff(s.tiedFactions(from), log))
	}
}

func (s *State) rollOff(rollers board.FactionSet, log *Events) board.FactionID {
	for rollers.Len() > 1 {
		var best uint8
		var highest board.FactionSet
		for f := range rollers.All() {
			die := s.roll(log)
			s.tell(log, Event{Kind: TieRolled, Faction: f, Dice: Dice{die}})
			if die > best {
				best, highest = die, 0
			}
			if die == best {
				highest.Add(f)
			}
		}
		rollers = highest
	}
	return rollers.First()
}

func (s *State) putFirst(from int, f board.FactionID) {
	i := slices.IndexFunc(s.commands[:], func(c command) bool { return c.who == f })
	s.commands[from], s.commands[i] = s.commands[i], s.commands[from]
}

// nextTurn closes the player turn in progress, and opens the next if there is one (10.2).
func (s *State) nextTurn(log *Events) {
	if s.turn.who != 0 {
		for id := range s.index.blocks[s.turn.who].all() {
			s.units[id].leg = 0
			s.units[id].flags &^= invader
		}
		s.commands[s.nextCommand()].done = true
		s.turn = turn{}
	}
	i := s.nextCommand()
	if i < 0 {
		return
	}
	c := s.commands[i]
	s.stage, s.turn = MovementStage, turn{who: c.who, kind: c.kind, commands: c.moves}
	s.tell(log, Event{Kind: TurnBegan, Faction: c.who, Turn: c.kind, Count: int(c.moves)})
	s.agenda.next(step{kind: combatStep}, step{kind: nextTurnStep})
	s.scheduleIslets()
	s.agenda.next(ask(MoveBlocks, c.who))
	s.settle(log)
	s.noteBattles()
}

func (s *State) nextCommand() int {
	return slices.IndexFunc(s.commands[:], func(c command) bool { return c.who != 0 && !c.done })
}
