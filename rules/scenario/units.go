package scenario

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"

	"triumph/rules"
	"triumph/rules/board"
	"triumph/rules/textfile"
)

// entry is one item of the units list.
type entry struct {
	rules.UnitPosition
	label string
	count int
}

func (r *reader) units(v textfile.Value) {
	r.listed = true
	for _, item := range v.Items() {
		e := entry{count: 1}
		if text, err := item.Text(); err == nil {
			r.unitLine(item, text, &e)
		} else {
			r.unitTable(item, &e)
		}
		if len(r.Position.Units)+e.count > math.MaxUint8 {
			r.fail(item.Errorf("more units than the box holds (rule 3.0)"))
		}
		if e.label != "" {
			r.fail(r.label(item, e))
		}
		if r.err != nil {
			return
		}
		for range e.count {
			r.Position.Units = append(r.Position.Units, e.UnitPosition)
			r.note("Units", item)
		}
	}
}

var unitPattern = regexp.MustCompile(`^(?:(\S+)\s*:\s*)?(\S+)\s+(\D+?)\s+(\d{1,2})\s+(.+)$`)

func (r *reader) unitLine(v textfile.Value, text string, e *entry) {
	m := unitPattern.FindStringSubmatch(text)
	if m == nil {
		r.fail(v.Errorf(`cannot read %.60q; write a unit like "germany infantry 3 munich"`, text))
		return
	}
	var errs [4]error
	e.label = m[1]
	e.Power, errs[0] = r.names.powers.find(v, m[2])
	e.Type, errs[1] = r.names.types.find(v, m[3])
	e.CV, errs[2] = strconv.Atoi(m[4])
	e.Area, errs[3] = r.names.areas.find(v, m[5])
	r.fail(cmp.Or(errs[:]...))
}

func (r *reader) unitTable(v textfile.Value, e *entry) {
	e.CV = 1
	r.table(v, []key{
		{"label", set(r, "", &e.label, textfile.Value.Text)},
		{"nationality", set(r, "", &e.Power, r.names.powers.read)},
		{"type", set(r, "", &e.Type, r.names.types.read)},
		{"cv", set(r, "", &e.CV, between(0, 99))}, // The engine knows the real limits, and cites them.
		{"area", set(r, "", &e.Area, r.names.areas.read)},
		{"count", set(r, "", &e.count, between(1, 99))},
		{"escaped", set(r, "", &e.Escaped, textfile.Value.Bool)},
		{"owner", set(r, "", &e.Owner, textfile.Value.Bool)},
	})
	e.Power = cmp.Or(e.Power, r.b.Nation(r.b.Area(e.Area).Nation).Power)
	r.fail(cmp.Or(need(v, "area", e.Area != 0), need(v, "type", e.Type != 0), need(v, "nationality", e.Power != 0)))
}

var labelPattern = regexp.MustCompile(`^\pL[\pL\d_-]*$`)

func (r *reader) label(v textfile.Value, e entry) error {
	switch {
	case !labelPattern.MatchString(e.label):
		return v.Errorf("the label %.60q must be one word that starts with a letter", e.label)
	case r.Labels[e.label] != 0:
		return v.Errorf("the label %.60q is used twice", e.label)
	case e.count > 1:
		return v.Errorf("a label names one unit, so it cannot go with a count")
	}
	r.Labels[e.label] = rules.BlockID(len(r.Position.Units) + 1)
	return nil
}

func (r *reader) forces(v textfile.Value) {
	i, err := v.Choice([]string{"standard", "none"})
	r.standard = new(i == 0)
	r.fail(err)
}

// addStandardUnits adds the set-up's units wherever the file has not taken over.
func (r *reader) addStandardUnits(setup *board.Setup) {
	p := &r.Position
	fixed, cadres := slices.Clone(setup.Fixed), slices.Clone(setup.Cadres)
	for _, v := range r.b.Variants() {
		if slices.Contains(p.Variants, v.Key) {
			fixed, cadres = append(fixed, v.Fixed...), append(cadres, v.Cadres...)
		}
	}
	var taken board.AreaSet
	for _, u := range p.Units {
		taken.Add(u.Area)
	}
	open := func(a board.AreaID, power board.PowerID) bool {
		home := r.b.Nation(r.b.Area(a).Nation)
		return !taken.Has(a) && !r.fallen(home.ID) && !r.fallen(home.Parent) && !r.fallen(r.b.Power(power).Nation)
	}
	for _, u := range fixed {
		if open(u.Area, u.Power) {
			r.placeFirst(u, u.Type)
		}
	}
	for _, c := range cadres {
		for i := 0; i < c.Count && open(c.Area, c.Power); i++ {
			r.placeFirst(board.Placement{Area: c.Area, Power: c.Power, CV: 1}, r.cadreTypes(c.Area, i)...)
		}
	}
}

func (r *reader) fallen(id board.NationID) bool {
	return slices.ContainsFunc(r.Position.Nations, func(n rules.NationPosition) bool {
		return n.Nation == id && (n.Status == rules.Conquered || n.Status == rules.Orphaned)
	})
}

// cadreTypes gives the types to try for an area's nth cadre: a plain, mixed force.
func (r *reader) cadreTypes(a board.AreaID, n int) []board.UnitType {
	if n == 0 && r.Position.TwoPlayer && r.b.TwoPlayer().Fortresses.Has(a) {
		return []board.UnitType{board.Fortress}
	}
	mix := []board.UnitType{board.Infantry, board.Tank, board.AirForce}
	switch {
	case r.b.Area(a).IsSea():
		mix = []board.UnitType{board.Fleet, board.Submarine}
	case r.b.Regions().Coastal.Has(a):
		mix = []board.UnitType{board.Infantry, board.Tank, board.AirForce, board.Fleet, board.Infantry, board.Submarine}
	}
	return slices.Concat(mix[n%len(mix):], mix)
}

// placeFirst adds a unit of the first type that the box still holds.
func (r *reader) placeFirst(u board.Placement, types ...board.UnitType) {
	for _, u.Type = range types {
		left := r.b.Power(u.Power).Blocks(u.Type)
		for _, other := range r.Position.Units {
			if other.Power == u.Power && other.Type == u.Type {
				left--
			}
		}
		if left > 0 {
			r.Position.Units = append(r.Position.Units, rules.UnitPosition{Placement: u})
			return
		}
	}
}
