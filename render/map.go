package render

import "triumph/rules/board"

// Map is the board, seen through a camera. Its labels keep clear of the blocks,
// stacks, tokens, markers and tags that follow it in the frame. Land in neither Control
// nor Influence is a pale neutral.
type Map struct {
	Camera    Camera
	Control   []Holding
	Influence []Holding
	Glows     []AreaGlow // drawn in order; an area may have several
	Limits    bool       // show how many ground units may attack across each border
	Fronts    []Front
	Tagged    []board.AreaID // those that a Tag names, which get no label
	Closed    board.AreaSet  // land that is out of play in this game
	// Edition tells one game's map from another's. While a change is being baked the
	// old picture shows, but never one of another edition.
	Edition int64
}

// Front is a border between enemies.
type Front struct{ A, B board.AreaID }

// Holding gives an area to a faction, or to board.Neutral for an armed minor.
type Holding struct {
	Area    board.AreaID
	Faction board.FactionID
}

// AreaGlow lights an area.
type AreaGlow struct {
	Area board.AreaID
	Glow Glow
}

// Bounds implements Item.
func (m Map) Bounds() Rect { return m.Camera.View }

// MiniMap is a small still picture of who controls what; 8 wide to 5 high suits it.
type MiniMap struct {
	Rect    Rect
	Control []Holding
}

// Bounds implements Item.
func (m MiniMap) Bounds() Rect { return m.Rect }

// The size of a MapKey.
const (
	MapKeyWidth  = 330
	MapKeyHeight = 190
)

// MapKey explains the map's symbols and borders, on its own sheet of paper.
type MapKey struct {
	At Point // the top left corner
}

// Bounds implements Item.
func (k MapKey) Bounds() Rect { return R(k.At.X, k.At.Y, MapKeyWidth, MapKeyHeight) }
