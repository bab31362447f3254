package theme

import (
	"cmp"
	"fmt"
	"maps"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"triumph/render/internal/canvas"
)

// Style is one game's map.toml: its ornaments and the colours of its sides.
type Style struct {
	Ornaments
	Picture              Picture
	SideKeys             []string // from side 1
	Standard, ColorBlind Palette
}

// Ornaments are what is printed on a board for its looks. Places are in board units; nil leaves the thing out.
type Ornaments struct {
	Title, Dates string
	Cartouche    *[2]float64 // its top left corner
	Compass      *[2]float64
	LinkCaption  string `toml:"link_caption"` // in place of the far area's name
	RedResource  string `toml:"red_resource"` // what the key says of one
	Oil          string // likewise
}

// colour is written "#rrggbb". The zero value is a colour left out.
type colour canvas.Color

func (c *colour) UnmarshalText(text []byte) error {
	digits, marked := strings.CutPrefix(string(text), "#")
	v, err := strconv.ParseUint(digits, 16, 32)
	if !marked || len(digits) != 6 || err != nil {
		return fmt.Errorf("%q is not a colour like #1f4590", text)
	}
	*c = colour(canvas.Hex(uint32(v)))
	return nil
}

type sideColours struct {
	Marker, Wash, Edge, Ink colour
	PaperInk                colour `toml:"paper_ink"`
}

// over returns a side with those of its colours changed that are given.
func (c sideColours) over(s Side) Side {
	or := func(given colour, usual canvas.Color) canvas.Color { return cmp.Or(canvas.Color(given), usual) }
	s.Marker, s.Wash, s.Edge = or(c.Marker, s.Marker), or(c.Wash, s.Wash), or(c.Edge, s.Edge)
	s.Ink = Ink{or(c.Ink, s.Ink.OnDark), or(c.PaperInk, s.Ink.OnPaper)}
	return s
}

// shades derives a side's colours from its marker's.
func shades(marker canvas.Color) Side {
	return Side{
		Marker: marker, Wash: marker.Mix(Cream, 0.7), Edge: marker.Light(0.8),
		Ink: Ink{marker.Mix(canvas.White, 0.6), marker.Light(0.55)},
	}
}

// ReadStyle parses map.toml.
func ReadStyle(text string) (*Style, error) {
	var file struct {
		Ornaments
		Picture Picture
		Side    []struct {
			ID, Emblem string
			sideColours
			ColourBlind sideColours `toml:"colour_blind"`
		}
		Blocks            map[string]colour
		ColourBlindBlocks map[string]colour `toml:"colour_blind_blocks"`
	}
	meta, err := toml.Decode(text, &file)
	switch {
	case err != nil:
		return nil, err
	case len(meta.Undecoded()) > 0:
		return nil, fmt.Errorf("unknown key %q", meta.Undecoded()[0])
	case len(file.Side) > MaxSides:
		return nil, fmt.Errorf("there are more than %d sides", MaxSides)
	}
	s := &Style{Ornaments: file.Ornaments, Picture: file.Picture, Standard: Standard, ColorBlind: ColorBlind}
	for i, side := range file.Side {
		if side.Marker == (colour{}) {
			return nil, fmt.Errorf("side %q has no marker colour", side.ID)
		}
		usual := side.over(shades(canvas.Color(side.Marker)))
		usual.Emblem = side.Emblem
		s.SideKeys = append(s.SideKeys, side.ID)
		s.Standard.Sides[i+1], s.ColorBlind.Sides[i+1] = usual, side.ColourBlind.over(usual)
	}
	s.Standard.Blocks, s.ColorBlind.Blocks = paints(file.Blocks), paints(file.Blocks)
	maps.Copy(s.ColorBlind.Blocks, paints(file.ColourBlindBlocks))
	return s, s.checkPicture()
}

func paints(named map[string]colour) map[string]canvas.Color {
	out := map[string]canvas.Color{}
	for name, c := range named {
		out[name] = canvas.Color(c)
	}
	return out
}
