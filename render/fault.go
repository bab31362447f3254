package render

import (
	"fmt"
	"runtime/debug"

	"github.com/hajimehoshi/ebiten/v2"

	"triumph/render/internal/chart"
)

// maxFaults is how many different faults a renderer reports, so that one in
// every frame cannot fill a log.
const maxFaults = 32

// item draws an item, or leaves it out if that fails.
func (p *painter) item(item Item) {
	defer p.survive(item)
	item.draw(p)
}

// take uploads a picture from the background. One whose painting failed is
// blank, so that it is not asked for again and again.
func (r *Renderer) take(picture chart.Picture) (img *ebiten.Image) {
	defer func() {
		if img == nil {
			img = ebiten.NewImage(1, 1)
		}
	}()
	defer r.survive(picture)
	return upload(picture.Take())
}

// survive, deferred, turns a panic while drawing something into a report.
func (r *Renderer) survive(what any) {
	if r.OnFault == nil {
		return
	}
	cause := recover()
	if cause == nil {
		return
	}
	r.mesh.clear()
	summary := fmt.Sprintf("a %T could not be drawn: %.200v", what, cause)
	if r.faults[summary] || len(r.faults) >= maxFaults {
		return
	}
	r.faults[summary] = true
	r.OnFault(fmt.Errorf("%s\n%s", summary, debug.Stack()))
}
