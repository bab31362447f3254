package app

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"testing"

	"github.com/ebitengine/purego"
)

func TestAClickIsHeardOnceSoundIsSwitchedOn(t *testing.T) {
	if _, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY); err != nil {
		t.Skip("ALSA is not installed")
	}
	d, fifo := newDesktop(t, smallest), filepath.Join(t.TempDir(), "pcm")
	device := fmt.Sprintf("pcm.!default { type file; slave.pcm { type null }; file %q; format raw }", fifo)
	must(0, syscall.Mkfifo(fifo, 0o600))
	must(0, os.WriteFile(d.alsa, []byte(device), 0o600))
	pipe := must(os.OpenFile(fifo, os.O_RDWR, 0))
	defer pipe.Close()
	heard := make(chan struct{})
	go func() {
		for chunk := make([]byte, 4096); slices.Max(chunk) == 0; {
			if _, err := pipe.Read(chunk); err != nil {
				return
			}
		}
		close(heard)
	}()
	isHeard := func(sight) bool {
		select {
		case <-heard:
			return true
		default:
			return false
		}
	}

	d.settings("[sound]\non = false\n")
	p := d.start("program")
	p.click("Settings")
	if p.click("Coach/Off"); isHeard(p.ask(justLook)) {
		t.Fatal("a click was heard with sound off")
	}
	p.click("Sound/On")
	p.await("a click to be heard", justLook, func(s sight) bool {
		p.click("Coach/Off")
		return isHeard(s)
	})
}
