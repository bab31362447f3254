package app

import (
	"flag"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"triumph/render"
)

var galleryDir = flag.String("gallery", "", "write a picture of every screen into this `folder`")

// TestGallery paints every scene at two sizes: go test ./game/app -run Gallery -gallery DIR
func TestGallery(t *testing.T) {
	if *galleryDir == "" {
		t.Skip("give -gallery a folder to write the pictures into")
	}
	if err := os.MkdirAll(*galleryDir, 0o755); err != nil {
		t.Fatal(err)
	}
	for _, size := range [][2]float64{{1280, 720}, {1920, 1080}} {
		for _, scene := range scenes {
			name := fmt.Sprintf("%s-%v", scene.name, size[1])
			t.Run(name, func(t *testing.T) {
				scale := roomyScale(render.Pt(size[0], size[1]))
				s := newStage(t, size[0]/scale, size[1]/scale, scale)
				scene.reach(s)
				s.settle()
				file := must(os.Create(filepath.Join(*galleryDir, name+".png")))
				defer file.Close()
				if err := png.Encode(file, s.paint()); err != nil {
					t.Fatal(err)
				}
			})
		}
	}
}
