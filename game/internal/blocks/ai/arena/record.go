package arena

import (
	"time"

	"triumph/game/internal/blocks"
	"triumph/game/internal/match"
	"triumph/game/internal/talk"
	"triumph/rules"
	"triumph/rules/board"
)

// Record is what happened in a game.
type Record struct {
	rules.Result
	Year          int
	Match         *match.Match
	Deals, Broken int
	CapitalsLost  [board.Neutral]int
	Points        [board.Neutral]int

	Battles, SeaBattles, Invasions, Blockades int
	FirstWar                                  int // its year, or 0
	Commands, Unused                          int // of turns in wartime
	Contests                                  int // diplomacy cards that cancelled a rival's card or marker
	// USAYears is how many New Years the USA saw as a belligerent, and USAFought whether its troops fired.
	USAYears  int
	USAFought bool
	Feats     board.Set[Feat]

	// Thought is each faction's time spent choosing; Longest its most in one phase.
	Thought, Longest [board.Neutral]time.Duration

	phase     [board.Neutral]time.Duration
	usaJoined bool
	atWar     board.FactionSet
}

func (r *Record) noteChoice(v *rules.View, a rules.Action, took time.Duration) {
	d := v.Pending()
	f := d.Seat.Factions().First()
	r.Thought[f], r.phase[f] = r.Thought[f]+took, r.phase[f]+took
	r.Longest[f] = max(r.Longest[f], r.phase[f])
	switch {
	case d.Kind == rules.MoveBlocks && a.Verb == rules.Done && r.atWar.Has(d.Faction):
		r.Commands, r.Unused = r.Commands+v.Turn().Moves, r.Unused+d.Count
	case a.Verb == rules.Diplomacy:
		now, soon := v.Nation(a.Nation), v.Outlook(a.Nation)
		if now.Influence > 0 && now.Suitor != d.Faction || soon.Influence > 0 && soon.Suitor != d.Faction {
			r.Contests++
		}
	}
}

func (r *Record) noteEvents(b *board.Board, events []match.Event) {
	usa, pacific := b.USA(), !b.Regions().China.Empty()
	for _, event := range events {
		e := blocks.Event(event)
		if pacific {
			r.noteFeat(b, e)
		}
		switch e.Kind {
		case rules.PhaseBegan:
			clear(r.phase[:])
			if e.Date.Phase == rules.ProductionPhase && r.usaJoined && r.atWar.Has(usa.Faction) {
				r.USAYears++
			}
		case rules.WarDeclared:
			if r.atWar |= board.SetOf(e.Faction, e.Other); r.FirstWar == 0 {
				r.FirstWar = e.Date.Year
			}
		case rules.BattleBegan:
			if r.Battles++; b.Area(e.Area).IsSea() {
				r.SeaBattles++
			}
		case rules.Invaded:
			r.Invasions++
		case rules.BlockadeHeld:
			r.Blockades++
		case rules.USAJoined:
			r.usaJoined = true
		case rules.Fired:
			abroad := b.Area(e.Area).Nation != usa.Nation && b.Area(e.Area).Nation != usa.Neighbour
			r.USAFought = r.USAFought || abroad && e.Power == b.Nation(usa.Nation).Power && b.Unit(e.Type).NeedsSupply
		}
	}
}

func (r *Record) noteEnd(m *match.Match) {
	v := blocks.Unwrap(m.View(match.Referee))
	r.Match, r.Result, r.Year = m, v.Result(), v.Date().Year
	for _, f := range v.Board().Factions() {
		r.CapitalsLost[f.ID] = f.Capitals.Without(v.Territory(f.ID)).Without(v.Territory(0)).Len()
		r.Points[f.ID] = v.Score(f.ID).Total.Min
	}
	for _, d := range m.Ledger().Deals {
		if d.State == talk.Broken {
			r.Broken++
		}
		if d.State == talk.Broken || d.State == talk.Kept {
			r.Deals++
		}
	}
}
