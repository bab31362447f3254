package app

import (
	"bytes"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"triumph/game"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules"
)

// These measure whole processes on Linux, so run each once:
//
//	go test ./game/app -run '^$' -bench Window -benchtime 1x

const sample = 10 * time.Second

// lateGame saves the start of the finished game's last year, with a human to act.
func lateGame(b *testing.B) string {
	timeline := finished().Timeline()
	m := must(timeline.PlayFrom(timeline.Prev(timeline.Len(), game.ByYear)))
	m.SetPlayer(m.Pending().Seat, game.Player{Kind: game.Human})
	path := filepath.Join(b.TempDir(), "late.triumph")
	if err := m.WriteFile(path); err != nil {
		b.Fatal(err)
	}
	blocks := 0
	for range m.View(rules.Public).Blocks() {
		blocks++
	}
	b.ReportMetric(float64(blocks), "blocks")
	return path
}

// procNumber reads the number after a label in one of a process's /proc files.
func (p *program) procNumber(file, label string) (n float64) {
	_, rest, _ := strings.Cut(string(must(os.ReadFile(fmt.Sprintf("/proc/%d/%s", p.cmd.Process.Pid, file)))), label)
	must(fmt.Sscan(rest, &n))
	return n
}

// cpu is the time that all of the process's threads have run.
func (p *program) cpu() (total time.Duration) {
	for _, task := range must(os.ReadDir(fmt.Sprintf("/proc/%d/task", p.cmd.Process.Pid))) {
		total += time.Duration(p.procNumber("task/"+task.Name()+"/schedstat", ""))
	}
	return total
}

func (p *program) settle() {
	p.await("the map", justLook, func(s sight) bool { return s.Settled })
	// On a busy machine, the tiles round the view may take long after that.
	const pause, quiet = 3 * time.Second, 0.04
	for start := time.Now(); time.Since(start) < 20*pause; {
		before := p.cpu()
		if time.Sleep(pause); float64(p.cpu()-before) < quiet*float64(pause) {
			return
		}
	}
}

// BenchmarkWindowFirstFrame times the released program from its start until the X screen shows it.
func BenchmarkWindowFirstFrame(b *testing.B) {
	dir := b.TempDir()
	binary := filepath.Join(dir, "triumph")
	if out, err := exec.Command("go", "build", "-o", binary, "../..").CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	for name, args := range map[string][]string{"title": nil, "table": {"play", "--seed", "1"}} {
		b.Run(name, func(b *testing.B) {
			d := newDesktop(b, smallest, "-fbdir", dir)
			screen := must(os.Open(filepath.Join(dir, "Xvfb_screen0")))
			defer screen.Close()
			band := make([]byte, 4*smallest.X*smallest.Y/8)
			middle := must(screen.Stat()).Size() - int64(4*len(band))
			cmd, start := d.command(binary, append(args, "--data-dir", d.dataDir)...), time.Now()
			if err := cmd.Start(); err != nil {
				b.Fatal(err)
			}
			defer func() { _ = cmd.Process.Kill(); _ = cmd.Wait() }()
			// Until the first picture, every pixel of the band is the same.
			for ; bytes.Equal(band[4:], band[:len(band)-4]) && time.Since(start) < patience; time.Sleep(5 * time.Millisecond) {
				must(screen.ReadAt(band, middle))
			}
			b.ReportMetric(time.Since(start).Seconds(), "s")
			b.ReportMetric((&program{cmd: cmd}).cpu().Seconds(), "cpu-s") // which a busy machine does not stretch
			b.ReportMetric(0, "ns/op")
		})
	}
}

// BenchmarkWindowIdle compares a late board that is left alone with an empty program.
func BenchmarkWindowIdle(b *testing.B) {
	idle := func(role string, args ...string) float64 {
		d := newDesktop(b, smallest)
		d.settings("")
		p := d.start(role, args...)
		defer p.dismiss()
		p.settle()
		before := p.cpu()
		time.Sleep(sample)
		return 100 * float64(p.cpu()-before) / float64(sample)
	}
	empty, ours := idle("empty"), idle("program", "play", lateGame(b))
	b.ReportMetric(empty, "%cpu-empty")
	b.ReportMetric(ours, "%cpu")
	b.ReportMetric(ours/empty, "ratio")
	b.ReportMetric(0, "ns/op")
}

// BenchmarkWindowPanning compares panning a late board with drawing one image.
func BenchmarkWindowPanning(b *testing.B) {
	rate := func(p *program, during func()) (perSecond, perCPUSecond float64) {
		defer p.dismiss()
		before, start, used := p.ask(justLook).Frames, time.Now(), p.cpu()
		during()
		frames := float64(p.ask(justLook).Frames - before)
		return frames / time.Since(start).Seconds(), frames / (p.cpu() - used).Seconds()
	}
	flat := newDesktop(b, smallest).start("image")
	flat.await("the image", justLook, func(s sight) bool { return s.Frames > 10 })
	plain, plainByCPU := rate(flat, func() { time.Sleep(sample) })

	d := newDesktop(b, smallest)
	d.settings("[play]\ncoach = false\n")
	p := d.start("program", "play", lateGame(b))
	d.do("xdotool", "mousemove", 440, 350, "click", "--repeat", 5, 4)
	var toAndFro []any
	for i := range 24 {
		key := []string{"Right", "Down", "Left", "Up"}[i%4]
		toAndFro = append(toAndFro, "keydown", "--delay", 0, key, "sleep", 0.4, "keyup", "--delay", 0, key)
	}
	p.settle()
	ours, oursByCPU := rate(p, func() { d.do("xdotool", toAndFro...) })
	b.ReportMetric(plain, "fps-image")
	b.ReportMetric(ours, "fps")
	b.ReportMetric(ours/plain, "ratio")
	b.ReportMetric(oursByCPU/plainByCPU, "ratio-by-cpu")
	b.ReportMetric(0, "ns/op")
}

// BenchmarkWindowMemory zooms in and out at 1920 by 1080, at least 30 times: all through
// a game among computers, and over a late board with a player's choices lit.
func BenchmarkWindowMemory(b *testing.B) {
	zoomUntil := func(b *testing.B, done func(sight) bool, args ...string) {
		d := newDesktop(b, image.Pt(1920, 1080).Add(desktopMargin))
		d.settings("[window]\nwidth = 1920\nheight = 1080\n" + briskPlay)
		p := d.start("program", args...)
		const wheelIn, wheelOut = 4, 5
		for i := 0; i < 30 || !done(p.ask(justLook)); i++ {
			if p.ask(justLook).Over {
				d.do("xdotool", "key", "Escape") // from the end screen, back to the table
			}
			d.do("xdotool", "mousemove", 200+i*277%1200, 250+i*131%600, "click", "--repeat", 12, wheelIn, "sleep", 1, "click", "--repeat", 12, wheelOut)
		}
		p.settle()
		b.ReportMetric(p.procNumber("status", "VmHWM:")/1024, "MB")
		b.ReportMetric(0, "ns/op")
	}
	b.Run("game", func(b *testing.B) {
		zoomUntil(b, func(s sight) bool { return s.Over }, "play", "--seed", "3", "--axis", "normal", "--west", "normal", "--ussr", "normal")
	})
	b.Run("lit", func(b *testing.B) { zoomUntil(b, func(sight) bool { return true }, "play", lateGame(b)) })
}

// BenchmarkLayOutLateBoard is the work of one frame of panning, less the painting.
func BenchmarkLayOutLateBoard(b *testing.B) {
	s := newStage(b, kit.MinWidth, kit.MinHeight, 1)
	s.play(must(s.library.Load(lateGame(b))))
	s.MoveTo(render.Pt(440, 350))
	s.Wheel(0, 3)
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		s.Hold([]kit.Key{kit.Left, kit.Right}[i/10%2])
	}
}
