// Measure times panning and zooming over a crowded board, against drawing one
// full-screen image in the same run. It needs a display:
//
//	xvfb-run -s "-screen 0 1920x1080x24" go run ./render/internal/measure
package main

import (
	"flag"
	"fmt"
	"image/color"
	"math"
	"os"
	"regexp"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"triumph/assets"
	"triumph/render"
	"triumph/rules/board"
)

// The stages, each run once a round.
const (
	plain = iota
	panning
	zooming
	stages
)

const (
	rounds    = 5
	stageTime = 2 * time.Second
)

type run struct {
	atlas    *render.Atlas
	renderer *render.Renderer
	size     render.Point
	picture  *ebiten.Image
	launched time.Time
	began    time.Time
	drawn    bool
	frames   [stages]int
}

func main() {
	width, height := flag.Int("width", 1280, "of the window"), flag.Int("height", 720, "of the window")
	flag.Parse()
	if err := measure(*width, *height); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func measure(width, height int) error {
	r := &run{launched: time.Now(), size: render.Pt(float64(width), float64(height))}
	b, err := board.Load(assets.Europe())
	if err != nil {
		return err
	}
	if r.atlas, err = render.LoadAtlas(assets.Europe(), b); err != nil {
		return err
	}
	r.renderer = render.NewRenderer(r.atlas)
	ebiten.SetWindowSize(width, height)
	ebiten.SetVsyncEnabled(false)
	ebiten.SetScreenClearedEveryFrame(false)
	if err := ebiten.RunGame(r); err != nil {
		return err
	}
	for stage, name := range [...]string{"one image", "panning", "zooming"} {
		fmt.Printf("%-12s %.0f frames a second, ratio %.2f\n", name,
			float64(r.frames[stage])/(rounds*stageTime).Seconds(), float64(r.frames[stage])/float64(r.frames[plain]))
	}
	if status, err := os.ReadFile("/proc/self/status"); err == nil {
		fmt.Printf("peak memory  %s\n", regexp.MustCompile(`(?s).*VmHWM:\s*([^\n]*).*`).ReplaceAll(status, []byte("$1")))
	}
	return nil
}

func (r *run) Layout(int, int) (int, int) { return int(r.size.X), int(r.size.Y) }

func (r *run) Update() error {
	if !r.began.IsZero() && time.Since(r.began) > rounds*stages*stageTime {
		return ebiten.Termination
	}
	return nil
}

func (r *run) Draw(screen *ebiten.Image) {
	if r.began.IsZero() {
		r.warmUp(screen)
		return
	}
	elapsed := time.Since(r.began)
	stage, t := int(elapsed/stageTime)%stages, elapsed.Seconds()
	r.frames[stage]++
	switch stage {
	case plain:
		screen.DrawImage(r.picture, nil)
	case panning:
		r.renderer.Draw(screen, r.frame(render.Pt(2400+700*math.Sin(t*1.5), 1400+300*math.Cos(t*1.1)), 0.55))
	case zooming:
		r.renderer.Draw(screen, r.frame(render.Pt(2400, 1400), 0.55*math.Exp(math.Sin(t*math.Pi))))
	}
}

// warmUp draws until the map is baked, and then starts the clock.
func (r *run) warmUp(screen *ebiten.Image) {
	r.renderer.Draw(screen, r.frame(render.Pt(2400, 1400), 0.55))
	if !r.drawn {
		r.drawn = true
		fmt.Printf("first frame  %.2f s\n", time.Since(r.launched).Seconds())
	}
	if r.renderer.Settled() {
		fmt.Printf("map sharp    %.2f s\n", time.Since(r.launched).Seconds())
		r.picture = ebiten.NewImage(int(r.size.X), int(r.size.Y))
		r.picture.Fill(color.Gray{Y: 128})
		r.began = time.Now()
	}
}

// frame is a late game: about 190 blocks, a third of the land lit, a top strip, a log and a hand.
func (r *run) frame(centre render.Point, zoom float64) *render.Frame {
	w, h := r.size.X, r.size.Y
	m := render.Map{Camera: r.atlas.Fit(render.R(0, 100, w-300, h-240)).LookAt(centre, zoom)}
	var blocks []render.Item
	for id := range r.atlas.Board().Regions().Land.All() {
		power := r.atlas.Board().Power(board.PowerID(1 + id%6))
		m.Control = append(m.Control, render.Holding{Area: id, Faction: power.Faction})
		if power.Faction == 1 {
			m.Glows = append(m.Glows, render.AreaGlow{Area: id, Glow: render.GlowMove})
		}
		for i, slot := range r.atlas.Place(id).Slots[:1+id%3] {
			b := render.Block{
				At: m.Camera.ToScreen(slot), Size: max(24, math.Round(52*m.Camera.Zoom)),
				Power: power.ID, Type: board.UnitType(1 + id%7), CV: 1 + i,
			}
			if power.Faction != 1 {
				b.Facing = render.Hidden
			}
			blocks = append(blocks, b)
		}
	}
	f := &render.Frame{Size: r.size}
	f.Add(m, render.Clip{Rect: m.Camera.View, Items: blocks},
		render.Panel{Rect: render.R(0, 0, w, 100), Surface: render.Wood},
		render.Panel{Rect: render.R(w-300, 100, 300, h-100)},
		render.Panel{Rect: render.R(0, h-140, w-300, 140), Surface: render.Wood})
	for i := range 25 {
		f.Add(render.Text{Box: render.R(w-290, 110+20*float64(i), 280, 20), Text: fmt.Sprint("The Axis moves ", i, " blocks to Lorraine.")})
	}
	for i := range 9 {
		f.Add(render.Card{Rect: render.R(10+100*float64(i), h-134, render.CardWidth, render.CardHeight), ID: board.CardID(1 + 12*i)})
	}
	return f
}
