package ai

import (
	_ "embed" // for the fitted weights
	"encoding/json"
	"math"
	"sync"

	"triumph/rules"
	"triumph/rules/board"
)

// signNames names what is measured of each faction. Each has one weight for
// the first year and one for the last, and is weighed between them.
var signNames = [...]string{
	"points", "near-win", "ind", "pop", "res", "level", "war-level", "extras", "influence", "troops", "forts", "air", "ships",
	"cards", "capitals", "capitals-lost", "peril", "atomic", "bomb", "enemies", "outgunned", "exposed", "starving", "prospect", "faction-1", "faction-2",
}

// Weights is a number for each sign, early and late.
type Weights [2 * len(signNames)]float64

// Signs is what the win probability sees of a position, by faction.
type Signs [board.Neutral]Weights

//go:embed weights.json
var weightsJSON []byte

// fitted returns the weights that "lab fit" found.
var fitted = sync.OnceValue(func() (w Weights) {
	var named map[string][2]float64
	if err := json.Unmarshal(weightsJSON, &named); err != nil {
		panic(err)
	}
	for i, name := range signNames {
		w[2*i], w[2*i+1] = named[name][0], named[name][1]
	}
	return w
})

// Named returns the weights as weights.json holds them.
func (w *Weights) Named() map[string][2]float64 {
	named := map[string][2]float64{}
	for i, name := range signNames {
		named[name] = [2]float64{math.Round(w[2*i]*1000) / 1000, math.Round(w[2*i+1]*1000) / 1000}
	}
	return named
}

// floors bounds some weights from below, or if negative from above. In self-play it is
// the losers who arm, so a free fit would have a search seek its own losses.
var floors = map[string]float64{
	"troops": 0.6, "forts": 0.3, "air": 0.3, "ships": 0.25, "starving": -0.4, "capitals-lost": -0.1, "exposed": -0.15, "enemies": -0.1,
}

// Bound brings the weights within what is known of their signs.
func (w *Weights) Bound() {
	for i := range w {
		switch floor := floors[signNames[i/2]]; {
		case floor > 0:
			w[i] = max(w[i], floor)
		case floor < 0:
			w[i] = min(w[i], floor)
		}
	}
}

// Chances returns each faction's chance of winning.
func (w *Weights) Chances(signs *Signs) (chances [board.Neutral]float64) {
	total := 0.0
	for f := 1; f < len(signs); f++ {
		sum := 0.0
		for i, sign := range &signs[f] {
			sum += w[i] * sign
		}
		chances[f] = math.Exp(sum)
		total += chances[f]
	}
	for f := range chances {
		chances[f] /= total
	}
	return chances
}

// SignsOf measures a position. Its view should be the referee's, of an imagined game or a finished one's past.
func SignsOf(v *rules.View) Signs { return signsOf(v, &budget{left: workBudget}) }

func signsOf(v *rules.View, work *budget) (signs Signs) {
	style := Plain()
	var forces *picture
	for i := range v.Board().Factions() {
		m := newMind(&style, v, 0, Plan{}, work)
		m.me = v.Board().Factions()[i].ID
		if forces != nil {
			m.picture = forces.seenBy(m)
		}
		p := m.newPlanner(0, false)
		forces = m.picture
		late := clamp(1-float64(m.yearsLeft)/9, 0, 1)
		for j, sign := range p.signs() {
			signs[m.me][2*j], signs[m.me][2*j+1] = sign*(1-late), sign*late
		}
	}
	return signs
}

// seenBy returns the picture for another thinker with the same view.
func (p *picture) seenBy(m *mind) *picture {
	other := *p
	other.blocks, other.menaces = nil, nil
	for b := range m.v.Blocks() {
		if b.Faction == m.me {
			other.blocks = append(other.blocks, b)
		}
	}
	return &other
}

// signs measures the planner's faction, in the order of signNames, each scaled to about 1.
func (p *planner) signs() [len(signNames)]float64 {
	s, army, capitals := p.own, &p.army[p.me], p.b.Faction(p.me).Capitals
	peril, influence, against := 0.0, 0.0, 0.0
	for a := range capitals.And(p.land[p.me]).All() {
		risk, _ := p.peril(a, &p.force[a], p.foesAt(a))
		peril += risk
	}
	exposed, starving := 0.0, 0.0
	for a := range p.land[p.me].And(p.b.Regions().Economy).All() {
		risk, _ := p.peril(a, &p.force[a], p.foesAt(a))
		exposed += risk * p.economy(p.b.Area(a))
	}
	if s.atWar() {
		l := p.linesOf(p.me, s.Enemies)
		starving = l.starving(l.supply)
	}
	for i := range p.b.Nations() {
		if n := &p.b.Nations()[i]; n.Faction == 0 {
			if state := p.v.Nation(n.ID); state.Faction == p.me && state.Status <= rules.Protectorate {
				influence += float64(n.POP) * (1 - p.hold(state.Influence))
			}
		}
	}
	for e := range s.Enemies.All() {
		against += p.army[e].Total() / float64(p.of[e].Enemies.Len())
	}
	pop, res, war := float64(s.UsablePOP), float64(s.UsableRES), float64(btoi(s.atWar()))
	return [...]float64{
		s.points / 3, s.alarm, float64(s.IND) / 3, float64(s.POP) / 3, min(res, pop+2) / 3,
		min(pop, float64(s.IND)+2*p.risesLeft()) / 3, war * max(0, pop-res) / 3, (s.points - float64(s.Production)) / 3, influence / 2,
		army.Troops() / 15, army[board.Fortress] / 15, army[board.AirForce] / 15, army.Ships() / 15,
		float64(s.HandSize) / 4, float64(s.capitals), float64(capitals.Without(p.land[p.me]).Len()), peril,
		s.atomic / 2, max(0, s.atomic-2), float64(s.Enemies.Len()), war * math.Log((against+10)/(army.Total()+10)),
		exposed / 4, starving / 3, s.prospect / 3, float64(btoi(p.me == 1)), float64(btoi(p.me == 2)),
	}
}
