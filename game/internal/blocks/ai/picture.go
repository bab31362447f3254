package ai

import (
	"slices"

	"triumph/game/internal/blocks/odds"
	"triumph/rules"
	"triumph/rules/board"
)

// stack is one faction's blocks in one area, hidden faces guessed.
type stack struct {
	odds.Force
	area    board.AreaID
	faction board.FactionID
	arm     arm
	blocks  int
	troops  float64 // how many of the blocks are tanks or infantry
}

// picture is the forces on the map, as far as the seat can tell.
type picture struct {
	blocks   []rules.Block // the thinker's own
	stacks   []stack       // the first is empty
	slots    [board.Neutral + 1][board.MaxAreas + 1]uint16
	army     [board.Neutral + 1]odds.Force
	land     [board.Neutral + 1]board.AreaSet
	occupied [board.Neutral + 1]board.AreaSet
	lurking  [board.Neutral + 1]board.AreaSet // seas with escaped submarines
	// Neutral land that has been violated (15.42), and straits that an optional rule closes to others (19.1).
	armedMinors, closedStraits board.AreaSet
	setup                      *board.Setup

	// The provinces with each great power's blocks, and those with partisans; and a neutral empire's land.
	foreign         [board.Neutral + 1]board.AreaSet
	restive, empire board.AreaSet

	clocks  clocks
	menaces *menaces // see foresee
}

// What a block of unknown type tends to be.
var (
	guessAshore = odds.Force{
		board.Fortress: 0.1, board.AirForce: 0.11, board.Carrier: 0.01, board.Submarine: 0.02,
		board.Fleet: 0.07, board.Tank: 0.2, board.Infantry: 0.49,
	}
	guessAfloat = odds.Force{
		board.AirForce:  0.02,
		board.Carrier:   0.05,
		board.Submarine: 0.23,
		board.Fleet:     0.45,
		board.Tank:      0.05,
		board.Infantry:  0.2,
	}
)

// look works out the picture, once.
func (m *mind) look() {
	if m.picture != nil {
		return
	}
	m.spend(100)
	m.picture = m.pictures.take()
	*m.picture = picture{stacks: append(m.stacks[:0], stack{}), blocks: m.blocks[:0]}
	for b := range m.v.Blocks() {
		if b.Faction == m.me {
			m.blocks = append(m.blocks, b)
		}
		if b.Escaped {
			m.lurking[b.Faction].Add(b.Area)
		}
		slot := &m.slots[b.Faction][b.Area]
		if *slot == 0 {
			*slot = uint16(len(m.stacks))
			m.stacks = append(m.stacks, stack{area: b.Area, faction: b.Faction})
		}
		s := &m.stacks[*slot]
		kinds, cv := m.guess(&b)
		s.Add(&kinds, cv)
		s.blocks++
		s.troops += kinds.Troops()
		m.army[b.Faction].Add(&kinds, cv)
		if m.geo.pacific {
			m.noteArm(s, &b)
		}
	}
	for f := board.FactionID(1); f <= board.Neutral; f++ {
		m.land[f], m.occupied[f] = m.v.Territory(f), m.v.Occupied(f)
	}
	for i := range m.b.Nations() {
		if n := &m.b.Nations()[i]; m.v.Nation(n.ID).Enemies != 0 {
			m.armedMinors = m.armedMinors.Or(n.Areas.And(m.v.Territory(0)))
		}
	}
	options := m.v.Options()
	m.setup = m.b.Setup(options.Setup)
	for _, variant := range m.b.Variants() {
		if slices.Contains(options.Variants, variant.Key) {
			m.closedStraits = m.closedStraits.Or(variant.ClosedStraits)
		}
	}
	if m.geo.pacific {
		m.lookEast()
	}
	m.asWatchman().windClocks()
}

// guess returns the chance that a block is of each type, and its likely CV.
func (m *mind) guess(b *rules.Block) (kinds odds.Force, cv float64) {
	if cv = float64(max(b.CV, b.Seen.CV)); cv == 0 {
		cv = min(1+0.4*float64(m.date.Year-m.b.Setups()[0].FirstYear), float64(m.b.Power(b.Power).MaxCV)-0.5)
	}
	if t := max(b.Type, b.Seen.Type); t != 0 {
		if b.Type != 0 {
			t = b.Type
		}
		kinds[odds.Slot(t)] = 1
		return kinds, cv
	}
	if m.geo.pacific {
		return m.guessByPower(b), cv
	}
	usual := &guessAshore
	if m.b.Area(b.Area).IsSea() {
		usual = &guessAfloat
	}
	total := 0.0
	for t := board.Fortress; t < board.Convoy; t++ {
		if b.Seen.May.Has(t) {
			kinds[t] = usual[t]
			total += usual[t]
		}
	}
	if total == 0 {
		return *usual, cv
	}
	for t := range kinds {
		kinds[t] /= total
	}
	return kinds, cv
}

func (p *picture) stackAt(f board.FactionID, a board.AreaID) *stack { return &p.stacks[p.slots[f][a]] }

// control returns the faction that holds an area, or 0.
func (p *picture) control(a board.AreaID) board.FactionID {
	for f := board.FactionID(1); f < board.Neutral; f++ {
		if p.land[f].Has(a) {
			return f
		}
	}
	return 0
}

// isTroop reports whether a block's type is a tank or any kind of infantry.
func isTroop(t board.UnitType) bool { return t >= board.Tank }

// islander reports whether a faction's main capital can be reached only by sea.
func (m *mind) islander(f board.FactionID) bool {
	home := m.b.Nation(m.b.Area(m.b.Faction(f).MainCapital).Nation)
	return home.Frontier.Empty()
}
