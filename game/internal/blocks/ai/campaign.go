package ai

import (
	"slices"

	"triumph/rules/board"
)

// Aim is what a campaign is for.
type Aim string

// The aims.
const (
	Points    Aim = "" // grow, and keep the capitals safe
	Defence   Aim = "defence"
	Bomb      Aim = "bomb"
	Expansion Aim = "expansion" // court and conquer neutrals
	Blockade  Aim = "blockade"
	Conquest  Aim = "conquest"
)

// Campaign is what a faction means to do over the next years. It steers production, the cards
// that are kept and the objectives of a turn; the planner keeps the tactics.
type Campaign struct {
	Faction string `json:"faction"`
	Aim     Aim    `json:"aim,omitempty"`
	// For a conquest: the capitals to take, in order, and the first year in which to attack.
	Prizes [2]string `json:"prizes,omitzero"`
	Strike int       `json:"strike,omitempty"`
	// It is looked at again in the year Review, or as soon as the game's Turmoil is no longer this.
	Review  int `json:"review"`
	Turmoil int `json:"turmoil,omitempty"`
	// Cues is the position as it stood when last noted, in the year Noted, for a style that has leanings.
	Cues  Cues `json:"cues,omitzero"`
	Noted int  `json:"noted,omitempty"`
}

// sameAs reports whether two campaigns would be fought alike from this year on.
func (c *Campaign) sameAs(other *Campaign, year int) bool {
	return c.Aim == other.Aim && c.Prizes == other.Prizes && max(c.Strike, year) == max(other.Strike, year)
}

// campaignOf returns a faction's campaign; without one it plays for points.
func (p *Plan) campaignOf(f *board.Faction) Campaign {
	for _, c := range p.Campaigns {
		if c.Faction == f.Key {
			return c
		}
	}
	return Campaign{Faction: f.Key}
}

// adopt replaces a faction's campaign. Plans share their slices, so it makes a new one.
func (p *Plan) adopt(c Campaign) {
	p.Campaigns = slices.DeleteFunc(slices.Clone(p.Campaigns), func(old Campaign) bool { return old.Faction == c.Faction })
	p.Campaigns = append(p.Campaigns, c)
}

// bend leans a style towards an aim. A conquest works through its prize instead: see [drive].
func (a Aim) bend(s *Style) {
	switch a {
	case Defence:
		s.Calm, s.Forts, s.Readiness = 0.7*s.Calm, 1.5*s.Forts, 2*s.Readiness
	case Bomb:
		s.Bomb, s.Factories = 2*s.Bomb, 1.6*s.Factories
	case Expansion:
		s.Appetite, s.Envoys, s.Readiness = 3*s.Appetite, 2*s.Envoys, 2.5*s.Readiness
	case Expedition:
		s.Arms *= 1.5
	case Blockade:
		s.Subs, s.Navy, s.Blockade, s.Arms = 4*s.Subs, 2*s.Navy, 3*s.Blockade, 4*s.Arms
	}
}
