// Package sound plays the table's sounds, which it synthesises. With no audio
// device, or one that goes away, it reports why, once, and is silent.
package sound

import (
	"fmt"
	"math"
	"sync"
	"sync/atomic"
	"time"
)

// The cues.
const (
	Click   = "click"   // a button
	Refuse  = "refuse"  // something that cannot be done
	Block   = "block"   // wood set down on the board
	Card    = "card"    // a card drawn or played
	Dice    = "dice"    // dice thrown
	Hit     = "hit"     // a shot that tells
	War     = "war"     // a declaration of war
	Turn    = "turn"    // the player is next to act
	Victory = "victory" // the game is over
)

const (
	// crowding is the least time between two plays of one cue: a stack of blocks
	// that lands at once should not be twenty times as loud.
	crowding = 45 * time.Millisecond
	// staleness is how long a cue may wait for the device before it is dropped.
	staleness = 500 * time.Millisecond
	// linger is how long the device stays awake after the last sound ends.
	linger = 2 * time.Second
)

// device is somewhere to play samples. Any error from it is final.
type device interface {
	// play starts a sound, waking the device if need be.
	play(samples []float32, gain float64) error
	setGain(gain float64)
	// sleep drops what is playing and lets the device rest.
	sleep() error
}

// Player plays cues. Its methods never block, and are safe for concurrent use.
type Player struct {
	gain     atomic.Uint64 // the bits of a float64
	requests chan request
	done     chan struct{}
	closing  sync.Once
}

// request is a cue to play, or with no cue a change of volume.
type request struct {
	cue string
	at  time.Time
}

// New returns a player at full volume. It opens the audio device when it first
// has something to play. A program can have only one that is heard. If the
// device fails, failed is called once, on another goroutine.
func New(failed func(error)) *Player { return start(openSpeaker, failed) }

func start(open func() (device, error), failed func(error)) *Player {
	p := &Player{requests: make(chan request, 32), done: make(chan struct{})}
	p.gain.Store(math.Float64bits(1))
	go func() {
		if err := p.run(open); err != nil {
			failed(err)
		}
	}()
	return p
}

// Play starts a cue. An unknown one is silent.
func (p *Player) Play(cue string) {
	if recipes[cue] != nil && p.level() > 0 {
		p.send(request{cue, time.Now()})
	}
}

// SetVolume sets the volume, from 0, which is mute, to 1.
func (p *Player) SetVolume(volume float64) {
	gain := 0.0
	if volume > 0 {
		gain = math.Pow(min(volume, 1), 2) // loudness is not linear
	}
	if bits := math.Float64bits(gain); p.gain.Swap(bits) != bits {
		p.send(request{})
	}
}

// Close stops all sound.
func (p *Player) Close() { p.closing.Do(func() { close(p.done) }) }

func (p *Player) level() float64 { return math.Float64frombits(p.gain.Load()) }

func (p *Player) send(r request) {
	select {
	case p.requests <- r:
	default: // the device is stuck or gone, and the game must not wait for it
	}
}

// run owns the device, until the player is closed or the device fails.
func (p *Player) run(open func() (device, error)) (err error) {
	// A driver that panics is one more failed device, and must not end the game.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the driver failed: %v", cause)
		}
	}()
	m := mixer{open: open, made: map[string][]float32{}, last: map[string]time.Time{}}
	var quiet <-chan time.Time
	for {
		select {
		case <-p.done:
			_ = m.sleep() // nothing more will be played either way
			return nil
		case <-quiet:
			err = m.sleep()
		case r := <-p.requests:
			err = m.handle(r, p.level())
			quiet = time.After(max(0, time.Until(m.ends)) + linger)
		}
		if err != nil {
			return err
		}
	}
}

// mixer is what the player's goroutine remembers.
type mixer struct {
	open   func() (device, error)
	device device
	made   map[string][]float32
	last   map[string]time.Time
	ends   time.Time // when the last sound will be over
}

func (m *mixer) handle(r request, gain float64) (err error) {
	if m.device != nil {
		m.device.setGain(gain)
	}
	if r.cue == "" || r.at.Sub(m.last[r.cue]) < crowding {
		return nil
	}
	if m.device == nil {
		if m.device, err = m.open(); err != nil {
			return err
		}
	}
	if time.Since(r.at) > staleness {
		return nil
	}
	if m.made[r.cue] == nil {
		m.made[r.cue] = synthesise(r.cue)
	}
	samples := m.made[r.cue]
	m.last[r.cue] = r.at
	if ends := time.Now().Add(time.Duration(len(samples)) * time.Second / rate); ends.After(m.ends) {
		m.ends = ends
	}
	return m.device.play(samples, gain)
}

func (m *mixer) sleep() error {
	if m.device == nil {
		return nil
	}
	return m.device.sleep()
}
