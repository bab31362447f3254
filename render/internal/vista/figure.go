package vista

import (
	"triumph/render/internal/art"
	"triumph/render/internal/canvas"
	"triumph/render/internal/geo"
)

// figureSlices is how many sheets a figure's thickness is painted as.
const figureSlices = 24

// figure stands a wooden cut-out where a block would be.
func figure(block solid, look art.Figure) solid {
	block.size, block.radius = vec{80, 15, 56}, 0
	block.front, block.cut = art.FigureFace{Of: look}, look.Outline(geo.R(0, 0, 80, 56))
	return block
}

// cutOut returns a figure's outline at a part of the way from its back to its front.
func (s *solid) cutOut(part float64, project func(vec) geo.Point) (rings []geo.Line) {
	_, back := heading(s.turn)
	sheet := s.faces()[frontFace]
	sheet.corner = sheet.corner.sub(back.mul(s.size.y * (1 - part)))
	for _, ring := range s.cut {
		rings = append(rings, sheet.outline(ring, project))
	}
	return rings
}

// sawn returns the outlines that a whole figure covers.
func (s *solid) sawn(project func(vec) geo.Point) (rings []geo.Line) {
	for i := range figureSlices + 1 {
		rings = append(rings, s.cutOut(float64(i)/figureSlices, project)...)
	}
	return rings
}

func (s *solid) drawFigure(c canvas.Canvas, l *lens, unit float64) {
	c.Stroke(canvas.Black.Alpha(0.3), 1.5*unit, s.cutOut(0, l.project)...)
	for i := range figureSlices {
		part := float64(i) / figureSlices
		c.Fill(s.body.Mix(canvas.White, 0.22+0.16*part).Light(0.9), s.cutOut(part, l.project)...)
	}
	c.Stroke(canvas.Black.Alpha(0.45), 1.4*unit, s.cutOut(1, l.project)...)
	s.drawFace(c.Within(s.cutOut(1, l.project)...), l, s.faces()[frontFace], unit)
}
