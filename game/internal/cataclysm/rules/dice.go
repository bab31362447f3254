package rules

import "math/bits"

// A Factor is one reason for a roll's dice, or for its modifier.
type Factor uint8

// The factors. Those before FromFailures count dice, and the rest are added to the score.
const (
	BaseDice Factor = iota // effectiveness, or a combat's one or two
	DuceDie
	AirSuperiority
	ArmorSuperiority   // the other side's
	CarrierSuperiority // the other side's
	AidDie
	FromFailures
	FromParalysis // effectiveness 0
	FromResistance
	FromController // an opposing power controls the country
	FromAid
	FromPosture
	FromStatusQuo
	FromHomeFront
	FromAugmentation
	FromSupply
	FromRange
	FromSurprise
	FromTerrain // adverse terrain, a strait or an invasion
	FromFortress
	factorCount
)

var factorIDs = []string{
	"dice", "il-duce", "air-superiority", "armor", "carriers", "aid-die", "failures", "paralysis", "resistance",
	"controller", "aid", "posture", "status-quo", "home-front", "augmentation", "supply", "range", "surprise",
	"terrain", "fortress",
}

// CountsDice reports whether the factor changes the number of dice, and not the score.
func (f Factor) CountsDice() bool { return f < FromFailures }

// A Throw is a roll that is yet to be made, itemised by [Factor].
type Throw [factorCount]int8

const maxDice = 5

// Dice returns how many are rolled (2.5).
func (t Throw) Dice() int {
	n := 0
	for _, dice := range t[:FromFailures] {
		n += int(dice)
	}
	return min(max(n, 1), maxDice)
}

// Modifier returns what is added to the score.
func (t Throw) Modifier() (sum int) {
	for _, n := range t[FromFailures:] {
		sum += int(n)
	}
	return sum
}

// A Roll is a throw, and what came of it. It has no faces if none was made.
type Roll struct {
	Throw Throw
	Faces [maxDice]uint8
	Score int
}

// Needed is the score at which an effectiveness check succeeds (5.3).
const Needed = 5

// Random is a SplitMix64 generator, whose whole state is its value.
type Random uint64

// Next returns 64 random bits.
func (r *Random) Next() uint64 {
	*r += 0x9e3779b97f4a7c15
	z := uint64(*r)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Below returns a number from 0 to n-1.
func (r *Random) Below(n int) int {
	high, _ := bits.Mul64(r.Next(), uint64(n))
	return int(high)
}

// chance is all that no seat knows.
type chance struct {
	random Random
	loaded uint64 // dice that come first, three bits each
}

// LoadDice fixes the next dice, 21 at most, so that a copy of a game can show what would follow from them.
// A record does not keep them.
func (s *State) LoadDice(faces ...uint8) {
	s.chance.loaded = 0
	for i, face := range faces {
		s.chance.loaded |= uint64(face) << (3 * i)
	}
}

func (s *State) die() uint8 {
	if face := s.chance.loaded & 7; face != 0 {
		s.chance.loaded >>= 3
		return uint8(face)
	}
	return uint8(1 + s.chance.random.Below(6))
}

// roll scores the highest die, plus 1 for each further six, plus the modifier, and at least 1 (2.5).
func (s *State) roll(t Throw) Roll {
	r := Roll{Throw: t}
	for i := range t.Dice() {
		r.Faces[i] = s.die()
		r.Score = withDie(r.Score, int(r.Faces[i]))
	}
	r.Score = max(r.Score+t.Modifier(), 1)
	return r
}

func withDie(score, face int) int {
	if face == 6 && score >= 6 {
		return score + 1
	}
	return max(score, face)
}

// Odds are a chance, exactly: so many ways out of so many.
type Odds struct{ Ways, Of int }

// Percent returns the odds to the nearest hundredth, but 0 or 100 only for a certainty.
func (o Odds) Percent() int {
	if o.Ways == 0 || o.Ways == o.Of {
		return 100 * min(o.Ways, 1)
	}
	return min(max((200*o.Ways+o.Of)/(2*o.Of), 1), 99)
}

// ways counts, for each number of dice, the rolls that give each score before any modifier.
var ways = func() (table [maxDice + 1][6 + maxDice]int) {
	table[0][0] = 1
	for dice := range maxDice {
		for score, n := range table[dice][:6+dice] {
			for face := 1; face <= 6; face++ {
				table[dice+1][withDie(score, face)] += n
			}
		}
	}
	return table
}()

// Odds returns the chance that the throw passes a check.
func (t Throw) Odds() (o Odds) {
	modifier := t.Modifier()
	for score, n := range ways[t.Dice()] {
		if o.Of += n; score+modifier >= Needed {
			o.Ways += n
		}
	}
	return o
}

// MostLosses is the most that an [Outlook] tells apart. No side can take more.
const MostLosses = 5

// An Outlook counts the ways that a combat can go, out of Of.
type Outlook struct {
	// Losses counts, for each Side, the ways that it is beaten, by the number of losses due.
	Losses [2][MostLosses + 1]int
	Ties   int
	Of     int
}

// Wins returns a side's chance of the higher score.
func (o *Outlook) Wins(side Side) Odds {
	odds := Odds{Of: o.Of}
	for _, n := range o.Losses[side.Other()] {
		odds.Ways += n
	}
	return odds
}

// Compare works out a combat between the attacker's throw and the defender's (10.7).
func Compare(throws [2]Throw) (o Outlook) {
	attack, defense := throws[Attacker].Modifier(), throws[Defender].Modifier()
	attacking, defending := throws[Attacker].Dice(), throws[Defender].Dice()
	for i := 1; i < 6+attacking; i++ {
		for j := 1; j < 6+defending; j++ {
			n := ways[attacking][i] * ways[defending][j]
			o.Of += n
			switch a, d := max(i+attack, 1), max(j+defense, 1); {
			case a > d:
				o.Losses[Defender][min(a/d, MostLosses)] += n
			case a < d:
				o.Losses[Attacker][min(d/a, MostLosses)] += n
			default:
				o.Ties += n
			}
		}
	}
	return o
}
