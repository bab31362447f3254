package table

import (
	"math"
	"slices"

	"triumph/game/internal/ui/kit"
	"triumph/render"
)

const (
	footHeight = 38
	railWidth  = 38
	toolSize   = 27
	toolGap    = 3
)

// tools returns the buttons that work the map. They stand beside it, so that they hide none of it.
func (d *dock) tools() []kit.Button {
	mp := &d.mapPart
	fold := kit.Button{
		Name: "fold", Icon: render.SymbolRight, Tip: "Fold the side panel away (L)",
		OnClick: func() { d.seat.Folded = !d.seat.Folded },
	}
	if d.seat.Folded {
		fold.Icon, fold.Tip, mp.showKey = render.SymbolLeft, "Log, rules, powers and neutrals (L)", false
	}
	return []kit.Button{
		{
			Name: "overlay", Icon: render.SymbolLayers, Tip: "Overlays (O)", Selected: mp.overlay != noOverlay,
			OnClick: mp.overlayMenu,
		},
		{
			Name: "key", Icon: render.SymbolHelp, Tip: "The key to the map (K)", Key: "K", Selected: mp.showKey,
			OnClick: func() { mp.showKey, d.seat.Folded = !mp.showKey, false },
		},
		{Name: "fit", Icon: render.SymbolFit, Tip: "Fit the whole board (F)", OnClick: func() { d.boardView.fit(d.b) }},
		fold,
	}
}

// buildFoot adds the row of buttons at the foot of the dock, and over it the key to the map.
func (d *dock) buildFoot(r render.Rect) {
	b := d.b
	b.Panel(r, render.Leather)
	row := kit.Centered(r, r.W-12, toolSize)
	for _, tool := range slices.Backward(d.tools()) {
		b.Button(kit.CutRight(&row, toolSize), tool)
		kit.CutRight(&row, toolGap)
	}
	government := d.government.button()
	if hand, offered := d.hand.button(); offered {
		government.Label = ""
		b.Button(kit.CutLeft(&row, row.W-toolSize-toolGap), hand)
		kit.CutLeft(&row, toolGap)
	}
	b.Button(row, government)
	if d.mapPart.showKey {
		b.Later(func() { d.mapPart.buildKey(r) })
	}
}

// buildRail stands the same buttons in a column, while the dock is folded.
func (d *dock) buildRail(r render.Rect) {
	d.b.Panel(r, render.Leather)
	buttons := slices.Insert(d.tools(), 0, d.government.button())
	if hand, offered := d.hand.button(); offered {
		buttons = slices.Insert(buttons, 0, hand)
	}
	kit.CutBottom(&r, 4)
	step := math.Floor(min(toolSize+toolGap, r.H/float64(len(buttons))))
	for _, button := range slices.Backward(buttons) {
		button.Label = ""
		d.b.Button(kit.Centered(kit.CutBottom(&r, step), toolSize, step-toolGap), button)
	}
}
