package render

import (
	"image"
	"image/color"
	"image/draw"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestAQuiltLooksLikeItsWholePicture(t *testing.T) {
	needWindow(t)
	picture := image.NewRGBA(image.Rect(0, 0, 200, 150))
	// Two edges fall just where patches meet.
	draw.Draw(picture, image.Rect(2*patchSize, 21, 170, 7*patchSize), image.NewUniform(color.RGBA{R: 120, G: 60}), image.Point{}, draw.Src)
	picture.SetRGBA(90, 60, color.RGBA{B: 200, A: 200})
	q := newQuilt(picture)
	defer q.image.Deallocate()
	figured := 0
	for _, patch := range q.figured {
		figured += patch.Dx() * patch.Dy()
	}
	if len(q.plain) == 0 || figured > 200*150/2 {
		t.Errorf("%d patches are plain, and %d pixels are smoothed", len(q.plain), figured)
	}

	var place ebiten.GeoM
	place.Scale(2.5, 1.5)
	place.Translate(3, 4) // whole pixels, since Ebitengine snaps vertices
	onGrey := func(paint func(*ebiten.Image)) []byte {
		screen, pixels := ebiten.NewImage(520, 280), make([]byte, 4*520*280)
		defer screen.Deallocate()
		screen.Fill(color.Gray{Y: 128})
		paint(screen)
		screen.ReadPixels(pixels)
		return pixels
	}
	got := onGrey(func(dst *ebiten.Image) { q.draw(&painter{Renderer: renderer(t), dst: dst, opacity: 1}, place, shine) })
	want := onGrey(func(dst *ebiten.Image) {
		dst.DrawImage(q.image, &ebiten.DrawImageOptions{GeoM: place, Filter: ebiten.FilterLinear, Blend: shine})
	})
	for i := range want {
		if d := int(got[i]) - int(want[i]); d < -2 || d > 2 {
			t.Fatalf("pixel %d, %d is %d, not %d", i/4%520, i/4/520, got[i], want[i])
		}
	}
}
