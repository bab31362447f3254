package app

import (
	"triumph/game/internal/sound"
	"triumph/game/internal/ui/kit"
)

// speaker plays cues as the settings say. It leaves the audio device alone
// until there is something to hear.
type speaker struct {
	env    *kit.Env
	player *sound.Player
}

func (s *speaker) play(cue kit.Cue) {
	settings := s.env.Settings()
	if !settings.Sound || settings.Volume == 0 {
		return
	}
	if s.player == nil {
		s.player = sound.New(func(err error) { s.env.Log.Warn("there is no sound", "cause", err) })
	}
	s.player.SetVolume(float64(settings.Volume) / 100)
	s.player.Play(string(cue))
}

func (s *speaker) close() {
	if s.player != nil {
		s.player.Close()
	}
}
