package sound

import (
	"bytes"
	"encoding/binary"
	"slices"
	"time"

	"github.com/ebitengine/oto/v3"
)

// speaker is the computer's audio device.
type speaker struct {
	context *oto.Context
	playing []*oto.Player // oto stops a player that is no longer reachable
	asleep  bool
}

func openSpeaker() (device, error) {
	hushDrivers()
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: rate, ChannelCount: 2, Format: oto.FormatFloat32LE,
		BufferSize: 50 * time.Millisecond, ApplicationName: "Triumph",
	})
	if err != nil {
		return nil, err
	}
	<-ready
	return &speaker{context: context}, context.Err()
}

func (s *speaker) play(samples []float32, gain float64) error {
	if s.asleep {
		if err := s.context.Resume(); err != nil {
			return err
		}
		s.asleep = false
	}
	stereo := make([]float32, 0, 2*len(samples))
	for _, v := range samples {
		stereo = append(stereo, v, v)
	}
	data, err := binary.Append(nil, binary.LittleEndian, stereo)
	if err != nil {
		return err
	}
	p := s.context.NewPlayer(bytes.NewReader(data))
	p.SetVolume(gain)
	p.Play()
	s.playing = append(slices.DeleteFunc(s.playing, func(p *oto.Player) bool { return !p.IsPlaying() }), p)
	return s.context.Err()
}

func (s *speaker) setGain(gain float64) {
	for _, p := range s.playing {
		p.SetVolume(gain)
	}
}

func (s *speaker) sleep() error {
	for _, p := range s.playing {
		p.Pause()
	}
	s.playing = nil
	if s.asleep {
		return nil
	}
	s.asleep = true
	return s.context.Suspend()
}
