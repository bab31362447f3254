package rules

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// fact returns the words of something that a case may ask about.
func (c *script) fact(path string) []string {
	name, of, _ := strings.Cut(path, ".")
	if areas, ok := c.areaFact(name, of); ok {
		return wordsOf(c.Board.encode(reflect.ValueOf(areas)))
	}
	switch name {
	case "step":
		if c.Pending() == idle {
			return []string{"idle"}
		}
		return []string{c.Pending().Step.String(), c.Pending().Power.String()}
	case "seat":
		return []string{c.Decider().String()}
	case "legal":
		return c.verbs()
	case "at":
		return c.unitsIn(id[Area](c, of))
	case "controller":
		return strings.Fields(c.Controller(id[Area](c, of)).String())
	case "winner":
		return []string{c.Winner().String()}
	case "stability":
		return []string{c.Powers[id[Power](c, of)].Stability.String()}
	case "commitment":
		return []string{c.Powers[id[Power](c, of)].Commitment.String()}
	case "patron":
		return []string{c.Patron(id[Faction](c, of)).String()}
	case "score":
		return wordsOf(c.Score(id[Ideology](c, of)))
	case "cubes":
		return wordsOf(c.Cubes(id[Area](c, of)))
	case "flags", "log", "rolls", "events":
		return c.logFact(name, of)
	}
	figures := map[string]func(Power) int{
		"points": c.Points, "income": c.Income, "threshold": c.Threshold, "in-play": c.InPlay, "spare-aid": c.AvailableAid,
	}
	if figure := figures[name]; figure != nil {
		return wordsOf(figure(id[Power](c, of)))
	}
	return c.lookUp(c.Record(), &c.State, path)
}

func (c *script) areaFact(name, of string) (AreaSet, bool) {
	sets := map[string]func(Power) AreaSet{
		"interests": c.Interests, "lines": c.Lines, "ports": c.Ports, "airfields": c.Airfields, "sites": c.Sites,
		"controlled": c.Controlled,
	}
	switch {
	case sets[name] != nil:
		return sets[name](id[Power](c, of)), true
	case name == "chinese":
		return c.ChineseArmies(id[Faction](c, of)), true
	case !strings.Contains(of, "@"):
		return AreaSet{}, false
	}
	u := c.FindUnit(of)
	if u == NoUnit {
		c.fail("no such unit")
	}
	normal, extended := c.Range(u)
	areas, ok := map[string]AreaSet{
		"reach": c.Reach(u), "moves": c.Destinations(u), "range": normal, "extended": extended,
	}[name]
	return areas, ok
}

func (c *script) verbs() (verbs []string) {
	for _, a := range c.Legal(nil) {
		verbs = append(verbs, a.Verb.String())
	}
	slices.Sort(verbs)
	return slices.Compact(verbs)
}

func (c *script) unitsIn(a Area) (units []string) {
	if c.Areas[a].MinorArmy {
		units = append(units, "minor")
	}
	for u := range c.At(a) {
		name, _, _ := strings.Cut(c.UnitID(u), "@")
		units = append(units, name)
	}
	return units
}

func (c *script) logFact(name, of string) (words []string) {
	kind, field, _ := strings.Cut(of, ".")
	for _, e := range c.events {
		switch {
		case name == "log":
			words = append(words, e.Kind.String())
		case name == "flags":
			if e.Kind == Gained && e.Counter.IsFlag() {
				words = append(words, e.Power.String())
			}
		case e.Kind != id[Kind](c, kind):
		case name == "events":
			words = append(words, c.lookUp(c.Board.RecordEvent(e), &e, field)...)
		default:
			for _, roll := range e.Rolls {
				if roll.Faces[0] != 0 {
					words = append(words, fmt.Sprintf("%dd%+d", roll.Throw.Dice(), roll.Throw.Modifier()))
				}
			}
		}
	}
	return words
}

// lookUp follows a path into the record of a value. What the record leaves out has no words, if the path is real.
func (c *script) lookUp(record Record, of any, path string) []string {
	var value any = record
	part := reflect.ValueOf(of).Elem()
	for key := range strings.SplitSeq(path, ".") {
		whole := part
		part = reflect.Value{}
		c.Board.parts(whole, func(name string, v reflect.Value) {
			if name == key {
				part = v
			}
		})
		if !part.IsValid() {
			c.fail("there is no %q", key)
		}
		within, _ := value.(Record)
		value = within[key]
	}
	return wordsOf(value)
}

func wordsOf(value any) (words []string) {
	switch value := value.(type) {
	case nil:
	case []string:
		return value
	case Record:
		for key, n := range value {
			words = append(words, fmt.Sprint(key, ":", n))
		}
	default:
		words = []string{fmt.Sprint(value)}
	}
	return words
}
