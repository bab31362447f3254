package teach

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"triumph/game/internal/disk"
	"triumph/game/internal/match"
)

// Progress is what a player has been taught, kept in the data folder.
type Progress struct {
	path   string
	record record
}

type record struct {
	Lessons []string `json:"lessons"` // finished
	Notes   []string `json:"notes"`   // of the coach, read by whoever plays alone with no name
	// Players holds the notes that each named player, or seat in hot-seat, has read.
	Players map[string][]string `json:"players,omitempty"`
}

// OpenProgress reads the progress kept in a folder. With an error it still
// returns a usable, empty Progress.
func OpenProgress(dir string) (*Progress, error) {
	p := &Progress{path: filepath.Join(dir, "progress.json")}
	data, err := os.ReadFile(p.path)
	if err == nil {
		err = json.Unmarshal(data, &p.record)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return &Progress{path: p.path}, fmt.Errorf("cannot read which lessons you have done from %s: %w", p.path, err)
	}
	return p, nil
}

// Finished reports whether a lesson has been played to its end.
func (p *Progress) Finished(l *Lesson) bool {
	return slices.Contains(p.record.Lessons, recordKey(l.subject, l.Key))
}

// Finish records that a lesson has been played to its end.
func (p *Progress) Finish(l *Lesson) error {
	return p.add(&p.record.Lessons, recordKey(l.subject, l.Key))
}

// Cover records that a lesson's step has been shown, so that the coach does not repeat it.
func (p *Progress) Cover(l *Lesson, s *Step) error {
	var err error
	for _, key := range s.Covers {
		err = p.add(&p.record.Notes, recordKey(l.subject, key))
	}
	return err
}

// ForgetNotes has the coach give all its notes again.
func (p *Progress) ForgetNotes() error {
	p.record.Notes, p.record.Players = nil, nil
	return p.save()
}

// recordKey keeps the games' lessons and notes apart. The first game's have no prefix.
func recordKey(subject Subject, key string) string {
	if game := subject.Game().Key(); game != match.FirstGame {
		return game + "/" + key
	}
	return key
}

func (p *Progress) hasRead(player, note string) bool {
	if player == "" {
		return slices.Contains(p.record.Notes, note)
	}
	return slices.Contains(p.record.Players[player], note)
}

func (p *Progress) read(player, note string) error {
	if player == "" {
		return p.add(&p.record.Notes, note)
	}
	if p.record.Players == nil {
		p.record.Players = map[string][]string{}
	}
	p.record.Players[player] = append(p.record.Players[player], note)
	return p.save()
}

func (p *Progress) add(list *[]string, key string) error {
	if slices.Contains(*list, key) {
		return nil
	}
	*list = append(*list, key)
	return p.save()
}

func (p *Progress) save() error {
	data, err := json.MarshalIndent(p.record, "", "  ")
	if err == nil {
		err = disk.Write(p.path, append(data, '\n'))
	}
	if err != nil {
		return fmt.Errorf("cannot keep your progress in the lessons: %w", err)
	}
	return nil
}
