package app

import (
	"flag"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"triumph/game/internal/config"
	"triumph/render"
)

var galleryDir = flag.String("gallery", "", "write a picture of every screen into this `folder`")

// TestGallery paints every scene at two sizes in both palettes: go test ./game/app -run Gallery -gallery DIR
func TestGallery(t *testing.T) {
	if *galleryDir == "" {
		t.Skip("give -gallery a folder to write the pictures into")
	}
	if err := os.MkdirAll(*galleryDir, 0o755); err != nil {
		t.Fatal(err)
	}
	for _, palette := range []string{"standard", "colour-blind"} {
		for _, size := range []render.Point{{X: 1280, Y: 720}, {X: 1920, Y: 1080}} {
			for _, scene := range scenes {
				t.Run(fmt.Sprintf("%s/%v/%s", palette, size.Y, scene.name), func(t *testing.T) {
					scale := roomyScale(size)
					s := newStage(t, size.X/scale, size.Y/scale, scale)
					s.Change(func(c *config.Settings) { c.ColourBlind = palette != "standard" })
					scene.reach(s)
					s.settle()
					s.photograph(fmt.Sprintf("%s-%v-%s.png", scene.name, size.Y, palette))
				})
			}
		}
	}
}

func (s *stage) photograph(name string) {
	file := must(os.Create(filepath.Join(*galleryDir, name)))
	defer file.Close()
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(file, s.paint()); err != nil {
		s.tb.Fatal(err)
	}
}
