package render

import "math"

// MaxZoom is the closest a Camera goes, in logical pixels to a board unit.
const MaxZoom = 1.6

// Camera says which part of the board shows where. It is a plain value: each
// method returns the camera that results, already clamped. Get the first from
// Atlas.Fit.
type Camera struct {
	View   Rect    // where the map is on the screen
	Board  Point   // the size of the board, in board units
	Origin Point   // where the board's top left corner falls on the screen
	Zoom   float64 // logical pixels to a board unit
}

// ToScreen returns where a board point falls on the screen.
func (c Camera) ToScreen(board Point) Point { return c.Origin.Add(board.Mul(c.Zoom)) }

// ToBoard returns the board point under a screen point.
func (c Camera) ToBoard(screen Point) Point { return screen.Sub(c.Origin).Mul(1 / c.Zoom) }

// MinZoom is the zoom at which the whole board just fits the view.
func (c Camera) MinZoom() float64 {
	return max(0.02, min(c.View.W/c.Board.X, c.View.H/c.Board.Y, MaxZoom))
}

// Fit shows the whole board.
func (c Camera) Fit() Camera { return c.LookAt(c.Board.Mul(0.5), 0) }

// Pan moves the board by d on the screen.
func (c Camera) Pan(d Point) Camera {
	c.Origin = c.Origin.Add(d)
	return c.clamp()
}

// ZoomAt multiplies the zoom by factor, keeping still what is under a screen point.
func (c Camera) ZoomAt(screen Point, factor float64) Camera {
	under := c.ToBoard(screen)
	c.Zoom = c.allowed(c.Zoom * factor)
	c.Origin = screen.Sub(under.Mul(c.Zoom))
	return c.clamp()
}

// LookAt centres a board point at the given zoom.
func (c Camera) LookAt(board Point, zoom float64) Camera {
	c.Zoom = c.allowed(zoom)
	c.Origin = c.View.Center().Sub(board.Mul(c.Zoom))
	return c.clamp()
}

// Show centres a rectangle of the board, as large as fits.
func (c Camera) Show(board Rect) Camera {
	return c.LookAt(board.Center(), min(c.View.W/board.W, c.View.H/board.H))
}

// Resize changes the view and keeps its centre. A fitted board stays fitted.
func (c Camera) Resize(view Rect) Camera {
	if view == c.View {
		return c
	}
	centre, fitted := c.ToBoard(c.View.Center()), c.Zoom <= c.MinZoom()
	c.View = view
	if fitted {
		return c.Fit()
	}
	return c.LookAt(centre, c.Zoom)
}

// Towards returns the camera a fraction t of the way to goal, for a glide.
func (c Camera) Towards(goal Camera, t float64) Camera {
	if t >= 1 {
		return goal
	}
	goal.Origin = c.Origin.Lerp(goal.Origin, t)
	goal.Zoom = c.Zoom + (goal.Zoom-c.Zoom)*t
	return goal
}

func (c Camera) allowed(zoom float64) float64 {
	if math.IsNaN(zoom) {
		return c.MinZoom()
	}
	return max(c.MinZoom(), min(zoom, MaxZoom))
}

// clamp centres the board where it is smaller than the view, and otherwise
// lets no table show past it. Origin keeps its fraction, so that slow drags add
// up; drawing rounds it to a whole device pixel.
func (c Camera) clamp() Camera {
	along := func(origin, start, room, size float64) float64 {
		if size <= room {
			return start + (room-size)/2
		}
		return max(start+room-size, min(origin, start))
	}
	c.Origin.X = along(c.Origin.X, c.View.X, c.View.W, c.Board.X*c.Zoom)
	c.Origin.Y = along(c.Origin.Y, c.View.Y, c.View.H, c.Board.Y*c.Zoom)
	return c
}
