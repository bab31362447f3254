package sound

import (
	"encoding/binary"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/ebitengine/purego"
)

// TestMain lets the tests run the real speaker in a process of its own, since
// a process can open it only once.
func TestMain(m *testing.M) {
	switch os.Getenv("TRIUMPH_TEST_SPEAKER") {
	case "open":
		if _, err := openSpeaker(); err != nil {
			fmt.Print("no device")
		}
	case "play":
		p := New(func(error) {})
		for range 100 {
			p.Play(Block)
			time.Sleep(300 * time.Millisecond)
		}
	default:
		os.Exit(m.Run())
	}
}

// child returns a process whose only audio device is the one in an ALSA configuration.
func child(t *testing.T, job, alsa string) *exec.Cmd {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "alsa.conf"), []byte(alsa), 0o600); err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), os.Args[0])
	cmd.Env = append(os.Environ(), "TRIUMPH_TEST_SPEAKER="+job, "GOCOVERDIR="+dir,
		"PULSE_SERVER=unix:"+filepath.Join(dir, "none"), "ALSA_CONFIG_PATH="+filepath.Join(dir, "alsa.conf"))
	return cmd
}

func TestNoDeviceMakesNoNoiseOnTheTerminal(t *testing.T) {
	if out, err := child(t, "open", "").CombinedOutput(); err != nil || string(out) != "no device" {
		t.Errorf("got %q, %v", out, err)
	}
}

func TestACueReachesTheDevice(t *testing.T) {
	if _, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY); err != nil {
		t.Skip("ALSA is not installed")
	}
	path := filepath.Join(t.TempDir(), "pcm")
	if err := syscall.Mkfifo(path, 0o600); err != nil {
		t.Fatal(err)
	}
	pipe, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		t.Fatal(err)
	}
	defer pipe.Close()
	cmd := child(t, "play", fmt.Sprintf("pcm.!default { type file; slave.pcm { type null }; file %q; format raw }", path))
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() }) // it is killed when the test ends
	if err := pipe.SetReadDeadline(time.Now().Add(30 * time.Second)); err != nil {
		t.Fatal(err)
	}
	want := slices.Max(synthesise(Block))
	for chunk := make([]float32, 2048); slices.Max(chunk) != want; time.Sleep(10 * time.Millisecond) {
		if err := binary.Read(pipe, binary.LittleEndian, chunk); err != nil {
			t.Fatalf("the cue's peak of %v never came: %v", want, err)
		}
	}
}
