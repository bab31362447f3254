package theme

import (
	"cmp"
	"fmt"
	"slices"

	"triumph/render/internal/canvas"
)

// Picture says what the title picture shows. Places are in board units. The zero value is the middle of a bare map.
type Picture struct {
	Centre *[2]float64 // what the eye rests on
	Span   float64     // how much of the board is in focus, from side to side
	Pieces []Piece
	Dice   [][2]float64
	Cards  *[2]float64
	Card   string // the one that lies face up
	// Holds lists the areas of each side, on a map that has no board to say so.
	Holds map[string][]string
}

// Piece is a block or a counter in the title picture.
type Piece struct {
	At     [2]float64
	Turn   float64 // clockwise, in radians
	Colour string  // a block's paint, or a side's id
	Unit   string  // without one, it has its back to the eye
	CV     int
	Flat   bool
	Figure bool // cut out in the shape of its unit, and not a block
}

// Side returns the number of the side with an id, or 0.
func (s *Style) Side(id string) int { return 1 + slices.Index(s.SideKeys, id) }

// Paint returns the colour that a piece names.
func (s *Style) Paint(p *Palette, name string) canvas.Color {
	return cmp.Or(p.Blocks[name], p.Sides[s.Side(name)].Marker)
}

func (s *Style) checkPicture() error {
	for _, p := range s.Picture.Pieces {
		if _, painted := s.Standard.Blocks[p.Colour]; !painted && s.Side(p.Colour) == 0 {
			return fmt.Errorf("a piece in the picture has the colour %q, which is no block's or side's", p.Colour)
		}
	}
	for id := range s.Picture.Holds {
		if s.Side(id) == 0 {
			return fmt.Errorf("the picture gives land to %q, which is no side", id)
		}
	}
	return nil
}
