package art

import (
	"image"

	"triumph/render/internal/canvas"
	"triumph/render/internal/geo"
)

// ProgramIcon draws the block that stands for the program, size pixels square.
func ProgramIcon(size int) image.Image {
	c, s := canvas.New(size, size), float64(size)
	Block{Color: canvas.Hex(0xb5231c), Unit: "tank", CV: 3, Flat: true}.Draw(c, geo.R(s*0.07, s*0.05, s*0.85, s*0.85))
	return c.Image
}
