package ai

import (
	"triumph/game/internal/talk"
	"triumph/rules"
	"triumph/rules/board"
)

// longestTruce is the most years for which a computer will bind itself.
const longestTruce = 3

// verdict is an answer to an offer, and the reason that is given out.
type verdict struct {
	accept bool
	reason string
}

func yes(reason string) verdict { return verdict{true, reason} }

func no(reason string) verdict { return verdict{false, reason} }

// judge answers an offer. Its reasons rest on what everybody can see, and never name the thinker's own plans.
func (m envoy) judge(offer *talk.Message) verdict {
	them := m.strongest(m.spokenFor(offer.From))
	_, broken := m.talk.Record(offer.From)
	switch {
	case m.wronged(them):
		return no("You have broken your word to us once already.")
	case m.of[them].conquest > max(unbearable/2, m.of[them].alarm):
		return no("Your army could win you the game, and we shall not make it easier.")
	case m.of[them].danger > unbearable/2:
		return no("You are too near to winning for us to make it easier.")
	case broken > 0 && offer.Kind != talk.Alliance:
		return no("We have all seen what your word is worth.")
	}
	switch offer.Kind {
	case talk.Truce:
		return m.judgeTruce(them, offer.Year)
	case talk.Alliance:
		return m.judgeAlliance(them, m.strongest(m.spokenFor(offer.Third)))
	case talk.Sphere:
		return m.judgeSphere(them, m.b.Nation(m.b.NationID(offer.Yours)), m.b.Nation(m.b.NationID(offer.Mine)))
	case talk.Withdraw:
		return m.judgeWithdrawal(them, m.b.Area(m.b.AreaID(offer.Area)))
	case talk.Warn, talk.Accept, talk.Refuse:
	}
	return no("That is no offer.")
}

// strongest returns the one of a seat's factions that is nearest to winning.
func (m envoy) strongest(seat board.FactionSet) board.FactionID {
	top := seat.First()
	for f := range seat.All() {
		if m.of[f].danger+m.of[f].share > m.of[top].danger+m.of[top].share {
			top = f
		}
	}
	return top
}

// third returns the rival that is not in a faction's seat, or 0.
func (m *mind) third(f board.FactionID) board.FactionID {
	return (board.SetOf(m.rivals...) &^ m.v.SeatOf(f).Factions()).First()
}

// arming reports whether a rival is seen to be building for a war that it does not have.
func (m envoy) arming(r board.FactionID) bool { return m.of[r].zeal > 0.5 && !m.of[r].atWar() }

func (m envoy) judgeTruce(them board.FactionID, until int) verdict {
	s, third := &m.of[them], m.third(them)
	switch {
	case until > m.date.Year+longestTruce:
		return no(m.say("Nobody can see as far as %d. Ask for %d or sooner.", until, m.date.Year+longestTruce))
	case m.land[them].Or(m.occupied[them]).Meets(m.homeland()):
		return no("Not while you stand on our soil.")
	case m.arming(them):
		return no("You talk of peace and build an army. We believe the army.")
	case s.share > 0.5 || s.capitals > 0:
		return no("Peace suits whoever is ahead, and that is you.")
	case m.promises.war.Has(them):
		return no("We have given our word to another.")
	case m.drive.aimsAt(them) || m.own.conquest > decisive/2:
		return no("We would rather keep our hands free.")
	case third != 0 && s.Enemies.Has(third) && m.of[third].share < s.share:
		return no(m.say("It would only leave you free to finish %s.", m.side(third)))
	case third != 0 && m.own.Enemies.Has(third):
		return yes("One war is enough for us.")
	case third != 0 && m.of[third].share > s.share:
		return yes(m.say("A war between us would only help %s.", m.side(third)))
	case m.own.share > s.share || s.threat > 0.3:
		return yes("We have better uses for our production.")
	}
	return no("You would gain more from it than we would.")
}

// homeland returns the land of the thinker's own powers.
func (m envoy) homeland() (land board.AreaSet) {
	for a := range m.b.Faction(m.me).Capitals.All() {
		land = land.Or(m.b.Nation(m.b.Area(a).Nation).Areas)
	}
	return land
}

func (m envoy) judgeAlliance(them, target board.FactionID) verdict {
	name := m.side(target)
	switch s := &m.of[target]; {
	case m.of[them].share > 0.55 && s.danger <= unbearable:
		return no(m.say("We have more to fear from you than from %s.", name))
	case m.drive.aimsAt(them) && s.danger <= unbearable:
		return no("We would rather keep our hands free.")
	case m.own.Enemies.Has(target):
		return yes(m.say("We are fighting %s already, and any help is welcome.", name))
	case m.promises.peace.Has(target):
		return no(m.say("We have given our word to %s.", name))
	case !m.canStrike(target):
		return no(m.say("We cannot promise to reach %s within the year.", name))
	case s.danger > unbearable:
		return yes(m.say("If nobody stops %s, we both lose.", name))
	case m.drive.victim == target && m.drive.ready:
		return yes(m.say("We have our own account to settle with %s.", name))
	}
	return no(m.say("A war with %s would cost us more than it could gain.", name))
}

// canStrike reports whether any block could attack a rival next turn, if war were declared.
func (m envoy) canStrike(r board.FactionID) bool {
	g := m.asScout().groundOf(m.me, mainArm, m.own.Enemies|board.SetOf(r), board.AreaSet{})
	for i := range m.blocks {
		if b := &m.blocks[i]; isTroop(b.Type) && m.armOf(b.Power) == mainArm &&
			m.reachOf(&g, m.me, b.Type, b.Area).all.Meets(m.aggressionOn(r).And(m.b.Regions().Land)) {
			return true
		}
	}
	return false
}

// claim is what it is worth to a faction that a rival leaves a neutral alone: most if it leads there already.
func (m envoy) claim(f board.FactionID, n *board.Nation) float64 {
	worth := m.of[f].yieldOf(m.geo.wealth[n.ID])
	if usa := m.b.USA(); n.ID == usa.Nation && f != usa.Faction ||
		n.ID == m.b.Empire().Nation && f != m.b.Empire().Faction {
		return 0
	}
	if state := m.v.Nation(n.ID); state.Suitor == f && state.Influence > 0 {
		return worth
	}
	return 0.4 * worth
}

func (m envoy) judgeSphere(them board.FactionID, ours, theirs *board.Nation) verdict {
	state := m.v.Nation(theirs.ID)
	switch {
	case state.Suitor == m.me && state.Influence > 0:
		return no(m.say("We were in %s first.", m.country(theirs.ID)))
	case m.of[them].share > 0.5:
		return no("You have enough of the map as it is.")
	case m.drive.keen > 0 && m.onRoad(theirs.Areas):
		return no("We would rather keep our hands free.")
	case m.claim(m.me, ours) < 0.8*m.claim(them, theirs):
		return no(m.say("To have %s is no fair exchange for %s.", m.country(ours.ID), m.country(theirs.ID)))
	}
	return yes(m.say("To trade %s for %s is fair, and it saves us both cards.", m.country(theirs.ID), m.country(ours.ID)))
}

// onRoad reports whether the drive's road passes any of some areas.
func (m envoy) onRoad(areas board.AreaSet) bool {
	m.findRoad()
	for a := m.camp(); a != 0; a = m.road.next[a] {
		if areas.Has(a) {
			return true
		}
	}
	return false
}

func (m envoy) judgeWithdrawal(them board.FactionID, area *board.Area) verdict {
	name := m.name(area.ID)
	mobile := m.stackAt(m.me, area.ID).Force[board.Fortress] == 0
	switch {
	case m.homeland().Has(area.ID) || area.CapitalOf != 0:
		return no(m.say("%s is ours, and we shall keep there what we please.", name))
	case m.own.Enemies.Has(them):
		return no(m.say("If you want %s, come and take it.", name))
	case m.of[them].threat > 0.3:
		return no("Not while your own army stands where it does.")
	case m.drive.keen > 0 || m.own.atWar() || !mobile || m.v.Nation(area.Nation).Status == rules.ArmedMinor:
		return no(m.say("We have our reasons for being in %s.", name))
	}
	return yes(m.say("%s is not worth a quarrel.", name))
}
