package app

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"image"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"triumph/render"
)

// roleVariable makes the test binary one of the programs that the tests start.
const roleVariable = "TRIUMPH_TEST_ROLE"

// TestMain keeps the main thread for Ebitengine, which starts when a test first paints.
func TestMain(m *testing.M) {
	if role := os.Getenv(roleVariable); role != "" {
		os.Exit(playRole(role))
	}
	status := make(chan int, 1)
	go func() {
		status <- m.Run()
		close(easel.jobs)
	}()
	if job, ok := <-easel.jobs; ok {
		easel.first = job
		err := ebiten.RunGame(&easel)
		easel.x.stop()
		if err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(1)
		}
	}
	os.Exit(<-status)
}

// need skips a test whose tools are missing, except in CI, where that is a failure.
func need(tb testing.TB, tools ...string) {
	tb.Helper()
	for _, tool := range tools {
		if _, err := exec.LookPath(tool); err == nil {
			continue
		}
		if os.Getenv("CI") == "true" {
			tb.Fatalf("%s is not installed", tool)
		}
		tb.Skipf("this window test needs %s, which is not installed", tool)
	}
}

// xServer is an Xvfb of our own.
type xServer struct {
	cmd     *exec.Cmd
	display string
}

func startX(size image.Point, more ...string) (*xServer, error) {
	args := []string{"-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", fmt.Sprintf("%dx%dx24", size.X, size.Y)}
	x := &xServer{cmd: exec.Command("Xvfb", append(args, more...)...)}
	out, err := x.cmd.StdoutPipe()
	if err = cmp.Or(err, x.cmd.Start()); err != nil {
		return nil, err
	}
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		x.stop()
		return nil, errors.Join(errors.New("the X server did not start"), err)
	}
	x.display = ":" + strings.TrimSpace(number)
	return x, nil
}

func (x *xServer) stop() {
	_ = x.cmd.Process.Signal(os.Interrupt)
	_ = x.cmd.Wait()
}

// painter is the Ebitengine game in which tests paint frames off screen.
type painter struct {
	jobs     chan func()
	first    func()
	once     sync.Once
	x        *xServer
	err      error
	renderer *render.Renderer
	canvas   *ebiten.Image
}

var easel = painter{jobs: make(chan func())}

func (p *painter) Update() error {
	job := p.first
	if p.first = nil; job == nil {
		job = <-p.jobs
	}
	if job == nil {
		return ebiten.Termination
	}
	job()
	return nil
}

func (p *painter) Draw(*ebiten.Image)         {}
func (p *painter) Layout(int, int) (int, int) { return 16, 16 }

func (p *painter) do(job func()) {
	done := make(chan struct{})
	p.jobs <- func() { job(); close(done) }
	<-done
}

// draw paints the stage's frame once, and fails the test if any of it cannot be painted.
// If the map is baked and there is a picture, it reads the pixels into that.
func (s *stage) draw(picture *image.RGBA) (settled bool) {
	s.tb.Helper()
	need(s.tb, "Xvfb")
	p := &easel
	p.once.Do(func() {
		if p.x, p.err = startX(image.Pt(64, 64)); p.err == nil {
			p.err = os.Setenv("DISPLAY", p.x.display)                       // it must outlast this test
			p.renderer = render.NewRenderer(must(fronts()[0].Load()).Atlas) // as the window does
		}
	})
	if p.err != nil {
		s.tb.Fatal(p.err)
	}
	p.renderer.OnFault = func(err error) { s.tb.Error(err) }
	p.do(func() {
		if p.canvas != nil && p.canvas.Bounds() != s.pixels() {
			p.canvas.Deallocate()
			p.canvas = nil
		}
		if p.canvas == nil {
			p.canvas = ebiten.NewImageWithOptions(s.pixels(), &ebiten.NewImageOptions{Unmanaged: true})
		}
		p.renderer.Draw(p.canvas, s.Frame())
		if settled = p.renderer.Settled(); settled && picture != nil {
			p.canvas.ReadPixels(picture.Pix)
		}
	})
	return settled
}

func (s *stage) pixels() image.Rectangle {
	f := s.Frame()
	return image.Rect(0, 0, int(f.Size.X*f.Scale+0.5), int(f.Size.Y*f.Scale+0.5))
}

// glimpse paints the stage without waiting for the map.
func (s *stage) glimpse() {
	s.tb.Helper()
	s.draw(nil)
	easel.do(easel.renderer.Close)
}

// paint returns the stage's pixels, once the map is baked.
func (s *stage) paint() *image.RGBA {
	s.tb.Helper()
	picture := image.NewRGBA(s.pixels())
	for !s.draw(picture) {
		for fresh := false; !fresh; easel.do(func() { fresh = easel.renderer.Fresh() }) {
			time.Sleep(400 * time.Millisecond)
		}
	}
	easel.do(easel.renderer.Close) // nobody will pan to the tiles round about
	return picture
}
