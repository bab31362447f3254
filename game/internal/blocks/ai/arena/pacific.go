package arena

import (
	"fmt"
	"io"
	"strings"

	"triumph/rules"
	"triumph/rules/board"
)

// Feat is something that only the Pacific's players can bring about.
type Feat uint8

// The feats that a table counts.
const (
	CivilWarBattle Feat = iota // the two Chinas fired on each other
	Rising                     // partisans or insurgents became militia
	Suppression
	ChineseCapital // one changed hands
	OilTaken       // by the faction that it counts double for
	EmpireJoined
	SneakAttack
	MarinesAtBase // they fired in a base that was another faction's at the start
	CarriersAtSea // they fired there
	BaseTaken
	featEnd
)

var featNames = [featEnd]string{
	"civil-war battle", "rising", "suppression", "Chinese capital taken", "oil taken",
	"Empire joined", "sneak attack", "marines at a base", "carriers in a sea battle", "base taken",
}

func (f Feat) String() string { return featNames[f] }

func (r *Record) noteFeat(b *board.Board, e *rules.Event) {
	if feat, ok := featOf(b, e); ok {
		r.Feats.Add(feat)
	}
}

// featOf returns the feat that an event shows, if any.
func featOf(b *board.Board, e *rules.Event) (Feat, bool) {
	regions, area, faction := b.Regions(), b.Area(e.Area), b.Faction(e.Faction)
	rivalsBase := regions.Bases.Without(faction.Bases).Has(e.Area)
	switch e.Kind {
	case rules.MilitiaRaised:
		return Rising, true
	case rules.SuppressionBegan:
		return Suppression, true
	case rules.EmpireJoined:
		return EmpireJoined, true
	case rules.SneakAttackBegan:
		return SneakAttack, true
	case rules.ControlChanged:
		switch {
		case regions.China.Has(e.Area):
			return ChineseCapital, area.CapitalOf != 0
		case rivalsBase:
			return BaseTaken, e.Faction != 0
		}
		return OilTaken, area.Oil > 0 && faction.OilValue > 1
	case rules.Fired:
		switch {
		case regions.China.Has(e.Area):
			return CivilWarBattle, e.Power == faction.Proxy.Power && b.Faction(e.Other).Proxy.Power != 0
		case area.IsSea():
			return CarriersAtSea, e.Type == board.Carrier
		}
		return MarinesAtBase, rivalsBase && b.Unit(e.Type).InvasionAction
	}
	return 0, false
}

// printFeats writes in how many games each feat was seen.
func (t *Table) printFeats(w io.Writer) {
	counts := make([]string, featEnd)
	for f := range featEnd {
		counts[f] = fmt.Sprintf("%v %d", f, t.Feats[f])
	}
	fmt.Fprintf(w, "; %s\n", strings.Join(counts, ", "))
}
