// Package words puts Cataclysm into sentences: the log, prompts, refusals, odds and tips.
package words

import (
	"fmt"
	"slices"
	"strings"

	"triumph/game/internal/cataclysm/rules"
	"triumph/game/internal/english"
)

// Words speaks of one board.
type Words struct{ b *rules.Board }

// New returns the words for a board.
func New(b *rules.Board) Words { return Words{b} }

func sentence(format string, args ...any) string {
	return english.Capital(fmt.Sprintf(format, args...))
}

// Title turns an id into a name, like "Total war".
func Title(id fmt.Stringer) string { return english.Capital(Plain(id)) }

// Plain turns an id into words, like "total war".
func Plain(id fmt.Stringer) string { return strings.ReplaceAll(id.String(), "-", " ") }

// Signed writes a modifier, with a true minus sign.
func Signed(n int) string { return strings.Replace(fmt.Sprintf("%+d", n), "-", "−", 1) }

// Number writes a score, with a true minus sign.
func Number(n int) string { return strings.TrimPrefix(Signed(n), "+") }

// Years names the turn that starts in a year, like "1933-34".
func Years(year int) string { return fmt.Sprintf("%d-%02d", year, (year+1)%100) }

func an(noun string) string {
	if strings.ContainsAny(noun[:1], "aeiouAEIO") {
		return "an " + noun
	}
	return "a " + noun
}

var (
	shortNames = rules.ByPower[string]{"Nobody", "Germany", "Japan", "Italy", "USSR", "UK", "USA", "France"}
	adjectives = rules.ByPower[string]{"minor", "German", "Japanese", "Italian", "Soviet", "British", "American", "French"}

	// Seas take "the", and land does not, but for these.
	bareSeas   = []string{"hawaii", "midway", "wake"}
	theGrounds = []string{"ruhr", "urals", "don", "volga", "caucasus", "philippines", "baltic-states"}
)

// Short names a power where there is little room.
func Short(p rules.Power) string { return shortNames[p] }

// Adjective describes what is a power's.
func Adjective(p rules.Power) string { return adjectives[p] }

// Power names a power within a sentence.
func (w Words) Power(p rules.Power) string {
	switch p {
	case rules.Nobody:
		return "nobody"
	case rules.USSR, rules.UK, rules.USA:
		return "the " + shortNames[p]
	}
	return shortNames[p]
}

// Powers names several.
func (w Words) Powers(set rules.PowerSet) string {
	if set == 0 {
		return "nobody"
	}
	var names []string
	for p := range set.All() {
		names = append(names, w.Power(p))
	}
	return english.List(names)
}

// Area names an area within a sentence.
func (w Words) Area(a rules.Area) string {
	facts := &w.b.Areas[a]
	if w.b.Seas.Has(a) && !slices.Contains(bareSeas, facts.ID) || slices.Contains(theGrounds, facts.ID) {
		return "the " + facts.Name
	}
	return facts.Name
}

var markerNames = rules.ByCounter[string]{
	rules.Army: "army", rules.Fleet: "fleet", rules.AirForce: "air force", rules.Flag: "flag",
	rules.IlDuce: "Il Duce flag", rules.Offensive: "offensive", rules.Resource: "resource",
	rules.HomeFront: "Home Front", rules.CrisisMarker: "Crisis", rules.CivilWarMarker: "Civil War Resolution",
}

// Counter names a kind of counter, like "tank upgrade".
func (w Words) Counter(c rules.Counter) string {
	if markerNames[c] != "" {
		return markerNames[c]
	}
	return w.b.Counters[c].Basic
}

// Kind names a kind of unit by the side that is up, like "tank army".
func (w Words) Kind(c rules.Counter, upgraded bool) string {
	if upgraded {
		return w.b.Counters[c].Upgraded
	}
	return w.Counter(c)
}

// Unit names a unit on the map, like "German tank army".
func (w Words) Unit(s *rules.State, u rules.Unit) string {
	if u == rules.NoUnit {
		return "minor army"
	}
	return Adjective(u.Power()) + " " + w.Kind(s.Units[u].Type, s.Units[u].Upgraded)
}

// Faction names a side of the civil war in an area.
func (w Words) Faction(a rules.Area, f rules.Faction) string {
	if w.b.China.Has(a) {
		return Chinese(f)
	}
	return "the " + f.String()
}

// Chinese names a side of China's war.
func Chinese(f rules.Faction) string {
	return rules.ByFaction[string]{"nobody", "the Chinese Communists", "the Nationalists"}[f]
}

// Posture names one.
func Posture(p rules.Posture) string {
	return [...]string{"", "Military Reforms", "Political Purges", "Collective Security"}[p]
}

// WarStatus names one.
func WarStatus(status rules.WarStatus) string {
	return [...]string{"Peace", "Limited War", "Global War"}[status]
}

// Operation names a kind of operation.
func Operation(k rules.OpKind) string {
	return [...]string{"", "land attack", "invasion", "naval attack", "base capture", "air attack", "bombing"}[k]
}

// Policy names a type of political action, as a button would.
func Policy(p rules.Policy) string {
	return [...]string{
		"", "Alliance", "Declare war", "Diplomacy", "Escalate", "Maneuvers", "Pressure", "Propaganda", "The Rhineland",
		"Abyssinia", "End the trade", "Lend Lease", "The railroad", "Posture",
	}[p]
}

// Result says how a game ended: a title, why, and the rule.
func (w Words) Result(s *rules.State) (title string, lines []string, rule string) {
	winner := s.Winner()
	tied := false
	for _, i := range rules.Ideologies {
		tied = tied || i != winner && s.Score(i) == s.Score(winner)
	}
	lines = []string{Ending(s.Ending), w.Standings(s)}
	if tied {
		lines[1] += " The tie goes to " + Title(winner) + "."
	}
	return Title(winner) + " wins", lines, "1.7"
}

// Standings gives each ideology's points.
func (w Words) Standings(s *rules.State) string {
	var scores []string
	for _, i := range rules.Ideologies {
		scores = append(scores, Title(i)+" "+Number(s.Score(i)))
	}
	return "The points are " + english.List(scores) + "."
}

// Finality warns if an armistice between two sets of powers would end the game, and is otherwise empty.
func (w Words) Finality(s *rules.State, some, others rules.PowerSet) string {
	return only(s.PeaceEnds(some, others), "This peace would end the game, and "+Title(s.Winner())+" would win.")
}

// Ending says why a game stopped.
func Ending(e rules.Ending) string {
	return [...]string{
		rules.NotOver:     "The game goes on.",
		rules.Elimination: "Every power of one ideology has surrendered.",
		rules.Surrenders:  "One ideology has forced two powers to surrender.",
		rules.WorldPeace:  "The world war has ended, with nobody left fighting.",
		rules.LatePeace:   "The era has closed with the world at peace.",
		rules.LastTurn:    "The last turn is over.",
	}[e]
}
