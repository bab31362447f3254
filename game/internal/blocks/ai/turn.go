package ai

import (
	"math"
	"slices"

	"triumph/game/internal/blocks/odds"
	"triumph/rules"
	"triumph/rules/board"
)

// leastGain is what a move must gain to be worth making; it keeps blocks from shuffling to and fro.
func (p *planner) leastGain() float64 {
	if p.enemies != 0 {
		return 0.012
	}
	return 0.09
}

// piece is a block that may still move.
type piece struct {
	id    rules.BlockID
	typ   board.UnitType
	cv    float64
	area  board.AreaID
	reach reach
	left  board.AreaSet // where it has lately come from
	used  bool
	// tether is the land round its own major power's capital, while it stands there and that is threatened.
	// If the capital falls, the block is lost wherever it is.
	tether board.AreaSet
	arm    arm
	punch  float64 // see following

	// A militia that has yet to rise has no area, but a verb, perhaps a card, and the worth of what it uses up.
	rising rules.Verb
	card   board.CardID
	keep   float64
}

// action returns the action that brings the piece to an area.
func (pc *piece) action(to board.AreaID) rules.Action {
	if pc.rising != 0 {
		return rules.Action{Verb: pc.rising, Area: to, Card: pc.card}
	}
	return rules.Action{Verb: rules.Move, Block: pc.id, Route: rules.RouteOf(to)}
}

// reluctance is what a move must gain besides to leave the tether, or to go back where the block came from: one of
// those two moves was probably a mistake.
func (pc *piece) reluctance(to board.AreaID) float64 {
	switch {
	case !pc.tether.Empty() && !pc.tether.Has(to):
		return 0.6 * pc.cv
	case pc.left.Has(to):
		return 0.25 + 0.1*pc.cv
	}
	return 0
}

// leg is one block's part in an option.
type leg struct {
	piece   *piece
	via     board.AreaID
	landing bool
}

// option is an attack on one area, or one block's best move elsewhere.
type option struct {
	to    board.AreaID
	mover *piece // nil for an attack
	legs  []leg
	gain  float64
	merit float64 // the gain, set against the commands that it takes
	stale bool
}

// sketch is a player turn being planned: the best option is taken, again and again.
type sketch struct {
	*planner
	commands int
	pieces   []piece
	targets  board.AreaSet
	crossed  [board.MaxBorders + 1]uint8
	options  []option
	orders   []Order
	gain     float64
	invaders int // that may land across one border

	declaring bool             // the attack being planned carries out a war, which no proxy can (P15.21)
	violated  board.FactionSet // whose proxies it has planned to attack
	marines   board.AreaSet    // the islands with an SNLF
	militia   int              // blocks left for risings
}

// newSketch prepares a turn of so many commands, in which no block goes to the barred areas.
func (p *planner) newSketch(commands int, barred board.AreaSet) *sketch {
	s := p.sketches.take()
	*s = sketch{planner: p, commands: commands, invaders: 1, pieces: s.pieces[:0], options: s.options[:0]}
	for t := range p.own.Revealed.All() {
		if tech := p.b.Tech(t); tech.Effect == board.MoreInvaders {
			s.invaders = tech.Value
		}
	}
	if p.date.Phase == rules.WinterPhase && !p.redeploys() {
		home, g := p.theatre(), p.groundFor(mainArm)
		barred = barred.Or(p.b.Regions().Land.Or(p.b.Regions().Seas).Without(home))
		g.through, g.water = g.through.And(home), board.AreaSet{}
	}
	var inReach board.AreaSet
	for i := range p.blocks {
		b := &p.blocks[i]
		if b.Type == board.SNLF {
			s.marines.Add(b.Area)
		}
		if b.Moved {
			s.countCrossing(b)
		} else if b.Type != board.Fortress && (p.date.Phase != rules.WinterPhase || !barred.Has(b.Area)) {
			inReach = inReach.Or(s.enlist(b, barred))
		}
	}
	inReach = inReach.Or(s.enlistRisings(barred))
	p.cutLines(inReach)
	p.entice()
	p.openRoads(inReach)
	p.valued = board.AreaSet{}
	s.targets = inReach.And(p.g.hostile.Or(p.g.enter.Without(p.land[p.me])))
	for e := range p.enemies.All() {
		s.targets = s.targets.Or(inReach.And(p.lurking[e]))
	}
	return s
}

func (s *sketch) enlist(b *rules.Block, barred board.AreaSet) board.AreaSet {
	pc := piece{id: b.ID, typ: b.Type, cv: float64(b.CV), area: b.Area, arm: s.armOf(b.Power)}
	pc.punch = s.following(pc.typ, pc.arm)
	switch i := s.twin(&pc); {
	case i >= 0:
		pc.reach = s.pieces[i].reach
	case s.redeploys():
		s.spend(8)
		pc.reach = s.redeployment(&pc)
	default:
		s.spend(8)
		pc.reach = s.reachOf(s.groundFor(pc.arm), s.me, b.Type, b.Area)
	}
	pc.reach.all = pc.reach.all.Without(barred)
	if usa := s.b.Nation(s.b.USA().Nation); b.Power == usa.Power && s.enemies == 0 {
		return board.AreaSet{} // it stays at home in peacetime (8.43)
	}
	if area := s.b.Area(b.Area); area.City == board.SubCapital && s.b.Power(b.Power).Nation == area.Nation &&
		!s.geo.pacific { // there no power is ever defeated
		k := capitalID(slices.Index(s.geo.capitals, b.Area))
		if isTroop(b.Type) && s.b.Nation(area.Nation).Capital == b.Area && s.need(k, 0) > s.style.Vigilance {
			pc.tether = area.ByLand
		}
	}
	for _, f := range s.plan.Left {
		if f.Block == b.ID {
			pc.left.Add(s.b.AreaID(f.Area))
		}
	}
	s.pieces = append(s.pieces, pc)
	return pc.reach.all
}

// twin returns the place of a piece that can go just where another can, or -1.
func (s *sketch) twin(pc *piece) int {
	for i := range s.pieces {
		if o := &s.pieces[i]; o.area == pc.area && o.typ == pc.typ && o.arm == pc.arm {
			return i
		}
	}
	return -1
}

func (s *sketch) countCrossing(b *rules.Block) {
	from, route := s.v.Trail(b.ID)
	if isTroop(b.Type) && from != 0 && from != b.Area && (b.Invader || s.g.hostile.Has(b.Area)) {
		s.crossed[s.b.Between(lastStep(from, route), b.Area)]++
	}
}

// lastStep returns the area from which a route enters its destination.
func lastStep(from board.AreaID, route rules.Route) board.AreaID {
	if n := route.Len(); n > 1 {
		return route[n-2]
	}
	return from
}

// oblige plans the best attack on any of these areas, whatever it costs, and reports whether there is one.
func (s *sketch) oblige(areas board.AreaSet) bool {
	top := option{merit: math.Inf(-1)}
	for a := range areas.And(s.targets).All() {
		o := option{to: a}
		if s.weigh(&o); len(o.legs) > 0 && o.merit > top.merit {
			top = o
		}
	}
	if top.to != 0 {
		s.adopt(&top)
	}
	return top.to != 0
}

// fill spends the commands. An option's gain seldom rises as others are taken,
// so only the leading one is weighed afresh.
func (s *sketch) fill() {
	for a := range s.targets.All() {
		if s.offensive && s.worthAThought(a) || s.stackAt(s.me, a).blocks > 0 {
			s.options = append(s.options, option{to: a})
		}
	}
	for i := range s.pieces {
		s.options = append(s.options, option{mover: &s.pieces[i]})
	}
	s.reconsider()
	for s.commands > 0 && len(s.options) > 0 {
		top := &s.options[0]
		for i := range s.options {
			if s.options[i].merit > top.merit {
				top = &s.options[i]
			}
		}
		switch {
		case top.merit <= s.spareCommand():
			return
		case top.stale:
			s.weigh(top)
		default:
			s.adopt(top)
		}
	}
}

// worthAThought rules out the neutral land that could not repay its violation. That is most of it, most of the time.
func (s *sketch) worthAThought(a board.AreaID) bool {
	if !s.prey.Has(a) || s.opened.Has(s.b.Area(a).Nation) {
		return true
	}
	return s.worth[a] > s.entryCost(a)-chitWorth*float64(btoi(!s.tainted))/2
}

// reconsider has every option weighed afresh.
func (s *sketch) reconsider() {
	for i := range s.options {
		s.weigh(&s.options[i])
	}
}

func (s *sketch) weigh(o *option) {
	o.legs, o.gain, o.stale = o.legs[:0], 0, false
	if o.mover != nil {
		s.weighMove(o)
	} else {
		s.weighAttack(o)
	}
	o.merit = 0
	if n := float64(len(o.legs)); n > 0 {
		o.merit = (o.gain - s.leastGain()*n) / math.Sqrt(n)
	}
}

// drift is the gain of a block's being nearer to an objective.
func (s *sketch) drift(pc *piece, to board.AreaID) float64 {
	l, keen := s.lureFor(pc.arm), 0.14
	if pc.typ == board.AirForce {
		keen = 0.07
	} else if !isTroop(pc.typ) {
		l, keen = &s.ships, 0.08
	}
	if s.yearsLeft == 0 && s.date.Phase >= rules.FallPhase || pc.rising != 0 || pc.arm == empireArm {
		return 0
	}
	if pc.typ == board.AirForce && !s.launch.Empty() && !s.bomberReady {
		return 0.04 * s.bombWorth() * float64(s.toLaunch(pc.area)-s.toLaunch(to))
	}
	gain := keen * s.style.Drive * float64(l.pull[to]-l.pull[pc.area])
	return pc.cv * (gain + pc.punch*s.headway(pc.area, to))
}

func (s *sketch) weighMove(o *option) {
	pc := o.mover
	if pc.used {
		return
	}
	leave := s.vacate(pc)
	exposed := s.geo.pacific && s.b.Unit(pc.typ).Ship // to raids, wherever it lies
	o.to = 0
	for a := range pc.reach.all.Without(s.targets).All() {
		gain := leave + s.drift(pc, a) - pc.reluctance(a)
		if s.matters(a) || exposed {
			gain += s.change(a, pc.typ, pc.cv)
		}
		if gain > o.gain && (!s.geo.pacific || s.hasRoom(pc, a)) {
			o.to, o.gain = a, gain
		}
	}
	if o.to != 0 {
		o.legs = append(o.legs, leg{piece: pc})
	}
}

// matters reports whether the value of an area can depend on the force in it.
func (p *planner) matters(a board.AreaID) bool {
	t := &p.menaces[a]
	return t[0].troops+t[1].troops > 0 || p.garrisoned.Or(p.launch).Or(p.promises.vacated).Or(p.b.Regions().Seas).Has(a) ||
		!p.fed.Has(a) || p.oilfields().Has(a)
}

// recruit is a block that could join an attack, and how well it suits.
type recruit struct {
	*piece
	rank float64
}

func (s *sketch) recruits(a board.AreaID, buf []recruit) []recruit {
	sea, fight := s.b.Area(a).IsSea(), s.holder[a] != 0
	troopsOnly := !fight || s.geo.pacific && s.rescuable.Has(s.b.Area(a).Nation)
	for i := range s.pieces {
		pc := &s.pieces[i]
		if pc.used || !pc.reach.all.Has(a) || sea && isTroop(pc.typ) || troopsOnly && !isTroop(pc.typ) ||
			s.declaring && pc.arm != mainArm {
			continue
		}
		punch := s.guns[odds.Slot(pc.typ)][board.GroundClass]
		if !sea && punch == 0 {
			continue
		}
		if sea {
			punch = s.guns[pc.typ][board.NavalClass]
		} else if isTroop(pc.typ) && (s.b.Area(a).ByLand.Meets(pc.reach.stand) || pc.typ > board.Convoy) {
			punch += 0.15
		}
		stakes := 0.02
		if fight {
			stakes = 0.3 + 0.15*s.worth[a]
		}
		buf = append(buf, recruit{pc, stakes*punch*pc.cv + s.leave(pc)})
	}
	slices.SortStableFunc(buf, func(x, y recruit) int { return cmpDown(x.rank, y.rank) })
	return buf
}

// cmpDown orders numbers from the greatest down.
func cmpDown(x, y float64) int {
	switch {
	case x > y:
		return -1
	case x < y:
		return 1
	}
	return 0
}

// leave is the gain, usually negative, of a block's leaving to attack. Aircraft can come back (13.12).
func (s *sketch) leave(pc *piece) float64 {
	if pc.typ == board.AirForce && !s.launch.Has(pc.area) {
		return 0.3 * s.vacate(pc)
	}
	return s.vacate(pc)
}

// vacate is the gain, usually negative, of a piece's no longer being what or where it is.
func (s *sketch) vacate(pc *piece) float64 {
	if pc.rising != 0 {
		return -pc.keep
	}
	return s.change(pc.area, pc.typ, -pc.cv)
}

// weighAttack adds blocks to an attack one by one, the aptest first, and keeps the best number.
func (s *sketch) weighAttack(o *option) {
	a := o.to
	recruits := s.recruits(a, make([]recruit, 0, 24))
	base, cost := s.now(a), s.entryCost(a)
	price := s.leastGain() + 0.6/float64(s.commands+2) // of a command that might be used elsewhere
	keep, top := 0, math.Inf(-1)
	for _, r := range recruits {
		if len(o.legs) == s.commands {
			break
		}
		l, ok := s.approach(r.piece, a)
		if !ok {
			continue
		}
		cost += r.reluctance(a) - s.leave(r.piece)
		if isTroop(r.typ) && s.holder[a] == 0 {
			cost -= 0.5 * s.drift(r.piece, a)
		} else if isTroop(r.typ) && r.punch > 0 {
			cost += r.cv * s.sidetrack(r.area, a)
		}
		s.shift(l, a, 1)
		o.legs = append(o.legs, l)
		gain := s.now(a) - base - cost
		if net := gain - price*float64(len(o.legs)); net > top {
			keep, top, o.gain = len(o.legs), net, gain
		}
		if s.holder[a] == 0 && len(o.legs) >= keep+2 {
			break
		}
	}
	for _, l := range o.legs {
		s.shift(l, a, -1)
	}
	o.legs = o.legs[:keep]
}

// entryCost is what entering an area costs besides the fighting.
func (s *sketch) entryCost(a board.AreaID) float64 {
	if s.prey.Has(a) {
		return s.outrage(s.b.Area(a).Nation)
	}
	if s.wakesEmpire(a) {
		return s.empireCost()
	}
	return s.trespass(a)
}

// approach finds a border with room for a block to enter an area by (11.52, 11.221).
func (s *sketch) approach(pc *piece, a board.AreaID) (leg, bool) {
	if s.geo.pacific && !s.hasRoom(pc, a) {
		return leg{}, false
	}
	if !isTroop(pc.typ) || pc.rising != 0 {
		return leg{piece: pc}, true
	}
	area := s.b.Area(a)
	found, most := leg{piece: pc}, 0
	for _, link := range area.Links {
		room := s.b.Border(link.Border).Limit - int(s.crossed[link.Border])
		switch {
		case pc.reach.stand.Has(link.To) && area.ByLand.Has(link.To):
			if room <= 0 && s.holder[a] != 0 {
				continue
			}
			if rank := 10 + max(room, 0) + 5*btoi(link.To == pc.area); rank > most {
				found.via, found.landing, most = link.To, false, rank
			}
		case pc.reach.sail.Has(link.To) && area.BySea.Has(link.To) && most == 0 && int(s.crossed[link.Border]) < s.invaders:
			found.via, found.landing, most = link.To, !s.land[s.me].Has(a) && odds.SilentOnLanding(s.b, s.own.Revealed, pc.typ), 1
		}
	}
	return found, most > 0
}

func btoi(b bool) int {
	if b {
		return 1
	}
	return 0
}

// shift moves a block to an area in the plan, or with sign -1 takes the move back.
func (s *sketch) shift(l leg, to board.AreaID, sign int) {
	cv := float64(sign) * l.piece.cv
	s.add(l.piece.area, l.piece.typ, -cv)
	s.add(to, l.piece.typ, cv)
	if s.geo.pacific {
		s.takeRoom(l.piece, to, sign)
	}
	if l.landing {
		s.landing[to] += cv
	}
	if l.via != 0 {
		s.crossed[s.b.Between(l.via, to)] += uint8(sign)
	}
}

// adopt makes an option part of the plan.
func (s *sketch) adopt(o *option) {
	a := o.to
	reason := ""
	if o.mover != nil && !s.quiet {
		reason = s.whyMove(o.mover, a)
	}
	for _, l := range o.legs {
		s.shift(l, a, 1)
		l.piece.used = true
	}
	if o.mover == nil && !s.quiet {
		reason = s.whyAttack(o)
	}
	s.open(a, reason)
	for _, l := range o.legs {
		s.orders = append(s.orders, orderOf(s.b, l.piece.action(a), l.via, reason))
	}
	s.commands, s.gain = s.commands-len(o.legs), s.gain+o.gain
	for i := range s.options {
		s.options[i].stale = true
	}
	if o.mover == nil && s.commands > 0 {
		s.raiseStakes(a)
		s.reconsider()
	}
}

// open plans any declaration that entering an area needs, and notes what entering it has cost.
func (s *sketch) open(a board.AreaID, reason string) {
	n := s.b.Area(a).Nation
	if s.wakesEmpire(a) {
		n = s.b.Empire().Nation
	} else if !s.prey.Has(a) || s.opened.Has(n) {
		if s.trespass(a) > 0 {
			s.violated.Add(s.control(a))
			s.tainted = s.tainted || s.holder[a] != 0
		}
		return
	}
	s.orders = append(s.orders, orderOf(s.b, rules.Action{Verb: s.opening(n), Nation: n}, 0, reason))
	s.opened.Add(n)
	s.tainted = s.tainted || !s.byProxy(a)
}

func (s *sketch) opening(n board.NationID) rules.Verb {
	switch {
	case s.rescuable.Has(n):
		return rules.Intervene
	case s.v.Nation(n).Status == rules.ArmedMinor &&
		(!s.b.Switches().PartitionNeedsAreas || s.b.Nation(n).Areas.Len() > 1):
		return rules.Partition
	}
	return rules.Violate
}

// chance returns the chance that the planned force takes an area this turn.
func (s *sketch) chance(a board.AreaID) float64 {
	foes := s.foesAt(a)
	switch {
	case foes == nil:
		return 1
	case s.b.Area(a).IsSea():
		return s.matchup(s.holder[a]).Sea(&s.force[a], foes).Take
	}
	return s.matchup(s.holder[a]).Land(&s.force[a], foes, s.landing[a]).Take
}

// raiseStakes makes the other capitals decisive, as far as this one is likely to fall.
func (s *sketch) raiseStakes(a board.AreaID) {
	prizes := s.b.Regions().Capitals.Without(s.b.Faction(s.me).Capitals).Without(s.land[s.me]).Without(s.decisive)
	if !prizes.Has(a) || s.chance(a) < 0.15 {
		return
	}
	prizes.Remove(a)
	for other := range prizes.All() {
		s.worth[other] += s.chance(a) * winWorth
		s.decisive.Add(other)
		s.valued.Remove(other)
	}
}
