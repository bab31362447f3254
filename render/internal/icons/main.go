// Icons writes the program's icon to the folder named, for a release: SIZE.png in
// the sizes that Linux and Windows use, and triumph.icns for macOS.
package main

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"io"
	"log"
	"os"
	"path/filepath"

	"github.com/jackmordaunt/icns/v3"

	"triumph/render/internal/art"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: icons FOLDER")
	}
	for _, size := range []int{16, 32, 48, 128, 256} {
		write(fmt.Sprintf("%d.png", size), size, png.Encode)
	}
	write("triumph.icns", 1024, icns.Encode)
}

func write(name string, size int, encode func(io.Writer, image.Image) error) {
	var data bytes.Buffer
	if err := encode(&data, art.ProgramIcon(size)); err != nil {
		log.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(os.Args[1], name), data.Bytes(), 0o644); err != nil {
		log.Fatal(err)
	}
}
