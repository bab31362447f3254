package sound

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func TestEveryCueIsAudibleAndClean(t *testing.T) {
	for _, cue := range []string{Click, Refuse, Block, Card, Dice, Hit, War, Turn, Victory} {
		samples := synthesise(cue)
		var power, mean float64
		for _, v := range samples {
			power += float64(v*v) / float64(len(samples))
			mean += float64(v) / float64(len(samples))
		}
		if peak := max(slices.Max(samples), -slices.Min(samples)); !(peak <= 0.7 && math.Sqrt(power) > 0.01) {
			t.Errorf("%s: peak %v, level %v", cue, peak, math.Sqrt(power))
		}
		if first, last := samples[0], samples[len(samples)-1]; first != 0 || last != 0 || math.Abs(mean) > 0.01 {
			t.Errorf("%s would click: it starts at %v, ends at %v and has mean %v", cue, first, last, mean)
		}
	}
}

// recorder is a device that notes what it is asked to do.
type recorder struct {
	mu    sync.Mutex
	calls []string
	fault error
}

func (r *recorder) note(call string) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.calls = append(r.calls, call)
	return r.fault
}

func (r *recorder) open() (device, error)                { return r, r.note("open") }
func (r *recorder) play(_ []float32, gain float64) error { return r.note(fmt.Sprint("play ", gain)) }
func (r *recorder) sleep() error                         { return r.note("sleep") }

func (r *recorder) setGain(gain float64) {
	if gain == 0 {
		_ = r.note("mute")
	}
}

func (r *recorder) expect(t *testing.T, want ...string) {
	t.Helper()
	synctest.Wait()
	r.mu.Lock()
	defer r.mu.Unlock()
	if !slices.Equal(r.calls, want) {
		t.Fatalf("the device got %q, want %q", r.calls, want)
	}
	r.calls = nil
}

func TestPlayerWakesTheDeviceOnlyToBeHeard(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := &recorder{}
		p := start(r.open, func(error) {})
		defer p.Close()
		p.Play("no such cue")
		p.SetVolume(math.NaN())
		p.Play(Dice)
		r.expect(t)

		p.SetVolume(0.5)
		for range 20 {
			p.Play(Block)
		}
		r.expect(t, "open", "play 0.25")
		time.Sleep(linger)
		r.expect(t)
		time.Sleep(time.Second)
		r.expect(t, "sleep")

		p.SetVolume(7)
		p.Play(Block)
		r.expect(t, "play 1")
		p.SetVolume(0)
		r.expect(t, "mute")
	})
}

func TestALostDeviceIsLeftAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := &recorder{}
		p := start(r.open, func(err error) { _ = r.note(err.Error()) })
		defer p.Close()
		p.Play(Click)
		r.expect(t, "open", "play 1")
		r.fault = errors.New("unplugged")
		for range 200 {
			time.Sleep(100 * time.Millisecond)
			p.Play(Card)
		}
		r.expect(t, "play 1", "unplugged")
	})
}

func TestADriverThatPanicsLeavesSilence(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := &recorder{}
		p := start(func() (device, error) { panic(r.note("open")) }, func(error) { _ = r.note("failed") })
		defer p.Close()
		for range 100 {
			p.Play(Dice)
			time.Sleep(time.Second)
		}
		r.expect(t, "open", "failed")
	})
}

func TestACueThatWaitedTooLongIsDropped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := &recorder{}
		p := start(func() (device, error) {
			time.Sleep(time.Second)
			return r.open()
		}, func(err error) { t.Error(err) })
		defer p.Close()
		p.Play(Dice)
		time.Sleep(1100 * time.Millisecond)
		r.expect(t, "open")
	})
}
