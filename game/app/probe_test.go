package app

import (
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"os"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/kit/kittest"
	"triumph/render"
	"triumph/rules"
)

// playRole is the main function of a process that a test has started.
func playRole(role string) int {
	if role == "program" {
		return run(os.Args[1:], must(os.ReadFile("../../config.toml")), func(w *window) error {
			return runGame(&probe{window: w, questions: listen()})
		})
	}
	ebiten.SetWindowSize(kit.MinWidth, kit.MinHeight)
	ebiten.SetScreenClearedEveryFrame(false)
	if err := ebiten.RunGame(&yardstick{questions: listen(), draws: role == "image"}); err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	return 0
}

// listen passes on the questions from standard input, and an empty one at its end.
func listen() <-chan string {
	questions := make(chan string)
	go func() {
		defer close(questions)
		for in := json.NewDecoder(os.Stdin); ; {
			var q string
			if in.Decode(&q) != nil {
				return
			}
			questions <- q
		}
	}()
	return questions
}

// sight is what a test sees of a running program.
type sight struct {
	Frames   int // painted so far
	Releases int // of the mouse button, so far
	Settled  bool
	Size     render.Point
	Scale    float64
	Pointer  image.Point
	Text     string
	Year     int
	Actions  int
	Over     bool

	Target string // the one asked for, if it can be clicked
	At     image.Point
}

func answer(questions <-chan string, look func(string) sight) error {
	select {
	case q, ok := <-questions:
		if !ok {
			return ebiten.Termination
		}
		return json.NewEncoder(os.Stdout).Encode(look(q))
	default:
		return nil
	}
}

// yardstick is the least that an Ebitengine program can do: nothing, or draw one image.
type yardstick struct {
	questions <-chan string
	draws     bool
	image     *ebiten.Image
	frames    int
}

func (y *yardstick) Layout(w, h int) (int, int) { return w, h }

func (y *yardstick) Update() error {
	return answer(y.questions, func(string) sight { return sight{Frames: y.frames, Settled: true} })
}

func (y *yardstick) Draw(screen *ebiten.Image) {
	if y.image == nil {
		y.image = ebiten.NewImage(kit.MinWidth, kit.MinHeight)
		y.image.Fill(color.Gray{Y: 128})
	} else if !y.draws {
		return
	}
	screen.DrawImage(y.image, nil)
	y.frames++
}

// probe is the real window, with an eye on it. It only looks: all input comes from X.
type probe struct {
	*window
	questions        <-chan string
	frames, releases int

	date       rules.Date
	phaseBegan int // the releases before this date
}

// The questions that are not a target's name.
const (
	justLook  = "?"
	nextClick = "?next" // where to click to get on with the game
	plantBug  = "?panic"
	plantBomb = "?fatal"
)

func (p *probe) Update() error {
	if err := p.window.Update(); err != nil {
		return err
	}
	if inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonLeft) {
		p.releases++
	}
	return answer(p.questions, p.look)
}

func (p *probe) Draw(screen *ebiten.Image) {
	before := p.paintedAt
	if p.window.Draw(screen); p.paintedAt != before {
		p.frames++
	}
}

func (p *probe) look(question string) sight {
	l := p.host.Layout()
	pixel := func(at render.Point) image.Point {
		return image.Pt(int(at.X*l.Frame.Scale+0.5), int(at.Y*l.Frame.Scale+0.5))
	}
	s := sight{
		Frames: p.frames, Releases: p.releases, Settled: !p.dirty && p.renderer.Settled(),
		Size: l.Frame.Size, Scale: l.Frame.Scale, Pointer: pixel(p.pointer), Text: strings.Join(l.Texts(), " "),
	}
	if m := inPlay(p.menus); m != nil {
		s.Year, s.Actions, s.Over = m.View(rules.Public).Date().Year, m.Actions(), m.Over()
	}
	switch question {
	case nextClick:
		question = p.next(l)
	case plantBomb:
		time.AfterFunc(time.Second/4, func() { panic("a planted bomb") })
	case plantBug:
		p.env.Push(kit.ScreenFunc(func(*kit.Builder) { panic("a planted bug") }))
	}
	if t, ok := l.Find(question); ok && question != "" && !t.Disabled {
		if at, ok := kittest.Reach(l, t); ok {
			s.Target, s.At = t.Name, pixel(at)
		}
	}
	return s
}
