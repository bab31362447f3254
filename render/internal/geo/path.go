package geo

import (
	"strconv"
	"strings"
)

// Path reads a drawing in a small part of SVG's path language, with spaces
// between all its words: absolute M, L, Q, C and Z, and also "O x y r" for a
// circle and "R x y w h" for a rectangle. Numbers after M or L continue the line.
// Paths are constants of the program, so a malformed one panics.
func Path(d string) []Line {
	var lines []Line
	var v []float64
	op := "M"
	for word := range strings.FieldsSeq(d) {
		n, err := strconv.ParseFloat(word, 64)
		switch {
		case err == nil:
			v = append(v, n)
		case word == "Z":
			lines[len(lines)-1] = lines[len(lines)-1].Closed()
		case len(v) == 0 && pathArgs[word] > 0:
			op = word
		default:
			panic("geo: bad path at " + word + " in " + d)
		}
		if len(v) == pathArgs[op] {
			lines, v = pathStep(lines, op, v), v[:0]
			if op == "M" {
				op = "L"
			}
		}
	}
	return lines
}

var pathArgs = map[string]int{"M": 2, "L": 2, "Q": 4, "C": 6, "O": 3, "R": 4}

func pathStep(lines []Line, op string, v []float64) []Line {
	p := XY(v...)
	switch op {
	case "M":
		return append(lines, p)
	case "O":
		return append(lines, Circle(p[0], v[2]))
	case "R":
		return append(lines, R(v[0], v[1], v[2], v[3]).Ring())
	}
	l := &lines[len(lines)-1]
	switch op {
	case "Q":
		*l = l.Cubic((*l)[len(*l)-1].Lerp(p[0], 2./3), p[1].Lerp(p[0], 2./3), p[1], 8)
	case "C":
		*l = l.Cubic(p[0], p[1], p[2], 12)
	default:
		*l = append(*l, p[0])
	}
	return lines
}
