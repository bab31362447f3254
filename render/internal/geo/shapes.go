package geo

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
)

// Feature is one entry of shapes.geojson. Layer says which other fields count.
type Feature struct {
	Layer   string
	ID      string
	A, B    string
	Name    string
	Terrain string
	Nation  string
	Text    string
	Size    float64
	Label   *Point
	City    *Point
	Base    *Point
	Blocks  Point
	Slots   []Point

	// Lines are the geometry. Outer rings run clockwise and holes the other way.
	Lines  []Line `json:"-"`
	Bounds Rect   `json:"-"`
}

// UnmarshalJSON reads a GeoJSON position.
func (p *Point) UnmarshalJSON(data []byte) error {
	var xy [2]float64
	err := json.Unmarshal(data, &xy)
	*p = Pt(xy[0], xy[1])
	return err
}

// ReadShapes parses shapes.geojson, and returns its features and the board's size.
func ReadShapes(data []byte) ([]*Feature, Point, error) {
	var file struct {
		BBox     [4]float64
		Features []struct {
			Properties Feature
			Geometry   geometry
		}
	}
	if err := json.Unmarshal(data, &file); err != nil {
		return nil, Point{}, err
	}
	if file.BBox[2] <= 0 || file.BBox[3] <= 0 {
		return nil, Point{}, errors.New("no bbox gives the board's size")
	}
	features := make([]*Feature, len(file.Features))
	for i, entry := range file.Features {
		f := entry.Properties
		var err error
		if f.Lines, err = entry.Geometry.lines(); err != nil {
			return nil, Point{}, fmt.Errorf("feature %d (%s %s): %w", i+1, f.Layer, f.ID, err)
		}
		f.Bounds = Bounds(f.Lines...)
		features[i] = &f
	}
	return features, Pt(file.BBox[2], file.BBox[3]), nil
}

type geometry struct {
	Type        string
	Coordinates json.RawMessage
}

func (g geometry) lines() ([]Line, error) {
	depth, known := map[string]int{"MultiPoint": 2, "LineString": 2, "MultiLineString": 1, "Polygon": 1, "MultiPolygon": 0}[g.Type]
	if !known {
		return nil, fmt.Errorf("unknown geometry %q", g.Type)
	}
	// Brackets make every kind as deeply nested as a MultiPolygon.
	var parts [][][][2]float64
	if err := json.Unmarshal(slices.Concat([]byte("[["[:depth]), g.Coordinates, []byte("]]"[:depth])), &parts); err != nil {
		return nil, err
	}
	var lines []Line
	for _, part := range parts {
		for i, positions := range part {
			if len(positions) < 2 {
				return nil, errors.New("a line has fewer than two points")
			}
			l := make(Line, len(positions))
			for k, p := range positions {
				l[k] = Pt(p[0], p[1])
			}
			if (g.Type == "Polygon" || g.Type == "MultiPolygon") && (l.Area() > 0) != (i == 0) {
				slices.Reverse(l)
			}
			lines = append(lines, l)
		}
	}
	if len(lines) == 0 {
		return nil, errors.New("no coordinates")
	}
	return lines, nil
}

// Soften rounds the corners of the features' lines. Points where three lines
// meet stay put, so neighbours still share their edges.
func Soften(features []*Feature) {
	type links struct {
		to [2]Point
		n  int
	}
	joins := map[Point]links{}
	link := func(a, b Point) {
		if j := joins[a]; j.n < 3 && !slices.Contains(j.to[:j.n], b) {
			j.to[j.n%2] = b
			j.n++
			joins[a] = j
		}
	}
	for _, f := range features {
		for _, l := range f.Lines {
			for i := 1; i < len(l); i++ {
				link(l[i-1], l[i])
				link(l[i], l[i-1])
			}
		}
	}
	for _, f := range features {
		for i, l := range f.Lines {
			f.Lines[i] = l.softened(func(p Point) bool { return joins[p].n != 2 })
		}
	}
}

// softReach is the most that a corner is cut back, in board units.
const softReach = 4

func (l Line) softened(pinned func(Point) bool) Line {
	closed, n := l[0] == l[len(l)-1], len(l)
	if closed {
		n--
	}
	out := make(Line, 0, 3*n+1)
	for i, p := range l[:n] {
		if pinned(p) || !closed && (i == 0 || i == n-1) {
			out = append(out, p)
			continue
		}
		towards := func(q Point) Point { return p.Lerp(q, min(0.36, softReach/q.Sub(p).Len())) }
		a, b := towards(l[(i+n-1)%n]), towards(l[(i+1)%n])
		out = append(out, a, a.Lerp(b, 0.5).Lerp(p, 0.45), b)
	}
	if closed {
		return out.Closed()
	}
	return out
}
